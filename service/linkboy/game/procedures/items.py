"""Items are taken, pried loose, worn, dropped and handed over."""

from collections.abc import Iterator
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, handing, offering
from linkboy.game.procedures.inputs import Checked, Deed
from linkboy.game.procedures.offer import Offer, Target, Topic
from linkboy.game.procedures.procedure import Command, Either, Fact, Offers, procedure
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import danger, lanterns, looking, onlookers, traps, treasure
from linkboy.game.specs.base import Id, Name, Text
from linkboy.game.state.dungeon import Item
from linkboy.game.state.knowledge import SeenItem, SeenTreasure
from linkboy.game.state.party import Character, Group
from linkboy.game.tasks import Quote


class ItemTaken(Event, tag="item.taken"):
    """A character now carries an item."""

    character_id: str
    item_id: str
    name: str


class ItemPried(Event, tag="item.pried"):
    """A character tried to pry something loose."""

    character_id: str
    succeeded: bool


class ItemWorn(Event, tag="item.worn"):
    """A character put an item on, and so learnt whether it is magical."""

    character_id: str
    name: str
    magic: Annotated[str | None, about("Empty if it is mundane; null if the referee must say.")]


class ItemLeft(Event, tag="item.left"):
    """A character put an item down or, outside the dungeon, parted with it."""

    character_id: str
    item_id: str
    name: str


class ItemGiven(Event, tag="item.given"):
    """One character handed an item to another."""

    character_ids: Annotated[list[str], about("The giver, then the taker.")]
    item_id: Annotated[str, about("Its id among the taker's items.")]
    name: str


def _carried(character: Character, id: str) -> Item:
    for item in character.items:
        if item.id == id:
            return item
    raise no_such(Code.UNKNOWN_ITEM, id)


def _in_reach(play: Play, who: Group) -> Iterator[tuple[SeenTreasure, SeenItem]]:
    for pile in looking.known_treasure(play, who):
        yield from ((pile, item) for item in pile.items)


def _lying(play: Play, who: Group, id: str) -> tuple[SeenTreasure, SeenItem]:
    treasure.check_room(who.characters[0], items=1)
    for pile, item in _in_reach(play, who):
        if item.id == id:
            return pile, item
    raise no_such(Code.UNKNOWN_ITEM, id)


def _take(play: Play, character: Character, who: Group, heap: SeenTreasure, seen: SeenItem) -> None:
    """They may be going by memory, or rivals may have come by meanwhile."""
    if not (pile := treasure.reach_for(play, who, heap)):
        return
    item = next((each for each in pile.items if each.id == seen.id and not pile.closed), None)
    if not item:
        treasure.miss(play, who, heap, seen)
        return
    pile.items.remove(item)
    onlookers.see_take(play, who, items=[item])
    treasure.stow(character, item)
    treasure.handle(play, who, pile)
    looking.show_changes(play, who.area_id)
    text = f"{character.name} takes {item.name}."
    play.tell(who, ItemTaken(character.id, item.id, item.name, text=text))
    traps.disturb(play, character, pile)


class TakeItem(Deed):
    character_id: Id
    item_id: Id


@procedure({"characterId": "mira", "itemId": "boots"}, after=("kindleLight", "openChest"))
def take_item(play: Play, order: TakeItem) -> Iterator[Quote]:
    """Take an item from treasure that lies open."""
    character, who = choosing.alone(play, order, order.character_id)
    pile, item = _lying(play, who, order.item_id)
    task = order.task(play, who, f"take {item.id}", spends=None)
    yield task.quote()
    if task.carry_out():
        _take(play, character, who, pile, item)


@take_item.offered
def _taking(play: Play) -> Offers[TakeItem]:
    for who in offering.ready_groups(play):
        for pile, item in _in_reach(play, who):
            it, trap = Target.item(item), traps.known_on(play, who, pile.id)
            for each in who.characters:
                order = TakeItem(character_id=each.id, item_id=item.id)
                label = f"{each.name} takes {item.name}"
                yield Offer(Topic.TREASURE, "Take", it, label, order, trap)


class Pry(Deed, Checked):
    character_id: Id
    item_id: Id | None = None
    """Taken, on a success. Leave it out for something that is not on the map."""


@procedure({"characterId": "mira"}, ruleset="lumina")
def pry(play: Play, order: Pry) -> Iterator[Quote]:
    """Pry something loose, such as a gem from a statue, with a Danger Roll."""
    character, who = choosing.alone(play, order, order.character_id)
    lying = _lying(play, who, order.item_id) if order.item_id else None
    ability = danger.rules(play).prying
    odds = danger.chance(play, character, ability, by_sight=True, edge=order.edge)
    task = order.task(play, who, f"pry {order.item_id}")
    yield task.quote(succeeds=odds.odds)
    if not task.carry_out():
        return
    freed = danger.passes(play, character, odds)
    text = f"{character.name} pries at it, and it {'comes loose' if freed else 'holds fast'}."
    play.tell(who, ItemPried(character.id, freed, text=text))
    if freed and lying:
        _take(play, character, who, *lying)


@pry.offered
def _prying(play: Play) -> Offers[Pry]:
    for who in offering.ready_characters(play) if play.ruleset.danger else ():
        order = Pry(character_id=who.id)
        label = f"{who.name} pries something loose"
        yield Offer(Topic.TREASURE, "Pry something loose", None, label, order)


class WearItem(Deed):
    character_id: Id
    item_id: Id | None = None
    """One that the character carries."""
    name: Name | None = None
    """Or the name of one that the game does not track."""
    magic: Fact[Text | None] = None
    """Referee only: what that one does. Empty if it is mundane."""

    either = Either("item_id", "name", required=True)
    works_outside = True


@procedure(
    {"characterId": "mira", "itemId": "boots"}, after=("kindleLight", "openChest", "takeItem")
)
def wear_item(play: Play, order: WearItem) -> Iterator[Quote]:
    """Put an item on, which is the only way to learn whether it is magical."""
    character, who = choosing.alone(play, order, order.character_id)
    item = _carried(character, order.item_id) if order.item_id else None
    if item and order.magic is not None:
        raise Refusal(
            Code.NO_EFFECT,
            f"The game knows {item.name}. Magic is stated only for an item that it does not.",
            fields=["magic"],
        )
    task = order.task(play, who, f"wear {item.id}" if item else f"wear the {order.name}")
    yield task.quote()
    if not task.carry_out():
        return
    name, magic = (item.name, item.magic) if item else (order.name or "", order.magic)
    if item:
        item.worn = True
    outcome = "" if magic is None else f" It is magical: {magic}" if magic else " It is mundane."
    text = f"{character.name} puts on {name}.{outcome}"
    play.tell(who, ItemWorn(character.id, name, magic, text=text))


@wear_item.offered
def _wearing(play: Play) -> Offers[WearItem]:
    for who in offering.ready_characters(play):
        for item in (each for each in who.items if not each.worn):
            order = WearItem(character_id=who.id, item_id=item.id)
            label = f"{who.name} puts on {item.name}"
            yield Offer(Topic.GEAR, "Put on", Target.item(item), label, order)


def _parting(who: Character, item: Item) -> str:
    deed = f"leaves {item.name} in town" if who.outside else f"drops {item.name}"
    return f"{who.name} {deed}"


class DropItem(Command):
    character_id: Id
    item_id: Id

    works_outside = True


@procedure(
    {"characterId": "mira", "itemId": "boots"}, after=("kindleLight", "openChest", "takeItem")
)
def drop_item(play: Play, order: DropItem) -> Iterator[Quote]:
    """Put an item down. On a map it stays where it falls. Outside, it is sold or stored.

    With no map, only the log keeps it, and the referee gives it back with `editCharacter`.
    """
    character, who = choosing.alone(play, order, order.character_id)
    item = _carried(character, order.item_id)
    lanterns.keep_what_burns(play, character, {item.name: 1})
    yield Quote()
    character.items.remove(item)
    treasure.leave(play, who, looking.DROPPED_GEAR, 0, [item])
    text = f"{_parting(character, item)}."
    play.tell(who, ItemLeft(character.id, order.item_id, item.name, text=text))


def _burdens(play: Play) -> Iterator[tuple[Character, Item]]:
    """Only an item that weighs something is worth a button."""
    for who in offering.ready_characters(play):
        yield from ((who, item) for item in who.items if item.weight)


@drop_item.offered
def _dropping(play: Play) -> Offers[DropItem]:
    for who, item in _burdens(play):
        verb = "Leave in town" if who.outside else "Drop"
        order = DropItem(character_id=who.id, item_id=item.id)
        yield Offer(Topic.GEAR, verb, Target.item(item), _parting(who, item), order)


class GiveItem(Command):
    character_id: Id
    to_id: Id
    item_id: Id


@procedure(
    {"characterId": "mira", "toId": "tam", "itemId": "boots"},
    after=("kindleLight", "openChest", "takeItem"),
)
def give_item(play: Play, order: GiveItem) -> Iterator[Quote]:
    """Hand an item to another character. One that was worn is taken off."""
    giver, taker = handing.giver_and_taker(play, order.character_id, order.to_id)
    item = _carried(giver, order.item_id)
    lanterns.keep_what_burns(play, giver, {item.name: 1})
    treasure.check_room(taker, items=1)
    yield Quote()
    giver.items.remove(item)
    item.worn = False
    treasure.stow(taker, item)
    text = f"{giver.name} hands {item.name} to {taker.name}."
    handing.tell(play, giver, taker, ItemGiven([giver.id, taker.id], item.id, item.name, text=text))


@give_item.offered
def _giving(play: Play) -> Offers[GiveItem]:
    for who, item in _burdens(play):
        for other in play.everyone_with(who).characters:
            order = GiveItem(character_id=who.id, to_id=other.id, item_id=item.id)
            label = f"{who.name} hands {item.name} to {other.name}"
            yield Offer(Topic.GEAR, f"Hand to {other.name}", Target.item(item), label, order)
