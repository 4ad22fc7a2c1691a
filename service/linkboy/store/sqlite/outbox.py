"""The outbox, as jobs for the database."""

from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from linkboy.store.base import NOTICE_MS, WallClock
from linkboy.store.errors import StoreAway
from linkboy.store.outbox import LEASE_MS, Landmark, Lease
from linkboy.store.sqlite import tables
from linkboy.store.sqlite.database import Database

_HELD = "game = ? AND webhook = ? AND lease = ?"


class SqliteOutbox:
    """A restored backup is the only way to lose entries here, and no lease outlives that."""

    def __init__(self, database: Database, now_ms: WallClock, notify: Callable[[], None]) -> None:
        self._run, self._now_ms, self._notify = database.run, now_ms, notify

    async def end_leases(self) -> None:
        """They were the last process's. If this fails, they run out by themselves."""
        with suppress(StoreAway):
            await self._change("UPDATE outbox SET lease = NULL, due_ms = 0 WHERE lease NOT NULL")

    async def coming(self, limit: int) -> dict[tuple[str, str], int]:
        query = "SELECT game, webhook, due_ms FROM outbox WHERE due_ms <= ? ORDER BY due_ms LIMIT ?"
        values = self._now_ms() + NOTICE_MS, limit
        rows = await self._run(lambda db: db.execute(query, values).fetchall())
        return {(game_id, id): due_ms for game_id, id, due_ms in rows}

    async def progress(self, game_id: str) -> dict[str, bytes]:
        query = "SELECT webhook, progress FROM outbox WHERE game = ?"
        return await self._run(lambda db: dict(db.execute(query, (game_id,))))

    async def claim(self, lease: Lease, *, early: bool = False) -> bytes | None:
        now_ms, which = self._now_ms(), (lease.game_id, lease.webhook_id)

        def claim(db: Connection) -> bytes | None:
            db.execute(
                """UPDATE outbox SET lease = ?, due_ms = ?
                   WHERE game = ? AND webhook = ? AND (due_ms <= ? OR (? AND lease IS NULL))""",
                (lease.id, now_ms + LEASE_MS, *which, now_ms, early),
            )
            return tables.blob(db, f"SELECT progress FROM outbox WHERE {_HELD}", *_held(lease))

        return await self._run(claim)

    async def save(self, lease: Lease, progress: bytes, read: Landmark | None = None) -> bool:
        statement = f"UPDATE outbox SET progress = ?, due_ms = ? WHERE {_HELD}"
        return await self._change(statement, progress, self._now_ms() + LEASE_MS, *_held(lease))

    async def release(self, lease: Lease, due_ms: int) -> None:
        statement = f"UPDATE outbox SET lease = NULL, due_ms = ? WHERE {_HELD}"
        await self._change(statement, due_ms, *_held(lease))
        self._notify()

    async def rest(self, lease: Lease, commit: str) -> None:
        statement = f"""UPDATE outbox SET lease = NULL, due_ms = NULL
                        WHERE {_HELD} AND ? = (SELECT commit_id FROM games WHERE id = game)"""
        if not await self._change(statement, *_held(lease), commit):
            await self.release(lease, self._now_ms())

    async def _change(self, statement: str, *values: object) -> bool:
        return await self._run(lambda db: db.execute(statement, values).rowcount > 0)


def _held(lease: Lease) -> tuple[str, str, str]:
    return lease.game_id, lease.webhook_id, lease.id
