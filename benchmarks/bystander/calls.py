"""The ways to make one request. Each raises `Unsound` unless it gets the right answer."""

import json
import re
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from websockets.sync.client import connect
from websockets.typing import Subprotocol

from benchmarks.load import HOST, Connection, require
from benchmarks.work import Json

PATIENCE_SECONDS = 60

_REASON = re.compile(rb'"(?:detail|message)":"((?:[^"\\]|\\.)*)')


@dataclass(frozen=True)
class Exchange:
    status: int
    sent: int
    received: int
    refused: bool = False


Call = Callable[[int], Exchange]
"""Is given the server's port."""


def _connected(stack: ExitStack, port: int, request: bytes) -> Connection:
    connection = Connection(port)
    stack.enter_context(connection.socket).settimeout(PATIENCE_SECONDS)
    connection.send(request)
    return connection


def fetch(port: int, request: bytes) -> tuple[int, bytearray]:
    with ExitStack() as stack:
        connection = _connected(stack, port, request)
        while not connection.answered:
            connection.receive()
    return connection.parser.get_status_code(), connection.body


def _complaint(status: int, body: bytearray) -> str:
    return f"{status} {bytes(body[:300])!r}"


@dataclass(frozen=True)
class Http:
    request: bytes
    status: int = 200
    expected: bytes = b""
    """Something that only the right answer holds."""
    or_refused: str = ""
    """A refusal whose reason matches this pattern is a right answer too."""

    def __call__(self, port: int) -> Exchange:
        status, body = fetch(port, self.request)
        reason = _REASON.search(body, 0, 2000) if self.or_refused and status < 500 else None
        allowed = bool(reason and re.search(self.or_refused.encode(), reason[1]))
        as_meant = status == self.status and self.expected in body
        require(allowed or as_meant, _complaint(status, body))
        return Exchange(status, len(self.request), len(body), allowed or status >= 400)


@dataclass(frozen=True)
class Stream:
    """Reads events until it has that version's entry."""

    request: bytes
    version: int

    def __call__(self, port: int) -> Exchange:
        last = b"id: %d\nevent: entry\n" % self.version
        with ExitStack() as stack:
            connection = _connected(stack, port, self.request)
            searched = 0
            while connection.body.find(last, searched) < 0:
                status = connection.parser.get_status_code()
                require(not connection.answered, _complaint(status, connection.body[-300:]))
                searched = max(0, len(connection.body) - len(last))
                connection.receive()
        return Exchange(200, len(self.request), len(connection.body))


@dataclass(frozen=True)
class UnreadStreams:
    """Opens them all at once, and then takes nothing but the start of each."""

    request: bytes
    count: int
    seconds: float

    def __call__(self, port: int) -> Exchange:
        with ExitStack() as stack:
            streams = [_connected(stack, port, self.request) for _ in range(self.count)]
            for each in streams:
                while not each.body:
                    each.receive()
                status = each.parser.get_status_code()
                require(status == 200, _complaint(status, each.body))
            time.sleep(self.seconds)
        received = sum(len(each.body) for each in streams)
        return Exchange(200, self.count * len(self.request), received)


@dataclass(frozen=True)
class Subscription:
    """Reads GraphQL's stream until its cursor is at that version."""

    payload: Json
    token: str
    version: int

    def __call__(self, port: int) -> Exchange:
        greeting = {"type": "connection_init", "payload": {"authorization": f"Bearer {self.token}"}}
        asking = json.dumps({"type": "subscribe", "id": "1", "payload": self.payload})
        protocols = [Subprotocol("graphql-transport-ws")]
        url, received, cursor = f"ws://{HOST}:{port}/graphql", 0, -1
        with connect(url, subprotocols=protocols, proxy=None, max_size=None) as wire:
            wire.send(json.dumps(greeting))
            wire.recv(PATIENCE_SECONDS)
            wire.send(asking)
            while cursor < self.version:
                message = wire.recv(PATIENCE_SECONDS, decode=False)
                found = re.search(rb'"cursor":(\d+)', message)
                require(found, repr(message[:300]))
                received, cursor = received + len(message), int(found[1]) if found else cursor
        return Exchange(101, len(asking), received)
