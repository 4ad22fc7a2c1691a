"""Lights where they meet groups, rounds and town."""

import pytest

from linkboy.game.refusal import Refusal
from tests.rules.delve import ANN, BO, NO_SURPRISE, Delve
from tests.support.table import PLAYER


@pytest.mark.parametrize("dropped", [False, True])
def test_a_line_about_a_light_says_whose_group_it_is_with(mapped, dropped):
    delve = Delve("odd", mapped, [ANN, BO | {"areaId": "tomb"}])
    delve.kindle("bo", seconds=60)
    if dropped:
        delve.do("dropLight", lightId="torch")
    told = delve.do("passTime", seconds=60).one("light.expired")
    assert told["text"] == ("Bo: The torch goes out." if dropped else "Bo's torch goes out.")
    assert told["group"] == {"areaId": "tomb", "characterIds": ["bo"]}


@pytest.mark.parametrize("ruleset", ["bx", "srd5", "lumina"])
def test_a_light_spell_that_is_set_in_rounds_counts_them_down_and_warns(ruleset):
    delve = Delve(ruleset, house={"clock": {"mode": "realtime"}})
    delve.meet(dice=NO_SURPRISE if ruleset == "bx" else {})
    delve.do("startTimer", name="Glow", characterId="ann", rounds=6, lightFeet=15)
    [lit] = delve.session(PLAYER)["lights"]
    delve.do("resume")
    delve.wait(600)
    rounds = [delve.do("endRound") for _ in range(4)]
    [light] = delve.session(PLAYER)["lights"]
    assert light["remainingSeconds"] * 3 == lit["durationSeconds"]
    rounds += [delve.do("endRound") for _ in range(2)]
    assert [each.has("light.low") for each in rounds] == [False] * 4 + [True, False]
    assert rounds[-1].has("light.expired")


def test_oil_alone_is_refused_with_the_command_that_adds_a_lantern():
    delve = Delve("odd", party=[ANN | {"supplies": {"oil": 1}}])
    with pytest.raises(Refusal, match="Hand one over, or have the referee add one"):
        delve.kindle(kind="lantern")
    delve.do("editCharacter", characterId="ann", supplies={"lanterns": 1})
    delve.kindle(kind="lantern")
    assert delve.character("ann")["supplies"] == {"oil": 0, "lanterns": 1}


def test_a_light_that_lies_in_town_stays_there_when_the_map_is_begun():
    delve = Delve("odd")
    delve.kindle()
    delve.do("leaveDungeon")
    delve.do("dropLight", lightId="torch")
    delve.do("addArea", area={"id": "hall"})
    assert delve.light()["areaId"] is None
