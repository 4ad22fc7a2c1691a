"""A party that nobody is playing waits in the wings: it does not tire, and meets nothing."""

from linkboy.game.play import Play
from linkboy.game.state.party import Party

TURNS_ASTIR = 3


def waits(play: Play, party_id: str) -> bool:
    """The first party is the table's own, and is in play from the start."""
    parties = play.game.parties
    return (
        len(parties) > 1
        and play.ruleset.clock.idle_parties_wait
        and not parties[party_id].astir
        and party_id != next(iter(parties))
    )


def wake(play: Play, party: Party) -> None:
    party.astir, party.acted_at = True, play.now
    party.has_players |= play.viewer.party_id == party.id


def leave_others_behind(play: Play, party: Party) -> None:
    """This party has spent time. Any that the referee plays, and has left idle, waits again."""
    wake(play, party)
    long_ago = play.now - TURNS_ASTIR * play.ruleset.clock.turn_seconds
    fighting = {each.party_id for each in play.game.encounters}
    for each in play.game.parties.values():
        if each.acted_at <= long_ago and not each.has_players and each.id not in fighting:
            each.astir = False
