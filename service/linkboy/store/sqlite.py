"""The embedded store: one process, one file, nothing to install."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

import structlog
from cachetools import LRUCache
from filelock import FileLock, Timeout
from msgspec.structs import astuple

from linkboy.store.base import (
    MINUTE_MS,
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
from linkboy.store.batch import Batcher
from linkboy.store.errors import CannotOpen, RateLimited, StoreAway, StoreFull

T = TypeVar("T")

SCHEMA_VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id TEXT PRIMARY KEY, commit_id TEXT NOT NULL, format INTEGER NOT NULL,
    version INTEGER NOT NULL, at_ms INTEGER NOT NULL, deadline_ms INTEGER,
    log_bytes INTEGER NOT NULL, tokens BLOB NOT NULL
);
CREATE INDEX games_by_deadline ON games (deadline_ms) WHERE deadline_ms IS NOT NULL;
CREATE TABLE records (game TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (game, key));
CREATE TABLE log (
    game TEXT, version INTEGER, commit_id TEXT NOT NULL, events BLOB NOT NULL,
    PRIMARY KEY (game, version)
);
CREATE TABLE receipts (
    name TEXT PRIMARY KEY, expires_ms INTEGER NOT NULL, body BLOB NOT NULL,
    game TEXT NOT NULL, version INTEGER NOT NULL, outcome BLOB
);
CREATE INDEX receipts_by_expiry ON receipts (expires_ms);
CREATE INDEX outcomes ON receipts (game, version) WHERE outcome IS NOT NULL;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""

log = structlog.get_logger()


class SqliteStore:
    """Statements run on the event loop, where they are quick. Only the sync is left to a thread.

    Reads queue with the writes, so nobody sees a commit before it is on the disk.
    """

    def __init__(self, directory: Path, clock: WallClock | None = None) -> None:
        self.now_ms = clock or (lambda: time.time_ns() // 1_000_000)
        with ExitStack() as cleanup:
            self._db = _open(directory, cleanup)
            self._syncer = cleanup.enter_context(ThreadPoolExecutor(1, "linkboy-sync"))
            self._cleanup = cleanup.pop_all()
        self._batcher = Batcher(self._run_together, size=256, senders=1)
        self._full_at: LRUCache[str, float] = LRUCache(100_000)
        self._wakes: dict[str, Callable[[], None]] = {}

    async def current(self, game_id: str, meter: Meter | None = None) -> str | None:
        self._spend(meter)
        return await self._queue(lambda: self._current(game_id))

    async def load(
        self, game_id: str, keys: Collection[str] | None, meter: Meter | None = None
    ) -> StoredGame | None:
        self._spend(meter)
        return await self._queue(lambda: self._load(game_id, keys))

    async def commit(self, commit: Commit, meter: Meter | None = None) -> bool:
        self._spend(meter)
        return await self._queue(lambda: self._commit(commit))

    async def delete(self, game_id: str, commit: str) -> bool:
        return await self._queue(lambda: self._delete(game_id, commit))

    async def log(self, game_id: str, after: int, limit: int) -> list[StoredEntry]:
        return await self._queue(lambda: self._log(game_id, after, limit))

    async def receipt(self, name: str) -> bytes | None:
        return await self._queue(lambda: self._receipt(name))

    async def outcome(self, game_id: str, version: int) -> bytes | None:
        query = "SELECT outcome FROM receipts WHERE game = ? AND version = ? AND outcome NOT NULL"
        return await self._queue(lambda: self._blob(query, game_id, version))

    async def due(self, limit: int) -> list[str]:
        query = "SELECT id FROM games WHERE deadline_ms <= ? ORDER BY deadline_ms LIMIT ?"
        return await self._queue(lambda: self._ids(query, self.now_ms(), limit))

    async def idle(self, before_ms: int) -> list[str]:
        query = "SELECT id FROM games WHERE at_ms < ?"
        return await self._queue(lambda: self._ids(query, before_ms))

    def watch(self, game_id: str, wake: Callable[[], None]) -> None:
        self._wakes[game_id] = wake

    def unwatch(self, game_id: str) -> None:
        del self._wakes[game_id]

    async def ping(self) -> None:
        await self.due(1)

    async def aclose(self) -> None:
        await self._batcher.finish()
        self._cleanup.close()

    def _queue(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return self._batcher.submit(work)

    async def _run_together(self, batch: list[Callable[[], object]]) -> list[object]:
        try:
            try:
                results = [work() for work in batch]
                if self._db.in_transaction:
                    await asyncio.wrap_future(self._syncer.submit(self._db.commit))
            except Exception:
                self._db.rollback()
                raise
        except sqlite3.OperationalError as error:
            log.warning("SQLite did not carry out a call.", cause=str(error))
            if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
                return [StoreFull("its disk has no room") for _ in batch]
            raise StoreAway from error
        return results

    def _spend(self, meter: Meter | None) -> None:
        """One process is all there is, so the buckets can stay in memory."""
        if meter is None:
            return
        now, each_ms = self.now_ms(), MINUTE_MS / meter.per_minute
        full_at = max(self._full_at.get(meter.name, now), now)
        if (wait := full_at - now - (MINUTE_MS - each_ms)) > 0.5:
            raise RateLimited(int(wait))
        self._full_at[meter.name] = full_at + each_ms

    def _blob(self, query: str, *values: object) -> bytes | None:
        row = self._db.execute(query, values).fetchone()
        return row[0] if row else None

    def _ids(self, query: str, *values: object) -> list[str]:
        return [id for (id,) in self._db.execute(query, values)]

    def _current(self, game_id: str) -> str | None:
        row = self._db.execute("SELECT commit_id FROM games WHERE id = ?", (game_id,)).fetchone()
        return row[0] if row else None

    def _receipt(self, name: str) -> bytes | None:
        query = "SELECT body FROM receipts WHERE name = ? AND expires_ms > ?"
        return self._blob(query, name, self.now_ms())

    def _load(self, game_id: str, keys: Collection[str] | None) -> StoredGame | None:
        row = self._db.execute(
            """SELECT commit_id, format, version, at_ms, deadline_ms, log_bytes, tokens
               FROM games WHERE id = ?""",
            (game_id,),
        ).fetchone()
        if row is None:
            return None
        if keys is None:
            query = "SELECT key, value FROM records WHERE game = ?"
            records = dict(self._db.execute(query, (game_id,)))
        else:
            query = "SELECT value FROM records WHERE game = ? AND key = ?"
            records = {key: self._blob(query, game_id, key) for key in keys}
        return StoredGame(Head(*row[:-1]), row[-1], records)

    def _log(self, game_id: str, after: int, limit: int) -> list[StoredEntry]:
        query = """SELECT version, commit_id, events FROM log
                   WHERE game = ? AND version > ? ORDER BY version LIMIT ?"""
        entries, room = [], PAGE_BYTES
        with closing(self._db.execute(query, (game_id, after, limit))) as rows:
            for version, commit, events in rows:
                entries.append(StoredEntry(version, commit, events))
                if (room := room - len(events)) <= 0:
                    break
        return entries

    def _commit(self, commit: Commit) -> bool:
        db, id, head = self._db, commit.game_id, commit.head
        if self._current(id) != commit.parent:
            return False
        if commit.receipt and self._receipt(commit.receipt.name) is not None:
            return False
        row = (*astuple(head), commit.tokens)
        if commit.parent is None:
            db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (id, *row))
        else:
            db.execute(
                """UPDATE games SET commit_id = ?, format = ?, version = ?, at_ms = ?,
                   deadline_ms = ?, log_bytes = ?, tokens = coalesce(?, tokens) WHERE id = ?""",
                (*row, id),
            )
        for key, value in commit.records.items():
            if value is None:
                db.execute("DELETE FROM records WHERE game = ? AND key = ?", (id, key))
            else:
                db.execute(
                    """INSERT INTO records VALUES (?, ?, ?)
                       ON CONFLICT (game, key) DO UPDATE SET value = excluded.value""",
                    (id, key, value),
                )
        db.executemany(
            "INSERT INTO log VALUES (?, ?, ?, ?)",
            [(id, entry.version, entry.commit, entry.events) for entry in commit.entries],
        )
        if commit.trim_to:
            db.execute("DELETE FROM log WHERE game = ? AND version <= ?", (id, commit.trim_to))
        if receipt := commit.receipt:
            now = self.now_ms()
            db.execute("DELETE FROM receipts WHERE expires_ms <= ?", (now,))
            db.execute(
                "INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?)",
                (receipt.name, now + RECEIPT_MS, receipt.body, id, head.version, receipt.outcome),
            )
            self._drop_outcomes(id, up_to=head.version - OUTCOMES_KEPT)
        self._announce(id)
        return True

    def _delete(self, game_id: str, commit: str) -> bool:
        query = "DELETE FROM games WHERE id = ? AND commit_id = ?"
        if not self._db.execute(query, (game_id, commit)).rowcount:
            return False
        self._db.execute("DELETE FROM records WHERE game = ?", (game_id,))
        self._db.execute("DELETE FROM log WHERE game = ?", (game_id,))
        self._drop_outcomes(game_id, up_to=2**62)
        self._announce(game_id)
        return True

    def _drop_outcomes(self, game_id: str, up_to: int) -> None:
        self._db.execute(
            """UPDATE receipts SET outcome = NULL
               WHERE game = ? AND version <= ? AND outcome NOT NULL""",
            (game_id, up_to),
        )

    def _announce(self, game_id: str) -> None:
        """Ahead of the sync, which is safe: whoever wakes must queue behind it to read."""
        if wake := self._wakes.get(game_id):
            wake()


def _open(directory: Path, cleanup: ExitStack) -> sqlite3.Connection:
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        cleanup.enter_context(FileLock(directory / "linkboy.lock", timeout=0, thread_local=False))
        db = sqlite3.connect(directory / "linkboy.db", timeout=0.1, check_same_thread=False)
        cleanup.callback(db.close)
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise CannotOpen(f"A newer Linkboy wrote the games in {directory}. Upgrade this one.")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the drive's cache.
        if version == 0:
            db.executescript(SCHEMA)
    except Timeout:
        raise CannotOpen(
            f"Another Linkboy is using {directory}. Stop it, choose another data directory, "
            "or use Redis to run several."
        ) from None
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot keep games in {directory}: {error}") from None
    return db
