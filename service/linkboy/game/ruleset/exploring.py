"""The sections of a ruleset that govern exploring."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from linkboy.game.ruleset.attempts import Attempt, StepRound
from linkboy.game.ruleset.checks import RISING, Band, Check, CheckDice, Lookup
from linkboy.game.specs.base import (
    WHOLE,
    Count,
    Integer,
    Modifier,
    Movement,
    Name,
    Positive,
    Seconds,
    Spec,
)
from linkboy.game.specs.faults import at_fault
from linkboy.game.specs.score_names import ScoreName

Rate = Annotated[int, Field(ge=1, le=1_000), WHOLE]
Names = Annotated[list[Name], Field(max_length=20)]
Species = Annotated[Names, AfterValidator(lambda names: [name.lower() for name in names])]


class ClockMode(StrEnum):
    TURNS = "turns"
    REALTIME = "realtime"


class ClockRules(Spec):
    mode: ClockMode
    """`realtime` also runs with the wall clock."""
    turn_seconds: Annotated[int, Field(ge=1, le=86_400), WHOLE]
    round_seconds: Seconds = 10
    """A round of an encounter."""
    start_hour: Annotated[int, Field(ge=0, le=23), WHOLE] = 0
    """The time of day at which the game began."""
    actions_take_time: bool
    together: bool = False
    """What companions do at the same time costs that time once, though none says `meanwhile`."""
    idle_parties_wait: bool = False
    """A party other than the first gets no rests or wandering checks until it is played."""
    idle_pause_seconds: Seconds | None
    """A real-time clock pauses itself after this long without a command. Null: never."""


class LoadBand(Band[Movement]):
    pass


class MovementRules(Spec):
    feet_per_turn: Rate
    """For each point of Movement."""
    flight_feet_per_turn: Rate
    loads: Annotated[list[LoadBand], RISING] | None
    """Movement by coins carried. Null: loads slow nobody."""


class RestRules(Spec):
    after_turns: Rate | None
    """Rest is owed after this many Turns of anything else. Null: no count is kept."""
    turns: Rate
    after_flight_turns: Count
    penalty: Modifier | None
    """What a missed rest costs until it is taken. Null: timed actions are refused instead."""


class FoodRules(Spec):
    daily: bool = False
    """Those whose supplies are counted are told of each day underground without a meal."""
    automatic: bool = False
    """At the end of such a day, they eat their own food without being asked."""

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        if self.automatic and not self.daily:
            raise at_fault("meals are automatic only if food is needed daily", "automatic")
        return self


class LightKind(Spec):
    seconds: Seconds | None
    """Null: it does not burn down."""
    low_seconds: Count = 600
    """The warning comes with this much left."""
    radius_feet: Count = 30
    """Of bright light. With 0 it gives only dim light."""
    dim_feet: Count = 0
    """Of dim light, beyond that."""
    supplies: Names = []
    """Kindling uses up one of the first of these that the character has."""
    needs: Names = []
    """Kindling needs each of these too, and they are kept."""
    refuel: Name | None = None
    """The supply that refills it."""
    blows_out: bool = False


class LightShown(StrEnum):
    EXACT = "exact"
    BAND = "band"
    HIDDEN = "hidden"


class LightSharing(StrEnum):
    SEPARATE = "separate"
    SHARED = "shared"
    REPLACE = "replace"


class LightRules(Spec):
    kinds: Annotated[dict[Name, LightKind], Field(max_length=100)]
    shown: LightShown
    """How much players are told of the time that lights have left."""
    sharing: LightSharing
    """Whether a party's lights burn apart, on one timer, or one at a time."""
    dim_unless_held: bool
    limits_sight: bool = False
    """Creatures are seen only as far off as light or infravision reaches."""
    darkvision: bool = False
    """Infravision makes darkness dim, and dim light bright."""
    map_in_dark: bool
    creatures_see_in_dark: bool
    """False: only in a mythic underworld, or where a creature is said to."""
    infravision_feet: Positive
    infravision_seconds: Seconds


class DoorRules(Spec):
    stuck: bool
    """Whether a door is stuck unless marked otherwise."""
    shut: bool
    """Whether doors shut by themselves."""
    force: Check
    max_forcers: Rate
    crowd_cannot_react: bool
    """When more than one forces, they cannot react to what waits beyond."""
    retry_seconds: Count
    pick: Check | None
    """Picking a lock. Null: the referee says."""
    slip: Check | None
    """Whether a spike slips. Null: never."""
    shut_spikes_slip: bool
    """Whether a spike that holds a door shut may slip too."""
    listen: Check
    listen_once_a_turn: bool
    thoughts_turns: Annotated[float, Field(ge=0, le=1_000)]
    """How long Detect Thoughts takes."""


class SearchRules(Spec):
    check: Check
    wall_feet: Rate
    """The wall that one character covers in a Turn."""
    area_turns: Rate
    container_turns: Rate
    one_try: bool
    """Each character may search each place only once."""
    notice: Check | None
    """Sensing a secret door in passing."""
    noticers: Species | None
    """The species that can. Null: anyone."""


class LoadingRules(Spec):
    coins: Positive
    turns: Rate
    """The time that loading `coins` takes."""


class TrapRules(Spec):
    check: Check | None
    """Whether a trap springs. Null: unless the character passes a Danger Roll."""
    ability: ScoreName
    """For that Danger Roll."""
    spring_in_dark: bool
    save_dice: CheckDice
    poison_save: Integer
    """For a character who was given none."""
    save: Check | None = None
    """Rolled in place of that usual save against poison."""
    step_round: StepRound = StepRound.NEVER
    """When those who know of a trap pass it with no roll. `walking`: but not in flight."""
    notice: Check | None = None
    """Noticing a trap before passing it, without searching. Null: nobody does."""
    find: Attempt = Attempt(check=Check(target=1), turns=1)
    find_on_treasure: Attempt | None = None
    """Null: as `find`."""
    disarm: Attempt = Attempt(check=Check(target=2), turns=1)
    disarm_on_treasure: Attempt | None = None
    """Null: as `disarm`."""


class RoundRules(Spec):
    actions: Rate
    steps: Rate
    """Actions and movements together."""
    skips: Count
    """How often a player may be skipped in a round and still come back."""


class DangerRules(Spec):
    roll: Check
    stealth: ScoreName = "dex"
    """The ability or skill for hiding and sneaking."""
    prying: ScoreName = "str"
    darkness: ScoreName | None = None
    """The ability rolled at each round's end in the dark."""
    conditions: Lookup | None = None
    """What failing that roll brings."""
