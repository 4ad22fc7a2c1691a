"""One try at a call, and what it may ask of the loop in `games`."""

import time
from dataclasses import replace
from math import inf
from typing import Generic, TypeVar

import msgspec

from linkboy.game import engine
from linkboy.game.play import Play, Role, Viewer
from linkboy.game.state.records import Changes
from linkboy.game.views.session import SessionView, session_view
from linkboy.sessions.cache import CachedGame
from linkboy.sessions.errors import Forbidden
from linkboy.sessions.grants import Grants, Stay
from linkboy.store.base import Receipt

T = TypeVar("T")

# A game waits out a smaller step back of the store's clock than this.
CLOCK_STEP_MS = 5_000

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
    at_ms: int | None = None
    """Only if it is not the visit's time."""
    trim_to: int = 0
    """Removes the log's entries up to this version, which weigh `trimmed_bytes`."""
    trimmed_bytes: int = 0


class CommitFirst(Exception):
    """Something, such as what has fallen due, needs a commit of its own before the work goes on."""

    def __init__(self, write: Write[None]) -> None:
        self.write = write


class TooSlow(Exception):
    """The work has had its time on the event loop, and must start again in the slow lane."""


class Visit(msgspec.Struct):
    """One try at a call: a game at one commit, who is asking, and the time.

    The work that is given a visit must not change it. If a record is missing, the game has moved
    on or the work is slow, it is run again with another, perhaps in a thread.
    """

    game: CachedGame
    viewer: Viewer
    now_ms: int
    store_ms: int
    """Earlier than `now_ms` if the store's clock has stepped back."""
    until: float = inf
    """When the work is too slow, by `time.perf_counter`."""
    stays: tuple[Stay, ...] = ()
    """The parties that the token was with before."""
    pictures: Changes | None = None
    """The records of those that the work has asked for. They last only as long as the call."""

    @property
    def stepped_back(self) -> bool:
        return self.now_ms > self.store_ms + CLOCK_STEP_MS

    @property
    def behind(self) -> bool:
        """Whether `play` is known to need a commit first."""
        due_ms = self.game.head.deadline_ms
        return not self.game.full and (self.stepped_back or (due_ms or inf) <= self.now_ms)

    def play(self) -> Play:
        """The game, caught up."""
        play = self.play_as_stored()
        if self.game.full:
            return play
        if change := engine.catch_up(play):
            events = encode(change.events) if change.events else None
            raise CommitFirst(Write(None, change.records, events, change.deadline_ms))
        if self.stepped_back:
            change = engine.step_back(play, self.store_ms)
            moved = Write(None, change.records, None, change.deadline_ms, at_ms=self.store_ms)
            raise CommitFirst(moved)
        return play

    def play_as_stored(self) -> Play:
        game = self.game
        version = game.head.version + len(game.unsaved) + 1
        records = game.records
        if self.pictures:
            records = replace(records, values=records.values | self.pictures)
        play = engine.open_game(records, self.viewer, self.now_ms, version)
        play.pace, play.stored_version = self.pace, game.head.version
        return play

    def pace(self) -> None:
        if time.perf_counter() > self.until:
            raise TooSlow

    def view(self) -> SessionView:
        return session_view(self.play(), self.game.id, self.game.head.version)

    def referee_only(self, action: str) -> None:
        if self.viewer.role is not Role.REFEREE:
            raise Forbidden(f"Only the referee may {action}.")
