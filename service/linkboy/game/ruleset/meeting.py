"""The sections of a ruleset that govern meeting creatures."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import model_validator

from linkboy.game.exact import Fraction
from linkboy.game.ruleset.checks import RISING, Band, Check, CheckDice, Lookup
from linkboy.game.ruleset.exploring import Names, Rate
from linkboy.game.specs.base import Count, Id, Name, Positive, Spec, Text
from linkboy.game.specs.dungeon import Danger
from linkboy.game.specs.faults import at_fault
from linkboy.game.specs.tables import TableSpec, leads_to


class Hazard(StrEnum):
    ENCOUNTER = "encounter"
    FATIGUE = "fatigue"
    EXPIRY = "expiry"
    CHANGE = "change"
    SIGN = "sign"
    NOTHING = "nothing"


class HazardBand(Band[Hazard]):
    text: Text = ""
    """Told to the referee in place of the usual words."""
    table: TableSpec | None = None
    """Rolled on as well. For an `encounter`, it gives the creatures."""
    table_id: Id | None = None
    """The same, with one of the session's tables."""
    foretells: bool = False
    """The party's next wanderers are drawn now, so that the referee can give a sign of them."""

    @model_validator(mode="after")
    def _draws_once(self) -> Self:
        if sum(map(bool, (self.table, self.table_id, self.foretells))) > 1:
            raise at_fault("give only one of these", "table", "tableId", "foretells")
        if self.foretells and self.gives is Hazard.ENCOUNTER:
            raise ValueError("an encounter comes at once, so it cannot be foretold")
        if self.table and leads_to(self.table):
            raise at_fault("nest tables in the dungeon, and give the band that table's id", "table")
        return self


class HazardDie(Spec):
    dice: CheckDice
    bands: Annotated[list[HazardBand], RISING]


class ByDanger(Spec):
    """Null: never."""

    safe: Rate | None
    unsafe: Rate | None
    risky: Rate | None
    deadly: Rate | None

    def at(self, danger: Danger) -> int | None:
        rate: int | None = getattr(self, danger)
        return rate


class WanderingRules(Spec):
    enabled: bool
    ask: bool
    """False: an encounter starts without waiting for the referee."""
    check: Check
    every_turns: Rate | None
    checks_by_danger: ByDanger | None = None
    """How many checks come in every `everyTurns`. Null: one, whatever the danger."""
    every_rounds: ByDanger | None
    """Overland, these are hours."""
    danger: Danger
    """How dangerous a new session is. As a house rule mid-game, it sets the session's."""
    on_pass_time: bool
    """Whether each `passTime` brings a check of its own."""
    hazard: HazardDie | None
    """A die rolled in place of the check."""
    table: TableSpec
    """Used where the referee has given none."""

    def checks_at(self, danger: Danger) -> int | None:
        return self.checks_by_danger.at(danger) if self.checks_by_danger else 1

    @cached_property
    def turns_between(self) -> dict[Danger, Fraction | int | None]:
        """Kept, because every command asks. Whole numbers are quicker to reckon with."""
        found: dict[Danger, Fraction | int | None] = dict.fromkeys(Danger)
        for danger in Danger:
            if (turns := self.every_turns) and (checks := self.checks_at(danger)):
                found[danger] = Fraction(turns, checks) if turns % checks else turns // checks
        return found


class SurpriseRules(Spec):
    party: Check | None
    creatures: Check | None
    door_shields_party: bool
    """A party that comes through a door is never surprised."""
    warning_shields_party: bool
    """Nor by creatures that it has heard, sensed or smelled."""
    party_light_shows: bool
    """A party with a light surprises only through a door."""
    creature_light_shows: bool
    dark_surprises: bool
    """A party that cannot see is always surprised."""
    drop: Check | None
    """Whether a surprised character drops something held."""
    creatures_drop: bool


class Range(Spec):
    name: Name
    feet: Count
    """The gap with which a chase begins."""


class RangeBand(Band[Range]):
    pass


class DistanceRules(Spec):
    dice: CheckDice
    surprised_dice: CheckDice | None
    surprised_divisor: Rate
    bands: Annotated[list[RangeBand], RISING] | None
    """Names the distance instead of measuring it."""
    light_radii: Rate | None
    """Creatures with a light are seen at this many radii in a long straight tunnel."""
    light_radius_feet: Positive
    fits_area: bool


class ReactionRules(Spec):
    roll: Lookup
    on_meeting: bool
    """False: rolled only when the party stands, by smart creatures facing a superior force."""
    attack: Name
    """The reaction of creatures that do not roll."""


class Lures(Spec):
    """By the pursuer's intelligence."""

    none: Check
    semi: Check
    full: Check


class PursuitRules(Spec):
    no_evasion_feet: Count
    """A party that alone is surprised cannot flee from this close."""
    escape_feet: Count
    """The chase ends when the gap is more than this."""
    follow: Check
    """Whether pursuers go on past an obstacle."""
    food: Lures
    treasure: Lures
    food_supplies: Names
    lure_coins: Positive
    """How many coins are dropped unless the party says."""
