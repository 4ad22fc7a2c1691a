"""msgspec's faults, which it gives only as a programmer's text, as faults like pydantic's."""

import re

import msgspec

from linkboy.game.specs.faults import KINDS, Fault, Path
from linkboy.game.words import counted

_AT = re.compile(r"(.*?)(?: - at (?:`key` in )?`\$([^`]*)`)?", re.DOTALL)
_STEP = re.compile(r"\.([^.\[]+)|\[(\d+)\]")
_FIELD = re.compile(r"Object (missing required|contains unknown) field `(.*)`", re.DOTALL)
_KIND = re.compile(r"Expected `([^`]+)`, got `\w+`")
_BOUND = re.compile(r"Expected `(?:int|float)` ([<>]=?) (\S+)")
_LENGTH = re.compile(r"Expected `(array|str)` of (at least |at most )?length ([<>]= )?(\d+).*")
_BOUNDS = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}
_BYTE = re.compile(r"\(byte (\d+)\)")


def misfit(error: msgspec.ValidationError, root: Path = ()) -> Fault:
    """`root` is the path to what was being read."""
    parts = _AT.fullmatch(str(error))
    assert parts, "any text matches"
    # msgspec does not say under which of a mapping's keys it was.
    known, in_mapping, beyond = (parts[2] or "").partition("[...]")
    path = (*root, *(key or int(index) for key, index in _STEP.findall(known)))
    if parts[1].endswith("out of range"):
        return Fault("misfit", path, "a number is out of range")
    if in_mapping:
        cause = "one of its entries is not as it should be"
        return Fault("misfit", path, cause if beyond else f"each entry {_should(parts[1])}")
    if field := _FIELD.fullmatch(parts[1]):
        name = "missing" if field[1].startswith("missing") else "extra_forbidden"
        return Fault(name, (*path, field[2]), "")
    return Fault("misfit", path, _should(parts[1]))


def unparsed(error: Exception) -> str:
    """Why a text could not be read as JSON at all."""
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if isinstance(error, UnicodeError):
        return "it is not UTF-8 text"
    if place := _BYTE.search(str(error)):
        return f"it cannot be read past {counted(int(place[1]), 'byte')}"
    return "it is cut short"


def _should(message: str) -> str:
    if found := _KIND.fullmatch(message):
        if kinds := [KINDS[each] for each in found[1].split(" | ") if each in KINDS]:
            return f"should be {' or '.join(kinds)}"
    elif found := _BOUND.fullmatch(message):
        return f"should be {_BOUNDS[found[1]]} {found[2].removesuffix('.0')}"
    elif found := _LENGTH.fullmatch(message):
        bound = f"{_BOUNDS[found[3].strip()]} " if found[3] else found[2] or ""
        length = counted(int(found[4]), "item" if found[1] == "array" else "character")
        return f"should have {bound}{length}"
    return "should be a value that Linkboy knows"
