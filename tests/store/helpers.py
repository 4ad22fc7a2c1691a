"""Commits made by hand, and a clock that moves only when told to."""

import asyncio
import secrets

from msgspec.structs import replace

from linkboy.store.base import Commit, Head, StoredEntry
from linkboy.store.errors import StoreAway


class Clock:
    def __init__(self):
        self.ms = 1_800_000_000_000

    def __call__(self):
        return self.ms

    def advance(self, seconds):
        self.ms += round(seconds * 1000)


def first(records=None, *, id=None, deadline=None, at=0, receipt=None):
    head = Head(secrets.token_hex(8), 1, 1, at, deadline)
    entries = [StoredEntry(1, head.commit, b"[1]")]
    records = {"game": b"{}"} if records is None else records
    return Commit(id or secrets.token_hex(12), None, head, records, entries, b"[]", receipt)


def following(parent, records=None, *, deadline=None, events=None, logged=True, **rest):
    version = parent.head.version + logged
    head = Head(
        secrets.token_hex(8), 1, version, parent.head.at_ms, deadline, log_bytes=3 * version
    )
    entries = [StoredEntry(version, head.commit, events or b"[%d]" % version)] if logged else []
    return Commit(parent.game_id, parent.head.commit, head, records or {}, entries, **rest)


def large(**rest):
    """A new game of several parts, in its records and in its log."""
    game = first({f"area/{n}": b"%1000d" % n for n in range(4000)}, **rest)
    game.entries = [StoredEntry(n, game.head.commit, b"%1000d" % n) for n in range(1, 3001)]
    game.head = replace(game.head, version=3000)
    return game


def near(commit):
    """A name in the same shard as the game."""
    return commit.game_id[0] + secrets.token_hex(8)


async def stored(store, commit):
    assert await store.commit(commit)
    return commit


async def once_back(call):
    """Tries again, as a client would after a 503."""
    async with asyncio.timeout(60):
        while True:
            try:
                return await call()
            except StoreAway:
                await asyncio.sleep(0.05)
