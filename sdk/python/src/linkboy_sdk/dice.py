"""Real dice: a command is repeated with one more answer each time, until it lacks no roll."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from .generated.models import NeededRoll
from .operation import as_input

Faces = Sequence[int] | None

RollDice = Callable[[NeededRoll, str], Faces]
"""Is given the roll, and a sentence that asks for it. Gives one face for each of `roll.sides`, or
None to let Linkboy roll this one and the rest. To give the command up, it raises."""
AsyncRollDice = Callable[[NeededRoll, str], Awaitable[Faces]]


def asking(arguments: dict[str, Any]) -> dict[str, Any]:
    return as_input(arguments) | {"askForRolls": True}


def answered(input: dict[str, Any], roll: NeededRoll, faces: Faces) -> dict[str, Any]:
    # If the game moved on meanwhile, the faces might go to rolls that they were not made for.
    input = input | {"ifVersion": roll.version}
    if faces is None:
        return input | {"askForRolls": False}
    answer = {"purpose": roll.purpose, "faces": faces}
    return input | {"rolls": [*(input.get("rolls") or ()), answer]}
