"""The turn goes round the table, and rounds end."""

from collections.abc import Iterator

from linkboy.game import fighting
from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import AboutEncounter
from linkboy.game.procedures.offer import Offer, Target, Topic
from linkboy.game.procedures.procedure import Command, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import encounters, rounds
from linkboy.game.specs.base import Id
from linkboy.game.state.encounter import Encounter, Stage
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
    who, group = choosing.alone(play, order, order.character_id)
    party, round = group.party, _round(group.party)
    rounds.require_turn(play, party, who)
    who = rounds.turn_taker(play, who)
    if who.id not in round.waiting:
        raise Refusal(Code.NOT_YOUR_TURN, f"{who.name} has had a turn. Wait for the next round.")
    return party, round, who


def _on_turn(play: Play) -> Iterator[Character]:
    ready = offering.ready_characters(play) if play.ruleset.rounds else ()
    return (each for each in ready if rounds.turn_taker(play, each) is each)


def _spend_round(play: Play, fights: list[Encounter]) -> Iterator[Quote]:
    yield Quote(fighting.round_cost(play, fights))
    fighting.spend_round(play, fights)


def _give_up_turn(play: Play, party: Party, round: Round, who: Character) -> Iterator[Quote]:
    """The last turn ends the round, which may take time in an encounter."""
    last = round.waiting == [who.id]
    yield from _spend_round(play, encounters.under_way(play, party.id) if last else [])
    round.waiting.remove(who.id)
    round.done.append(who.id)


class SkipTurn(OnTurn):
    pass


@procedure({"characterId": "mira"}, ruleset="lumina")
def skip_turn(play: Play, order: SkipTurn) -> Iterator[Quote]:
    """Skip an unsure player, who comes back after all the others. A second skip loses the turn."""
    party, round, who = _whose_turn(play, order)
    skips = round.skips.get(who.id, 0) + 1
    if lost := bool(play.ruleset.rounds and skips > play.ruleset.rounds.skips):
        yield from _give_up_turn(play, party, round, who)
    else:
        yield Quote()
        round.waiting.remove(who.id)
        round.waiting.append(who.id)
    round.skips[who.id] = skips
    text = f"{who.name} {'loses the turn' if lost else 'is skipped for now'}."
    play.tell(party.id, TurnSkipped(who.id, lost, text=text))
    rounds.pass_turn(play, party, round)


@skip_turn.offered
def _skipping(play: Play) -> Offers[SkipTurn]:
    for who in _on_turn(play):
        order = SkipTurn(character_id=who.id)
        yield Offer(Topic.ROUNDS, "Skip", Target.character(who), f"Skip {who.name}", order)


class EndTurn(OnTurn):
    pass


@procedure({"characterId": "mira"}, ruleset="lumina")
def end_turn(play: Play, order: EndTurn) -> Iterator[Quote]:
    """Pass the turn on. After the last player's, the round ends."""
    party, round, who = _whose_turn(play, order)
    yield from _give_up_turn(play, party, round, who)
    rounds.pass_turn(play, party, round)


@end_turn.offered
def _ending(play: Play) -> Offers[EndTurn]:
    for who in _on_turn(play):
        order = EndTurn(character_id=who.id)
        label = f"End {who.name}'s turn"
        yield Offer(Topic.ROUNDS, "End the turn", Target.character(who), label, order)


class EndRound(AboutEncounter):
    works_outside = True


@procedure({}, ruleset="lumina", referee_only=True)
def end_round(play: Play, order: EndRound) -> Iterator[Quote]:
    """End a round of an encounter. Fights that go on at the same time share its seconds.

    In turn order it is the whole party's round, in an encounter or not. Those in the dark then roll
    against it, and a check may fall due.
    """
    named = [choosing.anyone(play, id) for id in order.character_ids or ()]
    if len({each.party_id for each in named}) > 1:
        raise Refusal(Code.DIFFERENT_PARTIES, "Each party has its own rounds. End one at a time.")
    party = play.game.parties[named[0].party_id] if named else choosing.party(play, order)
    if round := party.round:
        yield from _spend_round(play, encounters.under_way(play, party.id))
        rounds.end_round(play, party, round)
    elif encounter := choosing.encounter(play, order, Stage.FACING, Stage.PURSUIT):
        yield from _spend_round(play, [encounter])
        rounds.end_fight_round(play, encounter)
    else:
        raise Refusal(
            Code.NOT_IN_RULESET,
            "They have no turn order, so only an encounter has rounds. Start one, or let some "
            "rounds of time pass.",
            remedy="startEncounter",
        )


@end_round.offered
def _ending_round(play: Play) -> Offers[EndRound]:
    for party in play.game.parties.values():
        if party.round:
            order = EndRound(party_id=party.id)
            yield Offer(Topic.ROUNDS, "End the round", None, "End the round", order)
    for encounter, ids in offering.encounters_at(play, Stage.FACING, Stage.PURSUIT):
        if not play.game.parties[encounter.party_id].round:
            order = EndRound(character_ids=ids)
            yield Offer(Topic.ROUNDS, "End the round", None, f"End round {encounter.round}", order)
