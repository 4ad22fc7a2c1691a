"""What is to be drawn: a sheet for each level, with what stands in each area."""

import textwrap
from collections import defaultdict
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from linkboy.drawing.geometry import Floor, around
from linkboy.drawing.layout import floors
from linkboy.drawing.text import Escaped, escaped
from linkboy.drawing.traps import TrapMark, trap_mark
from linkboy.drawing.ways import DrawnExit, ways
from linkboy.game.specs.dungeon import AreaKind
from linkboy.game.state.burning import LightState
from linkboy.game.state.dungeon import Point, Shape
from linkboy.game.views.map_parts import AreaView, ExitView, MapView
from linkboy.game.views.session import SessionView

MARGIN_FEET = 20
LETTER_FEET = 2.4

Mark = Literal["creatures", "treasure"] | TrapMark


class Place(Struct, gc=False):
    id: Escaped
    name: Escaped
    label: list[Escaped]
    """As much of the name as the floor has room for, in lines."""
    floor: Floor
    water: list[Shape]
    columns: list[Point]
    seen: bool
    mapped: bool
    lit: bool
    parties: list[list[Escaped]]
    """The names of those here, by party."""
    marks: list[Mark]


class Sheet(Struct):
    level: int
    places: list[Place]
    ways: list[DrawnExit]
    bounds: Shape


def sheets(map: MapView, session: SessionView) -> list[Sheet]:
    names: dict[str | None, dict[str, list[Escaped]]] = defaultdict(dict)
    for each in session.characters:
        names[each.area_id].setdefault(each.party_id, []).append(escaped(each.name))
    where = {each.id: each.area_id for each in session.characters}
    lit = {
        where.get(light.holder_id or "", light.area_id)
        for light in session.lights
        if light.state is LightState.BURNING
    }
    found = []
    for level, areas, exits in _levels(map):
        floor = floors(areas, exits)
        places = [
            _place(area, floor[area.id], list(names[area.id].values()), area.id in lit)
            for area in areas
        ]
        drawn = ways(exits, floor)
        shapes = [shape for each in floor.values() for shape in each.shapes]
        bounds = around(shapes, [way.at for way in drawn], MARGIN_FEET)
        found.append(Sheet(level, places, drawn, bounds))
    return found


def _levels(map: MapView) -> list[tuple[int, list[AreaView], list[ExitView]]]:
    """An exit between two levels is on both. The order is by id, so that the layout is stable."""
    level_of = {area.id: area.level for area in map.areas}
    areas: dict[int, list[AreaView]] = defaultdict(list)
    exits: dict[int, list[ExitView]] = defaultdict(list)
    for area in sorted(map.areas, key=attrgetter("id")):
        areas[area.level].append(area)
    for exit in sorted(map.exits, key=attrgetter("id")):
        for level in {level_of[exit.between[0]], level_of[exit.between[-1]]}:
            exits[level].append(exit)
    return [(level, areas[level], exits[level]) for level in sorted(areas)]


def _place(area: AreaView, floor: Floor, parties: list[list[Escaped]], lit: bool) -> Place:
    seen = area.kind is not None
    return Place(
        id=escaped(area.id),
        name=escaped(area.name),
        label=[escaped(line) for line in _label(area, floor.room)],
        floor=floor,
        # They have no place on a floor from the lattice.
        water=area.water if area.shapes else [],
        columns=area.columns if area.shapes else [],
        seen=seen,
        mapped=bool(area.referee.mapped_by) if area.referee else seen,
        lit=lit,
        parties=parties,
        marks=_marks(area),
    )


def _label(area: AreaView, room: Shape) -> list[str]:
    letters = int(room.width * (0.8 if room.round else 1) / LETTER_FEET)
    if letters <= 5 or room.height < 20 or (area.shapes and area.kind is AreaKind.CORRIDOR):
        return []
    if len(area.name) <= letters:
        return [area.name]
    lines = 2 if room.height >= 30 else 1
    return textwrap.wrap(area.name, letters, max_lines=lines, placeholder="…")


def _marks(area: AreaView) -> list[Mark]:
    marks: list[Mark] = []
    if secrets := area.referee:
        if secrets.creatures:
            marks.append("creatures")
        trap = trap_mark(secrets.traps + [each.trap for each in secrets.treasure if each.trap])
    else:
        trap = trap_mark(area.traps)
    if trap:
        marks.append(trap)
    if area.treasure and any(
        each.closed or each.coins or each.items or each.supplies for each in area.treasure
    ):
        marks.append("treasure")
    return marks
