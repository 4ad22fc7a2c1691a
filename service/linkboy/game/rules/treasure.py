"""Treasure is handled: coins and items change hands, and those who touch a pile learn of it."""

from collections.abc import Iterable

from msgspec.structs import replace

from linkboy.game import limits
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.refusal import check_limit
from linkboy.game.rules import looking, naming, onlookers, supplies
from linkboy.game.state.dungeon import Area, Item, Treasure
from linkboy.game.state.knowledge import SeenItem, SeenTreasure
from linkboy.game.state.party import Character, Group
from linkboy.game.words import fresh_id, listed

MAX_COINS = 10_000_000  # a hundred such loads still fit GraphQL's integers


class TreasureMissed(Event, tag="treasure.missed"):
    """Characters reached for what they remembered, and it was not there."""

    treasure_id: str
    # Not `item_id`: in GraphQL, a field that one event may leave null is nullable in them all.
    missing_item_id: str | None


def settle_ids(play: Play, area: Area, *uncovered: Treasure) -> None:
    """Call this before players are shown anything in an area's treasure that is new to them."""
    naming.settle(area.treasure, found_by_anyone(play, area) | {each.id for each in uncovered})


def found_by_anyone(play: Play, area: Area) -> set[str]:
    if all(each.plain for each in area.treasure):
        return set()
    return {id for known in looking.memories_of_area(play, area) for id in known.found_treasure_ids}


def reach_for(play: Play, group: Group, seen: SeenTreasure) -> Treasure | None:
    """They lay hands on a treasure, and so learn how it is now, or that it is gone."""
    area = play.areas[group.area_id or ""]
    # The referee can overrule, and have them handle what they have not found.
    within_reach = area.treasure if play.by_referee else looking.found_treasure(play, group)
    if pile := next((each for each in within_reach if each.id == seen.id), None):
        handle(play, group, pile)
        return pile
    looking.known_area(play, group.party.id, area.id).forget_treasure(seen.id)
    miss(play, group, seen)
    return None


def miss(
    play: Play, group: Group, pile: SeenTreasure, item: SeenItem | None = None, *, name: str = ""
) -> None:
    """`name` is that of a supply."""
    text = f"No {name} is left there." if name else f"{(item or pile).name} is no longer there."
    play.tell(group, TreasureMissed(pile.id, item.id if item else None, text=text))


def handle(play: Play, group: Group, *piles: Treasure) -> None:
    """They know what they have had their hands in, even in the dark."""
    known = play.known_areas(group.party.id).get(group.area_id)
    found = {each.id for each in looking.found_treasure(play, group)}
    for pile in piles:
        if known and pile.id in found:
            known.remember_treasure(looking.appearance(pile))


def share_out(characters: list[Character], coins: int) -> None:
    """Evenly, with the odd coins to those named first."""
    share, odd = divmod(coins, len(characters))
    for place, each in enumerate(characters):
        each.coins += share + (place < odd)


def take_evenly(characters: list[Character], coins: int) -> None:
    """Evenly, as far as each has them."""
    poorest_first = sorted(characters, key=lambda each: each.coins)
    for place, each in enumerate(poorest_first):
        share = min(each.coins, coins // (len(characters) - place))
        each.coins -= share
        coins -= share


def _free_ids(items: Iterable[Item], taken: set[str]) -> None:
    for item in items:
        item.id = fresh_id(item.id, taken, "item") if item.id in taken else item.id
        taken.add(item.id)


def stow(character: Character, *items: Item) -> None:
    _free_ids(items, {each.id for each in character.items})
    character.items += items


def leave_coins(play: Play, group: Group, coins: int) -> None:
    leave(play, group, looking.DROPPED_COINS, coins, [])


def contents(coins: int, items: list[Item], stock: supplies.Stock) -> str:
    return listed(
        [f"{coins:,} coins"] * bool(coins) + [item.name for item in items] + supplies.phrases(stock)
    )


def leave_pack(play: Play, character: Character) -> str:
    """All that they carry falls where they stand. Returns a sentence for what no map will show."""
    coins, items, stock = character.coins, character.items, supplies.some(character.supplies)
    if not (coins or items or stock):
        return ""
    [alone] = play.groups([character])
    leave(play, alone, f"{character.name}'s pack"[-200:], coins, items, stock)
    mapped = character.area_id in play.areas
    return "" if mapped else f" Left behind: {contents(coins, items, stock)}."


def leave(
    play: Play,
    group: Group,
    name: str,
    coins: int,
    items: list[Item],
    stock: supplies.Stock | None = None,
) -> None:
    """On a map they stay on the floor, for anyone to find."""
    stock = stock or {}
    if not (area := play.areas.get(group.area_id)):
        onlookers.see_drop(play, group, coins, items, stock)
        return
    found = found_by_anyone(play, area)
    shown = [each for each in area.treasure if each.plain or each.id in found]
    theirs = _named(name, looking.found_treasure(play, group))
    # In the dark they add to another party's pile unawares. A second pile's id would tell of it.
    pile = theirs or _named(name, (each for each in shown if each.plain and not each.closed))
    if pile is None:
        id = fresh_id(name, {each.id for each in shown}, "coins")
        pile = Treasure(id, name, 0, [], False, False, None, None, "")
        area.treasure.append(pile)
    known = looking.known_area(play, group.party.id, area.id)
    # An item that they have not seen gives way, or the new one's id would tell of it.
    ids = {item.id for each in known.treasure for item in each.items}
    _free_ids(items, ids)
    lying = [item for each in shown if not each.closed for item in each.items]
    dropped = {item.id for item in items}
    _free_ids((each for each in lying if each.id in dropped), ids | {each.id for each in lying})
    for item in items:
        item.worn = False
    pile.coins += coins
    pile.items += items
    supplies.add(pile.supplies, stock)
    naming.settle(area.treasure, found)
    felt = pile if theirs else replace(pile, coins=coins, items=items, supplies=stock)
    known.remember_treasure(looking.appearance(felt))
    onlookers.see_drop(play, group, coins, items, stock)
    looking.show_changes(play, area.id)


def _named(name: str, piles: Iterable[Treasure]) -> Treasure | None:
    return next((each for each in piles if each.name == name), None)


def check_room(character: Character, *, coins: int = 0, items: int = 0) -> None:
    check_limit(character.coins + coins, MAX_COINS, "coins on one character")
    check_limit(len(character.items) + items, limits.THINGS, "items on one character")
