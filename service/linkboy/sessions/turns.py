"""Within a process, a game's writers take turns, rather than race and work everything out again."""

import asyncio
from collections import deque

from msgspec import Struct

from linkboy.sessions.errors import StoreAway

Lines = dict[str, deque[asyncio.Future[None]] | None]
"""For each game that is being written to, those who are waiting. Usually nobody is."""


class Turn(Struct, gc=False):
    """Use with `async with`."""

    lines: Lines
    id: str

    async def __aenter__(self) -> None:
        if self.id not in self.lines:
            self.lines[self.id] = None
            return
        line = self.lines[self.id] = self.lines[self.id] or deque()
        line.append(called := asyncio.get_running_loop().create_future())
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():  # its turn came in the same instant
                await self.__aexit__()
            raise

    async def __aexit__(self, *_: object) -> None:
        while line := self.lines[self.id]:
            if not (waiting := line.popleft()).cancelled():
                return waiting.set_result(None)
        del self.lines[self.id]
        return None


class Turns:
    def __init__(self) -> None:
        self.closed = False
        self._lines: Lines = {}

    def take(self, id: str) -> Turn:
        if self.closed:
            raise StoreAway("The service is shutting down.")
        return Turn(self._lines, id)

    async def drain(self) -> None:
        self.closed = True
        while self._lines:
            async with Turn(self._lines, next(iter(self._lines))):
                pass
