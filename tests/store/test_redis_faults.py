"""Lost replies, restarts, failovers and a full server."""

import asyncio
import time

import pytest

from linkboy.store import open_store
from linkboy.store.base import PAGE_BYTES, Meter, Receipt, StoredEntry
from linkboy.store.errors import RateLimited, StoreAway, StoreFull
from tests.store.helpers import first, following, large, near, once_back, stored
from tests.support import redis

pytestmark = pytest.mark.anyio


async def versions(store, game):
    return [entry.version for entry in await store.log(game.game_id, 0, 100)]


async def test_concurrent_commits_share_a_round_trip(server):
    async with open_store(server.url) as store:
        before = server.scripts_run()
        await asyncio.gather(*(stored(store, first()) for _ in range(16)))
        assert server.scripts_run() - before == 1


async def test_a_commit_whose_reply_is_dropped_lands_once(server):
    with redis.Proxy(server) as proxy:
        async with open_store(proxy.url) as store:
            game = await stored(store, first())
            proxy.replies_to_drop = 1
            assert await store.commit(following(game, receipt=Receipt(near(game), b"{}")))
            assert proxy.replies_to_drop == 0
            assert await versions(store, game) == [1, 2]


@pytest.mark.parametrize("logged", [True, False])
async def test_a_dropped_reply_is_never_taken_for_a_lost_race(server, logged):
    loop = asyncio.get_running_loop()
    with redis.Proxy(server) as proxy:
        async with open_store(proxy.url) as store, open_store(server.url) as rival:
            game = following(await stored(store, first()), logged=logged)
            proxy.replies_to_drop = 1
            proxy.before_cutting = lambda: asyncio.run_coroutine_threadsafe(
                stored(rival, following(game)), loop
            ).result()
            if logged:
                assert await store.commit(game)
            else:
                with pytest.raises(StoreAway):
                    await store.commit(game)
            assert await versions(store, game) == ([1, 2, 3] if logged else [1, 2])


async def test_a_flushed_script_cache(server):
    async with open_store(server.url) as store:
        game = await stored(store, first())
        server.client.script_flush()
        assert await store.commit(following(game))


async def test_a_full_server_refuses_whole_commits_but_reads_and_deletes(server):
    async with open_store(server.url) as store:
        game, other = await stored(store, first()), await stored(store, first())
        meter = Meter(near(game), 100)
        server.client.config_set("maxmemory", 1)
        before = {key: server.client.dump(key) for key in server.client.scan_iter()}
        for logged in (True, False):
            receipt = Receipt(near(game), b"{}")
            commit = following(game, {"game": None}, deadline=1, receipt=receipt, logged=logged)
            with pytest.raises(StoreFull, match="maxmemory"):
                await store.commit(commit, meter)
        assert {key: server.client.dump(key) for key in server.client.scan_iter()} == before
        assert await store.current(game.game_id, meter) == game.head.commit
        assert await store.delete(other.game_id, other.head.commit)
        server.client.config_set("maxmemory", 0)
        assert await store.commit(commit, meter)


async def test_a_full_server_takes_what_is_essential_and_lets_nothing_in_with_it(server):
    async with open_store(server.url) as store:
        revoked, trimmed, deleted, other = [await stored(store, first()) for _ in range(4)]
        server.client.config_set("maxmemory", 1)
        *essential, ordinary, read = await asyncio.gather(
            store.commit(following(revoked, logged=False, tokens=b"[1]")),
            store.commit(following(trimmed, trim_to=1, receipt=Receipt(near(trimmed), b"{}"))),
            store.delete(deleted.game_id, deleted.head.commit),
            store.commit(following(other)),
            store.load(other.game_id, None),
            return_exceptions=True,
        )
        assert essential == [True] * 3
        assert type(ordinary) is StoreFull
        assert read.head == other.head
        assert (await store.load(revoked.game_id, ())).tokens == b"[1]"
        assert await versions(store, trimmed) == [2]
    async with open_store(server.url) as restarted:
        await restarted.ping()


async def test_a_server_that_cannot_write_to_its_disk_is_full_but_can_be_read(server):
    async with open_store(server.url) as store:
        game = await stored(store, first())
    (server.directory / "dump.rdb").mkdir()  # Now no snapshot can be saved.
    server.client.config_set("save", "3600 1")
    server.client.bgsave()
    redis.wait_until(lambda: server.client.info()["rdb_last_bgsave_status"] == "err", "a failure")
    async with open_store(server.url) as store:
        with pytest.raises(StoreFull, match="disk"):
            await store.commit(following(game))
        assert (await store.load(game.game_id, None, Meter(near(game), 9))).head == game.head


async def test_a_large_game_that_does_not_fit_leaves_nothing_behind(server):
    async with open_store(server.url) as store:
        server.client.config_set("maxmemory", server.client.info()["used_memory"] + 5_000_000)
        with pytest.raises(StoreFull):
            await store.commit(large())
        assert server.client.keys() == []


async def test_a_large_game_whose_draft_is_lost_does_not_land(server):
    async with open_store(server.url) as store:
        adding = asyncio.create_task(store.commit(large()))
        while not server.client.keys("*:draft:*"):
            await store.ping()
        server.client.flushall()
        with pytest.raises(StoreAway):
            await adding
        assert server.client.keys() == []


async def test_a_commit_that_fills_the_server_is_finished(server):
    async with open_store(server.url) as store:
        server.client.config_set("maxmemory", server.client.info()["used_memory"] + 1_000_000)
        landed = []
        for _ in range(20):
            game = first({f"area/{n}": b"1" * 50 for n in range(3000)}, deadline=1)
            try:
                landed.append(await stored(store, game))
            except StoreAway:
                break
        assert 0 < len(landed) < 20
        assert server.client.keys(f"*{game.game_id}") == []
        for game in landed:
            assert (await store.load(game.game_id, None)).records == game.records
            assert game.game_id in await store.due(100)


async def test_a_large_game_is_kept_for_good(server):
    async with open_store(server.url) as store:
        await stored(store, large())
    assert [server.client.ttl(key) for key in server.client.scan_iter()] == [-1, -1]


async def test_a_killed_server_keeps_every_commit_and_the_store_recovers():
    with redis.durable() as server:
        async with open_store(server.url) as store:
            game = await stored(store, first())
            woken = asyncio.Event()
            store.watch(game.game_id, lambda _: woken.set())
            await asyncio.wait_for(woken.wait(), 20)
            for _ in range(9):
                game = await stored(store, following(game))
            server.kill()
            with pytest.raises(StoreAway):
                await store.commit(following(game))
            woken.clear()
            server.start()
            assert await once_back(lambda: store.commit(following(game)))
            assert await versions(store, game) == list(range(1, 12))
            await asyncio.wait_for(woken.wait(), 20)


async def test_callers_do_not_wait_one_after_another_for_a_frozen_server(server):
    async with open_store(server.url + "?socket_timeout=0.5") as store:
        game = await stored(store, first())
        with server.frozen():
            calls = (store.current(game.game_id) for _ in range(8000))
            # In turn, they would take a minute.
            async with asyncio.timeout(20):
                results = await asyncio.gather(*calls, return_exceptions=True)
        assert {type(result) for result in results} == {StoreAway}
        assert await once_back(lambda: store.current(game.game_id)) == game.head.commit


async def test_the_reply_to_a_call_that_was_given_up_goes_to_no_other(server):
    async with open_store(server.url + "?socket_timeout=0.5") as store:
        cancelled, timed_out, game = [await stored(store, first()) for _ in range(3)]
        with server.frozen():
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(store.current(cancelled.game_id), 0.05)
            with pytest.raises(StoreAway):
                await store.current(timed_out.game_id)
        assert await once_back(lambda: store.current(game.game_id)) == game.head.commit


async def test_a_demoted_master_answers_no_caller(server):
    async with open_store(server.url) as store:
        game = await stored(store, first())
        with redis.standalone() as gone:
            gone.kill()
            server.client.replicaof(redis.HOST, gone.port)
            with pytest.raises(StoreAway):
                await store.current(game.game_id, Meter(near(game), 100))
            with pytest.raises(StoreAway):
                await store.commit(following(game))


@pytest.mark.parametrize("crash", [True, False], ids=["crash", "planned"])
async def test_the_store_follows_a_sentinel_failover(crash):
    with redis.sentinel() as watched:
        async with open_store(watched.url) as store:
            game = await stored(store, first())
            redis.wait_until(lambda: watched.replica.client.keys("*:game:*"), "replication")
            if crash:
                watched.master.kill()
            else:
                watched.sentinel.client.sentinel_failover(redis.MASTER)
            await asyncio.to_thread(watched.wait_for_promotion)
            (key,) = watched.replica.client.keys("*:game:*")
            watched.replica.client.hset(key, "r:where", "new")

            async def reach_the_new_master():
                if "where" not in (await store.load(game.game_id, None)).records:
                    raise StoreAway

            await once_back(reach_the_new_master)
            game = await stored(store, following(game))
            assert watched.replica.client.hget(key, "commit").decode() == game.head.commit


async def test_a_cluster_serves_the_games_on_its_other_masters_and_recovers():
    with redis.cluster("appendonly yes", "appendfsync always") as cluster:
        async with open_store(cluster.url) as store:
            games = [await stored(store, first(id=s * 24, deadline=1)) for s in "0123456789abcdef"]
            down = cluster.masters[0]
            lost = {key.decode()[-24:] for key in down.client.keys("*:game:*")}
            down.kill()
            assert set(await store.due(10)) == {game.game_id for game in games} - lost
            with pytest.raises(StoreAway):
                await store.current(min(lost))
            down.start()
            for game in games:
                commit = following(game)
                assert await once_back(lambda commit=commit: store.commit(commit))


async def test_a_meter_is_shared_by_all_processes(server):
    async with open_store(server.url) as one, open_store(server.url) as other:
        meter = Meter("a1", 2)
        await one.current("a", meter)
        await other.current("a", meter)
        with pytest.raises(RateLimited):
            await one.current("a", meter)


async def test_a_process_that_slept_learns_the_time_before_it_commits(server):
    async with open_store(server.url) as store:
        game = following(await stored(store, first()))
        store._script._offset_ms -= 3_600_000  # As after an hour with the laptop's lid shut.
        assert not await store.commit(game)
        assert store.now_ms() == pytest.approx(time.time() * 1000, abs=60_000)
        assert await store.commit(game)


async def test_a_log_of_large_entries_is_written_and_read_a_little_at_a_time(server):
    """All at once, it would hold Redis up for longer than any caller waits."""
    async with open_store(server.url) as store:
        game, events = first(), b"1" * PAGE_BYTES
        game.entries = [StoredEntry(n, game.head.commit, events) for n in range(1, 41)]
        before = server.scripts_run()
        await stored(store, game)
        assert server.scripts_run() - before >= 20

        server.client.config_set("slowlog-log-slower-than", 0)
        assert await store.log(game.game_id, 0, 100) == game.entries[:1]
        commands = [each["command"] for each in server.client.slowlog_get(100)]
        [reading] = [command for command in commands if command.startswith(b"XRANGE")]
        assert reading.endswith(b"COUNT 1")
