"""The referee adds to what a party knows, or takes from it."""

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.procedure import Command, Either, procedure
from linkboy.game.refusal import no_such
from linkboy.game.rules import doors, known_traps, looking, secrets
from linkboy.game.rules.trap_sites import Site
from linkboy.game.specs.base import Id
from linkboy.game.state.dungeon import Area, Treasure
from linkboy.game.state.knowledge import KnownArea
from linkboy.game.state.party import Group


class MapChanged(Event, tag="map.changed"):
    """The party's map is not as it was. Read it afresh."""


class OnMap(Command):
    area_id: Id | None = None
    exit_id: Id | None = None
    treasure_id: Id | None = None
    """With `areaId`: only this treasure in it."""

    either = Either("area_id", "exit_id", required=True)


def _treasure(area: Area, id: str) -> Treasure:
    for each in area.treasure:
        if each.id == id:
            return each
    raise no_such(Code.UNKNOWN_TREASURE, id)


class Reveal(OnMap):
    trap_id: Id | None = None
    """Also this trap of the area, the exit or the treasure."""


@procedure({"areaId": "tomb"}, referee_only=True)
def reveal(play: Play, order: Reveal) -> None:
    """Put an area on a party's map, or show it a secret door, a hidden treasure or a trap."""
    party = choosing.party(play, order)
    if order.exit_id:
        exit = choosing.any_exit(play, order.exit_id)
        doors.remember(play, party.id, exit).course = None
        for end in exit.between:
            if (side := play.known_areas(party.id).get(end)) and side.mapped:
                doors.draw(play, party.id, exit, end)
        site = Site(play, party.id, exit=exit)
    else:
        area = choosing.area(play, order.area_id or "")
        known = looking.known_area(play, party.id, area.id)
        if not order.treasure_id:
            known.mapped = True
            looking.see(known, area)
            for exit in looking.known_exits(play, Group(party, area.id, [])):
                doors.draw(play, party.id, exit, area.id).course = None
            looking.forget_lost_exits(play, party.id, area)
        else:
            hoard = _treasure(area, order.treasure_id)
            if hoard.id in known.found_treasure_ids:
                known.remember_treasure(looking.appearance(hoard))
            else:
                secrets.find_treasure(play, party.id, area, [hoard])
        site = Site(play, party.id, area, treasure_id=order.treasure_id and hoard.id)
    if order.trap_id:
        known_traps.reveal(site, order.trap_id)
    play.tell(party.id, MapChanged(text="The referee adds to the party's map."))


class Conceal(OnMap):
    pass


@procedure({"areaId": "tomb"}, after=("reveal",), referee_only=True)
def conceal(play: Play, order: Conceal) -> None:
    """Make a party forget an area, an exit or a treasure, even one that has been removed.

    What is plain, it will see again.
    """
    party = choosing.party(play, order)
    if order.exit_id:
        knew_it = _forget_exit(play, party.id, order.exit_id)
    elif order.treasure_id:
        knew_it = _forget_treasure(play, party.id, order.area_id or "", order.treasure_id)
    else:
        knew_it = _forget_area(play, party.id, order.area_id or "")
    event = MapChanged(text="The referee takes something off the party's map.")
    play.tell(party.id, event, secret=not knew_it)


def _forget_exit(play: Play, party_id: str, id: str) -> bool:
    if id not in play.known_exits(party_id):
        choosing.any_exit(play, id)
        return False
    del play.known_exits(party_id)[id]
    return True


def _forget_treasure(play: Play, party_id: str, area_id: str, id: str) -> bool:
    known = play.known_areas(party_id).get(area_id)
    if not (known and any(each.id == id for each in known.treasure)):
        _treasure(choosing.area(play, area_id), id)
        return False
    known.forget_treasure(id)
    return True


def _forget_area(play: Play, party_id: str, id: str) -> bool:
    known = play.known_areas(party_id).get(id) or KnownArea()
    # Its exits are not forgotten with it, so they must still find out here which have gone.
    blank = KnownArea(lost_exit_ids=known.lost_exit_ids)
    if known == blank:
        choosing.area(play, id)
        return False
    play.known_areas(party_id)[id] = blank
    return True
