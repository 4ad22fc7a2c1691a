"""Which way a `move` or a `run` goes: by an exit, by the party's map, or by a new way."""

from collections.abc import Callable, Iterator

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import Going
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import doors, editing, looking, place_names, wayfinding
from linkboy.game.rules.wayfinding import Leg
from linkboy.game.state.dungeon import Area, Exit
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote

SetOut = Callable[[Exit | None, list[Leg]], Iterator[Quote]]
"""Takes the first exit, or none for a number of feet, and the legs that follow it."""


class WayMade(Event, tag="way.made"):
    """For the referee: no exit joined two areas, so one was made for characters to go by."""

    exit_id: str
    between: list[str]
    feet: float


def starting_places(play: Play, order: Going) -> list[str]:
    """The areas from which a split party's command could be meant."""
    if not (order.exit_id or order.area_id):
        return []
    party_id = choosing.party(play, order).id
    places = {each.area_id for each in play.active(party_id) if each.area_id}
    if order.area_id:
        return list(places - {_destination_id(play, order.area_id)}) if len(places) > 1 else []
    looking.fetch(play, party_id, list(places), [order.exit_id or ""])
    exit = play.exits.get(order.exit_id)
    return (
        [end for end in exit.between if doors.is_known(play, party_id, exit, end)] if exit else []
    )


def _destination_id(play: Play, reference: str) -> str:
    """A label is the key's, so only the referee's is looked up."""
    return choosing.area(play, reference).id if play.by_referee else reference


def set_out(play: Play, order: Going, who: Group, go: SetOut) -> Iterator[Quote]:
    if not order.area_id:
        yield from go(choosing.exit(play, who, order.exit_id) if order.exit_id else None, [])
        return
    there_id = _destination_id(play, order.area_id)
    if there_id == who.area_id:
        raise Refusal(Code.NO_EFFECT, "They are there already.")
    find = _referees_way if play.by_referee else _players_way
    if way := find(play, who, there_id, order.feet):
        yield from go(choosing.exit(play, who, way[0].exit_id), way[1:])
        return
    yield Quote(None)  # Its length is known once it is made, and nothing is made before a quote.
    exit = make_way(play, play.areas[who.place], play.areas[there_id], order.feet)
    for _quote in go(exit, []):
        pass


def _players_way(play: Play, who: Group, there_id: str, feet: int | None) -> list[Leg]:
    """It goes by what the party knows, so that a refusal tells nothing of the dungeon."""
    known = play.known_areas(who.party_id).get(there_id)
    if not (known and known.heard_of):
        raise no_such(Code.UNKNOWN_AREA, there_id)
    if feet:
        raise Refusal(
            Code.NO_EFFECT,
            "A distance to an area is for a new way, which only the referee makes.",
            fields=["feet"],
        )
    if not (way := wayfinding.way_to(play, who, there_id)):
        place = place_names.as_known(known)
        raise Refusal(
            Code.NO_KNOWN_WAY, f"Their map shows no way to {place}. Explore, or ask the referee."
        )
    return way


def _referees_way(play: Play, who: Group, there_id: str, feet: int | None) -> list[Leg]:
    """Empty where a new way is called for."""
    there = play.areas[there_id]
    known_way, exits = wayfinding.way_to(play, who, there.id), _exits_to(play, who, there)
    if known_way and not feet:
        return known_way
    if not exits:
        if known_way:
            play.refuse(
                Code.NO_EFFECT,
                f"They know a way to {place_names.in_the_key(there)}, so leave out the distance. "
                "Or overrule, to make a new way beside it.",
                fields=["feet"],
            )
        return []
    # A command that made a way and was cut short can be repeated as it stands, `feet` and all.
    if not (exit := next((each for each in exits if feet in (None, each.feet)), None)):
        raise Refusal(
            Code.NO_EFFECT,
            f"An exit already leads to {place_names.in_the_key(there)}, and is {exits[0].feet} "
            "feet long. Leave out the distance, or edit the exit.",
            remedy="editExit",
            fields=["feet"],
        )
    return [Leg(exit.id, who.place, there.id, exit.feet)]


def _exits_to(play: Play, who: Group, there: Area) -> list[Exit]:
    """Those that the map has from where they stand, the easiest first."""

    def trouble(exit: Exit) -> tuple[bool, bool, int]:
        unfound = not doors.is_known(play, who.party_id, exit, who.area_id)
        return unfound, wayfinding.is_fastened(exit.door), exit.feet

    exits = play.exits.many(choosing.area(play, who.place).exit_ids)
    return sorted((each for each in exits if there.id in each.between), key=trouble)


def make_way(play: Play, near: Area, far: Area, feet: int | None) -> Exit:
    exit = editing.join(play, near.id, far.id, feet)
    looking.show_changes(play, near.id, far.id)
    ends = f"{place_names.in_the_key(near)} to {place_names.in_the_key(far)}"
    text = f"A new way, {exit.feet} feet long, leads from {ends}."
    play.tell_referee(WayMade(exit.id, list(exit.between), exit.feet, text=text))
    return exit
