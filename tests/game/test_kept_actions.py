"""Actions that are kept are those that would be listed afresh."""

import sys
from random import Random

import pytest

from linkboy import rulesets
from linkboy.game import kept_actions, timeline
from linkboy.game.actions import open_actions
from linkboy.game.play import REFEREE
from linkboy.game.state.game import Clock, Game
from linkboy.game.state.knowledge import KnownArea, KnownExit
from linkboy.game.state.party import Character, Party
from linkboy.game.views import drift
from tests.game import playing
from tests.game.playing import EVERYTHING, MIRA, RIVALS, TAM, attempt
from tests.support.table import PLAYER, Table

EVERYONE = (REFEREE, PLAYER, MIRA, TAM, RIVALS)


class Keeper:
    def __init__(self, table):
        self.table, self.kept = table, kept_actions.KeptActions()

    def look(self, *viewers):
        return list(self.table.read(lambda play: self.kept.of(play, viewers)).values())


@pytest.fixture
def listed(monkeypatch):
    """For whom the actions have been listed afresh."""
    viewers = []

    def counted(play, by_group):
        viewers.append(play.viewer)
        return open_actions(play, by_group)

    monkeypatch.setattr(kept_actions, "open_actions", counted)
    return viewers


def random_play(seed, commands):
    """Yields the table after each step. Half of the steps only let time pass."""
    random = Random(seed)
    game = playing.setup(rulesets.IDS[seed % len(rulesets.IDS)], mapped=seed % 5 > 0, secrets=True)
    game["houseRules"] = {"wandering": {"enabled": seed % 4 == 0}}
    if running := seed % 7 < 3:
        game["houseRules"]["clock"] = {"mode": "realtime"}
    table = Table(playing.scatter(game) if seed % 3 == 0 else game, cold=False)
    for _ in range(commands):
        attempt(
            table,
            *playing.any_command(random, table, EVERYTHING, EVERYONE),
        )
        yield table
        seconds = random.choice([1, 30, 290, 600])
        if running:
            attempt(table, "resume", {}, REFEREE)
            yield table
            table.wait(seconds)
        else:
            attempt(table, "passTime", {"seconds": seconds}, REFEREE)
        yield table


@pytest.mark.parametrize("seed", range(12))
def test_under_random_play_they_equal_a_fresh_list(seed, listed):
    keeper, looks = None, 0
    for table in random_play(seed, 25):
        keeper = keeper or Keeper(table)
        assert keeper.look(*EVERYONE) == [table.read(open_actions, by) for by in EVERYONE]
        looks += len(EVERYONE)
    assert len(listed) < looks


@pytest.mark.parametrize("seed", [0, 1, 2, 7, 8, 9])
def test_a_running_clock_changes_no_action_between_its_beats(seed):
    """Otherwise a hidden commit, which has them checked, would send a player an update."""

    def next_change(play):
        times = (drift.next_beat(play), kept_actions.next_beat(play), timeline.next_due(play))
        return min(each for each in times if each is not None) - play.now

    compared = 0
    for n, table in enumerate(random_play(seed, 20)):
        if n == 30:
            attempt(table, "leaveDungeon", {"characterIds": ["mira"], "overrule": True}, REFEREE)
        if table.session()["clock"]["running"] and (left := table.read(next_change)) > 1:
            before = [table.actions(by) for by in (PLAYER, MIRA)]
            table.wait(float(left) / 2)
            assert [table.actions(by) for by in (PLAYER, MIRA)] == before
            compared += 1
    assert compared > 10


def test_a_rest_in_town_is_a_turn_however_long_they_have_been_there():
    table = Table(playing.setup("bx") | {"houseRules": {"wandering": {"enabled": False}}})
    table.do("passTime", {"seconds": 1200})
    table.do("leaveDungeon")
    table.do("passTime", {"seconds": 7})
    assert [x["seconds"] for x in table.actions(PLAYER) if x["procedure"] == "rest"] == [600]


LEFT_OUT = {
    (Clock, "now"): {"timing", "quote", "recent", "stamina", "_has_listened"},
    (Clock, "wall_ms"): {"pause", "resume"},
    (Clock, "commanded_at"): set(),
    (Clock, "commanded_ms"): set(),
    (Game, "history"): {"undo", "redo"},
    (Game, "dice_drawn"): set(),
    (Game, "dungeon_bytes"): set(),
    (Game, "other_records_bytes"): set(),
    (Party, "acted_at"): set(),
    (Party, "action_began"): set(),
    (Character, "free_at"): {"timing", "joinable"},
    (Character, "rested_at"): {"stamina"},
    (KnownArea, "as_of"): set(),
    (KnownExit, "as_of"): set(),
}


def test_no_offer_reads_what_the_situation_leaves_out_but_as_it_allows_for(monkeypatch):
    """If this fails, `_situation` must take account of the new reader."""
    readers = {field: set() for field in LEFT_OUT}

    def spy_on(kind, name):
        slot = getattr(kind, name)

        def read(record):
            frame, names = sys._getframe(1), []
            while frame:
                names.append(frame.f_code.co_name)
                frame = frame.f_back
            if "open_actions" in names:
                callers = (
                    each for each in names if each not in ("now", "turn") and "<" not in each
                )
                readers[kind, name].add(next(callers))
            return slot.__get__(record)

        monkeypatch.setattr(kind, name, property(read, slot.__set__))

    for field in LEFT_OUT:
        spy_on(*field)
    for seed in range(6):
        for table in random_play(seed, 12):
            table.actions(Random(len(table.log)).choice(EVERYONE))
    assert [(field, names) for field, names in readers.items() if names - LEFT_OUT[field]] == []
    assert "timing" in readers[Clock, "now"]


def test_time_passing_and_a_step_back_quote_nothing_again(listed):
    game = playing.setup("bx") | {"houseRules": {"wandering": {"enabled": False}}}
    game["dungeon"]["exits"][0] |= {"feet": 10, "door": {"stuck": False}}
    table = Table(game, cold=False)
    table.do("kindleLight", {"characterId": "mira"})
    for _ in range(3):
        table.do("move", {"exitId": "north"})
    keeper = Keeper(table)
    there = keeper.look(MIRA)[0]
    table.do("passTime", {"seconds": 601})
    assert keeper.look(MIRA)[0] is there
    table.do("move", {"exitId": "north"})
    assert keeper.look(MIRA)[0] != there
    table.do("move", {"exitId": "north"})
    assert keeper.look(MIRA)[0] is there
    assert len(listed) == 2
    table.do("editExit", {"exitId": "north", "feet": 20})
    table.do("lookAround")
    assert keeper.look(MIRA)[0] == table.read(open_actions, MIRA) != there


def test_one_who_has_listened_may_listen_again_in_the_next_turn():
    table = Table(playing.setup("odd") | {"houseRules": {"wandering": {"enabled": False}}})
    table.do("listen", {"characterIds": ["mira", "pip"], "exitId": "north"})
    keeper = Keeper(table)

    def may_listen():
        return any(each.procedure == "listen" for each in keeper.look(MIRA)[0].actions)

    assert not may_listen()
    table.do("passTime", {"turns": 1})
    assert may_listen()
