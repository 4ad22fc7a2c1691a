"""The log, and moving a whole game."""

import json

import msgspec
import pytest

from linkboy.game.archive import Export
from tests.sessions.table import REALTIME, Table, next_of, refused, texts, types

pytestmark = pytest.mark.anyio


async def pages(table, token, limit):
    found, after = [], 1
    while after is not None:
        page = await table.log(token, after=after, limit=limit)
        found.append([entry.version for entry in page.entries])
        after = page.next
    return found


async def test_pages_are_filled_with_what_the_viewer_hears(table):
    for _ in range(4):
        await table.tick()
        await table.whisper()
    assert await pages(table, table.referee, 3) == [[2, 3, 4], [5, 6, 7], [8, 9]]
    assert await pages(table, table.player, 2) == [[2, 4], [6, 8]]
    assert (await table.log(after=10**30)).entries == []


async def test_a_recap_for_the_players_keeps_the_secrets(table):
    await table.whisper()
    assert "A secret" in await table.recap()
    players = await table.recap(table.player)
    assert "A secret" not in players
    assert await table.recap(for_players=True) == players


async def test_an_import_is_the_same_game_with_its_own_id_and_tokens(table, process):
    await table.do("move", exitId="north")
    await table.whisper()
    copy = await table.on(await process()).copied(await process())
    assert await copy.log() == await table.log()
    assert msgspec.structs.replace(await copy.view(), id=table.id) == await table.view()
    with refused("unknownSession"):
        await copy.view(table.referee)
    assert (await copy.on(table.sessions).tick()).version == 4


async def test_an_imported_log_cannot_begin_before_the_first_version(table):
    export = json.loads(await table.export())
    export["log"][0]["version"] = 0
    with refused("badExport"):
        await table.sessions.restore(json.dumps(export).encode(), "tester")


async def test_an_export_has_the_time_that_a_running_clock_has_run(sessions, clock):
    table = await Table.burning(sessions, seconds=3600)
    clock.advance(120)
    view = await (await table.copied()).view()
    assert (view.clock.elapsed_seconds, view.clock.running) == (120, False)
    assert view.lights[0].remaining_seconds == 3480
    assert (await table.view()).clock.running


async def test_an_export_in_many_parts_is_one_document(table):
    for n in range(60):
        await table.do("addArea", area={"id": f"a{n}", "name": "Cell", "notes": "é" * 20_000})
        await table.do("note", text="é" * 20_000)
    document = await table.export()
    export = msgspec.json.decode(document, type=Export)
    assert msgspec.json.encode(export) == document
    assert [entry.version for entry in export.log] == list(range(1, 122))
    assert sum(key.startswith("area/") for key in export.records) == 62


async def test_a_page_ends_after_a_mebibyte_of_what_the_viewer_hears(table):
    for _ in range(20):
        await table.do("note", text="🔥" * 16_000)
        await table.do("note", text="🔥" * 16_000, secret=True)
    assert [len(page) for page in await pages(table, table.referee, 1000)] == [17, 17, 6]
    assert [len(page) for page in await pages(table, table.player, 1000)] == [17, 3]


async def test_a_deleted_game_is_gone_in_every_process(table, process):
    others = [table.on(await process()) for _ in range(2)]
    for other in others:
        await other.view()
    await table.sessions.delete(table.id, table.referee)
    for call in (table.view, others[0].view, others[1].tick):
        with refused("unknownSession"):
            await call()


async def marks(table, token=None):
    return {entry.version: entry.undone for entry in (await table.log(token, after=1)).entries}


async def test_an_undone_entry_is_marked_until_it_is_redone(table, process):
    await table.tick()
    await table.tick()
    await table.do("undo")
    assert await marks(table) == {2: False, 3: True, 4: False}
    await table.do("undo")
    copy = await table.copied()
    for each in (table, table.on(await process()), copy):
        assert await marks(each, each.player) == {2: True, 3: True, 4: False, 5: False}
    await table.do("redo")
    await table.tick()
    assert await marks(table) == {2: False, 3: True, 4: False, 5: False, 6: False, 7: False}


async def test_what_fell_due_after_a_command_is_undone_with_it(sessions, clock):
    table = await Table.burning(sessions)
    clock.advance(5)
    undo = await table.do("undo")
    entries = (await table.log(after=2)).entries
    assert "light.expired" in types(entries[1])
    assert [entry.undone for entry in entries] == [True, True, False]
    assert undo.events[0].version == 3
    assert "torch" not in await table.recap()


async def test_an_undone_note_is_withdrawn_from_the_players(table, process):
    await table.do("note", text="The duke did it.")
    await table.do("undo")
    told = ["The referee takes back a note."]
    assert texts(*(await table.log(table.player, after=1)).entries) == told
    stream = await table.sessions.stream(table.id, table.spectator, 1)
    await next_of(stream)
    assert texts(*(await next_of(stream)).entries) == told
    await stream.aclose()
    assert "duke" not in await table.recap(table.player) + await table.recap()
    kept = (await table.log(after=1)).entries[0]
    assert (texts(kept), kept.undone) == (["The duke did it."], True)

    await table.do("redo")
    assert "duke" in await table.recap(table.player)


async def test_a_live_stream_that_has_not_yet_sent_an_undone_note_never_does(
    table, process, monkeypatch
):
    deaf, wakes = await process(recheck_seconds=3600), []
    monkeypatch.setattr(deaf.games.store, "watch", lambda id, wake: wakes.append(wake))
    monkeypatch.setattr(deaf.games.store, "unwatch", lambda id: None)
    stream = await deaf.stream(table.id, table.player)
    await next_of(stream)
    await table.tick()
    wakes[0](None)
    await next_of(stream)
    await table.do("note", text="The duke did it.")
    await table.do("undo")
    wakes[0](None)
    assert texts(*(await next_of(stream)).entries) == ["The referee takes back a note."]
    await stream.aclose()


def lines(recap):
    return recap.splitlines()[4:]


async def test_the_recap_has_only_what_stands_and_its_time_runs_forward(table):
    for seconds in (600, 1200):
        await table.tick(seconds=seconds)
    for name in ("undo", "undo", "redo"):
        await table.do(name)
    await table.do("note", text="Onward.")
    for token in (table.referee, table.player):
        assert lines(await table.recap(token)) == [
            "- **0:10** Time passes: 10 minutes.",
            "- **0:10** Note from the referee: Onward.",
        ]


async def test_the_recap_drops_what_a_backdated_pause_took_back(sessions, clock):
    table = await Table.start(sessions, houseRules=REALTIME)
    await table.do("resume")
    for name, seconds in (("Early", 60), ("Late", 240)):
        await table.do("startTimer", name=name, seconds=seconds)
    clock.advance(300)
    await table.do("pause", backdateSeconds=180)
    recap = await table.recap()
    assert [line[:10] for line in lines(recap)][-2:] == ["- **0:01**", "- **0:02**"]
    assert (recap.count("Early"), recap.count("Late")) == (2, 1)
    await table.do("undo")
    assert (await table.recap()).count("Late") == 2
