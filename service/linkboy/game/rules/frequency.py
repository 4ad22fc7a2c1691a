"""How often a group's wandering checks come, and their chance: area over level over session."""

from dataclasses import dataclass
from math import ceil

from linkboy.game.codes import Code
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules import levels
from linkboy.game.ruleset.meeting import WanderingRules
from linkboy.game.specs.dungeon import Danger
from linkboy.game.state.dungeon import Area
from linkboy.game.state.levels import Level
from linkboy.game.state.party import Group
from linkboy.game.state.wandering import PlainChance

HOUR = 3600

Place = Area | Level


@dataclass(slots=True)
class Frequency:
    """With neither `seconds` nor `rounds`, checks come only with the referee's `passTime`."""

    seconds: Fraction | int | None = None
    rounds: int | None = None
    hourly: bool = False  # overland, each hour counts as one of the rounds


def _places(play: Play, group: Group) -> list[Place]:
    """Those that may have something to say, nearest first."""
    area = play.areas.get(group.area_id)
    level = play.dungeon.levels.get(area.level if area else levels.level_of(play, group))
    return [each for each in (area, level) if each]


def own_chance(play: Play, group: Group) -> PlainChance | None:
    said = (each.wandering.chance for each in _places(play, group) if each.wandering)
    return next(filter(None, said), None)


def of(play: Play, group: Group) -> Frequency | None:
    """None where checks are off, or it is safe."""
    rules = play.ruleset.wandering
    places = [] if play.game.checks_alike else _places(play, group)
    if not _enabled(rules, places):
        return None
    danger = None
    for place in places:
        # A place's own rate sets aside the danger of a wider one, but not of a nearer.
        danger, own = danger or place.danger, place.wandering
        if own and own.every_turns:
            seconds, times = (
                own.every_turns * play.ruleset.clock.turn_seconds,
                _times(rules, danger),
            )
            return Frequency(Fraction(seconds, times)) if times else None
        if own and own.every_rounds and rules.every_rounds:
            times = _times(rules, danger)
            return _by_rounds(play, ceil(own.every_rounds / times)) if times else None
    return _by_the_ruleset(play, danger or play.game.danger)


def seconds_at(play: Play, danger: Danger) -> Fraction | int | None:
    """Between checks, at the ruleset's own rate."""
    ruleset = play.ruleset
    turns = ruleset.wandering.turns_between[danger]
    return turns and turns * ruleset.clock.turn_seconds


def _enabled(rules: WanderingRules, places: list[Place]) -> bool:
    for place in places:
        if place.wandering and place.wandering.enabled is not None:
            return place.wandering.enabled
    return rules.enabled


def _times(rules: WanderingRules, danger: Danger | None) -> int | None:
    if danger and rules.checks_by_danger:
        return rules.checks_by_danger.at(danger)
    return None if danger and rules.every_rounds and not rules.every_rounds.at(danger) else 1


def _by_rounds(play: Play, rounds: int) -> Frequency:
    return Frequency(HOUR, rounds, hourly=True) if play.game.overland else Frequency(None, rounds)


def _by_the_ruleset(play: Play, danger: Danger) -> Frequency | None:
    rules = play.ruleset.wandering
    rounds = rules.every_rounds.at(danger) if rules.every_rounds else None
    if not (rounds or rules.checks_at(danger)):
        return None
    if play.game.overland and rules.every_rounds:
        return _by_rounds(play, rounds) if rounds else Frequency()
    return Frequency(seconds_at(play, danger), rounds)


def require_danger_to_count(play: Play) -> None:
    rules = play.ruleset.wandering
    if not (rules.checks_by_danger or rules.every_rounds):
        raise Refusal(
            Code.NO_EFFECT,
            "Danger changes nothing under this game's rules. First make a house rule for "
            "wandering checks by danger.",
            remedy="changeHouseRules",
            fields=["danger"],
        )


def require_rounds(play: Play, field: str) -> None:
    if not play.ruleset.wandering.every_rounds:
        raise Refusal(
            Code.NO_EFFECT,
            "This game's wandering checks do not go by rounds. Give a number of Turns, or a "
            "danger.",
            fields=[field],
        )
