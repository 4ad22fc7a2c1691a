"""URLs, TLS and passwords, and what is asked of the server."""

import asyncio

import pytest
from structlog.testing import capture_logs

from linkboy.store import CannotOpen, open_store
from tests.store.helpers import first, following, stored
from tests.support import redis

pytestmark = pytest.mark.anyio

PASSWORD = "p@ss/w,rd:#1"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return redis.make_certificate(tmp_path_factory.mktemp("tls"))


async def refusal(url, **options):
    with pytest.raises(CannotOpen) as refused:
        async with open_store(url, **options):
            pass
    return str(refused.value)


async def warnings(url, **options):
    with capture_logs() as logs:
        async with open_store(url, **options) as store:
            await stored(store, first())
    return " ".join(log["event"] for log in logs)


@pytest.mark.parametrize("topology", [redis.standalone, redis.sentinel, redis.cluster])
async def test_with_tls_and_a_password(topology, certificate):
    with topology(password=PASSWORD, certificate=certificate) as servers:
        async with open_store(servers.url) as store:
            game = await stored(store, first())
            woken = asyncio.Event()
            store.watch(game.game_id, lambda _: woken.set())
            game = await stored(store, following(game))
            await asyncio.wait_for(woken.wait(), 20)
            assert await store.current(game.game_id) == game.head.commit


async def test_a_certificate_that_is_not_trusted_is_refused(certificate):
    with redis.standalone(certificate=certificate) as server:
        assert "certificate" in await refusal(server.url.partition("?")[0])


async def test_a_wrong_password_is_named_but_not_shown():
    with redis.standalone(password=PASSWORD) as server:
        message = await refusal(redis.make_url("", [server], password="hunter2"))
    assert "password" in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://:hunter2@127.0.0.1:{port}", "must begin with"),
        ("redis://:hunter2/x@127.0.0.1:{port}", "percent-encoded"),
        ("redis+sentinel://:hunter2@127.0.0.1:{port}", "must name the master"),
        ("redis://127.0.0.1:{port}?colour=red", "colour"),
        ("redis+cluster://127.0.0.1:{port}", "(?i)cluster"),
    ],
)
async def test_a_bad_url_is_explained(server, url, cause):
    with pytest.raises(CannotOpen, match=cause) as refused:
        async with open_store(url.format(port=server.port)):
            pass
    assert "hunter2" not in str(refused.value)


async def test_a_server_that_is_not_there(server):
    server.kill()
    assert "Cannot use the Redis server" in await refusal(server.url)


async def test_a_cluster_needs_a_cluster_url():
    with redis.standalone("cluster-enabled yes", f"cluster-port {redis.free_port()}") as server:
        assert "redis+cluster://" in await refusal(server.url)


@pytest.mark.parametrize("policy", ["allkeys-lru", "volatile-lru"])
async def test_a_server_that_may_evict_is_refused_even_without_config(policy):
    with redis.standalone(f"maxmemory-policy {policy}", 'rename-command CONFIG ""') as server:
        assert f"maxmemory-policy is {policy}" in await refusal(server.url)


@pytest.mark.parametrize("topology", [redis.standalone, redis.sentinel, redis.cluster])
async def test_a_server_with_no_append_only_file_is_refused_unless_vouched_for(topology):
    with topology("appendonly no") as servers:
        assert "no append-only file" in await refusal(servers.url)
        assert await warnings(servers.url, needs_aof=False) == ""


async def test_vouching_for_a_server_does_not_excuse_eviction():
    with redis.standalone("maxmemory-policy volatile-lru") as server:
        assert "may evict" in await refusal(server.url, needs_aof=False)


@pytest.mark.parametrize(
    ("sent", "rewritten", "cause"),
    [(b"set_repl", b"set_none", "no redis.set_repl"), (b"EVAL", b"NONE", "unknown command")],
)
async def test_a_server_that_cannot_run_the_script_is_refused(server, sent, rewritten, cause):
    """A real Redis stands in for such a server, behind a proxy that misspells what it lacks."""
    with redis.Proxy(server) as proxy:
        proxy.rewrite = lambda request: request.replace(sent, rewritten)
        assert cause in await refusal(proxy.url)


async def test_a_server_that_is_too_old_is_refused(server, monkeypatch):
    monkeypatch.setattr("linkboy.store.redis.fitness.OLDEST_VERSION", (99, 1))
    assert "needs 99.1 or later" in await refusal(server.url)


async def test_start_up_does_not_need_config():
    with redis.standalone("appendonly yes", 'rename-command CONFIG ""') as managed:
        assert await warnings(managed.url) == ""


async def test_a_user_confined_to_our_keys_who_may_not_ask_or_publish(server):
    rules = "on >secret ~linkboy:* resetchannels +@all -@dangerous"
    server.client.execute_command("ACL", "SETUSER", "linkboy", *rules.split())
    url = server.url.replace("//", "//linkboy:secret@")
    assert "Allow INFO" in await refusal(url)
    assert "does not show its settings" in await warnings(url, needs_aof=False)


async def test_games_spread_over_a_cluster():
    with redis.cluster() as cluster:
        async with open_store(cluster.url) as store:
            for shard in "0123456789abcdef":
                await stored(store, first(id=shard * 24))
        assert sorted(len(m.client.keys("*:game:*")) for m in cluster.masters) == [5, 5, 6]
