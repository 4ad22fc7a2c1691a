"""Clients that play through several servers at once, retry as the manual says, and take notes."""

import itertools
import json
import os
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.redis import wait_until
from tests.support.server import Game, bearer

ROUNDS = int(os.environ.get("FAULT_ROUNDS", 1))
# The load stays bounded even if a test hangs.
MOST_COMMANDS = 20_000 * ROUNDS
PAUSE_SECONDS = 0.03
PATIENCE_SECONDS = 90

PASS_TIME = """mutation ($id: ID!, $seconds: Float) {
  passTime(sessionId: $id, input: {seconds: $seconds}) {
    ... on Outcome { version session { version clock { elapsedSeconds } } }
    ... on Refusal { status detail }
  }
}"""
SUBSCRIBE = """subscription ($id: ID!, $after: Int) {
  stream(sessionId: $id, after: $after) {
    ... on Update { cursor entries { version events { text } } }
  }
}"""


@dataclass(frozen=True)
class Answer:
    """What a server said of a game. A command's has the `mark` that finds it in the log."""

    mark: object
    version: int
    elapsed: float
    asked_at: float
    answered_at: float
    port: int


@dataclass(frozen=True)
class Unavailable:
    detail: str
    asked_at: float
    answered_at: float


@dataclass
class Table:
    """One game, and all that its clients were told."""

    game: Game
    answers: list[Answer] = field(default_factory=list)
    streams: list[list[tuple[int, list[str]]]] = field(default_factory=list)
    """For each reader, the version and the sentences of each entry, across its connections."""

    def log(self):
        after, entries = 0, []
        while after is not None:
            page = self.game.get("/log", after=after)
            entries, after = entries + page["entries"], page["next"]
        return entries


def sentences(entry):
    return entry["version"], [event["text"] for event in entry["events"]]


def new_table(server, mode):
    rules = {"wandering": {"enabled": False}, "clock": {"mode": mode}}
    mira = {"id": "mira", "name": "Mira"}
    game = server.create({"ruleset": "odd", "houseRules": rules, "characters": [mira]})
    if mode == "realtime":
        game.do("resume")
    return Table(game)


def table_on(master, server):
    """A counting table that this Redis server holds."""
    tables = (new_table(server, "turns") for _ in range(200))
    return next(table for table in tables if master.client.keys(f"*:game:{table.game.id}"))


class Crowd:
    """Plays from `with` until `finish`.

    At a `counting` table every command passes a different number of seconds, so that the clock is
    a checksum of the log. At the `burning` table short torches are lit in real time.
    """

    def __init__(self, servers, counting=None):
        self.servers = servers
        self.counting = counting or [new_table(servers[0], "turns")]
        self.burning = new_table(servers[0], "realtime")
        self.tables = [*self.counting, self.burning]
        self.unavailable: list[Unavailable] = []
        self.counts = Counter()
        self._marks = itertools.count(1)
        self._finishing, self._leaving = threading.Event(), threading.Event()
        self._pool = ThreadPoolExecutor(64)
        self._players, self._readers = [], []

    def __enter__(self):
        for table in self.counting:
            for send in (self._pass_time, self._pass_time_in_graphql):
                self._players.append(self._pool.submit(self._play, table, send))
            self._players.append(self._pool.submit(self._look, table))
        self._players.append(self._pool.submit(self._play, self.burning, self._kindle))
        for table, listen in itertools.product(self.tables, (self._sse, self._websocket)):
            table.streams.append(heard := [])
            self._readers.append(self._pool.submit(self._follow, table, listen, heard))
        return self

    def __exit__(self, *_):
        self._finishing.set()
        self._leaving.set()
        for table in self.tables:
            with suppress(httpx.TransportError):
                table.game.request("DELETE")  # This ends its streams.
        self._pool.shutdown(wait=False)

    def wait_for_play(self):
        """Until every server has taken a new command for every table."""
        since, ports = time.monotonic(), {server.port for server in self.servers}

        def served(table):
            return {a.port for a in table.answers[-200:] if a.mark and a.asked_at > since} == ports

        self.wait_until(lambda: all(map(served, self.tables)), "play to go on")

    def wait_for_503(self, saying=""):
        since = time.monotonic()
        self.wait_until(
            lambda: any(u.answered_at > since and saying in u.detail for u in self.unavailable),
            "a 503",
        )

    def wait_until(self, condition, what):
        """Fails at once if a client has been told something that it should not have been."""

        def checked():
            for client in (*self._players, *self._readers):
                if client.done():
                    client.result()
            return condition()

        wait_until(checked, what)

    def finish(self):
        """Lets each command land, each torch burn out and each stream catch up."""
        self._finishing.set()
        for player in self._players:
            player.result()

        def dark():
            return all(light["state"] == "spent" for light in self.burning.game.get()["lights"])

        def caught_up(table):
            version = table.game.get()["version"]
            return all(heard and heard[-1][0] == version for heard in table.streams)

        self.wait_until(dark, "the torches to burn out")
        for table in self.tables:
            table.game.do("note", text="The end.")
        self.wait_until(lambda: all(map(caught_up, self.tables)), "the streams to catch up")

    def _play(self, table, send):
        chance = random.Random(send.__name__)
        while not self._finishing.wait(PAUSE_SECONDS) and (n := next(self._marks)) < MOST_COMMANDS:
            give_up = time.monotonic() + PATIENCE_SECONDS
            # Now and then an answer is lost on its way back, and the client asks again.
            answers_lost = chance.random() < 0.1
            while not self._leaving.is_set():
                if not self._ask(table, chance.choice(self.servers), send, n):
                    assert time.monotonic() < give_up, "A command never landed."
                    time.sleep(PAUSE_SECONDS)
                elif answers_lost:
                    answers_lost = False
                    self.counts["repeats"] += 1
                else:
                    break

    def _look(self, table):
        for server in itertools.islice(itertools.cycle(self.servers), MOST_COMMANDS):
            if self._finishing.wait(2 * PAUSE_SECONDS):
                return
            self._ask(table, server, lambda game, _: (None, {"session": _get(game)}), None)

    def _ask(self, table, server, send, n):
        """Whether it got an answer. Nothing but a 503 or a broken connection is excused."""
        asked_at = time.monotonic()
        try:
            mark, outcome = send(table.game.through(server), n)
        except httpx.TimeoutException:
            raise
        except httpx.TransportError:
            self.counts["broken connections"] += 1
            return False
        if "status" in (session := outcome.get("session", outcome)):
            assert session["status"] == 503, session
            self.unavailable.append(Unavailable(session["detail"], asked_at, time.monotonic()))
            return False
        version, elapsed = session["version"], session["clock"]["elapsedSeconds"]
        table.answers.append(
            Answer(mark, version, elapsed, asked_at, time.monotonic(), server.port)
        )
        return True

    def _pass_time(self, game, n):
        return n, _read(game.post("passTime", {"seconds": n}, headers=_key(n)))

    def _pass_time_in_graphql(self, game, n):
        request = {"query": PASS_TIME, "variables": {"id": game.id, "seconds": n}}
        headers = bearer(game.tokens["referee"]) | _key(n)
        response = game.server.http.post("/graphql", json=request, headers=headers)
        return n, _read(response)["data"]["passTime"]

    def _kindle(self, game, n):
        torch = {"characterId": "mira", "lightId": f"torch{n}", "seconds": 0.2 + n % 9 / 10}
        return f"torch{n}", _read(game.post("kindleLight", torch, headers=_key(n)))

    def _follow(self, table, listen, heard):
        for server in itertools.cycle(self.servers):
            with suppress(httpx.TransportError, OSError, WebSocketException):
                for entry in listen(table.game.through(server), heard[-1][0] if heard else 0):
                    heard.append(sentences(entry))
            if self._leaving.wait(PAUSE_SECONDS):
                return
            self.counts["reconnections"] += 1

    def _sse(self, game, after):
        headers = bearer(game.tokens["referee"]) | {"Last-Event-ID": str(after)}
        with game.server.http.stream("GET", f"{game.path}/stream", headers=headers) as response:
            for before, line in itertools.pairwise(response.iter_lines()):
                if before == "event: entry":
                    yield json.loads(line.removeprefix("data: "))

    def _websocket(self, game, after):
        url = f"ws://127.0.0.1:{game.server.port}/graphql"
        with connect(url, proxy=None, subprotocols=["graphql-transport-ws"]) as socket:
            login = bearer(game.tokens["referee"])
            socket.send(json.dumps({"type": "connection_init", "payload": login}))
            socket.recv()
            request = {"query": SUBSCRIBE, "variables": {"id": game.id, "after": after}}
            socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": request}))
            for message in map(json.loads, socket):
                if message["type"] == "complete":
                    return
                yield from message["payload"]["data"]["stream"].get("entries", ())


def _get(game):
    return _read(game.request("GET"))


def _read(response):
    if response.status_code == 502:
        raise httpx.ReadError("The proxy's connection broke.")
    return response.json()


def _key(n):
    return {"Idempotency-Key": f"command-{n}"}
