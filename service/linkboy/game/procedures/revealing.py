"""The referee adds to what a party knows, or takes from it."""

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.procedure import Command, Either, procedure
from linkboy.game.refusal import no_such
from linkboy.game.rules import doors, looking, secrets
from linkboy.game.specs.base import Id
from linkboy.game.state.dungeon import Area, Treasure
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
    pass


@procedure({"areaId": "tomb"}, referee_only=True)
def reveal(play: Play, order: Reveal) -> None:
    """Put an area on a party's map, or show it a secret door or a hidden treasure."""
    party = choosing.party(play, order)
    if order.exit_id:
        exit = choosing.any_exit(play, order.exit_id)
        doors.remember(play, party.id, exit)
        for end in exit.between:
            if (side := play.known_areas(party.id).get(end)) and side.mapped:
                doors.draw(play, party.id, exit, end)
    else:
        area = choosing.area(play, order.area_id or "")
        known = looking.known_area(play, party.id, area.id)
        if not order.treasure_id:
            known.mapped = known.seen = True
            known.name, known.description = area.name, area.description
            for exit in looking.known_exits(play, Group(party, area.id, [])):
                doors.draw(play, party.id, exit, area.id)
        elif order.treasure_id not in (each.id for each in known.treasure):
            secrets.find_treasure(play, party.id, area.id, _treasure(area, order.treasure_id))
    play.tell(party.id, MapChanged(text="The referee adds to the party's map."))


class Conceal(OnMap):
    pass


@procedure({"areaId": "tomb"}, after=("reveal",), referee_only=True)
def conceal(play: Play, order: Conceal) -> None:
    """Make a party forget an area, an exit or a treasure. What is plain, it will see again."""
    party = choosing.party(play, order)
    if order.exit_id:
        exit = choosing.any_exit(play, order.exit_id)
        changed = exit.id in play.known_exits(party.id)
        del play.known_exits(party.id)[exit.id]
    else:
        area = choosing.area(play, order.area_id or "")
        known = play.known_areas(party.id).get(area.id)
        changed = known is not None
        if not order.treasure_id:
            del play.known_areas(party.id)[area.id]
        elif known:
            seen, id = known.treasure, _treasure(area, order.treasure_id).id
            known.treasure = [each for each in seen if each.id != id]
            changed = known.treasure != seen
    event = MapChanged(text="The referee takes something off the party's map.")
    play.tell(party.id, event, secret=not changed)
