"""Parties, their characters and their rounds."""

from typing import Annotated

from linkboy.game import limits
from linkboy.game.events import Shown, about
from linkboy.game.play import Play
from linkboy.game.rules import bodies, food, gear, rest, sight, town
from linkboy.game.specs.party import Status
from linkboy.game.state.party import Character, Party


class ItemView(Shown):
    id: str
    name: str
    worn: bool
    magic: Annotated[str | None, about("Null until it is worn; then empty if it is mundane.")]
    value: Annotated[int, about("In coins.")]
    weight: Annotated[int, about("In coins.")]


class CharacterView(Shown):
    id: str
    name: str
    party_id: str
    species: str
    small: bool
    status: Status
    area_id: str | None
    outside: Annotated[bool, about("Of the dungeon, and so in no area.")]
    seat: int | None
    employer_id: str | None
    supplies: Annotated[dict[str, int] | None, about("Null where none are counted.")]
    coins: int
    holding: list[str]
    abilities: dict[str, int]
    skills: dict[str, int]
    conditions: list[str]
    aiding_id: str | None
    hiding: bool
    carrying_id: Annotated[str | None, about("Someone who is down or dead.")]
    loyalty: Annotated[int | None, about("As it was given. Null for players.")]
    movement: Annotated[int, about("With the load.")]
    vision: sight.Vision
    items: list[ItemView]
    load: Annotated[int, about("Their coins and items, with a carried body's, in coins.")]
    underground_seconds: Annotated[float, about("On this delve. 0 outside.")]
    total_underground_seconds: Annotated[float, about("On all their delves.")]
    days_without_food: int
    rest_due_at: Annotated[float | None, about("Game seconds. Null if owed, or never due.")]
    rest_owed_seconds: float
    penalty: Annotated[int, about("For a missed rest, where the ruleset gives one.")]


class Budget(Shown):
    character_id: str
    actions: int
    movements: int


class RoundView(Shown):
    number: int
    character_id: Annotated[str, about("Whose turn it is.")]
    waiting_ids: Annotated[list[str], about("Those still to come, in order.")]
    skipped_ids: list[str]
    budgets: list[Budget]


class PartyView(Shown):
    id: str
    name: str
    caller_id: str | None
    haul: Annotated[int, about("The coins that its members carry, and their items' value.")]
    coins: Annotated[int, about("The coins alone.")]
    depth: Annotated[int, about("The deepest level that it has reached.")]
    on_route: bool
    round: RoundView | None


def character_views(play: Play, characters: list[Character]) -> list[CharacterView]:
    penalty = play.ruleset.rest.penalty or 0
    return [
        # The arguments go by position, because Python builds a dict for a call with keywords and
        # so many arguments, and this runs for every character in every answer.
        CharacterView(
            each.id,
            each.name,
            each.party_id,
            each.species,
            each.small,
            each.status,
            each.area_id,
            each.outside,
            each.seat,
            each.employer_id,
            each.supplies,
            each.coins,
            each.holding,
            each.abilities,
            each.skills,
            each.conditions,
            each.aiding_id,
            each.hiding,
            each.carrying_id,
            each.loyalty if play.by_referee else None,
            gear.movement(play, each),
            vision,
            _item_views(play, each) if each.items else [],
            min(gear.load(play, each), limits.SHOWN),
            float(delve := town.this_delve(play, each)),
            float(each.earlier_delves + delve),
            food.days_without(play, each),
            rest.due_at(play, each),
            float(owed := rest.owed(play, each)),
            penalty if owed else 0,
        )
        for each, vision in zip(characters, sight.visions(play, characters), strict=True)
    ]


def _item_views(play: Play, character: Character) -> list[ItemView]:
    return [
        ItemView(
            item.id,
            item.name,
            item.worn,
            item.magic if item.worn or play.by_referee else None,
            item.value,
            item.weight,
        )
        for item in character.items
    ]


def party_views(play: Play, characters: list[Character]) -> list[PartyView]:
    bearers = [each for each in characters if each.active or _is_kept(play, each)]
    return [
        PartyView(
            id=party.id,
            name=party.name,
            caller_id=party.caller_id,
            haul=min(sum([gear.haul(c) for c in bearers if c.party_id == party.id]), limits.SHOWN),
            coins=sum([each.coins for each in bearers if each.party_id == party.id]),
            depth=party.depth,
            on_route=party.route is not None,
            round=_round_view(play, party),
        )
        for party in play.game.parties.values()
        if play.viewer.sees(party.id)
    ]


def _is_kept(play: Play, body: Character) -> bool:
    """Whether the party has brought it out, or has someone with it."""
    if body.outside:
        return True
    left = bodies.is_left_behind(play, body, body.party_id)
    return bool(play.everyone_with(body).characters) and not left


def _round_view(play: Play, party: Party) -> RoundView | None:
    if not ((round := party.round) and (rules := play.ruleset.rounds)):
        return None
    budgets = []
    for each in play.active(party.id):
        steps = max(0, rules.steps - each.steps_spent)
        budgets.append(
            Budget(each.id, max(0, min(steps, rules.actions - each.actions_spent)), steps)
        )
    return RoundView(round.number, round.waiting[0], round.waiting[1:], list(round.skips), budgets)
