"""A ready-made command, with the words and the fields by which a client shows it."""

from enum import StrEnum
from typing import Annotated, Generic, NamedTuple, Self, TypeVar

from linkboy.game.events import Shown, about
from linkboy.game.state.dungeon import Item
from linkboy.game.state.knowledge import SeenItem, SeenTreasure
from linkboy.game.state.party import Character


class Topic(StrEnum):
    """What an action is about, by which to sort buttons."""

    TIME = "time"
    ROUNDS = "rounds"
    LIGHT = "light"
    MOVEMENT = "movement"
    DOORS = "doors"
    EXPLORING = "exploring"
    TRAPS = "traps"
    TREASURE = "treasure"
    GEAR = "gear"
    FALLEN = "fallen"
    ENCOUNTERS = "encounters"
    NARRATION = "narration"
    UNDO = "undo"


class TargetKind(StrEnum):
    """An `exit` is on the map, with or without a door. A `door` is one that no map shows."""

    EXIT = "exit"
    DOOR = "door"
    AREA = "area"
    LIGHT = "light"
    CHARACTER = "character"
    PARTY = "party"
    CREATURE = "creature"
    TRAP = "trap"
    TREASURE = "treasure"
    ITEM = "item"
    SUPPLY = "supply"


class Target(Shown):
    """What an action is done to."""

    kind: TargetKind
    id: Annotated[str | None, about("As this token's commands name it. Null for what has none.")]
    name: Annotated[str, about("As in the middle of a sentence: `the north door`.")]

    @classmethod
    def character(cls, who: Character) -> Self:
        return cls(TargetKind.CHARACTER, who.id, who.name)

    @classmethod
    def treasure(cls, pile: SeenTreasure) -> Self:
        return cls(TargetKind.TREASURE, pile.id, pile.name)

    @classmethod
    def item(cls, item: Item | SeenItem) -> Self:
        return cls(TargetKind.ITEM, item.id, item.name)


Order = TypeVar("Order")


class Offer(NamedTuple, Generic[Order]):
    topic: Topic
    verb: str  # what a button says under the names of its group and its target
    target: Target | None
    label: str  # what it says by itself
    order: Order
    springs: str | None = None  # the name of a known trap that it would set off
