"""`passTime` through each SDK, beside the bare HTTP client that it is built on.

One call at a time, so each is a whole round trip. The bare client only parses the JSON. An SDK also
sends an idempotency key, and the Python one builds typed models. The async SDK is set beside the
same synchronous httpx.

Then the referee's `live`, with the map and the actions, while one area after another is edited. Its
cost is the client's CPU, beside that of reading the same three views afresh.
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
from uuid import uuid4

import httpx
from linkboy_sdk import AsyncLinkboy, Linkboy

from benchmarks import following, services
from benchmarks.load import HOST, Game, require
from benchmarks.machine import cpu_seconds
from benchmarks.report import ratio, table
from benchmarks.services import STORES
from benchmarks.work import A_SECOND, AREAS, Size, new_session
from tests.sdk import packages

SCRIPT = Path(__file__).parents[1] / "typescript-sdk.mjs"
WARMING_ROUNDS = 2
LIVE_HEADINGS = (
    "Client",
    "CPU for an update, µs",
    "Times the small map's",
    "Updates for the cost of one read",
    "Opening, times one read",
)

Client = tuple[int, Callable[[], object]]
"""The process that it runs in, and what makes one call to each game."""


def run(size: Size) -> str:
    packages.install_workspace()
    with packages.workspace_lock():
        packages.run("npm", "run", "build", "--workspace", "sdk/typescript")
    headings = ("Client", "A call, µs", "Times the bare client", "Client's CPU, µs")
    calls = table(headings, [row for kind in STORES for row in _rows(size, kind)])
    return f"{calls}\n\n{table(LIVE_HEADINGS, _live_rows(size))}"


def _live_rows(size: Size) -> Iterator[tuple[str | float, ...]]:
    with services.new_store("Redis") as store, services.linkboy(size, store) as service:
        for name, follower in (("Python", following.python), ("TypeScript", following.typescript)):
            small = 0.0
            for areas in (AREAS, size.imported_areas):
                (game,) = service.create_lit(new_session(areas), 1)
                with follower(f"http://{HOST}:{service.port}", game) as step:
                    count = WARMING_ROUNDS + size.rounds
                    rounds = [_follow(size, service, game, step) for _ in range(count)]
                timings = zip(*rounds[WARMING_ROUNDS:], strict=True)
                opening, update, read = (1e6 * median(each) for each in timings)
                small = small or update
                ratios = ratio(update, small), ratio(read, update), ratio(opening, read)
                yield f"{name} live, {areas:,} areas", update, *ratios


def _follow(
    size: Size, service: services.Service, game: Game, step: following.Step
) -> tuple[float, float, float]:
    step("start")
    opening, updates = step("open"), []
    for n in range(size.repeats):
        edit = {"areaId": f"room-{n}", "notes": str(uuid4())}
        (outcome,) = service.tell([game], "/edit-area", edit)
        updates.append(step("reach", outcome["version"]))
    read = step("read")
    step("check")
    return opening, median(updates), read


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
