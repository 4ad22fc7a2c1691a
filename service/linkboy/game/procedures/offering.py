"""Who and what a token could act on now, from which procedures make their offers."""

from collections.abc import Iterator
from itertools import islice

from linkboy.game import limits
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import AboutEncounter
from linkboy.game.procedures.offer import Target, TargetKind
from linkboy.game.procedures.procedure import Command
from linkboy.game.rules import doors, looking, rounds, sight, way_names
from linkboy.game.rules.memo import remembered
from linkboy.game.state.dungeon import Door, Exit
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Character, Group
from linkboy.game.views.burning import known_lights

DoorInReach = tuple[Group, Target, Door | None]

_THE_DOOR = Target(TargetKind.DOOR, None, "the door")
_ANOTHER_DOOR = Target(TargetKind.DOOR, None, "another door")


@remembered
def ready_groups(play: Play) -> list[Group]:
    """Those whom the token commands, by place. Where it is the turn of some, only they.

    Elsewhere they can do what need not wait for a turn, and the quote refuses the rest.
    """
    groups = []
    for who in play.groups(each for each in play.active() if choosing.commands(play, each)):
        on_turn = [each for each in who.characters if rounds.on_turn(who.party, each)]
        groups.append(Group(who.party, who.area_id, on_turn or who.characters))
    return groups


def ready_characters(play: Play) -> Iterator[Character]:
    for each in ready_groups(play):
        yield from each.characters


def way_out(play: Play, who: Group, exit: Exit) -> Target:
    return Target(TargetKind.EXIT, exit.id, way_names.title(play, who, exit))


@remembered
def doors_in_reach(play: Play) -> list[DoorInReach]:
    """Each door by a ready group. The door at hand has no id."""
    return list(islice(_doors_in_reach(play), limits.OFFERS_TRIED))


def _doors_in_reach(play: Play) -> Iterator[DoorInReach]:
    for who in ready_groups(play):
        exits = looking.known_exits(play, who)
        if _may_have_unmapped_door(play, who, exits):
            last = doors.at_hand(play, who)
            yield who, _THE_DOOR, last.door if last and last.off_map else None
        for way in exits:
            if way.door:
                yield who, way_out(play, who, way), way.door


def _may_have_unmapped_door(play: Play, who: Group, exits: list[Exit]) -> bool:
    """Wherever no exit is known. The referee also knows where a key's text is all there is."""
    area = play.areas.get(who.area_id) if play.by_referee else None
    if area and area.label and not (area.shapes or area.outlines):
        return not any(each.door for each in exits)
    return not (exits or who.outside)


def closed_doors_in_reach(play: Play) -> Iterator[DoorInReach]:
    """For what needs a closed door. Off the map, that may not be the one at hand."""
    for who, way, door in doors_in_reach(play):
        passed = door and not way.id and (door.open or who.came_by_door)
        yield (who, _ANOTHER_DOOR, None) if passed else (who, way, door)


def encounters_at(play: Play, *stages: Stage) -> Iterator[tuple[Encounter, list[str] | None]]:
    """Each encounter of this token's, and an id that picks it out."""
    for each in play.game.encounters:
        if each.stage not in stages or not choosing.is_in(play, each):
            continue
        ours = [c.id for c in play.group_of(each).characters if choosing.commands(play, c)]
        ids = (ours or each.character_ids)[:1]
        # With nobody to name, an input means the first party's.
        if ids or each.party_id == next(iter(play.game.parties)):
            yield each, ids or None


def whose(play: Play, order: Command) -> Character | str | None:
    """One of the group that an offer is for, or its party's id. None is the whole table."""
    if ids := choosing.named_ids(order):
        return play.game.characters[ids[0]]
    if light_id := vars(order).get("light_id"):
        return _handlers(play).get((order.party_id, light_id), order.party_id)
    if isinstance(order, AboutEncounter):
        return choosing.party(play, order).id
    return order.party_id


@remembered
def _handlers(play: Play) -> dict[tuple[str | None, str], Character]:
    """Who holds each light or stands by it, under the party and the id that an offer gives."""
    beside = {sight.place_of(c): c for c in reversed(play.active()) if choosing.commands(play, c)}
    handlers = {}
    for light in known_lights(play):
        holder = play.game.characters.get(light.holder_id or "")
        if who := holder or beside.get(sight.place_of_light(play, light)):
            party_id = light.party_id if play.by_referee else None
            handlers[party_id, light.id_for(play.viewer.party_id)] = who
    return handlers
