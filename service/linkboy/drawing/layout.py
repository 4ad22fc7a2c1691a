"""Gives every area of one level a floor. Those without their own go on a lattice."""

from collections import defaultdict, deque
from itertools import product

from linkboy.drawing.geometry import COMPASS, Box, largest
from linkboy.game.views.map import AreaView, ExitView

CELL_WIDTH, CELL_HEIGHT = 70, 60
ROOM_WIDTH, ROOM_HEIGHT = 50, 40
# A floor may be any size, so only this many cells each way are kept clear of it.
MOST_CELLS = 16
NEIGHBOURS = sorted((complex(x, y) for x, y in product((0, 1, -1, 2, -2), repeat=2)), key=abs)


def _cell(point: complex) -> complex:
    return complex(point.real // CELL_WIDTH, point.imag // CELL_HEIGHT)


def _room(cell: complex) -> Box:
    return Box(cell.real * CELL_WIDTH + 10, cell.imag * CELL_HEIGHT + 10, ROOM_WIDTH, ROOM_HEIGHT)


class _Lattice:
    def __init__(self) -> None:
        self._taken: set[complex] = set()
        self._east = -2.0

    def cover(self, box: Box) -> None:
        first, last = map(_cell, box.corners)
        span = last - first
        across, down = (range(min(int(n), MOST_CELLS) + 1) for n in (span.real, span.imag))
        self._taken.update(first + complex(x, y) for x, y in product(across, down))
        self._east = max(self._east, last.real)

    def apart(self) -> Box:
        return self._take(complex(self._east + 2, 0))

    def beside(self, point: complex, heading: complex | None) -> Box:
        """The free cell that best keeps to the heading."""
        start = _cell(point)
        steps = NEIGHBOURS
        if heading:
            onward = [step for step in steps if (step / heading).real > 0]
            steps = sorted(onward, key=lambda step: abs(step - heading))
        free = next((start + step for step in steps if start + step not in self._taken), None)
        return self.apart() if free is None else self._take(free)

    def _take(self, cell: complex) -> Box:
        self.cover(room := _room(cell))
        return room


def floors(areas: list[AreaView], exits: list[ExitView]) -> dict[str, list[Box]]:
    """Works outward from what is already placed, by the exits' directions."""
    lattice, ids = _Lattice(), {area.id for area in areas}
    placed = {
        area.id: [Box(s.x, s.y, s.width, s.height, s.round) for s in area.shapes]
        for area in areas
        if area.shapes
    }
    if len(placed) == len(areas):
        return placed
    for floor in placed.values():
        for box in floor:
            lattice.cover(box)

    ways: dict[str, list[tuple[str, complex | None]]] = defaultdict(list)
    # Those with a direction choose first.
    for exit in sorted(exits, key=lambda exit: exit.direction not in COMPASS):
        if len(exit.between) == 2 and ids.issuperset(exit.between):
            (near, far), heading = exit.between, COMPASS.get(exit.direction)
            ways[near].append((far, heading))
            ways[far].append((near, heading and -heading))

    def spread(waiting: deque[str]) -> None:
        while waiting:
            here = waiting.popleft()
            for there, heading in ways[here]:
                if there not in placed:
                    placed[there] = [lattice.beside(largest(placed[here]).centre, heading)]
                    waiting.append(there)

    spread(deque(placed))
    for area in areas:
        if area.id not in placed:
            placed[area.id] = [lattice.apart()]
            spread(deque([area.id]))
    return placed
