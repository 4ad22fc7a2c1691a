"""Locks are opened with a key, or picked."""

from collections.abc import Iterator
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import OneAtDoor
from linkboy.game.procedures.procedure import Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import doors, gear, rolling
from linkboy.game.rules.doors import DoorEvent
from linkboy.game.rules.rolling import Purpose
from linkboy.game.tasks import Quote


class DoorUnlocked(DoorEvent, tag="door.unlocked"):
    """A door is no longer locked or barred."""


class LockPicked(DoorEvent, tag="lock.picked"):
    """A character tried to pick a lock."""

    character_id: str
    unlocked: Annotated[bool | None, about("Null where the ruleset leaves it to the referee.")]


class UnlockDoor(OneAtDoor):
    pass


@procedure({"characterId": "mira", "exitId": "east"})
def unlock_door(play: Play, order: UnlockDoor) -> Iterator[Quote]:
    """Try the character's keys in a lock. The referee's word needs no key, and lifts a bar too."""
    character, who = choosing.alone(play, order, order.character_id)
    exit = choosing.doorway(play, order, who)
    door = choosing.door_of(exit)
    if not (door.locked or (door.barred and play.by_referee)):
        raise Refusal(Code.NOT_LOCKED, "The door is not locked.")
    task = order.task(play, who, f"unlock {exit.id}", spends=None)
    yield task.quote()
    if not (play.by_referee or (door.key and gear.carries(character, door.key))):
        raise Refusal(Code.NO_KEY, f"Nothing that {character.name} has fits. Try to `pickLock`.")
    doors.step_up(play, who, exit)
    if task.carry_out():
        door.locked, door.barred = False, door.barred and not play.by_referee
        doors.announce(play, exit, DoorUnlocked, "{} is unlocked.")


@unlock_door.offered
def _unlocking(play: Play) -> Offers[UnlockDoor]:
    for who, exit_id, title, _ in offering.doors_in_reach(play):
        for each in who.characters[: 1 if play.by_referee else None]:
            label = f"Unlock {title}" if play.by_referee else f"{each.name} tries keys in {title}"
            yield label, UnlockDoor(character_id=each.id, exit_id=exit_id)


class PickLock(OneAtDoor):
    pass


@procedure({"characterId": "mira", "exitId": "east"}, ruleset="lumina")
def pick_lock(play: Play, order: PickLock) -> Iterator[Quote]:
    """Pick a lock. Where the ruleset has no roll for it, the referee answers with `unlockDoor`."""
    character, who = choosing.alone(play, order, order.character_id)
    exit = choosing.doorway(play, order, who, closed=True)
    door, check = choosing.door_of(exit), play.ruleset.doors.pick
    if exit.between and not door.locked:
        raise Refusal(Code.NOT_LOCKED, "The door is not locked.")
    task = order.task(play, who, f"pick {exit.id}")
    yield task.quote(unlocks=rolling.chance(play, check, character).odds) if check else task.quote()
    doors.step_up(play, who, exit)
    door.locked = True  # off the map, this is how the game learns of the lock
    if not task.carry_out():
        return
    unlocked = None
    if check:
        unlocked = bool(rolling.each_tries(play, Purpose.PICK_LOCK, check, [character]))
    if unlocked:
        door.locked = False
    doors.show(play, exit)
    outcome = {True: ", and it gives", False: ", and it holds", None: ""}[unlocked]
    text = f"{character.name} works at the lock of {doors.title(exit, who.area_id)}{outcome}."
    play.tell(who, LockPicked(*doors.reference(exit), character.id, unlocked, text=text))


@pick_lock.offered
def _picking(play: Play) -> Offers[PickLock]:
    for who, exit_id, title, _ in offering.doors_in_reach(play):
        if exit_id or play.ruleset.doors.pick:
            yield f"Pick the lock of {title}", PickLock(character_id=who.ids[0], exit_id=exit_id)
