"""Rolls as data: a check that passes or fails, and a roll read from bands."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import StrEnum
from operator import attrgetter
from typing import Annotated, Generic, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from linkboy.game import dice
from linkboy.game.specs.base import DiceText, Id, Integer, Modifier, Name, Spec

MAX_OUTCOMES = 10_000

T = TypeVar("T")


def _countable(text: str) -> str:
    if dice.parse(text).outcomes > MAX_OUTCOMES:
        raise ValueError(f"the limit is {MAX_OUTCOMES:,} ways for the dice of a check to fall")
    return text


# Odds are found by enumerating the faces.
CheckDice = Annotated[DiceText, AfterValidator(_countable)]


class Band(Spec, Generic[T]):
    up_to: Integer
    gives: T


def _rising(bands: list[Band[T]]) -> list[Band[T]]:
    tops = [band.up_to for band in bands]
    if not tops or tops != sorted(set(tops)):
        raise ValueError("give one band or more, each with a higher upTo than the one before")
    return bands


RISING = AfterValidator(_rising)


class DifficultyBand(Band[Modifier]):
    pass


class NameBand(Band[Name]):
    pass


def read(bands: Sequence[Band[T]], total: int) -> T:
    """The first band that reaches `total`. The last one takes anything higher."""
    return bands[bisect_left(bands, total, hi=len(bands) - 1, key=attrgetter("up_to"))].gives


def _as_traits(difficulty: dict[str, int]) -> dict[str, int]:
    """`Elf` is `elf`. As a house rule it comes later, and so replaces it."""
    lower = {trait.lower(): harder for trait, harder in difficulty.items()}
    return {"secretDoor" if trait == "secretdoor" else trait: n for trait, n in lower.items()}


Difficulties = Annotated[dict[str, Modifier], Field(max_length=100), AfterValidator(_as_traits)]


class Passes(StrEnum):
    AT_MOST = "atMost"
    AT_LEAST = "atLeast"


class Edge(StrEnum):
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


class Check(Spec):
    """A roll that decides whether something happens."""

    dice: CheckDice = "1d6"
    passes: Passes = Passes.AT_MOST
    target: Integer | Id
    """A number, or the name of one in `situations`."""
    avoids: bool = False
    """The thing happens when the roll fails."""
    difficulty: Difficulties = {}
    """How much harder it is for a species, a `small` character, a `secretDoor` or an activity.
    `always` applies to every roll."""
    ability: Id | None = None
    """The ability that is added to the roll, or read from `abilityDifficulty`."""
    ability_difficulty: Annotated[list[DifficultyBand], RISING] | None = None
    """Difficulty by ability score."""
    usual_score: Integer = 0
    """The score of a character who was given none."""
    skill: Id | None = None
    """Read in place of the ability, for a character who has it."""
    roll_under: bool = False
    """The character's skill or ability is the target, and is not added to the roll."""
    takes_dc: bool = False
    """A door's, a lock's or a trap's own `dc` replaces the target."""
    hard_dice: CheckDice | None = None
    """Rolled instead when the roll is hard: it depends on sight, and the light is poor."""

    @model_validator(mode="after")
    def _has_an_ability(self) -> Self:
        if self.ability_difficulty and not self.ability:
            raise ValueError("abilityDifficulty needs an ability")
        return self


class Lookup(Spec):
    """A roll whose total is read from bands."""

    dice: CheckDice
    bands: Annotated[list[NameBand], RISING]
