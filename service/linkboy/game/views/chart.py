"""A map that is kept up to date, by redoing only the parts whose records a commit touched."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import takewhile
from typing import Any, Generic, NamedTuple, TypeVar

from linkboy.game.play import Play
from linkboy.game.state.records import DUNGEON, RULESET
from linkboy.game.views.map import Mapper
from linkboy.game.views.map_parts import AreaView, ExitView, LabelledDoor, MapChanges
from linkboy.game.views.pictures import pictures_view

T = TypeVar("T")


class _Parts(Generic[T]):
    """Parts by id, in the order in which they last changed. One that has gone is None."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[int, T | None]] = {}

    def ids(self) -> Iterable[str]:
        return self._kept.keys()

    def get(self, id: str) -> T | None:
        return self._kept[id][1] if id in self._kept else None

    def differing(self, found: Mapping[str, T | None]) -> dict[str, T | None]:
        return {id: part for id, part in found.items() if part != self.get(id)}

    def keep(self, changed: Mapping[str, T | None], revision: int) -> None:
        for id, part in changed.items():
            self._kept.pop(id, None)
            self._kept[id] = revision, part

    def since(self, revision: int) -> dict[str, T | None]:
        newer = takewhile(lambda item: item[1][0] > revision, reversed(self._kept.items()))
        return {id: part for id, (_, part) in sorted(newer)}

    def all_with(self, changed: Mapping[str, T | None]) -> list[T]:
        """In order, as they will be once these are kept."""
        return _standing(dict(sorted({**self.since(0), **changed}.items())))


class Corrections(NamedTuple):
    """The parts in which a chart differs from the game."""

    party_ids: list[str]
    areas: dict[str, AreaView | None]
    exits: dict[str, ExitView | None]
    doors: dict[str, LabelledDoor | None]
    margin: dict[str, Any]
    """The map's other fields."""


class Chart:
    """The referee's map or one party's. Its revision moves only when something on it changes."""

    def __init__(self) -> None:
        self.revision = 0
        self._party_ids: list[str] | None = None
        self._areas, self._exits = _Parts[AreaView](), _Parts[ExitView]()
        self._doors, self._margin = _Parts[LabelledDoor](), _Parts[Any]()
        self._last_asked: tuple[object, MapChanges] | None = None
        # These two only grow. A link that no longer holds just has an exit checked for nothing.
        self._ways_by: defaultdict[str, set[str]] = defaultdict(set)
        """For an area, the exits whose drawing depends on what is known of it."""
        self._warnings: defaultdict[str, set[str]] = defaultdict(set)

    def check(self, play: Play, touched: Collection[str] | None) -> Corrections:
        """`touched` are the records written since the last check, or None if they are not known.

        The chart shows the same until it is given the corrections, so this can be run again.
        """
        mapper = Mapper(play, whole=False)
        if touched is None or RULESET in touched or mapper.party_ids != self._party_ids:
            touched, mapper = None, Mapper(play, whole=True)
            area_ids = {*self._areas.ids(), *mapper.area_ids()}
            exit_ids = {*self._exits.ids(), *self._doors.ids(), *mapper.exit_ids()}
        else:
            area_ids = _ids(touched, "area", "knownArea", mapper.party_ids)
            exit_ids = _ids(touched, "exit", "knownExit", mapper.party_ids)
        self._link(mapper, area_ids, exit_ids)
        exit_ids.update(*(self._ways_by.get(id, ()) for id in area_ids))

        areas = self._areas.differing({id: mapper.area(id) for id in area_ids})
        ways = {id: mapper.way(id, self._warnings) for id in exit_ids}
        exits = self._exits.differing(_only(ExitView, ways))
        doors = self._doors.differing(_only(LabelledDoor, ways))

        margin: dict[str, Any] = {"traps": mapper.loose_traps()}
        if doors or touched is None:
            margin["doors"] = self._doors.all_with(doors)
        if retitled := touched is None or DUNGEON in touched:
            margin["name"], margin["notes"], margin["levels"] = mapper.heading()
        if retitled or (not play.by_referee and self._floors_differ(areas)):
            margin["pictures"] = pictures_view(play, lambda: self._areas.all_with(areas))
        return Corrections(mapper.party_ids, areas, exits, doors, self._margin.differing(margin))

    def correct(self, corrections: Corrections) -> None:
        self._party_ids, areas, exits, doors, margin = corrections
        if areas or exits or doors or margin:
            self.revision += 1
            self._areas.keep(areas, self.revision)
            self._exits.keep(exits, self.revision)
            self._doors.keep(doors, self.revision)
            self._margin.keep(margin, self.revision)

    def since(self, revision: int, version: int) -> MapChanges:
        """What one who has that revision lacks. Revision 0 is the lack of any map."""
        asked = revision, self.revision, version
        if not self._last_asked or self._last_asked[0] != asked:  # Most ask the same, together.
            self._last_asked = asked, self._since(revision, version)
        return self._last_asked[1]

    def _since(self, revision: int, version: int) -> MapChanges:
        areas, exits = self._areas.since(revision), self._exits.since(revision)
        return MapChanges(
            version,
            whole=not revision,
            areas=_standing(areas),
            exits=_standing(exits),
            removed_area_ids=_gone(areas) if revision else [],
            removed_exit_ids=_gone(exits) if revision else [],
            **self._margin.since(revision),
        )

    def _link(self, mapper: Mapper, area_ids: Iterable[str], exit_ids: Iterable[str]) -> None:
        for area_id, exit_id in mapper.thresholds(area_ids):
            self._ways_by[area_id].add(exit_id)
            self._warnings[exit_id].add(area_id)
        for exit_id in exit_ids:
            for area_id in mapper.mapped_from(exit_id):
                self._ways_by[area_id].add(exit_id)

    def _floors_differ(self, areas: Mapping[str, AreaView | None]) -> bool:
        """A party's pictures are cut to its floors."""
        return any(_floor(area) != _floor(self._areas.get(id)) for id, area in areas.items())


def _ids(touched: Iterable[str], own: str, known: str, party_ids: list[str]) -> set[str]:
    """Of the things whose own record was touched, or one of those parties' knowledge of it."""
    prefixes = (f"{own}/", *(f"{known}/{id}/" for id in party_ids))
    return {key[len(each) :] for key in touched for each in prefixes if key.startswith(each)}


def _only(kind: type[T], parts: Mapping[str, object]) -> dict[str, T | None]:
    return {id: part if isinstance(part, kind) else None for id, part in parts.items()}


def _standing(parts: Mapping[str, T | None]) -> list[T]:
    return [part for part in parts.values() if part is not None]


def _gone(parts: Mapping[str, object]) -> list[str]:
    return [id for id, part in parts.items() if part is None]


def _floor(area: AreaView | None) -> object:
    if area and (area.shapes or area.outlines):
        return area.level, area.shapes, area.outlines
    return None
