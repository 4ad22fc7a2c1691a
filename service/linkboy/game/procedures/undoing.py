"""Undo and redo."""

from typing import Annotated

from linkboy.game import limits
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.procedures.clock import stop_clock
from linkboy.game.procedures.procedure import Command, Offers, Steps, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import history
from linkboy.game.state.game import Step
from linkboy.game.tasks import Quote
from linkboy.game.words import spaced


class StepEvent(Event):
    procedure: Annotated[
        str | None, about("Null in the copy for each party that heard of the command.")
    ]


class StepUndone(StepEvent, tag="step.undone"):
    """A command was taken back. Read the session and the map afresh."""


class StepRedone(StepEvent, tag="step.redone"):
    """An undone command stands again. Read the session and the map afresh."""


class Undo(Command):
    pass


class Redo(Command):
    pass


def _announce(play: Play, step: Step, kind: type[StepEvent], verb: str, was_running: bool) -> None:
    play.tell_referee(kind(step.name, text=f"The referee {verb} {spaced(step.name)}."))
    # A party may only have overheard the command, so its copy does not name it.
    for party_id in play.game.parties:
        if party_id in step.heard_by or history.EVERYONE in step.heard_by:
            play.tell(party_id, kind(None, text=f"The referee {verb} a step."))
    if was_running:
        stop_clock(play)


@procedure({}, after=("passTime",), referee_only=True, undoable=False)
def undo(play: Play, order: Undo) -> Steps:
    """Take back the last command, and all that has fallen due since.

    The log keeps what happened, the dice are not rewound, and a real-time clock is left paused.
    """
    if play.game.history.position == play.game.history.oldest:
        raise Refusal("nothingToUndo", f"Nothing to undo; the last {limits.UNDO_STEPS} are kept.")
    yield Quote()
    was_running = play.game.clock.wall_ms is not None
    _announce(play, history.undo(play), StepUndone, "takes back", was_running)


@undo.offered
def _undoing(play: Play) -> Offers[Undo]:
    yield "Undo", Undo()


@procedure({}, after=("passTime", "undo"), referee_only=True, undoable=False)
def redo(play: Play, order: Redo) -> Steps:
    """Put back what was last undone. Any other command gives up the chance."""
    if play.game.history.position == play.game.history.newest:
        raise Refusal("nothingToRedo", "There is nothing to redo.")
    yield Quote()
    _announce(play, history.redo(play), StepRedone, "puts back", was_running=False)


@redo.offered
def _redoing(play: Play) -> Offers[Redo]:
    yield "Redo", Redo()
