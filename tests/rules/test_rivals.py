"""A party on a route: its pace, what it opens and takes, and what stops it."""

import json

import pytest

from linkboy.game import limits
from linkboy.game.refusal import Refusal
from tests.rules.delve import ANN, NEEDLE, PIT, RIVAL, ROOK, TURN, Delve, labels, person, refused
from tests.support.table import PLAYER

REX, SAL = person("rex", partyId="rivals"), person("sal", partyId="rivals")
WALK = 150  # seconds from the hall to the tomb
FOOTPRINTS = "Footprints cross the floor."
RANSACKED = "Someone has been through this place, and taken what they could."


def sent(route=("tomb",), rivals=(REX,), linger=1, **more):
    delve = Delve("odd", True, [ANN, *rivals], **more)
    delve.do("sendParty", partyId="rivals", route=list(route), lingerTurns=linger)
    return delve


def arrived(**more):
    delve = sent(**more)
    delve.do("passTime", seconds=WALK)
    return delve


def on_route(delve):
    return delve.session(RIVAL)["parties"][0]["onRoute"]


def tomb(delve):
    return delve.map()["areas"][1]


def test_a_party_is_told_when_it_sets_out_and_when_it_stops():
    delve = sent()
    assert on_route(delve)
    delve.do("sendParty", partyId="rivals", route=[])
    told = [each["text"] for each in delve.heard(RIVAL).all("party.changed")]
    assert told == ["Rivals sets out.", "Rivals stops."]


def test_a_route_needs_areas_that_exist():
    with refused("unknownArea"):
        sent(["attic"])


def test_a_party_with_an_encounter_cannot_be_sent():
    delve = Delve("odd", True)
    delve.meet()
    with refused("inEncounter"):
        delve.do("sendParty", partyId="party", route=["tomb"])


def test_a_route_is_timed_from_the_moment_it_is_given():
    delve = Delve("odd", True)
    delve.do("passTime", turns=1)
    delve.do("sendParty", partyId="party", route=["tomb"])
    assert delve.do("passTime", turns=1).times("route.advanced") == [TURN + WALK]


@pytest.mark.parametrize(("linger", "back"), [(0, 2 * WALK), (0.5, 2 * WALK + TURN / 2)])
def test_they_linger_in_each_area_as_long_as_the_referee_says(linger, back):
    told = sent(["tomb", "hall"], linger=linger).do("passTime", turns=2)
    steps = [(each["at"], each["areaId"], each["finished"]) for each in told.all("route.advanced")]
    assert steps == [(WALK, "tomb", False), (back, "hall", True)]


def test_each_stage_of_a_route_takes_the_time_of_its_own_exit():
    delve = Delve("odd", True)
    delve.do("addArea", area={"id": "well"})
    delve.do("addExit", exit={"id": "down", "between": ["tomb", "well"], "feet": 120})
    delve.do("sendParty", partyId="party", route=["tomb", "well", "tomb", "hall"], lingerTurns=0)
    assert delve.do("passTime", turns=2).times("route.advanced") == [150, 450, 750, 900]


@pytest.mark.parametrize(("coins", "seconds"), [(1500, 2 * WALK), (5000, 12 * WALK)])
def test_a_load_slows_them_but_never_strands_them(coins, seconds):
    delve = sent(rivals=[REX, SAL | {"coins": coins}])
    assert delve.do("passTime", turns=4).times("route.advanced") == [seconds]


def test_two_parties_on_routes_each_arrive_in_their_own_time():
    delve = sent(rivals=[REX | {"movement": 6}])
    delve.do("sendParty", partyId="party", route=["tomb"])
    steps = delve.do("passTime", turns=1).all("route.advanced")
    assert [(each["partyId"], each["at"]) for each in steps] == [("party", 150), ("rivals", 300)]


def test_they_walk_on_while_a_real_time_clock_runs():
    delve = sent(house={"clock": {"mode": "realtime"}})
    delve.do("resume")
    delve.wait(WALK - 1)
    assert delve.character("rex")["areaId"] == "hall"
    delve.wait(1)
    assert delve.character("rex")["areaId"] == "tomb"


@pytest.mark.parametrize("fastening", ["locked", "barred"])
def test_they_open_any_door_and_spike_it_open(fastening):
    door = arrived(door={fastening: True}).door_state()
    assert (door["open"], door["spiked"]) == (True, "open")
    assert (door["locked"], door["barred"]) == (False, False)


def test_nobody_is_sent_unless_the_party_is_named():
    delve = Delve("odd", True, [ANN, REX])
    with pytest.raises(Refusal, match="Party and Rivals") as caught:
        delve.do("sendParty", route=["tomb"])
    assert caught.value.code == "needsParty"


def test_a_rival_goes_where_it_is_sent_even_by_a_secret_door():
    assert arrived(door={"secret": True}).character("rex")["areaId"] == "tomb"


def test_the_players_take_a_secret_door_only_once_it_is_found_or_the_referee_overrules():
    delve, order = Delve("odd", True, door={"secret": True}), {"partyId": "party"}
    with refused("secretDoor"):
        delve.do("sendParty", route=["tomb"], **order)
    told = delve.do("sendParty", route=["tomb", "hall"], overrule=True, **order)
    assert told.one("refusal.overruled")["code"] == "secretDoor"
    delve.do("reveal", exitId="north", **order)
    delve.do("sendParty", route=["tomb"], **order)
    assert delve.do("passTime", seconds=WALK).has("route.advanced")


def test_a_route_goes_by_the_plain_way_and_leaves_a_secret_one_unfound():
    delve = Delve("odd", True, [REX], door={"secret": True})
    delve.do("addExit", exit={"id": "arch", "between": ["hall", "tomb"], "feet": 60})
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    delve.do("passTime", seconds=WALK)
    assert [each["id"] for each in delve.map(RIVAL)["exits"]] == ["arch"]


def test_the_dead_neither_follow_a_route_nor_share_its_coins():
    delve = arrived(rivals=[SAL | {"status": "dead"}, REX], tomb={"treasure": [{"coins": 10}]})
    placed = [(each["areaId"], each["coins"]) for each in delve.session(RIVAL)["characters"]]
    assert placed == [("hall", 0), ("tomb", 10)]


def test_their_spike_can_slip_like_any_other():
    delve = arrived()
    told = delve.do("passTime", turns=1, dice={"spike": [5]})
    assert told.rolls("spike")[0]["partyId"] == "rivals"
    assert not delve.door_state()["open"]


def test_they_map_where_they_go_and_meet_no_traps():
    delve = arrived(door=None, tomb={"traps": [PIT]})
    assert delve.mapped_areas(RIVAL) == ["hall", "tomb"]
    assert not delve.heard().rolls("trap")


def test_they_meet_a_party_that_is_there_and_it_sees_what_they_take():
    delve = Delve("odd", True, [ANN, REX | {"areaId": "tomb"}], hall={"treasure": [{"coins": 9}]})
    delve.kindle()
    delve.do("sendParty", partyId="rivals", route=["hall"])
    delve.do("passTime", turns=1)
    assert delve.heard(PLAYER).one("party.met")["name"] == "Rivals"
    assert delve.map(PLAYER)["areas"][0]["treasure"][0]["coins"] == 0


def test_they_share_the_coins_and_the_leader_takes_the_items():
    hoard = [{"coins": 700, "items": [{"name": "Gem"}]}, {"coins": 500}]
    delve = arrived(rivals=[REX, SAL], tomb={"treasure": hoard})
    step = delve.heard(RIVAL).one("route.advanced")
    assert step["coins"] == 1200
    assert step["text"] == "Rivals reaches 'tomb' in the dark and takes 1,200 coins and Gem."
    assert step["items"] == [{"id": "gem", "name": "Gem"}]
    rex, sal = delve.session(RIVAL)["characters"]
    assert (rex["coins"], sal["coins"]) == (600, 600)
    assert ([item["name"] for item in rex["items"]], sal["items"]) == (["Gem"], [])


@pytest.mark.parametrize(("pack", "then"), [(None, None), ({"oil": 1}, {"oil": 3})])
def test_they_empty_a_locked_chest_of_supplies_too_before_the_players_eyes(pack, then):
    crown = {"name": "Crown", "value": 900, "weight": 20}
    chest = {"locked": True, "coins": 1, "items": [crown], "supplies": {"oil": 2}}
    rex = REX | {"areaId": "tomb", "supplies": pack}
    delve = sent(["hall"], [rex], hall={"lit": True, "treasure": [chest]})
    delve.do("passTime", seconds=WALK)
    seen = delve.heard(PLAYER).one("treasure.taken")
    assert (seen["text"], seen["supplies"]) == (
        "Rivals takes 1 coin, Crown and oil (2).",
        {"oil": 2},
    )
    [left] = delve.map(PLAYER)["areas"][0]["treasure"]
    assert (left["locked"], left["closed"], left["supplies"]) == (False, False, {})
    assert delve.character("rex")["supplies"] == then
    assert delve.session(RIVAL)["parties"][0]["haul"] == 901


def test_they_leave_supplies_that_would_overfill_a_pack():
    rex = REX | {"supplies": {"oil": limits.NUMBER}}
    delve = arrived(rivals=[rex], tomb={"treasure": [{"supplies": {"oil": 1}}]})
    assert tomb(delve)["referee"]["treasure"][0]["supplies"] == {"oil": 1}


def test_they_leave_a_chest_open_and_harmless_but_miss_its_secret_compartment():
    chest = {"id": "chest", "closed": True, "trap": NEEDLE, "items": [{"name": "Gem"}]}
    delve = arrived(tomb={"treasure": [chest, {"inside": "chest", "coins": 5}]})
    chest, lining = tomb(delve)["referee"]["treasure"]
    assert (chest["closed"], chest["trap"], chest["items"]) == (False, None, [])
    assert lining["coins"] == 5
    assert delve.heard(RIVAL).one("route.advanced")["items"] == [{"id": "gem", "name": "Gem"}]


@pytest.mark.parametrize(
    ("pile", "traces"),
    [
        ({}, [FOOTPRINTS]),
        ({"coins": 1}, [FOOTPRINTS, RANSACKED]),
        ({"items": [{"name": "Gem"}]}, [FOOTPRINTS, RANSACKED]),
    ],
)
def test_they_leave_each_trace_once_and_signs_of_theft_only_if_they_took_something(pile, traces):
    delve = sent(["tomb", "hall", "tomb"], linger=0, tomb={"treasure": [pile]})
    delve.do("passTime", turns=1)
    assert tomb(delve)["traces"] == traces


@pytest.mark.parametrize(("carried", "left"), [(0, 0), (1, 7)])
def test_with_more_than_ten_million_coins_they_take_no_more(carried, left):
    hall, hoard = {"treasure": [{"coins": 7}]}, {"treasure": [{"coins": 1_000_000}] * 10}
    house = {"movement": {"loads": None}}
    delve = sent(["tomb", "hall"], [REX | {"coins": carried}], hall=hall, tomb=hoard, house=house)
    delve.do("passTime", turns=5)
    assert delve.map()["areas"][0]["treasure"][0]["coins"] == left


def test_the_count_toward_a_rest_starts_afresh_where_the_route_ends():
    delve = Delve("odd", True)
    delve.do("passTime", turns=5)
    delve.do("sendParty", partyId="party", route=["tomb"])
    delve.do("passTime", seconds=WALK)
    ann = delve.character("ann")
    assert (ann["restOwedSeconds"], ann["restDueAt"]) == (0, 10 * TURN + WALK)


def test_stopping_a_party_that_has_no_route_cancels_no_rest():
    delve = Delve("odd", True)
    delve.do("passTime", turns=5)
    delve.do("sendParty", partyId="party", route=[])
    assert delve.character("ann")["restOwedSeconds"] == TURN


def test_placing_a_party_ends_its_route():
    delve = sent()
    delve.do("placeParty", partyId="rivals", areaId="hall")
    assert not on_route(delve)


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("removeExit", {"exitId": "north"}),
        ("removeCharacter", {"characterId": "rex"}),
        ("addCharacter", {"character": SAL | {"areaId": "tomb"}}),
    ],
    ids=["the way is gone", "nobody is left", "they are split"],
)
def test_a_route_that_can_no_longer_be_followed_ends(name, order):
    delve = sent()
    delve.do(name, **order)
    assert not delve.do("passTime", turns=1).has("route.advanced")
    assert not any(each["onRoute"] for each in delve.session()["parties"])


def test_a_route_ends_if_its_next_exit_now_joins_other_areas():
    delve = sent()
    delve.do("addArea", area={"id": "well"})
    delve.do("removeExit", exitId="north")
    delve.do("addExit", exit={"id": "north", "between": ["tomb", "well"]})
    delve.do("passTime", turns=1)
    assert (delve.character("rex")["areaId"], on_route(delve)) == ("hall", False)


def test_they_go_as_far_as_a_way_that_has_caved_in():
    delve = Delve("odd", True, [ANN, REX])
    delve.do("addArea", area={"id": "well"})
    delve.do("addExit", exit={"id": "down", "between": ["tomb", "well"]})
    delve.do("sendParty", partyId="rivals", route=["tomb", "well"])
    delve.do("removeExit", exitId="down")
    delve.do("passTime", seconds=WALK)
    assert (delve.character("rex")["areaId"], on_route(delve)) == ("tomb", False)


def looted(delve):
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    return delve.do("passTime", turns=4).one("route.advanced")


def hoard(*rivals, **pile):
    tomb = {"treasure": [{"name": "Hoard"} | pile]}
    return Delve("bx", True, [ANN, *rivals], door=None, tomb=tomb)


def test_a_route_takes_no_more_than_it_can_walk_with():
    items = [{"name": "Idol", "weight": 2000}, {"name": "Urn", "weight": 100}]
    delve = hoard(ROOK, coins=1700, items=items)
    taken = looted(delve)
    assert (taken["coins"], [each["name"] for each in taken["items"]]) == (1500, ["Urn"])
    assert delve.character("rook")["movement"] == 3
    delve.do("placeParty", partyId="party", areaId="tomb")
    delve.kindle()
    assert labels(delve, "loadCoins") == ["Load 200 coins from Hoard"]
    assert "Ann takes Idol" in labels(delve, "takeItem")


def test_those_on_a_route_who_have_room_carry_what_the_others_cannot():
    crow = ROOK | {"id": "crow", "name": "Crow"}
    delve = hoard(ROOK | {"coins": 1500}, crow, coins=1000, items=[{"name": "Urn", "weight": 200}])
    assert looted(delve)["coins"] == 1000
    assert [delve.character(id)["load"] for id in ("rook", "crow")] == [1600, 1100]


def test_in_a_game_from_an_earlier_release_a_route_still_takes_everything():
    delve = hoard(ROOK, coins=1700)
    game = json.loads(bytes(delve.stored["game"]))
    del game["routesHeedLoads"]
    delve.stored["game"] = json.dumps(game).encode()
    assert looted(delve)["coins"] == 1700
