"""One separate process, as the service sees it. It does one job at a time, within its caps."""

import asyncio
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any

import psutil

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal

WATCH_SECONDS = 0.01


@dataclass(frozen=True, slots=True)
class Caps:
    seconds: float
    mib: int
    """The memory that the job may add to its process."""
    doing: str
    """Ends a refusal's sentence, as "converting a file" does."""

    def refusal(self, limit: str) -> Refusal:
        return Refusal(Code.LIMIT_EXCEEDED, f"The limit is {limit} for {self.doing}.")


def send(pipe: IO[bytes], message: object) -> None:
    """From protocol 5 on, a long `bytearray` is read straight from the pipe, with no copy."""
    pickle.dump(message, pipe, protocol=5)
    pipe.flush()


class JobProcess:
    """Plain pipes, a thread and a watch from outside work alike on every system and event loop.

    A cap set by the kernel would not: macOS ignores it, and Windows has another kind.
    """

    def __init__(self) -> None:
        # It imports from where the service does, and has no use for the service's secrets.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("LINKBOY_")}
        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-m", "linkboy.jobs.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._watched: psutil.Process | None = None

    @property
    def alive(self) -> bool:
        return self._popen.poll() is None

    @property
    def memory(self) -> int:
        try:
            return self._watched.memory_info().rss if self._watched else 0
        except psutil.Error:
            return 0

    async def call(self, caps: Caps, function: Callable[..., Any], *arguments: object) -> Any:
        """Gives the job's result or its exception. If this raises, the process has been killed."""
        deadline = time.monotonic() + caps.seconds
        # On Windows, the process that was started may only be the interpreter's launcher.
        self._watched = psutil.Process(await self._ask((function, caps.seconds), caps, deadline))
        return await self._ask(arguments, caps, deadline, self.memory + (caps.mib << 20))

    async def stop(self) -> None:
        self._popen.kill()
        await asyncio.to_thread(self._reap)

    async def _ask(
        self, message: object, caps: Caps, deadline: float, most_memory: int = sys.maxsize
    ) -> Any:
        answer = asyncio.ensure_future(asyncio.to_thread(self._exchange, message))
        try:
            while not answer.done():
                if time.monotonic() > deadline:
                    raise caps.refusal(f"{caps.seconds:g} seconds")
                if self.memory > most_memory:
                    raise caps.refusal(f"{caps.mib:,} MiB of memory")
                await asyncio.wait([answer], timeout=WATCH_SECONDS)
            return answer.result()
        except BaseException:
            answer.cancel()
            self._popen.kill()
            raise

    def _exchange(self, message: object) -> Any:
        """A pipe carries a little at a time, so other threads run however long the message is."""
        assert self._popen.stdin
        assert self._popen.stdout
        try:
            send(self._popen.stdin, message)
            return pickle.load(self._popen.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._popen.kill()
            raise RuntimeError(f"A job's process ended with {self._popen.wait()}.") from None

    def _reap(self) -> None:
        # Leaving it closes the pipes, one of which may be broken, and waits for the process.
        with suppress(OSError), self._popen:
            pass
