"""Some lights need gear that is kept, as a lantern's flame needs the lantern.

The gear counts among its holder's supplies, and goes with the light when that changes hands.
"""

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.rules import gear, supplies
from linkboy.game.ruleset.exploring import LightKind
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.party import Character


def _owned(who: Character, name: str) -> int:
    stock = who.supplies or {}
    counted = supplies.count(stock, supplies.spellings(stock, name))
    return counted + sum(item.name.lower() == name for item in who.items)


def _using(play: Play, who: Character, name: str) -> list[Light]:
    return [each for each in play.game.lights if each.holder_id == who.id and name in each.gear]


def need(play: Play, who: Character, kind: LightKind) -> None:
    for name in map(str.lower, kind.needs) if who.supplies is not None else ():
        if not (owned := _owned(who, name)):
            play.refuse(
                Code.NO_SUPPLIES,
                f"{who.name} has no {name}, which is needed as well as fuel. The referee can add "
                f'one with `editCharacter` and `"supplies": {{"{name}": 1}}`, or a companion can '
                "`giveSupplies`.",
            )
        elif owned <= sum(each.state is not LightState.SPENT for each in _using(play, who, name)):
            play.refuse(
                Code.NO_SUPPLIES, f"{who.name} has no {name} to spare. Relight or refuel one."
            )


def fit(play: Play, light: Light, who: Character, kind: LightKind) -> None:
    """A new light takes the gear. With none to spare, it is that of one which has burnt out."""
    light.gear = tuple(map(str.lower, kind.needs))
    for name in light.gear if who.supplies is not None else ():
        using = _using(play, who, name)
        spent = [each for each in using if each.state is LightState.SPENT]
        if spent and len(using) > _owned(who, name):
            play.game.lights.remove(spent[0])


def part_with(play: Play, light: Light) -> None:
    """Only what its holder does have goes with it, so that passing it round makes no more."""
    holder = play.game.characters.get(light.holder_id or "")
    if holder and holder.supplies is not None:
        light.gear = tuple(name for name in light.gear if gear.in_stock(holder, [name]))
        for name in light.gear:
            gear.use(holder, [name])


def receive(light: Light, holder: Character) -> None:
    for name in light.gear:
        gear.gain(holder, name)
