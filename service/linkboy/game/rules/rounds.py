"""Turn order, and each character's budget for a round."""

from typing import Annotated, Literal

from linkboy.game.codes import Code
from linkboy.game.events import Event, Shown, about
from linkboy.game.play import Play, Whose
from linkboy.game.rules import danger, encounters, round_timers, wandering
from linkboy.game.state.encounter import Encounter
from linkboy.game.state.party import Character, Party, Round

Spending = Literal["action", "movement"]


class TurnBegan(Event, tag="turn.began"):
    """It is now this character's turn."""

    character_id: str


class RoundFought(Shown):
    character_ids: list[str]
    round: Annotated[int, about("Counted from the start of their encounter.")]


class RoundEnded(Event, tag="round.ended"):
    """Everyone has had a turn, or the referee has ended the round."""

    round: Annotated[int, about("The turn order's or, where there is none, the encounter's.")]
    encounters: Annotated[list[RoundFought], about("Those in which a round has ended.")] = []


def takes_turns(character: Character) -> bool:
    """The turn order is the dungeon's. Those outside act as they please."""
    return character.active and not character.outside


def turn_taker(play: Play, character: Character) -> Character:
    """A hireling acts on the employer's turn, and has one only while the employer cannot."""
    employer = play.game.characters.get(character.employer_id or "")
    return employer if employer and takes_turns(employer) else character


def seating(play: Play, party: Party) -> list[str]:
    """From the referee's left. Those with no seat come last; a hireling takes the employer's."""
    members = play.members(party.id)
    players = [each for each in members if not each.employer_id]
    players.sort(key=lambda each: (each.seat is None, each.seat or 0))
    return [
        each.id
        for player in players
        for each in ([player] if takes_turns(player) else members)
        if takes_turns(each) and player.id in (each.id, each.employer_id)
    ]


def _begin_round(play: Play, party: Party, number: int) -> Round:
    for each in play.members(party.id):
        each.actions_spent = each.steps_spent = 0
    party.round = Round(number, seating(play, party))
    return party.round


def _resume(play: Play, party: Party) -> Round:
    """Stepping out and back in gives nobody a new round."""
    if not (round := party.paused_round):
        return _begin_round(play, party, 1)
    ids = {each.id for each in play.members(party.id)}
    round.done = [id for id in round.done if id in ids]
    round.skips = {id: skips for id, skips in round.skips.items() if id in ids}
    party.round, party.paused_round = round, None
    return round


def seat_everyone(play: Play, *, quietly: bool = False) -> None:
    """Brings each round into line after a change of characters, seats or rules."""
    characters = play.game.characters
    for party in play.game.parties.values():
        seats = seating(play, party) if play.ruleset.rounds else []
        if not seats:
            paused = (party.round or party.paused_round) if play.ruleset.rounds else None
            party.round, party.paused_round = None, paused
            continue
        was_on_turn = party.round.waiting[:1] if party.round else []
        round = party.round or _resume(play, party)
        done = set(round.done)
        due = [id for id in seats if done.isdisjoint((id, characters[id].employer_id))]
        skipped = [id for id in round.waiting if id in due and id in round.skips]
        round.waiting = [id for id in due if id not in skipped] + skipped
        if not (quietly or (round.waiting and round.waiting[:1] == was_on_turn)):
            pass_turn(play, party, round)


def rejoin(play: Play, who: Character) -> None:
    """Someone who gets up or comes in after the turn has passed their seat waits a round."""
    party = play.game.parties[who.party_id]
    if not (round := party.round):
        return
    seats, current = seating(play, party), round.waiting[0]
    if current in seats and who.id in seats[: seats.index(current)] and who.id not in round.done:
        round.done.append(who.id)


def on_turn(party: Party, character: Character) -> bool:
    if not party.round or character.outside:
        return True
    return party.round.waiting[0] in (character.id, character.employer_id)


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
    for each in filter(takes_turns, characters):
        if each.steps_spent >= rules.steps or (acting and each.actions_spent >= rules.actions):
            play.refuse(
                Code.NO_ACTIONS_LEFT,
                f"{each.name} has no {what} left this round. End the turn.",
                remedy="endTurn",
            )


def spend(party: Party, characters: list[Character], what: Spending) -> None:
    for each in filter(takes_turns, characters) if party.round else ():
        each.steps_spent += 1
        each.actions_spent += what == "action"


def pass_turn(play: Play, party: Party, round: Round) -> None:
    if not round.waiting:
        end_round(play, party, round)
        return
    who = play.game.characters[round.waiting[0]]
    play.tell(party.id, TurnBegan(who.id, text=f"It is {who.name}'s turn."))


def end_fight_round(play: Play, encounter: Encounter) -> None:
    """Where there is no turn order, each encounter has rounds of its own."""
    _tell_round_ended(play, encounter, encounter.round, [encounter])
    encounters.end_round(play, encounter)


def end_round(play: Play, party: Party, round: Round) -> None:
    fights = encounters.under_way(play, party.id)
    _tell_round_ended(play, party.id, round.number, fights)
    for each in fights:
        encounters.end_round(play, each)
    round_timers.count_off(play, party)
    danger.endure_the_dark(play, list(filter(takes_turns, play.members(party.id))))
    for group in () if play.game.overland else wandering.exposed(play, party.id):
        wandering.count_round(play, group)
    pass_turn(play, party, _begin_round(play, party, round.number + 1))


def _tell_round_ended(play: Play, whose: Whose, number: int, fights: list[Encounter]) -> None:
    fought = [RoundFought(list(each.character_ids), each.round) for each in fights]
    play.tell(whose, RoundEnded(number, fought, text=f"Round {number} ends."))
