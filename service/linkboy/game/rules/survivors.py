"""What becomes of the creatures when an encounter ends."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal, check_limit
from linkboy.game.rules import place_names
from linkboy.game.rules.encounters import kind_of, named
from linkboy.game.rules.travel import roll_call
from linkboy.game.state.dungeon import Area, Creature
from linkboy.game.state.encounter import Encounter
from linkboy.game.words import listed


class CreaturesLeft(Event, tag="creatures.left"):
    """For the referee: the creatures that an encounter has left, and where they now are."""

    creatures: list[Creature]
    area_id: Annotated[str | None, about("The first that keeps any of them, or null.")]


def head_count(creatures: list[Creature]) -> Counter[str]:
    heads: Counter[str] = Counter()
    for each in creatures:
        heads[kind_of(each)] += each.count
    return heads


def count_left(encounter: Encounter, counts: Iterable[tuple[str | None, int]]) -> Counter[str]:
    """By kind, from the names and numbers that the referee gives."""
    met, left = head_count(encounter.creatures), Counter[str]()
    for name, count in counts:
        creature = named(encounter, name)
        left[kind := kind_of(creature)] += count
        if left[kind] > met[kind]:
            raise Refusal(
                Code.INVALID_INPUT, f"There were only {met[kind]} {creature.name}.", fields=["left"]
            )
    return left


def _thinned(creatures: list[Creature], room: dict[str, int]) -> list[Creature]:
    """Uses up the `room` that there is for each kind. A kind that it does not name stays whole."""
    kept = []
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
        raise Refusal(
            Code.NO_MAP, "This place is not on the map, so nothing can stay in it.", fields=["stay"]
        )
    if not left.total():
        raise Refusal(Code.NO_EFFECT, "No creature is left to stay.", fields=["stay"])
    if area.id == encounter.lair_id and not encounter.other_lair_ids:
        raise Refusal(
            Code.NO_EFFECT,
            "They are this area's own already, and stay without being told to.",
            fields=["stay"],
        )
    return area


def settle(play: Play, encounter: Encounter, left: Counter[str], stay: Area | None) -> None:
    """`left` has the number of each kind. They go back to any lair, unless they `stay`."""
    met = head_count(encounter.creatures)
    survivors = _thinned(encounter.creatures, {kind: left[kind] for kind in met})
    lairs = [area for id in encounter.lair_ids if (area := play.areas.get(id))]
    # What the referee has put there since the encounter began had no part in it.
    newcomers = head_count([each for lair in lairs for each in lair.creatures]) - met
    room = {kind: newcomers[kind] + (0 if stay else left[kind]) for kind in met}
    for lair in lairs:
        lair.creatures = _thinned(lair.creatures, room)
    if stay:
        stay.creatures = [*stay.creatures, *survivors]
        check_limit(len(stay.creatures), limits.THINGS, "kinds of creature in one area")
    mapped = bool(play.dungeon.area_count)
    if not survivors and (lairs or not mapped):
        return  # that they are defeated says it all
    homes = [stay] if stay else [c for c in lairs if met.keys() & head_count(c.creatures)] or lairs
    where = f", in {listed(map(place_names.in_the_key, homes))}" if homes else ""
    text = f"Left: {roll_call(survivors)}{where}."
    if mapped and not homes:
        text += " They were no area's own, so the map is as it was."
        if (here := play.areas.get(play.group_of(encounter).area_id)) and here.creatures:
            text += f" {place_names.in_the_key(here)} still holds {roll_call(here.creatures)}."
    event = CreaturesLeft(survivors, homes[0].id if homes else None, text=text)
    play.tell(encounter, event, secret=True)
