"""An encounter begins, with its activity, distance, dropped things and reaction, and goes on."""

from typing import Annotated

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event, Shown, about
from linkboy.game.exact import Fraction, exact
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules import (
    clock,
    joining,
    lights,
    rivals,
    rolling,
    round_timers,
    sight,
    supplies,
    surprise,
)
from linkboy.game.rules.rolling import Purpose
from linkboy.game.rules.surprise import Approach as Approach
from linkboy.game.rules.travel import roll_call
from linkboy.game.ruleset.checks import Check, read
from linkboy.game.state.burning import Light
from linkboy.game.state.dungeon import Creature
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Character, Group
from linkboy.game.words import listed, names

NAME_LENGTH = 200  # the most that a command can give


class SeenCreature(Shown):
    name: str
    count: int


class EncounterStarted(Event, tag="encounter.started"):
    """Characters have met creatures."""

    character_ids: list[str]
    seen: Annotated[list[SeenCreature], about("Empty if nobody can see them.")]
    distance_feet: float | None
    distance_band: str | None
    party_surprised: bool
    creatures_surprised: bool
    off_guard_ids: Annotated[list[str], about("Forced the door together, and cannot react.")]
    activity: str | None
    dim: Annotated[bool, about("They are seen, but beyond bright light.")] = False


class ItemDropped(Event, tag="item.dropped"):
    """Someone surprised lets go of something. `name` is null if the table must say what."""

    character_id: Annotated[str | None, about("Null for creatures.")]
    name: str | None


class ReactionRolled(Event, tag="reaction.decided"):
    """For the referee: how the creatures take to the party."""

    reaction: str


def under_way(play: Play, party_id: str | None = None) -> list[Encounter]:
    return [
        each
        for each in play.game.encounters
        if each.stage is not Stage.PENDING and party_id in (None, each.party_id)
    ]


def kind_of(creature: Creature) -> str:
    """Creatures of one name are of one kind."""
    return creature.name[:NAME_LENGTH].lower()


def kinds(encounter: Encounter) -> dict[str, Creature]:
    """The first of each kind stands for it."""
    found: dict[str, Creature] = {}
    for each in encounter.creatures:
        found.setdefault(kind_of(each), each)
    return found


def named(encounter: Encounter, name: str | None) -> Creature:
    """In the singular or the plural. Where there is only one kind, it needs no name."""
    there = kinds(encounter)
    meant = [each for kind, each in there.items() if name is None or kind == name.lower()]
    if name and not meant:
        meant = [c for c in there.values() if supplies.singular(c.name) == supplies.singular(name)]
    if len(meant) != 1:
        choices = listed(f"'{each.name}'" for each in there.values())
        raise Refusal(
            Code.UNKNOWN_CREATURE,
            f"Name one kind of creature. Here are {choices}.",
            fields=["name"],
        )
    return meant[0]


def in_full_view(encounter: Encounter) -> list[SeenCreature]:
    return [SeenCreature(each.name, each.count) for each in encounter.creatures]


def seen(play: Play, encounter: Encounter) -> list[SeenCreature]:
    return [] if _vision(play, encounter) is sight.Vision.DARK else in_full_view(encounter)


def _vision(play: Play, encounter: Encounter) -> sight.Vision:
    """How well the party sees the creatures."""
    group = play.group_of(encounter)
    if not group.characters:
        return sight.Vision.BRIGHT
    if surprise.carry_light(play, encounter) and any(each.active for each in group.characters):
        return sight.Vision.BRIGHT
    return sight.vision_at(play, group, encounter.gap)


def start(play: Play, encounter: Encounter, approach: Approach) -> None:
    ruleset, group = play.ruleset, play.group_of(encounter)
    encounter.stage = Stage.FACING
    joining.end_wait(group.characters)
    rivals.stop(play, group.party)
    round_timers.hold(play, [encounter])
    if ruleset.activity:
        total = _roll(play, group, Purpose.ACTIVITY, ruleset.activity.dice)
        encounter.activity = read(ruleset.activity.bands, total)
    surprise.decide(play, encounter, group, approach)
    _measure(play, encounter, group, approach)
    _announce(play, encounter, group)
    if drop := ruleset.surprise.drop:
        if encounter.party_surprised:
            for character in rolling.each_tries(play, Purpose.DROP, drop, group.characters):
                _fumble(play, character)
        if encounter.creatures_surprised and ruleset.surprise.creatures_drop:
            _creatures_fumble(play, encounter, drop)
    if ruleset.reaction.on_meeting:
        react(play, encounter)


def end_round(play: Play, encounter: Encounter) -> None:
    lasts = play.ruleset.fights.surprise_rounds
    if lasts and encounter.round >= lasts:
        encounter.party_surprised = encounter.creatures_surprised = False
        encounter.off_guard = []
    encounter.round += 1
    encounter.fought += clock.action_seconds(play, exact(play.ruleset.clock.round_seconds))
    round_timers.count_off(play, encounter)


def react(play: Play, encounter: Encounter, modifier: int = 0) -> None:
    lookup = play.ruleset.reaction.roll
    bonus = modifier + sum(each.reaction_modifier for each in encounter.creatures[:1])
    total = rolling.roll(play, Purpose.REACTION, lookup.dice, encounter, secret=True, bonus=bonus)
    decide(play, encounter, read(lookup.bands, total))


def decide(play: Play, encounter: Encounter, reaction: str) -> None:
    encounter.reaction = reaction
    text = f"Reaction of {roll_call(encounter.creatures)}: {reaction}."
    play.tell(encounter, ReactionRolled(reaction, text=text), secret=True)


def _roll(play: Play, group: Group, purpose: Purpose, dice: str) -> int:
    return rolling.roll(play, purpose, dice, group, secret=True)


def _measure(play: Play, encounter: Encounter, group: Group, approach: Approach) -> None:
    rules = play.ruleset.distance
    if rules.bands:
        band = read(rules.bands, _roll(play, group, Purpose.DISTANCE, rules.dice))
        encounter.distance_band, encounter.gap = band.name, Fraction(band.feet)
        return
    area = play.areas.get(encounter.lair_id or group.area_id)
    tunnel = (
        area and area.long_straight if approach.long_straight is None else approach.long_straight
    )
    if rules.light_radii and tunnel and surprise.carry_light(play, encounter):
        feet = rules.light_radii * rules.light_radius_feet
    else:
        dice = (encounter.party_surprised and rules.surprised_dice) or rules.dice
        feet = max(0, _roll(play, group, Purpose.DISTANCE, dice))
    if encounter.party_surprised:
        feet = round(Fraction(feet, rules.surprised_divisor))
    if approach.max_feet is not None:
        feet = min(feet, approach.max_feet)
    elif (rules.fits_area or encounter.lair_id) and area and area.length_feet:
        feet = min(feet, max(area.length_feet, area.width_feet or 0))
    encounter.gap = Fraction(feet)


def _announce(play: Play, encounter: Encounter, group: Group) -> None:
    visible = seen(play, encounter)
    who = roll_call(encounter.creatures) if visible else "something in the dark"
    activity = encounter.activity if visible else None
    dim = play.ruleset.light.limits_sight and _vision(play, encounter) is sight.Vision.DIM
    doing = f", {activity}" if activity else ""
    off_guard = [each for each in group.characters if each.id in encounter.off_guard]
    sentences = [
        f"Encounter: {who}{doing}, {encounter.distance_band or f'{encounter.gap} feet away'}.",
        "They are in dim light." if dim else "",
        "The party is surprised." if encounter.party_surprised else "",
        "The creatures are surprised." if encounter.creatures_surprised else "",
        f"{names(off_guard)} cannot react." if off_guard else "",
    ]
    event = EncounterStarted(
        text=" ".join(filter(None, sentences)),
        character_ids=group.ids,
        seen=visible,
        dim=dim,
        distance_feet=None if encounter.distance_band else float(encounter.gap),
        distance_band=encounter.distance_band,
        party_surprised=encounter.party_surprised,
        creatures_surprised=encounter.creatures_surprised,
        off_guard_ids=[each.id for each in off_guard],
        activity=activity,
    )
    play.tell(group, event)


def _fumble(play: Play, who: Character) -> None:
    lit = [each for each in sight.burning(play) if not each.timer_id]  # a spell is not in hand
    held: list[Light | str] = [each for each in lit if each.holder_id == who.id]
    held += who.holding
    which = 1
    if len(held) > 1:
        which = rolling.roll(play, Purpose.DROPPED_ITEM, f"1d{len(held)}", who, who=who)
    thing = held[which - 1] if held else None
    if isinstance(thing, Light):
        lights.drop(play, thing, who)
        return
    if thing:
        who.holding.remove(thing)
    text = f"{who.name} drops {thing or 'whatever is in hand'}."
    play.tell(who, ItemDropped(who.id, thing, text=text))


def _creatures_fumble(play: Play, encounter: Encounter, check: Check) -> None:
    odds = rolling.chance(play, check)
    crowd = min(sum(each.count for each in encounter.creatures), limits.DICE)
    drops = sum(
        rolling.happens(play, Purpose.DROP, odds, encounter, secret=True)
        for _ in range(crowd)
        if not play.effort.nearly_spent
    )
    if drops:
        text = f"Of the creatures, {drops} let go of what they hold."
        play.tell(encounter, ItemDropped(None, None, text=text), secret=True)
