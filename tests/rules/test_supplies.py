"""Supplies are used, handed over and found, and a day needs a meal."""

import pytest
from pydantic import ValidationError

from linkboy.game.refusal import Refusal
from linkboy.game.words import DAY
from tests.rules.delve import (
    ANN,
    RIVAL,
    Delve,
    inputs,
    labels,
    offers,
    person,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER

HOUR = 3600
EMPTY_BO = person("bo", supplies={})


def stocked(stock, *others, ruleset="odd", mapped=False, **more):
    return Delve(ruleset, mapped, [person("ann", supplies=stock), *others], **more)


def pack(delve, id="ann"):
    return delve.character(id)["supplies"]


def use(delve, name, **more):
    return delve.do("useSupply", PLAYER, characterId="ann", name=name, **more)


@pytest.mark.parametrize(
    ("kept", "typed"),
    [
        ("rations", "Ration"),
        ("ration", "Rations"),
        ("rations", "food"),
        ("iron rations", "rations"),
        ("rations (7 days)", "food"),
        ("torch", "Torches"),
        ("holy water", " Holy Water"),
    ],
)
def test_a_supply_is_found_by_the_name_that_people_type(kept, typed):
    delve = stocked({kept: 3, "spike": 1})
    used = use(delve, typed, count=2).one("supply.used")
    assert (used["name"], used["count"], used["left"]) == (kept, 2, 1)
    assert pack(delve) == {kept: 1, "spike": 1}


def test_a_torch_is_kindled_from_torches():
    delve = stocked({"Torches": 3})
    delve.kindle()
    assert pack(delve) == {"torches": 2}


def test_the_food_that_is_named_goes_first_and_a_particular_kind_means_no_other():
    delve = stocked({"iron rations": 2, "food": 1})
    with refused("noSupplies"):
        use(delve, "iron rations", count=3)
    assert sentences(use(delve, "food", count=2)) == [
        "Ann eats food (1), and has 0 left.",
        "Ann eats iron rations (1), and has 1 left.",
    ]


def test_a_shortage_says_what_there_is_and_can_be_overruled():
    delve = stocked({"oil": 1, "torch": 0})
    with pytest.raises(Refusal, match=r"Ann is short of rope, and has oil \(1\)"):
        use(delve, "rope")
    delve.do("useSupply", characterId="ann", name="oil", count=2, overrule=True)
    assert pack(delve) == {"oil": 0, "torch": 0}


def test_supplies_must_be_counted_and_ones_own():
    with refused("notCounted"):
        use(Delve("odd"), "food")
    with refused("forbidden"):
        stocked({"food": 1}, EMPTY_BO).do(
            "useSupply", token_for("bo"), characterId="ann", name="food"
        )


def test_nobody_hands_supplies_to_themself():
    with refused("noEffect"):
        stocked({"oil": 1}).do("giveSupplies", characterId="ann", toId="ann", name="oil")


def test_what_is_handed_over_joins_the_takers_own_and_both_parties_hear():
    delve = stocked({"rations": 3}, person("rook", partyId="rivals", supplies={"ration": 1}))
    told = delve.do(
        "giveSupplies", characterId="ann", toId="rook", name="Food", count=2, overrule=True
    )
    assert [each["partyId"] for each in told.all("supplies.given")] == ["party", "rivals"]
    assert (pack(delve), pack(delve, "rook")) == ({"rations": 1}, {"ration": 3})


@pytest.mark.parametrize("status", ["down", "dead"])
def test_the_fallen_can_be_handed_things_but_do_nothing(status):
    fallen = person("bo", status=status, supplies={}, items=[{"name": "Hat"}])
    delve = stocked({"food": 1}, fallen)
    delve.do("giveSupplies", characterId="ann", toId="bo", name="food")
    assert pack(delve, "bo") == {"food": 1}
    for name, input in {
        "useSupply": {"name": "food"},
        "giveSupplies": {"name": "food", "toId": "ann"},
        "giveItem": {"itemId": "hat", "toId": "ann"},
        "dropItem": {"itemId": "hat"},
        "wearItem": {"itemId": "hat"},
    }.items():
        with refused("notActive"):
            delve.do(name, characterId="bo", **input)


def test_eating_is_offered_to_those_inside_who_have_food():
    delve = stocked({"food": 0, "rations": 1, "oil": 1}, EMPTY_BO)
    meal = "Ann eats: rations", {"characterId": "ann", "name": "rations"}
    assert offers(delve, "useSupply", PLAYER) == [meal]
    delve.do("leaveDungeon")
    assert offers(delve, "useSupply", PLAYER) == []


def test_each_day_without_food_is_one_line_for_those_who_are_counted_and_alive():
    others = EMPTY_BO, person("cy"), person("di", status="dead", supplies={})
    delve = stocked({"food": 3}, *others)
    assert sentences(delve.do("passTime", days=1).all("food.missed")) == [
        "Ann and Bo have gone 1 day without food."
    ]
    use(delve, "food")
    assert sentences(delve.do("passTime", days=2).all("food.missed")) == [
        "Bo has gone 2 days without food.",
        "Ann has gone 1 day without food.",
        "Bo has gone 3 days without food.",
    ]
    assert [each["daysWithoutFood"] for each in delve.session()["characters"]] == [1, 3, 0, 0]
    assert pack(delve) == {"food": 2}


def test_a_ration_at_the_same_hour_each_day_is_enough():
    delve = stocked({"food": 3})
    for _ in range(3):
        use(delve, "food")
        assert not delve.do("passTime", days=1).has("food.missed")
    assert delve.do("passTime", days=1).one("food.missed")["days"] == [1]


@pytest.mark.parametrize(("name", "hungry_at"), [("food", DAY + HOUR + 1), ("oil", DAY)])
def test_a_meal_lasts_a_day_and_nothing_else_is_one(name, hungry_at):
    delve = stocked({name: 1})
    delve.do("passTime", seconds=HOUR)
    use(delve, name)
    assert delve.do("passTime", days=1.5).times("food.missed") == [hungry_at]


def test_town_feeds_them():
    delve = stocked({})
    delve.do("passTime", days=1.5)
    delve.do("leaveDungeon")
    delve.do("passTime", days=1)
    assert delve.character("ann")["daysWithoutFood"] == 0
    delve.do("enterDungeon")
    assert delve.do("passTime", days=1).times("food.missed") == [3.5 * DAY]


def test_automatic_meals_last_as_long_as_the_food():
    delve = stocked({"food": 1, "rations": 1}, EMPTY_BO, house={"food": {"automatic": True}})
    told = delve.do("passTime", days=3)
    assert told.times("food.eaten") == [DAY, 2 * DAY]
    assert [each["characterIds"] for each in told.all("food.missed")] == [
        ["bo"],
        ["bo"],
        ["ann", "bo"],
    ]
    assert told.all("food.missed")[-1]["text"] == (
        "Ann has gone 1 day and Bo has gone 3 days without food."
    )
    with pytest.raises((Refusal, ValidationError), match="daily"):
        delve.do("changeHouseRules", houseRules={"food": {"daily": False}})


def test_days_that_were_not_counted_are_not_held_against_them():
    delve = stocked({}, house={"food": {"daily": False}})
    assert not delve.do("passTime", days=3).has("food.missed")
    assert not delve.do("changeHouseRules", houseRules={"food": {"daily": True}}).has("food.missed")
    missed = delve.do("passTime", days=1).one("food.missed")
    assert (missed["at"], missed["days"]) == (4 * DAY, [1])


def test_hunger_comes_on_a_running_clock_and_only_its_own_party_hears():
    rook = person("rook", partyId="rivals", supplies={})
    delve = Delve("lumina", False, [ANN, rook])
    delve.do("act", characterIds=["rook"], name="wait")
    delve.do("passTime", seconds=DAY - 60)
    delve.do("resume")
    assert delve.deadline_ms == delve.now_ms + 60_000
    delve.wait(90)
    assert delve.heard(RIVAL).times("food.missed") == [DAY]
    assert not delve.heard(PLAYER).has("food.missed")


def test_a_lure_can_be_of_several_kinds_of_food():
    delve = stocked({"food": 1, "rations": 2}).chased()
    delve.do("dropLure", lure="food", amount=2, dice={"lure": [100]})
    assert pack(delve) == {"food": 0, "rations": 1}


def by_a_crate(*others, **crate):
    crate = {"name": "Crate", "supplies": {"Torches": 5, "rope": 0}} | crate
    delve = stocked({"torch": 1}, *others, mapped=True, hall={"treasure": [crate]})
    delve.kindle()
    return delve


def lying(delve):
    return [pile["supplies"] for pile in delve.map(PLAYER)["areas"][0]["treasure"]]


def test_supplies_are_taken_from_a_pile_in_part_or_all():
    delve = by_a_crate(person("bo"))
    assert labels(delve, "takeSupplies", PLAYER) == ["Ann takes torches from Crate"]
    told = delve.do("takeSupplies", PLAYER, characterId="ann", name="torch", count=2)
    assert (sentences(told), lying(delve)) == (["Ann takes torches (2)."], [{"torches": 3}])
    with refused("noSupplies"):
        delve.do("takeSupplies", PLAYER, characterId="ann", name="torch", count=4)
    delve.do("takeSupplies", PLAYER, **inputs(delve, "takeSupplies", PLAYER)[0])
    assert (pack(delve), lying(delve)) == ({"torch": 5}, [{}])


@pytest.mark.parametrize(("crate", "seen"), [({"closed": True}, [{}]), ({"hidden": True}, [])])
def test_supplies_that_are_shut_away_are_not_shown_or_taken(crate, seen):
    delve = by_a_crate(**crate)
    assert lying(delve) == seen
    with refused("noSupplies"):
        delve.do("takeSupplies", PLAYER, characterId="ann", name="torch")


def test_opening_a_crate_tells_of_its_supplies():
    told = by_a_crate(closed=True).do("openChest", characterId="ann", treasureId="crate")
    assert told.one("chest.opened")["text"] == "Ann opens Crate, which holds torches (5)."


@pytest.mark.parametrize(
    ("left", "said"), [(2, "Ann takes torches (2)."), (0, "No torch is left there.")]
)
def test_in_the_dark_they_get_what_is_still_there(left, said):
    delve = by_a_crate()
    delve.do("douseLight", lightId="torch")
    delve.do("editArea", areaId="hall", treasure=[{"name": "Crate", "supplies": {"torches": left}}])
    assert lying(delve) == [{"torches": 5}]
    assert sentences(delve.do("takeSupplies", PLAYER, characterId="ann", name="torch")) == [said]
    assert (pack(delve), lying(delve)) == ({"torch": left}, [{}])


def test_a_removed_characters_supplies_fall_with_the_pack():
    delve = by_a_crate(person("bo", supplies={"oil": 2, "spike": 0}))
    delve.do("removeCharacter", characterId="bo")
    delve.do("takeSupplies", PLAYER, characterId="ann", name="oil", treasureId="bo-s-pack")
    assert pack(delve) == {"torch": 0, "oil": 2}


def test_without_a_map_the_log_says_what_a_removed_character_left():
    delve = stocked({}, person("bo", coins=30, items=[{"name": "a hat"}], supplies={"oil": 2}))
    assert delve.do("removeCharacter", characterId="bo").one("character.left")["text"] == (
        "Bo leaves the party. Left behind: 30 coins, a hat and oil (2)."
    )


def test_being_down_is_no_meal():
    delve = stocked({})
    delve.do("passTime", days=2)
    delve.do("editCharacter", characterId="ann", status="down")
    delve.do("passTime", days=2)
    delve.do("editCharacter", characterId="ann", status="active")
    assert delve.character("ann")["daysWithoutFood"] == 2
    missed = delve.do("passTime", days=1).one("food.missed")
    assert (missed["at"], missed["days"]) == (5 * DAY, [3])
