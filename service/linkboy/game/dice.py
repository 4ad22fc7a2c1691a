"""Dice expressions, and the sources of their faces."""

import hashlib
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice, product, starmap
from math import prod
from operator import add, mul, neg
from typing import Protocol

from lark import Lark, LarkError, Token, Transformer, v_args

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.game.words import spaced

MAX_LENGTH = 200
MAX_TOTAL = 1_000_000_000  # GraphQL's integers have 32 bits
# Each d6 gives one digit. With a count before it, as in `1d66`, a die has that many sides.
DIGIT_DICE = {"d66": "1d6*10+1d6", "d666": "1d6*100+1d6*10+1d6"}
_COMMON_SIDES = (3, 4, 6, 8, 10, 12, 20)


class Dice(Protocol):
    """Gives the face of one die. `stream` names who the roll is for, and who sees it."""

    def face(self, purpose: str, stream: str, sides: int, /) -> int: ...


@dataclass(slots=True)
class SeededDice:
    """Each purpose and stream counts by itself, so a secret roll never shifts an open one."""

    seed: str
    counters: dict[str, int]

    def face(self, purpose: str, stream: str, sides: int) -> int:
        key = f"{purpose}/{stream}"
        self.counters[key] = drawn = self.counters.get(key, 0) + 1
        digest = hashlib.blake2b(f"{key}/{drawn}/{self.seed}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % sides + 1


class SuppliedDice:
    """The referee's own faces, in order for each purpose.

    Once they run out, `fallback` rolls, unless the referee `asks` to be told what is lacking.
    """

    def __init__(
        self, rolls: Iterable[tuple[str, list[int]]], fallback: Dice, *, asks: bool = False
    ) -> None:
        self.unused: dict[str, deque[int]] = {}
        self.fallback, self.asks = fallback, asks
        for purpose, faces in rolls:
            self.unused.setdefault(purpose, deque()).extend(faces)

    def face(self, purpose: str, stream: str, sides: int) -> int:
        if not (faces := self.unused.get(purpose)):
            return self.fallback.face(purpose, stream, sides)
        if (face := faces.popleft()) > sides:
            raise Refusal(
                Code.IMPOSSIBLE_FACE,
                f"A d{sides} has no face {face}, which was given for '{spaced(purpose)}'.",
                fields=["rolls"],
            )
        return face

    def left(self, purpose: str) -> int:
        return len(self.unused.get(purpose, ()))


@dataclass(frozen=True, slots=True)
class Expression:
    """Parsed dice: the sides of each die in order, and how their faces make a total."""

    sides: tuple[int, ...]
    total: Callable[[Iterator[int]], int]
    totals: Callable[[], Iterable[int]]  # one for each way that the dice can fall
    bound: int  # no total is further from zero

    @property
    def outcomes(self) -> int:
        return prod(self.sides)


def _joined(a: Expression, by: Callable[[int, int], int], b: Expression) -> Expression:
    # The parts are not kept whole, or a cached sum would hold its sides once for every term.
    first, second, firsts, seconds = a.total, b.total, a.totals, b.totals
    return Expression(
        a.sides + b.sides,
        lambda faces: by(first(faces), second(faces)),
        lambda: starmap(by, product(firsts(), seconds())),
        by(a.bound, b.bound),
    )


GRAMMAR = r"""
    ?sum: term | sum "+" term -> add | sum "-" term -> subtract
    ?term: atom | term ("*" | "x"i | "\u00d7") atom -> multiply
    ?atom: INT -> number | pool | "(" sum ")" | "-" atom -> negate
    pool: [INT] "d"i (INT | PERCENT) [KEEP INT]
    KEEP: "kh"i | "kl"i
    PERCENT: "%"
    %import common (INT, WS)
    %ignore WS
"""


@v_args(inline=True)
class _Build(Transformer[Token, Expression]):
    def number(self, digits: str) -> Expression:
        return Expression((), lambda _: int(digits), lambda: [int(digits)], int(digits))

    def pool(self, dice: str | None, die: str, keep: str | None, kept: str | None) -> Expression:
        if not (dice or keep) and (digits := DIGIT_DICE.get(f"d{die}")):
            return parse(digits)
        count, sides = int(dice or 1), 100 if die == "%" else int(die)
        if count > limits.DICE:
            raise ValueError(f"the limit is {limits.DICE:,} dice in one expression")
        if not 1 <= sides <= limits.NUMBER:
            raise ValueError(f"a die has from 1 to {limits.NUMBER:,} sides")
        order = partial(sorted, reverse=(keep or "").lower() == "kh")
        best = slice(int(kept or count))

        def total(throw: Iterable[int]) -> int:
            return sum(order(throw)[best])

        return Expression(
            (sides,) * count,
            lambda faces: total(islice(faces, count)),
            lambda: map(total, product(*[range(1, sides + 1)] * count)),
            count * sides,
        )

    def negate(self, a: Expression) -> Expression:
        total, totals = a.total, a.totals
        return Expression(a.sides, lambda f: -total(f), lambda: map(neg, totals()), a.bound)

    def add(self, a: Expression, b: Expression) -> Expression:
        return _joined(a, add, b)

    def subtract(self, a: Expression, b: Expression) -> Expression:
        return self.add(a, self.negate(b))

    def multiply(self, a: Expression, b: Expression) -> Expression:
        return _joined(a, mul, b)


_PARSER = Lark(GRAMMAR, start="sum", parser="lalr", transformer=_Build())


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Reads `2d6+1`, `d%`, `d66`, `2d4 x 10` or `3d6kl2`. Raises `ValueError` for all else."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"the limit is {MAX_LENGTH} characters in a dice expression")
    try:
        expression: Expression = _PARSER.parse(text)  # type: ignore[assignment]
    except LarkError:
        raise ValueError(f"'{text}' is not dice; write them like 2d6+1, d% or 3d6kl2") from None
    if len(expression.sides) > limits.DICE:
        raise ValueError(f"the limit is {limits.DICE:,} dice in one expression")
    if expression.bound > MAX_TOTAL:
        raise ValueError(f"the limit is a total of {MAX_TOTAL:,}")
    return expression


@lru_cache(maxsize=64)
def distribution(text: str) -> Mapping[int, int]:
    """The number of ways to roll each total, found by enumerating the faces."""
    return Counter(parse(text).totals())


def for_table(text: str, ranges: Iterable[Iterable[int]]) -> str:
    """Over a table, people write `d66` and `1d66` for either die. Its ranges tell which."""
    die = text.strip().lower().removeprefix("1")
    if not (digits := DIGIT_DICE.get(die)):
        return text
    totals = distribution(digits)
    return digits if all(end in totals for ends in ranges for end in ends) else f"1{die}"


def for_range(low: int, high: int) -> str:
    """The dice that a range stands for: 2-12 is 2d6, and 0-9 is 1d10-1."""
    if 1 <= low <= 10 and high % low == 0 and high // low in _COMMON_SIDES:
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}{low - 1:+}".removesuffix("+0")
