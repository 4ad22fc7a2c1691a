"""`move` with an `areaId`, by the way that the party knows."""

import pytest
from pydantic import ValidationError

from linkboy.game import engine
from linkboy.game.actions import open_actions
from linkboy.game.catalog import PROCEDURES
from linkboy.game.play import REFEREE
from tests.game.playing import attempt
from tests.rules.delve import (
    ANN,
    BO,
    LAIR,
    PIT,
    RIVAL,
    ROOK,
    TURN,
    WANDERERS,
    Delve,
    offered,
    places,
    refused,
    token_for,
)
from tests.rules.keyed import NO_REST, explored, key, legs, way
from tests.support.table import PLAYER

LEG = 150  # seconds, for 60 feet
EASY = {"stuck": False}
ANNS, BOS = token_for("ann"), token_for("bo")


def stop(told):
    event = told.one("action.interrupted")
    return event["reason"], event["code"], event["done"], event["remaining"]


def back(delve, by=PLAYER):
    moves = offered(delve, "move", by)
    return [(each["label"], each["seconds"]) for each in moves if "areaId" in each["input"]]


@pytest.mark.parametrize("by", [PLAYER, REFEREE])
def test_it_is_the_same_as_the_single_moves(by):
    exits = way("ab", door=EASY), way("bc", 300), way("cd", door=EASY)
    whole, singly = explored(*exits), explored(*exits)
    for each in (whole, singly):
        each.kindle(seconds=5000)
    told = whole.do("move", by, areaId="d")
    assert told == [e for id in ("ab", "bc", "cd") for e in singly.do("move", by, exitId=id)]
    assert (whole.elapsed, whole.map(PLAYER)) == (7 * LEG, singly.map(PLAYER))


def test_it_takes_the_fewest_feet_and_then_the_fewest_exits():
    delve = explored(way("ab"), way("bd"), way("ac", 10), way("cd", 100), way("ad", 200))
    assert legs(delve.do("move", PLAYER, areaId="d")) == ["ac", "cd"]
    delve.do("editExit", exitId="ad", feet=110)
    assert legs(delve.do("move", PLAYER, areaId="a")) == ["ad"]


def test_it_goes_round_a_door_that_they_know_to_be_locked():
    delve = explored(way("ad", 10, door={"locked": True}), way("ab"), way("bd"))
    assert legs(delve.do("move", PLAYER, areaId="d")) == ["ab", "bd"]


def test_it_uses_no_secret_door_unmapped_area_or_unseen_edit():
    line = way("ab"), way("bc"), way("cd")
    delve = explored(*line, way("ad", 1, door={"secret": True}), way("ae", 1), way("ed", 1))
    delve.do("addExit", exit=way("bd", 1))
    assert legs(delve.do("move", PLAYER, areaId="d")) == ["ab", "bc", "cd"]


def test_an_area_that_they_do_not_know_is_refused_as_one_that_does_not_exist():
    delve = explored(way("ab"), way("ae"))
    delve.do("removeExit", exitId="ae")
    for id in ("e", "nowhere", "2", "Pit Trap"):
        answer = attempt(delve, "move", {"areaId": id}, PLAYER)
        assert answer == ("unknownArea", f"There is no area with the id '{id}'.")
    assert attempt(delve, "move", {"areaId": "c"}, PLAYER) == (
        "noKnownWay",
        "Their map shows no way to the 3rd room. Explore, or ask the referee.",
    )


def test_a_rival_cannot_use_the_partys_map():
    delve = explored(party=(ANN, ROOK))
    with refused("unknownArea"):
        delve.do("move", RIVAL, areaId="d")
    delve.do("shareMap")
    assert legs(delve.do("move", RIVAL, areaId="d")) == ["ab", "bc", "cd"]


@pytest.mark.parametrize("by", [PLAYER, REFEREE])
def test_without_a_map_there_is_no_area_to_go_to(by):
    with refused("unknownArea"):
        Delve("odd").do("move", by, areaId="a")


@pytest.mark.parametrize("by", [PLAYER, REFEREE])
@pytest.mark.parametrize(
    "order", [{"areaId": "a"}, {"areaId": "b", "feet": 5}, {"areaId": "d", "feet": 5}]
)
def test_what_can_have_no_effect_is_refused(by, order):
    with refused("noEffect"):
        explored().do("move", by, **order)


def test_an_exit_goes_with_neither_an_area_nor_feet():
    for more in ({"areaId": "b"}, {"feet": 5}, {"areaId": "b", "feet": 5}):
        with pytest.raises(ValidationError, match="only one of these"):
            explored().do("move", exitId="ab", **more)


@pytest.mark.parametrize("by", [PLAYER, REFEREE])
def test_they_stop_at_a_stuck_door_and_go_on_once_it_is_forced(by):
    delve = explored(way("ab"), way("bc", name="oak door", door={}), way("cd"))
    told = delve.do("move", by, areaId="d")
    assert stop(told) == ("blocked", "doorStuck", LEG, 2 * LEG)
    assert told[-1]["text"].endswith("go on. The oak door is stuck. Force it first.")
    with refused("doorStuck"):
        delve.do("move", by, areaId="d")
    delve.force(1, door=None, exitId="bc")
    assert legs(delve.do("move", by, areaId="d")) == ["bc", "cd"]


def test_the_referee_can_overrule_all_that_is_in_the_way():
    delve = explored(way("ab", door={}), way("bc", door=EASY | {"locked": True}), way("cd"))
    told = delve.do("move", areaId="d", overrule=True)
    assert [each["code"] for each in told.all("refusal.overruled")] == ["doorStuck", "doorLocked"]
    assert places(delve) == {"ann": "d", "bo": "d"}


def test_they_find_that_a_way_has_gone_and_then_take_another():
    delve = explored(way("ab"), way("bc"), way("bd"), way("cd"))
    delve.do("removeExit", exitId="bd")
    assert stop(delve.do("move", PLAYER, areaId="d")) == ("wayGone", None, LEG, LEG)
    assert legs(delve.do("move", PLAYER, areaId="d")) == ["bc", "cd"]


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("splitArea", {"areaId": "c", "exitIds": ["cd"]}),
        ("splitArea", {"areaId": "c", "exitIds": ["bc"]}),
        ("mergeAreas", {"areaIds": ["c", "d"]}),
        ("mergeAreas", {"areaIds": ["d", "c"]}),
        ("editExit", {"exitId": "cd", "between": ["c", "e"]}),
        ("editExit", {"exitId": "cd", "between": ["e", "d"]}),
    ],
)
def test_a_way_that_is_rebuilt_behind_them_is_quoted_as_it_was_and_stops_them(name, edit):
    delve = key(way("ab"), way("bc"), way("cd"), d={"kind": "stairs"})
    for id in "bcda":
        delve.do("placeParty", areaId=id)
    before = delve.actions(PLAYER)
    delve.do(name, **edit)
    assert delve.actions(PLAYER) == before
    assert stop(delve.do("move", PLAYER, areaId="d"))[0] == "wayGone"


def test_they_set_out_for_an_area_that_has_been_removed():
    delve = explored()
    delve.do("removeArea", areaId="d")
    assert stop(delve.do("move", PLAYER, areaId="d"))[0] == "wayGone"
    with refused("noKnownWay"):
        delve.do("move", PLAYER, areaId="d")


@pytest.mark.parametrize(("feet", "done"), [(180, TURN), (240, TURN)], ids=["in a room", "between"])
def test_wanderers_stop_them_and_the_rest_is_all_that_is_then_owed(feet, done):
    delve = explored(way("ab"), way("bc", feet), way("cd"), house=NO_REST | WANDERERS)
    whole = (feet + 120) * LEG / 60
    told = delve.do("move", areaId="d", dice={"wandering": [6]})
    assert stop(told) == ("waitingForReferee", None, done, whole - done)
    with refused("waitingForReferee"):
        delve.do("move", PLAYER, areaId="d")
    delve.do("dismissEncounter")
    delve.do("move", PLAYER, areaId="d")
    assert (delve.elapsed, places(delve)["ann"]) == (whole, "d")


def test_they_stop_where_creatures_live_and_are_not_told_what():
    delve = explored(c=LAIR)
    told = delve.do("move", PLAYER, areaId="d")
    assert stop(told) == ("waitingForReferee", None, 2 * LEG, LEG)
    assert delve.session(PLAYER)["groups"][0]["waitingForReferee"]
    assert "goblins" not in str(told)
    delve.do("rest")
    assert not delve.session(PLAYER)["groups"][0]["waitingForReferee"]


def test_they_stop_at_a_new_trap_but_step_round_a_known_one():
    delve = explored(b={"traps": [PIT | {"resets": True}]})
    told = delve.do("move", areaId="d", dice={"trap": [1, 6]})
    assert stop(told) == ("trap", None, LEG, 2 * LEG)
    delve.do("move", PLAYER, areaId="d")
    told = delve.do("move", PLAYER, areaId="a")
    assert (told.has("trap.bypassed"), legs(told)) == (True, ["cd", "bc", "ab"])


def test_they_stop_when_the_torch_goes_out_and_when_they_meet_rivals():
    delve = explored(b={"lit": False}, party=(ANN, ROOK | {"areaId": "c"}))
    delve.kindle(seconds=100)
    assert stop(delve.do("move", PLAYER, areaId="d"))[0] == "darkness"
    assert stop(delve.do("move", PLAYER, areaId="d"))[0] == "discovery"
    assert places(delve) == {"ann": "c", "rook": "c"}


def test_they_stop_when_a_rest_falls_due_in_a_room():
    delve = explored(way("ab", 1200), way("bc"), house={})
    assert stop(delve.do("move", PLAYER, areaId="c")) == (
        "restRequired",
        "restRequired",
        5 * TURN,
        LEG,
    )


def test_in_turn_order_each_exit_costs_a_movement():
    delve = explored(ruleset="lumina", party=(ANN,), house={})
    delve.do("resume")
    told = delve.do("move", ANNS, areaId="d")
    assert (legs(told), stop(told)[:2]) == (["ab", "bc"], ("blocked", "noActionsLeft"))
    delve.do("endTurn", ANNS, characterId="ann")
    assert legs(delve.do("move", ANNS, areaId="d")) == ["cd"]


def test_companions_who_each_send_it_pay_once_however_long_the_way():
    delve = explored(way("ab", 480), way("bc", 480), way("cd", 480))
    delve.do("move", ANNS, areaId="d")
    assert back(delve, BOS) == []
    assert legs(delve.do("move", BOS, areaId="d")) == ["ab", "bc", "cd"]
    assert delve.elapsed == 6 * TURN
    delve.do("move", BOS, areaId="a")
    assert back(delve, ANNS) == [("Go back to the 1st room, where they came in", 0)]


def test_companions_pay_once_though_the_leader_was_stopped():
    delve = explored(way("ab"), way("bc", 240), way("cd"), house=NO_REST | WANDERERS)
    delve.do("move", characterIds=["ann"], areaId="d", dice={"wandering": [6, 1]})
    while delve.session()["referee"]["encounters"]:
        delve.do("dismissEncounter")
    for by in (ANNS, BOS):
        delve.do("move", by, areaId="d")
    assert (delve.elapsed, places(delve)) == (6 * LEG, {"ann": "d", "bo": "d"})


def test_meanwhile_reaches_back_to_the_start_of_the_whole_way():
    delve = explored(house=NO_REST | {"clock": {"together": False}})
    delve.do("move", characterIds=["ann"], areaId="d")
    delve.do("act", characterIds=["bo"], name="prays", seconds=3 * LEG, meanwhile=True)
    assert delve.elapsed == 3 * LEG


def test_in_a_split_party_it_means_those_who_are_not_there():
    delve = explored()
    delve.do("placeParty", characterIds=["bo"], areaId="d")
    with refused("partySplit"):
        delve.do("move", PLAYER, areaId="b")
    delve.do("move", PLAYER, areaId="d")
    assert places(delve) == {"ann": "d", "bo": "d"}


def test_a_stated_trap_is_passed_once_at_the_end():
    told = explored().do("move", areaId="d", trap=PIT, dice={"trap": [1]})
    assert (told.times("trap.triggered"), told.has("action.interrupted")) == ([3 * LEG], False)


def test_the_way_in_and_the_stairs_are_offered_at_the_cost_that_they_remember():
    delve = explored(way("ab"), way("bc"), way("cd"), way("be", kind="stairs"))
    delve.do("move", PLAYER, areaId="d")
    expected = [
        ("Go back to the stairs at the 2nd room", 2 * LEG),
        ("Go back to the 1st room, where they came in", 3 * LEG),
    ]
    assert back(delve) == expected
    delve.do("editExit", exitId="ab", feet=600)
    delve.do("editExit", exitId="be", kind="arch")
    assert back(delve) == expected


def corridor(length, walked):
    areas = [{"id": f"a{n}", "lit": True} for n in range(length)]
    exits = [{"id": f"e{n}", "between": [f"a{n}", f"a{n + 1}"]} for n in range(length - 1)]
    delve = Delve("odd", party=(ANN, BO), house=NO_REST, dungeon={"areas": areas, "exits": exits})
    for n in range(walked):
        delve.do("move", exitId=f"e{n}")
    return delve


def reading(delve, work):
    """How often an uncached game starts over, and which areas it loads."""
    tries = []
    delve.read(lambda play: (tries.append(play), work(play)), PLAYER)
    records = tries[-1]._records
    assert not records.complete
    return len(tries) - 1, sum(key.startswith("area/") for key in records.values)


def test_a_way_back_loads_only_the_areas_beside_it_in_a_few_trips():
    move = PROCEDURES["move"]
    go = lambda play: engine.apply(play, move, move.input(area_id="a0"))  # noqa: E731
    trips, areas = reading(corridor(300, walked=20), go)
    assert (trips <= 6, areas) == (True, 21)


def test_the_list_of_actions_reads_no_more_as_more_is_explored():
    assert reading(corridor(99, 50), open_actions) == reading(corridor(99, 90), open_actions)
