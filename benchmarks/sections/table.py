"""A table of six live screens, on Linkboy and on boardgame.io.

A referee, four players with a character each and a shared screen follow a dungeon that is all
mapped. The referee moves the party one room on, then passes a second, by turns. Sixteen tables
play at once, and each waits for its six screens before its next command. A new room has new
actions, which must all be quoted. A party that goes to and fro by one door has them kept.

boardgame.io has the same characters, lights and dungeon, with no rules and no list of actions. It
sends each screen its whole view or, with `deltaState`, a patch. The cheaper of the two is the mark.
"""

import json
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks import services
from benchmarks.load import PATIENCE_SECONDS, Connection, Connections, Counted, Game, require
from benchmarks.report import spread, table
from benchmarks.services import Cost, Service, median
from benchmarks.work import A_SECOND, AREAS, BEARERS, NO_WANDERING, Json, Size, new_session
from tests.support import npm

PLAYERS = ("mira", "tam", "ada", "bo")
SCREENS = ("referee", *PLAYERS, "spectator")
ROOMS_WALKED = 40
PEERS = {"boardgame.io, whole views": "table", "boardgame.io, patches": "table-patched"}
OURS = {
    "Linkboy, maps": ("map", ROOMS_WALKED),
    "Linkboy, maps and actions": ("map,actions", ROOMS_WALKED),
    "Linkboy, maps and actions, to and fro": ("map,actions", 1),
}

Round = Callable[[], Cost]


def run(size: Size) -> str:
    npm.installed(services.PEERS)
    with ExitStack() as stack:
        store = stack.enter_context(services.new_store("Redis"))
        boardgame = stack.enter_context(services.peer(size, "boardgame.js"))
        contenders: dict[tuple[str, int], Round] = {}
        for name, game in PEERS.items():
            contenders[name, AREAS] = stack.enter_context(_peer(boardgame, size, game))
        for name, (views, rooms) in OURS.items():
            for areas in (AREAS, size.mapped_areas):
                # Each has a process of its own, so that none pays for another's memory.
                linkboy = stack.enter_context(services.linkboy(size, store))
                playing = ours(linkboy, size, areas, views, rooms)
                contenders[name, areas] = stack.enter_context(playing)
        # The first round warms caches and compilers, and is left out.
        rounds = [{who: go() for who, go in contenders.items()} for _ in range(size.rounds + 1)][1:]

    costs = {who: median([each[who] for each in rounds]) for who in contenders}
    mark = min(((name, AREAS) for name in PEERS), key=lambda who: costs[who].cpu)
    rows = []
    for (name, areas), cost in costs.items():
        over_mark = spread([each[name, areas].cpu / each[mark].cpu for each in rounds])
        growth = spread([each[name, areas].cpu / each[name, AREAS].cpu for each in rounds])
        ratios = ("" if (name, areas) == mark else over_mark, "" if areas == AREAS else growth)
        rows.append((name, areas, cost.cpu, *ratios, cost.redis_cpu, cost.size))
    headings = (
        "A command and six screens",
        "Areas",
        "Server CPU, µs",
        "Times boardgame.io's",
        f"Times that at {AREAS} areas",
        "Redis CPU, µs",
        "Bytes sent",
    )
    return table(headings, rows)


def _setup(areas: int) -> Json:
    return new_session(areas, wandering=NO_WANDERING, rest={"afterTurns": None})


def _walk(rooms: int = ROOMS_WALKED) -> list[tuple[str, str]]:
    """From the first room down the line and back again: each door, and the room beyond it."""
    there = [(f"door-{n}", f"room-{n}") for n in range(1, rooms + 1)]
    return there + [(f"door-{n}", f"room-{n - 1}") for n in range(rooms, 0, -1)]


@contextmanager
def _peer(boardgame: Service, size: Size, game: str) -> Iterator[Round]:
    with tempfile.TemporaryDirectory(prefix="linkboy-bench-") as directory:
        file = Path(directory, "table.json")
        file.write_text(json.dumps({"setup": _setup(AREAS), "walk": [to for _, to in _walk()]}))
        script = services.PEERS / "boardgame-table.js"
        with services.node(script, boardgame.port, game, file, size.tables) as load:

            def play() -> Counted:
                return Counted(**json.loads(load.ask(size.repeats)))

            yield partial(boardgame.measure, play)


class _Table:
    def __init__(self, game: Game, connections: list[Connection], views: str, rooms: int) -> None:
        self.connections = self.referee, *self.screens = connections
        moves = (game.rest("/move", {"exitId": door}) for door, _ in _walk(rooms))
        second = game.rest("/pass-time", A_SECOND)
        self._commands = cycle([each for move in moves for each in (move, second)])
        for screen, by in zip(self.screens, SCREENS, strict=True):
            screen.send(game.rest(f"/stream?views={views}", by=by))

    def command(self) -> None:
        for screen in self.screens:
            screen.body.clear()
        self.referee.send(next(self._commands))

    @property
    def screens_are_up_to_date(self) -> bool:
        return all(b"event: session" in s.body and s.body.endswith(b"\n\n") for s in self.screens)

    def finished(self) -> int:
        """The bytes that the last command drew, or 0 if some are still to come."""
        if not self.referee.answered:
            return 0
        status = self.referee.parser.get_status_code()
        require(status == 200, f"A command failed: {self.referee.body[:500]!r}")
        if not self.screens_are_up_to_date:
            return 0
        require(all(b"event: entry" in each.body for each in self.screens), "An entry is missing.")
        return sum(len(each.body) for each in self.connections)


@contextmanager
def ours(service: Service, size: Size, areas: int, views: str, rooms: int) -> Iterator[Round]:
    setup = _setup(areas)
    games = service.create_lit(setup, size.tables, seconds=1e6)
    service.explore(games, setup)
    service.tell(games, "/place-party", {"areaId": "room-0"})
    for id in PLAYERS:
        issued = service.tell(games, "/invite", {"characterIds": [id]})
        for game, each in zip(games, issued, strict=True):
            game.tokens[id] = each["token"]
    width = 1 + len(SCREENS)
    with closing(Connections(service.port, width * size.tables)) as connections:
        tables = [
            _Table(game, connections.all[n * width :][:width], views, rooms)
            for n, game in enumerate(games)
        ]
        while not all(each.screens_are_up_to_date for each in tables):
            require(connections.receive(PATIENCE_SECONDS), "A stream did not open.")
        yield partial(service.measure, partial(_play, connections, tables, size.repeats))
    for session in service.tell(games, ""):
        burning = [each for each in session["lights"] if each["remainingSeconds"]]
        require(len(burning) == len(BEARERS), f"The lights are not burning: {session}")


def _play(connections: Connections, tables: list[_Table], commands: int) -> Counted:
    began, size = time.perf_counter(), 0
    table_of = {connection: each for each in tables for connection in each.connections}
    left = dict.fromkeys(tables, commands)
    for each in tables:
        each.command()
    while left:
        require(ready := connections.receive(PATIENCE_SECONDS), "A screen was not updated.")
        for each in left.keys() & {table_of[connection] for connection in ready}:
            if sent := each.finished():
                size, left[each] = size + sent, left[each] - 1
                if left[each]:
                    each.command()
                else:
                    del left[each]
    return Counted(len(tables) * commands, time.perf_counter() - began, size)
