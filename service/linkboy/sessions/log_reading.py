"""Reads the log as one viewer may know it."""

import asyncio
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing

import msgspec

from linkboy.game import log
from linkboy.game.catalog import AnyEvent
from linkboy.game.play import Viewer
from linkboy.game.rules import undo_steps
from linkboy.game.state.game import Span
from linkboy.game.views.session import SessionView
from linkboy.sessions.errors import StoreAway
from linkboy.sessions.grants import Stay, viewer_at
from linkboy.sessions.results import LogEntry, LogPage
from linkboy.sessions.visit import Visit, encode
from linkboy.store.base import PAGE_BYTES, Store, StoredEntry

ENTRIES_AT_ONCE = 500
READERS_AT_ONCE = 4

decode_events = msgspec.json.Decoder(list[AnyEvent]).decode


class Bookmark(msgspec.Struct, frozen=True):
    """Who is reading, and how the log stood when they began."""

    game_id: str
    viewer: Viewer
    version: int
    undone: list[Span]
    stays: tuple[Stay, ...]

    @classmethod
    def of(cls, visit: Visit) -> "Bookmark":
        undone = undo_steps.undone(visit.play())
        return cls(visit.game.id, visit.viewer, visit.game.head.version, undone, visit.stays)

    @classmethod
    def with_view(cls, visit: Visit) -> tuple["Bookmark", SessionView]:
        return cls.of(visit), visit.view()


class LogReader:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Many readers who came together would else be answered, and decoded, all in one go.
        self._turns = asyncio.Semaphore(READERS_AT_ONCE)

    async def stored(
        self, id: str, after: int, up_to: int, at_once: int = ENTRIES_AT_ONCE
    ) -> AsyncGenerator[list[StoredEntry]]:
        """Everything in that span of versions, a part at a time."""
        while after < up_to:
            async with self._turns:
                entries = await self._store.log(id, after, min(at_once, up_to - after))
            if not entries:
                raise _changed()
            after = entries[-1].version
            at_once = min(2 * at_once, ENTRIES_AT_ONCE)
            yield [entry for entry in entries if entry.version <= up_to]

    async def whole(self, id: str, after: int, up_to: int) -> AsyncGenerator[list[StoredEntry]]:
        """That span as it is now. Reading it fails rather than give a gap, or another history."""

        async def ends() -> list[tuple[int, str]]:
            """A trim would change the first entry, and a failover the last."""
            places = (after, up_to - 1) if after < up_to else ()
            found = await asyncio.gather(*(self._store.log(id, place, 1) for place in places))
            return [(entry.version, entry.commit) for entries in found for entry in entries]

        async def checked() -> AsyncGenerator[list[StoredEntry]]:
            async with aclosing(self.stored(id, after, up_to)) as parts:
                async for part in parts:
                    if not part:
                        raise _changed()
                    yield part
            if await ends() != at_first:
                raise _changed()

        at_first = await ends()
        return checked()

    async def page(self, mark: Bookmark, after: int, limit: int, room: int = PAGE_BYTES) -> LogPage:
        """Only what the viewer hears decides where a page ends, so that shows nothing hidden."""
        entries: list[LogEntry] = []
        parts = self.stored(mark.game_id, after, mark.version, min(limit + 1, ENTRIES_AT_ONCE))
        async with aclosing(parts):
            async for part in parts:
                for entry in heard(decoded(part, mark.undone), mark.viewer, mark.stays):
                    if len(entries) == limit or room <= 0:
                        return LogPage(entries, entries[-1].version)
                    entries.append(entry)
                    room -= len(encode(entry.events))
        return LogPage(entries, None)


def decoded(entries: Sequence[StoredEntry], undone: Iterable[Span]) -> Iterable[LogEntry]:
    if not entries:
        return ()
    first, last = entries[0].version, entries[-1].version
    near = [span for span in undone if span.first <= last and span.last >= first]
    return (
        LogEntry(
            entry.version,
            decode_events(entry.events),
            any(span.first <= entry.version <= span.last for span in near),
        )
        for entry in entries
    )


def heard(
    entries: Iterable[LogEntry], viewer: Viewer, stays: Sequence[Stay] = ()
) -> Iterable[LogEntry]:
    """A token that has changed party hears each entry as it did at the time."""
    for entry in entries:
        listener = viewer_at(entry.version, viewer, stays)
        if events := log.heard(entry.events, listener, undone=entry.undone):
            yield LogEntry(entry.version, events, entry.undone)


def _changed() -> StoreAway:
    return StoreAway("The log changed while it was being read.")
