"""An edge reaches the rolls that a deed brings on, and a thief's percentages fit any die."""

import pytest

from tests.rules.delve import BO, NEEDLE, PIT, Delve, offered, person, refused

ADVANTAGE, DISADVANTAGE = {"edge": "advantage"}, {"edge": "disadvantage"}


def walk_over_a_pit(ruleset, mapped, dice, **edge):
    delve = Delve(ruleset, mapped, [BO], door=None, tomb={"traps": [PIT]})
    delve.kindle("bo")
    return delve.do("move", dice=dice, **delve.onward, **delve.facts(trap=PIT), **edge)


@pytest.mark.parametrize("ruleset", ["odd", "talysman"])
def test_an_edge_on_a_walk_is_the_partys_against_a_trap(ruleset, mapped):
    dice = {"trap": [1, 6]}
    assert not walk_over_a_pit(ruleset, mapped, dice, **ADVANTAGE).has("trap.triggered")
    assert walk_over_a_pit(ruleset, mapped, dice, **DISADVANTAGE).has("trap.triggered")


def test_an_edge_on_a_walk_is_on_the_danger_roll_that_dodges_a_trap(mapped):
    told = walk_over_a_pit("lumina", mapped, {"danger": [1, 1, 6, 6]}, **ADVANTAGE)
    assert told.has("trap.avoided")


@pytest.mark.parametrize("ruleset", ["odd", "srd5"])
@pytest.mark.parametrize(("edge", "saved"), [(ADVANTAGE, True), (DISADVANTAGE, False)])
def test_an_edge_at_a_chest_is_on_the_save_against_its_needle(ruleset, edge, saved):
    dice = {"save": [2, 19]}
    told = Delve(ruleset).do("openChest", characterId="ann", trap=NEEDLE, dice=dice, **edge)
    assert told.one("trap.triggered")["saved"] is saved


@pytest.mark.parametrize(("edge", "escaped"), [(ADVANTAGE, True), (DISADVANTAGE, False)])
def test_an_edge_in_a_chase_is_the_partys(edge, escaped):
    delve = Delve("odd").chased()
    delve.do("run", feet=10, obstacle="corner", dice={"pursuit": [1, 6]}, **edge)
    assert (delve.session()["encounter"] is None) is escaped

    delve = Delve("odd").chased()
    delve.do("dropLure", lure="food", dice={"lure": [99, 1]}, **edge)
    assert (delve.session()["encounter"] is None) is escaped


def thief(ruleset, **skills):
    return Delve(ruleset, party=[person("ann", skills=skills)])


@pytest.mark.parametrize("ruleset", ["odd", "talysman", "lumina"])
@pytest.mark.parametrize(("face", "found"), [(45, True), (46, False)])
def test_a_skill_too_high_for_the_dice_is_a_percentage(ruleset, face, found):
    delve = thief(ruleset, findTraps=45)
    told = delve.do("findTraps", characterIds=["ann"], trap=PIT, dice={"findTraps": [face]})
    assert told.has("trap.found") is found


@pytest.mark.parametrize(("skill", "chance"), [(3, "1/2"), (6, "1/1"), (10, "1/6"), (30, "3/10")])
def test_a_percentage_counts_only_where_it_beats_the_usual_chance(skill, chance):
    [offer] = offered(thief("bx", hearNoise=skill), "listen")
    assert [each["chance"] for each in offer["odds"]] == [chance]


def test_a_high_skill_is_still_a_bonus_in_srd5():
    told = thief("srd5", findTraps=9).do("findTraps", characterIds=["ann"], trap=PIT)
    [roll] = told.rolls("findTraps")
    assert (roll["dice"], roll["bonus"]) == ("1d20", 9)


@pytest.mark.parametrize(("face", "sprung"), [(90, False), (91, True)])
def test_a_percentage_helps_to_pass_a_roll_that_avoids_something(face, sprung):
    house = {"traps": {"check": {"skill": "stealth", "percentAbove": 6}}}
    delve = Delve("talysman", party=[person("ann", skills={"stealth": 90})], house=house)
    told = delve.do("move", feet=10, trap=PIT, dice={"trap": [face]})
    assert told.has("trap.triggered") is sprung


def test_a_check_cannot_have_both_percentages_and_dcs():
    with refused("noEffect"):
        Delve("srd5", house={"traps": {"find": {"check": {"percentAbove": 20}}}})
