"""The 5E compatible ruleset's traps, locks and lights."""

import pytest

from linkboy.game.play import REFEREE
from tests.rules.delve import ANN, PIT, Delve, offered, person, refused, token_for, visions
from tests.rules.test_finding_traps import disarm, find, lit, odds
from tests.support.table import PLAYER

ROUND = 6


@pytest.mark.parametrize(
    ("skills", "bonus"),
    [
        ({}, 3),
        ({"Sleight of Hand": 5}, 5),
        ({"Sleight of Hand": 5, "Thieves' Tools": 7}, 7),
        ({"openLocks": 6}, 6),
    ],
)
def test_a_lock_or_a_trap_takes_a_round_and_the_nearest_skill_against_15(skills, bonus):
    rogue = person("ann", abilities={"dex": 16}, skills=skills)
    delve = lit("srd5", [rogue], door={"locked": True}, hall={"traps": [PIT]})
    delve.do("reveal", areaId="hall", trapId="pit")
    for face, made in ((14 - bonus, False), (15 - bonus, True)):
        told = delve.do("pickLock", characterId="ann", exitId="north", dice={"pickLock": [face]})
        assert told.one("lock.picked")["unlocked"] is made
        assert disarm(delve, "pit", face).has("trap.disarmed") is made
    assert delve.elapsed == 4 * ROUND


def test_disarming_needs_tools_where_supplies_are_counted():
    delve = lit("srd5", [ANN | {"supplies": {"torch": 1}}], hall={"traps": [PIT]})
    find(delve, 15)
    with refused("noSupplies"):
        disarm(delve, "pit")


@pytest.mark.parametrize(("face", "found"), [(9, False), (10, True)])
def test_a_trap_is_found_by_perception_against_its_dc_and_a_dwarf_is_no_better(face, found):
    dwarf = person("ann", species="dwarf", skills={"perception": 2})
    delve = lit("srd5", [dwarf], hall={"traps": [PIT | {"dc": 12}]})
    assert find(delve, face).has("trap.found") is found


@pytest.mark.parametrize(
    ("tomb_dc", "torch", "noticed"),
    [(14, True, True), (15, True, False), (9, False, True), (10, False, False)],
)
def test_passive_perception_notices_a_trap_and_is_5_less_by_darkvision(tomb_dc, torch, noticed):
    elf = person("ann", skills={"perception": 4}, infravisionFeet=60)
    delve = Delve("srd5", True, [elf], door=None, tomb={"traps": [PIT | {"dc": tomb_dc}]})
    if torch:
        delve.kindle()
    told = delve.do("move", exitId="north")
    assert (told.has("trap.bypassed"), bool(told.rolls("danger"))) == (noticed, not noticed)


@pytest.mark.parametrize(
    ("kind", "gear", "feet", "hours"),
    [
        ("torch", {"torch": 1}, 20, 1),
        ("candle", {"candle": 1}, 5, 1),
        ("lantern", {"lantern": 1, "oil": 1}, 30, 6),
        ("bullseyeLantern", {"Bullseye Lantern": 1, "oil": 1}, 60, 6),
    ],
)
def test_each_light_is_dim_as_far_again_as_it_is_bright(kind, gear, feet, hours):
    delve = Delve("srd5", party=[ANN | {"supplies": gear}])
    delve.kindle(kind=kind)
    light = delve.light(kind)
    assert (light["radiusFeet"], light["dimFeet"]) == (feet, feet)
    assert delve.do("passTime", turns=40).times("light.expired") == [hours * 3600]


def test_darkvision_makes_the_dark_dim():
    assert visions(Delve("srd5", party=[ANN | {"infravisionFeet": 60}])) == ["dim"]


@pytest.mark.parametrize(
    ("procedure", "usual", "exact"),
    [
        ("search", {"findsUsual": "3/10"}, {"finds": "11/20"}),
        ("listen", {"hearsUsual": "3/10"}, {"hears": "3/10"}),
        ("forceDoor", {"opensUsual": "3/10"}, {"opens": "1/20"}),
    ],
)
def test_players_get_the_usual_odds_and_the_referee_the_true_ones(procedure, usual, exact):
    delve = lit("srd5", [ANN], door={"stuck": True, "dc": 20})
    panel = {"id": "panel", "between": ["hall", "tomb"], "door": {"secret": True, "dc": 10}}
    delve.do("addExit", exit=panel)
    assert [*odds(delve, procedure, PLAYER).values()] == [usual]
    assert [*odds(delve, procedure, REFEREE).values()] == [exact]


def test_a_dungeon_with_dcs_plays_under_a_ruleset_that_has_none():
    chest = {"locked": True, "dc": 20}
    delve = lit("bx", door={"dc": 20}, hall={"traps": [PIT | {"dc": 20}], "treasure": [chest]})
    assert find(delve, 1).has("trap.found")
    assert delve.force(2).one("door.forced")["opened"]


def test_the_offered_rest_is_an_hour_which_companions_share():
    delve = Delve("srd5")
    [offer] = offered(delve, "rest", token_for("ann"))
    assert offer["seconds"] == 3600
    delve.do("rest", token_for("ann"))
    delve.do("rest", token_for("bo"), turns=6)
    assert delve.elapsed == 3600
