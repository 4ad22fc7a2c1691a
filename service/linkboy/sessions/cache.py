"""What a process remembers of games. None of it is trusted until the store confirms the commit."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cachetools import LRUCache

from linkboy.game.state.records import PICTURE, UNDO_STEP, Records
from linkboy.sessions import log_room
from linkboy.sessions.grants import Grants
from linkboy.store.base import Head

# Roughly what Python spends beyond the bytes themselves.
GAME_OVERHEAD = 2048
RECORD_OVERHEAD = 160
GRANT_OVERHEAD = 600
WEBHOOK_OVERHEAD = 8192


@dataclass(slots=True)
class CachedGame:
    """What this process has of one game, all of it from one commit."""

    id: str
    head: Head
    grants: Grants
    records: Records
    upgraded: dict[str, bytes] | None = None
    """Records that the store still has in an earlier format. The next commit writes them."""
    record_bytes: int = 0
    counted_bytes: int = 0
    """The size at which the cache last counted it."""
    seen_ms: int = 0
    """The latest time at which this process has shown it."""
    unsaved: tuple[bytes, ...] = ()
    """Only in a copy: the log entries of what fell due, for which the store had no room."""
    ahead: bool = False
    """Only in such a copy: its records have moved on from those in the store."""

    @property
    def full(self) -> bool:
        return log_room.is_full(self.head.log_bytes)

    def copy(self) -> "CachedGame":
        """One that later commits leave alone."""
        records = replace(self.records, values=dict(self.records.values))
        return replace(self, records=records, counted_bytes=0)

    def remember(self, records: Mapping[str, bytes | None], *, written: bool = False) -> None:
        """Adds records. Undo steps and pictures that were just `written` are dropped."""
        values = self.records.values
        for key, value in records.items():
            if key in values:
                self.record_bytes -= len(values[key] or b"") + RECORD_OVERHEAD
            if written and key.startswith((UNDO_STEP, PICTURE)):
                values.pop(key, None)
            else:
                self.record_bytes += len(value or b"") + RECORD_OVERHEAD
                values[key] = value


class Cache:
    def __init__(self, max_bytes: int) -> None:
        self._games: LRUCache[str, CachedGame] = LRUCache(
            max_bytes, lambda game: game.counted_bytes
        )
        self.get = self._games.get

    @property
    def bytes(self) -> float:
        return self._games.currsize

    def keep(self, game: CachedGame) -> None:
        size = GAME_OVERHEAD + game.record_bytes + GRANT_OVERHEAD * len(game.grants.by_id)
        if game.grants.webhooks:
            size += WEBHOOK_OVERHEAD * len(game.grants.webhooks)
        if size <= game.counted_bytes:
            return
        # Counting a little extra means that the next few commits need not put it in again.
        game.counted_bytes = size + size // 16
        self.forget(game.id)
        if game.counted_bytes <= self._games.maxsize:
            self._games[game.id] = game

    def forget(self, id: str) -> None:
        self._games.pop(id, None)
