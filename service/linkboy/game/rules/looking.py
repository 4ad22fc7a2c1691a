"""What a party learns of the area that it stands in."""

from collections.abc import Sequence

from msgspec.structs import replace

from linkboy.game import effort, limits
from linkboy.game.play import Play
from linkboy.game.rules import (
    bodies,
    doors,
    former_areas,
    known_traps,
    place_names,
    sight,
    way_names,
)
from linkboy.game.rules.describing import Terms, describe
from linkboy.game.rules.memo import remembered_by_group
from linkboy.game.specs.dungeon import UNNAMED
from linkboy.game.state.dungeon import Area, Exit, Treasure
from linkboy.game.state.encounter import Stage
from linkboy.game.state.knowledge import Course, KnownArea, SeenItem, SeenTreasure
from linkboy.game.state.party import Group, Party

DROPPED_COINS, DROPPED_GEAR = "Dropped coins", "Dropped gear"


def fetch(play: Play, party_id: str, area_ids: Sequence[str], exit_ids: Sequence[str]) -> None:
    """Asks for areas and exits, and for what a party knows of them, in one trip to the store."""
    areas = play.areas.prefix, play.known_areas(party_id).prefix
    exits = play.exits.prefix, play.known_exits(party_id).prefix
    play.need(
        [prefix + id for prefix in areas for id in area_ids]
        + [prefix + id for prefix in exits for id in exit_ids]
    )


def known_area(play: Play, party_id: str, area_id: str) -> KnownArea:
    return play.known_areas(party_id).setdefault(area_id, KnownArea())


@remembered_by_group
def known_exits(play: Play, group: Group) -> list[Exit]:
    if not (area := play.areas.get(group.area_id)):
        return []
    fetch(play, group.party.id, [area.id], area.exit_ids)
    play.effort.charge(effort.EXIT * len(area.exit_ids))
    exits = [play.exits[id] for id in area.exit_ids]
    return [exit for exit in exits if doors.is_known(play, group.party.id, exit, area.id)]


def memories_of_area(play: Play, area: Area) -> list[KnownArea]:
    """What each party knows of it."""
    shelves = [play.known_areas(id) for id in play.game.parties]
    play.need(shelf.prefix + area.id for shelf in shelves)
    return [known for shelf in shelves if (known := shelf.get(area.id))]


def found_treasure(play: Play, group: Group) -> list[Treasure]:
    """The treasure here that the party knows of, as it now is."""
    area = play.areas.get(group.area_id)
    known = play.known_areas(group.party.id).get(group.area_id)
    if not (area and known):
        return []
    # They take a plain one for the one that they remember, even if it has been put there since.
    remembered, found = {each.id for each in known.treasure}, known.found_treasure_ids
    return [each for each in area.treasure if each.id in (remembered if each.plain else found)]


def known_treasure(play: Play, group: Group) -> list[SeenTreasure]:
    """The same, as the viewer knows it. In the dark, players have only their memory."""
    if play.by_referee:
        return [appearance(each) for each in found_treasure(play, group)]
    known = play.known_areas(group.party.id).get(group.area_id)
    return known.treasure if known and group.area_id in play.areas else []


def worth_searching(play: Play, group: Group) -> list[SeenTreasure]:
    """All but what characters have dropped. It goes by the name, which hides nothing."""
    dropped = DROPPED_COINS, DROPPED_GEAR
    return [each for each in known_treasure(play, group) if each.name not in dropped]


def appearance(treasure: Treasure) -> SeenTreasure:
    if treasure.closed:
        return SeenTreasure(treasure.id, treasure.name, True, None, [], locked=treasure.locked)
    items = [SeenItem(item.id, item.name) for item in treasure.items]
    stock = dict(treasure.supplies)
    return SeenTreasure(treasure.id, treasure.name, False, treasure.coins, items, supplies=stock)


def treasure_in_sight(play: Play, party_id: str, area: Area) -> list[SeenTreasure]:
    known = play.known_areas(party_id).get(area.id)
    found = known.found_treasure_ids if known and area.treasure else ()
    play.effort.charge(sum(len(each.items) for each in area.treasure))
    return [appearance(each) for each in area.treasure if each.plain or each.id in found]


def take_in(play: Play, group: Group, *, mapping: bool) -> list[Exit]:
    """Brings the party's knowledge of where it stands up to date, and returns the ways out."""
    party_id, area = group.party.id, play.areas[group.area_id or ""]
    former_areas.recall(play, group.party, area)
    exits, known = known_exits(play, group), known_area(play, party_id, area.id)
    known.in_view, known.as_of = sight.can_see(play, group), play.version
    mapping = (mapping or known.mapped) and (known.in_view or play.ruleset.light.map_in_dark)
    known.mapped |= mapping
    for exit in exits:
        if known.in_view:
            doors.see_course(doors.catch_sight(play, group, exit), exit)
        else:
            _feel(play, group, exit, area.id, seen_before=known.seen)
        if mapping:
            doors.draw(play, party_id, exit, area.id)
    note_exits(play, party_id, area, exits)
    if known.in_view:
        see(group.party, known, area)
        note_depth(play, group.party, area)
        known.traces = list(area.traces)
        known_traps.catch_sight(play, group, area, exits)
        known.treasure, known.lost_treasure_ids = treasure_in_sight(play, party_id, area), []
    elif known.name == UNNAMED:  # they began here, and so know what it is called even in the dark
        place_names.learn(group.party, known, area)
    way_names.settle(play, group, exits)
    return exits


def map_way_taken(play: Play, group: Group, exit: Exit) -> None:
    """A secret door may have opened since they looked round, and so not yet be on their map."""
    known = known_area(play, group.party_id, group.place)
    if known.mapped and (known.in_view or play.ruleset.light.map_in_dark):
        doors.draw(play, group.party_id, exit, group.place)


def retitle_ways(play: Play, party_id: str) -> None:
    """The party has learnt of an exit, or of what lies beyond one, without looking round."""
    for group in play.groups(play.active(party_id)):
        if group.area_id in play.areas and group.area_id in play.known_areas(party_id):
            way_names.settle(play, group, known_exits(play, group))


def see(party: Party, known: KnownArea, area: Area) -> None:
    known.seen, known.layout, known.description = True, None, area.description
    place_names.learn(party, known, area)


def note_depth(play: Play, party: Party, area: Area) -> None:
    """They go by their map, which in the dark may have a level that has since been changed."""
    layout = known_area(play, party.id, area.id).layout
    party.depth = max(party.depth, (layout or area).level)


def _feel(play: Play, group: Group, exit: Exit, area_id: str, *, seen_before: bool) -> None:
    """Touch tells what a way is, and in which wall, but does not measure it."""
    before = play.known_exits(group.party_id).get(exit.id)
    new = not (before and before.found)
    known = doors.catch_sight(play, group, exit)
    if course := known.course:
        directions = course.directions | {area_id: exit.direction_from(area_id)}
        known.course = replace(course, kind=exit.kind, directions=directions)
    elif new and seen_before:  # it was not there when they had light
        known.course = replace(Course.of(exit), width_feet=None, at=None, name=None)


def note_exits(play: Play, party_id: str, area: Area, exits: list[Exit]) -> None:
    """These are now all the ways out that they know. A split may have taken others elsewhere."""
    known, memories = known_area(play, party_id, area.id), play.known_exits(party_id)
    memories.need(missing := sorted(set(known.exit_ids).difference(area.exit_ids)))
    for way in filter(None, map(memories.get, missing)):
        if way.found and area.id in way.mapped_from:
            way.mapped_from.remove(area.id)
    known.exit_ids = [exit.id for exit in exits]
    _forget_lost_exits(play, party_id, area)


def _forget_lost_exits(play: Play, party_id: str, area: Area) -> None:
    """They find that a way has gone, and strike it from the map at both its ends."""
    known, memories = known_area(play, party_id, area.id), play.known_exits(party_id)
    if not known.lost_exit_ids:
        return
    memories.need(known.lost_exit_ids)
    gone, ends = set(), set()
    for id in known.lost_exit_ids:
        # Its id may since have gone to another exit, which they have found.
        way = memories.get(id)
        if way and not way.found and way.course and area.id in way.course.between:
            del memories[id]
            gone.add(id)
            ends.update(way.course.between)
    known.lost_exit_ids = []
    play.known_areas(party_id).need(ends)
    for end in (known_area(play, party_id, id) for id in ends):
        end.lost_exit_ids = [id for id in end.lost_exit_ids if id not in gone]


def show_changes(play: Play, *area_ids: str | None) -> None:
    for group in play.groups_in(*area_ids):
        if group.area_id in play.areas:
            take_in(play, group, mapping=False)


def look(play: Play, group: Group, *, mapping: bool = True) -> None:
    if area := play.areas.get(group.area_id):
        exits = take_in(play, group, mapping=mapping)
        known = known_area(play, group.party.id, area.id)
        first = exits[: limits.WAYS_TOLD]
        terms = Terms(
            known.name or area.name, way_names.names_seen(play, group, first), known.way_titles
        )
        told = describe(play, area, first, known.treasure, lit=known.in_view, terms=terms)
        if len(exits) > limits.WAYS_TOLD:
            told.text += f" There are {len(exits):,} ways out in all."
        play.tell(group, told)
        bodies.come_upon(play, group)


def fleeing(play: Play, group: Group) -> bool:
    encounter = play.encounter_of(group)
    return encounter is not None and encounter.stage is Stage.PURSUIT


def light_falls(play: Play, area_id: str | None) -> None:
    """Those who stood here in the dark look again, if they now can."""
    for group in play.groups_in(area_id):
        known = play.known_areas(group.party.id).get(area_id)
        if known and not known.in_view and sight.can_see(play, group):
            look(play, group, mapping=not fleeing(play, group))
