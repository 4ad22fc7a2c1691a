"""Exact game time."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction
else:
    # The standard library's class, compiled. Every command does dozens of sums with it.
    from quicktions import Fraction

__all__ = ["ZERO", "Fraction", "exact"]

ZERO = Fraction(0)


def exact(seconds: float) -> Fraction:
    """A client's seconds, to the millisecond, so that a third of a Turn is exactly 200."""
    return Fraction(round(seconds * 1000), 1000)
