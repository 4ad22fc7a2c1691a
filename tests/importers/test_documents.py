import re
from pathlib import Path

import pytest

from linkboy.game.refusal import Refusal
from linkboy.importers import convert, read_document
from tests.importers.maps import converted, donjon, watabou

MANUAL = (Path(__file__).parents[2] / "docs" / "importing.md").read_text(encoding="utf-8")
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
TOWER = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2_000))


def test_yaml_is_plain_data():
    text = b"a: &a {n: 1, day: 2027-01-02}\nb: {<<: *a, n: 1.5, s: '2', t: 1:30, u: TRUE, v: }"
    merged = {"n": 1.5, "day": "2027-01-02", "s": "2", "t": "1:30", "u": True, "v": None}
    assert read_document(text) == {"a": {"n": 1, "day": "2027-01-02"}, "b": merged}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(BOMB, "aliases written out", id="bomb"),
        pytest.param(TOWER, "64 levels", id="tower"),
        pytest.param("a: " + "[" * 100_000, "nesting", id="deep yaml"),
        pytest.param('{"a":' * 100_000, "64 levels", id="deep json"),
        ("a: &a [*a]", "not defined"),
        ("a: 1\na: 2", "'a' is given twice"),
        ('{"a": 1, "a": 2}', "'a' is given twice"),
        ('{"a": NaN}', "not a finite number"),
        ('{"a": "\\ud800"}', "surrogate"),
        ("a:\n\t- b", "line 2.*not tabs"),
    ],
)
def test_a_bad_document_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_document(text.encode())


@pytest.mark.parametrize("original", [watabou(), donjon()])
def test_what_convert_prints_can_be_read_again(original):
    result = converted(original)
    assert convert(result.model_dump_json().encode()).dungeon == result.dungeon


def test_numbers_may_be_ids_and_yes_is_true():
    text = b"areas: [{id: 1}, {id: 2}]\nexits: [{id: 3, between: [1, 2], door: {secret: yes}}]"
    [exit] = convert(text).dungeon.exits
    assert (exit.between, exit.door.secret) == (["1", "2"], True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("areas:\n- id: a\n  lenghtFeet: 3", r"areas\[0\].lenghtFeet: unknown key"),
        ("areas: [{id: a}]\nexits: [{id: e, between: [a, b]}]", "'b', which is not an area"),
        ("name: Crypt\nrooms:\n- id: a", "'rooms'"),
        # A ruleset, even one with a slip in it, is no list of encounters.
        ("extends: odd\ndoors:\n  stuck: true", "keys 'extends' and 'doors'"),
        ("extends: odd\nid: a\nid: b", "'id' is given twice"),
        ("id: mine\nclock:\n\tmode: turns", "line 3.*not tabs"),
    ],
)
def test_an_error_names_the_key(text, cause):
    with pytest.raises(Refusal, match=cause):
        convert(text.encode())


@pytest.mark.parametrize("example", re.findall(r"```(?:yaml|text)\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_import_cleanly(example):
    result = convert(example.encode())
    assert result.dungeon.tables
    assert result.warnings == []
