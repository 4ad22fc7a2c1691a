"""What an importer gives back: a dungeon with its warnings, or a refusal that names the cause."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import msgspec
from pydantic import ValidationError

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.game.ruleset.model import Ruleset
from linkboy.game.specs.base import Spec
from linkboy.game.specs.dungeon import DungeonSpec
from linkboy.game.specs.fault_words import refusal_with, sentence
from linkboy.game.specs.faults import Fault, Path, faults_of, meant_path, placed_in
from linkboy.game.specs.misfits import misfit
from linkboy.game.words import listed

T = TypeVar("T")

SHOWN = 8
FAULTS_SHOWN = 40
NOTES_LENGTH = limits.TEXT
NAME_LENGTH = 200
MAX_PASSAGE = 500_000  # characters that are taken apart at once, into words or cells


class File(NamedTuple):
    name: str
    """With its folders, as `crypts/Room_01.md`. Empty if it came without one."""
    data: bytes


class Converted(Spec):
    """Files, in our own format."""

    dungeon: DungeonSpec
    warnings: list[str]
    """What could not be carried over, and what had to be assumed."""
    format: str
    """What the file was recognised as. Of several: the map, or else the key."""
    ruleset: Ruleset | None = None
    """Whole, if a file is a ruleset."""


def unreadable(detail: str) -> Refusal:
    return Refusal(Code.UNREADABLE_FILE, detail)


def clipped(text: str, length: int = NAME_LENGTH) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def quoted(text: str) -> str:
    return f"'{clipped(text, 60)}'"


def some(things: Sequence[object]) -> str:
    """Lists the first few, so that a message stays short whatever the file holds."""
    more = [f"{len(things) - SHOWN:,} more"] if len(things) > SHOWN else []
    return listed([*map(str, things[:SHOWN]), *more])


def shaped(document: object, shape: type[T], what: str) -> T:
    """Checks the parts of another tool's file that we use, and passes over the rest."""
    try:
        return msgspec.convert(document, shape, strict=False)
    except msgspec.ValidationError as error:
        fault = placed_in(document, misfit(error))
        detail = f"This looks like {what}, but it has a fault. {sentence([fault], 'it')}"
        raise refusal_with(Code.UNREADABLE_FILE, detail, [fault]) from None


def explained(error: ValidationError) -> Refusal:
    return refusal_for(faults_of(error))


def refusal_for(faults: list[Fault]) -> Refusal:
    """A sentence for each key at fault."""
    by_key: dict[Path, Fault] = {}
    for fault in faults:  # The branches of a union are one fault.
        by_key.setdefault(meant_path(fault.path, fault.name), fault)
    told = [*by_key.values()][:FAULTS_SHOWN]
    more = ["There is more."] * (len(by_key) > FAULTS_SHOWN)
    detail = " ".join([sentence([each], "the file") for each in told] + more)
    too_big = told[0].name in ("too_long", "string_too_long") or "the limit" in told[0].cause
    return refusal_with(Code.LIMIT_EXCEEDED if too_big else Code.UNREADABLE_FILE, detail, told)
