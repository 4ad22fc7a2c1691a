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
from linkboy.game.state.records import ALWAYS, NotLoaded, Records
from linkboy.game.views.session import SessionView, session_view
from linkboy.sessions.cache import Cache, Held, log_is_full
from linkboy.sessions.errors import Forbidden, NotFound, Refusal, StoreAway
from linkboy.sessions.grants import Caller, Grants
from linkboy.sessions.settings import Settings
from linkboy.store.base import Commit, Entry, Head, Meter, Receipt, Store

T = TypeVar("T")

PATIENCE_SECONDS = 15.0

# A commit id must not repeat, but need not be secret, so it is not worth a system call.
_commit_ids = random.Random()

encode = msgspec.json.Encoder().encode


class Write(msgspec.Struct, Generic[T]):
    """What a step wants committed, and its answer once that is done.

    It waits out the round trip as bytes. The game's objects die at once, and the next command
    reuses their memory while it is still in the processor's cache.
    """

    result: T
    records: dict[str, bytes | None] | None = None
    events: bytes | None = None
    """They make it a new version, with an entry in the log."""
    deadline_ms: int | None = None
    grants: Grants | None = None
    receipt: Receipt | None = None


class Overdue(Exception):
    """Something must be committed by itself before the step can go on."""

    def __init__(self, write: Write[None]) -> None:
        self.write = write


class AlreadyDone(Exception):
    """The receipt that a step wanted to write is there."""


class Visit(msgspec.Struct):
    """What a step works from. It must change nothing here, and may be called again."""

    game: Held
    viewer: Viewer
    now_ms: int

    def play(self, viewer: Viewer | None = None) -> Play:
        """The game, caught up."""
        play = engine.open_game(self.game.records, viewer or self.viewer, self.now_ms)
        if not self.game.full and (change := engine.catch_up(play)):
            events = encode(change.events) if change.events else None
            raise Overdue(Write(None, change.records, events, change.deadline_ms))
        return play

    def view(self, viewer: Viewer | None = None) -> SessionView:
        return session_view(self.play(viewer), self.game.id, self.game.head.version)

    def viewer_and_view(self) -> tuple[Viewer, SessionView]:
        return self.viewer, self.view()

    def referee_only(self, deed: str) -> None:
        if self.viewer.role is not Role.REFEREE:
            raise Forbidden(f"Only the referee may {deed}.")


class Games:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.cache = Cache(settings.cache_bytes)
        self._per_minute = settings.requests_per_minute

    def read(
        self, id: str, caller: Caller | None, step: Callable[[Visit], T], *, counted: bool = True
    ) -> Awaitable[T]:
        """Runs `step` on the game as it stands in the store. No caller means the service itself."""
        return self._visit(id, caller, step, hopeful=False, counted=counted)

    def write(
        self, id: str, caller: Caller | None, step: Callable[[Visit], Write[T]]
    ) -> Awaitable[T]:
        """Commits what `step` asks for, in one round trip if the cached game is still current."""
        return self._visit(id, caller, step, hopeful=True, counted=True)

    async def _visit(
        self,
        id: str,
        caller: Caller | None,
        step: Callable[[Visit], Any],
        *,
        hopeful: bool,
        counted: bool,
    ) -> Any:
        """While `hopeful`, the game is unconfirmed, and only a commit's guard may confirm it."""
        meter = None
        if caller and counted and self._per_minute:
            meter = Meter(id[0] + caller.digest[:24], self._per_minute)
        game = self.cache.get(id)
        wanted: Collection[str] | None = ALWAYS
        if game is None or not hopeful:
            game, meter, hopeful = await self._confirm(id, game, meter), None, False
        now_ms = self.store.now_ms()
        give_up = time.monotonic() + PATIENCE_SECONDS

        while True:
            # The game's time never runs backwards, and it stops when the log is full.
            at_ms = game.head.at_ms if game.full else max(now_ms, game.head.at_ms)
            try:
                answer = step(Visit(game, _authorise(game, caller), at_ms))
            except Overdue as overdue:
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
                if not hopeful:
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
            meter, hopeful = None, False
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
        entries = [Entry(version, head.commit, events) for version, events in encoded.items()]
        commit = Commit(id, None, head, change.records, entries, encode(grants), receipt)
        if not await self.store.commit(commit):
            return False
        game = Held(id, head, grants, Records({}, complete=True))
        game.learn(change.records, written=True)
        self.cache.keep(game)
        return True

    async def delete(self, id: str, commit: str) -> bool:
        self.cache.forget(id)
        return await self.store.delete(id, commit)

    async def _confirm(self, id: str, game: Held | None, meter: Meter | None) -> Held:
        if game is None:
            return await self._load(id, ALWAYS, meter)
        if await self.store.current(id, meter) == game.head.commit:
            return game
        return await self._load(id, ALWAYS)

    async def _load(
        self,
        id: str,
        keys: Collection[str] | None,
        meter: Meter | None = None,
        game: Held | None = None,
    ) -> Held:
        """Adds to what is known of the game if it has not moved on, and otherwise starts afresh."""
        snapshot = await self.store.load(id, keys, meter)
        if snapshot is None:
            self.cache.forget(id)
            raise NotFound
        head = snapshot.head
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
            game = Held(id, head, Grants.decode(snapshot.tokens), Records({}))
        game.learn(snapshot.records)
        if outdated:
            game.upgraded = upgrade(snapshot.records, head.format)
            game.learn(game.upgraded)
        game.records.complete |= keys is None
        self.cache.keep(game)
        return game

    async def _commit(self, game: Held, write: Write[T], at_ms: int, meter: Meter | None) -> bool:
        parent, events = game.head, write.events
        deadline_ms = parent.deadline_ms if write.records is None else write.deadline_ms
        log_bytes = parent.log_bytes + len(events or b"")
        head = _head(parent.version + (events is not None), log_bytes, at_ms, deadline_ms)
        entries = () if events is None else (Entry(head.version, head.commit, events),)
        tokens = encode(write.grants) if write.grants else None
        records = write.records or {}
        if game.upgraded:
            records = {**game.upgraded, **records}
        commit = Commit(game.id, parent.commit, head, records, entries, tokens, write.receipt)

        if not await self.store.commit(commit, meter):
            metrics.CONFLICTS.inc()
            return False
        if game.head is not parent:
            # Two commits from one parent: a failover came between them and lost the other.
            self.cache.forget(game.id)
            raise StoreAway
        game.head, game.grants, game.upgraded = head, write.grants or game.grants, None
        game.learn(commit.records, written=True)
        self.cache.keep(game)
        return True


def _head(version: int, log_bytes: int, at_ms: int, deadline_ms: int | None) -> Head:
    due = None if log_is_full(version, log_bytes) else deadline_ms
    return Head(_commit_ids.randbytes(8).hex(), FORMAT, version, at_ms, due, log_bytes)


def _authorise(game: Held, caller: Caller | None) -> Viewer:
    if caller is None:
        return REFEREE
    grant = game.grants.check(caller)
    if caller.digest == grant.successor:
        raise Overdue(Write(None, grants=game.grants.succeeded(caller.token_id)))
    return grant.viewer
