"""Coins and items change hands."""

from collections.abc import Iterable

from linkboy.game import limits
from linkboy.game.play import Play
from linkboy.game.refusal import check_limit
from linkboy.game.rules import looking
from linkboy.game.state.dungeon import Item, Treasure
from linkboy.game.state.party import Character, Group
from linkboy.game.words import fresh_id

MAX_COINS = 10_000_000  # a hundred such loads still fit GraphQL's integers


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


def _free_ids(items: Iterable[Item], others: Iterable[Item]) -> None:
    taken = {each.id for each in others}
    for item in items:
        item.id = fresh_id(item.id, taken, "item") if item.id in taken else item.id
        taken.add(item.id)


def stow(character: Character, *items: Item) -> None:
    _free_ids(items, character.items)
    character.items += items


def leave_coins(play: Play, group: Group, coins: int) -> None:
    leave(play, group, "Dropped coins", coins, [])


def leave(play: Play, group: Group, name: str, coins: int, items: list[Item]) -> None:
    """On a map they stay on the floor, for anyone to find."""
    if not (area := play.areas.get(group.area_id)):
        return
    pile = next((each for each in looking.known_treasure(play, group) if each.name == name), None)
    if pile is None:
        id = fresh_id(name, {each.id for each in area.treasure}, "coins")
        pile = Treasure(id, name, 0, [], False, False, None, None, "")
        area.treasure.append(pile)
        looking.known_area(play, group.party.id, area.id).treasure.append(looking.appearance(pile))
    pile.coins += coins
    _free_ids(items, (each for heap in area.treasure for each in heap.items))
    for item in items:
        item.worn = False
        pile.items.append(item)
    looking.show_changes(play, area.id)


def check_room(character: Character, *, coins: int = 0, items: int = 0) -> None:
    check_limit(character.coins + coins, MAX_COINS, "coins on one character")
    check_limit(len(character.items) + items, limits.THINGS, "items on one character")
