"""One party copies another's map."""

import pytest

from linkboy.game import limits
from tests.rules.delve import ANN, RIVAL, ROOK, Delve, inputs, person, refused
from tests.support.table import PLAYER

SIGHTED = {"infravisionFeet": 60}


def met(**more):
    return Delve("odd", True, [ANN | SIGHTED, ROOK | SIGHTED], **more)


def visit(delve, party, area="tomb"):
    delve.do("placeParty", partyId=party, areaId=area)
    delve.do("placeParty", partyId=party, areaId="hall")


def tomb(delve, by=RIVAL):
    return next(each for each in delve.map(by)["areas"] if each["id"] == "tomb")


def test_players_hand_over_the_map_as_they_last_saw_it():
    delve = met(tomb={"treasure": [{"coins": 9}], "lengthFeet": 20}, door={"secret": True})
    delve.do("reveal", exitId="north")
    visit(delve, "party")
    delve.do("editArea", areaId="tomb", name="Ruin", lengthFeet=50, treasure=[])
    [offer] = inputs(delve, "shareMap", PLAYER)
    told = delve.do("shareMap", PLAYER, **offer)
    assert told.one("map.shared")["text"] == "Rivals copies the map of Party."
    assert delve.heard(RIVAL).has("map.changed")
    assert delve.map(RIVAL) == delve.map(PLAYER)
    assert (tomb(delve)["name"], tomb(delve)["lengthFeet"]) == ("Tomb", 20)
    delve.do("undo")
    assert delve.mapped_areas(RIVAL) == ["hall"]


@pytest.mark.parametrize("order", [("party", "rivals"), ("rivals", "party")])
def test_the_later_sight_of_a_place_is_kept(order):
    delve = met()
    visit(delve, order[0])
    delve.do("editArea", areaId="tomb", name="Ruin")
    visit(delve, order[1])
    delve.do("shareMap", PLAYER)
    assert tomb(delve)["name"] == "Ruin"


def test_groping_through_later_does_not_make_an_old_sight_fresh():
    delve = met()
    visit(delve, "party")
    delve.do("editArea", areaId="tomb", name="Ruin")
    visit(delve, "rivals")
    delve.do("editCharacter", characterId="ann", infravisionFeet=None)
    visit(delve, "party")
    delve.do("shareMap", PLAYER)
    assert tomb(delve)["name"] == "Ruin"


def test_a_later_map_takes_away_what_has_gone_but_not_a_cache_that_its_maker_missed():
    cache = {"id": "cache", "hidden": True}
    delve = met(tomb={"treasure": [{"id": "heap"}, cache]})
    visit(delve, "rivals")
    delve.do("reveal", partyId="rivals", areaId="tomb", treasureId="cache")
    delve.do("editArea", areaId="tomb", treasure=[cache])
    visit(delve, "party")
    delve.do("shareMap", PLAYER)
    assert [each["id"] for each in tomb(delve)["treasure"]] == ["cache"]


@pytest.mark.parametrize(("been_since", "exits"), [(True, ["north"]), (False, ["crawl", "north"])])
def test_a_way_that_has_gone_is_copied_unless_the_taker_has_seen_so(been_since, exits):
    delve = met()
    delve.do("addArea", area={"id": "well"})
    delve.do("addExit", exit={"id": "crawl", "between": ["tomb", "well"]})
    visit(delve, "party")
    delve.do("removeExit", exitId="crawl")
    if been_since:
        visit(delve, "rivals")
    delve.do("shareMap", PLAYER)
    assert [each["id"] for each in delve.map(RIVAL)["exits"]] == exits
    visit(delve, "rivals")
    assert [each["id"] for each in delve.map(RIVAL)["exits"]] == ["north"]


def test_players_must_be_with_the_other_party_and_the_referee_need_not():
    delve = Delve("odd", True, [ANN, ROOK | {"areaId": "tomb"}])
    assert inputs(delve, "shareMap", PLAYER) == []
    for id in ("rivals", "nobody"):
        with refused("notTogether"):
            delve.do("shareMap", PLAYER, toPartyId=id)
    delve.do("shareMap", toPartyId="rivals")
    assert delve.mapped_areas(RIVAL) == ["hall", "tomb"]


def test_parties_that_are_both_outside_can_share():
    delve = met()
    visit(delve, "party")
    delve.do("leaveDungeon", characterIds=["ann"])
    with refused("notTogether"):
        delve.do("shareMap", PLAYER, toPartyId="rivals")
    delve.do("leaveDungeon", characterIds=["rook"])
    delve.do("shareMap", PLAYER, toPartyId="rivals")
    assert delve.mapped_areas(RIVAL) == ["hall", "tomb"]


def test_it_needs_a_map_and_one_other_party():
    with refused("noMap"):
        Delve("odd", party=[ANN, ROOK]).do("shareMap", toPartyId="rivals")
    delve = Delve("odd", True, [ANN, ROOK, person("vex", partyId="guild")])
    with refused("needsParty"):
        delve.do("shareMap", PLAYER)
    with refused("noEffect"):
        delve.do("shareMap", toPartyId="party")


def test_a_copy_that_the_game_has_no_room_for_is_refused(monkeypatch):
    delve = met(tomb={"description": "Dust. " * 600})
    visit(delve, "party")
    size = sum(len(value) for key, value in delve.stored.items() if not key.startswith("step/"))
    monkeypatch.setattr(limits, "GAME_BYTES", size + 2_000)
    with refused("limitExceeded"):
        delve.do("shareMap", PLAYER)


def test_concealing_a_place_gives_back_no_try_at_searching_it():
    delve = met(house={"search": {"oneTry": True}})
    delve.do("search", characterIds=["ann"], feet=10)
    delve.do("conceal", areaId="hall")
    assert delve.mapped_areas(PLAYER) == []
    with refused("alreadySearched"):
        delve.do("search", characterIds=["ann"], feet=10)
