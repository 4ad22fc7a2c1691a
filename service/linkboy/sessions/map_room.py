"""Bounds the memory that a process's live maps take, which the cache does not count."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from linkboy.sessions.errors import RateLimited
from linkboy.sessions.grants import Bearer
from linkboy.sessions.screens import Side, StreamedView, Watcher, side_of

LEAST_BYTES = 512 << 20
# A larger map may not have the last fifth of the room, which is for others.
LARGE_BYTES = 4 << 20
# Each stream holds its own copy of a whole map until that has been read.
TOKENS_BYTES = 64 << 20
TOKENS_FEWEST = 8


def _memory(dungeon_bytes: int) -> int:
    """As objects, a dungeon takes six times its stored size, or less if it is mostly text."""
    return min(6 * dungeon_bytes, dungeon_bytes + (25 << 20))


class MapRoom:
    """Each map counts once, however many streams share it, as if it had the whole dungeon."""

    def __init__(self, cache_bytes: int) -> None:
        self._max_bytes, self._bytes = max(4 * cache_bytes, LEAST_BYTES), 0
        self._streams: Counter[tuple[str, Side]] = Counter()
        self._by_token: Counter[tuple[str, str]] = Counter()
        self._sizes: Counter[tuple[str, Side]] = Counter()

    @contextmanager
    def held(
        self, bearer: Bearer, watcher: Watcher, dungeon_bytes: int
    ) -> Iterator[Callable[[int], None]]:
        """Gives a function that counts it again, for when the dungeon has changed."""
        if StreamedView.MAP not in watcher.views:
            yield lambda _: None
            return
        map, size = (bearer.game_id, side_of(watcher.viewer)), _memory(dungeon_bytes)
        share = 0.8 if size > LARGE_BYTES else 1
        if map not in self._streams and self._bytes + size > self._max_bytes * share:
            raise RateLimited(5000, "The service is following as many maps as it has room for.")
        token = bearer.game_id, bearer.token_id
        if self._by_token[token] >= max(TOKENS_FEWEST, TOKENS_BYTES / max(1, dungeon_bytes)):
            raise RateLimited(5000, "This token has its share of the streams of so large a map.")

        def count(dungeon_bytes: int) -> None:
            self._bytes += _memory(dungeon_bytes) - self._sizes[map]
            self._sizes[map] = _memory(dungeon_bytes)

        count(dungeon_bytes)
        self._streams[map] += 1
        self._by_token[token] += 1
        try:
            yield count
        finally:
            self._by_token[token] -= 1
            if not self._by_token[token]:
                del self._by_token[token]
            self._streams[map] -= 1
            if not self._streams[map]:
                del self._streams[map]
                self._bytes -= self._sizes.pop(map)
