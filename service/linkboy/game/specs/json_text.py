"""Looks into JSON without parsing it, which can take fifty times the memory of its text."""

import re
from collections.abc import Iterator
from functools import cache

import msgspec

from linkboy.game.refusal import check_limit

MAX_DEPTH = 64
MAX_OBJECTS = 300_000
MAX_LISTS = 300_000
MAX_VALUES = 1_500_000

_STRING = rb'"(?:[^"\\]++|\\.)*+"'


def check_counts(objects: int, lists: int = 0, values: int = 0) -> None:
    """Each may be two bytes of text, and hundreds of bytes once it is read."""
    check_limit(objects, MAX_OBJECTS, "objects in a document")
    check_limit(lists, MAX_LISTS, "lists in a document")
    check_limit(values, MAX_VALUES, "values in a document")


def check_density(text: bytes) -> None:
    check_counts(
        bound(text, b"{", MAX_OBJECTS), bound(text, b"[", MAX_LISTS), bound(text, b",", MAX_VALUES)
    )


def bound(text: bytes, marks: bytes, limit: int) -> int:
    """A rough count of these marks outside strings, which is past `limit` only if they are."""
    if (anywhere := sum(map(text.count, marks))) <= limit:
        return anywhere
    marks = re.escape(marks)
    pattern = rb'(?:(?:[^"%s]++|%s)*+[%s]){%d}+' % (marks, _STRING, marks, limit + 1)
    return limit + bool(re.match(pattern, text))


def keys(text: bytes) -> Iterator[bytes]:
    """Every key, at any depth, as it is written."""
    # A string that never ends takes the rest, so that it is not searched again from each quote.
    strings = re.finditer(rb'(?s)(%s)\s*+(:)?|".*' % _STRING, text)
    return (found[1] for found in strings if found[2])


def items(text: bytes) -> Iterator[bytes]:
    """The text of each item of a well-formed list. Raises `RecursionError` past `MAX_DEPTH`."""
    at = 1
    while found := _value().match(text, at):
        yield found[1]
        at = found.end()
    if text[at:-1].strip():
        raise RecursionError


def members(text: bytes) -> Iterator[tuple[str, bytes]]:
    """Each key of a well-formed object, with the text of its value."""
    if not text.startswith(b"{"):
        raise ValueError("an object was expected")
    parts = items(text)
    for key, value in zip(parts, parts, strict=True):
        yield msgspec.json.decode(key), value


@cache
def _value() -> re.Pattern[bytes]:
    """A pattern cannot refer to itself, so it is written out once for each level of nesting."""
    nested = rb"(?!)"
    for _ in range(MAX_DEPTH - 1):
        nested = rb'[\[{](?:[^"\[\]{}]++|%s|%s)*+[\]}]' % (_STRING, nested)
    return re.compile(rb"\s*+(%s|%s|[-+.\w]++)\s*+[,:]?" % (_STRING, nested))
