"""A server with default settings and a bystander at one table, and what a call costs there."""

import json
import os
import resource
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property

from graphql import GraphQLSchema, build_client_schema, get_introspection_query
from websockets.exceptions import WebSocketException

from benchmarks import machine
from benchmarks.bystander import games
from benchmarks.bystander.calls import Call, Exchange, fetch
from benchmarks.bystander.games import MIB, Plan
from benchmarks.bystander.watcher import Bystander, bystander
from benchmarks.load import Game, Unsound, request, require
from benchmarks.work import A_SECOND, Json, Size
from tests.support import redis
from tests.support.receiver import Receiver
from tests.support.server import Server

MOST_MEMORY = 4096 * MIB  # So that a case that runs away ends the server, and not the machine.
MOST_KEPT = 50 * MIB
UNANSWERED = Exchange(0, 0, 0)
FAULTS = (Unsound, OSError, WebSocketException)


@dataclass(frozen=True)
class Case:
    kind: str
    name: str
    call: Callable[["Venue"], AbstractContextManager[Call]]
    """Prepares the call, and afterwards puts back what other cases need. Neither is measured."""
    on_each_store: bool = True
    """One is enough where the store does little of the work."""


@dataclass(frozen=True)
class Result:
    wait: float = 0
    seconds: float = 0
    cpu: float = 0
    memory: int = 0
    exchange: Exchange = UNANSWERED
    fault: str = ""


class Venue:
    def __init__(self, size: Size, server: Server, watcher: Bystander, webhook_url: str) -> None:
        self.webhook_url = webhook_url
        self.size, self._server, self._watcher = size, server, watcher
        self._shared: dict[Plan, Game] = {}
        self._started()
        self._bystanding = self.create(games.small()).rest("/pass-time", A_SECOND)

    @property
    def pid(self) -> int:
        return int(self._server.process.pid)

    @property
    def port(self) -> int:
        return int(self._server.port)

    def tell(self, call: bytes) -> Json:
        """Makes a call that is not measured."""
        status, body = fetch(self.port, call)
        require(status < 300, f"In preparing: {status} {bytes(body[:300])!r}")
        answer: Json = json.loads(body)
        return answer

    def create(self, setup: Json) -> Game:
        return self._game(request("/v1/sessions", setup))

    def restore(self, export: bytes) -> Game:
        return self._game(request("/v1/sessions/import", export))

    def _game(self, call: bytes) -> Game:
        answer = self.tell(call)
        return Game(answer["session"]["id"], answer["tokens"])

    def shared(self, plan: Plan) -> Game:
        if plan not in self._shared:
            self._shared[plan] = self.restore(games.export(self.size, plan))
        return self._shared[plan]

    def take(self, plan: Plan) -> Game:
        """For a case that spoils its game. The next that needs one gets another."""
        self.shared(plan)
        return self._shared.pop(plan)

    @cached_property
    def schema(self) -> GraphQLSchema:
        answer = self.tell(request("/graphql", {"query": get_introspection_query()}))
        return build_client_schema(answer["data"])

    def run(self, case: Case) -> Result:
        result = Result()
        try:
            with case.call(self) as call:
                result = self._measure(call)
                require(not result.fault, result.fault)
        except FAULTS as error:
            self._shared.clear()  # One of them may have been left half-way.
            self._restart()
            return replace(result, fault=_told(error))
        return result

    def _measure(self, call: Call) -> Result:
        # A process uses again the memory that it has freed, which would hide what a call takes.
        if self._resident() > self._fresh + MOST_KEPT:
            self._restart()
        exchange, fault = UNANSWERED, ""
        self._watcher.begin(self.port, self._bystanding)
        with machine.watching_memory(self.pid) as rise:
            cpu, began = machine.cpu_seconds(self.pid), time.perf_counter()
            try:
                exchange = call(self.port)
            except FAULTS as error:
                fault = _told(error)
            seconds, cpu = time.perf_counter() - began, machine.cpu_seconds(self.pid) - cpu
            if fault:
                self._kill()  # If it hangs, the bystander is still waiting.
            wait, its_fault = self._watcher.end()
        return Result(wait, seconds, cpu, rise(), exchange, fault or its_fault)

    def _restart(self) -> None:
        self._kill()
        with machine.on_core(machine.SERVER_CORE):
            self._server.start()
        self._started()

    def _kill(self) -> None:
        if self._server.process.returncode is None:
            for pid in machine.family(self.pid):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            self._server.process.wait()

    def _started(self) -> None:
        resource.prlimit(self.pid, resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        self.tell(request("/readyz"))
        self._fresh = self._resident()

    def _resident(self) -> int:
        return sum(machine.memory(self.pid, "VmRSS").values())


def _told(error: Exception) -> str:
    return str(error) if isinstance(error, Unsound) else repr(error)


@contextmanager
def venue(size: Size, store: str) -> Iterator[Venue]:
    with ExitStack() as stack:
        where: tuple[str, ...] = ()
        if store == "Redis":
            # Rewriting the file is a process of its own, which would share the bystander's core.
            durable = redis.standalone("appendonly yes", "auto-aof-rewrite-percentage 0")
            where = ("--redis-url", stack.enter_context(durable).url)
        watcher = stack.enter_context(bystander())
        receiver = stack.enter_context(Receiver())
        with machine.on_core(machine.SERVER_CORE):
            server = stack.enter_context(Server(*where, "--webhook-prefixes", receiver.prefix))
        yield Venue(size, server, watcher, receiver.url)
