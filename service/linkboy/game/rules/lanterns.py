"""Some lights need gear that is kept, as a lantern's flame needs the lantern.

The gear is among its holder's supplies or items, and goes with the light when that changes hands.
"""

from collections.abc import Iterable

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.rules import supplies, treasure
from linkboy.game.ruleset.exploring import LightKind
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.party import Character


def _needs(kind: LightKind | None) -> list[str]:
    return [name.lower() for name in kind.needs] if kind else []


def _needs_of(play: Play, light: Light) -> list[str]:
    return _needs(play.ruleset.light.kinds.get(light.kind))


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


def _using(play: Play, who: Character, name: str, *states: LightState) -> list[Light]:
    held = (each for each in play.game.lights if each.holder_id == who.id)
    return [each for each in held if each.state in states and name in _needs_of(play, each)]


def _need(play: Play, who: Character, names: list[str], *busy: LightState) -> None:
    """Their lights in the `busy` states each have one already."""
    for name in names if who.supplies is not None else ():
        if not (owned := _owned(play, who, name)):
            play.refuse(
                Code.NO_SUPPLIES,
                f"{who.name} has no {name}, which is needed as well as fuel, and has "
                f"{supplies.in_words(who.supplies)}. Hand one over, or have the referee add one "
                "to their supplies.",
                remedy="giveSupplies",
            )
        elif owned <= len(_using(play, who, name, *busy)):
            play.refuse(
                Code.NO_SUPPLIES,
                f"{who.name} has no {name} to spare. Relight or refuel the one that is in use.",
            )


def need_to_kindle(play: Play, who: Character, kind: LightKind) -> None:
    _need(play, who, _needs(kind), LightState.BURNING, LightState.DOUSED)


def need_to_tend(play: Play, who: Character, light: Light) -> None:
    """The gear may have been handed on while the light was out."""
    if light.holder_id == who.id and light.state is not LightState.BURNING:
        _need(play, who, _needs_of(play, light), LightState.BURNING)


def keep_what_burns(play: Play, who: Character, leaving: supplies.Stock) -> None:
    """Refuses to let the gear go without its flame."""
    held = [each for each in play.game.lights if each.holder_id == who.id]
    for name in dict.fromkeys(name for each in held for name in _needs_of(play, each)):
        going = supplies.count(leaving, _called(play, leaving, name))
        burning = len(_using(play, who, name, LightState.BURNING))
        if going and burning and _owned(play, who, name) - going < burning:
            play.refuse(
                Code.NO_SUPPLIES,
                f"{who.name}'s {name} is burning. Hand it on or drop it as a light, or douse it.",
                remedy="giveLight",
            )


def fit(play: Play, light: Light, who: Character, kind: LightKind) -> None:
    """A new light takes the gear. With none to spare, it is that of one which has burnt out."""
    light.gear = tuple(_needs(kind))
    for name in light.gear if who.supplies is not None else ():
        spent = _using(play, who, name, LightState.SPENT)
        if spent and len(_using(play, who, name, *LightState)) > _owned(play, who, name):
            play.game.lights.remove(spent[0])


def part_with(play: Play, light: Light) -> None:
    """Only what its holder does have goes with it, so that passing it round makes no more."""
    holder = play.game.characters.get(light.holder_id or "")
    if not holder or (stock := holder.supplies) is None:
        return
    light.gear = ()
    for name in _needs_of(play, light):
        if counted := supplies.take(stock, _called(play, stock, name), 1):
            light.gear += tuple(counted)
        elif items := [each for each in holder.items if _called(play, [each.name], name)]:
            holder.items.remove(items[0])
            light.items += (items[0],)


def receive(light: Light, holder: Character) -> None:
    if holder.supplies is not None:
        supplies.add(holder.supplies, dict.fromkeys(light.gear, 1))
    treasure.check_room(holder, items=len(light.items))
    treasure.stow(holder, *light.items)
    light.items = ()
