"""Who can see without a light, and how far a light or a helping hand reaches."""

import pytest

from tests.rules.delve import ANN, BO, CY, ROOK, Delve, person, visions


@pytest.mark.parametrize(
    ("nature", "vision"),
    [
        ({}, "dark"),
        ({"infravisionFeet": 60}, "infravision"),
        ({"creature": True}, "infravision"),
        ({"creature": True, "employerId": "ann"}, "dark"),
        ({"infravisionFeet": 60, "employerId": "ann"}, "infravision"),
    ],
)
@pytest.mark.parametrize("ruleset", ["odd", "lumina"])
def test_the_dark_is_seen_by_infravision_or_by_a_creature_that_serves_nobody(
    ruleset, nature, vision
):
    assert visions(Delve(ruleset, party=[ANN, person("pip", **nature)])) == ["dark", vision]


@pytest.mark.parametrize(("mythic", "vision"), [(True, "infravision"), (False, "dark")])
def test_in_talysman_a_creature_sees_in_the_dark_only_in_a_mythic_underworld(mythic, vision):
    delve = Delve("talysman", party=[person("pip", creature=True)], dungeon={"mythic": not mythic})
    delve.do("setDanger", mythic=mythic)
    assert visions(delve) == [vision]


@pytest.mark.parametrize("infravision", [False, True])
def test_elsewhere_in_talysman_only_a_monster_with_infravision_sees_in_the_dark(infravision):
    delve = Delve("talysman", dungeon={"mythic": False})
    delve.meet([{"name": "owlbear", "infravision": infravision}])
    [encounter] = delve.session()["referee"]["encounters"]
    assert encounter["creatures"][0]["seesInDark"] is infravision


def test_the_infravision_spell_serves_only_the_one_it_is_cast_on():
    delve = Delve("odd")
    delve.do("startTimer", name="Infravision", characterId="bo", infravision=True)
    assert visions(delve) == ["dark", "infravision"]


def test_one_who_can_see_describes_the_room_for_all():
    delve = Delve("odd", True, [ANN, person("bo", infravisionFeet=60)])
    assert delve.do("lookAround").one("area.described")["name"] == "Hall"


@pytest.mark.parametrize(("mapped", "theirs"), [(True, "bright"), (False, "dark")])
def test_a_light_on_the_floor_reaches_rivals_only_on_a_map(mapped, theirs):
    delve = Delve("odd", mapped, [ANN, ROOK])
    delve.kindle()
    delve.do("dropLight", lightId="torch")
    assert visions(delve) == ["bright", theirs]


def test_aid_gives_no_light_to_one_who_has_gone_elsewhere(mapped):
    delve = Delve("lumina", mapped, [ANN, BO, CY])
    delve.kindle()
    delve.do("aid", characterId="ann", aidingId="bo")
    assert visions(delve) == ["bright", "bright", "dim"]
    delve.do("placeParty", characterIds=["bo"], areaId="tomb")
    assert visions(delve) == ["bright", "dark", "dim"]


@pytest.mark.parametrize(("kindler", "hiding"), [("ann", False), ("bo", True)])
def test_kindling_a_light_gives_away_its_holder_but_not_one_who_hides_beside_it(kindler, hiding):
    delve = Delve("lumina")
    delve.do("hide", characterId="ann", dice={"danger": [6, 6]})
    delve.kindle(kindler)
    assert [each["hiding"] for each in delve.session()["characters"]] == [hiding, False]


def test_a_check_with_no_dice_for_poor_light_is_rolled_as_usual_in_the_dark():
    delve = Delve("lumina", house={"search": {"check": {"hardDice": None}}})
    [roll] = delve.do("tapWall", characterId="ann").rolls("search")
    assert roll["dice"] == "2d6"
