"""What is changed out of a party's sight stays on its map as it was, until it looks again."""

import pytest

from tests.rules.delve import ANN, BO, RIVAL, Delve, labels, refused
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

SQUARE = {"x": 0, "y": 0, "width": 10, "height": 10, "round": False}
URN = {"id": "urn", "name": "Urn", "coins": 30, "items": [{"id": "gem", "name": "Gem"}]}
CHEST = {"id": "chest", "name": "Chest", "closed": True}
NORTH = {"id": "north", "between": ["hall", "tomb"]}


def in_the_yard(*party, **more):
    """With a torch, having mapped the hall and the tomb."""
    delve = with_a_yard(Delve("odd", True, party or (ANN, BO), door=None, **more))
    delve.kindle()
    for id in ("north", "north", "gate"):
        delve.do("move", exitId=id)
    return delve


def in_the_dark(*treasure):
    """In the hall, which they have seen."""
    delve = in_the_yard(hall={"treasure": list(treasure)})
    delve.do("move", exitId="gate")
    delve.do("douseLight", lightId="torch")
    return delve


def drawn(delve):
    return {each["id"]: each["between"] for each in delve.map(PLAYER)["exits"]}


@pytest.mark.parametrize(
    "edit",
    [{"kind": "cave"}, {"level": 3}, {"lengthFeet": 90}, {"shapes": [SQUARE]}, {"treasure": []}],
)
def test_an_area_is_as_it_was_until_they_come_back(edit):
    delve = in_the_yard(hall={"treasure": [URN]})
    before = delve.map(PLAYER)
    delve.do("editArea", areaId="hall", **edit)
    assert delve.map(PLAYER) == delve.imported().map(PLAYER) == before
    delve.do("move", exitId="gate")
    assert area(delve, "hall", PLAYER).items() >= edit.items()


@pytest.mark.parametrize(
    "edit", [{"kind": "arch"}, {"feet": 5}, {"direction": "up"}, {"at": {"x": 1, "y": 2}}]
)
def test_an_exit_is_as_it_was_until_they_come_to_either_end(edit):
    delve = in_the_yard()
    before = delve.map(PLAYER)
    delve.do("editExit", exitId="north", **edit)
    assert delve.map(PLAYER) == before
    delve.do("placeParty", areaId="tomb")
    assert way(delve, by=PLAYER).items() >= edit.items()


def test_one_of_a_split_party_sees_for_them_all_at_once():
    delve = in_the_yard(ANN, BO | {"infravisionFeet": 60})
    delve.do("move", characterIds=["bo"], exitId="gate")
    delve.do("editArea", areaId="hall", level=3)
    delve.do("editExit", exitId="north", feet=5)
    assert (area(delve, "hall", PLAYER)["level"], way(delve, by=PLAYER)["feet"]) == (3, 5)


def test_a_party_keeps_no_copy_of_a_floor_that_is_as_it_saw_it():
    delve = in_the_yard(hall={"shapes": [SQUARE] * 100})
    sizes = [len(delve.stored["knownArea/party/hall"])]
    for name, order in [
        ("editArea", {"areaId": "hall", "notes": "Haunted."}),
        ("editArea", {"areaId": "hall", "shapes": [SQUARE] * 99}),
        ("move", {"exitId": "gate"}),
    ]:
        delve.do(name, **order)
        sizes.append(len(delve.stored["knownArea/party/hall"]))
    assert [size > 200 for size in sizes] == [False, False, True, False]


@pytest.mark.parametrize(
    ("name", "order"), [("removeExit", {"exitId": "north"}), ("removeArea", {"areaId": "tomb"})]
)
def test_they_find_that_a_way_has_gone_only_when_they_get_to_it(name, order):
    delve = in_the_yard()
    before = delve.map(PLAYER)
    delve.do(name, **order)
    assert delve.map(PLAYER) == before
    with refused("notAtExit"):
        delve.do("move", PLAYER, exitId="north")
    assert ids(delve.do("move", PLAYER, exitId="gate").one("area.described")["exits"]) == ["gate"]
    assert (list(drawn(delve)), delve.map(PLAYER)["areas"]) == (["gate"], before["areas"])
    with refused("unknownExit"):
        delve.do("move", PLAYER, exitId="north")


def test_a_secret_door_is_not_known_for_having_the_id_of_a_way_that_was():
    delve = in_the_yard()
    delve.do("removeExit", exitId="north")
    delve.do("addExit", exit=NORTH | {"between": ["yard", "tomb"], "door": SECRET})
    with refused("notAtExit"):
        delve.do("move", PLAYER, exitId="north")
    assert ids(delve.do("lookAround").one("area.described")["exits"]) == ["gate"]


@pytest.mark.parametrize(
    ("between", "sides"), [(["hall", "tomb"], ["hall", "tomb"]), (["yard", "tomb"], ["yard"])]
)
def test_a_new_way_with_an_old_id_takes_its_place_on_the_map_when_they_see_it(between, sides):
    delve = in_the_yard()
    delve.do("removeExit", exitId="north")
    delve.do("addExit", exit=NORTH | {"between": between})
    delve.do("move", exitId="gate")
    assert drawn(delve)["north"] == sides


def test_treasure_in_a_new_area_is_not_known_for_having_the_ids_of_an_old_one():
    delve = in_the_yard(tomb={"treasure": [URN]})
    delve.do("removeArea", areaId="tomb")
    delve.do("addArea", area={"id": "tomb", "treasure": [URN | {"hidden": True}]})
    assert delve.do("placeParty", areaId="tomb").one("area.described")["treasure"] == []


def test_the_referee_can_take_what_has_been_removed_off_the_map():
    delve = in_the_yard(tomb={"treasure": [URN]})
    delve.do("removeArea", areaId="tomb")
    delve.do("conceal", areaId="tomb", treasureId="urn")
    assert area(delve, "tomb", PLAYER)["treasure"] == []
    delve.do("conceal", areaId="tomb")
    delve.do("conceal", exitId="north")
    assert (delve.mapped_areas(PLAYER), list(drawn(delve))) == (["hall", "yard"], ["gate"])
    with refused("unknownArea"):
        delve.do("conceal", areaId="tomb")


def test_revealing_an_area_brings_it_and_its_ways_up_to_date():
    delve = in_the_yard()
    delve.do("editArea", areaId="hall", level=3)
    delve.do("removeExit", exitId="north")
    delve.do("reveal", areaId="hall")
    assert (area(delve, "hall", PLAYER)["level"], list(drawn(delve))) == (3, ["gate"])


def test_in_the_dark_they_feel_what_a_way_is_but_learn_its_length_by_walking_it():
    delve = in_the_dark()

    def north():
        seen, quoted = way(delve, by=PLAYER), actions_by_label(delve, "move")
        return seen["feet"], seen["widthFeet"], quoted["Go by the north arch"]["seconds"]

    delve.do("editExit", exitId="north", kind="arch", feet=120, widthFeet=5)
    assert (way(delve, by=PLAYER)["kind"], north()) == ("arch", (60, 10, 150))
    for _ in range(2):
        delve.do("move", exitId="north")
    assert north() == (120, 10, 300)


def test_a_way_that_was_made_in_the_dark_has_no_width_until_it_is_lit():
    delve = in_the_dark()
    delve.do("addExit", exit=NORTH | {"id": "hatch", "widthFeet": 3})
    assert way(delve, "hatch", PLAYER)["widthFeet"] is None
    delve.do("relightLight", lightId="torch")
    assert way(delve, "hatch", PLAYER)["widthFeet"] == 3


@pytest.mark.parametrize(("edit", "told"), [({"name": "Cave"}, True), ({"notes": "Damp."}, False)])
def test_a_new_light_has_them_look_again_only_if_there_is_a_change_to_see(edit, told):
    delve = in_the_dark()
    delve.do("editArea", areaId="hall", **edit)
    assert delve.do("relightLight", lightId="torch").has("area.described") is told


@pytest.mark.parametrize(
    ("name", "order", "pile", "missed"),
    [
        ("openChest", {"characterId": "ann", "treasureId": "chest"}, "chest", "Chest"),
        ("searchContainer", {"characterId": "ann", "treasureId": "chest"}, "chest", "Chest"),
        ("takeItem", {"characterId": "ann", "itemId": "gem"}, "urn", "Urn"),
        ("loadCoins", {"characterIds": ["ann"], "coins": 30}, "urn", "Urn"),
    ],
)
def test_in_the_dark_they_learn_that_treasure_has_gone_by_reaching_for_it(
    name, order, pile, missed
):
    delve = in_the_dark(URN, CHEST)
    delve.do("editArea", areaId="hall", treasure=[])
    event = delve.do(name, PLAYER, **order).one("treasure.missed")
    assert (event["treasureId"], event["text"]) == (pile, f"{missed} is no longer there.")
    assert {"urn", "chest"} - set(ids(area(delve, "hall", PLAYER)["treasure"])) == {pile}
    assert (delve.character("ann")["coins"], delve.character("ann")["items"]) == (0, [])


def test_in_the_dark_they_get_what_is_really_in_a_pile_and_then_know_it():
    delve = in_the_dark(URN)
    delve.do("editArea", areaId="hall", treasure=[URN | {"coins": 12, "items": []}])
    assert labels(delve, "loadCoins", PLAYER) == ["Load 30 coins from Urn"]
    told = delve.do("takeItem", PLAYER, characterId="ann", itemId="gem")
    assert (said(told), told[0]["missingItemId"]) == (["Gem is no longer there."], "gem")
    assert labels(delve, "takeItem", PLAYER) == []
    delve.do("loadCoins", PLAYER, characterIds=["ann"], coins=12)
    assert area(delve, "hall", PLAYER)["treasure"][0]["coins"] == 0


def test_a_rivals_theft_does_not_show_to_those_who_stand_by_in_the_dark():
    delve = with_a_rival(hall={"treasure": [URN]})
    delve.kindle()
    delve.do("douseLight", lightId="torch")
    delve.do("sendParty", partyId="rivals", route=["hall"])
    delve.do("passTime", turns=1)
    assert area(delve, "hall", PLAYER)["treasure"][0]["coins"] == 30
    delve.do("relightLight", lightId="torch")
    assert area(delve, "hall", PLAYER)["treasure"][0]["coins"] == 0


def test_a_labelled_door_keeps_its_tries_when_it_is_opened_behind_their_backs():
    delve = Delve("odd")
    delve.force(6)
    delve.do("move", feet=10)
    delve.do("creaturesOpenDoor", door="north")
    assert [each["tries"] for each in delve.map(PLAYER)["doors"]] == [1]
    delve.do("holdDoor", characterId="ann", door="north")
    assert [each["tries"] for each in delve.map(PLAYER)["doors"]] == [0]


@pytest.mark.parametrize(("watching", "seconds"), [(False, 60), (True, 0)])
def test_their_failed_tries_at_a_door_count_until_they_see_it_open(watching, seconds):
    delve = with_a_yard(with_a_rival(house={"doors": {"retrySeconds": 60}}))
    delve.force(6)
    delve.do("placeParty", areaId="hall" if watching else "yard")
    delve.force(1, by=["rook"])
    delve.do("shutDoor", characterId="rook", exitId="north")
    delve.do("placeParty", areaId="hall")
    assert {each["seconds"] for each in actions_by_label(delve, "forceDoor").values()} == {seconds}


@pytest.mark.parametrize(("was", "now"), [(1, 5), (5, 2)])
def test_their_depth_goes_by_their_map_until_they_have_a_light(was, now):
    delve = Delve("odd", True, door=None, tomb={"level": was})
    delve.do("reveal", areaId="tomb")
    delve.do("editArea", areaId="tomb", level=now)
    delve.do("move", exitId="north")
    assert delve.session(PLAYER)["parties"][0]["depth"] == was
    delve.kindle()
    assert delve.session(PLAYER)["parties"][0]["depth"] == max(was, now)


@pytest.mark.parametrize(
    ("first", "place"),
    [
        (("note", {"text": "Nothing"}), "'hall' in the dark"),
        (("reveal", {"areaId": "hall", "partyId": "rivals"}), "Hall"),
        (("kindleLight", {"characterId": "rook"}), "Drowned hall"),
    ],
)
def test_a_party_on_a_route_is_told_only_the_name_that_it_has_seen(first, place):
    delve = with_a_rival()
    delve.do(first[0], **first[1])
    delve.do("editArea", areaId="hall", name="Drowned hall")
    delve.do("sendParty", partyId="rivals", route=["hall"])
    delve.do("passTime", turns=1)
    assert delve.heard(RIVAL).one("route.advanced")["text"] == f"Rivals reaches {place}."


def test_ways_that_they_have_seen_come_and_go_leave_nothing_behind_at_the_far_end():
    delve = in_the_yard()
    before = delve.stored["knownArea/party/tomb"]
    delve.do("addExit", exit={"id": "hatch", "between": ["yard", "tomb"]})
    delve.do("removeExit", exitId="hatch")
    assert delve.stored["knownArea/party/tomb"] == before
    assert "knownExit/party/hatch" not in delve.stored
