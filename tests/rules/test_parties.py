"""The Caller, tokens for named characters, split parties and rivals."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    PIT,
    RIVAL,
    TURN,
    WANDERERS,
    Delve,
    person,
    refused,
    token_for,
)
from tests.support.table import PLAYER


def with_a_caller(mapped):
    return Delve("odd", mapped, door=None, parties=[{"id": "party", "callerId": "ann"}])


def test_only_the_caller_spends_the_partys_time(mapped):
    delve = with_a_caller(mapped)
    with refused("notCaller"):
        delve.do("move", token_for("bo"), **delve.onward)
    with refused("notCaller"):
        delve.do("search", token_for("bo"), characterIds=["bo"], feet=10)
    told = delve.do("move", token_for("ann"), **delve.onward)
    assert told.one("party.moved")["characterIds"] == ["ann", "bo"]


def test_the_whole_partys_token_speaks_as_the_caller(mapped):
    delve = with_a_caller(mapped)
    assert delve.do("move", PLAYER, **delve.onward).has("party.moved")


def test_a_hireling_who_is_the_caller_calls_through_the_employers_token():
    party = [ANN, BO, person("pip", employerId="ann")]
    delve = Delve("odd", party=party, parties=[{"id": "party", "callerId": "pip"}])
    assert delve.do("move", token_for("ann"), feet=10).has("party.moved")


def test_the_others_still_do_what_takes_no_time(mapped):
    told = with_a_caller(mapped).do("kindleLight", token_for("bo"), characterId="bo")
    assert told.has("light.kindled")


def test_only_the_caller_hands_on_the_calling():
    delve = with_a_caller(False)
    with refused("notCaller"):
        delve.do("editParty", token_for("bo"), callerId="bo")
    delve.do("editParty", token_for("ann"), callerId="bo")
    assert delve.do("move", token_for("bo"), feet=10).has("party.moved")


def test_a_token_for_named_characters_plays_them_and_their_hirelings_alone():
    delve = Delve("odd", party=[ANN, BO, person("pip", employerId="ann")])
    assert delve.session(token_for("ann"))["you"]["characterIds"] == ["ann", "pip"]
    delve.do("kindleLight", token_for("ann"), characterId="pip")
    with refused("forbidden"):
        delve.do("kindleLight", token_for("ann"), characterId="bo")


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("passTime", {"turns": 1}),
        ("undo", {}),
        ("startEncounter", {}),
        ("addArea", {"area": {"id": "well"}}),
        ("listen", {"characterIds": ["ann"], "beyond": []}),
    ],
)
def test_time_undo_encounters_the_map_and_the_facts_are_the_referees(name, order):
    with refused("forbidden"):
        Delve("odd").do(name, PLAYER, **order)


def split(mapped, **more):
    delve = Delve("odd", mapped, door=None, **more)
    delve.do("placeParty", areaId="tomb", characterIds=["bo"])
    return delve


def test_a_light_reaches_only_those_who_are_with_it(mapped):
    delve = split(mapped)
    delve.kindle()
    assert [each["vision"] for each in delve.session()["characters"]] == ["bright", "dark"]
    delve.do("placeParty")
    assert delve.character("bo")["vision"] == "bright"


def test_a_gust_blows_in_one_place(mapped):
    delve = split(mapped)
    delve.kindle()
    assert not delve.do("gust", characterIds=["bo"]).has("light.doused")


def test_a_trap_reaches_only_those_who_pass_it():
    delve = Delve("odd", True, door=None, tomb={"traps": [PIT]})
    told = delve.do("move", exitId="north", characterIds=["bo"], dice={"trap": [6]})
    assert [roll["characterId"] for roll in told.rolls("trap")] == ["bo"]


def test_a_split_party_must_say_who_acts_and_acts_only_together(mapped):
    delve = split(mapped)
    with refused("partySplit"):
        delve.do("rest")
    with refused("notTogether"):
        delve.do("search", characterIds=["ann", "bo"], feet=20)


def test_each_group_has_its_own_wandering_check_and_its_own_encounter(mapped):
    delve = split(mapped, house=WANDERERS)
    told = delve.do("passTime", turns=1, dice={"wandering": [1, 6]})
    assert told.one("encounter.pending")["characterIds"] == ["bo"]
    delve.do("startEncounter")
    assert delve.session(token_for("ann"))["encounter"] is None
    assert delve.session(token_for("bo"))["encounter"]["characterIds"] == ["bo"]
    told = delve.do("search", characterIds=["ann"], feet=10, dice={"wandering": [1]})
    assert told.one("wandering.checked")["characterIds"] == ["ann"]


def with_rivals(ruleset="odd", **more):
    chest = {"id": "chest", "name": "Chest", "coins": 300, "closed": True}
    tomb = {"level": 2, "treasure": [chest, {"id": "cache", "coins": 70, "hidden": True}]}
    party = [ANN, person("rex", partyId="rivals")]
    return Delve(ruleset, True, party, **{"tomb": tomb} | more)


def plunder(delve):
    delve.do("kindleLight", RIVAL, characterId="rex")
    delve.do("move", RIVAL, exitId="north")
    delve.do("openChest", RIVAL, characterId="rex", treasureId="chest")
    delve.do("loadCoins", characterIds=["rex"], coins=300, overrule=True)


@pytest.mark.parametrize("ruleset", ["odd", "lumina"])
def test_each_party_has_its_own_map_haul_and_depth(ruleset):
    delve = with_rivals(ruleset, door=None)
    plunder(delve)
    assert (delve.mapped_areas(PLAYER), delve.mapped_areas(RIVAL)) == (["hall"], ["hall", "tomb"])
    standings = [(each["id"], each["haul"], each["depth"]) for each in delve.session()["parties"]]
    assert standings == [("party", 0, 1), ("rivals", 300, 2)]


def test_a_party_hears_only_its_own_events_and_cannot_name_the_rivals():
    delve = with_rivals(door=None)
    plunder(delve)
    assert "Rex" not in str(delve.heard(PLAYER))
    assert [each["id"] for each in delve.session(PLAYER)["characters"]] == ["ann"]
    with refused("unknownCharacter"):
        delve.do("kindleLight", PLAYER, characterId="rex")


def test_an_undone_command_is_named_to_the_referee_and_not_to_a_party_that_overheard_it():
    delve = with_rivals()
    delve.force(1, by=["rex"])
    told = [(e["partyId"], e["audience"], e["procedure"]) for e in delve.do("undo")]
    assert told == [
        (None, "referee", "forceDoor"),
        ("party", "party", None),
        ("rivals", "party", None),
    ]


def test_a_party_finds_the_chest_that_its_rivals_emptied():
    delve = with_rivals(door=None)
    plunder(delve)
    told = delve.do("move", PLAYER, exitId="north")
    [chest] = told.one("area.described")["treasure"]
    assert (chest["closed"], chest["coins"]) == (False, 0)
    assert told.has("party.met")


def test_a_secret_door_that_rivals_found_is_still_secret_from_the_party():
    delve = with_rivals(door={"secret": True})
    delve.do("search", characterIds=["rex"], feet=10, dice={"search": [1]})
    assert (len(delve.map(RIVAL)["exits"]), len(delve.map(PLAYER)["exits"])) == (1, 0)


def test_each_party_has_its_own_rounds():
    delve = with_rivals("lumina")
    delve.do("endTurn", RIVAL, characterId="rex")
    assert [delve.session(by)["round"]["number"] for by in (PLAYER, RIVAL)] == [1, 2]


def test_without_a_map_parties_share_a_clock_but_not_a_light():
    delve = Delve("odd", party=[ANN, person("rex", partyId="rivals")])
    delve.kindle("rex")
    delve.do("move", RIVAL, feet=240)
    assert delve.session(PLAYER)["clock"]["elapsedSeconds"] == TURN
    assert delve.character("ann")["vision"] == "dark"


@pytest.mark.parametrize("ruleset", ["odd", "lumina"])
def test_rivals_follow_their_route_as_time_passes_and_take_what_is_not_hidden(ruleset):
    delve = with_rivals(ruleset)
    delve.do("sendParty", partyId="rivals", route=["tomb", "hall"], lingerTurns=1)
    told = delve.do("passTime", turns=2)
    assert told.times("route.advanced") == [150, 900]
    assert delve.character("rex")["coins"] == 300
    assert not delve.session()["parties"][1]["onRoute"]


def test_rivals_on_a_route_leave_a_spiked_door_an_empty_chest_and_traces():
    delve = with_rivals()
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    delve.do("passTime", turns=1)
    assert delve.door_state(PLAYER)["spiked"] == "open"
    delve.kindle()
    seen = delve.do("move", PLAYER, exitId="north").one("area.described")
    assert seen["traces"]
    assert [each["coins"] for each in seen["treasure"]] == [0]


@pytest.mark.parametrize("overrule", [False, True])
def test_coins_that_rivals_take_while_the_party_loads_them_are_not_had_twice(overrule):
    party = [ANN, person("rex", partyId="rivals", areaId="tomb")]
    delve = Delve("odd", True, party, hall={"treasure": [{"coins": 500}]})
    delve.kindle()
    delve.do("sendParty", partyId="rivals", route=["hall"])
    delve.do("loadCoins", characterIds=["ann"], coins=500, overrule=overrule)
    assert [each["coins"] for each in delve.session()["characters"]] == [0, 500]


def test_working_at_a_lock_does_not_fasten_a_door_that_rivals_opened_meanwhile():
    delve = with_rivals(door={"locked": True})
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    delve.do("pickLock", characterId="ann", exitId="north", turns=1)
    assert (delve.door_state()["open"], delve.door_state()["locked"]) == (True, False)


def test_rivals_do_not_walk_on_out_of_an_encounter():
    delve = with_rivals()
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    delve.meet(partyId="rivals")
    delve.do("passTime", turns=1)
    assert delve.character("rex")["areaId"] == "hall"


def test_rivals_on_a_route_get_no_wandering_checks():
    delve = with_rivals(house=WANDERERS, exit={"feet": 480})
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    told = delve.do("passTime", turns=1, dice={"wandering": [1]})
    assert told.one("wandering.checked")["characterIds"] == ["ann"]


def test_a_route_goes_from_one_area_to_the_next_and_an_empty_one_stops_them():
    delve = with_rivals()
    delve.do("addArea", area={"id": "well"})
    with refused("noWay"):
        delve.do("sendParty", partyId="rivals", route=["well"])
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    delve.do("sendParty", partyId="rivals", route=[])
    assert not delve.do("passTime", turns=1).has("route.advanced")


def test_characters_join_an_encounter_that_began_with_none(mapped):
    delve = Delve("odd", mapped, party=())
    delve.meet()
    delve.do("addCharacter", character=ANN)
    delve.do("addCharacter", character=BO)
    assert delve.session()["encounter"]["characterIds"] == ["ann", "bo"]


def test_parties_that_start_together_each_hear_of_the_other_once(mapped):
    delve = Delve("odd", mapped, party=(ANN, BO | {"partyId": "rivals"}))
    if not mapped:
        delve.do("addArea", area={"id": "hall"})
    assert delve.heard(PLAYER).one("party.met")["name"] == "Rivals"
    assert delve.heard(RIVAL).one("party.met")["name"] == "Party"
