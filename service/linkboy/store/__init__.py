"""Where games are kept: Redis, or SQLite as the embedded default."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path

from linkboy.store.base import Store, WallClock
from linkboy.store.errors import CannotOpen
from linkboy.store.redis.store import RedisStore
from linkboy.store.sqlite.store import SqliteStore

__all__ = ["CannotOpen", "Store", "WallClock", "open_store"]


@asynccontextmanager
async def open_store(
    location: str | Path, *, clock: WallClock | None = None, needs_aof: bool = True
) -> AsyncIterator[Store]:
    """Opens the Redis at a URL (a `str`), or SQLite in a data directory (a `Path`).

    `clock` stands in for the store's own, so that a test need not sleep. Raises `CannotOpen`,
    as for a Redis that shows no append-only file, unless `needs_aof` is false.
    """
    store: Store
    if isinstance(location, Path):
        store = await SqliteStore.open(location, clock)
    else:
        store = await RedisStore.open(location, clock, needs_aof=needs_aof)
    async with aclosing(store):
        yield store
