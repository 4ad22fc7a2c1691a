"""What a library finds wrong with an input is told in a sentence, with its path in a field."""

import json
from typing import Annotated, Literal

import msgspec
import pytest
from pydantic import ValidationError

from linkboy.api.files import ConvertQuery
from linkboy.api.problems import problem_for
from linkboy.game import archive
from linkboy.game.catalog import PROCEDURES
from linkboy.game.refusal import Refusal
from linkboy.game.specs.fault_words import dotted, sentence
from linkboy.game.specs.misfits import misfit
from linkboy.importers.formats import convert
from linkboy.importers.result import File
from tests.game import playing
from tests.support.table import Table
from tests.support.wording import check_problem

DAMAGED = "This is not an export, or it is damaged. "


def told(function, *arguments):
    with pytest.raises((Refusal, ValidationError)) as caught:
        function(*arguments)
    check_problem(problem := problem_for(caught.value))
    return problem.detail, {each.field: each.message for each in problem.errors}


class Shape(msgspec.Struct, forbid_unknown_fields=True):
    map_size: list[int] | None = None
    count: Annotated[int, msgspec.Meta(ge=1)] = 1
    pair: tuple[int, int] = (0, 0)
    few: Annotated[list[int], msgspec.Meta(max_length=1)] = []
    kind: Literal["a"] = "a"
    stock: dict[str, int] = {}
    parts: dict[str, "Shape"] = {}


@pytest.mark.parametrize(
    ("given", "words", "field"),
    [
        (3, "The input should be a set of named fields.", ""),
        ({"map_size": 3}, "Map size should be a list.", "map_size"),
        ({"map_size": [1, "x"]}, "Map size number 2 should be a whole number.", "map_size[1]"),
        ({"count": 0}, "Count should be at least 1.", "count"),
        ({"pair": [1]}, "Pair should have 2 items.", "pair"),
        ({"few": [1, 2]}, "Few should have at most 1 item.", "few"),
        ({"kind": "b"}, "Kind should be a value that Linkboy knows.", "kind"),
        ({"stock": {"a": "x"}}, "Stock: each entry should be a whole number.", "stock"),
        (
            {"parts": {"a": {"count": 0}}},
            "Parts: one of its entries is not as it should be.",
            "parts",
        ),
        ({"odd": 1}, "There is no field 'odd'.", "odd"),
    ],
)
def test_each_of_msgspecs_faults_has_words_and_a_path(given, words, field):
    with pytest.raises(msgspec.ValidationError) as caught:
        msgspec.json.decode(json.dumps(given), type=Shape)
    fault = misfit(caught.value)
    assert (sentence([fault]), dotted(fault.path)) == (words, field)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (
            ("log", 0, "events", 0, "text"),
            3,
            "Log entry number 1, event number 1: text should be text.",
        ),
        (("records", "game"), 3, "Records: game should be a set of named fields."),
        (
            ("records", "rules", "clock"),
            3,
            "Records, rules: clock should be a set of named fields.",
        ),
        (("records", "junk"), {}, "Records: there is no field 'junk'."),
    ],
)
def test_a_damaged_export_says_where(path, value, words):
    export = part = json.loads(Table(playing.setup("odd")).exported())
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    detail, errors = told(archive.restore, json.dumps(export).encode(), 0)
    assert (detail, [*errors]) == (DAMAGED + words, [dotted(path)])


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"{}", "Format must be given."),
        (b'{"format": x', "It is not valid JSON: it cannot be read past 11 bytes."),
        (b'{"format": 1', "It is not valid JSON: it is cut short."),
    ],
)
def test_what_is_no_export_is_refused_in_words(body, words):
    assert told(archive.restore, body, 0)[0] == DAMAGED + words


def test_an_export_that_the_rules_stumble_on_shows_nothing_of_python():
    export = json.loads(Table(playing.setup("odd")).exported())
    del export["records"]["area/tomb"]
    detail, _ = told(archive.restore, json.dumps(export).encode(), 0)
    assert detail == DAMAGED + "Its parts do not fit together."


@pytest.mark.parametrize(
    ("file", "words", "field"),
    [
        (
            b'{"resolution": {"map_size": 3}, "line_of_sight": []}',
            "This looks like a Universal VTT file, but it has a fault. "
            "Resolution: map size should be a set of named fields.",
            "resolution.map_size",
        ),
        (
            b'{"name": "t", "results": [{"range": 3}]}',
            "This looks like a Foundry RollTable, but it has a fault. "
            "Row number 1: range should be a list.",
            "results[0].range",
        ),
        (
            b"areas: [{id: a, level: x}]",
            "Area 'a': level should be a whole number.",
            "areas[0].level",
        ),
    ],
)
def test_a_fault_in_a_file_is_a_sentence_and_a_field(file, words, field):
    detail, errors = told(convert, file)
    assert (detail, [*errors]) == (words, [field])


def test_among_several_files_a_field_says_whose_it_is():
    files = [File("a.yaml", b"areas: [{id: a}]"), File("b.yaml", b"areas: [{id: b, level: x}]")]
    assert told(convert, files)[1] == {"areas[0].level": "'b.yaml': should be a whole number"}


def test_a_name_that_begins_with_a_little_word_is_set_apart():
    detail, _ = told(PROCEDURES["undo"].input.from_data, {"ifVersion": -1})
    assert detail == "The field 'if version' should be at least 0."
    detail, _ = told(ConvertQuery.model_validate_strings, {"asKey": "x"})
    assert detail == "The field 'as key' should be true or false."


def test_a_long_list_of_choices_is_only_in_the_errors():
    input = {"dice": "1d6", "rolls": [{"purpose": "x", "faces": [1]}]}
    detail, errors = told(PROCEDURES["roll"].input.from_data, input)
    assert detail == "Rolls number 1: purpose should be one that Linkboy knows."
    assert "'forceDoor', 'pickLock'" in errors["rolls[0].purpose"]
