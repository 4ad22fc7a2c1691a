"""The same commands in a small game and in a large one.

The large one has 500 areas, all on the party's map, and 100,000 log entries, made by repeating an
entry in an export. There are four games of each size, four connections, and no wandering checks or
rests. `move` goes to and fro between two rooms. A cold cache is `--cache-mib 0`. The target is 1.2.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from benchmarks import services
from benchmarks.load import Game, request, require
from benchmarks.report import table
from benchmarks.services import STORES, Service
from benchmarks.work import A_SECOND, AREAS, NO_WANDERING, Json, Size, new_session
from linkboy.game import limits

GAMES = 4
COMMANDS: dict[str, tuple[str, Json, str]] = {
    "`passTime`": ("/pass-time", A_SECOND, "time.passed"),
    # To and fro between two rooms that have four doors each, in either dungeon.
    "`move`": ("/move", {"exitId": "door-16"}, "party.moved"),
}
CACHES = {"warm": (), "cold": ("--cache-mib", 0)}


def run(size: Size) -> str:
    headings = ("Command", "Small: a second", "CPU, µs", "Large: a second", "CPU, µs")
    rows = [row for kind in STORES for row in _rows(replace(size, connections=GAMES), kind)]
    return table((*headings, "Large over small, server's and Redis's CPU"), rows)


def _rows(size: Size, kind: str) -> Iterator[tuple[str | float, ...]]:
    cases: list[list[Game]] = []
    with services.new_store(kind) as store:
        for cache, options in CACHES.items():
            with services.linkboy(size, store, *options) as service:
                cases = cases or [_small(service), _large(service, size)]
                for name, (path, body, expected) in COMMANDS.items():
                    loads = [
                        [game.rest(path, body) for game in games] * size.repeats for games in cases
                    ]
                    rounds = [
                        [service.time(load, expected) for load in loads] for _ in range(size.rounds)
                    ]
                    small, large = map(services.median, zip(*rounds, strict=True))
                    growth = median(
                        (b.cpu + b.redis_cpu) / (a.cpu + a.redis_cpu) for a, b in rounds
                    )
                    figures = (small.per_second, small.cpu, large.per_second, large.cpu)
                    yield (f"{name}, {kind}, {cache} cache", *figures, f"**{growth:.2f}**")


def _small(service: Service) -> list[Game]:
    return _copies(service, AREAS, explored=False, entries=0)


def _large(service: Service, size: Size) -> list[Game]:
    return _copies(service, 10 * AREAS, explored=True, entries=size.log_entries)


def _copies(service: Service, areas: int, *, explored: bool, entries: int) -> list[Game]:
    """Playing out a long log would take minutes, so it is lengthened in an export."""
    setup = new_session(areas, wandering=NO_WANDERING, rest={"afterTurns": None})
    played = service.create_lit(setup, 1, seconds=limits.JUMP_SECONDS)
    if explored:
        service.explore(played, setup)
        known = json.loads(service.connections.send([played[0].rest("/map", by="player")])[0])
        require(len(known["areas"]) == areas, "The party has not explored it all.")
    service.tell(played, "/place-party", {"areaId": "room-15"})
    service.play(played, limits.UNDO_STEPS)
    [export] = service.tell(played, "/export")
    last = export["log"][-1]
    export["log"] += [last | {"version": n + 1} for n in range(last["version"], entries)]
    importing = request("/v1/sessions/import", export)
    games = [Game.created(service.connections.send([importing])[0]) for _ in range(GAMES)]
    versions = [view["version"] for view in service.tell(games, "")]
    require(min(versions) >= entries, "The log is shorter than stated.")
    return games
