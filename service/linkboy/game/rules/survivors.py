"""What becomes of the creatures when an encounter ends."""

from collections import Counter
from typing import Annotated

from msgspec.structs import replace

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal, check_limit
from linkboy.game.rules.encounters import kind_of
from linkboy.game.rules.travel import roll_call
from linkboy.game.state.dungeon import Area, Creature
from linkboy.game.state.encounter import Encounter


class CreaturesLeft(Event, tag="creatures.left"):
    """For the referee: the creatures that an encounter has left, and where they now are."""

    creatures: list[Creature]
    area_id: Annotated[str | None, about("Null if no area keeps them.")]


def head_count(creatures: list[Creature]) -> Counter[str]:
    heads: Counter[str] = Counter()
    for each in creatures:
        heads[kind_of(each)] += each.count
    return heads


def _thinned(creatures: list[Creature], most: dict[str, int]) -> list[Creature]:
    """A kind that has no number in `most` stays whole."""
    room, kept = dict(most), []
    for each in creatures:
        count = min(each.count, room.get(kind := kind_of(each), each.count))
        if kind in room:
            room[kind] -= count
        if count:
            kept.append(replace(each, count=count))
    return kept


def new_home(play: Play, encounter: Encounter, left: Counter[str]) -> Area:
    """Where those that are left would stay."""
    if not (area := play.areas.get(play.group_of(encounter).area_id)):
        raise Refusal(Code.NO_MAP, "This place is not on the map, so nothing can `stay` in it.")
    if not left.total():
        raise Refusal(Code.NO_EFFECT, "No creature is left to `stay`.")
    if area.id == encounter.lair_id:
        raise Refusal(Code.NO_EFFECT, "They are this area's own already. Leave out `stay`.")
    return area


def settle(play: Play, encounter: Encounter, left: Counter[str], stay: Area | None) -> None:
    """`left` has the number of each kind. They go back to any lair, unless they `stay`."""
    met = head_count(encounter.creatures)
    counts = {kind: left[kind] for kind in met}
    survivors, lair = _thinned(encounter.creatures, counts), play.areas.get(encounter.lair_id)
    if lair:  # What the referee has put there since the encounter began had no part in it.
        lair.creatures = _thinned(lair.creatures, dict.fromkeys(met, 0) if stay else counts)
    if stay:
        stay.creatures = [*stay.creatures, *survivors]
        check_limit(len(stay.creatures), limits.THINGS, "kinds of creature in one area")
    home = stay or lair
    if lair and not survivors:
        return  # that they are defeated says it all
    text = f"Left: {roll_call(survivors)}{f', in {home.name}' if home else ''}."
    if not home:
        text += " They were no area's own, so the map is as it was."
        if (here := play.areas.get(play.group_of(encounter).area_id)) and here.creatures:
            text += f" {here.name} still holds {roll_call(here.creatures)}."
    play.tell(
        encounter, CreaturesLeft(survivors, home.id if home else None, text=text), secret=True
    )
