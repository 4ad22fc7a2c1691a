"""Several workers, and workers and stores that stop half-way."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from linkboy.sessions.service import Sessions
from linkboy.sessions.settings import Settings
from linkboy.sessions.webhooks import delivery, dispatcher
from linkboy.sessions.worker import Worker
from linkboy.store import open_store
from linkboy.store.errors import StoreFull
from linkboy.store.outbox import LEASE_MS
from tests.sessions.table import Table
from tests.sessions.test_on_redis import copy_of
from tests.support import redis
from tests.support.receiver import Held, answer
from tests.webhooks.hooked import Hooked

pytestmark = pytest.mark.anyio

on_redis = pytest.mark.parametrize("process", ["redis"], indirect=True)


async def test_several_workers_send_each_message_once_and_in_order(hooked, receiver, monkeypatch):
    monkeypatch.setattr(delivery, "TURN_SECONDS", 0.01)
    workers = [await hooked.another_dispatcher() for _ in range(3)]
    ids, texts = [(await hooked.add()).id for _ in range(3)], [str(n) for n in range(20)]
    saying = asyncio.create_task(hooked.say(*texts))
    while not saying.done():
        await asyncio.gather(*map(hooked.send, workers))
    await asyncio.gather(*map(hooked.send, workers))
    for id in ids:
        assert [r.text for r in receiver.requests if r.json["data"]["webhookId"] == id] == texts


async def test_another_takes_over_from_a_worker_that_stalls(hooked, receiver, clock):
    await hooked.add()
    await hooked.say("One", "Two")
    receiver.answers.append(held := Held(410))
    await hooked.begin()
    other = await hooked.another_dispatcher()
    await hooked.send(other)
    assert receiver.texts == ["One"]
    clock.ms += LEASE_MS
    await hooked.send(other)
    held.let_go()
    await hooked.dispatcher.finish()
    assert receiver.texts == ["One", "One", "Two"]
    assert receiver.requests[0].id == receiver.requests[1].id
    assert (await hooked.info()).state == "active"


async def test_a_worker_that_is_stopped_hands_over_at_once(hooked, receiver):
    await hooked.add()
    await hooked.say("One")
    receiver.answers.append(held := Held())
    await hooked.begin()
    await hooked.dispatcher.aclose()
    await hooked.send(await hooked.another_dispatcher())
    held.let_go()
    assert receiver.texts == ["One", "One"]


async def test_those_past_a_workers_room_wait_their_turn(hooked, receiver, monkeypatch):
    monkeypatch.setattr(dispatcher, "AT_ONCE", 1)
    for _ in range(3):
        await hooked.add()
    await hooked.say("One")
    assert await hooked.dispatcher.start_due() == hooked.store.now_ms() + dispatcher.LOOK_AGAIN_MS
    await hooked.dispatcher.finish()
    assert receiver.texts == ["One"]
    await hooked.send()
    assert receiver.texts == ["One"] * 3


async def test_progress_that_could_not_be_saved_is_made_again(hooked, receiver, monkeypatch):
    async def full(*_):
        raise StoreFull("it has no room")

    await hooked.add()
    await hooked.say("One", "Two")
    with monkeypatch.context() as patch:
        patch.setattr(dispatcher, "RETRY_SECONDS", 0)
        patch.setattr(type(hooked.store.outbox), "save", full)
        await hooked.begin()
        await hooked.dispatcher.finish()
    await hooked.send()
    assert receiver.texts == ["One", "One", "Two"]


async def test_a_game_that_cannot_be_read_is_set_aside(hooked, receiver, clock, monkeypatch):
    await hooked.add()
    await hooked.say("One")
    with monkeypatch.context() as patch:
        patch.setattr(delivery, "read_backlog", lambda *_: 1 / 0)
        await hooked.send()
    assert list((await hooked.coming()).values()) == [clock.ms + LEASE_MS]
    clock.ms += LEASE_MS
    await hooked.send()
    assert receiver.texts == ["One"]


@on_redis
async def test_after_a_failover_it_is_sent_the_entries_that_took_the_lost_ones_places(
    hooked, receiver, server
):
    await hooked.add()
    await hooked.send()
    fail_over = copy_of(server)
    await hooked.say("Lost")
    await hooked.send()
    fail_over()
    await hooked.say("True")
    await hooked.send()
    lost, true = receiver.requests
    assert (lost.text, true.text) == ("Lost", "True")
    assert lost.json["data"]["version"] == true.json["data"]["version"]
    assert lost.id != true.id


@on_redis
@pytest.mark.parametrize("at_once", [True, False])
async def test_a_lease_that_outlives_a_failover_saves_no_lost_progress(
    hooked, receiver, server, at_once
):
    await hooked.add()
    await hooked.say("One", "Two")
    receiver.answers += [kept := Held(), answer(204), lost := Held()]
    await hooked.begin()
    fail_over = copy_of(server)
    await hooked.say("Lost")
    kept.let_go()
    for _ in range(2):
        await asyncio.to_thread(receiver.next_request)
    fail_over()
    if at_once:
        await hooked.say("True")
    lost.let_go()
    await hooked.dispatcher.finish()
    if not at_once:
        await hooked.say("True")
    await hooked.send()
    assert receiver.texts == ["One", "Two", "Lost", "One", "Two", "True"]


@asynccontextmanager
async def running(sessions):
    """A worker that would never look again by itself."""
    sessions.games.store.recheck_seconds = 3600
    task = asyncio.create_task(Worker(sessions).run())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


@pytest.mark.parametrize("topology", [redis.standalone, redis.cluster])
async def test_a_slow_receiver_delays_no_timer_and_no_other_webhook(topology, receiver):
    async def process(**settings):
        return Sessions(store, Settings(**settings))

    with topology() as servers:
        async with (
            open_store(servers.url) as store,
            Hooked.started(process, receiver) as hooked,
            running(await hooked.process()),
        ):
            receiver.answers += [held := Held(), answer(500)]
            await hooked.add(id="slow")
            await hooked.say("Held")
            await asyncio.to_thread(receiver.next_request)

            hooked.table = await Table.burning(hooked.table.sessions, seconds=1000)
            await hooked.add(eventTypes=["light.expired"])
            await hooked.table.do("kindleLight", characterId="odo", kind="torch", seconds=0.2)
            tries = [await asyncio.to_thread(receiver.next_request) for _ in range(2)]
            assert [each.json["type"] for each in tries] == ["light.expired"] * 2
            assert receiver.texts.count("Held") == 1
            held.let_go()


@on_redis
async def test_an_idle_workers_look_is_one_script_with_webhooks_too(hooked, receiver, server):
    await hooked.add()
    await hooked.say("One")
    await hooked.send()
    sessions = await hooked.process()
    before = server.scripts_run()
    async with running(sessions):
        await asyncio.to_thread(redis.wait_until, lambda: server.scripts_run() > before, "a look")
        await asyncio.sleep(0.2)
    # One more for the notice that the webhook left behind.
    assert server.scripts_run() - before <= 2
