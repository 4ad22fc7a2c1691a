"""What an importer gives back: a dungeon with its warnings, or a refusal that names the cause."""

import re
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
from linkboy.game.specs.faults import Fault, faults_of
from linkboy.game.specs.whereabouts import whereabouts
from linkboy.game.words import listed, reported

T = TypeVar("T")

SHOWN = 8
FAULTS_SHOWN = 40
NOTES_LENGTH = limits.TEXT
NAME_LENGTH = 200
MAX_PASSAGE = 500_000  # characters that are taken apart at once, into words or cells

_STEP = re.compile(r"\.(\w+)|\[(\d*)")  # of a path in msgspec's messages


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
        cause, _, at = str(error).partition(r" - at `$")
        path = [key or int(index or 0) for key, index in _STEP.findall(at)]
        fault = ": ".join(filter(None, [whereabouts(document, path), reported(cause)]))
        raise unreadable(f"This looks like {what}, but: {clipped(fault)}.") from None


def explained(error: ValidationError) -> Refusal:
    return refusal_for(faults_of(error))


def refusal_for(faults: list[Fault]) -> Refusal:
    """Names each key at fault, as in `area '12', lengthFeet`."""
    lines: dict[str, str] = {}
    for fault in faults:
        thing, keys = fault.thing_and_keys()
        where = ", ".join(filter(None, [thing, ".".join(keys)]))
        cause = "unknown key" if fault.name == "extra_forbidden" else fault.cause
        line = f"{clipped(where)}: {cause}".removeprefix(": ")
        lines.setdefault(where, line)  # the branches of a union are one fault
    told = [*lines.values()][:FAULTS_SHOWN] + ["and more"] * (len(lines) > FAULTS_SHOWN)
    detail = "; ".join(told) + "."
    too_big = faults[0].name in ("too_long", "string_too_long") or "the limit" in told[0]
    return Refusal(Code.LIMIT_EXCEEDED, detail) if too_big else unreadable(detail)
