"""The one routine that advances the clock, firing what falls due in time order and once each."""

from collections.abc import Callable, Iterator

from linkboy.game import limits
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.refusal import check_limit
from linkboy.game.rules import doors, food, lights, rest, rivals, timers, wandering

Fire = Callable[[Play], Iterator[None] | None]
"""Fires what is due. One that can leave some of it for later yields after each thing."""

# At one instant they fire in this order, so that creatures find the torch already out.
TOPICS: list[tuple[Callable[[Play], Fraction | None], Fire]] = [
    (topic.next_due, topic.fire) for topic in (lights, timers, doors, rivals, rest, food, wandering)
]


def next_due(play: Play) -> Fraction | None:
    return min((due for when, _ in TOPICS if (due := when(play)) is not None), default=None)


def check_jump(seconds: int) -> None:
    check_limit(seconds, limits.JUMP_SECONDS, "seconds (30 days) in one jump")


def exhausted(play: Play) -> bool:
    return play.firings >= limits.FIRINGS or play.effort.nearly_spent


def hopelessly_behind(play: Play, went: Fraction, asked: Fraction) -> bool:
    """Every command waits for a running clock to catch up, even the one that would pause it."""
    return exhausted(play) and asked - went > max(went, Fraction(1)) * limits.CATCH_UPS


def advance(play: Play, seconds: Fraction, stop: Callable[[], object] | None = None) -> Fraction:
    """Returns how far it got: less than asked if `stop` came true or too much fell due."""
    if went := _fire_on_the_way(play, seconds, stop):
        rest.credit_those_at_ease(play, went)
    return went


def _fire_on_the_way(play: Play, seconds: Fraction, stop: Callable[[], object] | None) -> Fraction:
    clock = play.game.clock
    began = clock.now
    end = began + seconds
    while due := [
        (at, fire) for when, fire in TOPICS if (at := when(play)) is not None and at <= end
    ]:
        soonest = min(at for at, _ in due)
        clock.now = max(clock.now, soonest)
        _fire(play, [fire for at, fire in due if at == soonest])
        if play.effort.spent:  # Whatever is still due comes first in the next advance.
            return clock.now - began
        if exhausted(play) or (stop and stop()):
            end = clock.now
    clock.now = end
    return end - began


def _fire(play: Play, fires: list[Fire]) -> None:
    game, effort, told = play.game, play.effort, len(play.events)
    play.pace()
    effort.stop_refusing()
    for fire in fires:
        for _ in fire(play) or ():
            if effort.spent:
                break
    effort.refuse_again()
    play.firings += max(1, len(play.events) - told)
    # Finding what is due has looked at all of these.
    effort.charge(
        len(game.lights) + len(game.timers) + len(game.characters) + len(game.closing_doors)
    )
