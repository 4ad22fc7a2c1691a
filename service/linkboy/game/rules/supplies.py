"""Counted supplies, in a pack or a pile, under the names that people type."""

import re
from collections.abc import Iterable
from functools import lru_cache

from linkboy.game import limits
from linkboy.game.play import Play
from linkboy.game.refusal import check_limit
from linkboy.game.words import listed

Stock = dict[str, int]

SPIKE = "spike"


@lru_cache(maxsize=4096)
def singular(name: str) -> str:
    """Only for comparing: `Torches` and `torch` give the same, as do `axes` and `axe`."""
    stem = re.sub(r"ies?$", "y", name.strip().lower())
    return re.sub(r"(?<=ch|sh|ss)es?$|(?<=x)es?$|(?<!s)s$", "", stem)


def spellings(stock: Stock, name: str) -> list[str]:
    """The names under which a stock counts this supply, the exact one first."""
    same = [each for each in stock if singular(each) == singular(name)]
    return sorted(same, key=lambda each: each != name.lower())


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    """Between spaces, so that only whole words are found in it."""
    words = re.findall(r"\w+", name) or [name]
    return f" {' '.join(map(singular, words))} "


def called(stock: Iterable[str], names: Iterable[str]) -> list[str]:
    """Those that have one of the rules' `names` in them, as `iron spikes` has `spike`.

    They come in the order of the names, and the plain one before any other.
    """
    plainest = sorted(stock, key=lambda each: len(_words(each)))
    found = (each for name in names for each in plainest if _words(name) in _words(each))
    return list(dict.fromkeys(found))


def ordinary(stock: Iterable[str], names: list[str]) -> list[str]:
    """As `called`, for what is used up unasked: nobody means to burn `oil of slipperiness`."""
    special = called(stock, [f"{name} of" for name in names])
    return [each for each in called(stock, names) if each not in special]


def food(play: Play, stock: Iterable[str]) -> list[str]:
    """In the order of the stock."""
    edible = set(called(stock, play.ruleset.pursuit.food_supplies))
    return [name for name in stock if name in edible]


def meant(play: Play, stock: Stock, name: str) -> list[str]:
    """What a typed name can mean, the closest first.

    One that the rules use means what it does to them, and a plain word for food means any food.
    """
    rules, typed, others = play.ruleset, singular(name), []
    fuels = [each for kind in rules.light.kinds.values() for each in kind.supplies]
    if typed in map(singular, rules.pursuit.food_supplies):
        others = food(play, stock)
    elif typed in map(singular, [SPIKE, *fuels]):
        others = ordinary(stock, [name])
    return list(dict.fromkeys(spellings(stock, name) + others))


def count(stock: Stock, names: Iterable[str]) -> int:
    return sum(stock[name] for name in names)


def take(stock: Stock, names: Iterable[str], amount: int) -> Stock:
    """From each in turn, as far as they go. Returns what was taken."""
    taken = {}
    for name in names:
        if share := min(amount, stock[name]):
            stock[name] -= share
            taken[name], amount = share, amount - share
    return taken


def check_room(stock: Stock, more: Stock) -> None:
    for name, amount in more.items():
        check_limit(count(stock, spellings(stock, name)) + amount, limits.NUMBER, "of one supply")


def add(stock: Stock, more: Stock) -> None:
    """Under the spelling that the stock already has."""
    known = {singular(name): name for name in stock}
    for name, amount in some(more).items():
        own = name if name in stock else known.setdefault(singular(name), name)
        stock[own] = stock.get(own, 0) + amount


def some(stock: Stock | None) -> Stock:
    """Without what has run out."""
    return {name: amount for name, amount in (stock or {}).items() if amount}


def phrases(stock: Stock) -> list[str]:
    return [f"{name} ({amount:,})" for name, amount in stock.items()]


def in_words(stock: Stock | None) -> str:
    return listed(phrases(some(stock)))
