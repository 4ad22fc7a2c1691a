"""Finds what a command names, and changes nothing.

What a token may not know of is refused just as what is not there.
"""

from collections.abc import Sequence

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures.inputs import AboutEncounter, AtDoor
from linkboy.game.procedures.procedure import Command
from linkboy.game.refusal import Forbidden, Refusal, check_limit, no_such
from linkboy.game.rules import doors, looking, rounds, town
from linkboy.game.state.dungeon import Area, Door, Exit, OffMap
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.state.party import Character, Group, Party
from linkboy.game.words import names


def party(play: Play, order: Command) -> Party:
    id = order.party_id or play.viewer.party_id or next(iter(play.game.parties))
    if id not in play.game.parties or not play.viewer.sees(id):
        raise no_such(Code.UNKNOWN_PARTY, id)
    return play.game.parties[id]


def anyone(play: Play, id: str) -> Character:
    found = play.game.characters.get(id)
    if not (found and play.viewer.sees(found.party_id)):
        raise no_such(Code.UNKNOWN_CHARACTER, id)
    return found


def commands(play: Play, who: Character) -> bool:
    """A token acts for its own characters, and the Caller's for the whole party."""
    if play.viewer.plays(who):
        return True
    caller = play.game.characters.get(play.game.parties[who.party_id].caller_id or "")
    return caller is not None and play.viewer.plays(caller)


def character(play: Play, id: str) -> Character:
    return _commanded(play, anyone(play, id))


def _commanded(play: Play, who: Character) -> Character:
    if not commands(play, who):
        raise Forbidden(f"This token does not play {who.name}.")
    return who


def require_active(who: Character) -> None:
    if not who.active:
        raise Refusal(Code.NOT_ACTIVE, f"{who.name} is {who.status}, and can do nothing.")


def group(
    play: Play,
    order: Command,
    ids: Sequence[str] | None,
    *,
    near: Sequence[str] = (),
    companions: bool = False,
) -> Group:
    """Those named or, by default, all whom the token commands. They must be in one place.

    If the default ones are split, it is those in one of the areas `near`. With `companions`, the
    token need command only some of those named, who bring the others along.
    """
    if ids is None:
        members = play.active(party(play, order).id)
        groups = play.groups(each for each in members if commands(play, each))
        groups = [each for each in groups if each.area_id in near] or groups
        groups = [each for each in groups if not each.outside] or groups
        if not groups:
            raise Refusal(
                Code.NO_CHARACTERS, "There is nobody to do it. The referee can `addCharacter`."
            )
        if len(groups) > 1:
            raise Refusal(Code.PARTY_SPLIT, "The party is split. Say who, with `characterIds`.")
        return _able(order, groups[0])
    named = [anyone(play, id) for id in dict.fromkeys(ids)]
    leaders = [each for each in named if commands(play, each)] if companions else []
    for each in leaders or named:
        _commanded(play, each)
    for each in named:
        require_active(each)
    if leaders and not play.by_referee:  # a companion is brought by whoever's turn it is
        rounds.require_budget(play, play.game.parties[leaders[0].party_id], leaders, "movement")
    if len(groups := play.groups(named)) > 1:
        raise Refusal(
            Code.NOT_TOGETHER, f"{names(named)} are not together. Give each its own command."
        )
    return _able(order, groups[0])


def _able(order: Command, who: Group) -> Group:
    if not order.works_outside:
        town.require_inside(who)
    return who


def alone(play: Play, order: Command, id: str) -> tuple[Character, Group]:
    found = group(play, order, [id])
    return found.characters[0], found


def area(play: Play, id: str) -> Area:
    if not (found := play.areas.get(id)):
        raise no_such(Code.UNKNOWN_AREA, id)
    return found


def any_exit(play: Play, id: str) -> Exit:
    if not (found := play.exits.get(id)):
        raise no_such(Code.UNKNOWN_EXIT, id)
    return found


def exit(play: Play, who: Group, id: str) -> Exit:
    """One of the exits of the area where they stand."""
    found = play.exits.get(id)
    here = found is not None and who.area_id in found.between
    if found and here and doors.is_known(play, who.party.id, found, who.area_id):
        return found
    # Players go by their map, which may have an exit that has since been removed.
    drawn = play.known_exits(who.party.id).get(id)
    if not (found if play.by_referee else drawn and drawn.mapped_from):
        raise no_such(Code.UNKNOWN_EXIT, id)
    if not (found and here and play.by_referee):
        raise Refusal(
            Code.NOT_AT_EXIT, f"'{id}' does not lead from where they are. Go there first."
        )
    play.refuse(
        Code.SECRET_DOOR, f"The party has not found '{id}'. `search` for it, or `reveal` it."
    )
    return found


def doorway(play: Play, order: AtDoor, who: Group, *, closed: bool = False) -> Exit:
    """A door on the map, a labelled one, or the one at hand.

    An action that needs a `closed` door cannot mean one that is open, or that the party has just
    come through. It then means a new door, off the map.
    """
    if order.exit_id:
        return exit(play, who, order.exit_id)
    name = OffMap(who.party.id, order.door)
    new = Exit(name.exit_id, door=Door(), off_map=name)
    if order.door:
        if known := play.exits.get(new.id):
            return known
        if not play.by_referee:
            labelled = who.party.doors_labelled + 1
            check_limit(labelled, limits.LABELLED_DOORS, "labelled doors, but for the referee")
        return new
    last = doors.at_hand(play, who.party)
    if last and last.door and not (closed and (last.door.open or who.party.came_by_door)):
        if last.off_map:
            return last
        if who.area_id in last.between:
            return exit(play, who, last.id)
    return new


def door_of(way: Exit) -> Door:
    if not way.door:
        raise Refusal(Code.NO_DOOR, f"'{way.id}' has no door. Just `move` through it.")
    return way.door


def treasure(play: Play, who: Group, id: str) -> SeenTreasure:
    for each in looking.known_treasure(play, who):
        if each.id == id:
            return each
    here = play.areas.get(who.area_id)
    unseen = [each for each in here.treasure if each.id == id] if here and play.by_referee else []
    if not unseen:
        raise no_such(Code.UNKNOWN_TREASURE, id)
    play.refuse(Code.NOT_FOUND, f"The party has not seen '{id}'. It needs a light, or a search.")
    return looking.appearance(unseen[0])


def encounter(play: Play, order: AboutEncounter, *stages: Stage) -> Encounter | None:
    """The one at any of these stages that the command means."""
    named = {character(play, id).id for id in order.character_ids or ()}
    party_id = party(play, order).id
    for each in play.game.encounters:
        if named:
            meant = not named.isdisjoint(each.character_ids)
        else:
            present = play.group_of(each).characters
            commanded = play.by_referee or any(commands(play, c) for c in present)
            meant = each.party_id == party_id and commanded
        if meant and each.stage in stages:
            return each
    return None


def encounter_under_way(play: Play, order: AboutEncounter) -> Encounter:
    if not (found := encounter(play, order, Stage.FACING, Stage.PURSUIT)):
        raise Refusal(Code.NO_ENCOUNTER, "There is no encounter. The referee can `startEncounter`.")
    return found
