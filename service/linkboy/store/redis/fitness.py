"""What a server must be before games are trusted to it."""

from typing import Any

import structlog
from redis.asyncio import Redis, RedisCluster
from redis.exceptions import ResponseError

from linkboy.store.errors import CannotOpen

OLDEST_VERSION = (6, 2)
WAIVER = "--redis-replicated-or-disposable (LINKBOY_REDIS_REPLICATED_OR_DISPOSABLE=true)"

log = structlog.get_logger()


async def check(client: Redis | RedisCluster, *, needs_aof: bool) -> None:
    """Raises `CannotOpen`."""
    servers = await _settings(client)
    for server in servers:
        if server.get("cluster_enabled") and not isinstance(client, RedisCluster):
            raise CannotOpen("This Redis is part of a cluster. Use a redis+cluster:// URL.")
    await _check_scripting(client)
    for server in servers:
        _check_version(server)
        if (policy := server.get("maxmemory_policy", "noeviction")) != "noeviction":
            raise CannotOpen(
                f"This Redis may evict games: its maxmemory-policy is {policy}. "
                "Set it to noeviction."
            )
        if needs_aof and server.get("aof_enabled") == 0:
            raise CannotOpen(
                "This Redis has no append-only file, so a crash would lose games. Set appendonly "
                f"yes. If it has replicas, or its games may be lost, say so with {WAIVER}."
            )
    if not all({"maxmemory_policy", "aof_enabled"} <= server.keys() for server in servers):
        if needs_aof:
            raise CannotOpen(
                "This Redis does not show its settings, so it may lose or evict games. Allow INFO. "
                f"Or check for noeviction yourself and, if it has replicas or its games may be "
                f"lost, say so with {WAIVER}."
            )
        log.warning("Redis does not show its settings. Check that its policy is noeviction.")


async def _settings(client: Redis | RedisCluster) -> list[dict[str, Any]]:
    """Each master's. It asks with INFO, since managed services forbid CONFIG."""
    try:
        if isinstance(client, RedisCluster):
            await client.initialize()
            return [await client.info(target_nodes=node) for node in client.get_primaries()]
        return [await client.info()]
    except ResponseError:
        return [{}]


async def _check_scripting(client: Redis | RedisCluster) -> None:
    """A server without `set_repl` is another implementation, whose scripts may stop half done."""
    if not await client.execute_command("EVAL", "return redis.set_repl and 1", 0):
        raise CannotOpen(
            "This server's scripts have no redis.set_repl, as Dragonfly's have not. "
            "Use Redis or Valkey."
        )


def _check_version(server: dict[str, Any]) -> None:
    version = str(server.get("redis_version", ""))
    numbers = tuple(int(part) for part in version.split(".") if part.isdecimal())
    if numbers and numbers < OLDEST_VERSION:
        oldest = ".".join(map(str, OLDEST_VERSION))
        raise CannotOpen(f"This is Redis {version}. Linkboy needs {oldest} or later.")
