"""What keeps a large or uncached game quick, where it can be counted."""

import msgspec
import pytest

from linkboy.game import engine
from linkboy.game.actions import open_actions
from linkboy.game.catalog import PROCEDURES
from tests.support.large import crowd, hub
from tests.support.table import PLAYER, Table


def ring(size):
    ids = [f"room-{n}" for n in range(size)]
    exits = [
        {"id": f"{n}.{step}", "between": [id, ids[(n + step) % size]], "door": {"stuck": False}}
        for n, id in enumerate(ids)
        for step in (1, 3)
    ]
    return {"areas": [{"id": id} for id in ids], "exits": exits}


@pytest.mark.parametrize("size", [10, 100])
def test_a_move_in_an_uncached_game_starts_over_only_four_times(size):
    characters = [{"name": "Mira", "infravisionFeet": 60}]
    table = Table({"ruleset": "odd", "characters": characters, "dungeon": ring(size)})
    move, tries = PROCEDURES["move"], []

    def go(play):
        tries.append(play)
        return engine.apply(play, move, move.input(exit_id="0.1"))

    assert table.read(go).play.game.characters["mira"].area_id == "room-1"
    assert len(tries) == 1 + 4


def test_namesakes_are_numbered_around_the_ids_that_were_given():
    items = [{"name": "Gem"}, {"name": "gem!"}, {"name": "Gem 4"}, {"name": "Gem"}, {"name": "Gem"}]
    piles = [{"items": items}, {"items": [{"id": "gem-2", "name": "Ruby"}]}]
    table = Table({"ruleset": "odd", "dungeon": {"areas": [{"id": "hall", "treasure": piles}]}})
    [hall] = table.map()["areas"]
    ids = [item["id"] for pile in hall["referee"]["treasure"] for item in pile["items"]]
    assert ids == ["gem", "gem-3", "gem-4", "gem-5", "gem-6", "gem-2"]


def offered(table, procedure):
    return [each for each in table.actions(PLAYER) if each["procedure"] == procedure]


def test_the_list_of_actions_tries_a_thousand_offers_whatever_is_hidden_among_them():
    dungeon = hub(1001)
    for exit in dungeon["exits"][999:]:
        exit["door"] = {"stuck": False}
    secret = {"between": ["hub", "a0"], "door": {"secret": True, "stuck": False}}
    twin = dungeon | {"exits": [secret | {"id": f"s{n}"} for n in range(50)] + dungeon["exits"]}
    plain, riddled = (
        Table({"ruleset": "odd", "characters": crowd(1), "dungeon": each}, cold=False)
        for each in (dungeon, twin)
    )
    assert [each["input"]["exitId"] for each in offered(plain, "move")] == ["e999"]
    assert plain.actions(PLAYER) == riddled.actions(PLAYER)
    assert plain.do("move", {"exitId": "e1000"}, PLAYER)


def test_a_procedures_actions_end_once_they_are_large():
    characters = [each | {"id": each["id"].ljust(64, "-")} for each in crowd()]
    table = Table({"ruleset": "odd", "characters": characters, "dungeon": hub(50)}, cold=False)
    sizes = [len(msgspec.json.encode(each)) for each in offered(table, "listen")]
    assert sum(sizes[:-1]) < 192 * 1024 <= sum(sizes)


def test_what_the_list_of_actions_remembers_ends_with_it():
    table = Table({"ruleset": "odd", "characters": crowd(1)})
    kindle = PROCEDURES["kindleLight"]

    def list_then_kindle(play):
        open_actions(play)
        engine.apply(play, kindle, kindle.input(character_id="c0"))
        return {each.procedure for each in open_actions(play).actions}

    assert "douseLight" in table.read(list_then_kindle)
