"""What a door remembers and forgets, and whose door is at hand."""

import pytest

from tests.rules.delve import ANN, BO, CY, LAIR, Delve, refused


def test_whether_an_open_door_sticks_shows_to_the_referee_and_tells_once_it_is_shut():
    delve = Delve("odd", True, door={"open": True})
    assert delve.map()["exits"][0]["referee"]["sticks"]
    delve.do("editExit", exitId="north", door={"stuck": False})
    assert not delve.map()["exits"][0]["referee"]["sticks"]
    delve.do("shutDoor", characterId="ann", exitId="north")
    assert delve.do("move", exitId="north").has("party.moved")


def test_a_door_that_stands_open_at_the_start_does_so_until_it_is_used():
    delve = Delve("odd", True, door={"open": True})
    assert not delve.do("passTime", turns=3).has("door.shut")
    assert delve.do("move", exitId="north").has("door.shut")


def test_a_door_that_the_referee_opens_before_their_eyes_forgets_the_failed_tries():
    delve = Delve("odd", True)
    delve.force(6)
    delve.do("editExit", exitId="north", door={"open": True})
    delve.do("editExit", exitId="north", door={"open": False})
    delve.force(6)
    assert delve.elapsed == 0


@pytest.mark.parametrize("spiked", [False, True])
@pytest.mark.parametrize("dally", [False, True])
def test_a_forcing_bears_on_the_first_way_in_and_on_no_later_one(spiked, dally):
    delve = Delve("odd", True, hall=LAIR, house={"doors": {"slip": None}})
    delve.force(1, 1, by=["ann", "bo"])
    if spiked:
        delve.do("spikeDoor", characterId="ann")
    delve.do("move", exitId="north")
    if dally:
        delve.do("listen", characterIds=["ann"], door="hatch")
    delve.do("editExit", exitId="north", door={"stuck": False})
    delve.do("move", exitId="north")
    assert delve.meet(None)["offGuardIds"] == []


def test_those_beyond_are_no_longer_alerted_when_the_party_comes_again():
    delve = Delve("odd", True, tomb=LAIR)
    delve.kindle()
    delve.force(6)
    delve.force(1)
    delve.do("editExit", exitId="north", door={"stuck": False})
    for _ in range(3):
        delve.do("move", exitId="north")
    assert delve.meet(None, {"creatureSurprise": [1]})["creaturesSurprised"]


def test_those_who_forced_a_door_and_went_in_one_by_one_are_off_guard(mapped):
    delve = Delve("odd", mapped, tomb=LAIR)
    delve.force(1, 1, by=["ann", "bo"])
    for id in ("ann", "bo"):
        delve.do("move", characterIds=[id], **delve.onward)
    assert delve.meet(throughDoor=True)["offGuardIds"] == ["ann", "bo"]


def forced_door(delve, id):
    told = delve.do("forceDoor", characterIds=[id], dice={"forceDoor": [6]}).one("door.forced")
    return told["exitId"] or told["door"]


@pytest.mark.parametrize(
    ("name", "input"),
    [
        ("removeCharacter", {"characterId": "bo"}),
        ("placeParty", {"characterIds": ["bo"], "areaId": "tomb"}),
        ("placeParty", {"characterIds": ["cy"], "areaId": "hall"}),
    ],
)
def test_the_door_stays_at_hand_as_others_come_and_go(mapped, name, input):
    delve = Delve("odd", mapped, [ANN, BO, CY])
    delve.do("placeParty", areaId="hall")
    delve.do("placeParty", characterIds=["cy"], areaId="tomb")
    delve.force(6)
    delve.do(name, **input)
    assert forced_door(delve, "ann") == "north"


def split():
    delve = Delve("odd")
    delve.do("placeParty", characterIds=["bo"], areaId="attic")
    return delve


def test_each_group_has_its_own_door_at_hand():
    delve = split()
    for id, door in (("ann", "oak"), ("bo", "iron")):
        delve.force(6, by=[id], door=door)
    assert [forced_door(delve.imported(), id) for id in ("ann", "bo")] == ["oak", "iron"]
    with refused("partySplit"):
        delve.do("creaturesOpenDoor")


def test_two_groups_doors_with_no_label_are_two_doors():
    delve = split()
    forced_door(delve, "ann")
    delve.do("forceDoor", characterIds=["bo"], dice={"forceDoor": [1]})
    with refused("doorShut"):
        delve.do("shutDoor", characterId="ann")


def test_without_a_map_one_who_has_walked_on_is_at_another_door():
    delve = Delve("odd")
    delve.force(6)
    delve.do("move", characterIds=["ann"], feet=30)
    assert [forced_door(delve, id) for id in ("bo", "ann")] == ["north", None]
