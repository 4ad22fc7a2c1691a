"""The loop behind every call: load, authorise, catch up, work it out, commit, or start over."""

import time
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from math import inf
from typing import Any, TypeVar

from msgspec import Struct, structs

from linkboy import metrics
from linkboy.game.play import REFEREE
from linkboy.game.state.records import ALWAYS_LOADED, PICTURE, Changes, NotLoaded
from linkboy.sessions.cache import Cache, CachedGame
from linkboy.sessions.errors import StoreAway
from linkboy.sessions.grants import Bearer, Grant
from linkboy.sessions.saved import SavedGames, head_after
from linkboy.sessions.settings import Settings
from linkboy.sessions.slow_lane import SLICE_SECONDS, SlowLane
from linkboy.sessions.visit import CommitFirst, TooSlow, Visit, Write
from linkboy.store.base import Meter, Store
from linkboy.store.errors import StoreFull

T = TypeVar("T")
Work = Callable[[Visit], T]

PATIENCE_SECONDS = 15.0
MOST_MISSES = 12  # Each starts the work again, so past this many the whole game is fetched.

_THE_SERVICE = Grant(REFEREE, created_ms=0)


class AlreadyDone(Exception):
    """The store already has this request's receipt, so it was carried out before."""


class Games:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.cache = Cache(settings.cache_bytes)
        self.slow_lane = SlowLane()
        self.saved = SavedGames(store, self.cache)
        self.add, self.delete = self.saved.add, self.saved.delete
        self._per_minute = settings.requests_per_minute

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
        meter = self._meter(id, bearer) if counted else None
        return self._confirm_and_run(id, bearer, work, meter, writes=False, slow=slow)

    def write(self, id: str, bearer: Bearer | None, work: Work[Write[T]]) -> Awaitable[T]:
        """Commits what `work` asks for. The caller holds the game's lock.

        The first try uses the cached game without asking the store whether it is current. That
        saves one round trip, and is safe, because a commit from a stale game fails.
        """
        meter, game = self._meter(id, bearer), self.cache.get(id)
        if game is None:
            return self._confirm_and_run(id, bearer, work, meter, writes=True, slow=False)
        saved, lane = self.saved, self.slow_lane
        return _Call(
            saved, lane, game, bearer, work, writes=True, confirmed=False, meter=meter
        ).run()

    async def follow(self, id: str, work: Work[T], just_made: str | None) -> T:
        """A feed's read. The store need not confirm a commit that this process has `just_made`."""
        game = self.cache.get(id)
        if game is None or game.head.commit != just_made:
            game = await self.saved.confirm(id, game, None)
        call = _Call(self.saved, self.slow_lane, game, None, work, writes=False, shown=True)
        answer: T = await call.run()
        return answer

    async def _confirm_and_run(
        self,
        id: str,
        bearer: Bearer | None,
        work: Work[Any],
        meter: Meter | None,
        *,
        writes: bool,
        slow: bool,
    ) -> Any:
        game = await self.saved.confirm(id, self.cache.get(id), meter)
        shown = bearer is not None and not writes
        return await _Call(
            self.saved, self.slow_lane, game, bearer, work, writes, shown, slow
        ).run()

    def _meter(self, id: str, bearer: Bearer | None) -> Meter | None:
        if bearer is None or not self._per_minute:
            return None
        return Meter(id[0] + bearer.digest[:24], self._per_minute)


class _Call(Struct):
    """One read or write, tried until its answer holds for the game as the store has it."""

    saved: SavedGames
    slow_lane: SlowLane
    game: CachedGame
    bearer: Bearer | None
    work: Work[Any]
    writes: bool
    shown: bool = False
    """Someone is waiting to see it, so a full store must not stop the game from catching up."""
    slow: bool = False
    confirmed: bool = True
    """Whether the store has been asked about the game yet."""
    meter: Meter | None = None
    """It goes with the first call to the store, so that a request counts once."""
    wanted: Collection[str] | None = ALWAYS_LOADED
    """The records to fetch with the game. None is all of them."""
    pictures: Changes | None = None
    misses: int = 0
    store_full: bool = False

    async def run(self) -> Any:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                answer = await self._try_slowly() if self.slow else self._try_quickly()
            except TooSlow:
                return await self._run_slowly()
            except CommitFirst as first:
                await self._commit_first(first.write)
            except NotLoaded as missing:
                await self._fetch(missing.keys)
            except Exception:
                # A refusal makes no commit, so it is believed only once the store has been asked.
                if self.confirmed:
                    raise
                await self._confirm()
            else:
                if not self.writes:
                    return answer
                if await self.saved.commit(self.game, answer, self.meter):
                    return answer.result
                await self._start_over(answer)
            self.confirmed, self.meter = True, None
            if time.monotonic() > give_up:
                raise StoreAway("The session is too busy.")

    async def _run_slowly(self) -> Any:
        self.slow = True
        if not self.writes:
            return await self.run()
        with self.slow_lane.right_of_way(self.game.id):
            return await self.run()

    def _try_quickly(self) -> Any:
        store_ms = self._read_the_clock()
        until = time.perf_counter() + SLICE_SECONDS
        return _attempt(self.game, self.bearer, self.work, store_ms, self.pictures, until)

    async def _try_slowly(self) -> Any:
        if self.writes:  # It holds the game's lock, so it must not queue behind its caller's reads.
            return await self._try_in_a_thread()
        token_id = self.bearer and self.bearer.token_id
        async with self.slow_lane.turn_of(f"{self.game.id} {token_id}"):
            return await self._try_in_a_thread()

    def _try_in_a_thread(self) -> Awaitable[Any]:
        store_ms = self._read_the_clock()
        # Other calls go on with the game meanwhile. A commit must then be made from this copy.
        self.game = self.game.copy()
        attempt = _attempt_without_saving if self.store_full else _attempt
        return self.slow_lane.run(
            partial(attempt, self.game, self.bearer, self.work, store_ms, self.pictures)
        )

    def _read_the_clock(self) -> int:
        """The store's time. The game's never runs backwards, and stops when its log is full."""
        game, store_ms = self.game, self.saved.store.now_ms()
        at_ms = game.head.at_ms
        game.seen_ms = at_ms if game.full else max(store_ms, game.seen_ms, at_ms)
        return store_ms

    async def _confirm(self) -> None:
        self.game = await self.saved.confirm(self.game.id, self.game, self.meter)

    async def _fetch(self, keys: list[str] | None) -> None:
        if keys and keys[0].startswith(PICTURE):
            await self._fetch_pictures(keys)
            return
        self.misses += 1
        if self.wanted is None or keys is None or self.misses > MOST_MISSES:
            self.wanted = None
        else:
            self.wanted = {*self.wanted, *keys}
        self.game = await self.saved.load(self.game.id, self.wanted, self.meter, self.game)

    async def _fetch_pictures(self, keys: list[str]) -> None:
        """Pictures are asked for by themselves, and are kept out of the cache."""
        found = {key: await self.saved.store.picture(self.game.id, key) for key in keys}
        commit = self.game.head.commit
        if not (self.confirmed and all(found.values())):
            await self._confirm()
        if self.game.head.commit != commit:  # One that is missing may just have been dropped.
            found = {key: record for key, record in found.items() if record}
        self.pictures = (self.pictures or {}) | found

    async def _start_over(self, failed: Write[Any]) -> None:
        if failed.receipt and await self.saved.store.receipt(failed.receipt.name):
            raise AlreadyDone
        self.game = await self.saved.load(self.game.id, self.wanted)

    async def _commit_first(self, write: Write[None]) -> None:
        if not self.writes and await self.slow_lane.give_way(self.game.id):
            await self._confirm()
            return
        due_ms = self.game.head.deadline_ms
        try:
            landed = await self.saved.commit(self.game, write, self.meter)
        except StoreFull:
            if not self.shown:
                raise
            self.store_full = self.slow = True
            return
        if not landed:
            await self._start_over(write)
        elif write.records and write.at_ms is None and due_ms is not None:
            metrics.TIMER_LATENESS.observe((self.saved.store.now_ms() - due_ms) / 1000)


def _attempt(
    game: CachedGame,
    bearer: Bearer | None,
    work: Work[T],
    store_ms: int,
    pictures: Changes | None,
    until: float = inf,
) -> T:
    grant = _authorise(game, bearer)
    return work(Visit(game, grant.viewer, game.seen_ms, store_ms, until, grant.stays, pictures))


def _attempt_without_saving(
    game: CachedGame, bearer: Bearer | None, work: Work[T], store_ms: int, pictures: Changes | None
) -> T:
    """For a read while the store is full. What falls due is worked out each time, in a copy."""
    game = game.copy()  # The caller's may yet go into the cache.
    while True:
        try:
            return _attempt(game, bearer, work, store_ms, pictures)
        except CommitFirst as first:
            write = first.write
        head = head_after(game, write)
        game.head = structs.replace(head, commit=game.head.commit, version=game.head.version)
        game.grants, game.seen_ms = write.grants or game.grants, head.at_ms
        game.unsaved += (write.events,) if write.events else ()
        game.ahead = True
        game.remember(write.records or {})


def _authorise(game: CachedGame, bearer: Bearer | None) -> Grant:
    if bearer is None:
        return _THE_SERVICE
    grant = game.grants.check(bearer)
    if bearer.digest == grant.successor:  # The first use of a new secret retires the old one.
        raise CommitFirst(Write(None, grants=game.grants.succeeded(bearer.token_id)))
    return grant
