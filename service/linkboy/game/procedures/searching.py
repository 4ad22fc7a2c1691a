"""Characters search walls, areas and containers."""

from collections.abc import Generator, Iterator
from math import ceil
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import CharacterIds, Deed
from linkboy.game.procedures.procedure import Fact, Offers, procedure
from linkboy.game.rules import clock, looking, rolling, secrets, treasure
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.base import Id, Positive
from linkboy.game.specs.dungeon import Direction
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote
from linkboy.game.words import they

ALL_WALLS = "the walls"
OFF_THE_MAP = "a container"  # one that the game cannot tell from the next


class Searched(Event, tag="search.finished"):
    """Characters searched. A failed roll and an empty place give the same event."""

    character_ids: list[str]
    found: Annotated[bool | None, about("Null if the game does not know what is there.")]


class Searching(Deed):
    hidden: Fact[bool | None] = None
    """Referee only: whether something that the map does not show is hidden there."""


def _look_closely(
    play: Play, order: Searching, who: Group, place: str, turns: Fraction | int, extent: int = 0
) -> Generator[Quote, None, bool | None]:
    """Spends the time and rolls. Returns whether any roll succeeded, or None if cut short."""
    rules, known = play.ruleset.search, play.known_areas(who.party.id).get(who.area_id)
    covered = [f"the {each} wall" for each in Direction] if place == ALL_WALLS else [place]
    counted = rules.one_try and place != OFF_THE_MAP
    tries = [f"{id} {each}" for id in who.ids for each in covered] if counted else []
    if known and set(tries) & set(known.searched):
        play.refuse(Code.ALREADY_SEARCHED, "Each character has one try here. Let another search.")
    name = f"search {extent} of {place} in {who.area_id}"
    task = order.task(play, who, name, clock.action_turns(play, turns))
    chances = (rolling.chance(play, rules.check, each) for each in who.characters)
    yield task.quote(finds=rolling.any_of(chances))
    if not task.carry_out():
        return None
    if known:
        known.searched += tries
    return bool(rolling.each_tries(play, Purpose.SEARCH, rules.check, who.characters, secret=True))


def _report(
    play: Play, order: Searching, who: Group, place: str, sharp: bool, finds: int | None
) -> None:
    """`finds` is None for a place that is not on the map."""
    unknown = finds is None and order.hidden is None
    found = None if unknown else sharp and bool(finds or order.hidden)
    outcome = {True: ": there is something", False: ": nothing is found", None: ""}[found]
    text = f"{they(who.characters, 'search')} {place}{outcome}."
    play.tell(who, Searched(who.ids, found, text=text))


def _search_wall(
    play: Play, order: Searching, who: Group, feet: int, direction: Direction | None
) -> Iterator[Quote]:
    sections = Fraction(feet, play.ruleset.search.wall_feet)
    # Each takes a section of their own, so more searchers than sections is no help.
    who.characters = who.characters[: ceil(sections)]
    rounds, left = divmod(sections, len(who.characters))
    place = f"the {direction} wall" if direction else ALL_WALLS
    sharp = yield from _look_closely(play, order, who, place, rounds + min(Fraction(1), left), feet)
    if sharp is None:
        return
    area = play.areas.get(who.area_id)
    exits = [
        exit
        for exit in (secrets.unfound_doors(play, who, area) if area and sharp else [])
        if direction is None or exit.direction_from(who.area_id) in (direction, None)
    ]
    _report(play, order, who, place, sharp, len(exits) if area else None)
    for exit in exits:
        secrets.find_door(play, who, exit)


class Search(Searching):
    character_ids: CharacterIds
    feet: Positive
    """The length of wall, in all. Each searcher takes sections of their own."""
    direction: Direction | None = None
    """Which wall. By default, any."""


@procedure({"characterIds": ["mira", "tam"], "feet": 20, "direction": "west"})
def search(play: Play, order: Search) -> Iterator[Quote]:
    """Search a wall for secret doors. Each searcher rolls once, secretly."""
    who = choosing.group(play, order, order.character_ids)
    yield from _search_wall(play, order, who, order.feet, order.direction)


@search.offered
def _searching(play: Play) -> Offers[Search]:
    for who in offering.ready_groups(play) if not play.ruleset.rounds else ():
        feet = play.ruleset.search.wall_feet * len(who.characters)
        yield f"Search {feet} feet of wall", Search(character_ids=who.ids, feet=feet)


class TapWall(Searching):
    character_id: Id
    direction: Direction | None = None


@procedure({"characterId": "mira", "direction": "west"}, ruleset="lumina")
def tap_wall(play: Play, order: TapWall) -> Iterator[Quote]:
    """Tap on a wall for a hidden door: one character's search of one section."""
    _, who = choosing.alone(play, order, order.character_id)
    yield from _search_wall(play, order, who, play.ruleset.search.wall_feet, order.direction)


@tap_wall.offered
def _tapping(play: Play) -> Offers[TapWall]:
    for who in offering.ready_characters(play) if play.ruleset.rounds else ():
        yield f"{who.name} taps for a hidden door", TapWall(character_id=who.id)


def _search_for_treasure(
    play: Play, order: Searching, who: Group, place: str, turns: int, chest: SeenTreasure | None
) -> Iterator[Quote]:
    inside = chest.id if chest else None
    sharp = yield from _look_closely(play, order, who, f"in {inside}" if inside else place, turns)
    if sharp is None or (chest and not treasure.reach_for(play, who, chest)):
        return
    area = play.areas.get(who.area_id)
    finds = secrets.unfound_treasure(play, who, area, inside) if area and sharp else []
    _report(play, order, who, place, sharp, len(finds) if area else None)
    if area and finds:
        secrets.find_treasure(play, who.party.id, area, finds)


class Investigate(Searching):
    character_ids: CharacterIds


@procedure({"characterIds": ["mira"]})
def investigate(play: Play, order: Investigate) -> Iterator[Quote]:
    """Go over an area for hidden treasure."""
    who = choosing.group(play, order, order.character_ids)
    yield from _search_for_treasure(
        play, order, who, "the area", play.ruleset.search.area_turns, None
    )


@investigate.offered
def _investigating(play: Play) -> Offers[Investigate]:
    for who in offering.ready_groups(play):
        yield "Investigate the area", Investigate(character_ids=who.ids)


class SearchContainer(Searching):
    character_id: Id
    treasure_id: Id | None = None
    """Leave it out for a container that is not on the map."""


@procedure({"characterId": "mira", "treasureId": "chest"}, after=("kindleLight",))
def search_container(play: Play, order: SearchContainer) -> Iterator[Quote]:
    """Search a trunk or the like for a secret compartment."""
    _, who = choosing.alone(play, order, order.character_id)
    turns = play.ruleset.search.container_turns
    if order.treasure_id:
        chest = choosing.treasure(play, who, order.treasure_id)
        yield from _search_for_treasure(play, order, who, chest.name, turns, chest)
    elif (sharp := (yield from _look_closely(play, order, who, OFF_THE_MAP, turns))) is not None:
        _report(play, order, who, OFF_THE_MAP, sharp, None)


@search_container.offered
def _rummaging(play: Play) -> Offers[SearchContainer]:
    for who in offering.ready_groups(play):
        for each in looking.known_treasure(play, who):
            order = SearchContainer(character_id=who.ids[0], treasure_id=each.id)
            yield f"Search {each.name} for a compartment", order
