import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from linkboy.store import CannotOpen, open_store
from linkboy.store.errors import StoreFull
from tests.store.helpers import first, following, once_back, stored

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
        store._db.set_trace_callback(statements.append)
        await asyncio.gather(*(stored(store, first()) for _ in range(50)))
        assert statements.count("COMMIT") == 1


async def test_a_full_disk_refuses_a_whole_commit_and_then_recovers(tmp_path):
    async with open_store(tmp_path) as store:
        game = await stored(store, first())
        store._db.execute("PRAGMA max_page_count = 20")
        large = following(game, {"game": b"1", "large": b"1" * 500_000})
        with pytest.raises(StoreFull, match="disk"):
            await store.commit(large)
        loaded = await once_back(lambda: store.load(game.game_id, None))
        assert (loaded.head, loaded.records) == (game.head, game.records)
        store._db.execute("PRAGMA max_page_count = 10000")
        assert await store.commit(large)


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
