"""Where long work goes, so that the event loop stays free for other tables."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

SLICE_SECONDS = 0.015
"""How long work may run on the event loop before it is started again here."""
# More threads would do no more, and each one slows the loop's turn at the interpreter.
THREADS = 2


class SlowLane:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "linkboy-slow")
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._writes: dict[str, asyncio.Event] = {}

    def turn_of(self, caller: str) -> asyncio.Lock:
        """Held around a read. One caller's then queue behind its own, not before others'."""
        return self._turns.setdefault(caller, asyncio.Lock())

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.wrap_future(self._threads.submit(work))

    @contextmanager
    def right_of_way(self, game_id: str) -> Iterator[None]:
        """For a slow write. Another commit would waste it, and a running clock's could for ever."""
        done = self._writes[game_id] = asyncio.Event()
        try:
            yield
        finally:
            del self._writes[game_id]
            done.set()

    async def give_way(self, game_id: str) -> bool:
        """Waits for the game's slow write. False if there is none."""
        done = self._writes.get(game_id)
        return done is not None and await done.wait()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
