"""Morale, loyalty, and who in a group decides its surprise."""

import pytest

from linkboy import rulesets
from tests.rules.delve import ANN, BO, Delve, labels, offered, person, refused
from tests.support.table import PLAYER

PIP = person("pip", employerId="ann")
ELF = person("ila", species="Elf")


def facing(ruleset="bx", **nature):
    delve = Delve(ruleset)
    delve.meet([{"name": "Orc", "count": 6} | nature])
    return delve


def morale(delve, *faces, **order):
    dice = {"morale": list(faces)} if faces else {}
    return delve.do("checkMorale", dice=dice, **order).one("morale.checked")


def chances(delve, procedure):
    return [each["odds"][0]["chance"] for each in offered(delve, procedure)]


@pytest.mark.parametrize("ruleset", rulesets.IDS)
@pytest.mark.parametrize(("faces", "holds"), [((4, 4), True), ((4, 5), False)])
def test_morale_holds_at_or_under_the_score_and_only_the_referee_knows(ruleset, faces, holds):
    delve = facing(ruleset, morale=8)
    before = delve.heard(PLAYER), delve.session(PLAYER)["encounter"]
    assert chances(delve, "checkMorale") == ["13/18"]
    assert morale(delve, *faces)["holds"] is holds
    assert delve.session()["referee"]["encounters"][0]["creatures"][0]["moraleHolds"] is holds
    assert (delve.heard(PLAYER), delve.session(PLAYER)["encounter"]) == before


@pytest.mark.parametrize(
    ("order", "faces", "holds"),
    [
        ({}, (4, 4), False),
        ({"modifier": 1}, (4, 4), True),
        ({"morale": 9}, (4, 5), True),
        ({"edge": "advantage"}, (6, 6, 3, 4), True),
        ({"edge": "disadvantage"}, (1, 1, 4, 4), False),
    ],
)
def test_the_usual_morale_is_seven_and_the_referee_can_sway_it(order, faces, holds):
    assert morale(facing(), *faces, **order)["holds"] is holds


@pytest.mark.parametrize(("score", "holds"), [(2, False), (12, True)])
def test_in_bx_the_ends_of_the_scale_are_not_rolled(score, holds):
    delve = facing(morale=score)
    checked = morale(delve)
    assert (checked["holds"], checked["rolled"], labels(delve, "checkMorale")) == (holds, False, [])
    with refused("noEffect"):
        morale(delve, modifier=-2)


@pytest.mark.parametrize(("ruleset", "rolled"), [("bx", False), ("odd", True)])
def test_in_bx_two_passes_end_the_testing(ruleset, rolled):
    delve = facing(ruleset)
    for faces in ((1, 1), (6, 6), (1, 1)):
        morale(delve, *faces)
    assert morale(delve.imported())["rolled"] is rolled


def test_each_kind_has_its_own_morale():
    delve = Delve("bx")
    delve.meet([{"name": "Orc", "morale": 6}, {"name": "Wolf", "morale": 10}])
    assert chances(delve, "checkMorale") == ["5/12", "11/12"]
    assert morale(delve, 5, 5, name="wolf")["holds"]
    with refused("unknownCreature"):
        morale(delve)


def test_a_tables_row_gives_its_creatures_their_morale():
    delve = Delve("bx")
    table = {"id": "mine", "rows": [{"text": "3 rats", "creature": {"morale": 5}}]}
    delve.do("setTable", table=table, forEncounters=True)
    delve.do("startEncounter")
    assert morale(delve, 1, 1)["score"] == 5


@pytest.mark.parametrize(
    ("cha", "score"),
    [(3, 4), (4, 5), (5, 5), (6, 6), (8, 6), (9, 7), (12, 7), (13, 8), (15, 8), (16, 9), (18, 10)],
)
def test_loyalty_goes_by_the_employers_charisma(cha, score):
    delve = Delve("bx", party=[ANN | {"abilities": {"CHA": cha}}, PIP])
    assert delve.do("checkLoyalty", characterId="pip").one("loyalty.checked")["score"] == score


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_a_hirelings_own_loyalty_comes_first_and_is_the_referees_secret(ruleset):
    delve = Delve(ruleset, party=[ANN, PIP])
    before = delve.character("pip", PLAYER)
    assert chances(delve, "checkLoyalty") == ["7/12"]
    delve.do("editCharacter", characterId="pip", loyalty=4)
    heard = delve.heard(PLAYER)
    for modifier, holds in ((0, False), (1, True)):
        told = delve.do(
            "checkLoyalty", characterId="pip", modifier=modifier, dice={"loyalty": [2, 3]}
        )
        assert told.one("loyalty.checked")["holds"] is holds
    assert (delve.character("pip", PLAYER), delve.heard(PLAYER)) == (before, heard)
    assert delve.character("pip")["loyalty"] == 4


def test_someone_who_serves_nobody_has_no_loyalty_to_check():
    with refused("notAHireling"):
        Delve("bx").do("checkLoyalty", characterId="ann")


@pytest.mark.parametrize(
    ("party", "difficulty", "target"),
    [
        ([ELF], {"elf": 1}, 1),
        ([ANN], {"elf": 1}, 2),
        ([ANN, ELF], {"elf": 1}, 1),
        ([ELF], {"elf": -1}, 3),
        ([ANN, ELF], {"elf": -1}, 2),
        ([ANN, BO | {"small": True}], {"small": 1}, 1),
        ([ANN, ELF | {"status": "down"}], {"elf": 1}, 2),
    ],
)
@pytest.mark.parametrize(("side", "roll"), [("party", "party"), ("creatures", "creature")])
def test_the_member_who_makes_surprise_least_likely_counts(party, difficulty, target, side, roll):
    delve = Delve("odd", party=party, house={"surprise": {side: {"difficulty": difficulty}}})
    [rolled] = delve.do("startEncounter").rolls(f"{roll}Surprise")
    assert rolled["target"] == target


@pytest.mark.parametrize("ruleset", ["bx", "talysman"])
@pytest.mark.parametrize(("edge", "ours"), [("advantage", False), ("disadvantage", True)])
def test_an_edge_on_surprise_is_the_partys(ruleset, edge, ours):
    met = Delve(ruleset).meet(dice={"partySurprise": [1, 6], "creatureSurprise": [1, 6]}, edge=edge)
    assert (met["partySurprised"], met["creaturesSurprised"]) == (ours, not ours)


@pytest.mark.parametrize("ruleset", ["odd", "talysman"])
@pytest.mark.parametrize(("edge", "hit"), [("advantage", False), ("disadvantage", True)])
def test_an_edge_on_a_wandering_check_is_the_partys(ruleset, edge, hit):
    told = Delve(ruleset).do("checkWandering", edge=edge, dice={"wandering": [1, 6]})
    assert told.one("wandering.checked")["hit"] is hit


def test_an_edge_with_no_check_to_roll_is_refused():
    with refused("noEffect"):
        Delve("odd").meet(throughDoor=True, alerted=True, edge="advantage")
    with refused("noEffect"):
        Delve("hazard").do("checkWandering", edge="advantage")
