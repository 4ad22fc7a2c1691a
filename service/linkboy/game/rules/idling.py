"""A party that nobody is playing waits in the wings: it does not tire, and meets nothing."""

from linkboy.game.play import Play


def waits(play: Play, party_id: str) -> bool:
    """The first party is the table's own, and is in play unless it is sent on a route."""
    parties = play.game.parties
    party = parties[party_id]
    return party.route is not None or (
        play.ruleset.clock.idle_parties_wait and not party.astir and party_id != next(iter(parties))
    )


def wake(play: Play, party_id: str) -> None:
    play.game.parties[party_id].astir = True
