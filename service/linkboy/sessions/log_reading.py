"""Reads the log as one viewer may know it."""

from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing

import msgspec

from linkboy.game.catalog import AnyEvent
from linkboy.game.play import Viewer
from linkboy.sessions.errors import StoreAway
from linkboy.sessions.results import LogEntry, LogPage
from linkboy.store.base import Store, StoredEntry

READ_AT_ONCE = 500
PAGE_EVENTS = 10_000

_events = msgspec.json.Decoder(list[AnyEvent])


def decode(entry: StoredEntry) -> LogEntry:
    return LogEntry(entry.version, _events.decode(entry.events))


def heard(entries: Iterable[LogEntry], viewer: Viewer) -> list[LogEntry]:
    return [
        LogEntry(entry.version, events)
        for entry in entries
        if (events := [event for event in entry.events if viewer.hears(event)])
    ]


async def read(
    store: Store, id: str, after: int, up_to: int, at_once: int = READ_AT_ONCE
) -> AsyncGenerator[list[LogEntry]]:
    """Everything in that span of versions, a part at a time."""
    while after < up_to:
        entries = await store.log(id, after, min(at_once, up_to - after))
        if not entries:
            raise StoreAway("The log changed while it was being read.")
        yield [decode(entry) for entry in entries if entry.version <= up_to]
        after = entries[-1].version
        at_once = min(2 * at_once, READ_AT_ONCE)


async def page(
    store: Store, id: str, viewer: Viewer, after: int, up_to: int, limit: int
) -> LogPage:
    """Only what the viewer hears decides where a page ends, so that shows nothing hidden."""
    entries: list[LogEntry] = []
    events = 0
    async with aclosing(read(store, id, after, up_to, min(limit + 1, READ_AT_ONCE))) as parts:
        async for part in parts:
            for entry in heard(part, viewer):
                if len(entries) == limit or events >= PAGE_EVENTS:
                    return LogPage(entries, entries[-1].version)
                entries.append(entry)
                events += len(entry.events)
    return LogPage(entries, None)
