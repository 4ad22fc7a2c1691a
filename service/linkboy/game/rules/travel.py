"""What happens as characters leave one area and come into another."""

from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.rules import doors, light_ids, looking, secrets, sight, trap_sites, traps
from linkboy.game.rules.doors import DoorEvent
from linkboy.game.state.dungeon import Area, Creature, Exit
from linkboy.game.state.party import Group, LastDoor, Party, Since
from linkboy.game.words import listed

BEHIND = "The door shuts behind them."


class CreaturesPresent(Event, tag="creatures.present"):
    """For the referee: the party has come upon an area's creatures. `startEncounter` uses them."""

    area_id: str
    character_ids: list[str]
    creatures: list[Creature]


class PartyMet(Event, tag="party.met"):
    """Another party is in the same area."""

    name: str


class DoorSmelled(DoorEvent, tag="door.smelled"):
    """Something beyond a door can be smelled."""


def roll_call(creatures: list[Creature]) -> str:
    return listed(f"{each.count} {each.name}" for each in creatures)


def _stop_hiding_and_holding(play: Play, group: Group) -> None:
    """Those who move are no longer hiding, nor holding any door."""
    area, ids = play.areas.get(group.area_id), group.ids
    held = [*(area.exit_ids if area else ()), group.party.last_door_id]
    for each in group.characters:
        held += each.held_off_map
        each.hiding, each.held_off_map = False, ()
    for exit in play.exits.many([id for id in held if id]):
        doors.let_go(play, exit, ids)
    trap_sites.leave(group)


def relocate(play: Play, group: Group, area_id: str | None) -> None:
    """Puts them in another place. What they see and meet there is left to `arrive`."""
    party, ids = group.party, group.ids
    _stop_hiding_and_holding(play, group)
    # An encounter follows those in it if they all go. If some stay, it stays with them.
    for encounter in play.game.encounters:
        staying = [id for id in encounter.character_ids if id not in ids]
        encounter.character_ids = staying or encounter.character_ids
    for each in group.characters:
        each.area_id, each.unfinished = area_id, None
    group.area_id = area_id
    party.step_away()
    light_ids.come_upon(play, group)


def put_down(play: Play, group: Group, area_id: str | None) -> None:
    """They are there at once, by no way."""
    relocate(play, group, area_id)
    if area := play.areas.get(area_id):
        arrive(play, group, area)
    else:
        join_encounter(play, group)


def leave_door(play: Play, group: Group) -> None:
    """Off the map, a party that walks on no longer sees the door that was at hand."""
    party = group.party
    exit = doors.at_hand(play, party)
    if exit and exit.door and exit.off_map:
        doors.let_go(play, exit, group.ids)
        # They see an unspiked door shut behind them, but are gone before a spike can slip.
        if exit.door.spiked:
            party.step_away()
        doors.let_close(play, exit, BEHIND)
        party.step_away()


def move_on(play: Play, group: Group) -> None:
    """A move that the map does not show: what was dropped is left behind."""
    group.party.settle()
    if group.area_id in play.areas:
        _stop_hiding_and_holding(play, group)
        return
    relocate(play, group, group.area_id)
    stayed = [id for id in play.everyone_with(group).ids if id not in group.ids]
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


def go_through(play: Play, group: Group, exit: Exit, *, fleeing: bool = False) -> None:
    party, near = group.party, group.area_id
    area = play.areas[exit.beyond(near)]
    if course := doors.remember(play, party.id, exit).course:
        course.feet = exit.feet  # they have paced it
    traps.take_exit(play, group, exit, fleeing=fleeing)
    relocate(play, group, area.id)
    party.last_door = LastDoor(exit.id, Since.CAME_THROUGH) if exit.door else None
    if all(each.area_id != near for each in play.active(party.id)):
        doors.let_close(play, exit, BEHIND)
    arrive(play, group, area, mapping=not fleeing)
    traps.enter(play, group, exit, fleeing=fleeing)
    if not fleeing:
        secrets.notice_in_passing(play, group, area)


def arrive(
    play: Play, group: Group, area: Area, *, mapping: bool = True, all_at_once: bool = False
) -> None:
    # Those of the party who were here already may have the light.
    join_encounter(play, group)
    looking.look(play, play.everyone_with(group), mapping=mapping)
    looking.note_depth(play, group.party, area)
    meet_others(play, group, all_at_once=all_at_once)
    _smell_beyond_doors(play, group, area)
    if area.creatures:
        text = f"{area.name} holds {roll_call(area.creatures)}."
        event = CreaturesPresent(area.id, group.ids, list(area.creatures), text=text)
        play.tell(group, event, secret=True)


def join_encounter(play: Play, newcomers: Group) -> None:
    """Those who walk in on their party's encounter are in it."""
    here = play.everyone_with(newcomers)
    encounter = play.encounter_of(here)
    if encounter and not encounter.character_ids:  # it began before the party had anyone in it
        encounter.character_ids = here.ids
    elif encounter and not play.encounter_of(newcomers):
        encounter.character_ids = [*encounter.character_ids, *newcomers.ids]


def meet_others(play: Play, group: Group, *, all_at_once: bool = False) -> None:
    """Where every party comes `all_at_once`, each is told as it arrives itself."""
    for other in play.groups_in(group.area_id):
        if other.party is not group.party:
            _meet(play, group.party, other.party)
            if not all_at_once:
                _meet(play, other.party, group.party)
    looking.light_falls(play, group.area_id)


def _meet(play: Play, we: Party, they: Party) -> None:
    play.tell(we.id, PartyMet(they.name, text=f"Another party is here: {they.name}."))


def _smell_beyond_doors(play: Play, group: Group, area: Area) -> None:
    exits = [exit for exit in looking.known_exits(play, group) if exit.door]
    neighbours = play.areas.many([exit.beyond(area.id) for exit in exits])
    for exit, beyond in zip(exits, neighbours, strict=True):
        if any(creature.odorous for creature in beyond.creatures):
            warn(group.party.id, exit)
            text = f"A stench comes from beyond {doors.title(exit, area.id)}."
            if not play.effort.nearly_spent:
                play.tell(group, DoorSmelled(exit.id, None, text=text))


def warn(party_id: str, exit: Exit) -> None:
    """The party now knows that something is beyond this door."""
    if exit.door and party_id not in exit.door.warned:
        exit.door.warned.append(party_id)
