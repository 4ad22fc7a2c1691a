"""Parties, their characters and their rounds."""

from typing import Annotated

from linkboy.game import limits
from linkboy.game.events import Shown, about
from linkboy.game.play import Play
from linkboy.game.rules import gear, rest, sight, town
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
    area_id: str | None
    seat: int | None
    employer_id: str | None
    supplies: Annotated[dict[str, int] | None, about("Null where none are counted.")]
    coins: int
    holding: list[str]
    abilities: dict[str, int]
    conditions: list[str]
    aiding_id: str | None
    hiding: bool
    movement: Annotated[int, about("With the load.")]
    vision: sight.Vision
    items: list[ItemView]
    load: Annotated[int, about("The weight of their coins and items, in coins.")]
    outside: Annotated[bool, about("They have left the dungeon.")]
    underground_seconds: Annotated[float, about("On this delve. 0 outside.")]
    total_underground_seconds: Annotated[float, about("On all their delves.")]
    days_without_food: int
    rest_due_at: Annotated[float | None, about("Game seconds. Null if owed now, or outside.")]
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
    stretch, penalty = rest.stretch(play), play.ruleset.rest.penalty or 0
    return [
        # Most arguments go by position, because Python builds a dict for a call with more than 15
        # keywords, and this runs for every character in every answer.
        CharacterView(
            each.id,
            each.name,
            each.party_id,
            each.species,
            each.small,
            each.area_id,
            each.seat,
            each.employer_id,
            each.supplies,
            each.coins,
            each.holding,
            each.abilities,
            each.conditions,
            each.aiding_id,
            each.hiding,
            movement=gear.movement(play, each),
            vision=vision,
            items=_item_views(play, each) if each.items else [],
            load=min(gear.load(each), limits.SHOWN),
            outside=each.outside,
            underground_seconds=float(town.this_delve(play, each)),
            total_underground_seconds=float(town.all_delves(play, each)),
            days_without_food=each.days_unfed,
            rest_due_at=float(each.rested_at) + stretch
            if stretch and not (each.rest_owed or each.outside)
            else None,
            rest_owed_seconds=float(each.rest_owed - each.rest_taken) if each.rest_owed else 0.0,
            penalty=penalty if each.rest_owed else 0,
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
    return [
        PartyView(
            id=party.id,
            name=party.name,
            caller_id=party.caller_id,
            haul=min(
                sum([gear.haul(c) for c in characters if c.party_id == party.id]), limits.SHOWN
            ),
            coins=sum([each.coins for each in characters if each.party_id == party.id]),
            depth=party.depth,
            on_route=party.route is not None,
            round=_round_view(play, party),
        )
        for party in play.game.parties.values()
        if play.viewer.sees(party.id)
    ]


def _round_view(play: Play, party: Party) -> RoundView | None:
    if not ((round := party.round) and (rules := play.ruleset.rounds)):
        return None
    budgets = []
    for each in play.members(party.id):
        steps = max(0, rules.steps - each.steps_spent)
        budgets.append(
            Budget(each.id, max(0, min(steps, rules.actions - each.actions_spent)), steps)
        )
    return RoundView(round.number, round.waiting[0], round.waiting[1:], list(round.skips), budgets)
