"""Checks a long input a piece at a time, and stops at the first piece that is at fault.

Given a whole text, pydantic parses all of it and describes every fault, in one call that lets no
other thread run. A few megabytes of faults then take seconds and gigabytes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, TypeVar, Union, get_args, get_origin

import msgspec
from pydantic import TypeAdapter, ValidationError
from pydantic_core import InitErrorDetails, PydanticCustomError

from linkboy.game import limits
from linkboy.game.specs import json_text
from linkboy.game.specs.base import Spec

PIECE_BYTES = 64 << 10
PIECE_VALUES = 4_000
MAX_FAULTS = 100
MAX_ITEMS = limits.EXITS  # No list may be longer, so there is no need to read further.
MAX_FREE_VALUES = 50_000  # where any JSON will do, as in house rules

_MAYBE_A_LONG_KEY = re.compile(rb'"[^"]{200,}+"\s*:|\\"')
# Left out of a message, because a list that is far too long is not read to its end.
_LENGTH_FOUND = re.compile(r" after validation, not \d+$")

S = TypeVar("S", bound=Spec)
Path = tuple[str | int, ...]
Fault = tuple[str, Path, str]
"""pydantic's name for it, where it is, and the message."""


@dataclass(frozen=True, slots=True)
class Unread(Generic[S]):
    """An input, as its text."""

    model: type[S]
    text: bytes
    null_is_omitted: bool = False
    """As in GraphQL, a null in a field that cannot be null means that the field is not given."""

    def read(self) -> S:
        """Raises `ValidationError`, or `Refusal` for too many objects."""
        reader = _Reader(self.text, self.null_is_omitted)
        if reader.is_piece(self.text):
            return self.model.from_json(self.text)
        try:
            text = bytes(msgspec.json.decode(self.text, type=msgspec.Raw))
            checked: S = reader.value(_kind(self.model), text, ())
        except _AtFault as found:
            faults = found.faults
        except (msgspec.DecodeError, UnicodeError) as error:
            faults = [("json_invalid", (), f"Invalid JSON: {error}")]
        except RecursionError:
            too_deep = f"The limit is {json_text.MAX_DEPTH} levels of nesting"
            faults = [("json_invalid", (), too_deep)]
        else:
            return checked
        raise error_of(self.model.__name__, faults)


class _Reader:
    def __init__(self, whole: bytes, null_is_omitted: bool) -> None:
        self._null_is_omitted = null_is_omitted
        self._objects = json_text.bound(whole, b"{", json_text.MAX_OBJECTS)
        self._objects_read = 0

    def is_piece(self, text: bytes) -> bool:
        return is_short(text) and not (self._null_is_omitted and b"null" in text)

    def value(self, kind: "_Kind", text: bytes, path: Path) -> Any:
        try:
            if self.is_piece(text) or not text.startswith((b"{", b"[")):
                self._count(text.count(b"{"))
                return _slimmed(kind.check(text))
            if kind.model and text.startswith(b"{"):
                return self._spec(kind.model, text, path)
            if kind.item and text.startswith(b"["):
                items = enumerate(islice(json_text.items(text), MAX_ITEMS + 1))
                return [self.value(kind.item, item, (*path, n)) for n, item in items]
            if kind.entry and text.startswith(b"{"):
                entries = islice(json_text.members(text), MAX_ITEMS + 1)
                return {key: self.value(kind.entry, each, (*path, key)) for key, each in entries}
            if not kind.free:
                kind.check(text[:1] + text[-1:])  # Its brackets show that it is the wrong type.
            if json_text.bound(text, b",[{", MAX_FREE_VALUES) > MAX_FREE_VALUES:
                too_many = f"the limit is {MAX_FREE_VALUES:,} values"
                raise _AtFault([("too_long", path, too_many)])
            return kind.check(text)
        except ValidationError as error:
            raise _AtFault(faults_of(error, path)) from None

    def _spec(self, model: type[Spec], text: bytes, path: Path) -> Spec:
        self._count(1)
        fields, given = _fields(model), {}
        unknown: list[Fault] = []
        for key, value in json_text.members(text):
            if key not in fields:
                unknown.append(("extra_forbidden", (*path, key), "Extra inputs are not permitted"))
                if len(unknown) == MAX_FAULTS:
                    break
            elif not (self._null_is_omitted and value == b"null" and not fields[key].nullable):
                given[key] = value
        if unknown:
            raise _AtFault(unknown)
        values = {key: self.value(fields[key], each, (*path, key)) for key, each in given.items()}
        return model.model_validate(values)

    def _count(self, objects: int) -> None:
        """Too many objects are not refused at once, because a fault among the first says more."""
        self._objects_read += objects
        if self._objects_read > 2 * MAX_ITEMS:
            json_text.check_counts(objects=self._objects)


def _slimmed(value: Any) -> Any:
    """Half of a spec's memory is its set of the fields that were given. Like specs can share it."""
    if type(value) is list:
        for item in value:
            _slimmed(item)
    elif hasattr(value, "__pydantic_fields_set__"):
        given = _shared(frozenset(value.__pydantic_fields_set__))
        object.__setattr__(value, "__pydantic_fields_set__", given)
        for name in given:
            _slimmed(getattr(value, name))
    return value


@lru_cache(maxsize=1024)
def _shared(names: frozenset[str]) -> set[str]:
    return set(names)


def is_short(text: bytes) -> bool:
    """Whether pydantic can describe all its faults in a few milliseconds."""
    if len(text) > PIECE_BYTES or (values := text.count(b",")) >= PIECE_VALUES:
        return False
    # Every fault has its own copy of the keys above it.
    return values * len(text) < 16 << 20 or not _MAYBE_A_LONG_KEY.search(text)


def faults_of(error: ValidationError, path: Path = ()) -> list[Fault]:
    """The first few, as plain data."""
    faults = error.errors(include_url=False, include_context=False, include_input=False)
    return [
        (each["type"], (*path, *each["loc"]), _LENGTH_FOUND.sub("", each["msg"]))
        for each in faults[:MAX_FAULTS]
    ]


def error_of(title: str, faults: list[Fault]) -> ValidationError:
    details = [
        InitErrorDetails(type=PydanticCustomError(name, message), loc=_clipped(path), input=None)
        for name, path, message in faults
    ]
    return ValidationError.from_exception_data(title, details)


def _clipped(path: Path) -> Path:
    return tuple(step[:200] if isinstance(step, str) else step for step in path)


class _AtFault(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


class _Kind:
    """The type of a field or an item, and what it is made of."""

    def __init__(self, annotation: Any) -> None:
        self._adapter: TypeAdapter[Any] = TypeAdapter(annotation)
        self.model: type[Spec] | None = None
        self.item: _Kind | None = None
        self.entry: _Kind | None = None
        self.nullable = self.free = False
        for choice in _choices(annotation):
            origin, arguments = get_origin(choice), get_args(choice)
            if choice is NoneType:
                self.nullable = True
            elif Any in (choice, *arguments):
                self.free = True
            elif origin is list:
                self.item = _Kind(arguments[0])
            elif origin is dict:
                self.entry = _Kind(arguments[1])
            elif isinstance(choice, type) and issubclass(choice, Spec):
                self.model = choice

    def check(self, text: bytes) -> Any:
        return self._adapter.validate_json(text, strict=True, by_name=False)


_kind = cache(_Kind)


@cache
def _fields(model: type[Spec]) -> dict[str | None, _Kind]:
    return {info.alias: _Kind(info.rebuild_annotation()) for info in model.model_fields.values()}


def _choices(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Annotated:
        yield from _choices(get_args(annotation)[0])
    elif get_origin(annotation) in (Union, UnionType):
        for each in get_args(annotation):
            yield from _choices(each)
    else:
        yield annotation
