"""Coins are loaded, dropped and handed over."""

from collections.abc import Iterator
from typing import Annotated

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, handing, offering
from linkboy.game.procedures.inputs import CharacterIds, Deed
from linkboy.game.procedures.offer import Offer, Target, Topic
from linkboy.game.procedures.procedure import Command, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import clock, gear, looking, onlookers, together, traps, treasure
from linkboy.game.specs.base import Id, Positive
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote
from linkboy.game.words import counted, they


class CoinsEvent(Event):
    character_ids: list[str]
    coins: int


class CoinsLoaded(CoinsEvent, tag="coins.loaded"):
    """Coins were shared out and bagged."""


class CoinsDropped(CoinsEvent, tag="coins.dropped"):
    """Coins were put down or, outside the dungeon, banked or spent."""


class CoinsGiven(CoinsEvent, tag="coins.given"):
    """One character handed coins to another."""

    character_ids: Annotated[list[str], about("The giver, then the taker.")]


class LoadCoins(Deed):
    character_ids: CharacterIds
    coins: Positive
    treasure_id: Id | None = None
    """By default, any that lie open here."""


def _piles(play: Play, order: LoadCoins, who: Group) -> list[SeenTreasure]:
    """Where the coins come from. Empty: from a heap that the map does not show."""
    if order.treasure_id:
        piles = [choosing.treasure(play, who, order.treasure_id)]
    else:
        piles = looking.known_treasure(play, who)
    area = play.areas.get(who.area_id)
    if not area:
        return []
    if not piles and play.by_referee:
        piles = [looking.appearance(each) for each in area.treasure if each.coins and each.plain]
        if not piles:
            return []
        play.refuse(
            Code.NOT_FOUND,
            "The party has not seen the coins here. It needs a light.",
            remedy="kindleLight",
        )
    piles = [each for each in piles if not each.closed]
    piles.sort(key=lambda each: bool(traps.known_on(play, who, each.id)))  # Safe ones first.
    if (there := sum(each.coins or 0 for each in piles)) < order.coins:
        play.refuse(Code.NOT_ENOUGH_COINS, f"Only {there:,} coins lie open here. Load fewer.")
    return piles


@procedure({"characterIds": ["mira", "tam"], "coins": 500}, after=("kindleLight", "openChest"))
def load_coins(play: Play, order: LoadCoins) -> Iterator[Quote]:
    """Bag coins and share them evenly. More hands are no quicker, and the load slows Movement."""
    who, rules = choosing.group(play, order, order.character_ids), play.ruleset.loading
    seen = _piles(play, order, who)
    for each in who.characters:
        treasure.check_room(each, coins=order.coins)
    seconds = clock.action_turns(play, Fraction(order.coins * rules.turns, rules.coins))
    task = order.task(play, who, f"load {order.coins} in {who.area_id}", seconds)
    yield task.quote()
    # Rivals may empty the piles while this goes on. They cannot take coins that are in no pile
    # and exist only on the referee's word.
    unmapped = max(0, order.coins - sum(pile.coins or 0 for pile in seen))
    if not task.carry_out():
        return
    reached = (treasure.reach_for(play, who, pile) for pile in seen)
    piles = [pile for pile in reached if pile and not pile.closed]
    coins = left = min(order.coins, unmapped + sum(pile.coins for pile in piles))
    pace = gear.pace(play, who.characters)
    treasure.share_out(who.characters, coins)
    onlookers.see_take(play, who, coins)
    for pile in piles:
        taken = min(left, pile.coins)
        pile.coins, left = pile.coins - taken, left - taken
        if taken:
            traps.disturb(play, who.characters[0], pile)
    treasure.handle(play, who, *piles)
    looking.show_changes(play, who.area_id)
    text = f"{they(who.characters, 'load')} {coins:,} coins."
    if (slowed := gear.pace(play, who.characters)) < pace:
        text += f" Their Movement is now {slowed}."
    play.tell(who, CoinsLoaded(who.ids, coins, text=text))


def _most_to_offer(play: Play, who: Group) -> int:
    """An even share must leave each of them able to walk."""
    rooms = (gear.can_still_carry(play, each) for each in who.characters)
    shares = [room * len(who.characters) for room in rooms if room is not None]
    return min([limits.NUMBER, *shares])


@load_coins.offered
def _loading(play: Play) -> Offers[LoadCoins]:
    for who in offering.ready_groups(play):
        for pile in looking.known_treasure(play, who):
            if coins := min(pile.coins or 0, _most_to_offer(play, who)):
                order = LoadCoins(character_ids=who.ids, coins=coins, treasure_id=pile.id)
                it, trap = Target.treasure(pile), traps.known_on(play, who, pile.id)
                label = f"Load {coins:,} coins from {pile.name}"
                yield Offer(Topic.TREASURE, f"Load {coins:,} coins", it, label, order, trap)


class DropCoins(Command):
    character_ids: CharacterIds
    coins: Positive | None = None
    """In all, taken evenly. By default, all that they carry."""

    works_outside = True


@procedure({"characterIds": ["tam"], "coins": 20})
def drop_coins(play: Play, order: DropCoins) -> Iterator[Quote]:
    """Put coins down, to move faster. On a map they stay where they fall.

    Outside the dungeon they are banked or spent, and so leave the game.
    """
    who = choosing.group(play, order, order.character_ids)
    carried = sum(each.coins for each in who.characters)
    if not carried or (coins := order.coins or carried) > carried:
        raise Refusal(Code.NOT_ENOUGH_COINS, f"They carry only {carried:,} coins.")
    yield Quote()
    treasure.take_evenly(who.characters, coins)
    treasure.leave_coins(play, who, coins)
    together.open_up(play, who)
    verb, where = ("leave", " in town") if who.outside else ("drop", "")
    text = f"{they(who.characters, verb)} {coins:,} coins{where}."
    play.tell(who, CoinsDropped(who.ids, coins, text=text))


@drop_coins.offered
def _dropping(play: Play) -> Offers[DropCoins]:
    for who in offering.ready_groups(play):
        label = "Leave all coins in town" if who.outside else "Drop all coins"
        yield Offer(Topic.GEAR, label, None, label, DropCoins(character_ids=who.ids))


class GiveCoins(Command):
    character_id: Id
    to_id: Id
    coins: Positive


@procedure({"characterId": "tam", "toId": "mira", "coins": 20})
def give_coins(play: Play, order: GiveCoins) -> Iterator[Quote]:
    """Hand coins to another character, to even out a load or to share the loot."""
    giver, taker = handing.giver_and_taker(play, order.character_id, order.to_id)
    if order.coins > giver.coins:
        raise Refusal(Code.NOT_ENOUGH_COINS, f"{giver.name} has only {giver.coins:,} coins.")
    treasure.check_room(taker, coins=order.coins)
    yield Quote()
    giver.coins -= order.coins
    taker.coins += order.coins
    text = f"{giver.name} hands {taker.name} {counted(order.coins, 'coin')}."
    handing.tell(play, giver, taker, CoinsGiven([giver.id, taker.id], order.coins, text=text))
