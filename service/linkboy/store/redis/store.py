"""The store's interface, as Redis keys and calls to `calls.lua`."""

import asyncio
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AsyncExitStack
from typing import Self

from linkboy.store.base import (
    OUTCOMES_KEPT,
    PAGE_BYTES,
    RECEIPT_MS,
    Commit,
    Head,
    Meter,
    StoredEntry,
    StoredGame,
    WallClock,
)
from linkboy.store.errors import CannotOpen, StoreAway
from linkboy.store.redis.connect import FAILURES, Client, connect
from linkboy.store.redis.listener import Listener
from linkboy.store.redis.script import SHARDS, Script

STAGED_AT_ONCE = 2_000


def key(kind: str, name: str) -> str:
    """The tag in braces keeps all that one commit writes in one slot of a cluster."""
    return f"linkboy:{{s{name[0]}}}:{kind}:{name}"


TIMERS = {shard: f"linkboy:{{s{shard}}}:timers" for shard in SHARDS}


class RedisStore:
    @classmethod
    async def open(cls, url: str, clock: WallClock | None = None) -> Self:
        async with AsyncExitStack() as cleanup:
            store = cls(await connect(url, cleanup), clock)
            try:
                await store.ping()  # This also sets the clock.
            except StoreAway:
                raise CannotOpen("This Redis does not let Linkboy run its script.") from None
            store._cleanup = cleanup.pop_all()
            return store

    def __init__(self, client: Client, clock: WallClock | None) -> None:
        self._client = client
        self._cleanup = AsyncExitStack()
        self._listener = Listener(client)
        self._script = Script(client, clock)
        self._call, self.now_ms = self._script.call, self._script.now_ms

    async def current(self, game_id: str, meter: Meter | None = None) -> str | None:
        commit = await self._call(game_id, "current", *_metered(game_id, meter))
        return commit.decode() if commit else None

    async def load(
        self, game_id: str, keys: Collection[str] | None, meter: Meter | None = None
    ) -> StoredGame | None:
        wanted = keys is not None and list(keys)
        reply = await self._call(game_id, "load", *_metered(game_id, meter), wanted)
        if not reply:
            return None
        (commit, format, version, at, deadline, log_bytes, tokens), names, values = reply
        due = int(deadline) if deadline else None
        head = Head(commit.decode(), int(format), int(version), int(at), due, int(log_bytes))
        return StoredGame(head, tokens, dict(zip(map(bytes.decode, names), values, strict=True)))

    async def commit(self, commit: Commit, meter: Meter | None = None) -> bool:
        id, entries, staged = commit.game_id, commit.entries, 0
        if commit.parent is None and len(entries) > 1:
            await self._stage(id, entries[:-1])
            staged, entries = len(entries) - 1, entries[-1:]
        keys, per_minute = _metered(id, meter)
        keys += (key("log", id), TIMERS[id[0]])
        receipt: object = False
        if kept := commit.receipt:
            keys += (key("receipt", kept.name), key("outcomes", id))
            outcome = kept.outcome.decode() if kept.outcome else False
            receipt = (RECEIPT_MS, kept.body.decode(), OUTCOMES_KEPT, outcome)
        # False stands for None, which would end a list in Lua.
        landed: int = await self._call(
            id,
            "commit",
            keys,
            per_minute,
            id,
            self.now_ms(),
            commit.parent or False,
            _fields(commit.head),
            commit.tokens is not None and commit.tokens.decode(),
            {name: value is not None and value.decode() for name, value in commit.records.items()},
            _rows(entries),
            staged,
            receipt,
            commit.trim_to > 0 and str(commit.trim_to + 1),
        )
        return landed == 1

    async def delete(self, game_id: str, commit: str) -> bool:
        game, log, outcomes = (key(kind, game_id) for kind in ("game", "log", "outcomes"))
        keys = (game, log, TIMERS[game_id[0]], outcomes)
        return bool(await self._call(game_id, "delete", keys, game_id, commit))

    async def log(self, game_id: str, after: int, limit: int) -> list[StoredEntry]:
        keys = (key("log", game_id),)
        rows = await self._call(game_id, "log", keys, str(after + 1), limit, PAGE_BYTES)
        return [StoredEntry(version, commit.decode(), events) for version, commit, events in rows]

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
            raise self._script.away(error) from error
        found = []
        for start in range(0, len(ids), 100):
            some = ids[start : start + 100]
            games = await asyncio.gather(*(self.load(id, ()) for id in some))
            found += [
                id
                for id, game in zip(some, games, strict=True)
                if game and game.head.at_ms < before_ms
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
        await self._script.finish()
        await self._cleanup.aclose()

    async def _stage(self, game_id: str, entries: Sequence[StoredEntry]) -> None:
        for part in _parts(entries):
            await self._call(game_id, "stage", (key("log", game_id),), _rows(part))


def _metered(id: str, meter: Meter | None) -> tuple[tuple[str, ...], int]:
    """The keys of a game and a meter, and the meter's rate. A rate of 0 counts nothing."""
    game = key("game", id)
    return ((game, key("meter", meter.name)), meter.per_minute) if meter else ((game, game), 0)


def _fields(head: Head) -> tuple[str, ...]:
    """As text, because some versions of Redis would store a script's number as 1.8e+12."""
    due = "" if head.deadline_ms is None else str(head.deadline_ms)
    return (
        head.commit,
        str(head.format),
        str(head.version),
        str(head.at_ms),
        due,
        str(head.log_bytes),
    )


def _parts(entries: Sequence[StoredEntry]) -> Iterator[Sequence[StoredEntry]]:
    start = size = 0
    for end, entry in enumerate(entries, 1):
        size += len(entry.events)
        if size >= PAGE_BYTES or end - start == STAGED_AT_ONCE or end == len(entries):
            yield entries[start:end]
            start, size = end, 0


def _rows(entries: Sequence[StoredEntry]) -> list[tuple[int, str, str]]:
    return [(entry.version, entry.commit, entry.events.decode()) for entry in entries]
