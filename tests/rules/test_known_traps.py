"""A trap that a party knows of is on its map, and is stepped round."""

import pytest

from linkboy import drawing
from linkboy.game.views.map import map_view
from linkboy.game.views.session import session_view
from tests.rules.delve import ANN, BO, CY, PIT, RIVAL, ROOK, Delve, offered, refused
from tests.rules.test_finding_traps import CHEST, disarm, find, lit
from tests.support.table import PLAYER

DARTS = {"id": "darts", "name": "Darts", "resets": True}
each_place = pytest.mark.parametrize("place", ["exit", "tomb"])


def known(delve, by=PLAYER):
    map = delve.map(by)
    places = [*map["areas"], *map["exits"], map | {"id": None}]
    return [(x["id"], trap["id"], trap["state"]) for x in places for trap in x["traps"]]


def go(delve, *ids, meanwhile=False, **dice):
    who = list(ids) or None
    return delve.do("move", exitId="north", characterIds=who, meanwhile=meanwhile, dice=dice)


def test_a_trap_beyond_an_exit_is_drawn_there_until_the_area_is_mapped():
    delve = lit(tomb={"traps": [PIT]})
    find(delve, 1, exitId="north")
    assert (known(delve), delve.mapped_areas(PLAYER)) == ([("north", "pit", "armed")], ["hall"])
    assert "tomb" not in str(delve.map(PLAYER)).lower()
    go(delve)
    assert known(delve) == known(delve.imported()) == [("tomb", "pit", "armed")]


@each_place
def test_a_found_trap_is_stepped_round_each_time_with_no_roll(place):
    delve = lit(**{place: {"traps": [PIT]}})
    find(delve, 1, exitId="north")
    assert go(delve).one("trap.bypassed")["text"] == "Ann and Bo step round a trap: Pit."
    go(delve)
    assert go(delve).one("trap.bypassed")["characterIds"] == ["ann", "bo"]
    assert not delve.heard().rolls("trap")


def test_a_sprung_trap_goes_on_the_map_and_an_undo_takes_it_off():
    delve = lit(tomb={"traps": [PIT]})
    assert go(delve, trap=[1]).one("trap.triggered")["trapId"] == "pit"
    assert known(delve) == [("tomb", "pit", "sprung")]
    delve.do("undo")
    assert known(delve) == []
    assert go(delve, trap=[1]).one("trap.triggered")["trapId"] == "pit"


@each_place
@pytest.mark.parametrize("one_by_one", [False, True])
def test_a_trap_that_resets_catches_those_close_behind_and_is_stepped_round_later(
    place, one_by_one
):
    delve = lit(party=[ANN, BO, CY], **{place: {"traps": [DARTS]}})
    if one_by_one:
        for id, face in (("ann", 1), ("bo", 3), ("cy", 2)):
            go(delve, id, meanwhile=id != "ann", trap=[face])
    else:
        go(delve, trap=[1, 3, 2])
    go(delve)
    assert go(delve).one("trap.bypassed")["characterIds"] == ["ann", "bo", "cy"]
    assert [each["characterId"] for each in delve.heard().all("trap.triggered")] == ["ann", "cy"]


def test_one_who_follows_later_has_been_warned():
    delve = lit(tomb={"traps": [DARTS]})
    go(delve, "ann", trap=[1])
    delve.do("passTime", turns=1)
    assert go(delve, "bo").has("trap.bypassed")


@pytest.mark.parametrize(
    ("rule", "walking", "running"),
    [("never", False, False), ("walking", True, False), ("always", True, True)],
)
def test_those_who_flee_have_no_time_to_step_round_unless_the_rules_say(rule, walking, running):
    delve = Delve(
        "odd", True, door=None, exit={"traps": [PIT]}, house={"traps": {"stepRound": rule}}
    )
    find(delve, 1, exitId="north")
    for told, wary in (
        (go(delve.imported()), walking),
        (delve.chased().do("run", exitId="north"), running),
    ):
        assert (told.has("trap.bypassed"), bool(told.rolls("trap"))) == (wary, not wary)


def test_where_the_dark_springs_every_trap_it_springs_a_known_one():
    delve = Delve("lumina", True, door=None, exit={"traps": [PIT]})
    delve.do("reveal", exitId="north", trapId="pit")
    assert go(delve, "ann").has("trap.triggered")


def test_a_trap_that_was_dodged_is_known():
    delve = lit("lumina", [ANN], exit={"traps": [PIT]})
    assert go(delve, danger=[5, 5]).one("trap.avoided")["trapId"] == "pit"
    assert go(delve).has("trap.bypassed")


def test_they_step_round_what_they_remember_even_if_it_has_gone():
    stays, goes = (Delve("odd", True, door=None, tomb={"traps": [PIT]}) for _ in range(2))
    for delve in (stays, goes):
        find(delve, 1, exitId="north")
    goes.do("editArea", areaId="tomb", traps=[])
    for delve in (stays, goes):
        assert go(delve).has("trap.bypassed")
    assert (stays.heard(PLAYER), known(stays)) == (goes.heard(PLAYER), known(goes))
    assert goes.kindle().one("trap.changed")["state"] is None
    assert known(goes) == []


def test_those_who_are_down_spring_nothing():
    delve = lit(party=[ANN, BO | {"status": "down"}], tomb={"traps": [PIT]})
    assert [each["characterId"] for each in go(delve, trap=[6]).rolls("trap")] == ["ann"]


def test_a_rival_does_not_know_what_the_players_have_found():
    delve = lit(party=[ANN, ROOK], exit={"traps": [PIT]})
    find(delve, 1, exitId="north")
    assert (known(delve, RIVAL), offered(delve, "disarmTrap", RIVAL)) == ([], [])
    told = go(delve, "rook", trap=[1])
    assert told.one("trap.triggered")["characterId"] == "rook"
    assert delve.heard(PLAYER).one("trap.changed")["text"] == "The trap is now sprung: Pit."


def test_what_a_rival_has_disarmed_is_learnt_on_seeing_it():
    delve = lit(party=[ANN, ROOK | {"areaId": "tomb"}], tomb={"traps": [PIT]})
    find(delve, 1, by=["rook"])
    disarm(delve, "pit", 1, by="rook")
    assert known(delve) == []
    assert go(delve, "ann").one("trap.found")["text"] == "A trap is found: Pit. It is disarmed."
    assert known(delve) == [("tomb", "pit", "disarmed")]


@pytest.mark.parametrize(
    ("traps", "then"),
    [([PIT], ["armed"]), ([PIT | {"armed": False}], ["sprung"]), ([], []), ([DARTS], [])],
)
def test_an_edit_shows_at_once_to_those_who_see_it_and_to_others_on_their_return(traps, then):
    there, away = (lit(tomb={"traps": [PIT]}) for _ in range(2))
    for delve in (there, away):
        go(delve, trap=[1])
    go(away)
    for delve in (there, away):
        delve.do("editArea", areaId="tomb", traps=traps)
    assert known(away) == [("tomb", "pit", "sprung")]
    away.do("placeParty", areaId="tomb")
    assert known(there) == known(away) == [("tomb", "pit", state) for state in then]


def test_a_trap_that_is_armed_again_unseen_is_blundered_into():
    delve = Delve("odd", True, [ANN], door=None, exit={"traps": [PIT]})
    go(delve, trap=[1])
    delve.do("editExit", exitId="north", traps=[PIT])
    assert go(delve, trap=[1]).has("trap.triggered")


def test_a_trap_is_forgotten_with_its_treasure():
    delve = lit(hall={"treasure": [CHEST]})
    find(delve, 1, treasureId="chest")
    assert known(delve) == [("hall", "needle", "armed")]
    delve.do("editArea", areaId="hall", treasure=[CHEST | {"hidden": True}])
    assert known(delve) == []


def test_the_referee_reveals_a_trap_by_its_own_id():
    delve = lit(tomb={"traps": [PIT]})
    with refused("unknownTrap"):
        delve.do("reveal", areaId="hall", trapId="pit")
    assert delve.do("reveal", areaId="tomb", trapId="pit").one("trap.found")["audience"] == "party"
    assert go(delve).has("trap.bypassed")


def test_with_no_map_a_found_trap_is_stepped_round_by_each_and_then_forgotten():
    delve, trap = Delve("odd"), {"name": "Pit"}
    find(delve, 1, trap=trap)
    for id in ("ann", "bo"):
        assert delve.do("move", feet=10, characterIds=[id], trap=trap).has("trap.bypassed")
    assert known(delve) == []
    assert delve.do("move", feet=10, trap=trap, dice={"trap": [1]}).has("trap.triggered")


def test_with_no_map_an_id_keeps_a_trap_known_but_it_is_out_of_reach_further_on():
    delve = Delve("odd", party=[ANN])
    delve.do("move", feet=10, trap=DARTS, dice={"trap": [1]})
    assert offered(delve, "disarmTrap")
    delve.do("move", feet=10)
    assert (known(delve), offered(delve, "disarmTrap")) == ([(None, "darts", "armed")], [])
    assert delve.do("move", feet=10, trap=DARTS).has("trap.bypassed")


def test_with_no_map_only_the_latest_traps_are_remembered():
    delve = Delve("odd", party=[ANN])
    for n in range(21):
        delve.do("move", feet=10, trap=DARTS | {"id": f"d{n}"}, dice={"trap": [1]})
    assert [id for _, id, _ in known(delve)] == [f"d{n}" for n in range(1, 21)]


@each_place
def test_the_partys_drawing_shows_a_trap_as_it_last_knew_it(place):
    def marks(delve):
        picture = delve.read(
            lambda play: drawing.draw(map_view(play), session_view(play, "id", 1)), PLAYER
        )
        return [mark for mark in ("trap", "sprung", "disarmed") if f'class="{mark}"' in picture]

    delve = lit(**{place: {"traps": [PIT]}})
    go(sprung := delve.imported(), trap=[1])
    assert (marks(delve), marks(sprung)) == ([], ["sprung"])
    find(delve, 1, exitId="north")
    assert marks(delve) == ["trap"]
    disarm(delve, "pit", 1)
    assert marks(delve) == ["disarmed"]


def test_a_known_trap_is_stepped_round_while_the_real_clock_runs():
    delve = lit(house={"clock": {"mode": "realtime"}}, party=[ANN], exit={"traps": [DARTS]})
    delve.do("resume")
    go(delve, trap=[1])
    delve.wait(5)
    assert go(delve).has("trap.bypassed")


@pytest.mark.parametrize(("faces", "sprung"), [([2, 2], False), ([1, 2], True)])
def test_a_traps_dc_is_the_target_of_a_danger_roll_that_takes_one(faces, sprung):
    house = {"danger": {"roll": {"takesDc": True}}}
    delve = lit("lumina", [ANN], house=house, exit={"traps": [PIT | {"dc": 4}]})
    assert go(delve, danger=faces).has("trap.triggered") is sprung
