"""The referee reads from the key."""

from collections.abc import Iterator

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import CharacterIds
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Command, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import place_names
from linkboy.game.specs.dungeon import AreaRef
from linkboy.game.state.dungeon import Area
from linkboy.game.tasks import Quote


class ReadOut(Event, tag="area.readAloud"):
    """The referee has read out an area's boxed text, which is this event's `text`."""

    area_id: str


class ReadAloud(Command):
    area_id: AreaRef | None = None
    """An id or a label, as when they look in from the doorway. By default, where they are."""
    character_ids: CharacterIds | None = None
    """Any of the group, where the party is split. By default those in the area, or next to it."""


def _within_earshot(play: Play, order: ReadAloud, area: Area) -> list[str]:
    if any(each.area_id == area.id for each in play.active(choosing.party(play, order).id)):
        return [area.id]
    return [exit.beyond(area.id) for exit in play.exits.many(area.exit_ids)]


@procedure({}, referee_only=True)
def read_aloud(play: Play, order: ReadAloud) -> Iterator[Quote]:
    """Read an area's boxed text to a group. Other parties hear nothing."""
    area = choosing.area(play, order.area_id) if order.area_id else None
    near = _within_earshot(play, order, area) if area else []
    who = play.everyone_with(choosing.group(play, order, order.character_ids, near=near))
    if not (area := area or play.areas.get(who.area_id)):
        raise Refusal(Code.NO_BOXED_TEXT, "This place is not on the map, so it has no boxed text.")
    if not area.boxed_text:
        raise Refusal(Code.NO_BOXED_TEXT, f"{place_names.in_the_key(area)} has no boxed text.")
    yield Quote()
    play.tell(who, ReadOut(area.id, text=area.boxed_text))


@read_aloud.offered
def _reading(play: Play) -> Offers[ReadAloud]:
    for who in play.groups():
        order = ReadAloud(character_ids=who.ids)
        yield Offer(Topic.NARRATION, "Read aloud", None, "Read aloud", order)
