"""Input that is read in pieces means what it would mean whole, and its faults are few."""

import copy
import json
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from linkboy import rulesets
from linkboy.api.problems import invalid
from linkboy.game import limits
from linkboy.game.catalog import PROCEDURES
from linkboy.game.refusal import Refusal
from linkboy.game.setup import EXAMPLE, NewSession
from linkboy.game.specs import json_size, pieces
from linkboy.game.specs.faults import MAX_FAULTS
from linkboy.game.specs.pieces import Unread
from tests.importers.test_anything import slots, values

INPUTS = [
    (NewSession, EXAMPLE),
    *((NewSession, {"ruleset": r.model_dump(mode="json")}) for r in rulesets.shipped().values()),
    *((procedure.input, procedure.example) for procedure in PROCEDURES.values()),
]


def in_tiny_pieces(model, text):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pieces, "PIECE_BYTES", 1)
        return Unread(model, text).read()


def problem(setup):
    text = setup if isinstance(setup, bytes) else json.dumps({"ruleset": "odd"} | setup).encode()
    with pytest.raises(ValidationError) as caught:
        Unread(NewSession, text).read()
    assert caught.value.error_count() <= MAX_FAULTS
    return invalid(caught.value)


def oddly_written(value, rng):
    """The same JSON, with any spacing, with escapes, and with keys that are given twice."""

    def space():
        return "".join(rng.choices(" \t\r\n", k=rng.randrange(3)))

    if isinstance(value, dict):
        overruled = [(key, None) for key in value if rng.random() < 0.1]
        pairs = [*overruled, *value.items()]
        inner = (f"{oddly_written(key, rng)}:{oddly_written(each, rng)}" for key, each in pairs)
        text = "{" + space() + ",".join(inner) + "}"
    elif isinstance(value, list):
        text = "[" + space() + ",".join(oddly_written(each, rng) for each in value) + "]"
    elif isinstance(value, str) and value.isascii() and rng.random() < 0.2:
        text = '"' + "".join(f"\\u{ord(each):04x}" for each in value) + '"'
    else:
        text = json.dumps(value)
    return space() + text + space()


def test_every_example_is_read_as_it_is_plainly_written_and_whole():
    rng = random.Random(1)
    for model, example in INPUTS:
        read = in_tiny_pieces(model, oddly_written(example, rng).encode())
        whole = model.from_data(example)
        assert read == whole
        assert read.model_dump(exclude_unset=True) == whole.model_dump(exclude_unset=True)


@settings(max_examples=400, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
@given(st.sampled_from([each for each in INPUTS if each[1]]), st.data())
def test_damaged_input_is_accepted_in_pieces_just_if_it_is_whole(input, data):
    def outcome(read):
        try:
            return read(model, text)
        except ValidationError:
            return None

    model, document = input[0], copy.deepcopy(input[1])
    holder, key = data.draw(st.sampled_from(list(slots(document))))
    holder[key] = data.draw(values | st.sampled_from([2.0, '"],{\\', "north"]))
    text = json.dumps(document).encode()
    assert outcome(in_tiny_pieces) == outcome(lambda model, text: model.from_json(text))


MANY_KEYS = dict.fromkeys(map(str, range(20_000)), 0)


@pytest.mark.parametrize(
    ("setup", "status", "detail"),
    [
        (MANY_KEYS, 422, "There is no field '0' or '1' or"),
        ({"characters": [{}] * 200_000}, 422, "Character number 1: name must be given. Char"),
        (
            {"characters": [{"name": "A"}] * 30_000},
            422,
            "Characters should have at most 100 items, not 30000.",
        ),
        ({"characters": [{"name": "A", "supplies": MANY_KEYS}]}, 422, "Character number 1: supp"),
        ({"name": [0] * 10_000}, 422, "Name should be text."),
        ({"dungeon": {"areas": [{"id": "a"}] * 4_500}}, 409, "Dungeon: the area id 'a' is used"),
        (b'{"name": %s' % (b"[" * 90_000), 422, "Invalid JSON: it is nested too deeply"),
        (b'{"name": [%s' % (b"0," * 9_000), 422, "Invalid JSON"),
        (b'{"\xff": [%s0]}' % (b"0," * 9_000), 422, "Invalid JSON"),
    ],
    ids=range(9),
)
def test_a_long_input_is_refused_at_its_first_faults(setup, status, detail):
    refused = problem(setup)
    assert (refused.status, refused.detail[: len(detail)]) == (status, detail)


def test_a_long_key_is_not_repeated_in_every_fault_below_it():
    for key in ("k" * 20_000, 'k"' * 7_000):
        kinds = {key: dict.fromkeys(map(str, range(3_000)), 0)}
        with pytest.raises(ValidationError) as caught:
            rulesets.resolve("odd").overlaid({"light": {"kinds": kinds}})
        assert len(caught.value.json()) < 100_000


def test_house_rules_have_few_faults_too():
    with pytest.raises(ValidationError) as caught:
        rulesets.resolve("odd").overlaid(MANY_KEYS)
    assert caught.value.error_count() == MAX_FAULTS
    assert invalid(caught.value).detail.startswith("House rules: there is no field '0'")


def test_house_rules_are_not_laid_over_a_ruleset_if_they_hold_too_much():
    with pytest.raises(Refusal, match="50,000 values in house rules"):
        rulesets.resolve("odd").overlaid({"a": [{"b": 0}] * 25_000})


def with_traps(*areas):
    listed = [{"id": f"a{n}", "notes": "{" * 99, "traps": traps} for n, traps in enumerate(areas)]
    return json.dumps({"ruleset": "odd", "dungeon": {"areas": listed}}).encode()


def test_objects_are_counted_but_not_braces_in_text(monkeypatch):
    monkeypatch.setattr(json_size, "MAX_OBJECTS", 20)
    assert len(Unread(NewSession, with_traps([{}] * 17)).read().dungeon.areas[0].traps) == 17
    with pytest.raises(Refusal, match="20 objects"):
        Unread(NewSession, with_traps([{}] * 18)).read()


@pytest.mark.parametrize("piece_bytes", [1, 200, pieces.PIECE_BYTES])
def test_a_limit_on_a_whole_input_holds_across_its_pieces(monkeypatch, piece_bytes):
    monkeypatch.setattr(pieces, "PIECE_BYTES", piece_bytes)
    monkeypatch.setattr(limits, "ALL_THINGS", 4)
    monkeypatch.setattr(limits, "DICE_TEXT", 6)
    d4, d6, d8 = ({"damage": f"1d{sides}"} for sides in (4, 6, 8))
    assert Unread(NewSession, with_traps([d4, d6], [d6, d4])).read()
    assert "4 creatures, traps" in problem(with_traps([d4, d6], [d6, d4], [d4])).detail
    assert "6 characters of different dice" in problem(with_traps([d4], [d6], [d8])).detail


def test_a_null_can_stand_for_a_field_that_is_not_given():
    nulls = {"name": None, "seed": None, "characters": [{"name": "A", "coins": None}]}
    text = json.dumps({"ruleset": "odd"} | nulls).encode()
    setup = Unread(NewSession, text, null_is_omitted=True).read()
    assert setup.model_dump(exclude_unset=True) == {
        "ruleset": "odd",
        "seed": None,
        "characters": [{"name": "A"}],
    }
    assert problem(text).detail.startswith("Name should be text")
