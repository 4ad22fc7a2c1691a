"""Turn order, and each character's budget for a round."""

from typing import Literal

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.rules import danger, wandering
from linkboy.game.state.party import Character, Party, Round

Spending = Literal["action", "movement"]


class TurnBegan(Event, tag="turn.began"):
    """It is now this character's turn."""

    character_id: str


class RoundEnded(Event, tag="round.ended"):
    """Everyone has had a turn, or the referee has ended the round."""

    round: int


def seating(play: Play, party: Party) -> list[str]:
    """From the referee's left. Those without a seat come last; hirelings have no turn."""
    players = [each for each in play.members(party.id) if not each.employer_id]
    players.sort(key=lambda each: (each.seat is None, each.seat or 0))
    return [each.id for each in players]


def _begin_round(play: Play, party: Party, number: int) -> Round:
    for each in play.members(party.id):
        each.actions_spent = each.steps_spent = 0
    party.round = Round(number, seating(play, party))
    return party.round


def seat_everyone(play: Play) -> None:
    """Brings each round into line after a change of characters, seats or rules."""
    for party in play.game.parties.values():
        seats = seating(play, party)
        if not (play.ruleset.rounds and seats):
            party.round = None
            continue
        round = party.round or _begin_round(play, party, 1)
        due = [id for id in seats if id not in round.done]
        skipped = [id for id in round.waiting if id in due and id in round.skips]
        round.waiting = [id for id in due if id not in skipped] + skipped
        if not round.waiting:
            end_round(play, party, round)


def on_turn(party: Party, character: Character) -> bool:
    return not party.round or party.round.waiting[0] in (character.id, character.employer_id)


def require_turn(play: Play, party: Party, character: Character) -> None:
    if party.round and not on_turn(party, character):
        whose = play.game.characters[party.round.waiting[0]].name
        play.refuse(
            Code.NOT_YOUR_TURN, f"It is {whose}'s turn, not {character.name}'s. Wait for it."
        )


def require_budget(play: Play, party: Party, characters: list[Character], what: Spending) -> None:
    """Only a mover may bring companions whose turn it is not."""
    if not (party.round and (rules := play.ruleset.rounds)):
        return
    acting = what == "action"
    if acting:
        for each in characters:
            require_turn(play, party, each)
    elif not any(on_turn(party, each) for each in characters):
        require_turn(play, party, characters[0])
    for each in characters:
        if each.steps_spent >= rules.steps or (acting and each.actions_spent >= rules.actions):
            play.refuse(
                Code.NO_ACTIONS_LEFT, f"{each.name} has no {what} left this round. End the turn."
            )


def spend(party: Party, characters: list[Character], what: Spending) -> None:
    for each in characters if party.round else ():
        each.steps_spent += 1
        each.actions_spent += what == "action"


def pass_turn(play: Play, party: Party, round: Round) -> None:
    if not round.waiting:
        end_round(play, party, round)
        return
    who = play.game.characters[round.waiting[0]]
    play.tell(party.id, TurnBegan(who.id, text=f"It is {who.name}'s turn."))


def end_round(play: Play, party: Party, round: Round) -> None:
    play.tell(party.id, RoundEnded(round.number, text=f"Round {round.number} ends."))
    danger.endure_the_dark(play, play.members(party.id))
    for group in () if play.game.overland else wandering.exposed(play, party.id):
        wandering.count_round(play, group)
    pass_turn(play, party, _begin_round(play, party, round.number + 1))
