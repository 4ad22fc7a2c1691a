"""What the referee's edits, `reveal` and `conceal` do to what a party knows."""

import pytest

from tests.rules.delve import RIVAL, Delve, refused
from tests.rules.exploring import (
    SECRET,
    actions_by_label,
    area,
    ids,
    said,
    way,
    with_a_rival,
    with_a_yard,
)
from tests.support.table import PLAYER

CHEST, URN = {"id": "chest", "name": "Chest"}, {"id": "urn", "name": "Urn"}
SECRETS = [{"hidden": True}, {"inside": "urn"}]


def in_a_lit_hall(*treasure):
    delve = with_a_yard(Delve("odd", True, hall={"treasure": list(treasure)}))
    delve.kindle()
    return delve


def treasure_known(delve):
    return ids(area(delve, "hall", PLAYER)["treasure"])


def test_the_partys_map_does_not_show_edits_to_a_room_that_it_has_left():
    delve = in_a_lit_hall()
    delve.do("move", exitId="gate")
    delve.do("editArea", areaId="hall", name="Ambush", description="Goblins.")
    hall = area(delve, "hall", PLAYER)
    assert (hall["name"], hall["description"]) == ("Hall", "")


@pytest.mark.parametrize("secret", SECRETS)
def test_hidden_treasure_does_not_inherit_a_known_id(secret):
    delve = in_a_lit_hall(CHEST)
    delve.do("editArea", areaId="hall", treasure=[CHEST | secret, URN])
    assert treasure_known(delve) == ["urn"]


@pytest.mark.parametrize("secret", [*SECRETS, {}])
def test_treasure_that_was_found_stays_known_through_an_edit_that_keeps_it(secret):
    delve = in_a_lit_hall(CHEST | secret, URN)
    delve.do("reveal", areaId="hall", treasureId="chest")
    delve.do("move", exitId="gate")
    delve.do("editArea", areaId="hall", treasure=[CHEST | secret, URN])
    assert sorted(treasure_known(delve)) == ["chest", "urn"]


@pytest.mark.parametrize(
    ("name", "order", "ending"),
    [
        ("stockArea", {"areaId": "hall", "treasure": [URN]}, "Here: Urn (empty)."),
        ("removeExit", {"exitId": "gate"}, "Ways out: a door to the north."),
    ],
)
def test_those_present_see_what_is_added_or_taken_away(name, order, ending):
    assert in_a_lit_hall().do(name, **order).one("area.described")["text"].endswith(ending)


def test_a_revealed_area_is_mapped_as_if_seen_with_its_plain_ways_out_and_no_treasure():
    tomb = {"description": "Cold.", "lengthFeet": 30, "treasure": [URN]}
    delve = with_a_yard(Delve("odd", True, tomb=tomb), between=["tomb", "yard"], door=SECRET)
    assert said(delve.do("reveal", areaId="tomb")) == ["The referee adds to the party's map."]
    known = area(delve, "tomb", PLAYER)
    assert (known["name"], known["description"], known["lengthFeet"]) == ("Tomb", "Cold.", 30)
    assert known["treasure"] == []
    assert [each["between"] for each in delve.map(PLAYER)["exits"]] == [["hall", "tomb"]]


def test_a_revealed_door_is_drawn_only_on_the_sides_that_are_mapped():
    delve = Delve("odd", True, door=SECRET)
    delve.do("reveal", exitId="north")
    assert way(delve, by=PLAYER)["between"] == ["hall"]


def test_a_side_that_was_only_run_through_is_not_measured_by_revealing_the_door():
    delve = Delve("odd", True, door=None)
    delve.do("run", exitId="north")
    delve.do("rest")
    delve.do("reveal", exitId="north")
    assert actions_by_label(delve, "move")["Go by the south passage"]["seconds"] is None


def test_a_secret_door_revealed_far_off_is_known_when_the_party_gets_there():
    delve = with_a_yard(Delve("odd", True, door=None), between=["tomb", "yard"], door=SECRET)
    delve.do("reveal", exitId="gate")
    assert ids(delve.map(PLAYER)["exits"]) == ["north"]
    assert ids(delve.do("move", exitId="north").one("area.described")["exits"]) == ["north", "gate"]


def test_a_hidden_treasure_is_revealed_once():
    delve = in_a_lit_hall(URN, CHEST | {"hidden": True})
    for _ in range(2):
        delve.do("reveal", areaId="hall", treasureId="chest")
    assert delve.heard(PLAYER).one("secret.found")["text"] == "Found: Chest."
    assert treasure_known(delve) == ["urn", "chest"]


def test_only_the_party_that_is_named_learns_what_is_revealed():
    delve = with_a_rival()
    delve.do("reveal", partyId="rivals", areaId="hall")
    assert delve.mapped_areas(RIVAL) == ["hall", "tomb"]
    assert not delve.heard(PLAYER).has("map.changed")


@pytest.mark.parametrize("name", ["reveal", "conceal"])
def test_a_treasure_that_is_not_there_is_neither_revealed_nor_concealed(name):
    with refused("unknownTreasure"):
        in_a_lit_hall(URN).do(name, areaId="hall", treasureId="chest")


def test_a_concealed_treasure_is_forgotten_and_if_it_is_plain_is_seen_again():
    delve = in_a_lit_hall(CHEST, URN)
    delve.do("conceal", areaId="hall", treasureId="urn")
    assert treasure_known(delve) == ["chest"]
    delve.do("lookAround")
    assert treasure_known(delve) == ["chest", "urn"]


@pytest.mark.parametrize(
    ("what", "known"),
    [
        ({"areaId": "hall"}, True),
        ({"exitId": "gate"}, True),
        ({"areaId": "hall", "treasureId": "urn"}, True),
        ({"areaId": "tomb"}, False),
        ({"exitId": "north"}, False),
        ({"areaId": "hall", "treasureId": "chest"}, False),
        ({"areaId": "tomb", "treasureId": "urn"}, False),
    ],
)
def test_a_party_hears_of_a_concealing_only_if_it_knew_the_thing(what, known):
    hall, tomb = {"treasure": [URN, CHEST | {"hidden": True}]}, {"treasure": [URN]}
    delve = with_a_yard(Delve("odd", True, door=SECRET, hall=hall, tomb=tomb))
    delve.kindle()
    assert delve.do("conceal", **what).has("map.changed")
    assert delve.heard(PLAYER).has("map.changed") is known
