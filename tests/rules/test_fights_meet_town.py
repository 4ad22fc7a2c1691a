"""Where fights, the fallen and town meet one another, and the rest of the rules."""

import pytest

from linkboy import rulesets
from linkboy.game.words import DAY
from tests.rules.delve import (
    ANN,
    BO,
    CY,
    GOBLINS,
    NO_SURPRISE,
    PIT,
    RIVAL,
    ROOK,
    SKELETONS,
    TURN,
    Delve,
    inputs,
    labels,
    person,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER

DEAD = {"status": "dead"}
COUNTED = {"supplies": {}}


def where(delve, id):
    who = delve.character(id)
    return who["areaId"], who["outside"]


def turn_order(delve):
    round = delve.session()["round"]
    return [round["characterId"], *round["waitingIds"]]


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_a_body_is_carried_to_town_and_raised_and_walks_back(ruleset, mapped):
    delve = Delve(ruleset, mapped, [ANN, BO | COUNTED])
    delve.do("passTime", days=1)
    delve.do("editCharacter", characterId="bo", **DEAD)
    delve.do("carryBody", token_for("ann"), characterId="ann", bodyId="bo")
    left = delve.do("leaveDungeon", token_for("ann"), characterIds=["ann", "bo"]).one(
        "dungeon.left"
    )
    assert left["text"] == "Ann leaves the dungeon, after 1 day underground. Bo is carried out."
    assert (left["carriedIds"], left["leftBehindIds"]) == (["bo"], [])
    delve.do("passTime", days=7)
    delve = delve.imported()
    delve.do("editCharacter", characterId="bo", status="active")
    assert (where(delve, "bo"), delve.character("ann")["carryingId"]) == ((None, True), None)
    delve.do("enterDungeon", PLAYER)
    bo = delve.character("bo")
    assert (bo["totalUndergroundSeconds"], bo["daysWithoutFood"]) == (DAY, 0)
    assert delve.do("passTime", days=1).times("food.missed") == [9 * DAY]


@pytest.mark.parametrize("carried", [True, False])
def test_a_body_that_is_brought_in_lights_nothing_and_springs_nothing(carried):
    delve = Delve("odd", True)
    delve.kindle("bo")
    delve.do("leaveDungeon")
    delve.do("stockArea", areaId="hall", traps=[PIT])
    delve.do("editCharacter", characterId="bo", **DEAD)
    if carried:
        delve.do("carryBody", characterId="ann", bodyId="bo")
    told = delve.do("enterDungeon", characterIds=["ann", "bo"], overrule=True, dice={"trap": [6]})
    assert (len(told.rolls("trap")), delve.light()["state"]) == (1, "doused")
    assert where(delve, "bo") == ("hall", False)


def test_stepping_out_and_in_again_is_no_rest_and_no_meal():
    delve = Delve("odd", party=[ANN | COUNTED])
    delve.do("passTime", days=1)
    delve.do("leaveDungeon", PLAYER)
    delve.do("passTime", seconds=60)
    delve.do("enterDungeon", PLAYER)
    ann = delve.character("ann")
    assert (ann["restOwedSeconds"], ann["daysWithoutFood"]) == (TURN - 60, 1)
    with refused("restRequired"):
        delve.do("move", PLAYER, feet=60)
    assert delve.do("passTime", days=1).times("food.missed") == [2 * DAY + 60]


def test_stepping_out_does_not_start_the_count_of_turns_again():
    delve = Delve("odd")
    delve.do("passTime", turns=4)
    delve.do("leaveDungeon")
    delve.do("enterDungeon")
    assert delve.character("ann")["restDueAt"] == 5 * TURN


def test_a_turn_outside_is_a_rest_and_a_meal():
    delve = Delve("odd", party=[ANN | COUNTED])
    delve.do("passTime", days=1)
    delve.do("leaveDungeon", PLAYER)
    delve.do("rest", PLAYER)
    delve.do("enterDungeon", PLAYER)
    ann = delve.character("ann")
    assert (ann["restDueAt"], ann["daysWithoutFood"]) == (DAY + 6 * TURN, 0)


def test_one_in_town_waits_for_no_turn_and_their_hireling_inside_has_one():
    delve = Delve("lumina", party=[ANN, BO, person("pip", employerId="ann")])
    delve.do("leaveDungeon", characterIds=["ann"])
    assert turn_order(delve) == ["pip", "bo"]
    for _ in range(3):
        assert delve.do("act", token_for("ann"), characterIds=["ann"], name="haggle")
    with refused("outside"):
        delve.do("endTurn", characterId="ann")
    delve.do("endTurn", token_for("ann"), characterId="pip")
    assert turn_order(delve) == ["bo"]


def test_one_who_comes_back_does_not_take_the_turn_away():
    delve = Delve("lumina")
    delve.do("leaveDungeon", token_for("ann"))
    delve.do("enterDungeon", token_for("ann"))
    assert turn_order(delve) == ["bo"]


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_a_fight_outside_has_rounds_and_holds_them_there(ruleset, mapped):
    delve = Delve(ruleset, mapped)
    delve.do("leaveDungeon")
    delve.meet()
    assert delve.do("endRound").one("round.ended")["round"] == 1
    assert delve.do("checkMorale").has("morale.checked")
    with refused("inEncounter"):
        delve.do("enterDungeon", PLAYER)
    assert delve.do("endEncounter", defeated=True).one("encounter.ended")["rounds"] == 1
    assert where(delve, "ann") == (None, True)


def test_a_chase_outside_stays_outside(mapped):
    delve = Delve("odd", mapped)
    delve.do("leaveDungeon")
    delve.chased().do("run", PLAYER, feet=30)
    assert where(delve, "ann") == (None, True)


def test_the_referee_restocks_a_supply_in_either_number():
    delve = Delve("odd", party=[ANN | {"supplies": {"rations": 0, "torch": 1}}])
    delve.do("editCharacter", characterId="ann", supplies={"Ration": 7, "torches": None})
    assert delve.character("ann")["supplies"] == {"rations": 7}


def test_the_haul_is_told_on_leaving_and_is_shared_out_in_town():
    ann = ANN | {"coins": 100, "items": [{"name": "Gem", "value": 50}]}
    delve = Delve("odd", party=[ann, BO, CY | DEAD | {"coins": 7}])
    delve.do("carryBody", characterId="bo", bodyId="cy")
    assert delve.do("leaveDungeon").one("dungeon.left")["haul"] == 157
    told = delve.do("giveCoins", token_for("ann"), characterId="ann", toId="bo", coins=40)
    assert sentences(told) == ["Ann hands Bo 40 coins."]
    assert [delve.character(id)["coins"] for id in ("ann", "bo")] == [60, 40]
    with refused("notEnoughCoins"):
        delve.do("giveCoins", characterId="ann", toId="bo", coins=61)


def test_nobody_is_offered_more_coins_than_they_can_walk_with():
    heap = {"treasure": [{"name": "Heap", "coins": 5000}]}
    delve = Delve("bx", True, [ANN | {"coins": 100}], hall=heap)
    delve.kindle(kind="lantern")
    [order] = inputs(delve, "loadCoins", PLAYER)
    loaded = delve.do("loadCoins", PLAYER, **order).one("coins.loaded")
    assert loaded["text"] == "Ann loads 1,500 coins. Their Movement is now 3."


def test_creatures_are_named_in_either_number_and_no_map_is_spoken_of_where_there_is_none():
    delve = Delve("odd")
    delve.meet([{"name": "Orc", "count": 4}, {"name": "Orc Chief", "count": 1}])
    assert delve.do("checkMorale", name="orcs").one("morale.checked")["name"] == "Orc"
    told = delve.do("endEncounter", left=[{"name": "orcs", "count": 2}])
    assert told.one("creatures.left")["text"] == "Left: 2 Orc."


def test_a_bearers_load_has_the_bodys_gear():
    bo = BO | DEAD | {"coins": 100, "items": [{"name": "Anvil", "weight": 700}]}
    delve = Delve("odd", party=[ANN | {"coins": 5}, bo])
    delve.do("carryBody", characterId="ann", bodyId="bo")
    assert delve.character("ann", PLAYER)["load"] == 805


@pytest.mark.parametrize("placed", [{}, {"characterIds": ["bo"]}])
def test_without_a_map_a_body_is_left_when_the_last_walks_on_until_the_referee_says(placed):
    delve = Delve("odd", party=[ANN, BO | DEAD, CY])
    delve.do("move", token_for("ann"), feet=60)
    assert labels(delve, "carryBody", token_for("cy")) == ["Cy carries Bo"]
    delve.do("move", PLAYER, feet=60)
    assert labels(delve, "carryBody", PLAYER) == []
    with refused("outOfReach"):
        delve.do("carryBody", PLAYER, characterId="ann", bodyId="bo")
    delve.do("placeParty", **placed)
    assert delve.do("carryBody", PLAYER, characterId="ann", bodyId="bo").has("body.lifted")


@pytest.mark.parametrize("owner", ["party", "rivals"])
@pytest.mark.parametrize(("goes", "stays"), [("ann", "rook"), ("rook", "ann")])
def test_under_a_label_each_party_leaves_a_body_for_itself(owner, goes, stays):
    body = BO | DEAD | {"partyId": owner, "coins": 9}
    delve = Delve("odd", party=[each | {"areaId": "crypt"} for each in (ANN, ROOK, body)])
    delve.kindle("ann")
    delve.kindle("rook")
    delve.do("move", characterIds=[goes], feet=60)
    delve = delve.imported()
    take = {"bodyId": "bo", "coins": 1}
    with refused("outOfReach"):
        delve.do("takeFromBody", characterId=goes, **take)
    assert delve.do("takeFromBody", characterId=stays, **take).has("body.stripped")
    delve.do("placeParty", characterIds=[goes], areaId="crypt")
    assert delve.do("takeFromBody", characterId=goes, **take).has("body.stripped")


def test_without_a_map_a_body_does_not_lie_at_the_way_in():
    delve = Delve("odd", party=[ANN, BO | DEAD])
    delve.do("leaveDungeon")
    assert not delve.do("enterDungeon").has("body.found")


def test_supplies_are_taken_from_a_body_by_any_of_their_names():
    bo = BO | DEAD | {"supplies": {"torches": 3, "iron rations": 2}}
    delve = Delve("odd", party=[ANN | {"supplies": {"torch": 1}}, bo])
    delve.do("takeFromBody", characterId="ann", bodyId="bo", supplies={"Torch": 2, "food": 1})
    assert delve.character("ann")["supplies"] == {"torch": 3, "iron rations": 1}


def test_a_lantern_from_a_body_is_still_one_lantern():
    delve = Delve("odd", party=[ANN | COUNTED, BO | {"supplies": {"lantern": 1, "oil": 2}}])
    delve.kindle("bo", "lantern")
    delve.do("douseLight", lightId="lantern")
    delve.do("editCharacter", characterId="bo", **DEAD)
    delve.do("takeFromBody", characterId="ann", bodyId="bo")
    assert delve.character("ann")["supplies"] == {"lantern": 1, "oil": 1}
    with refused("noSupplies"):
        delve.kindle("ann", "lantern", lightId="second")


def test_an_item_dropped_in_the_dark_tells_nothing_of_one_that_lies_there():
    seen = []
    for items in ([], [{"name": "Ruby"}]):
        heap = {"treasure": [{"name": "Heap", "items": items}]}
        delve = Delve("odd", True, [ANN | {"items": [{"name": "Ruby"}]}], hall=heap)
        delve.do("dropItem", PLAYER, characterId="ann", itemId="ruby")
        seen.append((delve.map(PLAYER), delve.actions(PLAYER)))
    assert seen[0] == seen[1]
    piles = delve.kindle().one("area.described")["treasure"]
    assert [item["id"] for pile in piles for item in pile["items"]] == ["ruby-2", "ruby"]


def test_a_timer_on_the_whole_party_loses_shared_rounds_once():
    delve = Delve("odd", True, [ANN, BO | {"areaId": "tomb"}])
    for id in ("ann", "bo"):
        delve.meet(characterIds=[id])
    delve.do("startTimer", name="Bless", rounds=5)
    for id in ("ann", "bo"):
        for _ in range(3):
            delve.do("endRound", characterIds=[id])
        delve.do("endEncounter", characterIds=[id])
    assert (delve.elapsed, delve.session()["timers"][0]["roundsLeft"]) == (30, 2)


@pytest.mark.parametrize("ruleset", ["odd", "lumina", "srd5"])
def test_a_light_spell_in_rounds_shows_its_time_and_warns_with_two_rounds_to_go(ruleset):
    delve = Delve(ruleset, house={"light": {"shown": "exact"}})
    delve.meet()
    delve.do("startTimer", name="Light", characterId="ann", rounds=12, lightFeet=15)
    rounds = [delve.do("endRound") for _ in range(10)]
    assert [told.has("light.low") for told in rounds] == [False] * 9 + [True]
    [light] = delve.session()["lights"]
    assert light["remainingSeconds"] * 6 == light["durationSeconds"]


@pytest.mark.parametrize("ability", ["cha", "CHA", "Charisma"])
def test_loyalty_goes_by_the_employers_ability_in_any_spelling(ability):
    house = {"fights": {"loyalty": {"byEmployer": {"ability": ability}}}}
    party = [ANN | {"abilities": {"Charisma": 18}}, person("pip", employerId="ann")]
    told = Delve("odd", party=party, house=house).do("checkLoyalty", characterId="pip")
    assert told.one("loyalty.checked")["score"] == 10


@pytest.mark.parametrize(
    ("ending", "kept"),
    [
        ({"defeated": True}, [[], []]),
        ({"left": [{"name": "goblins", "count": 1}]}, [[], [1]]),
        ({"left": [{"name": "goblins", "count": 1}], "stay": True}, [[1], []]),
    ],
)
def test_creatures_from_two_lairs_are_taken_out_of_both(ending, kept):
    lairs = {"hall": {"creatures": SKELETONS}, "tomb": {"creatures": GOBLINS}}
    delve = Delve("odd", True, [ANN, BO | {"areaId": "tomb"}], door=None, **lairs)
    for id in ("ann", "bo"):
        delve.meet(None, NO_SURPRISE, characterIds=[id])
    assert delve.do("move", characterIds=["bo"], exitId="north", overrule=True).has(
        "encounter.merged"
    )
    delve.do("endEncounter", **ending)
    areas = {each["id"]: each["referee"]["creatures"] for each in delve.map()["areas"]}
    assert [[each["count"] for each in areas[id]] for id in ("hall", "tomb")] == kept


def test_one_who_dies_and_changes_party_at_once_dies_before_their_own():
    delve = Delve("lumina", True, [ANN, BO, ROOK | {"areaId": "tomb"}])
    delve.do("editCharacter", characterId="bo", partyId="rivals", **DEAD)
    assert "Bo is dead." in sentences(delve.heard(PLAYER))
    assert not delve.heard(PLAYER).has("party.met")
    assert delve.character("bo", RIVAL)["status"] == "dead"


def test_removing_the_last_character_in_an_encounter_says_that_it_is_over():
    delve = Delve("odd", party=[ANN])
    delve.meet()
    assert delve.do("removeCharacter", characterId="ann").has("encounter.ended")
