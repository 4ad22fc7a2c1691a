"""Lights as tables play them, and timers on the same clock."""

from itertools import groupby

import pytest

from tests.rules.delve import ANN, BO, ROOK, TURN, WANDERERS, Delve, person, refused
from tests.support.table import PLAYER


def with_a_torch(mapped=False, **light):
    delve = Delve("odd", mapped, door=None, house={"light": light})
    delve.kindle()
    return delve


def test_kindling_takes_a_torch_from_the_characters_supplies():
    delve = Delve("odd", party=[person("ann", supplies={"Torch": 1})])
    delve.kindle()
    assert delve.character("ann")["supplies"] == {"torch": 0}
    with refused("noSupplies"):
        delve.kindle(lightId="another")


def test_a_light_warns_once_and_goes_out_once_however_far_time_jumps():
    told = with_a_torch().do("passTime", turns=100)
    assert (told.times("light.low"), told.times("light.expired")) == ([5 * TURN], [6 * TURN])


def test_a_doused_light_keeps_its_fuel_until_it_is_relit():
    delve = with_a_torch()
    delve.do("passTime", turns=2)
    delve.do("douseLight", PLAYER, lightId="torch")
    delve.do("passTime", turns=10)
    delve.do("relightLight", PLAYER, lightId="torch")
    assert delve.do("passTime", turns=10).times("light.expired") == [16 * TURN]
    with refused("notDoused"):
        delve.do("relightLight", lightId="torch")


def test_a_lantern_is_refuelled_with_oil_and_a_torch_is_not():
    delve = Delve("odd", party=[person("ann", supplies={"lantern": 1, "oil": 2}), BO])
    delve.kindle("ann", "lantern")
    delve.kindle("bo", "torch")
    delve.do("passTime", turns=3)
    delve.do("refuelLight", lightId="lantern")
    assert delve.light("lantern")["remainingSeconds"] == 24 * TURN
    assert delve.character("ann")["supplies"] == {"lantern": 1, "oil": 0}
    with refused("cannotRefuel"):
        delve.do("refuelLight", lightId="torch")


def test_a_dropped_light_burns_on_where_it_fell(mapped):
    delve = with_a_torch(mapped)
    delve.do("dropLight", lightId="torch")
    assert delve.character("ann")["vision"] == "bright"
    delve.do("move", **delve.onward)
    assert (delve.character("ann")["vision"], delve.light()["state"]) == ("dark", "burning")


def test_a_light_is_picked_up_or_handed_over_only_within_reach():
    delve = with_a_torch(True)
    delve.do("giveLight", PLAYER, lightId="torch", characterId="bo")
    assert delve.light()["holderId"] == "bo"
    delve.do("dropLight", lightId="torch")
    delve.do("move", exitId="north", characterIds=["bo"])
    with refused("outOfReach"):
        delve.do("pickUpLight", lightId="torch", characterId="bo")
    delve.do("pickUpLight", lightId="torch", characterId="ann")
    assert delve.light()["holderId"] == "ann"


def test_the_referee_can_adjust_a_light_and_it_warns_again():
    delve = with_a_torch()
    delve.do("passTime", turns=5)
    delve.do("adjustLight", lightId="torch", remainingSeconds=2 * TURN)
    told = delve.do("passTime", turns=5)
    assert (told.times("light.low"), told.times("light.expired")) == ([6 * TURN], [7 * TURN])


def test_a_stub_warns_with_a_sixth_left_unless_it_is_made_longer():
    delve = Delve("odd")
    for id in ("stub", "longer"):
        delve.kindle(lightId=id, seconds=60)
    delve.do("adjustLight", lightId="longer", remainingSeconds=6 * TURN)
    assert delve.do("passTime", turns=6).times("light.low") == [50, 5 * TURN]


def test_the_referee_can_kindle_a_light_of_any_kind_timed_or_endless():
    delve = Delve("odd")
    delve.kindle(kind="candle", seconds=900, radiusFeet=5)
    delve.kindle(kind="glowstone", endless=True)
    assert delve.do("passTime", turns=100).times("light.expired") == [900]
    with refused("forbidden"):
        delve.do("kindleLight", PLAYER, characterId="ann", seconds=7200)


def test_a_hirelings_light_burns_like_any_other():
    delve = Delve("odd", party=[ANN, person("pip", employerId="ann")])
    delve.kindle("pip")
    assert delve.character("ann")["vision"] == "bright"
    assert delve.do("passTime", turns=7).times("light.expired") == [6 * TURN]


@pytest.mark.parametrize(
    ("shown", "remaining", "band", "warned"),
    [("exact", 300, "low", True), ("band", None, "low", True), ("hidden", None, None, False)],
)
def test_players_are_shown_a_lights_time_exactly_as_a_band_or_not_at_all(
    shown, remaining, band, warned
):
    delve = with_a_torch(shown=shown)
    delve.do("passTime", seconds=3300)
    light = delve.light(by=PLAYER)
    assert (light["remainingSeconds"], light["band"]) == (remaining, band)
    assert delve.heard(PLAYER).has("light.low") is warned
    assert delve.light()["remainingSeconds"] == 300


def test_the_bands_are_fresh_then_waning_from_half_way_then_low():
    delve = with_a_torch(shown="band")
    for seconds, band in ((1799, "fresh"), (1, "waning"), (1199, "waning"), (1, "low")):
        delve.do("passTime", seconds=seconds)
        assert delve.light(by=PLAYER)["band"] == band


@pytest.mark.parametrize("shown", ["band", "hidden"])
def test_where_a_lights_time_is_not_shown_neither_is_its_expiry(shown):
    delve = Delve("lumina", house={"light": {"shown": shown}})
    delve.kindle()
    delve.do("resume")
    assert delve.light()["expiresAt"]
    assert delve.light(by=PLAYER)["expiresAt"] is None


@pytest.mark.parametrize(
    ("sharing", "turns"), [("separate", [6, 8]), ("shared", [6, 6]), ("replace", [2, 8])]
)
def test_lights_burn_apart_on_one_timer_or_one_at_a_time(sharing, turns):
    delve = with_a_torch(sharing=sharing)
    delve.do("passTime", turns=2)
    delve.kindle("bo", lightId="second")
    delve.do("passTime", turns=10)
    assert delve.heard().times("light.expired") == [each * TURN for each in turns]


def test_a_light_spell_shines_until_its_timer_ends_and_no_gust_puts_it_out(mapped):
    delve = Delve("odd", mapped)
    delve.do("startTimer", name="Light", characterId="ann", turns=2, lightFeet=15)
    delve.do("gust")
    delve.do("passTime", seconds=2 * TURN - 1)
    assert delve.character("bo")["vision"] == "bright"
    delve.do("passTime", seconds=1)
    assert delve.character("bo")["vision"] == "dark"


def test_what_falls_due_is_told_in_time_order():
    delve = with_a_torch()
    delve.do("startTimer", name="Bell", seconds=3300)
    told = delve.do("passTime", turns=7)
    order = ["light.low", "rest.due", "timer.expired", "light.expired", "time.passed"]
    assert [each["type"] for each in told] == order


def test_at_one_instant_lights_timers_doors_rivals_rest_and_wanderers_come_in_that_order():
    delve = Delve("odd", True, [ANN, ROOK], exit={"feet": 240})
    delve.do("act", characterIds=["rook"], name="whistle")
    delve.do("passTime", turns=4)
    delve.do("changeHouseRules", houseRules=WANDERERS)
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    delve.force(1)
    delve.do("startTimer", name="Bell", turns=1)
    delve.kindle(seconds=TURN)
    told = delve.do("passTime", turns=1, dice={"wandering": [1]})
    order = [
        "light.expired",
        "timer.expired",
        "door.shut",
        "route.advanced",
        "rest.due",
        "wandering.checked",
    ]
    assert {at for type in order for at in told.times(type)} == {5 * TURN}
    assert [type for type, _ in groupby(x["type"] for x in told if x["type"] in order)] == order


@pytest.mark.parametrize(("seconds", "surprised"), [(TURN, True), (TURN + 1, False)])
@pytest.mark.parametrize(
    ("name", "light"), [("kindleLight", {}), ("startTimer", {"name": "Light", "lightFeet": 15})]
)
def test_creatures_that_come_as_the_light_ends_find_the_party_in_the_dark(
    name, light, seconds, surprised
):
    every_turn = {"enabled": True, "ask": False, "everyTurns": 1, "everyRounds": None}
    delve = Delve("lumina", house={"wandering": every_turn})
    delve.do(name, characterId="ann", seconds=seconds, **light)
    delve.do("passTime", turns=1, dice={"wandering": [1]})
    assert delve.session()["encounter"]["partySurprised"] is surprised
