"""The referee changes the rules, or the danger, in the middle of a game."""

import pytest

from tests.rules.delve import TURN, WANDERERS, Delve
from tests.support.table import PLAYER

BANDS = {"light": {"shown": "band"}}


def change(delve, rules):
    return delve.do("changeHouseRules", houseRules=rules)


def danger(delve):
    referee = delve.session()["referee"]
    return referee["danger"], referee["overland"]


@pytest.mark.parametrize(
    ("rules", "told"), [(BANDS, True), (WANDERERS, False), (BANDS | WANDERERS, True)]
)
def test_players_hear_of_a_change_unless_it_is_only_to_wandering(rules, told):
    delve = Delve("odd")
    assert change(delve, rules).has("rules.changed")
    assert delve.heard(PLAYER).has("rules.changed") is told


@pytest.mark.parametrize(("before", "due"), [(None, 7), (5, 4)])
def test_a_new_count_of_turns_between_rests_starts_now_only_if_none_was_kept(before, due):
    delve = Delve("odd", house={"rest": {"afterTurns": before}})
    delve.do("passTime", turns=3)
    change(delve, {"rest": {"afterTurns": 4}})
    assert delve.character("ann")["restDueAt"] == due * TURN


def test_a_rest_that_a_new_rule_makes_overdue_falls_due_now_and_not_in_the_past():
    delve = Delve("odd")
    delve.do("passTime", turns=3)
    assert change(delve, {"rest": {"afterTurns": 2}}).times("rest.due") == [3 * TURN]


@pytest.mark.parametrize(("rules", "runs"), [({"clock": {"mode": "turns"}}, False), (BANDS, True)])
def test_a_running_clock_is_stopped_by_a_change_to_turns_and_by_no_other(rules, runs):
    delve = Delve("lumina")
    delve.do("resume")
    assert change(delve, rules).has("clock.paused") is not runs
    assert delve.session()["clock"]["running"] is runs


def test_a_clock_that_stands_is_not_paused_again_by_a_change_to_turns():
    assert not change(Delve("lumina"), {"clock": {"mode": "turns"}}).has("clock.paused")


@pytest.mark.parametrize(
    ("rules", "now"), [({"wandering": {"danger": "safe"}}, "safe"), (WANDERERS, "deadly")]
)
def test_the_danger_that_was_set_stands_until_a_house_rule_names_another(rules, now):
    delve = Delve("lumina")
    delve.do("setDanger", danger="deadly")
    change(delve, rules)
    assert danger(delve) == (now, False)


def test_danger_and_going_overland_are_set_apart_and_told_only_to_the_referee():
    delve = Delve("lumina")
    for order, now, told in (
        ({"overland": True}, ("unsafe", True), "It is unsafe here, overland."),
        ({"danger": "risky"}, ("risky", True), "It is risky here, overland."),
        ({"overland": False}, ("risky", False), "It is risky here."),
    ):
        assert delve.do("setDanger", **order).one("danger.set")["text"] == told
        assert danger(delve) == now
    assert not delve.heard(PLAYER).has("danger.set")


@pytest.mark.parametrize(
    ("enabled", "on_pass_time", "checks"), [(True, True, 2), (True, False, 0), (False, True, 0)]
)
def test_a_check_on_cutting_to_the_chase_comes_for_each_group_unless_nothing_wanders(
    enabled, on_pass_time, checks
):
    delve = Delve("lumina", house={"wandering": {"enabled": enabled, "onPassTime": on_pass_time}})
    delve.do("placeParty", characterIds=["bo"], areaId="well")
    assert len(delve.do("passTime", turns=1).all("wandering.checked")) == checks


def changes(events):
    told = events.all("rules.changed")
    return [[(x["key"], x["old"], x["new"]) for x in event["changes"]] for event in told]


def test_a_change_says_each_key_with_its_old_and_new_value():
    told = change(Delve("odd"), {"doors": {"force": {"target": 3}, "stuck": True}} | BANDS)
    assert changes(told) == [[("light.shown", "exact", "band"), ("doors.force.target", 2, 3)]]
    assert told.one("rules.changed")["text"] == (
        'The house rules change: light.shown from "exact" to "band"; '
        "doors.force.target from 2 to 3."
    )


@pytest.mark.parametrize("secret", [WANDERERS, {"light": {"kinds": {"torch": {"seconds": 60}}}}])
def test_players_cannot_tell_that_a_change_had_a_secret_part(secret):
    plain, mixed = (Delve("odd", house=BANDS) for _ in range(2))
    change(plain, {"doors": {"stuck": False}})
    assert len(changes(change(mixed, {"doors": {"stuck": False}} | secret))) == 2
    assert mixed.heard(PLAYER) == plain.heard(PLAYER)


def test_a_change_that_changes_nothing_tells_the_referee_so():
    told = change(Delve("odd"), {"doors": {"stuck": True}}).one("rules.changed")
    assert (told["audience"], told["changes"]) == ("referee", [])
    assert told["text"].endswith("Nothing changes.")


def test_what_a_large_change_says_is_bounded():
    delve = Delve("odd")
    rules = {"credit": "x" * 20_000, "situations": {f"s{n}": n for n in range(99)}}
    told = change(delve, rules).one("rules.changed")
    assert (len(told["changes"]), told["unlisted"]) == (50, 50)
    assert [each["key"] for each in told["changes"] if each["abridged"]] == ["credit"]
    assert len(told["changes"][0]["new"]) == 301
    assert delve.imported().heard() == delve.heard()


def test_a_house_rule_sets_the_danger_though_it_names_the_rulesets_own():
    delve = Delve("lumina")
    delve.do("setDanger", danger="deadly")
    told = change(delve, {"wandering": {"danger": "unsafe"}})
    assert changes(told) == [[("wandering.danger", "deadly", "unsafe")]]
    assert danger(delve) == ("unsafe", False)
