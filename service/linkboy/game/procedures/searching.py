"""Characters search walls, areas and containers."""

from collections.abc import Collection, Generator, Iterator
from dataclasses import replace
from math import ceil
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import CharacterIds, Checked, Deed, unless_null
from linkboy.game.procedures.offer import Offer, Target, Topic
from linkboy.game.procedures.procedure import Fact, Offers, procedure
from linkboy.game.rules import attempts, clock, looking, rolling, secrets, spotting, treasure
from linkboy.game.rules.rolling import Purpose
from linkboy.game.rules.spotting import Dc
from linkboy.game.specs.base import Id, Integer, Positive
from linkboy.game.specs.dungeon import Direction
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.knowledge import SeenTreasure
from linkboy.game.state.party import Character, Group
from linkboy.game.tasks import Quote
from linkboy.game.words import they

ALL_WALLS = "the walls"
THE_AREA = "the area"
OFF_THE_MAP = "a container"  # one that the game cannot tell from the next


class Searched(Event, tag="search.finished"):
    """Characters searched. A failed roll and an empty place give the same event."""

    character_ids: list[str]
    found: Annotated[bool | None, about("Null if the game does not know what is there.")]


class Searching(Deed, Checked):
    hidden: Fact[bool | None] = None
    """Referee only: whether something that the map does not show is hidden there."""
    dc: Fact[Integer | None] = None
    """Referee only: the target for whatever has no `dc` of its own."""


def _tries(play: Play, who: Character, place: str) -> list[str]:
    """What a search uses up, where each character has one try."""
    if not play.ruleset.search.one_try or place == OFF_THE_MAP:
        return []
    covered = [f"the {each} wall" for each in Direction] if place == ALL_WALLS else [place]
    return [f"{who.id} {each}" for each in covered]


def _with_a_try(play: Play, who: Group, place: str) -> list[Character]:
    known = play.known_areas(who.party.id).get(who.area_id)
    searched = set(known.searched if known else ())
    return [each for each in who.characters if searched.isdisjoint(_tries(play, each, place))]


def _look_closely(
    play: Play,
    order: Searching,
    who: Group,
    place: str,
    turns: Fraction | int,
    extent: int = 0,
    dcs: Collection[Dc] = (),
) -> Generator[Quote, None, bool]:
    """Spends the time, and their try. Returns whether they finished. `dcs` are for the odds."""
    check = play.ruleset.search.check
    rolling.require_takes_dc(check, order.dc)
    if len(_with_a_try(play, who, place)) < len(who.characters):
        play.refuse(Code.ALREADY_SEARCHED, "Each character has one try here. Let another search.")
    name = f"search {extent} of {place} in {who.area_id}"
    task = order.task(play, who, name, clock.action_turns(play, turns))
    task.searching = True
    chances = (spotting.easiest(play, check, each, dcs) for each in who.characters)
    yield task.quote(**attempts.odds_of(play, "finds", check, chances))
    if not task.carry_out():
        return False
    if known := play.known_areas(who.party.id).get(who.area_id):
        known.searched += [used for each in who.characters for used in _tries(play, each, place)]
    return True


def _dcs_met(play: Play, order: Searching, who: Group, dcs: set[Dc]) -> set[Dc]:
    return spotting.dcs_met(play, Purpose.SEARCH, play.ruleset.search.check, who, dcs, order.edge)


def _is_sharp(play: Play, order: Searching, who: Group) -> bool:
    return bool(_dcs_met(play, order, who, {order.dc}))


def _report(
    play: Play, order: Searching, who: Group, place: str, sharp: bool, finds: int | None
) -> None:
    """`sharp` is for what the map does not show. `finds` is None for a place that is not on it."""
    unknown = finds is None and order.hidden is None
    found = None if unknown else bool(finds or (sharp and order.hidden))
    outcome = {True: ": there is something", False: ": nothing is found", None: ""}[found]
    text = f"{they(who.characters, 'search')} {place}{outcome}."
    play.tell(who, Searched(who.ids, found, text=text))


def _secret_doors(
    play: Play, order: Searching, who: Group, direction: Direction | None
) -> list[tuple[Exit, Dc]]:
    area = play.areas.get(who.area_id)
    return [
        (exit, unless_null(secrets.dc_of(exit), order.dc))
        for exit in (secrets.unfound_doors(play, who, area) if area else [])
        if direction is None or exit.direction_from(who.area_id) in (direction, None)
    ]


def _search_wall(
    play: Play, order: Searching, who: Group, feet: int, direction: Direction | None
) -> Iterator[Quote]:
    sections = Fraction(feet, play.ruleset.search.wall_feet)
    # Each takes a section of their own, so more searchers than sections is no help.
    who.characters = who.characters[: ceil(sections)]
    rounds, left = divmod(sections, len(who.characters))
    place = f"the {direction} wall" if direction else ALL_WALLS
    turns = rounds + min(Fraction(1), left)
    knows_dcs = play.by_referee and play.ruleset.search.check.takes_dc
    dcs = {dc for _, dc in _secret_doors(play, order, who, direction)} if knows_dcs else set()
    if not (yield from _look_closely(play, order, who, place, turns, feet, dcs)):
        return
    hidden = _secret_doors(play, order, who, direction)
    dcs = {dc for _, dc in hidden} | ({order.dc} if order.hidden or not hidden else set())
    met = _dcs_met(play, order, who, dcs)
    exits = [exit for exit, dc in hidden if dc in met]
    _report(
        play, order, who, place, order.dc in met, len(exits) if who.area_id in play.areas else None
    )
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
        if ids := [each.id for each in _with_a_try(play, who, ALL_WALLS)]:
            feet = play.ruleset.search.wall_feet * len(ids)
            order = Search(character_ids=ids, feet=feet)
            label = f"Search {feet} feet of wall"
            yield Offer(Topic.EXPLORING, "Search the walls", None, label, order)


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
        order = TapWall(character_id=who.id)
        label = f"{who.name} taps for a hidden door"
        yield Offer(Topic.EXPLORING, "Tap the walls", None, label, order)


def _in(chest: SeenTreasure) -> str:
    return f"in {chest.id}"


def _search_for_treasure(
    play: Play, order: Searching, who: Group, place: str, turns: int, chest: SeenTreasure | None
) -> Iterator[Quote]:
    inside = chest.id if chest else None
    if not (yield from _look_closely(play, order, who, _in(chest) if chest else place, turns)):
        return
    sharp = _is_sharp(play, order, who)
    if chest and not treasure.reach_for(play, who, chest):
        return
    area = play.areas.get(who.area_id)
    finds = secrets.unfound_treasure(play, who, area, inside) if area and sharp else []
    _report(play, order, who, place, sharp, len(finds) if area else None)
    if area and finds:
        secrets.find_treasure(play, who, area, finds)


class Investigate(Searching):
    character_ids: CharacterIds


@procedure({"characterIds": ["mira"]})
def investigate(play: Play, order: Investigate) -> Iterator[Quote]:
    """Go over an area for hidden treasure."""
    who = choosing.group(play, order, order.character_ids)
    yield from _search_for_treasure(
        play, order, who, THE_AREA, play.ruleset.search.area_turns, None
    )


@investigate.offered
def _investigating(play: Play) -> Offers[Investigate]:
    for who in offering.ready_groups(play):
        if ids := [each.id for each in _with_a_try(play, who, THE_AREA)]:
            order = Investigate(character_ids=ids)
            yield Offer(Topic.EXPLORING, "Investigate", None, "Investigate the area", order)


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
    elif (yield from _look_closely(play, order, who, OFF_THE_MAP, turns)):
        _report(play, order, who, OFF_THE_MAP, _is_sharp(play, order, who), None)


@search_container.offered
def _rummaging(play: Play) -> Offers[SearchContainer]:
    check = play.ruleset.search.check
    for who in offering.ready_groups(play):
        chests = looking.worth_searching(play, who)
        searchers = who.characters if chests else []
        ranked = sorted(searchers, key=lambda each: -rolling.chance(play, check, each).odds)
        for each in chests:
            for best in _with_a_try(play, replace(who, characters=ranked), _in(each))[:1]:
                order = SearchContainer(character_id=best.id, treasure_id=each.id)
                label = f"Search {each.name} for a compartment"
                yield Offer(
                    Topic.TREASURE, "Search for a compartment", Target.treasure(each), label, order
                )
