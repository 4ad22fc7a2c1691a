"""A refusal's sentence is for a person, and what a program needs is in its fields.

`Table` holds every refusal that it meets to the same, in random play and in every test of a rule.
"""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from pydantic import ValidationError

import linkboy
from linkboy.api.operations import OPERATIONS
from linkboy.api.problems import problem_for
from linkboy.game import remedies
from linkboy.game.catalog import PROCEDURES
from linkboy.game.play import REFEREE
from linkboy.game.refusal import Refusal
from linkboy.game.ruleset.model import Ruleset
from linkboy.game.setup import NewSession
from linkboy.game.specs import pieces
from tests.rules.delve import WANDERERS, Delve
from tests.support.table import PLAYER, Table, as_json
from tests.support.wording import code_in

SERVICE = Path(linkboy.__file__).parent
SPEAKING = ["game", "sessions", "jobs", "importers", "rulesets"]
"""Whatever sentence is in these may reach a person. So may one in a file that makes a problem."""
REFUSING = ("Refusal(", "Rejected(", "Forbidden(", " problem(", "def advice(")
MANUALS = {"game/codes.py", "api/operations.py"}  # they describe the API, for programmers


def sentences(node, lines):
    """The source's strings that have several words, but for docs and raw patterns."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Name("about")):
            return
        case ast.Assign([ast.Name(name)]) if name.endswith("_DOC"):
            return
        case ast.Constant(str(text)):
            found = text
        case ast.JoinedStr(parts):
            found = "".join(each.value if isinstance(each, ast.Constant) else "…" for each in parts)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from sentences(child, lines)
            return
    if " " in found and not lines[node.lineno - 1][node.col_offset :].startswith((b"r", b"fr")):
        yield found


def slips(source):
    found = sentences(ast.parse(source), source.encode().splitlines())
    return [each for each in found if code_in(each)]


@pytest.mark.parametrize(
    "source",
    [
        'play.refuse(Code.DOOR_STUCK, f"{it} is stuck. `forceDoor` first.")',
        'advice = "Try to pickLock."',
        'raise Refusal(Code.NO_EFFECT, "Set clock.mode first.")',
        'raise ValueError("it should match ^[A-Z]+$")',
    ],
)
def test_the_check_of_the_source_sees_each_kind_of_slip(source):
    assert slips(source)


def test_no_sentence_in_the_source_speaks_in_code():
    found = {}
    for file in SERVICE.rglob("*.py"):
        path, source = file.relative_to(SERVICE), file.read_text("utf-8")
        speaks = path.parts[0] in SPEAKING or any(each in source for each in REFUSING)
        if speaks and path.as_posix() not in MANUALS and (slipped := slips(source)):
            found[path.as_posix()] = slipped
    assert found == {}


def test_each_remedy_is_an_operation_and_players_are_given_only_their_own():
    names = set(get_args(remedies.Remedy))
    assert names <= set(OPERATIONS)
    players = {name for name, each in PROCEDURES.items() if not each.referee_only}
    assert names - players == remedies.REFEREES


def values_under(key, schema):
    if isinstance(schema, dict | list):
        parts = schema.items() if isinstance(schema, dict) else enumerate(schema)
        for name, part in parts:
            yield from [part] if name == key else ()
            yield from values_under(key, part)


@pytest.fixture(scope="module")
def schemas():
    models = [NewSession, Ruleset, *(each.input for each in PROCEDURES.values())]
    return [each.model_json_schema() for each in models]


def test_only_an_id_has_a_pattern_to_put_in_words(schemas):
    assert set(values_under("pattern", schemas)) == {"^[A-Za-z0-9_.:-]+$"}


def test_each_field_that_the_source_blames_is_some_inputs(schemas):
    source = " ".join(file.read_text("utf-8") for file in SERVICE.rglob("*.py"))
    blamed = set(re.findall(r"\w+", " ".join(re.findall(r'fields=\[("[^]]*)\]', source))))
    assert "partyId" in blamed
    assert blamed <= {name for each in values_under("properties", schemas) for name in each}


def problem_of(delve, name, by=REFEREE, **input):
    with pytest.raises((Refusal, ValidationError)) as caught:
        Table.do(delve, name, input, by)
    return as_json(problem_for(caught.value))


def fields(problem):
    return [each["field"] for each in problem["errors"]]


def test_a_remedy_that_is_the_referees_is_kept_from_a_player():
    delve = Delve("odd", house=WANDERERS)
    delve.do("checkWandering", dice={"wandering": [6]})
    assert problem_of(delve, "rest")["remedy"] == "startEncounter"
    assert problem_of(delve, "rest", PLAYER)["remedy"] is None
    delve.meet()
    assert problem_of(delve, "rest")["remedy"] == "endEncounter"
    assert problem_of(delve, "rest", PLAYER)["remedy"] == "flee"


@pytest.mark.parametrize(
    ("name", "input", "detail", "named"),
    [
        (
            "douseLight",
            {"lightId": "a b"},
            "Light id should have only letters, digits, hyphens, underscores, colons and full "
            "stops.",
            ["lightId"],
        ),
        ("douseLight", {}, "Light id must be given.", ["lightId"]),
        ("rest", {"howLong": 1}, "There is no field 'howLong'.", ["howLong"]),
        (
            "rest",
            {"characterIds": ["ann", 2]},
            "Character ids number 2 should be text.",
            ["characterIds[1]"],
        ),
        (
            "move",
            {"exitId": "north", "areaId": "tomb"},
            "Exit id and area id: give only one of these.",
            ["exitId", "areaId"],
        ),
        (
            "forceDoor",
            {"characterIds": ["ann"], "exitId": "north", "edge": "advantage"},
            "The door is not stuck, so nothing is rolled. Give no edge or DC.",
            ["edge"],
        ),
        (
            "changeHouseRules",
            {"houseRules": {"clock": {"idlePauseSeconds": 77}}},
            "The rule 'clock idle pause seconds' would do nothing: 'clock mode' is turns. "
            "Change that too.",
            ["houseRules.clock.idlePauseSeconds"],
        ),
        (
            "changeHouseRules",
            {"houseRules": {"search": {"check": {"alwaysFails": [20]}}}},
            "House rules, search, check, always fails: 1d6 cannot roll 20.",
            ["houseRules.search.check.alwaysFails"],
        ),
    ],
)
def test_the_field_at_fault_is_named_beside_the_sentence(name, input, detail, named):
    problem = problem_of(Delve("odd", True, door={"stuck": False}), name, **input)
    assert (problem["detail"], fields(problem)) == (detail, named)


def test_a_fault_in_a_dungeon_is_placed_as_its_author_would():
    text = b'{"ruleset": "odd", "dungeon": {"areas": [{"label": "12", "boxedText": 3}]}}'
    with pytest.raises(ValidationError) as caught:
        pieces.read(NewSession, text)
    problem = as_json(problem_for(caught.value))
    assert problem["detail"] == "Area '12': boxed text should be text."
    assert fields(problem) == ["dungeon.areas[0].boxedText"]


def test_what_is_overruled_is_logged_in_the_same_words():
    told = Delve("odd", True).do("move", exitId="north", overrule=True)
    text = "The referee overrules: The door is stuck. Force it first."
    assert told.one("refusal.overruled")["text"] == text
