"""A party that nobody is playing waits in the wings: it does not tire, and meets nothing."""

from linkboy.game.play import Play


def waits(play: Play, party_id: str) -> bool:
    """The first party is the table's own, and is in play from the start."""
    parties = play.game.parties
    return (
        play.ruleset.clock.idle_parties_wait
        and not parties[party_id].astir
        and party_id != next(iter(parties))
    )


def wake(play: Play, party_id: str) -> None:
    play.game.parties[party_id].astir = True
