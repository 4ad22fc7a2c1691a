"""Characters leave the dungeon, spend days outside, and come back."""

import pytest

from linkboy import rulesets
from linkboy.game.words import DAY, duration
from tests.rules.delve import (
    ANN,
    BO,
    GOBLINS,
    NO_SURPRISE,
    PIT,
    RIVAL,
    ROOK,
    TURN,
    WANDERERS,
    Delve,
    inputs,
    labels,
    offers,
    person,
    places,
    refused,
    sentences,
    token_for,
    visions,
)
from tests.support.table import PLAYER

WEEK = 7 * DAY
DEAD_BO = person("bo", status="dead")
PACKED = person("ann", coins=100, supplies={"torch": 2, "spike": 2, "food": 3})
either_way = pytest.mark.parametrize("mapped", [True, False])


def outside(delve):
    return [each["id"] for each in delve.session()["characters"] if each["outside"]]


def in_town(ruleset="odd", mapped=True, party=(ANN, BO), **more):
    delve = Delve(ruleset, mapped, party, **more)
    delve.do("leaveDungeon")
    return delve


def types(told):
    return [event["type"] for event in told]


@either_way
def test_the_party_leaves_and_comes_back_to_the_start_in_no_time(mapped):
    delve = Delve("odd", mapped)
    delve.do("passTime", turns=2)
    left = delve.do("leaveDungeon", PLAYER).one("dungeon.left")
    assert left["text"] == "Ann and Bo leave the dungeon, after 20 minutes underground."
    assert (left["seconds"], outside(delve)) == (2 * TURN, ["ann", "bo"])
    assert places(delve) == {"ann": None, "bo": None}
    entered = delve.do("enterDungeon", PLAYER).one("dungeon.entered")
    assert entered["areaId"] == places(delve)["bo"] == ("hall" if mapped else None)
    assert (outside(delve), delve.elapsed) == ([], 2 * TURN)


def test_a_token_takes_only_its_own_characters_and_their_hirelings():
    delve = Delve("odd", True, [ANN, BO, person("cy", employerId="ann")])
    delve.do("leaveDungeon", token_for("ann"))
    assert outside(delve) == ["ann", "cy"]
    with refused("forbidden"):
        delve.do("leaveDungeon", token_for("ann"), characterIds=["bo"])
    delve.do("leaveDungeon", PLAYER)
    delve.do("enterDungeon", token_for("bo"))
    assert outside(delve) == ["ann", "cy"]


def test_nobody_leaves_or_enters_twice():
    delve = Delve("odd")
    with refused("notOutside"):
        delve.do("enterDungeon")
    delve.do("leaveDungeon", characterIds=["ann"])
    with refused("outside"):
        delve.do("leaveDungeon", characterIds=["ann", "bo"])


def test_players_walk_back_to_a_way_out_but_the_referee_takes_a_split_party_from_anywhere():
    delve = Delve("odd", True, [ANN, person("bo", areaId="tomb")])
    assert inputs(delve, "leaveDungeon", PLAYER) == [{"characterIds": ["ann"]}]
    with refused("noEntrance"):
        delve.do("leaveDungeon", PLAYER)
    assert len(delve.do("leaveDungeon").all("dungeon.left")) == 2
    with refused("noEntrance"):
        delve.do("enterDungeon", PLAYER, areaId="tomb")


@either_way
def test_where_the_referee_has_brought_them_in_players_come_and_go(mapped):
    delve = in_town(mapped=mapped)
    delve.do("enterDungeon", areaId="tomb")
    delve.kindle()
    delve.do("leaveDungeon", PLAYER)
    there = f"Enter the dungeon at {'Tomb' if mapped else 'tomb'}"
    assert labels(delve, "enterDungeon", PLAYER) == ["Enter the dungeon", there]
    delve.do("enterDungeon", PLAYER, **inputs(delve, "enterDungeon", PLAYER)[1])
    assert places(delve) == {"ann": "tomb", "bo": "tomb"}


@either_way
@pytest.mark.parametrize("area", ["tomb", "nowhere"])
def test_an_area_that_players_do_not_know_is_refused_as_one_that_is_not_there(mapped, area):
    with refused("unknownArea"):
        in_town(mapped=mapped).do("enterDungeon", PLAYER, areaId=area)


def test_a_way_in_that_has_gone_is_found_out_only_by_trying_it():
    delve = in_town()
    delve.do("enterDungeon", areaId="tomb")
    delve.do("leaveDungeon")
    before = offers(delve, "enterDungeon", PLAYER)
    delve.do("removeArea", areaId="tomb")
    assert offers(delve, "enterDungeon", PLAYER) == before
    with refused("noEntrance"):
        delve.do("enterDungeon", PLAYER, areaId="tomb")


def test_an_encounter_holds_them_unless_overruled_and_ends_when_the_last_has_left():
    delve = Delve("odd")
    delve.meet(GOBLINS, NO_SURPRISE)
    with refused("inEncounter"):
        delve.do("leaveDungeon")
    delve.do("leaveDungeon", characterIds=["ann"], overrule=True)
    assert delve.session()["encounter"]["characterIds"] == ["bo"]
    delve.do("leaveDungeon", overrule=True)
    assert delve.session()["referee"]["encounters"] == []


def test_a_pending_encounter_holds_them_but_does_not_show_in_the_offers():
    delve = Delve("odd")
    delve.do("checkWandering", dice={"wandering": [6]})
    assert labels(delve, "leaveDungeon", PLAYER) == ["Leave the dungeon"]
    with refused("waitingForReferee"):
        delve.do("leaveDungeon", PLAYER)


def test_the_dead_are_left_behind_unless_the_referee_overrules():
    delve = Delve("odd", True, [ANN, DEAD_BO])
    left = delve.do("leaveDungeon", PLAYER).one("dungeon.left")
    assert left["leftBehindIds"] == ["bo"]
    assert left["text"].endswith("Bo is left behind.")
    with refused("notActive"):
        delve.do("leaveDungeon", characterIds=["bo"])
    delve.do("leaveDungeon", characterIds=["bo"], overrule=True)
    assert outside(delve) == ["ann", "bo"]


@either_way
@pytest.mark.parametrize("party", [[PACKED, BO], [PACKED, DEAD_BO]])
@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_a_week_in_town_is_one_command_and_one_line(ruleset, party, mapped):
    delve = in_town(ruleset, mapped, party, house=WANDERERS)
    told = delve.do("passTime", days=7)
    assert sentences(told) == ["Time passes: 7 days. It is 08:00 on day 8."]
    assert delve.character("ann")["supplies"] == PACKED["supplies"]
    assert visions(delve)[0] == "bright"
    assert delve.session()["referee"]["nextCheckAt"] is None


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_nothing_reaches_them_in_shorter_stretches_either(ruleset):
    delve = in_town(ruleset, party=[PACKED], house=WANDERERS)
    assert types(delve.do("passTime", days=2, undisturbed=False)) == ["time.passed"]
    assert types(delve.do("passTime", turns=12)) == ["time.passed"]


def test_a_running_clock_has_nothing_due_in_town():
    delve = Delve("lumina", True, [PACKED], house=WANDERERS)
    delve.kindle()
    delve.do("setDanger", overland=True)
    delve.do("resume")
    delve.do("leaveDungeon")
    heard = len(delve.heard())
    delve.wait(7000)
    assert (delve.elapsed, len(delve.heard())) == (7000, heard)


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_an_idle_rival_neither_stops_the_week_nor_goes_hungry(ruleset):
    delve = in_town(ruleset, party=[ANN, ROOK | {"supplies": {}}], house=WANDERERS)
    assert (types(delve.do("passTime", days=7)), delve.elapsed) == (["time.passed"], WEEK)


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_a_second_party_does_not_stop_the_week_and_only_the_referee_hears_of_it(ruleset):
    delve = in_town(ruleset, party=[ANN, ROOK], house=WANDERERS)
    delve.do("lookAround", RIVAL)
    told = delve.do("passTime", days=7)
    assert (types(told), delve.elapsed) == (["time.passed", "dungeon.occupied"], WEEK)
    assert (told[1]["characterIds"], told[1]["undisturbed"]) == (["rook"], True)
    assert not any(delve.heard(by).has("dungeon.occupied") for by in (PLAYER, RIVAL))


@pytest.mark.parametrize(
    "length", [{"turns": 2}, {"days": 7, "undisturbed": False}, {"days": 7, "partyId": "rivals"}]
)
def test_a_rival_still_has_checks_in_play_or_when_the_referee_wants_them(length):
    delve = in_town(party=[ANN, ROOK])
    delve.do("rest", RIVAL)
    delve.do("changeHouseRules", houseRules=WANDERERS)
    told = delve.do("passTime", dice={"wandering": [6]}, **length)
    assert (told.one("encounter.pending")["characterIds"], delve.elapsed) == (["rook"], 2 * TURN)


def test_companions_inside_stop_the_week_and_the_referee_is_told_how_to_go_on():
    delve = Delve("odd", house=WANDERERS)
    delve.do("leaveDungeon", characterIds=["ann"])
    stop = delve.do("passTime", days=7, dice={"wandering": [1, 6]}).one("dungeon.occupied")
    assert (stop["characterIds"], stop["undisturbed"], delve.elapsed) == (["bo"], False, 2 * TURN)
    assert "Bo is still in the dungeon, where creatures have stopped the time" in stop["text"]
    delve.do("dismissEncounter", characterIds=["bo"])
    assert not delve.do("passTime", days=7, undisturbed=True).has("wandering.checked")
    assert delve.elapsed == WEEK + 2 * TURN
    assert delve.session()["referee"]["nextCheckAt"] == WEEK + 3 * TURN


def test_a_timer_that_repeats_often_is_told_once_and_keeps_its_beat():
    delve = in_town()
    delve.do("startTimer", name="Drip", seconds=11, repeats=True)
    delve.do("startTimer", name="Rent", seconds=3 * DAY, repeats=True)
    delve.do("startTimer", name="Fever", characterId="bo", turns=1)
    told = delve.do("passTime", days=7)
    assert sentences(told.all("timer.expired")) == [
        "Fever (Bo) ends.",
        *["Rent comes round."] * 2,
        "Drip has come round 54,981 times.",
    ]
    assert delve.do("passTime", seconds=10).times("timer.expired") == [54_982 * 11]


def test_a_lantern_is_saved_in_town_and_lit_again_but_a_doused_torch_is_not():
    delve = Delve("odd", True)
    delve.kindle(kind="lantern")
    delve.kindle("bo")
    delve.kindle("bo", "magicSword")
    delve.do("douseLight", lightId="torch")
    delve.do("passTime", turns=1)
    assert delve.do("leaveDungeon").one("light.doused")["lightId"] == "lantern"
    delve.do("passTime", days=7)
    assert delve.do("enterDungeon").one("light.kindled")["lightId"] == "lantern"
    assert delve.light("lantern")["remainingSeconds"] == 23 * TURN


def test_coming_in_does_not_end_a_companions_light_where_only_one_may_burn():
    delve = Delve("odd", True, house={"light": {"sharing": "replace"}})
    delve.kindle(kind="lantern")
    delve.do("leaveDungeon", characterIds=["ann"])
    delve.kindle("bo")
    delve.do("enterDungeon")
    assert [delve.light(id)["state"] for id in ("lantern", "torch")] == ["doused", "burning"]


def test_without_a_map_no_light_crosses_the_threshold():
    delve = Delve("odd")
    delve.do("leaveDungeon", characterIds=["ann"])
    delve.kindle()
    assert visions(delve) == ["bright", "dark"]
    delve.do("dropLight", lightId="torch")
    assert visions(delve) == ["bright", "dark"]


def test_they_come_back_rested_and_find_the_hall_as_it_now_is():
    delve = Delve("odd", True)
    delve.kindle(kind="lantern")
    assert delve.do("passTime", turns=5).has("rest.due")
    delve.do("leaveDungeon")
    delve.do("stockArea", areaId="hall", treasure=[{"name": "Urn"}], traps=[PIT], creatures=GOBLINS)
    delve.do("passTime", days=1)
    assert delve.map(PLAYER)["areas"][0]["treasure"] == []
    assert delve.character("ann")["restDueAt"] is None
    told = delve.do("enterDungeon", dice={"trap": [1]})
    assert [each["name"] for each in told.one("area.described")["treasure"]] == ["Urn"]
    assert told.has("creatures.present")
    assert told.has("trap.triggered")
    ann = delve.character("ann")
    assert (ann["restOwedSeconds"], ann["restDueAt"]) == (0, DAY + 10 * TURN)


DEEDS = {
    "move": {"feet": 30},
    "lookAround": {},
    "forceDoor": {"characterIds": ["ann"]},
    "listen": {"characterIds": ["ann"]},
    "search": {"characterIds": ["ann"], "feet": 10},
    "spikeDoor": {"characterId": "ann"},
    "openChest": {"characterId": "ann"},
    "loadCoins": {"characterIds": ["ann"], "coins": 5},
    "checkWandering": {},
}


@either_way
@pytest.mark.parametrize("name", DEEDS)
def test_a_deed_of_the_dungeon_is_refused_and_not_offered(name, mapped):
    delve = in_town(mapped=mapped, party=[PACKED])
    assert offers(delve, name) == []
    with refused("outside"):
        delve.do(name, overrule=True, **DEEDS[name])


def test_the_rest_of_life_goes_on_in_town():
    delve = in_town(party=[PACKED, person("bo", supplies={})])
    told = [
        *delve.do("rest", PLAYER),
        *delve.do("act", PLAYER, characterIds=["bo"], name="carouse"),
        *delve.do("giveSupplies", PLAYER, characterId="ann", toId="bo", name="spike"),
        *delve.do("wearItem", PLAYER, characterId="bo", name="a hat"),
        *delve.do("dropCoins", PLAYER, characterIds=["ann"], coins=60),
    ]
    assert types(told)[:4] == ["rest.taken", "action.taken", "supplies.given", "item.worn"]
    assert told[4]["text"] == "Ann leaves 60 coins in town."
    assert delve.session()["parties"][0]["haul"] == 40
    assert labels(delve, "passTime")[1:] == ["Let a day pass in town", "Let a week pass in town"]


@either_way
def test_those_inside_play_on_without_naming_themselves_and_out_of_reach(mapped):
    delve = Delve("odd", mapped, [PACKED, person("bo", supplies={})], door=None)
    delve.do("leaveDungeon", characterIds=["ann"])
    assert delve.do("move", PLAYER, **delve.onward).one("party.moved")["characterIds"] == ["bo"]
    with refused("notTogether"):
        delve.do("giveSupplies", characterId="ann", toId="bo", name="torch")


def test_in_turn_order_nobody_waits_for_one_who_is_in_town():
    delve = Delve("lumina", True)
    delve.do("leaveDungeon", token_for("ann"))
    assert delve.session()["round"]["characterId"] == "bo"
    delve.do("leaveDungeon", token_for("bo"))
    assert delve.session()["round"] is None
    delve.do("enterDungeon", PLAYER)
    assert delve.session()["round"]["waitingIds"] == ["bo"]


@either_way
def test_a_recruit_joins_them_in_town_and_the_referee_can_place_them_inside(mapped):
    delve = in_town(mapped=mapped)
    delve.do("addCharacter", character=person("cy"))
    assert outside(delve) == ["ann", "bo", "cy"]
    delve.do("placeParty", characterIds=["cy"])
    assert outside(delve) == ["ann", "bo"]


def test_a_map_that_is_begun_while_they_are_away_is_there_when_they_come_back():
    delve = in_town(mapped=False, party=[ANN, DEAD_BO])
    delve.do("addArea", area={"id": "gate", "name": "Gate"})
    assert places(delve) == {"ann": None, "bo": "gate"}
    delve.do("enterDungeon", PLAYER)
    assert places(delve) == {"ann": "gate", "bo": "gate"}


def underground(delve, id):
    who = delve.character(id)
    return who["undergroundSeconds"], who["totalUndergroundSeconds"]


def test_time_underground_is_counted_for_each_through_undo_and_export():
    delve = Delve("odd", True)
    delve.do("passTime", turns=3)
    delve.do("leaveDungeon", characterIds=["ann"])
    delve.do("passTime", turns=2)
    assert underground(delve, "ann") == (0, 3 * TURN)
    delve.do("enterDungeon")
    delve.do("undo")
    delve = delve.imported()
    assert outside(delve) == ["ann"]
    delve.do("enterDungeon")
    delve.do("addCharacter", character=person("cy"))
    delve.do("passTime", turns=1)
    times = [underground(delve, id) for id in ("ann", "bo", "cy")]
    assert times == [(TURN, 4 * TURN), (6 * TURN, 6 * TURN), (TURN, TURN)]


@pytest.mark.parametrize(
    ("hour", "seconds", "shown"),
    [(8, 16 * 3600 - 0.5, (1, "23:59")), (8, 16 * 3600, (2, "00:00")), (0, DAY + 90, (2, "00:01"))],
)
def test_the_day_turns_at_midnight(hour, seconds, shown):
    delve = Delve("odd", house={"clock": {"startHour": hour}})
    delve.do("passTime", seconds=seconds)
    clock = delve.session(PLAYER)["clock"]
    assert (clock["day"], clock["timeOfDay"]) == shown


def test_a_long_time_is_told_in_days():
    assert duration(2 * DAY + 3660) == "2 days 1 hour 1 minute"
    assert duration(DAY - 0.4) == "1 day"
