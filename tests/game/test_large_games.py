"""What keeps a large or uncached game quick, where it can be counted."""

import pytest

from linkboy.game import engine
from linkboy.game.catalog import PROCEDURES
from tests.support.table import Table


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
