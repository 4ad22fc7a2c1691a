"""Known traps, and tries at them, go with a map that is handed over or a character who moves."""

import pytest

from tests.rules.delve import ANN, PIT, RIVAL, ROOK, Delve, inputs, labels, refused
from tests.rules.test_finding_traps import THIEF, disarm, find, lit
from tests.support.table import PLAYER

NO_REST = {"rest": {"afterTurns": None}, "light": {"kinds": {"torch": {"seconds": None}}}}
NORTH = {"exitId": "north"}


def met(ruleset="odd", **stock):
    return lit(ruleset, [ANN, THIEF, ROOK], house=NO_REST, **stock)


def known(delve, by=RIVAL):
    chart = delve.map(by)
    places = [chart, *chart["areas"], *chart["exits"]]
    return {trap["id"]: (trap["name"], trap["state"]) for each in places for trap in each["traps"]}


def join_rivals(delve):
    delve.do("editCharacter", characterId="bo", partyId="rivals")


def share_map(delve):
    delve.do("shareMap", partyId="party", toPartyId="rivals")


each_way = pytest.mark.parametrize("share", [share_map, join_rivals])


@each_way
def test_traps_that_two_parties_know_by_one_id_stay_two(share):
    delve = met(hall={"traps": [{}]}, exit={"traps": [{}]})
    find(delve, 1, **NORTH)
    find(delve, 1, by=["rook"])
    share(delve)
    assert [each["trapId"] for each in inputs(delve, "disarmTrap", RIVAL)] == ["trap", "trap-2"]
    assert [each.split(" ", 1)[1] for each in labels(delve, "disarmTrap", RIVAL)] == [
        "disarms a trap: Trap",
        "disarms a trap at the north passage: Trap",
    ]
    delve.do("undo")
    assert [*known(delve)] == ["trap"]


@each_way
def test_a_trap_that_two_parties_know_by_two_ids_stays_one(share):
    delve = met(hall={"traps": [{}]}, exit={"traps": [{}]})
    for by, places in (("ann", [{}, NORTH]), ("rook", [NORTH, {}])):
        for where in places:
            find(delve, 1, by=[by], **where)
    before = known(delve), delve.map(RIVAL)["exits"][0]["traps"]
    share(delve)
    assert (known(delve), delve.map(RIVAL)["exits"][0]["traps"]) == before


def test_a_trap_that_is_found_later_does_not_take_the_id_of_one_that_was_copied():
    delve = met(hall={"traps": [{}]}, exit={"traps": [{}]})
    find(delve, 1)
    share_map(delve)
    assert find(delve, 1, by=["rook"], **NORTH).one("trap.found")["trapId"] == "trap-2"


@pytest.mark.parametrize("disarmer", ["ann", "rook"])
def test_a_trap_is_as_either_party_last_saw_it(disarmer):
    delve = met(tomb={"traps": [PIT]})
    for by in ("ann", "rook"):
        find(delve, 1, by=[by], **NORTH)
    disarm(delve, "pit", 1, by=disarmer)
    share_map(delve)
    assert known(delve) == {"pit": ("Pit", "disarmed")}


def test_a_copied_trap_is_stepped_round():
    delve = met(tomb={"traps": [PIT]})
    find(delve, 1, **NORTH)
    share_map(delve)
    assert delve.do("move", characterIds=["rook"], **NORTH).has("trap.bypassed")


@each_way
def test_nobody_gains_or_loses_a_try(share):
    delve = met("bx", hall={"traps": [{}]}, exit={"traps": [{}]}, door={"locked": True})
    find(delve, 1, by=["rook"], **NORTH)
    find(delve, 1, by=["bo"])
    disarm(delve, "trap", 6, by="bo")
    delve.do("pickLock", characterId="bo", dice={"pickLock": [99]}, **NORTH)
    share(delve)
    in_hall = "trap-2" if share is join_rivals else "trap"
    for name, order in (
        ("findTraps", {"characterIds": ["bo"]}),
        ("findTraps", {"characterIds": ["rook"]} | NORTH),
        ("disarmTrap", {"characterId": "bo", "trapId": in_hall}),
        ("pickLock", {"characterId": "bo"} | NORTH),
    ):
        with refused("alreadyTried"):
            delve.do(name, **order)
    assert disarm(delve, "trap-2", 1, by="rook").has("trap.disarmed")


def test_without_a_map_a_character_brings_the_traps_that_they_know():
    delve = Delve("odd", party=[ANN, THIEF, ROOK])
    find(delve, 1, trap=PIT)
    find(delve, 1, trap={"name": "Darts"})
    disarm(delve, "pit", 1)
    join_rivals(delve)
    both = {"pit": ("Pit", "disarmed"), "darts": ("Darts", "armed")}
    assert known(delve) == known(delve, PLAYER) == both
    assert disarm(delve, "darts", 1, by="bo").has("trap.disarmed")
    assert not delve.do("move", characterIds=["bo"], feet=10, trap=PIT).rolls("trap")


def test_a_new_party_with_an_old_id_numbers_its_traps_afresh():
    delve = met(hall={"traps": [PIT]})
    find(delve, 1, by=["rook"])
    delve.do("editCharacter", characterId="rook", partyId="party")
    join_rivals(delve)
    assert [*known(delve)] == ["pit"]


def test_concealing_an_area_gives_back_no_try():
    delve = met("bx")
    find(delve, 6)
    delve.do("conceal", areaId="hall")
    with refused("alreadyTried"):
        find(delve)
