"""What an area can hold: creatures, traps and treasure."""

from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from linkboy.game import limits
from linkboy.game.specs.amounts import CountOrDice, PositiveOrDice
from linkboy.game.specs.base import (
    TALLIED,
    Count,
    DiceText,
    Id,
    Integer,
    Modifier,
    Movement,
    Name,
    Spec,
    Text,
)


def empty() -> Any:
    """A default of `[]`, without the deep copy that pydantic would make for each area."""
    return Field(default_factory=list, json_schema_extra={"default": []})


class Intelligence(StrEnum):
    NONE = "none"
    SEMI = "semi"
    FULL = "full"


class NatureSpec(Spec):
    """What the rules need to know about a kind of creature."""

    undead: bool = False
    """The undead make no sound and have no thoughts to detect."""
    intelligence: Intelligence = Intelligence.FULL
    movement: Movement = 12
    infravision: bool = False
    """Matters only where the ruleset does not let all creatures see in the dark."""
    serves: bool = False
    """Serves a character, and so has lost the underworld's infravision."""
    carries_light: bool = False
    odorous: bool = False
    """Can be smelled through a door."""
    reaction_modifier: Modifier = 0
    morale: Count | None = None
    """By default, the ruleset's usual score."""
    parleys: bool = False
    """Its personality makes it roll a reaction where others would just attack."""
    notes: Text = ""
    """For the referee only."""


class CreatureSpec(NatureSpec):
    """A group of creatures of one kind."""

    name: Name
    count: PositiveOrDice = 1
    """Dice, such as `2d4`, are rolled once and secretly, for 1 at least."""


class TrapSpec(Spec):
    id: Id | None = None
    name: Name = "Trap"
    damage: DiceText | None = None
    poison: bool = False
    """The victim saves against poison for half damage."""
    resets: bool = False
    """Stays armed after it springs."""
    armed: bool = True
    dc: Integer | None = None
    """Its own target, where the ruleset's rolls for traps take one."""
    notes: Text = ""
    """For the referee only."""


class ItemSpec(Spec):
    id: Id | None = None
    name: Name
    magic: Text = ""
    """What its wearer learns. Empty for a mundane item."""
    value: Count = 0
    """In coins. It counts toward the haul, and players learn it once they carry the item."""
    weight: Count = 0
    """In coins. It counts toward the load."""


Items = Annotated[list[ItemSpec], Field(max_length=limits.THINGS), TALLIED]
Stock = Annotated[dict[Name, Count], Field(max_length=limits.THINGS)]


class TreasureSpec(Spec):
    """A pile of treasure, a chest, or a secret compartment."""

    id: Id | None = None
    name: Name = "Treasure"
    coins: CountOrDice = 0
    """Dice, such as `3d6*100`, are rolled once and secretly."""
    items: Items = empty()
    supplies: Stock = Field(default_factory=dict, json_schema_extra={"default": {}})
    """Counts by name, as a character's are."""
    closed: bool = False
    """A container: what it holds is unknown until it is opened."""
    locked: bool = False
    """A locked one is `closed` too."""
    key: Name | None = None
    """The supply or item that unlocks it."""
    dc: Integer | None = None
    """Its lock's own target, where the ruleset's rolls take one."""
    hidden: bool = False
    """Found only by a search."""
    inside: Id | None = None
    """Makes this a secret compartment of that treasure, found by searching it."""
    trap: TrapSpec | None = None
    """Springs on whoever opens it, works at its lock or takes from it."""
    notes: Text = ""
    """For the referee only."""

    @model_validator(mode="after")
    def _has_a_lock(self) -> Self:
        if not self.locked and (self.key or self.dc is not None):
            raise ValueError(f"'{self.name}' is not locked, so it can have no key or DC")
        return self


Creatures = Annotated[list[CreatureSpec], Field(max_length=limits.THINGS), TALLIED]
Traps = Annotated[list[TrapSpec], Field(max_length=limits.THINGS), TALLIED]
Treasures = Annotated[list[TreasureSpec], Field(max_length=limits.THINGS), TALLIED]
