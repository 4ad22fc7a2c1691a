"""A server on its core with its store, and what it spends on some work."""

import json
import socket
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Literal

from benchmarks.load import HOST, Connections, Counted, Game, request, require
from benchmarks.machine import SERVER_CORE, cpu_seconds, on_core
from benchmarks.work import BEARERS, Json, Size
from tests.support import redis, server

PEERS = Path(__file__).with_name("peers")
# Raised and not switched off, so that counting each call is still paid for.
RAISED_LIMITS = ("--requests-per-minute", 10**9, "--creations-per-minute", 10**9)

Store = Literal["Redis", "SQLite"]
STORES: tuple[Store, ...] = ("Redis", "SQLite")


@dataclass(frozen=True)
class Cost:
    """Of one call. CPU times are in microseconds."""

    per_second: float
    cpu: float
    redis_cpu: float
    size: float


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*map(astuple, costs), strict=True)))


@dataclass
class Service:
    port: int
    pid: int
    redis: redis.Server | None
    connections: Connections

    def create(self, setup: Json, count: int) -> list[Game]:
        requests = [request("/v1/sessions", setup)] * count
        return [Game.created(answer) for answer in self.connections.send(requests)]

    def create_lit(self, setup: Json, count: int, **light: object) -> list[Game]:
        games = self.create(setup, count)
        for id in BEARERS:
            self.tell(games, "/kindle-light", {"characterId": id, "overrule": True} | light)
        return games

    def tell(self, games: Sequence[Game], path: str, body: Json | None = None) -> list[Json]:
        """The same call to each game, untimed."""
        answers = self.connections.send(game.rest(path, body) for game in games)
        return [json.loads(each) for each in answers]

    def measure(self, work: Callable[[], Counted]) -> Cost:
        before = self._cpu()
        did = work()
        cpu, redis_cpu = (
            1e6 * (b - a) / did.count for a, b in zip(before, self._cpu(), strict=True)
        )
        return Cost(did.count / did.seconds, cpu, redis_cpu, did.size / did.count)

    def time(self, requests: Sequence[bytes], expected: str = "") -> Cost:
        def work() -> Counted:
            began = time.perf_counter()
            bodies = self.connections.send(requests, expected)
            return Counted(len(bodies), time.perf_counter() - began, sum(map(len, bodies)))

        return self.measure(work)

    def _cpu(self) -> tuple[float, float]:
        return cpu_seconds(self.pid), cpu_seconds(self.redis.process.pid) if self.redis else 0


@contextmanager
def linkboy(
    size: Size, store: Store | redis.Server = "Redis", *options: object
) -> Iterator[Service]:
    """On a new store of that kind, or on a Redis that is running already."""
    with ExitStack() as stack:
        if store == "Redis":
            store = stack.enter_context(redis.standalone())
        shared = store if isinstance(store, redis.Server) else None
        where = ("--redis-url", shared.url) if shared else ()
        with on_core(SERVER_CORE):
            served = stack.enter_context(server.Server(*RAISED_LIMITS, *where, *options))
        connections = stack.enter_context(closing(Connections(served.port, size.connections)))
        yield Service(served.port, served.process.pid, shared, connections)


@contextmanager
def peer(size: Size, script: str) -> Iterator[Service]:
    port = redis.free_port()
    with ExitStack() as stack:
        store = stack.enter_context(redis.standalone())
        with on_core(SERVER_CORE):
            process = stack.enter_context(node(PEERS / script, port, store.url))

        def listening() -> bool:
            require(process.poll() is None, f"{script} did not start.")
            with socket.socket() as probe:
                return probe.connect_ex((HOST, port)) == 0

        redis.wait_until(listening, script)
        connections = stack.enter_context(closing(Connections(port, size.connections)))
        yield Service(port, process.pid, store, connections)


@contextmanager
def node(*arguments: object) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        ["node", *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=server.environment(NODE_ENV="production"),
    ) as process:
        try:
            yield process
        finally:
            process.kill()
