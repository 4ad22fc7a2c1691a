"""A token for named characters follows them from party to party.

It is changed in the commit that moves them, an undo's included, so it is never out of step.
"""

from collections.abc import Mapping

from msgspec import structs

from linkboy.game.play import Play
from linkboy.sessions.grants import Grant, Grants, Stay

STAYS = 50

Roster = Mapping[str, str]
"""Each character's party."""


def roster(play: Play) -> Roster:
    return {id: each.party_id for id, each in play.game.characters.items()}


def follow(grants: Grants, before: Roster, after: Roster, version: int) -> Grants | None:
    """The tokens once the command with that version has run, or None if none has moved."""
    if before == after:
        return None
    moved = {}
    for id, grant in grants.by_id.items():
        was, now = _party(grant, before), _party(grant, after)
        # A newcomer to another party who is given a lost character's id takes no token along.
        if was and now and was == grant.viewer.party_id != now:
            moved[id] = structs.replace(
                grant,
                viewer=structs.replace(grant.viewer, party_id=now),
                invited_to=grant.invited_to or was,
                stays=_at_most_so_many((*grant.stays, Stay(was, version - 1))),
            )
    return Grants(grants.by_id | moved) if moved else None


def _at_most_so_many(stays: tuple[Stay, ...]) -> tuple[Stay, ...]:
    """Of the time before them, the token then hears only what everyone was told."""
    if len(stays) <= STAYS:
        return stays
    return Stay(None, stays[-STAYS].until), *stays[1 - STAYS :]


def _party(grant: Grant, roster: Roster) -> str | None:
    """The one that it was invited to, while any of its characters is in it. Else the first's."""
    theirs = [roster[id] for id in grant.viewer.character_ids or () if id in roster]
    home = grant.invited_to or grant.viewer.party_id
    return home if home in theirs else next(iter(theirs), None)
