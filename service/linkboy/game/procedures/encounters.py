"""The referee brings on creatures, judges them and ends the meeting."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from linkboy.game import fighting, limits
from linkboy.game.codes import Code
from linkboy.game.exact import ZERO
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import AboutEncounter, AtDoor, Checked, in_seconds
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import (
    amounts,
    building,
    encounters,
    joining,
    pursuit,
    rivals,
    survivors,
    tables,
    wandering,
)
from linkboy.game.rules.joining import EncounterEnded
from linkboy.game.specs.base import Count, Modifier, Name, Spec
from linkboy.game.specs.contents import Creatures, Intelligence
from linkboy.game.state.dungeon import Area, Exit
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote


def _those_there(play: Play, order: AboutEncounter) -> Group:
    party = choosing.party(play, order)
    if not (order.character_ids or play.members(party.id)):
        return Group(party, None, [])
    return play.everyone_with(choosing.group(play, order, order.character_ids))


def _require_free(play: Play, who: Group) -> None:
    if play.encounter_of(who):
        raise Refusal(Code.IN_ENCOUNTER, "They already have an encounter. End or dismiss it first.")


class CheckWandering(AboutEncounter, Checked):
    """With advantage, creatures are less likely to come."""


@procedure({"rolls": [{"purpose": "wandering", "faces": [6]}]}, referee_only=True)
def check_wandering(play: Play, order: CheckWandering) -> Iterator[Quote]:
    """Make an extra wandering check, as for a loud disturbance."""
    who = _those_there(play, order)
    _require_free(play, who)
    yield Quote(odds={"encounter": wandering.quote_odds(play, who, order.edge)})
    wandering.check(play, who, order.edge)


@check_wandering.offered
def _checking(play: Play) -> Offers[CheckWandering]:
    for who in wandering.exposed(play):
        order = CheckWandering(character_ids=who.ids or None)
        yield Offer(Topic.ENCOUNTERS, "Check for wanderers", None, "Check for wanderers", order)


class StartEncounter(AboutEncounter, AtDoor, Checked):
    """An `edge` is the party's, on each side's roll for surprise."""

    creatures: Creatures | None = None
    """By default the pending ones, this area's, those beyond an open door, or from the table."""
    through_door: bool | None = None
    """By default, true for an area's creatures when the party has just come by a door."""
    alerted: bool | None = None
    """The creatures know the party is coming. By default, if forcing the door failed at first."""
    warned: bool | None = None
    """The party has heard, sensed or smelled them. By default, as the door remembers."""
    long_straight: bool | None = None
    """In a long straight tunnel. By default, as the area says."""
    max_feet: Count | None = None
    """The most that obstacles allow the distance to be."""

    works_outside = True


def _door_between(play: Play, order: StartEncounter, who: Group) -> Exit | None:
    if order.exit_id or order.door:
        return choosing.doorway(play, order, who)
    return play.exits.get(who.last_door_id)


def _lair(play: Play, order: StartEncounter, who: Group, exit: Exit | None) -> Area | None:
    here, beyond = play.areas.get(who.area_id), None
    if exit and who.area_id in exit.between and (order.exit_id or (exit.door and exit.door.open)):
        beyond = play.areas[exit.beyond(who.area_id)]
    return next((area for area in (here, beyond) if area and area.creatures), None)


@procedure(
    {
        "creatures": [{"name": "Goblin", "count": 5, "movement": 9}],
        "rolls": [
            {"purpose": "partySurprise", "faces": [4]},
            {"purpose": "distance", "faces": [2, 2]},
        ],
    },
    referee_only=True,
)
def start_encounter(play: Play, order: StartEncounter) -> Iterator[Quote]:
    """Begin an encounter: roll surprise, distance and whatever else the ruleset asks."""
    pending = choosing.encounter(play, order, Stage.PENDING)
    who = play.group_of(pending) if pending else _those_there(play, order)
    if not pending:
        _require_free(play, who)
    if who.outside and not (order.creatures or pending):
        raise Refusal(
            Code.NEEDS_CREATURES,
            "They are outside the dungeon. Say which creatures they meet.",
            fields=["creatures"],
        )
    exit = _door_between(play, order, who)
    yield Quote()

    rivals.stop(play, who.party)
    lair = None if pending or order.creatures else _lair(play, order, who, exit)
    encounter = pending or Encounter(
        who.party.id, who.ids, [], Stage.PENDING, lair.id if lair else None
    )
    if not pending:
        play.game.encounters.append(encounter)
    encounter.creatures = (
        building.creatures(amounts.for_an_encounter(play, order.creatures or []))
        or list(lair.creatures if lair else encounter.creatures)
        or tables.creatures(play, who)
    )
    if not encounter.creatures:  # The table gave only omens or events.
        play.game.encounters.remove(encounter)
        return
    by_door = order.through_door
    if by_door is None:
        entering = lair and exit and (lair.id != who.area_id or who.came_by_door)
        by_door = bool(order.exit_id or order.door or entering)
    door = exit.door if exit and by_door else None
    smelled = by_door and any(each.odorous for each in encounter.creatures)
    forewarned = smelled or bool(door and who.party.id in door.warned)
    approach = encounters.Approach(
        through_door=by_door,
        alerted=bool(door and door.alerted) if order.alerted is None else order.alerted,
        warned=forewarned if order.warned is None else order.warned,
        long_straight=order.long_straight,
        max_feet=order.max_feet,
        edge=order.edge,
    )
    if door:
        encounter.off_guard = [id for id in door.off_guard if id in who.ids]
        door.alerted, door.warned, door.off_guard = False, [], []
    encounters.start(play, encounter, approach)


@start_encounter.offered
def _starting(play: Play) -> Offers[StartEncounter]:
    for _, ids in offering.encounters_at(play, Stage.PENDING):
        order = StartEncounter(character_ids=ids)
        label = "Start the pending encounter"
        yield Offer(Topic.ENCOUNTERS, "Start the encounter", None, label, order)
    for who in wandering.exposed(play):
        order = StartEncounter(character_ids=who.ids or None)
        yield Offer(Topic.ENCOUNTERS, "Start an encounter", None, "Start an encounter", order)


class DismissEncounter(AboutEncounter):
    pass


@procedure({}, after=("checkWandering",), referee_only=True)
def dismiss_encounter(play: Play, order: DismissEncounter) -> Iterator[Quote]:
    """Wave away a pending encounter. The party is not told, and can go on."""
    if not (pending := choosing.encounter(play, order, Stage.PENDING)):
        raise Refusal(Code.NO_ENCOUNTER, "No encounter is pending.")
    yield Quote()
    joining.dismiss(play, pending)


@dismiss_encounter.offered
def _dismissing(play: Play) -> Offers[DismissEncounter]:
    for _, ids in offering.encounters_at(play, Stage.PENDING):
        order = DismissEncounter(character_ids=ids)
        label = "Dismiss the pending encounter"
        yield Offer(Topic.ENCOUNTERS, "Dismiss the encounter", None, label, order)


class Force(StrEnum):
    INFERIOR = "inferior"
    EQUAL = "equal"
    SUPERIOR = "superior"


class Stand(AboutEncounter):
    force: Force = Force.EQUAL
    """How the party looks to the creatures."""
    parley: bool = False
    """The party's conduct earns a reaction roll, whatever else."""
    modifier: Modifier = 0
    """To the reaction roll."""


@procedure({"force": "superior"}, after=("startEncounter",), ruleset="talysman", referee_only=True)
def stand(play: Play, order: Stand) -> Iterator[Quote]:
    """The party stands its ground, and the creatures attack or roll their reaction.

    Where reactions are not rolled on meeting, only smart creatures that face a superior force
    roll, unless their personality or the party's conduct says otherwise.
    """
    encounter, rules = choosing.encounter_under_way(play, order), play.ruleset.reaction
    yield Quote()
    if encounter.stage is Stage.PURSUIT:
        pursuit.end(play, encounter, "caught")
    cowed = pursuit.intelligence(encounter) is Intelligence.FULL and order.force is Force.SUPERIOR
    if rules.on_meeting or cowed or order.parley or any(c.parleys for c in encounter.creatures):
        encounters.react(play, encounter, order.modifier)
    else:
        encounters.decide(play, encounter, rules.attack)


@stand.offered
def _standing(play: Play) -> Offers[Stand]:
    for _, ids in offering.encounters_at(play, Stage.FACING):
        if play.ruleset.reaction.on_meeting:
            order = Stand(character_ids=ids)
            label = "Roll the reaction again"
            yield Offer(Topic.ENCOUNTERS, "Roll the reaction", None, label, order)
            continue
        order = Stand(character_ids=ids)
        yield Offer(Topic.ENCOUNTERS, "Stand", None, "Stand, as no superior force", order)
        order = Stand(character_ids=ids, force=Force.SUPERIOR)
        label = "Stand, as a superior force"
        yield Offer(Topic.ENCOUNTERS, "Stand as superior", None, label, order)


class CreaturesLeftSpec(Spec):
    name: Name | None = None
    """Needed where there are several kinds."""
    count: Count


class EndEncounter(AboutEncounter):
    turns: Annotated[float, Field(ge=0, le=limits.JUMP_SECONDS)] | None = None
    """How long it took in all, with the rounds that were fought. By default, only those."""
    defeated: bool = False
    """None is left. An area's own creatures are taken out of it."""
    left: Annotated[list[CreaturesLeftSpec], Field(max_length=limits.THINGS)] | None = None
    """Only these are left, and their area keeps no others of those that were met."""
    stay: bool = False
    """Those that are left stay in the area where it ends, as its own."""


def _left(order: EndEncounter, encounter: Encounter) -> Counter[str]:
    """How many there still are of each kind."""
    if order.left is None and not order.defeated:
        return survivors.head_count(encounter.creatures)
    left = survivors.count_left(encounter, ((each.name, each.count) for each in order.left or ()))
    if order.defeated and left.total():
        raise Refusal(
            Code.INVALID_INPUT,
            "Defeated means that none is left. Say only one or the other.",
            fields=["defeated", "left"],
        )
    return left


@procedure({"turns": 1}, after=("startEncounter",), referee_only=True)
def end_encounter(play: Play, order: EndEncounter) -> Iterator[Quote]:
    """End an encounter, and say what is left of the creatures.

    Those in it get no wandering check for the time that it took.
    """
    encounter = choosing.encounter_under_way(play, order)
    length = in_seconds(play, order.turns) if order.turns else ZERO
    left = _left(order, encounter)
    new_home = survivors.new_home(play, encounter, left) if order.stay else None
    yield Quote(fighting.ending_cost(encounter, length))
    fighting.spend_the_rest(play, encounter, length)
    play.game.encounters.remove(encounter)
    defeated = not left.total()
    text = f"The encounter is over{': the creatures are defeated' if defeated else ''}."
    event = EncounterEnded(encounter.character_ids, encounter.round - 1, defeated, text=text)
    play.tell(encounter, event)
    if defeated or order.left or order.stay:
        survivors.settle(play, encounter, left, new_home)
    if encounter.stage is Stage.PURSUIT:
        pursuit.tire(play, encounter)


@end_encounter.offered
def _ending(play: Play) -> Offers[EndEncounter]:
    for encounter, ids in offering.encounters_at(play, Stage.FACING, Stage.PURSUIT):
        order = EndEncounter(character_ids=ids)
        yield Offer(Topic.ENCOUNTERS, "End the encounter", None, "End the encounter", order)
        if encounter.lair_id:
            order = EndEncounter(character_ids=ids, defeated=True)
            label = "End it: they are defeated"
            yield Offer(Topic.ENCOUNTERS, "End in victory", None, label, order)
