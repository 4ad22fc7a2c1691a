"""Room kept back on the disk, because SQLite needs some even to open or to delete."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

RESERVE_BYTES = 16 << 20


class Reserve:
    """A file that holds nothing but its room."""

    def __init__(self, directory: Path) -> None:
        self._file = directory / "linkboy.reserve"
        self._held = 0
        self.size = min(RESERVE_BYTES, shutil.disk_usage(directory).total // 8 or RESERVE_BYTES)

    def free_bytes(self) -> int:
        """What the disk has besides."""
        return shutil.disk_usage(self._file.parent).free

    @contextmanager
    def lent(self) -> Iterator[None]:
        """Takes the room back straight afterwards, before whatever filled the disk can have it."""
        self._file.write_bytes(b"")
        self._held = 0
        try:
            yield
        finally:
            self.top_up()

    def top_up(self) -> None:
        if self._held == self.size:
            return
        with suppress(OSError), self._file.open("ab") as file:
            if more := min(self.size - self._held, self.free_bytes()):
                if hasattr(os, "posix_fallocate"):
                    os.posix_fallocate(file.fileno(), self._held, more)
                else:
                    file.write(os.urandom(more))  # Zeros might be compressed away.
                self._held += more
