"""Each commit keeps the records that it replaced. Undo and a backdated pause put them back."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Raw

from linkboy.game import limits
from linkboy.game.events import Audience, Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.state.base import encode
from linkboy.game.state.game import UndoStep
from linkboy.game.state.records import UNDO_STEP

# The records as they were before anything fell due after the last command.
DRIFT = f"{UNDO_STEP}drift"
EVERYONE = "*"

Changes = dict[str, bytes | None]


class StepEvent(Event):
    procedure: Annotated[
        str | None, about("Null in the copy for each party that heard of the command.")
    ]


class StepUndone(StepEvent, tag="step.undone"):
    """A command was taken back. Read the session and the map afresh."""


class StepRedone(StepEvent, tag="step.redone"):
    """An undone command stands again. Read the session and the map afresh."""


def key_of(number: int) -> str:
    return f"{UNDO_STEP}{number % limits.UNDO_STEPS}"


def live_keys(play: Play) -> list[str]:
    """The steps that undo, redo or a backdated pause could still use."""
    history = play.game.history
    numbers = range(history.oldest + 1, history.newest + 1)
    return [key_of(number) for number in numbers[: limits.UNDO_STEPS]] + [DRIFT] * history.drifted


def _replaced(play: Play, changes: Changes) -> dict[str, Raw]:
    return {key: Raw(play.stored(key) or b"null") for key in changes}


def record_command(play: Play, name: str, began: Fraction) -> Changes:
    history = play.game.history
    history.position = history.newest = history.position + 1
    if history.position - history.oldest > limits.UNDO_STEPS:
        history.oldest += 1
    heard_by = {
        event.party_id or EVERYONE for event in play.events if event.audience != Audience.REFEREE
    }
    changes = play.changes()
    step = UndoStep(name, began, sorted(heard_by), _replaced(play, changes))
    changes[key_of(history.position)] = encode(step)
    return changes


def record_drift(play: Play) -> Changes:
    """What falls due by itself is not an undo step. It is added to the last command's step, so
    that undoing that reverses it too, and to `DRIFT`, which a backdated pause restores."""
    history = play.game.history
    drift = play.get(DRIFT) if history.drifted else UndoStep("", play.now, [], {})
    steps: dict[str, UndoStep] = {DRIFT: drift}
    if history.position > history.oldest:
        steps[key_of(history.position)] = play.get(key_of(history.position))
    history.drifted = True
    changes = play.changes()
    replaced = _replaced(play, changes)
    for key, step in steps.items():
        step.before = replaced | step.before
        changes[key] = encode(step)
    return changes


def restore(play: Play, values: Mapping[str, Raw]) -> None:
    """Puts records back. The history itself goes on, and the clock is left standing."""
    history = play.game.history
    play.need(values)
    play.write({key: None if raw == Raw(b"null") else bytes(raw) for key, raw in values.items()})
    play.game.history = history
    play.game.clock.wall_ms = None


def undo(play: Play) -> UndoStep:
    history, drawn = play.game.history, play.game.dice_drawn
    step: UndoStep = play.get(key_of(history.position))
    play.need(step.before)
    step.after = {key: Raw(play.current(key) or b"null") for key in step.before}
    restore(play, step.before)
    play.game.clock.now, play.game.dice_drawn = step.at, drawn
    history.position -= 1
    return step


def redo(play: Play) -> UndoStep:
    history, drawn = play.game.history, play.game.dice_drawn
    history.position += 1
    step: UndoStep = play.get(key_of(history.position))
    restore(play, step.after)
    play.game.dice_drawn, step.after = drawn, {}
    return step
