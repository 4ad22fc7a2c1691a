"""`passTime` through each SDK, beside the bare HTTP client that it is built on.

One call at a time, so each is a whole round trip. The bare client only parses the JSON. An SDK also
sends an idempotency key, and the Python one builds typed models. The async SDK is set beside the
same synchronous httpx.
"""

import asyncio
import json
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

import httpx
from linkboy_sdk import AsyncLinkboy, Linkboy

from benchmarks import services
from benchmarks.load import HOST, Game, require
from benchmarks.machine import cpu_seconds
from benchmarks.report import ratio, table
from benchmarks.services import STORES
from benchmarks.work import A_SECOND, Size, new_session
from tests.sdk import packages

SCRIPT = Path(__file__).parents[1] / "typescript-sdk.mjs"
WARMING_ROUNDS = 2

Client = tuple[int, Callable[[], object]]
"""The process that it runs in, and what makes one call to each game."""


def run(size: Size) -> str:
    packages.install_workspace()
    with packages.workspace_lock():
        packages.run("npm", "run", "build", "--workspace", "sdk/typescript")
    headings = ("Client", "A call, µs", "Times the bare client", "Client's CPU, µs")
    return table(headings, [row for kind in STORES for row in _rows(size, kind)])


def _rows(size: Size, kind: str) -> Iterator[tuple[str | float, ...]]:
    with ExitStack() as stack:
        store = stack.enter_context(services.new_store(kind))
        service = stack.enter_context(services.linkboy(size, store))
        games = service.create_lit(new_session(), size.batch // 2)
        where = (stack, f"http://{HOST}:{service.port}", games)
        clients = {
            "httpx": _httpx(*where),
            "Python SDK": _python(*where),
            "Python SDK, async": _python_async(*where),
            "fetch": _node(*where, "fetch"),
            "TypeScript SDK": _node(*where, "sdk"),
        }
        count = WARMING_ROUNDS + size.rounds
        rounds = [{name: _time(*each) for name, each in clients.items()} for _ in range(count)]
        passed = {view["clock"]["elapsedSeconds"] for view in service.tell(games, "")}
        require(passed == {count * len(clients)}, "Not every call let a second pass.")

    bare = 0.0
    for name in clients:
        timings = zip(*(each[name] for each in rounds[WARMING_ROUNDS:]), strict=True)
        wall, cpu = (1e6 * median(each) / len(games) for each in timings)
        bare = bare if "SDK" in name else wall
        yield f"{name}, {kind}", wall, ratio(wall, bare) if "SDK" in name else "", cpu


def _time(pid: int, call_each: Callable[[], object]) -> tuple[float, float]:
    cpu, began = cpu_seconds(pid), time.perf_counter()
    call_each()
    return time.perf_counter() - began, cpu_seconds(pid) - cpu


def _logins(games: Sequence[Game]) -> list[tuple[str, str]]:
    return [(game.id, game.tokens["referee"]) for game in games]


def _httpx(stack: ExitStack, url: str, games: Sequence[Game]) -> Client:
    http = stack.enter_context(httpx.Client(trust_env=False))

    def call_each() -> None:
        for id, token in _logins(games):
            headers = {"Authorization": f"Bearer {token}"}
            http.post(f"{url}/v1/sessions/{id}/pass-time", json=A_SECOND, headers=headers).json()

    return os.getpid(), call_each


def _python(stack: ExitStack, url: str, games: Sequence[Game]) -> Client:
    linkboy = stack.enter_context(Linkboy(url, http=httpx.Client(trust_env=False)))
    tables = [linkboy.game(*login) for login in _logins(games)]
    return os.getpid(), lambda: [each.pass_time(seconds=1) for each in tables]


def _python_async(stack: ExitStack, url: str, games: Sequence[Game]) -> Client:
    runner = stack.enter_context(asyncio.Runner())
    linkboy = AsyncLinkboy(url, http=httpx.AsyncClient(trust_env=False))
    stack.callback(lambda: runner.run(linkboy.aclose()))
    tables = [linkboy.game(*login) for login in _logins(games)]

    async def call_each() -> None:
        for each in tables:
            await each.pass_time(seconds=1)

    return os.getpid(), lambda: runner.run(call_each())


def _node(stack: ExitStack, url: str, games: Sequence[Game], way: str) -> Client:
    script = stack.enter_context(services.node(SCRIPT, url, json.dumps(_logins(games)), way))
    return script.process.pid, partial(script.ask, "go")
