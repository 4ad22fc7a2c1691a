"""Undo and redo."""

from collections.abc import Iterator

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Command, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import undo_steps
from linkboy.game.rules.clock import stop_clock, tell_time_passed
from linkboy.game.rules.undo_steps import StepEvent, StepRedone, StepUndone
from linkboy.game.ruleset.exploring import ClockMode
from linkboy.game.state.game import UndoStep
from linkboy.game.tasks import Quote
from linkboy.game.words import spaced


class Undo(Command):
    pass


class Redo(Command):
    pass


def _announce(play: Play, step: UndoStep, kind: type[StepEvent], verb: str) -> None:
    version = step.entries.first if step.entries else None
    name = "the players' earlier commands" if step.folded else spaced(step.name)
    play.tell_referee(kind(step.name, version, text=f"The referee {verb} {name}."))
    for party_id in play.game.parties:
        if party_id in step.headlines or undo_steps.EVERYONE in step.headlines:
            text = f"The referee {verb} {_as_known_to(party_id, step)}"
            play.tell(party_id, kind(None, text=text))


def _as_known_to(party_id: str, step: UndoStep) -> str:
    """A party may only have overheard the command, so it is told in words that it has heard."""
    if step.folded:
        return "many steps."
    if step.name == "note":  # Its words are withdrawn.
        return "a note."
    headline = step.headlines.get(party_id) or step.headlines.get(undo_steps.EVERYONE)
    return f"a step: {headline}" if headline else "a step."


def _unexplained_jump(play: Play, step: UndoStep, moved: Fraction) -> Fraction:
    """How far a real-time clock has jumped, where a party may have heard nothing of the step.

    They are told of the jump alone, in words that a backdated pause or `passTime` would use.
    """
    public = undo_steps.EVERYONE in step.headlines
    return moved if play.ruleset.clock.mode is ClockMode.REALTIME and not public else ZERO


@procedure({}, after=("passTime",), referee_only=True, undoable=False)
def undo(play: Play, order: Undo) -> Iterator[Quote]:
    """Take back the last command, and all that has fallen due since.

    The log marks its entries as undone, and withdraws a note from the players. The dice are not
    rewound, and a real-time clock is left paused.
    """
    if play.game.history.position == play.game.history.oldest:
        raise Refusal(
            Code.NOTHING_TO_UNDO, f"Nothing to undo; the last {limits.UNDO_STEPS} are kept."
        )
    yield Quote()
    was, was_running = play.now, play.game.clock.wall_ms is not None
    step = undo_steps.undo(play)
    _announce(play, step, StepUndone, "takes back")
    if (back := _unexplained_jump(play, step, was - play.now)) or was_running:
        stop_clock(play, back)


@undo.offered
def _undoing(play: Play) -> Offers[Undo]:
    yield Offer(Topic.UNDO, "Undo", None, "Undo", Undo())


@procedure({}, after=("passTime", "undo"), referee_only=True, undoable=False)
def redo(play: Play, order: Redo) -> Iterator[Quote]:
    """Put back what was last undone. Any other command gives up the chance."""
    if play.game.history.position == play.game.history.newest:
        raise Refusal(Code.NOTHING_TO_REDO, "There is nothing to redo.")
    yield Quote()
    was = play.now
    step = undo_steps.redo(play)
    _announce(play, step, StepRedone, "puts back")
    if went := _unexplained_jump(play, step, play.now - was):
        tell_time_passed(play, went)


@redo.offered
def _redoing(play: Play) -> Offers[Redo]:
    yield Offer(Topic.UNDO, "Redo", None, "Redo", Redo())
