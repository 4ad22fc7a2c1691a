"""Reads the next part of the log as a webhook's token hears it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from linkboy.game import log
from linkboy.game.events import Event
from linkboy.game.rules import undo_steps
from linkboy.game.state.game import Span
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Grant, viewer_at
from linkboy.sessions.log_reading import decoded
from linkboy.sessions.visit import Visit
from linkboy.sessions.webhooks.progress import Cursor, Progress
from linkboy.sessions.webhooks.webhook import Webhook
from linkboy.store.base import Head, StoredEntry
from linkboy.store.outbox import Landmark, Lease

ENTRIES_AT_ONCE = 32


class Heard(Struct, frozen=True):
    event: Event
    undone: bool
    cursor: Cursor
    commit: str

    @property
    def type(self) -> str:
        return str(self.event.__struct_config__.tag)


@dataclass(slots=True)
class Backlog:
    """It holds good only while the game is at the commit of its `head`."""

    game_id: str
    webhook_id: str
    webhook: Webhook
    head: Head
    end: Cursor
    """Where the next part begins."""
    missed_up_to: int | None
    heard: deque[Heard] = field(default_factory=deque)
    """Whoever makes a message takes its events from here."""
    last_read: Landmark | None = None

    @property
    def cursor(self) -> Cursor:
        return self.heard[0].cursor if self.heard else self.end

    @property
    def reaches_the_present(self) -> bool:
        return self.last_read is None or self.last_read.version == self.head.version


async def read_backlog(games: Games, lease: Lease, progress: Progress) -> Backlog | None:
    """None if the webhook has ended."""

    def look(visit: Visit) -> tuple[Webhook, Grant, Head, list[Span]] | None:
        grants = visit.game.grants
        if not (webhook := grants.webhooks.get(lease.webhook_id)):
            return None
        undone = undo_steps.undone(visit.play_as_stored())
        return webhook, grants.by_id[webhook.token_id], visit.game.head, undone

    if not (seen := await games.read(lease.game_id, None, look)):
        return None
    webhook, grant, head, undone = seen
    start = progress.next_for(webhook)
    backlog = Backlog(lease.game_id, lease.webhook_id, webhook, head, start, progress.missed_up_to)
    entries = await games.store.log(lease.game_id, start.version - 1, ENTRIES_AT_ONCE)
    # Who the token was is known only as far as the head.
    if entries := [entry for entry in entries if entry.version <= head.version]:
        first, last = entries[0], entries[-1]
        if first.version > start.version:
            backlog.missed_up_to = first.version - 1
        backlog.end, backlog.last_read = (
            Cursor(last.version + 1),
            Landmark(last.version, last.commit),
        )
        heard = _heard(entries, grant, undone)
        backlog.heard += (each for each in heard if each.cursor >= start and _wants(backlog, each))
    return backlog


def _heard(entries: list[StoredEntry], grant: Grant, undone: list[Span]) -> Iterator[Heard]:
    for stored, entry in zip(entries, decoded(entries, undone), strict=True):
        listener = viewer_at(entry.version, grant.viewer, grant.stays)
        for index, event in enumerate(entry.events):
            if log.heard([event], listener, undone=entry.undone):
                yield Heard(event, entry.undone, Cursor(entry.version, index), stored.commit)


def _wants(backlog: Backlog, heard: Heard) -> bool:
    """Whatever types it chose, a receiver is told of a trim that took entries from it."""
    if isinstance(heard.event, log.LogTrimmed) and heard.event.up_to == backlog.missed_up_to:
        return True
    return backlog.webhook.event_types is None or heard.type in backlog.webhook.event_types
