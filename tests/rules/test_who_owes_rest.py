"""Rest under changing rules, rests that are broken, and those who never tire."""

import pytest

from linkboy.game.play import REFEREE
from linkboy.game.state.migrations import MIGRATIONS
from tests.rules.delve import ANN, BO, NO_WANDERERS, RIVAL, ROOK, TURN, WANDERERS, Delve, refused


def owed(delve, id="ann"):
    return delve.character(id)["restOwedSeconds"]


def change(delve, **rest):
    return delve.do("changeHouseRules", houseRules={"rest": rest})


def after(turns, ruleset="odd", **setup):
    delve = Delve(ruleset, **setup)
    delve.do("passTime", turns=turns)
    return delve


@pytest.mark.parametrize("ruleset", ["odd", "bx"])
@pytest.mark.parametrize(("turns", "due_at"), [(None, None), (8, 8 * TURN)])
def test_a_rest_that_the_rules_no_longer_ask_is_no_longer_owed(ruleset, turns, due_at):
    delve = after(5, ruleset)
    assert (
        change(delve, afterTurns=turns).one("rest.lifted")["text"] == "Ann and Bo need no rest now."
    )
    ann = delve.character("ann")
    assert (ann["restOwedSeconds"], ann["penalty"], ann["restDueAt"]) == (0, 0, due_at)
    assert delve.do("move", feet=60).has("party.moved")


def test_a_shorter_count_makes_the_rest_due_at_once():
    assert change(after(3), afterTurns=2).times("rest.due") == [3 * TURN]


def test_a_shorter_rest_shortens_what_is_owed_and_a_longer_one_does_not_add_to_it():
    delve = after(5, house={"rest": {"turns": 3}})
    for turns in (2, 4):
        change(delve, turns=turns)
        assert owed(delve) == 2 * TURN


def test_a_penalty_takes_the_place_of_the_refusal_and_gives_it_back():
    delve = after(5)
    change(delve, penalty=-2)
    delve.do("move", feet=60)
    assert delve.character("ann")["penalty"] == -2
    change(delve, penalty=None)
    with refused("restRequired"):
        delve.do("move", feet=60)


def test_a_rest_for_flight_goes_with_its_own_rule():
    delve = Delve("odd")
    delve.do("run", feet=10)
    change(delve, afterTurns=None)
    assert owed(delve) == 2 * TURN
    change(delve, afterFlightTurns=0)
    assert owed(delve) == 0


def test_fatigue_goes_with_the_hazard_die():
    delve = Delve("hazard", house=WANDERERS)
    delve.do("passTime", turns=1, dice={"hazard": [2]})
    change(delve, afterFlightTurns=0)
    assert owed(delve) == TURN
    delve.do("changeHouseRules", houseRules={"wandering": {"hazard": None}})
    assert owed(delve) == 0


def rest_stopped_after(delve, checks):
    delve.do("changeHouseRules", houseRules=WANDERERS)
    told = delve.do("rest", turns=3, dice={"wandering": [1] * (checks - 1) + [6]})
    assert told.has("action.interrupted")
    delve.do("changeHouseRules", houseRules=NO_WANDERERS)
    delve.do("startEncounter")


def length(delve, name="rest", /, **input):
    began = delve.elapsed
    delve.do(name, **input)
    return (delve.elapsed - began) / TURN


@pytest.mark.parametrize(("fight", "left"), [(0, 1.5), (1, 2)])
def test_a_broken_long_rest_keeps_its_whole_turns(fight, left):
    delve = after(0.5)
    rest_stopped_after(delve, 2)
    delve.do("endEncounter", turns=fight)
    assert length(delve, turns=3) == left


def test_a_long_rest_and_the_work_that_waits_on_it_each_go_on():
    delve, pray = Delve("odd"), {"characterIds": ["ann", "bo"], "name": "pray", "turns": 6}
    delve.do("act", **pray)
    rest_stopped_after(delve, 1)
    delve.do("endEncounter")
    assert (length(delve, turns=3), length(delve, "act", **pray)) == (2, 1)


@pytest.mark.parametrize(
    ("name", "input"), [("rest", {}), ("move", {"feet": 10}), ("passTime", {"turns": 5})]
)
def test_a_long_rest_that_was_given_up_is_no_start_on_the_next(name, input):
    delve = Delve("odd")
    rest_stopped_after(delve, 1)
    delve.do("endEncounter")
    delve.do(name, **input)
    assert length(delve, turns=3) == 3


def test_a_stored_games_unfinished_rest_is_kept():
    notes = [{"name": name, "shareDone": "1/3"} for name in ("rest 3.0", "act rest")]
    game = {"history": {}, "characters": {str(n): {"unfinished": x} for n, x in enumerate(notes)}}
    MIGRATIONS[2]["game"](game)
    assert [*game["characters"].values()] == [
        {"unfinishedRest": notes[0]},
        {"unfinished": notes[1]},
    ]


def test_a_rival_that_nobody_has_played_owes_nothing_and_meets_nothing():
    delve = Delve("odd", party=[ANN, ROOK], house=WANDERERS)
    told = delve.do("passTime", turns=5, dice={"wandering": [1] * 5})
    assert told.one("rest.due")["characterIds"] == ["ann"]
    assert [each["characterIds"] for each in told.all("wandering.checked")] == [["ann"]] * 5
    assert delve.character("rook")["restDueAt"] is None


@pytest.mark.parametrize("by_its_player", [False, True])
def test_it_comes_into_play_fresh(by_its_player):
    delve = after(7.5, party=[ANN, ROOK])
    if by_its_player:
        delve.do("note", RIVAL, text="We are here.")
    else:
        delve.do("act", characterIds=["rook"], name="whistle")
    assert delve.character("rook")["restDueAt"] == 12.5 * TURN
    assert length(delve, characterIds=["rook"]) == 1


@pytest.mark.parametrize(("by", "due_at"), [(REFEREE, None), (RIVAL, 5 * TURN)])
def test_left_idle_while_others_play_it_waits_again_unless_it_has_players(by, due_at):
    delve = Delve("odd", party=[ANN, ROOK])
    delve.do("act", by, characterIds=["rook"], name="whistle")
    delve.do("rest", turns=2)
    assert delve.character("rook")["restDueAt"] == 5 * TURN
    delve.do("rest")
    assert delve.character("rook")["restDueAt"] == due_at


def test_time_that_the_referee_passes_for_all_leaves_a_second_party_in_play():
    delve = Delve("odd", party=[ANN, ROOK])
    delve.do("act", characterIds=["rook"], name="whistle")
    due = delve.do("passTime", turns=5).all("rest.due")
    assert [each["characterIds"] for each in due] == [["ann"], ["rook"]]


def set_on_bo(delve, **fields):
    def edit(play):
        for name, value in fields.items():
            setattr(play.game.characters["bo"], name, value)
        return play.changes()

    delve.stored |= delve.read(edit)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        ({"status": "down"}, {"status": "active"}),
        ({"status": "dead"}, {"status": "active"}),
        ({"outside": True}, {"outside": False}),
    ],
)
@pytest.mark.parametrize(("turns", "left"), [(0.5, TURN / 2), (9, 0)])
def test_time_spent_down_or_outside_is_rest(away, back, turns, left):
    delve = after(5, party=[ANN, BO])
    set_on_bo(delve, **away)
    assert not delve.do("passTime", turns=turns).has("rest.due")
    assert (owed(delve, "bo"), delve.character("bo")["restDueAt"]) == (0, None)
    set_on_bo(delve, **back)
    assert owed(delve, "bo") == left
    assert delve.character("bo")["restDueAt"] == (None if left else 19 * TURN)


@pytest.mark.parametrize(
    ("name", "input"),
    [
        ("move", {"characterIds": ["bo"], "feet": 10}),
        ("forceDoor", {"characterIds": ["bo"]}),
        ("spikeDoor", {"characterId": "bo"}),
    ],
)
def test_outside_there_is_no_door_or_passage(name, input):
    delve = Delve("odd")
    set_on_bo(delve, outside=True)
    with refused("outside"):
        delve.do(name, **input)
