"""Each problem code is declared once, and reaches every place where a client looks it up."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
from graphql import build_schema

from linkboy.game.codes import Code

ROOT = Path(__file__).parents[2]


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_no_code_is_declared_that_nothing_can_send():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "service").rglob("*.py"))
    assert {code.name for code in Code} == set(re.findall(r"\bCode\.([A-Z_]+)", source))


def test_each_code_has_its_meaning_in_the_manual_and_in_both_schemas():
    meanings = {code.value: code.meaning for code in Code}
    manual = dict(
        re.findall(r"^\| `(\w+)` \| [\d or]+ \| (.+) \|$", read("docs/problems.md"), re.M)
    )
    rest = json.loads(read("openapi/openapi.json"))["components"]["schemas"]["ProblemCode"]
    graphql = build_schema(read("schema/schema.graphql")).type_map["ProblemCode"].values

    assert all(meanings.values())
    assert manual == meanings
    assert dict(zip(rest["enum"], rest["x-enum-descriptions"], strict=True)) == meanings
    assert {name: value.description for name, value in graphql.items()} == meanings


@pytest.mark.parametrize(
    "types",
    ["sdk/typescript/src/generated/types.gen.ts", "sdk/python/src/linkboy_sdk/generated/models.py"],
)
def test_each_sdk_has_a_type_of_them(types):
    declared = re.search(r"ProblemCode = (.*?)(;|\| str)", read(types), re.S)[1]
    assert set(re.findall(r"['\"]([a-z]\w+)['\"]", declared)) == set(Code)


def test_a_code_from_a_later_release_fits_the_schemas():
    problem = json.loads(read("openapi/openapi.json"))["components"]["schemas"]["Problem"]
    jsonschema.validate("fromALaterRelease", problem["properties"]["code"])
    refusal = build_schema(read("schema/schema.graphql")).type_map["Refusal"]
    assert str(refusal.fields["code"].type) == "String!"
