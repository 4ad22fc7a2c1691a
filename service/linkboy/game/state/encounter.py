"""A meeting with creatures."""

from enum import StrEnum

from linkboy.game.exact import ZERO, Fraction
from linkboy.game.state.base import State
from linkboy.game.state.dungeon import Creature


class Stage(StrEnum):
    PENDING = "pending"
    FACING = "facing"
    PURSUIT = "pursuit"


class Encounter(State):
    party_id: str
    character_ids: list[str]
    creatures: list[Creature]
    stage: Stage
    lair_id: str | None = None  # the area whose creatures these are
    other_lair_ids: tuple[str, ...] = ()  # those of encounters that have merged into it
    gap: Fraction = ZERO  # feet
    distance_band: str | None = None
    party_surprised: bool = False
    creatures_surprised: bool = False
    off_guard: list[str] = []
    activity: str | None = None
    reaction: str | None = None
    round: int = 1  # the one that is being fought
    fought: Fraction = ZERO  # the seconds that its rounds stand for
    elapsed: Fraction = ZERO  # how far fights have moved the clock since it began, others' too
    morale_passes: dict[str, int] = {}  # by kind of creature
    morale_holds: dict[str, bool] = {}  # how each kind's last check went

    @property
    def lair_ids(self) -> tuple[str, ...]:
        return (self.lair_id, *self.other_lair_ids) if self.lair_id else ()
