"""A party is given a map, or the referee adds to what it knows or takes from it."""

from collections.abc import Iterator
from typing import Self

from pydantic import model_validator

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.offer import Offer, Target, TargetKind, Topic
from linkboy.game.procedures.procedure import Command, Either, Offers, procedure
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import (
    doors,
    former_areas,
    known_traps,
    looking,
    onlookers,
    secrets,
    sharing,
)
from linkboy.game.rules.trap_sites import Site
from linkboy.game.specs.base import Id
from linkboy.game.specs.dungeon import AreaRef
from linkboy.game.specs.faults import at_fault
from linkboy.game.state.dungeon import Area, Treasure
from linkboy.game.state.knowledge import Course, KnownArea, KnownExit
from linkboy.game.state.party import Group, Party
from linkboy.game.tasks import Quote
from linkboy.game.words import listed


class MapChanged(Event, tag="map.changed"):
    """The party's map is not as it was. Read it afresh."""


class MapShared(Event, tag="map.shared"):
    """The party let another copy its map. That one is told by `map.changed`."""


class ShareMap(Command):
    to_party_id: Id | None = None
    """The party that gets a copy. By default, the only other one that is in the same area."""


def _at_hand(play: Play, party: Party) -> list[Group]:
    """Those of the party who could hand its map over."""
    return play.groups(each for each in play.active(party.id) if choosing.commands(play, each))


def _company(play: Play, group: Group) -> list[Group]:
    """The other parties that the viewer knows to be with them. Players are not told who is out."""
    if group.outside and play.by_referee:
        return [each for each in play.groups() if each.outside and each.party is not group.party]
    return onlookers.others_with(play, group)


def _taker(play: Play, order: ShareMap, giver: Party) -> Party:
    groups = _at_hand(play, giver)
    met = {other.party_id: other.party for each in groups for other in _company(play, each)}
    outside = any(each.outside for each in groups)
    if not (id := order.to_party_id):
        if len(met) == 1:
            return next(iter(met.values()))
        here = listed([each.name for each in met.values()] or ["no other party"])
        where = "It must be outside too" if outside and not met else f"With them: {here}"
        raise Refusal(Code.NEEDS_PARTY, f"Say which party gets it. {where}.", fields=["toPartyId"])
    if id == giver.id:
        raise Refusal(Code.NO_EFFECT, "The party has its own map already. Name another.")
    if play.by_referee:
        if id not in play.game.parties:
            raise no_such(Code.UNKNOWN_PARTY, id)
    elif id not in met and not (outside and any(each.outside for each in play.active(id))):
        raise Refusal(
            Code.NOT_TOGETHER, f"No party '{id}' is with them. Meet in one area, or outside."
        )
    return play.game.parties[id]


@procedure({"toPartyId": "guild"}, after=("addCharacter",))
def share_map(play: Play, order: ShareMap) -> Iterator[Quote]:
    """Let another party copy the party's map. Players must be with it, or both outside.

    It gets each place as it was last seen, unless it has been there since.
    """
    giver = choosing.party(play, order)
    if not play.dungeon.area_count:
        raise Refusal(Code.NO_MAP, "This game has no map to hand over.")
    taker = _taker(play, order, giver)
    yield Quote()
    sharing.share(play, giver.id, taker.id)
    text = f"{taker.name} copies the map of {giver.name}."
    play.tell(giver.id, MapShared(text=text))
    play.tell(taker.id, MapChanged(text=text))


@share_map.offered
def _sharing(play: Play) -> Offers[ShareMap]:
    pairs = {
        (who.party_id, other.party_id): other.party.name
        for who in offering.ready_groups(play)
        for other in _company(play, who)
    }
    for (giver_id, taker_id), name in pairs.items():
        taker = Target(TargetKind.PARTY, taker_id, name)
        order = ShareMap(party_id=giver_id, to_party_id=taker_id)
        yield Offer(Topic.EXPLORING, "Share the map", taker, f"Share the map with {name}", order)


class OnMap(Command):
    area_id: AreaRef | None = None
    exit_id: Id | None = None
    treasure_id: Id | None = None
    """With `areaId`: only this treasure in it."""

    either = Either("area_id", "exit_id", required=True)

    @model_validator(mode="after")
    def _treasure_lies_in_an_area(self) -> Self:
        if self.treasure_id and self.exit_id:
            raise at_fault("a treasure lies in an area, and not in an exit", "exitId")
        return self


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
        doors.see_course(doors.remember(play, party.id, exit), exit)
        for end in exit.between:
            if (side := play.known_areas(party.id).get(end)) and side.mapped:
                doors.draw(play, party.id, exit, end)
        site = Site(play, party.id, exit=exit)
    else:
        area = choosing.area(play, order.area_id or "")
        former_areas.recall(play, party, area)
        known = looking.known_area(play, party.id, area.id)
        if not order.treasure_id:
            known.mapped, known.as_of = True, play.version
            looking.see(party, known, area)
            exits = looking.known_exits(play, Group(party, area.id, []))
            for exit in exits:
                doors.see_course(doors.draw(play, party.id, exit, area.id), exit)
            looking.note_exits(play, party.id, area, exits)
        else:
            hoard = _treasure(area, order.treasure_id)
            if hoard.id in known.found_treasure_ids:
                known.remember_treasure(looking.appearance(hoard))
            else:
                secrets.find_treasure(play, party.id, area, [hoard])
        site = Site(play, party.id, area, treasure_id=order.treasure_id and hoard.id)
    looking.retitle_ways(play, party.id)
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
    else:
        id = order.area_id or ""
        if id not in play.known_areas(party.id):
            id = choosing.area(play, id).id
        if order.treasure_id:
            knew_it = _forget_treasure(play, party.id, id, order.treasure_id)
        else:
            knew_it = _forget_area(play, party.id, id)
    looking.retitle_ways(play, party.id)
    event = MapChanged(text="The referee takes something off the party's map.")
    play.tell(party.id, event, secret=not knew_it)


def _forget_exit(play: Play, party_id: str, id: str) -> bool:
    memories = play.known_exits(party_id)
    known = memories.get(id)
    if not (known and (known.found or known.mapped_from)):
        choosing.any_exit(play, id)
        return False
    del memories[id]
    if known.tried:  # Forgetting a way gives nobody another try at its lock or its traps.
        memories[id] = KnownExit(tried=known.tried, course=Course.of(play.exits[id]))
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
    # Nor does forgetting a place give anyone another try at anything in it.
    blank = KnownArea(lost_exit_ids=known.lost_exit_ids, searched=known.searched, tried=known.tried)
    if known == blank:
        choosing.area(play, id)
        return False
    play.known_areas(party_id)[id] = blank
    return True
