"""Chests are opened, and coins loaded and dropped."""

from collections.abc import Iterator

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import CharacterIds, Deed
from linkboy.game.procedures.procedure import Command, Fact, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import building, clock, looking, traps, treasure
from linkboy.game.specs.base import Id, Positive
from linkboy.game.specs.contents import TrapSpec
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote
from linkboy.game.words import listed, they


class ChestOpened(Event, tag="chest.opened"):
    """A container was opened. `contents` is null for one that is not on the map."""

    character_id: str
    contents: SeenTreasure | None


class CoinsEvent(Event):
    character_ids: list[str]
    coins: int


class CoinsLoaded(CoinsEvent, tag="coins.loaded"):
    """Coins were shared out and bagged."""


class CoinsDropped(CoinsEvent, tag="coins.dropped"):
    """Coins were put down."""


class OpenChest(Deed):
    character_id: Id
    treasure_id: Id | None = None
    """Leave it out for a chest that is not on the map."""
    trap: Fact[TrapSpec | None] = None
    """Referee only: its trap. A poison needle is one with `poison`."""


@procedure({"characterId": "mira", "treasureId": "chest"}, after=("kindleLight",))
def open_chest(play: Play, order: OpenChest) -> Iterator[Quote]:
    """Open a container. Any trap springs on the opener, who saves against a poison needle."""
    character, who = choosing.alone(play, order, order.character_id)
    seen = choosing.treasure(play, who, order.treasure_id) if order.treasure_id else None
    if seen and not seen.closed:
        raise Refusal(Code.ALREADY_OPEN, f"{seen.name} is already open. `loadCoins` or `takeItem`.")
    task = order.task(play, who, f"open {order.treasure_id}")
    yield task.quote()
    if not task.carry_out():
        return
    chest = treasure.reach_for(play, who, seen) if seen else None
    if seen and not chest:
        return
    text, trap = f"{character.name} opens the chest.", None
    if chest:
        chest.closed, trap = False, chest.trap
        treasure.settle_ids(play, play.areas[who.area_id or ""], chest)
        held = [f"{chest.coins:,} coins"] * bool(chest.coins) + [item.name for item in chest.items]
        text = f"{character.name} opens {chest.name}, which holds {listed(held)}."
        treasure.handle(play, who, chest)
        looking.show_changes(play, who.area_id)
    contents = looking.appearance(chest) if chest else None
    play.tell(who.party.id, ChestOpened(character.id, contents, text=text))
    trap = building.traps([order.trap])[0] if order.trap else trap
    if trap and trap.armed:
        traps.spring(play, character, trap)


@open_chest.offered
def _opening(play: Play) -> Offers[OpenChest]:
    for who in offering.ready_groups(play):
        for chest in looking.known_treasure(play, who):
            for each in who.characters:
                order = OpenChest(character_id=each.id, treasure_id=chest.id)
                yield f"{each.name} opens {chest.name}", order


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
        play.refuse(Code.NOT_FOUND, "The party has not seen the coins here. It needs a light.")
    piles = [each for each in piles if not each.closed]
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
    treasure.share_out(who.characters, coins)
    for pile in piles:
        taken = min(left, pile.coins)
        pile.coins, left = pile.coins - taken, left - taken
    treasure.handle(play, who, *piles)
    looking.show_changes(play, who.area_id)
    text = f"{they(who.characters, 'load')} {coins:,} coins."
    play.tell(who.party.id, CoinsLoaded(who.ids, coins, text=text))


@load_coins.offered
def _loading(play: Play) -> Offers[LoadCoins]:
    for who in offering.ready_groups(play):
        for pile in looking.known_treasure(play, who):
            if coins := min(pile.coins or 0, limits.NUMBER):
                order = LoadCoins(character_ids=who.ids, coins=coins, treasure_id=pile.id)
                yield f"Load {coins:,} coins from {pile.name}", order


class DropCoins(Command):
    character_ids: CharacterIds
    coins: Positive | None = None
    """In all, taken evenly. By default, all that they carry."""


@procedure({"characterIds": ["tam"], "coins": 20})
def drop_coins(play: Play, order: DropCoins) -> Iterator[Quote]:
    """Put coins down, to move faster. On a map they stay where they fall."""
    who = choosing.group(play, order, order.character_ids)
    carried = sum(each.coins for each in who.characters)
    if not carried or (coins := order.coins or carried) > carried:
        raise Refusal(Code.NOT_ENOUGH_COINS, f"They carry only {carried:,} coins.")
    yield Quote()
    treasure.take_evenly(who.characters, coins)
    treasure.leave_coins(play, who, coins)
    text = f"{they(who.characters, 'drop')} {coins:,} coins."
    play.tell(who.party.id, CoinsDropped(who.ids, coins, text=text))


@drop_coins.offered
def _dropping(play: Play) -> Offers[DropCoins]:
    for who in offering.ready_groups(play):
        yield "Drop all coins", DropCoins(character_ids=who.ids)
