"""Meanwhile, interruptions and the wandering creatures that cause them."""

import pytest

from linkboy.game.play import REFEREE
from linkboy.game.refusal import Refusal
from tests.rules.delve import (
    ANN,
    GOBLINS,
    LAIR,
    NO_WANDERERS,
    RIVAL,
    ROOK,
    TURN,
    WANDERERS,
    Delve,
    offers,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER

LOAD = {"characterIds": ["ann"], "coins": 1500}
SEARCH = {"characterIds": ["bo"], "feet": 10}


def test_one_action_after_another_adds_up():
    delve = Delve("odd")
    delve.do("loadCoins", **LOAD)
    delve.do("search", **SEARCH)
    assert delve.elapsed == 4 * TURN


def test_a_shorter_action_done_meanwhile_costs_nothing(mapped):
    delve = Delve("odd", mapped)
    delve.do("loadCoins", **LOAD)
    assert delve.do("search", meanwhile=True, **SEARCH).has("search.finished")
    assert delve.elapsed == 3 * TURN


def test_a_longer_action_done_meanwhile_costs_only_the_excess(mapped):
    delve = Delve("odd", mapped)
    delve.do("search", **SEARCH)
    delve.do("loadCoins", meanwhile=True, **LOAD)
    assert delve.elapsed == 3 * TURN


def test_one_characters_actions_done_meanwhile_follow_one_another():
    delve = Delve("odd")
    delve.do("loadCoins", **LOAD)
    for turns in (3, 3, 3, 4):
        delve.do("search", meanwhile=True, **SEARCH)
        assert delve.elapsed == turns * TURN


def test_a_character_cannot_do_two_things_at_once():
    delve = Delve("odd")
    delve.do("loadCoins", **LOAD)
    delve.do("search", characterIds=["ann"], feet=10, meanwhile=True)
    assert delve.elapsed == 4 * TURN


def test_meanwhile_reaches_back_no_further_than_the_last_ordinary_action():
    delve = Delve("odd")
    delve.do("act", characterIds=["ann"], name="pray", turns=2)
    delve.do("act", characterIds=["ann"], name="pray again", turns=1)
    delve.do("search", characterIds=["bo"], feet=20, meanwhile=True)
    assert delve.elapsed == 4 * TURN


def test_meanwhile_starts_no_earlier_than_an_action_that_took_no_time():
    delve = Delve("odd", True)
    delve.do("search", characterIds=["ann"], feet=20)
    delve.force(6, by=["bo"])
    delve.do("search", meanwhile=True, **SEARCH)
    assert delve.elapsed == 3 * TURN


def test_meanwhile_does_not_reach_back_into_time_that_the_referee_passed():
    delve = Delve("odd")
    delve.do("passTime", turns=2)
    delve.do("search", meanwhile=True, **SEARCH)
    assert delve.elapsed == 3 * TURN


def test_one_character_can_rest_while_another_works():
    delve = Delve("odd")
    delve.do("act", characterIds=["ann"], name="pray", turns=1)
    delve.do("rest", characterIds=["bo"], meanwhile=True)
    assert delve.elapsed == TURN
    assert [each["restDueAt"] for each in delve.session()["characters"]] == [5 * TURN, 6 * TURN]


def test_time_spent_together_brings_one_wandering_check_not_two():
    delve = Delve("odd", house=WANDERERS)
    delve.do("loadCoins", dice={"wandering": [1, 1, 1]}, **LOAD)
    assert not delve.do("search", meanwhile=True, **SEARCH).has("wandering.checked")


def interrupted(mapped=False, **house):
    delve = Delve("odd", mapped, house={"wandering": {"enabled": True} | house})
    return delve, delve.do("loadCoins", dice={"wandering": [1, 6]}, **LOAD)


def test_a_wandering_encounter_stops_a_long_action_which_says_how_far_it_got(mapped):
    delve, told = interrupted(mapped)
    stop = told.one("action.interrupted")
    assert (stop["done"], stop["remaining"], delve.elapsed) == (2 * TURN, TURN, 2 * TURN)
    assert not told.has("coins.loaded")


def test_the_party_waits_for_the_referee_and_is_not_told_why(mapped):
    delve, _ = interrupted(mapped)
    assert delve.session(PLAYER)["encounter"] is None
    assert not delve.heard(PLAYER).has("encounter.pending")
    with refused("waitingForReferee"):
        delve.do("move", PLAYER, feet=10)


@pytest.mark.parametrize("settling", [["dismissEncounter"], ["startEncounter", "endEncounter"]])
def test_repeating_the_action_goes_on_from_where_it_stopped(mapped, settling):
    delve, _ = interrupted(mapped)
    for name in settling:
        delve.do(name)
    assert delve.do("loadCoins", dice={"wandering": [1]}, **LOAD).has("coins.loaded")
    assert delve.elapsed == 3 * TURN


def test_turning_to_other_work_gives_up_what_was_done():
    delve, _ = interrupted()
    delve.do("dismissEncounter")
    delve.do("changeHouseRules", houseRules=NO_WANDERERS)
    delve.do("act", characterIds=["ann"], name="nap", seconds=60)
    delve.do("rest")
    began = delve.elapsed
    delve.do("loadCoins", **LOAD)
    assert delve.elapsed - began == 3 * TURN


def test_a_walk_that_is_cut_short_arrives_only_when_it_is_finished():
    delve = Delve("odd", True, house=WANDERERS, exit={"feet": 360})
    delve.force(1)
    delve.do("move", exitId="north", dice={"wandering": [6]})
    assert delve.character("ann")["areaId"] == "hall"
    delve.do("dismissEncounter")
    delve.do("move", exitId="north")
    assert (delve.character("ann")["areaId"], delve.elapsed) == ("tomb", 900)


@pytest.mark.parametrize("going", ["move", "run"])
def test_those_who_were_stopped_beyond_a_door_need_not_force_it_again(going):
    delve = Delve("odd", True, house=WANDERERS, exit={"feet": 720})
    delve.force(1)
    delve.do(going, exitId="north", dice={"wandering": [6]})
    delve.do("changeHouseRules", houseRules=NO_WANDERERS)
    delve.do("startEncounter")
    assert delve.do("endEncounter", turns=1).has("door.shut")
    assert delve.do(going, exitId="north").has("party.moved")


def test_a_wandering_encounter_stops_the_referees_passing_of_time_too():
    told = Delve("odd", house=WANDERERS).do("passTime", turns=4, dice={"wandering": [6]})
    assert told.one("time.passed")["seconds"] == TURN
    assert told.one("action.interrupted")["remaining"] == 3 * TURN


@pytest.mark.parametrize(("name", "order"), [("loadCoins", LOAD), ("passTime", {"turns": 3})])
@pytest.mark.parametrize(
    ("ask", "reason", "why"),
    [
        (True, "waitingForReferee", "the referee has something to say"),
        (False, "encounter", "creatures have come"),
    ],
)
def test_the_party_is_told_how_far_it_got_and_what_stopped_it(name, order, ask, reason, why):
    delve = Delve("odd", party=[ANN], house={"wandering": {"enabled": True, "ask": ask}})
    delve.do(name, dice={"wandering": [6]}, **order)
    stop = delve.heard(PLAYER).one("action.interrupted")
    assert (stop["reason"], stop["characterIds"]) == (reason, ["ann"])
    assert stop["text"] == f"Stopped after 10 minutes, with 20 minutes to go: {why}."


def test_an_action_stopped_twice_counts_all_that_was_done():
    delve = Delve("odd", house=WANDERERS)
    for turns in (1, 2):
        stop = delve.do("loadCoins", dice={"wandering": [6]}, **LOAD).one("action.interrupted")
        assert (stop["done"], stop["remaining"]) == (turns * TURN, (3 - turns) * TURN)
        delve.do("dismissEncounter")


def test_an_action_that_was_finished_takes_its_whole_time_again():
    delve, _ = interrupted()
    delve.do("dismissEncounter")
    delve.do("loadCoins", dice={"wandering": [1]}, **LOAD)
    stop = delve.do("loadCoins", dice={"wandering": [6]}, **LOAD).one("action.interrupted")
    assert stop["remaining"] == 2 * TURN


def test_an_action_that_a_newcomer_joins_is_begun_again():
    delve, _ = interrupted()
    delve.do("dismissEncounter")
    told = delve.do("loadCoins", characterIds=["ann", "bo"], coins=1500, dice={"wandering": [6]})
    assert told.one("action.interrupted")["remaining"] == 2 * TURN


def test_creatures_that_come_as_the_time_is_up_cut_nothing_short():
    for name, order in (("search", SEARCH), ("passTime", {"turns": 1})):
        told = Delve("odd", house=WANDERERS).do(name, dice={"wandering": [6]}, **order)
        assert (told.has("encounter.pending"), told.has("action.interrupted")) == (True, False)


def test_only_the_party_that_creatures_found_learns_why_time_stopped():
    delve = Delve("odd", party=[ANN, ROOK], house=WANDERERS)
    delve.do("act", characterIds=["rook"], name="whistle")
    delve.do("passTime", turns=3, dice={"wandering": [1, 6]})
    assert sentences(delve.heard(PLAYER).all("time.passed")) == ["Time passes: 10 minutes."]
    assert [delve.heard(by).has("action.interrupted") for by in (PLAYER, RIVAL)] == [False, True]


def test_an_encounter_that_was_waiting_already_does_not_stop_time_but_a_new_one_does():
    delve = Delve("odd", party=[ANN, ROOK], house=WANDERERS)
    delve.do("act", characterIds=["rook"], name="whistle")
    delve.do("checkWandering", dice={"wandering": [6]})
    stop = delve.do("passTime", turns=3, dice={"wandering": [1, 6]}).one("action.interrupted")
    assert (stop["done"], stop["characterIds"]) == (2 * TURN, ["rook"])


def test_what_takes_no_time_need_not_wait_for_the_referee():
    delve, _ = interrupted()
    assert delve.force(1).has("door.forced")


def test_a_move_waits_for_the_referee_even_where_it_takes_no_time():
    delve = Delve("lumina")
    delve.do("checkWandering", dice={"wandering": [1]})
    with pytest.raises(Refusal, match="Start the pending encounter, or dismiss it"):
        delve.do("move", feet=30)
    with pytest.raises(Refusal, match="Ask them"):
        delve.do("move", PLAYER, feet=30)


def test_the_referee_starts_a_pending_encounter_with_its_creatures_or_with_others():
    for given in (None, GOBLINS):
        delve, told = interrupted()
        delve.kindle()
        expected = (given or told.one("encounter.pending")["creatures"])[0]
        [seen] = delve.meet(given)["seen"]
        assert (seen["name"], seen["count"]) == (expected["name"], expected["count"])


def test_a_house_rule_starts_the_encounter_without_asking():
    _, told = interrupted(ask=False)
    assert told.has("encounter.started")
    assert not told.has("encounter.pending")


def test_no_timed_action_is_taken_during_an_encounter(mapped):
    delve = Delve("odd", mapped)
    delve.meet()
    with refused("inEncounter"):
        delve.do("search", **SEARCH)


def test_what_takes_no_time_is_done_during_an_encounter_and_without_the_caller():
    delve = Delve("odd", parties=[{"id": "party", "callerId": "ann"}])
    delve.meet()
    assert delve.do("wearItem", token_for("bo"), characterId="bo", name="a helm").has("item.worn")


def test_an_encounter_takes_the_time_the_referee_says_with_no_wandering_checks(mapped):
    delve = Delve("odd", mapped, house=WANDERERS)
    delve.meet()
    assert not delve.do("endEncounter", turns=2).has("wandering.checked")
    assert delve.elapsed == 2 * TURN


def test_creatures_that_are_defeated_leave_their_area():
    delve = Delve("odd", True, hall=LAIR)
    for defeated, left in ((False, 1), (True, 0)):
        delve.do("startEncounter")
        delve.do("endEncounter", defeated=defeated)
        assert len(delve.map()["areas"][0]["referee"]["creatures"]) == left


def test_the_referee_is_offered_a_turn_to_let_pass():
    assert offers(Delve("odd"), "passTime") == [("Let a Turn pass", {"turns": 1})]


@pytest.mark.parametrize(
    ("name", "order"),
    [("passTime", {"turns": 30 * 144 + 1}), ("move", {"feet": 30 * 144 * 20 + 1})],
)
def test_nothing_takes_more_than_thirty_days_at_once(name, order):
    with refused("limitExceeded"):
        Delve("odd", party=[ANN | {"movement": 1}]).do(name, **order)


@pytest.mark.parametrize(("seconds", "on_route"), [(None, True), (1, False)])
def test_rivals_leave_their_route_only_for_what_takes_time(seconds, on_route):
    delve = Delve("odd", True, [ANN, ROOK])
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    delve.do("act", characterIds=["rook"], name="whistle", seconds=seconds)
    assert delve.session(RIVAL)["parties"][0]["onRoute"] is on_route


@pytest.mark.parametrize(
    ("name", "order"), [("act", {"characterIds": ["ann"], "name": "pray"}), ("passTime", {})]
)
def test_a_party_that_has_spent_a_moment_in_a_room_is_no_longer_coming_through_its_door(
    name, order
):
    delve = Delve("odd", True, tomb=LAIR, door={"stuck": False})
    delve.do("move", exitId="north")
    delve.do(name, seconds=1, **order)
    assert delve.meet(None, {"partySurprise": [1]})["partySurprised"]


def cost_of_going(delve, by):
    [going] = (x for x in delve.actions(by) if x["label"] == "Go by the north passage")
    return going["seconds"], going["spends"]


def test_players_know_how_long_a_way_takes_only_once_they_have_mapped_both_its_ends():
    delve = Delve("odd", True, door=None)
    assert [cost_of_going(delve, by)[0] for by in (REFEREE, PLAYER)] == [150, None]
    for _ in range(2):
        delve.do("move", exitId="north")
    assert cost_of_going(delve, PLAYER)[0] == 150


@pytest.mark.parametrize(("ruleset", "cost"), [("odd", (150, None)), ("lumina", (0, "movement"))])
def test_a_move_costs_time_or_a_movement_however_long_the_clock_has_run(ruleset, cost):
    delve = Delve(ruleset, True, door=None, house={"clock": {"mode": "realtime"}})
    delve.do("resume")
    delve.wait(100)
    assert cost_of_going(delve, REFEREE) == cost
