"""Work at a lock or a trap, as data: who may try it, how long it takes and how often."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from linkboy.game.ruleset.checks import Check
from linkboy.game.specs.base import Name, Spec
from linkboy.game.specs.score_names import ScoreName


class Retry(StrEnum):
    ALWAYS = "always"
    WHEN_BETTER = "whenBetter"
    NEVER = "never"


class Terms(Spec):
    """What a try asks of a character."""

    needs_skill: ScoreName | None = None
    """Only those who have this skill, or one that stands in for it, may try."""
    tools: Annotated[list[Name], Field(max_length=20)] = []
    """One whose supplies are counted needs any one of these, in any spelling. It is kept."""
    turns: Annotated[float, Field(ge=0, le=1_000)] = 0
    retry: Retry = Retry.ALWAYS
    """`whenBetter`: once the character's skill or ability has risen."""


class Attempt(Terms):
    check: Check


class LockRules(Spec):
    picking: Terms = Terms()
    """For the roll `doors.pick`, at a door or a chest."""
    forcing: Terms = Terms(turns=1)
    """For the roll `doors.force`, at a locked chest."""


class StepRound(StrEnum):
    NEVER = "never"
    WALKING = "walking"
    ALWAYS = "always"
