"""SQLite on a disk that is really full: a small tmpfs, which only the child process can see."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


def test_sqlite_on_a_full_disk(tmp_path):
    mount = 'mount -t tmpfs -o size=24m small "$SMALL_DISK" && exec "$@"'

    def on_a_small_disk(*command):
        return subprocess.run(
            ["env", "unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh", *command],
            env=os.environ | {"SMALL_DISK": str(tmp_path)},
            capture_output=True,
            text=True,
        )

    if (tried := on_a_small_disk("true")).returncode:
        pytest.skip(f"This system does not let a test mount a file system: {tried.stderr}")
    done = on_a_small_disk(
        sys.executable, "-m", "pytest", Path(__file__).with_name("small_disk.py")
    )
    assert done.returncode == 0, done.stdout
