"""What only a server can do to a game: count its trips, drop a reply, lose the last moments."""

import asyncio
from contextlib import aclosing, asynccontextmanager

import pytest

from linkboy.sessions.service import Sessions
from linkboy.sessions.settings import Settings
from linkboy.sessions.worker import Worker
from linkboy.store import open_store
from tests.sessions.screen import Screen
from tests.sessions.table import Table, next_of, refused, whole
from tests.store.helpers import once_back
from tests.support import redis

pytestmark = pytest.mark.anyio


def copy_of(server):
    """As a replica that is about to fall behind has it. Calling the result fails over to it."""
    client = server.client
    kept = {key: client.dump(key) for key in client.scan_iter()}

    def fail_over():
        client.flushall()
        for key, value in kept.items():
            client.restore(key, 0, value)

    return fail_over


async def test_a_warm_command_or_read_is_one_round_trip(server):
    async with open_store(server.url) as store, Sessions(store) as sessions:
        table = await Table.start(sessions)
        await table.tick()
        server.client.config_resetstat()
        await table.tick()
        await table.tick(key="k")
        await table.view()
        assert server.client.info("commandstats")["cmdstat_evalsha"]["calls"] == 3


@asynccontextmanager
async def idle_worker(url):
    """One that would never look again by itself."""
    async with open_store(url) as store, Sessions(store) as sessions:
        store.recheck_seconds = 3600
        running = asyncio.create_task(Worker(sessions).run())
        await asyncio.sleep(0.2)
        yield
        running.cancel()
        await asyncio.wait([running])


@pytest.mark.parametrize("topology", [redis.standalone, redis.sentinel, redis.cluster])
async def test_an_idle_worker_is_quiet_until_another_process_sets_a_deadline(topology):
    with topology("user default on nopass ~* resetchannels &__sentinel__:* +@all") as servers:
        masters = getattr(servers, "masters", [getattr(servers, "master", servers)])

        def scripts_run():
            return sum(master.scripts_run() for master in masters)

        async with open_store(servers.url) as store, idle_worker(servers.url):
            before = scripts_run()
            await asyncio.sleep(0.3)
            assert scripts_run() == before
            await store.deadlines(1)
            assert scripts_run() - before <= store.recheck_seconds  # At most one a second.

            table = await Table.burning(Sessions(store), seconds=1)
            lit = await store.current(table.id)
            async with asyncio.timeout(30):
                while await store.current(table.id) == lit:  # noqa: ASYNC110 - no channel may tell us
                    await asyncio.sleep(0.05)
            assert b"light.low" in (await store.log(table.id, 3, 1))[0].events


async def test_a_503_that_committed_is_found_by_its_key(server):
    with redis.Proxy(server) as proxy:
        async with open_store(proxy.url) as store, Sessions(store) as sessions:
            table = await Table.start(sessions)
            proxy.replies_to_drop = 2
            with refused("storeAway"):
                await table.tick(key="k")
            assert (await once_back(lambda: table.tick(key="k"))).version == 2
            assert (await table.view()).clock.elapsed_seconds == 1


async def test_no_process_serves_or_builds_on_a_state_that_was_lost(server):
    async with open_store(server.url) as store:
        table = await Table.start(Sessions(store))
        fail_over = copy_of(server)
        await table.tick(seconds=100)
        reader, writer = table.on(Sessions(store)), table.on(Sessions(store))
        await reader.view()
        await writer.view()
        fail_over()
        assert (await table.tick(seconds=7)).version == 2  # The same version once more.
        assert (await reader.view()).clock.elapsed_seconds == 7
        assert (await writer.tick()).session.clock.elapsed_seconds == 8


async def test_an_export_does_not_join_a_lost_state_to_the_log_that_took_its_place(server):
    async with open_store(server.url) as store, Sessions(store) as sessions:
        table = await Table.start(sessions)
        for _ in range(60):
            await table.do("note", text="x" * 20_000)
        fail_over = copy_of(server)
        await table.tick(seconds=100)
        parts = sessions.export(table.id, table.referee)
        while b"xxx" * 100 not in await anext(parts):
            pass
        fail_over()
        await table.tick(seconds=7)
        with refused("storeAway"):
            await whole(parts)


async def test_a_stream_shows_the_true_state_after_a_loss_and_goes_on(server):
    async with open_store(server.url) as store, Sessions(store) as sessions:
        table = await Table.start(sessions)
        async with aclosing(await sessions.stream(table.id, table.player)) as stream:
            await next_of(stream)
            fail_over = copy_of(server)
            for _ in range(2):
                await table.tick(seconds=100)
                await next_of(stream)
            fail_over()
            await table.tick(seconds=7)
            update = await next_of(stream)
            assert (update.cursor, update.session.clock.elapsed_seconds) == (2, 7)
            await table.tick()
            assert [entry.version for entry in (await next_of(stream)).entries] == [3]


async def test_a_stream_and_readiness_outlast_a_restart():
    with redis.durable() as server:
        settings = Settings(recheck_seconds=0.05)
        async with open_store(server.url) as store, Sessions(store, settings) as sessions:
            table = await Table.start(sessions)
            async with aclosing(await sessions.stream(table.id, table.player)) as stream:
                await next_of(stream)
                server.kill()
                assert not await sessions.ready()
                with refused("storeAway"):
                    await table.view()
                server.start()
                await once_back(table.tick)
                assert await sessions.ready()
                assert [entry.version for entry in (await next_of(stream)).entries] == [2]


async def test_a_live_map_and_its_actions_come_right_after_a_loss(server):
    async with open_store(server.url) as store, Sessions(store) as sessions:
        table = await Table.start(sessions)
        async with Screen(table, table.referee).following() as screen:
            fail_over = copy_of(server)
            await table.do("addArea", area={"id": "lost"})
            await table.do("move", exitId="north")
            await screen.comes_right()
            fail_over()
            await table.do("addArea", area={"id": "kept"})
            await screen.comes_right()
    assert [each["id"] for each in screen.map["areas"]] == ["hall", "kept", "tomb"]


async def test_a_tables_latest_outcomes_take_under_200_kb(server):
    async with open_store(server.url) as store, Sessions(store) as sessions:
        party = [{"name": f"Delver {n}", "supplies": {"torch": n}} for n in range(8)]
        table = await Table.start(sessions, characters=party)
        for n in range(300):
            await table.do("move", key=f"move {n}", exitId="north", overrule=True)
    (key,) = server.client.scan_iter(f"linkboy:*:outcomes:{table.id}")
    assert server.client.memory_usage(key, samples=0) < 200_000
