"""The list of actions asks the same questions for every offer, of a game that does not change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar

from linkboy.game.play import Memo, Play
from linkboy.game.state.party import Group

T = TypeVar("T")


@contextmanager
def only_reading(play: Play, by_group: dict[object, Any] | None = None) -> Iterator[None]:
    """Viewers of one game at one moment can share the answers `by_group`."""
    play.memo = Memo({}, {} if by_group is None else by_group)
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
        answers = play.memo.for_viewer
        if question not in answers:
            answers[question] = question(play)
        answer: T = answers[question]
        return answer

    return ask


def remembered_by_group(question: Callable[[Play, Group], T]) -> Callable[[Play, Group], T]:
    """The same, for an answer that goes by the party and the place, and not by who is asking."""

    @wraps(question)
    def ask(play: Play, group: Group) -> T:
        if play.memo is None:
            return question(play, group)
        answers, key = play.memo.by_group, (question, group.party.id, group.area_id)
        if key not in answers:
            answers[key] = question(play, group)
        answer: T = answers[key]
        return answer

    return ask
