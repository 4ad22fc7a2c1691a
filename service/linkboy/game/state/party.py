"""Characters and their parties."""

from dataclasses import dataclass

from linkboy.game.exact import ZERO, Fraction
from linkboy.game.state.base import State
from linkboy.game.state.dungeon import Item


class Unfinished(State):
    """An action that was cut short."""

    name: str
    share_done: Fraction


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
    poison_save: int | None = None
    infravision_feet: int | None = None
    creature: bool = False
    seat: int | None = None
    employer_id: str | None = None
    area_id: str | None = None
    conditions: list[str] = []
    aiding_id: str | None = None
    hiding: bool = False
    held_off_map: tuple[str, ...] = ()  # doors that they took hold of here, which no area lists
    free_at: Fraction = ZERO
    unfinished: Unfinished | None = None
    rested_at: Fraction = ZERO  # the count of Turns without rest runs from here
    rest_owed: Fraction = ZERO
    rest_taken: Fraction = ZERO  # so far, unbroken, toward a full Turn
    resting: bool = False  # only while time passes: no rest falls due for them
    actions_spent: int = 0
    steps_spent: int = 0
    unchecked: int = 0  # rounds, or hours overland, since the last wandering check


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


class Party(State):
    id: str
    name: str
    caller_id: str | None = None
    round: Round | None = None
    route: Route | None = None
    depth: int = 0
    action_began: Fraction = ZERO  # when its last ordinary action did
    last_door_id: str | None = None
    at_door: bool = False  # has not moved on since
    came_by_door: bool = False  # and has done nothing at a door since
    lights_kindled: int = 0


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
