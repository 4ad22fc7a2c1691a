"""Finds what a command names. What a token may not know of is as unknown as what is not there."""

from collections.abc import Iterator, Sequence
from typing import Literal

from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.procedures.inputs import AtDoor, Deed
from linkboy.game.procedures.procedure import Command
from linkboy.game.refusal import Forbidden, Refusal, unknown
from linkboy.game.rules import doors, looking, rounds
from linkboy.game.state.dungeon import Area, Door, Exit, Treasure
from linkboy.game.state.party import Character, Group, Party
from linkboy.game.tasks import Task
from linkboy.game.words import names


def party(play: Play, order: Command) -> Party:
    id = order.party_id or play.viewer.party_id or next(iter(play.game.parties))
    if id not in play.game.parties or not play.viewer.sees(id):
        raise unknown("party", id)
    return play.game.parties[id]


def anyone(play: Play, id: str) -> Character:
    found = play.game.characters.get(id)
    if not (found and play.viewer.sees(found.party_id)):
        raise unknown("character", id)
    return found


def commands(play: Play, who: Character) -> bool:
    """A token acts for its own characters, and the Caller's for the whole party."""
    caller = play.game.characters.get(play.game.parties[who.party_id].caller_id or "")
    return play.viewer.plays(who) or (caller is not None and play.viewer.plays(caller))


def character(play: Play, id: str) -> Character:
    if not commands(play, found := anyone(play, id)):
        raise Forbidden(f"This token does not play {found.name}.")
    return found


def group(
    play: Play,
    order: Command,
    ids: Sequence[str] | None,
    *,
    near: Sequence[str] = (),
    companions: bool = False,
) -> Group:
    """Those named or, by default, all whom the token commands: those `near`, if they are split."""
    if ids is None:
        members = play.members(party(play, order).id)
        groups = play.groups(each for each in members if commands(play, each))
        groups = [each for each in groups if each.area_id in near] or groups
        if not groups:
            raise Refusal(
                "noCharacters", "There is nobody to do it. The referee can `addCharacter`."
            )
        if len(groups) > 1:
            raise Refusal("partySplit", "The party is split. Say who, with `characterIds`.")
        return groups[0]
    named = [anyone(play, id) for id in dict.fromkeys(ids)]
    leaders = [each for each in named if commands(play, each)] if companions else []
    for each in leaders or named:
        character(play, each.id)
    if leaders and not play.by_referee:  # a companion is brought by whoever's turn it is
        rounds.require_budget(play, play.game.parties[leaders[0].party_id], leaders, "movement")
    if len(groups := play.groups(named)) > 1:
        raise Refusal("notTogether", f"{names(named)} are not together. Give each its own command.")
    return groups[0]


def alone(play: Play, order: Command, id: str) -> tuple[Character, Group]:
    found = group(play, order, [id])
    return found.characters[0], found


def everyone_with(play: Play, who: Group) -> Group:
    groups = play.groups(play.members(who.party.id))
    return next(each for each in groups if each.area_id == who.area_id)


def area(play: Play, id: str) -> Area:
    if not (found := play.areas.get(id)):
        raise unknown("area", id)
    return found


def any_exit(play: Play, id: str) -> Exit:
    if not (found := play.exits.get(id)):
        raise unknown("exit", id)
    return found


def exit(play: Play, who: Group, id: str) -> Exit:
    """One of the exits of the area where they stand."""
    found = any_exit(play, id)
    here = who.area_id in found.between
    if here and doors.is_known(play, who.party.id, found, who.area_id):
        return found
    drawn = play.known_exits(who.party.id).get(id)
    if not (play.by_referee or (drawn and drawn.mapped_from)):
        raise unknown("exit", id)
    if not here:
        raise Refusal("notAtExit", f"'{id}' does not lead from where they are. Go there first.")
    play.refuse("secretDoor", f"The party has not found '{id}'. `search` for it, or `reveal` it.")
    return found


def doorway(play: Play, order: AtDoor, who: Group, *, closed: bool = False) -> Exit:
    """A door on the map, a labelled one, or the one at hand.

    An action that needs a `closed` door takes the one at hand, if open, to be a new one.
    """
    if order.exit_id:
        return exit(play, who, order.exit_id)
    id = doors.off_map_id(who.party.id, order.door)
    if order.door:
        return play.exits.get(id) or Exit(id, door=Door())
    last = doors.at_hand(play, who.party)
    if last and last.door and not (closed and (last.door.open or who.party.came_by_door)):
        if not last.between:
            return last
        if who.area_id in last.between:
            return exit(play, who, last.id)
    return Exit(id, door=Door())


def door_of(way: Exit) -> Door:
    if not way.door:
        raise Refusal("noDoor", f"'{way.id}' has no door. Just `move` through it.")
    return way.door


def step_up(play: Play, who: Group, way: Exit) -> None:
    """From now on this is the door at hand."""
    if play.exits.get(way.id) is not way:
        play.exits[way.id] = way
        play.game.closing_doors.pop(way.id, None)
        del play.known_exits(who.party.id)[way.id]
    who.party.last_door_id, who.party.at_door, who.party.came_by_door = way.id, True, False
    doors.catch_sight(play, who.party.id, way, who.area_id)


def treasure(play: Play, who: Group, id: str) -> Treasure:
    for each in looking.known_treasure(play, who):
        if each.id == id:
            return each
    here = play.areas.get(who.area_id)
    unseen = [each for each in here.treasure if each.id == id] if here and play.by_referee else []
    if not unseen:
        raise unknown("treasure", id)
    play.refuse("notFound", f"The party has not seen '{id}'. It needs a light, or a search.")
    return unseen[0]


def deed(
    play: Play,
    order: Deed,
    who: Group,
    name: str,
    seconds: Fraction = ZERO,
    spends: Literal["action"] | None = "action",
) -> Task:
    return Task(play, who, name, order.length(play) or seconds, spends, order.meanwhile)


def ready_groups(play: Play) -> Iterator[Group]:
    """For offers: those whom the token commands and whose turn it is, by place."""
    parties = play.game.parties
    yield from play.groups(
        each
        for each in play.game.characters.values()
        if commands(play, each) and rounds.on_turn(parties[each.party_id], each)
    )


def ready_characters(play: Play) -> Iterator[Character]:
    for each in ready_groups(play):
        yield from each.characters


def doors_at_hand(play: Play) -> Iterator[tuple[Group, str | None, str, Door | None]]:
    """For offers: each door by a ready group, with its exit id and title. Off the map, one."""
    for who in ready_groups(play):
        if who.area_id not in play.areas:
            way = doorway(play, AtDoor(), who)
            yield who, None, "the door", way.door if play.exits.get(way.id) is way else None
        for way in looking.known_exits(play, who):
            if way.door:
                yield who, way.id, doors.title(way, who.area_id), way.door
