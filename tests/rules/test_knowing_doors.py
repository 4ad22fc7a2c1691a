"""Which door a command means, what it is called, and who sees what becomes of it."""

import pytest

from tests.rules.delve import RIVAL, TURN, Delve, refused
from tests.rules.exploring import (
    OPEN,
    SECRET,
    UNSTUCK,
    actions_by_label,
    at_the_door,
    said,
    way,
    with_a_rival,
    with_a_yard,
)
from tests.support.table import PLAYER

NAMELESS = {"exitId": None, "door": None}


def which_door(event):
    return {key: event[key] for key in NAMELESS}


@pytest.mark.parametrize("door", [{"exitId": "north"}, {"door": "oak"}])
def test_with_no_door_named_it_is_the_one_last_touched(door):
    delve = Delve("odd", True)
    delve.do("listen", characterIds=["ann"], **door)
    delve.do("forceDoor", characterIds=["ann"], dice={"forceDoor": [1]})
    [spiked] = delve.do("spikeDoor", characterId="ann")
    assert which_door(spiked) == NAMELESS | door


@pytest.mark.parametrize(
    ("name", "door"),
    [
        ("forceDoor", UNSTUCK),
        ("openDoor", UNSTUCK),
        ("shutDoor", OPEN),
        ("unlockDoor", {"locked": True}),
        ("pickLock", {"locked": True}),
        ("holdDoor", {}),
        ("detectThoughts", {}),
    ],
)
def test_any_work_at_a_door_makes_it_the_door_at_hand(name, door):
    delve = Delve("odd", True, door=door)
    at_the_door(delve, name)
    assert delve.do("spikeDoor", characterId="ann").one("door.spiked")["exitId"] == "north"


def test_so_does_pulling_a_spike_from_it():
    delve = Delve("odd", True)
    at_the_door(delve, "spikeDoor")
    delve.do("listen", characterIds=["ann"], door="cupboard")
    at_the_door(delve, "removeSpike")
    assert delve.do("spikeDoor", characterId="ann").one("door.spiked")["exitId"] == "north"


@pytest.mark.parametrize("name", ["forceDoor", "openDoor", "pickLock", "listen", "detectThoughts"])
def test_what_needs_a_shut_door_means_a_new_one_if_the_one_at_hand_is_open(name):
    delve = Delve("lumina")
    at_the_door(delve, "openDoor")
    assert which_door(at_the_door(delve, name, door=None)[-1]) == NAMELESS


def test_a_new_door_with_no_label_inherits_nothing_from_the_last():
    delve = Delve("odd")
    delve.do("spikeDoor", characterId="ann")
    delve.do("move", feet=10, dice={"spike": [1]})
    assert said(delve.do("listen", characterIds=["ann"])) == ["Ann listens at the door."]


def test_a_door_with_no_label_is_forgotten_when_the_party_moves_on():
    delve = Delve("odd")
    delve.force(6, door=None)
    assert actions_by_label(delve, "forceDoor")["Force the door: Ann"]["seconds"] == 60
    delve.do("move", feet=10)
    assert actions_by_label(delve, "forceDoor")["Force the door: Ann"]["seconds"] == 0


def test_on_a_map_a_labelled_door_is_left_behind_by_a_few_steps_and_a_mapped_one_is_not():
    for door, at_hand in (({"door": "oak"}, {}), ({"exitId": "north"}, {"exitId": "north"})):
        delve = Delve("odd", True)
        delve.do("listen", characterIds=["ann"], **door)
        delve.do("move", feet=10)
        [spiked] = delve.do("spikeDoor", characterId="ann")
        assert which_door(spiked) == NAMELESS | at_hand


def test_without_a_map_a_party_that_is_put_elsewhere_has_no_door_at_hand():
    delve = Delve("odd")
    delve.force(6)
    delve.do("placeParty", areaId="stairs")
    assert which_door(delve.do("spikeDoor", characterId="ann").one("door.spiked")) == NAMELESS


def test_a_party_that_is_stopped_on_its_way_through_a_door_has_that_door_at_hand():
    delve = Delve("odd", True, door=UNSTUCK, exit={"feet": 1440})
    assert delve.do("move", exitId="north").has("action.interrupted")
    assert delve.do("spikeDoor", characterId="ann").one("door.spiked")["exitId"] == "north"


def test_the_door_that_the_party_came_by_is_at_hand_to_be_spiked_behind_it():
    delve = Delve("odd", True, door=UNSTUCK)
    delve.do("move", exitId="north")
    assert said(delve.do("spikeDoor", characterId="ann")) == ["The south door is spiked shut."]


def test_creatures_try_the_door_that_is_labelled_and_not_the_one_at_hand():
    delve = Delve("odd")
    at_the_door(delve, "spikeDoor", position="shut")
    assert said(delve.do("creaturesOpenDoor", door="oak")) == ['The door "oak" swings open.']
    assert delve.heard(PLAYER).has("door.opened")


def test_with_no_door_at_hand_creatures_come_by_a_new_one(mapped):
    delve = Delve("odd", mapped)
    assert which_door(delve.do("creaturesOpenDoor").one("door.opened")) == NAMELESS


def test_they_do_so_too_if_the_door_at_hand_has_been_taken_off():
    delve = Delve("odd", True)
    delve.force(6)
    delve.do("editExit", exitId="north", door=None)
    assert which_door(delve.do("creaturesOpenDoor").one("door.opened")) == NAMELESS


def test_a_labelled_door_that_the_party_has_left_opens_for_creatures_unseen():
    delve = Delve("odd")
    delve.force(6)
    delve.do("move", feet=10)
    [opened] = delve.do("creaturesOpenDoor", door="north")
    assert (opened["audience"], opened["text"]) == ("referee", 'The door "north" swings open.')
    assert not delve.door_state(PLAYER)["open"]


def test_a_door_that_nobody_is_at_is_named_to_the_referee_from_its_first_side():
    delve = with_a_yard(Delve("odd", True))
    delve.do("move", exitId="gate")
    [opened] = delve.do("creaturesOpenDoor", exitId="north")
    assert (opened["audience"], opened["text"]) == ("referee", "The north door swings open.")
    assert not way(delve, by=PLAYER)["door"]["open"]


@pytest.mark.parametrize(
    ("door", "exit", "title"),
    [
        ({"kind": "steel"}, {}, "the north steel door"),
        ({"kind": "double"}, {"direction": None}, "the double door"),
        ({"kind": "portcullis"}, {}, "the north portcullis"),
        ({"secret": True, "plainFrom": "hall"}, {}, "the north secret door"),
        (None, {"kind": "arch"}, "the north arch"),
    ],
)
def test_a_way_out_is_called_by_its_direction_and_kind(door, exit, title):
    delve = Delve("lumina", True, door=door, exit=exit)
    assert delve.do("move", exitId="north").one("party.moved")["text"].endswith(f" by {title}.")


def test_those_beyond_a_forced_door_see_it_open_from_their_own_side():
    delve = with_a_rival()
    delve.force(1)
    assert delve.heard(RIVAL).one("door.opened")["text"] == "Rivals: The south door opens."
    assert delve.door_state(RIVAL)["open"]


def test_those_who_have_not_found_a_secret_door_hear_nothing_of_work_at_it():
    delve = with_a_rival(door=SECRET | {"plainFrom": "tomb"})
    before = delve.heard(PLAYER)
    at_the_door(delve, "spikeDoor", "rook")
    assert delve.heard(PLAYER) == before


def test_a_secret_door_that_is_seen_to_open_stays_known_once_it_has_shut():
    delve = Delve("odd", True, door=SECRET)
    delve.do("creaturesOpenDoor", exitId="north")
    delve.do("passTime", turns=1)
    assert delve.do("move", PLAYER, exitId="north").has("party.moved")


def test_a_secret_door_that_is_plain_from_one_side_is_not_from_the_other():
    with refused("unknownExit"):
        Delve("odd", True, door=SECRET | {"plainFrom": "tomb"}).do("move", PLAYER, exitId="north")


def test_a_party_that_comes_back_to_a_spike_that_has_held_is_told_nothing():
    delve = with_a_yard(Delve("odd", True))
    at_the_door(delve, "spikeDoor")
    delve.do("move", exitId="gate")
    assert not delve.do("move", exitId="gate").has("spike.slipped")


def test_nor_does_it_look_for_its_spike_where_the_door_has_gone():
    delve = with_a_yard(Delve("odd", True))
    at_the_door(delve, "spikeDoor")
    delve.do("move", exitId="gate")
    delve.do("editExit", exitId="north", door=None)
    assert not delve.do("move", exitId="gate").has("spike.slipped")
    assert way(delve, by=PLAYER)["door"] is None


def test_each_open_door_shuts_at_the_end_of_the_turn_in_which_it_was_left():
    delve = Delve("odd")
    delve.do("passTime", seconds=TURN + 1)
    delve.force(1)
    delve.force(1, door="oak")
    assert delve.do("passTime", turns=2).times("door.shut") == [2 * TURN, 2 * TURN]


def test_doors_left_under_different_lengths_of_turn_each_keep_their_own_time():
    delve = Delve("odd")
    delve.force(1)
    delve.do("changeHouseRules", houseRules={"clock": {"turnSeconds": 360}})
    delve.force(1, door="oak")
    shut = delve.do("passTime", turns=2).all("door.shut")
    assert [(each["door"], each["at"]) for each in shut] == [("oak", 360), ("north", TURN)]


def test_a_house_rule_that_doors_stay_open_spares_one_that_was_about_to_shut():
    delve = Delve("odd")
    delve.force(1)
    delve.do("changeHouseRules", houseRules={"doors": {"shut": False}})
    assert not delve.do("passTime", turns=2).has("door.shut")


def test_a_door_shuts_by_a_running_clock_too(mapped):
    delve = Delve("odd", mapped, house={"clock": {"mode": "realtime"}})
    delve.force(1)
    delve.do("resume")
    delve.wait(TURN + 30)
    assert delve.heard(PLAYER).times("door.shut") == [TURN]
