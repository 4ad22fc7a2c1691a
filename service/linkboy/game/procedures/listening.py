"""Characters learn what is beyond a door."""

import re
from collections.abc import Iterator
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import about
from linkboy.game.exact import exact
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import AtDoor, CharacterIds, Checked, Deed
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Fact, Offers, procedure
from linkboy.game.rules import attempts, building, clock, doors, rolling, travel, way_names
from linkboy.game.rules.doors import DoorEvent
from linkboy.game.rules.memo import remembered
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.base import Id, Integer
from linkboy.game.specs.contents import Creatures, Intelligence
from linkboy.game.specs.score_names import look_up
from linkboy.game.state.dungeon import Creature, Door, Exit
from linkboy.game.state.party import Character, Group
from linkboy.game.tasks import Quote
from linkboy.game.words import they

MIND_READING = re.compile(r"\b(?:esp|detect(?:ing)?[ _-]?thoughts|telepathy)\b", re.IGNORECASE)
NO_FACTS = about("Null if the game does not know what is beyond: the referee then says.")


class DoorListened(DoorEvent, tag="door.listened"):
    """Characters listened. A failed roll and silence give the same event."""

    character_ids: list[str]
    heard: Annotated[bool | None, NO_FACTS]


class ThoughtsDetected(DoorEvent, tag="thoughts.detected"):
    """A character reached for minds beyond a door."""

    character_id: str
    sensed: Annotated[bool | None, NO_FACTS]


class Sensing(AtDoor, Deed):
    beyond: Fact[Creatures | None] = None
    """Referee only: what is there, instead of what the map says. Empty for nothing."""


def _beyond(
    play: Play, order: Sensing, who: Group, exit: Exit
) -> tuple[list[Creature], bool] | None:
    """The creatures there and whether any characters are, or None if nobody has said."""
    if order.beyond is not None:
        return building.creatures(order.beyond), False
    if not exit.between:
        return None
    area = play.areas[exit.beyond(who.area_id)]
    return area.creatures, bool(play.groups_in(area.id))


def _has_listened(play: Play, exit_is_named: bool, door: Door | None, who: Character) -> bool:
    once = play.ruleset.doors.listen_once_a_turn and exit_is_named
    return bool(once and door and who.id in door.listened and door.listened[who.id] == play.turn)


class Listen(Sensing, Checked):
    character_ids: CharacterIds
    dc: Fact[Integer | None] = None
    """Referee only: the target, in place of the ruleset's."""


@procedure({"characterIds": ["mira", "tam"], "exitId": "north"})
def listen(play: Play, order: Listen) -> Iterator[Quote]:
    """Listen at a door. The rolls are secret, and the undead make no sound."""
    who, check = choosing.group(play, order, order.character_ids), play.ruleset.doors.listen
    rolling.require_takes_dc(check, order.dc)
    exit = choosing.doorway(play, order, who, closed=True)
    for each in who.characters:
        if _has_listened(play, any(doors.reference(exit)), exit.door, each):
            play.refuse(
                Code.ALREADY_LISTENED, f"{each.name} has listened here. Wait for the next Turn."
            )
    door = choosing.door_of(exit)
    task = order.task(play, who, f"listen at {exit.id}")
    chances = (rolling.chance(play, check, each) for each in who.characters)
    yield task.quote(**attempts.odds_of(play, "hears", check, chances))

    doors.step_up(play, who, exit)
    if not task.carry_out():
        return
    door.listened |= dict.fromkeys(who.ids, play.turn)
    sharp = rolling.each_tries(
        play, Purpose.LISTEN, check, who.characters, secret=True, dc=order.dc, edge=order.edge
    )
    heard = None
    if there := _beyond(play, order, who, exit):
        creatures, people = there
        heard = bool(sharp) and (people or any(not each.undead for each in creatures))
        door.heard[who.party.id] = heard
    if heard:
        travel.warn(who.party.id, exit)
    outcome = {True: ": something stirs", False: ": nothing is heard", None: ""}[heard]
    text = f"{they(who.characters, 'listen')} at {way_names.title(play, who, exit)}{outcome}."
    play.tell(who, DoorListened(*doors.reference(exit), who.ids, heard, text=text))


@listen.offered
def _listening(play: Play) -> Offers[Listen]:
    for who, way, door in offering.closed_doors_in_reach(play):
        ids = [c.id for c in who.characters if not _has_listened(play, bool(way.id), door, c)]
        if ids and not (way.id and door and door.open):
            order = Listen(character_ids=ids, exit_id=way.id)
            yield Offer(Topic.DOORS, "Listen", way, f"Listen at {way.name}", order)


class DetectThoughts(Sensing):
    character_id: Id


@procedure({"characterId": "mira", "exitId": "north"})
def detect_thoughts(play: Play, order: DetectThoughts) -> Iterator[Quote]:
    """Sense minds beyond a door. The undead and the mindless have none."""
    character, who = choosing.alone(play, order, order.character_id)
    exit = choosing.doorway(play, order, who, closed=True)
    ruleset = play.ruleset
    seconds = clock.action_seconds(
        play, exact(ruleset.doors.thoughts_turns * ruleset.clock.turn_seconds)
    )
    task = order.task(play, who, f"detect thoughts at {exit.id}", seconds)
    yield task.quote()

    doors.step_up(play, who, exit)
    if not task.carry_out():
        return
    sensed = None
    if there := _beyond(play, order, who, exit):
        creatures, people = there
        sensed = people or any(
            not each.undead and each.intelligence is not Intelligence.NONE for each in creatures
        )
    if sensed:
        travel.warn(who.party.id, exit)
    outcome = {True: "senses", False: "senses no", None: "reaches for"}[sensed]
    text = f"{character.name} {outcome} minds beyond {way_names.title(play, who, exit)}."
    play.tell(who, ThoughtsDetected(*doors.reference(exit), character.id, sensed, text=text))


@remembered
def _mind_readers(play: Play) -> set[str | None]:
    """By a skill, a spell or an item that their own party knows of."""
    open_timers = (each for each in play.game.timers.values() if not each.secret)
    readers = {each.character_id for each in open_timers if MIND_READING.search(each.name)}
    for who in offering.ready_characters(play):
        known = [f"{each.name} {each.magic if each.worn else ''}" for each in who.items]
        play.pace()
        skilled = look_up(who.skills, "detectThoughts") is not None
        if skilled or any(map(MIND_READING.search, known)):
            readers.add(who.id)
    return readers


@detect_thoughts.offered
def _detecting(play: Play) -> Offers[DetectThoughts]:
    for who, way, _ in offering.closed_doors_in_reach(play):
        for id in [id for id in who.ids if id in _mind_readers(play)][:1]:
            order = DetectThoughts(character_id=id, exit_id=way.id)
            label = f"Detect Thoughts beyond {way.name}"
            yield Offer(Topic.DOORS, "Detect Thoughts", way, label, order)
