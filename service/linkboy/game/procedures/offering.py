"""Who and what a token could act on now, from which procedures make their offers."""

from collections.abc import Iterator
from itertools import islice

from linkboy.game import limits
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import AtDoor
from linkboy.game.rules import doors, looking, rounds
from linkboy.game.rules.memo import remembered
from linkboy.game.state.dungeon import Door
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Character, Group

DoorInReach = tuple[Group, str | None, str, Door | None]


def ready_groups(play: Play) -> Iterator[Group]:
    """Those whom the token commands and whose turn it is, by place."""
    parties = play.game.parties
    yield from play.groups(
        each
        for each in play.active()
        if choosing.commands(play, each) and rounds.on_turn(parties[each.party_id], each)
    )


def ready_characters(play: Play) -> Iterator[Character]:
    for each in ready_groups(play):
        yield from each.characters


@remembered
def doors_in_reach(play: Play) -> list[DoorInReach]:
    """Each door by a ready group, with its exit id and title. Off the map, one."""
    return list(islice(_doors_in_reach(play), limits.OFFERS_TRIED))


def _doors_in_reach(play: Play) -> Iterator[DoorInReach]:
    for who in ready_groups(play):
        if who.area_id not in play.areas:
            way = choosing.doorway(play, AtDoor(), who)
            yield who, None, "the door", None if doors.is_new(play, way) else way.door
        for way in looking.known_exits(play, who):
            if way.door:
                yield who, way.id, doors.title(way, who.area_id), way.door


def encounters_at(play: Play, *stages: Stage) -> Iterator[tuple[Encounter, list[str] | None]]:
    """Each encounter of this token's, and an id that picks it out."""
    for each in play.game.encounters:
        ours = [c.id for c in play.group_of(each).characters if choosing.commands(play, c)]
        if each.stage in stages and (ours or play.by_referee):
            yield each, ours[:1] or None
