"""Rest falls due, and is taken."""

from collections.abc import Iterable

from linkboy.game.events import Event
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.rules import idling, together
from linkboy.game.ruleset.model import Ruleset
from linkboy.game.state.party import Character
from linkboy.game.words import counted, names, they


class RestDue(Event, tag="rest.due"):
    """These characters owe a rest."""

    character_ids: list[str]
    turns: float


class RestLifted(Event, tag="rest.lifted"):
    """The rules have changed, and these characters no longer owe a rest."""

    character_ids: list[str]


def stretch(play: Play) -> int | None:
    """How long a character can go between rests."""
    return _stretch(play.ruleset)


def _stretch(ruleset: Ruleset) -> int | None:
    turns = ruleset.rest.after_turns
    return turns and turns * ruleset.clock.turn_seconds


def at_ease(play: Play, who: Character) -> bool:
    """Such a character never tires, and all their time counts as rest."""
    return who.outside or not who.active or idling.waits(play, who.party_id)


def _tires(play: Play, who: Character) -> bool:
    return not (at_ease(play, who) or play.game.parties[who.party_id].route)


def due_at(play: Play, who: Character) -> float | None:
    if not (span := stretch(play)) or who.rest_owed or at_ease(play, who):
        return None
    return float(who.rested_at) + span


def owed(play: Play, who: Character) -> Fraction:
    return who.rest_owed - who.rest_taken if who.rest_owed and not at_ease(play, who) else ZERO


def stamina(play: Play, who: Character, start: Fraction) -> Fraction | None:
    """How long they can work from `start` before they must rest, if rest can stop them."""
    if play.ruleset.rest.penalty is not None or not _tires(play, who):
        return None
    due = who.rested_at + span if (span := stretch(play)) else None
    # A rest that is owed before the count of Turns has run out is for flight or fatigue.
    # It must be taken first, even by those who are acting `meanwhile`.
    if who.rest_owed and (due is None or due > play.now):
        return ZERO
    return None if due is None else max(ZERO, due - start)


def usual_turns(play: Play, characters: list[Character]) -> float | None:
    """Where no count is kept, a rest that nobody owes is the ruleset's, if that is over a Turn."""
    rules = play.ruleset.rest
    counted = rules.after_turns or any(owed(play, each) for each in characters)
    return None if counted or rules.turns == 1 else float(rules.turns)


def needed(play: Play, who: Character, *, joining: bool) -> Fraction:
    """What is owed, or else one Turn. Those `joining` a rest do not owe what fell due in it."""
    if at_ease(play, who):  # The clock is resting them already, so nothing is left to finish.
        return Fraction(play.ruleset.clock.turn_seconds)
    debt = ZERO if joining and who.rest_untold else who.rest_owed
    return (debt or Fraction(play.ruleset.clock.turn_seconds)) - who.rest_taken


def owe(play: Play, characters: list[Character], turns: int) -> None:
    """Replaces whatever was owed.

    While a companion rests, the news waits: they may be about to say that they rest too.
    """
    tired = [each for each in characters if turns and not at_ease(play, each)]
    for group in play.groups(tired):
        companion_rests = any(each.resting for each in play.members(group.party_id))
        for each in group.characters:
            each.rest_owed = Fraction(turns * play.ruleset.clock.turn_seconds)
            each.rest_untold = companion_rests and _can_join_until(play, each) > play.now
        _announce(play, [each for each in group.characters if not each.rest_untold])


def _can_join_until(play: Play, who: Character) -> Fraction:
    stints = together.joinable(play, play.game.parties[who.party_id], [who])
    return max((together.lapses_at(play, s) for s in stints if s.resting), default=play.now)


def _announce(play: Play, characters: list[Character]) -> None:
    for each in characters:
        each.rest_untold, each.rest_taken, each.unfinished_rest = False, ZERO, None
    penalty = play.ruleset.rest.penalty
    cost = f", or take {penalty:+} until rested" if penalty else ""
    for group in play.groups(characters):
        turns = max(each.rest_owed for each in group.characters) / play.ruleset.clock.turn_seconds
        text = f"{names(group.characters)} must rest for {counted(turns, 'Turn')}{cost}."
        play.tell(group, RestDue(group.ids, float(turns), text=text))


def begin(characters: Iterable[Character], *, joining: bool) -> None:
    for each in characters:
        each.resting = True
        if joining and each.rest_untold:
            each.rest_owed = ZERO
        each.rest_untold = False


def account(
    play: Play, characters: Iterable[Character], seconds: Fraction, until: Fraction
) -> None:
    """Counts time that has just passed as rest, for those who were resting."""
    for each in characters:
        if not (each.resting or each.rest_taken) or at_ease(play, each):
            pass  # there is no rest to count, or the clock has counted it
        elif each.resting:
            _credit(play, each, seconds, until)
        elif each.rest_taken:  # Of a broken rest, only the whole Turns count.
            each.rest_taken = ZERO
            if note := each.unfinished_rest:
                note.share_done = note.share_in_whole_turns
        each.resting = False


def _credit(play: Play, who: Character, seconds: Fraction, until: Fraction) -> None:
    """A full Turn of rest starts the count of Turns without it again. Less only pauses it."""
    turn = play.ruleset.clock.turn_seconds
    turns, who.rest_taken = divmod(who.rest_taken + seconds, turn)
    who.rest_owed = max(ZERO, who.rest_owed - turns * turn)
    who.rested_at = until if turns else who.rested_at + seconds


def credit_those_at_ease(play: Play, seconds: Fraction) -> None:
    """The clock has just gone on by so much."""
    for each in play.game.characters.values():
        if at_ease(play, each):
            _credit(play, each, seconds, play.now)
            each.rest_untold = False
            if each.rested_at >= play.now and not each.rest_owed:
                each.rest_taken = ZERO  # They are fresh, and save nothing up for later.


def follow_new_rules(play: Play, before: Ruleset) -> None:
    """Nobody goes on owing more than the rules now ask. What they ask sooner falls due itself."""
    freed = []
    for each in play.game.characters.values():
        if each.rest_owed:
            most = _turns_still_asked(play, each, before) * play.ruleset.clock.turn_seconds
            each.rest_owed = min(each.rest_owed, Fraction(most))
            if not each.rest_owed:
                each.rest_untold = False
                freed.append(each)
        if before.rest.after_turns is None:  # no count was kept, so one starts now
            each.rested_at = play.now
        if each.rest_taken >= play.ruleset.clock.turn_seconds:  # Turns have become shorter
            _credit(play, each, ZERO, play.now)
    for group in play.groups(each for each in freed if not at_ease(play, each)):
        text = f"{they(group.characters, 'need')} no rest now."
        play.tell(group, RestLifted(group.ids, text=text))


def _turns_still_asked(play: Play, who: Character, before: Ruleset) -> int:
    """A rest is owed for the count of Turns, for a hazard die's fatigue, or else for a flight."""
    rules = play.ruleset
    if who.rest_owed <= before.rest.turns * before.clock.turn_seconds:
        if _is_overdue(play, who, before):
            return rules.rest.turns if _is_overdue(play, who, rules) else 0
        if before.wandering.hazard:
            return rules.rest.turns if rules.wandering.hazard else 0
    return rules.rest.after_flight_turns


def is_overdue(play: Play, who: Character) -> bool:
    return _is_overdue(play, who, play.ruleset)


def _is_overdue(play: Play, who: Character, ruleset: Ruleset) -> bool:
    span = _stretch(ruleset)
    return span is not None and who.rested_at + span <= play.now


def _counting(play: Play) -> list[Character]:
    everyone = play.game.characters.values()
    return [
        each for each in everyone if not (each.rest_owed or each.resting) and _tires(play, each)
    ]


def _untold(play: Play) -> list[Character]:
    everyone = play.game.characters.values()
    return [each for each in everyone if each.rest_untold and not at_ease(play, each)]


def next_due(play: Play) -> Fraction | None:
    times = [_can_join_until(play, each) for each in _untold(play)]
    if (span := stretch(play)) and (counting := _counting(play)):
        times.append(min([each.rested_at for each in counting]) + span)
    return min(times, default=None)


def fire(play: Play) -> None:
    _announce(play, [each for each in _untold(play) if _can_join_until(play, each) <= play.now])
    overdue = [each for each in _counting(play) if is_overdue(play, each)]
    owe(play, overdue, play.ruleset.rest.turns)
