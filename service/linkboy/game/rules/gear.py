"""What characters carry, and how it slows them."""

from collections.abc import Iterable
from math import ceil

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.rules import supplies
from linkboy.game.ruleset.checks import read
from linkboy.game.state.party import Character


def load(play: Play, character: Character) -> int:
    """The weight of their coins and items, and of those on any body that they carry, in coins."""
    weight = character.coins
    if character.items:
        weight += sum(item.weight for item in character.items)
    if character.carrying_id:
        weight += load(play, play.game.characters[character.carrying_id])
    return weight


def haul(character: Character) -> int:
    """The worth of their coins and items, in coins."""
    if not character.items:
        return character.coins
    return character.coins + sum(item.value for item in character.items)


def movement(play: Play, character: Character) -> int:
    """The lower of the Movement given and the one for the load. A body slows them further."""
    rate = character.movement
    # With no load, even a Movement above the lightest band's is kept.
    if (carried := load(play, character)) and (loads := play.ruleset.movement.loads):
        rate = min(rate, read(loads, carried))
    return ceil(rate / play.ruleset.fights.bearer_divisor) if character.carrying_id else rate


def can_still_carry(play: Play, character: Character) -> int | None:
    """How many more coins they could walk with. None if no load stops them."""
    loads = play.ruleset.movement.loads
    if not loads or loads[-1].gives:
        return None
    most = max((band.up_to for band in loads if band.gives), default=0)
    return max(0, most - load(play, character))


def pace(play: Play, characters: Iterable[Character]) -> int:
    return min((movement(play, each) for each in characters), default=0)


def in_stock(character: Character, names: list[str]) -> str | None:
    """The first of these supplies that the character has, as their pack spells it."""
    return next(iter(supplies.ordinary(supplies.some(character.supplies), names)), None)


def need(play: Play, character: Character, names: list[str]) -> None:
    if character.supplies is not None and names and not in_stock(character, names):
        play.refuse(
            Code.NO_SUPPLIES,
            f"{character.name} is short of {' or '.join(names)}, and has "
            f"{supplies.in_words(character.supplies)}. Hand some over, or have the referee add "
            "some.",
            remedy="giveSupplies",
        )


def use(character: Character, names: list[str]) -> None:
    if character.supplies and (name := in_stock(character, names)):
        character.supplies[name] -= 1


def gain(character: Character, name: str) -> None:
    """It goes back with any others of its kind."""
    if character.supplies is not None:
        own = next(iter(supplies.ordinary(character.supplies, [name])), name)
        supplies.add(character.supplies, {own: 1})


def carries(character: Character, name: str) -> bool:
    """By its whole name: a `brass key` is not the `key`."""
    names = (item.name.lower() for item in character.items)
    counted = supplies.spellings(supplies.some(character.supplies), name)
    return bool(counted) or name.lower() in names
