"""Loads games from the store and commits to them, and keeps the cache in step."""

import random
from collections.abc import Callable, Collection
from typing import Any

from linkboy import metrics
from linkboy.game.codes import Code
from linkboy.game.state.migrations import FORMAT
from linkboy.game.state.records import ALWAYS_LOADED, PICTURE, UNDO_STEP, Records
from linkboy.jobs.starting import NewGame
from linkboy.sessions import log_room, upgrading
from linkboy.sessions.cache import Cache, CachedGame
from linkboy.sessions.errors import NotFound, Refusal, StoreAway
from linkboy.sessions.first_entries import FirstEntries
from linkboy.sessions.grants import Grants
from linkboy.sessions.trail import Footprint, Trail
from linkboy.sessions.visit import Write, encode
from linkboy.store.base import Bulletin, Commit, Head, Meter, Receipt, Store, StoredEntry

CACHED_AT_ONCE = 30_000  # A new game of more records is fetched when it is needed.

# A commit id must not repeat, but need not be secret, so it is not worth a system call.
_commit_ids = random.Random()


class SavedGames:
    def __init__(self, store: Store, cache: Cache) -> None:
        self.store = store
        self.cache = cache
        self.followers: dict[str, Callable[[Footprint], None]] = {}
        """By game, who is told of this process's commits to it."""
        self.sending: set[str] = set()
        """The commits that the store has not yet answered for."""

    async def add(self, id: str, new: NewGame, grants: Grants, receipt: Receipt | None) -> bool:
        """Stores a new game. False if the receipt is already there."""
        log_bytes = log_room.weight_at_start(new.log)
        head = _head(new.log.versions[-1], log_bytes, new.at_ms, new.deadline_ms)
        entries = FirstEntries(new.log, head.commit, range(len(new.log)))
        commit = Commit(id, None, head, new.records, entries, encode(grants), receipt)
        if not await self.store.commit(commit):
            return False
        if len(new.records) <= CACHED_AT_ONCE:
            game = CachedGame(id, head, grants, Records({}, complete=True))
            game.remember(new.records, written=True)
            self.cache.keep(game)
        return True

    async def delete(self, id: str, commit: str) -> bool:
        self.cache.forget(id)
        return await self.store.delete(id, commit)

    async def confirm(self, id: str, game: CachedGame | None, meter: Meter | None) -> CachedGame:
        """That game if the store is still at its commit, and otherwise the store's."""
        if game is None:
            return await self.load(id, ALWAYS_LOADED, meter)
        if await self.store.current(id, meter) == game.head.commit:
            return game
        return await self.load(id, ALWAYS_LOADED)

    async def load(
        self,
        id: str,
        keys: Collection[str] | None,
        meter: Meter | None = None,
        game: CachedGame | None = None,
    ) -> CachedGame:
        """Adds to what is known of the game if it has not moved on, and otherwise starts afresh."""
        stored = await self.store.load(id, keys, meter)
        if stored is None:
            self.cache.forget(id)
            raise NotFound
        head = stored.head
        if head.format > FORMAT:
            raise Refusal(
                Code.NEWER_FORMAT,
                f"A newer Linkboy saved this session in format {head.format}, and this one reads "
                f"up to {FORMAT}. Upgrade the service.",
            )
        outdated = head.format < FORMAT
        if outdated and keys is not None:
            return await self.load(id, None)  # A game is upgraded whole, so fetch all of it.
        game = game or self.cache.get(id)
        if game is None or game.head.commit != head.commit:
            game = CachedGame(id, head, Grants.decode(stored.tokens), Records({}))
        game.remember(stored.records)
        if outdated:
            game.upgraded = upgrading.changes(stored)
            game.remember(game.upgraded)
        game.records.complete |= keys is None
        self.cache.keep(game)
        return game

    async def move_on(self, id: str, trail: Trail) -> None:
        """Brings the cached game past other processes' commits, with only what they touched."""
        game = self.cache.get(id)
        if not game or game.upgraded or not (footprints := trail.onward(game.head.commit)):
            return
        head, touched = game.head, {key for each in footprints for key in each.bulletin.keys}
        uncached = {key for key in touched if key.startswith((UNDO_STEP, PICTURE))}
        stored = await self.store.load(id, touched - uncached)
        arrived = stored and stored.head.commit == footprints[-1].bulletin.commit
        if stored and arrived and stored.head.format == FORMAT and game.head is head:
            game.head, game.grants = stored.head, Grants.decode(stored.tokens)
            game.remember(stored.records | dict.fromkeys(uncached), written=True)
            self.cache.keep(game)

    async def commit(self, game: CachedGame, write: Write[Any], meter: Meter | None) -> bool:
        """Moves `game` on too. False if the store has moved on, or already has the receipt."""
        parent, events = game.head, write.events
        head = head_after(game, write)
        entries = () if events is None else (StoredEntry(head.version, head.commit, events),)
        tokens = encode(write.grants) if write.grants else None
        records = write.records or {}
        if game.upgraded:
            records = {**game.upgraded, **records}
        commit = Commit(
            game.id, parent.commit, head, records, entries, tokens, write.receipt, write.trim_to
        )
        if game.grants.webhooks or (write.grants and write.grants.webhooks):
            commit.webhooks = (write.grants or game.grants).webhooks

        self.sending.add(head.commit)
        try:
            landed = await self.store.commit(commit, meter)
        finally:
            self.sending.discard(head.commit)
        if not landed:
            metrics.CONFLICTS.inc()
            return False
        if game.head is not parent:
            # Another commit from the same parent also landed. That can only be because a
            # failover lost it, so nothing that this process has of the game can be trusted.
            self.cache.forget(game.id)
            raise StoreAway
        game.head, game.grants, game.upgraded = head, write.grants or game.grants, None
        game.seen_ms = write.at_ms or game.seen_ms
        game.remember(commit.records, written=True)
        self.cache.keep(game)
        if follower := self.followers.get(game.id):
            follower(Footprint(Bulletin.of(commit), *entries))
        return True


def head_after(game: CachedGame, write: Write[Any]) -> Head:
    parent, version, log_bytes = game.head, game.head.version, game.head.log_bytes
    if write.events is not None:
        version += 1
        log_bytes += log_room.weight(write.events) - write.trimmed_bytes
    deadline_ms = parent.deadline_ms if write.records is None else write.deadline_ms
    return _head(version, log_bytes, write.at_ms or game.seen_ms, deadline_ms)


def _head(version: int, log_bytes: int, at_ms: int, deadline_ms: int | None) -> Head:
    due = None if log_room.is_full(log_bytes) else deadline_ms
    return Head(_commit_ids.randbytes(8).hex(), FORMAT, version, at_ms, due, log_bytes)
