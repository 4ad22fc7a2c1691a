"""The one mark that stands for all the traps of a place."""

from collections.abc import Iterable
from typing import Literal

from linkboy.game.state.dungeon import Trap, TrapState
from linkboy.game.views.map_parts import SeenTrap

TrapMark = Literal["trap", "sprung", "disarmed"]

_WORST_FIRST: dict[TrapState, TrapMark] = {
    TrapState.ARMED: "trap",
    TrapState.SPRUNG: "sprung",
    TrapState.DISARMED: "disarmed",
}


def trap_mark(traps: Iterable[Trap | SeenTrap]) -> TrapMark | None:
    states = {each.state for each in traps}
    return next((mark for state, mark in _WORST_FIRST.items() if state in states), None)
