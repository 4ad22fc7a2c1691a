"""A client lays out its buttons from fields, and the referee sees what stands in the way."""

import pytest

from linkboy.game import limits
from linkboy.game.play import REFEREE
from tests.rules.delve import ANN, BO, NEEDLE, RIVAL, ROOK, WANDERERS, Delve, offered, person
from tests.support.table import PLAYER

NORTH = {"kind": "exit", "id": "north", "name": "the north door"}


def refusals(delve, procedure):
    return [each for each in delve.refused() if each["procedure"] == procedure]


def test_an_action_says_what_is_done_to_what_and_by_which_group():
    delve = Delve("odd", mapped=True)
    alone, together = offered(delve, "forceDoor", PLAYER)
    assert (alone["verb"], together["verb"]) == ("Force", "Force together")
    assert (alone["topic"], alone["target"], alone["warning"]) == ("doors", NORTH, None)
    name = delve.session()["groups"][0]["name"]
    assert alone["group"] == {"partyId": "party", "areaId": "hall", "outside": False, "name": name}


def test_what_is_the_whole_tables_has_no_group():
    [action] = offered(Delve("odd"), "passTime")
    assert (action["verb"], action["topic"]) == ("Pass a Turn", "time")
    assert action["group"] is action["target"] is None


def test_a_door_that_no_map_shows_has_no_id():
    [action] = offered(Delve("odd"), "listen")
    assert action["target"] == {"kind": "door", "id": None, "name": "the door"}


def test_each_group_is_named_as_in_the_session():
    delve = Delve("odd", True, (ANN, BO, ROOK), parties=[{"id": "party"}, {"id": "rivals"}])
    delve.do("placeParty", characterIds=["bo"], areaId="tomb")
    for by, count in ((REFEREE, 3), (PLAYER, 2), (RIVAL, 1)):
        names = [each["group"]["name"] for each in offered(delve, "rest", by)]
        assert names == [each["name"] for each in delve.session(by)["groups"]]
        assert len(set(names)) == count


def test_a_known_trap_is_a_warning_beside_the_verb():
    chest = {"id": "chest", "name": "the chest", "closed": True, "trap": NEEDLE}
    delve = Delve("odd", True, [ANN], hall={"treasure": [chest]})
    delve.kindle()
    assert offered(delve, "openChest")[0]["warning"] is None
    delve.do("findTraps", characterIds=["ann"], treasureId="chest", dice={"findTraps": [1]})
    [action] = offered(delve, "openChest", PLAYER)
    assert (action["verb"], action["warning"]) == ("Open", "It springs a trap: Needle.")


def test_the_referee_is_told_why_they_cannot_go_through_a_door():
    delve = Delve("odd", mapped=True)
    [go] = refusals(delve, "move")
    assert (go["verb"], go["target"], go["seconds"]) == ("Go", NORTH, 150)
    assert (go["code"], go["overrulable"], go["remedy"]) == ("doorStuck", True, "forceDoor")
    assert go["detail"] == "The door is stuck. Force it first."
    assert delve.refused(PLAYER) == []
    delve.force(1)
    assert refusals(delve, "move") == []


def test_what_there_is_no_call_for_is_not_listed_as_refused():
    delve = Delve("odd", mapped=True, door=None)
    delve.kindle()
    delve.do("passTime", turns=6, resting=True)
    assert delve.light()["state"] == "spent"
    assert delve.refused() == []


def test_a_group_is_refused_once_and_only_if_none_of_them_can():
    party = [person("ann", supplies={"torch": 1}), person("bo", supplies={})]
    [lantern] = refusals(Delve("odd", party=party), "kindleLight")
    assert (lantern["verb"], lantern["code"]) == ("Light a lantern", "noSupplies")


@pytest.mark.parametrize("procedure", ["move", "rest", "leaveDungeon"])
def test_only_the_referees_list_shows_that_the_party_is_waiting(procedure):
    delve = Delve("odd", mapped=True, door=None, house=WANDERERS)
    before = offered(delve, procedure, PLAYER)
    delve.do("checkWandering", dice={"wandering": [6]})
    assert offered(delve, procedure, PLAYER) == before != []
    assert offered(delve, procedure) == []
    [action] = refusals(delve, procedure)
    assert (action["code"], action["remedy"]) == ("waitingForReferee", "startEncounter")
    told = delve.do(procedure, **action["input"], overrule=True)
    assert told.one("refusal.overruled")["code"] == "waitingForReferee"


def test_what_nobody_can_overrule_says_so():
    delve = Delve("odd", mapped=True, door=None)
    delve.kindle()
    delve.do("douseLight", lightId="torch")
    delve.do("dropLight", lightId="torch")
    delve.do("placeParty", areaId="tomb")
    [relight] = refusals(delve, "relightLight")
    assert (relight["code"], relight["overrulable"]) == ("outOfReach", False)


def test_the_refused_are_bounded(monkeypatch):
    ways = [{"id": f"way{n}", "between": ["hall", "tomb"], "door": {}} for n in range(60)]
    delve = Delve("odd", mapped=True, dungeon={"exits": ways})
    assert len(refusals(delve, "move")) == limits.REFUSED
    monkeypatch.setattr(limits, "REFUSED_BYTES", 1)
    assert len(delve.refused()) == 1
