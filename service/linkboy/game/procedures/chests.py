"""Chests and other containers are opened."""

from collections.abc import Iterator

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import Deed
from linkboy.game.procedures.procedure import Fact, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import building, looking, traps, treasure
from linkboy.game.specs.base import Id
from linkboy.game.specs.contents import TrapSpec
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.tasks import Quote


class ChestOpened(Event, tag="chest.opened"):
    """A container was opened. `contents` is null for one that is not on the map."""

    character_id: str
    contents: SeenTreasure | None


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
        held = treasure.contents(chest.coins, chest.items, chest.supplies)
        text = f"{character.name} opens {chest.name}, which holds {held}."
        treasure.handle(play, who, chest)
        looking.show_changes(play, who.area_id)
    contents = looking.appearance(chest) if chest else None
    play.tell(who, ChestOpened(character.id, contents, text=text))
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
