"""A game in an earlier format is upgraded as it is loaded, and written back by its next commit."""

import json
from pathlib import Path

import pytest
from msgspec import structs

from linkboy.game.state.migrations import FORMAT, MIGRATIONS
from linkboy.game.views.documents import rules_view
from linkboy.game.views.map import map_view
from linkboy.sessions.worker import Worker
from linkboy.store.base import Commit
from tests.sessions.table import Table, types

pytestmark = pytest.mark.anyio

EXPORT = Path(__file__).parents[1] / "formats/0.2.0/talysman/export.json"


def released_records():
    return json.loads(EXPORT.read_bytes())["records"]


async def stored(table):
    return await table.sessions.games.store.load(table.id, None)


async def put_in_format_1(table, records, **head):
    """Writes over the table's game, as the release that had that format would have."""
    was = (await stored(table)).head
    encoded = {key: record and json.dumps(record).encode() for key, record in records.items()}
    head = structs.replace(was, commit="1" * 16, format=1, **head)
    assert await table.sessions.games.store.commit(Commit(table.id, was.commit, head, encoded))


@pytest.fixture
async def old(sessions):
    table = Table.of(sessions, await sessions.restore(EXPORT.read_bytes(), "tester"))
    await put_in_format_1(table, released_records())
    return table


async def labels(table):
    doors = (await table.sessions.read(table.id, table.referee, map_view)).doors
    return [door.label for door in doors]


async def test_reading_it_writes_nothing(old):
    before = await stored(old)
    assert await labels(old) == ["oak/iron"]
    assert json.loads(await old.export())["format"] == FORMAT
    assert await stored(old) == before


@pytest.mark.parametrize("commit", [Table.whisper, Table.invite], ids=["command", "token"])
async def test_any_commit_writes_all_of_it_back(old, process, commit):
    await commit(old)
    assert (await stored(old)).head.format == FORMAT
    assert await labels(old.on(await process())) == ["oak/iron"]


async def test_processes_that_race_to_write_it_back_lose_nothing(old, process):
    other = old.on(await process())
    await old.view(), await other.view()
    await old.do("listen", characterIds=["mira"], door="new")
    await other.whisper()
    assert await labels(old.on(await process())) == ["new", "oak/iron"]


async def test_the_worker_catches_up_one_whose_clock_was_left_running(old, sessions, clock):
    records = released_records()
    records["rules"]["clock"] |= {"mode": "realtime", "idlePauseSeconds": 60}
    records["game"]["clock"] |= {"wallMs": clock(), "commandedMs": clock()}
    await put_in_format_1(old, records, deadline_ms=clock() + 60_000)
    clock.advance(61)

    assert await Worker(sessions).run_once() == 1

    assert (await stored(old)).head.format == FORMAT
    assert types((await old.log()).entries[-1]) == ["clock.paused"]


async def test_a_migration_reaches_the_ruleset_its_copy_for_undo_and_an_export(table, monkeypatch):
    """Suppose that `oneTry` were a required key that format 1 did not have."""

    def add_one_try(ruleset):
        ruleset["search"]["oneTry"] = True

    await table.do("changeHouseRules", houseRules={"search": {"wallFeet": 20}})
    records = {key: json.loads(value) for key, value in (await stored(table)).records.items()}
    del (
        records["rules"]["search"]["oneTry"],
        records["step/1"]["before"]["rules"]["search"]["oneTry"],
    )
    await put_in_format_1(table, records)
    export = {"format": 1, "records": records, "log": [{"version": 2, "events": []}]}
    monkeypatch.setitem(MIGRATIONS, 2, {"rules": add_one_try})
    sessions = table.sessions
    imported = Table.of(sessions, await sessions.restore(json.dumps(export).encode(), "tester"))

    for game in (table, imported):
        now = await sessions.read(game.id, game.referee, rules_view)
        await game.do("undo")
        undone = await sessions.read(game.id, game.referee, rules_view)
        assert (now.search.one_try, now.search.wall_feet) == (True, 20)
        assert (undone.search.one_try, undone.search.wall_feet) == (True, 10)


@pytest.mark.parametrize(
    ("head", "stood"),
    [({"log_bytes": 128 << 20}, True), ({"version": 200_000}, True), ({}, False)],
    ids=["full in bytes", "full in entries", "not full"],
)
async def test_a_clock_that_a_full_log_had_stopped_does_not_make_up_the_time(
    sessions, clock, head, stood
):
    table = await Table.burning(sessions, seconds=200)
    game = json.loads((await stored(table)).records["game"])
    steps = {f"step/{number}": None for number in (1, 2)}
    await put_in_format_1(table, {"game": game | {"history": {}}} | steps, **head)
    clock.advance(100)
    assert (await table.view()).clock.elapsed_seconds == (0 if stood else 100)
    await table.whisper()
    assert (await table.view()).clock.running is not stood
