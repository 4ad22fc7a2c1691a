"""Cores, and what a process has used. Linux only."""

import os
import platform
import re
import resource
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def share_of_core(pid: int, seconds: float) -> float:
    """What the process uses while this waits."""
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return (cpu_seconds(pid) - before) / seconds


def peak_megabytes(pid: int) -> float:
    return int(_find(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())) * 1024 / 1e6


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
