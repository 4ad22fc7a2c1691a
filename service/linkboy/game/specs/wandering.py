"""What a level or an area says of its own wandering checks."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from linkboy.game.specs.base import WHOLE, Positive, Spec
from linkboy.game.specs.faults import at_fault

Faces = Annotated[int, Field(ge=1, le=1_000), WHOLE]


class ChanceSpec(Spec):
    """So many faces of one die: 2 in 6, or 15 in 100."""

    hits: Faces
    out_of: Faces = 6

    @model_validator(mode="after")
    def _fits_the_die(self) -> Self:
        if self.hits > self.out_of:
            raise ValueError(f"a chance cannot be {self.hits} out of {self.out_of}")
        return self


class WanderingSpec(Spec):
    """What is left out is as on the level, or else as in the session."""

    enabled: bool | None = None
    """False: no checks fall due here."""
    every_turns: Positive | None = None
    every_rounds: Positive | None = None
    """Where the ruleset checks by rounds. Overland, these are hours."""
    chance: ChanceSpec | None = None
    """That a check brings something."""

    @model_validator(mode="after")
    def _has_one_rate(self) -> Self:
        if self.every_turns and self.every_rounds:
            raise at_fault("give only one of these", "everyTurns", "everyRounds")
        return self
