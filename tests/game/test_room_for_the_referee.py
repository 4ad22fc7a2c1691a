"""Players cannot use up a limit that the referee needs, nor grow the game without one."""

import pytest

from linkboy.game import limits
from linkboy.game.play import Role, Viewer
from linkboy.game.refusal import Refusal
from tests.support.large import QUIET, crowd, hub
from tests.support.table import PLAYER, Table

RIVALS = Viewer(Role.PLAYER, "rivals")


def start(characters, **setup):
    return Table({"ruleset": "odd", "houseRules": QUIET, "characters": characters} | setup)


def past_the_limit(things):
    return pytest.raises(Refusal, match=f"The limit is {things}")


@pytest.fixture
def full_of_torches(monkeypatch):
    monkeypatch.setattr(limits, "LIGHTS_AND_TIMERS", 5)
    rook = {"id": "rook", "name": "Rook", "partyId": "rivals"}
    table = start([*crowd(1), rook], dungeon=hub(0))
    for _ in range(5):
        table.do("kindleLight", {"characterId": "c0"}, PLAYER)
    return table


def test_players_lights_leave_the_referee_all_of_their_lights_and_timers(full_of_torches):
    table = full_of_torches
    with past_the_limit("5 lights"):
        table.do("kindleLight", {"characterId": "c0"}, PLAYER)
    table.do("kindleLight", {"characterId": "c0"})
    for _ in range(4):
        table.do("startTimer", {"name": "Doom"})
    with past_the_limit("5 lights"):
        table.do("startTimer", {"name": "Doom"})


def test_a_party_cannot_pass_its_limit_by_picking_up_anothers_lights(full_of_torches):
    table = full_of_torches
    table.do("kindleLight", {"characterId": "rook", "lightId": "theirs"}, RIVALS)
    table.do("dropLight", {"lightId": "theirs"}, RIVALS)
    with past_the_limit("5 lights"):
        table.do("pickUpLight", {"characterId": "c0", "lightId": "theirs"}, PLAYER)
    own = {"lightId": table.session(PLAYER)["lights"][0]["id"]}
    table.do("dropLight", own, PLAYER)
    assert table.do("pickUpLight", own | {"characterId": "c0"}, PLAYER)[0]["type"] == "light.taken"


def test_players_label_only_so_many_doors_and_the_referee_can_go_on(monkeypatch):
    monkeypatch.setattr(limits, "LABELLED_DOORS", 2)
    table = start(crowd(2))
    for door in (None, "red", None, "blue", "red", None):
        table.do("listen", {"characterIds": ["c0"], "door": door}, PLAYER)
        table.do("passTime", {"turns": 1})
    with past_the_limit("2 labelled doors"):
        table.do("listen", {"characterIds": ["c0"], "door": "green"}, PLAYER)
    table.do("listen", {"characterIds": ["c0"], "door": "green"})
    table.do("listen", {"characterIds": ["c1"], "door": "green"}, PLAYER)
    assert [door["label"] for door in table.map(PLAYER)["doors"]] == ["blue", "green", "red"]


def test_a_door_that_changes_hands_is_kept_by_its_last_holder_only():
    table = start(crowd(3))
    for id in ("c0", "c1", "c2"):
        table.do("holdDoor", {"characterId": id, "door": "red"}, PLAYER)
    characters = table.read(lambda play: play.game.characters.values())
    assert [each.held_off_map for each in characters] == [(), (), ("party/red",)]


def test_dropped_coins_do_not_keep_the_referee_from_stocking_an_area():
    table = start(crowd(1, coins=5), dungeon={"areas": [{"id": "hall", "treasure": [{}] * 100}]})
    table.do("dropCoins", {"characterIds": ["c0"]}, PLAYER)
    table.do("stockArea", {"areaId": "hall", "creatures": [{"name": "Rat"}]})
    assert table.map()["areas"][0]["referee"]["creatures"][0]["name"] == "Rat"
    with past_the_limit("100 creatures"):
        table.do("stockArea", {"areaId": "hall", "treasure": [{}]})


def test_supplies_handed_over_do_not_keep_the_referee_from_editing_a_character():
    laden, giver = crowd(2, supplies={f"s{n}": 1 for n in range(100)})
    table = start([laden, giver | {"supplies": {"rope": 1}}])
    table.do("giveSupplies", {"characterId": "c1", "toId": "c0", "name": "rope"}, PLAYER)
    table.do("editCharacter", {"characterId": "c0", "supplies": {"rope": 3}})
    assert table.session()["characters"][0]["supplies"]["rope"] == 3
    with past_the_limit("101 names"):
        table.do("editCharacter", {"characterId": "c0", "supplies": {"chalk": 1}})
