"""How promptly one worker puts lights out, and that it writes nothing before then.

Each session has a running clock and one torch. A tenth of the torches are cut short, to end within
one second, in games that the worker has never loaded. A delay runs from a torch's `expiresAt` until
a Redis subscriber hears of the commit that put it out. The target is 99 % within 250 ms.
"""

import json
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

from redis.client import PubSub

from benchmarks import machine, services
from benchmarks.load import PATIENCE_SECONDS, Game, require
from benchmarks.report import Row, percentiles, table
from benchmarks.services import Service
from benchmarks.work import BEARERS, Json, Size, new_session
from tests.support import redis, server


def run(size: Size) -> str:
    with (
        redis.standalone(services.NO_PERSISTENCE) as store,
        services.linkboy(size, store, "--no-worker") as service,
    ):
        # The worker reads no area, and a map for each would take most of the run to store.
        setup = new_session(clock={"mode": "realtime"}) | {"dungeon": None}
        games = service.create(setup, size.burning)
        expiring = games[::10]
        service.tell(games, "/kindle-light", {"characterId": BEARERS[0], "lightId": "torch"})
        service.tell(games, "/resume", {})

        worker = server.Worker(store.url, services.DISPOSABLE)
        with machine.on_core(machine.SERVER_CORE), worker, machine.on_core(machine.LOAD_CORE):
            time.sleep(0.5)  # It takes the notices that were left before it started.
            before, scripts = _writes(store), store.scripts_run()
            idling = machine.share_of_core(worker.process.pid, size.quiet_seconds)
            idle_writes, scripts = _writes(store) - before, store.scripts_run() - scripts

            with store.client.pubsub(ignore_subscribe_messages=True) as commits:
                commits.psubscribe("linkboy:*:game:*")
                commits.get_message(timeout=PATIENCE_SECONDS)
                outcomes = [
                    json.loads(each) for each in service.connections.send(_shorten(expiring))
                ]
                cpu = machine.cpu_seconds(worker.process.pid)
                announced = _second_commits(commits, len(expiring))
                cpu = machine.cpu_seconds(worker.process.pid) - cpu
            require(_writes(store) > before, "Redis's count of writes does not move.")
        _require_expired(service, expiring, outcomes)

    due = {each["session"]["id"]: _expiry(each) for each in outcomes}
    rows: list[Row] = [
        ("Burning sessions", len(games)),
        (f"Writes in {size.quiet_seconds} s with nothing due", idle_writes),
        ("Scripts meanwhile", scripts),
        ("The worker's share of a core meanwhile", f"{100 * idling:.1f} %"),
        (f"Lights that expire within {max(due.values()) - min(due.values()):.1f} s", len(due)),
        *percentiles([announced[id] - at for id, at in due.items()]),
        ("The worker's CPU for each", f"{1e6 * cpu / len(due):,.0f} µs"),
    ]
    return table(("One worker", ""), rows)


def _writes(store: redis.Server) -> int:
    return int(store.client.info("persistence")["rdb_changes_since_last_save"])


def _shorten(games: Sequence[Game]) -> Iterator[bytes]:
    """Spreads their ends over one second, which begins after the last has been sent."""
    first = time.time() + 1 + len(games) / 400
    for n, game in enumerate(games):
        left = max(0.1, round(first + n / len(games) - time.time(), 3))
        yield game.rest("/adjust-light", {"lightId": "torch", "remainingSeconds": left})


def _second_commits(commits: PubSub, games: int) -> dict[str, float]:
    """When each was announced. A game's first commit is the one that shortened its light."""
    heard: dict[str, list[float]] = defaultdict(list)
    for _ in range(2 * games):
        message = commits.get_message(timeout=PATIENCE_SECONDS)
        require(message, "The worker left a light burning.")
        heard[message["channel"].decode().rpartition(":")[2]].append(time.time())
    require(all(len(times) == 2 for times in heard.values()), "A game made a commit too many.")
    return {id: times[1] for id, times in heard.items()}


def _expiry(outcome: Json) -> float:
    return datetime.fromisoformat(outcome["session"]["lights"][0]["expiresAt"]).timestamp()


def _require_expired(service: Service, games: Sequence[Game], outcomes: Sequence[Json]) -> None:
    pages = (
        game.rest(f"/log?after={outcome['version']}&limit=1")
        for game, outcome in zip(games, outcomes, strict=True)
    )
    service.connections.send(pages, "light.expired")
