"""Fights against the clock. Those that go on at the same time share their seconds."""

from linkboy.game import tasks
from linkboy.game.exact import ZERO, Fraction, exact
from linkboy.game.play import Play
from linkboy.game.rules import clock, encounters, round_timers
from linkboy.game.state.encounter import Encounter


def _cost(encounter: Encounter, length: Fraction) -> Fraction:
    """How far the clock must move for it to have lasted so long."""
    return max(ZERO, length - encounter.elapsed)


def _spend(play: Play, seconds: Fraction) -> Fraction:
    """Creatures that come upon another group wait: the fight has happened all the same."""
    fights = encounters.under_way(play)
    round_timers.release(play, only_shared=True)
    went = tasks.pass_for_all(play, seconds)
    for each in fights:
        each.elapsed += went
    return went


def round_cost(play: Play, fights: list[Encounter]) -> Fraction:
    round = clock.action_seconds(play, exact(play.ruleset.clock.round_seconds))
    return max((_cost(each, each.fought + round) for each in fights), default=ZERO)


def spend_round(play: Play, fights: list[Encounter]) -> None:
    """Takes the time of a round that is about to end."""
    if seconds := round_cost(play, fights):
        round_timers.hold(play)  # the round's end counts them
        _spend(play, seconds)


def ending_cost(encounter: Encounter, length: Fraction) -> Fraction:
    return _cost(encounter, max(length, encounter.fought))


def spend_the_rest(play: Play, encounter: Encounter, length: Fraction) -> None:
    """Takes whatever of an encounter's whole `length` has not yet passed."""
    others = [each for each in encounters.under_way(play) if each is not encounter]
    round_timers.hold(play, others)
    round_timers.count_off(play, encounter, max(ZERO, encounter.elapsed - encounter.fought))
    if seconds := ending_cost(encounter, length):
        clock.tell_time_passed(play, _spend(play, seconds))
