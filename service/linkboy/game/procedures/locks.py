"""The locks of doors and chests are opened with a key, or picked."""

from collections.abc import Iterator
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import AtDoor, Checked, OneAtDoor
from linkboy.game.procedures.offer import Offer, Target, Topic
from linkboy.game.procedures.procedure import Either, Fact, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import (
    attempts,
    chests,
    doors,
    gear,
    looking,
    rolling,
    together,
    trap_sites,
    traps,
    treasure,
    way_names,
)
from linkboy.game.rules.attempts import Work
from linkboy.game.rules.doors import DoorEvent
from linkboy.game.rules.odds import Chance
from linkboy.game.rules.rolling import Purpose
from linkboy.game.ruleset.checks import Check
from linkboy.game.specs.base import Id, Integer
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.knowledge import KnownExit, SeenTreasure
from linkboy.game.state.party import Character, Group
from linkboy.game.tasks import Quote, Task
from linkboy.game.words import capital

OUTCOMES = {True: ", and it gives", False: ", and it holds", None: ""}


class DoorUnlocked(DoorEvent, tag="door.unlocked"):
    """A door is no longer locked or barred."""


class LockPicked(DoorEvent, tag="lock.picked"):
    """A character tried to pick the lock of a door or, with `treasureId`, of a chest."""

    character_id: str
    unlocked: Annotated[bool | None, about("Null where the ruleset leaves it to the referee.")]
    treasure_id: str | None = None


class AtLock(OneAtDoor):
    treasure_id: Id | None = None
    """A locked chest, in place of a door."""

    either = Either("exit_id", "door", "treasure_id")


def _locked_chest(play: Play, who: Group, id: str) -> SeenTreasure:
    if not (seen := choosing.treasure(play, who, id)).locked:
        raise Refusal(Code.NOT_LOCKED, f"{capital(seen.name)} is not locked.")
    return seen


def _locked_chests(play: Play) -> Iterator[tuple[Group, SeenTreasure]]:
    for who in offering.ready_groups(play):
        yield from ((who, each) for each in looking.known_treasure(play, who) if each.locked)


def _require_key(play: Play, character: Character, key: str | None) -> None:
    if not (play.by_referee or (key and gear.carries(character, key))):
        raise Refusal(
            Code.NO_KEY,
            f"Nothing that {character.name} has fits. Try to pick the lock.",
            remedy="pickLock",
        )


class UnlockDoor(AtLock):
    pass


@procedure({"characterId": "mira", "exitId": "east"})
def unlock_door(play: Play, order: UnlockDoor) -> Iterator[Quote]:
    """Try the character's keys in the lock of a door or a chest.

    The referee's word needs no key, and lifts a bar too.
    """
    character, who = choosing.alone(play, order, order.character_id)
    if order.treasure_id:
        yield from _unlock_chest(play, order, who, _locked_chest(play, who, order.treasure_id))
        return
    exit = choosing.doorway(play, order, who)
    door = choosing.door_of(exit)
    if not (door.locked or (door.barred and play.by_referee)):
        raise Refusal(Code.NOT_LOCKED, "The door is not locked.")
    task = order.task(play, who, f"unlock {exit.id}", spends=None)
    yield task.quote()
    _require_key(play, character, door.key)
    doors.step_up(play, who, exit)
    if task.carry_out():
        door.locked, door.barred = False, door.barred and not play.by_referee
        together.open_up(play, who, exit)
        doors.remember(play, who.party_id, exit).unlocked = bool(exit.off_map)
        doors.announce(play, exit, DoorUnlocked, "{} is unlocked.")


def _unlock_chest(play: Play, order: UnlockDoor, who: Group, seen: SeenTreasure) -> Iterator[Quote]:
    task = order.task(play, who, f"unlock treasure {seen.id}", spends=None)
    yield task.quote()
    if task.carry_out() and (chest := treasure.reach_for(play, who, seen)):
        if chest.locked:  # They may be going by memory.
            _require_key(play, who.characters[0], chest.key)
        chests.unlock(play, who, chest)
        chests.tell_unlocked(play, who, chest)


def _may_have_a_key(who: Character) -> bool:
    """What would fit is a secret, so this asks nothing of the lock."""
    stock = who.supplies or {}
    return bool(who.items) or any("key" in name for name, count in stock.items() if count)


@unlock_door.offered
def _unlocking(play: Play) -> Offers[UnlockDoor]:
    def tries(who: Group, it: Target) -> Iterator[tuple[str, str, str]]:
        if play.by_referee:
            yield "Unlock", f"Unlock {it.name}", who.ids[0]
        else:
            for each in filter(_may_have_a_key, who.characters):
                yield "Try keys", f"{each.name} tries keys in {it.name}", each.id

    for who, way, _ in offering.doors_in_reach(play):
        for verb, label, id in tries(who, way):
            yield Offer(Topic.DOORS, verb, way, label, UnlockDoor(character_id=id, exit_id=way.id))
    for who, chest in _locked_chests(play):
        for verb, label, id in tries(who, it := Target.treasure(chest)):
            order = UnlockDoor(character_id=id, treasure_id=chest.id)
            yield Offer(Topic.TREASURE, verb, it, label, order)


class PickLock(Checked, AtLock):
    dc: Fact[Integer | None] = None
    """Referee only: the lock's target, in place of any that the map gives it."""


def _chance(order: PickLock, task: Task, check: Check, dc: int | None) -> Chance:
    dc = dc if order.dc is None else order.dc
    return rolling.chance(task.play, check, task.group.characters[0], dc=dc, edge=order.edge)


def _quote(order: PickLock, task: Task, work: Work, dc: int | None) -> Quote:
    work.require(task.group.characters)
    if work.check:
        rolling.require_takes_dc(work.check, order.dc)
        odds = _chance(order, task, work.check, dc)
        return task.quote(**attempts.odds_of(task.play, "unlocks", work.check, [odds]))
    if order.edge or order.dc is not None:
        raise Refusal(
            Code.NO_EFFECT,
            "This ruleset has no roll for a lock. Give no edge or DC.",
            fields=order.fields_given("edge", "dc"),
        )
    return task.quote()


def _gives(order: PickLock, task: Task, work: Work, dc: int | None) -> bool | None:
    """None where it is left to the referee."""
    if not work.check:
        return None
    [who], odds = task.group.characters, _chance(order, task, work.check, dc)
    return rolling.happens(task.play, Purpose.PICK_LOCK, odds, who, who=who)


def _at_door(play: Play, who: Group, exit: Exit) -> Work:
    known = None if doors.is_new(play, exit) else play.known_exits(who.party_id).get(exit.id)
    return Work(play, "pick", play.ruleset.doors.pick, play.ruleset.locks.picking, known)


def _at_chest(play: Play, who: Group, seen: SeenTreasure) -> Work:
    rules, known = play.ruleset, trap_sites.of_area(play, who).memory
    return Work(play, f"pick {seen.id}", rules.doors.pick, rules.locks.picking, known)


@procedure({"characterId": "mira", "exitId": "east"}, ruleset="lumina")
def pick_lock(play: Play, order: PickLock) -> Iterator[Quote]:
    """Pick the lock of a door or a chest. A trap on a chest springs on the picker.

    Where the ruleset has no roll for it, the referee answers with `unlockDoor`.
    """
    _, who = choosing.alone(play, order, order.character_id)
    if order.treasure_id:
        yield from _pick_chest(play, order, who, _locked_chest(play, who, order.treasure_id))
    else:
        yield from _pick_door(play, order, who, choosing.doorway(play, order, who, closed=True))


def _pick_door(play: Play, order: PickLock, who: Group, exit: Exit) -> Iterator[Quote]:
    [character], door, work = who.characters, choosing.door_of(exit), _at_door(play, who, exit)
    if exit.off_map and door.open:
        raise Refusal(Code.DOOR_OPEN, "The door is already open. Go through it.", remedy="move")
    # Off the map, any door may be locked until the party has undone its lock.
    undone = isinstance(work.memory, KnownExit) and work.memory.unlocked
    if not door.locked and (undone or not exit.off_map):
        raise Refusal(Code.NOT_LOCKED, "The door is not locked.")
    task = order.task(play, who, f"pick {exit.id}", work.seconds)
    yield _quote(order, task, work, door.dc if play.by_referee else None)
    doors.step_up(play, who, exit)
    door.locked = True  # off the map, this is how the game learns of the lock
    if not task.carry_out():
        return
    if unlocked := _gives(order, task, work, door.dc):
        door.locked = False
        together.open_up(play, who, exit)
    known = doors.remember(play, who.party_id, exit)
    known.unlocked = bool(unlocked and exit.off_map)
    if unlocked is False:
        work.record(known, [character])
    doors.show(play, exit)
    title = way_names.title(play, who, exit)
    text = f"{character.name} works at the lock of {title}{OUTCOMES[unlocked]}."
    play.tell(who, LockPicked(*doors.reference(exit), character.id, unlocked, text=text))


def _pick_chest(play: Play, order: PickLock, who: Group, seen: SeenTreasure) -> Iterator[Quote]:
    [character], work = who.characters, _at_chest(play, who, seen)
    task = order.task(play, who, f"pick treasure {seen.id}", work.seconds)
    yield _quote(order, task, work, chests.quoted_dc(play, who, seen))
    if not (task.carry_out() and (chest := treasure.reach_for(play, who, seen))):
        return
    unlocked = _gives(order, task, work, chest.dc) if chest.locked else True
    if unlocked:
        chests.unlock(play, who, chest)
    elif unlocked is False:
        work.record(trap_sites.of_area(play, who).remember(), [character])
    text = f"{character.name} works at the lock of {chest.name}{OUTCOMES[unlocked]}."
    play.tell(who, LockPicked(None, None, character.id, unlocked, chest.id, text=text))
    traps.disturb(play, character, chest)


@pick_lock.offered
def _picking(play: Play) -> Offers[PickLock]:
    for who, way, door in offering.closed_doors_in_reach(play):
        if (door and door.locked) if way.id else play.ruleset.doors.pick:
            exit = choosing.doorway(play, AtDoor(exit_id=way.id), who, closed=True)
            if best := _at_door(play, who, exit).best(who.characters):
                order = PickLock(character_id=best.id, exit_id=way.id)
                label = f"Pick the lock of {way.name}"
                yield Offer(Topic.DOORS, "Pick the lock", way, label, order)
    for who, chest in _locked_chests(play):
        if best := _at_chest(play, who, chest).best(who.characters):
            it, trap = Target.treasure(chest), traps.known_on(play, who, chest.id)
            label = f"Pick the lock of {chest.name}"
            order = PickLock(character_id=best.id, treasure_id=chest.id)
            yield Offer(Topic.TREASURE, "Pick the lock", it, label, order, trap)
