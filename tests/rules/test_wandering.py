"""When wandering checks fall due, for whom, and what the hazard die does to whom."""

import pytest

from tests.rules.delve import ANN, BO, ROOK, TURN, WANDERERS, Delve, offered, person
from tests.support.table import PLAYER

HOUR = 3600
REX = person("rex", partyId="rivals")
AWAY = BO | {"areaId": "tomb"}


def next_check(delve):
    referee = delve.session()["referee"]
    return referee["nextCheckAt"], referee["roundsToCheck"]


def checked(told):
    return [each["characterIds"] for each in told.all("wandering.checked")]


@pytest.mark.parametrize(
    ("ruleset", "dice", "text"),
    [
        ("odd", {"wandering": [6]}, "Something wanders near."),
        ("odd", {"wandering": [5]}, "Nothing wanders near."),
        ("hazard", {"hazard": [4]}, "Hazard: the dungeon changes."),
    ],
)
def test_the_referee_alone_is_told_what_a_check_brought(ruleset, dice, text):
    delve = Delve(ruleset)
    before = delve.heard(PLAYER)
    assert delve.do("checkWandering", dice=dice).one("wandering.checked")["text"] == text
    assert delve.heard(PLAYER) == before


def test_the_odds_of_an_extra_check_are_those_of_the_hazard_die_where_there_is_one():
    delve = Delve("hazard", house={"wandering": {"hazard": {"dice": "1d8"}}})
    [check] = offered(delve, "checkWandering")
    assert check["odds"][0]["chance"] == "1/8"


def test_an_extra_check_is_for_all_who_are_with_the_one_named(mapped):
    delve = Delve("odd", mapped, [ANN, AWAY, person("cy")])
    assert checked(delve.do("checkWandering", characterIds=["cy"])) == [["ann", "cy"]]


def test_a_table_that_tracks_no_characters_still_gets_its_checks():
    told = Delve("odd", party=(), house=WANDERERS).do("passTime", turns=1, dice={"wandering": [6]})
    assert told.one("encounter.pending")["characterIds"] == []


def test_an_encounter_that_starts_by_itself_rolls_surprise_for_both_sides():
    delve = Delve("odd", house={"wandering": {"ask": False}})
    dice = {"wandering": [6], "partySurprise": [1], "creatureSurprise": [1]}
    met = delve.do("checkWandering", dice=dice).one("encounter.started")
    assert (met["partySurprised"], met["creaturesSurprised"]) == (True, True)


def test_the_referee_sees_when_the_next_check_falls_due():
    delve = Delve("bx", house=WANDERERS)
    delve.do("passTime", turns=3, dice={"wandering": [6]})
    assert next_check(delve) == (4 * TURN, None)


@pytest.mark.parametrize("ruleset", ["odd", "lumina"])
def test_with_checks_turned_off_none_falls_due(ruleset):
    delve = Delve(ruleset)
    delve.do("setDanger", overland=ruleset == "lumina")
    assert next_check(delve) == (None, None)


def test_rounds_bring_no_checks_where_checks_go_by_the_turn():
    rounds = {"rounds": {"actions": 1, "steps": 2, "skips": 1}}
    assert checked(Delve("odd", house=WANDERERS | rounds).do("endRound")) == []


def test_the_referee_sees_the_rounds_to_the_next_check_count_down():
    delve = Delve("lumina", house=WANDERERS)
    for rounds in (3, 2, 1):
        assert next_check(delve) == (None, rounds)
        delve.do("endRound")


def test_a_check_that_rising_danger_makes_overdue_comes_at_this_rounds_end():
    delve = Delve("lumina", house=WANDERERS)
    delve.do("endRound")
    delve.do("endRound")
    delve.do("setDanger", danger="deadly")
    assert next_check(delve) == (None, 1)
    assert checked(delve.do("endRound")) == [["ann", "bo"]]


def test_a_newcomer_does_not_put_off_the_groups_check():
    delve = Delve("lumina", party=[ANN], house=WANDERERS, danger="risky")
    delve.do("endRound")
    delve.do("addCharacter", character=BO)
    assert checked(delve.do("endRound")) == [["ann", "bo"]]


def test_rounds_spent_in_safety_do_not_count_toward_a_check():
    delve = Delve("lumina", house=WANDERERS, danger="safe")
    delve.do("endRound")
    delve.do("setDanger", danger="unsafe")
    assert next_check(delve) == (None, 3)


def test_a_rounds_end_brings_checks_for_each_group_of_that_party_alone(mapped):
    delve = Delve("lumina", mapped, [ANN, AWAY, REX], house=WANDERERS, danger="deadly")
    assert checked(delve.do("endRound")) == [["ann"], ["bo"]]


def test_overland_a_table_that_tracks_no_characters_is_checked_each_deadly_hour():
    delve = Delve("lumina", party=(), house=WANDERERS, danger="deadly")
    delve.do("setDanger", overland=True)
    assert next_check(delve) == (HOUR, 1)
    assert checked(delve.do("passTime", seconds=HOUR)) == [[]]


def owed(delve):
    return [each["restOwedSeconds"] for each in delve.session()["characters"]]


def test_fatigue_falls_on_those_who_are_not_resting():
    delve = Delve("hazard", house=WANDERERS)
    delve.do("rest", characterIds=["ann"], dice={"hazard": [2]})
    assert owed(delve) == [0, TURN]
    assert delve.do("passTime", seconds=1).one("rest.due")["characterIds"] == ["bo"]


def test_fatigue_does_not_shorten_the_rest_that_is_owed_after_a_flight():
    delve = Delve("hazard")
    delve.do("run", characterIds=["ann"], feet=10)
    delve.do("checkWandering", dice={"hazard": [2]})
    assert owed(delve) == [2 * TURN, TURN]


def expire_by_ann(delve):
    return delve.do("checkWandering", characterIds=["ann"], dice={"hazard": [3]})


def test_expiry_spares_the_lights_of_those_who_are_elsewhere(mapped):
    delve = Delve("hazard", mapped, [ANN, AWAY])
    delve.kindle("ann", "torch")
    delve.kindle("bo", "lantern")
    assert expire_by_ann(delve).one("light.expired")["holderId"] == "ann"


@pytest.mark.parametrize(
    ("timer", "ends"),
    [
        ({"turns": 6}, True),
        ({"turns": 6, "characterId": "ann", "kind": "condition"}, True),
        ({"turns": 6, "characterId": "bo"}, False),
        ({"turns": 6, "partyId": "rivals"}, False),
        ({"characterId": "ann"}, False),
    ],
    ids=["the party's", "on one who is there", "on one who is not", "the rivals'", "endless"],
)
def test_expiry_ends_the_timed_effects_on_the_party_and_on_those_who_are_there(timer, ends):
    delve = Delve("hazard", party=[ANN, AWAY, REX])
    delve.do("startTimer", name="Bless", **timer)
    assert expire_by_ann(delve).has("timer.expired") is ends


def test_the_referee_is_told_which_party_the_creatures_are_coming_for():
    delve = Delve("odd", party=[ANN, ROOK])
    told = delve.do("checkWandering", partyId="rivals", dice={"wandering": [6]})
    pending = told.one("encounter.pending")
    assert (pending["partyId"], pending["audience"]) == ("rivals", "referee")
