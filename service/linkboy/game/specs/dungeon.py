"""Our dungeon format: areas, joined by exits."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from linkboy.game import limits
from linkboy.game.specs.base import Count, Id, Integer, Name, Positive, Spec, Text, check_unique
from linkboy.game.specs.contents import Creatures, Traps, Treasures, empty
from linkboy.game.specs.tables import Tables, check_nesting, leads_to


class Direction(StrEnum):
    # Opposites stand side by side.
    NORTH = "north"
    SOUTH = "south"
    EAST = "east"
    WEST = "west"
    NORTHEAST = "northeast"
    SOUTHWEST = "southwest"
    NORTHWEST = "northwest"
    SOUTHEAST = "southeast"
    UP = "up"
    DOWN = "down"

    @property
    def opposite(self) -> "Direction":
        return _OPPOSITES[self]


_OPPOSITES = {each: list(Direction)[n ^ 1] for n, each in enumerate(Direction)}


class Danger(StrEnum):
    SAFE = "safe"
    UNSAFE = "unsafe"
    RISKY = "risky"
    DEADLY = "deadly"


class AreaKind(StrEnum):
    ROOM = "room"
    CORRIDOR = "corridor"
    CAVE = "cave"
    STAIRS = "stairs"


class ExitKind(StrEnum):
    PASSAGE = "passage"
    ARCH = "arch"
    STAIRS = "stairs"


class DoorKind(StrEnum):
    DOOR = "door"
    DOUBLE = "double"
    STEEL = "steel"
    PORTCULLIS = "portcullis"


MOST_SHAPES = 10_000

Coordinate = Annotated[float, Field(ge=-1e7, le=1e7)]
Extent = Annotated[float, Field(gt=0, le=1e7)]


class PointSpec(Spec):
    """In feet: x runs east and y runs south."""

    x: Coordinate
    y: Coordinate


class ShapeSpec(PointSpec):
    """A rectangle from its north-west corner, or the ellipse inside it."""

    width: Extent
    height: Extent
    round: bool = False


Shapes = Annotated[list[ShapeSpec], Field(max_length=MOST_SHAPES)]


class DoorSpec(Spec):
    kind: DoorKind = DoorKind.DOOR
    secret: bool = False
    plain_from: Id | None = None
    """The end of its exit from which a secret door is plain to see, if there is one."""
    stuck: bool | None = None
    """By default, as the ruleset says."""
    locked: bool = False
    barred: bool = False
    key: Name | None = None
    """The supply or item that unlocks it."""
    dc: Integer | None = None
    open: bool = False


class ExitSpec(Spec):
    """The way between two areas. Without a `door` it is open."""

    id: Id
    between: Annotated[list[Id], Field(min_length=2, max_length=2)]
    kind: ExitKind = ExitKind.PASSAGE
    direction: Direction | None = None
    """As seen from the first area."""
    back_direction: Direction | None = None
    """As seen from the second area, where that is not the opposite."""
    feet: Count = 10
    """How far it is from one area to the other."""
    width_feet: Positive = 10
    door: DoorSpec | None = None
    traps: Traps = empty()
    notes: Text = ""
    """For the referee only."""
    at: PointSpec | None = None
    """Where to draw it."""

    @model_validator(mode="after")
    def _joins_two(self) -> Self:
        if self.between[0] == self.between[1]:
            raise ValueError(f"the exit '{self.id}' must join two different areas")
        if self.door and (side := self.door.plain_from) and side not in self.between:
            raise ValueError(
                f"the door of '{self.id}' is plainFrom '{side}', which is neither of its ends"
            )
        return self


class AreaSpec(Spec):
    """A room, a corridor or any other place where characters can be."""

    id: Id
    name: Name = "Area"
    kind: AreaKind = AreaKind.ROOM
    description: Text = ""
    """Read to those who see the area."""
    notes: Text = ""
    """For the referee only."""
    level: Integer = 1
    length_feet: Positive | None = None
    width_feet: Positive | None = None
    long_straight: bool = False
    """A tunnel in which a light shows from far off."""
    danger: Danger | None = None
    """By default, the session's."""
    table_id: Id | None = None
    """Its own encounter table."""
    creatures: Creatures = empty()
    traps: Traps = empty()
    """Passed by everyone who enters."""
    treasure: Treasures = empty()
    shapes: Shapes = empty()
    """Its floor, for drawing."""
    water: Shapes = empty()
    columns: Annotated[list[PointSpec], Field(max_length=MOST_SHAPES)] = empty()


class DungeonSpec(Spec):
    """A map, with its encounter tables. It may be tables alone."""

    name: Name = "Dungeon"
    notes: Text = ""
    """For the referee only."""
    start: Id | None = None
    """Where characters begin. By default, the first area."""
    mythic: bool = False
    """A mythic underworld: all its creatures see in the dark, and carry no light."""
    areas: Annotated[list[AreaSpec], Field(max_length=limits.AREAS, fail_fast=True)] = []
    exits: Annotated[list[ExitSpec], Field(max_length=limits.EXITS, fail_fast=True)] = []
    tables: Tables = []
    table_id: Id | None = None
    """The encounter table wherever no area or level has its own."""

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        areas = check_unique((area.id for area in self.areas), "area")
        tables = check_unique((table.id for table in self.tables), "table")
        check_unique((exit.id for exit in self.exits), "exit")
        if self.start and self.start not in areas:
            raise ValueError(f"the start '{self.start}' is not an area")
        for exit in self.exits:
            for end in exit.between:
                if end not in areas:
                    raise ValueError(f"the exit '{exit.id}' leads to '{end}', which is not an area")
        for table_id in (self.table_id, *(area.table_id for area in self.areas)):
            if table_id and table_id not in tables:
                raise ValueError(f"the tableId '{table_id}' is not a table")
        check_nesting({table.id: leads_to(table) for table in self.tables})
        return self
