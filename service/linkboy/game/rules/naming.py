"""Ids made from names. What players can see is numbered as if nothing were hidden.

So a hidden thing's id is provisional. It gives way to a namesake that players can see, and is made
again when the thing comes to light.
"""

from collections.abc import Container, Iterable, Iterator, Sequence

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.state.dungeon import Item, Treasure
from linkboy.game.words import fresh_id, fresh_ids, id_stem


class Numbering:
    """Hands out `gem`, `gem-2` and so on, around the ids that are taken."""

    def __init__(self, kind: str, taken: Iterable[str]) -> None:
        self.kind, self.taken = kind, set(taken)
        # Each name goes on from its last use. Starting again at 1 would be slow for a hoard.
        self._namesakes: dict[str, Iterator[str]] = {}

    def next(self, name: str) -> str:
        stem = id_stem(name, self.kind)
        id = next(self._namesakes.setdefault(stem, fresh_ids(stem, self.taken)))
        self.taken.add(id)
        return id


def settle(treasure: Sequence[Treasure], found: Container[str]) -> None:
    """Gives lasting ids to what has come to light in one area: what is plain, or in `found`."""
    shown = [each for each in treasure if each.plain or each.id in found]
    hidden = [each for each in treasure if not (each.plain or each.id in found)]
    renamed = _settle(shown, hidden, "treasure")
    for each in treasure:
        each.inside = each.inside and renamed.get(each.inside, each.inside)
    # An item is taken by its id alone, so no two in one area may share one.
    shut_away = [*hidden, *(each for each in shown if each.closed)]
    _settle(
        [item for each in shown if not each.closed for item in each.items],
        [item for each in shut_away for item in each.items],
        "item",
    )


def _settle(
    shown: Sequence[Treasure | Item], hidden: Sequence[Treasure | Item], kind: str
) -> dict[str, str]:
    """Returns the new ids, by the old."""
    numbering = Numbering(kind, (each.id for each in shown if not each.provisional))
    renamed = {}
    for each in shown:
        if each.provisional:
            renamed[each.id] = id = numbering.next(each.name)
            each.id, each.provisional = id, False
    in_the_way = [each for each in hidden if each.id in numbering.taken]
    numbering.taken.update(each.id for each in hidden)
    for each in in_the_way:
        renamed[each.id] = id = numbering.next(each.name)
        each.id, each.provisional = id, True
    return renamed


def in_party(play: Play, party_id: str, name: str) -> str:
    """The words to make an id from. A later party's begin with its own, to keep them apart."""
    first_id = next(iter(play.game.parties), party_id)
    return name if party_id == first_id else f"{party_id} {name}"


def character_id(play: Play, name: str, party_id: str, parties: dict[str, str]) -> str:
    """`parties` has the party of each id that is taken."""
    own = {id for id, party in parties.items() if party == party_id}
    id = fresh_id(in_party(play, party_id, id_stem(name, "character")), own, "character")
    if id in parties:
        raise another_partys("character", id, "id")
    return id


def another_partys(kind: str, id: str, field: str) -> Refusal:
    return Refusal(
        Code.ID_TAKEN,
        f"Another party's {kind} has the id '{id}', and numbering this one would tell its players "
        "so. Give this one an id of its own.",
        fields=[field],
    )
