"""Characters search walls, areas and containers."""

import pytest

from tests.rules.delve import ANN, BO, CY, TURN, Delve, person, refused
from tests.rules.exploring import (
    SECRET,
    TOO_LONG,
    actions_by_label,
    area,
    ids,
    inputs_by_label,
    odds,
    said,
    way,
    with_a_yard,
)
from tests.support.table import PLAYER

SHARP, BLIND = {"search": [1]}, {"search": [6]}
ELF = person("ann", species="elf")
HOARD = [
    {"id": "trunk", "name": "Trunk"},
    {"id": "urn", "name": "Urn"},
    {"id": "lid", "name": "False lid", "inside": "trunk"},
    {"id": "cache", "name": "Cache", "hidden": True},
]
WALL = ("search", {"characterIds": ["ann"], "feet": 10})
AREA = ("investigate", {"characterIds": ["ann"]})
TRUNK = ("searchContainer", {"characterId": "ann", "treasureId": "trunk"})
URN = ("searchContainer", {"characterId": "ann", "treasureId": "urn"})
BOX = ("searchContainer", {"characterId": "ann"})


def among_secrets(ruleset="odd", **more):
    delve = Delve(ruleset, True, door=SECRET, hall={"treasure": HOARD}, **more)
    delve.kindle()
    return delve


def go_over(delve, place, dice=(), **more):
    name, order = place
    return delve.do(name, dice=dice, **order | more)


@pytest.mark.parametrize(
    ("place", "sentences"),
    [
        (
            WALL,
            [
                "Ann searches the walls: there is something.",
                "A secret door is found, leading north.",
            ],
        ),
        (AREA, ["Ann searches the area: there is something.", "Found: Cache."]),
        (TRUNK, ["Ann searches Trunk: there is something.", "Found: False lid."]),
        (URN, ["Ann searches Urn: nothing is found."]),
        (BOX, ["Ann searches a container."]),
    ],
)
def test_a_search_finds_only_what_is_hidden_in_the_place_searched(place, sentences):
    assert said(go_over(among_secrets(), place, SHARP)) == sentences


@pytest.mark.parametrize("place", [WALL, AREA, TRUNK])
def test_a_failed_search_finds_nothing(place):
    [sentence] = said(go_over(among_secrets(), place, BLIND))
    assert sentence.endswith(": nothing is found.")


@pytest.mark.parametrize("place", [WALL, AREA, TRUNK])
def test_what_has_been_found_is_not_found_again(place):
    delve = among_secrets()
    go_over(delve, place, SHARP)
    assert go_over(delve, place, SHARP).one("search.finished")["found"] is False


@pytest.mark.parametrize("place", [WALL, AREA, TRUNK, BOX])
def test_a_search_that_is_cut_short_rolls_nothing_and_uses_up_no_try(place):
    delve = among_secrets(house={"search": {"oneTry": True}})
    told = go_over(delve, place, **TOO_LONG)
    assert [each["type"] for each in told][-2:] == ["rest.due", "action.interrupted"]
    delve.do("rest")
    assert go_over(delve, place).has("search.finished")


@pytest.mark.parametrize("place", [WALL, AREA, BOX])
@pytest.mark.parametrize("hidden", [True, False, None])
def test_without_a_map_a_sharp_eye_finds_what_the_referee_says_is_there(place, hidden):
    told = go_over(Delve("odd"), place, SHARP, hidden=hidden)
    assert told.one("search.finished")["found"] is hidden


def test_on_a_map_the_referee_can_say_that_more_is_hidden_than_it_shows():
    told = go_over(Delve("odd", True), WALL, SHARP, hidden=True)
    assert said(told) == ["Ann searches the walls: there is something."]


@pytest.mark.parametrize(
    ("feet", "turns", "rolls"), [(5, 0.5, 1), (15, 1, 2), (25, 1, 3), (35, 1.5, 3), (50, 2, 3)]
)
def test_searchers_share_a_wall_by_sections_and_finish_with_the_slowest(feet, turns, rolls):
    delve = Delve("odd", party=[ANN, BO, CY])
    told = delve.do("search", characterIds=["ann", "bo", "cy"], feet=feet)
    assert (delve.elapsed, len(told.rolls("search"))) == (turns * TURN, rolls)


def test_house_rules_set_the_time_for_an_area_and_a_container():
    delve = among_secrets(house={"search": {"areaTurns": 2, "containerTurns": 3}})
    assert go_over(delve, AREA).times("search.finished") == [2 * TURN]
    assert go_over(delve, URN).times("search.finished") == [5 * TURN]


def test_a_secret_door_in_no_given_wall_is_found_in_whichever_is_searched():
    told = go_over(among_secrets(exit={"direction": None}), WALL, SHARP, direction="west")
    assert said(told) == [
        "Ann searches the west wall: there is something.",
        "A secret door is found.",
    ]


def test_one_success_puts_every_secret_door_of_the_area_on_the_map():
    delve = with_a_yard(among_secrets(), door=SECRET)
    go_over(delve, WALL, SHARP)
    assert ids(delve.map(PLAYER)["exits"]) == ["gate", "north"]
    assert way(delve, by=PLAYER)["between"] == ["hall"]


@pytest.mark.parametrize("place", [AREA, TRUNK])
def test_where_each_has_one_try_it_is_one_at_each_area_and_container(place):
    delve = among_secrets("bx")
    go_over(delve, place)
    go_over(delve, URN)
    with refused("alreadySearched"):
        go_over(delve, place)


def test_two_chests_of_one_name_are_searched_and_emptied_apart():
    delve = Delve("bx", True)
    delve.kindle()
    box = {"name": "Box", "items": [{"name": "Gem"}]}
    delve.do("editArea", areaId="hall", treasure=[box, box])
    for id in ("box", "box-2"):
        delve.do("searchContainer", characterId="ann", treasureId=id)
    assert [ids(each["items"]) for each in area(delve, "hall")["treasure"]] == [["gem"], ["gem-2"]]


def test_a_search_is_offered_for_a_section_of_wall_each():
    delve = Delve("odd", party=[ELF, BO])
    offer = actions_by_label(delve, "search")["Search 20 feet of wall"]
    assert (offer["seconds"], odds(offer)) == (TURN, {"finds": "7/9"})
    assert not actions_by_label(delve, "tapWall")


def test_in_turn_order_tapping_is_offered_instead():
    delve = Delve("lumina")
    assert inputs_by_label(delve, "tapWall") == {
        "Ann taps for a hidden door": {"characterId": "ann"}
    }
    assert not actions_by_label(delve, "search")


def test_each_treasure_that_the_party_knows_is_offered_for_searching():
    assert inputs_by_label(among_secrets(), "searchContainer") == {
        "Search Trunk for a compartment": {"characterId": "ann", "treasureId": "trunk"},
        "Search Urn for a compartment": {"characterId": "ann", "treasureId": "urn"},
    }


def beside_a_secret_door(**more):
    """An elf is in the yard, and the hall has a secret door that nobody has found."""
    delve = with_a_yard(Delve("odd", True, [ELF], door=SECRET, **more))
    delve.do("placeParty", areaId="yard")
    return delve


def test_an_elf_rolls_secretly_on_each_walk_into_the_area():
    delve = beside_a_secret_door()
    [roll] = delve.do("move", exitId="gate", dice={"notice": [3]}).rolls("notice")
    assert roll["audience"] == "referee"
    delve.do("move", exitId="gate")
    told = delve.do("move", exitId="gate", dice={"notice": [2]})
    assert told.one("secret.found")["exitId"] == "north"


def test_an_elf_senses_nothing_in_flight():
    assert not beside_a_secret_door().do("run", exitId="gate").rolls("notice")


def test_a_house_rule_takes_the_roll_in_passing_away():
    delve = beside_a_secret_door(house={"search": {"notice": None}})
    assert not delve.do("move", exitId="gate").rolls("notice")


def test_without_a_map_an_elf_rolls_only_where_the_referee_says_there_is_a_door():
    assert not Delve("odd", party=[ELF]).do("move", feet=60).rolls("notice")
