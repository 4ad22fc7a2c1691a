"""Some lights need gear that is kept, as a lantern's flame needs the lantern.

The gear counts among its holder's supplies, and goes with the light when that changes hands.
"""

from collections.abc import Iterable

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.rules import supplies
from linkboy.game.ruleset.exploring import LightKind
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.party import Character


def _called(play: Play, things: Iterable[str], name: str) -> list[str]:
    """A `hooded lantern` is a lantern. `lantern oil` is not, as the rules know it for oil."""
    kinds = play.ruleset.light.kinds.values()
    known = [each for kind in kinds for each in (*kind.supplies, *kind.needs)]
    others = [each for each in known if not supplies.called([name], [each])]
    return [each for each in supplies.called(things, [name]) if not supplies.called([each], others)]


def _owned(play: Play, who: Character, name: str) -> int:
    stock, items = who.supplies or {}, [item.name for item in who.items]
    counted = supplies.count(stock, _called(play, stock, name))
    return counted + sum(map(items.count, _called(play, items, name)))


def _using(play: Play, who: Character, name: str) -> list[Light]:
    held = (each for each in play.game.lights if each.holder_id == who.id)
    return [each for each in held if _called(play, each.gear, name)]


def need(play: Play, who: Character, kind: LightKind) -> None:
    for name in map(str.lower, kind.needs) if who.supplies is not None else ():
        if not (owned := _owned(play, who, name)):
            play.refuse(
                Code.NO_SUPPLIES,
                f"{who.name} has no {name}, which is needed as well as fuel, and has "
                f"{supplies.in_words(who.supplies)}. The referee can add one with `editCharacter` "
                f'and `"supplies": {{"{name}": 1}}`, or a companion can `giveSupplies`.',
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
        if spent and len(using) > _owned(play, who, name):
            play.game.lights.remove(spent[0])


def part_with(play: Play, light: Light) -> None:
    """Only what its holder does have goes with it, so that passing it round makes no more."""
    holder = play.game.characters.get(light.holder_id or "")
    if holder and holder.supplies is not None:
        stock = holder.supplies
        light.gear = tuple(
            own
            for name in light.gear
            for own in supplies.take(stock, _called(play, stock, name), 1)
        )


def receive(light: Light, holder: Character) -> None:
    if holder.supplies is not None:
        supplies.add(holder.supplies, dict.fromkeys(light.gear, 1))
