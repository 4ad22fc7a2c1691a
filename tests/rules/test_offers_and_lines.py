"""Offers are worth a button, and lines say what happened."""

import pytest

from linkboy.game.refusal import Refusal
from tests.rules.delve import ANN, BO, RIVAL, ROOK, Delve, labels, person, sentences
from tests.support.table import PLAYER

LIT = {"lit": True}


@pytest.mark.parametrize("ruleset", ["odd", "bx", "srd5", "lumina", "talysman", "hazard"])
def test_without_a_map_a_search_for_traps_is_offered(ruleset):
    assert "Ann searches the area for traps" in labels(Delve(ruleset), "findTraps", PLAYER)


def test_without_a_map_offers_tell_the_open_door_from_the_next():
    delve = Delve("srd5", party=[ANN])

    def offered():
        names = "forceDoor", "openDoor", "pickLock", "shutDoor"
        return [label for name in names for label in labels(delve, name, PLAYER)]

    delve.kindle()
    delve.force(20)
    assert offered() == [
        "Force another door: Ann",
        "Open another door",
        "Pick the lock of another door",
        "Shut the door",
    ]
    delve.do("shutDoor", characterId="ann")
    assert offered() == ["Force the door: Ann", "Open the door", "Pick the lock of the door"]


def in_town(mapped=True, **rook):
    delve = Delve("odd", mapped)
    delve.do("leaveDungeon")
    delve.do("addCharacter", character=ROOK | rook)
    return delve


def test_a_new_party_begins_in_town_if_the_first_is_there(mapped):
    delve = in_town(mapped)
    assert (delve.character("rook")["outside"], delve.character("rook")["areaId"]) == (True, None)
    delve.do("enterDungeon", RIVAL)
    assert delve.character("rook")["areaId"] == ("hall" if mapped else None)


def test_a_new_party_that_is_given_an_area_begins_there():
    rook = in_town(areaId="tomb").character("rook")
    assert (rook["outside"], rook["areaId"]) == (False, "tomb")


def test_in_town_the_referee_is_offered_a_sharing_of_maps_and_need_name_nobody():
    delve = in_town()
    assert labels(delve, "shareMap") == [
        "Share the map with Rivals",
        "Share the map with Party (Rivals)",
    ]
    delve.do("shareMap")
    assert delve.heard(RIVAL).one("map.changed")["text"] == "Rivals copies the map of Party."


@pytest.mark.parametrize("rook", [{}, {"areaId": "tomb"}])
def test_in_town_players_do_not_learn_who_else_is_there(rook):
    delve = in_town(**rook)
    assert labels(delve, "shareMap", PLAYER) == []
    with pytest.raises(Refusal) as caught:
        delve.do("shareMap", PLAYER)
    assert caught.value.detail == "Say which party gets it. It must be outside too."


def test_a_spent_torch_is_not_offered_for_dropping():
    delve = Delve("odd")
    delve.kindle()
    assert labels(delve, "dropLight", PLAYER) == ["Drop Ann's torch"]
    delve.do("adjustLight", lightId="torch", remainingSeconds=1)
    delve.do("passTime", seconds=1)
    assert labels(delve, "dropLight", PLAYER) == []


@pytest.mark.parametrize("secret", [False, True])
def test_a_spells_light_is_offered_only_for_dousing(secret):
    delve = Delve("odd")
    delve.do("startTimer", name="Light", characterId="ann", turns=1, lightFeet=15, secret=secret)

    def offered():
        names = "douseLight", "dropLight", "giveLight"
        return [label for name in names for label in labels(delve, name, PLAYER)]

    assert offered() == ["Douse Ann's magic light"]
    delve.do("passTime", turns=1)
    assert offered() == []


@pytest.mark.parametrize(("more", "edited"), [({}, False), ({"coins": 5}, True)])
def test_a_change_of_party_alone_is_not_also_told_as_an_edit(more, edited):
    told = Delve("odd").do("editCharacter", characterId="bo", partyId="scouts", **more)
    assert told.has("character.changed") is edited


def test_joining_and_leaving_name_any_party_but_the_first():
    delve = Delve("odd", party=[ANN, ROOK])
    told = delve.do("addCharacter", character=BO | {"partyId": "rivals"})
    told += delve.do("removeCharacter", characterId="bo")
    assert sentences(told) == ["Bo joins Rivals.", "Bo leaves Rivals."]


def test_a_forced_chest_is_broken_open():
    coffer = {"id": "coffer", "name": "Coffer", "locked": True, "coins": 9}
    delve = Delve("odd", True, hall=LIT | {"treasure": [coffer]})
    told = delve.do(
        "openChest", characterId="ann", treasureId="coffer", force=True, dice={"forceDoor": [1]}
    )
    assert told.one("chest.opened")["text"] == "Ann breaks open Coffer, which holds 9 coins."


def test_a_trap_that_is_found_is_told_once():
    delve = Delve("odd")
    delve.do("findTraps", characterIds=["ann"], trap={"name": "Pit"}, dice={"findTraps": [1]})
    assert sentences(delve.heard(PLAYER))[-2:] == [
        "Ann searches the area for traps.",
        "A trap is found: Pit.",
    ]


def test_what_was_dropped_is_not_offered_for_searching_and_an_emptied_purse_still_is():
    purse = {"id": "purse", "name": "Purse", "coins": 5}
    ann = person("ann", items=[{"id": "gem", "name": "Gem"}])
    delve = Delve("odd", True, [ann], hall=LIT | {"treasure": [purse]})
    delve.do("loadCoins", characterIds=["ann"], coins=5)
    delve.do("dropCoins", characterIds=["ann"], coins=5)
    delve.do("dropItem", characterId="ann", itemId="gem")
    assert labels(delve, "searchContainer", PLAYER) == ["Search Purse for a compartment"]
    assert not [each for each in labels(delve, "findTraps", PLAYER) if "Dropped" in each]
    seen = delve.do("lookAround").one("area.described")["text"]
    assert seen.endswith("Here: Purse (empty), Dropped coins and Dropped gear.")
