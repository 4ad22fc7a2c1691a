"""Exact chances, found by counting the ways that the dice can fall."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod

from linkboy.game import dice
from linkboy.game.exact import Fraction
from linkboy.game.ruleset.checks import Band, Edge, Passes, T, read


@dataclass(frozen=True, slots=True)
class Chance:
    """A check with all its modifiers worked in."""

    dice: str
    passes: Passes
    target: int
    bonus: int
    avoids: bool
    edge: Edge | None = None
    always_passes: tuple[int, ...] = ()
    always_fails: tuple[int, ...] = ()
    passive: bool = False  # its dice are a plain number, with the edge worked in
    target_is_secret: bool = False

    def merit(self, result: int) -> tuple[bool, int]:
        """Orders results from the worst to the best."""
        return self.passed(result), result if self.passes is Passes.AT_LEAST else -result

    def is_natural(self, result: int) -> bool:
        return result - self.bonus in self.always_passes + self.always_fails

    def passed(self, result: int) -> bool:
        if self.is_natural(result):
            return result - self.bonus in self.always_passes
        return result >= self.target if self.passes is Passes.AT_LEAST else result <= self.target

    def happens(self, result: int) -> bool:
        return self.passed(result) != self.avoids

    @property
    def need(self) -> str:
        words = f"{self.target} or {'more' if self.passes is Passes.AT_LEAST else 'less'}"
        return f"{words} to avoid it" if self.avoids else words

    @property
    def odds(self) -> Fraction:
        return _odds(self)


@lru_cache(maxsize=1024)
def _odds(chance: Chance) -> Fraction:
    ways = dice.distribution(chance.dice)
    hits = sum(count for total, count in ways.items() if chance.passed(total + chance.bonus))
    passing = Fraction(hits, sum(ways.values()))
    if chance.edge:
        passing = 1 - (1 - passing) ** 2 if chance.edge is Edge.ADVANTAGE else passing**2
    return 1 - passing if chance.avoids else passing


def any_of(chances: Iterable[Chance]) -> Fraction:
    misses = ((1 - each.odds) ** count for each, count in Counter(chances).items())
    return 1 - prod(misses, start=Fraction(1))


def band_odds(text: str, bands: Sequence[Band[T]], outcome: T) -> Fraction:
    ways = dice.distribution(text)
    hits = sum(count for total, count in ways.items() if read(bands, total) == outcome)
    return Fraction(hits, sum(ways.values()))
