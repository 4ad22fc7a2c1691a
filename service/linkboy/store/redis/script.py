"""Sends calls to `calls.lua` in batches, and tells the time by its replies."""

import asyncio
import hashlib
import time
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


class Script:
    def __init__(self, client: Client, clock: WallClock | None) -> None:
        self._client = client
        self._clock = clock
        self._offset_ms = 0.0
        self._trouble: str | None = None
        # A script may touch only one slot of a cluster. One server takes any mixture.
        self._lanes: dict[str, Batcher[ScriptCall]]
        if isinstance(client, RedisCluster):
            self._lanes = {shard: Batcher(self._send, size=32, senders=2) for shard in SHARDS}
        else:
            self._lanes = dict.fromkeys(SHARDS, Batcher(self._send, size=64, senders=1))

    def now_ms(self) -> int:
        if self._clock:
            return self._clock()
        return int(time.monotonic() * 1000 + self._offset_ms)

    def call(
        self, id: str, name: str, keys: tuple[str, ...], *arguments: object
    ) -> asyncio.Future[Any]:
        """The keys must all be in the shard of `id`."""
        return self._lanes[id[0]].submit((keys, (name, len(keys), arguments)))

    async def finish(self) -> None:
        for lane in self._lanes.values():
            await lane.finish()

    def away(self, cause: object) -> StoreAway:
        """Logs a cause once a minute, not once a request."""
        trouble = f"{cause} {time.monotonic() // 60}"
        if trouble != self._trouble:
            self._trouble = trouble
            log.warning("Redis did not carry out a call.", cause=str(cause))
        return StoreFull("Redis is at its maxmemory") if "OOM" in str(cause) else StoreAway()

    async def _send(self, calls: list[ScriptCall]) -> list[Any]:
        keys: list[str] = []
        for own_keys, _ in calls:
            keys += own_keys
        packed = pack([arguments for _, arguments in calls])
        try:
            try:
                replies = await self._run(keys, packed, repeated=False)
            except (exceptions.ConnectionError, exceptions.TimeoutError, exceptions.ReadOnlyError):
                # The script knows a commit that has already landed, so a second try is safe.
                if isinstance(self._client, Redis):
                    await self._client.connection_pool.disconnect(inuse_connections=False)
                replies = await self._run(keys, packed, repeated=True)
        except FAILURES as error:
            raise self.away(error) from error
        return [self._result(reply) if type(reply) is list else reply for reply in replies]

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
