"""The ids that players see are numbered as if nothing were hidden."""

import pytest

from linkboy.game.rules.lights import SPENT_KEPT
from tests.rules.delve import ANN, BO, RIVAL, ROOK, Delve, inputs, refused
from tests.rules.exploring import area, ids, with_a_rival
from tests.support.table import PLAYER

RUBY = {"name": "Ruby"}
CHEST = {"name": "Chest", "items": [RUBY]}
HOARD = {"name": "Chest", "hidden": True, "items": [RUBY] * 3}


def beside(*treasure, party=(ANN, BO)):
    delve = Delve("odd", True, party, hall={"treasure": list(treasure)})
    delve.kindle()
    return delve


def contents(piles):
    return {pile["id"]: ids(pile["items"]) for pile in piles}


def seen(delve):
    return contents(area(delve, "hall", PLAYER)["treasure"])


def all_there(delve):
    return area(delve, "hall")["referee"]["treasure"]


def timers(delve, *by):
    return ids(delve.session(*by)["timers"])


def lights(delve, by=PLAYER):
    return ids(delve.session(by)["lights"])


@pytest.mark.parametrize("given", [{}, {"id": "chest"}])
@pytest.mark.parametrize("later", [False, True])
def test_hidden_treasure_gives_way_to_a_plain_namesake(later, given):
    delve = beside(HOARD | given) if later else beside(HOARD | given, CHEST)
    if later:
        delve.do("stockArea", areaId="hall", treasure=[CHEST])
    assert seen(delve) == {"chest": ["ruby"]}
    hidden, plain = all_there(delve)
    assert contents([hidden]) == {"chest-2": ["ruby-4", "ruby-2", "ruby-3"]}
    assert (hidden["provisional"], plain["provisional"]) == (True, False)


def test_a_hidden_thing_with_no_namesake_keeps_the_id_of_its_name():
    delve = beside(HOARD)
    assert contents(all_there(delve)) == {"chest": ["ruby", "ruby-2", "ruby-3"]}
    delve.do("reveal", areaId="hall", treasureId="chest")
    assert seen(delve) == contents(all_there(delve)) == {"chest": ["ruby", "ruby-2", "ruby-3"]}


def test_what_is_found_is_numbered_then_and_keeps_its_compartment():
    delve = beside(HOARD, CHEST | {"hidden": True}, {"name": "Lining", "inside": "chest-2"})
    found = delve.do("reveal", areaId="hall", treasureId="chest-2").one("secret.found")
    assert (found["treasureId"], seen(delve)) == ("chest", {"chest": ["ruby"]})
    assert [each["inside"] for each in all_there(delve)] == [None, None, "chest"]
    delve.do("stockArea", areaId="hall", treasure=[CHEST])
    assert seen(delve) == {"chest": ["ruby"], "chest-2": ["ruby-2"]}


def test_items_do_not_count_those_in_a_chest_that_is_still_closed():
    delve = beside(CHEST | {"closed": True}, CHEST | {"closed": True}, CHEST)
    delve.do("openChest", PLAYER, characterId="ann", treasureId="chest-2")
    assert seen(delve) == {"chest": [], "chest-2": ["ruby-2"], "chest-3": ["ruby"]}


def test_what_is_dropped_does_not_count_what_is_hidden():
    pack = {"name": "Bo's pack", "hidden": True, "items": [RUBY]}
    delve = beside(pack, party=[ANN, BO | {"items": [RUBY]}])
    delve.do("removeCharacter", characterId="bo")
    assert seen(delve) == {"bo-s-pack": ["ruby"]}
    assert contents(all_there(delve)[:1]) == {"bo-s-pack-2": ["ruby-2"]}


@pytest.mark.parametrize("rivals_coins", [0, 30])
def test_coins_dropped_in_the_dark_tell_nothing_of_a_rivals_pile(rivals_coins):
    delve = Delve("odd", True, [ANN | {"coins": 5}, ROOK | {"coins": 30}])
    if rivals_coins:
        delve.do("dropCoins", RIVAL, characterIds=["rook"], coins=rivals_coins)
    delve.do("dropCoins", PLAYER, characterIds=["ann"], coins=5)

    def piles():
        return [(each["id"], each["coins"]) for each in area(delve, "hall", PLAYER)["treasure"]]

    assert piles() == [("dropped-coins", 5)]
    delve.kindle()
    assert piles() == [("dropped-coins", 5 + rivals_coins)]


def test_a_rivals_loot_does_not_count_what_is_hidden():
    delve = with_a_rival(hall={"treasure": [HOARD, CHEST | {"closed": True}]})
    delve.do("sendParty", partyId="rivals", route=["hall"])
    delve.do("passTime", turns=1)
    assert ids(delve.character("rook", RIVAL)["items"]) == ["ruby"]


def test_a_timer_counts_neither_secret_ones_nor_a_rivals():
    delve = with_a_rival()
    for more in ({"secret": True}, {"secret": True}, {"partyId": "rivals"}, {}, {}):
        delve.do("startTimer", name="Poison", **more)
    assert timers(delve)[:3] == ["secret-poison", "secret-poison-2", "rivals-poison"]
    delve.do("editTimer", timerId="secret-poison-2", secret=False)
    assert timers(delve, PLAYER) == ["secret-poison", "poison", "poison-2"]
    assert len(set(timers(delve))) == 5


def test_a_secret_timer_keeps_its_id_when_it_is_shown_if_it_had_no_namesake():
    delve = Delve("odd")
    delve.do("startTimer", name="Poison", secret=True)
    told = delve.do("editTimer", timerId="secret-poison", secret=False)
    assert told.one("timer.changed")["timerId"] == "secret-poison"


def test_the_referee_is_told_when_a_secret_timer_gives_up_its_id_and_its_light_goes_with_it():
    delve = Delve("odd")
    glow = {"name": "Glow", "characterId": "ann"}
    delve.do("startTimer", timerId="glow", secret=True, lightFeet=10, **glow)
    changed = delve.do("startTimer", **glow).one("timer.changed")
    assert (changed["timerId"], changed["audience"]) == ("secret-glow", "referee")
    assert not delve.do("cancelTimer", timerId="glow").has("light.expired")
    assert delve.do("cancelTimer", timerId="secret-glow").has("light.expired")


def test_the_first_partys_characters_are_not_numbered_around_a_rivals():
    rival = {"name": "Pip", "partyId": "rivals"}
    party = [ANN, rival, {"name": "Pip"}, {"name": "Boy", "employerId": "pip"}, rival]
    delve = Delve("odd", party=party)
    assert ids(delve.session(PLAYER)["characters"]) == ["ann", "pip", "boy"]
    assert ids(delve.session(RIVAL)["characters"]) == ["rivals-pip", "rivals-pip-2"]


@pytest.mark.parametrize("namesake", [[], [{"name": "Pip"}]])
def test_a_later_partys_ids_do_not_tell_whether_a_character_has_a_namesake(namesake):
    boy, pip = {"name": "Boy", "employerId": "rivals-pip"}, {"name": "Pip", "partyId": "rivals"}
    delve = Delve("odd", party=[ANN, *namesake, boy, pip])
    delve.do("addCharacter", character=pip)
    assert ids(delve.session(RIVAL)["characters"]) == ["rivals-boy", "rivals-pip", "rivals-pip-2"]


@pytest.mark.parametrize(
    ("name", "order"),
    [("addCharacter", {"character": {"name": "Rook"}}), ("startTimer", {"name": "Rook"})],
)
def test_the_referee_is_asked_for_an_id_where_a_number_would_tell_of_a_rival(name, order):
    delve = with_a_rival()
    delve.do("startTimer", timerId="rook", name="Haste", partyId="rivals")
    with refused("idTaken"):
        delve.do(name, **order)


@pytest.mark.parametrize("there_already", [False, True])
def test_a_rivals_torch_tells_neither_whose_it_was_nor_how_many_they_have_lit(there_already):
    delve = with_a_rival(door=None)
    for holder in ("rook", "rook", "ann"):
        delve.do("kindleLight", characterId=holder)
    steps = [("dropLight", {"lightId": "rivals-torch-2"}), ("move", {"exitId": "north"})]
    for name, order in reversed(steps) if there_already else steps:
        delve.do(name, **order)
    assert lights(delve) == ["found-torch-1", "torch-1"]
    assert inputs(delve, "pickUpLight", PLAYER)[0]["lightId"] == "found-torch-1"
    with refused("unknownLight"):
        delve.do("douseLight", PLAYER, lightId="rivals-torch-2")
    delve.do("pickUpLight", PLAYER, lightId="found-torch-1", characterId="bo")
    delve.do("dropLight", lightId="rivals-torch-2")
    assert lights(delve) == ["found-torch-1", "torch-1"]
    assert lights(delve, RIVAL) == ["rivals-torch-1", "rivals-torch-2"]
    assert "rivals-" not in str(delve.heard(PLAYER))


def test_the_referee_may_use_either_partys_id_for_a_light_that_it_has_found():
    delve = with_a_rival(door=None)
    delve.do("move", exitId="north")
    for holder, id in (("ann", "torch-1"), ("rook", "rivals-torch-1")):
        delve.do("kindleLight", characterId=holder)
        delve.do("dropLight", lightId=id)
    delve.do("douseLight", lightId="found-torch-1", partyId="party")
    assert [delve.light(id)["state"] for id in ("torch-1", "rivals-torch-1")] == [
        "burning",
        "doused",
    ]


def test_a_player_may_use_the_id_of_a_light_that_lies_out_of_sight():
    delve = Delve("odd", True, door=None)
    delve.kindle()
    delve.do("dropLight", lightId="torch")
    delve.do("move", exitId="north")
    delve.kindle(by=PLAYER)
    assert lights(delve) == ["torch"]
    delve.do("move", exitId="north")
    assert lights(delve) == ["torch-2", "torch"]


def test_neither_a_secret_timer_nor_a_light_out_of_sight_clears_away_spent_lights():
    delve = Delve("odd", True, door=None)
    for _ in range(SPENT_KEPT + 1):
        delve.do("kindleLight", characterId="ann", seconds=1)
    delve.do("passTime", seconds=1)
    delve.do("startTimer", name="Doom", secret=True)
    assert len(lights(delve)) == SPENT_KEPT + 1
    delve.do("dropLight", lightId=f"torch-{SPENT_KEPT + 1}")
    delve.do("move", exitId="north")
    delve.kindle()
    assert "torch-1" in lights(delve)
