"""Any command may carry a `partyId`. One that contradicts it, or does nothing, is refused."""

from functools import cache

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.procedure import Command
from linkboy.game.refusal import Refusal


def require_agreement(play: Play, order: Command) -> None:
    """Before a command runs."""
    if not order.party_id or _has_its_own(type(order)):
        return
    for id in choosing.named_ids(order):
        party, who = choosing.party(play, order), choosing.anyone(play, id)
        if who.party_id != party.id:
            raise Refusal(
                Code.DIFFERENT_PARTIES,
                f"{who.name} is not in {party.name}. Name no party.",
                fields=["partyId"],
            )


def require_used(play: Play, order: Command) -> None:
    """After it has run, since only the procedure knows whether this input needed a party."""
    if order.party_id and not (play.asked_which_party or _has_its_own(type(order))):
        raise Refusal(
            Code.NO_EFFECT, "This command has no party to choose. Name none.", fields=["partyId"]
        )


@cache
def _has_its_own(input: type[Command]) -> bool:
    """An input that declares `partyId` again, with its own description, answers for it."""
    its, usual = (each.model_fields["party_id"].description for each in (input, Command))
    return its != usual
