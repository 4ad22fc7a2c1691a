import json
from pathlib import Path

import jsonschema
import pytest
import schemathesis

from linkboy import rulesets
from linkboy.api import generated
from linkboy.game.catalog import EVENTS
from linkboy.game.setup import EXAMPLE

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def files():
    return generated.files()


def test_no_generated_file_is_stale(files):
    stale = [name for name, text in files.items() if (ROOT / name).read_text("utf-8") != text]
    assert not stale, "Run scripts/generate."


def test_the_served_document_is_the_generated_one_and_is_valid(files, linkboy):
    document = linkboy.http.get("/openapi.json").json()
    assert document == json.loads(files["openapi/openapi.json"])
    schemathesis.openapi.from_dict(document).validate()


def test_events_are_one_discriminated_union_with_every_field_required(files):
    schemas = json.loads(files["openapi/openapi.json"])["components"]["schemas"]
    mapping = schemas["Event"]["discriminator"]["mapping"]
    assert len(mapping) == len(schemas["Event"]["oneOf"]) == len(EVENTS)
    for tag, target in mapping.items():
        event = schemas[target.rpartition("/")[2]]
        assert event["properties"]["type"] == {"type": "string", "enum": [tag]}
        assert event["required"] == list(event["properties"])


def test_the_files_schemas_take_real_files_and_refuse_a_wrong_key(files, game):
    real = [("ruleset", each.model_dump(mode="json")) for each in rulesets.shipped().values()]
    for name, file in [*real, ("dungeon", EXAMPLE["dungeon"]), ("export", game.get("/export"))]:
        schema = json.loads(files[f"schema/{name}.schema.json"])
        jsonschema.validate(file, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate({"colour": "red"}, schema)
