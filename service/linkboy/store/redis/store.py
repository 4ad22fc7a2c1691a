"""The store's calls, as batches for `calls.lua`."""

import asyncio
import hashlib
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AsyncExitStack
from importlib.resources import files
from typing import Any, Self

import msgspec
import structlog
from redis import exceptions
from redis.asyncio import Redis, RedisCluster

from linkboy.store.base import (
    OUTCOMES_KEPT,
    PAGE_BYTES,
    RECEIPT_MS,
    Clock,
    Commit,
    Entry,
    Head,
    Meter,
    Snapshot,
)
from linkboy.store.batch import Batcher
from linkboy.store.errors import CannotOpen, RateLimited, StoreAway
from linkboy.store.redis.connect import FAILURES, Client, connect
from linkboy.store.redis.listener import Listener

SCRIPT = files(__package__).joinpath("calls.lua").read_bytes()
SCRIPT_SHA = hashlib.sha1(SCRIPT, usedforsecurity=False).hexdigest()

SHARDS = "0123456789abcdef"
HEAD_FIELDS = ("commit", "format", "version", "at", "deadline", "logBytes", "tokens")
RECORD = "r:"
STAGED_AT_ONCE = 2_000

Call = tuple[tuple[str, ...], tuple[object, ...]]
"""Keys and arguments. Redis's MessagePack has no binary type, so JSON goes as text."""

log = structlog.get_logger()
pack = msgspec.msgpack.Encoder().encode


def key(kind: str, name: str) -> str:
    """The tag in braces keeps all that one commit writes in one slot of a cluster."""
    return f"linkboy:{{s{name[0]}}}:{kind}:{name}"


TIMERS = {shard: f"linkboy:{{s{shard}}}:timers" for shard in SHARDS}


class RedisStore:
    @classmethod
    async def open(cls, url: str, clock: Clock | None = None) -> Self:
        async with AsyncExitStack() as cleanup:
            store = cls(await connect(url, cleanup), clock)
            try:
                await store.ping()  # This also sets the clock.
            except StoreAway:
                raise CannotOpen("This Redis does not let Linkboy run its script.") from None
            store._cleanup = cleanup.pop_all()
            return store

    def __init__(self, client: Client, clock: Clock | None) -> None:
        self._client = client
        self._clock = clock
        self._offset_ms = 0.0
        self._trouble: str | None = None
        self._cleanup = AsyncExitStack()
        self._listener = Listener(client)
        # A script may touch only one slot of a cluster. One server takes any mixture.
        self._lanes: dict[str, Batcher[Call]]
        if isinstance(client, RedisCluster):
            self._lanes = {shard: Batcher(self._send, size=32, senders=2) for shard in SHARDS}
        else:
            self._lanes = dict.fromkeys(SHARDS, Batcher(self._send, size=64, senders=1))

    def now_ms(self) -> int:
        if self._clock:
            return self._clock()
        return int(time.monotonic() * 1000 + self._offset_ms)

    async def current(self, game_id: str, meter: Meter | None = None) -> str | None:
        commit = await self._metered(game_id, "current", meter)
        return commit.decode() if commit else None

    async def load(
        self, game_id: str, keys: Collection[str] | None, meter: Meter | None = None
    ) -> Snapshot | None:
        wanted = keys is not None and [*HEAD_FIELDS, *(RECORD + name for name in keys)]
        reply = await self._metered(game_id, "load", meter, wanted)
        fields = dict(zip(map(bytes.decode, reply[::2]), reply[1::2], strict=True))
        if not fields.get("commit"):
            return None
        commit, format, version, at, deadline, log_bytes, tokens = map(fields.pop, HEAD_FIELDS)
        due = int(deadline) if deadline else None
        head = Head(commit.decode(), int(format), int(version), int(at), due, int(log_bytes))
        records = {name.removeprefix(RECORD): value for name, value in fields.items()}
        return Snapshot(head, tokens, records)

    async def commit(self, commit: Commit, meter: Meter | None = None) -> bool:
        id, head, entries = commit.game_id, commit.head, commit.entries
        staged = 0
        if commit.parent is None and len(entries) > 1:
            await self._stage(id, entries[:-1])
            staged, entries = len(entries) - 1, entries[-1:]

        deadline = "" if head.deadline_ms is None else str(head.deadline_ms)
        # Strings, because Lua is slow to turn its numbers into them.
        fields = ["commit", head.commit, "format", str(head.format), "version", str(head.version)]
        fields += ("at", str(head.at_ms), "deadline", deadline, "logBytes", str(head.log_bytes))
        if commit.tokens is not None:
            fields += ("tokens", commit.tokens.decode())
        dropped = []
        for name, value in commit.records.items():
            if value is None:
                dropped.append(RECORD + name)
            else:
                fields += (RECORD + name, value.decode())

        keys: tuple[str, ...] = (key("log", id), TIMERS[id[0]])
        receipt: object = False
        if kept := commit.receipt:
            keys += (key("receipt", kept.name), key("outcomes", id))
            outcome = kept.outcome.decode() if kept.outcome else False
            receipt = (RECEIPT_MS, kept.body.decode(), head.version, OUTCOMES_KEPT, outcome)
        guard = (id, self.now_ms(), commit.parent or False, head.commit)
        writes = (deadline, fields, dropped, _rows(entries), staged, receipt)
        return bool(await self._metered(id, "commit", meter, *guard, *writes, keys=keys))

    async def delete(self, game_id: str, commit: str) -> bool:
        game, log, outcomes = (key(kind, game_id) for kind in ("game", "log", "outcomes"))
        keys = (game, log, TIMERS[game_id[0]], outcomes)
        return bool(await self._call(game_id, "delete", keys, game_id, commit))

    async def log(self, game_id: str, after: int, limit: int) -> list[Entry]:
        keys = (key("log", game_id),)
        rows = await self._call(game_id, "log", keys, str(after + 1), limit, PAGE_BYTES)
        return [Entry(version, commit.decode(), events) for version, commit, events in rows]

    async def receipt(self, name: str) -> bytes | None:
        return await self._call(name, "receipt", (key("receipt", name),)) or None

    async def outcome(self, game_id: str, version: int) -> bytes | None:
        return await self._call(game_id, "outcome", (key("outcomes", game_id),), version) or None

    async def due(self, limit: int) -> list[str]:
        asked = [self._call(shard, "due", (TIMERS[shard],), limit) for shard in SHARDS]
        replies = await asyncio.gather(*asked, return_exceptions=True)
        # One master of a cluster being down must not stop the games on the others.
        answered = [reply for reply in replies if isinstance(reply, list)]
        if not answered:
            raise StoreAway
        return [id.decode() for ids in answered for id in ids]

    async def idle(self, before_ms: int) -> list[str]:
        try:
            names = self._client.scan_iter("linkboy:{s?}:game:*", count=1000)
            ids = list({name.decode().rpartition(":")[2] async for name in names})
        except FAILURES as error:
            raise self._away(error) from error
        found = []
        for start in range(0, len(ids), 100):
            some = ids[start : start + 100]
            stamps = await asyncio.gather(*(self._metered(id, "load", None, ["at"]) for id in some))
            found += [
                id for id, (_, at) in zip(some, stamps, strict=True) if at and int(at) < before_ms
            ]
        return found

    def watch(self, game_id: str, wake: Callable[[], None]) -> None:
        self._listener.watch(key("game", game_id), wake)

    def unwatch(self, game_id: str) -> None:
        self._listener.unwatch(key("game", game_id))

    async def ping(self) -> None:
        await self.due(1)

    async def aclose(self) -> None:
        await self._listener.aclose()
        for lane in self._lanes.values():
            await lane.finish()
        await self._cleanup.aclose()

    async def _stage(self, game_id: str, entries: Sequence[Entry]) -> None:
        for part in _parts(entries):
            await self._call(game_id, "stage", (key("log", game_id),), _rows(part))

    def _call(
        self, id: str, name: str, keys: tuple[str, ...], *arguments: object
    ) -> asyncio.Future[Any]:
        return self._lanes[id[0]].submit((keys, (name, len(keys), 0, *arguments)))

    def _metered(
        self,
        id: str,
        name: str,
        meter: Meter | None,
        *arguments: object,
        keys: tuple[str, ...] = (),
    ) -> asyncio.Future[Any]:
        """A call whose first two keys are the game and the meter."""
        game = key("game", id)
        keys = (game, key("meter", meter.name) if meter else game, *keys)
        per_minute = meter.per_minute if meter else 0
        return self._lanes[id[0]].submit((keys, (name, len(keys), per_minute, *arguments)))

    async def _send(self, calls: list[Call]) -> list[Any]:
        keys = [name for own_keys, _ in calls for name in own_keys]
        packed = pack([arguments for _, arguments in calls])
        try:
            try:
                replies = await self._run_script(keys, packed, repeated=False)
            except (exceptions.ConnectionError, exceptions.TimeoutError, exceptions.ReadOnlyError):
                # The script knows a commit that has already landed, so a second try is safe.
                if isinstance(self._client, Redis):
                    await self._client.connection_pool.disconnect(inuse_connections=False)
                replies = await self._run_script(keys, packed, repeated=True)
        except FAILURES as error:
            raise self._away(error) from error
        return [self._result(reply) if type(reply) is list else reply for reply in replies]

    async def _run_script(self, keys: list[str], packed: bytes, *, repeated: bool) -> list[Any]:
        """Every reply carries the server's time, which keeps `now_ms` true."""
        arguments = (len(keys), *keys, packed, int(repeated), self._clock() if self._clock else "")
        replies: list[Any]
        try:
            now, *replies = await self._client.execute_command("EVALSHA", SCRIPT_SHA, *arguments)
        except exceptions.NoScriptError:
            now, *replies = await self._client.execute_command("EVAL", SCRIPT, *arguments)
        self._offset_ms = now - time.monotonic() * 1000
        return replies

    def _result(self, reply: list[Any]) -> object:
        if not reply or reply[0] != b"error":
            return reply
        message = reply[1].decode()
        if "LIMIT " in message:
            return RateLimited(int(message.partition("LIMIT ")[2].split()[0]))
        return self._away(message)

    def _away(self, cause: object) -> StoreAway:
        """Logs a cause once a minute, not once a request."""
        trouble = f"{cause} {time.monotonic() // 60}"
        if trouble != self._trouble:
            self._trouble = trouble
            log.warning("Redis did not carry out a call.", cause=str(cause))
        return StoreAway("The store is full.") if "OOM" in str(cause) else StoreAway()


def _parts(entries: Sequence[Entry]) -> Iterator[Sequence[Entry]]:
    start = size = 0
    for end, entry in enumerate(entries, 1):
        size += len(entry.events)
        if size >= PAGE_BYTES or end - start == STAGED_AT_ONCE or end == len(entries):
            yield entries[start:end]
            start, size = end, 0


def _rows(entries: Sequence[Entry]) -> list[tuple[str, str, str]]:
    return [(f"{entry.version}-0", entry.commit, entry.events.decode()) for entry in entries]
