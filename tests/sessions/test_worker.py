import asyncio
import secrets

import pytest
from msgspec import structs

from linkboy.sessions.worker import AT_ONCE, Worker
from linkboy.store.base import Commit
from linkboy.store.errors import StoreFull
from tests.sessions.table import Table, refused, types

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


async def expiries(table):
    """Straight from the store, since a read would catch the game up by itself."""
    entries = await table.sessions.games.store.log(table.id, 0, 100)
    return sum(entry.events.count(b'"light.expired"') for entry in entries)


async def test_it_writes_nothing_until_something_is_due(sessions, process, clock):
    table = await Table.burning(sessions)
    store, worker = sessions.games.store, Worker(await process())
    head = (await store.load(table.id, ())).head
    clock.ms = head.deadline_ms - 1
    assert await worker.run_once() == 0
    assert await store.current(table.id) == head.commit
    clock.advance(3)
    assert await worker.run_once() == 1
    assert await expiries(table) == 1
    assert await worker.run_once() == 0


async def test_several_workers_announce_each_expiry_once(sessions, process, clock):
    tables = [await Table.burning(sessions) for _ in range(AT_ONCE + 20)]
    workers = [Worker(await process()) for _ in range(3)]
    clock.advance(3)
    await asyncio.gather(*(worker.run_once() for worker in workers))
    assert {await expiries(table) for table in tables} == {1}


async def test_broken_games_do_not_block_the_others(sessions, process, clock, monkeypatch):
    monkeypatch.setattr("linkboy.sessions.worker.AT_ONCE", 2)
    store = sessions.games.store
    healthy = await Table.burning(sessions)
    game = await store.load(healthy.id, None)
    for _ in range(5):  # In the same shard, and ahead in the queue.
        head = structs.replace(game.head, commit=secrets.token_hex(8), deadline_ms=1)
        id = healthy.id[0] + secrets.token_hex(8)
        assert await store.commit(Commit(id, None, head, {"game": b"0"}, (), game.tokens))
    worker = Worker(await process())
    clock.advance(3)
    assert await worker.run_once() == 1
    assert await expiries(healthy) == 1


@pytest.mark.parametrize(
    ("trouble", "seconds"), [(RuntimeError(), 30), (RuntimeError(), -60), (StoreFull("none"), 5)]
)
async def test_a_game_is_set_aside_until_its_time_is_up_or_the_clock_steps_back(
    sessions, clock, monkeypatch, trouble, seconds
):
    async def failing(*_):
        raise trouble

    table, worker = await Table.burning(sessions), Worker(sessions)
    clock.advance(100)
    with monkeypatch.context() as patch:
        patch.setattr(sessions.games.store, "commit", failing)
        assert await worker.run_once() == 0
    clock.advance(4)
    assert await worker.run_once() == 0
    clock.advance(seconds - 4)
    assert await worker.run_once() == 1
    assert await expiries(table) == 1


async def test_it_runs_until_cancelled(sessions, process, clock):
    table = await Table.burning(sessions)
    running = asyncio.create_task(Worker(await process()).run())
    woken = asyncio.Event()
    sessions.games.store.watch(table.id, lambda _: woken.set())
    clock.advance(3)
    while not await expiries(table):
        await asyncio.wait_for(woken.wait(), 30)
        woken.clear()
    running.cancel()
    await asyncio.wait([running])
    assert running.cancelled()
    assert types(*(await table.log()).entries).count("light.expired") == 1


async def test_idle_sessions_expire_only_if_the_operator_says_so(table, process, clock):
    played = await Table.start(table.sessions)
    clock.advance(29 * DAY)
    await played.tick()
    clock.advance(2 * DAY)
    assert await Worker(table.sessions).expire_idle() == 0
    assert await Worker(await process(expire_idle_days=30)).expire_idle() == 1
    await played.view()
    with refused("unknownSession"):
        await table.view()


async def test_a_leap_of_the_clock_makes_no_session_idle(process, clock):
    sessions = await process(expire_idle_days=30)
    worker = Worker(sessions)
    await Table.start(sessions)
    clock.advance(365 * DAY)
    assert await worker.expire_idle() == 0
    clock.advance(-2 * 365 * DAY)
    await Table.start(sessions)
    assert await worker.expire_idle() == 0
    clock.advance(365 * DAY)
    assert await worker.expire_idle() == 0
