"""A token follows its characters from party to party, and never passes to a party's namesake.

It is changed in the commit that moves them, an undo's included, so it is never out of step.
"""

from typing import NamedTuple

from msgspec import structs

from linkboy.game.play import Play, Viewer
from linkboy.sessions.grants import Grant, Grants, Home, Stay

STAYS = 50


class Roster(NamedTuple):
    party_ids: dict[str, str]  # by character
    newer_than: dict[str, int]  # by party


def roster(play: Play) -> Roster:
    return Roster(
        {id: each.party_id for id, each in play.game.characters.items()},
        {id: each.newer_than for id, each in play.game.parties.items()},
    )


def first_stays(play: Play, viewer: Viewer) -> tuple[Stay, ...]:
    """A new token does not hear what was told to an earlier party with the same id."""
    party = play.game.parties.get(viewer.party_id or "")
    return (Stay(None, party.newer_than),) if party and party.newer_than else ()


def follow(grants: Grants, before: Roster, play: Play, version: int) -> Grants | None:
    """The tokens once the command with that version has run, or None if none has moved."""
    if before == (after := roster(play)):
        return None
    moved = {
        id: new
        for id, grant in grants.by_id.items()
        if (new := _followed(grant, before, after, version))
    }
    return Grants(grants.by_id | moved, grants.webhooks) if moved else None


def _followed(grant: Grant, before: Roster, after: Roster, version: int) -> Grant | None:
    here, was, now = grant.viewer.party_id, _party(grant, before), _party(grant, after)
    # A newcomer to another party who is given a lost character's id takes no token along.
    if was and now and was == here != now:
        return _moved(grant, now, version - 1, invited_to=grant.invited_to or was)
    if here in before.newer_than and after.newer_than.get(here) != before.newer_than[here]:
        return _moved(grant, None, version, lost_home=Home(here, before.newer_than[here]))
    if (home := grant.lost_home) and after.newer_than.get(home.party_id) == home.newer_than:
        return _moved(grant, home.party_id, version - 1, lost_home=None)
    return None


def _moved(grant: Grant, party_id: str | None, until: int, **changes: object) -> Grant:
    """It hears the party that it leaves `until` that version."""
    viewer = structs.replace(grant.viewer, party_id=party_id)
    stays = _at_most_so_many((*grant.stays, Stay(grant.viewer.party_id, until)))
    return structs.replace(grant, viewer=viewer, stays=stays, **changes)


def _at_most_so_many(stays: tuple[Stay, ...]) -> tuple[Stay, ...]:
    """Of the time before them, the token then hears only what everyone was told."""
    if len(stays) <= STAYS:
        return stays
    return Stay(None, stays[-STAYS].until), *stays[1 - STAYS :]


def _party(grant: Grant, roster: Roster) -> str | None:
    """The one that it was invited to, while any of its characters is in it. Else the first's."""
    parties = roster.party_ids
    theirs = [parties[id] for id in grant.viewer.character_ids or () if id in parties]
    home = grant.invited_to or grant.viewer.party_id
    return home if home in theirs else next(iter(theirs), None)
