"""Where long work goes, so that the event loop stays free for other tables."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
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

    def turn_of(self, caller: str) -> asyncio.Lock:
        """Held around `run`. One caller's work then queues behind its own, not before others'."""
        return self._turns.setdefault(caller, asyncio.Lock())

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.wrap_future(self._threads.submit(work))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
