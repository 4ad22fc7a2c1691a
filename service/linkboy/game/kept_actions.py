"""Keeps a viewer's actions, so that they are quoted again only if what they read has changed.

An offer reads some records, which are noted as it does so, and the game's own record. That one
changes with every command, so it is compared without the times and counts that no offer goes by.
"""

from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from linkboy.game.actions import ActionsView, open_actions
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.rules import rest, together
from linkboy.game.state.base import encode
from linkboy.game.state.game import Clock, Game, UndoHistory
from linkboy.game.state.knowledge import KnownArea, KnownExit
from linkboy.game.state.party import LastDoor, Party, Since
from linkboy.game.state.records import RULESET, decode

KEPT = 2
"""The list before the present one is kept too. An undo, or a step back, returns to it."""
MILLISECOND = Fraction(1, 1000)


class Listing(NamedTuple):
    view: ActionsView
    situation: bytes
    records: dict[str, bytes | None] | None
    """Those that it read. None if it went through them all."""


def listings(play: Play, situation: bytes, kept: list[Listing]) -> list[Listing]:
    """The present one first. If its actions are those of the last, it has the same `view`."""
    found = next((each for each in kept if _holds(each, play, situation)), None)
    others = [each for each in kept if each is not found]
    found = found or _list_afresh(play, situation)
    if kept and found.view is not kept[0].view and found.view == kept[0].view:
        found = found._replace(view=kept[0].view)
    return [found, *others[: KEPT - 1]]


def situation(play: Play) -> bytes:
    """All that an offer can learn from the game's own record. It is the same for every viewer."""
    game, history = play.game, play.game.history
    catching_up = {id for id, party in game.parties.items() if together.recent(play, party)}
    overdue = [id for id, each in game.characters.items() if rest.is_overdue(play, each)]
    timeless = replace(
        game,
        clock=Clock(),
        history=UndoHistory(),
        dice_drawn={},
        dungeon_bytes=0,
        other_records_bytes=0,
        parties={id: _timeless(play, party) for id, party in game.parties.items()},
        characters={
            id: replace(
                each, rested_at=ZERO, free_at=each.free_at if each.party_id in catching_up else ZERO
            )
            for id, each in game.characters.items()
        },
    )
    running = game.clock.wall_ms is not None
    steps = history.position > history.oldest, history.position < history.newest
    # How far back the weary can join a companion depends on just when they fell due.
    weariness = [play.now - game.characters[id].rested_at for id in overdue] if catching_up else []
    return encode(_Situation(timeless, play.turn, running, steps, overdue, weariness))


def next_step(play: Play) -> Fraction | None:
    """When time alone next changes the situation, but for a new Turn and what falls due."""
    stints = (each for party in play.game.parties.values() for each in together.recent(play, party))
    return min((together.lapses_at(play, each) + MILLISECOND for each in stints), default=None)


class _Situation(msgspec.Struct, array_like=True, gc=False):
    game: Game
    turn: int
    running: bool
    can_undo_and_redo: tuple[bool, bool]
    overdue_ids: list[str]
    weariness: list[Fraction]


def _timeless(play: Play, party: Party) -> Party:
    return replace(
        party,
        acted_at=ZERO,
        action_began=ZERO,
        stints=together.recent(play, party),
        last_doors={place: _settled(play, place, door) for place, door in party.last_doors.items()},
    )


def _settled(play: Play, place: str, last: LastDoor) -> LastDoor:
    """Beside a plain door on the map, every offer names its door, and none asks who came by it."""
    exit = play.exits.get(last.exit_id) if last.since is Since.CAME_THROUGH else None
    named = exit and exit.door and not exit.door.secret and place in exit.between
    return replace(last, since=Since.SETTLED_BEYOND) if named else last


class _Noting(Play):
    """Notes which records are read."""

    noted: set[str]
    read_all = False

    def get(self, key: str) -> Any:
        self.noted.add(key)
        return super().get(key)

    def all_keys(self, prefix: str = "") -> list[str]:
        self.read_all = True
        return super().all_keys(prefix)


def _list_afresh(play: Play, situation: bytes) -> Listing:
    noting = _Noting.sharing(play, play.viewer)
    noting.noted = {RULESET}
    view = open_actions(noting)
    records = None if noting.read_all else {key: play.stored(key) for key in noting.noted}
    return Listing(view, situation, records)


def _holds(listing: Listing, play: Play, situation: bytes) -> bool:
    if listing.situation != situation or listing.records is None:
        return False
    play.need(listing.records)
    for key, was in listing.records.items():
        if (now := play.stored(key)) != was:
            if not (now and was and _undated(play.get(key)) == _undated(decode(key, was))):
                return False
            listing.records[key] = now  # It comes to the same, and is then quick to compare.
    return True


def _undated(record: object) -> object:
    """A party's memory of a place is dated at every visit. An offer asks only if there was one."""
    if isinstance(record, KnownArea | KnownExit):
        return replace(record, as_of=bool(record.as_of))
    return record
