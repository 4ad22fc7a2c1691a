"""What a group is called, and whether a line already says whose it is.

A name rests only on what the group's own party knows. So the first party goes unnamed and every
other can be named, whether or not it has met another.
"""

from collections.abc import Iterable, Sequence

from linkboy.game.state.game import Game
from linkboy.game.state.party import Character
from linkboy.game.words import listed, names

MOST_NAMED = 4


def people(characters: Sequence[Character]) -> str:
    """`Tam and Brokk` or, for a crowd, `Tam, Brokk, Pip and 5 others`."""
    if len(characters) <= MOST_NAMED:
        return names(characters)
    first = [each.name for each in characters[: MOST_NAMED - 1]]
    return listed([*first, f"{len(characters) - len(first)} others"])


def rival(game: Game, party_id: str) -> str | None:
    """The name of any party but the first."""
    party = game.parties.get(party_id)
    return party.name if party and party_id != next(iter(game.parties)) else None


def party_in_words(game: Game, party_id: str) -> str:
    """`Rivals`, or `the party` for the first."""
    return rival(game, party_id) or "the party"


def rival_in_line(game: Game, party_id: str, line: str, here: Iterable[Character]) -> str | None:
    """The same, but a party's own players need not be told which party their characters are in."""
    name = rival(game, party_id)
    played = name and game.parties[party_id].has_players
    return None if played and any(_mentions(line, each.name) for each in here) else name


def title(characters: Sequence[Character], party: str | None) -> str:
    """`Tam and Brokk`, `Rivals`, `Rook of Rivals`, or nothing."""
    return " of ".join(filter(None, [people(characters) if characters else None, party]))


def unsaid(
    line: str, here: Sequence[Character], elsewhere: Iterable[Character], party: str | None
) -> str:
    """As much of a group's title as a line leaves out. Its people are needed only if some of
    their party are `elsewhere`, and a name that one of those shares tells nothing."""
    shared = {each.name for each in elsewhere}
    plain = not shared or any(_mentions(line, c.name) for c in here if c.name not in shared)
    return title(() if plain else here, None if party and _mentions(line, party) else party)


def _mentions(line: str, name: str) -> bool:
    """As whole words, in the first sentence: a later one may be about something else."""
    start = line.find(name)
    if start < 0 or ". " in line[:start]:
        return False
    end = start + len(name)
    return not (line[start - 1 : start].isalnum() or line[end : end + 1].isalnum())
