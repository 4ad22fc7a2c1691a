"""What is the same whenever one character hands something to another."""

from copy import copy

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.refusal import Refusal
from linkboy.game.rules import bodies, sight
from linkboy.game.state.party import Character


def giver_and_taker(play: Play, giver_id: str, taker_id: str) -> tuple[Character, Character]:
    """The taker may be down or dead. All who are outside can reach one another."""
    giver, taker = choosing.character(play, giver_id), choosing.anyone(play, taker_id)
    choosing.require_active(giver)
    if giver is taker:
        raise Refusal(Code.NO_EFFECT, f"{giver.name} cannot hand anything to themself.")
    if giver.outside or taker.outside:
        together = giver.outside and taker.outside
    else:
        together = sight.place_of(giver) == sight.place_of(taker)
    if not together or bodies.is_left_behind(play, taker, giver.party_id):
        play.refuse(Code.NOT_TOGETHER, f"{giver.name} and {taker.name} are not together.")
    return giver, taker


def tell(play: Play, giver: Character, taker: Character, event: Event) -> None:
    """Each of their parties hears it once."""
    for whose in [giver] if giver.party_id == taker.party_id else [giver, taker]:
        play.tell(whose, copy(event))
