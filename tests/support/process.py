"""What the tests' Redis and Linkboy processes have in common."""

import shutil
import tempfile
from pathlib import Path


class Managed:
    """Runs inside a `with`, with a directory of its own. A subclass's `start` sets `process`."""

    def __init__(self):
        self.directory = Path(tempfile.mkdtemp(prefix="linkboy-test-"))
        self.process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.directory, ignore_errors=True)

    def kill(self):
        """As `kill -9` does."""
        if self.process:
            self.process.kill()
            self.process.wait()
