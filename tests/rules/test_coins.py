"""Chests are opened, and coins are loaded, carried and dropped."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    CY,
    NEEDLE,
    PIT,
    RIVAL,
    ROOK,
    Delve,
    labels,
    offers,
    person,
    refused,
    sentences,
)
from tests.support.table import PLAYER

CHEST = {"id": "chest", "name": "the chest", "closed": True, "coins": 1200}
HEAP = {"id": "heap", "name": "the heap", "coins": 300}
URN = {"id": "urn", "name": "the urn", "coins": 200}


def in_the_dark(*treasure, party=(ANN, BO), ruleset="odd"):
    return Delve(ruleset, True, party, hall={"treasure": list(treasure)})


def beside(*treasure, **setup):
    delve = in_the_dark(*treasure, **setup)
    delve.kindle()
    return delve


def piles(delve, *by):
    return {pile["id"]: pile["coins"] for pile in delve.map(*by)["areas"][0]["treasure"]}


def purses(delve):
    return [each["coins"] for each in delve.session()["characters"]]


def load(delve, coins, *by, **more):
    return delve.do("loadCoins", *by, characterIds=["ann"], coins=coins, **more)


@pytest.mark.parametrize(
    ("contents", "told"),
    [
        ({}, "1,200 coins"),
        ({"items": [{"name": "a ring"}]}, "1,200 coins and a ring"),
        ({"coins": 0, "items": [{"name": "a ring"}]}, "a ring"),
        ({"coins": 0}, "nothing"),
    ],
)
def test_the_opener_is_told_what_a_chest_holds(contents, told):
    opened = beside(CHEST | contents).do("openChest", characterId="ann", treasureId="chest")
    assert sentences(opened) == [f"Ann opens the chest, which holds {told}."]


def test_a_chests_coins_are_known_to_the_party_once_it_is_open():
    delve = beside(CHEST)
    assert piles(delve, PLAYER) == {"chest": None}
    told = delve.do("openChest", PLAYER, characterId="ann", treasureId="chest")
    assert told.one("chest.opened")["contents"]["coins"] == piles(delve, PLAYER)["chest"] == 1200


def test_what_lies_open_cannot_be_opened():
    with refused("alreadyOpen"):
        beside(HEAP).do("openChest", characterId="ann", treasureId="heap")


@pytest.mark.parametrize(
    ("own", "given", "sprung"),
    [(NEEDLE, None, ["Needle"]), (NEEDLE, PIT, ["Pit"]), (NEEDLE | {"armed": False}, None, [])],
)
def test_a_chest_springs_the_trap_that_the_referee_gives_or_its_own_if_armed(own, given, sprung):
    delve = beside(CHEST | {"trap": own})
    told = delve.do("openChest", characterId="ann", treasureId="chest", trap=given)
    assert [each["name"] for each in told.all("trap.triggered")] == sprung


def test_each_character_is_offered_each_chest_that_is_shut():
    assert offers(beside(CHEST, HEAP), "openChest", PLAYER) == [
        ("Ann opens the chest", {"characterId": "ann", "treasureId": "chest"}),
        ("Bo opens the chest", {"characterId": "bo", "treasureId": "chest"}),
    ]


def test_coins_are_loaded_from_each_open_pile_in_turn():
    delve = beside(CHEST, HEAP, URN)
    assert sentences(load(delve, 400, PLAYER)) == ["Ann loads 400 coins."]
    assert piles(delve, PLAYER) == {"chest": None, "heap": 0, "urn": 100}


def test_coins_are_loaded_from_the_pile_named_and_no_other():
    delve = beside(HEAP, URN)
    with refused("notEnoughCoins"):
        load(delve, 201, treasureId="urn")
    load(delve, 150, treasureId="urn")
    assert piles(delve) == {"heap": 300, "urn": 50}


@pytest.mark.parametrize("source", [None, "chest"])
def test_no_coins_are_loaded_from_a_chest_that_is_shut(source):
    with refused("notEnoughCoins"):
        load(beside(CHEST), 1, treasureId=source)


def test_overruled_the_coins_that_the_pile_lacks_are_had_on_the_referees_word():
    delve = beside(HEAP)
    load(delve, 500, overrule=True)
    assert (purses(delve), piles(delve)) == ([500, 0], {"heap": 0})


def test_coins_loaded_in_the_dark_come_from_the_pile():
    delve = in_the_dark(HEAP | {"coins": 1500})
    with refused("notFound"):
        load(delve, 500)
    load(delve, 500, overrule=True)
    assert piles(delve) == {"heap": 1000}


@pytest.mark.parametrize("treasure", [[], [HEAP]])
def test_in_the_dark_a_player_cannot_tell_a_heap_from_a_bare_floor(treasure):
    with refused("notEnoughCoins"):
        load(in_the_dark(*treasure), 100, PLAYER)


@pytest.mark.parametrize(
    "treasure",
    [[], [HEAP | {"hidden": True}], [URN | {"coins": 0}, HEAP | {"inside": "urn"}]],
    ids=["nothing", "hidden", "in a compartment"],
)
def test_where_the_map_shows_no_coins_to_be_seen_the_referees_word_is_enough(treasure):
    delve = in_the_dark(*treasure)
    before = piles(delve)
    load(delve, 100)
    assert (purses(delve), piles(delve)) == ([100, 0], before)


def test_without_a_map_a_player_loads_what_they_say():
    delve = Delve("odd")
    load(delve, 100, PLAYER)
    assert purses(delve) == [100, 0]


def test_nothing_is_loaded_from_a_pile_that_rivals_empty_meanwhile():
    delve = beside(HEAP, party=[ANN, ROOK | {"areaId": "tomb"}])
    delve.do("sendParty", partyId="rivals", route=["hall"])
    assert load(delve, 250).one("coins.loaded")["coins"] == 0
    assert purses(delve) == [0, 300]


def test_the_odd_coins_go_to_those_named_first():
    delve = Delve("odd", party=[ANN, BO, CY])
    delve.do("loadCoins", characterIds=["cy", "ann", "bo"], coins=302)
    assert purses(delve) == [101, 100, 101]


def test_a_character_carries_ten_million_coins_and_no_more():
    delve = Delve("lumina", party=[ANN], house={"rounds": None})
    for _ in range(10):
        load(delve, 1_000_000)
    with refused("limitExceeded"):
        load(delve, 1)


def test_a_character_with_all_the_items_they_can_carry_still_loads_coins():
    delve = Delve("odd", party=[person("ann", items=[{"name": "Pebble"}] * 100)])
    assert load(delve, 1).has("coins.loaded")


def test_the_party_is_offered_the_whole_of_each_open_pile_that_has_coins():
    delve = beside(CHEST, HEAP, URN | {"coins": 0})
    everything = {"characterIds": ["ann", "bo"], "coins": 300, "treasureId": "heap"}
    assert offers(delve, "loadCoins", PLAYER) == [("Load 300 coins from the heap", everything)]


@pytest.mark.parametrize(
    ("before", "coins", "after"),
    [
        ([100, 100, 100], 90, [70, 70, 70]),
        ([100, 10, 100], 90, [60, 0, 60]),
        ([100, 0, 50], 101, [49, 0, 0]),
        ([100, 10, 50], 160, [0, 0, 0]),
        ([100, 10, 50], None, [0, 0, 0]),
    ],
)
def test_coins_are_dropped_evenly_as_far_as_each_has_them(before, coins, after):
    party = [each | {"coins": n} for each, n in zip((ANN, BO, CY), before, strict=True)]
    delve = Delve("odd", party=party)
    told = delve.do("dropCoins", PLAYER, characterIds=["ann", "bo", "cy"], coins=coins)
    assert sentences(told) == [f"Ann, Bo and Cy drop {sum(before) - sum(after)} coins."]
    assert purses(delve) == after


@pytest.mark.parametrize(("carried", "coins"), [(0, None), (100, 101)])
def test_nobody_drops_coins_that_they_do_not_carry(carried, coins):
    with refused("notEnoughCoins"):
        Delve("odd", party=[ANN | {"coins": carried}]).do(
            "dropCoins", characterIds=["ann"], coins=coins
        )


def test_dropped_coins_make_one_pile_of_their_own_that_rivals_there_can_see():
    delve = beside(HEAP, party=[ANN | {"coins": 100}, ROOK])
    for coins in (10, 20):
        delve.do("dropCoins", characterIds=["ann"], coins=coins)
    assert piles(delve, PLAYER) == piles(delve, RIVAL) == {"heap": 300, "dropped-coins": 30}


def test_coins_dropped_in_the_dark_do_not_show_the_pile_that_they_fall_on():
    delve = in_the_dark({"name": "Dropped coins", "coins": 5}, party=[ANN | {"coins": 100}])
    delve.do("dropCoins", characterIds=["ann"])
    assert piles(delve, PLAYER) == {"dropped-coins": 100}


@pytest.mark.parametrize(("coins", "offered"), [(1, ["Drop all coins"]), (0, [])])
def test_dropping_coins_is_offered_to_those_who_have_any(coins, offered):
    assert labels(Delve("odd", party=[ANN, BO | {"coins": coins}]), "dropCoins") == offered


@pytest.mark.parametrize(("coins", "movement"), [(0, 18), (1, 12)])
def test_the_swift_keep_their_movement_only_with_no_load_at_all(coins, movement):
    delve = Delve("odd", party=[person("ann", movement=18, coins=coins)])
    assert delve.character("ann")["movement"] == movement
