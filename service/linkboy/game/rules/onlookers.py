"""What a party sees another do, in a place that they share."""

from collections.abc import Sequence
from typing import Annotated

from linkboy.game import limits
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.rules import sight, supplies
from linkboy.game.state.dungeon import Item
from linkboy.game.state.knowledge import SeenItem
from linkboy.game.state.party import Group
from linkboy.game.words import listed

ITEMS_NAMED = 10  # in a sentence

Takings = Annotated[list[SeenItem], about(f"The first {limits.THINGS}.")]


class PartyLeft(Event, tag="party.left"):
    """Some or all of another party have left the area."""

    name: str
    some_stay: bool


class TreasureMoved(Event):
    name: Annotated[str, about("That party's.")]
    coins: int
    items: Takings
    supplies: dict[str, int]


class TreasureTaken(TreasureMoved, tag="treasure.taken"):
    """Another party was seen to take treasure."""


class TreasureLeft(TreasureMoved, tag="treasure.left"):
    """Another party was seen to put things down."""


def others_with(play: Play, group: Group) -> list[Group]:
    """The other parties that are in the same area."""
    if len(play.game.parties) == 1:
        return []
    return [each for each in play.groups_in(group.area_id) if each.party is not group.party]


def watching(play: Play, group: Group) -> list[Group]:
    return [each for each in others_with(play, group) if sight.can_see(play, each)]


def see_leave(play: Play, group: Group, to: str | None) -> None:
    """Call it before they go. Those who were told that they came are told, even in the dark."""
    others = others_with(play, group) if to != group.area_id else []
    if not (others and any(each.active for each in group.characters)):
        return
    name, some_stay = group.party.name, not set(play.everyone_with(group).ids) <= set(group.ids)
    text = f"{'Some of another party leave' if some_stay else 'Another party leaves'}: {name}."
    for other in others:
        play.tell(other, PartyLeft(name, some_stay, text=text))


def see_take(
    play: Play,
    group: Group,
    coins: int = 0,
    items: Sequence[Item] = (),
    stock: supplies.Stock | None = None,
) -> None:
    """Call it before the items are stowed, which may change their ids."""
    _see(play, group, TreasureTaken, "takes", coins, items, stock or {})


def see_drop(
    play: Play, group: Group, coins: int, items: Sequence[Item], stock: supplies.Stock
) -> None:
    _see(play, group, TreasureLeft, "drops", coins, items, stock)


def _see(
    play: Play,
    group: Group,
    event: type[TreasureMoved],
    verb: str,
    coins: int,
    items: Sequence[Item],
    stock: supplies.Stock,
) -> None:
    name = group.party.name
    for other in watching(play, group) if coins or items or stock else ():
        text = f"{name} {verb} {in_words(coins, items, stock)}."
        play.tell(other, event(name, coins, takings(items), dict(stock), text=text))


def takings(items: Sequence[Item]) -> list[SeenItem]:
    return [SeenItem(item.id, item.name) for item in items[: limits.THINGS]]


def in_words(coins: int, items: Sequence[Item], stock: supplies.Stock) -> str:
    names = [item.name for item in items] + supplies.phrases(stock)
    things = [f"{coins:,} coin{'s' * (coins > 1)}"] * bool(coins) + names[:ITEMS_NAMED]
    if len(names) > ITEMS_NAMED:
        things.append(f"{len(names) - ITEMS_NAMED:,} more")
    return listed(things)
