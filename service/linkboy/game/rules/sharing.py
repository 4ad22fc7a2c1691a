"""One party learns what another knows of the dungeon.

Of two memories of a place the later is kept, with whatever only the earlier had discovered.
"""

from copy import deepcopy
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from linkboy.game import limits
from linkboy.game.play import Play
from linkboy.game.refusal import check_limit
from linkboy.game.rules import game_size, looking
from linkboy.game.state.base import encode
from linkboy.game.state.knowledge import KnownArea, KnownExit, SeenTreasure
from linkboy.game.state.records import RecordsById

Known = TypeVar("Known", KnownArea, KnownExit)


def share(play: Play, giver_id: str, taker_id: str) -> None:
    """Costs as much as the giver's map. It is refused if the game has no room for the copy."""
    areas, exits = play.known_areas(taker_id), play.known_exits(taker_id)
    ways = {
        id: _exit(play, id, given, exits.get(id))
        for id, given in play.known_exits(giver_id).all().items()
        if given.course or not play.exits[id].off_map
        if id in exits or not _seen_to_be_gone(given, areas)
    }
    places = {
        id: _area(play, id, given, areas.get(id) or KnownArea())
        for id, given in play.known_areas(giver_id).all().items()
    }
    size = game_size.stored(play).whole
    if grown := max(0, _store(play, exits, ways) + _store(play, areas, places)):
        check_limit(size + grown, limits.GAME_BYTES, "bytes for a game, with its parties' maps")
    for group in play.groups(play.active(taker_id)):
        if group.area_id in play.areas:  # Where they stand, they go by their own senses.
            looking.take_in(play, group, mapping=False)


def _store(play: Play, shelf: RecordsById[Known], records: dict[str, Known]) -> int:
    """Gives the bytes that this adds."""
    grown = 0
    for id, record in records.items():
        play.pace()
        key = shelf.prefix + id
        grown += game_size.weight(key, encode(record)) - game_size.weight(key, play.current(key))
        shelf[id] = deepcopy(record)
    return grown


def _area(play: Play, id: str, given: KnownArea, own: KnownArea) -> KnownArea:
    play.pace()
    if own.seen:  # A visit in the dark teaches the giver nothing, but may have taught the taker.
        fresher = given.seen and given.in_view and given.as_of > own.as_of
    else:
        fresher = given.seen or (given.mapped and not own.mapped)
    later, earlier = (given, own) if fresher else (own, given)
    return replace(
        _with_discoveries(later, earlier),
        mapped=given.mapped or own.mapped,
        name=later.name or earlier.name,
        traces=later.traces,
        treasure=[*later.treasure, *_caches(play, id, later, earlier)],
        lost_treasure_ids=later.lost_treasure_ids,
    )


def _caches(play: Play, area_id: str, later: KnownArea, earlier: KnownArea) -> list[SeenTreasure]:
    """Hidden treasure that only the earlier visitors found. Anything else of theirs has gone."""
    missed = earlier.found_treasure_ids.difference(each.id for each in later.treasure)
    area = play.areas.get(area_id) if missed else None
    hidden = {each.id for each in area.treasure if not each.plain} if area else ()
    return [each for each in earlier.treasure if each.id in missed and each.id in hidden]


def _exit(play: Play, id: str, given: KnownExit, own: KnownExit | None) -> KnownExit:
    play.pace()
    if own is None:
        return given
    later, earlier = (given, own) if given.as_of > own.as_of else (own, given)
    ends = [set((each.course or play.exits[id]).between) for each in (later, earlier)]
    # An id that has been used again may stand for another way altogether.
    return _with_discoveries(later, earlier) if ends[0] == ends[1] else later


def _seen_to_be_gone(way: KnownExit, areas: RecordsById[KnownArea]) -> bool:
    """Whether the taker has since stood where a plain way once was."""
    if way.found or not way.course or (way.door and way.door.secret):
        return False
    return any((end := areas.get(id)) and end.as_of > way.as_of for id in way.course.between)


def _with_discoveries(later: Known, earlier: Known) -> Known:
    """The later memory, whole. Each of its lists and tables gains what only the earlier has."""
    fields: dict[str, Any] = {}
    for name, kept in asdict(later).items():
        other = getattr(earlier, name)
        if isinstance(kept, dict):
            fields[name] = other | kept
        elif isinstance(kept, list):
            ids = {getattr(each, "id", each) for each in kept}
            fields[name] = kept + [each for each in other if getattr(each, "id", each) not in ids]
    return replace(later, **fields)
