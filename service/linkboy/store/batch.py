"""Lets concurrent calls share one round trip, or one sync."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeVar

from linkboy.store.errors import StoreAway

T = TypeVar("T")

# A request that has been read reaches the store within this many passes of the event loop. A batch
# waits that long, so that it holds all the requests that arrived together.
GATHERING_PASSES = 2


class Batcher(Generic[T]):
    """Nothing waits for a batch to fill: it has the requests in hand when a sender is free.

    `send` gives one result for each call. A result that is an exception is raised by its future.
    """

    def __init__(
        self, send: Callable[[list[T]], Awaitable[Sequence[Any]]], *, size: int, senders: int
    ) -> None:
        self._send = send
        self._size = size
        self._max_senders = senders
        self._senders: set[asyncio.Task[None]] = set()
        self._waiting: list[tuple[T, asyncio.Future[Any]]] = []
        self._resting_until = 0.0
        self._loop = asyncio.get_running_loop()

    def submit(self, call: T) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        starts_a_batch = len(self._waiting) % self._size == 0
        self._waiting.append((call, future))
        if starts_a_batch and len(self._senders) < self._max_senders:
            self._senders.add(self._loop.create_task(self._keep_sending()))
        return future

    async def finish(self) -> None:
        while self._senders:
            await asyncio.wait(self._senders)

    async def _keep_sending(self) -> None:
        try:
            while self._waiting:
                for _ in range(GATHERING_PASSES):
                    await asyncio.sleep(0)
                if self._waiting:  # Another sender may have taken it.
                    await self._send_batch()
        finally:
            self._senders.discard(asyncio.current_task(self._loop))

    async def _send_batch(self) -> None:
        batch = self._waiting[: self._size]
        del self._waiting[: self._size]
        started = time.monotonic()
        results: Sequence[Any]
        if started < self._resting_until:
            results = [StoreAway() for _ in batch]
        else:
            try:
                results = await self._send([call for call, _ in batch])
            except StoreAway:
                # Calls that queued behind a slow failure fail at once for a moment, so that each
                # batch of them does not wait for a timeout of its own.
                now = time.monotonic()
                self._resting_until = now + (now - started) / 8
                results = [StoreAway() for _ in batch]
            except Exception as error:
                results = [error] * len(batch)
        for (_, future), result in zip(batch, results, strict=True):
            if future.cancelled():
                continue
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)
