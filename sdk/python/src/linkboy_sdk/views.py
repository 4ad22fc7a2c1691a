"""Keeps the map. Nothing is changed in place, and what is unchanged stays the same object."""

from bisect import bisect_left
from operator import attrgetter
from typing import TypeVar

from .generated.models import AreaView, ExitView, MapChanges, MapView

Part = TypeVar("Part", AreaView, ExitView)

_NOT_OF_THE_MAP = {"whole", "removed_area_ids", "removed_exit_ids"}


def changed_map(old: MapView | None, changes: MapChanges) -> MapView:
    fields = {name: value for name, value in changes if name not in _NOT_OF_THE_MAP}
    if old is None:
        return MapView.model_construct(**fields)
    if changes.whole:
        fields["areas"] = _reusing(old.areas, changes.areas)
        fields["exits"] = _reusing(old.exits, changes.exits)
        return MapView.model_construct(**fields)
    fields["areas"] = _patched(old.areas, changes.areas, changes.removed_area_ids)
    fields["exits"] = _patched(old.exits, changes.exits, changes.removed_exit_ids)
    return old.model_copy(update={name: new for name, new in fields.items() if new is not None})


def _reusing(old: list[Part], fresh: list[Part]) -> list[Part]:
    known = {part.id: part for part in old}
    return [known[part.id] if known.get(part.id) == part else part for part in fresh]


def _patched(parts: list[Part], changed: list[Part], removed_ids: list[str]) -> list[Part]:
    if not changed and not removed_ids:
        return parts
    parts = parts.copy()
    for id in removed_ids:
        del parts[_place_of(parts, id)]
    for part in changed:
        parts[_place_of(parts, part.id)] = [part]
    return parts


def _place_of(parts: list[Part], id: str) -> slice:
    """The part of that id, or the gap where it would go."""
    start = bisect_left(parts, id, key=attrgetter("id"))
    return slice(start, start + (start < len(parts) and parts[start].id == id))
