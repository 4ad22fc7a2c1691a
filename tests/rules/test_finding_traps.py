"""Traps are searched for, noticed and disarmed."""

import pytest
from pydantic import ValidationError

from linkboy.game.play import REFEREE
from tests.rules.delve import (
    ANN,
    BO,
    NEEDLE,
    PIT,
    TURN,
    Delve,
    labels,
    offered,
    person,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER

THIEF = person("bo", skills={"findTraps": 25, "openLocks": 30})
DWARF = person("cy", species="dwarf")
CHEST = {"id": "chest", "name": "Chest", "closed": True, "coins": 10, "trap": NEEDLE}
A_BONUS = {"rollUnder": False, "percentAbove": None}
D20 = {"dice": "1d20", "passes": "atLeast", "target": 15, "takesDc": True} | A_BONUS
WITH_DCS = {"traps": {"find": {"check": D20}, "disarm": {"check": D20}}}


def lit(ruleset="odd", party=(ANN, BO), **more):
    delve = Delve(ruleset, True, party, **{"door": None} | more)
    delve.kindle()
    return delve


def find(delve, *faces, by=("ann",), **where):
    return delve.do("findTraps", characterIds=list(by), dice={"findTraps": list(faces)}, **where)


def disarm(delve, id, *faces, by="ann", **more):
    return delve.do("disarmTrap", characterId=by, trapId=id, dice={"disarmTrap": faces}, **more)


def odds(delve, procedure, by=PLAYER):
    return {
        each["label"]: {x["outcome"]: x["chance"] for x in each["odds"]}
        for each in offered(delve, procedure, by)
    }


@pytest.mark.parametrize(
    ("stock", "where", "text", "place"),
    [
        ({"hall": {"traps": [PIT]}}, {}, "A trap is found: Pit.", ("area", "hall", None, None)),
        (
            {"exit": {"traps": [PIT]}},
            {"exitId": "north"},
            "A trap is found at the north passage: Pit.",
            ("exit", None, "north", None),
        ),
        (
            {"tomb": {"traps": [PIT]}},
            {"exitId": "north"},
            "A trap is found beyond the north passage: Pit.",
            ("threshold", None, "north", None),
        ),
        (
            {"hall": {"treasure": [CHEST | {"trap": PIT}]}},
            {"treasureId": "chest"},
            "A trap is found on Chest: Pit.",
            ("treasure", "hall", None, "chest"),
        ),
    ],
)
def test_a_trap_is_found_by_a_secret_roll_and_disarmed_wherever_it_lies(stock, where, text, place):
    delve = lit(**stock)
    told = find(delve, 1, **where)
    found = told.one("trap.found")
    assert (found["text"], found["trapId"], delve.elapsed) == (text, "pit", TURN)
    assert (found["place"], found["areaId"], found["exitId"], found["treasureId"]) == place
    assert [each["audience"] for each in told.rolls("findTraps")] == ["referee"]
    assert disarm(delve, "pit", 3).one("disarm.failed")["trapId"] == "pit"
    assert disarm(delve, "pit", 2).one("trap.disarmed")["text"] == "Ann disarms a trap: Pit."
    assert not delve.do("openChest", characterId="ann").has("trap.triggered")
    assert not delve.do("move", exitId="north").rolls("trap")
    assert "tomb" not in str(found)


@pytest.mark.parametrize("where", [{}, {"exitId": "north"}, {"treasureId": "chest"}])
def test_a_failed_search_looks_just_like_no_trap(where):
    traps = {"traps": [PIT | {"dc": 20}]}
    safe = lit(house=WITH_DCS, hall={"treasure": [CHEST | {"trap": None}]})
    unsafe = lit(house=WITH_DCS, hall=traps | {"treasure": [CHEST]}, tomb=traps, exit=traps)
    for delve in (safe, unsafe):
        find(delve, 14, **where)
    for look in (Delve.heard, Delve.map, Delve.actions):
        assert look(safe, PLAYER) == look(unsafe, PLAYER)


def test_one_roll_finds_each_trap_whose_dc_it_reaches():
    traps = [{"id": "easy", "dc": 10}, {"id": "usual"}, {"id": "hard", "dc": 16}]
    told = find(lit(house=WITH_DCS, hall={"traps": traps}), 15)
    assert [each["trapId"] for each in told.all("trap.found")] == ["easy", "usual"]


def test_only_the_referee_learns_a_traps_dc_from_odds_or_dice():
    delve = lit(house=WITH_DCS, hall={"traps": [PIT | {"dc": 11}]})
    area, pit = "Ann searches the area for traps", "Ann disarms a trap: Pit"
    assert odds(delve, "findTraps")[area] == {"findsUsual": "3/10"}
    assert odds(delve, "findTraps", REFEREE)[area] == {"finds": "1/2"}
    find(delve, 11)
    assert odds(delve, "disarmTrap") == {pit: {"disarmsUsual": "3/10"}}
    assert odds(delve, "disarmTrap", REFEREE) == {pit: {"disarms": "1/2"}}
    assert disarm(delve, "pit", 10).has("disarm.failed")
    assert disarm(delve, "pit", 11).has("trap.disarmed")
    rolls = delve.heard(PLAYER).all("dice.rolled")
    assert [(each["result"], each["target"]) for each in rolls] == [(10, None), (11, None)]
    assert [each["target"] for each in delve.heard().all("roll.judged")] == [11, 11]


@pytest.mark.parametrize(("edge", "made"), [("advantage", True), ("disadvantage", False)])
def test_an_edge_throws_twice(edge, made):
    delve = lit(hall={"traps": [PIT]})
    assert find(delve, 6, 1, edge=edge).has("trap.found") is made
    find(delve, 1)
    assert disarm(delve, "pit", 1, 6, edge=edge).has("trap.disarmed") is made


def test_a_search_that_is_cut_short_finds_nothing_and_uses_no_try():
    delve = lit("bx", hall={"traps": [PIT]}, house={"rest": {"penalty": None}})
    assert not find(delve, turns=6).rolls("findTraps")
    delve.do("rest")
    assert find(delve, 1).has("trap.found")


def test_each_trap_that_a_party_knows_has_its_own_id_which_counts_nothing_hidden():
    trap = {"traps": [{}]}
    hall = {"traps": [{"dc": 20}, {}], "treasure": [CHEST | {"trap": {}}]}
    delve = lit(house=WITH_DCS, hall=hall, exit=trap, tomb=trap)
    for where in ({}, {"exitId": "north"}, {"treasureId": "chest"}):
        find(delve, 15, **where)
    ids = [each["trapId"] for each in delve.heard(PLAYER).all("trap.found")]
    assert ids == ["trap", "trap-2", "trap-3", "trap-4"]
    disarm(delve, "trap-2", 15)
    assert not delve.map()["exits"][0]["referee"]["traps"][0]["armed"]
    assert [each["armed"] for each in delve.map()["areas"][0]["referee"]["traps"]] == [True, True]


def test_an_id_of_the_greatest_length_still_fits_when_it_is_numbered():
    trap = {"traps": [{"id": "x" * 64}]}
    delve = lit(exit=trap, tomb=trap)
    _, second = find(delve, 1, exitId="north").all("trap.found")
    assert disarm(delve, second["trapId"], 1).has("trap.disarmed")


def test_a_trap_that_is_not_found_cannot_be_disarmed_unless_the_referee_overrules():
    delve = lit(tomb={"traps": [PIT]})
    with refused("unknownTrap"):
        delve.do("disarmTrap", PLAYER, characterId="ann", trapId="pit")
    with refused("notFound"):
        disarm(delve, "pit")
    assert disarm(delve, "pit", 1, overrule=True).has("trap.disarmed")
    with refused("notArmed"):
        disarm(delve, "pit")


def test_the_referee_may_use_a_traps_own_id_where_that_means_one():
    traps = {"traps": [{"dc": 20}, {}]}
    delve = lit(house=WITH_DCS, hall=traps)
    find(delve, 15)
    with refused("unknownTrap"):
        delve.do("disarmTrap", PLAYER, characterId="ann", trapId="trap-2")
    assert disarm(delve, "trap-2", 15).one("trap.disarmed")["trapId"] == "trap"


def test_a_trap_out_of_reach_cannot_be_disarmed():
    delve = lit(hall={"treasure": [CHEST]})
    find(delve, 1, treasureId="chest")
    delve.do("placeParty", areaId="tomb")
    with refused("unknownTrap"):
        delve.do("disarmTrap", PLAYER, characterId="ann", trapId="needle")


def test_a_known_trap_does_not_tell_that_a_way_leads_to_it():
    delve = lit(tomb={"traps": [PIT]})
    delve.do("reveal", areaId="tomb", trapId="pit")
    delve.do("conceal", exitId="north")
    delve.do("lookAround")
    assert not offered(delve, "disarmTrap", PLAYER)


def test_a_trap_that_has_gone_unseen_is_missed_by_whoever_goes_to_disarm_it():
    delve = lit(tomb={"traps": [PIT]})
    find(delve, 1, exitId="north")
    delve.do("editArea", areaId="tomb", traps=[])
    told = delve.do("disarmTrap", PLAYER, characterId="ann", trapId="pit")
    assert sentences(told) == ["The trap is gone: Pit."]
    assert not offered(delve, "disarmTrap", PLAYER)


@pytest.mark.parametrize(
    ("who", "face", "found"),
    [("ann", 1, True), ("bo", 2, False), ("cy", 2, True), ("cy", 3, False)],
)
def test_in_bx_a_room_trap_is_found_on_one_and_by_a_dwarf_on_two(who, face, found):
    delve = lit("bx", [ANN, THIEF, DWARF], hall={"traps": [PIT]})
    assert find(delve, face, by=[who]).has("trap.found") is found
    with refused("alreadyTried"):
        find(delve, by=[who])
    assert find(delve, 6, by=[who], exitId="north").has("traps.searched")


@pytest.mark.parametrize(("face", "made"), [(25, True), (26, False)])
def test_in_bx_a_thief_has_one_roll_to_find_a_treasure_trap_and_one_to_remove_it(face, made):
    delve = lit("bx", [ANN, THIEF], hall={"treasure": [CHEST]})
    assert find(delve, face, by=["bo"], treasureId="chest").has("trap.found") is made
    delve.do("editCharacter", characterId="bo", abilities={"dex": 18})
    with refused("alreadyTried"):
        find(delve, by=["bo"], treasureId="chest")
    delve.do("reveal", areaId="hall", treasureId="chest", trapId="needle")
    assert disarm(delve, "needle", face, by="bo").has("trap.disarmed") is made
    with refused("notArmed" if made else "alreadyTried"):
        disarm(delve, "needle", by="bo")


def test_in_bx_treasure_traps_are_for_the_skilled_alone():
    delve = lit("bx", hall={"treasure": [CHEST]})
    assert not [each for each in labels(delve, "findTraps") if "Chest" in each]
    with refused("unskilled"):
        find(delve, treasureId="chest")
    assert find(delve, 5, treasureId="chest", overrule=True).has("trap.found")
    assert not offered(delve, "disarmTrap")
    with refused("unskilled"):
        disarm(delve, "needle")


def test_each_search_is_offered_to_the_best_who_has_a_try_left():
    delve = lit("bx", [ANN, THIEF, DWARF], hall={"treasure": [CHEST]})
    assert odds(delve, "findTraps") == {
        "Cy searches the area for traps": {"finds": "1/3"},
        "Bo searches Chest for traps": {"finds": "1/4"},
        "Cy searches the north passage for traps": {"finds": "1/3"},
    }
    find(delve, 6, by=["cy"])
    assert odds(delve, "findTraps")["Ann searches the area for traps"] == {"finds": "1/6"}
    assert labels(delve, "findTraps", token_for("ann")) == [
        "Ann searches the area for traps",
        "Ann searches the north passage for traps",
    ]
    delve.do("undo")
    assert "Cy searches the area for traps" in labels(delve.imported(), "findTraps")


@pytest.mark.parametrize(
    ("ruleset", "skill", "makes", "fails"),
    [("odd", 3, [3], [4]), ("talysman", 1, [4], [3]), ("lumina", 2, [4, 4], [4, 3])],
)
def test_each_ruleset_reads_the_skill_in_its_own_way(ruleset, skill, makes, fails):
    def delve():
        return lit(ruleset, [person("ann", skills={"findTraps": skill})], hall={"traps": [PIT]})

    for faces, made in ((makes, True), (fails, False)):
        assert find(delve(), *faces).has("trap.found") is made
        (shown := delve()).do("reveal", areaId="hall", trapId="pit")
        assert disarm(shown, "pit", *faces).has("trap.disarmed") is made


def test_in_turn_order_a_search_is_an_action():
    delve = lit("lumina")
    with refused("notYourTurn"):
        find(delve, by=["bo"])
    find(delve, 1, 1)
    with refused("noActionsLeft"):
        find(delve, exitId="north")


def test_with_no_map_the_referee_gives_the_trap_and_it_is_disarmed_by_id():
    delve = Delve("odd")
    assert find(delve, 1, trap=PIT).one("trap.found")["trapId"] == "pit"
    assert [(x["id"], x["state"]) for x in delve.map(PLAYER)["traps"]] == [("pit", "armed")]
    assert labels(delve, "disarmTrap", PLAYER) == ["Ann disarms a trap: Pit"]
    disarm(delve, "pit", 1)
    assert not delve.do("move", feet=10, trap=PIT).rolls("trap")
    rearmed = PIT | {"armed": True}
    assert delve.do("move", feet=10, trap=rearmed, dice={"trap": [1]}).has("trap.triggered")


def test_with_no_map_a_failed_search_looks_like_no_trap_and_a_players_is_left_open():
    safe, unsafe = Delve("odd"), Delve("odd")
    find(safe, 1)
    find(unsafe, 6, trap=PIT)
    assert safe.heard(PLAYER) == unsafe.heard(PLAYER)
    told = safe.do("findTraps", PLAYER, characterIds=["ann"])
    assert told.one("traps.searched")["found"] is None


def test_with_no_map_a_containers_trap_springs_on_its_opener_unless_it_is_disarmed():
    delve = Delve("bx", party=[ANN, THIEF])
    find(delve, 25, by=["bo"], container=True, trap=NEEDLE)
    assert delve.imported().do("openChest", PLAYER, characterId="ann").has("trap.triggered")
    disarm(delve, "needle", 25, by="bo")
    assert not delve.do("openChest", characterId="ann", trap=NEEDLE).has("trap.triggered")
    with pytest.raises(ValidationError, match="cannot also be an exit"):
        find(delve, container=True, exitId="north")


NOTICING = {"traps": {"notice": {"target": 2}}}


@pytest.mark.parametrize("place", ["exit", "tomb"])
def test_a_trap_may_be_noticed_before_it_is_passed_even_by_one_who_has_yet_to_follow(place):
    delve = lit(house=NOTICING, **{place: {"traps": [PIT]}})
    told = delve.do("move", exitId="north", characterIds=["ann"], dice={"noticeTrap": [3, 2]})
    assert (told.has("trap.found"), told.has("trap.bypassed")) == (True, True)
    assert not told.rolls("trap")


def test_each_has_one_chance_to_notice_however_they_go_in():
    delve = lit(house=NOTICING, tomb={"traps": [PIT]})
    dice = {"noticeTrap": [3, 3], "trap": [6]}
    delve.do("move", exitId="north", characterIds=["ann"], dice=dice)
    assert not delve.do("move", exitId="north", characterIds=["bo"]).rolls("noticeTrap")


def test_nobody_notices_a_trap_in_the_dark_or_in_flight():
    dark = Delve("odd", True, door=None, house=NOTICING, tomb={"traps": [PIT]})
    assert not dark.do("move", exitId="north").rolls("noticeTrap")
    fleeing = lit(house=NOTICING, tomb={"traps": [PIT]})
    fleeing.meet(dice={"partySurprise": [6], "distance": [2, 2]})
    fleeing.do("flee")
    assert not fleeing.do("run", exitId="north").rolls("noticeTrap")


def test_with_no_map_a_trap_that_the_referee_gives_may_be_noticed():
    delve = Delve("odd", house=NOTICING)
    delve.kindle()
    assert delve.do("move", feet=10, trap=PIT, dice={"noticeTrap": [2]}).has("trap.bypassed")


def test_those_who_are_elsewhere_or_down_neither_search_nor_notice():
    party = [ANN, BO | {"status": "down"}, DWARF | {"areaId": "tomb"}]
    delve = lit(party=party, house=NOTICING, exit={"traps": [PIT]})
    with refused("notActive"):
        find(delve, by=["bo"])
    with refused("notTogether"):
        find(delve, by=["ann", "cy"])
    told = delve.do("move", exitId="north", characterIds=["ann"], dice={"noticeTrap": [6]})
    assert [each["characterId"] for each in told.rolls("noticeTrap")] == ["ann"]
