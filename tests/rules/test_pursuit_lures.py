"""Food and treasure dropped in flight: whose, how much, and who stops for it."""

import pytest

from tests.rules.delve import ANN, BO, NO_SURPRISE, Delve, offered, person, refused, token_for
from tests.support.table import PLAYER

IGNORED = {"lure": [100]}


def chased(*party, mapped=False):
    return Delve("odd", mapped, party).chased()


def drop(delve, lure, **order):
    """Who dropped it, and how much."""
    dropped = delve.do("dropLure", lure=lure, dice=IGNORED, **order).one("lure.dropped")
    return dropped["characterId"], dropped["count"]


def test_a_lure_is_dropped_only_in_flight():
    delve = Delve("odd")
    delve.meet()
    with refused("notFleeing"):
        delve.do("dropLure", lure="food")


def test_a_lure_is_dropped_only_by_one_who_is_fleeing():
    delve = Delve("odd", party=[ANN, BO | {"areaId": "camp"}])
    delve.meet(dice=NO_SURPRISE, characterIds=["ann"])
    delve.do("flee")
    with refused("notFleeing"):
        delve.do("dropLure", lure="food", characterId="bo")


def test_with_no_characters_there_is_nobody_to_drop_a_lure():
    with refused("notFleeing"):
        chased().do("dropLure", lure="food")


@pytest.mark.parametrize("wits", [("none", "full"), ("full", "none"), ("semi", "full")])
def test_the_cleverest_pursuer_decides_on_a_lure(wits):
    delve = Delve("odd")
    delve.meet([{"name": "orcs", "intelligence": each} for each in wits], NO_SURPRISE)
    delve.do("flee")
    assert delve.do("dropLure", lure="food", dice={"lure": [11]}).has("pursuit.continued")
    assert delve.do("dropLure", lure="treasure", dice={"lure": [90]}).has("pursuit.ended")


@pytest.mark.parametrize(("lure", "dropped"), [("food", ("bo", 1)), ("treasure", ("ann", 100))])
def test_whoever_has_most_drops_it(lure, dropped):
    ann = person("ann", coins=300, supplies={"food": 1})
    bo = person("bo", coins=200, supplies={"rations": 2})
    assert drop(chased(ann, bo), lure) == dropped


def test_the_party_can_say_whose_stock_it_leaves_and_how_much():
    delve = chased(person("ann", supplies={"food": 9}), person("bo", supplies={"food": 3}))
    assert drop(delve, "food", characterId="bo", amount=3) == ("bo", 3)
    assert [each["supplies"]["food"] for each in delve.session()["characters"]] == [9, 0]


def test_a_player_drops_from_their_own_characters_stock():
    delve = chased(person("ann", coins=300), person("bo", coins=20))
    told = delve.do("dropLure", token_for("bo"), lure="treasure")
    assert told.one("lure.dropped")["text"] == "Bo drops treasure behind them."
    with refused("forbidden"):
        delve.do("dropLure", token_for("bo"), lure="treasure", characterId="ann")


@pytest.mark.parametrize(("food", "dropper"), [(0, "bo"), (1, "ann")])
def test_food_that_is_counted_goes_before_food_that_is_not(food, dropper):
    assert drop(chased(BO, person("ann", supplies={"food": food})), "food") == (dropper, 1)
    assert drop(chased(person("ann", supplies={"food": food}), BO), "food") == (dropper, 1)


@pytest.mark.parametrize(("coins", "count", "left"), [(250, 100, 150), (30, 30, 0), (0, 100, 0)])
def test_a_handful_is_up_to_a_hundred_coins_and_is_free_where_nothing_is_counted(
    coins, count, left
):
    delve = chased(person("ann", coins=coins))
    assert drop(delve, "treasure") == ("ann", count)
    assert delve.character("ann")["coins"] == left


@pytest.mark.parametrize(
    ("has", "order"),
    [
        ({"supplies": {"food": 1}}, {"lure": "treasure"}),
        ({"supplies": {}, "coins": 50}, {"lure": "food"}),
        ({"coins": 50}, {"lure": "treasure", "amount": 51}),
        ({"supplies": {"food": 2}}, {"lure": "food", "amount": 3}),
    ],
)
def test_nobody_drops_more_than_they_have(has, order):
    with refused("noSupplies"):
        chased(ANN | has).do("dropLure", **order)


@pytest.mark.parametrize(("coins", "piles"), [(250, [100]), (40, [40]), (0, [])])
def test_on_a_map_the_coins_that_really_fell_stay_on_the_floor(coins, piles):
    delve = chased(person("ann", coins=coins), mapped=True)
    drop(delve, "treasure", amount=100, overrule=True)
    assert [each["coins"] for each in delve.map()["areas"][0]["treasure"]] == piles


def test_dropping_food_costs_no_coins():
    delve = chased(person("ann", coins=50))
    drop(delve, "food")
    assert delve.character("ann")["coins"] == 50


def test_the_roll_for_a_lure_is_secret():
    told = chased(ANN).do("dropLure", PLAYER, lure="food")
    assert told.has("lure.dropped")
    assert not told.has("dice.rolled")


def test_players_get_the_odds_for_every_kind_of_pursuer_and_the_referee_the_true_ones():
    delve = chased(ANN)
    (ours, _), (referees, _) = offered(delve, "dropLure", PLAYER), offered(delve, "dropLure")
    assert [(each["outcome"], each["chance"]) for each in ours["odds"]] == [
        ("luresNone", "9/10"),
        ("luresSemi", "1/2"),
        ("luresFull", "1/10"),
    ]
    assert [(each["outcome"], each["chance"]) for each in referees["odds"]] == [("lures", "1/10")]
