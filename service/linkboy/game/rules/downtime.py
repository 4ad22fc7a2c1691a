"""Days pass in one command, and with little to tell."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.rules import idling, timers, town
from linkboy.game.state.burning import Timer
from linkboy.game.words import DAY, are


class DungeonOccupied(Event, tag="dungeon.occupied"):
    """For the referee: a group was in the dungeon while others spent days outside."""

    character_ids: list[str]
    undisturbed: Annotated[bool, about("It was spared wandering checks and fatigue.")]


@contextmanager
def passing(play: Play, seconds: Fraction, *, undisturbed: bool) -> Iterator[None]:
    """Wraps the referee's jump in time."""
    began, days = play.now, seconds >= DAY
    held = [
        (timer, timer.ends_at, timer.full)
        for timer in play.game.timers.values()
        if days and timer.repeats and timer.ends_at is not None and timer.full and timer.full < DAY
        if undisturbed or _is_outside(play, timer)
    ]
    for timer, _, _ in held:
        timer.ends_at = None
    play.undisturbed = undisturbed
    yield
    play.undisturbed = False
    for timer, due, period in held:
        _catch_up(play, timer, due, period)
    if days and any(each.outside for each in play.active()):
        _tell_who_stayed(play, undisturbed=undisturbed, stopped=play.now - began < seconds)


def _is_outside(play: Play, timer: Timer) -> bool:
    if timer.character_id:
        return play.game.characters[timer.character_id].outside
    return town.is_away(play, timer.party_id)


def _catch_up(play: Play, timer: Timer, due: Fraction, period: Fraction) -> None:
    """One line stands for every time that it came round."""
    times = max(0, (play.now - due) // period + 1)
    timer.ends_at = due + times * period
    if times:
        often = "once" if times == 1 else f"{times:,} times"
        timers.announce(play, timer, timers.TimerExpired, f"has come round {often}")


def _tell_who_stayed(play: Play, *, undisturbed: bool, stopped: bool) -> None:
    for group in play.groups(each for each in play.active() if not each.outside):
        if group.party.route or idling.waits(play, group.party_id):
            continue  # nothing would have come upon them anyway
        if undisturbed:
            how = (
                "with no wandering checks, though their lights burnt and they needed food. To play "
                "that time out, undo it and pass it again, not undisturbed"
            )
        elif stopped and play.encounter_of(group):
            how = (
                "where creatures have stopped the time for everyone. Settle that encounter, and "
                "then pass the rest undisturbed, or after they leave the dungeon"
            )
        else:
            continue
        text = f"{are(group.characters)} still in the dungeon, {how}."
        play.tell(group, DungeonOccupied(group.ids, undisturbed, text=text), secret=True)
