"""What each field of `editCharacter` and `editParty` does, and what a null does to it."""

import pytest

from tests.rules.delve import ANN, BO, CY, NEEDLE, Delve, person, refused, token_for
from tests.support.table import PLAYER

REX = person("rex", partyId="rivals")
PIP = person(
    "pip",
    species="dwarf",
    movement=9,
    small=True,
    supplies={"torch": 2},
    coins=40,
    items=[{"name": "Ring"}],
    holding=["axe"],
    abilities={"str": 1},
    seat=2,
    employerId="ann",
)
NEVER_EMPTY = [
    "name",
    "species",
    "movement",
    "small",
    "coins",
    "items",
    "holding",
    "conditions",
    "abilities",
    "creature",
]


def edit(delve, **fields):
    return delve.do("editCharacter", characterId="pip", **fields)


def with_pip(ruleset="odd", **more):
    delve = Delve(ruleset, party=[ANN, BO, PIP | more])
    edit(delve, conditions=["jumpy"])
    return delve


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", "Pippa"),
        ("species", "elf"),
        ("movement", 0),
        ("small", False),
        ("coins", 0),
        ("items", []),
        ("holding", []),
        ("holding", ["rope"]),
        ("conditions", []),
        ("seat", 0),
        ("employerId", "bo"),
        ("seat", None),
        ("employerId", None),
        ("supplies", None),
    ],
)
def test_an_edit_changes_or_clears_the_field_given_and_no_other(field, value):
    delve = with_pip()
    before = delve.character("pip")
    edit(delve, **{field: value})
    follows = {"load": value} if field == "coins" else {}
    assert delve.character("pip") == before | {field: value} | follows != before


def test_a_null_leaves_a_field_that_cannot_be_empty_as_it_is():
    delve = with_pip(creature=True, employerId=None)
    before = delve.character("pip")
    edit(delve, **dict.fromkeys(NEVER_EMPTY))
    assert delve.character("pip") == before


def test_the_party_is_told_of_an_edit_under_the_new_name():
    delve = Delve("odd", party=[ANN, PIP])
    edit(delve, name="Pippa")
    assert delve.heard(PLAYER).one("character.changed")["text"] == "The referee updates Pippa."


@pytest.mark.parametrize(
    ("before", "change", "vision"),
    [
        ({}, {"creature": True}, "infravision"),
        ({"creature": True}, {"creature": False}, "dark"),
        ({}, {"infravisionFeet": 60}, "infravision"),
        ({"infravisionFeet": 60}, {}, "infravision"),
        ({"infravisionFeet": 60}, {"infravisionFeet": None}, "dark"),
    ],
)
def test_an_edit_can_give_or_take_sight_in_the_dark(before, change, vision):
    delve = Delve("odd", party=[person("pip", **before)])
    edit(delve, **change)
    assert delve.character("pip")["vision"] == vision


def test_one_who_gains_infravision_sees_the_room_at_once():
    told = edit(Delve("odd", True, [ANN, PIP]), infravisionFeet=60)
    assert told.one("area.described")["name"] == "Hall"


def needle(delve, save):
    """It does 7 damage."""
    dice = {"save": [save], "damage": [3, 4]}
    return delve.do("openChest", characterId="pip", trap=NEEDLE, dice=dice).one("trap.triggered")


@pytest.mark.parametrize(
    ("change", "lowest"), [({"poisonSave": 5}, 5), ({}, 16), ({"poisonSave": None}, 12)]
)
def test_a_save_against_poison_is_changed_kept_or_given_back_to_the_ruleset(change, lowest):
    delve = with_pip(poisonSave=16)
    edit(delve, **change)
    assert [needle(delve, face)["saved"] for face in (lowest - 1, lowest)] == [False, True]


def test_only_the_supplies_and_abilities_given_change():
    delve = with_pip()
    edit(delve, supplies={"Oil": 1}, abilities={"DEX": 2})
    pip = delve.character("pip")
    assert (pip["supplies"], pip["abilities"]) == ({"torch": 2, "oil": 1}, {"str": 1, "dex": 2})


def test_giving_a_supply_starts_the_counting():
    delve = with_pip(supplies=None)
    edit(delve, supplies={"oil": 0})
    assert delve.character("pip")["supplies"] == {"oil": 0}


@pytest.mark.parametrize("field", ["supplies", "abilities"])
def test_a_character_has_at_most_a_hundred_supplies_and_as_many_abilities(field):
    delve = with_pip()
    edit(delve, **{field: {f"kind {n}": 1 for n in range(99)}})
    with refused("limitExceeded"):
        edit(delve, **{field: {"one more": 1}})


def test_new_items_replace_the_old_and_one_that_stays_is_still_worn():
    delve = with_pip(items=[{"name": "Ring"}, {"name": "Cloak"}, {"name": "Map"}])
    delve.do("wearItem", characterId="pip", itemId="ring")
    edit(delve, items=[{"name": "Ring"}, {"name": "Cloak"}, {"name": "Boots"}])
    worn = {item["id"]: item["worn"] for item in delve.character("pip")["items"]}
    assert worn == {"ring": True, "cloak": False, "boots": False}


@pytest.mark.parametrize(
    ("hireling", "employer"), [("bo", "nobody"), ("bo", "bo"), ("bo", "rex"), ("ann", "bo")]
)
def test_an_employer_is_another_of_the_same_party_who_is_no_hireling(hireling, employer):
    delve = Delve("odd", party=[ANN, BO, PIP, REX])
    with refused("unknownEmployer"):
        delve.do("editCharacter", characterId=hireling, employerId=employer)


def band(**more):
    parties = [{"id": "party", "name": "The Band", "callerId": "bo"}]
    return Delve("odd", party=[ANN, BO, CY, REX], parties=parties, **more)


def standing(delve):
    seen = delve.session(PLAYER)
    [party], order = seen["parties"], [each["id"] for each in seen["characters"]]
    return {"name": party["name"], "callerId": party["callerId"], "marchingOrder": order}


@pytest.mark.parametrize(
    "change",
    [
        {"name": "The Lost"},
        {"callerId": "cy"},
        {"callerId": None},
        {"marchingOrder": ["cy", "bo", "ann"]},
    ],
)
def test_an_edit_of_a_party_changes_or_clears_the_field_given_and_no_other(change):
    delve = band()
    before = standing(delve)
    delve.do("editParty", **change)
    assert standing(delve) == before | change


def test_a_null_leaves_a_partys_name_and_marching_order_as_they_are():
    delve = band()
    before = standing(delve)
    delve.do("editParty", name=None, marchingOrder=None)
    assert standing(delve) == before


@pytest.mark.parametrize(("caller", "said"), [("ann", " Ann is the Caller."), (None, "")])
def test_those_left_out_of_the_marching_order_follow(caller, said):
    [told] = band().do("editParty", PLAYER, marchingOrder=["cy"], callerId=caller)
    assert told["text"] == f"The Band marches in this order: Cy, Ann and Bo.{said}"


@pytest.mark.parametrize("change", [{"callerId": "rex"}, {"marchingOrder": ["ann", "rex"]}])
def test_a_rival_neither_calls_for_the_party_nor_marches_in_it(change):
    with refused("differentParties"):
        band().do("editParty", **change)


def test_the_referee_says_which_party_is_edited():
    delve = band()
    delve.do("editParty", partyId="rivals", name="Red Hand", callerId="rex")
    parties = [(each["name"], each["callerId"]) for each in delve.session()["parties"]]
    assert parties == [("The Band", "bo"), ("Red Hand", "rex")]


def test_where_there_is_no_caller_any_player_sets_the_marching_order():
    delve = Delve("odd")
    delve.do("editParty", token_for("bo"), marchingOrder=["bo"])
    assert standing(delve)["marchingOrder"] == ["bo", "ann"]
