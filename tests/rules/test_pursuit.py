"""The party flees and runs, and the gap opens or closes."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    NO_SURPRISE,
    TURN,
    WANDERERS,
    Delve,
    inputs,
    labels,
    offered,
    person,
    refused,
    token_for,
)
from tests.support.table import PLAYER

LOOSE = {"stuck": False}


def gap_after(delve, **run):
    return delve.do("run", **run).one("pursuit.continued")["gapFeet"]


def test_the_party_is_told_the_start_that_it_has_and_how_it_stands():
    delve = Delve("odd").chased(movement=8)
    assert delve.heard(PLAYER)[-1]["text"] == "The party flees, with a start of 40 feet."
    assert delve.do("run", PLAYER, feet=20)[-1]["text"] == "The pursuers are 47 feet behind."


def test_a_party_cannot_flee_twice():
    with refused("alreadyFleeing"):
        Delve("odd").chased().do("flee")


def test_a_party_that_faces_creatures_must_flee_before_it_runs():
    delve = Delve("odd")
    delve.meet()
    with refused("notFleeing"):
        delve.do("run", feet=10)


def test_a_chase_needs_characters():
    with refused("noCharacters"):
        Delve("odd", party=()).chased().do("run", feet=10)


@pytest.mark.parametrize(("gap", "escapes"), [((4, 5), False), ((5, 5), True)])
def test_a_start_of_more_than_ninety_feet_is_an_escape_at_once(gap, escapes):
    delve = Delve("bx").chased(gap)
    assert delve.heard().has("pursuit.ended") is escapes
    assert (delve.session()["encounter"] is None) is escapes


@pytest.mark.parametrize("movements", [(6, 15), (15, 6)])
def test_the_swiftest_pursuer_sets_the_pace(movements):
    delve = Delve("odd")
    pack = [{"name": "dogs", "movement": each} for each in movements]
    delve.meet(pack, NO_SURPRISE | {"distance": [2, 2]})
    delve.do("flee")
    assert gap_after(delve, feet=40) == 30


@pytest.mark.parametrize("hindrance", [{"movement": 6}, {"coins": 1500}])
def test_the_slowest_runner_sets_the_partys_pace(hindrance):
    delve = Delve("odd", party=[ANN, BO | hindrance]).chased(movement=9)
    assert gap_after(delve, feet=40) == 20


def test_someone_slow_who_is_elsewhere_does_not_hold_the_runners_back():
    delve = Delve("odd", party=[ANN, person("bo", movement=3, areaId="camp")])
    delve.meet(dice=NO_SURPRISE | {"distance": [2, 2]}, characterIds=["ann"])
    delve.do("flee")
    assert gap_after(delve, feet=40) == 40


def test_those_who_run_though_they_cannot_move_go_at_movement_one():
    delve = Delve("odd", party=[person("ann", movement=0)]).chased(movement=2)
    assert gap_after(delve, feet=10, overrule=True) == 30


def test_one_players_token_runs_for_all_who_are_chased():
    told = Delve("odd").chased().do("run", token_for("bo"), feet=10)
    assert told.one("party.moved")["characterIds"] == ["ann", "bo"]


@pytest.mark.parametrize("feet", [40, 60])
def test_a_party_caught_on_the_way_has_run_only_so_far_and_has_not_arrived(feet):
    delve = Delve("odd", True, door=None, exit={"feet": feet}).chased(movement=24)
    assert delve.do("run", exitId="north").one("pursuit.ended")["reason"] == "caught"
    assert (delve.elapsed, delve.character("ann")["areaId"]) == (50, "hall")


def test_those_who_are_caught_face_the_creatures_at_no_distance_with_nobody_surprised():
    delve = Delve("odd")
    delve.meet(dice={"partySurprise": [1], "creatureSurprise": [1]})
    delve.do("flee")
    assert delve.do("stand").one("pursuit.ended")["reason"] == "caught"
    met = delve.session()["encounter"]
    assert (met["stage"], met["distanceFeet"]) == ("facing", 0)
    assert (met["partySurprised"], met["creaturesSurprised"]) == (False, False)


def with_no_start(movement):
    delve = Delve("odd").chased(movement=movement)
    delve.do("stand")
    delve.do("flee")
    return delve


@pytest.mark.parametrize("movement", [12, 15])
def test_with_no_start_a_party_that_is_no_faster_is_caught_at_once(movement):
    delve = with_no_start(movement)
    assert delve.do("run", feet=40).one("pursuit.ended")["reason"] == "caught"
    assert delve.elapsed == 0


def test_with_no_start_a_faster_party_still_draws_away():
    assert gap_after(with_no_start(9), feet=40) == 10


def test_pursuers_who_are_outrun_need_no_roll_at_the_obstacle():
    told = Delve("odd").chased(movement=0).do("run", feet=60, obstacle="corner")
    assert told.one("pursuit.ended")["reason"] == "outran"
    assert not told.rolls("pursuit")


def test_the_obstacle_that_is_named_replaces_the_exits_door():
    delve = Delve("odd", True, door=LOOSE).chased()
    told = delve.do("run", exitId="north", obstacle="secretDoor", dice={"pursuit": [2]})
    assert told.one("pursuit.ended")["reason"] == "lost"


def test_no_rest_is_owed_until_the_chase_is_over():
    delve = Delve("odd").chased()
    assert not delve.do("run", feet=10).has("rest.due")
    delve.do("run", feet=10, obstacle="corner", dice={"pursuit": [6]})
    assert delve.character("ann")["restOwedSeconds"] == 2 * TURN


def test_a_stuck_door_stops_those_who_run():
    with refused("doorStuck"):
        Delve("odd", True).chased().do("run", exitId="north")


def test_runners_open_a_loose_door_and_it_shuts_behind_them():
    told = Delve("odd", True, door=LOOSE).do("run", exitId="north")
    assert (told.times("door.opened"), told.times("door.shut")) == ([0], [75])


def test_a_run_that_is_cut_short_does_not_arrive_and_still_earns_its_rest():
    delve = Delve("odd", True, house=WANDERERS, door=None, exit={"feet": 720})
    assert not delve.do("run", exitId="north", dice={"wandering": [6]}).has("party.moved")
    ann = delve.character("ann")
    assert (ann["areaId"], ann["restOwedSeconds"]) == ("hall", 2 * TURN)


def test_a_run_that_is_cut_short_counts_nothing_toward_one_of_another_length():
    delve = Delve("odd", house=WANDERERS)
    delve.do("run", feet=720, dice={"wandering": [6]})
    delve.do("dismissEncounter")
    delve.do("run", feet=240)
    assert delve.elapsed == 1.5 * TURN


def test_a_run_that_is_cut_short_counts_nothing_toward_another_exit_as_long():
    delve = Delve("odd", True, house=WANDERERS, door=None, exit={"feet": 720})
    delve.do("addExit", exit={"id": "crawl", "between": ["hall", "tomb"], "feet": 720})
    delve.do("run", exitId="north", dice={"wandering": [6]})
    delve.do("dismissEncounter")
    delve.do("run", exitId="crawl", dice={"wandering": [1]})
    assert delve.elapsed == 2.5 * TURN


def test_a_gap_that_began_in_feet_stays_in_feet_when_distances_are_given_names():
    delve = Delve("odd").chased()
    bands = [{"upTo": 80, "gives": {"name": "near", "feet": 30}}]
    delve.do("changeHouseRules", houseRules={"distance": {"bands": bands}})
    delve.do("run", feet=10)
    assert delve.session()["encounter"]["distanceFeet"] == 40


def test_in_turn_order_a_run_spends_a_movement_unless_it_is_a_flight():
    delve = Delve("lumina", party=[ANN])
    delve.do("run", feet=10)
    delve.meet()
    delve.do("flee", overrule=True)
    delve.do("run", feet=10)
    assert delve.session()["round"]["budgets"][0]["movements"] == 1


def test_flight_is_offered_until_the_party_flees_and_running_only_then():
    delve = Delve("odd")
    delve.meet(dice=NO_SURPRISE)
    assert (labels(delve, "flee", PLAYER), labels(delve, "run", PLAYER)) == (["Flee"], [])
    delve.do("flee")
    assert labels(delve, "flee", PLAYER) == []
    assert [(each["feet"], each.get("obstacle")) for each in inputs(delve, "run", PLAYER)] == [
        (60, None),
        (30, "corner"),
        (30, "door"),
    ]


def test_on_a_map_each_exit_is_offered_without_telling_players_how_far_it_goes():
    delve = Delve("odd", True, door=LOOSE).chased()
    [ours], [referees] = offered(delve, "run", PLAYER), offered(delve, "run")
    assert (ours["label"], ours["seconds"]) == ("Run by the north door", None)
    assert referees["seconds"] == 75
