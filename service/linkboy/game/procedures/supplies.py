"""Supplies are used up, handed round and taken from treasure."""

from collections.abc import Iterator
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, handing, offering
from linkboy.game.procedures.inputs import Deed
from linkboy.game.procedures.offer import Offer, Target, TargetKind, Topic
from linkboy.game.procedures.procedure import Command, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import food, lanterns, looking, onlookers, supplies, traps, treasure
from linkboy.game.rules.supplies import Stock
from linkboy.game.specs.base import Id, Name, Positive
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.state.party import Character, Group
from linkboy.game.tasks import Quote
from linkboy.game.words import listed


class SupplyUsed(Event, tag="supply.used"):
    """A character used up some of a supply."""

    character_id: str
    name: Annotated[str, about("As the character's `supplies` spell it.")]
    count: int
    left: int


class SuppliesGiven(Event, tag="supplies.given"):
    """One character handed supplies to another."""

    character_ids: Annotated[list[str], about("The giver, then the taker.")]
    name: str
    count: int


class SuppliesTaken(Event, tag="supplies.taken"):
    """A character took supplies from treasure."""

    character_id: str
    name: str
    count: int


def _stock(character: Character) -> Stock:
    if character.supplies is None:
        raise Refusal(
            Code.NOT_COUNTED,
            f"Supplies are not counted for {character.name}. Just say so at the table.",
        )
    return character.supplies


class FromStock(Command):
    character_id: Id
    name: Name
    """In any letter case, singular or plural. `food` and `ration` mean any kind of food."""
    count: Positive = 1


def _drawn(play: Play, character: Character, order: FromStock) -> Stock:
    """What would leave their pack. If the referee overrules a shortage, more than is in it."""
    stock = dict(_stock(character))
    names = supplies.meant(play, stock, order.name)
    drawn = supplies.take(stock, names, order.count)
    if short := order.count - sum(drawn.values()):
        has = listed(supplies.phrases(supplies.some(character.supplies)))
        play.refuse(Code.NO_SUPPLIES, f"{character.name} is short of {order.name}, and has {has}.")
        name = names[0] if names else order.name.lower()
        drawn[name] = drawn.get(name, 0) + short
    lanterns.keep_what_burns(play, character, drawn)
    return drawn


def _deduct(stock: Stock, name: str, count: int) -> None:
    if name in stock:
        supplies.take(stock, [name], count)


class UseSupply(FromStock):
    pass


@procedure({"characterId": "tam", "name": "ration"})
def use_supply(play: Play, order: UseSupply) -> Iterator[Quote]:
    """Use up a ration, a flask or any other supply. Food is eaten, and lasts a day."""
    character = choosing.character(play, order.character_id)
    choosing.require_active(character)
    stock, drawn = _stock(character), _drawn(play, character, order)
    yield Quote()
    if eaten := supplies.food(play, drawn):
        food.dine(play, character)
    for name, count in drawn.items():
        _deduct(stock, name, count)
        verb, left = "eats" if name in eaten else "uses", stock.get(name, 0)
        text = f"{character.name} {verb} {name} ({count:,}), and has {left:,} left."
        play.tell(character, SupplyUsed(character.id, name, count, left, text=text))


@use_supply.offered
def _eating(play: Play) -> Offers[UseSupply]:
    for who in offering.ready_characters(play):
        for name in () if who.outside else supplies.food(play, supplies.some(who.supplies)):
            food = Target(TargetKind.SUPPLY, None, name)
            order = UseSupply(character_id=who.id, name=name)
            yield Offer(Topic.GEAR, "Eat", food, f"{who.name} eats: {name}", order)


class GiveSupplies(FromStock):
    to_id: Id


@procedure({"characterId": "mira", "toId": "tam", "name": "torch", "count": 2})
def give_supplies(play: Play, order: GiveSupplies) -> Iterator[Quote]:
    """Hand torches, spikes or any other supply to another character."""
    giver, taker = handing.giver_and_taker(play, order.character_id, order.to_id)
    source, pack = _stock(giver), _stock(taker)
    drawn = _drawn(play, giver, order)
    supplies.check_room(pack, drawn)
    yield Quote()
    supplies.add(pack, drawn)
    for name, count in drawn.items():
        _deduct(source, name, count)
        text = f"{giver.name} hands {taker.name} supplies: {name} ({count})."
        handing.tell(
            play, giver, taker, SuppliesGiven([giver.id, taker.id], name, count, text=text)
        )


class TakeSupplies(Deed):
    character_id: Id
    name: Name
    """In any letter case, singular or plural."""
    count: Positive | None = None
    """By default, all that there is."""
    treasure_id: Id | None = None
    """By default, the first that lies open here and has enough."""


def _lying(play: Play, order: TakeSupplies, who: Group) -> tuple[SeenTreasure, Stock]:
    """The pile, and what they would take from it as far as they know."""
    if order.treasure_id:
        piles = [choosing.treasure(play, who, order.treasure_id)]
    else:
        piles = looking.known_treasure(play, who)
    most = 0
    for pile in piles:
        names = supplies.meant(play, pile.supplies, order.name)
        there = supplies.count(pile.supplies, names)
        if there >= (order.count or 1):
            return pile, supplies.take(dict(pile.supplies), names, order.count or there)
        most = max(most, there)
    found = f"only {most:,}" if most else "none"
    raise Refusal(Code.NO_SUPPLIES, f"Of {order.name}, {found} can be had from an open pile here.")


@procedure({"characterId": "mira", "name": "oil"}, after=("kindleLight", "openChest"))
def take_supplies(play: Play, order: TakeSupplies) -> Iterator[Quote]:
    """Take supplies from treasure that lies open."""
    character, who = choosing.alone(play, order, order.character_id)
    pack = _stock(character)
    seen, wanted = _lying(play, order, who)
    supplies.check_room(pack, wanted)
    task = order.task(play, who, f"take {order.name} from {seen.id}", spends=None)
    yield task.quote()
    if not (task.carry_out() and (pile := treasure.reach_for(play, who, seen))):
        return
    # They may be going by memory, or others may have come by meanwhile.
    there = {} if pile.closed else pile.supplies
    taken = supplies.some({name: min(count, there.get(name, 0)) for name, count in wanted.items()})
    if not taken:
        treasure.miss(play, who, seen, name=order.name)
    supplies.add(pack, taken)
    for name, count in taken.items():
        _deduct(pile.supplies, name, count)
        text = f"{character.name} takes {name} ({count:,})."
        play.tell(who, SuppliesTaken(character.id, name, count, text=text))
    onlookers.see_take(play, who, stock=taken)
    pile.supplies = supplies.some(pile.supplies)
    treasure.handle(play, who, pile)
    looking.show_changes(play, who.area_id)
    if taken:
        traps.disturb(play, character, pile)


@take_supplies.offered
def _taking(play: Play) -> Offers[TakeSupplies]:
    for who in offering.ready_groups(play):
        for pile in looking.known_treasure(play, who):
            it, trap = Target.treasure(pile), traps.known_on(play, who, pile.id)
            for name in pile.supplies:
                for each in who.characters:
                    order = TakeSupplies(character_id=each.id, name=name, treasure_id=pile.id)
                    label = f"{each.name} takes {name} from {pile.name}"
                    yield Offer(Topic.TREASURE, f"Take {name}", it, label, order, trap)
