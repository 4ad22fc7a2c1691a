"""Doors open, shut by themselves, and are remembered as they were last seen."""

from collections.abc import Iterator

from msgspec.structs import replace

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.remedies import Remedy
from linkboy.game.rules import rolling, way_names
from linkboy.game.rules.rolling import Purpose
from linkboy.game.state.dungeon import Door, Exit
from linkboy.game.state.knowledge import Course, KnownExit, SeenDoor
from linkboy.game.state.party import Group, LastDoor, Since
from linkboy.game.words import capital


class DoorEvent(Event):
    """`exitId` is null for a door that is not on the map, and `door` is then its label."""

    exit_id: str | None
    door: str | None


class DoorOpened(DoorEvent, tag="door.opened"):
    """A door is open."""


class DoorShut(DoorEvent, tag="door.shut"):
    """A door is shut."""


class SpikeSlipped(DoorEvent, tag="spike.slipped"):
    """A spike has given way. A party hears of it when it sees the door."""


def reference(exit: Exit) -> tuple[str | None, str | None]:
    """An event's `exitId` and `door`."""
    return (None, exit.off_map.label) if exit.off_map else (exit.id, None)


def at_hand(play: Play, group: Group) -> Exit | None:
    """The way that a group last touched, unless it has moved on."""
    return play.exits.get(group.door_at_hand_id)


def is_new(play: Play, exit: Exit) -> bool:
    """Whether this is a door off the map that a command has named, and the game not yet kept."""
    return play.exits.get(exit.id) is not exit


def step_up(play: Play, group: Group, exit: Exit) -> None:
    """From now on this is the door at hand. A new one replaces any that had its name."""
    last, new = group.last_door, is_new(play, exit)
    play.at_door = group.whereabouts
    if new:
        play.exits[exit.id] = exit
        play.game.closing_doors.pop(exit.id, None)
        del play.known_exits(group.party.id)[exit.id]
        group.party.doors_labelled += bool(exit.off_map and exit.off_map.label)
    if last and last.exit_id == exit.id and not new and last.since is not Since.MOVED_ON:
        last.settle()
        last.left_by = [id for id in last.left_by if id not in group.ids]
        if not (exit.door and exit.door.open):  # it is before them again, not behind
            last.since = Since.STAYED
    else:
        if last and last.exit_id != exit.id and last.since is not Since.STAYED:
            outlive_forcing(play, last.exit_id)
        group.last_door = LastDoor(exit.id)
    catch_sight(play, group, exit)


def sticks(play: Play, door: Door) -> bool:
    return play.ruleset.doors.stuck if door.stuck is None else door.stuck


def is_stuck(play: Play, door: Door) -> bool:
    return not door.open and sticks(play, door)


def bar_in_reach(door: Door, group: Group) -> bool:
    return door.bar_side == group.place


def appearance(play: Play, door: Door) -> SeenDoor:
    stuck = is_stuck(play, door)
    return SeenDoor(door.kind, door.secret, door.open, stuck, door.locked, door.barred, door.spiked)


def is_plain(exit: Exit, area_id: str | None) -> bool:
    door = exit.door
    return not (door and door.secret) or door.open or door.plain_from == area_id


def is_known(play: Play, party_id: str, exit: Exit, area_id: str | None) -> bool:
    """Whether a party that stands in `area_id` knows of this exit."""
    if is_plain(exit, area_id):
        return True
    known = play.known_exits(party_id).get(exit.id)
    return bool(known and known.found)


def remember(play: Play, party_id: str, exit: Exit) -> KnownExit:
    known = play.known_exits(party_id).setdefault(exit.id, KnownExit())
    if not known.found and known.course and set(known.course.between) != set(exit.between):
        known.mapped_from, known.course = [], None  # that was another exit, which had this id
    known.found, known.as_of = True, play.version
    known.door = appearance(play, exit.door) if exit.door else None
    if exit.door and exit.door.open:  # Until they see it so, their failed tries still count.
        exit.door.tries.pop(party_id, None)
    return known


def measured_feet(play: Play, group: Group, exit: Exit) -> int | None:
    """How long the party's map says that a way is."""
    known = play.known_exits(group.party.id).get(exit.id)
    return (known.course or exit).feet if known and len(known.mapped_from) == 2 else None


def subject(play: Play, group: Group, exit: Exit) -> str:
    """To begin a refusal: `The door`, unless it has a title of its own."""
    return capital(way_names.own_title(play, group, exit) or "the door")


def require_unfastened(play: Play, exit: Exit, door: Door, group: Group) -> None:
    it = subject(play, group, exit)
    if door.locked:
        play.refuse(
            Code.DOOR_LOCKED, f"{it} is locked. Use its key, or pick the lock.", remedy="unlockDoor"
        )
    if door.barred:
        near = bar_in_reach(door, group)
        advice = "Lift the bar first" if near else "The referee can unlock it"
        remedy: Remedy | None = "liftBar" if near else "unlockDoor" if play.by_referee else None
        play.refuse(Code.DOOR_BARRED, f"{it} is barred. {advice}.", remedy=remedy)
    if door.spiked == "shut":
        play.refuse(
            Code.DOOR_SPIKED, f"{it} is spiked shut. Pull the spike first.", remedy="removeSpike"
        )


def require_not_held(play: Play, group: Group, door: Door) -> None:
    holder = play.game.characters.get(door.held_by or "")
    if holder and holder.party_id != group.party.id:
        play.refuse(Code.DOOR_HELD, "Someone else holds the door. Wait, or find another way.")


def _onlookers(play: Play, exit: Exit) -> list[Group]:
    """One group of each party that can see this door: of two, the one that is using it."""
    if exit.off_map:
        party = play.game.parties[exit.off_map.party_id]
        there = [Group(party, place or None, []) for place in party.last_doors]
        there = [each for each in there if each.door_at_hand_id == exit.id]
    else:
        there = play.groups_in(*exit.between)
        there = [each for each in there if is_known(play, each.party_id, exit, each.area_id)]
    there.sort(key=lambda each: each.whereabouts == play.at_door)
    return list({each.party_id: each for each in there}.values())


def show(play: Play, exit: Exit) -> None:
    for group in _onlookers(play, exit):
        remember(play, group.party_id, exit)


def announce(
    play: Play, exit: Exit, kind: type[DoorEvent], text: str, *, besides: str | None = None
) -> None:
    """Tells those at the door, or else the referee. `{}` in the text stands for the door."""
    onlookers = _onlookers(play, exit)
    for group in onlookers:
        remember(play, group.party_id, exit)
        if group.party_id != besides:
            sentence = capital(text.format(way_names.title(play, group, exit)))
            play.tell(group, kind(*reference(exit), text=sentence))
    if not onlookers:
        sentence = capital(text.format(way_names.for_referee(exit)))
        play.tell_referee(kind(*reference(exit), text=sentence))


def catch_sight(play: Play, group: Group, exit: Exit) -> KnownExit:
    """They come to a door again, and learn if its spike is gone."""
    before = play.known_exits(group.party_id).get(exit.id) or KnownExit()
    spiked = before.found and before.door and before.door.spiked
    if spiked and exit.door and not exit.door.spiked:
        text = f"The spike no longer holds {way_names.title(play, group, exit)}."
        play.tell(group, SpikeSlipped(*reference(exit), text=text))
    return _seen_from(remember(play, group.party_id, exit), exit, group.area_id)


def _seen_from(known: KnownExit, exit: Exit, area_id: str | None) -> KnownExit:
    """A split or a merger may have given it this end since they last saw it."""
    if known.course and area_id in exit.between and area_id not in known.course.between:
        known.mapped_from = [end for end in known.mapped_from if end in exit.between]
        known.course = None
    return known


def see_course(known: KnownExit, exit: Exit) -> None:
    """They see it as it now is, but not that a split or a merger has changed its far end."""
    old, known.course = known.course, None
    if old and any(end not in exit.between for end in known.mapped_from):
        now = Course.of(exit)
        directions = {end: now.directions.get(end, old.directions[end]) for end in old.between}
        known.course = replace(now, between=old.between, directions=directions, feet=old.feet)


def draw(play: Play, party_id: str, exit: Exit, area_id: str) -> KnownExit:
    """Puts an exit on the party's map of one area."""
    known = _seen_from(remember(play, party_id, exit), exit, area_id)
    if area_id not in known.mapped_from:
        known.mapped_from.append(area_id)
    return known


def swing_open(
    play: Play, exit: Exit, door: Door, text: str = "{} opens.", *, besides: str | None = None
) -> None:
    door.open, door.spiked, door.spike_tested, door.held_by = True, None, False, None
    start_closing(play, exit, door)
    announce(play, exit, DoorOpened, text, besides=besides)


def forget_forcing(door: Door) -> None:
    """The last forcing no longer bears on a meeting at this door."""
    door.alerted, door.off_guard = False, []


def outlive_forcing(play: Play, exit_id: str) -> None:
    """Those who came through this door have turned to something else. A failed try still tells."""
    if (exit := play.exits.get(exit_id)) and exit.door and not exit.door.tries:
        forget_forcing(exit.door)


def start_closing(play: Play, exit: Exit, door: Door) -> None:
    if door.open and play.ruleset.doors.shut:
        play.game.closing_doors[exit.id] = Fraction(play.turn * play.ruleset.clock.turn_seconds)


def shut(play: Play, exit: Exit, door: Door, text: str = "{} shuts.") -> None:
    door.open, door.spiked, door.held_by = False, None, None
    play.game.closing_doors.pop(exit.id, None)
    announce(play, exit, DoorShut, text)


def spike_slips(play: Play, exit: Exit, door: Door) -> bool:
    """Each spike is tried once."""
    if door.spike_tested or not (check := play.ruleset.doors.slip):
        return False
    door.spike_tested = True
    party_id = door.spiked_by or next(iter(play.game.parties))
    if not rolling.happens(play, Purpose.SPIKE, rolling.chance(play, check), party_id, secret=True):
        return False
    door.spiked = None
    announce(play, exit, SpikeSlipped, "The spike slips from {}.")
    return True


def let_close(play: Play, exit: Exit, text: str = "{} shuts.") -> None:
    """The door shuts by itself, unless it is held or its spike holds."""
    play.game.closing_doors.pop(exit.id, None)
    door = exit.door
    if not (door and door.open and play.ruleset.doors.shut) or door.held_by:
        return
    if not door.spiked or spike_slips(play, exit, door):
        shut(play, exit, door, text)


def let_go(play: Play, exit: Exit, character_ids: list[str]) -> None:
    if exit.door and exit.door.held_by in character_ids:
        exit.door.held_by = None
        start_closing(play, exit, exit.door)


def next_due(play: Play) -> Fraction | None:
    return min(play.game.closing_doors.values()) if play.game.closing_doors else None


def fire(play: Play) -> Iterator[None]:
    due = [id for id, at in play.game.closing_doors.items() if at <= play.now]
    for exit in play.exits.many(due):
        let_close(play, exit)
        yield
