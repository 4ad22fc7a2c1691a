"""Characters listen at doors, reach for the minds beyond them, and smell what is there."""

import pytest

from tests.rules.delve import ANN, GOBLINS, LAIR, SKELETONS, Delve, person, refused
from tests.rules.exploring import (
    OPEN,
    SECRET,
    actions_by_label,
    at_the_door,
    inputs_by_label,
    odds,
    said,
    with_a_rival,
    with_a_yard,
)
from tests.support.table import PLAYER

SHARP = {"listen": [1]}
TROLL = {"name": "troll", "odorous": True}
GHOUL = {"name": "ghoul", "undead": True}
OOZE = {"name": "ooze", "intelligence": "none"}


@pytest.mark.parametrize(
    ("beyond", "outcome"), [(GOBLINS, ": something stirs"), ([], ": nothing is heard"), (None, "")]
)
def test_the_party_is_told_what_it_hears(beyond, outcome):
    told = at_the_door(Delve("odd"), "listen", beyond=beyond, dice=SHARP)
    assert said(told) == [f'Ann listens at the door "north"{outcome}.']


@pytest.mark.parametrize(
    ("beyond", "sensed", "words"),
    [(GOBLINS, True, "senses"), ([], False, "senses no"), (None, None, "reaches for")],
)
def test_the_party_is_told_what_minds_it_senses(beyond, sensed, words):
    [told] = at_the_door(Delve("odd"), "detectThoughts", beyond=beyond)
    assert (told["sensed"], told["text"]) == (sensed, f'Ann {words} minds beyond the door "north".')


def test_the_living_are_heard_and_sensed_among_the_undead():
    delve = Delve("odd", True, tomb={"creatures": SKELETONS + GOBLINS})
    assert delve.hears(1)
    assert at_the_door(delve, "detectThoughts").one("thoughts.detected")["sensed"]


@pytest.mark.parametrize(("creature", "heard"), [(GHOUL, False), (OOZE, True)])
def test_neither_the_undead_nor_the_mindless_are_sensed_but_the_mindless_are_heard(creature, heard):
    delve = Delve("odd", True, tomb={"creatures": [creature]})
    assert delve.hears(1) is heard
    assert at_the_door(delve, "detectThoughts").one("thoughts.detected")["sensed"] is False


def test_another_party_is_heard_and_sensed_as_creatures_are():
    delve = with_a_rival()
    assert delve.hears(1)
    assert at_the_door(delve, "detectThoughts").one("thoughts.detected")["sensed"]


def test_the_referees_word_on_what_is_beyond_comes_before_the_map():
    told = at_the_door(with_a_rival(tomb=LAIR), "listen", beyond=[], dice=SHARP)
    assert told.one("door.listened")["heard"] is False


@pytest.mark.parametrize(("face", "heard"), [(1, True), (2, False)])
def test_a_labelled_door_remembers_what_was_heard_at_it(face, heard):
    delve = Delve("odd")
    delve.hears(face)
    at_the_door(delve, "listen", "bo")
    assert delve.map(PLAYER)["doors"][0]["heard"] is heard


def test_sensing_no_minds_is_no_warning():
    delve = Delve("talysman", True, tomb={"creatures": SKELETONS})
    at_the_door(delve, "detectThoughts")
    delve.force(6)
    assert delve.meet_beyond_the_door().rolls("partySurprise")


def test_a_warning_is_for_the_party_that_got_it():
    delve = with_a_rival("talysman")
    at_the_door(delve, "detectThoughts", "rook")
    assert delve.do("startEncounter", creatures=GOBLINS, exitId="north").rolls("partySurprise")


def test_a_character_is_not_freed_to_listen_again_by_another_taking_a_turn_at_it(mapped):
    delve = Delve("odd", mapped)
    delve.hears(6)
    delve.hears(6, by=["bo"])
    with refused("alreadyListened"):
        delve.hears(6)


@pytest.mark.parametrize(("ruleset", "door"), [("odd", None), ("lumina", "north")])
def test_listening_again_is_free_with_no_label_or_where_the_rules_allow(ruleset, door):
    delve = Delve(ruleset, house={"rounds": None})
    at_the_door(delve, "listen", door=door)
    assert at_the_door(delve, "listen", door=door).has("door.listened")


def test_listening_is_offered_to_those_who_have_not_yet_listened():
    delve = Delve("odd", True, [ANN, person("bo", species="elf")])
    assert odds(actions_by_label(delve, "listen")["Listen at the north door"]) == {"hears": "4/9"}
    delve.hears(6)
    assert inputs_by_label(delve, "listen") == {
        "Listen at the north door": {"characterIds": ["bo"], "exitId": "north"}
    }
    delve.hears(6, by=["bo"])
    assert not actions_by_label(delve, "listen")


def test_listening_is_not_offered_at_an_open_door_on_the_map():
    assert not actions_by_label(Delve("odd", True, door=OPEN), "listen")


def test_without_a_map_there_is_always_a_next_door_to_listen_at():
    delve = Delve("odd")
    delve.force(1)
    assert inputs_by_label(delve, "listen") == {
        "Listen at another door": {"characterIds": ["ann", "bo"]}
    }


def test_detect_thoughts_is_offered_at_each_door_with_its_time():
    seer = {"id": "ann", "name": "Ann", "skills": {"detectThoughts": 1}}
    offer = actions_by_label(Delve("odd", True, [seer]), "detectThoughts")[
        "Detect Thoughts beyond the north door"
    ]
    assert (offer["input"], offer["seconds"]) == ({"characterId": "ann", "exitId": "north"}, 150)


def coming_back_to_the_hall(creatures, **more):
    delve = with_a_yard(Delve("talysman", True, **more))
    delve.do("move", exitId="gate")
    delve.do("stockArea", areaId="tomb", creatures=creatures)
    return delve, delve.do("move", PLAYER, exitId="gate")


def test_one_odorous_creature_is_smelled_through_the_door_on_arrival():
    _, told = coming_back_to_the_hall([*GOBLINS, TROLL])
    assert said(told.all("door.smelled")) == ["A stench comes from beyond the north door."]


@pytest.mark.parametrize(
    ("creatures", "door"),
    [(GOBLINS, {}), ([TROLL], None), ([TROLL], SECRET)],
    ids=["no stench", "no door", "no known door"],
)
def test_otherwise_no_door_smells(creatures, door):
    _, told = coming_back_to_the_hall(creatures, door=door)
    assert not told.has("door.smelled")


def test_a_stench_warns_of_whatever_is_met_at_that_door():
    delve, _ = coming_back_to_the_hall([TROLL])
    assert not delve.do("startEncounter", creatures=GOBLINS, exitId="north").rolls("partySurprise")
