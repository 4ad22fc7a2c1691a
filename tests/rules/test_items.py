"""Items are taken, pried loose, worn and left behind, and supplies are handed round."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    RIVAL,
    ROOK,
    TURN,
    Delve,
    labels,
    offers,
    person,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER

RING = {"id": "ring", "name": "the ring", "magic": "It warms."}
CLOAK = {"id": "cloak", "name": "the cloak"}
FREED, STUCK = {"danger": [5, 5]}, {"danger": [4, 5]}


def by_a_shelf(ruleset="odd", party=(ANN, BO), **shelf):
    delve = Delve(ruleset, True, party, hall={"treasure": [{"items": [RING, CLOAK]} | shelf]})
    delve.kindle()
    return delve


def carried(delve, id="ann"):
    return [item["id"] for item in delve.character(id)["items"]]


def lying(delve, by=PLAYER):
    return [item["id"] for pile in delve.map(by)["areas"][0]["treasure"] for item in pile["items"]]


def test_an_item_that_is_taken_leaves_the_pile_and_the_others_stay():
    delve = by_a_shelf()
    told = delve.do("takeItem", PLAYER, characterId="bo", itemId="cloak")
    assert sentences(told) == ["Bo takes the cloak."]
    assert (carried(delve, "bo"), lying(delve)) == (["cloak"], ["ring"])


@pytest.mark.parametrize("name", ["takeItem", "pry"])
@pytest.mark.parametrize("shelf", [{"closed": True}, {"hidden": True}, {"items": [CLOAK]}])
def test_an_item_that_is_shut_away_hidden_or_not_there_is_unknown(name, shelf):
    with refused("unknownItem"):
        by_a_shelf("lumina", **shelf).do(name, characterId="ann", itemId="ring")


@pytest.mark.parametrize(("own", "new"), [("Ring", "ring"), ("band", "Ring")])
def test_a_taken_item_keeps_its_id_unless_the_taker_has_one_by_it(own, new):
    party = [person("ann", items=[RING | {"id": own}])]
    delve = by_a_shelf(party=party, items=[RING | {"id": "Ring"}])
    taken = delve.do("takeItem", characterId="ann", itemId="Ring").one("item.taken")
    assert (taken["itemId"], carried(delve)) == (new, [own, new])


def test_a_character_carries_a_hundred_items_and_no_more():
    delve = by_a_shelf(party=[person("ann", items=[{"name": "Pebble"}] * 99)])
    delve.do("takeItem", characterId="ann", itemId="ring")
    with refused("limitExceeded"):
        delve.do("takeItem", characterId="ann", itemId="cloak")


def test_an_item_that_rivals_take_meanwhile_is_not_had_twice():
    delve = by_a_shelf(party=[ANN, ROOK | {"areaId": "tomb"}])
    delve.do("sendParty", partyId="rivals", route=["hall"])
    assert not delve.do("takeItem", characterId="ann", itemId="ring", turns=1).has("item.taken")
    assert (carried(delve), carried(delve, "rook")) == ([], ["ring", "cloak"])


def test_taking_an_item_is_free_and_need_not_wait_for_a_turn():
    delve = by_a_shelf("lumina")
    assert delve.do("takeItem", PLAYER, characterId="bo", itemId="ring").has("item.taken")
    assert [each["movements"] for each in delve.session()["round"]["budgets"]] == [2, 2]


@pytest.mark.parametrize(
    ("name", "order", "effect"),
    [
        ("takeItem", {"itemId": "ring"}, "item.taken"),
        ("pry", {}, "item.pried"),
        ("wearItem", {"name": "a hat"}, "item.worn"),
        ("openChest", {}, "chest.opened"),
    ],
)
def test_work_on_a_thing_has_no_effect_until_it_is_finished(name, order, effect):
    delve = by_a_shelf("lumina")
    delve.do("changeHouseRules", houseRules={"rest": {"afterTurns": 1}, "rounds": None})
    assert not delve.do(name, characterId="ann", turns=2, **order).has(effect)
    delve.do("rest")
    assert delve.do(name, characterId="ann", turns=2, **order).times(effect) == [3 * TURN]


def test_each_character_is_offered_each_item_in_reach():
    assert offers(by_a_shelf(items=[RING]), "takeItem", PLAYER) == [
        ("Ann takes the ring", {"characterId": "ann", "itemId": "ring"}),
        ("Bo takes the ring", {"characterId": "bo", "itemId": "ring"}),
    ]


@pytest.mark.parametrize(
    ("dice", "told", "had"),
    [
        (FREED, ["Ann pries at it, and it comes loose.", "Ann takes the ring."], ["ring"]),
        (STUCK, ["Ann pries at it, and it holds fast."], []),
    ],
)
def test_an_item_is_taken_only_if_it_is_pried_loose(dice, told, had):
    delve = by_a_shelf("lumina")
    _roll, *rest = delve.do("pry", characterId="ann", itemId="ring", dice=dice)
    assert (sentences(rest), carried(delve)) == (told, had)


def test_prying_at_what_the_map_does_not_show_takes_nothing_from_it():
    delve = by_a_shelf("lumina")
    assert delve.do("pry", characterId="ann", dice=FREED).one("item.pried")["succeeded"]
    assert carried(delve) == []


def test_prying_is_hard_in_the_dark():
    [roll] = Delve("lumina").do("pry", characterId="ann").rolls("danger")
    assert roll["dice"] == "3d6kl2"


@pytest.mark.parametrize(
    ("ruleset", "offered"), [("lumina", ["Ann pries something loose"]), ("odd", [])]
)
def test_prying_is_offered_on_ones_turn_where_there_are_danger_rolls(ruleset, offered):
    assert labels(Delve(ruleset), "pry", PLAYER) == offered


@pytest.mark.parametrize(
    ("order", "told"),
    [
        ({"itemId": "ring"}, "Ann puts on the ring. It is magical: It warms."),
        ({"itemId": "cloak"}, "Ann puts on the cloak. It is mundane."),
        ({"name": "a hat", "magic": "It talks."}, "Ann puts on a hat. It is magical: It talks."),
        ({"name": "a hat", "magic": ""}, "Ann puts on a hat. It is mundane."),
        ({"name": "a hat"}, "Ann puts on a hat."),
    ],
)
def test_a_wearer_is_told_what_the_item_or_the_referee_says(order, told):
    delve = Delve("odd", party=[person("ann", items=[RING, CLOAK])])
    assert sentences(delve.do("wearItem", characterId="ann", **order)) == [told]


def test_nobody_wears_an_item_that_they_do_not_carry():
    with refused("unknownItem"):
        by_a_shelf().do("wearItem", characterId="ann", itemId="ring")


def test_only_what_is_not_yet_worn_is_offered_to_be_put_on():
    delve = Delve("odd", party=[person("ann", items=[RING, CLOAK])])
    delve.do("wearItem", characterId="ann", itemId="ring")
    assert offers(delve, "wearItem", PLAYER) == [
        ("Ann puts on the cloak", {"characterId": "ann", "itemId": "cloak"})
    ]


def test_an_item_left_by_its_wearer_has_an_id_of_its_own_and_must_be_put_on_afresh():
    delve = by_a_shelf(party=[ANN, person("bo", items=[RING])])
    delve.do("wearItem", characterId="bo", itemId="ring")
    delve.do("removeCharacter", characterId="bo")
    assert lying(delve) == ["ring", "cloak", "ring-2"]
    delve.do("takeItem", characterId="ann", itemId="ring-2")
    [ring] = delve.character("ann", PLAYER)["items"]
    assert (ring["worn"], ring["magic"]) == (False, None)


@pytest.mark.parametrize(
    "pack", [{"items": [{"name": "Iron Key"}]}, {"supplies": {"iron key": 1}}], ids=str
)
def test_a_key_is_carried_as_an_item_or_as_a_supply_in_any_letter_case(pack):
    lock = {"locked": True, "key": "IRON key"}
    delve = Delve("odd", True, [person("ann", **pack), person("bo", items=[RING])], door=lock)
    with refused("noKey"):
        delve.do("unlockDoor", PLAYER, characterId="bo", exitId="north")
    delve.do("unlockDoor", PLAYER, characterId="ann", exitId="north")
    assert not delve.door_state()["locked"]


def with_torches(ann=3, mapped=False, **bo):
    party = [person("ann", supplies={"torch": ann}), person("bo", supplies={}) | bo]
    return Delve("odd", mapped, party)


def hand_over(delve, *by, **more):
    return delve.do("giveSupplies", *by, characterId="ann", toId="bo", name="Torch", **more)


def torches(delve):
    return [each["supplies"]["torch"] for each in delve.session()["characters"]]


@pytest.mark.parametrize(("count", "after"), [({}, [2, 1]), ({"count": 3}, [0, 3])])
def test_supplies_pass_from_the_giver_to_the_taker_one_unless_more_are_named(count, after):
    delve = with_torches()
    given = hand_over(delve, token_for("ann"), **count).one("supplies.given")
    assert given["text"] == f"Ann hands Bo supplies: torch ({after[1]})."
    assert (given["characterIds"], torches(delve)) == (["ann", "bo"], after)


def test_nobody_hands_over_more_than_they_have_unless_the_referee_overrules():
    delve = with_torches(supplies={"torch": 1})
    with refused("noSupplies"):
        hand_over(delve, count=4)
    hand_over(delve, count=4, overrule=True)
    assert torches(delve) == [0, 5]


def test_a_player_does_not_help_themselves_to_anothers_supplies():
    with refused("forbidden"):
        hand_over(with_torches(), token_for("bo"))


@pytest.mark.parametrize("uncounted", ["ann", "bo"])
def test_supplies_are_handed_over_only_where_both_have_them_counted(uncounted):
    delve = with_torches()
    delve.do("editCharacter", characterId=uncounted, supplies=None)
    with refused("notCounted"):
        hand_over(delve)


def test_supplies_are_handed_only_to_someone_who_is_there(mapped):
    with refused("notTogether"):
        hand_over(with_torches(mapped=mapped, areaId="tomb"))


def test_both_parties_hear_of_supplies_handed_to_a_rival():
    delve = with_torches(mapped=True, partyId="rivals")
    hand_over(delve)
    assert [len(delve.heard(by).all("supplies.given")) for by in (PLAYER, RIVAL)] == [1, 1]


def test_a_character_has_a_million_of_one_supply_and_no_more():
    delve = with_torches(1_000_000)
    hand_over(delve, count=1_000_000)
    with refused("limitExceeded"):
        hand_over(delve, overrule=True)


def test_supplies_that_are_not_counted_stay_so_when_a_spike_is_got_back():
    delve = Delve("odd")
    delve.force(1)
    for name in ("spikeDoor", "removeSpike"):
        delve.do(name, characterId="ann")
    assert delve.character("ann")["supplies"] is None
