"""Many open streams on one process: how soon each hears of a command, and in what memory.

Each session has a referee's and a player's stream, and is sent one command. A delay runs from when
the command was due to be sent until the reader has its entry. Memory is the peak resident size,
cached games included. The targets are 99 % within 50 ms, and under 300 MB.
"""

import time
from collections.abc import Sequence
from contextlib import closing

from benchmarks import machine, services
from benchmarks.load import PATIENCE_SECONDS, Connection, Connections, Game, require
from benchmarks.report import Row, percentiles, table
from benchmarks.work import A_SECOND, Size, new_session

ROLES = ("referee", "player")
COMMANDS_A_SECOND = 200


def run(size: Size) -> str:
    with services.new_store("Redis") as store, services.linkboy(size, store) as service:
        games = service.create_lit(new_session(), size.streams // len(ROLES))
        without = machine.peak_megabytes(service.pid)
        with closing(Connections(service.port, size.streams + size.connections)) as connections:
            streams = _open(connections, games)
            idling = machine.share_of_core(service.pid, size.quiet_seconds)
            cpu = machine.cpu_seconds(service.pid)
            delays = _play(connections, games, streams)
            cpu = machine.cpu_seconds(service.pid) - cpu
            memory = machine.peak_megabytes(service.pid)
    rows: list[Row] = [
        ("Open streams", len(streams)),
        ("Commands a second", COMMANDS_A_SECOND),
        *percentiles(delays),
        ("Share of a core at that rate", f"{100 * cpu * COMMANDS_A_SECOND / len(games):.0f} %"),
        ("Share of a core with no commands", f"{100 * idling:.0f} %"),
        ("The process's peak memory", f"{memory:,.0f} MB"),
        ("Of which each stream adds", f"{1000 * (memory - without) / len(streams):,.0f} kB"),
    ]
    return table(("One process", ""), rows)


def _open(connections: Connections, games: Sequence[Game]) -> dict[Connection, Game]:
    streams = {}
    spare = iter(connections.all)
    for game in games:
        for role in ROLES:
            streams[stream := next(spare)] = game
            stream.send(game.rest("/stream", by=role))
            while b"event: session" not in stream.body:
                require(connections.receive(PATIENCE_SECONDS), "A stream did not open.")
                require(not stream.answered, f"A stream ended: {stream.body[:500]!r}")
    return streams


def _play(
    connections: Connections, games: Sequence[Game], streams: dict[Connection, Game]
) -> list[float]:
    """One command to each game, at a steady rate.

    A delay counts from when its command was due, so a server that holds commands up hides nothing.
    """
    began = time.perf_counter()
    due = {game.id: began + n / COMMANDS_A_SECOND for n, game in enumerate(games)}
    unsent = list(reversed(games))
    free = [each for each in connections.all if each not in streams]
    delays: dict[Connection, float] = {}
    while len(delays) < len(streams):
        now = time.perf_counter()
        require(now - began < PATIENCE_SECONDS, "A stream did not deliver its entry.")
        while unsent and free and due[unsent[-1].id] <= now:
            free.pop(0).send(unsent.pop().rest("/pass-time", A_SECOND))
        for each in connections.receive(due[unsent[-1].id] - now if unsent and free else 1):
            if each in streams:
                if b"time.passed" in each.body:
                    delays.setdefault(each, time.perf_counter() - due[streams[each].id])
            elif each.answered:
                require(b"time.passed" in each.body, f"A command failed: {each.body[:500]!r}")
                free.append(each)
    return list(delays.values())
