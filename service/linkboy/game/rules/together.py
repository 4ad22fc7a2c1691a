"""What companions do at the same time costs that time once, though each sends their own command.

A party keeps its latest timed deeds as stints. One who was idle during a stint can still use that
time, until it is a Turn old, but not for what has only since become possible.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from linkboy.game import limits
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.party import Character, Group, Party, Stint, Unfinished


class Timing(NamedTuple):
    """Where a deed lies on the clock."""

    name: str
    start: Fraction
    seconds: Fraction
    shared: bool  # a walk or a rest, which companions do as one
    alongside: bool = False  # it goes with the party's last action, and is not its next
    by_player: bool = False  # it is one player's part, so others may be a deed or two behind
    joins: Stint | None = None

    @property
    def is_over(self) -> bool:
        """Whether companions have finished it already, so that nothing since can hold it up."""
        stint = self.joins
        return bool(stint and stint.finished_ids and self.start + self.seconds <= stint.ended)


def timing(
    play: Play,
    group: Group,
    name: str,
    seconds: Fraction,
    *,
    meanwhile: bool | None,
    shared: bool,
    always_possible: bool,
    not_before: Fraction,
) -> Timing:
    party, now = group.party, play.now
    free = max([not_before, *(each.free_at for each in group.characters)])
    if meanwhile:
        return Timing(name, max(party.action_began, free), seconds, shared, alongside=True)
    if meanwhile is False or not play.ruleset.clock.together:
        return Timing(name, now, seconds, shared)

    by_player, last = _plays_a_part(play, party), _latest(play, party)
    same = next((s for s in joinable(play, party, group.characters) if s.name == name), None)
    joins = same if shared else None
    if last and joins:
        earliest = max(joins.began, free)
    elif last and by_player:
        possible = ZERO if always_possible else party.opened_at.get(group.place, ZERO)
        earliest = max(min(last.began, (same or last).began), free, possible)
    else:
        return Timing(name, now, seconds, shared, by_player and not seconds, by_player)
    # Only time that companions spent is free. What a running clock or another party has added
    # since is not, so whatever does not fit is charged from the present.
    spare = max(ZERO, last.ended - earliest)
    start = earliest if spare >= seconds else now - spare
    return Timing(name, start, seconds, shared, start < now or not seconds, by_player, joins)


def open_up(play: Play, group: Group, exit: Exit | None = None) -> None:
    """They have made something possible where they stand, and on both sides of any `exit`.

    What is done there next may depend on it, and so does not reach back before the present.
    """
    party = group.party
    if not party.stints:
        return  # nobody has time to make up
    oldest = min(each.began for each in party.stints)
    earlier = sorted((at, place) for place, at in party.opened_at.items() if at > oldest)
    party.opened_at = {place: at for at, place in earlier[-limits.STINTS :]}
    party.opened_at |= dict.fromkeys([group.place, *(exit.between if exit else ())], play.now)


def _plays_a_part(play: Play, party: Party) -> bool:
    """Whether the token speaks for some of a party. A Caller's speaks for all of it."""
    caller = play.game.characters.get(party.caller_id or "")
    return play.viewer.character_ids is not None and not (caller and play.viewer.plays(caller))


def lapses_at(play: Play, stint: Stint) -> Fraction:
    return stint.ended + play.ruleset.clock.turn_seconds


def recent(play: Play, party: Party) -> list[Stint]:
    return [each for each in party.stints if lapses_at(play, each) >= play.now]


def _latest(play: Play, party: Party) -> Stint | None:
    """The one that last moved the clock."""
    return max(recent(play, party), key=lambda each: each.ended, default=None)


def joinable(play: Play, party: Party, characters: list[Character]) -> list[Stint]:
    """The stints that these were free to take part in, or to go on with, oldest first."""
    if not party.stints:
        return []
    ids, free = {each.id for each in characters}, max(each.free_at for each in characters)
    return [
        each
        for each in recent(play, party)
        if ids.isdisjoint(each.finished_ids)
        and (each.ended > free or (each.ended == free and not each.finished_ids))
    ]


@contextmanager
def taking_part(
    play: Play, group: Group, deed: Timing, part: str, *, resting: bool, last: bool
) -> Iterator[list[Character]]:
    """Around the spending of a deed's time. The list that it gives then has all who shared it.

    A long walk is one deed, of which each leg is a `part`. Only the `last` finishes it.
    """
    company = list(group.characters)
    if not play.ruleset.clock.together:
        yield company
        return
    stint = deed.joins or _begin(play, group.party, deed, resting=resting)
    others_ended, planned = stint.ended, deed.start + deed.seconds
    stint.ended = max(others_ended, planned)
    yield company
    reached = group.characters[0].free_at
    stint.ended = max(others_ended, reached)
    if reached == planned and last:
        company += [each for each in play.active() if each.id in stint.finished_ids]
        stint.finished_ids = [*stint.finished_ids, *group.ids]
        _end_as_one(stint, [each for each in company if each.free_at in (reached, others_ended)])
    elif reached != planned and deed.shared and not resting:
        _lead_the_way(play, group, deed._replace(name=part), reached)
    latest = _latest(play, group.party) or stint
    if all(each.free_at >= latest.ended for each in play.active(group.party_id)):
        group.party.stints = []  # nobody has time to make up


def _begin(play: Play, party: Party, deed: Timing, *, resting: bool) -> Stint:
    """What is done for the whole table, one deed after another, closes those before it."""
    earlier = recent(play, party) if deed.alongside or deed.by_player else []
    stint = Stint(deed.name, deed.start, deed.start, resting)
    party.stints = [*earlier, stint]
    if len(party.stints) > limits.STINTS:
        party.stints.remove(min(earlier, key=lambda each: each.ended))
    return stint


def _end_as_one(stint: Stint, characters: list[Character]) -> None:
    """The quick wait for the slow, and rest on if it is a rest."""
    for each in characters:
        if stint.resting:
            each.rested_at += stint.ended - each.free_at
        each.free_at = stint.ended


def _lead_the_way(play: Play, group: Group, walk: Timing, until: Fraction) -> None:
    """A walk was cut short. Idle companions who follow later have come as far."""
    for each in play.everyone_with(group).characters:
        if each.id in group.ids or each.free_at > walk.start:
            continue
        note = each.unfinished = each.unfinished or Unfinished(walk.name, ZERO)
        if note.name == walk.name and (further := until - max(walk.start, note.led_until)) > 0:
            note.led_seconds, note.led_until = note.led_seconds + further, until
