"""Nothing that is done alongside a companion starts before what made it possible."""

import pytest

from tests.rules.delve import ANN, BO, CY, PIT, TURN, Delve, offered, token_for

WALK = 150
CHEST = {"id": "chest", "name": "Chest", "coins": 1000, "closed": True}
SURE = {"check": {"target": 6}}
HOUSE = {"doors": {"force": {"target": 6}}, "search": SURE, "traps": {"find": SURE, "disarm": SURE}}


def lit(*treasure, ann=ANN, house=HOUSE, **more):
    hall = {"lit": True, "treasure": list(treasure)}
    return Delve("odd", True, [ann, BO, CY], hall=hall, house=house, **more)


def own(delve, id, name, **input):
    return delve.do(name, token_for(id), characterIds=[id], **input)


def solo(delve, id, name, **input):
    return delve.do(name, token_for(id), characterId=id, **input)


def ann_searches(delve):
    own(delve, "ann", "search", feet=10)


def test_coins_are_loaded_only_after_the_chest_is_opened_and_then_side_by_side():
    delve = lit(CHEST)
    ann_searches(delve)
    solo(delve, "ann", "openChest", treasureId="chest")
    for id in ("bo", "cy"):
        own(delve, id, "loadCoins", coins=500)
        assert delve.elapsed == 2 * TURN


def test_coins_are_loaded_only_after_they_are_dropped():
    delve = lit(ann=ANN | {"coins": 500})
    ann_searches(delve)
    own(delve, "ann", "dropCoins")
    assert offered(delve, "loadCoins", token_for("bo"))[0]["seconds"] == TURN
    own(delve, "bo", "loadCoins", coins=500)
    assert delve.elapsed == 2 * TURN


@pytest.mark.parametrize("order", [("bo", "cy", "ann"), ("ann", "bo", "cy")])
def test_a_door_that_was_just_forced_is_walked_through_afterwards_and_once(mapped, order):
    delve = Delve("odd", mapped, [ANN, BO, CY], house=HOUSE)
    ann_searches(delve)
    own(delve, "bo", "forceDoor", **delve.door)
    for id in order:
        own(delve, id, "move", **delve.onward)
        assert delve.elapsed == TURN + WALK


@pytest.mark.parametrize(
    ("door", "name"),
    [
        ({"locked": True, "key": "key"}, "unlockDoor"),
        ({"barred": True, "barSide": "hall"}, "liftBar"),
    ],
)
def test_a_door_is_passed_only_after_it_is_unfastened(door, name):
    delve = lit(ann=ANN | {"items": [{"name": "key"}]}, door=door | {"stuck": False})
    ann_searches(delve)
    solo(delve, "ann", name, exitId="north")
    own(delve, "bo", "move", exitId="north")
    assert delve.elapsed == TURN + WALK


def test_a_secret_door_is_passed_only_after_it_is_found():
    delve = lit(door={"secret": True, "stuck": False})
    ann_searches(delve)
    own(delve, "bo", "move", exitId="north")
    assert delve.elapsed == TURN + WALK


def test_a_trap_is_found_then_disarmed_then_passed():
    delve = lit(door=None, exit={"traps": [PIT]})
    own(delve, "ann", "findTraps", exitId="north")
    solo(delve, "bo", "disarmTrap", trapId="pit")
    assert delve.elapsed == 2 * TURN
    own(delve, "cy", "move", exitId="north")
    assert delve.elapsed == 2 * TURN + WALK


@pytest.mark.parametrize(
    ("name", "input"), [("search", {"feet": 10}), ("findTraps", {}), ("rest", {})]
)
def test_a_search_or_a_rest_waits_for_nothing(name, input):
    delve = lit(CHEST)
    ann_searches(delve)
    solo(delve, "ann", "openChest", treasureId="chest")
    own(delve, "bo", name, **input)
    assert delve.elapsed == TURN


def test_a_door_that_holds_changes_nothing():
    delve = lit(CHEST | {"closed": False}, house={"doors": {"force": {"target": 0}}})
    ann_searches(delve)
    own(delve, "ann", "forceDoor", exitId="north")
    own(delve, "bo", "loadCoins", coins=500)
    assert delve.elapsed == TURN


def test_what_is_opened_in_one_area_holds_up_nobody_in_another():
    delve = lit(CHEST, door=None)
    delve.do("placeParty", characterIds=["bo"], areaId="tomb")
    ann_searches(delve)
    solo(delve, "ann", "openChest", treasureId="chest")
    own(delve, "bo", "move", exitId="north")
    assert delve.elapsed == TURN
    own(delve, "bo", "loadCoins", coins=500)  # but it does once he has come to it
    assert delve.elapsed == 2 * TURN
