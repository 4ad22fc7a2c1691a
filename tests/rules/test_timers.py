"""Timers are started, edited and cancelled, and may carry a light."""

import pytest

from tests.rules.delve import ANN, RIVAL, ROOK, TURN, Delve, refused, sentences
from tests.support.table import PLAYER

BLESS = {
    "name": "Bless",
    "kind": "spell",
    "secret": False,
    "repeats": False,
    "durationSeconds": 3 * TURN,
    "remainingSeconds": 2 * TURN,
}


def blessed(**more):
    """One Turn into a Bless of three."""
    delve = Delve("odd")
    delve.do("startTimer", **{"name": "Bless", "turns": 3} | more)
    delve.do("passTime", turns=1)
    return delve


def bless(delve):
    [timer] = delve.session()["timers"]
    return {key: timer[key] for key in BLESS}


def expiries(delve, turns):
    return [at / TURN for at in delve.do("passTime", turns=turns).times("timer.expired")]


@pytest.mark.parametrize(
    ("timer", "turns"), [({"turns": 2}, [2]), ({"turns": 2, "repeats": True}, [2, 4, 6]), ({}, [])]
)
def test_a_timer_runs_once_repeats_or_is_endless(timer, turns):
    delve = Delve("odd")
    delve.do("startTimer", name="Bell", **timer)
    assert delve.do("passTime", turns=7).times("timer.expired") == [each * TURN for each in turns]


@pytest.mark.parametrize("secret", [False, True])
def test_players_know_nothing_of_a_secret_timer(secret):
    delve = Delve("odd")
    delve.do("startTimer", name="Poison", characterId="ann", turns=2, secret=secret)
    assert bool(delve.session(PLAYER)["timers"]) is not secret
    assert delve.do("passTime", turns=2).has("timer.expired")
    assert ("Poison" in str(delve.heard(PLAYER))) is not secret


def test_a_timer_can_be_changed_or_cancelled_while_it_runs():
    delve = Delve("odd")
    for id in ("bless", "curse"):
        delve.do("startTimer", timerId=id, name=id, turns=2)
    delve.do("passTime", turns=1)
    delve.do("editTimer", timerId="bless", remainingSeconds=30)
    delve.do("cancelTimer", timerId="curse")
    assert delve.do("passTime", turns=3).times("timer.expired") == [TURN + 30]


def test_each_timer_keeps_its_own_time():
    delve = Delve("odd")
    for turns in (None, 3, 1):
        delve.do("startTimer", name="Bell", turns=turns)
    assert expiries(delve, 4) == [1, 3]
    assert [each["id"] for each in delve.session()["timers"]] == ["bell"]


def test_the_party_is_told_of_each_thing_that_befalls_a_timer_and_whose_it_is():
    delve = blessed(characterId="ann", turns=1, repeats=True)
    delve.do("editTimer", timerId="bless", name="Bane")
    delve.do("cancelTimer", timerId="bless")
    delve.do("startTimer", name="Bell", turns=1)
    delve.do("passTime", turns=1)
    assert [(x["type"], x["text"]) for x in delve.heard(PLAYER) if "timerId" in x] == [
        ("timer.started", "Bless (Ann) begins."),
        ("timer.expired", "Bless (Ann) comes round."),
        ("timer.changed", "Bane (Ann) is changed."),
        ("timer.cancelled", "Bane (Ann) ends."),
        ("timer.started", "Bell begins."),
        ("timer.expired", "Bell ends."),
    ]


@pytest.mark.parametrize("whose", [{"characterId": "rook"}, {"partyId": "rivals"}])
def test_a_rivals_timer_is_known_only_to_them(whose):
    delve = Delve("odd", party=[ANN, ROOK])
    delve.do("startTimer", name="Haste", **whose)
    assert [len(delve.session(by)["timers"]) for by in (PLAYER, RIVAL)] == [0, 1]


def test_a_timer_takes_the_id_given_or_a_free_one_from_its_name():
    delve = Delve("odd")
    for id in (None, None, "mine"):
        delve.do("startTimer", name="Hold Portal", timerId=id)
    ids = [each["id"] for each in delve.session()["timers"]]
    assert ids == ["hold-portal", "hold-portal-2", "mine"]
    with refused("idTaken"):
        delve.do("startTimer", name="Bell", timerId="mine")


@pytest.mark.parametrize("name", ["editTimer", "cancelTimer"])
def test_a_timer_that_has_run_out_is_unknown(name):
    with refused("unknownTimer"):
        blessed(turns=1).do(name, timerId="bless")


@pytest.mark.parametrize("length", [{}, {"seconds": 0.5}])
def test_a_timer_that_repeats_needs_a_length_of_a_second_or_more(length):
    with refused("badPeriod"):
        Delve("odd").do("startTimer", name="Drip", repeats=True, **length)


@pytest.mark.parametrize(
    "edit",
    [
        {},
        {"name": "Bane"},
        {"kind": "reminder"},
        {"secret": True},
        {"repeats": True},
        {"remainingSeconds": 30},
        {"durationSeconds": 9000},
        {"durationSeconds": 9000, "remainingSeconds": 30},
    ],
)
def test_an_edit_changes_what_it_names_and_nothing_else(edit):
    delve = blessed()
    delve.do("editTimer", timerId="bless", **edit)
    assert bless(delve) == BLESS | edit


def test_a_null_in_an_edit_changes_nothing():
    settings = {"kind": "condition", "secret": True, "repeats": True}
    delve = blessed(timerId="bless", **settings)
    delve.do("editTimer", timerId="bless", **dict.fromkeys(BLESS))
    assert bless(delve) == BLESS | settings


@pytest.mark.parametrize("secret", [False, True])
def test_an_edit_hides_a_timer_from_the_players_or_shows_it(secret):
    delve = blessed(timerId="bless", secret=not secret)
    delve.do("editTimer", timerId="bless", secret=secret)
    assert bool(delve.session(PLAYER)["timers"]) is not secret
    assert delve.heard(PLAYER).has("timer.changed") is not secret


@pytest.mark.parametrize(("repeats", "turns"), [(True, [3, 6]), (False, [3])])
def test_an_edit_makes_a_timer_repeat_or_run_once(repeats, turns):
    delve = blessed(repeats=not repeats)
    delve.do("editTimer", timerId="bless", repeats=repeats)
    assert expiries(delve, 6) == turns


@pytest.mark.parametrize(
    ("edit", "turns"), [("durationSeconds", [3, 4, 5, 6]), ("remainingSeconds", [2, 5])]
)
def test_a_new_period_begins_after_this_one_and_a_new_time_left_keeps_the_period(edit, turns):
    delve = blessed(repeats=True)
    delve.do("editTimer", timerId="bless", **{edit: TURN})
    assert expiries(delve, 5) == turns


@pytest.mark.parametrize(("kind", "ends"), [("condition", True), ("reminder", False)])
def test_a_spell_edited_into_a_reminder_is_spared_by_the_hazard_die(kind, ends):
    delve = Delve("hazard")
    delve.do("startTimer", name="Bless", turns=3)
    delve.do("editTimer", timerId="bless", kind=kind)
    assert delve.do("checkWandering", dice={"hazard": [3]}).has("timer.expired") is ends


def test_a_timer_made_endless_neither_ends_nor_repeats():
    delve = blessed(repeats=True)
    delve.do("editTimer", timerId="bless", endless=True)
    assert bless(delve) == BLESS | {"durationSeconds": None, "remainingSeconds": None}
    assert expiries(delve, 9) == []


@pytest.mark.parametrize("edit", ["durationSeconds", "remainingSeconds"])
def test_an_endless_timer_that_is_given_a_length_runs_from_now(edit):
    delve = blessed(turns=None)
    delve.do("editTimer", timerId="bless", **{edit: 90})
    assert bless(delve) == BLESS | {"durationSeconds": 90, "remainingSeconds": 90}


def test_an_edit_cannot_make_an_endless_timer_repeat():
    with refused("badPeriod"):
        blessed(turns=None).do("editTimer", timerId="bless", repeats=True)


@pytest.mark.parametrize("gift", [{"lightFeet": 15}, {"infravision": True}])
def test_light_or_infravision_needs_a_character_to_carry_it(gift):
    with refused("needsCharacter"):
        blessed(**gift)


def test_any_other_timer_on_a_character_gives_neither():
    assert blessed(characterId="ann").character("ann")["vision"] == "dark"


@pytest.mark.parametrize(("turns", "seconds"), [(None, 24 * 3600), (2, 2 * TURN)])
def test_infravision_reaches_sixty_feet_and_lasts_a_day_unless_told_otherwise(turns, seconds):
    [timer] = blessed(characterId="ann", infravision=True, turns=turns).session()["timers"]
    assert (timer["infravisionFeet"], timer["durationSeconds"]) == (60, seconds)


@pytest.mark.parametrize("gift", [{"lightFeet": 15}, {"infravision": True}])
def test_a_spell_to_see_by_shows_the_room(gift):
    told = Delve("odd", True).do("startTimer", name="See", characterId="ann", **gift)
    assert told.one("area.described")["name"] == "Hall"


def test_cancelling_a_light_spell_puts_out_its_light_and_no_other():
    delve = blessed(characterId="ann", lightFeet=15)
    delve.kindle("bo")
    told = delve.do("cancelTimer", timerId="bless")
    assert sentences(told) == ["Bless (Ann) ends.", "Ann's magic light goes out."]
    lights = [(each["radiusFeet"], each["state"]) for each in delve.session()["lights"]]
    assert lights == [(15, "spent"), (30, "burning")]


def test_a_spells_light_that_is_out_already_does_not_go_out_again():
    delve = blessed(characterId="ann", lightFeet=15)
    delve.do("adjustLight", lightId="magic-light-1", remainingSeconds=0)
    assert not delve.do("cancelTimer", timerId="bless").has("light.expired")


def test_where_lights_times_are_hidden_so_is_a_light_spells_but_not_the_next_of_its_name():
    delve = Delve("odd", house={"light": {"shown": "hidden"}})
    for feet, shown in ((15, None), (None, TURN)):
        delve.do("startTimer", name="Charm", characterId="ann", turns=1, lightFeet=feet)
        assert delve.session(PLAYER)["timers"][0]["remainingSeconds"] == shown
        delve.do("passTime", turns=1)
