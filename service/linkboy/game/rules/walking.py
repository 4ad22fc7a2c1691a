"""A walk or a run from start to finish: its time, the door on the way, and arriving."""

from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.rules import at_hand, clock, doors, gear, travel, way_names
from linkboy.game.rules.describing import tens
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.party import Character, Group
from linkboy.game.words import names, they


class PartyMoved(Event, tag="party.moved"):
    """Characters have walked or run."""

    character_ids: list[str]
    feet: Annotated[float, about("Exact. The text gives it in tens.")]
    exit_id: str | None


def travel_time(play: Play, who: Group, feet: Fraction | int, feet_per_turn: int) -> Fraction:
    if not (pace := gear.pace(play, who.characters)):
        stuck = [each for each in who.characters if not gear.movement(play, each)]
        play.refuse(
            Code.CANNOT_MOVE,
            f"{names(stuck)} cannot move. Drop some coins, or go without them.",
            remedy="dropCoins",
        )
    return clock.action_turns(play, Fraction(feet) / (feet_per_turn * max(1, pace)))


def require_passable(play: Play, exit: Exit | None, who: Group, *, under_way: bool = False) -> None:
    """A move that was cut short does not have to force the same door again."""
    if exit and exit.door and not exit.door.open:
        doors.require_unfastened(play, exit, exit.door, who)
        if doors.is_stuck(play, exit.door) and not under_way:
            it = doors.subject(play, who, exit)
            play.refuse(Code.DOOR_STUCK, f"{it} is stuck. Force it first.", remedy="forceDoor")


def open_the_way(
    play: Play, who: Group, exit: Exit | None, *, under_way: bool = False
) -> Exit | None:
    """Returns the doorway that they are in, whose door does not shut while they walk."""
    if not under_way:
        at_hand.set_out(play, who)
    if exit and exit.door:
        doors.step_up(play, who, exit)
        if not exit.door.open:
            doors.require_not_held(play, who, exit.door)
            exit.door.locked = exit.door.barred = False  # if the referee overruled them
            if not under_way:
                doors.forget_forcing(exit.door)
            doors.swing_open(play, exit, exit.door)
    if doorway := exit or at_hand.walk_on(play, who):
        play.game.closing_doors.pop(doorway.id, None)
    return doorway


def leave_door_to_close(play: Play, exit: Exit | None) -> None:
    """Nobody is in the doorway any more. A spike that has held once goes on holding."""
    if exit and exit.door and not exit.door.spike_tested:
        doors.start_closing(play, exit, exit.door)


def complete(
    play: Play, who: Group, exit: Exit | None, feet: int, company: list[Character], *, fleeing: bool
) -> None:
    """The `company` is all who have shared this walk, by this command or by their own."""
    going = they(who.characters, "run" if fleeing else "go")
    through = f" by {way_names.title(play, who, exit)}" if exit else ""
    text = f"{going} {tens(feet)} feet{through}."
    play.tell(who, PartyMoved(who.ids, feet, exit.id if exit else None, text=text))
    if exit:
        travel.go_through(play, who, exit, company, fleeing=fleeing)
    else:
        travel.move_on(play, who)
    _close_ranks(play, who, company)


def _close_ranks(play: Play, who: Group, company: list[Character]) -> None:
    """They have followed companions, and all is as if that `company` had walked as one."""
    here = play.everyone_with(who)
    walkers = [each for each in here.characters if each in company]
    if len(walkers) <= len(who.characters):
        return
    if walkers == here.characters and who.area_id not in play.areas:
        travel.move_on(play, here)
    for each in walkers if play.game.encounters else ():
        travel.join_encounter(play, Group(who.party, who.area_id, [each]))
