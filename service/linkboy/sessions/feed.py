"""Follows one game for all of a process's streams on it, so that each commit is read once.

The feed sleeps until a commit, a newcomer or its timer wakes it. It then looks at the game, and
publishes an edition for its readers. After this process's own commit it can trust the cache.
Anything else puts it in doubt, and it asks the store.
"""

import asyncio
import math
from collections import Counter, deque
from functools import partial
from typing import NamedTuple

from linkboy.game.kept_actions import KeptActions
from linkboy.game.rules.undo_steps import StepEvent
from linkboy.sessions import log_reading, log_room
from linkboy.sessions.errors import StoreAway
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Grants
from linkboy.sessions.results import LogEntry
from linkboy.sessions.screens import NO_LOOK, Look, Looking, Watcher
from linkboy.sessions.trail import Footprint, Stretch, Trail
from linkboy.sessions.visit import Visit
from linkboy.store.base import Bulletin, Head, StoredEntry

TICK_SECONDS = 0.1
RETRY_SECONDS = 1.0
UPDATE_BYTES = 128 << 10
"""An update ends with the entry that takes it past this, so an unread one holds little."""
ECHOES = 64
"""How many of its own commits a process can make before the store's bulletin of the first."""


class Edition(NamedTuple):
    """The game at one look, and the log entries that followed the version `after`."""

    head: Head
    grants: Grants
    look: Look
    after: int
    entries: list[LogEntry]
    dungeon_bytes: int
    joins: int
    """It has fresh views for the first so many who joined the feed."""


class _Sighting(NamedTuple):
    head: Head
    grants: Grants
    looking: Looking
    stretch: Stretch | None
    dungeon_bytes: int
    unsaved: bool
    """It shows what has fallen due, for which the store has no room."""


class Feed:
    """Keeps only the latest edition. A stream that missed one reads the log for its entries."""

    def __init__(self, games: Games, id: str, recheck_seconds: float) -> None:
        self.watchers: Counter[Watcher] = Counter()
        self.edition: Edition | None = None
        self.failure: Exception | None = None
        """Why the game could not be read at the last look."""
        self.rewinds = 0
        """How often the store was found to have lost entries that had been read."""
        self.closed = False
        self._games, self._id = games, id
        self._recheck_seconds = recheck_seconds
        self._trail, self._actions = Trail(), KeptActions()
        self._own: deque[str] = deque(maxlen=ECHOES)  # commits, whose bulletins are no news
        self._last_entry: StoredEntry | None = None  # read again after a gap, to find a loss
        self._joins = 0
        self._in_doubt = False
        self._unsaved = False  # the edition shows changes that no commit accounts for
        self._timer: asyncio.TimerHandle | None = None
        self._woken, self._published = asyncio.Event(), asyncio.Event()
        games.saved.followers[id] = self._committed
        games.store.watch(id, self._heard_of)
        self._task = asyncio.create_task(self._run())

    async def wait(self) -> None:
        """Until the next look that finds anything, or until the feed is closed."""
        await self._published.wait()

    def add(self, watcher: Watcher) -> int:
        """Gives its number among those who have joined."""
        self.watchers[watcher] += 1
        self._joins += 1
        self._doubt()
        return self._joins

    def remove(self, watcher: Watcher) -> None:
        self.watchers[watcher] -= 1
        if not self.watchers[watcher]:
            del self.watchers[watcher]

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            del self._games.saved.followers[self._id]
            self._games.store.unwatch(self._id)
            self._task.cancel()
            if self._timer:
                self._timer.cancel()
            self._published.set()

    def _committed(self, footprint: Footprint) -> None:
        """By this process, so nothing need be asked of the store."""
        self._own.append(footprint.bulletin.commit)
        self._trail.add(footprint)
        self._woken.set()

    def _heard_of(self, bulletin: Bulletin | None) -> None:
        if bulletin and (
            bulletin.commit in self._own or bulletin.commit in self._games.saved.sending
        ):
            return
        if bulletin:
            self._trail.add(Footprint(bulletin))
        self._doubt()

    def _doubt(self) -> None:
        """Has the next look ask the store where the game stands."""
        self._in_doubt = True
        self._woken.set()

    async def _run(self) -> None:
        while True:
            await self._woken.wait()
            self._woken.clear()
            try:
                await self._look()
            except StoreAway:
                # The streams stay open, and silent until it is back.
                await asyncio.sleep(RETRY_SECONDS)
                self._doubt()
            except Exception as error:
                self.failure = error
                self._publish()
            self._set_timer()

    def _set_timer(self) -> None:
        """Rounded up to a tick, so that many quiet feeds share one round trip to the store."""
        loop, wait = asyncio.get_running_loop(), self._recheck_seconds
        if self.edition and (due_ms := _due_ms(self.edition)):
            wait = min(wait, max(0.001, (due_ms - self._games.store.now_ms()) / 1000))
        when = math.ceil((loop.time() + wait) / TICK_SECONDS) * TICK_SECONDS
        if self._timer is None or when < self._timer.when():
            if self._timer:
                self._timer.cancel()
            self._timer = loop.call_at(when, self._time_is_up)

    def _time_is_up(self) -> None:
        self._timer = None
        self._doubt()

    async def _look(self) -> None:
        in_doubt, self._in_doubt, joins = self._in_doubt, False, self._joins
        if in_doubt and self.edition:
            await self._follow_others(self.edition.head.commit)
        just_made = None if in_doubt else self._own[-1]
        if seen := await self._games.follow(self._id, partial(self._see, joins), just_made):
            await self._make_edition(seen, joins)

    async def _follow_others(self, commit: str) -> None:
        """Fetches just what other processes' commits wrote: their records and their entries."""
        footprints = self._trail.onward(commit)
        if not (lacking := [each for each in footprints if each.bulletin.commit not in self._own]):
            return
        await asyncio.gather(
            self._games.saved.move_on(self._id, self._trail),
            self._fetch_entries([each for each in lacking if each.lacks_entry]),
        )

    async def _fetch_entries(self, footprints: list[Footprint]) -> None:
        if footprints:
            after, last = footprints[0].bulletin.version - 1, footprints[-1].bulletin.version
            count = min(last - after, log_reading.ENTRIES_AT_ONCE)
            found = {e.commit: e for e in await self._games.store.log(self._id, after, count)}
            for each in footprints:
                each.entry = found.get(each.bulletin.commit)

    def _see(self, joins: int, visit: Visit) -> _Sighting | None:
        """None if nothing has changed. This may be in a thread, while streams come and go."""
        last, game = self.edition, visit.game
        if last and last.head == game.head and last.joins == joins and not self.failure:
            due_ms = _due_ms(last)
            if not (visit.behind or (due_ms and due_ms <= visit.now_ms)):
                return None
        play = visit.play()
        stretch = last and self._trail.between(last.head.commit, game.head.commit)
        touched = stretch.touched if stretch and not (game.ahead or self._unsaved) else None
        looking = Looking(last.look if last else NO_LOOK, play, self._id, game.head.version)
        looking.see(list(self.watchers), touched, self._actions)
        return _Sighting(
            game.head, game.grants, looking, stretch, play.game.dungeon_bytes, game.ahead
        )

    async def _make_edition(self, seen: _Sighting, joins: int) -> None:
        version, stored = seen.head.version, seen.stretch and seen.stretch.entries
        entries = None if stored is None else _as_one_update(stored)
        if stored is None:
            await self._check_the_log(version)
        elif stored:
            self._last_entry = stored[-1]
        after = self.edition.head.version if self.edition and entries is not None else version
        look = seen.looking.finish()
        self.edition = Edition(
            seen.head, seen.grants, look, after, entries or [], seen.dungeon_bytes, joins
        )
        self.failure, self._unsaved = None, seen.unsaved
        self._trail.drop_before(seen.head.commit)
        self._publish()

    async def _check_the_log(self, version: int) -> None:
        """After a gap in the trail. A failover may have taken away the entry last read."""
        log, last = self._games.store.log, self._last_entry
        if last:
            again = await log(self._id, last.version - 1, 1)
            self.rewinds += not again or again[0].commit != last.commit
        self._last_entry = next(iter(await log(self._id, version - 1, 1)), None)

    def _publish(self) -> None:
        self._published.set()
        self._published.clear()


def _due_ms(edition: Edition) -> int | None:
    """When a running clock next changes the game, or what anyone sees of it."""
    if edition.look.moment is None or log_room.is_full(edition.head.log_bytes):
        return None
    return min(filter(None, (edition.head.deadline_ms, *edition.look.beats_ms)), default=None)


def _as_one_update(stored: list[StoredEntry]) -> list[LogEntry] | None:
    """None if they are too long, or if one may have undone another. Streams then read the log."""
    if sum(len(entry.events) for entry in stored[:-1]) >= UPDATE_BYTES:
        return None
    entries = list(log_reading.decoded(stored, undone=()))
    later_events = (event for entry in entries[1:] for event in entry.events)
    return None if any(isinstance(event, StepEvent) for event in later_events) else entries
