"""What a map holds, as clients read it."""

from typing import Annotated

from linkboy.game.events import Shown, about
from linkboy.game.specs.dungeon import AreaKind, Danger, Direction, ExitKind
from linkboy.game.state.dungeon import (
    Creature,
    Outline,
    Point,
    Shape,
    Trap,
    TrapState,
    Treasure,
    Wall,
)
from linkboy.game.state.knowledge import (
    SeenDoor,
    SeenTreasure,
    TrapPlace,
)
from linkboy.game.state.levels import Level
from linkboy.game.state.wandering import Wandering


class SeenTrap(Shown):
    """A trap as a party last knew it."""

    id: Annotated[str, about("The party's own, as `disarmTrap` takes it.")]
    party_id: str
    name: str
    state: TrapState
    place: TrapPlace
    treasure_id: str | None


SeenTraps = Annotated[
    list[SeenTrap], about("Those that the party knows of. For the referee, each party's.")
]


class AreaSecrets(Shown):
    notes: str
    danger: Danger | None
    wandering: Wandering | None
    table_id: str | None
    long_straight: bool
    creatures: list[Creature]
    traps: list[Trap]
    treasure: list[Treasure]
    mapped_by: Annotated[list[str], about("Party ids.")]
    label: Annotated[str | None, about("Its number in the key.")] = None
    title: Annotated[str | None, about("Its heading in the key.")] = None
    boxed_text: str = ""


class AreaView(Shown):
    """An area that was only groped through in the dark has no size, floor or description."""

    id: str
    name: str
    level: int
    kind: AreaKind | None = None
    description: str = ""
    lit: bool = False
    dim: bool = False
    length_feet: int | None = None
    width_feet: int | None = None
    at: Point | None = None
    shapes: list[Shape] = []
    outlines: list[Outline] = []
    water: list[Shape] = []
    columns: list[Point] = []
    treasure: list[SeenTreasure] = []
    traces: list[str] = []
    traps: SeenTraps = []
    referee: AreaSecrets | None = None


class ExitSecrets(Shown):
    notes: str
    traps: list[Trap]
    key: str | None
    held_by: str | None
    found_by: Annotated[list[str], about("Party ids.")]
    sticks: Annotated[bool, about("Its door is stuck whenever it is shut.")] = False
    bar_side: str | None = None
    dc: int | None = None
    walls: list[Wall] = []


class ExitView(Shown):
    id: str
    between: Annotated[
        list[str], about("Two areas, or only the near one while the other is not mapped.")
    ]
    kind: ExitKind
    direction: Annotated[Direction | None, about("As seen from the first area.")]
    back_direction: Annotated[Direction | None, about("As seen from the second.")]
    feet: int | None
    width_feet: int | None
    at: Point | None
    door: Annotated[SeenDoor | None, about("For a party, as it last saw it.")]
    name: str | None = None
    traps: SeenTraps = []
    referee: ExitSecrets | None = None


class LabelledDoor(Shown):
    """A door that is not on the map, by the label that the table gave it."""

    label: str
    party_id: str
    door: SeenDoor
    tries: int
    heard: bool | None


class PictureView(Shown):
    """Where on its level to lay what `getPicture` gives this token, in feet."""

    level: int
    revision: Annotated[str, about("Fetch the picture again when this changes.")]
    x: float
    y: float
    width: float
    height: float


class MapView(Shown):
    name: Annotated[str | None, about("The referee's only.")]
    notes: Annotated[str | None, about("The referee's only.")]
    areas: list[AreaView]
    exits: list[ExitView]
    doors: list[LabelledDoor]
    levels: Annotated[list[Level], about("For the referee: those with anything of their own.")] = []
    traps: Annotated[list[SeenTrap], about("Known traps that are in no area and on no exit.")] = []
    pictures: Annotated[
        list[PictureView], about("For a party, cropped to the floors that it has mapped.")
    ] = []
    version: Annotated[int, about("The session's, when this was read.")] = 0


class MapChanges(Shown):
    """What is new on a map. Lay it over the map in hand, matching areas and exits by id."""

    version: Annotated[int, about("The session's.")]
    whole: Annotated[bool, about("This is all of the map, and replaces the one in hand.")]
    areas: Annotated[list[AreaView], about("Those that are new or changed, each complete.")]
    exits: Annotated[list[ExitView], about("Those that are new or changed, each complete.")]
    removed_area_ids: list[str]
    removed_exit_ids: list[str]
    name: Annotated[str | None, about("Null if unchanged, or not for this token.")] = None
    notes: Annotated[str | None, about("Null if unchanged, or not for this token.")] = None
    doors: Annotated[list[LabelledDoor] | None, about("All of them. Null if unchanged.")] = None
    levels: Annotated[list[Level] | None, about("All of them. Null if unchanged.")] = None
    traps: Annotated[list[SeenTrap] | None, about("All the loose ones. Null if unchanged.")] = None
    pictures: Annotated[list[PictureView] | None, about("All of them. Null if unchanged.")] = None
