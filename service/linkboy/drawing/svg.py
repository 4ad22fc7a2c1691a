"""A sheet for each level, side by side, with what stands in each area."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from linkboy.drawing.geometry import Box, largest
from linkboy.drawing.layout import floors
from linkboy.drawing.ways import Way, ways
from linkboy.game.specs.dungeon import AreaKind
from linkboy.game.state.burning import LightState
from linkboy.game.state.dungeon import Shape
from linkboy.game.views.map import AreaView, ExitView, MapView
from linkboy.game.views.session import SessionView

MARGIN_FEET = 20
LETTER_FEET = 2.4
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(slots=True)
class Place:
    area: AreaView
    floor: list[Box]
    parties: list[list[str]]
    """The names of those here, by party."""
    lit: bool

    @property
    def room(self) -> Box:
        return largest(self.floor)

    @property
    def label(self) -> list[str]:
        """As much of the name as the floor has room for."""
        if self.area.shapes and (self.area.kind is AreaKind.CORRIDOR or self.room.height < 20):
            return []
        letters = int(self.room.width * (0.8 if self.room.round else 1) / LETTER_FEET)
        lines = 2 if self.room.height >= 30 else 1
        name = self.area.name
        return textwrap.wrap(name, letters, max_lines=lines, placeholder="…") if letters > 5 else []

    @property
    def marks(self) -> list[str]:
        secrets = self.area.referee
        traps = [*secrets.traps, *(t.trap for t in secrets.treasure if t.trap)] if secrets else []
        present = {
            "creatures": secrets and secrets.creatures,
            "trap": any(trap.armed for trap in traps),
            "treasure": any(t.closed or t.coins or t.items for t in self.area.treasure),
        }
        return [mark for mark, shown in present.items() if shown]


@dataclass(slots=True)
class Sheet:
    level: int
    places: list[Place]
    ways: list[Way]
    bounds: Box
    left: float
    """Where it begins on the page."""


def _number(value: object) -> object:
    if isinstance(value, complex):
        return f"{value.real:.7g} {value.imag:.7g}"
    return f"{value:.7g}" if isinstance(value, float) else value


def _line(points: list[complex]) -> str:
    return "M" + " ".join([f"{point.real:.7g} {point.imag:.7g}" for point in points])


def _outline(floor: Iterable[Box | Shape]) -> str:
    """One path for a whole floor. Every part runs clockwise, so that overlaps stay filled."""
    parts = []
    for box in floor:
        x, y, width, height = box.x, box.y, box.width, box.height
        if box.round:
            arc = f"a{width / 2:.7g} {height / 2:.7g} 0 0 1"
            parts.append(f"M{x:.7g} {y + height / 2:.7g}{arc} {width:.7g} 0{arc} {-width:.7g} 0z")
        else:
            parts.append(f"M{x:.7g} {y:.7g}h{width:.7g}v{height:.7g}h{-width:.7g}z")
    return "".join(parts)


_templates = Environment(
    loader=PackageLoader("linkboy.drawing", ""),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_number,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {"line": _line, "outline": _outline}


def draw(map: MapView, session: SessionView) -> str:
    sheets = _sheets(map, session)
    width = sheets[-1].left + sheets[-1].bounds.width if sheets else 100
    height = max((sheet.bounds.height for sheet in sheets), default=60)
    svg = _templates.get_template("map.svg.jinja").render(sheets=sheets, width=width, height=height)
    return NOT_XML.sub("\ufffd", svg)


def _sheets(map: MapView, session: SessionView) -> list[Sheet]:
    names: dict[str | None, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for each in session.characters:
        names[each.area_id][each.party_id].append(each.name)
    where = {each.id: each.area_id for each in session.characters}
    lit = {
        where.get(light.holder_id or "", light.area_id)
        for light in session.lights
        if light.state is LightState.BURNING
    }

    # By id, since a store gives its records in no set order.
    level_of = {area.id: area.level for area in map.areas}
    areas: dict[int, list[AreaView]] = defaultdict(list)
    exits: dict[int, list[ExitView]] = defaultdict(list)
    for area in sorted(map.areas, key=lambda area: area.id):
        areas[area.level].append(area)
    for exit in sorted(map.exits, key=lambda exit: exit.id):
        for level in {level_of[end] for end in exit.between}:
            exits[level].append(exit)

    sheets, left = [], 0.0
    for level in sorted(areas):
        floor = floors(areas[level], exits[level])
        places = [
            Place(area, floor[area.id], list(names[area.id].values()), area.id in lit)
            for area in areas[level]
        ]
        drawn = ways(exits[level], floor)
        corners = [corner for place in places for box in place.floor for corner in box.corners]
        bounds = Box.around([*corners, *(way.at for way in drawn)], MARGIN_FEET)
        sheets.append(Sheet(level, places, drawn, bounds, left))
        left += bounds.width
    return sheets
