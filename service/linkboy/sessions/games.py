"""The loop behind every call: load, authorise, catch up, work it out, commit, or start over."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from math import inf
from typing import Any, TypeVar

from msgspec import structs

from linkboy import metrics
from linkboy.game import engine
from linkboy.game.codes import Code
from linkboy.game.play import REFEREE, Viewer
from linkboy.game.state.migrations import FORMAT, upgrade
from linkboy.game.state.records import ALWAYS_LOADED, NotLoaded, Records
from linkboy.jobs.starting import NewGame
from linkboy.sessions import log_room
from linkboy.sessions.cache import Cache, CachedGame
from linkboy.sessions.errors import NotFound, Refusal, StoreAway
from linkboy.sessions.first_entries import FirstEntries
from linkboy.sessions.grants import Bearer, Grants
from linkboy.sessions.settings import Settings
from linkboy.sessions.slow_lane import SLICE_SECONDS, SlowLane
from linkboy.sessions.visit import CommitFirst, TooSlow, Visit, Write, encode
from linkboy.store.base import Commit, Head, Meter, Receipt, Store, StoredEntry
from linkboy.store.errors import StoreFull

T = TypeVar("T")
Work = Callable[[Visit], T]

PATIENCE_SECONDS = 15.0
MOST_MISSES = 12  # Each starts the work again, so past this many the whole game is fetched.
# A game waits out a smaller step back of the store's clock than this.
CLOCK_STEP_MS = 5_000
CACHED_AT_ONCE = 30_000  # A new game of more records is fetched when it is needed.

# A commit id must not repeat, but need not be secret, so it is not worth a system call.
_commit_ids = random.Random()


class AlreadyDone(Exception):
    """The store already has this request's receipt, so it was carried out before."""


class Games:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.cache = Cache(settings.cache_bytes)
        self.slow_lane = SlowLane()
        self._per_minute = settings.requests_per_minute
        self._slow_writes: dict[str, asyncio.Future[Any]] = {}

    def read(
        self,
        id: str,
        bearer: Bearer | None,
        work: Work[T],
        *,
        counted: bool = True,
        slow: bool = False,
    ) -> Awaitable[T]:
        """Runs `work` on the game as it stands in the store. No bearer means the service itself.

        Work that is known to be `slow` goes straight to the slow lane.
        """
        return self._visit(id, bearer, work, writes=False, counted=counted, slow=slow)

    def write(self, id: str, bearer: Bearer | None, work: Work[Write[T]]) -> Awaitable[T]:
        """Commits what `work` asks for, in one round trip if the cached game is still current."""
        return self._visit(id, bearer, work, writes=True, counted=True, slow=False)

    async def _visit(
        self,
        id: str,
        bearer: Bearer | None,
        work: Work[Any],
        *,
        writes: bool,
        counted: bool,
        slow: bool,
    ) -> Any:
        """Runs `work` until it gives an answer that holds for the game as the store has it.

        A write's first try uses the cached game without asking the store whether it is current.
        That saves one round trip, and is safe, because a commit from a stale game fails. A refusal
        makes no commit, so it is believed only once the store has been asked.
        """
        meter = None  # It goes with the first call to the store, so a request counts once.
        if bearer and counted and self._per_minute:
            meter = Meter(id[0] + bearer.digest[:24], self._per_minute)
        game, unconfirmed = self.cache.get(id), writes
        wanted: Collection[str] | None = ALWAYS_LOADED  # None: every record
        if game is None or not writes:
            game, meter, unconfirmed = await self._confirm(id, game, meter), None, False
        attempt, misses = _attempt, 0
        give_up = time.monotonic() + PATIENCE_SECONDS

        while True:
            try:
                if slow:
                    async with self.slow_lane.turn_of(f"{id} {bearer and bearer.token_id}"):
                        now_ms = self._now_for(game)
                        game = game.copy()  # Other calls go on with the game meanwhile.
                        job = partial(attempt, game, bearer, work, now_ms, inf)
                        answer = await self._slowly(id, job, writes=writes)
                else:
                    now_ms = self._now_for(game)
                    until = time.perf_counter() + SLICE_SECONDS
                    answer = attempt(game, bearer, work, now_ms, until)
            except TooSlow:
                slow = True
                continue
            except CommitFirst as first:
                if slow_write := self._slow_writes.get(id):
                    # A commit now would waste it, and a running clock could do so for ever.
                    await asyncio.wait([slow_write])
                    game = await self._confirm(id, game, meter)
                else:
                    try:
                        if not await self._commit_first(game, first.write, meter):
                            game = await self._load(id, wanted)
                    except StoreFull:
                        if writes or bearer is None:
                            raise
                        attempt, slow = _attempt_without_saving, True
            except NotLoaded as missing:
                misses += 1
                if wanted is None or missing.keys is None or misses > MOST_MISSES:
                    wanted = None
                else:
                    wanted = {*wanted, *missing.keys}
                game = await self._load(id, wanted, meter, game)
            except Exception:
                if not unconfirmed:
                    raise
                game = await self._confirm(id, game, meter)
            else:
                if not isinstance(answer, Write):
                    return answer
                if await self._commit(game, answer, meter):
                    return answer.result
                if answer.receipt and await self.store.receipt(answer.receipt.name):
                    raise AlreadyDone
                game = await self._load(id, wanted)
            meter, unconfirmed = None, False
            if time.monotonic() > give_up:
                raise StoreAway("The session is too busy.")

    def _now_for(self, game: CachedGame) -> int:
        """The store's time. The game's never runs backwards, and stops when its log is full."""
        now_ms = self.store.now_ms()
        game.seen_ms = game.head.at_ms if game.full else max(now_ms, game.seen_ms, game.head.at_ms)
        return now_ms

    async def _slowly(self, id: str, job: Callable[[], T], *, writes: bool) -> T:
        running = self.slow_lane.run(job)
        if writes:
            self._slow_writes[id] = running
        try:
            return await running
        finally:
            if self._slow_writes.get(id) is running:
                del self._slow_writes[id]

    async def _commit_first(
        self, game: CachedGame, write: Write[None], meter: Meter | None
    ) -> bool:
        due_ms = game.head.deadline_ms
        landed = await self._commit(game, write, meter)
        if landed and write.records and write.at_ms is None and due_ms is not None:
            metrics.TIMER_LATENESS.observe((self.store.now_ms() - due_ms) / 1000)
        return landed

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

    async def _confirm(self, id: str, game: CachedGame | None, meter: Meter | None) -> CachedGame:
        if game is None:
            return await self._load(id, ALWAYS_LOADED, meter)
        if await self.store.current(id, meter) == game.head.commit:
            return game
        return await self._load(id, ALWAYS_LOADED)

    async def _load(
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
            return await self._load(id, None)  # A game is upgraded whole, so fetch all of it.
        game = game or self.cache.get(id)
        if game is None or game.head.commit != head.commit:
            game = CachedGame(id, head, Grants.decode(stored.tokens), Records({}))
        game.remember(stored.records)
        if outdated:
            game.upgraded = upgrade(stored.records, head.format)
            game.remember(game.upgraded)
        game.records.complete |= keys is None
        self.cache.keep(game)
        return game

    async def _commit(self, game: CachedGame, write: Write[T], meter: Meter | None) -> bool:
        parent, events = game.head, write.events
        head = _head_after(game, write)
        entries = () if events is None else (StoredEntry(head.version, head.commit, events),)
        tokens = encode(write.grants) if write.grants else None
        records = write.records or {}
        if game.upgraded:
            records = {**game.upgraded, **records}
        commit = Commit(
            game.id, parent.commit, head, records, entries, tokens, write.receipt, write.trim_to
        )

        if not await self.store.commit(commit, meter):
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
        return True


def _head(version: int, log_bytes: int, at_ms: int, deadline_ms: int | None) -> Head:
    due = None if log_room.is_full(log_bytes) else deadline_ms
    return Head(_commit_ids.randbytes(8).hex(), FORMAT, version, at_ms, due, log_bytes)


def _head_after(game: CachedGame, write: Write[T]) -> Head:
    parent, version, log_bytes = game.head, game.head.version, game.head.log_bytes
    if write.events is not None:
        version += 1
        log_bytes += len(write.events) + log_room.ENTRY_OVERHEAD - write.trimmed_bytes
    deadline_ms = parent.deadline_ms if write.records is None else write.deadline_ms
    return _head(version, log_bytes, write.at_ms or game.seen_ms, deadline_ms)


def _attempt(
    game: CachedGame, bearer: Bearer | None, work: Work[T], now_ms: int, until: float
) -> T:
    visit = Visit(game, _authorise(game, bearer), game.seen_ms, until)
    if game.seen_ms > now_ms + CLOCK_STEP_MS and not game.full:
        change = engine.step_back(visit.play(), now_ms)
        raise CommitFirst(Write(None, change.records, None, change.deadline_ms, at_ms=now_ms))
    return work(visit)


def _attempt_without_saving(
    game: CachedGame, bearer: Bearer | None, work: Work[T], now_ms: int, until: float
) -> T:
    """For a read while the store is full. What falls due is worked out each time, in a copy."""
    game = game.copy()
    while True:
        try:
            return _attempt(game, bearer, work, now_ms, until)
        except CommitFirst as first:
            write = first.write
        head = _head_after(game, write)
        game.head = structs.replace(head, commit=game.head.commit, version=game.head.version)
        game.grants, game.seen_ms = write.grants or game.grants, head.at_ms
        game.unsaved += (write.events,) if write.events else ()
        game.remember(write.records or {})


def _authorise(game: CachedGame, bearer: Bearer | None) -> Viewer:
    if bearer is None:
        return REFEREE
    grant = game.grants.check(bearer)
    if bearer.digest == grant.successor:  # The first use of a new secret retires the old one.
        raise CommitFirst(Write(None, grants=game.grants.succeeded(bearer.token_id)))
    return grant.viewer
