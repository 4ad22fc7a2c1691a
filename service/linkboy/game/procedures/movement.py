"""Characters move, rest and look around."""

from collections.abc import Iterator
from functools import partial

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, going, offering
from linkboy.game.procedures.inputs import CharacterIds, Checked, Going, Timed, in_seconds
from linkboy.game.procedures.offer import Offer, Target, TargetKind, Topic
from linkboy.game.procedures.procedure import Command, Fact, Offers, procedure
from linkboy.game.procedures.walks import Walk
from linkboy.game.refusal import Refusal
from linkboy.game.rules import (
    gear,
    looking,
    secrets,
    trap_sites,
    traps,
    wayfinding,
)
from linkboy.game.rules.rest import needed, usual_turns
from linkboy.game.rules.wayfinding import Leg
from linkboy.game.specs.base import Turns
from linkboy.game.specs.contents import TrapSpec
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote, Task
from linkboy.game.words import duration, they


class Rested(Event, tag="rest.taken"):
    """Characters have finished a rest."""

    character_ids: list[str]
    seconds: float


class Move(Going, Timed, Checked):
    """An `edge` is the party's, on the rolls of any trap on the way."""

    character_ids: CharacterIds | None = None
    """By default, everyone whom the token plays. In turn order, any others are companions."""
    trap: Fact[TrapSpec | None] = None
    """Referee only: they pass this trap's trigger."""
    secret_door: Fact[bool] = False
    """Referee only: they pass a secret door, which an elf may sense."""


@procedure({"exitId": "north"}, after=("forceDoor",))
def move(play: Play, order: Move) -> Iterator[Quote]:
    """Go through an exit, to an area, or a number of feet, at the slowest mover's pace.

    A door that is not stuck or fastened is opened on the way. They go to an area by the way that
    the party knows, and stop where something happens. Where it knows none, the referee's command
    takes the exit that joins the two areas, or makes one.
    """
    near, companions = going.starting_places(play, order), play.ruleset.rounds is not None
    who = choosing.group(play, order, order.character_ids, near=near, companions=companions)
    yield from going.set_out(play, order, who, partial(_walk, play, order, who))


def _walk(
    play: Play, order: Move, who: Group, exit: Exit | None, onward: list[Leg]
) -> Iterator[Quote]:
    feet = exit.feet if exit else order.feet or 0
    walk = Walk(play, who, exit, feet, onward, order.meanwhile)
    yield walk.quote()

    play.trap_edge = order.edge
    if not walk.to_the_last_step():
        return
    trap = trap_sites.stated(play, who, order.trap)  # while they are still beside it
    walk.arrive()
    traps.pass_stated(who, trap)
    if order.secret_door and secrets.senses_a_door(play, who):
        text = "A secret door is sensed in passing."
        play.tell(who, secrets.SecretFound(None, None, text=text))


@move.offered
def _moving(play: Play) -> Offers[Move]:
    for ready in offering.ready_groups(play):
        bands = [("Go", ready)]
        if ready.party.round and (all_here := play.everyone_with(ready)).ids != ready.ids:
            bands.append(("Go together", all_here))
        landmarks = wayfinding.landmarks(play, ready)
        for verb, who in bands:
            exits = looking.known_exits(play, who)
            for way in (offering.way_out(play, who, each) for each in exits):
                order = Move(character_ids=who.ids, exit_id=way.id)
                yield Offer(Topic.MOVEMENT, verb, way, f"{verb} by {way.name}", order)
            if not exits:
                far = play.ruleset.movement.feet_per_turn * max(1, gear.pace(play, who.characters))
                for feet in (30,) if who.party.round else sorted({30, 60, far}):
                    order = Move(character_ids=who.ids, feet=feet)
                    label = f"{verb} {feet} feet"
                    yield Offer(Topic.MOVEMENT, f"{verb} {feet} feet", None, label, order)
            for area_id, place in landmarks.items():
                there = Target(TargetKind.AREA, area_id, place)
                order = Move(character_ids=who.ids, area_id=area_id)
                yield Offer(Topic.MOVEMENT, f"{verb} back", there, f"{verb} back to {place}", order)


class Rest(Timed):
    turns: Turns | None = None
    """By default, what is owed. Otherwise one Turn or, where no count is kept, `rest.turns`."""
    character_ids: CharacterIds | None = None

    works_outside = True


@procedure({"turns": 1})
def rest(play: Play, order: Rest) -> Iterator[Quote]:
    """Stay motionless. Any full Turn of rest starts the count again; lights burn on."""
    who = choosing.group(play, order, order.character_ids)
    joining = order.meanwhile is not False
    usual = max(needed(play, each, joining=joining) for each in who.characters)
    if not (play.ruleset.clock.actions_take_time or play.by_referee):
        raise Refusal(
            Code.NOT_IN_RULESET, "Here only the referee skips time. Ask to cut to the chase."
        )
    turns = order.turns or usual_turns(play, who.characters)
    seconds = in_seconds(play, turns) if turns else usual
    task = Task(play, who, f"rest {turns or 1.0}", seconds, None, order.meanwhile, "rest")
    task.resumable = turns is not None  # what is owed already counts what was taken
    yield task.quote()
    if task.carry_out():
        text = f"{they(who.characters, 'rest')} for {duration(seconds)}."
        play.tell(who, Rested(who.ids, float(seconds), text=text))


@rest.offered
def _resting(play: Play) -> Offers[Rest]:
    for who in offering.ready_groups(play) if play.ruleset.clock.actions_take_time else ():
        yield Offer(Topic.TIME, "Rest", None, "Rest", Rest(character_ids=who.ids))


class LookAround(Command):
    character_ids: CharacterIds | None = None


@procedure({})
def look_around(play: Play, order: LookAround) -> Iterator[Quote]:
    """Describe the area again, and map it if it was run through."""
    who = play.everyone_with(choosing.group(play, order, order.character_ids))
    if who.area_id not in play.areas:
        raise Refusal(Code.NO_MAP, "This place is not on the map. The referee describes it.")
    yield Quote()
    looking.look(play, who, mapping=not looking.fleeing(play, who))


@look_around.offered
def _looking(play: Play) -> Offers[LookAround]:
    for who in offering.ready_groups(play):
        order = LookAround(character_ids=who.ids)
        yield Offer(Topic.EXPLORING, "Look around", None, "Look around", order)
