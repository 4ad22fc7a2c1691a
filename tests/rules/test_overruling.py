"""The referee waives only what they were told of."""

import pytest

from linkboy.api.problems import problem_for
from linkboy.game.refusal import AgainstTheRules
from tests.rules.delve import TURN, Delve, refused
from tests.support.table import PLAYER


def refusal(delve, name, *by, **input):
    with pytest.raises(AgainstTheRules) as caught:
        delve.do(name, *by, **input)
    return problem_for(caught.value)


def weary_at_a_stuck_door():
    delve = Delve("odd", True)
    delve.do("passTime", turns=5)
    return delve


def test_a_refusal_names_every_rule_that_overruling_would_waive():
    delve = weary_at_a_stuck_door()
    delve.do("checkWandering", dice={"wandering": [6]})
    problem = refusal(delve, "move", exitId="north")
    assert (problem.code, problem.overrulable) == ("doorStuck", True)
    assert problem.detail.startswith(
        "The door is stuck. Force it first. Also: Ann and Bo must rest first. Also: "
    )
    waived = delve.do("move", exitId="north", overrule=True).all("refusal.overruled")
    codes = ["doorStuck", "restRequired", "waitingForReferee"]
    assert problem.waivable == [each["code"] for each in waived] == codes


def test_looking_past_the_first_refusal_changes_nothing():
    delve = weary_at_a_stuck_door()
    before = delve.exported()
    refusal(delve, "move", exitId="north")
    assert delve.exported() == before


def test_a_player_is_told_only_of_the_first():
    assert refusal(weary_at_a_stuck_door(), "move", PLAYER, exitId="north").waivable == [
        "doorStuck"
    ]


def test_what_nobody_can_waive_comes_after_what_can_be():
    delve = Delve("odd", True, exit={"feet": 1_000_000}, party=[{"name": "Ann", "movement": 1}])
    assert refusal(delve, "move", exitId="north").code == "doorStuck"
    with refused("limitExceeded"):
        delve.do("move", exitId="north", overrule=True)


def test_overruling_a_door_does_not_waive_a_rest_that_falls_due_on_the_way():
    delve = Delve("odd", True, exit={"feet": 480})
    delve.do("passTime", turns=4)
    stop = delve.do("move", exitId="north", overrule=True).one("action.interrupted")
    assert (stop["reason"], stop["done"]) == ("restRequired", TURN)
    assert delve.do("move", exitId="north", overrule=True).has("party.moved")


def test_waiving_one_characters_rest_does_not_waive_anothers():
    delve = Delve("odd")
    delve.do("rest", characterIds=["bo"])
    delve.do("passTime", turns=4)
    assert refusal(delve, "move", feet=480).detail == "Ann must rest first."
    assert delve.do("move", feet=480, overrule=True).one("action.interrupted")["done"] == TURN
