"""Finds what a command names, and changes nothing.

What a token may not know of is refused just as what is not there.
"""

from collections.abc import Sequence

from linkboy.game import group_names, limits
from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures.inputs import AboutEncounter, AtDoor
from linkboy.game.procedures.procedure import Command
from linkboy.game.refusal import Forbidden, Refusal, check_limit, no_such
from linkboy.game.rules import doors, looking, references, rounds, town
from linkboy.game.state.dungeon import Area, Door, Exit, OffMap
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.state.party import Character, Group, Party
from linkboy.game.words import listed


def named_ids(order: Command) -> list[str]:
    """The characters whom a command is about, if its input says."""
    fields = vars(order)  # pydantic is slow to find that an attribute is missing
    one: str | None = fields.get("character_id")
    return [*(fields.get("character_ids") or ()), *([one] if one else ())]


def party(play: Play, order: Command) -> Party:
    play.asked_which_party = True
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
            raise _nobody(play, order)
        if len(groups) > 1:
            raise _which(play, groups)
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
        raise _not_together(play, groups)
    return _able(order, groups[0])


def _able(order: Command, who: Group) -> Group:
    if not order.works_outside:
        town.require_inside(who)
    return who


def _nobody(play: Play, order: Command) -> Refusal:
    if fallen := [each for each in play.members(party(play, order).id) if commands(play, each)]:
        who = group_names.people(fallen)
        return Refusal(Code.NOT_ACTIVE, f"Nobody is on their feet to do it: only {who}.")
    return Refusal(
        Code.NO_CHARACTERS,
        "There is nobody to do it. The referee can add a character.",
        remedy="addCharacter",
    )


def _titles(play: Play, groups: list[Group]) -> list[str]:
    return [
        group_names.title(each.characters, group_names.rival(play.game, each.party_id))
        or each.party.name
        for each in groups
    ]


def _which(play: Play, groups: list[Group]) -> Refusal:
    choices = ", or ".join(_titles(play, groups))
    rivals = len({each.party_id for each in groups}) > 1
    fields = ["characterIds", "partyId"] if rivals else ["characterIds"]
    return Refusal(Code.PARTY_SPLIT, f"That could mean {choices}. Say which.", fields=fields)


def _not_together(play: Play, groups: list[Group]) -> Refusal:
    who = "; ".join(_titles(play, groups))
    return Refusal(
        Code.NOT_TOGETHER,
        f"These are not together: {who}. Give each its own command.",
        fields=["characterIds"],
    )


def alone(play: Play, order: Command, id: str) -> tuple[Character, Group]:
    found = group(play, order, [id])
    return found.characters[0], found


def area(play: Play, reference: str) -> Area:
    """By its id or, for the referee, its label, title or name. Only an id loads no other area."""
    return references.Finder(play).area(reference)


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
            Code.NOT_AT_EXIT,
            "That way does not lead from where they are. Go there first.",
            fields=["exitId"],
        )
    play.refuse(
        Code.SECRET_DOOR,
        "The party has not found that door. Have them search, or reveal it.",
        remedy="reveal",
    )
    return found


def doorway(play: Play, order: AtDoor, who: Group, *, closed: bool = False) -> Exit:
    """A door on the map, a labelled one, or the one at hand.

    An action that needs a `closed` door cannot mean one that is open, or that the party has just
    come through. It then means a new door, off the map.
    """
    if order.exit_id:
        return exit(play, who, order.exit_id)
    name = OffMap(who.party.id, order.door, None if order.door else who.area_id)
    new = Exit(name.exit_id, door=Door(), off_map=name)
    if order.door:
        if known := play.exits.get(new.id):
            return known
        if not play.by_referee:
            labelled = who.party.doors_labelled + 1
            check_limit(labelled, limits.LABELLED_DOORS, "labelled doors, but for the referee")
        return new
    last = doors.at_hand(play, who)
    if last and last.door and not (closed and (last.door.open or who.came_by_door)):
        if last.off_map:
            return last
        if who.area_id in last.between:
            return exit(play, who, last.id)
    return new


def door_of(way: Exit) -> Door:
    if not way.door:
        raise Refusal(Code.NO_DOOR, "That way has no door. Just go through it.", remedy="move")
    return way.door


def treasure(play: Play, who: Group, id: str) -> SeenTreasure:
    for each in looking.known_treasure(play, who):
        if each.id == id:
            return each
    here = play.areas.get(who.area_id)
    unseen = [each for each in here.treasure if each.id == id] if here and play.by_referee else []
    if not unseen:
        raise no_such(Code.UNKNOWN_TREASURE, id)
    play.refuse(
        Code.NOT_FOUND, "The party has not seen that treasure. It needs a light, or a search."
    )
    return looking.appearance(unseen[0])


def encounter(play: Play, order: AboutEncounter, *stages: Stage) -> Encounter | None:
    """The one at any of these stages that the command means."""
    at_stage = [each for each in play.game.encounters if each.stage in stages]
    if ids := order.character_ids or named_ids(order):
        named = [character(play, id) for id in dict.fromkeys(ids)]
        if len(groups := play.groups(named)) > 1:
            raise _not_together(play, groups)
        for each in () if play.by_referee else named:
            require_active(each)
        return next((each for each in at_stage if set(ids) & set(each.character_ids)), None)
    party_id = party(play, order).id
    meant = [each for each in at_stage if each.party_id == party_id and is_in(play, each)]
    if meant and play.by_referee and not order.party_id and play.game.asks_whose_encounter:
        meant += [each for each in at_stage if each.party_id != party_id and each.character_ids]
    if len(meant) > 1:
        raise _which(play, [play.group_of(each) for each in meant])
    return meant[0] if meant else None


def is_in(play: Play, encounter: Encounter) -> bool:
    """Whether the token has a say in it."""
    return play.by_referee or any(commands(play, c) for c in play.group_of(encounter).characters)


def encounter_under_way(play: Play, order: AboutEncounter) -> Encounter:
    if found := encounter(play, order, Stage.FACING, Stage.PURSUIT):
        return found
    others = [e for e in play.game.encounters if e.stage is not Stage.PENDING and is_in(play, e)]
    if groups := [who for each in others if (who := play.group_of(each)).characters]:
        where = listed(_titles(play, groups))
        raise Refusal(Code.NO_ENCOUNTER, f"They have no encounter. There is one for {where}.")
    raise Refusal(
        Code.NO_ENCOUNTER,
        "There is no encounter. The referee can start one.",
        remedy="startEncounter",
    )
