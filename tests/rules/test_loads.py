"""Items have value and weight, and are dropped and handed over."""

import json

import pytest

from tests.rules.delve import (
    BO,
    TURN,
    Delve,
    labels,
    offered,
    person,
    refused,
    sentences,
)
from tests.support.table import PLAYER

IDOL = {"id": "idol", "name": "the idol", "value": 4321, "weight": 700}
LADEN = person("ann", coins=100, items=[IDOL, {"name": "a key"}])


def burden(delve, id="ann"):
    who = delve.character(id, PLAYER)
    return who["load"], who["movement"]


def wealth(delve):
    [party] = delve.session(PLAYER)["parties"]
    return party["haul"], party["coins"]


def test_value_and_weight_count_and_are_known_once_the_item_is_carried():
    delve = Delve("odd", True, [person("ann", coins=100)], hall={"treasure": [{"items": [IDOL]}]})
    delve.kindle()
    assert "4321" not in json.dumps([delve.map(PLAYER), delve.heard(PLAYER)])
    assert (burden(delve), wealth(delve)) == ((100, 12), (100, 100))
    delve.do("takeItem", PLAYER, characterId="ann", itemId="idol")
    assert (burden(delve), wealth(delve)) == ((800, 9), (4421, 100))
    [item] = delve.character("ann", PLAYER)["items"]
    assert (item["value"], item["weight"]) == (4321, 700)


def test_weight_alone_slows_a_walk():
    delve = Delve("odd", False, [person("ann", items=[IDOL | {"weight": 1500}])])
    delve.do("move", feet=120)
    assert delve.elapsed == TURN


def test_a_haul_stops_at_what_every_interface_can_carry():
    hoard = [{"name": "Gem", "value": 1_000_000}] * 100
    delve = Delve("odd", False, [person(f"p{n}", items=hoard) for n in range(22)])
    assert wealth(delve) == (2**31 - 1, 0)


def test_a_dropped_item_lies_on_the_map_for_anyone_even_in_the_dark():
    delve = Delve("odd", True, [LADEN, BO])
    assert labels(delve, "dropItem", PLAYER) == ["Ann drops the idol"]
    told = delve.do("dropItem", PLAYER, characterId="ann", itemId="idol")
    assert (sentences(told), burden(delve)) == (["Ann drops the idol."], (100, 12))
    delve.do("takeItem", PLAYER, characterId="bo", itemId="idol")
    assert (burden(delve, "bo"), wealth(delve)) == ((700, 12), (4421, 100))


def test_an_item_that_is_left_in_town_leaves_the_game():
    delve = Delve("odd", True, [LADEN])
    delve.do("leaveDungeon")
    told = delve.do("dropItem", PLAYER, characterId="ann", itemId="idol")
    assert (sentences(told), wealth(delve)) == (["Ann leaves the idol in town."], (100, 100))
    assert delve.map()["areas"][0]["referee"]["treasure"] == []


def test_an_item_that_is_handed_over_is_taken_off_and_keeps_apart_from_a_namesake():
    delve = Delve("odd", False, [LADEN, person("bo", items=[IDOL])])
    assert labels(delve, "giveItem") == ["Ann hands the idol to Bo", "Bo hands the idol to Ann"]
    delve.do("wearItem", characterId="ann", itemId="idol")
    given = delve.do("giveItem", PLAYER, characterId="ann", toId="bo", itemId="idol")
    assert given.one("item.given")["itemId"] == "idol-2"
    assert [item["worn"] for item in delve.character("bo")["items"]] == [False, False]
    assert (burden(delve), burden(delve, "bo")) == ((100, 12), (1400, 6))


@pytest.mark.parametrize(
    ("to", "item", "code"),
    [("ann", "idol", "noEffect"), ("bo", "ring", "unknownItem"), ("cy", "idol", "notTogether")],
)
def test_only_what_is_carried_is_handed_to_another_who_is_there(to, item, code):
    delve = Delve("odd", True, [LADEN, BO, person("cy", areaId="tomb")])
    with refused(code):
        delve.do("giveItem", PLAYER, characterId="ann", toId=to, itemId=item)


def test_time_spent_putting_on_one_thing_does_not_count_for_another():
    delve = Delve("odd")
    assert delve.do("wearItem", characterId="ann", name="plate", turns=6).has("action.interrupted")
    delve.do("rest")
    began = delve.elapsed
    delve.do("wearItem", characterId="ann", name="mail", turns=3)
    assert delve.elapsed - began == 3 * TURN


def test_magic_is_not_given_for_an_item_that_the_game_knows():
    with refused("noEffect"):
        Delve("odd", False, [LADEN]).do("wearItem", characterId="ann", itemId="idol", magic="Hums.")


@pytest.mark.parametrize(("edge", "freed"), [("advantage", True), ("disadvantage", False)])
def test_prying_takes_an_edge(edge, freed):
    delve = Delve("lumina")
    delve.kindle()
    assert offered(delve, "pry")
    told = delve.do("pry", characterId="ann", edge=edge, dice={"danger": [1, 1, 6, 6]})
    assert told.one("item.pried")["succeeded"] is freed
