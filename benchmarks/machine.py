"""Cores, and what a process has used. Linux only."""

import os
import platform
import re
import resource
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

_CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, LOAD_CORE = _CORES[0], _CORES[-1]


@contextmanager
def on_core(core: int) -> Iterator[None]:
    """As `taskset` does. A process started meanwhile stays on that core."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {core})
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 is too few for the streams. Servers inherit the new one."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def cpu_seconds(pid: int) -> float:
    """User and system time of all its threads, to the nanosecond where `stat` has only ticks."""
    nanoseconds = 0
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with suppress(OSError):  # It may end meanwhile.
            nanoseconds += int((thread / "schedstat").read_text().split()[0])
    return nanoseconds / 1e9


def share_of_core(pid: int, seconds: float) -> float:
    """What the process uses while this waits."""
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return (cpu_seconds(pid) - before) / seconds


def peak_megabytes(pid: int) -> float:
    return memory(pid, "VmHWM")[pid] / 1e6


def family(pid: int) -> list[int]:
    """The process and its descendants."""
    found = [pid]
    with suppress(OSError):  # Any of them may end meanwhile.
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            found += [each for child in children.read_text().split() for each in family(int(child))]
    return found


def memory(pid: int, kind: Literal["VmRSS", "VmHWM"]) -> dict[int, int]:
    """The resident bytes, now or at their peak, of each living process in its family."""
    found = {}
    for each in family(pid):
        with suppress(OSError, IndexError):
            status = Path(f"/proc/{each}/status").read_text()
            found[each] = int(_find(rf"{kind}:\s+(\d+)", status)) << 10
    return found


@contextmanager
def watching_memory(pid: int) -> Iterator[Callable[[], int]]:
    """Gives a function for how far the peaks of a process and its family have risen, in bytes.

    The kernel keeps each peak exactly, but only while the process lives, so they are read often.
    """
    for each in family(pid):
        with suppress(OSError):
            Path(f"/proc/{each}/clear_refs").write_text("5")  # Resets the peak.
    before, done = memory(pid, "VmHWM"), threading.Event()
    peaks = dict(before)

    def watch() -> None:
        while not done.wait(0.01):
            peaks.update(memory(pid, "VmHWM"))
        peaks.update(memory(pid, "VmHWM"))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield lambda: max(0, sum(peaks.values()) - sum(before.values()))
    finally:
        done.set()
        watcher.join()


def describe() -> str:
    model = _find(r"Model name:\s+(.+)", _output("lscpu"))
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    redis = _find(r"v=(\S+)", _output("redis-server", "--version"))
    node = _find(r"v(\S+)", _output("node", "--version"))
    return (
        f"{len(_CORES)} {model} cores ({platform.machine()}), {memory:.0f} GiB, Linux; "
        f"Python {platform.python_version()}, Node {node}, Redis {redis}"
    )


def _output(*command: str) -> str:
    return subprocess.check_output(command, text=True, env=os.environ | {"LC_ALL": "C"})


def _find(pattern: str, text: str) -> str:
    return str(re.findall(pattern, text)[0])
