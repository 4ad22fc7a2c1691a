"""Jobs that misbehave, for a separate process to import."""

import os
import time
from pathlib import Path


def hoard(mib):
    held = b"x" * (mib << 20)
    time.sleep(300)
    return len(held)


def grow(mib):
    grow.held = b"x" * (mib << 20)
    return os.getpid()


def wait_for(path):
    """Says that it has begun, by a file beside the one that it waits for."""
    Path(f"{path}.{os.getpid()}").touch()
    while not Path(path).exists():
        time.sleep(0.01)
    return os.getpid()


def spin_in_c(path):
    Path(f"{path}.{os.getpid()}").touch()
    return sum(range(10**15))


def chatter():
    print("Hello", flush=True)
    os.write(1, b"there")
    return sorted(name for name in os.environ if name.startswith("LINKBOY_"))
