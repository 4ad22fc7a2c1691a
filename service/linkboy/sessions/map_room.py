"""Bounds the memory that a process's live maps take, which the cache does not count."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from linkboy.sessions.errors import RateLimited
from linkboy.sessions.screens import Side, StreamedView, Watcher, side_of

LEAST_BYTES = 128 << 20
# A map of a larger dungeon may not have the last fifth of the room, which is for others.
LARGE_BYTES = 1 << 20


class MapRoom:
    """Each map counts once, however many streams share it, for as much as its stored dungeon."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes, self._bytes = max(max_bytes, LEAST_BYTES), 0
        self._streams: Counter[tuple[str, Side]] = Counter()
        self._sizes: dict[tuple[str, Side], int] = {}

    @contextmanager
    def held(self, game_id: str, watcher: Watcher, dungeon_bytes: int) -> Iterator[None]:
        if StreamedView.MAP not in watcher.views:
            yield
            return
        map = game_id, side_of(watcher.viewer)
        if map not in self._sizes:
            share = 0.8 if dungeon_bytes > LARGE_BYTES else 1
            if self._bytes + dungeon_bytes > self._max_bytes * share:
                raise RateLimited(5000, "The service is following as many maps as it has room for.")
            self._sizes[map] = dungeon_bytes
            self._bytes += dungeon_bytes
        self._streams[map] += 1
        try:
            yield
        finally:
            self._streams[map] -= 1
            if not self._streams[map]:
                del self._streams[map]
                self._bytes -= self._sizes.pop(map)
