"""Rows that are omens or events, and a hazard die with words and tables of its own."""

import pytest
from pydantic import ValidationError

from tests.rules.delve import ANN, BO, TURN, WANDERERS, Delve, inputs, refused
from tests.support.table import PLAYER

DRIP = {"text": "Water drips 1d4 times.", "kind": "omen"}
QUAKE = {"text": "The floor shakes.", "kind": "event"}
RATS = {"text": "2d4 rats"}


def with_rows(*rows, ruleset="odd", nested=(RATS,), **more):
    tables = [{"id": "main", "rows": list(rows)}, {"id": "nested", "rows": list(nested)}]
    return Delve(ruleset, dungeon={"tables": tables, "tableId": "main"}, **more)


def drawn(told):
    return [(each["rowKind"], each["words"]) for each in told.all("omen.drawn")]


def coming(told):
    return [(each["count"], each["name"]) for each in told.one("encounter.pending")["creatures"]]


@pytest.mark.parametrize("ask", [True, False])
def test_an_omen_is_the_referees_and_neither_stops_time_nor_rolls_for_a_meeting(ask):
    delve = with_rows(DRIP, house={"wandering": {"enabled": True, "ask": ask}})
    told = delve.do("passTime", turns=2, dice={"wandering": [6, 1], "table": [1, 3]})
    assert drawn(told) == [("omen", "Water drips 3 times.")]
    assert {each["purpose"] for each in told.all("dice.rolled")} == {"wandering", "table"}
    assert (delve.elapsed, delve.session()["referee"]["encounters"]) == (2 * TURN, [])
    assert not delve.heard(PLAYER).has("omen.drawn")


def test_an_encounter_that_is_started_from_the_table_may_be_only_an_event():
    delve = with_rows(QUAKE)
    told = delve.do("startEncounter")
    assert [each["type"] for each in told] == ["dice.rolled", "omen.drawn"]
    assert told[-1]["text"] == "Event: The floor shakes."
    assert delve.session()["referee"]["encounters"] == []


def test_overlapping_rows_bring_both_the_omen_and_the_creatures():
    delve = with_rows(QUAKE | {"range": [1, 2]}, {"tableId": "nested", "range": [2, 2]})
    told = delve.do("checkWandering", dice={"wandering": [6], "table": [2, 1, 3, 4]})
    assert (drawn(told), coming(told)) == ([("event", QUAKE["text"])], [(7, "rats")])


@pytest.mark.parametrize("kind", [None, "event", "creatures"])
def test_a_nested_row_is_of_the_kind_that_led_to_it_unless_it_says(kind):
    delve = with_rows(
        {"text": "Tracks", "kind": "omen", "tableId": "nested"}, nested=[RATS | {"kind": kind}]
    )
    assert delve.do("rollTable").one("table.rolled")["rowKinds"] == ["omen", kind or "omen"]


def test_an_omen_has_no_creature():
    with pytest.raises(ValidationError, match="is an omen"):
        with_rows(DRIP | {"creature": {"undead": True}})


def test_the_referee_alone_is_offered_the_note_that_shows_it_once():
    delve = with_rows(QUAKE, party=[ANN, BO | {"areaId": "well"}])
    delve.do("checkWandering", characterIds=["bo"], dice={"wandering": [6]})
    [note] = inputs(delve.imported(), "note")
    assert (note["text"], note["characterIds"]) == (QUAKE["text"], ["bo"])
    assert inputs(delve, "note", PLAYER) == []
    delve.do("note", **note)
    assert delve.heard(PLAYER).one("note.written")["text"] == "Bo: The floor shakes."
    assert inputs(delve, "note") == []


@pytest.mark.parametrize(("name", "input"), [("note", {"text": "A rumour."}), ("rollTable", {})])
def test_a_note_or_a_table_can_be_for_a_group_in_town(name, input):
    delve = with_rows(QUAKE)
    delve.do("leaveDungeon", characterIds=["bo"])
    assert delve.do(name, characterIds=["bo"], **input)[-1]["group"]["characterIds"] == ["bo"]


def die(**band):
    return {"wandering": {"hazard": {"dice": "1d6", "bands": [{"upTo": 6} | band]}}}


def test_a_band_has_its_own_words_and_still_its_effect():
    delve = Delve("hazard", house=die(gives="fatigue", text="Legs ache."))
    told = delve.do("checkWandering")
    assert told.one("wandering.checked")["text"] == "Hazard: Legs ache."
    assert told.has("rest.due")
    assert inputs(delve, "note")[0]["text"] == "Legs ache."


@pytest.mark.parametrize(("gives", "kind"), [("sign", "omen"), ("change", "event")])
@pytest.mark.parametrize("source", [{"tableId": "nested"}, {"table": {"id": "t", "rows": [RATS]}}])
def test_a_sign_or_a_change_draws_from_a_table_and_nobody_comes(gives, kind, source):
    delve = with_rows(QUAKE, ruleset="hazard", house=die(gives=gives, **source))
    told = delve.do("checkWandering", dice={"table": [1, 1, 2]})
    assert (drawn(told), told.has("encounter.pending")) == ([(kind, "3 rats")], False)


def test_an_encounter_band_can_have_its_own_table():
    delve = with_rows(QUAKE, ruleset="hazard", house=die(gives="encounter", tableId="nested"))
    assert coming(delve.do("checkWandering", dice={"table": [1, 1, 2]})) == [(3, "rats")]


def foretold():
    delve = with_rows(RATS, ruleset="hazard", house=WANDERERS)
    told = delve.do("passTime", turns=2, dice={"hazard": [5, 5], "table": [1, 4, 4]})
    assert drawn(told) == [("omen", "Signs of 8 rats.")] * 2
    return delve


def test_a_sign_tells_of_the_creatures_that_come_next_and_of_those_alone():
    delve = foretold().imported()
    told = delve.do("checkWandering", dice={"hazard": [1]})
    assert (coming(told), told.rolls("table")) == ([(8, "rats")], [])
    delve.do("dismissEncounter")
    again = delve.do("checkWandering", dice={"hazard": [1], "table": [1, 1, 1]})
    assert coming(again) == [(2, "rats")]


@pytest.mark.parametrize("id", ["main", "other"])
def test_what_was_foretold_does_not_come_from_another_table(id):
    delve = foretold()
    delve.do("setTable", table={"id": id, "rows": [{"text": "1 ogre"}]}, forEncounters=True)
    assert coming(delve.do("checkWandering", dice={"hazard": [1]})) == [(1, "ogre")]


def test_a_bands_table_must_be_there_at_the_start_and_ever_after():
    house = die(gives="sign", tableId="nested")
    with refused("unknownTable"):
        Delve("hazard", house=house)
    with refused("unknownTable"):
        Delve("hazard").do("changeHouseRules", houseRules=house)
    with refused("unknownTable"):
        with_rows(QUAKE, ruleset="hazard", house=house).do("removeTable", tableId="nested")


@pytest.mark.parametrize(
    "band",
    [
        {"gives": "encounter", "foretells": True},
        {"gives": "sign", "foretells": True, "tableId": "nested"},
        {"gives": "sign", "table": {"id": "t", "rows": [{"tableId": "nested"}]}},
    ],
)
def test_a_band_that_could_not_do_all_it_says_is_refused(band):
    with pytest.raises(ValidationError):
        with_rows(QUAKE, ruleset="hazard", house=die(**band))
