"""Characters move, rest and look around."""

from collections.abc import Iterator

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import CharacterIds, Checked, Going, Timed, in_seconds
from linkboy.game.procedures.procedure import Command, Fact, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import (
    doors,
    gear,
    looking,
    secrets,
    trap_sites,
    traps,
    travel,
    walking,
)
from linkboy.game.rules.rest import needed, usual_turns
from linkboy.game.specs.base import Turns
from linkboy.game.specs.contents import TrapSpec
from linkboy.game.tasks import Quote, Task, as_known
from linkboy.game.words import duration, they


class Rested(Event, tag="rest.taken"):
    """Characters have finished a rest."""

    character_ids: list[str]
    seconds: float


def _sides(play: Play, party_id: str, exit_id: str) -> list[str]:
    """The areas from which a party would know of this exit."""
    places = {each.area_id for each in play.active(party_id) if each.area_id}
    looking.fetch(play, party_id, list(places), [exit_id])
    exit = play.exits.get(exit_id)
    return (
        [end for end in exit.between if doors.is_known(play, party_id, exit, end)] if exit else []
    )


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
    """Go through an exit, or a number of feet, at the slowest mover's pace.

    A door that is not stuck or fastened is opened on the way.
    """
    near = _sides(play, choosing.party(play, order).id, order.exit_id) if order.exit_id else []
    companions = play.ruleset.rounds is not None
    who = choosing.group(play, order, order.character_ids, near=near, companions=companions)
    exit = choosing.exit(play, who, order.exit_id) if order.exit_id else None
    feet = exit.feet if exit else order.feet or 0
    feet_per_turn = play.ruleset.movement.feet_per_turn
    seconds = walking.travel_time(play, who, feet, feet_per_turn)
    name = f"move from {who.area_id} by {order.exit_id or feet}"
    task = Task(play, who, name, seconds, "movement", order.meanwhile)
    under_way = bool(task.share_done)
    walking.require_passable(play, exit, who, under_way=under_way)
    yield as_known(task, exit, feet_per_turn)

    play.trap_edge = order.edge
    if exit:
        travel.fetch_ahead(play, who, exit)
    doorway = walking.open_the_way(play, who, exit, under_way=under_way)
    finished = task.carry_out()
    walking.leave_door_to_close(play, doorway)
    if not finished:
        return
    trap = trap_sites.stated(play, who, order.trap)  # while they are still beside it
    walking.complete(play, who, exit, feet, task.company, fleeing=False)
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
        for verb, who in bands:
            for exit in looking.known_exits(play, who):
                label = f"{verb} by {doors.title(exit, who.area_id)}"
                yield label, Move(character_ids=who.ids, exit_id=exit.id)
            if who.area_id not in play.areas:
                far = play.ruleset.movement.feet_per_turn * max(1, gear.pace(play, who.characters))
                for feet in (30,) if who.party.round else sorted({30, 60, far}):
                    yield f"{verb} {feet} feet", Move(character_ids=who.ids, feet=feet)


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
        yield "Rest", Rest(character_ids=who.ids)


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
        yield "Look around", LookAround(character_ids=who.ids)
