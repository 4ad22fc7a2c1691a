"""Parties are named, put in order, placed and sent on their way."""

from typing import Annotated

from pydantic import MISSING, Field

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.exact import ZERO
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, going
from linkboy.game.procedures.inputs import CharacterIds, in_seconds, unless_missing, unless_null
from linkboy.game.procedures.procedure import Command, procedure
from linkboy.game.refusal import Forbidden, Refusal
from linkboy.game.rules import (
    at_hand,
    doors,
    game_size,
    levels,
    references,
    rivals,
    rounds,
    travel,
    way_names,
)
from linkboy.game.specs.base import Id, Integer, Name
from linkboy.game.specs.directory import called
from linkboy.game.specs.dungeon import AreaRef
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.party import Character, Party, Route
from linkboy.game.words import listed, names


class PartyChanged(Event, tag="party.changed"):
    """The party's name, Caller, marching order or route changed."""


class PartyPlaced(Event, tag="party.placed"):
    """The referee put characters somewhere."""

    character_ids: list[str]


class EditParty(Command):
    """What is left out stays as it is."""

    name: Name | None = None
    caller_id: Id | MISSING | None = MISSING
    """Only the Caller's token, or the whole party's, then spends its time. Null: no Caller."""
    marching_order: CharacterIds | None = None
    """From the front. Those left out follow. One player's token places only its own."""


@procedure({"callerId": "mira", "marchingOrder": ["tam", "mira"]})
def edit_party(play: Play, order: EditParty) -> None:
    """Name the party, choose its Caller or set its marching order."""
    party, characters = choosing.party(play, order), play.game.characters
    if party.caller_id and not play.viewer.plays(characters[party.caller_id]):
        raise Refusal(Code.NOT_CALLER, f"Ask the Caller, {characters[party.caller_id].name}.")
    new_caller_id = unless_missing(order.caller_id, None)
    # The Caller commands everyone, so no one player may take the post.
    if new_caller_id and not party.caller_id and play.viewer.character_ids is not None:
        raise Forbidden("The whole party's token, or the referee's, chooses the first Caller.")
    for id in filter(None, [new_caller_id, *(order.marching_order or ())]):
        if (who := choosing.anyone(play, id)).party_id != party.id:
            raise Refusal(
                Code.DIFFERENT_PARTIES,
                f"{who.name} is in another party. Say which party is meant.",
                fields=["partyId"],
            )
    if new_caller_id:
        choosing.require_active(characters[new_caller_id])
    marching = {id: characters[id] for id in order.marching_order or ()} | characters
    if not (party.caller_id or play.viewer.character_ids is None):
        _check_own_business(play, party, order, list(marching.values()))
    party.name = unless_null(order.name, party.name)
    party.caller_id = unless_missing(order.caller_id, party.caller_id)
    play.game.characters = marching
    caller = f" {characters[party.caller_id].name} is the Caller." if party.caller_id else ""
    text = f"{party.name} marches in this order: {names(play.members(party.id))}.{caller}"
    play.tell(party.id, PartyChanged(text=text))
    rounds.seat_everyone(play)


def _check_own_business(
    play: Play, party: Party, order: EditParty, marching: list[Character]
) -> None:
    """What a token for some characters may change, unless it is the Caller's."""
    if unless_null(order.name, party.name) != party.name:
        raise Forbidden("The whole party's token, the Caller's or the referee's names the party.")
    was, now = play.members(party.id), [each for each in marching if each.party_id == party.id]
    others = [[each for each in line if not play.viewer.plays(each)] for line in (was, now)]
    if others[0] != others[1]:
        raise Forbidden("This token places only its own characters. The others keep their order.")
    if now and now[0] is not was[0] and not play.viewer.plays(now[0]):
        raise Forbidden(f"This token does not play {now[0].name}, so cannot put them in front.")


class PlaceParty(Command):
    area_id: AreaRef | None = None
    """By default, the start. Without a map: any label, to split the party, or none to rejoin it."""
    character_ids: CharacterIds | None = None
    """By default the party, less those who are down or dead and, if any are inside, those
    outside."""
    level: Integer | None = None
    """Without a map: the level of the dungeon that they are then on."""


@procedure({"areaId": "vault"}, referee_only=True)
def place_party(play: Play, order: PlaceParty) -> None:
    """Put characters anywhere, at no cost in time and past any trap."""
    area_id = references.place(play, order.area_id) or play.dungeon.start
    named = [choosing.anyone(play, id) for id in dict.fromkeys(order.character_ids or ())]
    party = play.game.parties[named[0].party_id] if named else choosing.party(play, order)
    placed = named or _with_the_party(play, party)
    levels.before_placing(play, party, placed, area_id, order.level)
    for group in play.groups(placed):
        rivals.stop(play, group.party)
        text = f"The referee moves {names(group.characters)}."
        play.tell(group, PartyPlaced(group.ids, text=text))
        travel.put_down(play, group, area_id)
        at_hand.come_by_no_door(play, group)


def _with_the_party(play: Play, party: Party) -> list[Character]:
    active = play.active(party.id)
    if play.members(party.id) and not active:
        raise Refusal(Code.NO_CHARACTERS, "All are down or dead. Name those to move.")
    return [each for each in active if not each.outside] or active


class SendParty(Command):
    party_id: Id | None = None
    """The party to send. It must be given, so that the players are never sent by mistake."""
    route: Annotated[list[AreaRef], Field(max_length=500)]
    """The areas that it visits, each next to the one before. Empty: it stops."""
    linger_turns: Annotated[float, Field(ge=0, le=1_000)] = 1
    """How long it stays in each."""


@procedure({"partyId": "guild", "route": ["tomb"]}, after=("addCharacter",), referee_only=True)
def send_party(play: Play, order: SendParty) -> None:
    """Send a rival party along a route, which it follows as time passes.

    It spikes doors open, takes all treasure that is not hidden, and leaves traces. It meets no
    traps or wanderers. The first party, which is the players', takes no secret door unfound.
    """
    if not order.party_id:
        choices = listed(each.name for each in play.game.parties.values())
        raise Refusal(
            Code.NEEDS_PARTY,
            f"Say which party goes. The parties are {choices}.",
            fields=["partyId"],
        )
    party = choosing.party(play, order)
    rivals.stop(play, party)
    if order.route:
        game_size.check_room(play)
        who = choosing.group(play, order, None)
        if play.encounter_of(who):
            raise Refusal(Code.IN_ENCOUNTER, "They have an encounter. End or dismiss it first.")
        exit_ids = _way(play, party, who.area_id, order.route)
        first = rivals.walking_time(play, who.characters, play.exits[exit_ids[0]])
        linger = in_seconds(play, order.linger_turns) if order.linger_turns else ZERO
        party.route = Route(exit_ids, linger, play.now + first)
    play.tell(
        party.id, PartyChanged(text=f"{party.name} {'sets out' if order.route else 'stops'}.")
    )


def _way(play: Play, party: Party, here: str | None, stops: list[str]) -> list[str]:
    play.areas.need(stops)
    named = list(map(references.Finder(play).area, stops))
    route = [area.id for area in named]
    areas = play.areas.many(list(dict.fromkeys(route)))
    exit_ids = [id for area in areas for id in area.exit_ids]
    play.need(
        shelf.prefix + id for shelf in (play.exits, play.known_exits(party.id)) for id in exit_ids
    )
    ways: dict[tuple[str | None, str], list[Exit]] = {}
    for area in areas:
        for exit in play.exits.many(area.exit_ids):
            ways.setdefault((exit.beyond(area.id), area.id), []).append(exit)
    taken: list[str] = []
    for there in route:
        if not (exits := ways.get((here, there))):
            exits = ways[here, there] = ways[there, here or ""] = [_new_way(play, here, there)]
        known = (
            each for each in exits if each.id in taken or doors.is_known(play, party.id, each, here)
        )
        way = next(known, None)
        if not way and party.id == next(iter(play.game.parties)):
            play.refuse(
                Code.SECRET_DOOR,
                f"{party.name} has not found {way_names.for_referee(exits[0])}. Reveal it first.",
                remedy="reveal",
            )
        taken.append((way or exits[0]).id)
        here = there
    return taken


def _new_way(play: Play, near_id: str | None, far_id: str) -> Exit:
    """A key leaves most of its exits unstated, but a route with a gap is as often a slip."""
    near, far = choosing.area(play, near_id or ""), play.areas[far_id]
    detail = f"No exit joins {called(near)} to {called(far)}. List every area between"
    if near is far:
        raise Refusal(Code.NO_WAY, f"{detail}.")
    play.refuse(Code.NO_WAY, f"{detail}, or overrule to make the way.")
    return going.make_way(play, near, far, None)
