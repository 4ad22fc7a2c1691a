"""The way from one area to another by a party's own map, which may be out of date."""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from linkboy.game.play import Play
from linkboy.game.rules import looking, place_names
from linkboy.game.rules.memo import remembered_by_group
from linkboy.game.specs.dungeon import AreaKind, ExitKind
from linkboy.game.state.dungeon import Door
from linkboy.game.state.knowledge import KnownArea, SeenDoor
from linkboy.game.state.party import Group, Party

AREAS_KEPT = 24  # of those that a party was lately in. Every command loads the ids.
AREAS_OFFERED_FROM = 40  # the nearest, so that the list of actions costs no more on a large map
STAIRS_OFFERED = 2


class Leg(NamedTuple):
    """One exit of a way, as the party remembers it."""

    exit_id: str
    near: str
    far: str
    feet: int
    fastened: bool = False


class Reached(NamedTuple):
    """An area that the party knows a way to."""

    area_id: str
    known: KnownArea
    has_stairs: bool
    last_leg: Leg | None
    before: "Reached | None"

    @property
    def way(self) -> list[Leg]:
        legs = []
        place: Reached | None = self
        while place and place.last_leg:
            legs.append(place.last_leg)
            place = place.before
        return legs[::-1]


def note_arrival(party: Party, area_id: str) -> None:
    party.began_in = party.began_in or area_id
    earlier = [id for id in party.lately_in if id != area_id]
    party.lately_in = (*earlier, area_id)[-AREAS_KEPT:]


def is_fastened(door: Door | SeenDoor | None) -> bool:
    return bool(door and not door.open and (door.locked or door.barred or door.spiked))


def way_to(play: Play, group: Group, area_id: str) -> list[Leg] | None:
    # The list of actions has already searched, to make the offer that it now asks the cost of.
    places = nearest(play, group) if play.memo is None else _nearby(play, group)
    return next((each.way for each in places if each.area_id == area_id), None)


@remembered_by_group
def _nearby(play: Play, group: Group) -> list[Reached]:
    """There are none until its party has been in three areas."""
    if not (group.area_id and len(group.party.lately_in) > 2):
        return []
    return list(islice(nearest(play, group), AREAS_OFFERED_FROM))


def landmarks(play: Play, group: Group) -> dict[str, str]:
    """A few places that they may want to go back to, in words, by id.

    Those next door are left out, since the exit to each is offered already.
    """
    party, near = group.party, _nearby(play, group)
    places = [each for each in near if each.before and each.before.before]
    ways_in = [each for each in places if each.area_id in (party.began_in, *party.entrance_ids)]
    stairs = [each for each in places if each.has_stairs][:STAIRS_OFFERED]
    return {
        each.area_id: words.format(place_names.in_an_offer(play, each.area_id, each.known))
        for words, some in (("the stairs at {}", stairs), ("{}, where they came in", ways_in))
        for each in some
    }


def nearest(play: Play, group: Group) -> Iterator[Reached]:
    """Each area that they know a way to, from the nearest on, reading only as far as is asked.

    The best way has the fewest doors known to be fastened, then the fewest feet, then legs. Ties
    go by ids, since the order of an area's exits is not on a party's map.
    """
    party_id, reached = group.party_id, dict[str, Reached]()
    # Most ways lead back, so a game that is not cached gets most of one in the first trips.
    fetched = {group.place, *group.party.lately_in}
    _fetch(play, party_id, fetched)
    queue: list[tuple[int, int, int, str, Leg | None]] = [(0, 0, 0, group.place, None)]
    while queue:
        doors, feet, legs, id, last = heappop(queue)
        if id in reached:
            continue
        play.pace()
        if id not in fetched:
            frontier = {id, *(each[3] for each in queue)} - fetched
            _fetch(play, party_id, frontier)
            fetched |= frontier
        known = play.known_areas(party_id).get(id)
        if not (known and known.mapped):
            continue
        onward, has_stairs = _read_map(play, party_id, id, known)
        reached[id] = Reached(id, known, has_stairs, last, reached[last.near] if last else None)
        yield reached[id]
        for leg in onward:
            if leg.far not in reached:
                heappush(queue, (doors + leg.fastened, feet + leg.feet, legs + 1, leg.far, leg))


def _read_map(play: Play, party_id: str, id: str, known: KnownArea) -> tuple[list[Leg], bool]:
    """The exits of an area whose far ends the party has mapped, and whether it has stairs."""
    memories, exits, legs = play.known_exits(party_id), play.exits, []
    has_stairs = known.seen and (known.layout or play.areas[id]).kind is AreaKind.STAIRS
    for exit_id in _exit_ids(play, party_id, id):
        if (way := memories.get(exit_id)) and id in way.mapped_from:
            course = way.course or exits[exit_id]
            has_stairs |= course.kind is ExitKind.STAIRS
            for far in way.mapped_from:
                if far != id:
                    legs.append(Leg(exit_id, id, far, course.feet, is_fastened(way.door)))
    return legs, has_stairs


def _exit_ids(play: Play, party_id: str, area_id: str) -> set[str]:
    """All that the party might remember there: those that it has, and those that it had."""
    area, known = play.areas.get(area_id), play.known_areas(party_id).get(area_id)
    had = [*known.exit_ids, *known.lost_exit_ids] if known else []
    return {*(area.exit_ids if area else ()), *had}


def _fetch(play: Play, party_id: str, area_ids: Collection[str]) -> None:
    looking.fetch(play, party_id, list(area_ids), [])
    exit_ids = [id for area_id in area_ids for id in _exit_ids(play, party_id, area_id)]
    looking.fetch(play, party_id, [], exit_ids)


def fetch_beside(play: Play, party_id: str, way: list[Leg]) -> None:
    """Asks at once for the areas next to a way, which each arrival would ask for in turn."""
    exit_ids = [id for leg in way if (area := play.areas.get(leg.far)) for id in area.exit_ids]
    ends = [end for exit in play.exits.many(exit_ids) for end in exit.between]
    looking.fetch(play, party_id, ends, [])
