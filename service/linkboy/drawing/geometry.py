"""Points and floors on the page, in feet. A point is a complex number: x east, y south."""

from linkboy.game.specs.dungeon import Direction
from linkboy.game.state.dungeon import Shape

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


def centre(shape: Shape) -> complex:
    return complex(shape.x + shape.width / 2, shape.y + shape.height / 2)


def nearest(shape: Shape, point: complex) -> complex:
    """The point itself, if it is inside."""
    if shape.round:
        away = point - centre(shape)
        radii = abs(complex(away.real / shape.width, away.imag / shape.height)) * 2
        return centre(shape) + away / max(radii, 1)
    x, west, east = point.real, shape.x, shape.x + shape.width
    y, north, south = point.imag, shape.y, shape.y + shape.height
    return complex(
        west if x < west else east if x > east else x,
        north if y < north else south if y > south else y,
    )


def around(shapes: list[Shape], points: list[complex], margin: float) -> Shape:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    for shape in shapes:
        xs += shape.x, shape.x + shape.width
        ys += shape.y, shape.y + shape.height
    x, y = min(xs) - margin, min(ys) - margin
    return Shape(x, y, max(xs) + margin - x, max(ys) + margin - y, round=False)


class Floor:
    """The shapes of one area. The largest is its room, which holds its name and its marks."""

    __slots__ = ("centre", "room", "shapes")

    def __init__(self, shapes: list[Shape]) -> None:
        self.shapes = shapes
        self.room = shapes[0] if len(shapes) == 1 else max(shapes, key=lambda s: s.width * s.height)
        self.centre = centre(self.room)

    def nearest(self, point: complex) -> complex:
        if len(self.shapes) == 1:
            return nearest(self.room, point)
        return min((nearest(each, point) for each in self.shapes), key=lambda at: abs(at - point))
