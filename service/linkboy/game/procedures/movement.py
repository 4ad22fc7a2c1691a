"""Characters move, rest and look around."""

from collections.abc import Iterator
from typing import Annotated

from linkboy.game import tasks
from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import CharacterIds, Timed, in_seconds
from linkboy.game.procedures.procedure import Command, Either, Fact, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import building, doors, gear, looking, secrets, traps, travel
from linkboy.game.rules.rest import TASK
from linkboy.game.specs.base import Id, Positive, Turns
from linkboy.game.specs.contents import TrapSpec
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote, Task
from linkboy.game.words import duration, names, they


class PartyMoved(Event, tag="party.moved"):
    """Characters have walked or run."""

    character_ids: list[str]
    feet: Annotated[float, about("Exact. The text gives it in tens.")]
    exit_id: str | None


class Rested(Event, tag="rest.taken"):
    """Characters have finished a rest."""

    character_ids: list[str]
    seconds: float


class Going(Command):
    exit_id: Id | None = None
    feet: Positive | None = None
    """A distance that the map does not show."""

    either = Either("exit_id", "feet", required=True)


def travel_time(play: Play, who: Group, feet: Fraction | int, feet_per_turn: int) -> Fraction:
    if not (pace := gear.pace(play, who.characters)):
        stuck = [each for each in who.characters if not gear.movement(play, each)]
        play.refuse("cannotMove", f"{names(stuck)} cannot move. `dropCoins`, or go without them.")
    return tasks.turns(play, Fraction(feet) / (feet_per_turn * max(1, pace)))


def require_passable(play: Play, exit: Exit | None, *, under_way: bool = False) -> None:
    """A move that was cut short does not have to force the same door again."""
    if exit and exit.door and not exit.door.open:
        doors.require_unfastened(play, exit.door)
        if doors.is_stuck(play, exit.door) and not under_way:
            play.refuse("doorStuck", "The door is stuck. `forceDoor` first.")


def as_known(play: Play, who: Group, exit: Exit | None, quote: Quote) -> Quote:
    """How far it is to a place that they have not mapped is not the players' to know."""
    if not exit or play.by_referee or not play.ruleset.clock.actions_take_time:
        return quote
    return quote if doors.is_measured(play, who, exit) else Quote(None, quote.spends, quote.odds)


def open_the_way(play: Play, who: Group, exit: Exit | None) -> None:
    if not exit:
        travel.leave_door(play, who)
    elif exit.door:
        choosing.step_up(play, who, exit)
        if not exit.door.open:
            doors.require_not_held(play, who, exit.door)
            exit.door.locked = exit.door.barred = False  # if the referee overruled them
            doors.swing_open(play, exit, exit.door)
        play.game.closing_doors.pop(exit.id, None)  # it does not shut on those in the doorway


def mind_the_door(play: Play, exit: Exit | None) -> None:
    if exit and exit.door and not exit.door.spike_tested:
        doors.start_closing(play, exit, exit.door)


def complete(play: Play, who: Group, exit: Exit | None, feet: int, *, fleeing: bool) -> None:
    going = they(who.characters, "run" if fleeing else "go")
    through = f" by {doors.title(exit, who.area_id)}" if exit else ""
    text = f"{going} {looking.tens(feet)} feet{through}."
    play.tell(who.party.id, PartyMoved(who.ids, feet, exit.id if exit else None, text=text))
    if exit:
        travel.go_through(play, who, exit, fleeing=fleeing)
    else:
        travel.move_on(play, who)


def _sides(play: Play, party_id: str, exit_id: str) -> list[str]:
    """The areas from which a party would know of this exit."""
    places = {each.area_id for each in play.members(party_id) if each.area_id}
    looking.fetch(play, party_id, list(places), [exit_id])
    exit = play.exits.get(exit_id)
    return (
        [end for end in exit.between if doors.is_known(play, party_id, exit, end)] if exit else []
    )


class Move(Going, Timed):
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
    seconds = travel_time(play, who, feet, play.ruleset.movement.feet_per_turn)
    name = f"move from {who.area_id} by {order.exit_id or feet}"
    task = Task(play, who, name, seconds, "movement", order.meanwhile)
    require_passable(play, exit, under_way=bool(task.share_done))
    yield as_known(play, who, exit, task.quote())

    if exit:
        travel.fetch_ahead(play, who, exit)
    open_the_way(play, who, exit)
    finished = task.carry_out()
    mind_the_door(play, exit)
    if not finished:
        return
    complete(play, who, exit, feet, fleeing=False)
    if order.trap:
        traps.pass_by(play, who.characters, building.traps([order.trap]))
    if order.secret_door and secrets.senses_a_door(play, who):
        text = "A secret door is sensed in passing."
        play.tell(who.party.id, secrets.SecretFound(None, None, text=text))


@move.offered
def _moving(play: Play) -> Offers[Move]:
    for ready in choosing.ready_groups(play):
        bands = [("Go", ready)]
        if ready.party.round and (all_here := choosing.everyone_with(play, ready)).ids != ready.ids:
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
    """By default, what is owed, or one Turn."""
    character_ids: CharacterIds | None = None


@procedure({"turns": 1})
def rest(play: Play, order: Rest) -> Iterator[Quote]:
    """Stay motionless. Any full Turn of rest starts the count again; lights burn on."""
    who = choosing.group(play, order, order.character_ids)
    turn = play.ruleset.clock.turn_seconds
    needed = max((each.rest_owed or Fraction(turn)) - each.rest_taken for each in who.characters)
    if not (play.ruleset.clock.actions_take_time or play.by_referee):
        raise Refusal("notInRuleset", "Here only the referee skips time. Ask to cut to the chase.")
    seconds = in_seconds(play, order.turns) if order.turns else needed
    task = Task(play, who, f"{TASK} {order.turns}", seconds, None, order.meanwhile, "rest")
    task.resumable = order.turns is not None  # what is owed already counts what was taken
    yield task.quote()
    if task.carry_out():
        text = f"{they(who.characters, 'rest')} for {duration(seconds)}."
        play.tell(who.party.id, Rested(who.ids, float(seconds), text=text))


@rest.offered
def _resting(play: Play) -> Offers[Rest]:
    for who in choosing.ready_groups(play) if play.ruleset.clock.actions_take_time else ():
        yield "Rest", Rest(character_ids=who.ids)


class LookAround(Command):
    character_ids: CharacterIds | None = None


@procedure({})
def look_around(play: Play, order: LookAround) -> Iterator[Quote]:
    """Describe the area again, and map it if it was run through."""
    who = choosing.everyone_with(play, choosing.group(play, order, order.character_ids))
    if who.area_id not in play.areas:
        raise Refusal("noMap", "This place is not on the map. The referee describes it.")
    yield Quote()
    looking.look(play, who, mapping=not looking.fleeing(play, who))


@look_around.offered
def _looking(play: Play) -> Offers[LookAround]:
    for who in choosing.ready_groups(play):
        yield "Look around", LookAround(character_ids=who.ids)
