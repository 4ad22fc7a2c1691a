"""Sends calls to `calls.lua` in batches, and tells the time by its replies."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable, Mapping
from importlib.resources import files
from typing import Any

import msgspec
import structlog
from redis import exceptions
from redis.asyncio import Redis, RedisCluster

from linkboy.store.base import WallClock
from linkboy.store.batch import Batcher
from linkboy.store.errors import RateLimited, StoreAway, StoreFull
from linkboy.store.redis.connect import FAILURES, Client

SOURCE = files(__package__).joinpath("calls.lua").read_bytes()
SHA = hashlib.sha1(SOURCE, usedforsecurity=False).hexdigest()
SHARDS = "0123456789abcdef"

ScriptCall = tuple[tuple[str, ...], tuple[object, ...]]
"""A call's keys and its arguments. JSON goes as text, since Redis's MessagePack has no bytes."""

log = structlog.get_logger()
pack = msgspec.msgpack.Encoder().encode


class Lane:
    """A queue of calls, of which up to `size` share a script."""

    def __init__(
        self, client: Client, send: Callable[[list[ScriptCall]], Awaitable[list[Any]]], size: int
    ) -> None:
        # A script may touch only one slot of a cluster. One server takes any mixture.
        if isinstance(client, RedisCluster):
            half = max(1, size // 2)
            self._batchers = {shard: Batcher(send, size=half, senders=2) for shard in SHARDS}
        else:
            self._batchers = dict.fromkeys(SHARDS, Batcher(send, size=size, senders=1))

    def call(
        self, id: str, name: str, keys: tuple[str, ...], *arguments: object
    ) -> asyncio.Future[Any]:
        """The keys must all be in the shard of `id`."""
        return self._batchers[id[0]].submit((keys, (name, len(keys), arguments)))

    async def finish(self) -> None:
        for batcher in self._batchers.values():
            await batcher.finish()


class Script:
    def __init__(self, client: Client, clock: WallClock | None) -> None:
        self._client = client
        self._clock = clock
        self._offset_ms = 0.0
        self._trouble: str | None = None
        self.shared = Lane(client, self._send, size=64)
        self.pages = Lane(client, self._send, size=8)
        """For long reads, so that no command waits behind them."""
        self.alone = Lane(client, self._send, size=1)
        """For a call that is large, or that writes to a full Redis and so would let others in."""

    def now_ms(self) -> int:
        if self._clock:
            return self._clock()
        return int(time.monotonic() * 1000 + self._offset_ms)

    async def finish(self) -> None:
        for lane in (self.shared, self.pages, self.alone):
            await lane.finish()

    async def ask_each_shard(
        self, name: str, keys: Mapping[str, str], *arguments: object
    ) -> list[bytes]:
        """Joins the lists that a call gives for each shard's key."""
        asked = [self.shared.call(shard, name, (keys[shard],), *arguments) for shard in SHARDS]
        replies = await asyncio.gather(*asked, return_exceptions=True)
        # One master of a cluster being down must not stop the games on the others.
        answered = [reply for reply in replies if isinstance(reply, list)]
        if not answered:
            raise StoreAway
        return [each for reply in answered for each in reply]

    def away(self, cause: object) -> StoreAway:
        """Logs a cause once a minute, not once a request."""
        trouble = f"{cause} {time.monotonic() // 60}"
        if trouble != self._trouble:
            self._trouble = trouble
            log.warning("Redis did not carry out a call.", cause=str(cause))
        if "OOM" in str(cause):
            return StoreFull("Redis is at its maxmemory")
        if "MISCONF" in str(cause):
            return StoreFull("Redis cannot write to its disk")
        return StoreAway()

    async def _send(self, calls: list[ScriptCall], repeated: bool = False) -> list[Any]:
        keys: list[str] = []
        for own_keys, _ in calls:
            keys += own_keys
        packed = pack([arguments for _, arguments in calls])
        try:
            try:
                replies = await self._run(keys, packed, repeated=repeated)
            except (exceptions.ConnectionError, exceptions.TimeoutError, exceptions.ReadOnlyError):
                # The script knows a commit that has already landed, so a second try is safe.
                if isinstance(self._client, Redis):
                    await self._client.connection_pool.disconnect(inuse_connections=False)
                repeated = True
                replies = await self._run(keys, packed, repeated=repeated)
        except FAILURES as error:
            raise self.away(error) from error
        results = [self._result(reply) if type(reply) is list else reply for reply in replies]
        if unanswered := calls[len(results) :]:
            results += await self._send(unanswered, repeated)
        return results

    async def _run(self, keys: list[str], packed: bytes, *, repeated: bool) -> list[Any]:
        """Every reply carries the server's time, which keeps `now_ms` true."""
        arguments = (len(keys), *keys, packed, int(repeated), self._clock() if self._clock else "")
        try:
            reply = await self._client.execute_command("EVALSHA", SHA, *arguments)
        except exceptions.NoScriptError:
            reply = await self._client.execute_command("EVAL", SOURCE, *arguments)
        self._offset_ms = reply[0] - time.monotonic() * 1000
        return list(reply[1:])

    def _result(self, reply: list[Any]) -> object:
        if not reply or reply[0] != b"error":
            return reply
        message = reply[1].decode()
        if "LIMIT " in message:
            return RateLimited(int(message.partition("LIMIT ")[2].split()[0]))
        return self.away(message)
