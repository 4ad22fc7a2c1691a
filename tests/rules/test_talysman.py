"""Situation Rolls: Avoid Danger is 2+, Avoid Accident 3+ and Change Situation 5+."""

import pytest

from tests.rules.delve import (
    ANN,
    GOBLINS,
    LAIR,
    NO_SURPRISE,
    PIT,
    TURN,
    WANDERERS,
    Delve,
    person,
    refused,
)

TORCHBEARERS = [{"name": "bandits", "count": 2, "carriesLight": True}]


@pytest.mark.parametrize("difficulty", [-1, 0, 1])
@pytest.mark.parametrize(
    ("situation", "target"), [("avoidDanger", 2), ("avoidAccident", 3), ("changeSituation", 5)]
)
def test_each_point_of_difficulty_raises_a_situations_target_by_one(situation, target, difficulty):
    delve = Delve("talysman")
    for face in range(1, 7):
        order = {"situation": situation, "difficulty": difficulty}
        told = delve.do("situationRoll", dice={"situation": [face]}, **order)
        assert told.one("roll.decided")["succeeded"] is (face >= target + difficulty)


def test_turns_movement_rest_and_torches_are_the_parent_games():
    delve = Delve("talysman")
    delve.kindle()
    assert delve.do("move", feet=1200).times("rest.due") == [5 * TURN]
    assert delve.do("rest").times("light.expired") == [6 * TURN]


@pytest.mark.parametrize(("face", "comes"), [(1, True), (2, False)])
def test_every_six_turns_a_failed_avoid_danger_brings_a_wandering_monster(mapped, face, comes):
    delve = Delve("talysman", mapped, house=WANDERERS)
    told = delve.do("passTime", turns=12, dice={"wandering": [6, face]})
    assert told.times("wandering.checked") == [6 * TURN, 12 * TURN]
    assert told.has("encounter.pending") is comes


@pytest.mark.parametrize(("face", "sprung"), [(2, True), (3, False)])
def test_passing_a_trap_takes_avoid_accident(mapped, face, sprung):
    delve = Delve("talysman", mapped, [ANN], door=None, tomb={"traps": [PIT]})
    told = delve.do("move", dice={"trap": [face]}, **delve.onward, **delve.facts(trap=PIT))
    assert told.has("trap.triggered") is sprung


@pytest.mark.parametrize("small", [False, True])
@pytest.mark.parametrize(("face", "opened"), [(4, False), (5, True)])
def test_opening_a_stuck_door_takes_change_situation(mapped, small, face, opened):
    delve = Delve("talysman", mapped, [person("ann", small=small)])
    assert delve.force(face).one("door.forced")["opened"] is opened


@pytest.mark.parametrize(("species", "lowest"), [("human", 6), ("elf", 5), ("dwarf", 5)])
def test_hearing_through_a_door_takes_change_situation_and_is_harder_for_humans(
    mapped, species, lowest
):
    for face in (lowest - 1, lowest):
        delve = Delve("talysman", mapped, [person("ann", species=species)], tomb=LAIR)
        assert delve.hears(face) is (face == lowest)


def test_a_door_closes_unless_spiked_open(mapped):
    delve = Delve("talysman", mapped)
    delve.force(5)
    delve.do("move", **delve.onward)
    assert not delve.door_state()["open"]


@pytest.mark.parametrize(("face", "holds"), [(2, False), (3, True)])
def test_a_spike_keeps_a_door_open_on_avoid_accident(mapped, face, holds):
    delve = Delve("talysman", mapped)
    delve.force(5)
    delve.do("spikeDoor", characterId="ann", **delve.door)
    delve.do("move", dice={"spike": [face]}, **delve.onward)
    assert delve.door_state()["open"] is holds


@pytest.mark.parametrize(("face", "holds"), [(2, False), (3, True)])
def test_a_spike_keeps_a_door_shut_against_monsters_on_avoid_accident(mapped, face, holds):
    delve = Delve("talysman", mapped)
    delve.do("spikeDoor", characterId="ann", position="shut", **delve.door)
    delve.do("creaturesOpenDoor", dice={"spike": [face]}, **delve.door)
    assert delve.door_state()["open"] is not holds


@pytest.mark.parametrize(("face", "surprised"), [(2, True), (3, False)])
def test_each_side_avoids_surprise_with_avoid_accident(mapped, face, surprised):
    met = Delve("talysman", mapped).meet(dice=NO_SURPRISE | {"partySurprise": [face]})
    assert (met["partySurprised"], met["creaturesSurprised"]) == (surprised, False)
    met = Delve("talysman", mapped).meet(dice=NO_SURPRISE | {"creatureSurprise": [face]})
    assert (met["partySurprised"], met["creaturesSurprised"]) == (False, surprised)


def test_a_party_with_a_light_cannot_surprise_in_a_tunnel(mapped):
    delve = Delve("talysman", mapped)
    delve.kindle()
    assert not delve.meet()["creaturesSurprised"]
    assert not delve.heard().rolls("creatureSurprise")


def test_monsters_with_a_light_cannot_surprise_in_a_tunnel(mapped):
    delve = Delve("talysman", mapped)
    assert not delve.meet(TORCHBEARERS)["partySurprised"]
    assert not delve.heard().rolls("partySurprise")


def test_through_a_door_either_side_can_surprise_despite_its_light(mapped):
    delve = Delve("talysman", mapped, tomb={"creatures": TORCHBEARERS})
    delve.kindle()
    delve.force(5)
    dice = {"partySurprise": [2], "creatureSurprise": [2]}
    met = delve.meet_beyond_the_door(TORCHBEARERS, dice).one("encounter.started")
    assert (met["partySurprised"], met["creaturesSurprised"]) == (True, True)


def test_a_door_that_did_not_open_at_the_first_try_negates_surprise(mapped):
    delve = Delve("talysman", mapped, tomb=LAIR)
    delve.force(4)
    delve.force(5)
    told = delve.meet_beyond_the_door(dice={"partySurprise": [1]})
    assert not told.one("encounter.started")["creaturesSurprised"]
    assert not told.rolls("creatureSurprise")


def may_be_surprised(delve, creatures=GOBLINS):
    delve.force(5)
    return bool(delve.meet_beyond_the_door(creatures).rolls("partySurprise"))


@pytest.mark.parametrize(("face", "at_risk"), [(6, False), (5, True)])
def test_the_party_is_not_surprised_by_what_it_has_heard(mapped, face, at_risk):
    delve = Delve("talysman", mapped, tomb=LAIR)
    delve.hears(face)
    assert may_be_surprised(delve) is at_risk


def test_the_party_is_not_surprised_by_what_it_has_sensed_by_esp(mapped):
    delve = Delve("talysman", mapped, tomb=LAIR)
    delve.do("detectThoughts", characterId="ann", **delve.door, **delve.facts(beyond=GOBLINS))
    assert not may_be_surprised(delve)


def test_the_party_is_not_surprised_by_what_it_has_smelled(mapped):
    troll = [{"name": "troll", "odorous": True}]
    delve = Delve("talysman", mapped, tomb={"creatures": troll})
    assert delve.heard().has("door.smelled") is mapped
    assert not may_be_surprised(delve, troll)


def test_the_referee_can_say_that_anything_else_warned_the_party(mapped):
    delve = Delve("talysman", mapped)
    delve.meet(warned=True)
    assert not delve.heard().rolls("partySurprise")


@pytest.mark.parametrize(("face", "holding"), [(2, []), (3, ["sword"])])
def test_a_surprised_adventurer_keeps_hold_of_things_on_avoid_accident(mapped, face, holding):
    delve = Delve("talysman", mapped, [person("ann", holding=["sword"])])
    delve.meet(dice=NO_SURPRISE | {"partySurprise": [1], "drop": [face]})
    assert delve.character("ann")["holding"] == holding


@pytest.mark.parametrize(("faces", "dropped"), [([3, 2], True), ([3, 3], False)])
def test_so_does_each_surprised_creature(mapped, faces, dropped):
    delve = Delve("talysman", mapped)
    delve.meet(dice=NO_SURPRISE | {"creatureSurprise": [1], "drop": faces})
    assert delve.heard().has("item.dropped") is dropped


@pytest.mark.parametrize(
    ("surprise", "faces", "feet"),
    [(3, [1, 1], 20), (3, [4, 4], 80), (2, [3, 3], 20), (2, [2, 3], 17), (2, [3, 4], 23)],
)
def test_monsters_are_2d4_tens_of_feet_off_and_a_third_of_that_if_the_party_is_surprised(
    mapped, surprise, faces, feet
):
    met = Delve("talysman", mapped).meet(dice={"partySurprise": [surprise], "distance": faces})
    assert met["distanceFeet"] == feet


def in_a_tunnel(mapped, creatures, dice=(), straight=True, mythic=False):
    delve = Delve("talysman", mapped, hall={"longStraight": straight}, dungeon={"mythic": mythic})
    return delve.meet(creatures, dice, **delve.facts(longStraight=straight))["distanceFeet"]


def test_a_monster_with_a_light_in_a_long_straight_tunnel_shows_at_twice_its_radius(mapped):
    assert in_a_tunnel(mapped, TORCHBEARERS) == 60
    assert in_a_tunnel(mapped, TORCHBEARERS, {"distance": [1, 1]}, straight=False) == 20
    assert in_a_tunnel(mapped, GOBLINS, NO_SURPRISE | {"distance": [1, 1]}) == 20


def test_in_a_mythic_underworld_no_monster_carries_a_light(mapped):
    dice = NO_SURPRISE | {"distance": [1, 1]}
    assert in_a_tunnel(mapped, TORCHBEARERS, dice, mythic=True) == 20


@pytest.mark.parametrize("mythic", [False, True])
def test_all_monsters_have_infravision_only_in_a_mythic_underworld(mapped, mythic):
    delve = Delve("talysman", mapped, dungeon={"mythic": mythic})
    delve.meet()
    assert delve.session()["referee"]["encounters"][0]["creatures"][0]["seesInDark"] is mythic


@pytest.mark.parametrize(("faces", "feet"), [([4, 4], 30), ([1, 1], 20)])
def test_the_distance_is_no_more_than_obstacles_or_the_room_allow(mapped, faces, feet):
    delve = Delve("talysman", mapped, hall={"lengthFeet": 30, "widthFeet": 20})
    met = delve.meet(dice=NO_SURPRISE | {"distance": faces}, **delve.facts(maxFeet=30))
    assert met["distanceFeet"] == feet


def facing(mapped, party, monsters, distance):
    delve = Delve("talysman", mapped)
    dice = {"partySurprise": [party], "creatureSurprise": [monsters], "distance": distance}
    delve.meet(dice=dice)
    return delve


def test_evasion_is_impossible_if_only_the_party_is_surprised_at_twenty_feet_or_less(mapped):
    with refused("cannotEvade"):
        facing(mapped, 1, 6, [3, 3]).do("flee")


@pytest.mark.parametrize(
    ("party", "monsters", "distance"),
    [(1, 6, [3, 4]), (1, 1, [1, 1]), (6, 6, [1, 1])],
    ids=["at 23 feet", "both surprised", "neither surprised"],
)
def test_otherwise_the_party_can_flee(mapped, party, monsters, distance):
    assert facing(mapped, party, monsters, distance).do("flee").has("pursuit.started")


def test_the_referee_can_allow_evasion_by_magic_or_a_trick(mapped):
    assert facing(mapped, 1, 6, [1, 1]).do("flee", overrule=True).has("pursuit.started")


def test_in_a_straight_line_pursuit_is_automatic(mapped):
    delve = Delve("talysman", mapped, door=None).chased()
    told = delve.do("run", **delve.onward)
    assert told.one("pursuit.continued")["gapFeet"] == 40
    assert not told.rolls("pursuit")


def test_pursuit_ends_when_the_monster_is_more_than_ninety_feet_behind(mapped):
    delve = Delve("talysman", mapped).chased(movement=6)
    assert delve.do("run", feet=100).one("pursuit.continued")["gapFeet"] == 90
    assert delve.do("run", feet=1).one("pursuit.ended")["reason"] == "outran"
    assert delve.session()["encounter"] is None


def test_a_faster_monster_closes_the_gap_and_catches_the_party_at_nothing(mapped):
    delve = Delve("talysman", mapped).chased(movement=18)
    assert delve.do("run", feet=78).one("pursuit.continued")["gapFeet"] == 1
    assert delve.do("run", feet=50).one("pursuit.ended")["reason"] == "caught"
    assert (delve.elapsed, delve.session()["encounter"]["stage"]) == (100, "facing")


@pytest.mark.parametrize(
    ("obstacle", "lowest"), [("corner", 3), ("door", 3), ("diversion", 3), ("secretDoor", 4)]
)
def test_at_an_obstacle_the_monster_goes_on_with_avoid_accident_harder_at_a_secret_door(
    mapped, obstacle, lowest
):
    delve = Delve("talysman", mapped).chased()
    run = {"feet": 10, "obstacle": obstacle}
    assert delve.do("run", dice={"pursuit": [lowest]}, **run).has("pursuit.continued")
    told = delve.do("run", dice={"pursuit": [lowest - 1]}, **run)
    assert told.one("pursuit.ended")["reason"] == "lost"


@pytest.mark.parametrize(("secret", "lost"), [(False, False), (True, True)])
def test_on_a_map_the_door_that_is_run_through_is_the_obstacle(secret, lost):
    door = {"stuck": False, "secret": secret, "plainFrom": "hall"}
    told = (
        Delve("talysman", True, door=door).chased().do("run", exitId="north", dice={"pursuit": [3]})
    )
    assert told.has("pursuit.ended") is lost


@pytest.mark.parametrize(
    ("intelligence", "lure", "lowest"),
    [
        ("full", "treasure", 2),
        ("full", "food", 6),
        ("semi", "treasure", 2),
        ("semi", "food", 2),
        ("none", "treasure", 6),
        ("none", "food", 2),
    ],
)
def test_a_lure_works_by_the_monsters_intelligence(mapped, intelligence, lure, lowest):
    delve = Delve("talysman", mapped).chased(intelligence=intelligence)
    assert delve.do("dropLure", lure=lure, dice={"lure": [lowest - 1]}).has("pursuit.continued")
    told = delve.do("dropLure", lure=lure, dice={"lure": [lowest]})
    assert told.one("pursuit.ended")["reason"] == "lured"


def test_what_is_dropped_leaves_the_partys_stock(mapped):
    delve = Delve("talysman", mapped, [person("ann", coins=80, supplies={"food": 1})]).chased()
    delve.do("dropLure", lure="food", dice={"lure": [1]})
    delve.do("dropLure", lure="treasure", amount=50, dice={"lure": [1]})
    ann = delve.character("ann")
    assert (ann["coins"], ann["supplies"]) == (30, {"food": 0})
    with refused("noSupplies"):
        delve.do("dropLure", lure="food")


def standing(nature, faces=None, **order):
    delve = Delve("talysman")
    delve.meet([GOBLINS[0] | nature])
    told = delve.do("stand", dice={"reaction": faces} if faces else {}, **order)
    assert len(delve.heard().rolls("reaction")) == bool(faces)
    return told.one("reaction.decided")["reaction"]


@pytest.mark.parametrize("intelligence", ["none", "semi"])
def test_dumb_monsters_attack_even_a_superior_force(intelligence):
    assert standing({"intelligence": intelligence}, force="superior") == "attacks"


@pytest.mark.parametrize("force", ["inferior", "equal"])
def test_smart_monsters_attack_an_inferior_or_equal_force(force):
    assert standing({}, force=force) == "attacks"


@pytest.mark.parametrize(
    ("faces", "reaction"),
    [
        ([1, 1], "attacks"),
        ([1, 2], "hostile"),
        ([1, 4], "hostile"),
        ([1, 5], "neutral"),
        ([4, 4], "neutral"),
        ([4, 5], "friendly"),
        ([5, 6], "friendly"),
        ([6, 6], "enthusiastic"),
    ],
)
def test_smart_monsters_roll_a_reaction_against_a_superior_force(faces, reaction):
    assert standing({}, faces, force="superior") == reaction


def test_a_mastermind_who_wants_recruits_rolls_even_against_an_inferior_force():
    mastermind = {"parleys": True, "reactionModifier": 1}
    assert standing(mastermind, [4, 4], force="inferior") == "friendly"


def test_the_partys_behaviour_can_earn_a_roll_and_modify_it():
    assert standing({}, [3, 3], parley=True, modifier=-1) == "hostile"
