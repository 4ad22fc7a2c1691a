"""Who may fill the log, and how a game goes on when it is full."""

import json

import pytest

from linkboy.sessions import log_room
from linkboy.sessions.worker import Worker
from tests.sessions.table import Table, next_of, refused, texts, types, whole

pytestmark = pytest.mark.anyio

NOTE = "x" * 10_000


@pytest.fixture(autouse=True)
def small_log(monkeypatch):
    """Room for 4 notes from a token, 10 from the players and 3 more from the referee."""
    monkeypatch.setattr(log_room, "TOKEN_BYTES_A_DAY", 40_000)
    monkeypatch.setattr(log_room, "PLAYERS_BYTES", 100_000)
    monkeypatch.setattr(log_room, "RESERVE_BYTES", 30_000)


async def write(table, count, token=None):
    for _ in range(count):
        outcome = await table.do("note", token, text=NOTE)
    return outcome.version


async def assert_no_room(table, token, words):
    with refused("limitExceeded") as refusal:
        await table.do("roll", token, dice="d6")
    assert words in refusal.value.detail


async def test_a_token_that_has_had_its_share_stops_nobody_else(table, process, clock):
    other = await table.invite(characterIds=["odo"])
    await write(table, 4, table.player)
    await assert_no_room(table.on(await process()), table.player, "in a day")
    await table.do("undo")
    await assert_no_room(table, table.player, "in a day")
    await write(table, 1, other.token)
    await table.tick()
    clock.advance(24 * 3600)
    await write(table, 1, table.player)


async def test_a_replaced_token_has_a_new_share(table):
    await write(table, 4, table.player)
    new = await table.sessions.replace(table.id, table.referee, "player")
    await write(table, 1, new.token)


async def test_what_a_players_command_sets_off_counts_toward_its_share(table):
    await table.do("startTimer", name="Drip", seconds=300, repeats=True, secret=True)
    await table.do("rest", table.player, turns=100)
    await table.do("rest", table.player, turns=50)
    await assert_no_room(table, table.player, "in a day")
    await table.tick()


async def test_all_the_players_together_leave_the_referee_a_reserve(table):
    for count in (4, 4, 2):
        await write(table, count, (await table.invite()).token)
    await assert_no_room(table, table.player, "no more room for players")
    await write(table, 3)
    await assert_no_room(table, table.referee, "trim")


async def test_a_full_game_stands_still_and_goes_on_after_a_trim(sessions, clock):
    table = await Table.burning(sessions)
    last = await write(table, 13)
    clock.advance(3600)
    await Worker(sessions).run_once()
    assert (await table.view()).version == last
    kept = json.loads(await table.export())["log"]
    assert [entry["version"] for entry in kept] == list(range(1, last + 1))

    assert (await table.trim(last - 2)).version == last + 1
    log = (await table.log(table.player)).entries
    assert types(*log) == ["note.written", "note.written", "log.trimmed", "clock.paused"]
    assert (await table.view()).lights[0].remaining_seconds == 3
    await table.do("undo")
    await write(table, 1, table.player)
    await write(table, 10)  # What was kept still counts.
    await assert_no_room(table, table.referee, "trim")


async def test_the_copy_of_a_full_game_has_all_its_log_and_can_be_played(table):
    await write(table, 13)
    copy = await table.copied()
    assert await copy.log() == await table.log()
    await copy.tick()


async def test_a_trimmed_game_is_exported_streamed_and_recapped(sessions, process, clock):
    table = await Table.burning(sessions, seconds=60)
    stream = await (await process()).stream(table.id, table.player)
    await next_of(stream)
    assert await table.trim(3) == await table.trim(3)
    while not (update := await next_of(stream)).entries:
        pass
    assert types(*update.entries) == ["log.trimmed"]
    await stream.aclose()
    assert (await table.recap()).splitlines()[2:] == [
        "- **0:00** The referee clears the older part of the log."
    ]
    assert texts(*(await (await table.copied()).log()).entries) == texts(*update.entries)
    clock.advance(60)
    assert await Worker(sessions).run_once() == 1
    assert (await table.view()).lights[0].state == "spent"


async def test_a_trim_past_the_end_of_the_log_removes_nothing(table):
    with refused("stale"):
        await table.trim(2)
    assert len((await table.log()).entries) == 1


async def test_a_trim_that_two_processes_make_at_once_frees_its_room_once(
    table, process, monkeypatch
):
    last, other = await write(table, 13), table.on(await process())
    games = table.sessions.games
    commit = games.write

    async def overtaken(*arguments):
        await other.trim(last - 6)
        return await commit(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(games, "write", overtaken)
        await table.trim(last - 6)
    await write(table, 7)
    await assert_no_room(table, table.referee, "trim")


@pytest.mark.parametrize("document", ["export", "recap"])
async def test_a_document_that_a_trim_overtakes_fails_rather_than_have_a_gap(
    table, monkeypatch, document
):
    monkeypatch.setattr(log_room, "RESERVE_BYTES", 1 << 30)
    last = await write(table, 320)
    parts = getattr(table.sessions, document)(table.id, table.referee)
    while b"xxx" not in await anext(parts):
        pass
    await table.trim(last - 1)
    with refused("storeAway"):
        await whole(parts)
