"""What happens as characters leave one area and come into another."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import permutations
from typing import Annotated

from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.rules import (
    at_hand,
    bodies,
    doors,
    joining,
    light_ids,
    looking,
    onlookers,
    place_names,
    secrets,
    sight,
    town,
    trap_sites,
    traps,
    way_names,
    wayfinding,
)
from linkboy.game.rules.doors import DoorEvent
from linkboy.game.state.dungeon import Area, Creature, Exit
from linkboy.game.state.party import Character, Group, Party
from linkboy.game.words import listed, they


class CreaturesPresent(Event, tag="creatures.present"):
    """For the referee: the party has come upon an area's creatures. `startEncounter` uses them."""

    area_id: str
    character_ids: list[str]
    creatures: list[Creature]


class AreaEntered(Event, tag="area.entered"):
    """For the referee: characters have come into an area that has a label or a title."""

    area_id: str
    label: str | None
    title: str | None
    name: Annotated[str | None, about("What their party calls it. Null if it has not seen it.")]
    character_ids: list[str]


class PartyMet(Event, tag="party.met"):
    """Another party is in the same area."""

    name: str


class DoorSmelled(DoorEvent, tag="door.smelled"):
    """Something beyond a door can be smelled."""


def roll_call(creatures: list[Creature]) -> str:
    return listed(f"{each.count} {each.name}" for each in creatures)


def stop_hiding_and_holding(play: Play, group: Group) -> None:
    """Those who move are no longer hiding, nor holding any door."""
    area, ids = play.areas.get(group.area_id), group.ids
    held = [*(area.exit_ids if area else ()), group.last_door_id]
    for each in group.characters:
        held += each.held_off_map
        each.hiding, each.held_off_map = False, ()
    for exit in play.exits.many([id for id in held if id]):
        doors.let_go(play, exit, ids)
    trap_sites.leave(group)


def relocate(play: Play, group: Group, area_id: str | None) -> None:
    """Puts them in another place. What they see and meet there is left to `arrive`."""
    onlookers.see_leave(play, group, area_id)
    joining.walk_away(play, group)
    _step_to(play, group, area_id, outside=group.outside and not area_id)


def go_outside(play: Play, group: Group) -> None:
    """No creatures follow them out."""
    joining.take_out(play, group)
    if group.area_id not in play.areas:
        at_hand.walk_on(play, group)
        move_on(play, group)
    onlookers.see_leave(play, group, None)
    _step_to(play, group, None, outside=True)


def _step_to(play: Play, group: Group, area_id: str | None, *, outside: bool = False) -> None:
    stop_hiding_and_holding(play, group)
    joining.end_wait(group.characters)
    at_hand.leave(play, group, area_id)
    for each in [*group.characters, *bodies.carried_by(play, group)]:
        town.cross(play, each, outside=outside)
        each.area_id, each.unfinished = area_id, None
    group.area_id = area_id
    bodies.let_go_of_those_moved(play)
    light_ids.come_upon(play, group)


def put_down(play: Play, group: Group, area_id: str | None) -> None:
    """They are there at once, by no way, so no creatures follow."""
    if area_id != group.area_id or group.outside:
        joining.take_out(play, group)
        onlookers.see_leave(play, group, area_id)
    entering = group.outside
    _step_to(play, group, area_id)
    if not entering:
        bodies.come_back(play, group)
    group = Group(group.party, area_id, [each for each in group.characters if each.active])
    if not group.characters:  # a body sees nothing, and joins nothing
        looking.light_falls(play, area_id)
        for there in play.groups_in(area_id):
            bodies.come_upon(play, there)
        return
    if area := play.areas.get(area_id):
        arrive(play, group, area)
    else:
        join_encounter(play, group)
        meet_others(play, group)
        bodies.come_upon(play, group)


def move_on(play: Play, group: Group) -> None:
    """A move that the map does not show: what was dropped is left behind."""
    if group.last_door:
        group.last_door.settle()
    if group.area_id in play.areas:
        stop_hiding_and_holding(play, group)
        return
    _step_to(play, group, group.area_id, outside=group.outside)
    stayed = [id for id in play.everyone_with(group).ids if id not in group.ids]
    if not stayed:
        bodies.leave_behind(play, group)
    for light in () if stayed else play.game.lights:
        if not light.holder_id and sight.place_of_light(play, light) == sight.place_of(group):
            light.area_id, light.left_behind = None, True


def fetch_ahead(play: Play, group: Group, exit: Exit) -> None:
    """Asks for what `go_through` will read, so that a game that is not cached starts over less."""
    near, far = group.area_id or "", exit.beyond(group.area_id)
    looking.fetch(play, group.party.id, [far], play.areas[near].exit_ids)
    exit_ids = play.areas[far].exit_ids
    looking.fetch(play, group.party.id, [], exit_ids)
    play.areas.need(way.beyond(far) for way in play.exits.many(exit_ids))


def go_through(
    play: Play, group: Group, exit: Exit, company: list[Character], *, fleeing: bool
) -> None:
    """The `company` is all who share this walk. Some may have sent their command first."""
    party, near = group.party, group.area_id
    area = play.areas[exit.beyond(near)]
    if not fleeing:
        looking.map_way_taken(play, group, exit)
    if course := doors.remember(play, party.id, exit).course:
        course.feet = exit.feet  # they have paced it
    leaders = [each for each in company if each.area_id == area.id]
    with _still_in(near, leaders):  # so that their lights are with those who follow
        traps.take_exit(play, group, exit, fleeing=fleeing)
    relocate(play, group, area.id)
    at_hand.come_through(play, group, exit, near)
    if leaders:
        _follow_in(play, group, fleeing=fleeing)
    else:
        arrive(play, group, area, fleeing=fleeing)
    traps.enter(play, group, exit, fleeing=fleeing)
    if not fleeing:
        secrets.notice_in_passing(play, group, area)


@contextmanager
def _still_in(area_id: str | None, characters: list[Character]) -> Iterator[None]:
    places = [each.area_id for each in characters]
    for each in characters:
        each.area_id = area_id
    yield
    for each, place in zip(characters, places, strict=True):
        each.area_id = place


def _follow_in(play: Play, group: Group, *, fleeing: bool) -> None:
    """Their companions' arrival has told all there is to tell, unless these bring the light."""
    if not fleeing:
        join_encounter(play, group)
    looking.light_falls(play, group.area_id)
    looking.take_in(play, play.everyone_with(group), mapping=not fleeing)


def arrive(
    play: Play, group: Group, area: Area, *, fleeing: bool = False, all_at_once: bool = False
) -> None:
    _look_about(play, group, area, fleeing=fleeing)
    meet_others(play, group, all_at_once=all_at_once)
    _take_note(play, group, area)


def find_themselves(play: Play, groups: list[Group], were_in: Mapping[str, str | None]) -> None:
    """The map has changed under them. `were_in` has the area that each of them had before."""

    def origins(group: Group) -> set[str | None]:
        return {were_in.get(id, group.area_id) for id in group.ids}

    for group in groups:
        light_ids.come_upon(play, group)
        _look_about(play, group, play.areas[group.place], fleeing=False)
    for area_id in dict.fromkeys(group.place for group in groups):
        for we, other in permutations(play.groups_in(area_id), 2):
            if origins(we) != origins(other):
                _meet(play, we, other.party)
        looking.light_falls(play, area_id)
    for group in groups:
        _take_note(play, group, play.areas[group.place])


def _look_about(play: Play, group: Group, area: Area, *, fleeing: bool) -> None:
    if not fleeing:  # a chase takes in others only once it is known to have followed
        join_encounter(play, group)
    # Those of the party who were here already may have the light.
    looking.look(play, play.everyone_with(group), mapping=not fleeing)
    looking.note_depth(play, group.party, area)
    wayfinding.note_arrival(group.party, area.id)


def _take_note(play: Play, group: Group, area: Area) -> None:
    _smell_beyond_doors(play, group, area)
    tell_of_the_key(play, group, area)
    if area.creatures:
        text = f"{place_names.in_the_key(area)} holds {roll_call(area.creatures)}."
        event = CreaturesPresent(area.id, group.ids, list(area.creatures), text=text)
        play.tell(group, event, secret=True)


def tell_of_the_key(play: Play, group: Group, area: Area) -> None:
    """Tells the referee which page to turn to, and what the players call the place."""
    if not (area.label or area.title):
        return
    name = looking.known_area(play, group.party_id, area.id).name
    alias = f", to them {place_names.in_a_sentence(name)}" if name else ""
    text = f"{they(group.characters, 'enter')} {place_names.in_the_key(area)}{alias}."
    event = AreaEntered(area.id, area.label, area.title, name, group.ids, text=text)
    play.tell(group, event, secret=True)


def join_encounter(play: Play, newcomers: Group) -> None:
    """Those who walk in on their party's encounter are in it, with any that they bring."""
    if play.game.encounters:
        joining.gather(play, newcomers)


def meet_others(play: Play, group: Group, *, all_at_once: bool = False) -> None:
    """Where every party comes `all_at_once`, each is told as it arrives itself."""
    for other in play.groups_in(group.area_id):
        if other.party is not group.party:
            _meet(play, group, other.party)
            if not all_at_once:
                _meet(play, other, group.party)
    looking.light_falls(play, group.area_id)


def _meet(play: Play, we: Group, they: Party) -> None:
    play.tell(we, PartyMet(they.name, text=f"Another party is here: {they.name}."))


def _smell_beyond_doors(play: Play, group: Group, area: Area) -> None:
    exits = [exit for exit in looking.known_exits(play, group) if exit.door]
    neighbours = play.areas.many([exit.beyond(area.id) for exit in exits])
    for exit, beyond in zip(exits, neighbours, strict=True):
        if any(creature.odorous for creature in beyond.creatures):
            warn(group.party.id, exit)
            text = f"A stench comes from beyond {way_names.title(play, group, exit)}."
            if not play.effort.nearly_spent:
                play.tell(group, DoorSmelled(exit.id, None, text=text))


def warn(party_id: str, exit: Exit) -> None:
    """The party now knows that something is beyond this door."""
    if exit.door and party_id not in exit.door.warned:
        exit.door.warned.append(party_id)
