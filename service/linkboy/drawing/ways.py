"""Where each exit of one level is drawn."""

from cmath import phase
from collections import Counter
from dataclasses import dataclass
from math import degrees

from linkboy.drawing.geometry import COMPASS, Box, largest, nearest, unit
from linkboy.game.views.map import ExitView

STUB_FEET = 5
WIDEST_FEET = 30
# Exits that would share a spot are spread along the wall.
SHIFTS = (0, 12, -12)


@dataclass(slots=True)
class Way:
    exit: ExitView
    at: complex
    heading: complex
    mouths: list[complex]
    """Where it meets each floor. There is one only, if the far side is not on this sheet."""

    @property
    def angle(self) -> float:
        return degrees(phase(self.heading))

    @property
    def width(self) -> float:
        return min(self.exit.width_feet or 10, WIDEST_FEET) * 0.7

    @property
    def path(self) -> list[complex]:
        near, *far = self.mouths
        end = far[0] if far else self.at + self.heading * 2
        return [near - self.heading * 3, near, self.at, end, end + self.heading * 3]


def ways(exits: list[ExitView], floors: dict[str, list[Box]]) -> list[Way]:
    used: Counter[tuple[str, complex | None]] = Counter()
    found = []
    for exit in exits:
        ends = [floors[id] for id in exit.between if id in floors]
        heading = COMPASS.get(exit.direction)
        if heading and exit.between[0] not in floors:
            heading = -heading
        if exit.at:
            found.append(_through(exit, ends, complex(exit.at.x, exit.at.y), heading))
            continue
        if len(ends) == 2:
            near = nearest(ends[0], largest(ends[1]).centre)
            heading = unit(largest(ends[1]).centre - largest(ends[0]).centre)
            at = (near + nearest(ends[1], largest(ends[0]).centre)) / 2
        else:
            room, heading = largest(ends[0]), heading or 1 + 1j
            beyond = room.centre + heading * (room.width + room.height)
            at = room.nearest(beyond) + unit(heading) * STUB_FEET
        spot = (exit.between[0], complex(round(heading.real), round(heading.imag)))
        at += unit(heading) * 1j * SHIFTS[used[spot] % len(SHIFTS)]
        used[spot] += 1
        found.append(_through(exit, ends, at, heading))
    return found


def _through(exit: ExitView, ends: list[list[Box]], at: complex, heading: complex | None) -> Way:
    mouths = [nearest(floor, at) for floor in ends]
    across = (mouths[1] if len(mouths) == 2 else at) - mouths[0]
    return Way(exit, at, unit(across or heading or at - largest(ends[0]).centre), mouths)
