"""When a connection is closed, and what becomes of an offer to upgrade it."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress

import pytest
import uvicorn
from starlette.requests import Request

from linkboy.protocol import Protocol

pytestmark = pytest.mark.anyio

REQUEST = b"POST /%s HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n\r\n"
LARGE = 8 << 20
OFFER = b"POST /%s HTTP/1.1\r\nHost: x\r\nUpgrade: h2c\r\nConnection: Upgrade"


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
    """Answers with the path and the body. `/slow` waits until it is let go, and reads no body."""

    def __init__(self):
        self.began, self.let_go = asyncio.Event(), asyncio.Event()

    async def __call__(self, scope, receive, send):
        if scope["type"] == "websocket":
            await send({"type": "websocket.accept"})
            await self.let_go.wait()
            await send({"type": "websocket.send", "text": "Still here."})
            return
        if scope["path"] == "/slow":
            self.began.set()
            await self.let_go.wait()
            body = b"/slow."
        elif scope["path"] == "/large":
            body = b" " * LARGE
        else:
            body = scope["raw_path"] + await Request(scope, receive).body() + b"."
        headers = [(b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})


@asynccontextmanager
async def connection(service):
    config = uvicorn.Config(
        service,
        http=Protocol,
        lifespan="off",
        log_config=None,
        timeout_keep_alive=1000,
        ws_ping_interval=None,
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


async def test_a_large_body_that_is_left_unread_does_not_stall_the_next_request():
    service = Service()
    async with connection(service) as (reader, writer):
        writer.write(b"POST /slow HTTP/1.1\r\nContent-Length: 100000\r\n\r\n" + b" " * 100_000)
        await service.began.wait()
        service.let_go.set()
        await reader.readuntil(b"/slow.")
        writer.write(REQUEST % b"next")
        await asyncio.wait_for(reader.readuntil(b"/next."), 20)


async def received(reader):
    count = 0
    with suppress(ConnectionResetError):
        while count < LARGE and (data := await reader.read(1 << 20)):
            count += len(data)
    return count


@pytest.mark.parametrize(("wait", "cut_off"), [(25, False), (35, True)])
async def test_a_client_that_reads_nothing_for_30_seconds_is_cut_off(monkeypatch, wait, cut_off):
    clock = Clock(monkeypatch)
    async with connection(Service()) as (reader, writer):
        writer.write(REQUEST % b"large")
        await reader.readline()
        for _ in range(wait):
            await clock.skip(1)
        assert (await received(reader) < LARGE) is cut_off


async def test_a_client_that_reads_slowly_gets_everything(monkeypatch):
    clock = Clock(monkeypatch)
    async with connection(Service()) as (reader, writer):
        writer.write(REQUEST % b"large")
        await reader.readuntil(b"\r\n\r\n")
        for _ in range(8):
            await clock.skip(20)
            await reader.readexactly(LARGE // 8)


async def test_a_websocket_outlasts_the_wait(monkeypatch):
    clock, service = Clock(monkeypatch), Service()
    async with connection(service) as (reader, writer):
        writer.write(
            b"GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        assert (await reader.readline()).startswith(b"HTTP/1.1 101 ")
        await clock.skip(1001)
        service.let_go.set()
        await reader.readuntil(b"Still here.")


@pytest.mark.parametrize("piece", [1, 1000], ids=["byte by byte", "at once"])
@pytest.mark.parametrize(
    "rest",
    [
        b"\r\nContent-Length: 4\r\n\r\nbody",
        b", close\r\nContent-Length: 4\r\n\r\nbody",
        b"\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nbody\r\n0\r\n\r\n",
    ],
    ids=["with a length", "closing", "chunked"],
)
async def test_a_request_that_offers_http2_keeps_its_body(rest, piece):
    sent = OFFER % b"its-" + rest
    async with connection(Service()) as (reader, writer):
        for start in range(0, len(sent), piece):
            writer.write(sent[start : start + piece])
            await asyncio.sleep(0)
        await reader.readuntil(b"/its-")
        assert await reader.readuntil(b".") == b"body."


async def test_pipelined_offers_are_each_answered_once_and_in_order():
    async with connection(Service()) as (reader, writer):
        for n in range(1500):
            writer.write(OFFER % b"n" + b"\r\nContent-Length: 4\r\n\r\n%04d" % n)
        for n in range(1500):
            await reader.readuntil(b"\r\n\r\n")
            assert await reader.readuntil(b".") == b"/n%04d." % n


@pytest.mark.parametrize("sent", [b"Hello\r\n\r\n", b"CONNECT / HTTP/1.1\r\nHost: x\r\n\r\n"])
async def test_what_is_no_request_is_refused(sent):
    async with connection(Service()) as (reader, writer):
        writer.write(sent)
        assert (await reader.read()).startswith(b"HTTP/1.1 400 ")
