"""The store's interface, as jobs for the database."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from linkboy.store.base import Bulletin, Commit, Meter, StoredEntry, StoredGame, WallClock, Watch
from linkboy.store.errors import StoreAway
from linkboy.store.parts import PART_BYTES, parts, weight
from linkboy.store.sqlite import tables
from linkboy.store.sqlite.database import Database
from linkboy.store.sqlite.meters import Meters
from linkboy.store.sqlite.outbox import SqliteOutbox

FEW_ROWS = 32


class SqliteStore:
    recheck_seconds = 1.0

    @classmethod
    async def open(cls, directory: Path, clock: WallClock | None = None) -> Self:
        store = cls(Database(directory), clock)
        for id in await store._run(tables.with_leftovers):  # The last process was cut short.
            await store._clear_leftovers(id)
        await store.outbox.end_leases()
        return store

    def __init__(self, database: Database, clock: WallClock | None) -> None:
        self.now_ms = clock or (lambda: time.time_ns() // 1_000_000)
        self._database, self._run = database, database.run
        self._spend = Meters(clock).spend
        self._watches: dict[str, Watch] = {}
        self._notice = asyncio.Event()
        self.outbox = SqliteOutbox(database, self.now_ms, self._notice.set)

    async def current(self, game_id: str, meter: Meter | None = None) -> str | None:
        self._spend(meter)
        return await self._run(lambda db: tables.current(db, game_id))

    async def load(
        self, game_id: str, keys: Collection[str] | None, meter: Meter | None = None
    ) -> StoredGame | None:
        self._spend(meter)
        run = self._database.read_aside if keys is None or len(keys) > FEW_ROWS else self._run
        return await run(lambda db: tables.load(db, game_id, keys))

    async def picture(self, game_id: str, key: str) -> bytes | None:
        return await self._database.read_aside(lambda db: tables.record(db, game_id, key))

    async def commit(self, commit: Commit, meter: Meter | None = None) -> bool:
        self._spend(meter)
        size = weight(commit)
        if commit.parent is None and size > PART_BYTES:
            return await self._commit_in_parts(commit)
        return await self._commit(commit, size)

    async def delete(self, game_id: str, commit: str) -> bool:
        if not await self._run(lambda db: tables.delete(db, game_id, commit), essential=True):
            return False
        if tell := self._watches.get(game_id):
            tell(None)
        await self._clear_leftovers(game_id)
        return True

    async def log(self, game_id: str, after: int, limit: int) -> list[StoredEntry]:
        run = self._database.read_aside if limit > FEW_ROWS else self._run
        return await run(lambda db: tables.log(db, game_id, after, limit))

    async def receipt(self, name: str) -> bytes | None:
        return await self._run(lambda db: tables.receipt(db, name, self.now_ms()))

    async def outcome(self, game_id: str, version: int) -> bytes | None:
        return await self._run(lambda db: tables.outcome(db, game_id, version))

    async def due(self, limit: int) -> list[str]:
        return list(await self._run(lambda db: tables.deadlines(db, self.now_ms(), limit)))

    async def deadlines(self, limit: int) -> dict[str, int]:
        return await self._run(lambda db: tables.deadlines(db, inf, limit))

    async def wait_for_notice(self) -> None:
        await self._notice.wait()
        self._notice.clear()

    async def idle(self, before_ms: int) -> list[str]:
        return await self._database.read_aside(lambda db: tables.idle(db, before_ms))

    def watch(self, game_id: str, tell: Watch) -> None:
        self._watches[game_id] = tell

    def unwatch(self, game_id: str) -> None:
        del self._watches[game_id]

    async def ping(self) -> None:
        await self.due(1)

    async def aclose(self) -> None:
        await self._database.aclose()

    async def _commit(self, commit: Commit, size: int) -> bool:
        now_ms = self.now_ms()
        if not await self._run(
            lambda db: tables.commit(db, commit, now_ms), size, commit.essential
        ):
            return False
        if tell := self._watches.get(commit.game_id):
            tell(Bulletin.of(commit))
        if commit.webhooks or commit.head.needs_notice(now_ms):
            self._notice.set()
        if commit.trim_to:
            await self._clear_leftovers(commit.game_id)
        return True

    async def _commit_in_parts(self, commit: Commit) -> bool:
        """Nobody can see a new game until its last step, so the steps need no one transaction."""
        id = commit.game_id
        try:
            for part in parts(commit):
                if not await self._run(partial(tables.stage, id=id, part=part), weight(part)):
                    return False
            return await self._commit(replace(commit, records={}, entries=()), 0)
        finally:
            await self._clear_leftovers(id)

    async def _clear_leftovers(self, game_id: str) -> None:
        """Nobody can see them, so if this fails they can wait for the next start."""
        room = self._database.step_bytes
        step = partial(tables.clear_leftovers, id=game_id, room=room)
        with suppress(StoreAway):
            while await self._run(step, PART_BYTES, essential=True):
                pass
