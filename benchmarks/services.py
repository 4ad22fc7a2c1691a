"""A server on its core with its store, and what it spends on some work."""

import json
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path

from benchmarks.load import HOST, Connections, Counted, Game, request, require
from benchmarks.machine import SERVER_CORE, cpu_seconds, on_core
from benchmarks.work import A_SECOND, BEARERS, Json, Size
from tests.support import redis, server

PEERS = Path(__file__).with_name("peers")
# Raised and not switched off, so that counting each call is still paid for.
RAISED_LIMITS = ("--requests-per-minute", 10**9, "--creations-per-minute", 10**9)

NO_PERSISTENCE = "appendonly no"
DISPOSABLE = "--redis-replicated-or-disposable"

STORES = ("Redis", "SQLite")
Store = redis.Server | Path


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

    def explore(self, games: Sequence[Game], setup: Json) -> None:
        """Puts every area and door on the party's map."""
        areas = [{"areaId": each["id"]} for each in setup["dungeon"]["areas"]]
        self.connections.send(game.rest("/reveal", area) for area in areas for game in games)

    def play(self, games: Sequence[Game], commands: int) -> None:
        self.connections.send([game.rest("/pass-time", A_SECOND) for game in games] * commands)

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
def new_store(kind: str) -> Iterator[Store]:
    if kind == "Redis":
        with redis.standalone(NO_PERSISTENCE) as store:
            yield store
    else:
        with tempfile.TemporaryDirectory(prefix="linkboy-bench-") as directory:
            yield Path(directory)


@contextmanager
def linkboy(size: Size, store: Store, *options: object) -> Iterator[Service]:
    on_disk = isinstance(store, Path)
    where = ("--data-dir", store) if on_disk else ("--redis-url", store.url, DISPOSABLE)
    with ExitStack() as stack:
        with on_core(SERVER_CORE):
            served = stack.enter_context(server.Server(*RAISED_LIMITS, *where, *options))
        connections = stack.enter_context(closing(Connections(served.port, size.connections)))
        its_redis = None if on_disk else store
        yield Service(served.port, served.process.pid, its_redis, connections)


@contextmanager
def peer(size: Size, script: str) -> Iterator[Service]:
    port = redis.free_port()
    with ExitStack() as stack:
        store = stack.enter_context(redis.standalone(NO_PERSISTENCE))
        with on_core(SERVER_CORE):
            process = stack.enter_context(node(PEERS / script, port, store.url)).process

        def listening() -> bool:
            require(process.poll() is None, f"{script} did not start.")
            with socket.socket() as probe:
                return probe.connect_ex((HOST, port)) == 0

        redis.wait_until(listening, script)
        connections = stack.enter_context(closing(Connections(port, size.connections)))
        yield Service(port, process.pid, store, connections)


@dataclass(frozen=True)
class Script:
    process: subprocess.Popen[str]

    def ask(self, line: object) -> str:
        """Sends it a line, and waits for one."""
        print(line, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline() if self.process.stdout else ""
        require(answer, "A Node script failed, and has said why above.")
        return answer


@contextmanager
def node(*arguments: object) -> Iterator[Script]:
    with subprocess.Popen(
        ["node", *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=server.environment(NODE_ENV="production"),
    ) as process:
        try:
            yield Script(process)
        finally:
            process.kill()
