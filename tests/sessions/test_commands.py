import asyncio
import secrets

import pytest
from msgspec import structs
from prometheus_client import REGISTRY

from linkboy.game.views.map import map_view
from linkboy.sessions.errors import RateLimited
from linkboy.store.base import Commit
from tests.sessions.table import Table, refused, setup, types

pytestmark = pytest.mark.anyio


async def test_a_command_gives_its_events_and_the_session_after_it(table):
    outcome = await table.tick(seconds=90)
    assert (outcome.version, outcome.session.version) == (2, 2)
    assert "time.passed" in types(outcome)
    assert outcome.session.clock.elapsed_seconds == 90
    assert await table.view() == outcome.session


async def test_racing_commands_from_several_processes_all_land_once(table, process):
    tables = [table, table.on(await process()), table.on(await process())]
    outcomes = await asyncio.gather(*(tables[n % 3].tick() for n in range(51)))
    assert sorted(outcome.version for outcome in outcomes) == list(range(2, 53))
    assert (await table.view()).clock.elapsed_seconds == 51
    assert types(*(await table.log()).entries).count("time.passed") == 51


async def test_of_racing_commands_for_one_version_only_one_lands(table, process):
    tables = [table, table.on(await process())] * 3
    results = await asyncio.gather(*(t.tick(ifVersion=1) for t in tables), return_exceptions=True)
    assert sorted(getattr(result, "code", "ok") for result in results) == ["ok"] + ["stale"] * 5


async def test_neither_a_read_nor_a_refusal_comes_from_a_stale_cache(table, process):
    other = table.on(await process())
    await other.tick()
    assert (await table.tick(ifVersion=2)).version == 3
    assert (await other.view()).version == 3


async def test_a_refusal_changes_nothing(table):
    before = await table.view()
    with refused("forbidden"):
        await table.tick(table.player)
    with refused("unknownExit"):
        await table.do("move", exitId="south")
    assert await table.view() == before


async def test_a_cold_process_fetches_the_records_that_it_needs(table, process):
    moved = await table.on(await process()).do("move", exitId="north")
    assert {each.area_id for each in moved.session.characters} == {"tomb"}
    cold = await process()
    assert len((await cold.read(table.id, table.referee, map_view)).areas) == 2


async def test_the_cache_keeps_to_its_size(process):
    small = await process(cache_bytes=50_000)
    tables = [await Table.start(small) for _ in range(30)]
    assert [(await table.tick()).version for table in tables] == [2] * 30
    assert 0 < small.games.cache.bytes <= 50_000
    none = tables[0].on(await process(cache_bytes=1))
    assert (await none.do("move", exitId="north")).version == 3


async def test_catching_up_is_its_own_commit_and_outlasts_a_refusal(sessions, clock):
    table = await Table.burning(sessions)
    clock.advance(3)
    with refused("stale"):
        await table.tick(ifVersion=3)
    (entry,) = (await table.log(after=3)).entries
    assert types(entry).count("light.expired") == 1


async def test_racing_readers_announce_an_expiry_once(sessions, process, clock):
    table = await Table.burning(sessions)
    tables = [table, table.on(await process())] * 5
    clock.advance(3)
    views = await asyncio.gather(*(each.view(each.player) for each in tables))
    assert {view.lights[0].state for view in views} == {"spent"}
    assert types(*(await table.log()).entries).count("light.expired") == 1


async def test_a_game_in_a_newer_format_is_refused_and_left_alone(table):
    store = table.sessions.games.store
    head = (await store.load(table.id, ())).head
    newer = structs.replace(head, commit=secrets.token_hex(8), format=head.format + 1)
    assert await store.commit(Commit(table.id, head.commit, newer, {"game": b'"new"'}))
    for call in (table.view, table.tick):
        with refused("newerFormat"):
            await call()
    assert await store.current(table.id) == newer.commit


async def test_each_token_has_its_own_rate_across_processes(process, clock):
    table = await Table.start(await process(requests_per_minute=4))
    other = table.on(await process(requests_per_minute=4))
    await table.tick()
    await other.tick()
    await table.tick()  # It loses to the other process first, and is still counted once.
    with refused("stale"):
        await table.tick(ifVersion=1)
    for call in (table.tick, table.view, other.tick):
        with pytest.raises(RateLimited) as limited:
            await call()
        assert limited.value.retry_after == 15
    assert (await table.view(table.player)).version == 4
    clock.advance(15)
    await table.tick()


async def test_each_client_has_its_own_rate_of_creating(process):
    sessions = await process(creations_per_minute=2)
    await sessions.create(setup(), "one")
    await sessions.admit("one")
    with refused("rateLimited"):
        await sessions.create(setup(), "one")
    await sessions.create(setup(), "another")


async def test_a_shutdown_finishes_the_commands_in_hand_and_takes_no_more(table, process):
    commands = [asyncio.create_task(table.tick()) for _ in range(10)]
    await asyncio.sleep(0)
    assert await table.sessions.ready()
    await table.sessions.__aexit__()
    assert [command.result().version for command in commands] == list(range(2, 12))
    assert not await table.sessions.ready()
    with refused("storeAway"):
        await table.tick()


async def test_a_caller_who_gives_up_does_not_hold_up_the_game(table):
    commands = [asyncio.create_task(table.tick()) for _ in range(3)]
    await asyncio.sleep(0)
    commands[0].cancel()
    commands[1].cancel()
    outcome = await commands[2]
    assert outcome.session.clock.elapsed_seconds == outcome.version - 1


async def test_commands_are_counted(table):
    def count(result):
        labels = {"procedure": "passTime", "result": result}
        return REGISTRY.get_sample_value("linkboy_commands_total", labels) or 0

    before = count("ok"), count("refused")
    await table.tick()
    with refused("stale"):
        await table.tick(ifVersion=1)
    assert (count("ok"), count("refused")) == (before[0] + 1, before[1] + 1)
