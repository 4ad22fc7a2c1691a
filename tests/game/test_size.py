"""How many bytes a game and its undo steps may take. Limits are lowered, to keep these quick."""

import pytest

from linkboy.game import limits
from linkboy.game.rules import game_size
from tests.rules.delve import ANN, BO, ROOK, Delve, places, refused
from tests.rules.exploring import with_a_rival, with_a_yard
from tests.support.table import PLAYER

LONG = "x" * 5000
RING = {"id": "ring", "name": "Ring", "magic": LONG}


def size(delve):
    return delve.read(game_size.stored)


def assert_counted(delve):
    def weight(*kinds):
        records = delve.stored.items()
        return sum(game_size.weight(key, value) for key, value in records if key.startswith(kinds))

    counted = size(delve)
    assert counted.dungeon == weight("area/", "exit/", "table/")
    assert counted.whole - counted.in_play == weight("") - weight("game", "step/")


def steps(delve):
    """Those that can be undone, and those that are stored."""
    return delve.session()["referee"]["undoSteps"], sum("step/" in key for key in delve.stored)


def test_a_dungeon_at_its_limit_takes_no_more_text_and_is_played_on(monkeypatch):
    delve = Delve("odd", mapped=True)
    monkeypatch.setattr(limits, "DUNGEON_BYTES", size(delve).dungeon + 1500)
    cell = {"name": "Cell", "notes": "x" * 1000}
    delve.do("addArea", area=cell | {"id": "one"})
    with refused("limitExceeded"):
        delve.do("addArea", area=cell | {"id": "two"})
    delve.do("removeArea", areaId="one")
    delve.do("addArea", area=cell | {"id": "two"})

    monkeypatch.setattr(limits, "DUNGEON_BYTES", 0)
    delve.do("creaturesOpenDoor", exitId="north")
    delve.do("editCharacter", characterId="bo", coins=10)
    delve.do("removeCharacter", characterId="bo")
    with refused("limitExceeded"):
        delve.do("setTable", table={"id": "rats", "rows": [{"text": "A rat"}]})
    delve.do("move", exitId="north")
    delve.do("removeArea", areaId="two")
    assert_counted(delve)


def test_the_count_is_right_after_a_backdated_pause_an_undo_and_a_redo():
    delve = with_a_rival("lumina", hall={"treasure": [{"items": [RING]}]})
    delve.do("sendParty", partyId="rivals", route=["hall"])
    delve.do("resume")
    delve.wait(600)
    assert places(delve)["rook"] == "hall"
    assert_counted(delve)
    for name, order in [("pause", {"backdateSeconds": 600}), ("undo", {}), ("redo", {})]:
        delve.do(name, **order)
        assert_counted(delve)
    assert places(delve)["rook"] == "tomb"


def test_a_full_game_takes_ordinary_play_but_nothing_large_until_there_is_room(monkeypatch):
    delve = with_a_yard(
        Delve("odd", True, door=None, hall={"description": LONG}, tomb={"description": LONG})
    )
    monkeypatch.setattr(limits, "GAME_BYTES", size(delve).whole + 1000)
    delve.kindle(by=PLAYER)
    with refused("limitExceeded"):
        delve.do("move", PLAYER, exitId="north")
    delve.do("move", PLAYER, exitId="gate")
    delve.do("passTime", turns=1)
    delve.do("editArea", areaId="hall", description="")
    delve.do("placeParty", areaId="tomb")
    assert_counted(delve)


def test_characters_who_carry_all_that_they_may_take_nothing_large(monkeypatch):
    hoard = {"items": [RING, RING | {"id": "band"}, {"name": "Key"}]}
    delve = Delve("odd", True, hall={"treasure": [hoard]})
    delve.kindle()
    monkeypatch.setattr(limits, "IN_PLAY_BYTES", size(delve).in_play + 1000)
    delve.do("takeItem", PLAYER, characterId="ann", itemId="ring")
    with refused("limitExceeded"):
        delve.do("takeItem", PLAYER, characterId="bo", itemId="band")
    delve.do("takeItem", PLAYER, characterId="bo", itemId="key")
    delve.do("removeCharacter", characterId="ann")
    delve.do("takeItem", PLAYER, characterId="bo", itemId="band")


def test_a_route_ends_in_a_full_game_and_time_still_passes(monkeypatch):
    party = [ANN, BO, ROOK | {"areaId": "tomb", "infravisionFeet": 60}]
    delve = with_a_yard(Delve("odd", True, party, hall={"description": LONG}))
    delve.do("sendParty", partyId="rivals", route=["hall", "yard"])
    monkeypatch.setattr(limits, "GAME_BYTES", size(delve).whole + 1000)
    for _ in range(3):
        delve.do("passTime", turns=1)
    assert (places(delve)["rook"], delve.session()["parties"][1]["onRoute"]) == ("hall", False)
    with refused("limitExceeded"):
        delve.do("sendParty", partyId="rivals", route=["yard"])


@pytest.mark.parametrize(("room", "kept"), [(200_000, 18), (1000, 8)])
def test_fewer_large_steps_are_kept_and_the_others_are_not_stored(monkeypatch, room, kept):
    monkeypatch.setattr(limits, "UNDO_BYTES", room)
    delve = Delve("odd")
    for _ in range(30):
        delve.do("passTime", seconds=1)
    assert steps(delve) == (30 if kept > 8 else 8,) * 2
    delve.do("editCharacter", characterId="ann", items=[RING, RING | {"id": "band"}])
    delve.do("passTime", seconds=1)
    assert steps(delve) == (kept, kept)
    for _ in range(kept):
        delve.do("undo")
    assert delve.elapsed == 32 - kept


def test_players_cannot_crowd_the_referee_out_with_large_steps(monkeypatch):
    delve = Delve("odd")
    delve.do("passTime", turns=1)
    for number in range(60):
        monkeypatch.setattr(limits, "UNDO_BYTES", 1 if number > 20 else limits.UNDO_BYTES)
        delve.do("note", PLAYER, text="More")
    count, stored = steps(delve)
    assert count == stored <= 8
    for _ in range(count):
        delve.do("undo")
    assert (delve.elapsed, delve.imported().session()["referee"]["redoSteps"]) == (0, count)
