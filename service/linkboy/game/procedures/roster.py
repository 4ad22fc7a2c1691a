"""The referee adds, edits and removes characters."""

from typing import Annotated

from pydantic import MISSING, Field

from linkboy.game import limits
from linkboy.game.events import Event
from linkboy.game.group_names import party_in_words
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import unless_missing, unless_null
from linkboy.game.procedures.procedure import Command, procedure
from linkboy.game.refusal import check_limit
from linkboy.game.rules import (
    bodies,
    building,
    falling,
    joining,
    lights,
    looking,
    membership,
    onlookers,
    rounds,
    supplies,
    timers,
    town,
    travel,
    treasure,
)
from linkboy.game.specs import score_names
from linkboy.game.specs.base import Count, Id, Integer, Movement, Name, Positive
from linkboy.game.specs.contents import Items
from linkboy.game.specs.party import CharacterSpec, Labels, Status
from linkboy.game.state.party import Character


class CharacterEvent(Event):
    character_id: str


class CharacterJoined(CharacterEvent, tag="character.joined"):
    """A character is now in the party."""


class CharacterChanged(CharacterEvent, tag="character.changed"):
    """The referee edited a character."""


class CharacterLeft(CharacterEvent, tag="character.left"):
    """A character is no longer in the party."""


class AddCharacter(Command):
    character: CharacterSpec


@procedure({"character": {"name": "Pip", "partyId": "guild", "loyalty": 8}}, referee_only=True)
def add_character(play: Play, order: AddCharacter) -> None:
    """Add a character or a hireling, at the back. A new `partyId` makes a rival party."""
    spec = order.character
    employer = play.game.characters.get(spec.employer_id or "")
    party_id = spec.party_id or (employer.party_id if employer else choosing.party(play, order).id)
    [id] = building.character_ids(play, [(spec, party_id)])
    from_town = not play.active(party_id) and town.is_away(play, next(iter(play.game.parties)))
    who = building.add_character(play, id, spec, party_id)
    if from_town and not spec.area_id:
        who.area_id, who.outside = None, True
    building.check_employers(play)
    text = f"{who.name} joins {party_in_words(play.game, party_id)}."
    play.tell(party_id, CharacterJoined(id, text=text))
    if who.active:
        [alone] = play.groups([who])
        if play.everyone_with(who).ids == alone.ids and not who.outside:
            travel.put_down(play, alone, who.area_id)
        travel.join_encounter(play, alone)
    looking.light_falls(play, who.area_id)
    rounds.seat_everyone(play)


SupplyChanges = Annotated[dict[Name, Count | None], Field(max_length=limits.THINGS)]


class EditCharacter(Command):
    """What is left out stays as it is. Null clears a field that can be empty."""

    character_id: Id
    party_id: Id | None = None
    """Moves them to this party, with their hirelings and their token. A new id makes one."""
    status: Status | None = None
    """One who is `down` or `dead` does nothing, and lets go of any light, door or body."""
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
    abilities: score_names.AbilityChanges | None = None
    """Only the scores given change, and a `null` one is removed."""
    skills: score_names.SkillChanges | None = None
    """As `abilities`."""
    poison_save: Integer | MISSING | None = MISSING
    infravision_feet: Positive | MISSING | None = MISSING
    creature: bool | None = None
    loyalty: Count | MISSING | None = MISSING
    seat: Count | MISSING | None = MISSING
    employer_id: Id | MISSING | None = MISSING


def _announce(play: Play, order: EditCharacter, who: Character, *, moved: bool) -> None:
    """A change of status or of party has an event of its own."""
    given = order.model_fields_set - {"character_id", "status", *Command.model_fields}
    status = unless_null(order.status, who.status)
    if given or (status is who.status and not moved):
        play.tell(who, CharacterChanged(who.id, text=f"The referee updates {who.name}."))
    if given & {"coins", "items", "supplies"}:
        who.as_left = None
    falling.set_status(play, who, status)


def _restocked(old: supplies.Stock, changes: dict[str, int | None]) -> supplies.Stock:
    """`rations` sets the count of `ration`, if that is how the pack spells it."""
    merged: dict[str, int | None] = dict(old)
    for name, count in building.lower_keys(changes).items():
        merged[next(iter(supplies.spellings(old, name)), name)] = count
    return {name: count for name, count in merged.items() if count is not None}


@procedure(
    {"characterId": "tam", "status": "down", "supplies": {"torch": 3}, "seat": 1}, referee_only=True
)
def edit_character(play: Play, order: EditCharacter) -> None:
    """Change a character: status, supplies, seat, employer, conditions or anything else."""
    who = choosing.anyone(play, order.character_id)
    moved = order.party_id not in (None, who.party_id)
    if order.party_id and order.status in (Status.DOWN, Status.DEAD):
        falling.set_status(play, who, order.status)  # first, so they see nothing for the new party
    membership.change_party(play, who, order.party_id)
    who.name = unless_null(order.name, who.name)
    who.species = unless_null(order.species, who.species)
    who.movement = unless_null(order.movement, who.movement)
    who.small = unless_null(order.small, who.small)
    who.coins = unless_null(order.coins, who.coins)
    who.holding = unless_null(order.holding, who.holding)
    who.conditions = unless_null(order.conditions, who.conditions)
    who.creature = unless_null(order.creature, who.creature)
    who.loyalty = unless_missing(order.loyalty, who.loyalty)
    who.poison_save = unless_missing(order.poison_save, who.poison_save)
    who.infravision_feet = unless_missing(order.infravision_feet, who.infravision_feet)
    who.seat = unless_missing(order.seat, who.seat)
    who.employer_id = unless_missing(order.employer_id, who.employer_id)
    room = max(limits.THINGS, len(who.supplies or ()))  # players may have handed over more
    if order.supplies is None:
        who.supplies = None
    elif order.supplies is not MISSING:
        who.supplies = _restocked(who.supplies or {}, order.supplies)
    who.abilities = score_names.merged(who.abilities, order.abilities or {})
    who.skills = score_names.merged(who.skills, order.skills or {})
    check_limit(len(who.supplies or ()), room, "names in a list")
    check_limit(max(len(who.abilities), len(who.skills)), limits.THINGS, "names in a list")
    if order.items is not None:
        worn = {item.id for item in who.items if item.worn}
        who.items = building.items(order.items)
        for item in who.items:
            item.worn = item.id in worn
    building.check_employers(play)
    _announce(play, order, who, moved=moved)
    looking.light_falls(play, who.area_id)
    rounds.seat_everyone(play)


class RemoveCharacter(Command):
    character_id: Id


@procedure({"characterId": "tam"}, referee_only=True)
def remove_character(play: Play, order: RemoveCharacter) -> None:
    """Take a character out of the game. All that they carry falls where they stood."""
    game, who = play.game, choosing.anyone(play, order.character_id)
    for timer in [each for each in game.timers.values() if each.character_id == who.id]:
        timers.end(play, timer, timers.TimerCancelled)
    for light in [each for each in game.lights if each.holder_id == who.id]:
        lights.drop(play, light, who)
    bodies.put_down(play, who)
    [alone] = play.groups([who])
    pack = treasure.leave_pack(play, who)
    onlookers.see_leave(play, alone, None)
    joining.take_out(play, alone)
    travel.relocate(play, alone, who.area_id)
    del game.characters[who.id]
    _forget(play, who)
    text = f"{who.name} leaves {party_in_words(game, who.party_id)}.{pack}"
    play.tell(who, CharacterLeft(who.id, text=text))
    membership.disband_if_empty(play, who.party_id)
    rounds.seat_everyone(play)


def _forget(play: Play, gone: Character) -> None:
    party = play.game.parties[gone.party_id]
    party.caller_id = None if party.caller_id == gone.id else party.caller_id
    for each in play.game.characters.values():
        each.employer_id = None if each.employer_id == gone.id else each.employer_id
        each.carrying_id = None if each.carrying_id == gone.id else each.carrying_id
    falling.stop_aiding(play, gone)
