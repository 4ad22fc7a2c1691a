"""Rest falls due, and is taken."""

from collections.abc import Iterable

from linkboy.game.events import Event
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.state.party import Character
from linkboy.game.words import counted, names

TASK = "rest"


class RestDue(Event, tag="rest.due"):
    """These characters owe a rest."""

    character_ids: list[str]
    turns: float


def stretch(play: Play) -> int | None:
    """How long a character can go between rests."""
    turns = play.ruleset.rest.after_turns
    return turns and turns * play.ruleset.clock.turn_seconds


def owe(play: Play, characters: list[Character], turns: int) -> None:
    """Replaces whatever was owed."""
    for group in play.groups(c for c in characters if c.active) if turns else ():
        for each in group.characters:
            each.rest_owed, each.rest_taken = (
                Fraction(turns * play.ruleset.clock.turn_seconds),
                ZERO,
            )
        penalty = play.ruleset.rest.penalty
        cost = f", or take {penalty:+} until rested" if penalty else ""
        text = f"{names(group.characters)} must rest for {counted(turns, 'Turn')}{cost}."
        play.tell(group, RestDue(group.ids, turns, text=text))


def account(
    play: Play, characters: Iterable[Character], seconds: Fraction, until: Fraction
) -> None:
    """Counts time that has just passed as rest, for those who were resting.

    A full Turn of it starts the count of Turns without rest again. Less only pauses that count.
    """
    turn = play.ruleset.clock.turn_seconds
    for each in characters:
        if not each.resting:
            if each.rest_taken:  # a broken rest must be begun again
                each.rest_taken = ZERO
                if each.unfinished and each.unfinished.name.startswith(TASK):
                    each.unfinished = None
            continue
        turns, each.rest_taken = divmod(each.rest_taken + seconds, turn)
        each.rest_owed = max(ZERO, each.rest_owed - turns * turn)
        each.rested_at = until if turns else each.rested_at + seconds
        each.resting = False


def _counting(play: Play) -> list[Character]:
    parties = play.game.parties
    return [
        each
        for each in play.game.characters.values()
        if each.active and not (each.rest_owed or each.resting or parties[each.party_id].route)
    ]


def next_due(play: Play) -> Fraction | None:
    if (span := stretch(play)) and (counting := _counting(play)):
        return min([each.rested_at for each in counting]) + span
    return None


def fire(play: Play) -> None:
    since = play.now - (stretch(play) or 0)
    owe(
        play, [each for each in _counting(play) if each.rested_at <= since], play.ruleset.rest.turns
    )
