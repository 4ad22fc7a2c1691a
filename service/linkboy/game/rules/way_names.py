"""What a party calls an exit, so that no two of one area read alike.

Titles are settled when the party takes in an area, from what it then knows, and are kept with its
memory of the area. So a line or an offer costs the same however many exits there are.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping

from linkboy.game.play import Play
from linkboy.game.rules import place_names
from linkboy.game.state.dungeon import Door, Exit
from linkboy.game.state.knowledge import SeenDoor
from linkboy.game.state.party import Group

NOUNS = {"door": "door", "double": "double door", "steel": "steel door", "portcullis": "portcullis"}


def noun(door: Door | SeenDoor) -> str:
    return f"secret {NOUNS[door.kind]}" if door.secret else NOUNS[door.kind]


def plain_title(exit: Exit, area_id: str | None) -> str:
    """By what can be felt of it: `the north door`."""
    if exit.off_map and exit.off_map.label:
        return f'the door "{exit.off_map.label}"'
    direction = exit.direction_from(area_id)
    what = noun(exit.door) if exit.door else exit.kind
    return f"the {direction} {what}" if direction else f"the {what}"


def own_title(play: Play, group: Group, exit: Exit) -> str | None:
    """Its name, or what tells it from its like. None if the plain title will do."""
    known = play.known_areas(group.party_id).get(group.area_id) if exit.between else None
    return known.way_titles.get(exit.id) if known else None


def title(play: Play, group: Group, exit: Exit) -> str:
    return own_title(play, group, exit) or plain_title(exit, group.area_id)


def for_referee(exit: Exit) -> str:
    return _by_name(exit, exit.between[0] if exit.between else None, exit.name)


def names_seen(play: Play, group: Group, exits: list[Exit]) -> dict[str, str]:
    """The names of those that the party has seen by a light, as they then were."""
    memories, areas = play.known_exits(group.party_id), play.known_areas(group.party_id)
    names = {}
    for exit in exits:
        known = memories.get(exit.id)
        if known and (name := (known.course or exit).name):
            areas.need(ends := [group.place, *known.mapped_from])
            if any(end and end.seen for end in map(areas.get, ends)):
                names[exit.id] = name
    return names


def settle(play: Play, group: Group, exits: list[Exit]) -> None:
    """`exits` are all that the party knows of where the group stands, and no secret ones."""
    names = names_seen(play, group, exits)
    titles = {id: place_names.in_a_sentence(name) for id, name in names.items()}
    alike: Mapping[str, list[Exit]] = defaultdict(list)
    for exit in exits:
        alike[_by_name(exit, group.area_id, names.get(exit.id))].append(exit)
    for shared, ways in alike.items():
        if len(ways) > 1:
            titles |= _told_apart(play, group, shared, ways)
    play.known_areas(group.party_id)[group.place].way_titles = titles


def _by_name(exit: Exit, area_id: str | None, name: str | None) -> str:
    return place_names.in_a_sentence(name) if name else plain_title(exit, area_id)


def _told_apart(play: Play, group: Group, shared: str, ways: list[Exit]) -> dict[str, str]:
    """By where each is known to lead, if only it leads there, and otherwise by their order."""
    ends = _places_beyond(play, group, ways)
    uses = Counter(ends.values())
    return {
        way.id: f"{shared} to {ends[way.id]}"
        if uses[ends.get(way.id, "")] == 1
        else place_names.numbered(shared, number)
        for number, way in enumerate(ways, 1)
    }


def _places_beyond(play: Play, group: Group, ways: list[Exit]) -> dict[str, str]:
    """What the party calls the far end of each that its map shows from there too."""
    exits, areas = play.known_exits(group.party_id), play.known_areas(group.party_id)
    ends = {
        way.id: end
        for way in ways
        if (known := exits.get(way.id))
        for end in known.mapped_from
        if end != group.area_id
    }
    areas.need(ends.values())
    places = zip(ends, map(areas.get, ends.values()), strict=True)
    return {id: place_names.as_known(place) for id, place in places if place and place.name}
