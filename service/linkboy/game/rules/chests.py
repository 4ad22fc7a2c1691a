"""A chest's lock is undone."""

from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.rules import looking, treasure
from linkboy.game.state.dungeon import Treasure
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.state.party import Group
from linkboy.game.words import capital


class ChestUnlocked(Event, tag="chest.unlocked"):
    """A container is no longer locked."""

    treasure_id: str


def quoted_dc(play: Play, group: Group, seen: SeenTreasure | None) -> int | None:
    """Its lock's `dc`, which only the referee's odds may reflect."""
    if not (seen and play.by_referee):
        return None
    here = play.areas[group.area_id or ""].treasure
    return next((each.dc for each in here if each.id == seen.id), None)


def unlock(play: Play, group: Group, chest: Treasure) -> None:
    chest.unlock()
    treasure.handle(play, group, chest)
    looking.show_changes(play, group.area_id)


def tell_unlocked(play: Play, group: Group, chest: Treasure) -> None:
    play.tell(group, ChestUnlocked(chest.id, text=f"{capital(chest.name)} is unlocked."))
