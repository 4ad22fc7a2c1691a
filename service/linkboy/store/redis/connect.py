"""From a URL to a client, and the checks on the server behind it."""

import asyncio
from contextlib import AsyncExitStack, suppress
from typing import Any
from urllib.parse import urlsplit

import structlog
from redis.asyncio import Redis, RedisCluster, Sentinel, SentinelConnectionPool
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError, ResponseError

from linkboy.store.errors import CannotOpen

Client = Redis | RedisCluster
FAILURES = (RedisError, RedisClusterException, OSError)

TIMEOUT_SECONDS = 1.5
SENTINEL_SECONDS = 0.5
SCHEMES = (
    "redis",
    "rediss",
    "unix",
    "redis+sentinel",
    "rediss+sentinel",
    "redis+cluster",
    "rediss+cluster",
)

log = structlog.get_logger()


async def connect(url: str, cleanup: AsyncExitStack) -> Client:
    """Raises `CannotOpen`. No message repeats the URL, which may hold a password."""
    try:
        client = _client(url, cleanup)
        cleanup.push_async_callback(client.aclose)
        await _inspect(client)
    except (ValueError, TypeError) as error:
        raise CannotOpen(f"The Redis URL is not valid: {error}") from None
    except FAILURES as error:
        raise CannotOpen(f"Cannot use the Redis server: {error}") from None
    return client


def _client(url: str, cleanup: AsyncExitStack) -> Client:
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
    if not topology:
        return Redis.from_url(url, **options)

    options |= parse_url(f"{scheme}://{login}{at}?{parts.query}")
    options["ssl"] = options.pop("connection_class", None) is not None
    if topology == "cluster":
        return RedisCluster(
            startup_nodes=[ClusterNode(*address) for address in addresses],
            require_full_coverage=False,
            dynamic_startup_nodes=False,
            **options,
        )
    return _through_sentinels(addresses, parts.path, options, cleanup)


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
    assert isinstance(client.connection_pool, SentinelConnectionPool)
    cleanup.push_async_callback(stop, asyncio.create_task(_follow(client.connection_pool)))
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


async def _inspect(client: Client) -> None:
    """Asks with INFO, since managed services forbid CONFIG."""
    await client.ping()
    try:
        if isinstance(client, RedisCluster):
            servers = [await client.info(target_nodes=node) for node in client.get_primaries()]
        else:
            servers = [await client.info()]
    except ResponseError:
        log.warning("Redis forbids INFO. Check that it has noeviction and an append-only file.")
        return
    for server in servers:
        if server.get("cluster_enabled") and not isinstance(client, RedisCluster):
            raise CannotOpen("This Redis is part of a cluster. Use a redis+cluster:// URL.")
        if (policy := server.get("maxmemory_policy", "noeviction")) != "noeviction":
            raise CannotOpen(
                f"This Redis may evict games: its maxmemory-policy is {policy}. "
                "Set it to noeviction."
            )
    if not all(server.get("aof_enabled") for server in servers):
        log.warning(
            "Redis has no append-only file, so a crash would lose acknowledged commands. "
            "Set appendonly yes."
        )
