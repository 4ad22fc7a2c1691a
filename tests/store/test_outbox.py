"""What every store must do for webhooks."""

import asyncio

import pytest

from linkboy.store import open_store
from linkboy.store.outbox import LEASE_MS, NEVER_MS, Landmark, Lease
from tests.store.helpers import Clock, first, following, large, once_back, stored
from tests.store.test_contract import clock, location, store  # noqa: F401
from tests.support import redis

pytestmark = pytest.mark.anyio
# ruff: noqa: F811  (the fixtures are the contract's)


async def with_webhooks(store, *ids):
    return await stored(store, following(await stored(store, first()), webhooks=ids))


async def coming(store, game):
    found = await store.outbox.coming(1000)
    return {id: ms - store.now_ms() for (of, id), ms in found.items() if of == game.game_id}


async def claimed(store, game, id="a"):
    lease = Lease(game.game_id, id)
    assert await store.outbox.claim(lease) is not None
    return lease


async def test_a_commit_makes_and_drops_webhooks(store):
    game = await with_webhooks(store, "a", "b:c")
    assert await coming(store, game) == {"a": 0, "b:c": 0}
    lease = await claimed(store, game)
    game = await stored(store, following(game))
    assert await store.outbox.progress(game.game_id) == {"a": b"", "b:c": b""}
    game = await stored(store, following(game, webhooks=["b:c"]))
    assert not await store.outbox.save(lease, b"{}")
    await store.outbox.release(lease, 0)
    assert await coming(store, game) == {"b:c": 0}
    game = await stored(store, following(game, webhooks=[]))
    assert await coming(store, game) == await store.outbox.progress(game.game_id) == {}


async def test_a_commit_that_fails_leaves_them_be(store):
    game = await with_webhooks(store, "a")
    await stored(store, following(game))
    assert not await store.commit(following(game, webhooks=["b"]))
    assert await coming(store, game) == {"a": 0}


async def test_a_large_commit_with_a_deadline_wakes_them_too(store):
    game = await with_webhooks(store, "a")
    await store.outbox.rest(await claimed(store, game), game.head.commit)
    records = large().records | {"more": b"1" * (1 << 20)}
    await stored(store, following(game, records, deadline=store.now_ms() + 1, webhooks=["a"]))
    assert await coming(store, game) == {"a": 0}


async def test_they_go_with_their_game(store):
    game = await with_webhooks(store, "a")
    assert await store.delete(game.game_id, game.head.commit)
    assert await coming(store, game) == await store.outbox.progress(game.game_id) == {}
    assert await store.outbox.claim(Lease(game.game_id, "a"), early=True) is None


async def test_one_holds_the_lease_until_it_runs_out(store, clock):
    game, outbox = await with_webhooks(store, "a"), store.outbox
    leases = [Lease(game.game_id, "a") for _ in range(3)]
    claims = await asyncio.gather(*map(outbox.claim, leases))
    holder = leases.pop(claims.index(b""))
    assert claims.count(None) == 2
    clock.ms += LEASE_MS - 1
    assert await outbox.save(holder, b'"far"')
    clock.ms += LEASE_MS - 1
    assert await outbox.claim(leases[0], early=True) is None
    clock.ms += 1
    assert await outbox.claim(leases[0]) == b'"far"'
    assert not await outbox.save(holder, b'"stale"')
    await outbox.rest(holder, game.head.commit)
    assert await coming(store, game) == {"a": LEASE_MS}


async def test_a_commit_wakes_only_one_that_is_at_rest(store):
    ids = "resting", "waiting", "stopped", "held"
    game, outbox = await with_webhooks(store, *ids), store.outbox
    resting, waiting, stopped, _ = [await claimed(store, game, id) for id in ids]
    await outbox.rest(resting, game.head.commit)
    await outbox.release(waiting, store.now_ms() + 5)
    await outbox.release(stopped, NEVER_MS)
    assert await coming(store, game) == {"waiting": 5, "held": LEASE_MS}
    for id in ids:
        assert await outbox.claim(Lease(game.game_id, id)) is None
    await stored(store, following(game, webhooks=ids))
    assert await coming(store, game) == {"resting": 0, "waiting": 5, "held": LEASE_MS}
    assert await outbox.claim(Lease(game.game_id, "stopped"), early=True) == b""


async def test_it_does_not_rest_if_the_game_has_moved_on(store):
    game = await with_webhooks(store, "a")
    lease = await claimed(store, game)
    await stored(store, following(game, webhooks=["a"]))
    await store.outbox.rest(lease, game.head.commit)
    assert await coming(store, game) == {"a": 0}


async def test_progress_is_saved_past_an_entry_that_has_been_trimmed(store):
    game = await with_webhooks(store, "a")
    lease = await claimed(store, game)
    await stored(store, following(game, webhooks=["a"], trim_to=2))
    assert await store.outbox.save(lease, b"1", Landmark(2, game.head.commit))


async def test_a_worker_is_given_notice(server, tmp_path):
    for where in (server.url, tmp_path):
        async with open_store(where) as store, asyncio.timeout(60):
            game = await with_webhooks(store, "a")
            await store.wait_for_notice()
            await store.outbox.release(await claimed(store, game), store.now_ms() + 1000)
            await store.wait_for_notice()


async def test_sqlite_ends_the_last_processs_leases_and_keeps_its_progress(tmp_path):
    async with open_store(tmp_path, clock=Clock()) as store:
        game = await with_webhooks(store, "a")
        await store.outbox.save(await claimed(store, game), b"7")
    async with open_store(tmp_path, clock=Clock()) as store:
        assert await store.outbox.claim(Lease(game.game_id, "a")) == b"7"


async def test_a_claim_whose_reply_was_lost_still_holds(server):
    with redis.Proxy(server) as proxy:
        async with open_store(proxy.url) as store:
            game = await with_webhooks(store, "a")
            lease = Lease(game.game_id, "a")
            proxy.replies_to_drop = 1
            assert await once_back(lambda: store.outbox.claim(lease)) == b""
