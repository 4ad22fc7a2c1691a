"""When a rest falls due, what pays it, and what breaks it."""

import pytest

from tests.rules.delve import ANN, BO, RIVAL, ROOK, TURN, WANDERERS, Delve, refused, sentences
from tests.support.table import PLAYER

ALL_IN_PLAY = {"clock": {"idlePartiesWait": False}}


def owed(delve, id="ann"):
    return delve.character(id)["restOwedSeconds"]


def due_at(delve, id="ann"):
    return delve.character(id)["restDueAt"]


def weary(ruleset="odd", **setup):
    delve = Delve(ruleset, **setup)
    delve.do("passTime", turns=5)
    return delve


@pytest.mark.parametrize(
    ("ruleset", "told"),
    [
        ("odd", "Ann and Bo must rest for 1 Turn."),
        ("bx", "Ann and Bo must rest for 1 Turn, or take -1 until rested."),
    ],
)
def test_the_party_is_told_who_must_rest_and_what_missing_it_costs(ruleset, told):
    assert sentences(weary(ruleset).heard(PLAYER).all("rest.due")) == [told]


def test_each_party_is_told_of_its_own_rest():
    delve = weary(party=[ANN, ROOK], house=ALL_IN_PLAY)
    told = [delve.heard(by).one("rest.due")["characterIds"] for by in (PLAYER, RIVAL)]
    assert told == [["ann"], ["rook"]]


def test_no_rest_falls_due_for_rivals_on_a_route():
    delve = Delve("odd", True, [ANN, ROOK], exit={"feet": 2400}, house=ALL_IN_PLAY)
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    assert delve.do("passTime", turns=6).one("rest.due")["characterIds"] == ["ann"]


def test_where_a_flight_costs_no_rest_none_is_announced():
    assert not Delve("lumina").do("run", feet=30).has("rest.due")


def test_less_than_a_turn_of_rest_only_holds_the_count():
    delve = Delve("odd")
    delve.do("passTime", turns=2)
    delve.do("rest", turns=0.5)
    assert due_at(delve) == 5.5 * TURN


def test_two_halves_of_a_rest_make_a_whole_unless_something_comes_between():
    joined, broken = weary(), weary()
    for delve in (joined, broken):
        delve.do("rest", turns=0.5)
    broken.do("passTime", seconds=1)
    for delve in (joined, broken):
        delve.do("rest", turns=0.5)
    assert (owed(joined), owed(broken)) == (0, TURN / 2)


def test_no_rest_falls_due_in_the_middle_of_one():
    assert not Delve("odd").do("rest", turns=6).has("rest.due")


def test_a_rest_longer_than_what_is_owed_is_not_saved_up():
    delve = weary()
    delve.do("rest", turns=3)
    assert (owed(delve), due_at(delve)) == (0, 13 * TURN)


def test_the_count_runs_again_once_a_rest_is_over():
    delve = Delve("odd")
    delve.do("rest", characterIds=["bo"])
    delve.do("rest", characterIds=["ann"], turns=6)
    assert (owed(delve, "ann"), owed(delve, "bo")) == (0, TURN)


def test_a_rest_taken_meanwhile_counts_from_when_it_ended():
    delve = Delve("odd")
    delve.do("act", characterIds=["ann"], name="pray", turns=3)
    delve.do("rest", characterIds=["bo"], meanwhile=True)
    assert due_at(delve, "bo") == 6 * TURN


def disturbed(**length):
    """Half a Turn into a rest that is owed, creatures come."""
    delve = Delve("odd", house=WANDERERS)
    delve.do("passTime", turns=5.5, dice={"wandering": [1] * 5})
    delve.do("rest", dice={"wandering": [6]}, **length)
    return delve


def test_a_broken_rest_is_begun_again():
    delve = disturbed(turns=1)
    delve.do("startEncounter")
    delve.do("endEncounter", turns=1)
    delve.do("rest", turns=1, dice={"wandering": [1]})
    assert (delve.elapsed, owed(delve)) == (8 * TURN, 0)


@pytest.mark.parametrize("length", [{}, {"turns": 1}])
def test_a_rest_that_a_false_alarm_stopped_goes_on_from_there(length):
    delve = disturbed(**length)
    delve.do("dismissEncounter")
    delve.do("rest", **length)
    assert (delve.elapsed, owed(delve)) == (6.5 * TURN, 0)


def test_a_rest_that_was_stopped_and_finished_takes_its_whole_time_again():
    delve = disturbed(turns=1)
    delve.do("dismissEncounter")
    delve.do("rest", turns=1)
    delve.do("rest", turns=1, dice={"wandering": [1]})
    assert delve.elapsed == 7.5 * TURN


def test_a_long_rest_that_is_broken_after_a_whole_turn_keeps_that_turn():
    delve = Delve("odd", house=WANDERERS)
    delve.do("rest", turns=2, dice={"wandering": [6]})
    delve.do("startEncounter")
    delve.do("endEncounter", turns=1)
    assert delve.do("rest", turns=2, dice={"wandering": [1]}).times("rest.taken") == [3 * TURN]


def test_work_that_waits_on_a_rest_is_kept_though_the_rest_is_broken():
    delve = Delve("odd")
    pray = {"characterIds": ["ann"], "name": "pray", "turns": 6}
    delve.do("act", **pray)
    delve.do("rest", turns=0.5)
    delve.do("passTime", turns=0.5)
    delve.do("rest")
    assert delve.do("act", **pray).times("action.taken") == [8 * TURN]


def test_work_stops_when_the_first_of_those_at_it_must_rest():
    delve = Delve("odd")
    delve.do("rest", characterIds=["ann"], turns=2)
    stop = delve.do("move", feet=1200).one("action.interrupted")
    assert (stop["done"], stop["reason"]) == (3 * TURN, "restRequired")


def test_work_done_meanwhile_before_the_rest_fell_due_is_allowed():
    delve = Delve("odd")
    delve.do("act", characterIds=["ann"], name="pray", turns=5)
    told = delve.do("search", characterIds=["bo"], feet=50, meanwhile=True)
    assert told.times("search.finished") == [5 * TURN]


def test_a_rest_that_is_long_overdue_still_stops_all_work():
    delve = Delve("odd")
    delve.do("passTime", turns=9)
    with refused("restRequired"):
        delve.do("move", feet=10)


def test_where_no_count_is_kept_only_a_flight_makes_the_party_rest():
    delve = Delve("odd", party=[ANN, BO], house={"rest": {"afterTurns": None}})
    assert delve.do("move", feet=2400).has("party.moved")
    delve.do("run", feet=10)
    with refused("restRequired"):
        delve.do("move", feet=10)
