"""Each commit keeps the records that it replaced. Undo and a backdated pause put them back."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Raw

from linkboy.game import limits
from linkboy.game.events import Audience, Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.rules import dungeon_size
from linkboy.game.rules.rolling import DiceRolled
from linkboy.game.state.base import encode
from linkboy.game.state.game import Span, Undone, UndoStep
from linkboy.game.state.records import UNDO_STEP, UNDONE

# The records as they were before anything fell due after the last command.
DRIFT = f"{UNDO_STEP}drift"
EVERYONE = "*"
HEADLINE_LENGTH = 200
PLAYERS_SHARE = limits.UNDO_STEPS // 2  # of a full history, for their commands in a row
KEPT_APART = 16  # their latest commands, which can still be undone one at a time

Changes = dict[str, bytes | None]


class StepEvent(Event):
    procedure: Annotated[
        str | None, about("Null in the copy for each party that heard of the command.")
    ]
    version: Annotated[
        int | None,
        about("The command's log entry. Null in those copies, or if it was not recorded."),
    ] = None


class StepUndone(StepEvent, tag="step.undone"):
    """A command was taken back. Read the session, the map and the recent log afresh."""


class StepRedone(StepEvent, tag="step.redone"):
    """An undone command stands again. Read the session, the map and the recent log afresh."""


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
    crowding = _crowding_steps(play)
    history.position = history.newest = history.position + 1 - len(crowding[1:])
    if history.position - history.oldest > limits.UNDO_STEPS:
        history.oldest += 1
    referees_last = history.referees_last
    if play.by_referee:
        history.referees_last = history.position
    changes = dungeon_size.counted(play)
    headlines = _headlines(play)
    step = UndoStep(
        name,
        began,
        sorted(headlines),
        _replaced(play, changes),
        headlines=headlines,
        entries=Span(play.version, play.version),
        referees_last=referees_last,
    )
    if crowding:
        changes |= _fold(play, crowding)
    changes[key_of(history.position)] = encode(step)
    return changes


def _headlines(play: Play) -> dict[str, str]:
    """For each party, what best says which command this was: the first thing that it was told
    once the time had passed. A roll, or what fell due on the way, serves if there is no other."""
    best: dict[str, str] = {}
    others: dict[str, str] = {}
    now = float(play.now)
    for event in play.events:
        if event.audience is not Audience.REFEREE:
            aside = isinstance(event, DiceRolled) or event.at != now
            (others if aside else best).setdefault(
                event.party_id or EVERYONE, event.text[:HEADLINE_LENGTH]
            )
    return others | best


def _crowding_steps(play: Play) -> range:
    """The players' steps to fold into one, where keeping another would cost the referee one."""
    history = play.game.history
    if (
        play.by_referee
        or history.position - history.oldest < limits.UNDO_STEPS
        or not history.oldest < history.referees_last <= history.position - PLAYERS_SHARE
    ):
        return range(0)
    return range(history.referees_last + 1, history.position + 1 - KEPT_APART)


def _fold(play: Play, numbers: range) -> Changes:
    """Makes one step of those, and moves the later steps down to follow it."""
    keys = [key_of(number) for number in range(numbers.start, numbers.stop + KEPT_APART)]
    play.need(keys)
    steps: list[UndoStep] = [play.get(key) for key in keys]
    whole, *rest = steps[: len(numbers)]
    whole.folded, whole.headlines = True, {}
    for step in rest:
        whole.before = step.before | whole.before
        whole.heard_by = sorted({*whole.heard_by, *step.heard_by})
        if whole.entries and step.entries:
            whole.entries.last = step.entries.last
    return dict(zip(keys, map(encode, (whole, *steps[len(numbers) :])), strict=False))


def record_drift(play: Play) -> Changes:
    """What falls due by itself is not an undo step. It is added to the last command's step, so
    that undoing that reverses it too, and to `DRIFT`, which a backdated pause restores."""
    history = play.game.history
    drift = play.get(DRIFT) if history.drifted else UndoStep("", play.now, [], {})
    steps: dict[str, UndoStep] = {DRIFT: drift}
    if history.position > history.oldest:
        steps[key_of(history.position)] = play.get(key_of(history.position))
    history.drifted = True
    changes = dungeon_size.counted(play)
    replaced = _replaced(play, changes)
    for key, step in steps.items():
        step.before = replaced | step.before
        if step.entries and play.events:
            step.entries.last = play.version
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
    history.referees_last, step.referees_last = step.referees_last, history.referees_last
    if step.entries:
        play.put(UNDONE, Undone([*undone(play), step.entries]))
    return step


def redo(play: Play) -> UndoStep:
    history, drawn = play.game.history, play.game.dice_drawn
    history.position += 1
    step: UndoStep = play.get(key_of(history.position))
    restore(play, step.after)
    play.game.dice_drawn, step.after = drawn, {}
    history.referees_last, step.referees_last = step.referees_last, history.referees_last
    if step.entries:
        play.put(UNDONE, Undone([span for span in undone(play) if span != step.entries]))
    return step


def undone(play: Play) -> list[Span]:
    """The log entries that have been taken back."""
    record: Undone | None = play.get(UNDONE)
    return record.spans if record else []
