"""A searcher rolls once, secretly, for all that is hidden in a place, whatever the DC of each.

Rolling for each thing would tell a player with real dice how many there are.
"""

from collections.abc import Iterable

from linkboy.game.play import Play
from linkboy.game.rules import rolling
from linkboy.game.rules.odds import Chance
from linkboy.game.rules.rolling import Purpose
from linkboy.game.ruleset.checks import Check, Edge
from linkboy.game.state.party import Character, Group

Dc = int | None
"""None stands for the check's own target."""


def easiest(
    play: Play, check: Check, who: Character, dcs: Iterable[Dc], edge: Edge | None = None
) -> Chance:
    """Their chance of finding anything. With no DC it is the usual one."""
    chances = (rolling.chance(play, check, who, dc=dc, edge=edge) for dc in set(dcs) or [None])
    return max(chances, key=lambda each: (each.odds, -each.target))


def dcs_met(
    play: Play, purpose: Purpose, check: Check, group: Group, dcs: set[Dc], edge: Edge | None
) -> set[Dc]:
    """Each of the group rolls. Returns the DCs that anyone has met."""
    met = set()
    for who in group.characters:
        play.effort.charge(len(dcs))
        odds = easiest(play, check, who, dcs, edge)
        result = rolling.roll(
            play, purpose, odds.dice, who, secret=True, who=who, bonus=odds.bonus, against=odds
        )
        met |= {dc for dc in dcs if rolling.chance(play, check, who, dc=dc).happens(result)}
    return met
