"""Decides where and when statements run, and what still runs when the disk is full."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

import structlog
from filelock import FileLock, Timeout
from msgspec import Struct

from linkboy.store.batch import Batcher
from linkboy.store.errors import CannotOpen, StoreAway, StoreFull
from linkboy.store.parts import PART_BYTES
from linkboy.store.sqlite import tables
from linkboy.store.sqlite.reserve import Reserve

T = TypeVar("T")

LOOP_SECONDS = 0.02
# SQLite reports a quota, or a limit on a file's size, only as a write that failed.
NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)

log = structlog.get_logger()


class Job(Struct, gc=False):
    work: Callable[[Connection], object]
    weight: int
    """About how many bytes it writes."""
    essential: bool


class Database:
    """Jobs share a transaction. It begins on the event loop, where short statements are quickest,
    and moves to a thread for whatever is long, and for the sync.

    Reads queue with the writes, so nobody sees a commit before it is on the disk.
    """

    def __init__(self, directory: Path) -> None:
        with _explained(directory), ExitStack() as cleanup:
            directory.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = FileLock(directory / "linkboy.lock", timeout=0, thread_local=False)
            cleanup.enter_context(lock)
            self._reserve = Reserve(directory)
            self.step_bytes = self._reserve.size // 4
            """The write-ahead log is emptied at about this size, so the reserve always has room
            for what it holds, and for one more step."""
            with self._reserve.lent():
                self.writer = cleanup.enter_context(_connect(directory))
                tables.prepare(self.writer, directory)
                self._tune()
            self._reader = cleanup.enter_context(_connect(directory))
            self._writing = cleanup.enter_context(ThreadPoolExecutor(1, "linkboy-write"))
            self._reading = cleanup.enter_context(ThreadPoolExecutor(1, "linkboy-read"))
            self._cleanup = cleanup.pop_all()
        self._batcher = Batcher(self._run_batch, size=256, senders=1)

    def run(
        self, work: Callable[[Connection], T], weight: int = 0, essential: bool = False
    ) -> asyncio.Future[T]:
        """`work` may be run twice, and in another thread."""
        return self._batcher.submit(Job(work, weight, essential))

    async def read_aside(self, work: Callable[[Connection], T]) -> T:
        """For a long read. It sees the last transaction that was synced, and holds no other up."""

        def read() -> T:
            with self._reader as db:
                db.execute("BEGIN")
                return work(db)

        try:
            return await asyncio.wrap_future(self._reading.submit(read))
        except sqlite3.OperationalError as error:
            raise _away(error) from error

    async def aclose(self) -> None:
        await self._batcher.finish()
        self._cleanup.close()

    def _pragma(self, name: str) -> int:
        return int(self.writer.execute(f"PRAGMA {name}").fetchone()[0])

    def _tune(self) -> None:
        db = self.writer
        page_bytes = self._pragma("page_size")
        db.execute(f"PRAGMA wal_autocheckpoint = {self.step_bytes // page_bytes}")
        db.execute(f"PRAGMA journal_size_limit = {self._reserve.size}")
        db.execute("PRAGMA secure_delete = FAST")  # Or deleting writes as much as it frees.
        db.execute("PRAGMA temp_store = MEMORY")

    async def _run_batch(self, batch: list[Job]) -> list[object]:
        try:
            if self._may_fit(batch):
                try:
                    return await self._run_together(batch)
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode not in NO_ROOM:
                        raise
            return await asyncio.wrap_future(self._writing.submit(self._run_in_reserve, batch))
        except (sqlite3.OperationalError, OSError) as error:
            raise _away(error) from error

    def _may_fit(self, batch: list[Job]) -> bool:
        """A large write that fits only into the write-ahead log could never be moved out of it."""
        weight = sum(job.weight for job in batch)
        return weight <= self.step_bytes or 2 * weight <= self._reserve.free_bytes()

    async def _run_together(self, batch: list[Job]) -> list[object]:
        db, results = self.writer, []
        until = time.monotonic() + LOOP_SECONDS
        try:
            for job in batch:
                if job.weight >= PART_BYTES or time.monotonic() > until:
                    break
                results.append(job.work(db))
        except Exception:
            db.rollback()
            raise
        if (rest := batch[len(results) :]) or db.in_transaction:
            results += await asyncio.wrap_future(self._writing.submit(self._finish, rest))
        return results

    def _finish(self, jobs: Sequence[Job]) -> list[object]:
        with self.writer as db:
            results = [job.work(db) for job in jobs]
        self._reserve.top_up()
        return results

    def _run_in_reserve(self, batch: list[Job]) -> list[object]:
        """One job at a time, so that one which does not fit fails no other."""
        with self._reserve.lent():
            self._empty_the_wal()
            return [self._run_alone(job) for job in batch]

    def _run_alone(self, job: Job) -> object:
        """Any job may work in the reserve, but only an essential one may keep part of it."""
        db, most_pages = self.writer, self._pragma("max_page_count")
        try:
            if not job.essential:
                spare = max(0, self._reserve.free_bytes() - max(self._reserve.size, job.weight))
                pages = self._pragma("page_count") + spare // self._pragma("page_size")
                db.execute(f"PRAGMA max_page_count = {min(pages, most_pages)}")
            with db:
                return job.work(db)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode in NO_ROOM:
                return StoreFull("its disk has no room")
            return _away(error)
        finally:
            db.execute(f"PRAGMA max_page_count = {most_pages}")
            self._empty_the_wal()

    def _empty_the_wal(self) -> None:
        with suppress(sqlite3.OperationalError):  # What stays in it is just as safe.
            self.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _away(error: Exception) -> StoreAway:
    log.warning("SQLite did not carry out a call.", cause=str(error))
    return StoreAway()


def _connect(directory: Path) -> closing[Connection]:
    return closing(sqlite3.connect(directory / "linkboy.db", timeout=0.1, check_same_thread=False))


@contextmanager
def _explained(directory: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise CannotOpen(
            f"Another Linkboy is using {directory}. Stop it, choose another data directory, "
            "or use Redis to run several."
        ) from None
    except (OSError, sqlite3.Error) as error:
        full = getattr(error, "sqlite_errorcode", None) in NO_ROOM
        cause = "its disk has no room. Free a megabyte." if full else error
        raise CannotOpen(f"Cannot keep games in {directory}: {cause}") from None
