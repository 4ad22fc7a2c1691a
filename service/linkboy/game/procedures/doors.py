"""Doors are forced, opened and shut."""

from collections.abc import Iterator
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import (
    AtDoor,
    CharacterIds,
    Checked,
    Deed,
    OneAtDoor,
    unless_null,
)
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Fact, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import (
    attempts,
    clock,
    doors,
    looking,
    rolling,
    together,
    walking,
    way_names,
)
from linkboy.game.rules.doors import DoorEvent
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.base import Integer
from linkboy.game.state.dungeon import Door
from linkboy.game.tasks import Quote
from linkboy.game.words import names, they


class DoorForced(DoorEvent, tag="door.forced"):
    """Characters tried to force a door."""

    character_ids: list[str]
    opened: bool
    off_guard_ids: Annotated[list[str], about("They cannot react to what waits beyond.")]


def _require_closed(door: Door) -> None:
    if door.open:
        raise Refusal(Code.DOOR_OPEN, "The door is already open. Go through it.", remedy="move")


class ForceDoor(AtDoor, Deed, Checked):
    character_ids: CharacterIds
    dc: Fact[Integer | None] = None
    """Referee only: the door's own target, which it keeps. For one that is not on the map, say."""


def _require_effect(play: Play, order: ForceDoor, *, stuck: bool) -> None:
    if not stuck and (order.edge or order.dc is not None):
        raise Refusal(
            Code.NO_EFFECT,
            "The door is not stuck, so nothing is rolled. Give no edge or DC.",
            fields=order.fields_given("edge", "dc"),
        )
    rolling.require_takes_dc(play.ruleset.doors.force, order.dc)


@procedure(
    {
        "characterIds": ["mira", "tam"],
        "exitId": "north",
        "rolls": [{"purpose": "forceDoor", "faces": [5, 2]}],
    }
)
def force_door(play: Play, order: ForceDoor) -> Iterator[Quote]:
    """Put shoulders to a stuck door. Each character rolls, and one success opens it.

    The first try takes no time. A failure alerts whatever is beyond.
    """
    rules, who = play.ruleset.doors, choosing.group(play, order, order.character_ids)
    exit = choosing.doorway(play, order, who, closed=True)
    door = choosing.door_of(exit)
    _require_closed(door)
    doors.require_unfastened(play, exit, door, who)
    if len(who.characters) > rules.max_forcers:
        play.refuse(Code.TOO_MANY_FORCERS, f"Only {rules.max_forcers} can force a door at once.")
    stuck = doors.is_stuck(play, door) or not exit.between
    _require_effect(play, order, stuck=stuck)
    dc = unless_null(order.dc, door.dc)
    tries = door.tries.get(who.party.id, 0)
    seconds = clock.action_seconds(play, rules.retry_seconds if tries else 0)
    task = order.task(play, who, f"force {exit.id}", seconds)
    if looking.fleeing(play, who):
        task.manner = "flight"
    known_dc = dc if play.by_referee else None
    chances = (rolling.chance(play, rules.force, each, dc=known_dc) for each in who.characters)
    odds = attempts.odds_of(play, "opens", rules.force, chances)
    yield task.quote(**odds if stuck else {"opens": Fraction(1)})

    doors.require_not_held(play, who, door)
    doors.step_up(play, who, exit)
    door.dc = dc
    if not task.carry_out():
        return
    opened = not stuck or bool(
        rolling.each_tries(
            play, Purpose.FORCE_DOOR, rules.force, who.characters, dc=dc, edge=order.edge
        )
    )
    crowd = opened and rules.crowd_cannot_react and len(who.characters) > 1
    door.alerted, door.off_guard = bool(tries) or not opened, who.ids if crowd else []
    outcome = "it opens" if opened else "it holds"
    text = f"{they(who.characters, 'shove')} {way_names.title(play, who, exit)}, and {outcome}."
    event = DoorForced(*doors.reference(exit), who.ids, opened, door.off_guard, text=text)
    play.tell(who, event)
    if opened:
        door.locked = door.barred = False  # if the referee overruled them
        doors.swing_open(play, exit, door, besides=who.party.id)
        together.open_up(play, who, exit)
    else:
        door.tries[who.party.id] = tries + 1


@force_door.offered
def _forcing(play: Play) -> Offers[ForceDoor]:
    rules = play.ruleset.doors
    odds = {
        c.id: rolling.chance(play, rules.force, c).odds for c in offering.ready_characters(play)
    }
    for who, way, door in offering.closed_doors_in_reach(play):
        if way.id and door and not doors.is_stuck(play, door):
            continue
        best = sorted(who.characters, key=lambda each: odds[each.id], reverse=True)
        for size in sorted({1, min(len(best), rules.max_forcers)}):
            order = ForceDoor(character_ids=[each.id for each in best[:size]], exit_id=way.id)
            verb = "Force" if size == 1 else "Force together"
            yield Offer(Topic.DOORS, verb, way, f"Force {way.name}: {names(best[:size])}", order)


class OpenDoor(OneAtDoor):
    pass


@procedure({"characterId": "mira", "exitId": "east"}, after=("unlockDoor",))
def open_door(play: Play, order: OpenDoor) -> Iterator[Quote]:
    """Open a door that is neither stuck nor fastened, without going through."""
    _, who = choosing.alone(play, order, order.character_id)
    exit = choosing.doorway(play, order, who, closed=True)
    door = choosing.door_of(exit)
    _require_closed(door)
    walking.require_passable(play, exit, who)
    task = order.task(play, who, f"open {exit.id}", spends=None)
    yield task.quote()
    doors.require_not_held(play, who, door)
    doors.step_up(play, who, exit)
    if task.carry_out():
        doors.forget_forcing(door)
        doors.swing_open(play, exit, door)


class ShutDoor(OneAtDoor):
    pass


@procedure({"characterId": "mira", "exitId": "north"}, after=("forceDoor",))
def shut_door(play: Play, order: ShutDoor) -> Iterator[Quote]:
    """Shut an open door. One that sticks is stuck again."""
    _, who = choosing.alone(play, order, order.character_id)
    exit = choosing.doorway(play, order, who)
    door = choosing.door_of(exit)
    if not door.open:
        raise Refusal(Code.DOOR_SHUT, "The door is already shut.")
    if door.spiked:
        play.refuse(
            Code.DOOR_SPIKED, "The door is spiked open. Pull the spike first.", remedy="removeSpike"
        )
    task = order.task(play, who, f"shut {exit.id}", spends=None)
    yield task.quote()
    doors.require_not_held(play, who, door)
    doors.step_up(play, who, exit)
    if task.carry_out() and door.open:
        doors.shut(play, exit, door)


@open_door.offered
def _opening(play: Play) -> Offers[OpenDoor]:
    for who, way, _ in offering.closed_doors_in_reach(play):
        order = OpenDoor(character_id=who.ids[0], exit_id=way.id)
        yield Offer(Topic.DOORS, "Open", way, f"Open {way.name}", order)


@shut_door.offered
def _shutting(play: Play) -> Offers[ShutDoor]:
    for who, way, _ in offering.doors_in_reach(play):
        order = ShutDoor(character_id=who.ids[0], exit_id=way.id)
        yield Offer(Topic.DOORS, "Shut", way, f"Shut {way.name}", order)
