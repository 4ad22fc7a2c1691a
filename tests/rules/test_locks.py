"""Locks on doors and chests, and the traps on treasure."""

import pytest
from pydantic import ValidationError

from linkboy.game.play import REFEREE
from linkboy.game.refusal import Refusal
from tests.rules.delve import (
    ANN,
    BO,
    NEEDLE,
    ROOK,
    TURN,
    Delve,
    inputs,
    labels,
    offered,
    person,
    refused,
    sentences,
)
from tests.rules.test_finding_traps import D20, THIEF, disarm, find, lit, odds
from tests.support.table import PLAYER

COFFER = {"id": "coffer", "name": "Coffer", "locked": True, "key": "iron key", "coins": 10}
IDOL = {"id": "idol", "name": "Idol", "coins": 20, "items": [{"name": "Eye"}], "trap": NEEDLE}
AT_COFFER = {"treasureId": "coffer"}
WITH_DCS = {"doors": {"pick": D20, "force": D20}}
each_lock = pytest.mark.parametrize("lock", [{"exitId": "north"}, {"door": "oak"}, AT_COFFER])


def locked(ruleset="bx", party=(ANN, THIEF), coffer=(), door=(), **more):
    hall = {"treasure": [COFFER | dict(coffer)]}
    return lit(ruleset, party, hall=hall, door={"locked": True} | dict(door), **more)


def pick(delve, *faces, by="bo", **lock):
    return delve.do("pickLock", characterId=by, dice={"pickLock": faces}, **lock)


def coffer(delve):
    [seen] = delve.map(PLAYER)["areas"][0]["treasure"]
    return seen


@each_lock
def test_in_bx_a_lock_takes_a_turn_and_a_failure_waits_until_the_skill_has_risen(lock):
    delve = locked()
    assert pick(delve, 31, **lock).one("lock.picked")["unlocked"] is False
    assert delve.elapsed == TURN
    with refused("alreadyTried"):
        pick(delve, edge="advantage", **lock)
    delve.do("editCharacter", characterId="bo", skills={"openLocks": 35})
    assert pick(delve, 35, **lock).one("lock.picked")["unlocked"] is True
    with refused("notLocked"):
        pick(delve, **lock)


@each_lock
def test_in_bx_a_lock_needs_the_skill_and_tools_where_supplies_are_counted(lock):
    delve = locked(party=[ANN, THIEF | {"supplies": {}}])
    assert not offered(delve, "pickLock")
    with refused("unskilled"):
        pick(delve, by="ann", **lock)
    with refused("noSupplies"):
        pick(delve, **lock)
    assert pick(delve.imported(), 5, by="ann", overrule=True, **lock).one("lock.picked")["unlocked"]
    delve.do("editCharacter", characterId="bo", supplies={"Thieves' tools": 1})
    pick(delve, 30, **lock)
    assert delve.character("bo")["supplies"] == {"thieves' tools": 1}


@pytest.mark.parametrize(
    "name", ["Thieves\u2019 Tools", "thievesTools", "Lock pick", "thief's tools"]
)
def test_tools_count_in_any_spelling_as_a_supply_or_an_item(name):
    for gear in ({"supplies": {name: 1}}, {"supplies": {}, "items": [{"name": name}]}):
        assert pick(locked(party=[ANN, THIEF | gear]), 30, exitId="north").has("lock.picked")


def test_a_thief_with_only_the_usual_supplies_is_told_what_is_missing():
    delve = locked(party=[ANN, THIEF | {"supplies": {"torch": 6, "lockpicks": 0}}])
    with pytest.raises(Refusal, match=r"^Bo needs thieves' tools, and has none\. Hand some over"):
        pick(delve, exitId="north")


@pytest.mark.parametrize(
    "house",
    [
        {"locks": {"picking": {"needsSkill": "Pick Locks"}}},
        {
            "locks": {"picking": {"needsSkill": "Tinker"}},
            "scores": {"standIns": {"tinker": "openLocks"}},
        },
    ],
)
def test_the_skill_that_is_needed_may_be_spelled_otherwise_or_stood_in_for(house):
    delve = locked(house=house)
    assert pick(delve, 30, exitId="north").one("lock.picked")["unlocked"]
    with refused("unskilled"):
        pick(delve, by="ann", **AT_COFFER)


def test_coins_are_loaded_from_a_safe_pile_before_one_that_is_known_to_be_trapped():
    delve = lit(hall={"treasure": [IDOL, {"name": "Heap", "coins": 30}]})
    find(delve, 1, treasureId="idol")
    assert not delve.do("loadCoins", characterIds=["ann"], coins=30).has("trap.triggered")


def test_a_lock_is_offered_to_the_best_who_may_still_try():
    delve = locked(party=[ANN, THIEF, person("cy", skills={"openLocks": 45})])
    assert odds(delve, "pickLock") == {
        "Pick the lock of the north door": {"unlocks": "9/20"},
        "Pick the lock of Coffer": {"unlocks": "9/20"},
    }
    pick(delve, 46, by="cy", exitId="north")
    assert [each["characterId"] for each in inputs(delve, "pickLock")] == ["bo", "cy"]


def test_a_locks_own_dc_is_its_target_and_the_referees_comes_before_that():
    delve = locked("odd", house=WITH_DCS, coffer={"dc": 19}, door={"dc": 11})
    assert [*odds(delve, "pickLock", REFEREE).values()] == [{"unlocks": "1/2"}, {"unlocks": "1/10"}]
    assert odds(delve, "openChest", REFEREE) == {"Ann forces Coffer": {"opens": "1/10"}}
    assert [*odds(delve, "pickLock").values()] == [{"unlocksUsual": "3/10"}] * 2
    assert odds(delve, "openChest") == {"Ann forces Coffer": {"opensUsual": "3/10"}}
    assert not pick(delve, 18, **AT_COFFER).one("lock.picked")["unlocked"]
    assert pick(delve, 11, exitId="north").one("lock.picked")["unlocked"]
    assert pick(delve, 3, door="oak", dc=3).one("lock.picked")["unlocked"]


@pytest.mark.parametrize("given", [{"edge": "advantage"}, {"dc": 12}])
def test_an_edge_or_a_dc_is_refused_where_no_roll_takes_it(given):
    with refused("noEffect"):
        pick(locked("odd"), exitId="north", **given)


def test_an_edge_throws_twice_at_a_lock():
    assert pick(locked(), 99, 30, edge="advantage", exitId="north").one("lock.picked")["unlocked"]


def test_an_open_door_with_a_label_is_not_locked_by_picking_it():
    delve = Delve("lumina")
    delve.do("openDoor", characterId="ann", door="oak")
    with refused("doorOpen"):
        pick(delve, by="ann", door="oak")


def test_a_locked_chest_is_closed_and_opens_only_once_it_is_unlocked():
    delve = locked(party=[ANN, BO | {"supplies": {"iron key": 1}}])
    assert (coffer(delve)["closed"], coffer(delve)["locked"]) == (True, True)
    with refused("chestLocked"):
        delve.do("openChest", characterId="ann", **AT_COFFER)
    with refused("noKey"):
        delve.do("unlockDoor", PLAYER, characterId="ann", **AT_COFFER)
    assert "Bo tries keys in Coffer" in labels(delve, "unlockDoor", PLAYER)
    told = delve.do("unlockDoor", PLAYER, characterId="bo", **AT_COFFER)
    assert (sentences(told), coffer(delve)["locked"]) == (["Coffer is unlocked."], False)
    assert delve.do("openChest", PLAYER, characterId="ann", **AT_COFFER).has("chest.opened")


@pytest.mark.parametrize(("name", "more"), [("unlockDoor", {}), ("openChest", {"overrule": True})])
def test_the_referees_word_needs_no_key(name, more):
    delve = locked()
    delve.do(name, characterId="ann", **AT_COFFER, **more)
    assert not coffer(delve)["locked"]


def test_a_locked_chest_is_forced_by_the_strongest_at_a_turn_a_try():
    delve = locked(party=[ANN, person("bo", abilities={"str": 16})])
    assert odds(delve, "openChest") == {"Bo forces Coffer": {"opens": "2/3"}}
    [order] = inputs(delve, "openChest")
    assert delve.do("openChest", dice={"forceDoor": [5]}, **order).has("chest.held")
    opened = delve.do("openChest", dice={"forceDoor": [4]}, **order).one("chest.opened")
    assert (opened["contents"]["coins"], delve.elapsed) == (10, 2 * TURN)


def test_force_is_refused_where_there_is_no_lock():
    delve = lit(hall={"treasure": [{"id": "coffer", "closed": True}]})
    with refused("notLocked"):
        delve.do("openChest", characterId="ann", force=True, **AT_COFFER)


def test_a_chest_that_was_locked_in_the_dark_stays_shut():
    delve = lit(hall={"treasure": [{"id": "coffer", "closed": True}]})
    delve.do("douseLight", lightId="torch")
    delve.do("editArea", areaId="hall", treasure=[COFFER])
    assert delve.do("openChest", PLAYER, characterId="ann", **AT_COFFER).has("chest.held")
    assert coffer(delve)["locked"]


@pytest.mark.parametrize("given", [{"key": "iron key"}, {"dc": 12}])
def test_a_treasure_with_no_lock_has_no_key_or_dc(given):
    with pytest.raises(ValidationError, match="not locked"):
        lit(hall={"treasure": [given]})


@pytest.mark.parametrize("face", [1, 100])
def test_a_trap_on_a_locked_chest_springs_on_the_picker(face):
    told = pick(locked(coffer={"trap": NEEDLE}), face, **AT_COFFER)
    assert told.one("trap.triggered")["characterId"] == "bo"


def test_an_offer_that_would_spring_a_known_trap_says_so_until_it_is_disarmed():
    delve = locked(coffer={"trap": NEEDLE})
    find(delve, 1, by=["bo"], **AT_COFFER)
    assert labels(delve, "openChest", PLAYER) == ["Ann forces Coffer, springing its trap: Needle"]
    assert "Pick the lock of Coffer, springing its trap: Needle" in labels(delve, "pickLock")
    disarm(delve, "needle", 1, by="bo")
    assert not pick(delve, 1, **AT_COFFER).has("trap.triggered")
    assert labels(delve, "openChest", PLAYER) == ["Ann opens Coffer", "Bo opens Coffer"]


@pytest.mark.parametrize(
    ("name", "order", "dice"),
    [
        ("loadCoins", {"characterIds": ["ann", "bo"], "coins": 5}, {}),
        ("takeItem", {"characterId": "ann", "itemId": "eye"}, {}),
        ("pry", {"characterId": "ann", "itemId": "eye"}, {"danger": [6, 6]}),
    ],
)
def test_a_trap_on_open_treasure_springs_on_whoever_first_takes_from_it(name, order, dice):
    delve = lit("lumina", house={"rounds": None}, hall={"treasure": [IDOL]})
    assert delve.do(name, dice=dice, **order).one("trap.triggered")["characterId"] == "ann"
    assert not delve.do("loadCoins", characterIds=["bo"], coins=5).has("trap.triggered")


def test_offers_to_take_from_trapped_treasure_warn_too():
    delve = lit(party=[ANN], hall={"treasure": [IDOL]})
    find(delve, 1, treasureId="idol")
    assert labels(delve, "takeItem") + labels(delve, "loadCoins") == [
        "Ann takes Eye, springing its trap: Needle",
        "Load 20 coins from Idol, springing its trap: Needle",
    ]


def test_rivals_on_a_route_loot_a_locked_chest():
    delve = locked(party=[ANN, ROOK | {"areaId": "tomb"}], coffer={"trap": NEEDLE})
    delve.do("sendParty", partyId="rivals", route=["hall"])
    delve.do("passTime", turns=1)
    assert (coffer(delve)["locked"], coffer(delve)["coins"]) == (False, 0)
