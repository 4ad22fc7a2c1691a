"""What companions do at the same time costs that time once, whoever sends the commands."""

from random import Random

import pytest

from linkboy.game.play import REFEREE
from tests.rules.delve import (
    ANN,
    BO,
    CY,
    LAIR,
    NO_WANDERERS,
    PIT,
    ROOK,
    TURN,
    WANDERERS,
    Delve,
    Told,
    offered,
    places,
    refused,
    token_for,
)
from tests.support.table import PLAYER

THREE = (ANN, BO, CY)
IDS = ("ann", "bo", "cy")
WALK = 150
REAL_TIME = {"clock": {"mode": "realtime"}}


def own(delve, id, name, **input):
    return delve.do(name, token_for(id), characterIds=[id], **input)


def each(delve, name, ids=IDS, **input):
    return [own(delve, id, name, **input) for id in ids]


def cost(delve, id, name):
    return offered(delve, name, token_for(id))[0]["seconds"]


def rests(delve):
    return [(c["restDueAt"], c["restOwedSeconds"]) for c in delve.session()["characters"]]


def test_three_players_take_the_offered_rest_and_one_turn_passes(mapped):
    delve, quoted = Delve("odd", mapped, THREE), []
    for id in IDS:
        [offer] = offered(delve, "rest", token_for(id))
        quoted.append(offer["seconds"])
        delve.do("rest", token_for(id), **offer["input"])
    assert (quoted, delve.elapsed) == ([TURN, 0, 0], TURN)
    assert rests(delve) == [(6 * TURN, 0)] * 3


@pytest.mark.parametrize("by", [REFEREE, PLAYER, None])
@pytest.mark.parametrize(("name", "seconds"), [("move", WALK), ("run", WALK / 2), ("rest", TURN)])
def test_a_walk_or_a_rest_that_companions_join_is_charged_once(mapped, by, name, seconds):
    delve = Delve("odd", mapped, THREE, door=None)
    for id in IDS:
        way = {} if name == "rest" else delve.onward
        delve.do(name, by or token_for(id), characterIds=[id], **way)
    assert delve.elapsed == seconds


@pytest.mark.parametrize(("by", "turns"), [(REFEREE, 3), (PLAYER, 3), (None, 1)])
def test_other_deeds_overlap_only_for_players_with_their_own_tokens(by, turns):
    delve = Delve("odd", party=THREE)
    for id in IDS:
        delve.do("search", by or token_for(id), characterIds=[id], feet=10)
    assert delve.elapsed == turns * TURN


def test_for_the_referee_another_way_or_a_deed_between_is_no_joining():
    delve = Delve("odd", party=THREE)
    for id, feet in (("ann", 60), ("bo", 120), ("cy", 60)):
        delve.do("move", characterIds=[id], feet=feet)
    assert delve.elapsed == 4 * WALK


@pytest.mark.parametrize("by", [REFEREE, token_for("bo")])
def test_saying_that_it_is_not_meanwhile_wins(by):
    delve = Delve("odd")
    own(delve, "ann", "rest")
    delve.do("rest", by, characterIds=["bo"], meanwhile=False)
    assert delve.elapsed == 2 * TURN


def test_without_the_key_each_pays_as_before():
    delve = Delve("odd", party=THREE, house={"clock": {"together": False}})
    each(delve, "rest")
    assert delve.elapsed == 3 * TURN


@pytest.mark.parametrize("order", [("ann", "ann", "bo", "bo"), ("ann", "bo", "bo", "ann")])
def test_the_same_character_twice_pays_twice(order):
    delve = Delve("odd")
    each(delve, "rest", order)
    assert delve.elapsed == 2 * TURN


@pytest.mark.parametrize("order", [("ann", "bo"), ("bo", "ann")])
def test_a_slower_follower_pays_the_difference_and_the_quick_wait(mapped, order):
    delve = Delve("odd", mapped, [ANN, BO | {"movement": 9}], door=None)
    each(delve, "move", order, **delve.onward)
    assert (delve.elapsed, cost(delve, "ann", "rest")) == (200, TURN)


def test_one_who_stood_idle_has_only_the_last_deeds_time_to_use():
    delve = Delve("odd", house={"rest": {"afterTurns": None}})
    each(delve, "search", ["ann"] * 10, feet=10)
    each(delve, "investigate", ["bo"] * 3)
    assert delve.elapsed == 12 * TURN


def test_two_who_leapfrog_bank_no_time_for_a_third():
    delve = Delve("odd", party=THREE, house={"rest": {"afterTurns": None}})
    own(delve, "bo", "move", feet=120)
    each(delve, "search", ["ann", "bo"] * 5, feet=10)
    own(delve, "cy", "search", feet=30)
    assert delve.elapsed == 7.5 * TURN


def test_a_player_who_is_a_deed_behind_catches_up_for_nothing():
    delve = Delve("odd", True, door=None)
    for id in ("ann", "bo"):
        own(delve, id, "rest")
        own(delve, id, "move", exitId="north")
    assert delve.elapsed == TURN + WALK


def test_two_can_take_turns_to_rest_and_to_work():
    delve = Delve("odd")
    for worker, rester in (("ann", "bo"), ("bo", "ann")):
        own(delve, worker, "search", feet=10)
        own(delve, rester, "rest")
    assert (delve.elapsed, rests(delve)) == (2 * TURN, [(7 * TURN, 0), (6 * TURN, 0)])


def test_nobody_reaches_back_past_time_that_the_referee_passed():
    delve = Delve("odd")
    own(delve, "ann", "rest")
    delve.do("passTime", seconds=1)
    assert cost(delve, "bo", "rest") == TURN


def test_what_takes_no_time_does_not_come_between_leader_and_follower():
    delve = Delve("odd")
    own(delve, "ann", "move", feet=60)
    own(delve, "ann", "listen")
    own(delve, "bo", "move", feet=60)
    assert delve.elapsed == WALK


@pytest.mark.parametrize(
    ("name", "input", "by", "turns"),
    [
        ("rest", {}, None, 1),
        ("rest", {}, REFEREE, 1),
        ("investigate", {}, None, 1),
        ("investigate", {}, REFEREE, 2),
        ("investigate", {"meanwhile": True}, REFEREE, 1),
    ],
)
def test_two_groups_of_a_split_party(mapped, name, input, by, turns):
    delve = Delve("odd", mapped)
    delve.do("placeParty", characterIds=["bo"], areaId="tomb")
    for id in ("ann", "bo"):
        delve.do(name, by or token_for(id), characterIds=[id], **input)
    assert delve.elapsed == turns * TURN


def test_a_rival_is_no_companion():
    delve = Delve("odd", party=[ANN, ROOK])
    own(delve, "ann", "rest")
    delve.do("rest", token_for("rook", party="rivals"))
    assert delve.elapsed == 2 * TURN


def test_a_callers_token_spends_time_as_the_whole_partys_does():
    delve = Delve("odd", parties=[{"id": "party", "callerId": "ann"}])
    for name in ("investigate", "rest"):
        for id in ("ann", "bo"):
            delve.do(name, token_for("ann"), characterIds=[id])
    assert delve.elapsed == 3 * TURN
    with refused("notCaller"):
        own(delve, "bo", "rest")


def almost_due(ruleset="odd", **house):
    delve = Delve(ruleset, party=THREE, house=house)
    delve.do("passTime", turns=4.5)
    return delve


@pytest.mark.parametrize("ruleset", ["odd", "bx"])
@pytest.mark.parametrize("length", [1, 2])
def test_a_rest_that_falls_due_during_one_that_they_join_is_never_owed(ruleset, length):
    delve = almost_due(ruleset, rest={"turns": length})
    each(delve, "rest")
    assert (delve.elapsed, rests(delve)) == (5.5 * TURN, [(10.5 * TURN, 0)] * 3)
    assert not delve.heard().has("rest.due")


def test_one_who_does_not_join_the_rest_is_told_once_it_is_too_late():
    delve = almost_due()
    each(delve, "rest", ["ann", "bo"])
    assert delve.character("cy")["restOwedSeconds"] == TURN
    assert delve.do("passTime", seconds=1).one("rest.due")["characterIds"] == ["cy"]


def test_one_who_works_instead_is_stopped_and_told():
    delve = almost_due()
    own(delve, "ann", "rest")
    own(delve, "bo", "rest")
    told = own(delve, "cy", "investigate")
    assert told.one("action.interrupted")["done"] == TURN / 2
    assert own(delve, "cy", "rest").has("rest.taken")
    assert (delve.elapsed, delve.character("cy")["restOwedSeconds"]) == (6 * TURN, 0)


def stopped(delve, name, **input):
    """Creatures come at the Turn's end, while Ann alone has said what she does."""
    delve.do("changeHouseRules", houseRules=WANDERERS)
    told = delve.do(name, characterIds=["ann"], dice={"wandering": [6]}, **input)
    delve.do("changeHouseRules", houseRules=NO_WANDERERS)
    return told


@pytest.mark.parametrize("order", [IDS, IDS[::-1]])
@pytest.mark.parametrize("fight", [0, 1])
def test_those_who_follow_an_interrupted_walk_have_come_as_far(mapped, order, fight):
    delve = Delve("odd", mapped, THREE)
    delve.do("passTime", seconds=500)
    delve.force(1)
    assert stopped(delve, "move", **delve.onward).has("action.interrupted")
    with refused("waitingForReferee"):
        own(delve, "bo", "move", **delve.onward)
    delve.do("startEncounter")
    delve.do("endEncounter", turns=fight)
    assert all(told.has("party.moved") for told in each(delve, "move", order, **delve.onward))
    assert delve.elapsed == 500 + WALK + fight * TURN


def test_a_walk_that_a_rest_interrupts_costs_what_it_costs_the_whole_party():
    delve = almost_due()
    assert own(delve, "ann", "move", feet=240).has("action.interrupted")
    each(delve, "rest")
    each(delve, "move", feet=240)
    assert delve.elapsed == 6.5 * TURN


@pytest.mark.parametrize("order", [IDS, IDS[::-1]])
def test_a_rest_that_a_false_alarm_stopped_is_still_one_rest(order):
    delve = Delve("odd", party=THREE)
    delve.do("passTime", turns=0.5)
    stopped(delve, "rest")
    delve.do("dismissEncounter")
    each(delve, "rest", order)
    assert (delve.elapsed, rests(delve)) == (1.5 * TURN, [(6.5 * TURN, 0)] * 3)


def test_creatures_at_the_end_of_a_rest_do_not_rob_the_others_of_it():
    delve = Delve("odd", party=THREE)
    stopped(delve, "rest")
    own(delve, "bo", "rest")
    delve.do("startEncounter")
    own(delve, "cy", "rest")
    assert (delve.elapsed, rests(delve)) == (TURN, [(6 * TURN, 0)] * 3)
    with refused("inEncounter"):
        own(delve, "cy", "rest")


def test_creatures_at_the_end_of_a_walk_meet_all_who_walked(mapped):
    delve = Delve("odd", mapped, THREE, door=None)
    delve.do("passTime", seconds=TURN - WALK)
    stopped(delve, "move", **delve.onward)
    each(delve, "move", ["bo", "cy"], **delve.onward)
    [encounter] = delve.session()["referee"]["encounters"]
    assert (delve.elapsed, sorted(encounter["characterIds"])) == (TURN, list(IDS))


@pytest.mark.parametrize("before", [0, 500])
def test_a_forced_door_shuts_behind_the_last_to_follow(mapped, before):
    delve = Delve("odd", mapped, THREE)
    if before:
        delve.do("passTime", seconds=before)
    delve.force(1)
    assert [told.has("door.shut") for told in each(delve, "move", **delve.onward)] == [0, 0, 1]
    assert delve.elapsed == before + WALK


@pytest.mark.parametrize(
    ("order", "dark"), [(IDS, [False]), (("bo", "ann", "cy"), [True, False])], ids=["led", "last"]
)
def test_an_area_is_described_again_only_if_a_follower_brings_the_light(order, dark):
    delve = Delve("odd", True, THREE, door=None, tomb=LAIR)
    delve.kindle()
    told = Told(event for step in each(delve, "move", order, exitId="north") for event in step)
    assert [event["dark"] for event in told.all("area.described")] == dark
    assert len(delve.heard().all("creatures.present")) == 1


def test_a_follower_passes_the_traps_on_the_way_by_the_leaders_light():
    house = {"traps": {"springInDark": True}}
    delve = Delve("odd", True, house=house, door=None, exit={"traps": [PIT]})
    delve.kindle()
    for id in ("ann", "bo"):
        told = delve.do("move", characterIds=[id], exitId="north", dice={"trap": [6]})
        assert not told.has("trap.triggered")
    assert places(delve) == {"ann": "tomb", "bo": "tomb"}


def test_without_a_map_a_dropped_torch_is_left_behind_by_the_last_to_follow():
    delve = Delve("odd")
    delve.kindle()
    delve.do("dropLight", lightId="torch")
    seeing = []
    for id in ("ann", "bo"):
        own(delve, id, "move", feet=60)
        seeing.append(delve.character("bo")["vision"] != "dark")
    assert seeing == [True, False]


def test_with_the_clock_running_followers_pay_nothing_and_nobody_banks_the_wait():
    delve = Delve("odd", party=THREE, house=REAL_TIME)
    delve.do("resume")
    for id in IDS:
        own(delve, id, "rest")
        delve.wait(10)
    assert (delve.elapsed, rests(delve)) == (TURN + 30, [(6 * TURN, 0)] * 3)
    assert cost(delve, "ann", "investigate") == TURN


def test_a_rest_cannot_be_joined_once_it_is_over_a_turn_old():
    delve = Delve("odd", house=REAL_TIME)
    delve.do("resume")
    own(delve, "ann", "rest")
    costs = []
    for wait in (TURN, 1):
        delve.wait(wait)
        costs.append(cost(delve, "bo", "rest"))
    assert costs == [0, TURN]


def test_a_rest_can_be_joined_after_an_undo_and_after_an_import():
    delve = Delve("odd")
    each(delve, "rest", ["ann", "bo"])
    assert cost(delve, "bo", "rest") == TURN
    delve.do("undo")
    assert cost(delve, "bo", "rest") == cost(delve.imported(), "bo", "rest") == 0


def test_in_turn_order_nothing_changes():
    delve = Delve("lumina", True, door=None)
    own(delve, "ann", "move", exitId="north")
    with refused("notYourTurn"):
        own(delve, "bo", "move", exitId="north")
    assert (delve.elapsed, places(delve)) == (0, {"ann": "tomb", "bo": "hall"})


def what(offer):
    return {key: value for key, value in offer["input"].items() if key != "characterIds"}


def outcome(delve):
    session = delve.session()
    told = {(x["at"], id) for x in delve.heard().all("rest.due") for id in x["characterIds"]}
    return session["clock"], session["characters"], session["lights"], delve.map(), told


@pytest.mark.parametrize("ruleset", ["odd", "bx", "talysman"])
@pytest.mark.parametrize("seed", range(4))
def test_an_evening_with_a_token_each_ends_as_with_one_token(ruleset, mapped, seed):
    random = Random(seed)
    # Where a rest stops a walk, one who is quicker may have arrived. So there all keep one pace.
    party = [ANN, BO | {"movement": 9 if ruleset == "bx" else 12}, CY]
    setup = {"door": {"stuck": False}, "exit": {"feet": random.choice([60, 170])}}
    whole, apart = (Delve(ruleset, mapped, party, **setup) for _ in range(2))
    for delve in (whole, apart):
        delve.cold = False
        delve.kindle()
    for _ in range(40):
        name = random.choice(["move", "move", "move", "search", "investigate", "rest"])
        if not (offers := offered(whole, name, PLAYER)):
            continue
        offer = random.choice(offers)
        wanted = {"feet": 10} if name == "search" else what(offer)
        if name == "move" and not mapped and offer["input"]["feet"] > 60:
            continue  # each is offered a Turn's walk at their own pace
        whole.do(name, PLAYER, **offer["input"])
        for id in random.sample(IDS, 3):
            for same in (x for x in offered(apart, name, token_for(id)) if what(x) == wanted):
                apart.do(name, token_for(id), **same["input"])
        assert outcome(apart) == outcome(whole), (name, offer)
    assert whole.elapsed > 10 * TURN
