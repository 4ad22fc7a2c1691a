"""Several areas become one, with all that was in them."""

from collections.abc import Sequence
from typing import TypeVar

from linkboy.game import effort, limits
from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal, check_limit
from linkboy.game.rules import (
    editing,
    filling_in,
    former_areas,
    lights,
    place_names,
    polygons,
    rivals,
    surveying,
    treasure,
)
from linkboy.game.rules.editor import Editor
from linkboy.game.rules.naming import Numbering
from linkboy.game.specs.directory import called
from linkboy.game.specs.places import MOST_CORNERS, MOST_SHAPES
from linkboy.game.state.dungeon import Area, Item, Trap, Treasure
from linkboy.game.state.knowledge import KnownArea
from linkboy.game.words import listed

T = TypeVar("T", bound=Trap | Treasure | Item)


def merge(editor: Editor, area: Area, others: list[Area]) -> list[str]:
    """Gives any remarks for the referee."""
    play, every, remarks = editor.play, [area, *others], list[str]()
    ids, level = {each.id for each in every}, _level(every)
    if sum(not ids.isdisjoint(each.lair_ids) for each in play.game.encounters) > 1:
        raise Refusal(
            Code.IN_ENCOUNTER,
            "Their creatures are in separate encounters. End one.",
            remedy="endEncounter",
        )
    exits = play.exits.many([*dict.fromkeys(id for each in every for id in each.exit_ids)])
    editor.charge(effort.EXIT * len(exits) + sum(map(_bulk, every)))
    editor.watch.over(area.id)
    within = [each for each in exits if ids.issuperset(each.between)]
    onward = [each for each in exits if not ids.issuperset(each.between)]
    editor.remove_exits(within)
    _shorten_routes(play, {each.id for each in within})
    editing.keep_courses(play, onward)
    with editor.changing_area(area):
        area.level = level
        _join_floors(editor, area, others)
        _pool(play, area, others)
        for other in others:
            _take_words(area, other, remarks)
            editing.keep_layout(play, other)
            for exit in play.exits.many(other.exit_ids):
                editing.move_end(play, exit, other.id, area.id)
            _bring_over(editor, other.id, area.id)
            editor.remove_area(other)
    lights.light_area(play, area, lit=None, dim=None)
    editor.measure_now(onward)
    for group in play.groups_in(area.id):
        former_areas.recall(play, group.party, area)
    return remarks


def _bulk(area: Area) -> int:
    lists = area.creatures, area.traps, area.traces, area.former, area.water, area.columns
    things = sum(len(each) for each in lists) + sum(1 + len(each.items) for each in area.treasure)
    return things + surveying.corners_in(area)


def _level(areas: list[Area]) -> int:
    """One with no place, such as an entry of a key, comes to the level of those that have one."""
    placed = {each.level: each for each in areas if each.at or each.shapes or each.outlines}
    if len(placed) > 1:
        where = listed(f"{called(each)} on level {level}" for level, each in placed.items())
        raise Refusal(
            Code.DIFFERENT_LEVELS,
            f"They lie apart: {where}. Change an area's level first.",
            remedy="editArea",
        )
    return next(iter(placed), areas[0].level)


def _shorten_routes(play: Play, gone: set[str]) -> None:
    for party in play.game.parties.values():
        if gone and (route := party.route):
            route.exit_ids = [id for id in route.exit_ids if id not in gone]
            if not route.exit_ids:
                rivals.stop(play, party)


def _join_floors(editor: Editor, area: Area, others: list[Area]) -> None:
    floored = [each for each in (area, *others) if each.shapes or each.outlines]
    for other in others:
        filling_in.take_what_it_lacks(area, other, "length_feet", "width_feet")
        if len(floored) < 2:
            area.at = area.at or other.at
    for name in filling_in.FLOOR:
        setattr(area, name, [piece for each in (area, *others) for piece in getattr(each, name)])
        check_limit(len(getattr(area, name)), MOST_SHAPES, f"{name} in one area")
    if len(floored) > 1:
        holes = sum(len(each.holes) for each in area.outlines)
        editor.charge(holes * surveying.corners_in(area) // effort.CORNERS)
        area.outlines = polygons.united(area.outlines)
        rings = [len(ring) for each in area.outlines for ring in (each.points, *each.holes)]
        check_limit(max(rings, default=0), MOST_SHAPES, "points in an outline")
        check_limit(sum(rings), MOST_CORNERS, "points in all the outlines of an area")
        surveying.size_by_floor(area)


def _take_words(area: Area, other: Area, remarks: list[str]) -> None:
    """Where both have a heading, the other's goes above its notes."""
    if (area.label and other.label) or (area.title and other.title):
        other.notes = f"{place_names.in_the_key(other)}\n\n{other.notes}".strip()
    filling_in.take_words(area, other, remarks)


def _pool(play: Play, area: Area, others: list[Area]) -> None:
    every = [area, *others]
    area.creatures = [creature for each in every for creature in each.creatures]
    area.lair = any(each.lair for each in every)
    area.traces = [*dict.fromkeys(trace for each in every for trace in each.traces)]
    for shelf in map(play.known_areas, play.game.parties):
        shelf.need(each.id for each in every)
        if known := shelf.get(area.id):  # A search counts only if it was made in all of them.
            made = [(shelf.get(each.id) or KnownArea()).searched for each in others]
            known.searched = sorted(set(known.searched).intersection(*made))
    _pool_traps(play, area, others)
    _pool_treasure(play, area, others)
    most = max(len(area.creatures), len(area.traps), len(area.treasure))
    check_limit(most, limits.THINGS, "creatures, traps or treasures in one area")


def _memories(play: Play, *area_ids: str) -> list[KnownArea]:
    shelves = [play.known_areas(id) for id in play.game.parties]
    play.need(shelf.prefix + id for shelf in shelves for id in area_ids)
    return [known for shelf in shelves for id in area_ids if (known := shelf.get(id))]


def _tell_apart(things: Sequence[T], kind: str) -> list[T]:
    """Of those with one id, the first keeps it. Gives the others."""
    numbering, renamed = Numbering(kind, ()), []
    for each in things:
        if each.id in numbering.taken:
            each.id = numbering.next(each.name)
            renamed.append(each)
        numbering.taken.add(each.id)
    return renamed


def _pool_traps(play: Play, area: Area, others: list[Area]) -> None:
    before = [{trap.id: trap for trap in other.traps} for other in others]
    area.traps = [trap for each in (area, *others) for trap in each.traps]
    for trap in _tell_apart(area.traps, "trap"):
        trap.labelled = False
    for other, traps in zip(others, before, strict=True):
        for known in _memories(play, other.id, *other.former):
            for each in known.traps:
                if not each.treasure_id:  # One that is gone must not pass for a namesake.
                    each.own_id = traps[each.own_id].id if each.own_id in traps else ""


def _renumber(
    shown: Sequence[Treasure | Item], hidden: Sequence[Treasure | Item], kind: str
) -> None:
    _tell_apart(shown, kind)
    for each in _tell_apart([*shown, *hidden], kind):
        each.provisional = True


def _pool_treasure(play: Play, area: Area, others: list[Area]) -> None:
    """What anyone has seen has first call on an id, so that none counts a hidden namesake."""
    every, shown, hidden = [area, *others], list[Treasure](), list[Treasure]()
    before = [{pile.id: pile for pile in each.treasure} for each in every]
    for each in every:
        found = treasure.found_by_anyone(play, each)
        for pile in each.treasure:
            (shown if pile.plain or pile.id in found else hidden).append(pile)
    _renumber(shown, hidden, "treasure")
    shut_away = [*(pile for pile in shown if pile.closed), *hidden]
    lying = [item for pile in shown if not pile.closed for item in pile.items]
    _renumber(lying, [item for pile in shut_away for item in pile.items], "item")
    former = {}
    for each, own in zip(every, before, strict=True):
        ids = {id: pile.id for id, pile in own.items()}
        for pile in own.values():
            pile.inside = pile.inside and ids.get(pile.inside, pile.inside)
        for id, earlier in each.former.items():
            former[id] = {old: ids[was] for old, was in earlier.items() if was in ids}
        if each is not area and _memories(play, each.id):
            former[each.id] = ids
    area.treasure = [pile for own in before for pile in own.values()]
    area.former = former


def _bring_over(editor: Editor, old_id: str, id: str) -> None:
    """Nobody has walked anywhere, so they keep their encounters, their doors and their cover."""
    game, dungeon = editor.play.game, editor.play.dungeon
    editor.shift([each for each in game.characters.values() if each.area_id == old_id], id)
    for light in game.lights:
        light.area_id = id if light.area_id == old_id else light.area_id
    for each in game.encounters:
        if old_id in each.lair_ids:
            lairs = [*dict.fromkeys(id if lair == old_id else lair for lair in each.lair_ids)]
            each.lair_id, each.other_lair_ids = lairs[0], tuple(lairs[1:])
    dungeon.start = id if dungeon.start == old_id else dungeon.start
