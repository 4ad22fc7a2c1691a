"""Each chance in the list of open actions is the share of all throws for which it happens."""

from copy import copy
from fractions import Fraction
from itertools import product

import pytest

from linkboy import rulesets
from linkboy.game import dice
from linkboy.game.play import REFEREE
from tests.rules.delve import ANN, BO, CY, GOBLINS, TURN, Delve, Told, person
from tests.support.table import PLAYER, Table

MOTLEY = [
    person("ann", species="elf", abilities={"dex": 2, "wil": 1}),
    person("bo", species="halfling", small=True),
    person("cy", abilities={"str": 16}),
]
FINDS = ("search", "search.finished", "found", {"hidden": True})

# The purpose of its dice; the event and the field that say it happened; the facts that let it.
OUTCOMES = {
    "forceDoor": ("forceDoor", "door.forced", "opened", {}),
    "pickLock": ("pickLock", "lock.picked", "unlocked", {}),
    "listen": ("listen", "door.listened", "heard", {"beyond": GOBLINS}),
    "search": FINDS,
    "tapWall": FINDS,
    "investigate": FINDS,
    "searchContainer": FINDS,
    "findTraps": ("findTraps", "traps.searched", "found", {"trap": {}}),
    "hide": ("danger", "character.hid", "succeeded", {}),
    "sneak": ("danger", "character.hid", "succeeded", {}),
    "pry": ("danger", "item.pried", "succeeded", {}),
    "spikeDoor": ("spike", "spike.slipped", "type", {}),
    "checkWandering": ("wandering", "encounter.pending", "type", {}),
    "run": ("pursuit", "pursuit.ended", "type", {}),
    "dropLure": ("lure", "pursuit.ended", "type", {}),
}


def throw(delve, action, purpose, faces):
    """Plays the action on a copy of the game."""
    trial, name = copy(delve), action["procedure"]
    trial.log = list(delve.log)
    order = action["input"] | OUTCOMES[name][3]
    if name == "spikeDoor":  # a spike is rolled for when it is put to the test
        Table.do(trial, name, order)
        if "shut" in action["label"]:
            name, order = "creaturesOpenDoor", {"exitId": order.get("exitId")}
        else:
            name, order = "passTime", {"turns": 1}
    return Told(Table.do(trial, name, order, **{purpose: list(faces)}))


def enumerated(delve, action):
    purpose, event, field, _ = OUTCOMES[action["procedure"]]
    if purpose == "wandering" and delve.session()["ruleset"] == "hazard":
        purpose = "hazard"
    rolls = throw(delve, action, purpose, []).rolls(purpose)
    sides = [each for roll in rolls for each in dice.parse(roll["dice"]).sides]
    throws = list(product(*(range(1, each + 1) for each in sides)))
    hits = sum(
        any(each[field] for each in throw(delve, action, purpose, faces).all(event))
        for faces in throws
    )
    return Fraction(hits, len(throws))


def check_odds(delve, by=REFEREE, only=None):
    """Returns the procedures that it checked."""
    checked = set()
    for action in delve.actions(by):
        for odds in action["odds"]:
            if only in (None, odds["outcome"]):
                assert Fraction(odds["chance"]) == enumerated(delve, action), action
                assert odds["probability"] == float(Fraction(odds["chance"]))
                checked.add(action["procedure"])
    return checked


def offered(delve, procedure, by=PLAYER):
    return [each for each in delve.actions(by) if each["procedure"] == procedure]


def test_three_humans_force_a_door_nineteen_times_in_twenty_seven(mapped):
    delve = Delve("odd", mapped, [ANN, BO, CY])
    together = offered(delve, "forceDoor")[-1]
    assert together["odds"][0]["chance"] == "19/27"
    assert enumerated(delve, together) == Fraction(19, 27)


@pytest.mark.parametrize("ruleset", ["odd", "talysman", "bx", "hazard"])
def test_the_odds_of_exploring_by_the_turn(ruleset, mapped):
    delve = Delve(ruleset, mapped, MOTLEY, hall={"treasure": [{"name": "Trunk"}]})
    delve.kindle()
    expected = {"forceDoor", "listen", "search", "investigate", "checkWandering"}
    assert check_odds(delve) >= expected | ({"searchContainer"} if mapped else set())
    delve.force(5 if ruleset == "talysman" else 1)
    assert check_odds(delve, only="slips") == {"spikeDoor"}


def test_the_odds_of_a_spike_that_holds_a_door_shut():
    assert check_odds(Delve("talysman", True), only="slips") == {"spikeDoor"}


@pytest.mark.parametrize("holder", ["ann", "bo"], ids=["in bright light", "in dim light"])
def test_the_odds_of_exploring_by_the_round(mapped, holder):
    delve = Delve("lumina", mapped, MOTLEY, door={"locked": True})
    delve.kindle(holder)
    expected = {"pickLock", "listen", "tapWall", "investigate", "pry", "checkWandering"}
    assert check_odds(delve) >= expected | ({"hide", "sneak"} if holder == "bo" else set())


@pytest.mark.parametrize("intelligence", ["none", "semi", "full"])
@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_the_odds_of_a_chase(ruleset, mapped, intelligence):
    delve = Delve(ruleset, mapped, door={"stuck": False})
    delve.meet([GOBLINS[0] | {"intelligence": intelligence}], {"distance": [3]}, warned=True)
    delve.do("flee", overrule=True)
    assert check_odds(delve, only="loses") == {"run"}
    assert check_odds(delve, only="lures") == {"dropLure"}
    assert check_odds(delve, PLAYER, f"lures{intelligence.title()}") == {"dropLure"}


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_each_open_action_can_be_sent_as_it_is_and_takes_the_time_quoted(ruleset, mapped):
    delve = Delve(ruleset, mapped, MOTLEY, hall={"treasure": [{"name": "Heap", "coins": 500}]})
    delve.kindle()
    actions = delve.actions(PLAYER)
    assert len(actions) > 10
    for action in actions:
        trial = copy(delve)
        assert Table.do(trial, action["procedure"], action["input"], PLAYER)
        assert action["seconds"] in (trial.elapsed, None), action  # None: a way not yet measured


def test_house_rules_change_the_odds_and_the_dice_together():
    delve = Delve("odd", party=[ANN], house={"doors": {"force": {"dice": "2d4", "target": 4}}})
    [action] = offered(delve, "forceDoor")
    assert (action["odds"][0]["chance"], enumerated(delve, action)) == ("3/8", Fraction(3, 8))


def test_the_list_tells_players_nothing_hidden():
    empty = Delve("odd", True)
    haunted = Delve("odd", True, tomb={"creatures": GOBLINS}, hall={"treasure": [{"hidden": True}]})
    assert empty.actions(PLAYER) == haunted.actions(PLAYER)


def test_what_the_rules_would_refuse_is_not_listed():
    delve = Delve("odd")
    assert offered(delve, "search")[0]["seconds"] == TURN
    delve.do("passTime", turns=5)
    assert not offered(delve, "search")
    assert offered(delve, "rest")
