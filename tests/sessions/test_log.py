"""The log, and moving a whole game."""

import msgspec
import pytest

from linkboy.game import archive
from linkboy.sessions.settings import LOG_ENTRIES
from linkboy.sessions.worker import Worker
from tests.sessions.table import Table, refused, types

pytestmark = pytest.mark.anyio


async def pages(table, token, limit):
    found, after = [], 1
    while after is not None:
        page = await table.log(token, after=after, limit=limit)
        found.append([entry.version for entry in page.entries])
        after = page.next
    return found


async def moved(table, sessions):
    export = await table.sessions.export(table.id, table.referee)
    return Table.of(sessions, await sessions.restore(msgspec.json.encode(export), "tester"))


async def test_pages_are_filled_with_what_the_viewer_hears(table):
    for _ in range(4):
        await table.tick()
        await table.whisper()
    assert await pages(table, table.referee, 3) == [[2, 3, 4], [5, 6, 7], [8, 9]]
    assert await pages(table, table.player, 2) == [[2, 4], [6, 8]]
    assert (await table.log(after=10**30)).entries == []


async def test_a_recap_for_the_players_keeps_the_secrets(table):
    await table.whisper()
    recap = table.sessions.recap
    assert "A secret" in await recap(table.id, table.referee)
    players = await recap(table.id, table.player)
    assert "A secret" not in players
    assert await recap(table.id, table.referee, for_players=True) == players


async def test_an_import_is_the_same_game_with_its_own_id_and_tokens(table, process):
    await table.do("move", exitId="north")
    await table.whisper()
    copy = await moved(table.on(await process()), await process())
    assert await copy.log() == await table.log()
    assert msgspec.structs.replace(await copy.view(), id=table.id) == await table.view()
    with refused("unknownSession"):
        await copy.view(table.referee)
    assert (await copy.on(table.sessions).tick()).version == 4


@pytest.mark.parametrize(
    ("version", "code"), [(0, "badExport"), (LOG_ENTRIES + 1, "limitExceeded")]
)
async def test_an_import_must_keep_to_the_bounds_of_the_log(table, version, code):
    export = await table.sessions.export(table.id, table.referee)
    export.log[0].version = version
    with refused(code):
        await table.sessions.restore(msgspec.json.encode(export), "tester")


async def test_a_deleted_game_is_gone_in_every_process(table, process):
    others = [table.on(await process()) for _ in range(2)]
    for other in others:
        await other.view()
    await table.sessions.delete(table.id, table.referee)
    for call in (table.view, others[0].view, others[1].tick):
        with refused("unknownSession"):
            await call()


async def test_at_the_log_limit_a_game_stands_still_and_can_be_exported_and_deleted(
    sessions, clock
):
    table = await Table.burning(sessions)
    export = await sessions.export(table.id, table.referee)
    export.log.extend(archive.Entry(n, []) for n in range(4, LOG_ENTRIES - 1))
    table = Table.of(sessions, await sessions.restore(msgspec.json.encode(export), "tester"))
    await table.do("resume")
    assert (await table.whisper()).version == LOG_ENTRIES
    with refused("limitExceeded") as refusal:
        await table.tick()
    assert "200,000" in refusal.value.detail

    clock.advance(3600)
    assert table.id not in await sessions.games.store.due(10)
    await Worker(sessions).run_once()
    assert (await table.view()).version == LOG_ENTRIES
    assert "light.expired" not in types(*(await table.log(after=LOG_ENTRIES - 5)).entries)
    assert (await (await moved(table, sessions)).view()).version == LOG_ENTRIES
    await sessions.delete(table.id, table.referee)
