"""Underworld Exploration: light, wandering creatures, surprise, reaction and pursuit."""

import pytest

from tests.rules.delve import ANN, GOBLINS, LAIR, TURN, WANDERERS, Delve, person, refused
from tests.support.table import PLAYER


@pytest.mark.parametrize("kind", ["torch", "lantern", "magicSword"])
def test_seeing_takes_a_torch_a_lantern_or_a_magic_sword(mapped, kind):
    delve = Delve("odd", mapped)
    assert delve.character("bo")["vision"] == "dark"
    delve.kindle("ann", kind)
    assert delve.character("bo")["vision"] == "bright"
    assert delve.light(kind)["radiusFeet"] == 30


@pytest.mark.parametrize(("kind", "turns"), [("torch", 6), ("lantern", 24)])
def test_a_torch_burns_six_turns_and_a_flask_of_oil_twenty_four(kind, turns):
    delve = Delve("odd")
    delve.kindle(kind=kind)
    assert delve.do("passTime", turns=30).times("light.expired") == [turns * TURN]


def test_a_magic_sword_never_runs_out():
    delve = Delve("odd")
    delve.kindle(kind="magicSword")
    delve.do("passTime", turns=4000)
    assert delve.light("magicSword")["state"] == "burning"


def test_the_infravision_spell_lets_one_character_see_sixty_feet_for_a_day(mapped):
    delve = Delve("odd", mapped)
    delve.do("startTimer", name="Infravision", characterId="ann", infravision=True)
    delve.do("passTime", seconds=86_399)
    assert [each["vision"] for each in delve.session()["characters"]] == ["infravision", "dark"]
    assert delve.session()["timers"][0]["infravisionFeet"] == 60
    delve.do("passTime", seconds=1)
    assert delve.character("ann")["vision"] == "dark"


def test_a_gust_puts_out_torches_but_not_lanterns_and_they_keep_their_fuel(mapped):
    delve = Delve("odd", mapped)
    delve.kindle("ann", "torch")
    delve.kindle("bo", "lantern")
    delve.do("passTime", turns=1)
    delve.do("gust")
    delve.do("passTime", turns=1)
    assert (delve.light()["state"], delve.light()["remainingSeconds"]) == ("doused", 5 * TURN)
    assert delve.light("lantern")["state"] == "burning"


@pytest.mark.parametrize("serves", [False, True])
def test_creatures_see_in_the_dark_unless_they_serve_a_character(mapped, serves):
    delve = Delve("odd", mapped)
    delve.meet([{"name": "orc", "serves": serves}])
    [met] = delve.session()["referee"]["encounters"][0]["creatures"]
    assert met["seesInDark"] is not serves


def test_a_creature_that_takes_service_loses_its_infravision(mapped):
    delve = Delve("odd", mapped, [ANN, person("orc", creature=True)])
    assert delve.character("orc")["vision"] == "infravision"
    delve.do("editCharacter", characterId="orc", employerId="ann")
    assert delve.character("orc")["vision"] == "dark"


@pytest.mark.parametrize(("face", "comes"), [(5, False), (6, True)])
def test_at_each_turns_end_a_secret_six_brings_creatures(mapped, face, comes):
    delve = Delve("odd", mapped, house=WANDERERS)
    told = delve.do("passTime", turns=2, dice={"wandering": [1, face]})
    assert told.times("wandering.checked") == [TURN, 2 * TURN]
    assert told.has("encounter.pending") is comes
    assert not any(map(delve.heard(PLAYER).has, ("dice.rolled", "encounter.pending")))


@pytest.mark.parametrize(("face", "surprised"), [(2, True), (3, False)])
def test_each_side_is_surprised_on_one_or_two(mapped, face, surprised):
    met = Delve("odd", mapped).meet(dice={"partySurprise": [face], "creatureSurprise": [6]})
    assert (met["partySurprised"], met["creaturesSurprised"]) == (surprised, False)
    met = Delve("odd", mapped).meet(dice={"partySurprise": [6], "creatureSurprise": [face]})
    assert (met["partySurprised"], met["creaturesSurprised"]) == (False, surprised)


def test_a_party_that_comes_through_a_door_is_never_surprised_but_those_within_can_be(mapped):
    delve = Delve("odd", mapped, tomb=LAIR)
    delve.force(1)
    told = delve.meet_beyond_the_door(dice={"creatureSurprise": [2]})
    met = told.one("encounter.started")
    assert (met["partySurprised"], met["creaturesSurprised"]) == (False, True)
    assert not told.rolls("partySurprise")


def test_a_party_that_comes_by_an_open_passage_can_be_surprised():
    delve = Delve("odd", True, door=None, tomb=LAIR)
    told = delve.meet_beyond_the_door(dice={"partySurprise": [1]})
    assert told.one("encounter.started")["partySurprised"]


def test_a_party_with_a_light_never_surprises(mapped):
    delve = Delve("odd", mapped)
    delve.kindle()
    assert not delve.meet()["creaturesSurprised"]
    assert not delve.heard().rolls("creatureSurprise")


def test_infravision_does_not_give_the_party_away(mapped):
    delve = Delve("odd", mapped, [person("ann", infravisionFeet=60)])
    assert delve.meet(dice={"creatureSurprise": [1]})["creaturesSurprised"]


def test_a_party_with_a_light_can_still_surprise_through_a_door(mapped):
    delve = Delve("odd", mapped, tomb=LAIR)
    delve.kindle()
    delve.force(1)
    told = delve.meet_beyond_the_door(dice={"creatureSurprise": [2]})
    assert told.one("encounter.started")["creaturesSurprised"]


def test_a_failed_forcing_alerts_those_beyond(mapped):
    delve = Delve("odd", mapped, tomb=LAIR)
    delve.force(6)
    delve.force(1)
    told = delve.meet_beyond_the_door()
    assert not told.one("encounter.started")["creaturesSurprised"]
    assert not told.rolls("creatureSurprise")


@pytest.mark.parametrize(
    ("surprise", "faces", "feet"), [(3, [1, 1], 20), (3, [4, 4], 80), (2, [1], 10), (2, [3], 30)]
)
def test_creatures_are_2d4_tens_of_feet_off_or_1d3_if_the_party_is_surprised(
    mapped, surprise, faces, feet
):
    met = Delve("odd", mapped).meet(dice={"partySurprise": [surprise], "distance": faces})
    assert met["distanceFeet"] == feet


@pytest.mark.parametrize(("faces", "feet"), [([1, 2], 30), ([4, 4], 40)])
def test_a_rooms_own_creatures_are_no_further_off_than_its_longer_side(faces, feet):
    delve = Delve("odd", True, hall=LAIR | {"lengthFeet": 20, "widthFeet": 40})
    assert delve.meet(None, {"partySurprise": [6], "distance": faces})["distanceFeet"] == feet


@pytest.mark.parametrize(("face", "holding"), [(25, []), (26, ["sword"])])
def test_a_surprised_character_drops_a_held_item_one_time_in_four(mapped, face, holding):
    delve = Delve("odd", mapped, [person("ann", holding=["sword"])])
    delve.meet(dice={"partySurprise": [1], "drop": [face]})
    assert delve.character("ann")["holding"] == holding


def test_what_is_dropped_in_surprise_may_be_the_torch(mapped):
    delve = Delve("odd", mapped)
    delve.kindle()
    delve.meet(dice={"partySurprise": [1], "drop": [1, 100]})
    assert (delve.light()["holderId"], delve.light()["state"]) == (None, "burning")


def test_a_light_spell_is_not_dropped_in_surprise():
    delve = Delve("odd", party=[ANN])
    delve.do("startTimer", name="Light", characterId="ann", lightFeet=15)
    delve.meet(dice={"partySurprise": [1], "drop": [1]})
    assert [each["holderId"] for each in delve.session()["lights"]] == ["ann"]


def test_those_who_are_caught_are_no_longer_off_guard():
    delve = Delve("odd", True, tomb=LAIR)
    delve.force(1, by=["ann", "bo"])
    delve.meet_beyond_the_door()
    delve.do("flee")
    delve.do("stand")
    assert delve.session()["encounter"]["offGuardIds"] == []


def test_nobody_drops_anything_unless_surprised():
    delve = Delve("odd")
    delve.meet(dice={"partySurprise": [3], "creatureSurprise": [1]})
    assert not delve.heard().rolls("drop")


@pytest.mark.parametrize(
    ("faces", "reaction"),
    [([1, 4], "hostile"), ([1, 5], "uncertain"), ([4, 4], "uncertain"), ([4, 5], "friendly")],
)
def test_creatures_are_hostile_to_five_uncertain_to_eight_and_friendly_above(faces, reaction):
    told = Delve("odd").do("startEncounter", creatures=GOBLINS, dice={"reaction": faces})
    assert told.one("reaction.decided")["reaction"] == reaction


def test_a_party_that_alone_is_surprised_cannot_flee_from_twenty_feet():
    near, far = Delve("odd"), Delve("odd")
    near.meet(dice={"partySurprise": [1], "creatureSurprise": [6], "distance": [2]})
    far.meet(dice={"partySurprise": [1], "creatureSurprise": [6], "distance": [3]})
    with refused("cannotEvade"):
        near.do("flee")
    assert far.do("flee").has("pursuit.started")


@pytest.mark.parametrize(("obstacle", "highest"), [("corner", 2), ("door", 2), ("secretDoor", 1)])
def test_pursuers_go_on_past_a_corner_or_door_on_one_or_two_and_a_secret_door_on_one(
    mapped, obstacle, highest
):
    delve = Delve("odd", mapped).chased()
    run = {"feet": 10, "obstacle": obstacle}
    assert delve.do("run", dice={"pursuit": [highest]}, **run).has("pursuit.continued")
    told = delve.do("run", dice={"pursuit": [highest + 1]}, **run)
    assert told.one("pursuit.ended")["reason"] == "lost"


@pytest.mark.parametrize(
    ("lure", "intelligence", "percent"),
    [
        ("food", "full", 10),
        ("food", "semi", 50),
        ("food", "none", 90),
        ("treasure", "full", 90),
        ("treasure", "semi", 50),
        ("treasure", "none", 10),
    ],
)
def test_food_lures_the_mindless_and_treasure_the_clever(mapped, lure, intelligence, percent):
    delve = Delve("odd", mapped).chased(intelligence=intelligence)
    assert delve.do("dropLure", lure=lure, dice={"lure": [percent + 1]}).has("pursuit.continued")
    told = delve.do("dropLure", lure=lure, dice={"lure": [percent]})
    assert told.one("pursuit.ended")["reason"] == "lured"


def test_a_fleeing_party_can_try_a_stuck_door_again(mapped):
    delve = Delve("odd", mapped).chased(gap=(4, 4), movement=3)
    delve.force(6)
    assert delve.force(1).one("door.forced")["opened"]


def test_listening_at_a_door_is_not_coming_through_it():
    delve = Delve("odd", True, hall=LAIR)
    delve.do("listen", characterIds=["ann"], exitId="north")
    told = delve.do("startEncounter", dice={"partySurprise": [1]})
    assert told.one("encounter.started")["partySurprised"]
