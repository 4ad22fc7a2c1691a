"""Reads JSON and YAML from strangers as plain data, in bounded time and memory."""

import io
import json
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import msgspec
from yaml import CSafeLoader, MarkedYAMLError, YAMLError, events
from yaml import parse as yaml_events

from linkboy.game.refusal import check_limit
from linkboy.game.specs.json_size import check_counts, check_size
from linkboy.game.words import reported
from linkboy.importers.result import clipped, quoted, unreadable

MAX_BYTES = 8 * 2**20
MAX_DEPTH = 64
MAX_ALIASED_VALUES = 25_000

_BINARY = re.compile(rb"(?!\xff\xfe|\xfe\xff)[^\1-\6]{0,500}+[\1-\6]")  # UTF-16 is text
_FENCED = re.compile(r"(```|~~~).*+\n((?:(?!\1).*+\n)++)\1")
_MANY_MARKS = re.compile(r"([^\w\0-\x7f]{64})")
_JSON = re.compile(r'\s*+(?:(?://|/\*).*+\s*+)*+(?:\{\s*+["\'}/]|\[\s*+(?:[{"\]]|null))')
_PACK = re.compile(r"\s*+\{.*+(?<=\})\s++\{")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"[-+]?(?:(\d{1,18})|\d{1,18}\.\d*|\.\d+)([eE][-+]?\d{1,2})?", re.ASCII)


def read_document(data: bytes) -> object:
    """Parses JSON or YAML into what JSON can hold. Raises `Refusal` for anything else."""
    return parse(read_text(data))


def read_text(data: bytes) -> str:
    """The file's text, with one kind of line end and no Markdown fence around it."""
    if not is_json(data[:1000].decode("utf-8-sig", "ignore")):  # JSON may embed a picture
        check_limit(len(data), MAX_BYTES, "bytes in a file of text")
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        if _BINARY.match(data):
            raise unreadable("This is not text, nor a kind of file that we read.") from None
        line = error.object.count(b"\n", 0, error.start) + 1
        raise unreadable(
            f"Line {line} is not UTF-8 text. Save the file as UTF-8, and a CSV as 'CSV UTF-8'."
        ) from None
    # Whole, a run of combining marks would take time by the square of its length.
    if not text.isascii():
        text = "".join(unicodedata.normalize("NFC", part) for part in _MANY_MARKS.split(text))
    if fenced := _FENCED.fullmatch(text.strip()):
        text = "\n" + fenced[2]  # keeps the line numbers
    if not text.strip():
        raise unreadable("The file is empty.")
    return text


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def parse(text: str) -> object:
    return _json(text) if is_json(text) else _yaml(text)


def _json(text: str) -> object:
    check_size(text.encode())
    try:
        document = _pack(text) if _PACK.match(text) else _loads(text)
        msgspec.json.encode(document)  # fails on half of a surrogate pair
    except RecursionError:
        check_limit(MAX_DEPTH + 1, MAX_DEPTH, "levels of nesting")
    except ValueError as error:
        raise unreadable(f"This is not valid JSON: {clipped(reported(error))}.") from None
    level, depth = [document], 0
    while level := [node for node in level if type(node) in (dict, list)]:
        check_limit(depth := depth + 1, MAX_DEPTH, "levels of nesting")
        level = [x for node in level for x in (node.values() if type(node) is dict else node)]
    return document


def _loads(text: str) -> Any:
    return json.loads(text, object_pairs_hook=_mapping, parse_float=_finite, parse_constant=_finite)


def _pack(text: str) -> list[object]:
    """A Foundry `.db` has a document on each line. A later line replaces or deletes an earlier."""
    documents: dict[str, object] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            document = msgspec.convert(_loads(line), dict[str, Any])
        except ValueError as error:
            raise ValueError(f"line {number}: {getattr(error, 'msg', error)}") from None
        id = str(document.get("_id", f"line {number}"))
        documents[id] = document
        if any(key.startswith("$$") for key in document):  # a deletion, or an index
            del documents[id]
    return list(documents.values())


def _finite(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise ValueError(f"{quoted(digits)} is not a finite number")
    return number


def _mapping(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"the key {quoted(key)} is given twice")
        mapping[key] = value
    return mapping


def _yaml(text: str) -> object:
    try:
        documents = _Composer(yaml_events(text, CSafeLoader)).documents()
    except MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = " (indent with spaces, not tabs)" if re.search(r"(?m)^ *\t", text) else ""
        raise unreadable(f"This is not valid YAML: line {line}: {error.problem}{hint}.") from None
    except (YAMLError, ValueError) as error:
        raise unreadable(f"This is not valid YAML: {clipped(str(error))}.") from None
    return documents[0] if len(documents) == 1 else documents


class _Anchored(NamedTuple):
    value: object
    size: int
    values: int
    height: int


class _Composer:
    """Builds data from the parser's events.

    The library's own loader recurses in C with no bound on depth, and lets a few aliases stand for
    gigabytes. Here an alias costs what it stands for, and no tag or date makes another type.
    """

    def __init__(self, stream: Iterator[Any]) -> None:
        self.stream = stream
        self.anchors: dict[str, _Anchored] = {}
        self.size = 0
        self.values = 0
        self.aliased_values = 0
        self.objects = 0
        self.lists = 0
        self.keys: set[str] = set()
        self.deepest = 0

    def documents(self) -> list[object]:
        starts = (event for event in self.stream if type(event) is events.DocumentStartEvent)
        nodes = (self.node(next(self.stream), 0) for _ in starts)
        return [node for node in nodes if node is not None]

    def node(self, event: Any, depth: int) -> object:
        if type(event) is events.AliasEvent:
            if event.anchor not in self.anchors:
                raise ValueError(f"the alias *{event.anchor} is not defined")
            value, size, values, height = self.anchors[event.anchor]
            self.aliased_values += values
            check_limit(self.aliased_values, MAX_ALIASED_VALUES, "values that aliases stand for")
            self.grow(size, values, depth + height)
            return value
        if not event.anchor:
            return self.value(event, depth)
        size, values, deepest, self.deepest = self.size, self.values, self.deepest, depth
        value = self.value(event, depth)
        self.anchors[event.anchor] = _Anchored(
            value, self.size - size, self.values - values, self.deepest - depth
        )
        check_limit(len(self.anchors), MAX_ALIASED_VALUES, "anchors in a document")
        self.deepest = max(deepest, self.deepest)
        return value

    def value(self, event: Any, depth: int) -> object:
        if type(event) is events.ScalarEvent:
            self.grow(len(event.value) + 1, 1, depth)
            return _scalar(event.value) if event.implicit[0] else event.value
        is_list = type(event) is events.SequenceStartEvent
        self.lists += is_list
        self.objects += not is_list
        self.grow(1, 1, depth + 1)
        items = []
        while not isinstance(inner := next(self.stream), events.CollectionEndEvent):
            items.append(self.node(inner, depth + 1))
            if not is_list and len(items) % 2 and type(inner) is events.ScalarEvent:
                self.keys.add(inner.value)
        if is_list:
            return items
        try:
            return _merged(items[::2], items[1::2])
        except ValueError as error:
            raise ValueError(f"from line {event.start_mark.line + 1}: {error}") from None

    def grow(self, size: int, values: int, depth: int) -> None:
        self.size += size
        self.values += values
        self.deepest = max(self.deepest, depth)
        check_counts(self.objects, self.lists, self.values, len(self.keys))
        check_limit(depth, MAX_DEPTH, "levels of nesting")
        check_limit(self.size, MAX_BYTES, "characters in a file, with its aliases written out")


def _merged(keys: list[object], values: list[object]) -> dict[str, object]:
    if any(isinstance(key, dict | list) for key in keys):
        raise ValueError("a key must be a word or a number")
    mapping = _mapping(zip(map(str, keys), values, strict=True))
    bases = mapping.pop("<<", [])
    for base in bases if isinstance(bases, list) else [bases]:
        if not isinstance(base, dict):
            raise ValueError("<< takes a mapping")
        mapping |= {key: value for key, value in base.items() if key not in mapping}
    return mapping


def _scalar(text: str) -> object:
    """As YAML 1.2 reads it, so `no` and `1:30` stay text."""
    if number := _NUMBER.fullmatch(text):
        return int(text) if number[1] and not number[2] else float(text)
    return _WORDS.get(text.lower(), text)
