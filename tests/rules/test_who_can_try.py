"""Who is offered a deed, and who can do none."""

import pytest

from tests.rules.delve import ANN, BO, CY, TURN, Delve, inputs, person, refused
from tests.support.table import PLAYER

DEEDS = [
    ("act", {"characterIds": ["ann"], "name": "dig"}),
    ("hide", {"characterId": "ann"}),
    ("sneak", {"characterId": "ann"}),
    ("aid", {"characterId": "ann"}),
    ("listen", {"characterIds": ["ann"]}),
    ("detectThoughts", {"characterId": "ann"}),
    ("search", {"characterIds": ["ann"], "feet": 10}),
    ("tapWall", {"characterId": "ann"}),
    ("investigate", {"characterIds": ["ann"]}),
    ("searchContainer", {"characterId": "ann"}),
]


@pytest.mark.parametrize(("name", "order"), DEEDS)
@pytest.mark.parametrize("status", ["down", "dead"])
def test_the_down_and_the_dead_do_no_deeds(name, order, status):
    delve = Delve("srd5", party=[ANN | {"status": status}, BO])
    with refused("notActive"):
        delve.do(name, **order)
    assert "ann" not in str(inputs(delve, name))


def with_ann_outside():
    delve = Delve("srd5")
    delve.do("leaveDungeon", characterIds=["ann"])
    return delve


@pytest.mark.parametrize(("name", "order"), [each for each in DEEDS if each[0] != "act"])
def test_those_outside_do_none_of_the_dungeons_deeds(name, order):
    delve = with_ann_outside()
    with refused("outside"):
        delve.do(name, **order)
    assert "ann" not in str(inputs(delve, name))


def test_the_dead_make_no_save():
    delve = Delve("srd5", party=[ANN | {"status": "dead"}, BO])
    with refused("notActive"):
        delve.do("dangerRoll", characterId="ann", ability="con", overrule=True)


def test_one_who_is_outside_still_makes_a_save():
    delve = with_ann_outside()
    assert delve.do("dangerRoll", characterId="ann", ability="con").has("roll.decided")


def mind_readers(delve):
    return [each["characterId"] for each in inputs(delve, "detectThoughts", PLAYER)]


@pytest.mark.parametrize(
    ("bo", "offered"),
    [
        ({}, []),
        ({"skills": {"ESP": 1}}, ["bo"]),
        ({"items": [{"name": "Medallion of ESP"}]}, ["bo"]),
        ({"items": [{"name": "Desperate letter"}]}, []),
    ],
)
def test_detect_thoughts_is_offered_to_one_with_the_skill_or_an_item(bo, offered, mapped):
    assert mind_readers(Delve("odd", mapped, [ANN, BO | bo])) == offered


def test_an_items_hidden_magic_brings_no_offer_until_it_is_worn():
    helm = {"id": "helm", "name": "Helm", "magic": "It grants telepathy."}
    delve = Delve("odd", party=[ANN, BO | {"items": [helm]}])
    assert mind_readers(delve) == []
    delve.do("wearItem", characterId="bo", itemId="helm")
    assert mind_readers(delve) == ["bo"]


@pytest.mark.parametrize(("secret", "offered"), [(False, ["bo"]), (True, [])])
def test_a_spell_that_the_party_knows_of_brings_the_offer_while_it_lasts(secret, offered):
    delve = Delve("odd")
    delve.do("startTimer", name="Detect Thoughts", characterId="bo", turns=1, secret=secret)
    assert mind_readers(delve) == offered
    delve.do("passTime", turns=1)
    assert mind_readers(delve) == []


def test_a_container_is_offered_to_the_best_searcher_who_has_a_try_left():
    party = [ANN, person("bo", species="elf")]
    delve = Delve("bx", True, party, hall={"treasure": [{"name": "Trunk"}]})
    delve.kindle()
    for best in ("bo", "ann"):
        [order] = inputs(delve, "searchContainer")
        assert order["characterId"] == best
        delve.do("searchContainer", **order)
    assert inputs(delve, "searchContainer") == []


@pytest.mark.parametrize(("name", "more"), [("search", {"feet": 10}), ("investigate", {})])
def test_a_search_is_still_offered_to_those_who_have_not_tried(name, more):
    delve = Delve("bx", True)
    delve.do(name, characterIds=["ann"], **more)
    assert inputs(delve, name) == [{"characterIds": ["bo"]} | more]


def half_aiding_bo():
    house = {"rounds": None, "wandering": {"enabled": True, "everyTurns": 1}}
    delve = Delve("lumina", party=[ANN, BO, CY], house=house)
    delve.kindle()
    delve.do("aid", characterId="ann", aidingId="bo", turns=1.5, dice={"wandering": [1]})
    delve.do("dismissEncounter")
    delve.do("changeHouseRules", houseRules={"wandering": {"enabled": False}})
    return delve


@pytest.mark.parametrize(("other", "turns"), [("bo", 1.5), ("cy", 2.5), (None, 2.5)])
def test_time_spent_aiding_one_is_no_start_on_another(other, turns):
    delve = half_aiding_bo()
    delve.do("aid", characterId="ann", aidingId=other, turns=1.5)
    assert delve.elapsed == turns * TURN


def test_aid_that_was_stored_half_done_without_a_name_goes_on():
    delve = half_aiding_bo()
    assert b'"aid bo"' in delve.exported()
    delve = delve.imported(delve.exported().replace(b'"aid bo"', b'"aid"'))
    delve.do("aid", characterId="ann", aidingId="bo", turns=1.5)
    assert delve.elapsed == 1.5 * TURN
