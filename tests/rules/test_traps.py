"""Traps spring, do their damage and are spent."""

import pytest

from tests.rules.delve import ANN, NEEDLE, PIT, Delve
from tests.rules.exploring import said
from tests.support.table import PLAYER

SPRUNG = {"trap": [1]}


def walking_into(trap, **dice):
    told = Delve("odd", party=[ANN]).do("move", feet=10, trap=trap, dice=SPRUNG | dice)
    return told.one("trap.triggered")


@pytest.mark.parametrize("place", ["tomb", "exit"])
def test_those_who_flee_spring_traps_as_those_who_walk_do(place):
    delve = Delve("odd", True, door=None, **{place: {"traps": [PIT]}}).chased()
    assert delve.do("run", exitId="north", dice=SPRUNG).one("trap.triggered")["name"] == "Pit"


def test_a_passages_traps_come_before_the_sight_of_the_room_and_the_rooms_after():
    delve = Delve("odd", True, [ANN], door=None, exit={"traps": [PIT]}, tomb={"traps": [NEEDLE]})
    delve.do("move", exitId="north", dice={"trap": [1, 1]})
    heard = [each for each in delve.heard(PLAYER) if each["type"] != "dice.rolled"]
    assert [(each["type"], each["name"]) for each in heard[-3:]] == [
        ("trap.triggered", "Pit"),
        ("area.described", None),
        ("trap.triggered", "Needle"),
    ]


def test_a_sprung_trap_is_not_rolled_for_on_the_way_back():
    delve = Delve("odd", True, door=None, exit={"traps": [PIT]})
    delve.do("move", exitId="north", dice=SPRUNG)
    assert not delve.do("move", exitId="north").rolls("trap")


def test_a_trap_is_not_reached_by_a_walk_that_is_cut_short():
    assert not Delve("odd").do("move", feet=1440, trap=PIT).rolls("trap")


def test_a_trap_with_no_damage_and_no_poison_only_springs():
    sprung = walking_into({"name": "Bell"})
    assert (sprung["damage"], sprung["saved"]) == (None, None)
    assert sprung["text"] == "Ann springs a trap: Bell."


@pytest.mark.parametrize(("face", "damage"), [(5, 2), (3, 0), (1, 0)])
def test_a_traps_damage_is_never_less_than_nothing(face, damage):
    sprung = walking_into(PIT | {"damage": "1d6-3"}, damage=[face])
    assert sprung["text"] == f"Ann springs a trap: Pit. It does {damage} damage."


@pytest.mark.parametrize(("face", "outcome", "damage"), [(12, "makes", 3), (11, "fails", 7)])
def test_a_save_against_poison_halves_the_damage_rounding_down(face, outcome, damage):
    assert walking_into(NEEDLE, save=[face], damage=[3, 4])["text"] == (
        f"Ann springs a trap: Needle. Ann {outcome} the save against poison. "
        f"It does {damage} damage."
    )


def test_where_a_danger_roll_avoids_a_trap_the_party_is_told_of_it():
    delve = Delve("lumina", party=[ANN])
    delve.kindle()
    delve.do("move", feet=10, trap=PIT, dice={"danger": [5, 5]})
    assert said(delve.heard(PLAYER))[-1] == "Ann steps clear of a trap: Pit."
