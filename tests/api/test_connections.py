"""Idle connections are closed, and those with a request in hand are not."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn

from linkboy.protocol import Protocol

pytestmark = pytest.mark.anyio

REQUEST = b"POST /%s HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n\r\n"


class Clock:
    def __init__(self, monkeypatch):
        loop, self.ahead = asyncio.get_running_loop(), 0
        real = loop.time
        monkeypatch.setattr(loop, "time", lambda: real() + self.ahead)

    async def skip(self, seconds):
        self.ahead += seconds
        for _ in range(5):  # for the timers that are now due
            await asyncio.sleep(0)


class Service:
    """Answers with the path. `/slow` waits until it is let go."""

    def __init__(self):
        self.began, self.let_go = asyncio.Event(), asyncio.Event()

    async def __call__(self, scope, receive, send):
        if scope["path"] == "/slow":
            self.began.set()
            await self.let_go.wait()
        body = scope["raw_path"] + b"."
        headers = [(b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})


@asynccontextmanager
async def connection(service):
    config = uvicorn.Config(
        service, http=Protocol, lifespan="off", log_config=None, timeout_keep_alive=1000
    )
    state = uvicorn.server.ServerState()
    ours, theirs = socket.socketpair()
    await asyncio.get_running_loop().connect_accepted_socket(
        lambda: Protocol(config, state, {}), theirs
    )
    reader, writer = await asyncio.open_connection(sock=ours)
    try:
        yield reader, writer
    finally:
        writer.close()


@pytest.mark.parametrize("sent", [b"", b"POST / HTTP/1.1\r\nHost:"], ids=["silent", "half a head"])
async def test_a_connection_that_asks_for_nothing_is_closed(monkeypatch, sent):
    clock = Clock(monkeypatch)
    async with connection(Service()) as (reader, writer):
        writer.write(sent)
        await clock.skip(0)
        await clock.skip(1001)
        assert await reader.read() == b""


async def test_each_answer_starts_the_wait_again(monkeypatch):
    clock = Clock(monkeypatch)
    async with connection(Service()) as (reader, writer):
        for _ in range(4):
            await clock.skip(700)
            writer.write(REQUEST % b"quick")
            await reader.readuntil(b"/quick.")
        await clock.skip(1001)
        assert await reader.read() == b""


async def test_a_slow_answer_is_waited_for_and_pipelined_requests_keep_their_order(monkeypatch):
    clock, service = Clock(monkeypatch), Service()
    async with connection(service) as (reader, writer):
        writer.write(REQUEST % b"slow" + REQUEST % b"second")
        await service.began.wait()
        await clock.skip(1001)
        await clock.skip(1001)
        service.let_go.set()
        assert b"/slow." in await reader.readuntil(b"/second.")
        writer.write(REQUEST % b"third")
        await reader.readuntil(b"/third.")
