"""How a view moves while the real-time clock runs, and nothing else happens.

A client counts the seconds itself. It must be told of the beats, such as a new minute or a torch
that begins to wane, and a commit that it may not know of must not look like one of those.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.views import burning

MINUTE = 60
# A catch-up that stops between two milliseconds loses the part of one.
SLACK_MS = 10


class Moment(NamedTuple):
    """A running clock's game time, and the wall time that matches it."""

    now: Fraction
    wall_ms: int

    @classmethod
    def of(cls, play: Play) -> Self | None:
        """None while the clock stands."""
        clock = play.game.clock
        return None if clock.wall_ms is None else cls(clock.now, clock.wall_ms)

    def wall_ms_at(self, game_time: Fraction) -> int:
        return self.wall_ms - int(1000 * (self.now - game_time) // 1)

    def follows_from(self, earlier: "Moment") -> bool:
        """Whether the clock has only run since then, and has not jumped."""
        return abs(earlier.wall_ms_at(self.now) - self.wall_ms) < SLACK_MS


@contextmanager
def wound_back(play: Play, moment: Moment) -> Iterator[None]:
    """For a look at the game as it stands, but with the time of an earlier moment."""
    clock = play.game.clock
    present = clock.now, clock.wall_ms
    clock.now, clock.wall_ms = moment
    try:
        yield
    finally:
        clock.now, clock.wall_ms = present


def next_beat(play: Play) -> Fraction:
    """When this viewer's session next changes in more than its counts of seconds."""
    periods = (MINUTE, play.ruleset.clock.turn_seconds)
    beats = [Fraction((play.now // each + 1) * each) for each in periods]
    return min([*beats, *(at for at in burning.beats(play) if at > play.now)])
