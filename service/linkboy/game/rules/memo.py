"""The list of actions asks the same questions for every offer, of a game that does not change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TypeVar

from linkboy.game.play import Play

T = TypeVar("T")


@contextmanager
def only_reading(play: Play) -> Iterator[None]:
    play.memo = {}
    try:
        yield
    finally:
        play.memo = None


def remembered(question: Callable[[Play], T]) -> Callable[[Play], T]:
    """Answers once while `only_reading`, and otherwise afresh. Do not change the answer."""

    @wraps(question)
    def ask(play: Play) -> T:
        if play.memo is None:
            return question(play)
        if question not in play.memo:
            play.memo[question] = question(play)
        answer: T = play.memo[question]
        return answer

    return ask
