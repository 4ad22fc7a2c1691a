"""Wandering checks: by the Turn, by the round, or by the hour overland."""

from typing import Annotated

from linkboy.game import effort
from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.rules import encounters, lights, rest, rolling, sight, tables, timers
from linkboy.game.rules.memo import remembered
from linkboy.game.rules.rolling import Purpose
from linkboy.game.rules.travel import roll_call
from linkboy.game.ruleset.checks import Edge, read
from linkboy.game.ruleset.meeting import Hazard, HazardDie
from linkboy.game.state.burning import TimerKind
from linkboy.game.state.dungeon import Creature
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Group

HOUR = 3600

HAZARDS = {
    Hazard.ENCOUNTER: "an encounter",
    Hazard.FATIGUE: "fatigue",
    Hazard.EXPIRY: "lights and effects expire",
    Hazard.CHANGE: "the dungeon changes",
    Hazard.SIGN: "a sign of the next encounter",
    Hazard.NOTHING: "nothing",
}


class WanderingChecked(Event, tag="wandering.checked"):
    """For the referee: a wandering check was made."""

    character_ids: list[str]
    hit: bool
    hazard: Hazard | None


class EncounterPending(Event, tag="encounter.pending"):
    """For the referee: creatures are coming. Start the encounter, or dismiss it."""

    character_ids: list[str]
    creatures: Annotated[list[Creature], about("If empty, `startEncounter` rolls them.")]


def exposed(play: Play, party_id: str | None = None) -> list[Group]:
    """The groups that get checks. A table that tracks no characters is one group."""
    nobody = Group(next(iter(play.game.parties.values())), None, [])
    groups = play.groups() if play.game.characters else [nobody]
    play.effort.charge(len(groups) * (effort.GROUP + len(play.game.encounters)))
    return [
        group
        for group in groups
        if party_id in (None, group.party.id)
        and not (group.party.route or play.encounter_of(group))
    ]


@remembered
def encounter_odds(play: Play) -> Fraction:
    rules = play.ruleset.wandering
    if rules.hazard:
        return rolling.band_odds(rules.hazard.dice, rules.hazard.bands, Hazard.ENCOUNTER)
    return rolling.chance(play, rules.check).odds


def check(play: Play, group: Group, edge: Edge | None = None) -> None:
    rules, party_id = play.ruleset.wandering, group.party.id
    if rules.hazard:
        hazard = _roll_hazard(play, group, rules.hazard)
        hit, text = hazard is Hazard.ENCOUNTER, f"Hazard: {HAZARDS[hazard]}."
    else:
        odds, hazard = rolling.chance(play, rules.check, edge=edge), None
        hit = rolling.happens(play, Purpose.WANDERING, odds, party_id, secret=True)
        text = "Something wanders near." if hit else "Nothing wanders near."
    play.tell(party_id, WanderingChecked(group.ids, hit, hazard, text=text), secret=True)
    if hit:
        _bring_creatures(play, group)
    elif hazard is Hazard.FATIGUE:
        tired = [each for each in group.characters if not (each.resting or each.rest_owed)]
        rest.owe(play, tired, play.ruleset.rest.turns)
    elif hazard is Hazard.EXPIRY:
        _expire(play, group)


def _roll_hazard(play: Play, group: Group, die: HazardDie) -> Hazard:
    return read(
        die.bands, rolling.roll(play, Purpose.HAZARD, die.dice, group.party.id, secret=True)
    )


def _bring_creatures(play: Play, group: Group) -> None:
    """A check cannot wait for the next command, but the table and the meeting can."""
    creatures = [] if play.effort.nearly_spent else tables.creatures(play, group)
    encounter = Encounter(group.party.id, group.ids, creatures, Stage.PENDING)
    play.game.encounters.append(encounter)
    if play.ruleset.wandering.ask or play.effort.nearly_spent:
        coming = roll_call(creatures) if creatures else "creatures that are not yet rolled"
        text = f"Coming: {coming}. Start the encounter, or dismiss it."
        play.tell(group, EncounterPending(group.ids, creatures, text=text), secret=True)
    else:
        encounters.start(play, encounter, encounters.Approach())


def _expire(play: Play, group: Group) -> None:
    """What there is no room left to tell of falls due instead, and so ends in the next advance."""
    for light in sight.burning_near(play, group):
        if light.party_id == group.party.id and lights.uses_fuel(play, light):
            if play.effort.spent:
                light.ends_at, light.warned = play.now, True
            else:
                lights.expire(play, light)
    bearers = {None, *group.ids}
    for timer in list(play.game.timers.values()):
        theirs = timer.party_id == group.party.id and timer.character_id in bearers
        if theirs and timer.kind is not TimerKind.REMINDER and timer.ends_at is not None:
            if play.effort.spent:
                timer.ends_at, timer.repeats = play.now, False
            else:
                timers.end(play, timer)


def rounds_to_check(play: Play, group: Group) -> int | None:
    """1 is at the end of this round, or hour overland. None where it is safe."""
    rules = play.ruleset.wandering
    if not (rules.enabled and rules.every_rounds):
        return None
    area = play.areas.get(group.area_id)
    every: int | None = getattr(rules.every_rounds, (area and area.danger) or play.game.danger)
    return every and max(1, every - max((each.unchecked for each in group.characters), default=0))


def count_round(play: Play, group: Group) -> None:
    if (to_go := rounds_to_check(play, group)) is None:
        return
    for each in group.characters:
        each.unchecked = 0 if to_go == 1 else each.unchecked + 1
    if to_go == 1:
        check(play, group)


def _by_the_hour(play: Play) -> bool:
    return play.game.overland and play.ruleset.wandering.every_rounds is not None


def next_due(play: Play) -> Fraction | None:
    rules = play.ruleset.wandering
    if not rules.enabled:
        return None
    if _by_the_hour(play):
        period = HOUR
    else:
        period = (rules.every_turns or 0) * play.ruleset.clock.turn_seconds
    return Fraction((play.now // period + 1) * period) if period else None


def fire(play: Play) -> None:
    for group in exposed(play):
        (count_round if _by_the_hour(play) else check)(play, group)
