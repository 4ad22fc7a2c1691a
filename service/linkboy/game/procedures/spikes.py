"""Doors are spiked and held, against their own weight and against creatures."""

from collections.abc import Iterator
from enum import StrEnum

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import AtDoor, OneAtDoor
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import doors, gear, rolling, together, way_names
from linkboy.game.rules.doors import DoorEvent
from linkboy.game.rules.supplies import SPIKE
from linkboy.game.state.dungeon import Door, Exit
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote
from linkboy.game.words import names


class DoorSpiked(DoorEvent, tag="door.spiked"):
    """A door is wedged, open or shut."""


class SpikeRemoved(DoorEvent, tag="spike.removed"):
    """A spike was pulled out, and kept."""


class DoorHeld(DoorEvent, tag="door.held"):
    """A character holds a door, until they let go or move."""


class DoorReleased(DoorEvent, tag="door.released"):
    """A character lets go of a door."""


class DoorRattled(DoorEvent, tag="door.rattled"):
    """Creatures tried a door that is held or spiked shut."""


class Position(StrEnum):
    OPEN = "open"
    SHUT = "shut"


class Fastening(OneAtDoor):
    position: Position | None = None
    """By default, as the door stands; a door that the game has not met is taken to be open."""


def _door(play: Play, order: Fastening, who: Group) -> tuple[Exit, Door, bool]:
    """The door, and whether it is to stay open."""
    exit = choosing.doorway(play, order, who)
    door = choosing.door_of(exit)
    if doors.is_new(play, exit):
        door.open = order.position is not Position.SHUT
    if order.position is Position.OPEN and not door.open:
        play.refuse(Code.DOOR_SHUT, "The door is shut. Open it first.", remedy="openDoor")
    if door.spiked:
        raise Refusal(
            Code.DOOR_SPIKED,
            "The door is already spiked. Pull that spike first.",
            remedy="removeSpike",
        )
    return exit, door, door.open if order.position is None else order.position is Position.OPEN


def _swing(play: Play, exit: Exit, door: Door, open: bool) -> None:
    if door.open != open:
        (doors.swing_open if open else doors.shut)(play, exit, door)


class SpikeDoor(Fastening):
    pass


@procedure({"characterId": "mira", "exitId": "north"}, after=("forceDoor",))
def spike_door(play: Play, order: SpikeDoor) -> Iterator[Quote]:
    """Wedge a door open or shut. Whether the spike slips is rolled secretly, when it is tried."""
    character, who = choosing.alone(play, order, order.character_id)
    exit, door, open = _door(play, order, who)
    gear.need(play, character, [SPIKE])
    task, rules = order.task(play, who, f"spike {exit.id}"), play.ruleset.doors
    if rules.slip and (rules.shut if open else rules.shut_spikes_slip):
        yield task.quote(slips=rolling.chance(play, rules.slip).odds)
    else:
        yield task.quote()
    doors.require_not_held(play, who, door)
    doors.step_up(play, who, exit)
    play.game.closing_doors.pop(exit.id, None)  # not while someone is working in the doorway
    if task.carry_out():
        _swing(play, exit, door, open)
        gear.use(character, [SPIKE])
        door.spiked, door.spiked_by = "open" if open else "shut", who.party.id
        door.spike_tested, door.held_by = False, None
        doors.announce(play, exit, DoorSpiked, f"{{}} is spiked {door.spiked}.")
    doors.start_closing(play, exit, door)


@spike_door.offered
def _spiking(play: Play) -> Offers[SpikeDoor]:
    for who, way, door in offering.doors_in_reach(play):
        has = [c for c in who.characters if c.supplies is None or gear.in_stock(c, [SPIKE])]
        if has:
            position = "shut" if door and not door.open else "open"
            order = SpikeDoor(character_id=has[0].id, exit_id=way.id)
            label = f"Spike {way.name} {position}"
            yield Offer(Topic.DOORS, f"Spike {position}", way, label, order)


class RemoveSpike(OneAtDoor):
    pass


@procedure({"characterId": "mira", "exitId": "north"}, after=("forceDoor", "spikeDoor"))
def remove_spike(play: Play, order: RemoveSpike) -> Iterator[Quote]:
    """Pull a spike out of a door, and keep it."""
    character, who = choosing.alone(play, order, order.character_id)
    exit = choosing.doorway(play, order, who)
    door = choosing.door_of(exit)
    if not door.spiked:
        raise Refusal(Code.NOT_SPIKED, "There is no spike in the door.")
    task = order.task(play, who, f"unspike {exit.id}")
    yield task.quote()
    doors.step_up(play, who, exit)
    if task.carry_out() and door.spiked:
        door.spiked, door.spike_tested = None, False
        gear.gain(character, SPIKE)
        together.open_up(play, who, exit)
        doors.start_closing(play, exit, door)
        doors.announce(play, exit, SpikeRemoved, "The spike comes out of {}.")


@remove_spike.offered
def _unspiking(play: Play) -> Offers[RemoveSpike]:
    for who, way, _ in offering.doors_in_reach(play):
        order = RemoveSpike(character_id=who.ids[0], exit_id=way.id)
        yield Offer(Topic.DOORS, "Pull the spike", way, f"Pull the spike from {way.name}", order)


class HoldDoor(Fastening):
    pass


@procedure({"characterId": "tam", "exitId": "north"})
def hold_door(play: Play, order: HoldDoor) -> Iterator[Quote]:
    """Hold a door open, or shut against creatures, until the character lets go or moves."""
    character, who = choosing.alone(play, order, order.character_id)
    exit, door, open = _door(play, order, who)
    if door.held_by == character.id and open == door.open:
        raise Refusal(Code.DOOR_HELD, f"{character.name} already holds it.")
    task = order.task(play, who, f"hold {exit.id}", spends=None)
    yield task.quote()
    doors.require_not_held(play, who, door)
    doors.step_up(play, who, exit)
    _swing(play, exit, door, open)
    door.held_by = character.id
    if exit.off_map:
        for each in play.members(who.party.id):
            each.held_off_map = tuple(id for id in each.held_off_map if id != exit.id)
        character.held_off_map += (exit.id,)
    text = (
        f"{character.name} holds {way_names.title(play, who, exit)} {'open' if open else 'shut'}."
    )
    play.tell(who, DoorHeld(*doors.reference(exit), text=text))
    task.carry_out()


@hold_door.offered
def _holding(play: Play) -> Offers[HoldDoor]:
    for who, way, door in offering.doors_in_reach(play):
        if door:
            position = "open" if door.open else "shut"
            label = f"Hold {way.name} {position}"
            order = HoldDoor(character_id=who.ids[-1], exit_id=way.id)
            yield Offer(Topic.DOORS, f"Hold {position}", way, label, order)


class ReleaseDoor(OneAtDoor):
    pass


@procedure({"characterId": "tam", "exitId": "north"}, after=("holdDoor",))
def release_door(play: Play, order: ReleaseDoor) -> Iterator[Quote]:
    """Let go of a door."""
    character, who = choosing.alone(play, order, order.character_id)
    exit = choosing.doorway(play, order, who)
    if choosing.door_of(exit).held_by != character.id:
        raise Refusal(Code.NOT_HELD, f"{character.name} is not holding it.")
    task = order.task(play, who, f"release {exit.id}", spends=None)
    yield task.quote()
    if task.carry_out():
        doors.let_go(play, exit, who.ids)
        text = f"{character.name} lets go of {way_names.title(play, who, exit)}."
        play.tell(who, DoorReleased(*doors.reference(exit), text=text))


@release_door.offered
def _releasing(play: Play) -> Offers[ReleaseDoor]:
    for who, way, door in offering.doors_in_reach(play):
        if door and door.held_by and door.held_by in who.ids:
            order = ReleaseDoor(character_id=door.held_by, exit_id=way.id)
            yield Offer(Topic.DOORS, "Let go", way, f"Let go of {way.name}", order)


class CreaturesOpenDoor(AtDoor):
    pass


def _tried_by_creatures(play: Play, order: CreaturesOpenDoor) -> Exit:
    """Any door of the map, near a party or not. Otherwise, as for the party itself."""
    if order.exit_id:
        return choosing.any_exit(play, order.exit_id)
    party = choosing.party(play, order)
    groups = [each for each in play.groups(play.active(party.id)) if not each.outside]
    at_doors = [each for each in groups if (way := doors.at_hand(play, each)) and way.door]
    if not order.door and len({each.door_at_hand_id for each in at_doors}) > 1:
        whose = "; ".join(names(each.characters) for each in at_doors)
        raise Refusal(
            Code.PARTY_SPLIT,
            f"Each group has a door at hand: {whose}. Say which door.",
            fields=["exitId", "door"],
        )
    who = next(iter(at_doors or groups), Group(party, None, []))
    exit = choosing.doorway(play, order, who)
    if doors.is_new(play, exit):
        doors.step_up(play, who, exit)
    return exit


def _is_barred_against_them(play: Play, exit: Exit, door: Door) -> bool:
    if not door.barred or door.bar_side is None:
        return False
    return bool(exit.off_map or play.groups_in(door.bar_side))


@procedure({"exitId": "north"}, referee_only=True)
def creatures_open_door(play: Play, order: CreaturesOpenDoor) -> None:
    """Creatures come to a door. It opens for them, however stuck, unless held or spiked shut.

    A bar keeps them out too, where characters stand on its side.
    """
    exit = _tried_by_creatures(play, order)
    door = choosing.door_of(exit)
    if door.open:
        raise Refusal(Code.DOOR_OPEN, "The door is already open.")
    if door.spiked and play.ruleset.doors.shut_spikes_slip and not door.held_by:
        doors.spike_slips(play, exit, door)
    if door.spiked or door.held_by or _is_barred_against_them(play, exit, door):
        doors.announce(play, exit, DoorRattled, "Something tries {}, but it holds.")
    else:
        door.barred &= door.bar_side is None  # They lift a bar that is on their own side.
        doors.swing_open(play, exit, door, "{} swings open.")
