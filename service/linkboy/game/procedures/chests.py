"""Chests and other containers are opened, by force if they are locked."""

from collections.abc import Iterator

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import Checked, Deed
from linkboy.game.procedures.offer import Offer, Target, Topic
from linkboy.game.procedures.procedure import Fact, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import (
    attempts,
    building,
    chests,
    looking,
    rolling,
    together,
    trap_sites,
    traps,
    treasure,
)
from linkboy.game.rules.attempts import Work
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.base import Id
from linkboy.game.specs.contents import TrapSpec
from linkboy.game.state.dungeon import Treasure
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote
from linkboy.game.words import capital


class ChestOpened(Event, tag="chest.opened"):
    """A container was opened. `contents` is null for one that is not on the map."""

    character_id: str
    contents: SeenTreasure | None


class ChestHeld(Event, tag="chest.held"):
    """A container's lock has kept a character out."""

    character_id: str
    treasure_id: str | None


class OpenChest(Checked, Deed):
    """An `edge` is on the roll to `force` it or, with no force, on the save against its trap."""

    character_id: Id
    treasure_id: Id | None = None
    """Leave it out for a chest that is not on the map."""
    force: bool = False
    """Break its lock, with the roll that forces a door."""
    trap: Fact[TrapSpec | None] = None
    """Referee only: its trap. A poison needle is one with `poison`."""


def _forcing(play: Play, who: Group, treasure_id: str | None) -> Work:
    rules, known = play.ruleset, trap_sites.of_area(play, who).memory if treasure_id else None
    return Work(play, f"force {treasure_id}", rules.doors.force, rules.locks.forcing, known)


def _require_openable(play: Play, order: OpenChest, seen: SeenTreasure | None) -> None:
    if not seen:
        return
    if not seen.closed:
        raise Refusal(
            Code.ALREADY_OPEN, f"{capital(seen.name)} is already open. Take what is in it."
        )
    if order.force and not seen.locked:
        raise Refusal(
            Code.NOT_LOCKED,
            f"{capital(seen.name)} is not locked, and needs no force.",
            fields=["force"],
        )
    if seen.locked and not order.force:
        advice = "Use its key, pick the lock, or force it."
        play.refuse(
            Code.CHEST_LOCKED, f"{capital(seen.name)} is locked. {advice}", remedy="unlockDoor"
        )


@procedure({"characterId": "mira", "treasureId": "chest"}, after=("kindleLight",))
def open_chest(play: Play, order: OpenChest) -> Iterator[Quote]:
    """Open a container, or force a locked one.

    Any trap springs on the opener, who saves against a poison needle.
    """
    character, who = choosing.alone(play, order, order.character_id)
    seen = choosing.treasure(play, who, order.treasure_id) if order.treasure_id else None
    _require_openable(play, order, seen)
    check, work = play.ruleset.doors.force, _forcing(play, who, order.treasure_id)
    if order.force:
        work.require([character])
        task = order.task(play, who, f"force treasure {order.treasure_id}", work.seconds)
        dc = chests.quoted_dc(play, who, seen)
        odds = rolling.chance(play, check, character, dc=dc, edge=order.edge)
        yield task.quote(**attempts.odds_of(play, "opens", check, [odds]))
    else:
        task = order.task(play, who, f"open {order.treasure_id}")
        yield task.quote()
        play.trap_edge = order.edge
    if not task.carry_out():
        return
    chest = treasure.reach_for(play, who, seen) if seen else None
    if seen and not chest:
        return
    if chest and order.trap:
        [chest.trap] = building.traps([order.trap])

    if _gives(play, order, who, chest, work):
        _open(play, who, chest, "breaks open" if order.force else "opens")
    else:
        text = f"{character.name} tries {chest.name if chest else 'the chest'}, and its lock holds."
        play.tell(who, ChestHeld(character.id, order.treasure_id, text=text))
    if chest:
        traps.disturb(play, character, chest)
    else:
        traps.disturb_stated(play, who, order.trap)


def _gives(play: Play, order: OpenChest, who: Group, chest: Treasure | None, work: Work) -> bool:
    """In the dark they go by memory, so the lock may not be as they think."""
    if chest and not chest.locked:
        return True
    if not order.force:
        return chest is None or play.overrule
    dc, check = chest.dc if chest else None, play.ruleset.doors.force
    if rolling.each_tries(play, Purpose.FORCE_DOOR, check, who.characters, dc=dc, edge=order.edge):
        return True
    if chest:
        work.record(trap_sites.of_area(play, who).remember(), who.characters)
    return False


def _open(play: Play, who: Group, chest: Treasure | None, verb: str) -> None:
    [character] = who.characters
    text = f"{character.name} {verb} the chest."
    if chest:
        chest.unlock()
        chest.closed = False
        treasure.settle_ids(play, play.areas[who.area_id or ""], chest)
        held = treasure.contents(chest.coins, chest.items, chest.supplies)
        text = f"{character.name} {verb} {chest.name}, which holds {held}."
        treasure.handle(play, who, chest)
        looking.show_changes(play, who.area_id)
    together.open_up(play, who)
    contents = looking.appearance(chest) if chest else None
    play.tell(who, ChestOpened(character.id, contents, text=text))


@open_chest.offered
def _opening(play: Play) -> Offers[OpenChest]:
    for who in offering.ready_groups(play):
        for chest in looking.known_treasure(play, who):
            it, trap = Target.treasure(chest), traps.known_on(play, who, chest.id)
            if not chest.locked:
                for each in who.characters:
                    order = OpenChest(character_id=each.id, treasure_id=chest.id)
                    label = f"{each.name} opens {chest.name}"
                    yield Offer(Topic.TREASURE, "Open", it, label, order, trap)
            elif best := _forcing(play, who, chest.id).best(who.characters):
                order = OpenChest(character_id=best.id, treasure_id=chest.id, force=True)
                label = f"{best.name} forces {chest.name}"
                yield Offer(Topic.TREASURE, "Force", it, label, order, trap)
