"""What a party knows of the dungeon: things as they were when it last saw them."""

from linkboy.game.events import Shown
from linkboy.game.specs.dungeon import DoorKind
from linkboy.game.state.base import State
from linkboy.game.state.dungeon import Wedge


class SeenDoor(Shown):
    """What is plain to anyone who stands at a door and tries the handle."""

    kind: DoorKind
    secret: bool
    open: bool
    stuck: bool
    locked: bool
    barred: bool
    spiked: Wedge | None


class SeenItem(Shown):
    id: str
    name: str


class SeenTreasure(Shown):
    """While it is closed, `coins` is null and `items` is empty."""

    id: str
    name: str
    closed: bool
    coins: int | None
    items: list[SeenItem]


class KnownArea(State):
    mapped: bool = False
    name: str | None = None
    description: str = ""
    seen: bool = False  # with light, at any time
    in_view: bool = False  # with light, at the last look
    treasure: list[SeenTreasure] = []
    traces: list[str] = []
    searched: list[str] = []  # who has tried what, where each has one try


class KnownExit(State):
    found: bool = False
    mapped_from: list[str] = []  # the areas on whose map it is drawn
    door: SeenDoor | None = None
