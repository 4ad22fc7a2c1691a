"""Checks a long input a piece at a time, and stops once it has found enough faults.

Given a whole text, pydantic parses all of it and describes every fault, in one call that lets no
other thread run. A few megabytes of faults then take seconds and gigabytes. So msgspec splits a
long object or list into the texts of its parts, and pydantic checks each part and then the whole.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, TypeVar, Union, get_args, get_origin

import msgspec
from pydantic import TypeAdapter, ValidationError

from linkboy.game import limits
from linkboy.game.specs.base import Spec, Tally
from linkboy.game.specs.faults import MAX_FAULTS, Fault, Path, error_of, faults_of, placed
from linkboy.game.specs.json_size import check_size
from linkboy.game.specs.misfits import unparsed

PIECE_BYTES = 64 << 10
FAULTS_BYTES = 16 << 20
MAX_ITEMS = limits.EXITS  # No list may be longer, so there is no need to read further.

S = TypeVar("S", bound=Spec)

_NULL = msgspec.Raw(b"null")
_split_object = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode
_split_list = msgspec.json.Decoder(list[msgspec.Raw]).decode


@dataclass(frozen=True, slots=True)
class Unread(Generic[S]):
    """An input, as its text."""

    model: type[S]
    text: bytes
    null_is_omitted: bool = False

    def read(self) -> S:
        """Raises `ValidationError`, or `Refusal` if the text holds too much."""
        check_size(self.text)
        return read(self.model, self.text, null_is_omitted=self.null_is_omitted)


def is_short(text: bytes) -> bool:
    """Whether pydantic can describe all its faults in a few milliseconds.

    Each value may be a fault, with its own copy of a key that is nearly as long as the text.
    """
    return len(text) <= PIECE_BYTES and text.count(b",") * len(text) <= FAULTS_BYTES


def read(model: type[S], text: bytes, *, null_is_omitted: bool = False) -> S:
    """In GraphQL, a null in a field that cannot be null means that the field is omitted."""
    try:
        if _is_piece(text, null_is_omitted):
            return model.from_json(text)
        checked: S = _Reader(null_is_omitted).value(_kind(model), text.strip(b" \t\r\n"), ())
    except ValidationError as error:
        raise error_of(model.__name__, placed(faults_of(error), text)) from None
    except _AtFault as found:
        raise error_of(model.__name__, placed(found.faults, text)) from None
    return checked


def _is_piece(text: bytes, null_is_omitted: bool) -> bool:
    return is_short(text) and not (null_is_omitted and b"null" in text)


class _AtFault(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


class _Kind:
    """The type of a field or an item, and what it is made of."""

    def __init__(self, annotation: Any) -> None:
        self.adapter: TypeAdapter[Any] = TypeAdapter(annotation)
        self.nullable = False
        self.models: list[type[Spec]] = []
        self.item: _Kind | None = None
        self.entry: _Kind | None = None
        for choice in _choices(annotation):
            if choice is NoneType:
                self.nullable = True
            elif get_origin(choice) is list:
                self.item = _Kind(get_args(choice)[0])
            elif get_origin(choice) is dict:
                self.entry = _Kind(get_args(choice)[1])
            elif isinstance(choice, type) and issubclass(choice, Spec):
                self.models.append(choice)


_kind = cache(_Kind)


@cache
def _fields(model: type[Spec]) -> dict[str | None, _Kind]:
    return {info.alias: _Kind(info.rebuild_annotation()) for info in model.model_fields.values()}


def _meant(models: list[type[Spec]], given: dict[str, msgspec.Raw]) -> type[Spec]:
    """The first of a union's models, unless the object has all the fields of a later one."""
    first, *later = models
    return next((each for each in later if _fields(each).keys() <= given.keys()), first)


def _choices(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Annotated:
        yield from _choices(get_args(annotation)[0])
    elif get_origin(annotation) in (Union, UnionType):
        for each in get_args(annotation):
            yield from _choices(each)
    else:
        yield annotation


@dataclass(slots=True)
class _Reader:
    null_is_omitted: bool
    tally: Tally = field(default_factory=Tally)

    def value(self, kind: _Kind, text: bytes, path: Path) -> Any:
        try:
            if not _is_piece(text, self.null_is_omitted):
                if kind.models and text.startswith(b"{"):
                    given = _split_object(text)
                    model = _meant(kind.models, given)
                    # Its fields have been tallied already, each by itself.
                    return model.model_validate(self._spec_fields(model, given, path))
                if kind.item and text.startswith(b"["):
                    return self._whole(kind, self._items(kind.item, text, path))
                if kind.entry and text.startswith(b"{"):
                    return self._whole(kind, self._entries(kind.entry, text, path))
            return kind.adapter.validate_json(text, strict=True, by_name=False, context=self.tally)
        except ValidationError as error:
            raise _AtFault(faults_of(error, path)) from None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise _AtFault(
                [Fault("json_invalid", path, f"Invalid JSON: {unparsed(error)}")]
            ) from None

    def _spec_fields(
        self, model: type[Spec], given: dict[str, msgspec.Raw], path: Path
    ) -> dict[str, Any]:
        kinds = _fields(model)
        if model.model_config.get("extra") == "allow":
            kinds = {**dict.fromkeys(given, _kind(Any | None)), **kinds}
        if unknown := [key for key in given if key not in kinds][:MAX_FAULTS]:
            message = "Extra inputs are not permitted"
            raise _AtFault([Fault("extra_forbidden", (*path, key), message) for key in unknown])
        parts = {
            key: (kinds[key], each, key)
            for key, each in given.items()
            if not (self.null_is_omitted and each == _NULL and not kinds[key].nullable)
        }
        return dict(zip(parts, self._parts(parts.values(), path), strict=True))

    def _items(self, kind: _Kind, text: bytes, path: Path) -> list[Any]:
        items = _split_list(text)
        parts = ((kind, each, n) for n, each in enumerate(items[: MAX_ITEMS + 1]))
        values = self._parts(parts, path)
        return values + values[-1:] * (len(items) - len(values))  # so that its length is told

    def _parts(
        self, parts: Iterable[tuple[_Kind, msgspec.Raw, str | int]], path: Path
    ) -> list[Any]:
        values, faults = [], []
        for kind, text, step in parts:
            try:
                values.append(self.value(kind, bytes(text), (*path, step)))
            except _AtFault as found:
                faults += found.faults
                if len(faults) >= MAX_FAULTS:
                    break
        if faults:
            raise _AtFault(faults[:MAX_FAULTS])
        return values

    def _entries(self, kind: _Kind, text: bytes, path: Path) -> dict[str, Any]:
        entries = _split_object(text).items()
        return {key: self.value(kind, bytes(each), (*path, key)) for key, each in entries}

    def _whole(self, kind: _Kind, parts: object) -> Any:
        return kind.adapter.validate_python(parts, strict=True, context=self.tally)
