"""The store's interface, as Redis keys and calls to `calls.lua`."""

import asyncio
from collections.abc import Awaitable, Collection, Sequence
from contextlib import AsyncExitStack, suppress
from itertools import islice
from typing import Any, Self

from msgspec.structs import replace
from redis.asyncio import RedisCluster

from linkboy.game.state.records import PICTURE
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
    Watch,
)
from linkboy.store.errors import CannotOpen, StoreAway
from linkboy.store.parts import Part, parts, weight
from linkboy.store.redis.connect import FAILURES, Client, connect
from linkboy.store.redis.keys import NOTICE, TIMERS, key, outbox_keys
from linkboy.store.redis.listener import Listener
from linkboy.store.redis.notices import Notices
from linkboy.store.redis.outbox import RedisOutbox
from linkboy.store.redis.script import Script

FEW_RECORDS = 256
FEW_ENTRIES = 32
SHARED_BYTES = 64 << 10
"""The heaviest commit that shares a script with others."""
STAGED_PARTS = 5
"""A commit of this many parts is staged."""

HEAD_FIELDS = ("commit", "format", "version", "at", "deadline", "logBytes", "tokens")
RECORD = "r:"


class RedisStore:
    @classmethod
    async def open(cls, url: str, clock: WallClock | None = None, *, needs_aof: bool) -> Self:
        async with AsyncExitStack() as cleanup:
            store = cls(*await connect(url, cleanup, needs_aof=needs_aof), clock)
            try:
                await store.ping()  # This also sets the clock.
            except StoreAway:
                raise CannotOpen("This Redis does not let Linkboy run its script.") from None
            store._cleanup = cleanup.pop_all()
            return store

    def __init__(self, client: Client, patient: Client, clock: WallClock | None) -> None:
        self._client = client
        self._cleanup = AsyncExitStack()
        self._listener = Listener(client)
        self._script = Script(client, clock)
        self._call, self.now_ms = self._script.shared.call, self._script.now_ms
        self._call_alone = self._script.alone.call
        self.outbox = RedisOutbox(self._script)
        # One command may touch only one slot of a cluster, so there a look takes 16 scripts.
        lists = list(NOTICE.values())
        groups = [[each] for each in lists] if isinstance(client, RedisCluster) else [lists]
        self._notices = Notices(patient, groups)
        self.recheck_seconds = 1.25 * len(groups)

    async def current(self, game_id: str, meter: Meter | None = None) -> str | None:
        commit = await self._call(game_id, "current", *_metered(game_id, meter))
        return commit.decode() if commit else None

    async def load(
        self, game_id: str, keys: Collection[str] | None, meter: Meter | None = None
    ) -> StoredGame | None:
        """Much at once is read by one plain command, which is far quicker than a script."""
        if keys is None:
            return await self._load_whole(game_id) if await self.current(game_id, meter) else None
        fields = [*HEAD_FIELDS, *(RECORD + name for name in keys)]
        values = None
        if len(keys) <= FEW_RECORDS:
            values = await self._call(game_id, "load", *_metered(game_id, meter), fields)
        elif not await self.current(game_id, meter):
            return None
        values = values or await self._command("HMGET", key("game", game_id), *fields)
        return _game(values, dict(zip(keys, values[len(HEAD_FIELDS) :], strict=True)))

    async def picture(self, game_id: str, name: str, /) -> bytes | None:
        record: bytes | None = await self._command("HGET", key("pictures", game_id), name)
        return record

    async def commit(self, commit: Commit, meter: Meter | None = None) -> bool:
        heavy = weight(commit) > SHARED_BYTES
        if heavy and len(list(islice(parts(commit), STAGED_PARTS))) == STAGED_PARTS:
            return await self._commit_in_parts(commit, meter)
        return await self._commit(commit, meter, alone=heavy) == 1

    async def delete(self, game_id: str, commit: str) -> bool:
        game, log, outcomes = (key(kind, game_id) for kind in ("game", "log", "outcomes"))
        keys: tuple[str, ...] = (game, log, TIMERS[game_id[0]], outcomes, key("pictures", game_id))
        keys += outbox_keys(game_id)
        return bool(await self._call_alone(game_id, "delete", keys, game_id, commit))

    async def log(self, game_id: str, after: int, limit: int) -> list[StoredEntry]:
        keys = (key("log", game_id),)
        call = self._script.pages.call if limit > FEW_ENTRIES else self._call
        rows = await call(game_id, "log", keys, str(after + 1), limit, PAGE_BYTES)
        return [StoredEntry(version, commit.decode(), events) for version, commit, events in rows]

    async def receipt(self, name: str) -> bytes | None:
        return await self._call(name, "receipt", (key("receipt", name),)) or None

    async def outcome(self, game_id: str, version: int) -> bytes | None:
        return await self._call(game_id, "outcome", (key("outcomes", game_id),), version) or None

    async def due(self, limit: int) -> list[str]:
        return [id.decode() for id in await self._script.ask_each_shard("due", TIMERS, limit)]

    async def deadlines(self, limit: int) -> dict[str, int]:
        found = await self._script.ask_each_shard("deadlines", TIMERS, limit)
        return {id.decode(): int(float(ms)) for id, ms in zip(found[::2], found[1::2], strict=True)}

    async def wait_for_notice(self) -> None:
        await self._notices.wait()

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

    def watch(self, game_id: str, tell: Watch) -> None:
        self._listener.watch(key("game", game_id), tell)

    def unwatch(self, game_id: str) -> None:
        self._listener.unwatch(key("game", game_id))

    async def ping(self) -> None:
        await self.due(1)

    async def aclose(self) -> None:
        await self._listener.aclose()
        await self._notices.aclose()
        await self._script.finish()
        await self._cleanup.aclose()

    async def _command(self, *arguments: str) -> Any:
        try:
            return await self._client.execute_command(*arguments)
        except FAILURES as error:
            raise self._script.away(error) from error

    async def _load_whole(self, game_id: str) -> StoredGame | None:
        fields = await self._command("HGETALL", key("game", game_id))
        head = [fields.pop(name.encode(), None) for name in HEAD_FIELDS]
        return _game(head, {name.decode().removeprefix(RECORD): fields[name] for name in fields})

    def _commit(
        self, commit: Commit, meter: Meter | None, *, alone: bool, staged: int = 0
    ) -> Awaitable[int]:
        id, essential, now_ms = commit.game_id, commit.essential, self.now_ms()
        keys, per_minute = _metered(id, meter)
        keys += (key("log", id), TIMERS[id[0]])
        receipt: object = False
        if kept := commit.receipt:
            keys += (key("receipt", kept.name), key("outcomes", id))
            outcome = kept.outcome.decode() if kept.outcome else False
            receipt = (RECEIPT_MS, kept.body.decode(), OUTCOMES_KEPT, outcome)
        if pictures := staged > 0 or any(name.startswith(PICTURE) for name in commit.records):
            keys += (key("pictures", id),)
        if staged:
            keys += _drafts(commit)
        if webhooks := commit.webhooks is not None:
            keys += outbox_keys(id)
        if notice := commit.head.needs_notice(now_ms):
            keys += (NOTICE[id[0]],)
        # False stands for None, which would end a list in Lua.
        return (self._call_alone if alone or essential else self._call)(
            id,
            "commit",
            keys,
            per_minute,
            id,
            now_ms,
            commit.parent or False,
            _fields(commit.head),
            commit.tokens is not None and commit.tokens.decode(),
            *_rows(commit),
            receipt,
            commit.trim_to > 0 and str(commit.trim_to + 1),
            essential,
            pictures,
            staged,
            notice,
            webhooks and list(commit.webhooks or ()),
        )

    async def _commit_in_parts(self, commit: Commit, meter: Meter | None) -> bool:
        """Builds a draft of the game beside it, which the last step puts in its place."""
        id, drafts = commit.game_id, _drafts(commit)
        # A draft takes a copy of the game's records, but not of its log.
        early = commit if commit.parent is None else replace(commit, entries=())
        # Pictures are dropped last, since a draft left with none would be taken for no draft.
        pictures = {name: each for name, each in commit.records.items() if name.startswith(PICTURE)}
        dropped = {name: None for name, each in pictures.items() if each is None}
        if dropped:
            kept = {name: each for name, each in commit.records.items() if name not in dropped}
            early = replace(early, records=kept)
        last = replace(commit, records=dropped, entries=commit.entries[len(early.entries) :])
        keys, staged = (key("game", id), key("pictures", id), *drafts), 0
        traits = commit.essential, any(pictures.values())
        try:
            for staged, part in enumerate(parts(early), 1):
                await self._call_alone(id, "stage", keys, staged, *traits, *_rows(part))
            return await self._commit(last, meter, alone=True, staged=staged) == 1
        finally:
            with suppress(StoreAway):  # A draft also expires by itself.
                await self._call_alone(id, "discard", drafts)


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


def _game(head: Sequence[Any], records: dict[str, bytes | None]) -> StoredGame | None:
    commit, format, version, at, deadline, log_bytes, tokens = head[: len(HEAD_FIELDS)]
    if commit is None:
        return None
    due = int(deadline) if deadline else None
    return StoredGame(
        Head(commit.decode(), int(format), int(version), int(at), due, int(log_bytes)),
        tokens,
        records,
    )


def _drafts(commit: Commit) -> tuple[str, ...]:
    name = f"{commit.game_id}:{commit.head.commit}"
    return key("draft", name), key("draft-log", name), key("draft-pictures", name)


def _rows(of: Commit | Part) -> tuple[dict[str, str | bool], list[tuple[int, str, str]]]:
    return (
        {name: value is not None and value.decode() for name, value in of.records.items()},
        [(entry.version, entry.commit, entry.events.decode()) for entry in of.entries],
    )
