"""Time passes, stands and runs again."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from linkboy.game import tasks, timeline
from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.exact import ZERO, Fraction, exact
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import Period
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Command, Either, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import downtime, round_timers, town, undo_steps, wandering
from linkboy.game.rules.clock import stop_clock
from linkboy.game.ruleset.exploring import ClockMode
from linkboy.game.tasks import Quote
from linkboy.game.words import DAY


class ClockResumed(Event, tag="clock.resumed"):
    """The real-time clock runs."""


class PassTime(Period):
    resting: bool = False
    """It counts as rest, for everyone."""
    undisturbed: bool | None = None
    """Those in the dungeon get no wandering checks, and rest. By default, true for a day or more
    while the whole party is outside, so that another party does not stop its week in town."""

    either = Either("seconds", "turns", "rounds", "days", required=True)


@procedure({"turns": 1}, referee_only=True)
def pass_time(play: Play, order: PassTime) -> Iterator[Quote]:
    """Let time pass, or cut to the chase.

    Lights and timers run down by that much. A wandering encounter stops it early; rest never does.
    """
    seconds = order.length(play) or ZERO
    undisturbed = order.undisturbed
    if undisturbed is None:
        undisturbed = seconds >= DAY and town.is_away(play, choosing.party(play, order).id)
    yield Quote(seconds)
    with downtime.passing(play, seconds, undisturbed=undisturbed):
        tasks.let_time_pass(play, seconds, resting=order.resting or undisturbed)
    if not undisturbed:
        wandering.after_passing_time(play)


@pass_time.offered
def _passing(play: Play) -> Offers[PassTime]:
    yield Offer(Topic.TIME, "Pass a Turn", None, "Let a Turn pass", PassTime(turns=1))
    away = (id for id in play.game.parties if town.is_away(play, id))
    if party_id := next(away, None):
        order = PassTime(days=1, party_id=party_id)
        yield Offer(Topic.TIME, "Pass a day", None, "Let a day pass in town", order)
        order = PassTime(days=7, party_id=party_id)
        yield Offer(Topic.TIME, "Pass a week", None, "Let a week pass in town", order)


class Pause(Command):
    backdate_seconds: Annotated[float, Field(ge=0, le=1e9)] | None = None
    """Also wind the clock back by this much, but no further than the last command."""


class Resume(Command):
    pass


def _require_realtime(play: Play) -> None:
    if play.ruleset.clock.mode is not ClockMode.REALTIME:
        raise Refusal(
            Code.NOT_REALTIME,
            "This clock moves only by actions. A house rule can make it run in real time.",
            remedy="changeHouseRules",
        )


@procedure({"backdateSeconds": 300}, after=("resume",), ruleset="lumina", referee_only=True)
def pause(play: Play, order: Pause) -> Iterator[Quote]:
    """Stop the real-time clock.

    Backdating gives back the light that burnt meanwhile, after an idle pause too.
    """
    _require_realtime(play)
    if play.game.clock.wall_ms is None and not order.backdate_seconds:
        raise Refusal(Code.ALREADY_PAUSED, "The clock is already paused.", remedy="resume")
    yield Quote()
    back = min(exact(order.backdate_seconds or 0), play.now - play.game.clock.commanded_at)
    if back:
        was = play.now
        _wind_back(play, was - back)
        back = was - play.now  # more, if too much fell due to be gone through again at once
    stop_clock(play, back)


def _wind_back(play: Play, moment: Fraction) -> None:
    round_timers.hold(play)  # real time took nothing from them, so they get nothing back
    if play.game.history.drifted:
        drawn, told = play.game.dice_drawn, len(play.events)
        undo_steps.restore(play, play.get(undo_steps.DRIFT).before)
        # What fell due before that moment happens again with the same dice. It was told already.
        supplied, play.supplied = play.supplied, None
        timeline.advance(play, moment - play.now)
        del play.events[told:]
        play.game.dice_drawn, play.supplied = drawn, supplied
    else:
        play.game.clock.now = moment


@pause.offered
def _pausing(play: Play) -> Offers[Pause]:
    yield Offer(Topic.TIME, "Pause", None, "Pause the clock", Pause())


@procedure({}, ruleset="lumina", referee_only=True)
def resume(play: Play, order: Resume) -> Iterator[Quote]:
    """Start the real-time clock. A real-time session begins paused."""
    _require_realtime(play)
    if play.game.clock.wall_ms is not None:
        raise Refusal(Code.ALREADY_RUNNING, "The clock is already running.", remedy="pause")
    yield Quote()
    play.game.clock.wall_ms = play.now_ms
    play.tell_everyone(ClockResumed(text="The clock runs."))


@resume.offered
def _resuming(play: Play) -> Offers[Resume]:
    yield Offer(Topic.TIME, "Start the clock", None, "Start the clock", Resume())
