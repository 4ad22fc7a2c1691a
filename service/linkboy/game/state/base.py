"""How state is stored."""

from typing import Any, TypeVar

import msgspec

from linkboy.game.exact import Fraction
from linkboy.game.specs.base import Spec

T = TypeVar("T")


class State(msgspec.Struct, rename="camel", omit_defaults=True):
    """Stored without its defaults, so changing a default changes the format."""


def _write(value: Any) -> object:
    if type(value) is not Fraction:
        return msgspec.Raw(value.model_dump_json())
    return value.numerator if value.denominator == 1 else [value.numerator, value.denominator]


def _read(kind: type, value: Any) -> object:
    if kind is not Fraction:
        return kind.from_data(value)  # type: ignore[attr-defined]
    return Fraction(value) if type(value) is int else Fraction(value[0], value[1])


encode = msgspec.json.Encoder(enc_hook=_write).encode


def decoder(kind: type[T]) -> msgspec.json.Decoder[T]:
    return msgspec.json.Decoder(kind, dec_hook=_read)


def adopt(spec: Spec, kind: type[T], **own: object) -> T:
    """State made from the fields of a spec, and from fields of its `own`."""
    fields = spec.model_dump(mode="json")
    return msgspec.convert(fields | msgspec.to_builtins(own), kind, dec_hook=_read)
