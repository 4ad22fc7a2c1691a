"""Each SDK's `live`, as steps that give the client's CPU seconds."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
from linkboy_sdk import Linkboy, models

from benchmarks import services
from benchmarks.load import Game, require

Step = Callable[..., float]
"""Takes a step's name: `start`, which only starts the count; `open`, a new live session; `reach`,
with a version; `read`, all three views afresh; or `check`, that the kept map is the one read."""


@contextmanager
def typescript(url: str, game: Game) -> Iterator[Step]:
    path = Path(__file__).with_name("typescript-live.mjs")
    with services.node(path, url, game.id, game.tokens["referee"]) as script:
        yield lambda *words: float(script.ask(" ".join(map(str, words))))


@contextmanager
def python(url: str, game: Game) -> Iterator[Step]:
    with Linkboy(url, http=httpx.Client(trust_env=False)) as linkboy, ExitStack() as stack:
        follower = _Follower(linkboy, game, stack)

        def step(name: str, *arguments: int) -> float:
            before = time.process_time()
            getattr(follower, name)(*arguments)
            return time.process_time() - before

        yield step


class _Follower:
    def __init__(self, linkboy: Linkboy, game: Game, stack: ExitStack) -> None:
        self._game, self._stack = linkboy.game(game.id, game.tokens["referee"]), stack

    def start(self) -> None:
        """It reads nothing until it is asked to, so it has used no time."""

    def open(self) -> None:
        self._stack.close()
        self._live = self._stack.enter_context(self._game.live())
        self.reach(0)

    def reach(self, version: int) -> None:
        for update in self._live:
            if isinstance(update, models.SessionView) and update.version >= version:
                return

    def read(self) -> None:
        self._fresh = self._game.get_map()
        self._game.get_actions()
        self._game.get_session()

    def check(self) -> None:
        require(self._live.map == self._fresh, "The kept map is not what a read gives.")
