"""Within a process, a game's writers take turns, rather than race and work everything out again."""

import asyncio

from linkboy.sessions.errors import StoreAway


class Line:
    """Those who are writing to one game or waiting to."""

    __slots__ = ("_id", "_length", "_lines", "_lock")

    def __init__(self, lines: dict[str, "Line"], id: str) -> None:
        self._lines, self._id = lines, id
        self._lock = asyncio.Lock()
        self._length = 0

    async def __aenter__(self) -> None:
        self._length += 1
        try:
            await self._lock.acquire()
        except BaseException:
            self._leave()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._lock.release()
        self._leave()

    def _leave(self) -> None:
        self._length -= 1
        if not self._length:
            del self._lines[self._id]


class Turns:
    def __init__(self) -> None:
        self.closed = False
        self._lines: dict[str, Line] = {}

    def take(self, id: str) -> Line:
        """Use with `async with`."""
        if self.closed:
            raise StoreAway("The service is shutting down.")
        if id not in self._lines:
            self._lines[id] = Line(self._lines, id)
        return self._lines[id]

    async def drain(self) -> None:
        self.closed = True
        while self._lines:
            async with next(iter(self._lines.values())):
                pass
