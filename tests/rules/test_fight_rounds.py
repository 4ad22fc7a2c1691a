"""Rounds in an encounter, timers that count them, and how an encounter ends."""

import pytest

from linkboy import rulesets
from tests.rules.delve import (
    ANN,
    BO,
    GOBLINS,
    LAIR,
    ROOK,
    TURN,
    WANDERERS,
    Delve,
    offered,
    offers,
    refused,
)
from tests.support.table import PLAYER

REAL_TIME = {"clock": {"mode": "realtime"}}
TURN_ORDER = {"rounds": {"actions": 1, "steps": 2, "skips": 0}}
WARBAND = [{"name": "Orc", "count": 6}, {"name": "Wolf", "count": 2}]
each_ruleset = pytest.mark.parametrize("ruleset", rulesets.IDS)


def fight(ruleset="odd", mapped=False, **more):
    delve = Delve(ruleset, mapped, **more)
    delve.kindle(seconds=3600)
    delve.meet()
    return delve


def two_fights(ruleset="odd", second=BO, **more):
    delve = Delve(ruleset, party=[ANN, second | {"areaId": "tomb"}], **more)
    for id in ("ann", second["id"]):
        delve.meet(characterIds=[id])
    return delve


def end_round(delve, id):
    return delve.do("endRound", characterIds=[id])


def rounds_left(delve):
    return [each["roundsLeft"] for each in delve.session(PLAYER)["timers"]]


def held_by(delve, area):
    [found] = [each for each in delve.map()["areas"] if each["id"] == area]
    return [(each["name"], each["count"]) for each in found["referee"]["creatures"]]


@each_ruleset
def test_an_encounter_counts_its_rounds_and_each_takes_the_rulesets_time(ruleset, mapped):
    delve, clock = fight(ruleset, mapped), rulesets.resolve(ruleset).clock
    delve.do("endRound")
    ended = delve.do("endRound").one("round.ended")
    seconds = 2 * clock.round_seconds * clock.actions_take_time
    assert ended["encounters"] == [{"characterIds": ["ann", "bo"], "round": 2}]
    assert delve.session(PLAYER)["encounter"]["round"] == 3
    assert (delve.elapsed, delve.light()["remainingSeconds"]) == (seconds, 3600 - seconds)
    assert delve.do("endEncounter").one("encounter.ended")["rounds"] == 2


def test_in_turn_order_an_encounter_counts_from_its_own_start():
    delve = Delve("lumina")
    delve.kindle()
    delve.do("endRound")
    delve.meet()
    delve.do("endTurn", characterId="ann")
    ended = delve.do("endTurn", characterId="bo").one("round.ended")
    assert (ended["round"], ended["encounters"][0]["round"]) == (2, 1)


@pytest.mark.parametrize("name", ["endTurn", "skipTurn"])
def test_the_last_turn_takes_the_rounds_time_where_actions_take_any(name):
    delve = fight(house=TURN_ORDER)
    delve.do(name, characterId="ann")
    assert (delve.elapsed, [each["seconds"] for each in offered(delve, name)]) == (0, [10])
    assert delve.do(name, characterId="bo").times("round.ended") == [10]


@pytest.mark.parametrize(("lasts", "surprised"), [(1, [0, 0]), (2, [1, 0]), (None, [1, 1])])
def test_surprise_lasts_as_many_rounds_as_the_rules_say(lasts, surprised):
    delve = Delve("bx", house={"fights": {"surpriseRounds": lasts}})
    delve.meet(dice={"partySurprise": [1], "creatureSurprise": [1]})
    for expected in surprised:
        delve.do("endRound")
        seen = delve.session()["encounter"]
        assert seen["partySurprised"] == seen["creaturesSurprised"] == expected


def test_a_check_that_falls_in_a_round_is_only_for_those_out_of_the_fight():
    house = WANDERERS | {"clock": {"roundSeconds": TURN}}
    delve = Delve("odd", party=[ANN, BO | {"areaId": "tomb"}], house=house)
    delve.meet(characterIds=["ann"])
    told = delve.do("endRound", dice={"wandering": [1]})
    assert told.one("wandering.checked")["characterIds"] == ["bo"]


@pytest.mark.parametrize("second", [BO, ROOK])
@pytest.mark.parametrize("order", ["010101", "000111", "011100"])
def test_two_fights_share_their_seconds_in_any_order(second, order):
    delve = two_fights(second=second)
    for which in order:
        end_round(delve, ["ann", second["id"]][int(which)])
    assert delve.elapsed == 30


def test_each_fight_is_offered_its_round_at_its_cost():
    delve = two_fights()
    end_round(delve, "ann")
    assert [(each["input"], each["seconds"]) for each in offered(delve, "endRound")] == [
        ({"characterIds": ["ann"]}, 10),
        ({"characterIds": ["bo"]}, 0),
    ]
    assert offers(delve, "endRound", PLAYER) == []


def test_a_fight_that_begins_later_pays_for_its_own_rounds():
    delve = Delve("odd", party=[ANN, BO | {"areaId": "tomb"}])
    delve.meet(characterIds=["ann"])
    end_round(delve, "ann")
    delve.meet(characterIds=["bo"])
    end_round(delve, "bo")
    assert delve.elapsed == 20


def test_a_round_is_undone_and_survives_an_export():
    delve = fight()
    delve.do("startTimer", name="Web", rounds=3)
    delve.do("endRound")
    delve.do("endRound")
    delve.do("undo")
    delve = delve.imported()
    assert (delve.elapsed, delve.session()["encounter"]["round"]) == (10, 2)
    assert rounds_left(delve) == [2]


@each_ruleset
@pytest.mark.parametrize("on", [None, "bo"])
def test_a_timer_of_three_rounds_ends_with_the_third_however_long_the_table_talks(ruleset, on):
    delve = fight(ruleset, house=REAL_TIME)
    delve.do("resume")
    delve.do("startTimer", name="Web", rounds=3, characterId=on)
    for left in (3, 2, 1):
        delve.wait(100)
        assert rounds_left(delve) == [left]
        assert delve.session()["timers"][0]["expiresAt"] is None
        told = delve.do("endRound")
    assert told.times("timer.expired") == told.times("round.ended") == [delve.elapsed]


def test_turn_order_counts_a_timer_with_no_encounter_and_one_that_repeats_begins_again():
    delve = Delve("lumina")
    delve.kindle()
    delve.do("startTimer", name="Drip", rounds=2, repeats=True)
    assert [delve.do("endRound").has("timer.expired") for _ in range(4)] == [0, 1, 0, 1]


@each_ruleset
def test_passing_time_runs_a_timer_in_rounds_down(ruleset):
    delve, round = fight(ruleset), rulesets.resolve(ruleset).clock.round_seconds
    delve.do("startTimer", name="Web", rounds=3)
    delve.do("passTime", rounds=2)
    assert rounds_left(delve) == [1]
    assert delve.do("passTime", turns=1).times("timer.expired") == [3 * round]


def test_real_time_runs_it_down_again_once_the_encounter_is_over():
    delve = fight(house=REAL_TIME)
    delve.do("startTimer", name="Web", rounds=3)
    delve.do("endRound")
    delve.do("endEncounter")
    delve.do("resume")
    delve.wait(60)
    assert delve.heard().times("timer.expired") == [30]


def test_creatures_that_come_by_the_real_clock_hold_a_timer_at_once():
    wanderers = {"enabled": True, "ask": False, "check": {"target": 1}}
    delve = Delve("odd", house=REAL_TIME | {"wandering": wanderers})
    delve.do("startTimer", name="Web", rounds=62)
    delve.do("resume")
    delve.wait(2 * TURN)
    assert rounds_left(delve) == [2]


def test_a_backdated_pause_gives_a_held_timer_nothing():
    delve = Delve("lumina")
    delve.do("resume")
    delve.do("startTimer", name="Web", rounds=3)
    delve.wait(100)
    delve.do("pause", backdateSeconds=60)
    assert (delve.elapsed, rounds_left(delve)) == (40, [3])


def test_a_timer_goes_by_its_own_fight_and_not_by_anothers():
    delve = two_fights()
    delve.do("startTimer", name="Web", rounds=3, characterId="bo")
    for _ in range(3):
        end_round(delve, "ann")
    assert [end_round(delve, "bo").has("timer.expired") for _ in range(3)] == [0, 0, 1]


def test_a_partys_timer_is_counted_once_by_two_fights():
    delve = two_fights()
    delve.do("startTimer", name="Gong", rounds=3)
    end_round(delve, "ann")
    end_round(delve, "bo")
    assert rounds_left(delve) == [2]


def test_a_fight_that_ends_early_loses_the_rounds_that_went_by_elsewhere():
    delve = two_fights()
    delve.do("startTimer", name="Web", rounds=3, characterId="bo")
    end_round(delve, "ann")
    end_round(delve, "ann")
    delve.do("endEncounter", characterIds=["bo"])
    assert (delve.elapsed, rounds_left(delve)) == (20, [1])


@pytest.mark.parametrize(
    ("edit", "rounds", "seconds"),
    [
        ({"rounds": 5}, 5, 50),
        ({"days": 2}, None, 172_800),
        ({"remainingSeconds": 7}, None, 7),
        ({"endless": True}, None, None),
        ({"name": "Net"}, 3, 30),
    ],
)
def test_an_edit_says_what_a_timer_is_counted_in(edit, rounds, seconds):
    delve = fight()
    delve.do("startTimer", name="Web", rounds=3)
    delve.do("editTimer", timerId="web", **edit)
    [timer] = delve.session()["timers"]
    assert (timer["roundsLeft"], timer["remainingSeconds"]) == (rounds, seconds)


@pytest.mark.parametrize("edit", [{"endless": True}, {"remainingSeconds": 5}])
def test_an_edit_gives_a_timer_only_one_length(edit):
    delve = Delve("odd")
    delve.do("startTimer", name="Web", days=1)
    with refused("noEffect"):
        delve.do("editTimer", timerId="web", rounds=2, **edit)


@pytest.mark.parametrize(("turns", "seconds"), [(1, TURN), (0.01, 20), (None, 20)])
def test_the_rounds_fought_count_toward_an_encounters_length(turns, seconds):
    delve = fight()
    delve.do("endRound")
    delve.do("endRound")
    delve.do("endEncounter", turns=turns)
    assert delve.elapsed == seconds


def test_two_fights_of_a_turn_each_take_one_turn():
    delve = two_fights()
    for id in ("ann", "bo"):
        delve.do("endEncounter", characterIds=[id], turns=1)
    assert delve.elapsed == TURN


def test_creatures_that_meet_another_group_do_not_cut_an_encounter_short():
    delve = Delve("odd", party=[ANN, BO | {"areaId": "tomb"}], house=WANDERERS)
    delve.meet(characterIds=["ann"])
    told = delve.do("endEncounter", turns=3, dice={"wandering": [6]})
    assert (told.times("encounter.pending"), delve.elapsed) == ([TURN], 3 * TURN)


@pytest.mark.parametrize(
    ("left", "kept"),
    [
        ([{"name": "orc", "count": 2}], [("Orc", 2)]),
        ([{"name": "Wolf", "count": 1}, {"name": "Orc", "count": 6}], [("Orc", 6), ("Wolf", 1)]),
        ([], []),
    ],
)
def test_a_lair_keeps_just_those_that_are_left(left, kept):
    delve = Delve("odd", True, hall={"creatures": WARBAND})
    delve.do("startEncounter")
    assert delve.do("endEncounter", left=left).one("encounter.ended")["defeated"] == (not kept)
    assert held_by(delve, "hall") == kept
    assert not delve.heard(PLAYER).has("creatures.left")


def test_creatures_put_in_a_lair_during_the_fight_are_not_defeated_with_the_rest():
    delve = Delve("odd", True, hall=LAIR)
    delve.do("startEncounter")
    delve.do("stockArea", areaId="hall", creatures=WARBAND[1:])
    delve.do("endEncounter", defeated=True)
    assert held_by(delve, "hall") == [("Wolf", 2)]


@pytest.mark.parametrize(("stay", "kept"), [(True, [("goblins", 1)]), (False, [])])
def test_wanderers_that_are_left_stay_only_if_the_referee_says_so(stay, kept):
    delve = fight(mapped=True)
    told = delve.do("endEncounter", left=[{"count": 1}], stay=stay).one("creatures.left")
    assert (held_by(delve, "hall"), told["areaId"]) == (kept, "hall" if stay else None)


def test_those_from_beyond_a_door_can_stay_on_this_side_of_it():
    delve = Delve("odd", True, tomb=LAIR)
    delve.do("startEncounter", exitId="north")
    delve.do("endEncounter", stay=True)
    assert (held_by(delve, "hall"), held_by(delve, "tomb")) == ([("goblins", 2)], [])


def test_the_referee_is_told_when_a_defeat_leaves_an_areas_own_creatures_there():
    delve = Delve("odd", True, hall=LAIR)
    delve.meet(GOBLINS)
    text = delve.do("endEncounter", defeated=True).one("creatures.left")["text"]
    assert text.endswith("the map is as it was. Hall still holds 2 goblins.")


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ({"left": [{"count": 1}]}, "unknownCreature"),
        ({"left": [{"name": "Bat", "count": 1}]}, "unknownCreature"),
        ({"left": [{"name": "Wolf", "count": 3}]}, "invalidInput"),
        ({"left": [{"name": "Wolf", "count": 1}], "defeated": True}, "invalidInput"),
        ({"stay": True}, "noEffect"),
        ({"stay": True, "defeated": True}, "noEffect"),
    ],
)
def test_an_ending_that_cannot_be_is_refused(order, code):
    delve = Delve("odd", True, hall={"creatures": WARBAND})
    delve.do("startEncounter")
    with refused(code):
        delve.do("endEncounter", **order)


def test_nothing_can_stay_in_a_place_that_is_not_on_the_map():
    with refused("noMap"):
        fight().do("endEncounter", stay=True)


@pytest.mark.parametrize("in_a_fight", [True, False])
def test_a_timer_keeps_its_rounds_when_a_round_gets_longer(in_a_fight):
    delve = Delve("odd")
    if in_a_fight:
        delve.meet()
    delve.do("startTimer", name="Web", rounds=2)
    delve.do("changeHouseRules", houseRules={"clock": {"roundSeconds": 60}})
    delve.do("passTime", rounds=1)
    [web] = delve.session()["timers"]
    assert (web["roundsLeft"], web["remainingSeconds"], web["durationSeconds"]) == (1, 60, 120)


@pytest.mark.parametrize(
    ("ending", "kept"), [({"left": [{"count": 1}]}, 5), ({"defeated": True}, 4)]
)
def test_creatures_of_the_same_kind_that_are_stocked_during_a_fight_outlive_it(ending, kept):
    delve = Delve("odd", True, hall={"creatures": [{"name": "goblins", "count": 10}]})
    delve.do("startEncounter")
    delve.do("stockArea", areaId="hall", creatures=[{"name": "goblins", "count": 4}])
    delve.do("endEncounter", **ending)
    assert sum(count for _, count in held_by(delve, "hall")) == kept
