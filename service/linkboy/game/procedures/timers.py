"""Timers for spells, conditions and reminders."""

from linkboy.game.codes import Code
from linkboy.game.exact import Fraction, exact
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import Period, unless_null
from linkboy.game.procedures.procedure import Command, procedure
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import lights, looking, timers
from linkboy.game.ruleset.exploring import LightKind
from linkboy.game.specs.base import Id, Name, Positive, Seconds
from linkboy.game.state.burning import Timer, TimerKind


def _timer(play: Play, id: str) -> Timer:
    if id not in play.game.timers:
        raise no_such(Code.UNKNOWN_TIMER, id)
    return play.game.timers[id]


def _check_period(timer: Timer) -> None:
    if timer.repeats and (timer.full is None or timer.full < 1):
        raise Refusal(Code.BAD_PERIOD, "A timer that repeats needs a length of a second or more.")


def _round_seconds(play: Play, order: Period) -> Fraction | None:
    return exact(play.ruleset.clock.round_seconds) if order.rounds else None


class StartTimer(Period):
    """With no length it is endless."""

    timer_id: Id | None = None
    """By default, made from the name. A secret timer's begins with `secret-`."""
    name: Name
    kind: TimerKind = TimerKind.SPELL
    character_id: Id | None = None
    """Who it is on."""
    secret: bool = False
    repeats: bool = False
    light_feet: Positive | None = None
    """It sheds light this far, carried by the character, until it ends."""
    infravision: bool = False
    """It lets the character see in the dark. By default it then lasts as the ruleset's spell."""


@procedure(
    {"timerId": "light", "name": "Light", "characterId": "mira", "turns": 6, "lightFeet": 15},
    referee_only=True,
)
def start_timer(play: Play, order: StartTimer) -> None:
    """Time a spell, a condition or a reminder on the game's clock.

    In an encounter or in turn order, one that is set in `rounds` counts them, and not real time.
    """
    game, rules = play.game, play.ruleset.light
    who = choosing.anyone(play, order.character_id) if order.character_id else None
    if (order.light_feet or order.infravision) and not who:
        raise Refusal(
            Code.NEEDS_CHARACTER,
            "Light or infravision needs a character to carry it.",
            fields=["characterId"],
        )
    if order.timer_id in game.timers:
        raise Refusal(
            Code.ID_TAKEN,
            f"There is already a timer '{order.timer_id}'. Choose another id.",
            fields=["timerId"],
        )
    party_id = who.party_id if who else choosing.party(play, order).id
    lights.check_room(play)
    length = order.length(play) or (exact(rules.infravision_seconds) if order.infravision else None)
    timer = Timer(
        id=order.timer_id or timers.new_id(play, order.name, party_id, secret=order.secret),
        provisional=order.secret and not order.timer_id,
        name=order.name,
        kind=order.kind,
        party_id=party_id,
        secret=order.secret,
        character_id=order.character_id,
        full=length,
        ends_at=None if length is None else play.now + length,
        round_seconds=_round_seconds(play, order),
        repeats=order.repeats,
        infravision_feet=rules.infravision_feet if order.infravision else None,
    )
    _check_period(timer)
    game.timers[timer.id] = timer
    timers.announce(play, timer, timers.TimerStarted, "begins")
    if who and order.light_feet:
        kind = LightKind(seconds=None, radius_feet=order.light_feet)
        light = lights.create(play, who, lights.SPELL, kind)
        light.timer_id = timer.id
        lights.ignite(play, light)
    if who:
        looking.light_falls(play, who.area_id)


class EditTimer(Period):
    """With `seconds`, `turns`, `rounds` or `days` it begins again, with that length."""

    timer_id: Id
    name: Name | None = None
    kind: TimerKind | None = None
    secret: bool | None = None
    repeats: bool | None = None
    remaining_seconds: Seconds | None = None
    duration_seconds: Seconds | None = None
    """Its whole length, and so its period if it repeats. The time left stays as it is."""
    endless: bool = False


@procedure({"timerId": "light", "remainingSeconds": 600}, after=("startTimer",), referee_only=True)
def edit_timer(play: Play, order: EditTimer) -> None:
    """Change a timer while it runs."""
    timer, length = _timer(play, order.timer_id), order.length(play)
    in_seconds = order.duration_seconds or order.remaining_seconds
    if sum(map(bool, (length, in_seconds, order.endless))) > 1:
        raise Refusal(
            Code.NO_EFFECT,
            "One would undo another. Give a new length, or the time left and the whole time, or "
            "make it endless.",
            fields=order.fields_given("remaining_seconds", "duration_seconds", "endless"),
        )
    timer.name = unless_null(order.name, timer.name)
    timer.kind = unless_null(order.kind, timer.kind)
    if order.secret:
        timer.secret = True
    elif order.secret is not None:
        timers.uncover(play, timer)
    timer.repeats = unless_null(order.repeats, timer.repeats)
    if length or in_seconds or order.endless:
        timer.round_seconds = _round_seconds(play, order)
    if length:
        timer.full, timer.ends_at = length, play.now + length
    if order.duration_seconds:
        timer.full = exact(order.duration_seconds)
        timer.ends_at = timer.ends_at or play.now + timer.full
    if order.remaining_seconds:
        left = exact(order.remaining_seconds)
        timer.ends_at, timer.full = play.now + left, timer.full or left
    if order.endless:
        timer.full, timer.ends_at, timer.repeats = None, None, bool(order.repeats)
    _check_period(timer)
    timers.announce(play, timer, timers.TimerChanged, "is changed")


class CancelTimer(Command):
    timer_id: Id


@procedure({"timerId": "light"}, after=("startTimer",), referee_only=True)
def cancel_timer(play: Play, order: CancelTimer) -> None:
    """End a timer early, and any light that it carries."""
    timers.end(play, _timer(play, order.timer_id), timers.TimerCancelled)
