import json
import re
import unicodedata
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
        pytest.param(BOMB, "25,000 values that aliases stand for", id="bomb"),
        pytest.param(f"a: &a {'x' * 20_000}\nb: [{'*a,' * 500}]", "aliases written out", id="echo"),
        pytest.param(
            "".join(f"k{n}: 0\n" for n in range(50_001)), "50,000 different", id="yaml keys"
        ),
        pytest.param(json.dumps(dict.fromkeys(range(50_001))), "50,000 different", id="json keys"),
        pytest.param("[" + "{}," * 300_001, "300,000 objects", id="objects"),
        pytest.param('{"a": [' + "[]," * 300_000, "300,000 lists", id="lists"),
        pytest.param('{"a": [' + "0," * 1_500_001, "1,500,000 values", id="values"),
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


def test_marks_inside_text_count_toward_no_limit():
    text = "{[" * 300_001 + "".join(f'"{n}":' for n in range(50_001))
    assert read_document(json.dumps({"a": text}).encode()) == {"a": text}


@pytest.mark.parametrize("word", ["café ", "がぎぐ", "한글 ", "한글"])
def test_accents_are_composed_wherever_they_fall(word):
    text = unicodedata.normalize("NFD", f'{{"a": "{word * 200}"}}')
    assert read_document(text.encode()) == {"a": word * 200}


def test_a_long_run_of_combining_marks_is_kept():
    marks = "\u0301" * 210_000 + "\u0316" * 210_000  # Sorted whole, these take minutes.
    assert sorted(read_document(f'{{"a": "{marks}"}}'.encode())["a"]) == sorted(marks)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ab " * 200_000, "500,000 characters in a line"),
        ("!import-table --a" + " --b" * 200_000, "500,000 characters in a line"),
        ("!import-table --a" + "\n" * 220_001, "220,000 lines"),
        (json.dumps({"results": [{"text": "ab " * 200_000}]}), "500,000 characters in a text"),
        (json.dumps({"results": [{"text": "<b>" * 500_001}]}), "500,000 tags"),
    ],
    ids=range(5),
)
def test_text_that_no_table_could_hold_is_not_taken_apart(text, cause):
    with pytest.raises(Refusal, match=cause):
        convert(text.encode())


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
        ("areas:\n- id: a\n  lenghtFeet: 3", "Area 'a': there is no field 'lenghtFeet'"),
        ("areas: [{id: a}]\nexits: [{id: e, between: [a, b]}]", "'b', which is not an area"),
        ("name: Crypt\nrooms:\n- id: a", "'rooms'"),
        # A ruleset, even one with a slip in it, is no list of encounters.
        ("extends: odd\ndoors:\n  stuk: true", "Doors: there is no field 'stuk'"),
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
