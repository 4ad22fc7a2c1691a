"""Keeps a game's actions, so that they are quoted again only if what they read has changed.

An offer reads some records, which are noted as it does so, and the game's own record. That one
changes with every command, so it is compared without the times and counts that no offer goes by.
"""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from linkboy.game.actions import ActionsView, open_actions
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play, Viewer
from linkboy.game.rules import rest, together
from linkboy.game.state.base import encode
from linkboy.game.state.game import Clock, Game, UndoHistory
from linkboy.game.state.knowledge import KnownArea, KnownExit
from linkboy.game.state.party import Character, LastDoor, Party, Since
from linkboy.game.state.records import RULESET, decode

KEPT = 2
"""The situation before the present one is kept too. An undo, or a step back, returns to it."""
MILLISECOND = Fraction(1, 1000)


@dataclass(slots=True, eq=False)
class _Listing:
    """The actions in one situation, for each viewer who has been shown them."""

    situation: bytes
    records: dict[str, bytes | None] = field(default_factory=dict)
    """Those that were read."""
    turn: int | None = None
    """If it was asked for."""
    views: dict[Viewer, ActionsView] = field(default_factory=dict)
    read_all: bool = False

    def holds(self, play: Play, situation: bytes) -> bool:
        if self.situation != situation or self.read_all or self.turn not in (None, play.turn):
            return False
        play.need(self.records)
        for key, was in self.records.items():
            if (now := play.stored(key)) != was:
                if not (now and was and _undated(play.get(key)) == _undated(decode(key, was))):
                    return False
                self.records[key] = now  # It comes to the same, and is then quick to compare.
        return True


class KeptActions:
    """One game's. What it keeps is checked before each use, so work that is broken off is safe."""

    def __init__(self) -> None:
        self._listings: deque[_Listing] = deque(maxlen=KEPT)

    def of(self, play: Play, viewers: Collection[Viewer]) -> dict[Viewer, ActionsView]:
        listing, by_group = self._listing(play), dict[object, Any]()
        for viewer in viewers:
            if viewer not in listing.views:
                noting = _Noting.sharing(play, viewer)
                noting.listing = listing
                listing.views[viewer] = open_actions(noting, by_group)
        listing.views = {viewer: listing.views[viewer] for viewer in viewers}
        return dict(listing.views)

    def _listing(self, play: Play) -> _Listing:
        situation = _situation(play)
        if listing := next((each for each in self._listings if each.holds(play, situation)), None):
            self._listings.remove(listing)
        self._listings.appendleft(listing or _Listing(situation, {RULESET: play.stored(RULESET)}))
        return self._listings[0]


def _situation(play: Play) -> bytes:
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
            id: _untimed(play, each, catching_up=each.party_id in catching_up)
            for id, each in game.characters.items()
        },
    )
    running = game.clock.wall_ms is not None
    steps = history.position > history.oldest, history.position < history.newest
    # How far back the weary can join a companion depends on just when they fell due.
    weariness = [play.now - game.characters[id].rested_at for id in overdue] if catching_up else []
    return encode(_Situation(timeless, running, steps, overdue, weariness))


def next_beat(play: Play) -> Fraction | None:
    """When time alone next changes the situation, but for a new Turn and what falls due."""
    stints = (each for party in play.game.parties.values() for each in together.recent(play, party))
    return min((together.lapses_at(play, each) + MILLISECOND for each in stints), default=None)


class _Situation(msgspec.Struct, array_like=True, gc=False):
    game: Game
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


def _untimed(play: Play, who: Character, *, catching_up: bool) -> Character:
    return replace(
        who,
        rested_at=ZERO,
        free_at=who.free_at if catching_up else ZERO,
        rest_taken=ZERO if rest.at_ease(play, who) else who.rest_taken,
    )


def _settled(play: Play, place: str, last: LastDoor) -> LastDoor:
    """Beside a plain door on the map, every offer names its door, and none asks who came by it."""
    exit = play.exits.get(last.exit_id) if last.since is Since.CAME_THROUGH else None
    named = exit and exit.door and not exit.door.secret and place in exit.between
    return replace(last, since=Since.SETTLED_BEYOND) if named else last


class _Noting(Play):
    """Notes in a listing what is read."""

    listing: _Listing

    @property
    def turn(self) -> int:
        self.listing.turn = super().turn
        return self.listing.turn

    def get(self, key: str) -> Any:
        if key not in self.listing.records:
            self.listing.records[key] = self.stored(key)
        return super().get(key)

    def all_keys(self, prefix: str = "") -> list[str]:
        self.listing.read_all = True
        return super().all_keys(prefix)


def _undated(record: object) -> object:
    """A party's memory of a place is dated at every visit. An offer asks only if there was one."""
    if isinstance(record, KnownArea | KnownExit):
        return replace(record, as_of=bool(record.as_of))
    return record
