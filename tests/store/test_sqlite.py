import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from linkboy.store import CannotOpen, open_store
from linkboy.store.base import Receipt
from linkboy.store.errors import StoreFull
from linkboy.store.sqlite import tables
from tests.store.helpers import Clock, first, following, large, near, stored

pytestmark = pytest.mark.anyio

WRITER = """
import asyncio, pathlib, sys
from linkboy.store import open_store
from tests.store.helpers import first, following, stored

async def main():
    async with open_store(pathlib.Path(sys.argv[1])) as store:
        game = await stored(store, first(id="a"))
        while True:
            print(game.head.version, flush=True)
            game = await stored(store, following(game, {"game": b"%d" % (game.head.version + 1)}))

asyncio.run(main())
"""
ROOT = Path(__file__).parents[2]


async def test_one_process_at_a_time_has_the_directory(tmp_path):
    async with open_store(tmp_path):
        with pytest.raises(CannotOpen, match="Another Linkboy is using"):
            async with open_store(tmp_path):
                pass
    async with open_store(tmp_path) as store:
        await store.ping()


async def test_every_acknowledged_commit_survives_a_kill(tmp_path):
    writer = await asyncio.create_subprocess_exec(
        sys.executable, "-c", WRITER, tmp_path, stdout=subprocess.PIPE, cwd=ROOT
    )
    lines = [await writer.stdout.readline() for _ in range(30)]
    writer.kill()
    rest, _ = await writer.communicate()
    acknowledged = int([*lines, *rest.split()][-1])
    async with open_store(tmp_path) as store:
        game = await store.load("a", None)
        assert game.head.version >= acknowledged >= 30
        assert game.records == {"game": b"%d" % game.head.version}
        assert len(await store.log("a", 0, 10**6)) == game.head.version


async def test_concurrent_commits_share_one_transaction(tmp_path):
    async with open_store(tmp_path) as store:
        statements = []
        store._database.writer.set_trace_callback(statements.append)
        await asyncio.gather(*(stored(store, first()) for _ in range(50)))
        assert statements.count("COMMIT") == 1


async def test_a_full_disk_refuses_a_whole_commit_and_then_recovers(tmp_path):
    async with open_store(tmp_path) as store:
        game = await stored(store, first())
        store._database.writer.execute("PRAGMA max_page_count = 20")
        heavy, light = following(game, {"game": b"1", "large": b"1" * 500_000}), first()
        refused, loaded, landed = await asyncio.gather(
            store.commit(heavy),
            store.load(game.game_id, ["game"]),
            store.commit(light),
            return_exceptions=True,
        )
        assert (type(refused), landed) == (StoreFull, True)
        assert (loaded.head, loaded.records) == (game.head, game.records)
        store._database.writer.execute("PRAGMA max_page_count = 10000")
        assert await store.commit(heavy)


def rows(directory):
    with closing(sqlite3.connect(directory / "linkboy.db")) as db:
        names = ("games", "records", "log", "receipts", "leftovers")
        counts = {name: db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}
    return {name: count for name, count in counts.items() if count}


async def test_what_is_trimmed_deleted_or_refused_leaves_no_rows(tmp_path):
    async with open_store(tmp_path) as store:
        game = await stored(store, large())
        game = await stored(store, following(game, trim_to=2999))
        assert rows(tmp_path) == {"games": 1, "records": 4000, "log": 2}
        assert await store.delete(game.game_id, game.head.commit)
        store._database.writer.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreFull):
            await store.commit(first({str(n): b"1" * 500_000 for n in range(40)}))
        assert rows(tmp_path) == {}


async def test_the_next_start_clears_what_a_process_had_no_time_to(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tables, "clear_leftovers", lambda *_, **__: False)
        async with open_store(tmp_path) as store:
            trimmed, deleted = await stored(store, large()), await stored(store, first())
            trimmed = await stored(store, following(trimmed, trim_to=3000))
            await store.delete(deleted.game_id, deleted.head.commit)
            assert await store.log(trimmed.game_id, 0, 10) == trimmed.entries
            assert await store.log(deleted.game_id, 0, 10) == []
    async with open_store(tmp_path):
        assert rows(tmp_path) == {"games": 1, "records": 4000, "log": 1}


async def test_expired_receipts_go_a_few_at_a_time(tmp_path):
    async with open_store(tmp_path, clock=(clock := Clock())) as store:
        game = await stored(store, first())
        for n in range(12):
            clock.advance(24 * 3600 if n == 10 else 0)
            game = await stored(store, following(game, receipt=Receipt(near(game), b"{}")))
        assert rows(tmp_path)["receipts"] == 12 - 2 * 4


async def test_a_newer_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "linkboy.db")) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(CannotOpen, match="A newer Linkboy"):
        async with open_store(tmp_path):
            pass


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "linkboy.db").write_text("my notes" * 100)
    with pytest.raises(CannotOpen, match="not a database"):
        async with open_store(tmp_path):
            pass
    assert (tmp_path / "linkboy.db").read_text() == "my notes" * 100
