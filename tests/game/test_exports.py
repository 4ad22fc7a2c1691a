"""An export that cannot be taken back is refused, with the cause."""

import json
from pathlib import Path

import pytest

from linkboy.game.refusal import Refusal
from linkboy.game.state.migrations import FORMAT
from tests.game.playing import setup
from tests.support.table import Table

RELEASED = Path(__file__).parents[1] / "formats/0.2.0/odd/export.json"


@pytest.fixture
def table():
    return Table(setup("odd"))


def refusal(table, document):
    with pytest.raises(Refusal) as caught:
        table.imported(document if isinstance(document, bytes) else json.dumps(document).encode())
    return caught.value


@pytest.mark.parametrize("time", [b'"1e999999999"', b'"1/0"', b"null", b"[1]"])
def test_an_export_with_a_damaged_time_is_refused_at_once(table, time):
    table.do("kindleLight", {"characterId": "mira"})
    document = table.exported().replace(b'"endsAt":"3600"', b'"endsAt":"3600","low":' + time)
    assert "damaged" in refusal(table, document).detail


@pytest.mark.parametrize("format", [0, FORMAT + 1])
def test_a_format_that_this_release_does_not_know_is_named(table, format):
    refused = refusal(table, json.loads(table.exported()) | {"format": format})
    assert refused.code == "unknownFormat"
    assert f"format {format}" in refused.detail


@pytest.mark.parametrize("key", ["game", "exit/north", "step/1"])
@pytest.mark.parametrize("junk", [None, [], {"parties": 5, "id": 5, "before": {"game": 5}}])
def test_damage_that_a_migration_stumbles_on_is_refused_too(table, key, junk):
    export = json.loads(RELEASED.read_bytes())
    export["records"][key] = junk
    assert refusal(table, export).code == "badExport"
