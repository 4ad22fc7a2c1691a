"""Large bodies that arrive at once do not add up without bound."""

import asyncio

import pytest

from linkboy.api import body_room
from linkboy.api.body_room import STEP_BYTES, BodyRoom
from linkboy.api.problems import Rejected
from linkboy.sessions.errors import RateLimited

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


def sending(*sizes):
    """It stalls when it has sent these."""
    queue = asyncio.Queue()
    for size in sizes:
        queue.put_nowait({"type": "http.request", "body": b" " * size, "more_body": True})
    return queue.get


async def test_a_large_body_is_turned_away_until_there_is_room_and_a_small_one_never():
    room = BodyRoom(3 * STEP_BYTES)
    with room.share(sending(3 * STEP_BYTES)) as first:
        await first()
        with room.share(sending(STEP_BYTES - 1, 1)) as second:
            await second()
            with pytest.raises(RateLimited, match="Too many large requests"):
                await second()
    with room.share(sending(3 * STEP_BYTES, STEP_BYTES)) as third:
        await third()
        with pytest.raises(RateLimited):
            await third()


async def test_a_sender_who_stalls_loses_the_room(monkeypatch):
    monkeypatch.setattr(body_room, "STEP_SECONDS", 0)
    with BodyRoom().share(sending(STEP_BYTES)) as receive:
        await receive()
        with pytest.raises(Rejected) as rejected:
            await receive()
    assert rejected.value.problem.detail == "The limit is 0 seconds for each 256 KiB of a body."
