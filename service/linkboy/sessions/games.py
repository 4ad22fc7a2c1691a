"""The loop behind every call: load, authorise, catch up, work it out, commit, or start over."""

import random
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any, Generic, TypeVar

import msgspec

from linkboy import metrics
from linkboy.game import archive, engine
from linkboy.game.codes import Code
from linkboy.game.engine import Change
from linkboy.game.play import REFEREE, Play, Role, Viewer
from linkboy.game.state.migrations import FORMAT, upgrade
from linkboy.game.state.records import ALWAYS_LOADED, NotLoaded, Records
from linkboy.game.views.session import SessionView, session_view
from linkboy.sessions.cache import Cache, CachedGame, log_is_full
from linkboy.sessions.errors import Forbidden, NotFound, Refusal, StoreAway
from linkboy.sessions.grants import Bearer, Grants
from linkboy.sessions.settings import Settings
from linkboy.store.base import Commit, Head, Meter, Receipt, Store, StoredEntry

T = TypeVar("T")

PATIENCE_SECONDS = 15.0

# A commit id must not repeat, but need not be secret, so it is not worth a system call.
_commit_ids = random.Random()

encode = msgspec.json.Encoder().encode


class Write(msgspec.Struct, Generic[T]):
    """What is to be committed, and the answer to give once it is."""

    result: T
    records: dict[str, bytes | None] | None = None
    events: bytes | None = None
    """The log entry, already encoded. Without one, the version stays as it is."""
    deadline_ms: int | None = None
    grants: Grants | None = None
    receipt: Receipt | None = None


class CommitFirst(Exception):
    """Something, such as what has fallen due, needs a commit of its own before the work goes on."""

    def __init__(self, write: Write[None]) -> None:
        self.write = write


class AlreadyDone(Exception):
    """The store already has this request's receipt, so it was carried out before."""


class Visit(msgspec.Struct):
    """One try at a call: a game at one commit, who is asking, and the time.

    The work that is given a visit must not change it. If a record is missing or the game has moved
    on, the work is run again with another.
    """

    game: CachedGame
    viewer: Viewer
    now_ms: int

    def play(self, viewer: Viewer | None = None) -> Play:
        """The game, caught up."""
        play = engine.open_game(self.game.records, viewer or self.viewer, self.now_ms)
        if not self.game.full and (change := engine.catch_up(play)):
            events = encode(change.events) if change.events else None
            raise CommitFirst(Write(None, change.records, events, change.deadline_ms))
        return play

    def view(self, viewer: Viewer | None = None) -> SessionView:
        return session_view(self.play(viewer), self.game.id, self.game.head.version)

    def viewer_and_view(self) -> tuple[Viewer, SessionView]:
        return self.viewer, self.view()

    def referee_only(self, action: str) -> None:
        if self.viewer.role is not Role.REFEREE:
            raise Forbidden(f"Only the referee may {action}.")


class Games:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.cache = Cache(settings.cache_bytes)
        self._per_minute = settings.requests_per_minute

    def read(
        self, id: str, bearer: Bearer | None, work: Callable[[Visit], T], *, counted: bool = True
    ) -> Awaitable[T]:
        """Runs `work` on the game as it stands in the store. No bearer means the service itself."""
        return self._visit(id, bearer, work, unconfirmed=False, counted=counted)

    def write(
        self, id: str, bearer: Bearer | None, work: Callable[[Visit], Write[T]]
    ) -> Awaitable[T]:
        """Commits what `work` asks for, in one round trip if the cached game is still current."""
        return self._visit(id, bearer, work, unconfirmed=True, counted=True)

    async def _visit(
        self,
        id: str,
        bearer: Bearer | None,
        work: Callable[[Visit], Any],
        *,
        unconfirmed: bool,
        counted: bool,
    ) -> Any:
        """Runs `work` until it gives an answer that holds for the game as the store has it.

        With `unconfirmed`, the first try uses the cached game without asking the store whether it
        is current. That saves a write one round trip, and is safe, because a commit from a stale
        game fails. A refusal makes no commit, so it is believed only once the store has been asked.
        """
        meter = None  # It goes with the first call to the store, so a request counts once.
        if bearer and counted and self._per_minute:
            meter = Meter(id[0] + bearer.digest[:24], self._per_minute)
        game = self.cache.get(id)
        wanted: Collection[str] | None = ALWAYS_LOADED  # None: every record
        if game is None or not unconfirmed:
            game, meter, unconfirmed = await self._confirm(id, game, meter), None, False
        now_ms = self.store.now_ms()
        give_up = time.monotonic() + PATIENCE_SECONDS

        while True:
            # The game's time never runs backwards, and it stops when the log is full.
            at_ms = game.head.at_ms if game.full else max(now_ms, game.head.at_ms)
            try:
                answer = work(Visit(game, _authorise(game, bearer), at_ms))
            except CommitFirst as overdue:
                due_ms = game.head.deadline_ms
                if not await self._commit(game, overdue.write, at_ms, meter):
                    game, now_ms = await self._load(id, wanted), self.store.now_ms()
                elif overdue.write.records and due_ms is not None:
                    metrics.TIMER_LATENESS.observe((self.store.now_ms() - due_ms) / 1000)
            except NotLoaded as missing:
                if wanted is not None:
                    wanted = None if missing.keys is None else {*wanted, *missing.keys}
                game = await self._load(id, wanted, meter, game)
                now_ms = self.store.now_ms()
            except Exception:
                if not unconfirmed:
                    raise
                game, now_ms = await self._confirm(id, game, meter), self.store.now_ms()
            else:
                if not isinstance(answer, Write):
                    return answer
                if await self._commit(game, answer, at_ms, meter):
                    return answer.result
                if answer.receipt and await self.store.receipt(answer.receipt.name):
                    raise AlreadyDone
                game, now_ms = await self._load(id, wanted), self.store.now_ms()
            meter, unconfirmed = None, False
            if time.monotonic() > give_up:
                raise StoreAway("The session is too busy.")

    async def add(
        self,
        id: str,
        change: Change,
        log: Sequence[archive.Entry],
        grants: Grants,
        receipt: Receipt | None,
    ) -> bool:
        """Stores a new game. False if the receipt is already there."""
        encoded = {entry.version: encode(entry.events) for entry in log}
        log_bytes = sum(map(len, encoded.values()))
        head = _head(log[-1].version, log_bytes, change.play.now_ms, change.deadline_ms)
        entries = [StoredEntry(version, head.commit, events) for version, events in encoded.items()]
        commit = Commit(id, None, head, change.records, entries, encode(grants), receipt)
        if not await self.store.commit(commit):
            return False
        game = CachedGame(id, head, grants, Records({}, complete=True))
        game.remember(change.records, written=True)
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

    async def _commit(
        self, game: CachedGame, write: Write[T], at_ms: int, meter: Meter | None
    ) -> bool:
        parent, events = game.head, write.events
        deadline_ms = parent.deadline_ms if write.records is None else write.deadline_ms
        log_bytes = parent.log_bytes + len(events or b"")
        head = _head(parent.version + (events is not None), log_bytes, at_ms, deadline_ms)
        entries = () if events is None else (StoredEntry(head.version, head.commit, events),)
        tokens = encode(write.grants) if write.grants else None
        records = write.records or {}
        if game.upgraded:
            records = {**game.upgraded, **records}
        commit = Commit(game.id, parent.commit, head, records, entries, tokens, write.receipt)

        if not await self.store.commit(commit, meter):
            metrics.CONFLICTS.inc()
            return False
        if game.head is not parent:
            # Another commit from the same parent also landed. That can only be because a
            # failover lost it, so nothing that this process has of the game can be trusted.
            self.cache.forget(game.id)
            raise StoreAway
        game.head, game.grants, game.upgraded = head, write.grants or game.grants, None
        game.remember(commit.records, written=True)
        self.cache.keep(game)
        return True


def _head(version: int, log_bytes: int, at_ms: int, deadline_ms: int | None) -> Head:
    due = None if log_is_full(version, log_bytes) else deadline_ms
    return Head(_commit_ids.randbytes(8).hex(), FORMAT, version, at_ms, due, log_bytes)


def _authorise(game: CachedGame, bearer: Bearer | None) -> Viewer:
    if bearer is None:
        return REFEREE
    grant = game.grants.check(bearer)
    if bearer.digest == grant.successor:  # The first use of a new secret retires the old one.
        raise CommitFirst(Write(None, grants=game.grants.succeeded(bearer.token_id)))
    return grant.viewer
