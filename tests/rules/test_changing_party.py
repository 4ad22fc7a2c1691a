"""A character goes from one party to another, and a party with nobody left is disbanded."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    NO_SURPRISE,
    PIT,
    RIVAL,
    ROOK,
    TURN,
    WANDERERS,
    Delve,
    person,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER

PIP = person("pip", employerId="bo")
SCOUTS = token_for(party="scouts")


def move(delve, id="bo", to="rivals", **more):
    return delve.do("editCharacter", characterId=id, partyId=to, **more)


def members(delve, by):
    return [each["id"] for each in delve.session(by)["characters"]]


def parties(delve):
    return [each["id"] for each in delve.session()["parties"]]


def test_a_character_joins_at_the_back_with_hirelings_and_both_parties_are_told(mapped):
    delve = Delve("odd", mapped, [ANN, BO, PIP, ROOK])
    move(delve)
    assert (members(delve, PLAYER), members(delve, RIVAL)) == (["ann"], ["rook", "bo", "pip"])
    told = [delve.heard(by).one("character.changedParty") for by in (PLAYER, RIVAL)]
    assert [each["joined"] for each in told] == [False, True]
    assert sentences(told) == ["Bo and Pip leave the party.", "Bo and Pip join Rivals."]
    assert delve.character("pip")["employerId"] == "bo"


@pytest.mark.parametrize("employer", [{}, {"employerId": "rook"}])
def test_a_hireling_who_goes_alone_is_free_or_takes_new_service(employer):
    delve = Delve("odd", party=[BO, PIP, ROOK])
    move(delve, "pip", **employer)
    assert delve.character("pip")["employerId"] == employer.get("employerId")


def test_a_new_id_makes_a_party_that_knows_the_map_and_meets_the_old_one():
    delve = Delve("odd", True)
    delve.kindle()
    delve.do("reveal", areaId="tomb")
    move(delve, to="scouts")
    assert parties(delve) == ["party", "scouts"]
    assert delve.map(SCOUTS) == delve.map(PLAYER)
    assert delve.heard(PLAYER).one("party.met")["name"] == "Scouts"
    assert delve.imported().map(SCOUTS) == delve.map(SCOUTS)


def test_the_old_party_is_not_told_the_name_of_one_that_it_has_not_met():
    delve = Delve("odd", False, [ANN, BO | {"areaId": "tomb"}, ROOK | {"areaId": "well"}])
    move(delve)
    assert "ival" not in str(delve.heard(PLAYER))


def test_their_lights_and_timers_go_with_them_and_run_on(mapped):
    delve = Delve("odd", mapped, [ANN, BO, ROOK], house={"clock": {"mode": "realtime"}})
    delve.kindle("bo")
    delve.kindle("rook")
    delve.do("startTimer", name="Haste", characterId="bo", turns=1)
    delve.do("resume")
    move(delve)
    assert delve.session(PLAYER)["lights"] == delve.session(PLAYER)["timers"] == []
    held = {each["id"]: each["holderId"] for each in delve.session(RIVAL)["lights"]}
    assert held == {"torch-2": "bo", "torch": "rook"}
    delve.wait(TURN)
    assert [delve.heard(by).has("timer.expired") for by in (PLAYER, RIVAL)] == [False, True]


def test_a_caller_who_leaves_is_caller_no_more():
    delve = Delve("odd", party=[ANN, BO, ROOK])
    delve.do("editParty", callerId="bo")
    move(delve)
    assert [each["callerId"] for each in delve.session()["parties"]] == [None, None]


def test_their_turn_passes_on_and_they_wait_in_the_new_round():
    delve = Delve("lumina", party=[ANN, BO, ROOK])
    move(delve, "ann")
    ours, theirs = (each["round"] for each in delve.session()["parties"])
    assert (ours["characterId"], ours["waitingIds"]) == ("bo", [])
    assert (theirs["characterId"], theirs["waitingIds"]) == ("rook", ["ann"])


def test_an_encounter_stays_with_those_who_stay_and_goes_with_the_last(mapped):
    delve = Delve("odd", mapped, [ANN, BO, ROOK])
    delve.meet(dice=NO_SURPRISE)

    def encounters():
        return [
            (x["partyId"], {*x["characterIds"]}) for x in delve.session()["referee"]["encounters"]
        ]

    move(delve)
    assert encounters() == [("party", {"ann"})]
    move(delve, "ann")
    assert encounters() == [("rivals", {"ann", "bo", "rook"})]


def test_a_try_at_searching_is_not_given_back():
    delve = Delve("odd", True, house={"search": {"oneTry": True}})
    delve.do("search", characterIds=["bo"], feet=10)
    move(delve, to="scouts")
    with refused("alreadySearched"):
        delve.do("search", characterIds=["bo"], feet=10)


@pytest.mark.parametrize("name", ["editCharacter", "removeCharacter"])
def test_an_emptied_party_is_gone_until_an_undo(mapped, name):
    delve = Delve("lumina", mapped, [ANN, ROOK])
    delve.kindle("rook")
    delve.do("dropLight", lightId="torch", partyId="rivals")
    delve.do("forceDoor", characterIds=["rook"], door="oak")
    delve.do("startTimer", name="Watch", partyId="rivals", turns=1)
    before = delve.session(RIVAL) | {"version": 0}, delve.map(RIVAL)
    told = delve.do(
        name, characterId="rook", **{"partyId": "party"} if name == "editCharacter" else {}
    )
    assert told.one("party.disbanded")["partyId"] == "rivals"
    assert parties(delve) == ["party"]
    kept = ["party"] if name == "editCharacter" else []
    assert [each["partyId"] for each in delve.session()["timers"]] == kept
    assert delve.imported().map()["doors"] == delve.map(RIVAL)["areas"] == []
    with refused("forbidden"):
        delve.do("note", RIVAL, text="Hello?")
    delve.do("undo")
    assert (delve.session(RIVAL) | {"version": 0}, delve.map(RIVAL)) == before


def test_the_torch_of_a_party_that_is_gone_burns_on_for_whoever_finds_it():
    delve = Delve("odd", True, [ANN, ROOK | {"areaId": "tomb"}])
    delve.kindle("rook", lightId=None)
    delve.do("removeCharacter", characterId="rook")
    assert delve.session(PLAYER)["lights"] == []
    delve.do("placeParty", areaId="tomb")
    assert {"douseLight", "pickUpLight"} <= {each["procedure"] for each in delve.actions()}
    delve.do("pickUpLight", PLAYER, lightId="found-torch-1", characterId="ann")
    assert delve.light("found-torch-1")["partyId"] == "party"


def test_a_later_party_with_the_same_id_starts_with_no_map():
    delve = Delve("odd", True, [ANN, ROOK | {"areaId": "tomb"}])
    delve.do("removeCharacter", characterId="rook")
    delve.do("addCharacter", character=ROOK)
    assert delve.mapped_areas(RIVAL) == ["hall"]


def test_nor_does_it_inherit_the_count_of_traps_or_a_door_off_the_map():
    delve = Delve("odd", True, [ANN, ROOK], hall={"traps": [PIT]})
    for _ in range(2):
        told = delve.do("reveal", areaId="hall", trapId="pit", partyId="rivals")
        assert told.one("trap.found")["trapId"] == "pit"
        delve.do("forceDoor", characterIds=["rook"], dice={"forceDoor": [6]})
        delve.do("removeCharacter", characterId="rook")
        assert not [key for key in delve.stored if "rivals" in key]
        delve.do("addCharacter", character=ROOK)


def test_those_who_split_off_from_the_players_are_checked_at_once():
    delve = Delve("odd", house=WANDERERS)
    move(delve, to="scouts")
    checks = delve.do("passTime", turns=1, dice={"wandering": [1, 1]}).all("wandering.checked")
    assert [each["partyId"] for each in checks] == ["party", "scouts"]


def test_one_who_changes_party_in_town_stays_there_and_knows_the_ways_in():
    delve = Delve("odd", True)
    delve.do("leaveDungeon")
    delve.do("enterDungeon", characterIds=["ann"], areaId="tomb")
    move(delve, to="scouts")
    assert delve.character("bo")["outside"]
    delve.do("enterDungeon", SCOUTS, areaId="tomb")
    assert delve.heard(SCOUTS).one("party.met")["name"] == "Party"


@pytest.mark.parametrize("mover", ["ann", "bo"])
def test_a_body_is_put_down_when_it_or_its_bearer_changes_party(mapped, mover):
    delve = Delve("odd", mapped, [ANN, BO | {"status": "down"}, ROOK])
    delve.do("carryBody", characterId="ann", bodyId="bo")
    assert move(delve, mover).one("body.lowered")["partyId"] == "party"
    assert delve.character("ann")["carryingId"] is None


def test_the_first_party_stays_when_it_is_empty_but_has_no_round_and_no_checks():
    delve = Delve("odd", party=[ANN, ROOK], house=WANDERERS)
    move(delve, "ann")
    assert parties(delve) == ["party", "rivals"]
    delve.do("note", RIVAL, text="On we go.")
    checks = delve.do("passTime", turns=1, dice={"wandering": [1]}).all("wandering.checked")
    assert [each["partyId"] for each in checks] == ["rivals"]
    delve.do("addCharacter", character=BO)
    assert members(delve, PLAYER) == ["bo"]
