"""Abilities and skills mean what they plainly mean, however they are spelled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from linkboy.game.specs.score_names import meaning, spelled
from tests.rules.delve import Delve, person


def bonus(delve, ability):
    return delve.do("dangerRoll", characterId="ann", ability=ability).one("dice.rolled")["bonus"]


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("dex", ["DEX", "Dexterity", " dexterity "]),
        ("wil", ["Will", "WILLPOWER"]),
        ("openLocks", ["Open Locks", "open_locks", "OPENLOCKS", "pick-locks"]),
        ("findTraps", ["Find/Remove Traps"]),
        ("conSave", ["Constitution saving throw", "CON save"]),
        ("sleightOfHand", ["Sleight of Hand", "SLEIGHT_OF_HAND", "SleightOfHand"]),
        ("stärke", ["Stärke", "STÄRKE"]),
        ("💪", ["💪"]),
    ],
)
@pytest.mark.parametrize("field", ["abilities", "skills"])
def test_a_name_is_kept_in_one_spelling_and_called_in_any(field, name, spellings):
    for spelling in spellings:
        delve = Delve("lumina", party=[person("ann", **{field: {spelling: 3}})])
        assert delve.character("ann")[field] == {name: 3}
        assert [bonus(delve, each) for each in spellings] == [3] * len(spellings)


@given(st.text(st.characters(codec="latin-1"), min_size=1, max_size=200))
def test_a_name_that_is_kept_means_what_was_given(name):
    assert meaning(spelled(name)) == meaning(name)
    assert 1 <= len(spelled(name)) <= 200


@pytest.mark.parametrize(
    ("field", "scores"),
    [("abilities", {"DEX": 1, "Dexterity": 2}), ("skills", {"Climb Walls": 1, "climbwalls": 1})],
)
def test_two_spellings_of_one_name_are_refused(field, scores):
    with pytest.raises(ValidationError, match="are one name"):
        Delve("odd", party=[person("ann", **{field: scores})])
    with pytest.raises(ValidationError, match="are one name"):
        Delve("odd").do("editCharacter", characterId="ann", **{field: scores})


def test_an_edit_changes_only_the_skills_that_it_names():
    delve = Delve("bx", party=[person("ann", skills={"openLocks": 15, "climb": 87, "hide": 10})])
    delve.do("editCharacter", characterId="ann", skills={"Open Locks": 125, "HIDE": None})
    assert delve.character("ann")["skills"] == {"openLocks": 125, "climb": 87}


def test_a_ruleset_may_spell_a_name_its_own_way():
    house = {"doors": {"listen": {"skill": "Keen Ears"}}}
    delve = Delve("bx", party=[person("ann", skills={"keenears": 4})], house=house)
    assert delve.do("listen", characterIds=["ann"]).one("dice.rolled")["target"] == 4


def test_a_long_name_in_a_stored_game_now_counts_and_can_be_edited():
    delve = Delve("lumina", party=[person("ann", abilities={"dex": 3})])
    delve = delve.imported(delve.exported().replace(b'{"dex":3}', b'{"dexterity":3}'))
    assert (delve.character("ann")["abilities"], bonus(delve, "dex")) == ({"dexterity": 3}, 3)
    delve.do("editCharacter", characterId="ann", abilities={"dex": 1})
    assert delve.character("ann")["abilities"] == {"dex": 1}
