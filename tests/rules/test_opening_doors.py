"""Doors are forced, opened, shut and unlocked."""

import pytest

from linkboy.game.play import REFEREE
from tests.rules.delve import ANN, BO, CY, DI, GOBLINS, LAIR, RIVAL, Delve, person, refused
from tests.rules.exploring import (
    OPEN,
    TOO_LONG,
    UNSTUCK,
    actions_by_label,
    at_the_door,
    inputs_by_label,
    odds,
    said,
    with_a_rival,
)
from tests.support.table import PLAYER

LOCKED = {"locked": True, "key": "Iron key"}
KEYHOLDER = person("ann", items=[{"name": "Iron key"}])


def catches_them_unawares(delve):
    """Whether the creatures beyond the north door have to roll for surprise."""
    told = delve.do("startEncounter", creatures=GOBLINS, **delve.door)
    return bool(told.rolls("creatureSurprise"))


@pytest.mark.parametrize(
    ("face", "forcers", "sentence"),
    [
        (2, ["ann"], "Ann shoves the north door, and it opens."),
        (3, ["ann"], "Ann shoves the north door, and it holds."),
        (2, ["ann", "bo"], "Ann and Bo shove the north door, and it opens."),
    ],
)
def test_the_party_is_told_once_how_its_forcing_went(face, forcers, sentence):
    assert said(Delve("odd", True).force(face, by=forcers)) == [sentence]


def test_a_door_that_is_not_stuck_gives_to_a_shove_without_a_roll():
    told = Delve("odd", True, door=UNSTUCK).force()
    assert told.one("door.forced")["opened"]
    assert not told.rolls("forceDoor")


def test_failed_tries_are_forgotten_once_the_door_has_opened(mapped):
    delve = Delve("odd", mapped)
    delve.force(6)
    delve.force(1)
    at_the_door(delve, "shutDoor")
    delve.force(1)
    assert delve.elapsed == 60
    assert catches_them_unawares(delve)


def test_each_party_has_its_own_first_try():
    delve = with_a_rival()
    delve.force(6)
    delve.force(6, by=["rook"])
    assert delve.elapsed == 0


def test_a_door_that_holds_alerts_those_beyond_and_leaves_nobody_off_guard(mapped):
    delve = Delve("odd", mapped)
    assert delve.force(6, 6, by=["ann", "bo"]).one("door.forced")["offGuardIds"] == []
    assert not catches_them_unawares(delve)


def test_where_the_rules_allow_it_those_who_force_together_can_still_react(mapped):
    forced = Delve("talysman", mapped).force(5, 5, by=["ann", "bo"]).one("door.forced")
    assert (forced["opened"], forced["offGuardIds"]) == (True, [])


def test_a_door_opened_quietly_is_a_fresh_start_after_a_noisy_forcing():
    delve = Delve("odd", True, door={"stuck": True}, tomb=LAIR)
    delve.force(6)
    delve.force(1, 1, by=["ann", "bo"])
    delve.do("editExit", exitId="north", door={"open": False, "stuck": False})
    at_the_door(delve, "openDoor")
    told = delve.meet_beyond_the_door()
    assert told.rolls("creatureSurprise")
    assert told.one("encounter.started")["offGuardIds"] == []


def test_the_ablest_is_offered_the_forcing_alone_or_with_as_many_as_fit():
    delve = Delve("odd", True, [person("ann", small=True), BO, CY, DI])
    assert {label: odds(each) for label, each in actions_by_label(delve, "forceDoor").items()} == {
        "Force the north door: Bo": {"opens": "1/3"},
        "Force the north door: Bo, Cy and Di": {"opens": "19/27"},
    }


def test_on_a_map_only_a_stuck_door_is_offered_for_forcing():
    assert not actions_by_label(Delve("odd", True, door=UNSTUCK), "forceDoor")


def test_without_a_map_any_door_may_be_stuck_even_where_doors_are_not():
    delve = Delve("lumina", house={"rounds": None})
    at_the_door(delve, "listen")
    assert odds(actions_by_label(delve, "forceDoor")["Force the door: Ann"]) == {"opens": "1/6"}


@pytest.mark.parametrize("name", ["forceDoor", "openDoor"])
def test_an_open_door_cannot_be_opened(name):
    with refused("doorOpen"):
        at_the_door(Delve("odd", True, door=OPEN), name)


def test_a_shut_door_cannot_be_shut(mapped):
    with refused("doorShut"):
        at_the_door(Delve("odd", mapped), "shutDoor")


@pytest.mark.parametrize("name", ["forceDoor", "openDoor", "shutDoor", "listen", "spikeDoor"])
def test_an_open_passage_has_no_door_to_work_at(name):
    with refused("noDoor"):
        at_the_door(Delve("odd", True, door=None), name)


@pytest.mark.parametrize(
    ("door", "code"), [({}, "doorStuck"), (LOCKED, "doorLocked"), ({"barred": True}, "doorBarred")]
)
def test_a_stuck_or_fastened_door_is_not_simply_opened(door, code):
    with refused(code):
        at_the_door(Delve("odd", True, door=door), "openDoor")


def test_a_door_is_opened_and_shut_without_going_through():
    delve = Delve("odd", True, door=UNSTUCK)
    assert said(at_the_door(delve, "openDoor")) == ["The north door opens."]
    assert delve.door_state(PLAYER)["open"]
    assert said(at_the_door(delve, "shutDoor")) == ["The north door shuts."]
    assert not delve.door_state(PLAYER)["open"]
    assert delve.character("ann")["areaId"] == "hall"


def test_a_door_that_sticks_is_stuck_only_while_it_is_shut():
    delve = Delve("odd", True, door=OPEN)
    assert not delve.door_state()["stuck"]
    at_the_door(delve, "shutDoor")
    assert delve.door_state()["stuck"]


def test_a_door_that_swings_shut_while_someone_is_at_it_shuts_only_once():
    delve = Delve("odd", True)
    delve.force(1)
    assert len(at_the_door(delve, "shutDoor", turns=2).all("door.shut")) == 1


@pytest.mark.parametrize(
    ("name", "door", "label"),
    [
        ("openDoor", UNSTUCK, "Open the north door"),
        ("shutDoor", OPEN, "Shut the north door"),
        ("pickLock", LOCKED, "Pick the lock of the north door"),
    ],
)
def test_what_can_be_done_to_a_door_is_offered_to_the_first_in_line(name, door, label):
    offered = inputs_by_label(Delve("odd", True, door=door), name)
    assert offered == {label: {"characterId": "ann", "exitId": "north"}}
    assert not actions_by_label(Delve("odd", True), name)


@pytest.mark.parametrize(
    ("name", "door"),
    [
        ("forceDoor", UNSTUCK),
        ("openDoor", UNSTUCK),
        ("shutDoor", OPEN),
        ("unlockDoor", LOCKED),
        ("pickLock", LOCKED),
        ("spikeDoor", {}),
        ("listen", {}),
        ("detectThoughts", {}),
    ],
)
def test_work_at_a_door_that_is_cut_short_has_no_effect(name, door):
    delve = Delve("odd", True, door=door)
    before = delve.door_state()
    told = at_the_door(delve, name, **TOO_LONG)
    assert [each["type"] for each in told] == ["rest.due", "action.interrupted"]
    assert delve.door_state() == before


@pytest.mark.parametrize(
    ("name", "door"),
    [("openDoor", {}), ("shutDoor", OPEN), ("unlockDoor", LOCKED), ("holdDoor", {})],
)
def test_in_turn_order_handling_a_door_is_free_and_need_not_wait(name, door):
    delve = Delve("lumina", True, door=door)
    before = delve.session()["round"]
    at_the_door(delve, name, "bo")
    assert delve.session()["round"] == before


@pytest.mark.parametrize("fastening", ["locked", "barred"])
@pytest.mark.parametrize("name", ["forceDoor", "move"])
def test_a_fastening_that_the_referee_overrules_is_broken(name, fastening):
    delve = Delve("odd", True, door=UNSTUCK | {fastening: True})
    delve.do(name, characterIds=["ann"], exitId="north", overrule=True)
    assert (delve.door_state()["locked"], delve.door_state()["barred"]) == (False, False)


@pytest.mark.parametrize(("door", "by"), [({}, REFEREE), ({}, PLAYER), ({"barred": True}, PLAYER)])
def test_keys_are_no_use_where_there_is_no_lock(door, by):
    with refused("notLocked"):
        at_the_door(Delve("odd", True, [KEYHOLDER], door=door), "unlockDoor", by=by)


def test_a_lock_that_has_no_key_opens_to_none():
    with refused("noKey"):
        at_the_door(Delve("odd", True, [KEYHOLDER], door={"locked": True}), "unlockDoor", by=PLAYER)


@pytest.mark.parametrize("barred", [True, False])
def test_a_key_turns_the_lock_and_leaves_any_bar_as_it_was(barred):
    delve = Delve("odd", True, [KEYHOLDER], door=LOCKED | {"barred": barred})
    assert said(at_the_door(delve, "unlockDoor", by=PLAYER)) == ["The north door is unlocked."]
    seen = delve.door_state(PLAYER)
    assert (seen["locked"], seen["barred"]) == (False, barred)


def test_each_who_may_have_a_key_is_offered_a_try_and_the_referee_one_word():
    with_a_gem, with_a_torch = BO | {"items": [{"name": "Gem"}]}, CY | {"supplies": {"torch": 1}}
    delve = Delve("odd", True, [KEYHOLDER, with_a_gem, with_a_torch, DI], door=LOCKED)
    assert list(actions_by_label(delve, "unlockDoor")) == [
        "Ann tries keys in the north door",
        "Bo tries keys in the north door",
    ]
    assert inputs_by_label(delve, "unlockDoor", REFEREE) == {
        "Unlock the north door": {"characterId": "ann", "exitId": "north"}
    }


def test_a_door_with_no_lock_cannot_be_picked():
    with refused("notLocked"):
        at_the_door(Delve("lumina", True), "pickLock")


@pytest.mark.parametrize(
    ("faces", "outcome", "locked"), [([5, 5], "it gives", False), ([5, 4], "it holds", True)]
)
def test_a_lock_that_is_picked_gives_or_holds(mapped, faces, outcome, locked):
    delve = Delve("lumina", mapped, door=LOCKED)
    delve.kindle()
    told = at_the_door(delve, "pickLock", dice={"pickLock": faces})
    assert told.one("lock.picked")["text"].endswith(f", and {outcome}.")
    assert delve.door_state(PLAYER)["locked"] is locked


def test_those_on_the_other_side_know_that_a_lock_has_been_picked():
    delve = with_a_rival("lumina", door=LOCKED)
    delve.kindle("rook")
    at_the_door(delve, "pickLock", dice={"pickLock": [6, 6, 6]})
    assert not delve.door_state(RIVAL)["locked"]


def test_without_a_map_picking_is_offered_only_where_there_is_a_roll_for_it():
    assert not actions_by_label(Delve("odd"), "pickLock")
    delve = Delve("lumina", party=[ANN])
    delve.kindle()
    assert odds(actions_by_label(delve, "pickLock")["Pick the lock of the door"]) == {
        "unlocks": "1/6"
    }
