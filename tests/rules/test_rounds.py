"""Whose turn it is, what is left of it, and what happens as the seats change."""

import pytest

from linkboy.game.refusal import Refusal
from tests.rules.delve import (
    ANN,
    BO,
    CY,
    DI,
    Delve,
    inputs,
    labels,
    offered,
    person,
    refused,
    token_for,
)
from tests.support.table import PLAYER

PIP, REX = person("pip", employerId="ann"), person("rex", partyId="rivals")
FAILS = [1, 1]


def seated(*party, **more):
    return Delve("lumina", party=party or (ANN, BO, CY), **more)


def to_come(delve):
    """Beginning with the one whose turn it is."""
    round = delve.session()["round"]
    return [round["characterId"], *round["waitingIds"]]


def test_seats_count_from_nought_and_those_without_one_come_last_in_marching_order():
    delve = seated(ANN, BO | {"seat": 1}, CY, DI | {"seat": 0}, PIP)
    assert to_come(delve) == ["di", "bo", "ann", "cy"]


@pytest.mark.parametrize("name", ["endTurn", "skipTurn"])
def test_the_next_player_is_told_that_it_is_their_turn(name):
    began = seated().do(name, PLAYER, characterId="ann").one("turn.began")
    assert (began["characterId"], began["text"]) == ("bo", "It is Bo's turn.")


def test_the_first_round_is_round_one_and_the_next_begins_as_it_ends():
    delve = seated()
    delve.kindle()
    assert [each["text"] for each in delve.do("endRound")] == ["Round 1 ends.", "It is Ann's turn."]


@pytest.mark.parametrize("name", ["endTurn", "skipTurn"])
def test_only_the_turn_that_is_being_taken_is_ended_or_skipped(name):
    with refused("notYourTurn"):
        seated().do(name, characterId="bo")


def test_a_player_who_is_out_of_turn_is_told_whose_it_is():
    with pytest.raises(Refusal, match="It is Ann's turn, not Cy's"):
        seated().do("endTurn", characterId="cy")


def test_the_referee_can_end_a_turn_early_but_not_twice():
    delve = seated()
    delve.do("endTurn", characterId="bo", overrule=True)
    assert to_come(delve) == ["ann", "cy"]
    with refused("notYourTurn"):
        delve.do("endTurn", characterId="bo", overrule=True)


def test_ending_a_hirelings_turn_ends_the_employers():
    delve = seated(ANN, BO, PIP)
    delve.do("endTurn", characterId="pip")
    assert to_come(delve) == ["bo"]


@pytest.mark.parametrize("skips", [0, 1, 2])
def test_a_player_comes_back_from_as_many_skips_as_the_rules_allow(skips):
    delve = seated(ANN, house={"rounds": {"skips": skips}})
    told = [delve.do("skipTurn", characterId="ann").one("turn.skipped") for _ in range(skips + 1)]
    texts = [each["text"] for each in told]
    assert texts == ["Ann is skipped for now."] * skips + ["Ann loses the turn."]


@pytest.mark.parametrize(
    ("name", "order"),
    [("endTurn", {"characterId": "ann"}), ("skipTurn", {"characterId": "ann"}), ("endRound", {})],
)
def test_a_ruleset_without_turn_order_has_no_turns_to_end(name, order):
    delve = Delve("odd")
    assert offered(delve, name) == []
    with refused("notInRuleset"):
        delve.do(name, **order)


def test_there_is_no_round_while_there_is_nobody_to_take_a_turn():
    delve = seated(ANN)
    delve.do("removeCharacter", characterId="ann")
    assert delve.session()["round"] is None
    delve.do("addCharacter", character=BO)
    assert to_come(delve) == ["bo"]


def test_a_newcomer_comes_before_those_who_were_skipped_and_gives_nobody_a_second_turn():
    delve = seated()
    delve.do("skipTurn", characterId="ann")
    delve.do("endTurn", characterId="bo")
    delve.do("addCharacter", character=DI)
    assert to_come(delve) == ["cy", "di", "ann"]


def test_a_turn_that_was_lost_is_not_given_back_by_a_change_of_seats():
    delve = seated(house={"rounds": {"skips": 0}})
    delve.do("skipTurn", characterId="ann")
    delve.do("editCharacter", characterId="cy", seat=1)
    assert to_come(delve) == ["cy", "bo"]


def test_a_skipped_player_who_leaves_does_not_come_back():
    delve = seated()
    delve.do("skipTurn", characterId="ann")
    delve.do("removeCharacter", characterId="ann")
    assert to_come(delve) == ["bo", "cy"]


def test_the_round_ends_when_the_last_player_still_to_come_leaves():
    delve = seated(ANN, BO)
    delve.do("endTurn", characterId="ann")
    assert delve.do("removeCharacter", characterId="bo").has("round.ended")
    assert to_come(delve) == ["ann"]


def test_an_action_is_not_shared_with_someone_whose_turn_it_is_not():
    with refused("notYourTurn"):
        seated().do("act", characterIds=["ann", "bo"], name="heave")


def test_the_mover_need_not_be_named_before_the_companions():
    assert seated().do("move", characterIds=["bo", "ann"], feet=10).has("party.moved")


def test_a_companion_with_no_movement_left_cannot_be_brought():
    delve = seated(ANN, BO)
    for _ in range(2):
        delve.do("move", characterIds=["ann"], feet=10)
    delve.do("endTurn", characterId="ann")
    with refused("noActionsLeft"):
        delve.do("move", characterIds=["bo", "ann"], feet=10)


def test_a_house_rule_can_allow_two_actions_among_three_steps():
    delve = seated(ANN, house={"rounds": {"actions": 2, "steps": 3}})
    for _ in range(2):
        delve.do("act", characterIds=["ann"], name="whistle")
    [budget] = delve.session()["round"]["budgets"]
    assert (budget["actions"], budget["movements"]) == (0, 1)


def test_only_the_player_on_turn_is_offered_its_end_or_a_skip():
    delve = seated(ANN, BO, PIP)
    assert labels(delve, "endTurn", PLAYER) == ["End Ann's turn"]
    assert labels(delve, "skipTurn", PLAYER) == ["Skip Ann"]
    assert labels(delve, "endTurn", token_for("bo")) == []


def test_what_needs_no_turn_is_still_offered_only_to_the_player_on_turn():
    assert inputs(Delve("lumina", True), "lookAround") == [{"characterIds": ["ann"]}]


def test_the_referee_is_offered_the_end_of_each_partys_round():
    assert inputs(seated(ANN, REX), "endRound") == [{"partyId": "party"}, {"partyId": "rivals"}]


def test_the_dark_tells_of_each_condition_that_it_brings_but_records_it_once():
    delve = seated(ANN)
    for face, condition in ((2, "jumpy"), (4, "chilled"), (2, "jumpy")):
        told = delve.do("endRound", dice={"danger": FAILS, "condition": [face]})
        assert told.one("condition.gained")["text"] == f"The dark leaves Ann {condition}."
    assert delve.character("ann")["conditions"] == ["jumpy", "chilled"]


def test_at_a_rounds_end_only_that_partys_characters_in_the_dark_roll_against_it():
    delve = seated(ANN | {"infravisionFeet": 60}, BO, REX)
    assert [roll["characterId"] for roll in delve.do("endRound").rolls("danger")] == ["bo"]


def test_a_house_rule_can_make_the_dark_harmless():
    assert not seated(house={"danger": {"darkness": None}}).do("endRound").has("dice.rolled")
