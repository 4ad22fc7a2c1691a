"""Lights are doused, relit, filled, adjusted and blown out, apart or on one timer."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    RIVAL,
    ROOK,
    TURN,
    Delve,
    labels,
    offers,
    person,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER


def lit(kind="torch", party=(ANN, BO), ruleset="odd", **light):
    delve = Delve(ruleset, party=party, house={"light": light})
    delve.kindle(kind=kind)
    return delve


def states(delve):
    return [light["state"] for light in delve.session()["lights"]]


def times_left(delve):
    return [light["remainingSeconds"] for light in delve.session()["lights"]]


def test_the_party_is_told_of_each_thing_that_befalls_its_light():
    delve = lit("lantern", ruleset="lumina")
    for name in ("douseLight", "relightLight", "refuelLight"):
        delve.do(name, PLAYER, lightId="lantern")
    delve.do("passTime", turns=6)
    assert sentences(each for each in delve.heard(PLAYER) if "lightId" in each) == [
        "Ann's lantern is lit.",
        "Ann's lantern is put out.",
        "Ann's lantern is lit.",
        "Ann fills the lantern.",
        "Ann's lantern burns low.",
        "Ann's lantern goes out.",
    ]


def test_the_referee_hears_of_a_light_once():
    assert sentences(lit().do("douseLight", lightId="torch")) == ["Ann's torch is put out."]


@pytest.mark.parametrize("name", ["douseLight", "relightLight", "refuelLight", "dropLight"])
def test_a_light_that_was_never_lit_is_unknown(name):
    with refused("unknownLight"):
        lit().do(name, lightId="lantern")


@pytest.mark.parametrize("name", ["douseLight", "relightLight", "refuelLight", "dropLight"])
def test_a_player_does_not_tend_the_light_that_another_holds(name):
    with refused("forbidden"):
        lit("lantern").do(name, token_for("bo"), lightId="lantern")


def test_only_a_burning_light_is_doused_and_only_a_doused_one_relit():
    delve = lit()
    with refused("notDoused"):
        delve.do("relightLight", lightId="torch")
    delve.do("douseLight", lightId="torch")
    with refused("notBurning"):
        delve.do("douseLight", lightId="torch")


def test_relighting_shows_the_room_that_was_entered_in_the_dark():
    delve = Delve("odd", True, door=None)
    delve.kindle()
    delve.do("douseLight", lightId="torch")
    delve.do("move", exitId="north")
    assert delve.do("relightLight", lightId="torch").one("area.described")["name"] == "Tomb"


@pytest.mark.parametrize("turns", [5, 5.5])
def test_a_low_light_does_not_warn_again_for_being_relit(turns):
    delve = lit()
    delve.do("passTime", turns=turns)
    delve.do("douseLight", lightId="torch")
    delve.do("relightLight", lightId="torch")
    assert delve.heard().times("light.low") == [5 * TURN]


@pytest.mark.parametrize(("seconds", "warning"), [(600, 500), (601, 1)])
def test_a_light_of_ten_minutes_warns_with_a_sixth_left_and_a_longer_one_with_ten(seconds, warning):
    delve = Delve("odd")
    delve.kindle(seconds=seconds)
    assert delve.do("passTime", turns=2).times("light.low") == [warning]


def test_each_light_keeps_its_own_time_whichever_was_lit_first():
    delve = lit("magicSword")
    delve.kindle(kind="lantern")
    delve.kindle(kind="torch")
    told = delve.do("passTime", turns=30)
    assert told.times("light.low") == [5 * TURN, 23 * TURN]
    assert told.times("light.expired") == [6 * TURN, 24 * TURN]


def test_a_spent_lantern_is_filled_and_must_then_be_relit():
    delve = lit("lantern")
    delve.do("passTime", turns=24)
    delve.do("refuelLight", PLAYER, lightId="lantern")
    assert (states(delve), times_left(delve)) == (["doused"], [24 * TURN])
    delve.do("relightLight", PLAYER, lightId="lantern")
    assert delve.do("passTime", turns=24).times("light.low") == [47 * TURN]


def test_a_lantern_is_not_filled_without_oil():
    delve = lit("lantern", [person("ann", supplies={"lantern": 2, "oil": 1})])
    with refused("noSupplies"):
        delve.do("refuelLight", lightId="lantern")


def test_overruled_a_torch_is_filled_from_no_supply():
    delve = lit("torch", [person("ann", supplies={"torch": 2})])
    delve.do("passTime", turns=2)
    delve.do("refuelLight", lightId="torch", overrule=True)
    assert (times_left(delve), delve.character("ann")["supplies"]) == ([6 * TURN], {"torch": 1})


def test_a_light_of_the_referees_own_kind_is_never_refuelled():
    delve = Delve("odd")
    delve.kindle(kind="candle", seconds=60)
    with refused("cannotRefuel"):
        delve.do("refuelLight", lightId="candle", overrule=True)


@pytest.mark.parametrize(
    ("kind", "left", "whole"), [("torch", 900, 3600), ("torch", 7200, 7200), ("magicSword", 90, 90)]
)
def test_a_light_adjusted_beyond_its_whole_length_has_a_new_one(kind, left, whole):
    delve = lit(kind)
    delve.do("adjustLight", lightId=kind, remainingSeconds=left)
    light = delve.light(kind)
    assert (light["remainingSeconds"], light["durationSeconds"]) == (left, whole)


def test_a_light_adjusted_to_nothing_goes_out_at_once():
    assert lit().do("adjustLight", lightId="torch", remainingSeconds=0).has("light.expired")


@pytest.mark.parametrize(("seconds", "state"), [(0, "spent"), (1, "doused")])
def test_a_spent_light_that_is_given_any_time_can_be_relit(seconds, state):
    delve = lit()
    delve.do("passTime", turns=6)
    delve.do("adjustLight", lightId="torch", remainingSeconds=seconds)
    assert (states(delve), times_left(delve)) == ([state], [seconds])


@pytest.mark.parametrize(
    ("shown", "told"),
    [("exact", ["The referee adjusts Ann's torch."]), ("band", []), ("hidden", [])],
)
def test_players_hear_of_an_adjustment_only_where_they_see_the_time(shown, told):
    delve = lit(shown=shown)
    adjusted = delve.do("adjustLight", lightId="torch", remainingSeconds=900)
    assert sentences(adjusted) == ["Ann's torch has 15 minutes left.", *told]
    assert sentences(delve.heard(PLAYER).all("light.adjusted")) == told


def test_a_gust_blows_out_a_torch_but_no_lantern_nor_a_light_of_the_referees_own(mapped):
    delve = Delve("odd", mapped)
    for kind in ("torch", "lantern", "candle"):
        delve.kindle(kind=kind, seconds=900)
    assert sentences(delve.do("gust")) == ["A strong gust blows through.", "Ann's torch blows out."]
    assert states(delve) == ["doused", "burning", "burning"]


@pytest.mark.parametrize(("area", "felt"), [("hall", True), ("tomb", False)])
def test_rivals_feel_a_gust_only_in_the_same_place(area, felt):
    delve = Delve("odd", True, [ANN, ROOK | {"areaId": area}])
    delve.kindle("rook")
    delve.do("gust", partyId="party")
    assert delve.heard(RIVAL).has("gust.blew") is delve.heard(RIVAL).has("light.doused") is felt


def test_what_is_offered_for_a_lantern_follows_how_it_stands():
    delve = lit("lantern")

    def tending():
        names = ("douseLight", "relightLight", "refuelLight", "dropLight")
        return [label for name in names for label in labels(delve, name, PLAYER)]

    assert tending() == ["Douse Ann's lantern", "Drop Ann's lantern"]
    delve.do("passTime", turns=24)
    assert tending() == ["Refuel Ann's lantern", "Drop Ann's lantern"]
    delve.do("refuelLight", lightId="lantern")
    delve.do("dropLight", lightId="lantern")
    assert tending() == ["Relight the lantern"]


def test_only_the_referees_offers_say_which_partys_light_is_meant():
    delve = lit(party=[ANN, ROOK])
    delve.kindle("rook")
    assert offers(delve, "douseLight", RIVAL) == [("Douse Rook's torch", {"lightId": "torch"})]
    assert offers(delve, "douseLight") == [
        ("Douse Ann's torch", {"lightId": "torch", "partyId": "party"}),
        ("Douse Rook's torch (Rivals)", {"lightId": "torch", "partyId": "rivals"}),
    ]


@pytest.mark.parametrize(
    ("sharing", "left"), [("separate", [24 * TURN, 4 * TURN]), ("shared", [24 * TURN, 24 * TURN])]
)
def test_filling_a_lantern_fills_the_lights_that_share_its_timer(sharing, left):
    delve = lit("lantern", sharing=sharing)
    delve.kindle("bo")
    delve.do("passTime", turns=2)
    delve.do("refuelLight", lightId="lantern")
    assert times_left(delve) == left


def test_adjusting_a_light_adjusts_those_that_share_its_timer():
    delve = lit(sharing="shared")
    delve.kindle("bo", lightId="second")
    delve.do("adjustLight", lightId="torch", remainingSeconds=7200)
    second = delve.light("second")
    assert (second["remainingSeconds"], second["durationSeconds"]) == (7200, 7200)


def test_a_doused_light_is_off_the_shared_timer():
    delve = lit(sharing="shared")
    delve.kindle("bo", lightId="second")
    delve.do("douseLight", lightId="second")
    delve.do("adjustLight", lightId="torch", remainingSeconds=900)
    delve.do("adjustLight", lightId="second", remainingSeconds=1200)
    assert times_left(delve) == [900, 1200]


def test_a_light_that_joins_a_low_timer_is_low_and_does_not_warn():
    delve = lit(sharing="shared")
    delve.do("passTime", turns=5.5)
    assert not delve.kindle("bo", "lantern").has("light.low")
    lantern = delve.light("lantern")
    assert (lantern["band"], lantern["durationSeconds"]) == ("low", 6 * TURN)


@pytest.mark.parametrize("sharing", ["shared", "replace"])
@pytest.mark.parametrize("kinds", [("torch", "magicSword"), ("magicSword", "torch")])
def test_a_magic_sword_neither_shares_a_torchs_time_nor_replaces_it(sharing, kinds):
    delve = lit(kinds[0], sharing=sharing)
    delve.kindle(kind=kinds[1])
    assert delve.light("torch")["remainingSeconds"] == delve.light()["durationSeconds"] == 6 * TURN
    assert delve.light("magicSword")["remainingSeconds"] is None


@pytest.mark.parametrize("endless", ["torch", "glowstone"])
def test_a_new_light_does_not_replace_one_that_the_referee_made_endless(endless):
    delve = Delve("odd", house={"light": {"sharing": "replace"}})
    delve.kindle(kind=endless, endless=True)
    delve.kindle(kind="lantern")
    assert states(delve) == ["burning", "burning"]


@pytest.mark.parametrize("sharing", ["shared", "replace"])
def test_a_rivals_light_has_nothing_to_do_with_the_partys(sharing):
    delve = lit(party=[ANN, ROOK], sharing=sharing)
    delve.do("passTime", turns=2)
    delve.kindle("rook")
    assert times_left(delve) == [4 * TURN, 6 * TURN]


def test_a_torch_that_does_not_burn_down_is_still_replaced():
    delve = lit(ruleset="hazard", sharing="replace")
    delve.kindle(kind="lantern")
    assert states(delve) == ["spent", "burning"]


@pytest.mark.parametrize("lengths", [[None, 900], [900, None]])
def test_a_torch_that_does_not_burn_down_has_no_timer_to_share(lengths):
    delve = Delve("hazard", house={"light": {"sharing": "shared"}})
    for seconds in lengths:
        delve.kindle(lightId=None, seconds=seconds)
    assert times_left(delve) == lengths
