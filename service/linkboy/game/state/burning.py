"""Lights and timers. Each keeps the game time at which it ends, so burning writes nothing."""

from enum import StrEnum
from math import ceil

from linkboy.game.exact import ZERO, Fraction
from linkboy.game.state.base import State
from linkboy.game.state.dungeon import Item


class LightState(StrEnum):
    BURNING = "burning"
    DOUSED = "doused"
    SPENT = "spent"


class Light(State):
    id: str  # unique within its party, so that naming one tells nothing of a rival's
    kind: str
    party_id: str
    radius_feet: int
    state: LightState = LightState.BURNING
    holder_id: str | None = None
    area_id: str | None = None  # where it lies, when nobody holds it
    left_behind: bool = False  # dropped in a game without a map, and walked away from
    outside: bool = False  # dropped outside the dungeon
    dim_feet: int = 0  # beyond its radius
    gear: tuple[str, ...] = ()  # the supplies that go with it, such as the lantern itself
    items: tuple[Item, ...] = ()  # gear that was a holder's item, while nobody holds it
    full: Fraction | None = None  # how long it burns when new; None if it does not burn down
    low: Fraction = ZERO  # the time left at which it is said to burn low
    fuel: Fraction | None = None  # the time left, while it is not burning
    ends_at: Fraction | None = None  # when it will go out, while it is burning
    put_away: bool = False  # put out on leaving the dungeon, to be lit again on entering
    warned: bool = False  # it has been said to burn low
    timer_id: str | None = None  # the spell that it lasts as long as
    own_time: bool = False  # the referee gave it a length, so it joins no shared timer
    by_player: bool = False  # kindled by one, and so not counted against the referee
    numbered: bool = False  # its id was made up, from its party's id and count of lights
    found_as: dict[str, str] = {}  # what each other party that has seen such a light calls it

    def id_for(self, party_id: str | None) -> str:
        return self.found_as.get(party_id or "", self.id)

    def remaining(self, now: Fraction) -> Fraction | None:
        return self.fuel if self.ends_at is None else self.ends_at - now


class TimerKind(StrEnum):
    SPELL = "spell"
    CONDITION = "condition"
    REMINDER = "reminder"


class Timer(State):
    id: str
    name: str
    kind: TimerKind
    party_id: str
    secret: bool = False
    character_id: str | None = None
    full: Fraction | None = None  # its whole length; None if it is endless
    ends_at: Fraction | None = None
    repeats: bool = False
    infravision_feet: int | None = None
    provisional: bool = False  # its id was made up, and is made again when it stops being secret
    round_seconds: Fraction | None = None  # what a round takes off it, if it was set in rounds
    held: Fraction | None = None  # the time left, while only rounds count it and it has no end

    def remaining(self, now: Fraction) -> Fraction | None:
        return self.held if self.ends_at is None else self.ends_at - now

    def rounds_left(self, now: Fraction) -> int | None:
        if self.round_seconds is None or (left := self.remaining(now)) is None:
            return None
        return ceil(left / self.round_seconds)
