"""Gives every area of one level a floor. Those without their own go on a lattice."""

from collections import deque
from itertools import product

from linkboy.drawing.geometry import COMPASS, Floor
from linkboy.game.state.dungeon import Shape
from linkboy.game.views.map_parts import AreaView, ExitView

CELL_WIDTH, CELL_HEIGHT = 70, 60
ROOM_WIDTH, ROOM_HEIGHT = 50, 40
# A floor may be any size, so only this many cells each way are kept clear of it.
MOST_CELLS = 16
NEIGHBOURS = sorted((complex(x, y) for x, y in product((0, 1, -1, 2, -2), repeat=2)), key=abs)


def _onward(heading: complex) -> list[complex]:
    steps = [step for step in NEIGHBOURS if (step / heading).real > 0]
    return sorted(steps, key=lambda step: abs(step - heading))


# The offsets of other cells, those that best keep to each heading first.
STEPS = {heading: _onward(heading) for heading in COMPASS.values()} | {0: NEIGHBOURS}


def _cell(x: float, y: float) -> complex:
    return complex(x // CELL_WIDTH, y // CELL_HEIGHT)


class _Lattice:
    def __init__(self) -> None:
        self._taken: set[complex] = set()
        self._east = -2.0

    def cover(self, shape: Shape) -> None:
        first, last = _cell(shape.x, shape.y), _cell(shape.x + shape.width, shape.y + shape.height)
        span = last - first
        across, down = (range(min(int(n), MOST_CELLS) + 1) for n in (span.real, span.imag))
        self._taken.update(first + complex(x, y) for x, y in product(across, down))
        self._east = max(self._east, last.real)

    def apart(self) -> Floor:
        return self._take(complex(self._east + 2, 0))

    def beside(self, floor: Floor, heading: complex) -> Floor:
        start = _cell(floor.centre.real, floor.centre.imag)
        for step in STEPS[heading]:
            if start + step not in self._taken:
                return self._take(start + step)
        return self.apart()

    def _take(self, cell: complex) -> Floor:
        self._taken.add(cell)
        self._east = max(self._east, cell.real)
        x, y = cell.real * CELL_WIDTH + 10, cell.imag * CELL_HEIGHT + 10
        return Floor([Shape(x, y, ROOM_WIDTH, ROOM_HEIGHT, round=False)])


def floors(areas: list[AreaView], exits: list[ExitView]) -> dict[str, Floor]:
    """Works outward from what is already placed, by the exits' directions."""
    placed = {area.id: Floor(area.shapes) for area in areas if area.shapes}
    if len(placed) == len(areas):
        return placed
    lattice = _Lattice()
    for floor in placed.values():
        for shape in floor.shapes:
            lattice.cover(shape)

    ways: dict[str, list[tuple[str, complex]]] = {area.id: [] for area in areas}
    # Those with a direction choose first.
    for exit in sorted(exits, key=lambda exit: exit.direction not in COMPASS):
        near, far = exit.between[0], exit.between[-1]
        if near in ways and far in ways:
            heading = COMPASS.get(exit.direction, 0)
            ways[near].append((far, heading))
            ways[far].append((near, -heading))

    def spread(waiting: deque[str]) -> None:
        while waiting:
            here = waiting.popleft()
            for there, heading in ways[here]:
                if there not in placed:
                    placed[there] = lattice.beside(placed[here], heading)
                    waiting.append(there)

    spread(deque(placed))
    for area in areas:
        if area.id not in placed:
            placed[area.id] = lattice.apart()
            spread(deque([area.id]))
    return placed
