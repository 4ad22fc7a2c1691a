"""Characters and their parties."""

from dataclasses import dataclass
from enum import StrEnum

from linkboy.game.exact import ZERO, Fraction
from linkboy.game.specs.party import Status
from linkboy.game.state.base import State
from linkboy.game.state.dungeon import Item
from linkboy.game.state.knowledge import LooseTrap


class Unfinished(State):
    """An action that was cut short."""

    name: str
    share_done: Fraction


Whereabouts = tuple[str, str | None, bool]
"""A party's id, an area's, and whether that is outside the dungeon. Each group has its own."""


class Character(State):
    id: str
    name: str
    party_id: str
    species: str = "human"
    movement: int = 12
    small: bool = False
    supplies: dict[str, int] | None = None
    coins: int = 0
    items: list[Item] = []
    holding: list[str] = []
    abilities: dict[str, int] = {}
    skills: dict[str, int] = {}
    status: Status = Status.ACTIVE
    poison_save: int | None = None
    infravision_feet: int | None = None
    creature: bool = False
    seat: int | None = None
    employer_id: str | None = None
    area_id: str | None = None
    outside: bool = False  # of the dungeon, and so in no area
    conditions: list[str] = []
    aiding_id: str | None = None
    hiding: bool = False
    held_off_map: tuple[str, ...] = ()  # doors off the map to let go of when they move
    free_at: Fraction = ZERO  # when their last action ended
    unfinished: Unfinished | None = None
    rested_at: Fraction = ZERO  # the count of Turns without rest runs from here
    rest_owed: Fraction = ZERO
    rest_taken: Fraction = ZERO  # how much of a Turn they have rested without a break
    resting: bool = False  # true only while a command is passing time as their rest
    actions_spent: int = 0
    steps_spent: int = 0  # this round's actions and movements together
    unchecked: int = 0  # rounds, or hours overland, since the last wandering check

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def whereabouts(self) -> Whereabouts:
        return self.party_id, self.area_id, self.outside


class Round(State):
    number: int
    waiting: list[str]  # it is the first one's turn
    done: list[str] = []
    skips: dict[str, int] = {}


class Route(State):
    """The way that the referee has sent a party."""

    exit_ids: list[str]
    linger: Fraction
    arrives_at: Fraction


class Since(StrEnum):
    """What a party has done since it came to a door."""

    STAYED = "stayed"
    CAME_THROUGH = "cameThrough"  # and nothing else yet, so it meets any creatures by that door
    MOVED_ON = "movedOn"


class LastDoor(State):
    """The door that a party last touched. Until the party moves on, it is "the door at hand"."""

    exit_id: str
    since: Since = Since.STAYED


class Party(State):
    id: str
    name: str
    caller_id: str | None = None
    round: Round | None = None
    route: Route | None = None
    depth: int = 0
    action_began: Fraction = ZERO  # when its last action began, for those who act `meanwhile`
    last_door: LastDoor | None = None
    lights_kindled: int = 0
    doors_labelled: int = 0
    loose_traps: list[LooseTrap] = []  # those that it knows of and that the map does not show
    lights_found: int = 0

    @property
    def last_door_id(self) -> str | None:
        return self.last_door.exit_id if self.last_door else None

    @property
    def door_at_hand_id(self) -> str | None:
        door = self.last_door
        return door.exit_id if door and door.since is not Since.MOVED_ON else None

    @property
    def came_by_door(self) -> bool:
        return self.last_door is not None and self.last_door.since is Since.CAME_THROUGH

    def settle(self) -> None:
        """Time has passed, so the party has no longer only just come through its door."""
        if self.last_door and self.came_by_door:
            self.last_door.since = Since.STAYED

    def step_away(self) -> None:
        """The party has no door at hand any more."""
        if self.last_door:
            self.last_door.since = Since.MOVED_ON


@dataclass(slots=True)
class Group:
    """Members of one party who are in one place."""

    party: Party
    area_id: str | None
    characters: list[Character]

    @property
    def party_id(self) -> str:
        return self.party.id

    @property
    def ids(self) -> list[str]:
        return [character.id for character in self.characters]

    @property
    def outside(self) -> bool:
        return any(each.outside for each in self.characters)

    @property
    def whereabouts(self) -> Whereabouts:
        return self.party.id, self.area_id, self.outside
