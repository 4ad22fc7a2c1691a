"""Characters walk, arrive and rest."""

import pytest

from linkboy.game.play import REFEREE
from tests.rules.delve import (
    ANN,
    BO,
    CY,
    GOBLINS,
    LAIR,
    RIVAL,
    TURN,
    WANDERERS,
    Delve,
    person,
    places,
    refused,
    token_for,
)
from tests.rules.exploring import (
    OPEN,
    SECRET,
    UNSTUCK,
    actions_by_label,
    at_the_door,
    inputs_by_label,
    said,
    with_a_rival,
    with_a_yard,
)
from tests.support.table import PLAYER

LADEN = person("bo", coins=3001)
TIMELESS = {"clock": {"actionsTakeTime": False}}


def cut_short():
    """The party forced the north door, was stopped beyond it, and has rested."""
    delve = Delve("odd", True)
    delve.do("passTime", seconds=5 * TURN - 10)
    delve.force(1)
    assert delve.do("move", exitId="north")[-1]["type"] == "action.interrupted"
    delve.do("rest")
    return delve


def test_a_door_that_is_not_stuck_is_opened_on_the_way_and_shuts_behind():
    told = Delve("odd", True, door=UNSTUCK).do("move", exitId="north")
    assert said(told)[:3] == [
        "The north door opens.",
        "Ann and Bo go 60 feet by the north door.",
        "The door shuts behind them.",
    ]


def test_a_door_that_stands_open_is_walked_through_whatever_its_lock():
    told = Delve("odd", True, door=OPEN | {"locked": True}).do("move", exitId="north")
    assert told[0]["type"] == "party.moved"


def test_a_door_does_not_shut_on_those_who_are_going_through():
    delve = Delve("odd", True, exit={"feet": 360})
    delve.force(1)
    assert delve.do("move", exitId="north").times("door.shut") == [1.5 * TURN]


def test_a_door_that_only_some_went_through_shuts_at_the_turns_end():
    delve = Delve("odd", True, door=UNSTUCK)
    delve.do("move", characterIds=["ann"], exitId="north")
    assert delve.do("passTime", turns=1).times("door.shut") == [TURN]


def test_without_a_map_the_party_sees_its_door_shut_as_it_sets_off():
    delve = Delve("odd")
    delve.force(1)
    at_the_door(delve, "holdDoor")
    told = delve.do("move", PLAYER, feet=60)
    assert said(told) == ["The door shuts behind them.", "Ann and Bo go 60 feet."]
    assert told.times("door.shut") == [0]


def test_a_few_steps_within_an_area_do_not_shut_its_doors():
    delve = Delve("odd", True)
    delve.force(1)
    assert not delve.do("move", feet=10).has("door.shut")


@pytest.mark.parametrize(("name", "verb"), [("move", "goes"), ("run", "runs")])
def test_a_walk_or_a_run_is_told_as_such(mapped, name, verb):
    delve = Delve("odd", mapped, [ANN], door=None)
    moved = delve.do(name, **delve.onward).one("party.moved")
    assert moved["text"].startswith(f"Ann {verb} 60 feet")
    assert moved["exitId"] == ("north" if mapped else None)


def test_an_exit_of_no_length_takes_no_time():
    delve = Delve("odd", True, door=None, exit={"feet": 0})
    assert delve.do("move", exitId="north").one("party.moved")["feet"] == 0
    assert delve.elapsed == 0


def test_those_who_cannot_move_are_named_and_the_referee_can_let_them_crawl():
    delve = Delve("odd", party=[ANN, LADEN])
    told = delve.do("move", feet=20, overrule=True)
    assert "overrules: Bo cannot move." in told.one("refusal.overruled")["text"]
    assert delve.elapsed == TURN


def test_a_move_that_goes_on_needs_no_second_forcing_but_stops_at_a_lock():
    delve = cut_short()
    delve.do("editExit", exitId="north", door={"locked": True})
    with refused("doorLocked"):
        delve.do("move", exitId="north")
    at_the_door(delve, "unlockDoor")
    delve.do("move", exitId="north")
    assert delve.character("ann")["areaId"] == "tomb"


def test_half_a_move_is_forgotten_when_the_party_is_put_elsewhere():
    delve = with_a_yard(cut_short())
    delve.do("placeParty", areaId="yard")
    delve.do("placeParty", areaId="hall")
    with refused("doorStuck"):
        delve.do("move", exitId="north")


def test_half_a_move_by_one_exit_is_no_start_on_another_as_long():
    delve = with_a_yard(cut_short(), feet=60)
    began = delve.elapsed
    delve.do("move", exitId="gate")
    assert delve.elapsed - began == 150


def test_half_a_walk_of_one_length_is_no_start_on_another():
    delve = Delve("odd")
    delve.do("move", feet=1440)
    delve.do("rest")
    delve.do("move", feet=240)
    assert delve.elapsed == 7 * TURN


def test_of_a_split_party_those_who_are_at_the_exit_take_it():
    delve = with_a_yard(Delve("odd", True, door=None))
    delve.do("move", characterIds=["bo"], exitId="gate")
    delve.do("move", PLAYER, exitId="north")
    assert places(delve) == {"ann": "tomb", "bo": "yard"}


def test_of_those_on_both_sides_of_a_secret_door_the_ones_who_can_see_it_take_it():
    delve = Delve("odd", True, door=SECRET | {"plainFrom": "tomb"})
    delve.do("placeParty", characterIds=["bo"], areaId="tomb")
    delve.do("conceal", exitId="north")
    delve.do("move", PLAYER, exitId="north")
    assert places(delve) == {"ann": "hall", "bo": "hall"}


def test_each_known_exit_is_offered_and_its_time_is_hidden_until_it_has_been_walked():
    delve = Delve("odd", True, door=None)
    [(label, offer)] = actions_by_label(delve, "move").items()
    assert (label, offer["seconds"]) == ("Go by the north passage", None)
    delve.do("move", PLAYER, **offer["input"])
    assert actions_by_label(delve, "move")["Go by the south passage"]["seconds"] == 150


@pytest.mark.parametrize(
    ("movement", "lengths"), [(12, [30, 60, 240]), (3, [30, 60]), (1, [20, 30, 60])]
)
def test_without_a_map_short_walks_and_a_whole_turns_are_offered(movement, lengths):
    delve = Delve("odd", party=[person("ann", movement=movement)])
    assert [(label, each["feet"]) for label, each in inputs_by_label(delve, "move").items()] == [
        (f"Go {feet} feet", feet) for feet in lengths
    ]


def test_no_walk_is_offered_to_those_who_cannot_move():
    assert not actions_by_label(Delve("odd", party=[ANN, LADEN]), "move")


def test_in_turn_order_the_mover_is_offered_to_go_alone_or_with_everyone():
    assert inputs_by_label(Delve("lumina"), "move") == {
        "Go 30 feet": {"characterIds": ["ann"], "feet": 30},
        "Go together 30 feet": {"characterIds": ["ann", "bo"], "feet": 30},
    }
    assert list(actions_by_label(Delve("lumina", party=[ANN]), "move")) == ["Go 30 feet"]


def test_only_in_turn_order_may_a_player_bring_the_characters_of_others():
    ann = token_for("ann")
    together = {"characterIds": ["ann", "bo"], "feet": 30}
    assert Delve("lumina").do("move", ann, **together).has("party.moved")
    with refused("forbidden"):
        Delve("odd").do("move", ann, **together)


def test_without_a_map_a_dropped_light_is_left_behind_by_the_last_to_go():
    delve = Delve("odd", party=[ANN, BO, CY])
    delve.do("placeParty", characterIds=["cy"], areaId="stairs")
    delve.kindle()
    delve.do("dropLight", lightId="torch")
    delve.do("move", characterIds=["ann"], feet=30)
    assert delve.character("bo")["vision"] == "bright"
    delve.do("move", characterIds=["ann", "bo"], feet=30)
    assert delve.character("bo")["vision"] == "dark"


def test_a_light_that_lies_elsewhere_is_not_left_behind_by_them():
    delve = Delve("odd")
    delve.do("placeParty", characterIds=["bo"], areaId="stairs")
    delve.kindle("bo")
    delve.do("dropLight", lightId="torch")
    delve.do("move", characterIds=["ann"], feet=30)
    assert delve.character("bo")["vision"] == "bright"


def test_nor_is_one_that_they_carried_and_put_down_later():
    delve = Delve("odd")
    delve.kindle()
    delve.do("move", feet=30)
    delve.do("dropLight", lightId="torch")
    assert delve.character("ann")["vision"] == "bright"


def test_on_a_map_a_few_steps_do_not_leave_a_dropped_light_behind():
    delve = Delve("odd", True)
    delve.kindle()
    delve.do("dropLight", lightId="torch")
    delve.do("move", feet=30)
    assert delve.character("ann")["vision"] == "bright"


def test_a_partys_depth_is_the_deepest_that_it_has_been():
    delve = Delve("odd", True, door=None, tomb={"level": 3})
    delve.do("move", exitId="north")
    delve.do("move", exitId="north")
    assert delve.session()["parties"][0]["depth"] == 3


def test_only_the_referee_is_told_of_the_creatures_that_the_party_comes_upon():
    delve = Delve("odd", True, door=None, tomb=LAIR)
    present = delve.do("move", exitId="north").one("creatures.present")
    assert (present["audience"], present["text"]) == ("referee", "Tomb holds 2 goblins.")
    assert not delve.do("move", exitId="north").has("creatures.present")


def test_parties_that_meet_are_each_told_of_the_other():
    delve = with_a_rival(door=None)
    delve.do("move", exitId="north")
    assert delve.heard(PLAYER).one("party.met")["name"] == "Rivals"
    assert delve.heard(RIVAL).one("party.met")["name"] == "Party"


def test_a_few_steps_on_the_party_has_no_longer_just_come_through_the_door():
    delve = Delve("talysman", True, door=UNSTUCK, tomb=LAIR, house=TIMELESS)
    delve.kindle()
    delve.do("move", exitId="north")
    delve.do("move", feet=10)
    assert not delve.do("startEncounter").rolls("creatureSurprise")


def test_whoever_is_put_elsewhere_is_out_of_the_encounter_and_back_in_it_on_returning(mapped):
    delve = Delve("odd", mapped)
    delve.meet(GOBLINS)
    delve.do("placeParty", characterIds=["ann"], areaId="tomb")
    assert delve.session()["encounter"]["characterIds"] == ["bo"]
    delve.do("placeParty", characterIds=["ann"])
    assert delve.session()["encounter"]["characterIds"] == ["bo", "ann"]


@pytest.mark.parametrize(
    ("turns", "sentence"),
    [(None, "Ann and Bo rest for 10 minutes."), (2, "Ann and Bo rest for 20 minutes.")],
)
def test_a_rest_lasts_one_turn_unless_the_party_says_otherwise(turns, sentence):
    assert said(Delve("odd").do("rest", PLAYER, turns=turns)) == [sentence]


def test_those_who_rest_together_wait_for_whoever_owes_most():
    delve = Delve("odd")
    delve.do("run", characterIds=["bo"], feet=40)
    assert delve.do("rest").one("rest.taken")["seconds"] == 2 * TURN


def test_a_rest_makes_up_only_what_is_still_owed():
    delve = Delve("odd")
    delve.do("passTime", turns=5)
    delve.do("rest", turns=0.25)
    assert delve.do("rest").one("rest.taken")["seconds"] == 0.75 * TURN


@pytest.mark.parametrize("turns", [None, 2])
def test_a_rest_that_creatures_stop_goes_on_for_what_was_left(turns):
    delve = Delve("odd")
    delve.do("run", feet=240)
    delve.do("changeHouseRules", houseRules=WANDERERS)
    assert not delve.do("rest", turns=turns, dice={"wandering": [6]}).has("rest.taken")
    delve.do("dismissEncounter")
    assert delve.do("rest", turns=turns, dice={"wandering": [1]}).times("rest.taken") == [1500]


def test_where_actions_take_no_time_only_the_referee_can_call_a_rest():
    delve = Delve("lumina")
    with refused("notInRuleset"):
        delve.do("rest", PLAYER)
    assert delve.do("rest").has("rest.taken")


def test_a_rest_is_offered_only_where_actions_take_time():
    assert inputs_by_label(Delve("odd"), "rest") == {"Rest": {"characterIds": ["ann", "bo"]}}
    assert not actions_by_label(Delve("lumina"), "rest", REFEREE)
