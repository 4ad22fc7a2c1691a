"""What doors, warnings and light do to surprise and distance, and what the surprised drop."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    CY,
    GOBLINS,
    LAIR,
    NO_SURPRISE,
    Delve,
    person,
)
from tests.support.table import PLAYER

BOTH = {"partySurprise", "creatureSurprise"}
PARTY, CREATURES = {"partySurprise"}, {"creatureSurprise"}
TROLL = {"name": "troll", "odorous": True}
TORCHBEARERS = [{"name": "bandits", "carriesLight": True}]


def at_risk(delve, **order):
    """Starts an encounter, and gives the sides that had to roll for surprise."""
    told = delve.do("startEncounter", **order)
    return {purpose for purpose in BOTH if told.rolls(purpose)}


def test_coming_through_a_door_shields_a_party_only_until_time_passes():
    delve = Delve("odd", True, tomb=LAIR)
    delve.do("move", exitId="north", overrule=True)
    delve.do("passTime", turns=1)
    delve.meet(None, {"partySurprise": [1]})
    assert delve.session()["encounter"]["partySurprised"]


def test_coming_through_a_door_is_no_shield_against_creatures_from_elsewhere():
    delve = Delve("odd", True, tomb=LAIR)
    delve.force(1)
    delve.do("move", exitId="north")
    assert at_risk(delve, creatures=GOBLINS) == BOTH


def test_coming_through_a_door_is_no_shield_against_wanderers():
    delve = Delve("odd", True, tomb=LAIR)
    delve.force(1)
    delve.do("move", exitId="north")
    delve.do("checkWandering", dice={"wandering": [6]})
    assert at_risk(delve) == BOTH


def test_creatures_beyond_a_door_just_opened_are_met_through_it():
    delve = Delve("odd", True, tomb=LAIR)
    delve.force(1)
    assert at_risk(delve) == CREATURES


def test_naming_a_door_makes_it_a_meeting_through_that_door(mapped):
    delve = Delve("odd", mapped)
    assert at_risk(delve, creatures=GOBLINS, **delve.door) == CREATURES


def test_the_referee_can_say_that_it_was_not_through_the_door_which_then_alerts_nobody(mapped):
    delve = Delve("odd", mapped)
    delve.force(6)
    assert at_risk(delve, creatures=GOBLINS, throughDoor=False, **delve.door) == BOTH


def test_the_door_that_is_named_counts_and_not_the_last_one_touched(mapped):
    delve = Delve("odd", mapped)
    delve.force(6)
    delve.do("listen", characterIds=["ann"], door="another")
    assert at_risk(delve, creatures=GOBLINS, **delve.door) == set()


@pytest.mark.parametrize(("face", "alerted", "sides"), [(1, True, set()), (6, False, CREATURES)])
def test_the_referee_has_the_last_word_on_whether_creatures_were_alerted(face, alerted, sides):
    delve = Delve("odd")
    delve.force(face)
    assert at_risk(delve, creatures=GOBLINS, throughDoor=True, alerted=alerted) == sides


def test_the_referee_has_the_last_word_on_whether_the_party_was_warned():
    delve = Delve("talysman")
    assert at_risk(delve, creatures=[TROLL], throughDoor=True, warned=False) == BOTH


@pytest.mark.parametrize(("through_door", "sides"), [(True, CREATURES), (False, BOTH)])
def test_one_odorous_kind_warns_of_all_but_only_through_a_door(through_door, sides):
    delve = Delve("talysman")
    assert at_risk(delve, creatures=[*GOBLINS, TROLL], throughDoor=through_door) == sides


def test_what_rivals_heard_at_a_door_does_not_warn_the_party():
    delve = Delve("talysman", True, [ANN, person("rex", partyId="rivals")], tomb=LAIR)
    assert delve.hears(6, by=["rex"])
    assert at_risk(delve, exitId="north") == BOTH


def test_a_door_warns_and_alerts_for_one_encounter_only(mapped):
    delve = Delve("talysman", mapped, tomb=LAIR)
    delve.hears(6)
    delve.force(1)
    assert at_risk(delve, creatures=GOBLINS, **delve.door) == set()
    delve.do("endEncounter")
    assert at_risk(delve, creatures=GOBLINS, **delve.door) == BOTH


@pytest.mark.parametrize("order", [{"creatures": TORCHBEARERS}, {"warned": True}])
def test_in_odd_neither_the_creatures_light_nor_a_warning_shields_the_party(order):
    assert at_risk(Delve("odd"), **order) == BOTH


@pytest.mark.parametrize(("spared", "sides"), [("party", CREATURES), ("creatures", PARTY)])
def test_a_house_rule_can_spare_either_side_all_surprise(spared, sides):
    delve = Delve("odd", house={"surprise": {spared: None}})
    met = delve.meet(dice={purpose: [1] for purpose in sides})
    assert (met["partySurprised"], met["creaturesSurprised"]) == (sides == PARTY, sides != PARTY)


def test_those_who_forced_the_door_together_cannot_react_in_that_encounter_only(mapped):
    delve = Delve("odd", mapped, [ANN, BO, CY])
    delve.force(1, 1, by=["ann", "bo"])
    met = delve.meet(dice={"creatureSurprise": [6]}, **delve.door)
    assert met["text"].endswith("feet away. Ann and Bo cannot react.")
    delve.do("endEncounter")
    assert delve.meet(**delve.door)["offGuardIds"] == []


def test_a_forcer_who_is_no_longer_there_is_not_off_guard():
    delve = Delve("odd", True)
    delve.force(1, 1, by=["ann", "bo"])
    delve.do("placeParty", areaId="tomb", characterIds=["bo"])
    delve.meet(characterIds=["ann"], exitId="north")
    assert delve.session()["encounter"]["offGuardIds"] == ["ann"]


def distance(delve, creatures=GOBLINS, **order):
    """Where the dice put them 80 feet off."""
    dice = {"distance": [4, 4], "creatureSurprise": [6]}
    delve.do("changeHouseRules", houseRules={"surprise": {"party": None}})
    return delve.meet(creatures, dice, **order)["distanceFeet"]


def test_in_odd_only_an_areas_own_creatures_must_fit_in_it():
    assert distance(Delve("odd", True, hall={"lengthFeet": 20})) == 80


def test_creatures_beyond_a_door_fit_their_own_area_and_not_the_partys():
    delve = Delve("odd", True, hall={"lengthFeet": 20}, tomb=LAIR | {"lengthFeet": 50})
    assert distance(delve, None, exitId="north") == 50


@pytest.mark.parametrize("feet", [0, 50])
def test_the_referees_limit_on_the_distance_replaces_the_areas(feet):
    assert distance(Delve("talysman", True, hall={"lengthFeet": 20}), maxFeet=feet) == feet


def test_a_light_in_a_straight_tunnel_sets_the_distance_with_no_roll(mapped):
    delve = Delve("talysman", mapped, hall={"longStraight": True})
    assert delve.meet(TORCHBEARERS, **delve.facts(longStraight=True))["distanceFeet"] == 60
    assert not delve.heard().rolls("distance")


def test_the_referee_can_say_that_a_straight_tunnel_does_not_show_a_light():
    delve = Delve("talysman", True, hall={"longStraight": True})
    assert distance(delve, TORCHBEARERS, longStraight=False) == 80


def test_in_odd_a_light_in_a_straight_tunnel_does_not_set_the_distance():
    assert distance(Delve("odd"), TORCHBEARERS, longStraight=True) == 80


def test_dice_that_fall_below_nothing_put_the_creatures_at_no_distance():
    assert distance(Delve("odd", house={"distance": {"dice": "2d4-10"}})) == 0


def dropped(delve, **dice):
    """What the party is told when it is surprised, and its first character alone lets go."""
    delve.meet(dice={"partySurprise": [1], "drop": [1, 100], **dice})
    return [each for each in delve.heard(PLAYER) if each["type"].endswith(".dropped")]


@pytest.mark.parametrize(
    ("face", "text", "holding"),
    [
        (1, "Ann drops the torch.", ["sword", "map"]),
        (2, "Ann drops sword.", ["map"]),
        (3, "Ann drops map.", ["sword"]),
    ],
)
def test_a_die_picks_what_is_dropped_from_lights_and_what_else_is_held(face, text, holding):
    delve = Delve("odd", party=[person("ann", holding=["sword", "map"]), BO])
    delve.kindle()
    assert [each["text"] for each in dropped(delve, droppedItem=[face])] == [text]
    assert delve.character("ann")["holding"] == holding


@pytest.mark.parametrize(("holding", "dice"), [(["sword"], []), (["sword", "map"], ["1d2"])])
def test_the_die_is_rolled_only_if_there_is_a_choice(holding, dice):
    delve = Delve("odd", party=[person("ann", holding=holding), BO])
    dropped(delve)
    assert [roll["dice"] for roll in delve.heard().rolls("droppedItem")] == dice


def test_with_nothing_listed_in_hand_the_table_says_what_is_dropped():
    delve = Delve("odd")
    delve.kindle("bo")
    [drop] = dropped(delve)
    assert (drop["characterId"], drop["name"]) == ("ann", None)
    assert drop["text"] == "Ann drops whatever is in hand."


def test_creatures_that_are_not_surprised_drop_nothing():
    delve = Delve("talysman")
    delve.meet(dice=NO_SURPRISE)
    assert not delve.heard().rolls("drop")


def test_only_the_referee_learns_how_many_surprised_creatures_let_go():
    delve = Delve("talysman")
    dice = NO_SURPRISE | {"creatureSurprise": [1], "drop": [1, 6, 2]}
    delve.meet([*GOBLINS, TROLL], dice)
    assert delve.heard().one("item.dropped")["text"].startswith("Of the creatures, 2 let go")
    assert len(delve.heard().rolls("drop")) == 3
    assert not any(map(delve.heard(PLAYER).has, ("item.dropped", "dice.rolled")))
