"""Doors are spiked and held, against their own weight, creatures and rivals."""

import pytest

from tests.rules.delve import ANN, BO, RIVAL, TURN, Delve, person, refused, token_for
from tests.rules.exploring import (
    OPEN,
    TOO_LONG,
    UNSTUCK,
    actions_by_label,
    at_the_door,
    inputs_by_label,
    odds,
    said,
    way,
    with_a_rival,
    with_a_yard,
)
from tests.support.table import PLAYER

FASTENINGS = ["spikeDoor", "holdDoor"]
HOLDS, SLIPS = {"spike": [4]}, {"spike": [5]}


def spiked_open(mapped=True, **more):
    delve = Delve("odd", mapped, door=OPEN, **more)
    at_the_door(delve, "spikeDoor")
    return delve


@pytest.mark.parametrize(
    ("name", "sentence"),
    [("spikeDoor", "The north door is spiked {}."), ("holdDoor", "Ann holds the north door {}.")],
)
@pytest.mark.parametrize(("door", "position"), [(OPEN, "open"), ({}, "shut")])
@pytest.mark.parametrize("saying_so", [True, False])
def test_a_door_is_fastened_as_it_stands(name, sentence, door, position, saying_so):
    delve = Delve("odd", True, door=door)
    told = at_the_door(delve, name, position=position if saying_so else None)
    assert said(told) == [sentence.format(position)]
    assert delve.door_state()["open"] is (position == "open")


@pytest.mark.parametrize("name", FASTENINGS)
@pytest.mark.parametrize(("position", "open"), [(None, True), ("open", True), ("shut", False)])
def test_a_door_that_the_game_has_not_met_is_taken_to_be_open_unless_said(name, position, open):
    delve = Delve("odd")
    assert len(at_the_door(delve, name, position=position)) == 1
    assert delve.door_state()["open"] is open


@pytest.mark.parametrize("name", FASTENINGS)
def test_an_open_door_is_pulled_to_before_it_is_fastened_shut(name):
    delve = Delve("odd", True, door=OPEN)
    assert at_the_door(delve, name, position="shut").has("door.shut")
    assert not delve.door_state()["open"]


@pytest.mark.parametrize("name", FASTENINGS)
def test_a_shut_door_is_not_fastened_open_unless_the_referee_overrules(name):
    delve = Delve("odd", True)
    with refused("doorShut"):
        at_the_door(delve, name, position="open")
    assert at_the_door(delve, name, position="open", overrule=True).has("door.opened")


@pytest.mark.parametrize("name", ["spikeDoor", "holdDoor", "shutDoor"])
def test_a_door_spiked_open_is_left_alone_until_the_spike_is_out(mapped, name):
    with refused("doorSpiked"):
        at_the_door(spiked_open(mapped), name)


@pytest.mark.parametrize("name", ["forceDoor", "move"])
def test_a_door_spiked_shut_keeps_the_party_out_too(name):
    delve = Delve("odd", True, door=UNSTUCK)
    at_the_door(delve, "spikeDoor")
    with refused("doorSpiked"):
        delve.do(name, characterIds=["ann"], exitId="north")


@pytest.mark.parametrize(("name", "door"), [("shutDoor", OPEN), ("openDoor", UNSTUCK)])
def test_a_spike_is_gone_from_a_door_that_the_referee_lets_swing(name, door):
    delve = Delve("odd", True, door=door)
    at_the_door(delve, "spikeDoor")
    at_the_door(delve, name, overrule=True)
    assert delve.door_state()["spiked"] is None


def test_a_door_does_not_shut_on_whoever_is_spiking_it(mapped):
    delve = Delve("odd", mapped)
    delve.force(1)
    assert not at_the_door(delve, "spikeDoor", turns=2).has("door.shut")
    assert delve.do("passTime", turns=1, dice=SLIPS).times("door.shut") == [3 * TURN]


def test_a_spike_that_slips_in_plain_sight_is_told_of_at_once():
    delve = spiked_open()
    delve.do("passTime", turns=1, dice=SLIPS)
    assert said(delve.heard(PLAYER))[-3:-1] == [
        "The spike slips from the north door.",
        "The north door shuts.",
    ]


def test_a_spike_that_has_held_holds_however_often_the_party_passes():
    delve = spiked_open()
    delve.do("move", exitId="north", dice=HOLDS)
    delve.do("move", exitId="north")
    assert delve.door_state()["spiked"] == "open"


def test_a_spike_driven_in_afresh_is_rolled_for_afresh(mapped):
    delve = spiked_open(mapped)
    delve.do("passTime", turns=1, dice=HOLDS)
    at_the_door(delve, "removeSpike")
    at_the_door(delve, "spikeDoor")
    assert delve.do("passTime", turns=1, dice=SLIPS).has("spike.slipped")


def test_so_is_one_that_replaces_a_spike_that_slipped():
    delve = Delve("talysman", True, door=OPEN)
    at_the_door(delve, "spikeDoor")
    delve.do("passTime", turns=1, dice={"spike": [1]})
    at_the_door(delve, "spikeDoor")
    assert delve.do("creaturesOpenDoor", exitId="north", dice={"spike": [1]}).has("door.opened")


def test_the_roll_for_a_spike_belongs_to_the_party_that_drove_it():
    delve = with_a_rival(door=OPEN)
    at_the_door(delve, "spikeDoor", "rook")
    [roll] = delve.do("passTime", turns=1).rolls("spike")
    assert roll["partyId"] == "rivals"


def test_by_a_house_rule_no_spike_slips():
    delve = spiked_open(house={"doors": {"slip": None}})
    assert not delve.do("passTime", turns=1).rolls("spike")
    assert delve.door_state()["open"]


@pytest.mark.parametrize(
    ("ruleset", "rules", "position", "chances"),
    [
        ("odd", {}, "open", {"slips": "1/3"}),
        ("odd", {}, "shut", {}),
        ("odd", {"shut": False}, "open", {}),
        ("odd", {"slip": None}, "open", {}),
        ("talysman", {}, "shut", {"slips": "1/3"}),
    ],
)
def test_spiking_is_offered_with_odds_where_the_spike_can_slip(ruleset, rules, position, chances):
    delve = Delve(ruleset, True, house={"doors": rules}, door={"open": position == "open"})
    assert odds(actions_by_label(delve, "spikeDoor")[f"Spike the north door {position}"]) == chances


def test_spiking_is_offered_to_the_first_who_has_a_spike():
    party = [person("ann", supplies={}), person("bo", supplies={"spike": 1}), person("cy")]
    delve = Delve("odd", party=party)
    assert inputs_by_label(delve, "spikeDoor") == {"Spike the door open": {"characterId": "bo"}}
    assert not actions_by_label(delve, "spikeDoor", token_for("ann"))


def test_a_door_whose_spike_is_pulled_shuts_at_the_turns_end():
    delve = spiked_open()
    delve.do("passTime", turns=1, dice=HOLDS)
    assert said(at_the_door(delve, "removeSpike")) == ["The spike comes out of the north door."]
    assert delve.do("passTime", turns=1).times("door.shut") == [2 * TURN]


def test_only_a_spike_that_is_there_can_be_pulled():
    assert inputs_by_label(spiked_open(), "removeSpike") == {
        "Pull the spike from the north door": {"characterId": "ann", "exitId": "north"}
    }
    with refused("notSpiked"):
        at_the_door(Delve("odd", True), "removeSpike")


def test_a_spike_that_slips_while_it_is_being_pulled_is_not_had_back():
    delve = spiked_open(party=[person("ann", supplies={"spike": 1})])
    assert not at_the_door(delve, "removeSpike", turns=2, dice=SLIPS).has("spike.removed")
    assert delve.character("ann")["supplies"] == {"spike": 0}


@pytest.mark.parametrize(
    ("name", "undoing"), [("spikeDoor", "removeSpike"), ("holdDoor", "releaseDoor")]
)
def test_a_door_stays_fast_if_the_unfastening_is_cut_short(name, undoing):
    delve = Delve("odd", True)
    at_the_door(delve, name)
    assert at_the_door(delve, undoing, **TOO_LONG).has("action.interrupted")
    told = delve.do("creaturesOpenDoor", exitId="north")
    assert said(told) == ["Something tries the north door, but it holds."]


def test_a_door_is_held_for_as_long_as_the_referee_says(mapped):
    delve = Delve("odd", mapped)
    delve.force(1)
    assert not at_the_door(delve, "holdDoor", turns=2).has("door.shut")
    assert delve.elapsed == 2 * TURN


def test_whoever_holds_a_door_can_pull_it_shut_or_hand_it_over_but_not_take_hold_twice():
    delve = Delve("odd", True, door=OPEN)
    at_the_door(delve, "holdDoor")
    with refused("doorHeld"):
        at_the_door(delve, "holdDoor")
    assert at_the_door(delve, "holdDoor", position="shut").has("door.shut")
    at_the_door(delve, "holdDoor", "bo")
    assert way(delve)["referee"]["heldBy"] == "bo"


def test_only_whoever_holds_a_door_can_let_it_go():
    delve = Delve("odd", True)
    at_the_door(delve, "holdDoor", "bo")
    with refused("notHeld"):
        at_the_door(delve, "releaseDoor", "ann")
    assert said(at_the_door(delve, "releaseDoor", "bo")) == ["Bo lets go of the north door."]


@pytest.mark.parametrize(
    ("name", "door"), [("spikeDoor", OPEN), ("shutDoor", OPEN), ("openDoor", UNSTUCK)]
)
def test_a_door_that_a_companion_spikes_or_swings_is_no_longer_held(name, door):
    delve = Delve("odd", True, door=door)
    at_the_door(delve, "holdDoor", "bo")
    at_the_door(delve, name, "ann")
    assert way(delve)["referee"]["heldBy"] is None


def test_whoever_leaves_by_another_way_lets_go():
    delve = with_a_yard(Delve("odd", True, door=OPEN))
    at_the_door(delve, "holdDoor")
    delve.do("listen", characterIds=["bo"], door="cupboard")
    delve.do("move", exitId="gate")
    assert delve.do("passTime", turns=1).times("door.shut") == [TURN]


@pytest.mark.parametrize(("door", "position"), [(OPEN, "open"), ({}, "shut")])
def test_holding_a_door_is_offered_to_the_last_in_line(door, position):
    delve = Delve("odd", True, [ANN, BO, person("cy")], door=door)
    assert inputs_by_label(delve, "holdDoor") == {
        f"Hold the north door {position}": {"characterId": "cy", "exitId": "north"}
    }


def test_without_a_map_holding_is_offered_only_once_there_is_a_door():
    delve = Delve("odd")
    assert not actions_by_label(delve, "holdDoor")
    delve.force(1)
    assert list(actions_by_label(delve, "holdDoor")) == ["Hold the door open"]


def test_letting_go_is_offered_only_to_whoever_holds_the_door():
    delve = with_a_rival()
    assert not actions_by_label(delve, "releaseDoor")
    at_the_door(delve, "holdDoor", "bo")
    assert inputs_by_label(delve, "releaseDoor") == {
        "Let go of the north door": {"characterId": "bo", "exitId": "north"}
    }
    assert not actions_by_label(delve, "releaseDoor", token_for("ann"))
    assert not actions_by_label(delve, "releaseDoor", RIVAL)


def test_a_party_on_both_sides_of_a_door_is_offered_to_let_go_from_the_holders_side():
    delve = Delve("odd", True, [ANN, BO | {"areaId": "tomb"}])
    at_the_door(delve, "holdDoor", "bo")
    assert list(actions_by_label(delve, "releaseDoor")) == ["Let go of the south door (Bo)"]


def test_a_door_that_a_rival_holds_cannot_be_spiked_out_of_their_hands():
    delve = with_a_rival()
    at_the_door(delve, "holdDoor", "rook", RIVAL)
    with refused("doorHeld"):
        at_the_door(delve, "spikeDoor", by=PLAYER)


@pytest.mark.parametrize(
    ("name", "door"),
    [("forceDoor", {}), ("openDoor", UNSTUCK), ("shutDoor", OPEN), ("holdDoor", {})],
)
def test_nor_can_it_be_moved_or_taken_over(name, door):
    delve = with_a_rival(door=door)
    at_the_door(delve, "holdDoor", "rook", RIVAL)
    with refused("doorHeld"):
        at_the_door(delve, name, by=PLAYER)


def test_the_party_walks_through_a_door_that_a_rival_holds_open_but_not_shut():
    delve = with_a_rival(door=OPEN | UNSTUCK)
    at_the_door(delve, "holdDoor", "rook")
    delve.do("move", PLAYER, exitId="north")
    at_the_door(delve, "holdDoor", "rook", position="shut")
    with refused("doorHeld"):
        delve.do("move", PLAYER, exitId="north")


def test_creatures_cannot_open_a_door_that_is_open():
    with refused("doorOpen"):
        Delve("odd", True, door=OPEN).do("creaturesOpenDoor", exitId="north")


def test_where_no_spike_is_in_their_way_creatures_roll_for_none():
    told = Delve("talysman", True).do("creaturesOpenDoor", exitId="north")
    assert [each["text"] for each in told] == ["The north door swings open."]


def test_a_spike_that_has_kept_creatures_out_once_goes_on_doing_so(mapped):
    delve = Delve("talysman", mapped)
    at_the_door(delve, "spikeDoor", position="shut")
    delve.do("creaturesOpenDoor", dice={"spike": [3]}, **delve.door)
    assert [each["type"] for each in delve.do("creaturesOpenDoor", **delve.door)] == [
        "door.rattled"
    ]
