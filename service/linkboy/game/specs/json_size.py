"""Counts what JSON holds before it is parsed, which can take fifty times the memory of its text."""

import re
from collections import Counter

from linkboy.game.refusal import check_limit

MAX_OBJECTS = 300_000
MAX_LISTS = 300_000
MAX_VALUES = 1_500_000
MAX_KEYS = 50_000

# A string that never ends takes the rest, so that it is not searched again from each quote.
_TOKEN = re.compile(rb'(?s)(?P<string>"(?:[^"\\]++|\\.)*+"?)(?P<key>\s*+:)?|[{\[,]')


def check_counts(objects: int, lists: int, values: int, keys: int) -> None:
    check_limit(objects, MAX_OBJECTS, "objects in a document")
    check_limit(lists, MAX_LISTS, "lists in a document")
    check_limit(values, MAX_VALUES, "values in a document")
    check_limit(keys, MAX_KEYS, "different keys in a document")


def check_size(text: bytes) -> None:
    """The text need not be well formed."""
    marks: Counter[bytes] = Counter()
    keys = set()
    for token in _TOKEN.finditer(text):
        if token["key"]:
            keys.add(token["string"])
            if len(keys) > MAX_KEYS:
                break
        elif not token["string"]:
            marks[token[0]] += 1
    check_counts(marks[b"{"], marks[b"["], marks[b","], len(keys))
