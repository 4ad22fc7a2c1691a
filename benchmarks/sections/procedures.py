"""Every procedure's own example.

Each runs once in each of 96 sessions, in three rounds, with no wandering checks. What must come
before it, and the undo after it, are not timed. The multiple is of the server's CPU for `passTime`.
The target is 3 or less, and more is in bold: `changeHouseRules` checks and stores the whole
ruleset.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from benchmarks import relative
from benchmarks.load import Game
from benchmarks.services import Cost, Service
from benchmarks.work import NO_WANDERING, Size, new_session
from linkboy.game.catalog import PROCEDURES
from linkboy.game.procedures.procedure import Procedure


def run(size: Size) -> str:
    return relative.to_pass_time(size, "Procedure", _trials)


def _trials(service: Service, size: Size) -> relative.Trials:
    games = {
        ruleset: service.create_lit(
            new_session(ruleset=ruleset, wandering=NO_WANDERING), size.batch
        )
        for ruleset in {each.example_ruleset for each in PROCEDURES.values()}
    }
    return {
        f"`{name}`": partial(_trial, service, games[procedure.example_ruleset], procedure)
        for name, procedure in PROCEDURES.items()
    }


def _trial(service: Service, games: Sequence[Game], procedure: Procedure[Any]) -> Cost:
    """Leaves the games as it found them, but for their logs and dice."""
    before = _undo_steps(service, games[0])
    for name in procedure.after:
        service.connections.send(_examples(games, PROCEDURES[name]))
    cost = service.time(_examples(games, procedure))
    for _ in range(_undo_steps(service, games[0]) - before):
        service.connections.send(game.rest("/undo", {}) for game in games)
    return cost


def _examples(games: Sequence[Game], procedure: Procedure[Any]) -> list[bytes]:
    return [game.rest(f"/{procedure.path}", procedure.example) for game in games]


def _undo_steps(service: Service, game: Game) -> int:
    return int(service.tell([game], "")[0]["referee"]["undoSteps"])
