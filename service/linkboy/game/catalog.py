"""Every procedure and every event. The APIs, their schemas and the reference derive from these."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Any

from linkboy.game import log, setup  # noqa: F401  (they declare events)
from linkboy.game.events import Event
from linkboy.game.procedures import (
    chests,
    clock,
    deeds,
    disarming,
    doors,
    encounters,
    flight,
    items,
    lights,
    listening,
    locks,
    mapping,
    movement,
    parties,
    refereeing,
    revealing,
    roster,
    rounds,
    searching,
    spikes,
    timers,
    traps,
    treasure,
    undoing,
)
from linkboy.game.procedures.procedure import Procedure

_LISTED: list[Procedure[Any]] = [
    clock.pass_time,
    clock.pause,
    clock.resume,
    undoing.undo,
    undoing.redo,
    lights.kindle_light,
    lights.relight_light,
    lights.douse_light,
    lights.refuel_light,
    lights.drop_light,
    lights.pick_up_light,
    lights.give_light,
    lights.adjust_light,
    lights.gust,
    timers.start_timer,
    timers.edit_timer,
    timers.cancel_timer,
    movement.move,
    movement.rest,
    movement.look_around,
    doors.force_door,
    doors.open_door,
    doors.shut_door,
    locks.unlock_door,
    locks.pick_lock,
    spikes.spike_door,
    spikes.remove_spike,
    spikes.hold_door,
    spikes.release_door,
    spikes.creatures_open_door,
    listening.listen,
    listening.detect_thoughts,
    searching.search,
    searching.tap_wall,
    searching.investigate,
    searching.search_container,
    traps.find_traps,
    disarming.disarm_trap,
    chests.open_chest,
    treasure.load_coins,
    treasure.drop_coins,
    items.take_item,
    items.pry,
    items.wear_item,
    items.give_supplies,
    deeds.act,
    deeds.hide,
    deeds.sneak,
    deeds.aid,
    deeds.danger_roll,
    deeds.situation_roll,
    rounds.skip_turn,
    rounds.end_turn,
    rounds.end_round,
    encounters.check_wandering,
    encounters.start_encounter,
    encounters.dismiss_encounter,
    encounters.stand,
    encounters.end_encounter,
    flight.flee,
    flight.run,
    flight.drop_lure,
    roster.add_character,
    roster.edit_character,
    roster.remove_character,
    parties.edit_party,
    parties.place_party,
    parties.send_party,
    mapping.add_area,
    mapping.edit_area,
    mapping.stock_area,
    mapping.remove_area,
    mapping.add_exit,
    mapping.edit_exit,
    mapping.remove_exit,
    revealing.reveal,
    revealing.conceal,
    refereeing.roll,
    refereeing.roll_table,
    refereeing.set_table,
    refereeing.remove_table,
    refereeing.note,
    refereeing.change_house_rules,
    refereeing.set_danger,
]

PROCEDURES = {each.name: each for each in _LISTED}


def _leaves(kind: type[Event]) -> Iterator[type[Event]]:
    for child in kind.__subclasses__():
        yield from _leaves(child) if child.__subclasses__() else [child]


# Each event is declared beside the rule that emits it.
EVENTS = sorted(_leaves(Event), key=lambda kind: str(kind.__struct_config__.tag))
AnyEvent: Any = reduce(or_, EVENTS)
