"""Whom a token may act for, and which party, exit, door, treasure or encounter a command means."""

import pytest

from linkboy.game.play import REFEREE
from tests.rules.delve import (
    ANN,
    BO,
    CY,
    NO_SURPRISE,
    RIVAL,
    Delve,
    inputs,
    labels,
    person,
    refused,
    token_for,
)
from tests.support.table import PLAYER

REX = person("rex", partyId="rivals")
AWAY = BO | {"areaId": "tomb"}
SECRET = {"secret": True, "stuck": False}


def movers(told):
    return told.one("party.moved")["characterIds"]


@pytest.mark.parametrize(("by", "party"), [(REFEREE, "nobody"), (PLAYER, "rivals")])
def test_a_party_that_a_token_cannot_see_is_refused_like_one_that_is_not_there(by, party):
    with refused("unknownParty"):
        Delve("odd", party=[ANN, REX]).do("rest", by, partyId=party)


def test_a_character_who_is_not_in_the_game_is_unknown():
    with refused("unknownCharacter"):
        Delve("odd").do("rest", characterIds=["nobody"])


def test_a_party_with_nobody_in_it_can_do_nothing():
    with refused("noCharacters"):
        Delve("odd", party=()).do("rest")


def test_one_player_cannot_make_themselves_the_caller():
    with refused("forbidden"):
        Delve("odd").do("editParty", token_for("bo"), callerId="bo")


@pytest.mark.parametrize("by", [PLAYER, REFEREE], ids=["the party", "the referee"])
def test_the_party_or_the_referee_chooses_the_first_caller_who_then_commands_everyone(by):
    delve = Delve("odd")
    delve.do("editParty", by, callerId="bo")
    assert delve.do("kindleLight", token_for("bo"), characterId="ann").has("light.kindled")


def test_having_a_caller_lets_no_other_player_command_anyone_else():
    delve = Delve("odd", parties=[{"id": "party", "callerId": "ann"}])
    with refused("forbidden"):
        delve.do("kindleLight", token_for("bo"), characterId="ann")


def test_without_a_caller_a_players_token_moves_their_own_character_alone():
    delve, bo = Delve("odd"), token_for("bo")
    assert movers(delve.do("move", bo, feet=10)) == ["bo"]
    assert inputs(delve, "rest", bo) == [{"characterIds": ["bo"]}]
    with refused("forbidden"):
        delve.do("move", bo, characterIds=["bo", "ann"], feet=10)


def test_someone_named_twice_counts_once():
    assert movers(Delve("odd").do("move", characterIds=["bo", "bo"], feet=10)) == ["bo"]


def test_in_turn_order_a_player_brings_companions_only_on_their_own_turn():
    with refused("notYourTurn"):
        Delve("lumina").do("move", token_for("bo"), characterIds=["ann", "bo"], feet=10)


def test_in_turn_order_a_player_cannot_send_others_without_going_too():
    with refused("forbidden"):
        Delve("lumina").do("move", token_for("bo"), characterIds=["ann"], feet=10)


def test_in_turn_order_a_player_shares_no_action_but_a_move_with_others():
    with refused("forbidden"):
        Delve("lumina").do("act", token_for("ann"), characterIds=["ann", "bo"], name="heave")


def test_the_referee_overrules_a_move_out_of_turn_once():
    told = Delve("lumina").do("move", characterIds=["bo"], feet=10, overrule=True)
    assert told.one("refusal.overruled")["code"] == "notYourTurn"


def with_a_well(**more):
    """The well lies beyond the tomb, down a passage."""
    delve = Delve("odd", True, **more)
    delve.do("addArea", area={"id": "well"})
    delve.do("addExit", exit={"id": "down", "between": ["tomb", "well"]})
    return delve


def test_in_a_split_party_an_exit_is_taken_by_those_who_stand_at_it():
    assert movers(with_a_well(party=[ANN, AWAY]).do("move", exitId="down")) == ["bo"]


@pytest.mark.parametrize(("by", "code"), [(PLAYER, "unknownExit"), (REFEREE, "notAtExit")])
def test_an_exit_elsewhere_that_is_not_on_the_partys_map_is_unknown_to_players(by, code):
    with refused(code):
        with_a_well().do("move", by, exitId="down")


def test_players_are_told_that_an_exit_on_their_map_is_elsewhere():
    delve = with_a_well()
    delve.do("placeParty", areaId="well")
    with refused("notAtExit"):
        delve.do("move", PLAYER, exitId="north")


def test_an_exit_that_was_only_run_past_is_not_known_from_elsewhere():
    delve = with_a_well(door=None)
    for _ in range(2):
        delve.do("run", exitId="north")
    with refused("unknownExit"):
        delve.do("run", PLAYER, exitId="down")


def test_a_secret_door_is_unknown_to_players_and_the_referee_can_overrule_it():
    delve = Delve("odd", True, door=SECRET)
    with refused("unknownExit"):
        delve.do("move", PLAYER, exitId="north")
    with refused("secretDoor"):
        delve.do("move", exitId="north")
    assert delve.do("move", exitId="north", overrule=True).has("party.moved")


def test_an_open_passage_has_no_door_to_force_and_none_is_offered():
    delve = Delve("odd", True, door=None)
    assert labels(delve, "listen") == labels(delve, "forceDoor") == []
    with refused("noDoor"):
        delve.force(1)


def force_at_hand(delve, who="ann", face=6):
    forced = delve.do("forceDoor", characterIds=[who], dice={"forceDoor": [face]})
    return forced.one("door.forced")["exitId"] or forced.one("door.forced")["door"]


def test_a_command_that_names_no_door_means_the_shut_one_at_hand(mapped):
    delve = Delve("odd", mapped)
    delve.force(6)
    assert force_at_hand(delve) == "north"


def test_forcing_with_an_open_door_at_hand_means_a_new_one(mapped):
    delve = Delve("odd", mapped)
    delve.force(1)
    assert force_at_hand(delve) is None


def test_shutting_means_the_open_door_at_hand(mapped):
    delve = Delve("odd", mapped)
    delve.force(1)
    delve.do("shutDoor", characterId="ann")
    assert not delve.door_state()["open"]


def test_forcing_just_after_coming_through_a_door_means_a_new_one():
    delve = Delve("odd", True)
    delve.force(1)
    delve.do("move", exitId="north")
    assert force_at_hand(delve) is None


def test_a_door_is_not_at_hand_for_those_of_the_party_who_are_elsewhere():
    delve = with_a_well()
    delve.do("placeParty", areaId="well", characterIds=["bo"])
    delve.force(6)
    assert force_at_hand(delve, "bo") is None


def test_a_door_that_has_been_taken_away_is_no_longer_at_hand():
    delve = Delve("odd", True)
    delve.force(6)
    delve.do("editExit", exitId="north", door=None)
    assert force_at_hand(delve) is None


def test_doors_are_offered_by_the_map_or_without_one_as_the_door_at_hand(mapped):
    title = "the north door" if mapped else "the door"
    assert labels(Delve("odd", mapped, [ANN]), "forceDoor") == [f"Force {title}: Ann"]


def test_without_a_map_the_offers_follow_what_is_known_of_the_door_at_hand():
    delve = Delve("odd")
    delve.do("holdDoor", characterId="bo")
    assert inputs(delve, "releaseDoor") == [{"characterId": "bo"}]


def chests(mapped=True):
    box, cache = ({"id": id, "name": id.title(), "closed": True} for id in ("box", "cache"))
    delve = Delve("odd", mapped, hall={"treasure": [box, cache | {"hidden": True}]})
    delve.kindle()
    return delve


@pytest.mark.parametrize(
    ("by", "id", "code"),
    [
        (PLAYER, "cache", "unknownTreasure"),
        (REFEREE, "cache", "notFound"),
        (REFEREE, "urn", "unknownTreasure"),
    ],
)
def test_only_the_referee_learns_that_a_treasure_is_there_but_not_found(by, id, code):
    with refused(code):
        chests().do("openChest", by, characterId="ann", treasureId=id)


def test_the_referee_can_overrule_to_open_a_chest_that_was_not_found():
    delve = chests()
    delve.do("openChest", characterId="ann", treasureId="cache", overrule=True)
    assert [each["closed"] for each in delve.map()["areas"][0]["treasure"]] == [True, False]


def test_without_a_map_no_treasure_has_an_id():
    with refused("unknownTreasure"):
        chests(mapped=False).do("openChest", characterId="ann", treasureId="box")


def test_a_player_can_flee_only_an_encounter_that_their_character_is_in():
    delve = Delve("odd", party=[ANN, AWAY, CY, REX])
    delve.meet(dice=NO_SURPRISE, characterIds=["ann"])
    for outsider in (token_for("bo"), RIVAL):
        assert inputs(delve, "flee", outsider) == []
        with refused("noEncounter"):
            delve.do("flee", outsider)
    with refused("forbidden"):
        delve.do("flee", token_for("bo"), characterIds=["ann"])
    assert inputs(delve, "flee", token_for("cy")) == [{"characterIds": ["cy"]}]
    assert delve.do("flee", token_for("cy")).has("pursuit.started")


def test_a_player_is_offered_flight_from_their_own_encounter_alone():
    delve = Delve("odd", party=[ANN, AWAY, REX])
    for id in ("ann", "bo", "rex"):
        delve.meet(dice=NO_SURPRISE, characterIds=[id])
    assert inputs(delve, "flee", token_for("bo")) == [{"characterIds": ["bo"]}]
