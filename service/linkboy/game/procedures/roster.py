"""The referee changes characters and parties."""

from typing import Annotated

from pydantic import MISSING, Field

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.exact import ZERO
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import CharacterIds, in_seconds, unless_missing, unless_null
from linkboy.game.procedures.procedure import Command, procedure
from linkboy.game.refusal import Forbidden, Refusal, check_limit
from linkboy.game.rules import (
    building,
    game_size,
    lights,
    looking,
    rivals,
    rounds,
    timers,
    travel,
    treasure,
)
from linkboy.game.specs.base import Count, Id, Integer, Modifier, Movement, Name, Positive
from linkboy.game.specs.contents import Items
from linkboy.game.specs.party import CharacterSpec, Labels
from linkboy.game.state.party import Character, Group, Route
from linkboy.game.words import names


class CharacterEvent(Event):
    character_id: str


class CharacterJoined(CharacterEvent, tag="character.joined"):
    """A character is now in the party."""


class CharacterChanged(CharacterEvent, tag="character.changed"):
    """The referee edited a character."""


class CharacterLeft(CharacterEvent, tag="character.left"):
    """A character is no longer in the party."""


class PartyChanged(Event, tag="party.changed"):
    """The party's name, Caller, marching order or route changed."""


class PartyPlaced(Event, tag="party.placed"):
    """The referee put characters somewhere."""

    character_ids: list[str]


def _arrive(play: Play, group: Group, area_id: str | None) -> None:
    travel.relocate(play, group, area_id)
    if area := play.areas.get(area_id):
        travel.arrive(play, group, area)
    else:
        travel.join_encounter(play, group)


class AddCharacter(Command):
    character: CharacterSpec


@procedure({"character": {"name": "Pip", "employerId": "mira"}}, referee_only=True)
def add_character(play: Play, order: AddCharacter) -> None:
    """Add a character or a hireling, at the back. A new `partyId` makes a rival party."""
    spec = order.character
    employer = play.game.characters.get(spec.employer_id or "")
    party_id = spec.party_id or (employer.party_id if employer else choosing.party(play, order).id)
    [id] = building.character_ids(play, [(spec, party_id)])
    who = building.add_character(play, id, spec, party_id)
    building.check_employers(play)
    play.tell(party_id, CharacterJoined(id, text=f"{who.name} joins the party."))
    if [each.area_id for each in play.members(party_id)].count(who.area_id) == 1:
        _arrive(play, play.groups([who])[0], who.area_id)
    travel.join_encounter(play, play.groups([who])[0])
    looking.light_falls(play, who.area_id)
    rounds.seat_everyone(play)


SupplyChanges = Annotated[dict[Name, Count | None], Field(max_length=limits.THINGS)]


class EditCharacter(Command):
    """What is left out stays as it is. Null clears a field that can be empty."""

    character_id: Id
    name: Name | None = None
    species: Name | None = None
    movement: Movement | None = None
    small: bool | None = None
    supplies: SupplyChanges | MISSING | None = MISSING
    """Only the counts given change, and a `null` one is removed. Null stops the counting."""
    coins: Count | None = None
    items: Items | None = None
    holding: Labels | None = None
    conditions: Labels | None = None
    abilities: Annotated[dict[Name, Modifier | None], Field(max_length=limits.THINGS)] | None = None
    """Only the scores given change, and a `null` one is removed."""
    poison_save: Integer | MISSING | None = MISSING
    infravision_feet: Positive | MISSING | None = MISSING
    creature: bool | None = None
    seat: Count | MISSING | None = MISSING
    employer_id: Id | MISSING | None = MISSING


def _merged(old: dict[str, int], changes: dict[str, int | None]) -> dict[str, int]:
    merged = old | building.lower_keys(changes)
    return {name: number for name, number in merged.items() if number is not None}


@procedure({"characterId": "tam", "supplies": {"torch": 3}, "seat": 1}, referee_only=True)
def edit_character(play: Play, order: EditCharacter) -> None:
    """Change a character: supplies, seat, employer, conditions or anything else."""
    who = choosing.anyone(play, order.character_id)
    who.name = unless_null(order.name, who.name)
    who.species = unless_null(order.species, who.species)
    who.movement = unless_null(order.movement, who.movement)
    who.small = unless_null(order.small, who.small)
    who.coins = unless_null(order.coins, who.coins)
    who.holding = unless_null(order.holding, who.holding)
    who.conditions = unless_null(order.conditions, who.conditions)
    who.creature = unless_null(order.creature, who.creature)
    who.poison_save = unless_missing(order.poison_save, who.poison_save)
    who.infravision_feet = unless_missing(order.infravision_feet, who.infravision_feet)
    who.seat = unless_missing(order.seat, who.seat)
    who.employer_id = unless_missing(order.employer_id, who.employer_id)
    room = max(limits.THINGS, len(who.supplies or ()))  # players may have handed over more
    if order.supplies is None:
        who.supplies = None
    elif order.supplies is not MISSING:
        who.supplies = _merged(who.supplies or {}, order.supplies)
    who.abilities = _merged(who.abilities, order.abilities or {})
    check_limit(len(who.supplies or ()), room, "names in a list")
    check_limit(len(who.abilities), limits.THINGS, "names in a list")
    if order.items is not None:
        worn = {item.id for item in who.items if item.worn}
        who.items = building.items(order.items)
        for item in who.items:
            item.worn = item.id in worn
    building.check_employers(play)
    play.tell(who.party_id, CharacterChanged(who.id, text=f"The referee updates {who.name}."))
    looking.light_falls(play, who.area_id)
    rounds.seat_everyone(play)


class RemoveCharacter(Command):
    character_id: Id


@procedure({"characterId": "tam"}, referee_only=True)
def remove_character(play: Play, order: RemoveCharacter) -> None:
    """Take a character out of the game. Their lights, coins and items fall where they stood."""
    game, who = play.game, choosing.anyone(play, order.character_id)
    for timer in [each for each in game.timers.values() if each.character_id == who.id]:
        timers.end(play, timer, timers.TimerCancelled)
    for light in [each for each in game.lights if each.holder_id == who.id]:
        lights.drop(play, light, who)
    [alone] = play.groups([who])
    if who.coins or who.items:
        treasure.leave(play, alone, f"{who.name}'s pack"[-200:], who.coins, who.items)
    travel.relocate(play, alone, who.area_id)
    game.encounters = [each for each in game.encounters if each.character_ids != [who.id]]
    del game.characters[who.id]
    _forget(play, who)
    play.tell(who.party_id, CharacterLeft(who.id, text=f"{who.name} leaves the party."))
    rounds.seat_everyone(play)


def _forget(play: Play, gone: Character) -> None:
    party = play.game.parties[gone.party_id]
    party.caller_id = None if party.caller_id == gone.id else party.caller_id
    for each in play.game.characters.values():
        each.employer_id = None if each.employer_id == gone.id else each.employer_id
        each.aiding_id = None if each.aiding_id == gone.id else each.aiding_id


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
    for group in play.groups(named or play.members(choosing.party(play, order).id)):
        rivals.stop(play, group.party)
        if area_id in play.areas:
            group.party.last_door = None
        text = f"The referee moves {names(group.characters)}."
        play.tell(group.party.id, PartyPlaced(group.ids, text=text))
        _arrive(play, group, area_id)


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
