"""What a party sees another do, in a place that they share."""

from collections.abc import Sequence
from typing import Annotated

from linkboy.game import limits
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.rules import sight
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


class TreasureTaken(Event, tag="treasure.taken"):
    """Another party was seen to take treasure."""

    name: Annotated[str, about("That party's.")]
    coins: int
    items: Takings


def others_with(play: Play, group: Group) -> list[Group]:
    """The other parties that are in the same area."""
    if len(play.game.parties) == 1:
        return []
    return [each for each in play.groups_in(group.area_id) if each.party is not group.party]


def see_leave(play: Play, group: Group, to: str | None) -> None:
    """Call it before they go. Those who were told that they came are told, even in the dark."""
    others = others_with(play, group) if to != group.area_id else []
    if not (others and any(each.active for each in group.characters)):
        return
    name, some_stay = group.party.name, not set(play.everyone_with(group).ids) <= set(group.ids)
    text = f"{'Some of another party leave' if some_stay else 'Another party leaves'}: {name}."
    for other in others:
        play.tell(other, PartyLeft(name, some_stay, text=text))


def see_take(play: Play, group: Group, coins: int = 0, items: Sequence[Item] = ()) -> None:
    """Call it before the items are stowed, which may change their ids."""
    for other in others_with(play, group) if coins or items else ():
        if sight.can_see(play, other):
            text = f"{group.party.name} takes {in_words(coins, items)}."
            play.tell(other, TreasureTaken(group.party.name, coins, takings(items), text=text))


def takings(items: Sequence[Item]) -> list[SeenItem]:
    return [SeenItem(item.id, item.name) for item in items[: limits.THINGS]]


def in_words(coins: int, items: Sequence[Item]) -> str:
    things = [f"{coins:,} coins"] if coins else []
    things += (item.name for item in items[:ITEMS_NAMED])
    if len(items) > ITEMS_NAMED:
        things.append(f"{len(items) - ITEMS_NAMED:,} more")
    return listed(things)
