"""Waits for word of a near deadline, which `calls.lua` leaves in a list for each shard.

A list, unlike a channel, keeps the word while nobody is waiting, and needs no other permission.
"""

import asyncio
from collections.abc import Sequence

from linkboy.store.redis.connect import FAILURES, WAIT_SECONDS, Client, stop

RETRY_SECONDS = 1.0


class Notices:
    def __init__(self, client: Client, groups: Sequence[Sequence[str]]) -> None:
        """Each group of lists takes one connection, from the first wait onwards."""
        self._client, self._groups = client, groups
        self._given = asyncio.Event()
        self._wanted = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    async def wait(self) -> None:
        self._tasks = self._tasks or [asyncio.create_task(self._take(g)) for g in self._groups]
        self._wanted.set()
        try:
            await self._given.wait()
            self._given.clear()
        finally:
            self._wanted.clear()

    async def aclose(self) -> None:
        for task in self._tasks:
            await stop(task)

    async def _take(self, lists: Sequence[str]) -> None:
        while True:
            await self._wanted.wait()  # A busy worker leaves the word for another.
            try:
                if not await self._client.execute_command("BLPOP", *lists, WAIT_SECONDS):
                    continue
            except FAILURES:
                await asyncio.sleep(RETRY_SECONDS)  # Word may have been missed meanwhile.
            self._wanted.clear()
            self._given.set()
