"""HTTP load for a server on this machine. Any answer but a real success ends the run."""

import json
import selectors
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import httptools

from benchmarks.work import Json

HOST = "127.0.0.1"
PATIENCE_SECONDS = 120
RENEW_SECONDS = 45  # Servers close a connection that has stood idle for a minute or so.


class Unsound(Exception):
    """The work was not done as stated, so its timing would mean nothing."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Unsound(complaint)


def request(
    path: str, body: Json | bytes | None = None, token: str = "", key: str = "", method: str = ""
) -> bytes:
    """By default a POST if it has a body, or else a GET."""
    method = method or ("GET" if body is None else "POST")
    content = json.dumps(body).encode() if isinstance(body, dict) else body or b""
    lines = [f"{method} {path} HTTP/1.1", f"Host: {HOST}"]
    if token:
        lines.append(f"Authorization: Bearer {token}")
    if key:
        lines.append(f"Idempotency-Key: {key}")
    if body is not None:
        lines += ["Content-Type: application/json", f"Content-Length: {len(content)}"]
    return "\r\n".join((*lines, "", "")).encode() + content


@dataclass(frozen=True)
class Game:
    id: str
    tokens: dict[str, str]

    @classmethod
    def created(cls, answer: bytes) -> "Game":
        found = json.loads(answer)
        return cls(found["session"]["id"], found["tokens"])

    def rest(
        self, path: str = "", body: Json | None = None, by: str = "referee", key: str = ""
    ) -> bytes:
        return request(f"/v1/sessions/{self.id}{path}", body, self.tokens[by], key)

    def graphql(self, query: str, **variables: object) -> bytes:
        body = {"query": query, "variables": {"id": self.id, **variables}}
        return request("/graphql", body, self.tokens["referee"])


class Connection:
    """Its `on_` methods are the parser's callbacks."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection((HOST, port), PATIENCE_SECONDS)
        self.parser = httptools.HttpResponseParser(self)
        self.body = bytearray()
        self.answered = False

    def send(self, request: bytes) -> None:
        self.body, self.answered = bytearray(), False
        self.socket.sendall(request)

    def receive(self) -> None:
        data = self.socket.recv(1 << 16)
        require(data, "The server closed a connection.")
        self.parser.feed_data(data)

    def on_body(self, chunk: bytes) -> None:
        self.body += chunk

    def on_message_complete(self) -> None:
        self.answered = True


class Connections:
    """Costs far less than a general client, which would be slower than the server it measures."""

    def __init__(self, port: int, count: int) -> None:
        self._port, self._count = port, count
        self._open()

    def _open(self) -> None:
        self.all = [Connection(self._port) for _ in range(self._count)]
        self._opened = time.monotonic()
        self._selector = selectors.DefaultSelector()
        for each in self.all:
            self._selector.register(each.socket, selectors.EVENT_READ, each)

    def close(self) -> None:
        self._selector.close()
        for each in self.all:
            each.socket.close()

    def receive(self, seconds: float) -> list[Connection]:
        """Waits no longer than this, and gives those that received something."""
        ready: list[Connection] = [key.data for key, _ in self._selector.select(seconds)]
        for each in ready:
            each.receive()
        return ready

    def send(self, requests: Iterable[bytes], expected: str = "") -> list[bytes]:
        """Keeps every connection busy, and gives the bodies in the order of the requests."""
        if time.monotonic() - self._opened > RENEW_SECONDS:
            self.close()
            self._open()
        waiting, wanted = enumerate(requests), expected.encode()
        asked: dict[Connection, int] = {}
        bodies: dict[int, bytes] = {}
        free = self.all
        while True:
            for connection, (number, request) in zip(free, waiting, strict=False):
                asked[connection] = number
                connection.send(request)
            if not asked:
                return [bodies[number] for number in range(len(bodies))]
            ready = self.receive(PATIENCE_SECONDS)
            require(ready, "The server has stopped answering.")
            free = [each for each in ready if each.answered]
            for each in free:
                status = each.parser.get_status_code()
                if status >= 300 or wanted not in each.body:
                    raise Unsound(f"{status} {each.body[:500]!r}")
                bodies[asked.pop(each)] = bytes(each.body)


@dataclass(frozen=True)
class Counted:
    count: int
    seconds: float
    size: int
    """Bytes in all the answers' bodies."""


def wrk(
    port: int, requests: Sequence[bytes], expected: str, connections: int, seconds: int
) -> Counted:
    """Sends the requests round and round. Each answer must contain `expected`."""
    with tempfile.NamedTemporaryFile() as file:
        file.write("".join(f"{each.hex()}\n" for each in requests).encode())
        file.flush()
        script = Path(__file__).with_name("wrk.lua")
        options = ["-t1", f"-c{connections}", f"-d{seconds}", f"-s{script}"]
        command = ["wrk", *options, f"http://{HOST}:{port}", "--", file.name, expected]
        ran = subprocess.run(command, capture_output=True, text=True)
    require(ran.returncode == 0, f"wrk failed: {ran.stderr[:500]} It began with {requests[:1]}")
    counted = json.loads(ran.stdout.splitlines()[-1])
    require(not (failed := counted.pop("failed")), f"{failed} calls failed: {ran.stderr[:500]}")
    require(counted["count"], "The server answered nothing.")
    return Counted(**counted)
