"""Run by `test_full_disk.py`, where SMALL_DISK is a file system of its own."""

import asyncio
import os
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from linkboy.store import open_store
from linkboy.store.errors import StoreFull
from tests.store.helpers import first, following, large, stored
from tests.support.server import Server

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def disk():
    directory = Path(os.environ["SMALL_DISK"]) / "data"
    directory.mkdir()
    yield directory
    shutil.rmtree(directory)


def fill(disk):
    """As another program would, taking whatever room there is."""
    with (disk / "ballast").open("ab", buffering=0) as ballast, suppress(OSError):
        while True:
            ballast.write(bytes(4096))
    assert shutil.disk_usage(disk).free < 4096


async def play_until_full(store, game):
    for _ in range(10_000):
        try:
            game = await stored(store, following(game, events=b"1" * 100_000))
        except StoreFull:
            return game
    raise AssertionError("The disk never filled.")


@pytest.mark.parametrize("by_another", [False, True])
@pytest.mark.parametrize("freeing", ["delete", "trim"])
async def test_a_full_store_reads_revokes_and_makes_room(disk, by_another, freeing):
    def squeeze():
        return by_another and fill(disk)

    async with open_store(disk) as store:
        old = await stored(store, large())
        squeeze()
        game = await play_until_full(store, await stored(store, first()))
    squeeze()
    async with open_store(disk) as store:
        squeeze()
        refused, current = await asyncio.gather(
            store.commit(following(game, events=b"1" * 500_000)),
            store.current(game.game_id),
            return_exceptions=True,
        )
        assert (type(refused), current) == (StoreFull, game.head.commit)
        assert (await store.load(old.game_id, None)).records == old.records
        for n in range(50):
            squeeze()
            game = await stored(store, following(game, logged=False, tokens=b"1" * 1000 * (n + 1)))
        if freeing == "delete":
            assert await store.delete(old.game_id, old.head.commit)
        else:
            await stored(store, following(old, trim_to=old.head.version))
        squeeze()
        assert (await play_until_full(store, game)).head.version >= game.head.version + 20


async def test_a_change_that_fits_only_once_does_not_jam_the_store(disk):
    async with open_store(disk) as store:
        game = await stored(store, first())
        with pytest.raises(StoreFull):
            await store.commit(
                following(game, {"a": bytes(shutil.disk_usage(disk).free * 9 // 10)})
            )
        assert await store.commit(following(game, {"a": bytes(1 << 20)}))


def test_the_service_starts_on_a_full_disk_and_goes_on_once_there_is_room(disk):
    with Server("--data-dir", disk) as server:
        game, other = server.create(), server.create()
        server.kill()
        fill(disk)
        server.start()
        fill(disk)
        notes = (game.post("note", {"text": "x" * 10_000}) for _ in range(100))
        refused = next(answer for answer in notes if answer.status_code != 200)
        assert refused.status_code == 503
        assert "disk has no room" in refused.json()["detail"]
        assert game.get("/export")
        assert game.post("revokeToken", {"tokenId": "player"}).status_code == 200
        assert game.request("GET", by="player").status_code == 401
        assert other.request("DELETE").is_success
        (disk / "ballast").unlink()
        game.do("note", text="x" * 10_000)
