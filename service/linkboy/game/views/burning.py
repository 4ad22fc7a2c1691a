"""Lights and timers, with as much of their time as the viewer may know."""

from collections.abc import Iterator
from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated, NamedTuple

from linkboy.game.events import Shown, WallTime, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.rules import light_spells, sight
from linkboy.game.ruleset.exploring import LightShown
from linkboy.game.state.burning import Light, LightState, Timer, TimerKind

Remaining = Annotated[float | None, about("Null if it is endless, or hidden from this token.")]
ExpiresAt = Annotated[
    WallTime | None, about("A wall time to count down to. Also null while the clock stands.")
]


class Brightness(StrEnum):
    FRESH = "fresh"
    WANING = "waning"
    LOW = "low"


class LightView(Shown):
    id: str
    kind: str
    party_id: str
    holder_id: str | None
    area_id: Annotated[str | None, about("Where it lies, if nobody holds it.")]
    state: LightState
    radius_feet: Annotated[int, about("Of bright light.")]
    dim_feet: Annotated[int, about("Of dim light, beyond that.")]
    band: Annotated[Brightness | None, about("Null if it is spent, or hidden from this token.")]
    duration_seconds: Remaining
    remaining_seconds: Remaining
    expires_at: ExpiresAt


class TimerView(Shown):
    id: str
    name: str
    kind: TimerKind
    party_id: str
    character_id: str | None
    secret: bool
    repeats: bool
    infravision_feet: int | None
    rounds_left: Annotated[int | None, about("With this one. Null unless it was set in rounds.")]
    duration_seconds: Remaining
    remaining_seconds: Remaining
    expires_at: ExpiresAt


def _seconds(seconds: Fraction | None) -> float | None:
    return None if seconds is None else float(seconds)


def _wall_time(play: Play, ends_at: Fraction | None) -> datetime | None:
    wall_ms = play.game.clock.wall_ms
    if wall_ms is None or ends_at is None:
        return None
    return datetime.fromtimestamp(round(wall_ms / 1000 + float(ends_at - play.now), 3), UTC)


class _Time(NamedTuple):
    """How a light stands. With no arguments, as one that never ends."""

    full: Fraction | None = None
    left: Fraction | None = None
    ends_at: Fraction | None = None
    low: bool = False


def _time(play: Play, light: Light) -> _Time:
    if not (spell := light_spells.spell_of(play, light)):
        return _Time(light.full, light.remaining(play.now), light.ends_at, light.warned)
    left = light_spells.time_left(play, spell)
    if left is None or (spell.secret and not play.by_referee):
        return _Time()
    return _Time(spell.full, left, spell.ends_at, light.warned)


def _band(light: Light, time: _Time) -> Brightness | None:
    if light.state is LightState.SPENT:
        return None
    if time.low:
        return Brightness.LOW
    waning = time.full and time.left is not None and float(time.left) * 2 <= float(time.full)
    return Brightness.WANING if waning else Brightness.FRESH


def known_lights(play: Play) -> list[Light]:
    if play.by_referee:
        return play.game.lights
    return [
        each for each in play.game.lights if play.viewer.party_id in sight.witnesses(play, each)
    ]


def _shown(play: Play) -> LightShown:
    return LightShown.EXACT if play.by_referee else play.ruleset.light.shown


def light_views(play: Play) -> list[LightView]:
    shown = _shown(play)
    exactly, views = shown is LightShown.EXACT, []
    for light in known_lights(play):
        time = _time(play, light)
        view = LightView(
            id=light.id_for(play.viewer.party_id),
            kind=light.kind,
            party_id=play.viewer.party_id or light.party_id,
            holder_id=light.holder_id,
            area_id=light.area_id,
            state=light.state,
            radius_feet=light.radius_feet,
            dim_feet=light.dim_feet,
            band=None if shown is LightShown.HIDDEN else _band(light, time),
            duration_seconds=_seconds(time.full) if exactly else None,
            remaining_seconds=_seconds(time.left) if exactly else None,
            expires_at=_wall_time(play, time.ends_at) if exactly else None,
        )
        views.append(view)
    return views


def _known_timers(play: Play) -> Iterator[tuple[Timer, bool]]:
    """Each with whether its time is veiled."""
    for timer in play.game.timers.values():
        if play.by_referee or (play.viewer.sees(timer.party_id) and not timer.secret):
            # A light spell's timer would give away what the table has chosen to hide.
            veiled = _shown(play) is not LightShown.EXACT and any(
                light.timer_id == timer.id for light in play.game.lights
            )
            yield timer, veiled


def timer_views(play: Play) -> list[TimerView]:
    views = []
    for timer, veiled in _known_timers(play):
        ends_at = None if veiled else timer.ends_at
        view = TimerView(
            id=timer.id,
            name=timer.name,
            kind=timer.kind,
            party_id=timer.party_id,
            character_id=timer.character_id,
            secret=timer.secret,
            repeats=timer.repeats,
            infravision_feet=timer.infravision_feet,
            rounds_left=None if veiled else timer.rounds_left(play.now),
            duration_seconds=None if veiled else _seconds(timer.full),
            remaining_seconds=None if veiled else _seconds(timer.remaining(play.now)),
            expires_at=_wall_time(play, ends_at),
        )
        views.append(view)
    return views


def beats(play: Play) -> Iterator[Fraction]:
    """The game times at which a band, or a count of rounds, changes with no event."""
    for light in known_lights(play) if _shown(play) is not LightShown.HIDDEN else ():
        time = _time(play, light)
        if time.full and time.ends_at is not None and not time.low:
            yield time.ends_at - time.full / 2
    for timer, veiled in _known_timers(play):
        rounds = None if veiled else timer.rounds_left(play.now)
        if rounds and timer.round_seconds and timer.ends_at is not None:
            yield timer.ends_at - (rounds - 1) * timer.round_seconds
