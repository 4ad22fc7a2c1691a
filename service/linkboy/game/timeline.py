"""The one routine that advances the clock, firing what falls due in time order and once each."""

from collections.abc import Callable

from linkboy.game import limits
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.refusal import check_limit
from linkboy.game.rules import doors, lights, rest, rivals, timers, wandering
from linkboy.game.rules.rolling import DiceRolled

# At one instant they fire in this order, so that creatures find the torch already out.
TOPICS = [
    (topic.next_due, topic.fire) for topic in (lights, timers, doors, rivals, rest, wandering)
]


def next_due(play: Play) -> Fraction | None:
    return min((due for when, _ in TOPICS if (due := when(play)) is not None), default=None)


def check_jump(seconds: int) -> None:
    check_limit(seconds, limits.JUMP_SECONDS, "seconds (30 days) in one jump")


def exhausted(play: Play) -> bool:
    return play.firings >= limits.FIRINGS


def advance(play: Play, seconds: Fraction, stop: Callable[[], object] | None = None) -> Fraction:
    """Returns how far it got: less than asked if `stop` came true or too much fell due."""
    clock = play.game.clock
    began = clock.now
    end = began + seconds
    while due := [
        (at, fire) for when, fire in TOPICS if (at := when(play)) is not None and at <= end
    ]:
        soonest = min(at for at, _ in due)
        clock.now = max(clock.now, soonest)
        told = len(play.events)
        for at, fire in due:
            if at == soonest:
                fire(play)
        play.firings += _count(play, told)
        if exhausted(play) or (stop and stop()):
            end = clock.now
    clock.now = end
    return end - began


def _count(play: Play, told: int) -> int:
    """How many things just fell due, toward the limit: one for each event that is not a roll."""
    return max(1, sum(not isinstance(event, DiceRolled) for event in play.events[told:]))
