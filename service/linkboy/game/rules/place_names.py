"""What a party calls an area, and what the referee does.

An area with no name of its own gets a nickname from each party, by the order in which that party
found it. That goes for every such area, so a nickname does not even tell that the key has it.
"""

from msgspec.structs import replace

from linkboy.game.play import Play
from linkboy.game.specs.dungeon import UNNAMED, AreaKind
from linkboy.game.state.dungeon import Area
from linkboy.game.state.knowledge import KnownArea, Nickname
from linkboy.game.state.party import Party

_TEENS, _ENDINGS = (11, 12, 13), {1: "st", 2: "nd", 3: "rd"}


def ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in _TEENS else _ENDINGS.get(number % 10, 'th')}"


def numbered(name: str, number: int) -> str:
    """`the 2nd north door`, of several that are called `the north door`."""
    first, _, rest = name.partition(" ")
    bare = rest if rest and first.lower() in ("the", "a", "an") else name
    return f"the {ordinal(number)} {bare}"


def in_a_sentence(name: str) -> str:
    """`the 3rd room` or `the iron gate`, but `Hall` and `a rope bridge`."""
    stands_alone = name[0].isupper() or name.partition(" ")[0] in ("the", "a", "an")
    return name if stands_alone else f"the {name}"


def as_known(known: KnownArea) -> str:
    return in_a_sentence(known.name) if known.name else "an unseen place"


def in_an_offer(play: Play, area_id: str, known: KnownArea) -> str:
    """Each token has a list of actions of its own, so the referee's can use the key's words."""
    area = play.areas.get(area_id) if play.by_referee else None
    return in_the_key(area) if area and (area.label or area.title) else as_known(known)


def learn(party: Party, known: KnownArea, area: Area) -> None:
    if area.name != UNNAMED:
        known.name = area.name
        return
    known.nickname = known.nickname or _next(party, area.kind)
    known.name = _spelled(known.nickname)


def retold(party: Party, given: KnownArea, own: KnownArea) -> KnownArea:
    """Another party's memory of an area, with this party's nickname in place of theirs."""
    nickname, name = own.nickname, given.name
    if given.nickname and name == _spelled(given.nickname):
        nickname = nickname or _next(party, given.nickname.kind)
        name = _spelled(nickname)
    return replace(given, name=name, nickname=nickname)


def _next(party: Party, kind: AreaKind) -> Nickname:
    party.nicknamed[kind] = party.nicknamed.get(kind, 0) + 1
    return Nickname(kind, party.nicknamed[kind])


def _spelled(nickname: Nickname) -> str:
    noun = "stairway" if nickname.kind is AreaKind.STAIRS else nickname.kind
    return f"{ordinal(nickname.number)} {noun}"


def in_the_key(area: Area) -> str:
    """For the referee only: `Pit Trap (12)`, `Area 12`, or else its name."""
    title = area.title or area.name
    if not area.label:
        return title
    return f"{UNNAMED} {area.label}" if title == UNNAMED else f"{title} ({area.label})"
