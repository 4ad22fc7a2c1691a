"""Timers that were set in rounds.

Where rounds are being counted, such a timer is held between commands, so that a real-time clock
does not run it down while the table talks. Time that a command spends still counts against it.
"""

from linkboy.game.exact import Fraction, exact
from linkboy.game.play import Play
from linkboy.game.rules import lights, timers
from linkboy.game.state.burning import Timer
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Party

Counter = Encounter | Party
"""Whose rounds count a timer: an encounter's, or the turn order's."""


def _counter(play: Play, timer: Timer) -> Counter | None:
    """For a timer that is on nobody, any encounter of its party will do."""
    if timer.round_seconds is None:
        return None
    bearer = play.game.characters.get(timer.character_id or "")
    for each in play.game.encounters:
        theirs = each.party_id == timer.party_id and each.stage is not Stage.PENDING
        if theirs and (not bearer or bearer.whereabouts == play.group_of(each).whereabouts):
            return each
    party = play.game.parties[timer.party_id]
    return party if party.round else None


def _is_shared(play: Play, timer: Timer) -> bool:
    """One that is on nobody goes by the clock in fights, which has their shared rounds once."""
    in_turn_order = play.game.parties[timer.party_id].round
    return play.ruleset.clock.actions_take_time and not (timer.character_id or in_turn_order)


def release(play: Play, *, only_shared: bool = False) -> None:
    for timer in play.game.timers.values():
        if timer.held is not None and (not only_shared or _is_shared(play, timer)):
            timer.ends_at, timer.held = play.now + timer.held, None


def hold(play: Play, fights: list[Encounter] | None = None) -> None:
    """Takes off the clock all that rounds are counting, or only those that some `fights` are."""
    for timer in play.game.timers.values():
        if timer.held is not None or not (left := timer.remaining(play.now)) or left < 0:
            continue
        if (counter := _counter(play, timer)) and (fights is None or counter in fights):
            timer.ends_at, timer.held = None, left


def count_off(play: Play, counter: Counter, seconds: Fraction | None = None) -> None:
    """Takes a round, or so many `seconds`, off its timers, and leaves the clock as it is."""
    for timer in list(play.game.timers.values()):
        left, gone = timer.remaining(play.now), timer.round_seconds if seconds is None else seconds
        if left is None or gone is None or _counter(play, timer) is not counter:
            continue
        if _is_shared(play, timer):
            continue
        timer.ends_at, timer.held = play.now + left - gone, None
        if left <= gone:
            timers.run_out(play, timer)
    lights.follow_spells(play)


def follow_new_rules(play: Play) -> None:
    """Each keeps its number of rounds, however long a round now is. None may be held."""
    seconds = exact(play.ruleset.clock.round_seconds)
    for timer in play.game.timers.values():
        if timer.round_seconds and timer.full and timer.ends_at is not None:
            stretch, timer.round_seconds = seconds / timer.round_seconds, seconds
            timer.full *= stretch
            timer.ends_at = play.now + (timer.ends_at - play.now) * stretch
