"""`passTime` on Linkboy, on the Node baseline and on boardgame.io.

One second passes in each of 1,000 sessions in turn, under wrk, in seven rounds of a second after
one to warm up. Both GraphQL servers get the same query. Brackets hold the worst and best rounds.

The baseline reads and writes one JSON snapshot with compare-and-set, logs and publishes.
boardgame.io has the same `passTime` as a move, over Socket.IO with 32 moves in flight, through a
Redis adapter of ours. Its undo is off, and it answers before it has stored the move.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from benchmarks import services
from benchmarks.load import Counted, Game, require, wrk
from benchmarks.report import spread, table
from benchmarks.services import Cost, Service, median
from benchmarks.work import A_SECOND, BEARERS, Size, new_session
from tests.support import npm

PASSED = '"type":"time.passed"'
MUTATION = """mutation ($id: ID!, $input: PassTimeInput!) {
  passTime(sessionId: $id, input: $input) {
    ... on Outcome {
      version
      events { type at text }
      session {
        id
        clock { elapsedSeconds turn }
        characters { id name movement }
        lights { id kind holderId state remainingSeconds }
      }
    }
  }
}"""

Round = Callable[[], Cost]


def run(size: Size) -> str:
    npm.installed(services.PEERS)
    with (
        services.new_store("Redis") as store,
        services.linkboy(size, store) as linkboy,
        services.peer(size, "baseline.js") as baseline,
        services.peer(size, "boardgame.js") as boardgame,
        _moving(boardgame, size) as moves,
    ):
        ours = linkboy.create_lit(new_session(), size.sessions)
        theirs = baseline.create(new_session(), size.sessions)
        contenders = {
            ("Baseline", "REST"): _rest(baseline, theirs, size),
            ("Linkboy", "REST"): _rest(linkboy, ours, size),
            ("Baseline", "GraphQL"): _graphql(baseline, theirs, size),
            ("Linkboy", "GraphQL"): _graphql(linkboy, ours, size),
            ("boardgame.io", "Socket.IO"): moves,
        }
        # The first round warms caches and compilers, and is left out.
        rounds = [{who: go() for who, go in contenders.items()} for _ in range(size.rounds + 1)][1:]
        require_burning(linkboy, ours)
        require_burning(baseline, theirs)

    rows = []
    for who in contenders:
        cost = median([each[who] for each in rounds])
        against = ("Baseline", "GraphQL" if "GraphQL" in who else "REST")
        speed = [each[who].per_second / each[against].per_second for each in rounds]
        thrift = [each[against].cpu / each[who].cpu for each in rounds]
        ratios = ("", "") if who == against else (spread(speed), spread(thrift))
        figures = (cost.per_second, ratios[0], cost.cpu, ratios[1], cost.redis_cpu, cost.size)
        rows.append((", ".join(who), *figures))
    headings = (
        "`passTime`",
        "Commands a second",
        "Times the baseline",
        "Server CPU, µs",
        "Baseline's CPU over this",
        "Redis CPU, µs",
        "Answer, bytes",
    )
    return table(headings, rows)


def _rest(service: Service, games: Sequence[Game], size: Size) -> Round:
    return _round(service, [game.rest("/pass-time", A_SECOND) for game in games], size)


def _graphql(service: Service, games: Sequence[Game], size: Size) -> Round:
    return _round(service, [game.graphql(MUTATION, input=A_SECOND) for game in games], size)


def _round(service: Service, requests: list[bytes], size: Size) -> Round:
    load = partial(wrk, service.port, requests, PASSED, size.connections, size.round_seconds)
    return partial(service.measure, load)


@contextmanager
def _moving(boardgame: Service, size: Size) -> Iterator[Round]:
    arguments = (boardgame.port, json.dumps(new_session()), size.sessions, size.connections)
    with services.node(services.PEERS / "boardgame-load.js", *arguments) as load:

        def move() -> Counted:
            return Counted(**json.loads(load.ask(size.round_seconds)))

        yield partial(boardgame.measure, move)


def require_burning(service: Service, games: Sequence[Game]) -> None:
    for outcome in service.tell(games, "/pass-time", A_SECOND):
        session = outcome["session"]
        left = [each["remainingSeconds"] for each in session["lights"]]
        require(len(left) == len(BEARERS) and all(left), f"The lights are not burning: {session}")
        require(not session.get("referee", {}).get("encounters"), "An encounter held a game up.")
