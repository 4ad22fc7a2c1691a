"""Rate limits. One process is all there is, so the buckets can stay in memory."""

import time

from cachetools import LRUCache

from linkboy.store.base import MINUTE_MS, Meter, WallClock
from linkboy.store.errors import RateLimited


class Meters:
    def __init__(self, clock: WallClock | None) -> None:
        self._now_ms = clock or (lambda: time.monotonic_ns() // 1_000_000)
        self._buckets: LRUCache[str, tuple[int, float]] = LRUCache(100_000)
        """When each was last drawn on, and when it will be full again."""

    def spend(self, meter: Meter | None) -> None:
        if meter is None:
            return
        now, each_ms = self._now_ms(), MINUTE_MS / meter.per_minute
        drawn_at, full_at = self._buckets.get(meter.name, (now, now))
        if not drawn_at <= now <= full_at:  # It has refilled, or the clock has stepped back.
            full_at = now
        if (wait := full_at - now - (MINUTE_MS - each_ms)) > 0.5:
            raise RateLimited(int(wait))
        self._buckets[meter.name] = now, full_at + each_ms
