"""Characters and their parties."""

from dataclasses import dataclass
from enum import StrEnum

from linkboy.game.exact import ZERO, Fraction
from linkboy.game.specs.dungeon import AreaKind
from linkboy.game.specs.party import Status
from linkboy.game.state.base import State
from linkboy.game.state.dungeon import Creature, Item
from linkboy.game.state.knowledge import LooseTrap


class Unfinished(State):
    """An action that was cut short."""

    name: str
    share_done: Fraction
    led_seconds: Fraction = ZERO  # of a walk: how much further companions have led the way
    led_until: Fraction = ZERO  # and when those were stopped


class UnfinishedRest(Unfinished):
    share_in_whole_turns: Fraction = ZERO  # what still counts if the rest is broken


class Stint(State):
    """The time that a deed took, which companions who were idle can still use."""

    name: str
    began: Fraction
    ended: Fraction
    resting: bool = False
    finished_ids: list[str] = []


class Belongings(State):
    coins: int
    items: list[Item]
    supplies: dict[str, int] | None


Whereabouts = tuple[str, str | None, bool]
"""A party's id, an area's, and whether that is outside the dungeon. Each group has its own."""


_ACTIVE = Status.ACTIVE  # Every command asks many times, and an enum is slow to look up.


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
    loyalty: int | None = None
    area_id: str | None = None
    outside: bool = False  # of the dungeon, and so in no area
    went_in_at: Fraction = ZERO  # when this delve began or, outside, when the last one ended
    earlier_delves: Fraction = ZERO  # their time underground before it
    unfed_since: int = 0  # in whole seconds: their last meal, or the end of a day without one
    days_unfed: int = 0
    conditions: list[str] = []
    aiding_id: str | None = None
    carrying_id: str | None = None  # someone who is down or dead
    as_left: Belongings | None = None  # what its party thinks a robbed body still has
    left_by: list[str] = []  # the parties that have walked away from this body, without a map
    hiding: bool = False
    waiting: bool = False  # they were stopped, and told that the referee has something to say
    held_off_map: tuple[str, ...] = ()  # doors off the map to let go of when they move
    free_at: Fraction = ZERO  # when their last action ended
    unfinished: Unfinished | None = None
    unfinished_rest: UnfinishedRest | None = None
    rested_at: Fraction = ZERO  # the count of Turns without rest runs from here
    rest_owed: Fraction = ZERO
    rest_untold: bool = False  # it fell due during a companion's rest, which they may yet join
    rest_taken: Fraction = ZERO  # how much of a Turn they have rested without a break
    resting: bool = False  # true only while a command is passing time as their rest
    actions_spent: int = 0
    steps_spent: int = 0  # this round's actions and movements together
    unchecked: int = 0  # rounds, or hours overland, since the last wandering check

    @property
    def active(self) -> bool:
        return self.status is _ACTIVE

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


class Foretold(State):
    """Wanderers that a sign has told of. They are the next that their table gives."""

    table_id: str
    creatures: list[Creature]


class Since(StrEnum):
    """What a group has done since it came to a door."""

    STAYED = "stayed"
    CAME_THROUGH = "cameThrough"  # and nothing else yet, so it meets any creatures by that door
    SETTLED_BEYOND = "settledBeyond"
    MOVED_ON = "movedOn"


class LastDoor(State):
    """The door that a group last touched. Until the group moves on, it is "the door at hand"."""

    exit_id: str
    since: Since = Since.STAYED
    left_by: list[str] = []  # off the map: those who have walked on ahead of the rest

    def settle(self) -> None:
        """Time has passed, so they have no longer only just come through it."""
        if self.since is Since.CAME_THROUGH:
            self.since = Since.SETTLED_BEYOND


class Party(State):
    id: str
    name: str
    caller_id: str | None = None
    round: Round | None = None
    paused_round: Round | None = None  # while none of them can take a turn
    route: Route | None = None
    newer_than: int = 0  # the log's version up to which its id may have been another party's
    has_players: bool = False  # a token of its own has sent a command
    astir: bool = False  # it has acted lately, and not by a route: see `rules/idling.py`
    acted_at: Fraction = ZERO
    depth: int = 0
    levels: dict[str, int] = {}  # off the map, by the label of each place, or "" for none
    omens: dict[str, str] = {}  # the latest in each place, until it is shown
    foretold: Foretold | None = None
    unchecked: int = 0  # as a character's, for a table that tracks none
    entrance_ids: tuple[str, ...] = ()  # the areas, besides the start, where it has come in
    action_began: Fraction = ZERO  # when its last action began, for those who act `meanwhile`
    stints: list[Stint] = []
    opened_at: dict[str, Fraction] = {}  # by `Group.place`: see `together.open_up`
    last_doors: dict[str, LastDoor] = {}  # by `Group.place`
    lights_kindled: int = 0
    doors_labelled: int = 0
    loose_traps: list[LooseTrap] = []  # those that it knows of and that the map does not show
    lights_found: int = 0
    nicknamed: dict[AreaKind, int] = {}  # how many areas of each kind it has given a nickname
    began_in: str | None = None  # the first area that it came to
    lately_in: tuple[str, ...] = ()  # the last few areas that it came to: see `rules/wayfinding.py`


@dataclass(slots=True)
class Group:
    """Members of one party who are in one place: all of them, or the few who do something.

    `Play.everyone_with` gives the whole of it, which is what a client means by a group.
    """

    party: Party
    area_id: str | None
    characters: list[Character]

    @property
    def party_id(self) -> str:
        return self.party.id

    @property
    def place(self) -> str:
        return self.area_id or ""

    @property
    def last_door(self) -> LastDoor | None:
        return None if self.outside else self.party.last_doors.get(self.place)

    @last_door.setter
    def last_door(self, door: LastDoor | None) -> None:
        if door:
            self.party.last_doors[self.place] = door
        else:
            self.party.last_doors.pop(self.place, None)

    @property
    def last_door_id(self) -> str | None:
        return self.last_door.exit_id if self.last_door else None

    @property
    def door_at_hand_id(self) -> str | None:
        door = self.last_door
        if not door or door.since is Since.MOVED_ON:
            return None
        return None if self.characters and set(self.ids) <= set(door.left_by) else door.exit_id

    @property
    def came_by_door(self) -> bool:
        return self.last_door is not None and self.last_door.since is Since.CAME_THROUGH

    @property
    def ids(self) -> list[str]:
        return [character.id for character in self.characters]

    @property
    def outside(self) -> bool:
        return any(each.outside for each in self.characters)

    @property
    def whereabouts(self) -> Whereabouts:
        return self.party.id, self.area_id, self.outside
