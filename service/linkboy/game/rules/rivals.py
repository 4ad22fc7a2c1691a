"""A party follows the route that the referee gave it, taking treasure and leaving traces."""

from collections.abc import Iterator

from linkboy.game import limits
from linkboy.game.events import Event
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.rules import (
    doors,
    game_size,
    gear,
    looking,
    onlookers,
    supplies,
    travel,
    treasure,
)
from linkboy.game.state.base import encode
from linkboy.game.state.dungeon import Area, Exit, Item, Treasure
from linkboy.game.state.party import Character, Group, Party, Route

FOOTPRINTS = "Footprints cross the floor."
RANSACKED = "Someone has been through this place, and taken what they could."


class RouteAdvanced(Event, tag="route.advanced"):
    """A party on a route has reached its next area."""

    area_id: str
    coins: int
    finished: bool
    items: onlookers.Takings = []
    supplies: dict[str, int] = {}


def walking_time(play: Play, characters: list[Character], exit: Exit) -> Fraction:
    # Rivals get their haul out somehow, so a load slows them but never strands them.
    feet_a_turn = play.ruleset.movement.feet_per_turn * max(1, gear.pace(play, characters))
    return Fraction(exit.feet * play.ruleset.clock.turn_seconds, feet_a_turn)


def stop(play: Play, party: Party) -> None:
    if party.route:
        party.route, party.astir = None, False
        for each in play.members(party.id):
            each.rested_at, each.rest_owed = play.now, ZERO


def next_due(play: Play) -> Fraction | None:
    arrivals = [party.route.arrives_at for party in play.game.parties.values() if party.route]
    return min(arrivals) if arrivals else None


def fire(play: Play) -> Iterator[None]:
    for party in play.game.parties.values():
        if party.route and party.route.arrives_at <= play.now:
            _advance(play, party, party.route)
            yield


def _advance(play: Play, party: Party, route: Route) -> None:
    groups = play.groups(play.active(party.id))
    exit = play.exits.get(route.exit_ids.pop(0))
    if not (exit and len(groups) == 1 and groups[0].area_id in exit.between):
        stop(play, party)  # the referee has since moved them, or changed the map
        return
    if game_size.is_full(play) or play.encounter_of(groups[0]):
        stop(play, party)
        return
    group, area = groups[0], play.areas[exit.beyond(groups[0].area_id)]
    if exit.door:
        exit.door.locked = exit.door.barred = False
        doors.swing_open(play, exit, exit.door, besides=party.id)
        exit.door.spiked, exit.door.spiked_by, exit.door.spike_tested = "open", party.id, False
        doors.show(play, exit)
    travel.relocate(play, group, area.id)
    known = looking.known_area(play, party.id, area.id)
    known.mapped = True
    coins, items, stock = _ransack(play, group, area)
    looking.show_changes(play, area.id)
    looking.note_depth(play, party, area)
    play.effort.charge(len(encode(known)))  # All that they learn is stored, though little is told.
    place = known.name or f"'{area.id}' in the dark"
    haul = (
        f" and takes {onlookers.in_words(coins, items, stock)}" if coins or items or stock else ""
    )
    text, taken = f"{party.name} reaches {place}{haul}.", onlookers.takings(items)
    play.tell(group, RouteAdvanced(area.id, coins, not route.exit_ids, taken, stock, text=text))
    travel.meet_others(play, group)
    onlookers.see_take(play, group, coins, items, stock)
    treasure.stow(group.characters[0], *items)
    if route.exit_ids and (onward := play.exits.get(route.exit_ids[0])):
        route.arrives_at = play.now + route.linger + walking_time(play, group.characters, onward)
    else:
        stop(play, party)


def _ransack(play: Play, group: Group, area: Area) -> tuple[int, list[Item], supplies.Stock]:
    """They empty whatever is not hidden. The items are still to be stowed."""
    laden = sum(each.coins for each in group.characters) > treasure.MAX_COINS
    plain = [each for each in area.treasure if each.plain and not laden]
    for each in plain:
        each.unlock()
        each.closed = False
    treasure.settle_ids(play, area)
    coins = sum(each.coins for each in plain)
    items = [item for each in plain for item in each.items]
    stock = _take_supplies(group.characters[0], plain)
    for each in plain:
        each.coins, each.items, each.trap = 0, [], None
    treasure.handle(play, group, *plain)
    treasure.share_out(group.characters, coins)
    for trace in (FOOTPRINTS, RANSACKED) if coins or items or stock else (FOOTPRINTS,):
        # A stored game may have them as "Fresh footprints".
        if not any(trace.lower() in each.lower() for each in area.traces):
            area.traces.append(trace)
    return coins, items, stock


def _take_supplies(leader: Character, piles: list[Treasure]) -> supplies.Stock:
    """They leave a pile's supplies if one pack could not hold them all."""
    taken: supplies.Stock = {}
    for pile in (each for each in piles if each.supplies):
        pack = dict(taken if leader.supplies is None else leader.supplies)
        supplies.add(pack, pile.supplies)
        if len(pack) <= limits.THINGS and max(pack.values()) <= limits.NUMBER:
            leader.supplies = None if leader.supplies is None else pack
            supplies.add(taken, pile.supplies)
            pile.supplies = {}
    return taken
