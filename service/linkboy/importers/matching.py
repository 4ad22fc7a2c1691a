"""Lays a key over a map: areas with the same label are one area."""

from collections import defaultdict
from collections.abc import Iterator

from linkboy.game.specs import labels
from linkboy.game.specs.dungeon import AreaSpec, DungeonSpec, ExitSpec
from linkboy.game.specs.texts import both
from linkboy.importers.result import some


def match(map: DungeonSpec, key: DungeonSpec, warnings: list[str]) -> DungeonSpec:
    """The map with the key's words in it. What the map lacks is added, with no place."""
    on_map = {area.id: area for area in map.areas}
    twins = _twins(map, key)
    for entry in reversed(key.areas):  # so that of two for one area, the first is read first
        for id in twins.get(entry.id, ()):
            on_map[id] = _keyed(on_map[id], entry, warnings)
    # A key's level 1 may be the map's level 2. Its unmatched areas go where its matched ones went.
    levels = {a.level: on_map[twins[a.id][0]].level for a in key.areas if a.id in twins}
    unplaced = [
        area.model_copy(update={"level": levels.get(area.level, area.level)})
        for area in key.areas
        if area.id not in twins
    ]
    if unplaced:
        missing = some([area.label or area.title for area in unplaced])
        warnings.append(
            f"The map has no area for the key's {missing}, which can be played but have no place. "
            "To place one, merge it with the map's area."
        )
    found = {id for ids in twins.values() for id in ids}
    if unkeyed := [area.label for area in map.areas if area.label and area.id not in found]:
        warnings.append(f"The key has no entry for the map's {some(unkeyed)}.")
    ids = {id: mapped[0] for id, mapped in twins.items()}
    exits = _not_on_map([_moved(exit, ids) for exit in key.exits], map.exits, on_map, warnings)
    named = [
        each.model_copy(update={"level": levels.get(each.level, each.level)}) for each in key.levels
    ]
    return map.model_copy(
        update={
            "name": key.name if key.name != DungeonSpec().name else map.name,
            "notes": both(key.notes, map.notes, "The dungeon", warnings),
            # With no label in common the map is of no use yet, and play begins in the key.
            "start": map.start if twins else key.start,
            "areas": [*on_map.values(), *unplaced],
            "exits": [*map.exits, *exits],
            "levels": [*{each.level: each for each in (*named, *map.levels)}.values()],
        }
    )


def _twins(map: DungeonSpec, key: DungeonSpec) -> dict[str, list[str]]:
    """Each entry's id, with those of its areas. Where labels start again, the level decides."""
    key_levels, map_levels = (sorted({area.level for area in each.areas}) for each in (key, map))
    same = dict(zip(key_levels, key_levels, strict=True))
    if len(key_levels) == len(map_levels):
        same = dict(zip(key_levels, map_levels, strict=True))
    twins: dict[str, list[str]] = {}
    for entries, areas in labels.alike(_labelled(key), _labelled(map)):
        on_level = defaultdict(list)
        for area in areas:
            on_level[area.level].append(area.id)
        on_one_level = len(on_level) == len({entry.level for entry in entries}) == 1
        for entry in entries:
            if ids := on_level[areas[0].level if on_one_level else same[entry.level]]:
                twins.setdefault(entry.id, []).extend(ids)
    return twins


def _labelled(dungeon: DungeonSpec) -> list[tuple[str, AreaSpec]]:
    """An area with no label goes by its title."""
    return [(area.label or area.title or "", area) for area in dungeon.areas]


def _keyed(area: AreaSpec, entry: AreaSpec, warnings: list[str]) -> AreaSpec:
    where = f"Area {area.label or area.title}"
    title = entry.title or area.title
    earlier = area.notes if area.title in (None, title) else f"{area.title}\n{area.notes}".strip()
    return area.model_copy(
        update={
            "title": title,
            "notes": both(entry.notes, earlier, where, warnings),
            "boxed_text": both(entry.boxed_text, area.boxed_text, where, warnings),
        }
    )


def _not_on_map(
    stated: list[ExitSpec], drawn: list[ExitSpec], on_map: dict[str, AreaSpec], warnings: list[str]
) -> Iterator[ExitSpec]:
    """Within one level the map knows best, since prose leaves out the corridors between rooms."""
    joined = {frozenset(exit.between) for exit in drawn}
    doubted = []
    for exit in stated:
        near, far = (on_map.get(end) for end in exit.between)
        if frozenset(exit.between) in joined or (near and near is far):
            continue
        if near and far and near.level == far.level and drawn:
            doubted.append(f"{near.label or near.title} to {far.label or far.title}")
        else:
            yield exit
    if doubted:
        warnings.append(
            f"The key has a way from {some(doubted)}, where the map has no direct one. "
            "The map was followed."
        )


def _moved(exit: ExitSpec, ids: dict[str, str]) -> ExitSpec:
    """The exit, once its areas have these new ids."""
    door = exit.door
    if door:
        sides = {"plain_from": door.plain_from, "bar_side": door.bar_side}
        door = door.model_copy(update={k: ids[side] for k, side in sides.items() if side in ids})
    between = [ids.get(end, end) for end in exit.between]
    return exit.model_copy(update={"between": between, "door": door})
