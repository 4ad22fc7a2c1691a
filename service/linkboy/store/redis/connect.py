"""From a URL to a client."""

import asyncio
from contextlib import AsyncExitStack, suppress
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import ConnectionPool, Redis, RedisCluster, Sentinel, SentinelConnectionPool
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError

from linkboy.store.errors import CannotOpen
from linkboy.store.redis.fitness import check

Client = Redis | RedisCluster
FAILURES = (RedisError, RedisClusterException, OSError)

TIMEOUT_SECONDS = 1.5
SENTINEL_SECONDS = 0.5
# How long a blocking command waits. Proxies and load balancers cut a connection that is silent.
WAIT_SECONDS = 50
SCHEMES = (
    "redis",
    "rediss",
    "unix",
    "redis+sentinel",
    "rediss+sentinel",
    "redis+cluster",
    "rediss+cluster",
)


async def connect(url: str, cleanup: AsyncExitStack, *, needs_aof: bool) -> tuple[Client, Client]:
    """A client for calls, and a patient one for commands that block.

    Raises `CannotOpen`. No message repeats the URL, which may hold a password.
    """
    try:
        client, patient = _client(url, cleanup), _client(url, cleanup, patient=True)
        cleanup.push_async_callback(client.aclose)
        cleanup.push_async_callback(patient.aclose)
        await check(client, needs_aof=needs_aof)
    except (ValueError, TypeError) as error:
        raise CannotOpen(f"The Redis URL is not valid: {error}") from None
    except FAILURES as error:
        raise CannotOpen(f"Cannot use the Redis server: {error}") from None
    return client, patient


def _client(url: str, cleanup: AsyncExitStack, *, patient: bool = False) -> Client:
    parts = urlsplit(url)
    if parts.scheme not in SCHEMES:
        raise ValueError(f"it must begin with one of {', '.join(f'{s}://' for s in SCHEMES)}")
    scheme, _, topology = parts.scheme.partition("+")
    login, at, hosts = parts.netloc.rpartition("@")
    addresses = [_address(host, topology) for host in hosts.split(",")]
    # The store decides when to send a batch again, because only it knows that doing so is safe.
    options: dict[str, Any] = {
        "protocol": 2,
        "retry": Retry(NoBackoff(), 0),
        "socket_timeout": TIMEOUT_SECONDS,
        "socket_connect_timeout": TIMEOUT_SECONDS,
    }
    options |= parse_url(f"{scheme}://{login}{at}?{parts.query}" if topology else url)
    if patient:
        options["socket_timeout"] += WAIT_SECONDS
    if not topology:
        return Redis.from_pool(ConnectionPool(**options))

    options["ssl"] = options.pop("connection_class", None) is not None
    if topology == "cluster":
        return RedisCluster(
            startup_nodes=[ClusterNode(*address) for address in addresses],
            require_full_coverage=False,
            dynamic_startup_nodes=False,
            **options,
        )
    client = _through_sentinels(addresses, parts.path, options, cleanup)
    assert isinstance(client.connection_pool, SentinelConnectionPool)
    if not patient:
        cleanup.push_async_callback(stop, asyncio.create_task(_follow(client.connection_pool)))
    return client


def _address(host: str, topology: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{host}")
        return parts.hostname or "", parts.port or (26379 if topology == "sentinel" else 6379)
    except ValueError:
        # Python's own message quotes the "port", which here is often part of a password.
        raise ValueError("a port is not a number. Is the password percent-encoded?") from None


def _through_sentinels(
    addresses: list[tuple[str, int]], path: str, options: dict[str, Any], cleanup: AsyncExitStack
) -> Redis:
    name, _, db = path.strip("/").partition("/")
    if not name:
        raise ValueError("it must name the master, as in redis+sentinel://host:26379/mymaster")
    sentinel_options = {key: value for key, value in options.items() if key.startswith("ssl")} | {
        "username": options.pop("sentinel_username", None),
        "password": options.pop("sentinel_password", None),
        "protocol": 2,
        "socket_timeout": SENTINEL_SECONDS,
        "socket_connect_timeout": SENTINEL_SECONDS,
    }
    sentinel = Sentinel(addresses, sentinel_kwargs=sentinel_options)
    cleanup.push_async_callback(sentinel.aclose)
    client: Redis = sentinel.master_for(name, **{"db": int(db or 0), **options})
    return client


async def _follow(pool: SentinelConnectionPool) -> None:
    """A deposed master goes on taking writes for some seconds, all of which will be lost."""
    while True:
        await asyncio.sleep(SENTINEL_SECONDS)
        with suppress(*FAILURES):
            await pool.get_master_address()  # type: ignore[no-untyped-call]


async def stop(task: asyncio.Task[None]) -> None:
    # On Python 3.11, a cancellation is swallowed if it meets the end of a redis-py write.
    while task.cancel():
        await asyncio.wait([task], timeout=0.05)
