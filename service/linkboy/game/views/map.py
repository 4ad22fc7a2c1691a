"""The map: all of it for the referee, and for a party what it has mapped.

Each area and exit is worked out by itself, so that `chart.py` can redo only those that changed.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from linkboy.game.play import Play
from linkboy.game.rules import doors, looking
from linkboy.game.state.dungeon import Area, Door, Exit, OffMap
from linkboy.game.state.knowledge import (
    Course,
    KnownArea,
    KnownExit,
    KnownTrap,
    Layout,
    SeenDoor,
    TrapPlace,
)
from linkboy.game.state.levels import Level
from linkboy.game.state.records import RecordsById
from linkboy.game.views.map_parts import (
    AreaSecrets,
    AreaView,
    ExitSecrets,
    ExitView,
    LabelledDoor,
    MapView,
    SeenTrap,
)
from linkboy.game.views.pictures import pictures_view

UNSEEN = "Unseen place"

Way = ExitView | LabelledDoor
Warnings = Mapping[str, Iterable[str]]
"""For an exit, the areas whose traps may be known to lie beyond it."""


def map_view(play: Play) -> MapView:
    mapper = Mapper(play, whole=True)
    area_ids, warnings = mapper.area_ids(), defaultdict(set)
    for area_id, exit_id in mapper.thresholds(area_ids):
        warnings[exit_id].add(area_id)
    ways = [mapper.way(id, warnings) for id in mapper.exit_ids()]
    areas = list(filter(None, map(mapper.area, area_ids)))
    name, notes, levels = mapper.heading()
    return MapView(
        name=name,
        notes=notes,
        areas=areas,
        exits=[each for each in ways if isinstance(each, ExitView)],
        doors=[each for each in ways if isinstance(each, LabelledDoor)],
        levels=levels,
        traps=mapper.loose_traps(),
        pictures=pictures_view(play, lambda: areas),
    )


class Mapper:
    """Works out the parts of one viewer's map. If it is to be `whole`, it loads them at once."""

    def __init__(self, play: Play, *, whole: bool) -> None:
        self._play = play
        self.party_ids = list(play.game.parties if play.by_referee else [self._own_party_id])
        self._known_areas: dict[str, RecordsById[KnownArea] | dict[str, KnownArea]] = {}
        self._known_exits: dict[str, RecordsById[KnownExit] | dict[str, KnownExit]] = {}
        for id in self.party_ids:
            areas, exits = play.known_areas(id), play.known_exits(id)
            self._known_areas[id] = areas.all() if whole else areas
            self._known_exits[id] = exits.all() if whole else exits
        self._areas, self._exits = play.areas, play.exits

    @property
    def _own_party_id(self) -> str:
        return self._play.viewer.party_id or ""

    def area_ids(self) -> list[str]:
        """In order, all that may be on the map."""
        play = self._play
        return (play.areas if play.by_referee else play.known_areas(self._own_party_id)).ids()

    def exit_ids(self) -> list[str]:
        play = self._play
        return (play.exits if play.by_referee else play.known_exits(self._own_party_id)).ids()

    def heading(self) -> tuple[str | None, str | None, list[Level]]:
        if not self._play.by_referee:
            return None, None, []
        dungeon = self._play.dungeon
        return dungeon.name, dungeon.notes, list(dungeon.levels.values())

    def loose_traps(self) -> list[SeenTrap]:
        return [
            trap
            for party in filter(None, map(self._play.game.parties.get, self.party_ids))
            for each in party.loose_traps
            for trap in _traps(
                party.id, each.traps, TrapPlace.TREASURE if each.on_treasure else TrapPlace.AREA
            )
        ]

    def thresholds(self, area_ids: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Each of those areas, with each exit that is known to lead to a trap in it."""
        for id in area_ids:
            for known_areas in self._known_areas.values():
                if known := known_areas.get(id):
                    yield from ((id, way) for trap in known.traps for way in trap.seen_from)

    def mapped_from(self, exit_id: str) -> list[str]:
        """The areas on whose mapping it depends whether that exit is drawn."""
        if self._play.by_referee:
            return []
        known = self._known_exits[self._own_party_id].get(exit_id)
        return known.mapped_from if known else []

    def area(self, id: str) -> AreaView | None:
        shown = self._true_area(id) if self._play.by_referee else self._mapped_area(id)
        if shown:
            for party_id, known_areas in self._known_areas.items():
                if (known := known_areas.get(id)) and known.traps:
                    shown.traps += _traps(party_id, known.traps, TrapPlace.AREA)
        return shown

    def way(self, id: str, warnings: Warnings) -> Way | None:
        shown = self._true_way(id) if self._play.by_referee else self._mapped_way(id)
        if isinstance(shown, ExitView):
            # An area's trap is drawn at the ways to it, until they are seen to lead there.
            beyond = sorted({*warnings[id]} - {*shown.between}) if id in warnings else ()
            for party_id, known_exits in self._known_exits.items():
                if (known := known_exits.get(id)) and known.traps:
                    shown.traps += _traps(party_id, known.traps, TrapPlace.EXIT)
                for area in filter(None, map(self._known_areas[party_id].get, beyond)):
                    ahead = (trap for trap in area.traps if id in trap.seen_from)
                    shown.traps += _traps(party_id, ahead, TrapPlace.THRESHOLD)
        return shown

    def _true_area(self, id: str) -> AreaView | None:
        if not (area := self._areas.get(id)):
            return None
        shown = _in_sight(id, area, area)
        shown.treasure = [looking.appearance(each) for each in area.treasure]
        memories = self._known_areas.items()
        shown.referee = AreaSecrets(
            notes=area.notes,
            danger=area.danger,
            wandering=area.wandering,
            table_id=area.table_id,
            long_straight=area.long_straight,
            creatures=area.creatures,
            traps=area.traps,
            treasure=area.treasure,
            mapped_by=[who for who, areas in memories if (known := areas.get(id)) and known.mapped],
            label=area.label,
            title=area.title,
            boxed_text=area.boxed_text,
        )
        return shown

    def _true_way(self, id: str) -> Way | None:
        if not (exit := self._exits.get(id)):
            return None
        door = exit.door or Door()
        seen = doors.appearance(self._play, door)
        if exit.off_map:
            return _labelled(exit.off_map, door, seen)
        memories = self._known_exits.items()
        return ExitView(
            id=id,
            between=exit.between,
            kind=exit.kind,
            direction=exit.direction,
            back_direction=exit.direction_from(exit.between[1]),
            feet=exit.feet,
            width_feet=exit.width_feet,
            at=exit.at,
            name=exit.name,
            door=seen if exit.door else None,
            referee=ExitSecrets(
                exit.notes,
                exit.traps,
                door.key,
                door.held_by,
                [who for who, exits in memories if (known := exits.get(id)) and known.found],
                sticks=bool(exit.door) and doors.sticks(self._play, door),
                bar_side=door.bar_side,
                dc=door.dc,
                walls=exit.walls,
            ),
        )

    def _mapped_area(self, id: str) -> AreaView | None:
        known = self._known_areas[self._own_party_id].get(id)
        if not (known and known.mapped):
            return None
        form = known.layout or self._areas[id]
        if known.seen:
            shown = _in_sight(id, form, known)
        else:
            shown = AreaView(id, known.name or UNSEEN, form.level)
        shown.treasure = known.treasure
        return shown

    def _mapped_way(self, id: str) -> Way | None:
        party_id = self._own_party_id
        if not (way := self._known_exits[party_id].get(id)):
            return None
        areas = self._known_areas[party_id]
        sides = {end: area for end in way.mapped_from if (area := areas.get(end)) and area.mapped}
        if sides:
            seen = any(each.seen for each in sides.values())
            return _drawn(id, way.course or self._exits[id], way.door, list(sides), seen=seen)
        if not way.course and (exit := self._exits[id]).off_map and exit.door and way.door:
            return _labelled(exit.off_map, exit.door, way.door)
        return None


def _in_sight(id: str, form: Area | Layout, contents: Area | KnownArea) -> AreaView:
    return AreaView(
        id=id,
        name=contents.name or UNSEEN,
        level=form.level,
        kind=form.kind,
        description=contents.description,
        lit=form.lit,
        dim=form.dim,
        length_feet=form.length_feet,
        width_feet=form.width_feet,
        at=form.at,
        shapes=form.shapes,
        outlines=form.outlines,
        water=form.water,
        columns=form.columns,
        traces=contents.traces,
    )


def _labelled(name: OffMap, door: Door, seen: SeenDoor) -> LabelledDoor | None:
    party_id, label = name.party_id, name.label
    tries, heard = door.tries.get(party_id, 0), door.heard.get(party_id)
    return LabelledDoor(label, party_id, seen, tries, heard) if label else None


def _traps(party_id: str, known: Iterable[KnownTrap], place: TrapPlace) -> list[SeenTrap]:
    return [
        SeenTrap(
            id=each.id,
            party_id=party_id,
            name=each.name,
            state=each.state,
            place=TrapPlace.TREASURE if each.treasure_id else place,
            treasure_id=each.treasure_id,
        )
        for each in known
    ]


def _drawn(
    id: str, course: Exit | Course, door: SeenDoor | None, sides: list[str], *, seen: bool
) -> ExitView:
    if measured := len(sides) == 2:
        sides = course.between
    return ExitView(
        id=id,
        between=sides,
        kind=course.kind,
        direction=course.direction_from(sides[0]),
        back_direction=course.direction_from(sides[1]) if measured else None,
        feet=course.feet if measured else None,
        width_feet=course.width_feet if seen else None,
        at=course.at if seen else None,
        name=course.name if seen else None,
        door=door,
    )
