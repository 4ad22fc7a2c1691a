"""The turn goes round the table."""

from collections.abc import Iterator

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.procedure import Command, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import rounds
from linkboy.game.specs.base import Id
from linkboy.game.state.party import Character, Party, Round
from linkboy.game.tasks import Quote


class TurnSkipped(Event, tag="turn.skipped"):
    """A player comes back after the others or, having skipped before, loses the turn."""

    character_id: str
    lost: bool


class OnTurn(Command):
    character_id: Id


def _round(party: Party) -> Round:
    if not party.round:
        raise Refusal(Code.NOT_IN_RULESET, "There is no turn order here, or nobody to take a turn.")
    return party.round


def _whose_turn(play: Play, order: OnTurn) -> tuple[Party, Round, Character]:
    who = choosing.character(play, order.character_id)
    party = play.game.parties[who.party_id]
    round = _round(party)
    rounds.require_turn(play, party, who)
    who = play.game.characters[who.employer_id or who.id]
    if who.id not in round.waiting:
        raise Refusal(Code.NOT_YOUR_TURN, f"{who.name} has had a turn. Wait for the next round.")
    return party, round, who


def _on_turn(play: Play) -> Iterator[Character]:
    ready = offering.ready_characters(play) if play.ruleset.rounds else ()
    return (each for each in ready if not each.employer_id)


class SkipTurn(OnTurn):
    pass


@procedure({"characterId": "mira"}, ruleset="lumina")
def skip_turn(play: Play, order: SkipTurn) -> Iterator[Quote]:
    """Skip an unsure player, who comes back after all the others. A second skip loses the turn."""
    party, round, who = _whose_turn(play, order)
    yield Quote()
    round.skips[who.id] = round.skips.get(who.id, 0) + 1
    lost = bool(play.ruleset.rounds and round.skips[who.id] > play.ruleset.rounds.skips)
    round.waiting.remove(who.id)
    (round.done if lost else round.waiting).append(who.id)
    text = f"{who.name} {'loses the turn' if lost else 'is skipped for now'}."
    play.tell(party.id, TurnSkipped(who.id, lost, text=text))
    rounds.pass_turn(play, party, round)


@skip_turn.offered
def _skipping(play: Play) -> Offers[SkipTurn]:
    for who in _on_turn(play):
        yield f"Skip {who.name}", SkipTurn(character_id=who.id)


class EndTurn(OnTurn):
    pass


@procedure({"characterId": "mira"}, ruleset="lumina")
def end_turn(play: Play, order: EndTurn) -> Iterator[Quote]:
    """Pass the turn on. After the last player's, the round ends."""
    party, round, who = _whose_turn(play, order)
    yield Quote()
    round.waiting.remove(who.id)
    round.done.append(who.id)
    rounds.pass_turn(play, party, round)


@end_turn.offered
def _ending(play: Play) -> Offers[EndTurn]:
    for who in _on_turn(play):
        yield f"End {who.name}'s turn", EndTurn(character_id=who.id)


class EndRound(Command):
    pass


@procedure({}, ruleset="lumina", referee_only=True)
def end_round(play: Play, order: EndRound) -> Iterator[Quote]:
    """End the round now. Those in the dark roll against it, and a check may fall due."""
    party = choosing.party(play, order)
    round = _round(party)
    yield Quote()
    rounds.end_round(play, party, round)


@end_round.offered
def _ending_round(play: Play) -> Offers[EndRound]:
    for party in play.game.parties.values():
        yield "End the round", EndRound(party_id=party.id)
