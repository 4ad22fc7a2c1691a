"""Lit areas, dim light, and how far a light reaches."""

import pytest
from pydantic import ValidationError

from tests.rules.delve import ANN, BO, GOBLINS, NO_SURPRISE, Delve, refused, visions
from tests.support.table import PLAYER

LIT, DIM = {"lit": True}, {"lit": True, "dim": True}
ELF = {"infravisionFeet": 60}
BY_DISTANCE = {"light": {"limitsSight": True, "darkvision": True}, "distance": {"dice": "1d100"}}


@pytest.mark.parametrize("ruleset", ["odd", "lumina"])
def test_a_lit_area_is_bright_for_all_and_says_so(ruleset):
    delve = Delve(ruleset, True, hall=LIT)
    assert visions(delve) == visions(delve.imported()) == ["bright", "bright"]
    told = delve.heard(PLAYER).one("area.described")
    assert told["lit"]
    assert told["text"].startswith("Hall. It is lit.")
    delve.do("placeParty", areaId="tomb")
    assert visions(delve) == ["dark", "dark"]


def test_lighting_an_area_shows_it_to_those_there_and_to_others_when_they_return():
    delve = Delve("odd", True)
    assert delve.do("editArea", areaId="hall", **LIT).one("area.described")["name"] == "Hall"
    delve.do("placeParty", areaId="tomb")
    delve.do("editArea", areaId="hall", lit=False)
    assert [delve.map(PLAYER)["areas"][0]["lit"], delve.map()["areas"][0]["lit"]] == [True, False]


def test_only_a_lit_area_is_dim():
    with pytest.raises(ValidationError):
        Delve("odd", True, hall={"dim": True})
    delve = Delve("odd", True, hall=DIM)
    assert visions(delve) == ["dim", "dim"]
    delve.do("editArea", areaId="hall", lit=False)
    assert not delve.map()["areas"][0]["dim"]
    with refused("noEffect"):
        delve.do("editArea", areaId="hall", dim=True)


@pytest.mark.parametrize(("hall", "rolled"), [({}, False), (DIM, False), (LIT, True)])
def test_in_a_bright_area_neither_sides_light_gives_it_away(hall, rolled):
    delve = Delve("talysman", True, hall=hall)
    delve.kindle()
    told = delve.do("startEncounter", creatures=[GOBLINS[0] | {"carriesLight": True}])
    assert [bool(told.rolls(each)) for each in NO_SURPRISE] == [rolled, rolled]


def test_lighting_an_area_ends_hiding_in_it():
    delve = Delve("lumina", True)
    delve.do("hide", characterId="ann", dice={"danger": [6, 6]})
    delve.do("editArea", areaId="hall", **LIT)
    assert not delve.character("ann")["hiding"]


def test_outside_it_is_never_dark_and_a_light_there_is_no_use_inside(mapped):
    delve = Delve("odd", mapped)
    delve.do("leaveDungeon", characterIds=["ann"])
    assert visions(delve) == ["bright", "dark"]
    delve.kindle("ann")
    delve.do("dropLight", lightId="torch")
    assert visions(delve) == ["bright", "dark"]
    with refused("outOfReach"):
        delve.do("pickUpLight", lightId="torch", characterId="bo")


def test_a_light_may_be_all_dim_but_must_shed_some():
    delve = Delve("odd")
    with refused("noEffect"):
        delve.kindle(radiusFeet=0)
    delve.kindle(radiusFeet=0, dimFeet=10)
    assert (delve.light()["radiusFeet"], delve.light()["dimFeet"]) == (0, 10)
    assert visions(delve) == ["dim", "dim"]


@pytest.mark.parametrize(
    ("darkvision", "hall", "seen"),
    [
        (False, {}, ["infravision", "dark"]),
        (False, DIM, ["dim", "dim"]),
        (True, {}, ["dim", "dark"]),
        (True, DIM, ["bright", "dim"]),
    ],
)
def test_darkvision_makes_the_light_one_step_better(darkvision, hall, seen):
    house = {"light": {"darkvision": darkvision}}
    assert visions(Delve("odd", True, [ANN | ELF, BO], hall=hall, house=house)) == seen


def test_ones_own_darkvision_does_not_stop_one_hiding():
    delve = Delve("lumina", True, [ANN | ELF], hall=DIM, house={"light": {"darkvision": True}})
    delve.do("hide", characterId="ann", dice={"danger": [6, 6]})
    assert delve.character("ann")["hiding"]


@pytest.mark.parametrize(
    ("eyes", "hall", "feet", "seen", "dim"),
    [
        ({}, {}, 20, True, False),
        ({}, {}, 21, True, True),
        ({}, {}, 40, True, True),
        ({}, {}, 41, False, False),
        (ELF, {}, 40, True, False),
        (ELF, {}, 60, True, True),
        (ELF, {}, 61, False, False),
        ({}, LIT, 100, True, False),
        ({}, DIM, 100, True, True),
    ],
)
def test_creatures_are_seen_as_far_as_light_reaches(eyes, hall, feet, seen, dim):
    delve = Delve("odd", True, [ANN | eyes], hall=hall, house=BY_DISTANCE)
    delve.kindle(radiusFeet=20, dimFeet=20)
    started = delve.meet(dice={"partySurprise": [6], "distance": [feet]})
    assert (bool(started["seen"]), started["dim"]) == (seen, dim)
    assert bool(delve.session(PLAYER)["encounter"]["creatures"]) is seen
