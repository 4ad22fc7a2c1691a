"""The schema, and every statement about games. The caller opens and ends the transaction."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from sqlite3 import Connection

from msgspec.structs import astuple

from linkboy.game.state.records import PICTURE
from linkboy.store.base import (
    OUTCOMES_KEPT,
    PAGE_BYTES,
    RECEIPT_MS,
    Commit,
    Head,
    StoredEntry,
    StoredGame,
)
from linkboy.store.errors import CannotOpen
from linkboy.store.parts import Part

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
# What no longer counts, or does not count yet, and is too much for one transaction to remove:
# a game's log up to a version or, at `WHOLE_GAME`, all that there is of it.
LEFTOVERS = "CREATE TABLE IF NOT EXISTS leftovers (game TEXT PRIMARY KEY, up_to INTEGER NOT NULL)"
WHOLE_GAME = 2**62
# A webhook that is at rest has no `due_ms`.
OUTBOX = """
CREATE TABLE IF NOT EXISTS outbox (
    game TEXT, webhook TEXT, due_ms INTEGER, lease TEXT, progress BLOB NOT NULL DEFAULT x'',
    PRIMARY KEY (game, webhook)
);
CREATE INDEX IF NOT EXISTS outbox_by_time ON outbox (due_ms) WHERE due_ms IS NOT NULL;
"""

ROWS_AT_ONCE = 200
DISK_PAGE_BYTES = 4096


def prepare(db: Connection, directory: Path) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > SCHEMA_VERSION:
        raise CannotOpen(f"A newer Linkboy wrote the games in {directory}. Upgrade this one.")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the drive's cache.
    if version == 0:
        db.executescript(SCHEMA)
    db.execute(LEFTOVERS)
    db.executescript(OUTBOX)


def current(db: Connection, id: str) -> str | None:
    row = db.execute("SELECT commit_id FROM games WHERE id = ?", (id,)).fetchone()
    return row[0] if row else None


def load(db: Connection, id: str, keys: Collection[str] | None) -> StoredGame | None:
    row = db.execute(
        """SELECT commit_id, format, version, at_ms, deadline_ms, log_bytes, tokens
           FROM games WHERE id = ?""",
        (id,),
    ).fetchone()
    if row is None:
        return None
    if keys is None:
        query = f"SELECT key, value FROM records WHERE game = ? AND key NOT GLOB '{PICTURE}*'"
        records = dict(db.execute(query, (id,)))
    else:
        records = {key: record(db, id, key) for key in keys}
    return StoredGame(Head(*row[:-1]), row[-1], records)


def record(db: Connection, id: str, key: str) -> bytes | None:
    return blob(db, "SELECT value FROM records WHERE game = ? AND key = ?", id, key)


def log(db: Connection, id: str, after: int, limit: int) -> list[StoredEntry]:
    query = """SELECT version, commit_id, events FROM log
               WHERE game = ? AND version > ? ORDER BY version LIMIT ?"""
    entries, room = [], PAGE_BYTES
    with closing(db.execute(query, (id, max(after, _left_over(db, id)), limit))) as rows:
        for version, commit, events in rows:
            entries.append(StoredEntry(version, commit, events))
            if (room := room - len(events)) <= 0:
                break
    return entries


def receipt(db: Connection, name: str, now_ms: int) -> bytes | None:
    return blob(db, "SELECT body FROM receipts WHERE name = ? AND expires_ms > ?", name, now_ms)


def outcome(db: Connection, id: str, version: int) -> bytes | None:
    query = "SELECT outcome FROM receipts WHERE game = ? AND version = ? AND outcome NOT NULL"
    return blob(db, query, id, version)


def deadlines(db: Connection, up_to_ms: float, limit: int) -> dict[str, int]:
    query = "SELECT id, deadline_ms FROM games WHERE deadline_ms <= ? ORDER BY deadline_ms LIMIT ?"
    return dict(db.execute(query, (up_to_ms, limit)))


def idle(db: Connection, before_ms: int) -> list[str]:
    return [id for (id,) in db.execute("SELECT id FROM games WHERE at_ms < ?", (before_ms,))]


def commit(db: Connection, commit: Commit, now_ms: int) -> bool:
    id, kept = commit.game_id, commit.receipt
    if current(db, id) != commit.parent or (kept and receipt(db, kept.name, now_ms) is not None):
        return False
    row = (*astuple(commit.head), commit.tokens)
    if commit.parent is None:
        db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (id, *row))
        db.execute("DELETE FROM leftovers WHERE game = ?", (id,))
    else:
        db.execute(
            """UPDATE games SET commit_id = ?, format = ?, version = ?, at_ms = ?,
               deadline_ms = ?, log_bytes = ?, tokens = coalesce(?, tokens) WHERE id = ?""",
            (*row, id),
        )
    _write(db, id, commit.records, commit.entries)
    if commit.trim_to:
        _leave_over(db, id, commit.trim_to)
    if commit.webhooks is not None:
        _set_webhooks(db, id, commit.webhooks, now_ms)
    if kept:
        version = commit.head.version
        db.execute(
            "INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?, ?, ?)",
            (kept.name, now_ms + RECEIPT_MS, kept.body, id, version, kept.outcome),
        )
        _retire_receipts(db, id, version, now_ms)
    return True


def stage(db: Connection, id: str, part: Part) -> bool:
    """Writes part of a new game ahead of its commit. False if the id is in use."""
    if current(db, id) is not None:
        return False
    _leave_over(db, id, WHOLE_GAME)
    _write(db, id, part.records, part.entries)
    return True


def delete(db: Connection, id: str, commit: str) -> bool:
    if not db.execute("DELETE FROM games WHERE id = ? AND commit_id = ?", (id, commit)).rowcount:
        return False
    _leave_over(db, id, WHOLE_GAME)
    db.execute("DELETE FROM outbox WHERE game = ?", (id,))
    return True


def with_leftovers(db: Connection) -> list[str]:
    return [id for (id,) in db.execute("SELECT game FROM leftovers")]


def clear_leftovers(db: Connection, id: str, room: int) -> bool:
    """Removes about as many as SQLite can in `room` bytes of writing. False once none are left."""
    if not (up_to := _left_over(db, id)):
        return False
    steps = [("DELETE FROM log", "log", "events", "version <= :up_to")]
    if up_to == WHOLE_GAME:
        steps += [
            ("DELETE FROM records", "records", "value", "true"),
            ("UPDATE receipts SET outcome = NULL", "receipts", "outcome", "outcome NOT NULL"),
        ]
    for removal, table, column, condition in steps:
        # Each row may lie on a page of its own, which must be written however short the row is.
        statement = f"""{removal} WHERE rowid IN (
            SELECT row FROM (
                SELECT row, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS spent FROM (
                    SELECT rowid AS row, length({column}) + {DISK_PAGE_BYTES} AS size FROM {table}
                    WHERE game = :id AND {condition} LIMIT :room / {DISK_PAGE_BYTES} + 1
                )
            ) WHERE spent <= :room
        )"""
        if db.execute(statement, {"id": id, "up_to": up_to, "room": room}).rowcount:
            return True
    db.execute("DELETE FROM leftovers WHERE game = ?", (id,))
    return False


def blob(db: Connection, query: str, *values: object) -> bytes | None:
    row = db.execute(query, values).fetchone()
    return row[0] if row else None


def _left_over(db: Connection, id: str) -> int:
    row = db.execute("SELECT up_to FROM leftovers WHERE game = ?", (id,)).fetchone()
    return row[0] if row else 0


def _leave_over(db: Connection, id: str, up_to: int) -> None:
    db.execute("REPLACE INTO leftovers VALUES (?, ?)", (id, max(up_to, _left_over(db, id))))


def _write(
    db: Connection, id: str, records: Mapping[str, bytes | None], entries: Sequence[StoredEntry]
) -> None:
    kept = []
    for key, value in records.items():
        if value is None:
            db.execute("DELETE FROM records WHERE game = ? AND key = ?", (id, key))
        else:
            kept.append((id, key, value))
    upsert = "ON CONFLICT (game, key) DO UPDATE SET value = excluded.value"
    _insert(db, "records", kept, upsert)
    _insert(db, "log", [(id, entry.version, entry.commit, entry.events) for entry in entries])


def _insert(db: Connection, table: str, rows: Sequence[tuple[object, ...]], rest: str = "") -> None:
    """Many rows to a statement, since each statement must win Python's lock back several times."""
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        values = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
        db.execute(f"INSERT INTO {table} VALUES {values} {rest}", [*chain.from_iterable(some)])


def _set_webhooks(db: Connection, id: str, webhooks: Collection[str], now_ms: int) -> None:
    kept = ",".join("?" * len(webhooks))
    db.execute(f"DELETE FROM outbox WHERE game = ? AND webhook NOT IN ({kept})", (id, *webhooks))
    wake = "ON CONFLICT (game, webhook) DO UPDATE SET due_ms = excluded.due_ms WHERE due_ms IS NULL"
    _insert(db, "outbox (game, webhook, due_ms)", [(id, each, now_ms) for each in webhooks], wake)


def _retire_receipts(db: Connection, id: str, version: int, now_ms: int) -> None:
    """A few for each that is written, because a whole day's may have run out at once."""
    query = "SELECT rowid FROM receipts WHERE expires_ms <= ? LIMIT 4"
    for row in db.execute(query, (now_ms,)).fetchall():
        db.execute("DELETE FROM receipts WHERE rowid = ?", row)
    query = (
        "SELECT rowid FROM receipts WHERE game = ? AND version <= ? AND outcome NOT NULL LIMIT 4"
    )
    for row in db.execute(query, (id, version - OUTCOMES_KEPT)).fetchall():
        db.execute("UPDATE receipts SET outcome = NULL WHERE rowid = ?", row)
