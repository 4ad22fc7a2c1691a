"""`overrule` waives every rule in a command's way, so the referee is first told of them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from linkboy.game import remedies
from linkboy.game.play import Play
from linkboy.game.refusal import AgainstTheRules, Refusal


@contextmanager
def first_objection_only(play: Play) -> Iterator[None]:
    """For a later part of a command, which stops there and leaves the earlier parts standing."""
    objections, play.objections = play.objections, None
    try:
        yield
    finally:
        play.objections = objections


@contextmanager
def all_objections_at_once(play: Play) -> Iterator[None]:
    """Runs the referee's command on past each rule that refuses it, and then refuses it for all.

    A player is stopped at the first, because what lies beyond it may be secret, and is pointed to
    no remedy that is the referee's.
    """
    if play.overrule or not play.by_referee:
        try:
            yield
        except Refusal as alone:
            if not play.by_referee and alone.remedy in remedies.REFEREES:
                alone.remedy = None
            raise
        return
    objections: list[AgainstTheRules] = []
    play.objections = objections
    try:
        yield
    except Refusal:
        if not objections:
            raise
    finally:
        play.objections = None
    if objections:
        first, *others = dict.fromkeys(each.code for each in objections)
        details = dict.fromkeys(each.detail for each in objections)
        refusal = AgainstTheRules(first, " Also: ".join(details), remedy=objections[0].remedy)
        refusal.others = others
        for each in objections:
            refusal.faults |= each.faults
        raise refusal
