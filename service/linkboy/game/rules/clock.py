"""The time of day, pausing, announcing time that has passed, and how long actions take."""

from typing import Annotated

from linkboy.game.events import Event, about
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.words import DAY, duration


class TimePassed(Event, tag="time.passed"):
    """The referee let time pass."""

    seconds: Annotated[float, about("How far it got.")]


class ClockPaused(Event, tag="clock.paused"):
    """The real-time clock stands. Commands still work."""

    idle: Annotated[bool, about("It paused itself: nobody was playing, or it was too far behind.")]
    backdated_seconds: Annotated[float, about("How far it was wound back.")]


def day_and_time(play: Play) -> tuple[int, str]:
    """The first day is 1, and the next begins at midnight."""
    days, seconds = divmod(int(play.now) + play.ruleset.clock.start_hour * 3600, DAY)
    return days + 1, f"{seconds // 3600:02}:{seconds // 60 % 60:02}"


def stop_clock(play: Play, back: Fraction = ZERO) -> None:
    """`back` is how far it has been wound back."""
    play.game.clock.wall_ms = None
    text = (
        f"The clock is paused, and wound back {duration(back)}." if back else "The clock is paused."
    )
    play.tell_everyone(ClockPaused(idle=False, backdated_seconds=float(back), text=text))


def tell_time_passed(play: Play, went: Fraction) -> None:
    day, time = day_and_time(play)
    date = f" It is {time} on day {day:,}." if went >= DAY else ""
    play.tell_everyone(TimePassed(float(went), text=f"Time passes: {duration(went)}.{date}"))


def action_seconds(play: Play, count: Fraction | int) -> Fraction:
    """The time that the rules give an action, where actions take any."""
    return Fraction(count) if play.ruleset.clock.actions_take_time else ZERO


def action_turns(play: Play, count: Fraction | int) -> Fraction:
    return action_seconds(play, count * play.ruleset.clock.turn_seconds)
