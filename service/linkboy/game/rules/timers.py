"""Timers for spells, conditions and reminders."""

from collections.abc import Iterator

from linkboy.game.events import Event
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.rules import lights, naming
from linkboy.game.state.burning import LightState, Timer
from linkboy.game.words import fresh_id, id_stem


class TimerEvent(Event):
    timer_id: str
    name: str
    character_id: str | None


class TimerStarted(TimerEvent, tag="timer.started"):
    """A timer began to run."""


class TimerChanged(TimerEvent, tag="timer.changed"):
    """The referee edited a timer, or a secret one gave up its id to an open one."""


class TimerExpired(TimerEvent, tag="timer.expired"):
    """A timer ran out. A repeating one begins again."""


class TimerCancelled(TimerEvent, tag="timer.cancelled"):
    """The referee ended a timer early."""


def announce(play: Play, timer: Timer, kind: type[TimerEvent], what: str) -> None:
    bearer = play.game.characters.get(timer.character_id or "")
    whose = f" ({bearer.name})" if bearer else ""
    event = kind(timer.id, timer.name, timer.character_id, text=f"{timer.name}{whose} {what}.")
    play.tell(bearer or timer.party_id, event, secret=timer.secret)


def new_id(play: Play, name: str, party_id: str, *, secret: bool) -> str:
    """A secret timer's is out of the way from the start, so that it seldom has to change."""
    if secret:
        return fresh_id(_secret_stem(play, name, party_id), play.game.timers, "timer")
    return _claim(play, naming.in_party(play, party_id, id_stem(name, "timer")), party_id)


def uncover(play: Play, timer: Timer) -> None:
    """It stops being secret. Its number would tell how many of its name still are."""
    if timer.provisional:
        stem = _secret_stem(play, timer.name, timer.party_id)
        _rename(play, timer, _claim(play, stem, timer.party_id, claimant=timer))
    timer.secret = timer.provisional = False


def _secret_stem(play: Play, name: str, party_id: str) -> str:
    return naming.in_party(play, party_id, f"secret {name}")


def _claim(play: Play, stem: str, party_id: str, claimant: Timer | None = None) -> str:
    """The next id among the timers that a party can see. A secret one that has it gives it up."""
    timers = play.game.timers
    seen = {id for id, each in timers.items() if each.party_id == party_id and not each.secret}
    id = fresh_id(stem, seen, "timer")
    if (holder := timers.get(id)) and holder is not claimant:
        if not holder.secret:
            raise naming.another_partys("timer", id, "timerId")
        _rename(play, holder, new_id(play, holder.name, holder.party_id, secret=True))
        holder.provisional = True
        announce(play, holder, TimerChanged, f"now has the id '{holder.id}', and not '{id}'")
    return id


def _rename(play: Play, timer: Timer, id: str) -> None:
    for light in play.game.lights:
        if light.timer_id == timer.id:
            light.timer_id = id
    timer.id = id
    play.game.timers = {each.id: each for each in play.game.timers.values()}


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


def run_out(play: Play, timer: Timer) -> None:
    if timer.repeats and timer.full:
        timer.ends_at = play.now + timer.full
        announce(play, timer, TimerExpired, "comes round")
    else:
        end(play, timer)


def fire(play: Play) -> Iterator[None]:
    for timer in list(play.game.timers.values()):
        if timer.ends_at is not None and timer.ends_at <= play.now:
            run_out(play, timer)
            yield
