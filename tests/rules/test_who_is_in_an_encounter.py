"""An encounter's active characters are exactly one group, and no group has two."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    CY,
    GOBLINS,
    LAIR,
    ROOK,
    SKELETONS,
    TURN,
    Delve,
    places,
    refused,
)
from tests.support.table import PLAYER

AWAY = {"areaId": "tomb"}
AS_SWIFT = [GOBLINS[0] | {"movement": 12}]
UNSURPRISED = {"partySurprise": [6], "distance": [2, 2]}
HIT = {"wandering": [6]}


def encounters(delve):
    return [
        (each["stage"], each["characterIds"], [c["creature"]["name"] for c in each["creatures"]])
        for each in delve.session()["referee"]["encounters"]
    ]


def owed(delve):
    return [each["restOwedSeconds"] / TURN for each in delve.session()["characters"]]


def ann_is_chased(**more):
    """Towards Bo, who is in the tomb."""
    delve = Delve("odd", True, [ANN, BO | AWAY], **{"door": None} | more)
    delve.kindle()
    delve.meet(AS_SWIFT, UNSURPRISED, characterIds=["ann"])
    delve.do("flee")
    return delve


def test_a_chase_that_comes_into_a_companions_room_takes_them_in():
    delve = ann_is_chased()
    joined = delve.do("run", exitId="north").one("encounter.joined")
    assert (joined["text"], joined["characterIds"]) == ("Bo joins the encounter.", ["bo"])
    delve.do("stand")
    assert encounters(delve) == [("facing", ["ann", "bo"], ["goblins"])]


def test_pursuers_who_lose_the_trail_at_the_door_never_meet_the_companion():
    delve = ann_is_chased(door={"stuck": False})
    told = delve.do("run", exitId="north", dice={"pursuit": [6]})
    assert told.one("pursuit.ended")["reason"] == "lost"
    assert not told.has("encounter.joined")
    assert owed(delve) == [2, 0]


def test_a_chase_that_runs_into_a_fight_ends_there_and_the_two_become_one():
    delve = ann_is_chased()
    delve.meet(SKELETONS, characterIds=["bo"])
    told = delve.do("run", characterIds=["ann"], exitId="north")
    assert told.one("pursuit.ended")["reason"] == "caught"
    assert told.one("encounter.merged")["characterIds"] == ["bo", "ann"]
    assert encounters(delve) == [("facing", ["bo", "ann"], ["skeletons", "goblins"])]
    assert owed(delve) == [2, 0]
    delve.do("undo")
    assert [stage for stage, *_ in encounters(delve)] == ["pursuit", "facing"]


def test_two_chases_that_meet_go_on_as_one():
    delve = ann_is_chased()
    delve.meet(SKELETONS, characterIds=["bo"], maxFeet=10)
    delve.do("flee", characterIds=["bo"], overrule=True)
    delve.do("run", characterIds=["ann"], exitId="north")
    assert encounters(delve) == [("pursuit", ["ann", "bo"], ["goblins", "skeletons"])]
    assert delve.session()["encounter"]["gapFeet"] == 10


def test_creatures_that_are_yet_to_come_pass_by_a_chase_and_the_players_never_know():
    quiet, pending = ann_is_chased(), ann_is_chased()
    pending.do("checkWandering", characterIds=["bo"], dice=HIT)
    quiet.do("run", exitId="north")
    assert pending.do("run", exitId="north").has("encounter.dismissed")
    assert encounters(pending) == encounters(quiet)
    assert pending.heard(PLAYER) == quiet.heard(PLAYER)


def test_two_pending_encounters_become_one_in_secret():
    delve = Delve("odd", True, [ANN, BO | AWAY], door=None)
    for id in ("ann", "bo"):
        delve.do("checkWandering", characterIds=[id], dice=HIT)
    coming = [name for *_, names in encounters(delve) for name in names]
    told = delve.do("move", characterIds=["ann"], exitId="north", overrule=True)
    assert told.one("encounter.merged")["audience"] == "referee"
    assert encounters(delve) == [("pending", ["ann", "bo"], coming)]


def test_those_placed_elsewhere_are_out_of_it_and_it_ends_with_the_last(mapped):
    delve = Delve("odd", mapped)
    delve.meet()
    assert not delve.do("placeParty", characterIds=["bo"], **AWAY).has("encounter.ended")
    assert encounters(delve) == [("facing", ["ann"], ["goblins"])]
    ended = delve.do("placeParty", characterIds=["ann"], **AWAY).one("encounter.ended")
    assert (ended["text"], ended["characterIds"]) == ("Ann: The encounter is over.", ["ann"])
    assert encounters(delve) == []


def test_those_placed_out_of_a_chase_owe_their_rest(mapped):
    delve = Delve("odd", mapped).chased()
    delve.do("placeParty", **AWAY)
    assert (encounters(delve), owed(delve)) == ([], [2, 2])


def test_those_placed_away_from_a_pending_encounter_hear_nothing_of_it(mapped):
    delve = Delve("odd", mapped)
    delve.do("checkWandering", dice=HIT)
    assert delve.do("placeParty", **AWAY).one("encounter.dismissed")["audience"] == "referee"
    assert encounters(delve) == []


def test_those_placed_where_they_are_stay_in_it(mapped):
    delve = Delve("odd", mapped)
    delve.meet()
    told = delve.do("placeParty", characterIds=["ann"])
    assert not told.has("encounter.joined")
    assert encounters(delve) == [("facing", ["ann", "bo"], ["goblins"])]


def test_one_placed_from_one_fight_into_another_brings_no_creatures(mapped):
    delve = Delve("odd", mapped, [ANN, BO | AWAY])
    delve.meet(characterIds=["ann"])
    delve.meet(SKELETONS, characterIds=["bo"])
    delve.do("placeParty", characterIds=["ann"], **AWAY)
    assert encounters(delve) == [("facing", ["bo", "ann"], ["skeletons"])]


def test_a_few_feet_off_the_map_take_nobody_out_of_it():
    delve = Delve("odd")
    delve.meet()
    delve.do("move", characterIds=["ann"], feet=10, overrule=True)
    assert encounters(delve) == [("facing", ["ann", "bo"], ["goblins"])]


@pytest.mark.parametrize(
    ("name", "input"),
    [("removeCharacter", {"characterId": "bo"}), ("placeParty", {"characterIds": ["bo"]} | AWAY)],
)
def test_one_who_leaves_is_no_longer_off_guard_in_it(name, input):
    delve = Delve("odd", True, tomb=LAIR)
    delve.force(1, 1, by=("ann", "bo"))
    delve.do("startEncounter", exitId="north")
    delve.do(name, **input)
    assert delve.session()["encounter"]["offGuardIds"] == ["ann"]


def with_fallen(*ids, party=(ANN, BO, CY)):
    """They went down in the fight."""
    delve = Delve("odd", True, party, door=None)
    delve.meet(AS_SWIFT, UNSURPRISED, characterIds=["ann"])
    for id in ids:
        delve.do("editCharacter", characterId=id, status="down")
    return delve


def test_a_chase_follows_those_who_run_and_leaves_the_fallen():
    delve = with_fallen("cy")
    delve.do("flee")
    delve.do("run", exitId="north")
    assert encounters(delve) == [("pursuit", ["ann", "bo"], ["goblins"])]
    assert places(delve) == {"ann": "tomb", "bo": "tomb", "cy": "hall"}


def test_a_rescuer_walks_into_the_encounter_of_those_who_have_all_fallen():
    delve = with_fallen("ann", party=[ANN | {"infravisionFeet": 60}, BO | AWAY])
    assert delve.session(PLAYER)["encounter"]["creatures"] == []
    with refused("notActive"):
        delve.do("flee")
    assert encounters(delve) == [("facing", ["ann"], ["goblins"])]
    delve.do("move", exitId="north")
    assert encounters(delve) == [("facing", ["bo"], ["goblins"])]


def test_a_stored_encounter_that_left_someone_out_is_put_right_by_the_next_command():
    delve = Delve("odd")
    delve.meet()
    delve.stored["game"] = delve.stored["game"].replace(b'["ann","bo"]', b'["ann"]')
    assert delve.do("note", text="Go on.").one("encounter.joined")["characterIds"] == ["bo"]


@pytest.mark.parametrize("ask", [True, False])
def test_a_rival_on_a_route_does_not_walk_out_of_an_encounter(ask):
    delve = Delve("odd", True, [ANN, ROOK], house={"wandering": {"ask": ask}})
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    delve.do("checkWandering", partyId="rivals", dice=HIT)
    assert delve.session()["parties"][1]["onRoute"] is ask
    delve.do("passTime", turns=1)
    assert places(delve)["rook"] == "hall"
