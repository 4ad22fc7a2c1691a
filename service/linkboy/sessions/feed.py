"""Follows one game for all of a process's streams on it, so that each commit is read once."""

import asyncio
import math
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from linkboy.game.play import Viewer
from linkboy.game.rules.undo_steps import StepEvent
from linkboy.game.views.session import SessionView
from linkboy.sessions import log_reading
from linkboy.sessions.errors import StoreAway, Unauthorized
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Bearer, Grants
from linkboy.sessions.results import LogEntry, Update
from linkboy.sessions.visit import Visit
from linkboy.store.base import Head, StoredEntry
from linkboy.store.errors import StoreFull

TICK_SECONDS = 0.1
RETRY_SECONDS = 1.0
UPDATE_BYTES = 128 << 10
"""An update ends with the entry that takes it past this, so an unread one holds little."""


@dataclass(slots=True)
class RecentCommits:
    """The log entries that followed the version `after`, and the views that resulted."""

    head: Head
    grants: Grants
    views: dict[Viewer, SessionView]
    after: int = 0
    entries: list[LogEntry] = field(default_factory=list)
    _updates: dict[tuple[Viewer, int], Update | None] = field(default_factory=dict)

    def serves(self, bearer: Bearer, viewer: Viewer, cursor: int) -> bool:
        """Whether this is all that the stream needs. If not, it must go to the store itself."""
        try:
            grant = self.grants.check(bearer)
        except Unauthorized:
            return False
        if grant.viewer != viewer or (grant.stays and grant.stays[-1].until > cursor):
            return False  # The token has changed party.
        return cursor >= self.head.version or (cursor >= self.after and viewer in self.views)

    def update(self, viewer: Viewer, cursor: int) -> Update | None:
        """Streams that stand at the same place share one object."""
        if (viewer, cursor) not in self._updates:
            unread = (entry for entry in self.entries if entry.version > cursor)
            entries = list(log_reading.heard(unread, viewer))
            update = Update(entries, self.views[viewer], self.head.version) if entries else None
            self._updates[viewer, cursor] = update
        return self._updates[viewer, cursor]


class Feed:
    """Keeps only the latest `RecentCommits`. A stream that missed one reads the log instead."""

    def __init__(self, games: Games, id: str, recheck_seconds: float) -> None:
        self.viewers: Counter[Viewer] = Counter()
        self.recent: RecentCommits | None = None
        """None if the game could not be read."""
        self.edition = 0
        """Counts the changes of `recent`, so that a stream can tell if it has seen this one."""
        self.rewinds = 0
        """How often the store was found to have lost entries that had been read."""
        self.closed = False
        self._games, self._id = games, id
        self._recheck_seconds = recheck_seconds
        self._last: StoredEntry | None = None
        self._stuck_at: str | None = None
        self._woken = asyncio.Event()
        self._published = asyncio.Event()
        games.store.watch(id, self._woken.set)
        self._task = asyncio.create_task(self._run())

    async def wait(self, edition: int) -> None:
        """Until there is a later edition than that one, or the feed is closed."""
        if self.edition == edition and not self.closed:
            await self._published.wait()

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer] += 1

    def remove(self, viewer: Viewer) -> None:
        self.viewers[viewer] -= 1
        if not self.viewers[viewer]:
            del self.viewers[viewer]

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._games.store.unwatch(self._id)
            self._task.cancel()
            self._published.set()

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            try:
                await self._look()
            except StoreAway:
                # The streams stay open, and silent until it is back or has room.
                await asyncio.sleep(RETRY_SECONDS)
                continue
            except Exception:
                self._publish(None)  # Each stream then looks for itself, and raises what it finds.
            with suppress(TimeoutError):
                async with asyncio.timeout_at(self._next_look()):
                    await self._woken.wait()

    def _next_look(self) -> float:
        """Rounded up to a tick, so that many quiet feeds share one round trip to the store."""
        wait = self._recheck_seconds
        if self.recent and (deadline_ms := self.recent.head.deadline_ms) is not None:
            wait = min(wait, max(0.001, (deadline_ms - self._games.store.now_ms()) / 1000))
        return math.ceil((asyncio.get_running_loop().time() + wait) / TICK_SECONDS) * TICK_SECONDS

    def _see(self, visit: Visit) -> RecentCommits | None:
        """None if the game has not changed since the last look."""
        head = visit.game.head
        if self.recent and self.recent.head.commit == head.commit and not visit.behind:
            return None
        # This may be in a thread, while streams come and go.
        views = {viewer: visit.view(viewer) for viewer in list(self.viewers)}
        return RecentCommits(head, visit.game.grants, views, after=head.version)

    async def _look(self) -> None:
        try:
            recent = await self._games.read(self._id, None, self._see)
        except StoreFull:
            await self._look_without_catching_up()
            raise
        if recent is None:
            return
        version, last = recent.head.version, self._last
        if last:
            # Reading the last entry again shows whether a failover has taken it away.
            span = min(max(1, version - last.version + 1), log_reading.ENTRIES_AT_ONCE)
            entries = await self._games.store.log(self._id, last.version - 1, span)
            if not entries or entries[0].commit != last.commit:
                self.rewinds += 1
            elif (
                entries[-1].version == version and (new := _as_one_update(entries[1:])) is not None
            ):
                recent.after, recent.entries = last.version, new
                self._last = entries[-1]
                self._publish(recent)
                return
        entries = await self._games.store.log(self._id, version - 1, 1)
        self._last = entries[0] if entries else None
        self._publish(recent)

    async def _look_without_catching_up(self) -> None:
        """A full store still revokes tokens and trims logs, and the streams must learn of that."""
        commit = await self._games.store.current(self._id)
        if commit != self._stuck_at:
            self._stuck_at = commit
            self._publish(None)

    def _publish(self, recent: RecentCommits | None) -> None:
        self.recent = recent
        self.edition += 1
        self._published.set()
        self._published.clear()


def _as_one_update(stored: list[StoredEntry]) -> list[LogEntry] | None:
    """None if they are too long, or if one may have undone another. Streams then read the log."""
    if sum(len(entry.events) for entry in stored[:-1]) >= UPDATE_BYTES:
        return None
    entries = list(log_reading.decoded(stored, undone=()))
    later_events = (event for entry in entries[1:] for event in entry.events)
    return None if any(isinstance(event, StepEvent) for event in later_events) else entries
