"""Wandering checks: by the Turn, by the round, or by the hour overland."""

from typing import Annotated

from linkboy.game import effort
from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules import (
    encounters,
    frequency,
    hazards,
    idling,
    rolling,
    tables,
)
from linkboy.game.rules.frequency import Frequency
from linkboy.game.rules.memo import remembered
from linkboy.game.rules.odds import Chance, band_odds
from linkboy.game.rules.rolling import Purpose
from linkboy.game.rules.travel import roll_call
from linkboy.game.ruleset.checks import Edge, Passes
from linkboy.game.ruleset.meeting import Hazard, HazardBand
from linkboy.game.specs.tables import TableSpec
from linkboy.game.state.dungeon import Creature
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Character, Group, Party


class WanderingChecked(Event, tag="wandering.checked"):
    """For the referee: a wandering check was made."""

    character_ids: list[str]
    hit: bool
    hazard: Hazard | None


class EncounterPending(Event, tag="encounter.pending"):
    """For the referee: creatures are coming. Start the encounter, or dismiss it."""

    character_ids: list[str]
    creatures: Annotated[list[Creature], about("If empty, `startEncounter` rolls them.")]


def _groups(play: Play) -> list[Group]:
    """Those at large in the dungeon. A table that tracks no characters is one group."""
    parties, characters = play.game.parties, play.game.characters.values()
    if not characters:
        return [Group(next(iter(parties.values())), None, [])]
    return play.groups([each for each in characters if _at_large(play, each)])


def _at_large(play: Play, who: Character) -> bool:
    return who.active and not (who.outside or play.game.parties[who.party_id].route)


def exposed(play: Play, party_id: str | None = None) -> list[Group]:
    """The groups that wanderers could come upon now."""
    groups, meetings = _groups(play), play.game.encounters
    play.effort.charge(len(groups) * (effort.GROUP + len(meetings)))
    if party_id:
        groups = [group for group in groups if group.party.id == party_id]
    return [group for group in groups if not play.encounter_of(group)] if meetings else groups


def _chance(play: Play, group: Group, edge: Edge | None = None) -> Chance | None:
    """None where the hazard die decides."""
    rules = play.ruleset.wandering
    own = None if play.game.checks_alike else frequency.own_chance(play, group)
    if rules.hazard and not own:
        return None
    avoids = rules.check.avoids
    if not own:
        edge = rolling.partys_edge(rules.check, edge, welcome=False)
        return rolling.chance(play, rules.check, edge=edge)
    die, against = tables.one_die(own.out_of), edge and edge.opposite
    # Creatures come at the same end of the die as they do everywhere else.
    if (rules.check.passes is Passes.AT_LEAST) != avoids:
        return Chance(die, Passes.AT_LEAST, own.out_of - own.hits + 1, 0, False, against)
    return Chance(die, Passes.AT_MOST, own.hits, 0, False, against)


@remembered
def _hazard_odds(play: Play) -> Fraction:
    die = play.ruleset.wandering.hazard
    assert die
    return band_odds(die.dice, die.bands, Hazard.ENCOUNTER)


def quote_odds(play: Play, group: Group, edge: Edge | None) -> Fraction:
    """That an extra check hits. Refuses one that cannot be made so."""
    if chance := _chance(play, group, edge):
        return chance.odds
    if edge:
        raise Refusal(
            Code.NO_EFFECT, "The hazard die has no better or worse. Give no edge.", fields=["edge"]
        )
    return _hazard_odds(play)


def check(play: Play, group: Group, edge: Edge | None = None) -> None:
    chance = _chance(play, group, edge)
    hit = bool(chance and rolling.happens(play, Purpose.WANDERING, chance, group, secret=True))
    band = None if hit else _hazard(play, group, no_encounter=bool(chance))
    if band:
        hit, text = band.gives is Hazard.ENCOUNTER, hazards.wording(band)
    else:
        text = "Something wanders near." if hit else "Nothing wanders near."
    event = WanderingChecked(group.ids, hit, band.gives if band else None, text=text)
    play.tell(group, event, secret=True)
    if hit:
        _bring_creatures(play, group, hazards.table_of(play, band) if band else None)
    elif band:
        hazards.befall(play, group, band)


def _hazard(play: Play, group: Group, *, no_encounter: bool) -> HazardBand | None:
    """Where a place's own chance has said that nothing comes, the die cannot say otherwise."""
    if not (die := play.ruleset.wandering.hazard):
        return None
    band = hazards.roll(play, group, die)
    return hazards.QUIET if no_encounter and band.gives is Hazard.ENCOUNTER else band


def _bring_creatures(play: Play, group: Group, table: TableSpec | None) -> None:
    """A check cannot wait for the next command, but the table and the meeting can."""
    creatures: list[Creature] = []
    if not play.effort.nearly_spent and not (creatures := tables.creatures(play, group, table)):
        return  # It was only an omen or an event.
    encounter = Encounter(group.party.id, group.ids, creatures, Stage.PENDING)
    play.game.encounters.append(encounter)
    if play.ruleset.wandering.ask or play.effort.nearly_spent:
        coming = roll_call(creatures) if creatures else "creatures that are not yet rolled"
        text = f"Coming: {coming}. Start the encounter, or dismiss it."
        play.tell(group, EncounterPending(group.ids, creatures, text=text), secret=True)
    else:
        encounters.start(play, encounter, encounters.Approach())


def _counters(group: Group) -> list[Character] | list[Party]:
    return group.characters or [group.party]


def rounds_to_check(play: Play, group: Group) -> int | None:
    """1 is at the end of this round, or hour overland. None where it is safe."""
    often = frequency.of(play, group)
    if not (often and often.rounds):
        return None
    return max(1, often.rounds - max(each.unchecked for each in _counters(group)))


def count_round(play: Play, group: Group) -> None:
    if (to_go := rounds_to_check(play, group)) is None:
        return
    for each in _counters(group):
        each.unchecked = 0 if to_go == 1 else each.unchecked + 1
    if to_go == 1:
        check(play, group)


def _on_the_clock(play: Play, groups: list[Group]) -> list[tuple[Group, Frequency]]:
    groups = [group for group in groups if not idling.waits(play, group.party_id)]
    if len(groups) > 1 and not play.game.checks_alike:
        play.areas.need(group.area_id for group in groups if group.area_id)
    return [(group, often) for group in groups if (often := frequency.of(play, group))]


def after_passing_time(play: Play) -> None:
    if play.ruleset.wandering.on_pass_time:
        for group, _ in _on_the_clock(play, exposed(play)):
            check(play, group)


def next_due(play: Play) -> Fraction | None:
    """Those in an encounter count, since it may be over by then."""
    if play.undisturbed:
        return None
    game, rules = play.game, play.ruleset.wandering
    if game.overland or not (game.checks_alike and game.characters):
        periods = {often.seconds for _, often in _on_the_clock(play, _groups(play))}
        return min([_next(game.clock.now, period) for period in periods if period], default=None)
    # Every command asks this, so where no place differs it reads no area and makes no groups.
    if rules.enabled and (period := frequency.seconds_at(play, game.danger)):
        for each in game.characters.values():
            if _at_large(play, each) and not idling.waits(play, each.party_id):
                return _next(game.clock.now, period)
    return None


def _next(now: Fraction, period: Fraction | int) -> Fraction:
    return Fraction((now // period + 1) * period)


def fire(play: Play) -> None:
    if play.game.checks_alike and not play.game.overland:  # then it is due for all alike
        for group in exposed(play):
            if not idling.waits(play, group.party_id):
                check(play, group)
        return
    for group, often in _on_the_clock(play, exposed(play)):
        if often.seconds and not play.now % often.seconds:
            (count_round if often.hourly else check)(play, group)
