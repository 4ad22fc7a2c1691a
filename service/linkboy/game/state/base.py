"""How state is stored."""

import operator
import re
from collections.abc import Callable
from typing import Any, TypeVar, cast

import msgspec

from linkboy.game.exact import Fraction
from linkboy.game.specs.base import Spec

T = TypeVar("T")


class State(msgspec.Struct, rename="camel", omit_defaults=True, gc=False):
    """Stored without its defaults, so changing a default changes the format.

    Records form no cycles, so the garbage collector need not track them.
    """


# A fraction is stored as its text, `600` or `100/3`. The hooks that write and read that text are
# compiled functions, because every command calls them many times.
_encode = msgspec.json.Encoder(enc_hook=Fraction.__str__).encode


def encode(record: object) -> bytes:
    if isinstance(record, msgspec.Struct):
        return _encode(record)
    return cast(Spec, record).model_dump_json().encode()


def decoder(kind: type[T], *, trusted: bool) -> Callable[[bytes], Any]:
    if issubclass(kind, Spec):
        return kind.from_json
    return msgspec.json.Decoder(kind, dec_hook=operator.call if trusted else _plain_fraction).decode


def _plain_fraction(_: type, text: str) -> Fraction:
    """For text from outside. `Fraction` alone would take `1e999999999`, and hang working it out."""
    if not re.fullmatch(r"-?\d+(/\d+)?", text):
        raise ValueError("a time is not a fraction")
    return Fraction(text)
