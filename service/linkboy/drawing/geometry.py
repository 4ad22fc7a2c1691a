"""Points and boxes on the page, in feet. A point is a complex number: x east, y south."""

from collections.abc import Iterable
from typing import NamedTuple

from linkboy.game.specs.dungeon import Direction

COMPASS: dict[Direction | None, complex] = {
    Direction.EAST: 1,
    Direction.SOUTH: 1j,
    Direction.WEST: -1,
    Direction.NORTH: -1j,
    Direction.SOUTHEAST: 1 + 1j,
    Direction.SOUTHWEST: -1 + 1j,
    Direction.NORTHWEST: -1 - 1j,
    Direction.NORTHEAST: 1 - 1j,
}


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


class Box(NamedTuple):
    """A rectangle from its north-west corner, or the ellipse inside it."""

    x: float
    y: float
    width: float
    height: float
    round: bool = False

    @classmethod
    def around(cls, points: Iterable[complex], margin: float = 0) -> "Box":
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        x, y = min(xs) - margin, min(ys) - margin
        return cls(x, y, max(xs) + margin - x, max(ys) + margin - y)

    @property
    def corners(self) -> tuple[complex, complex]:
        return complex(self.x, self.y), complex(self.x + self.width, self.y + self.height)

    @property
    def centre(self) -> complex:
        return sum(self.corners) / 2

    def nearest(self, point: complex) -> complex:
        """The point itself, if it is inside."""
        if self.round:
            away = point - self.centre
            radii = abs(complex(away.real / self.width, away.imag / self.height)) * 2
            return self.centre + away / max(radii, 1)
        x = min(max(point.real, self.x), self.x + self.width)
        return complex(x, min(max(point.imag, self.y), self.y + self.height))


def nearest(floor: list[Box], point: complex) -> complex:
    return min((box.nearest(point) for box in floor), key=lambda each: abs(each - point))


def largest(floor: list[Box]) -> Box:
    return max(floor, key=lambda box: box.width * box.height)
