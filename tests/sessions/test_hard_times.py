"""Play goes on when the clock steps back, the store is full, or another table's work is long."""

import asyncio
import json
import threading

import pytest

from linkboy.game.catalog import PROCEDURES
from linkboy.game.views.map import map_view
from linkboy.sessions import games
from linkboy.sessions.worker import Worker
from linkboy.store.errors import StoreFull
from tests.sessions.table import REALTIME, Table, next_of, refused, types

pytestmark = pytest.mark.anyio


async def elapsed(table):
    return (await table.view()).clock.elapsed_seconds


async def test_a_running_clock_goes_on_when_the_hosts_clock_steps_back(sessions, clock):
    table = await Table.burning(sessions, seconds=200)
    clock.advance(120)
    assert await elapsed(table) == 120
    clock.advance(-3600)
    assert await elapsed(table) == 120
    clock.advance(30)
    assert await elapsed(table) == 150
    clock.advance(50)
    assert await Worker(sessions).run_once() == 1
    assert types(*(await table.log()).entries).count("light.expired") == 1


async def test_after_a_restart_it_goes_on_from_the_last_commit(sessions, process, clock):
    table = await Table.burning(sessions, seconds=200)
    clock.advance(120)
    await table.whisper()
    clock.advance(-3600)
    table = table.on(await process())
    assert await elapsed(table) == 120
    clock.advance(30)
    assert (await table.whisper()).session.clock.elapsed_seconds == 150


async def test_a_clock_that_is_started_after_the_step_runs_and_pauses_itself_on_time(
    sessions, clock
):
    rules = REALTIME | {"clock": {"mode": "realtime", "idlePauseSeconds": 100}}
    table = await Table.start(sessions, houseRules=rules)
    clock.advance(-3600)
    await table.do("resume")
    clock.advance(40)
    assert await elapsed(table) == 40
    clock.advance(-3600)
    await table.view()
    clock.advance(500)
    assert await elapsed(table) == 100


@pytest.fixture
def fill(sessions, monkeypatch):
    """Stands in for a full store. `tests/store` fills real ones."""
    store = sessions.games.store
    with_room = store.commit

    async def no_room(commit, meter=None):
        if not commit.essential:
            raise StoreFull("no room")
        return await with_room(commit, meter)

    return lambda: monkeypatch.setattr(store, "commit", no_room)


async def test_with_the_store_full_a_game_with_a_timer_due_is_read_and_exported(
    sessions, clock, fill, monkeypatch
):
    table = await Table.burning(sessions)
    clock.advance(10)
    fill()
    view = await table.view(table.player)
    assert (view.version, view.clock.elapsed_seconds, view.lights[0].state) == (3, 10, "spent")
    assert len((await sessions.read(table.id, table.referee, map_view)).areas) == 2
    assert len((await table.log()).entries) == 3
    stream = await sessions.stream(table.id, table.player)
    assert (await next_of(stream)).session == view
    await stream.aclose()
    with refused("storeAway"):
        await table.tick()
    export = await table.export()

    monkeypatch.undo()
    assert json.loads(export) == json.loads(await table.export())
    assert types(*(await table.log()).entries).count("light.expired") == 1


async def all_of(stream):
    return [update async for update in stream]


async def test_with_the_store_full_and_a_timer_due_revoking_ends_a_stream(sessions, clock, fill):
    table = await Table.burning(sessions)
    stream = await sessions.stream(table.id, table.player)
    await next_of(stream)
    fill()
    clock.advance(10)
    await sessions.revoke(table.id, table.referee, "player")
    with refused("unauthorized"):
        await asyncio.wait_for(all_of(stream), 30)  # It may first show that the torch is out.


async def test_with_the_store_full_a_step_back_stops_no_revoking_or_trimming(sessions, clock, fill):
    table = await Table.burning(sessions)
    fill()
    clock.advance(-3600)
    await sessions.revoke(table.id, table.referee, "player")
    await table.trim(3)
    with refused("unauthorized"):
        await table.view(table.player)


async def test_a_stream_alone_takes_a_running_clock_past_a_step_back(process, clock):
    table = await Table.burning(await process(recheck_seconds=0.01))
    stream = await table.sessions.stream(table.id, table.player)
    await next_of(stream)
    await table.do("note", text="The feed has now seen the game.")
    (before,) = (await next_of(stream)).session.lights
    clock.advance(-3600)
    (after,) = (await next_of(stream)).session.lights
    assert (before.expires_at - after.expires_at).total_seconds() == 3600
    clock.advance(3)
    assert types(*(await next_of(stream)).entries)[-1] == "light.expired"
    await stream.aclose()


@pytest.fixture
def all_is_slow(monkeypatch):
    monkeypatch.setattr(games, "SLICE_SECONDS", -1)


class HeldUp:
    """Work that, in the slow lane, waits to be let go."""

    def __init__(self):
        self.began, self.let_go = threading.Event(), threading.Event()

    def __call__(self, value):
        assert threading.current_thread() is not threading.main_thread()
        self.began.set()
        assert self.let_go.wait(30)
        return value

    async def beginning(self):
        assert await asyncio.to_thread(self.began.wait, 30)


async def test_a_long_read_holds_up_nobody_and_sees_one_moment(table, all_is_slow):
    held = HeldUp()

    def look(play):
        play.areas.all()
        return held(play).exits["north"].feet, play.now

    reading = [
        asyncio.create_task(table.sessions.read(table.id, table.spectator, look)) for _ in range(3)
    ]
    await held.beginning()
    await table.do("editExit", exitId="north", feet=20)
    await table.tick()
    held.let_go.set()
    assert (await asyncio.gather(*reading))[0] == (10, 0)


async def test_what_falls_due_does_not_waste_a_long_command(sessions, clock, all_is_slow):
    table, held = await Table.burning(sessions), HeldUp()
    note = PROCEDURES["note"]
    order = note.input.from_data({"text": "Slowly."})
    command = asyncio.create_task(sessions.run(table.id, table.referee, note, order, None, held))
    await held.beginning()
    clock.advance(3)
    reading = asyncio.create_task(table.view(table.player))
    done, _ = await asyncio.wait([reading], timeout=0.2)
    assert not done
    held.let_go.set()
    assert (await command).version == 4
    assert (await reading).lights[0].state == "spent"
    assert types(*(await table.log(after=3)).entries)[-1] == "light.expired"


async def test_nor_does_it_while_that_command_is_being_stored(
    sessions, clock, all_is_slow, monkeypatch
):
    table, store = await Table.burning(sessions), sessions.games.store
    quickly, began, let_go = store.commit, asyncio.Event(), asyncio.Event()

    async def first_slowly(commit, meter=None):
        if not began.is_set():
            began.set()
            await let_go.wait()
        return await quickly(commit, meter)

    monkeypatch.setattr(store, "commit", first_slowly)
    command = asyncio.create_task(table.whisper())
    await began.wait()
    clock.advance(3)
    reading = asyncio.create_task(table.view(table.player))
    await asyncio.wait([reading], timeout=0.2)
    let_go.set()
    assert (await command).version == 4
    assert (await reading).lights[0].state == "spent"


async def test_a_players_long_reads_do_not_keep_the_referee_waiting(table, all_is_slow):
    held = HeldUp()
    reading = asyncio.create_task(table.sessions.read(table.id, table.player, held, slow=True))
    await held.beginning()
    commands = asyncio.gather(table.do("note", table.player, text="Mine first."), table.tick())
    try:
        assert [done.version for done in await asyncio.wait_for(commands, 10)] == [2, 3]
    finally:
        held.let_go.set()
        await reading


async def test_slow_commands_that_race_each_land_once(table, process, all_is_slow):
    tables = [table, table.on(await process())]
    await asyncio.gather(*(tables[n % 2].tick() for n in range(20)))
    assert await elapsed(table) == 20
