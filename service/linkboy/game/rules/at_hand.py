"""Each group's door at hand, as its members come and go."""

from linkboy.game.play import Play
from linkboy.game.rules import doors
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.party import Group, LastDoor, Since

BEHIND = "The door shuts behind them."


def _others(play: Play, group: Group, area_id: str | None) -> list[str]:
    """The rest of their party who are in that place."""
    place, ids = (group.party_id, area_id, False), group.ids
    return [each.id for each in play.active() if each.whereabouts == place and each.id not in ids]


def leave(play: Play, group: Group, area_id: str | None) -> None:
    """They are about to be in another place. Those who stay, or are there, keep their own door."""
    if not (last := group.last_door):
        return
    if not _others(play, group, group.area_id):
        group.last_door = None
    if not _others(play, group, area_id):
        Group(group.party, area_id, []).last_door = LastDoor(last.exit_id, Since.MOVED_ON)


def come_through(play: Play, group: Group, exit: Exit, near: str | None) -> None:
    """They have come from `near`. A door shuts behind the last of the party."""
    if exit.door:
        group.last_door = LastDoor(exit.id, Since.CAME_THROUGH)
    else:
        come_by_no_door(play, group)
    if not _others(play, group, near):
        doors.let_close(play, exit, BEHIND)


def come_by_no_door(play: Play, group: Group) -> None:
    """Off the map, being put somewhere may be how they pass their door, so it is remembered."""
    if group.area_id in play.areas and not _others(play, group, group.area_id):
        group.last_door = None


def walk_on(play: Play, group: Group) -> Exit | None:
    """Off the map, those who walk on leave their door. Returns it if others have yet to."""
    exit, last = doors.at_hand(play, group), group.last_door
    if not (exit and exit.door and exit.off_map and last):
        return None
    doors.let_go(play, exit, group.ids)
    if set(_others(play, group, group.area_id)).difference(last.left_by):
        last.left_by = list(dict.fromkeys([*last.left_by, *group.ids]))
        return exit
    # They see an unspiked door shut behind them, but are gone before a spike can slip.
    if exit.door.spiked:
        last.since = Since.MOVED_ON
    doors.let_close(play, exit, BEHIND)
    last.since = Since.MOVED_ON
    return None


def set_out(play: Play, group: Group) -> None:
    """If they start from beyond their last door, how it was forced surprises nobody now."""
    last = group.last_door
    if last and not (last.since is Since.STAYED and group.door_at_hand_id):
        doors.outlive_forcing(play, last.exit_id)


def forget(play: Play, exit_ids: set[str]) -> None:
    """These exits have been removed."""
    for party in play.game.parties.values():
        kept = party.last_doors.items()
        party.last_doors = {place: last for place, last in kept if last.exit_id not in exit_ids}
