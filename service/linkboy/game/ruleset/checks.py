"""Rolls as data: a check that passes or fails, and a roll read from bands."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import StrEnum
from operator import attrgetter
from typing import Annotated, Generic, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from linkboy.game import dice
from linkboy.game.specs.base import Count, DiceText, Id, Integer, Modifier, Name, Spec
from linkboy.game.specs.faults import at_fault
from linkboy.game.specs.score_names import ScoreName, merged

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
        raise ValueError("give one band or more, each going higher than the one before")
    return bands


RISING = AfterValidator(_rising)


class DifficultyBand(Band[Modifier]):
    pass


class ModifierBand(Band[Modifier]):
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

    @property
    def opposite(self) -> "Edge":
        return Edge.DISADVANTAGE if self is Edge.ADVANTAGE else Edge.ADVANTAGE


class PoorLight(StrEnum):
    DIM = "dim"
    INFRAVISION = "infravision"
    DARK = "dark"


class Passive(Spec):
    """A number that stands for the dice."""

    score: Modifier = 10
    edge: Modifier = 5
    """How much better it is with advantage, and how much worse with disadvantage."""


Naturals = Annotated[list[Integer], Field(max_length=100)]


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
    ability: ScoreName | None = None
    """The ability that is added to the roll, or read from `abilityDifficulty`."""
    ability_difficulty: Annotated[list[DifficultyBand], RISING] | None = None
    """Difficulty by ability score."""
    usual_score: Integer = 0
    """The score of a character who was given none. With 0, no score is rolled under or added."""
    skill: ScoreName | None = None
    """Read in place of the ability, for a character who has it."""
    roll_under: bool = False
    """The character's skill or ability is the target, and is not added to the roll."""
    percent_above: Count | None = None
    """A skill higher than this is a percentage. It is rolled on a d100, if that is better."""
    takes_dc: bool = False
    """A door's, a trap's or a command's own `dc` replaces the target, which players never see."""
    always_passes: Naturals = []
    """Totals of the dice alone that pass, whatever the target."""
    always_fails: Naturals = []
    hard_dice: CheckDice | None = None
    """Rolled instead when the roll is hard: it depends on sight, and the light is poor."""
    disadvantage_in: Annotated[list[PoorLight], Field(max_length=len(PoorLight))] = []
    """A character whose `vision` is one of these has disadvantage, if the roll depends on sight."""
    passive: Passive | None = None
    """No die is rolled."""

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.ability_difficulty and not self.ability:
            raise at_fault("it needs an ability", "abilityDifficulty")
        naturals = [*self.always_passes, *self.always_fails]
        if self.passive and (naturals or self.hard_dice):
            raise at_fault(
                "it rolls no die, so has no hard dice or totals that always tell", "passive"
            )
        for total in naturals:
            key = "alwaysPasses" if total in self.always_passes else "alwaysFails"
            if total in self.always_passes and total in self.always_fails:
                raise at_fault(f"{total} cannot be in both", "alwaysPasses", "alwaysFails")
            if total not in dice.distribution(self.dice):
                raise at_fault(f"{self.dice} cannot roll {total}", key)
        return self

    def difficulty_for(self, traits: Iterable[str]) -> int:
        return sum(self.difficulty.get(trait, 0) for trait in traits)

    def made_harder(self, target: int, difficulty: int) -> int:
        return target + difficulty if self.passes is Passes.AT_LEAST else target - difficulty


def _last_spelling(stand_ins: dict[str, str]) -> dict[str, str]:
    """A house rule comes later than the name that it spells another way, and so replaces it."""
    return merged({}, stand_ins)


class ScoreRules(Spec):
    """How checks read a character's abilities and skills."""

    modifiers: Annotated[list[ModifierBand], RISING] | None = None
    """What each ability score adds to a roll. Null: the score itself."""
    stand_ins: Annotated[
        dict[Name, ScoreName], Field(max_length=100), AfterValidator(_last_spelling)
    ] = {}
    """For a character who lacks a skill, the skill or ability that is read instead."""


class Lookup(Spec):
    """A roll whose total is read from bands."""

    dice: CheckDice
    bands: Annotated[list[NameBand], RISING]
