"""Real dice: a command is repeated with one more answer each time, until it lacks no roll."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

from .errors import LinkboyError, Refusal, WrongFaces
from .generated.models import NeededRoll, SuppliedRoll
from .operation import as_input

TRIES = 5
"""How many wrong answers, or fresh starts, in a row end a command."""

Faces = Sequence[int] | None

RollDice = Callable[[NeededRoll, str], Faces]
"""Is given the roll, and a sentence that asks for it. Gives one face for each of `roll.sides`, or
None to let Linkboy roll this one and the rest. After a wrong answer it is asked again, and the
sentence begins with what was wrong. To give the command up, it raises."""
AsyncRollDice = Callable[[NeededRoll, str], Awaitable[Faces]]


class _Answer(NamedTuple):
    roll: NeededRoll
    faces: list[int] | None


class RealDice:
    """One command's questions and answers, without the I/O.

    Send `input`. Tell `failed` of any error, `answer` while there is a `question`, and send again.
    """

    def __init__(self, arguments: dict[str, Any]) -> None:
        self._given = as_input(arguments)
        self._answers: list[_Answer] = []
        self._spare: list[_Answer] = []  # from before the game moved on
        self._open: tuple[NeededRoll, str] | None = None
        self._faults: list[str] = []  # of the answers to the open question
        self._starts = 0  # since the last answer

    @property
    def question(self) -> tuple[NeededRoll, str] | None:
        if not self._open:
            return None
        roll, detail = self._open
        return roll, " ".join([*self._faults[-1:], detail])

    @property
    def input(self) -> dict[str, Any]:
        if not self._answers:
            return self._given | {"askForRolls": True}
        last = self._answers[-1]
        return self._given | {
            "rolls": self._rolls(self._answers),
            "askForRolls": last.faces is not None,
            # If the game moved on meanwhile, faces might go to rolls that they were not made for.
            "ifVersion": last.roll.version,
        }

    def failed(self, error: LinkboyError) -> None:
        """Prepares the next try, or raises if there is to be none."""
        if isinstance(error, Refusal) and error.roll:
            self._ask(error.roll, error.detail)
        elif isinstance(error, Refusal) and error.code == "stale" and self._may_start_again():
            self._answers, self._spare = [], self._answers + self._spare
            self._starts += 1
        else:
            raise self._with_rolls(error)

    def answer(self, faces: Faces) -> None:
        assert self._open
        roll, detail = self._open
        if faces is not None and (fault := _fault(faces, roll.sides)):
            self._faults.append(fault)
            if len(self._faults) == TRIES:
                reason = f"{TRIES} answers in a row were wrong. {fault} {detail}"
                raise self._with_rolls(WrongFaces(reason))
        else:
            self._answers.append(_Answer(roll, None if faces is None else list(faces)))
            self._open, self._faults, self._starts = None, [], 0

    def _ask(self, roll: NeededRoll, detail: str) -> None:
        if earlier := next((each for each in self._spare if _same(each.roll, roll)), None):
            self._spare.remove(earlier)
            self._answers.append(_Answer(roll, earlier.faces))
        else:
            self._open = roll, detail

    def _may_start_again(self) -> bool:
        return self._given.get("ifVersion") is None and self._starts < TRIES

    def _rolls(self, answers: list[_Answer]) -> list[SuppliedRoll]:
        given = map(SuppliedRoll.model_validate, self._given.get("rolls") or ())
        made = (SuppliedRoll(purpose=roll.purpose, faces=faces) for roll, faces in answers if faces)
        return [*given, *made]

    def _with_rolls(self, error: LinkboyError) -> LinkboyError:
        error.rolls = self._rolls(self._answers + self._spare)
        return error


def _same(one: NeededRoll, other: NeededRoll) -> bool:
    """Its moment is left out, since a running clock changes that from one try to the next."""
    when = {"version", "at"}
    return one.model_dump(exclude=when) == other.model_dump(exclude=when)


def _fault(faces: object, sides: list[int]) -> str | None:
    if not isinstance(faces, Sequence) or isinstance(faces, str | bytes):
        return "Give a list of faces."
    if len(faces) != len(sides):
        return f"Give one face for each die: {len(sides)}, not {len(faces)}."
    for face, highest in zip(faces, sides, strict=True):
        if isinstance(face, bool) or not isinstance(face, int) or not 1 <= face <= highest:
            return f"A d{highest} has no face {face!r}."
    return None
