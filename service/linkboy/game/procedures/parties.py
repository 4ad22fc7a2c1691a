"""Parties are named, put in order, placed and sent on their way."""

from typing import Annotated

from pydantic import MISSING, Field

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.exact import ZERO
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import CharacterIds, in_seconds, unless_missing, unless_null
from linkboy.game.procedures.procedure import Command, procedure
from linkboy.game.refusal import Forbidden, Refusal
from linkboy.game.rules import (
    building,
    game_size,
    rivals,
    travel,
)
from linkboy.game.specs.base import Id, Name
from linkboy.game.state.party import Route
from linkboy.game.words import names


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
    """From the front. Those left out follow."""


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
        if choosing.anyone(play, id).party_id != party.id:
            raise Refusal(
                Code.DIFFERENT_PARTIES, f"'{id}' is in another party. Give its `partyId`."
            )
    if new_caller_id:
        choosing.require_active(characters[new_caller_id])
    party.name = unless_null(order.name, party.name)
    party.caller_id = unless_missing(order.caller_id, party.caller_id)
    play.game.characters = {id: characters[id] for id in order.marching_order or ()} | characters
    caller = f" {characters[party.caller_id].name} is the Caller." if party.caller_id else ""
    text = f"{party.name} marches in this order: {names(play.members(party.id))}.{caller}"
    play.tell(party.id, PartyChanged(text=text))


class PlaceParty(Command):
    area_id: Id | None = None
    """By default, the start. Without a map: any label, to split the party, or none to rejoin it."""
    character_ids: CharacterIds | None = None
    """By default, the whole party."""


@procedure({"areaId": "vault"}, referee_only=True)
def place_party(play: Play, order: PlaceParty) -> None:
    """Put characters anywhere, at no cost in time and past any trap."""
    area_id = order.area_id or play.dungeon.start
    building.check_place(play, area_id)
    named = [choosing.anyone(play, id) for id in dict.fromkeys(order.character_ids or ())]
    party = choosing.party(play, order)
    if not (named or play.active(party.id)) and play.members(party.id):
        raise Refusal(Code.NO_CHARACTERS, "All are down or dead. Name those to move.")
    for group in play.groups(named or play.active(party.id)):
        rivals.stop(play, group.party)
        if area_id in play.areas:
            group.party.last_door = None
        text = f"The referee moves {names(group.characters)}."
        play.tell(group, PartyPlaced(group.ids, text=text))
        travel.put_down(play, group, area_id)


class SendParty(Command):
    route: Annotated[list[Id], Field(max_length=500)]
    """The areas that it visits, each next to the one before. Empty: it stops."""
    linger_turns: Annotated[float, Field(ge=0, le=1_000)] = 1
    """How long it stays in each."""


@procedure({"route": ["tomb"]}, referee_only=True)
def send_party(play: Play, order: SendParty) -> None:
    """Send a rival party along a route, which it follows as time passes.

    It spikes doors open, takes all treasure that is not hidden, and leaves traces. It meets no
    traps or wanderers.
    """
    party = choosing.party(play, order)
    rivals.stop(play, party)
    if order.route:
        game_size.check_room(play)
        who = choosing.group(play, order, None)
        if play.encounter_of(who):
            raise Refusal(Code.IN_ENCOUNTER, "They have an encounter. End or dismiss it first.")
        exit_ids = _way(play, who.area_id, order.route)
        first = rivals.walking_time(play, who.characters, play.exits[exit_ids[0]])
        linger = in_seconds(play, order.linger_turns) if order.linger_turns else ZERO
        party.route = Route(exit_ids, linger, play.now + first)
    play.tell(
        party.id, PartyChanged(text=f"{party.name} {'sets out' if order.route else 'stops'}.")
    )


def _way(play: Play, here: str | None, route: list[str]) -> list[str]:
    play.areas.need(route)
    areas = [choosing.area(play, id) for id in dict.fromkeys(route)]
    play.exits.need(id for area in areas for id in area.exit_ids)
    ways: dict[tuple[str | None, str], str] = {}
    for area in areas:
        for exit in play.exits.many(area.exit_ids):
            ways.setdefault((exit.beyond(area.id), area.id), exit.id)
    exit_ids = []
    for there in route:
        if (here, there) not in ways:
            raise Refusal(
                Code.NO_WAY, f"No exit joins '{here}' to '{there}'. List every area between."
            )
        exit_ids.append(ways[here, there])
        here = there
    return exit_ids
