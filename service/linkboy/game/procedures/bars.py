"""A door's bar is lifted and dropped, from its own side."""

from collections.abc import Iterator

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import OneAtDoor
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import doors, together
from linkboy.game.rules.doors import DoorEvent
from linkboy.game.tasks import Quote


class DoorBarred(DoorEvent, tag="door.barred"):
    """A bar was dropped across a door."""


class BarLifted(DoorEvent, tag="bar.lifted"):
    """A door is no longer barred."""


class DropBar(OneAtDoor):
    pass


@procedure({"characterId": "mira", "door": "postern"})
def drop_bar(play: Play, order: DropBar) -> Iterator[Quote]:
    """Bar a shut door, from the side that has the bar. Off the map, any door is taken to have one.

    The referee can overrule, for a bar that is made on the spot.
    """
    _, who = choosing.alone(play, order, order.character_id)
    exit = choosing.doorway(play, order, who)
    door = choosing.door_of(exit)
    if door.open:
        raise Refusal(Code.DOOR_OPEN, "The door is open. Shut it first.", remedy="shutDoor")
    if door.barred:
        raise Refusal(Code.DOOR_BARRED, "The door is already barred.")
    if not (exit.off_map or doors.bar_in_reach(door, who)):
        play.refuse(
            Code.NO_BAR, "There is no bar on this side. A spike may do.", remedy="spikeDoor"
        )
    task = order.task(play, who, f"bar {exit.id}", spends=None)
    yield task.quote()
    doors.step_up(play, who, exit)
    if task.carry_out() and not door.open:
        door.barred, door.bar_side = True, who.place
        doors.announce(play, exit, DoorBarred, "{} is barred.")


class LiftBar(OneAtDoor):
    pass


@procedure({"characterId": "mira", "door": "postern"}, after=("dropBar",))
def lift_bar(play: Play, order: LiftBar) -> Iterator[Quote]:
    """Lift a door's bar, from the side that it is on. From the other it holds."""
    _, who = choosing.alone(play, order, order.character_id)
    exit = choosing.doorway(play, order, who)
    door = choosing.door_of(exit)
    if not door.barred:
        raise Refusal(Code.NO_BAR, "The door is not barred.")
    if not doors.bar_in_reach(door, who):
        play.refuse(Code.DOOR_BARRED, "The bar is not on this side.")
    task = order.task(play, who, f"unbar {exit.id}", spends=None)
    yield task.quote()
    doors.step_up(play, who, exit)
    if task.carry_out() and door.barred:
        door.barred = False
        together.open_up(play, who, exit)
        doors.announce(play, exit, BarLifted, "The bar is lifted from {}.")


@drop_bar.offered
def _barring(play: Play) -> Offers[DropBar]:
    for who, way, door in offering.doors_in_reach(play):
        if door and doors.bar_in_reach(door, who):
            order = DropBar(character_id=who.ids[0], exit_id=way.id)
            yield Offer(Topic.DOORS, "Bar", way, f"Bar {way.name}", order)


@lift_bar.offered
def _unbarring(play: Play) -> Offers[LiftBar]:
    for who, way, door in offering.doors_in_reach(play):
        if door and doors.bar_in_reach(door, who):
            order = LiftBar(character_id=who.ids[0], exit_id=way.id)
            yield Offer(Topic.DOORS, "Lift the bar", way, f"Lift the bar from {way.name}", order)
