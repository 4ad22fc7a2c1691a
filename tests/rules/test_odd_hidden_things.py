"""Underworld Exploration: secret doors, compartments, magic items and traps."""

import pytest

from tests.rules.delve import ANN, BO, CY, NEEDLE, PIT, TURN, Delve, person, refused
from tests.support.table import PLAYER

SECRET = {"secret": True, "stuck": False}
ELF = person("ann", species="elf")
TRUNK = [
    {"id": "trunk", "name": "Trunk"},
    {"id": "lid", "name": "False lid", "inside": "trunk", "coins": 40},
]


def searching(delve, faces, hidden=True, **more):
    order = {"characterIds": ["ann"], "feet": 10} | delve.facts(hidden=hidden) | more
    return delve.do("search", dice={"search": faces}, **order).one("search.finished")["found"]


@pytest.mark.parametrize(
    ("searchers", "feet", "turns"),
    [(["ann"], 10, 1), (["ann"], 30, 3), (["ann", "bo"], 20, 1), (["ann", "bo"], 10, 1)],
)
def test_each_searcher_covers_ten_feet_of_wall_a_turn(mapped, searchers, feet, turns):
    delve = Delve("odd", mapped)
    delve.do("search", characterIds=searchers, feet=feet)
    assert delve.elapsed == turns * TURN


@pytest.mark.parametrize(("species", "highest"), [("human", 2), ("dwarf", 2), ("elf", 4)])
def test_a_secret_door_is_found_on_one_or_two_and_by_an_elf_on_up_to_four(mapped, species, highest):
    for face in (highest, highest + 1):
        delve = Delve("odd", mapped, [person("ann", species=species)], door=SECRET)
        assert searching(delve, [face]) is (face == highest)


def test_a_secret_door_cannot_be_used_until_it_is_found():
    delve = Delve("odd", True, door=SECRET)
    with refused("unknownExit"):
        delve.do("move", PLAYER, exitId="north")
    searching(delve, [1])
    assert delve.do("move", PLAYER, exitId="north").has("party.moved")


@pytest.mark.parametrize(("direction", "found"), [("north", True), ("east", False)])
def test_only_the_wall_that_is_searched_gives_up_its_secret(direction, found):
    assert searching(Delve("odd", True, door=SECRET), [1], direction=direction) is found


def test_players_cannot_tell_a_failed_search_from_a_blank_wall(mapped):
    failed = Delve("odd", mapped, door=SECRET)
    blank = Delve("odd", mapped, dungeon={"exits": []})
    searching(failed, [6])
    searching(blank, [1], hidden=False)
    assert failed.heard(PLAYER) == blank.heard(PLAYER)


def test_with_no_facts_a_search_is_left_to_the_referee():
    told = Delve("odd").do("search", PLAYER, characterIds=["ann"], feet=10)
    assert told.one("search.finished")["found"] is None


def passing_a_secret_door(mapped, who, dice=()):
    delve = Delve("odd", mapped, [who], door=None)
    if mapped:
        delve.do("addArea", area={"id": "vault"})
        delve.do("addExit", exit={"id": "panel", "between": ["tomb", "vault"], "door": SECRET})
    return delve.do("move", dice=dice, **delve.onward, **delve.facts(secretDoor=True))


@pytest.mark.parametrize(("face", "noticed"), [(2, True), (3, False)])
def test_an_elf_senses_a_secret_door_in_passing_on_one_or_two(mapped, face, noticed):
    assert passing_a_secret_door(mapped, ELF, {"notice": [face]}).has("secret.found") is noticed


def test_a_human_gets_no_roll_in_passing(mapped):
    assert not passing_a_secret_door(mapped, ANN).rolls("notice")


@pytest.mark.parametrize(("face", "found"), [(2, True), (3, False)])
def test_a_secret_compartment_is_found_as_a_secret_door_is(mapped, face, found):
    delve = Delve("odd", mapped, hall={"treasure": TRUNK})
    delve.kindle()
    trunk = {"treasureId": "trunk"} if mapped else {"hidden": True}
    told = delve.do("searchContainer", characterId="ann", dice={"search": [face]}, **trunk)
    assert told.one("search.finished")["found"] is found
    assert ("False lid" in str(delve.map(PLAYER))) is (found and mapped)


@pytest.mark.parametrize(("face", "found"), [(2, True), (3, False)])
def test_hidden_treasure_is_found_by_going_over_the_area(mapped, face, found):
    delve = Delve("odd", mapped, hall={"treasure": [{"coins": 9, "hidden": True}]})
    order = {"characterIds": ["ann"], **delve.facts(hidden=True)}
    told = delve.do("investigate", dice={"search": [face]}, **order)
    assert (told.one("search.finished")["found"], delve.elapsed) == (found, TURN)


@pytest.mark.parametrize("magic", ["They leave no track.", ""])
def test_whether_boots_are_magical_is_learnt_only_by_putting_them_on(magic):
    boots = {"id": "boots", "name": "Boots", "magic": magic}
    delve = Delve("odd", True, hall={"treasure": [{"items": [boots]}]})
    delve.kindle()
    delve.do("takeItem", PLAYER, characterId="ann", itemId="boots")
    assert delve.character("ann", PLAYER)["items"][0]["magic"] is None
    told = delve.do("wearItem", PLAYER, characterId="ann", itemId="boots")
    assert told.one("item.worn")["magic"] == magic


def test_without_a_map_the_referee_says_what_the_boots_do():
    told = Delve("odd").do("wearItem", characterId="ann", name="boots", magic="They dance.")
    assert told.one("item.worn")["magic"] == "They dance."


def over_a_pit(mapped, dice, pit=PIT, marching=None):
    delve = Delve("odd", mapped, [ANN, BO, CY], door=None, tomb={"traps": [pit]})
    delve.do("editParty", marchingOrder=marching)
    return delve.do("move", dice=dice, **delve.onward, **delve.facts(trap=pit))


@pytest.mark.parametrize(
    ("faces", "victims"), [([2], ["ann"]), ([3, 1], ["bo"]), ([3, 3, 2], ["cy"]), ([3, 3, 3], [])]
)
def test_each_who_passes_a_trigger_springs_it_on_one_or_two(mapped, faces, victims):
    told = over_a_pit(mapped, {"trap": faces})
    assert [each["characterId"] for each in told.all("trap.triggered")] == victims
    assert [each["audience"] for each in told.rolls("trap")] == ["referee"] * len(faces)


def test_the_trigger_is_passed_in_marching_order(mapped):
    told = over_a_pit(mapped, {"trap": [1], "damage": [5]}, marching=["cy"])
    sprung = told.one("trap.triggered")
    assert (sprung["characterId"], sprung["damage"]) == ("cy", 5)


def test_a_trap_that_resets_can_catch_several(mapped):
    told = over_a_pit(mapped, {"trap": [1, 3, 2]}, PIT | {"resets": True})
    assert [each["characterId"] for each in told.all("trap.triggered")] == ["ann", "cy"]


def test_a_trap_in_a_passage_is_passed_in_both_directions():
    delve = Delve("odd", True, [ANN], door=None, exit={"traps": [PIT]})
    assert not delve.do("move", exitId="north", dice={"trap": [3]}).has("trap.triggered")
    assert delve.do("move", exitId="north", dice={"trap": [2]}).has("trap.triggered")


@pytest.mark.parametrize(
    ("given", "face", "saved", "damage"),
    [(None, 12, True, 4), (None, 11, False, 8), (15, 15, True, 4), (15, 14, False, 8)],
)
def test_whoever_opens_a_needle_chest_saves_against_poison_for_half_damage(
    mapped, given, face, saved, damage
):
    chest = {"id": "chest", "closed": True, "trap": NEEDLE}
    delve = Delve("odd", mapped, [ANN, person("bo", poisonSave=given)], hall={"treasure": [chest]})
    delve.kindle()
    which = {"treasureId": "chest"} if mapped else {"trap": NEEDLE}
    told = delve.do("openChest", characterId="bo", dice={"save": [face], "damage": [3, 5]}, **which)
    sprung = told.one("trap.triggered")
    assert (sprung["characterId"], sprung["saved"], sprung["damage"]) == ("bo", saved, damage)
