"""The sections of a ruleset that govern meeting creatures."""

from enum import StrEnum
from typing import Annotated

from linkboy.game.ruleset.checks import RISING, Band, Check, CheckDice, Lookup
from linkboy.game.ruleset.exploring import Names, Rate
from linkboy.game.specs.base import Count, Name, Positive, Spec
from linkboy.game.specs.dungeon import Danger
from linkboy.game.specs.tables import TableSpec


class Hazard(StrEnum):
    ENCOUNTER = "encounter"
    FATIGUE = "fatigue"
    EXPIRY = "expiry"
    CHANGE = "change"
    SIGN = "sign"
    NOTHING = "nothing"


class HazardBand(Band[Hazard]):
    pass


class HazardDie(Spec):
    dice: CheckDice
    bands: Annotated[list[HazardBand], RISING]


class ByDanger(Spec):
    """Null: never."""

    safe: Rate | None
    unsafe: Rate | None
    risky: Rate | None
    deadly: Rate | None


class WanderingRules(Spec):
    enabled: bool
    ask: bool
    """False: an encounter starts without waiting for the referee."""
    check: Check
    every_turns: Rate | None
    every_rounds: ByDanger | None
    """Overland, these are hours."""
    danger: Danger
    """How dangerous a new session is."""
    on_pass_time: bool
    """Whether each `passTime` brings a check of its own."""
    hazard: HazardDie | None
    """A die rolled in place of the check."""
    table: TableSpec
    """Used where the referee has given none."""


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
