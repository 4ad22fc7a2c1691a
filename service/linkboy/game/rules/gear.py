"""What characters carry, and how it slows them."""

from collections.abc import Iterable

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.rules import bodies
from linkboy.game.ruleset.checks import read
from linkboy.game.state.party import Character


def movement(play: Play, character: Character) -> int:
    """The lower of the Movement given and the one for the load."""
    if character.carrying_id:
        return bodies.slowed(play, movement(play, bodies.with_burden(play, character)))
    # With no coins there is no load, so even a Movement above the lightest band's is kept.
    if not (character.coins and (loads := play.ruleset.movement.loads)):
        return character.movement
    return min(character.movement, read(loads, character.coins))


def pace(play: Play, characters: Iterable[Character]) -> int:
    return min((movement(play, each) for each in characters), default=0)


def in_stock(character: Character, names: Iterable[str]) -> str | None:
    """The first of these supplies that the character has."""
    stock = character.supplies or {}
    return next((name.lower() for name in names if stock.get(name.lower())), None)


def need(play: Play, character: Character, names: list[str], amount: int = 1) -> None:
    if character.supplies is None or not names:
        return
    if character.supplies.get(in_stock(character, names) or "", 0) < amount:
        play.refuse(
            Code.NO_SUPPLIES,
            f"{character.name} is short of {' or '.join(names)}. Hand some over with "
            "`giveSupplies`, or have the referee add some.",
        )


def use(character: Character, names: list[str], amount: int = 1) -> None:
    if character.supplies and (name := in_stock(character, names)):
        character.supplies[name] = max(0, character.supplies[name] - amount)


def gain(character: Character, name: str, amount: int = 1) -> None:
    if character.supplies is not None:
        character.supplies[name] = character.supplies.get(name, 0) + amount


def carries(character: Character, name: str) -> bool:
    names = (item.name.lower() for item in character.items)
    return bool(in_stock(character, [name])) or name.lower() in names
