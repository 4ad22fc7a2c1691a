"""One writer at a time for each game in this process.

The store alone would keep racing writers right, but each loser would have to do its work again.
"""

import asyncio
from weakref import WeakValueDictionary

from linkboy.sessions.errors import StoreAway


class GameLocks:
    def __init__(self) -> None:
        self.closed = False
        # A lock lasts only while someone holds it or waits for it.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def of(self, id: str) -> asyncio.Lock:
        if self.closed:
            raise StoreAway("The service is shutting down.")
        return self._locks.setdefault(id, asyncio.Lock())

    async def drain(self) -> None:
        """Turns new writers away, and waits for those who came before."""
        self.closed = True
        for lock in list(self._locks.values()):
            async with lock:
                pass
