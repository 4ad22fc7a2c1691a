"""Timers for spells, conditions and reminders."""

from collections.abc import Iterator

from linkboy.game.events import Event
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.rules import lights
from linkboy.game.state.burning import LightState, Timer


class TimerEvent(Event):
    timer_id: str
    name: str
    character_id: str | None


class TimerStarted(TimerEvent, tag="timer.started"):
    """A timer began to run."""


class TimerChanged(TimerEvent, tag="timer.changed"):
    """The referee edited a timer."""


class TimerExpired(TimerEvent, tag="timer.expired"):
    """A timer ran out. A repeating one begins again."""


class TimerCancelled(TimerEvent, tag="timer.cancelled"):
    """The referee ended a timer early."""


def announce(play: Play, timer: Timer, kind: type[TimerEvent], what: str) -> None:
    whose = f" ({play.game.characters[timer.character_id].name})" if timer.character_id else ""
    event = kind(timer.id, timer.name, timer.character_id, text=f"{timer.name}{whose} {what}.")
    play.tell(timer.party_id, event, secret=timer.secret)


def end(play: Play, timer: Timer, kind: type[TimerEvent] = TimerExpired) -> None:
    announce(play, timer, kind, "ends")
    del play.game.timers[timer.id]
    for light in play.game.lights:
        if light.timer_id == timer.id:
            light.timer_id = None
            if light.state is not LightState.SPENT:
                lights.expire(play, light)


def next_due(play: Play) -> Fraction | None:
    if not (timers := play.game.timers):
        return None
    return min((each.ends_at for each in timers.values() if each.ends_at is not None), default=None)


def fire(play: Play) -> Iterator[None]:
    for timer in list(play.game.timers.values()):
        if timer.ends_at is None or timer.ends_at > play.now:
            continue
        if timer.repeats and timer.full:
            timer.ends_at = play.now + timer.full
            announce(play, timer, TimerExpired, "comes round")
        else:
            end(play, timer)
        yield
