import asyncio
from contextlib import AsyncExitStack, aclosing

import pytest
from prometheus_client import REGISTRY

from linkboy.sessions.errors import RateLimited
from tests.sessions.table import Table, next_of, refused, types

pytestmark = pytest.mark.anyio

NEVER = 3600


@pytest.fixture
async def follow(process):
    """Opens a stream, and gives it with its first update."""
    async with AsyncExitStack() as stack:

        async def open(table, token=None, after=None):
            stream = await table.sessions.stream(table.id, token or table.player, after)
            await stack.enter_async_context(aclosing(stream))
            return stream, await next_of(stream)

        yield open


async def versions_until(stream, last):
    versions = []
    while last not in versions:
        update = await next_of(stream)
        assert update.entries
        assert update.session.version >= update.cursor >= update.entries[-1].version
        versions += [entry.version for entry in update.entries]
    return versions


async def test_it_opens_with_the_view_and_is_woken_by_another_process(table, process, follow):
    await table.tick()
    stream, opening = await follow(table.on(await process(recheck_seconds=NEVER)))
    assert (opening.entries, opening.cursor) == ([], 2)
    assert opening.session == await table.view(table.player)
    for version in (3, 4, 5):
        await table.tick()
        update = await next_of(stream)
        assert [entry.version for entry in update.entries] == [version]
        assert update.session == await table.view(table.player)


async def test_it_resumes_with_no_gap_or_repeat_while_commands_race(table, process, follow):
    for _ in range(150):
        await table.tick()
    tables = [table, table.on(await process())]
    racing = asyncio.gather(*(tables[n % 2].tick() for n in range(100)))
    cursors = [1, 75, 151]
    streams = [(await follow(tables[1], after=after))[0] for after in cursors]
    heard = await asyncio.gather(*(versions_until(stream, 251) for stream in streams))
    await racing
    assert heard == [list(range(after + 1, 252)) for after in cursors]


async def test_a_player_gets_nothing_at_all_for_a_secret(table, follow):
    players, _ = await follow(table)
    referees, _ = await follow(table, table.referee)
    waiting = asyncio.create_task(next_of(players))
    await table.whisper()
    assert await versions_until(referees, 2) == [2]
    await table.tick()
    update = await waiting
    assert [entry.version for entry in update.entries] == [3]
    assert update.session.you.role == "player"


async def test_a_slow_reader_holds_nobody_up_and_misses_nothing(table, follow):
    (slow, _), (quick, _) = await follow(table), await follow(table)
    for version in range(2, 130):
        await table.tick()
        assert await versions_until(quick, version) == [version]
    assert await versions_until(slow, 129) == list(range(2, 130))


async def test_it_needs_no_wake_up(table, process, monkeypatch, follow):
    deaf = await process(recheck_seconds=0.05)
    monkeypatch.setattr(deaf.games.store, "watch", lambda id, wake: None)
    monkeypatch.setattr(deaf.games.store, "unwatch", lambda id: None)
    stream, _ = await follow(table.on(deaf))
    for version in (2, 3):
        await table.tick()
        assert await versions_until(stream, version) == [version]


async def test_it_catches_the_game_up_at_its_deadline_with_no_worker(process, follow, clock):
    table = await Table.burning(await process(recheck_seconds=NEVER), seconds=0.1)
    stream, _ = await follow(table)
    await table.do("note", text="Listening?", secret=False)
    await next_of(stream)
    clock.advance(0.1)
    update = await next_of(stream)
    assert types(*update.entries).count("light.expired") == 1
    assert update.session.lights[0].state == "spent"


async def test_a_revoked_token_hears_no_more(table, process, follow):
    other = table.on(await process(recheck_seconds=NEVER))
    (revoked, _), (kept, _) = await follow(other), await follow(other, table.spectator)
    await table.sessions.revoke(table.id, table.referee, "player")
    await table.tick()
    with refused("unauthorized"):
        await next_of(revoked)
    assert await versions_until(kept, 2) == [2]


async def test_it_says_when_the_game_is_deleted(table, follow):
    stream, _ = await follow(table)
    await table.sessions.delete(table.id, table.referee)
    with refused("unknownSession"):
        await next_of(stream)


async def test_a_shutdown_ends_it_cleanly(table, follow):
    stream, _ = await follow(table)
    waiting = asyncio.ensure_future(anext(stream, "ended"))
    await asyncio.sleep(0)
    await table.sessions.__aexit__()
    assert await waiting == "ended"
    with refused("storeAway"):
        await follow(table)


async def test_streams_are_bounded_and_leave_nothing_behind(table, process, follow):
    table = table.on(await process(max_streams=2))
    before = REGISTRY.get_sample_value("linkboy_streams")
    streams = [(await follow(table))[0] for _ in range(2)]
    assert REGISTRY.get_sample_value("linkboy_streams") == before + 2
    with refused("rateLimited"):
        await follow(table)
    for stream in streams:
        await stream.aclose()
    assert REGISTRY.get_sample_value("linkboy_streams") == before
    stream, _ = await follow(table)
    await table.tick()
    assert await versions_until(stream, 2) == [2]


async def test_streams_that_are_opened_at_once_keep_to_the_limit(table, process):
    sessions = await process(max_streams=10)
    opening = (sessions.stream(table.id, table.player) for _ in range(200))
    answers = await asyncio.gather(*opening, return_exceptions=True)
    streams = [each for each in answers if not isinstance(each, RateLimited)]
    assert len(streams) == 10
    for stream in streams:  # None was ever read.
        await stream.aclose()
    await (await sessions.stream(table.id, table.player)).aclose()


async def test_one_token_cannot_take_every_place(table, process, follow):
    table = table.on(await process(max_streams=150))
    for _ in range(120):
        await follow(table, table.spectator)
    with refused("rateLimited"):
        await follow(table, table.spectator)
    await follow(table, table.referee)


async def test_a_backlog_of_long_notes_comes_a_little_at_a_time(table, follow):
    for _ in range(5):
        await table.do("note", text="🔥" * 16_000)
    stream, _ = await follow(table, after=1)
    assert [len((await next_of(stream)).entries) for _ in range(2)] == [3, 2]
