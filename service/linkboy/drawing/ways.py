"""Where each exit of one level is drawn, and what it shows."""

from collections import defaultdict

from msgspec import Struct

from linkboy.drawing.geometry import COMPASS, Floor, nearest, unit
from linkboy.drawing.text import Escaped, escaped
from linkboy.drawing.traps import TrapMark, trap_mark
from linkboy.game.specs.dungeon import Direction, ExitKind
from linkboy.game.state.knowledge import SeenDoor
from linkboy.game.views.map_parts import ExitView

STUB_FEET = 5
WIDEST_FEET = 30
# Exits that would share a spot are spread along the wall.
SHIFTS = (0, 12, -12)
STEEP = (Direction.UP, Direction.DOWN)


class DrawnExit(Struct, gc=False):
    id: Escaped
    at: complex
    heading: complex
    mouths: list[complex]
    """Where it meets each floor. There is one only, if the far side is not on this sheet."""
    width: float
    door: SeenDoor | None
    stairs: bool
    trap: TrapMark | None


def ways(exits: list[ExitView], floors: dict[str, Floor]) -> list[DrawnExit]:
    used: dict[tuple[str, int, int], int] = defaultdict(int)
    found = []
    for exit in exits:
        ends = [floors[id] for id in exit.between if id in floors]
        heading = COMPASS.get(exit.direction, 0) * (1 if exit.between[0] in floors else -1)
        if exit.at:
            at = complex(exit.at.x, exit.at.y)
        else:
            at, heading = _midway(*ends) if len(ends) == 2 else _stub(ends[0], heading or 1 + 1j)
            spot = exit.between[0], round(heading.real), round(heading.imag)
            if shift := SHIFTS[used[spot] % len(SHIFTS)]:
                at += unit(heading) * 1j * shift
            used[spot] += 1
        found.append(_way(exit, ends, at, heading))
    return found


def _midway(near: Floor, far: Floor) -> tuple[complex, complex]:
    at = (near.nearest(far.centre) + far.nearest(near.centre)) / 2
    return at, unit(far.centre - near.centre)


def _stub(floor: Floor, heading: complex) -> tuple[complex, complex]:
    beyond = floor.centre + heading * (floor.room.width + floor.room.height)
    return nearest(floor.room, beyond) + unit(heading) * STUB_FEET, heading


def _way(exit: ExitView, ends: list[Floor], at: complex, heading: complex) -> DrawnExit:
    mouths = [floor.nearest(at) for floor in ends]
    across = (mouths[1] if len(mouths) == 2 else at) - mouths[0]
    return DrawnExit(
        id=escaped(exit.id),
        at=at,
        heading=unit(across or heading or at - ends[0].centre),
        mouths=mouths,
        width=min(exit.width_feet or 10, WIDEST_FEET) * 0.7,
        door=exit.door,
        stairs=exit.kind is ExitKind.STAIRS or exit.direction in STEEP,
        trap=trap_mark(exit.referee.traps if exit.referee else exit.traps),
    )
