"""Which side is surprised as an encounter begins."""

from dataclasses import dataclass
from operator import attrgetter

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules import rolling, sight
from linkboy.game.rules.odds import Chance
from linkboy.game.rules.rolling import Purpose
from linkboy.game.ruleset.checks import Check, Edge
from linkboy.game.state.encounter import Encounter
from linkboy.game.state.party import Group


@dataclass(frozen=True, slots=True)
class Approach:
    """How the two sides come together."""

    through_door: bool = False
    alerted: bool = False  # the creatures know that someone is at the door
    warned: bool = False  # the party knows that something is there
    long_straight: bool | None = None
    max_feet: int | None = None
    edge: Edge | None = None  # the party's


def carry_light(play: Play, encounter: Encounter) -> bool:
    return any(each.carries_light for each in encounter.creatures) and not play.dungeon.mythic


def decide(play: Play, encounter: Encounter, group: Group, approach: Approach) -> None:
    ours = _of_party(play, encounter, group, approach)
    theirs = _of_creatures(play, encounter, group, approach)
    if approach.edge and not (isinstance(ours, Chance) or theirs):
        raise Refusal(
            Code.NO_EFFECT, "Neither side rolls for surprise here. Give no edge.", fields=["edge"]
        )

    def happens(purpose: Purpose, odds: Chance | bool) -> bool:
        if isinstance(odds, bool):
            return odds
        return rolling.happens(play, purpose, odds, group, secret=True)

    encounter.party_surprised = happens(Purpose.PARTY_SURPRISE, ours)
    encounter.creatures_surprised = happens(Purpose.CREATURE_SURPRISE, theirs)


def _of_party(play: Play, encounter: Encounter, group: Group, approach: Approach) -> Chance | bool:
    rules = play.ruleset.surprise
    in_dungeon = group.characters and not group.outside
    if rules.dark_surprises and in_dungeon and not sight.can_see(play, group):
        return True
    if approach.through_door:
        shielded = rules.door_shields_party
    else:
        shielded = rules.creature_light_shows and carry_light(play, encounter)
        shielded &= sight.lights_stand_out(play, group)
    if shielded or (approach.warned and rules.warning_shields_party) or not rules.party:
        return False
    edge = rolling.partys_edge(rules.party, approach.edge, welcome=False)
    return _least_likely(play, rules.party, group, [], edge)


def _of_creatures(
    play: Play, encounter: Encounter, group: Group, approach: Approach
) -> Chance | bool:
    rules = play.ruleset.surprise
    lit = rules.party_light_shows and bool(sight.burning_near(play, group))
    lit &= sight.lights_stand_out(play, group)
    if approach.alerted or (lit and not approach.through_door) or not rules.creatures:
        return False
    edge = rolling.partys_edge(rules.creatures, approach.edge, welcome=True)
    return _least_likely(play, rules.creatures, group, [(encounter.activity or "").lower()], edge)


def _least_likely(
    play: Play, check: Check, group: Group, traits: list[str], edge: Edge | None
) -> Chance:
    """A side has one roll. Its most alert member warns the rest, and its clumsiest betrays them."""
    chances = [
        rolling.chance(play, check, each, traits=traits, edge=edge) for each in group.characters
    ]
    if not chances:
        return rolling.chance(play, check, traits=traits, edge=edge)
    return min(chances, key=attrgetter("odds"))
