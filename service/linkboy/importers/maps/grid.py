"""Geometry on a grid of square cells. x runs east and y runs south."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

Cell = tuple[int, int]

NORTH, SOUTH, EAST, WEST = (0, -1), (0, 1), (1, 0), (-1, 0)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def cells(self) -> list[Cell]:
        rows = range(self.y, self.y + self.height)
        return [(x, y) for x in range(self.x, self.x + self.width) for y in rows]

    @property
    def centre(self) -> tuple[float, float]:
        """Counted as cells are, so the centre of one cell is that cell."""
        return self.x + (self.width - 1) / 2, self.y + (self.height - 1) / 2


def step(cell: Cell, heading: Cell, count: int = 1) -> Cell:
    return cell[0] + heading[0] * count, cell[1] + heading[1] * count


def beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def around(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return *beside(cell), (x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)


def distances(
    start: Cell, floor: Collection[Cell], reach: Callable[[Cell], Iterable[Cell]] = beside
) -> dict[Cell, int]:
    """The steps from `start` to each cell of `floor` that it can reach, nearest first."""
    steps = {start: 0}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for neighbour in reach(cell):
            if neighbour in floor and neighbour not in steps:
                steps[neighbour] = steps[cell] + 1
                queue.append(neighbour)
    return steps


def patches(
    cells: set[Cell], reach: Callable[[Cell], Iterable[Cell]] = beside
) -> Iterator[list[Cell]]:
    """The connected parts of `cells`, in order of position."""
    left = set(cells)
    for cell in sorted(cells):
        if cell in left:
            patch = list(distances(cell, left, reach))
            left.difference_update(patch)
            yield patch


def middle(floor: set[Cell]) -> Cell:
    """The cell halfway along the longest walk through `floor`."""
    *_, end = distances(min(floor), floor)
    steps = distances(end, floor)
    *_, cell = steps
    for remaining in reversed(range(steps[cell] // 2, steps[cell])):
        cell = next(near for near in beside(cell) if steps.get(near) == remaining)
    return cell


def bounds(cells: Iterable[Cell]) -> Box:
    xs, ys = zip(*cells, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def boxes(cells: Collection[Cell]) -> list[Box]:
    """A few rectangles that cover `cells` exactly."""
    whole = bounds(cells)
    if whole.width * whole.height == len(cells):
        return [whole]
    growing: dict[tuple[int, int, int], Box] = {}  # by the strip that would widen each
    for (x, _), run in groupby(enumerate(sorted(cells)), lambda n: (n[1][0], n[1][1] - n[0])):
        ys = [y for _, (_, y) in run]
        box = growing.pop((x, ys[0], len(ys)), Box(x, ys[0], 0, len(ys)))
        growing[x + 1, box.y, box.height] = box._replace(width=box.width + 1)
    return sorted(growing.values())
