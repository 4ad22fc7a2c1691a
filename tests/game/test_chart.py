"""A map that is kept up by its changes is the map that a read gives."""

from random import Random

import pytest

from linkboy import rulesets
from linkboy.game.play import REFEREE
from linkboy.game.views.chart import Chart
from linkboy.game.views.map import Mapper
from tests.game import edits, playing
from tests.game.playing import EVERYTHING, MIRA, RIVALS, attempt
from tests.support import pictures
from tests.support.kept_map import laid_over, without_version
from tests.support.table import PLAYER, Table, as_json

PICTURE = pictures.picture(pictures.saved(pictures.noise(20, 20)), 400, 400, forPlayers=True)


class Keeper:
    def __init__(self, table, by):
        self.table, self.by, self.chart = table, by, Chart()
        self.stored, self.map = None, None
        self.changes = self.look()

    def look(self):
        """The changes since the last look, or None."""
        now, was, revision = dict(self.table.stored), self.stored, self.chart.revision
        touched = was and {key for key in now | was if now.get(key) != was.get(key)}
        self.chart.correct(self.table.read(lambda play: self.chart.check(play, touched), self.by))
        self.stored, before = now, self.map
        if self.chart.revision == revision:
            return None
        changes = as_json(self.chart.since(revision, 0))
        self.map = laid_over(before, changes)
        assert self.map != before
        for kind in ("areas", "exits") if before else ():
            assert not [each for each in changes[kind] if each in before[kind]]
        return changes

    def check(self):
        self.look()
        assert self.map == without_version(self.table.map(self.by))


@pytest.mark.parametrize("seed", range(24))
def test_under_random_play_and_edits_it_equals_a_fresh_read(seed):
    random = Random(seed)
    game = playing.setup(rulesets.IDS[seed % len(rulesets.IDS)], secrets=True)
    table = Table(edits.drawn(playing.scatter(game) if seed % 3 else game), cold=False)
    table.do("editMap", pictures.hanging(1, PICTURE))
    keepers = [Keeper(table, by) for by in (REFEREE, PLAYER, RIVALS)]
    slow = {each: (each.map, each.chart.revision) for each in keepers}
    for _ in range(80):
        if random.random() < 0.3:
            attempt(table, *edits.any_edit(random, table), REFEREE)
        else:
            callers = (REFEREE, REFEREE, MIRA, RIVALS)
            attempt(table, *playing.any_command(random, table, EVERYTHING, callers))
        for each in keepers:
            each.check()
    for each, (map, revision) in slow.items():
        assert laid_over(map, as_json(each.chart.since(revision, 0))) == each.map
        assert laid_over(None, as_json(each.chart.since(0, 0))) == each.map


def corridor(rooms):
    areas = [{"id": f"r{n}", "lit": True} for n in range(rooms)]
    exits = [{"id": f"e{n}", "between": [f"r{n}", f"r{n + 1}"]} for n in range(rooms - 1)]
    rules = {"wandering": {"enabled": False}}
    dungeon = {"areas": areas, "exits": exits}
    return {"ruleset": "odd", "houseRules": rules, "characters": [{"name": "Ann"}]} | {
        "dungeon": dungeon
    }


def test_a_move_has_only_its_own_rooms_worked_out_and_sent(monkeypatch):
    table = Table(corridor(200), cold=False)
    for n in range(100, 200):
        table.do("reveal", {"areaId": f"r{n}"})
    table.do("lookAround")
    keeper, drawn, draw = Keeper(table, PLAYER), [], Mapper.area
    monkeypatch.setattr(Mapper, "area", lambda self, id: drawn.append(id) or draw(self, id))
    table.do("passTime", {"seconds": 1})
    assert (keeper.look(), drawn) == (None, [])
    table.do("move", {"exitId": "e0"})
    changes = keeper.look()
    assert set(drawn) <= {"r0", "r1", "r2"}
    assert [each["id"] for each in changes["areas"] + changes["exits"]] == ["r1", "e0", "e1"]
    table.do("undo")
    changes = keeper.look()
    assert (changes["removedAreaIds"], changes["removedExitIds"]) == (["r1"], ["e1"])


def test_a_trap_beyond_a_way_is_drawn_at_it_until_the_room_is_mapped():
    game = corridor(3)
    game["dungeon"]["areas"][1]["traps"] = [{"id": "pit", "name": "Pit"}]
    table = Table(game | {"ruleset": "bx"}, cold=False)
    table.do("lookAround")
    keeper = Keeper(table, PLAYER)

    def places():
        return [trap["place"] for trap in keeper.look()["exits"][0]["traps"]]

    ann = [table.session()["characters"][0]["id"]]
    table.do("findTraps", {"characterIds": ann, "exitId": "e0"}, findTraps=[1])
    assert places() == ["threshold"]
    table.do("reveal", {"areaId": "r1"})
    assert places() == []
    table.do("undo")
    assert places() == ["threshold"]


def test_a_labelled_door_comes_and_goes_with_no_map():
    table = Table(playing.setup("odd", mapped=False), cold=False)
    keeper = Keeper(table, PLAYER)
    table.do("listen", {"characterIds": ["mira"], "door": "red/door"})
    assert [each["label"] for each in keeper.look()["doors"]] == ["red/door"]
    table.do("undo")
    assert keeper.look()["doors"] == []
