"""The dungeon fills up again while the party is away."""

from typing import Annotated

from pydantic import Field

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event, Shown, about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.procedure import Command, Either, procedure
from linkboy.game.refusal import Refusal, check_limit
from linkboy.game.rules import (
    amounts,
    building,
    editing,
    place_names,
    references,
    rolling,
    stocking,
    tables,
    treasure,
)
from linkboy.game.rules.odds import Chance
from linkboy.game.rules.rolling import Purpose
from linkboy.game.rules.travel import roll_call
from linkboy.game.ruleset.checks import Passes
from linkboy.game.specs.amounts import PositiveOrDice
from linkboy.game.specs.base import Id, Integer
from linkboy.game.specs.contents import TreasureSpec
from linkboy.game.specs.directory import called
from linkboy.game.specs.dungeon import AreaRef
from linkboy.game.specs.wandering import ChanceSpec
from linkboy.game.state.dungeon import Area, Creature
from linkboy.game.state.party import Party
from linkboy.game.words import counted

_IN_WORDS = 10


class Newcomers(Shown):
    area_id: str
    creatures: list[Creature]


class AreasRestocked(Event, tag="areas.restocked"):
    """For the referee: creatures have moved in."""

    stocked: list[Newcomers]
    tried: Annotated[int, about("How many areas had the chance.")]


class Restock(Command):
    area_ids: Annotated[list[AreaRef], Field(min_length=1, max_length=limits.RESTOCKED)] | None = (
        None
    )
    """By default, each that once held creatures and now holds nobody."""
    level: Integer | None = None
    """Only the emptied areas of this level."""
    chance: ChanceSpec | None = None
    """For each area. By default, it is certain."""
    table_id: Id | None = None
    """By default, each area's encounter table."""
    coins: PositiveOrDice | None = None
    """The newcomers' treasure, rolled for each area that gets any."""

    either = Either("area_ids", "level")


@procedure({"areaIds": ["vault"], "chance": {"hits": 2}, "coins": "2d6*10"}, referee_only=True)
def restock(play: Play, order: Restock) -> None:
    """Let creatures from a table move into several areas, each by chance."""
    areas, party = _areas(play, order), choosing.party(play, order)
    given = tables.named(play, order.table_id) if order.table_id else None
    stocked = []
    with amounts.Roller(play) as roller:
        for area in areas:
            if order.chance and not _comes_up(play, party, order.chance):
                continue
            table = given or tables.nearest(play, area, area.level)
            if creatures := stocking.draw(play, party, area, table):
                hoard = [TreasureSpec(coins=order.coins)] if order.coins else []
                _move_in(play, area, creatures, roller.treasure(hoard, area))
                stocked.append(Newcomers(area.id, creatures))
    text = _in_words(play, stocked, len(areas))
    play.tell_referee(AreasRestocked(stocked, len(areas), text=text))


def _areas(play: Play, order: Restock) -> list[Area]:
    if order.area_ids:
        play.areas.need(order.area_ids)
        named = map(references.Finder(play).area, order.area_ids)
        return list({area.id: area for area in named}.values())
    if not (areas := stocking.emptied(play, order.level)):
        where = "" if order.level is None else f" on level {order.level}"
        raise Refusal(
            Code.NO_EFFECT,
            f"No area{where} has lost its creatures and stands empty. Name some.",
            fields=["areaIds"],
        )
    check_limit(len(areas), limits.RESTOCKED, "areas restocked at once. Name some")
    return areas


def _comes_up(play: Play, party: Party, chance: ChanceSpec) -> bool:
    odds = Chance(tables.one_die(chance.out_of), Passes.AT_MOST, chance.hits, 0, avoids=False)
    return rolling.happens(play, Purpose.RESTOCK, odds, party.id, secret=True)


def _move_in(play: Play, area: Area, creatures: list[Creature], hoard: list[TreasureSpec]) -> None:
    building.house(area, area.creatures + creatures)
    if hoard:
        with editing.changing_area(play, area):
            area.treasure += building.treasure(hoard, area.treasure)
            treasure.settle_ids(play, area)
    most = max(len(area.creatures), len(area.treasure) if hoard else 0)
    check_limit(most, limits.THINGS, f"creatures or treasures in {called(area)}")


def _named(area: Area) -> str:
    name = place_names.in_the_key(area)
    return name if area.label else f"{name} ('{area.id}')"


def _in_words(play: Play, stocked: list[Newcomers], tried: int) -> str:
    phrases = [
        f" {_named(play.areas[each.area_id])} gets {roll_call(each.creatures)}."
        for each in stocked[:_IN_WORDS]
    ]
    return f"Restocked {len(stocked)} of {counted(tried, 'area')}.{''.join(phrases)}"
