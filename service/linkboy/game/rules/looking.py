"""What a party learns of the area that it stands in."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

from linkboy.game import effort
from linkboy.game.events import Event, Shown, about
from linkboy.game.play import Play
from linkboy.game.rules import doors, sight
from linkboy.game.specs.dungeon import AreaKind, Direction, ExitKind
from linkboy.game.state.dungeon import Area, Exit, Treasure
from linkboy.game.state.encounter import Stage
from linkboy.game.state.knowledge import KnownArea, SeenDoor, SeenItem, SeenTreasure
from linkboy.game.state.party import Group
from linkboy.game.words import listed, names

USUAL_WIDTH_FEET = 10


class Way(Shown):
    """An exit, from where the party stands."""

    id: str
    kind: ExitKind
    direction: Direction | None
    width_feet: Annotated[int | None, about("Null in the dark.")]
    door: SeenDoor | None


class AreaDescribed(Event, tag="area.described"):
    """What a party sees around it or, in the dark, finds by touch."""

    area_id: str
    name: str | None
    dark: bool
    exits: list[Way]
    treasure: list[SeenTreasure]
    traces: list[str]


def tens(feet: int) -> int:
    return max(10, (feet + 5) // 10 * 10)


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


def known_exits(play: Play, group: Group) -> list[Exit]:
    if not (area := play.areas.get(group.area_id)):
        return []
    fetch(play, group.party.id, [area.id], area.exit_ids)
    play.effort.charge(effort.EXIT * len(area.exit_ids))
    exits = [play.exits[id] for id in area.exit_ids]
    return [exit for exit in exits if doors.is_known(play, group.party.id, exit, area.id)]


def known_treasure(play: Play, group: Group) -> list[Treasure]:
    area = play.areas.get(group.area_id)
    known = play.known_areas(group.party.id).get(group.area_id)
    ids = {each.id for each in known.treasure} if known else set()
    return [each for each in area.treasure if each.id in ids] if area else []


def appearance(treasure: Treasure) -> SeenTreasure:
    if treasure.closed:
        return SeenTreasure(treasure.id, treasure.name, True, None, [])
    items = [SeenItem(item.id, item.name) for item in treasure.items]
    return SeenTreasure(treasure.id, treasure.name, False, treasure.coins, items)


def _take_in(
    play: Play, group: Group, area: Area, exits: list[Exit], *, mapping: bool
) -> KnownArea:
    """Brings the party's knowledge of an area up to date."""
    known = known_area(play, group.party.id, area.id)
    known.in_view = sight.can_see(play, group)
    mapping = (mapping or known.mapped) and (known.in_view or play.ruleset.light.map_in_dark)
    known.mapped |= mapping
    for exit in exits:
        doors.catch_sight(play, group.party.id, exit, area.id)
        if mapping:
            doors.draw(play, group.party.id, exit, area.id)
    play.effort.charge(sum(len(each.items) for each in area.treasure))
    found = {each.id for each in known.treasure}
    if known.in_view:
        known.seen, known.name, known.description = True, area.name, area.description
        known.traces = list(area.traces)
        found |= {each.id for each in area.treasure if not (each.hidden or each.inside)}
    known.treasure = [appearance(each) for each in area.treasure if each.id in found]
    return known


def show_changes(play: Play, *area_ids: str | None) -> None:
    for group in play.groups_in(*area_ids):
        if area := play.areas.get(group.area_id):
            _take_in(play, group, area, known_exits(play, group), mapping=False)


def look(play: Play, group: Group, *, mapping: bool = True) -> None:
    if area := play.areas.get(group.area_id):
        play.tell(group.party.id, _describe(play, group, area, mapping=mapping))


@contextmanager
def watched(play: Play, *area_ids: str) -> Iterator[None]:
    """Around an edit: those present are told only if what they can see has changed."""
    groups = play.groups_in(*area_ids)

    def describe(group: Group) -> AreaDescribed:
        return _describe(play, group, play.areas[group.area_id or ""], mapping=False)

    before = [describe(group) for group in groups]
    yield
    for group, was in zip(groups, before, strict=True):
        if (now := describe(group)) != was:
            play.tell(group.party.id, now)


def _describe(play: Play, group: Group, area: Area, *, mapping: bool) -> AreaDescribed:
    exits = known_exits(play, group)
    known = _take_in(play, group, area, exits, mapping=mapping)
    lit = known.in_view
    ways = [
        Way(
            id=exit.id,
            kind=exit.kind,
            direction=exit.direction_from(area.id),
            width_feet=exit.width_feet if lit else None,
            door=doors.appearance(play, exit.door) if exit.door else None,
        )
        for exit in exits
    ]
    return AreaDescribed(
        text=_seen(area, known, ways) if lit else _felt(ways),
        area_id=area.id,
        name=area.name if lit else None,
        dark=not lit,
        exits=ways,
        treasure=list(known.treasure) if lit else [],
        traces=list(known.traces) if lit else [],
    )


def fleeing(play: Play, group: Group) -> bool:
    encounter = play.encounter_of(group)
    return encounter is not None and encounter.stage is Stage.PURSUIT


def light_falls(play: Play, area_id: str | None) -> None:
    """Those who stood here in the dark look again, if they now can."""
    for group in play.groups_in(area_id):
        known = play.known_areas(group.party.id).get(area_id)
        if known and not known.in_view and sight.can_see(play, group):
            look(play, group, mapping=not fleeing(play, group))


def _seen(area: Area, known: KnownArea, ways: list[Way]) -> str:
    size = ""
    if area.kind is AreaKind.CORRIDOR:
        size += f", {tens(area.length_feet)} feet long" if area.length_feet else ""
        if area.width_feet and area.width_feet != USUAL_WIDTH_FEET:
            size += f", {area.width_feet} feet wide"
    elif area.length_feet and area.width_feet:
        size = f", {tens(area.length_feet)} by {tens(area.width_feet)} feet"
    sentences = [
        f"{area.name}{size}.",
        area.description,
        f"Ways out: {listed(map(_way, ways))}." if ways else "No way out can be seen.",
        f"Here: {names(known.treasure)}." if known.treasure else "",
        *known.traces,
    ]
    return " ".join(filter(None, sentences))


def _felt(ways: list[Way]) -> str:
    return f"It is dark. Groping along the walls finds {listed(map(_way, ways))}."


def _way(way: Way) -> str:
    if way.door:
        what = f"an open {doors.noun(way.door)}" if way.door.open else f"a {doors.noun(way.door)}"
    else:
        what = {"passage": "a passage", "arch": "an arch", "stairs": "stairs"}[way.kind]
    if way.width_feet and way.width_feet != USUAL_WIDTH_FEET:
        what += f" {way.width_feet} feet wide"
    if way.direction in (Direction.UP, Direction.DOWN):
        return f"{what} leading {way.direction}"
    return f"{what} to the {way.direction}" if way.direction else what
