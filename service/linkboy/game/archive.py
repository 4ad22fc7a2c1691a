"""A whole game as one document, and back."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated

import msgspec

from linkboy.game import timeline
from linkboy.game.actions import open_actions
from linkboy.game.catalog import AnyEvent
from linkboy.game.codes import Code
from linkboy.game.engine import Change
from linkboy.game.events import Shown, about
from linkboy.game.play import REFEREE, Play, Role, Viewer
from linkboy.game.refusal import Forbidden, Refusal
from linkboy.game.rules import undo_steps
from linkboy.game.state.base import decoder, encode
from linkboy.game.state.game import UndoStep
from linkboy.game.state.migrations import FORMAT, upgrade
from linkboy.game.state.records import KINDS, Records, kind_of
from linkboy.game.views.map import map_view
from linkboy.game.views.session import session_view

_READERS = {name: decoder(kind, trusted=False) for name, kind in KINDS.items()}


class Entry(Shown):
    """One commit's events."""

    version: Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
    events: list[AnyEvent]


class Export(Shown):
    """A whole game, secrets and undo included. It holds no tokens."""

    format: int
    records: Annotated[dict[str, msgspec.Raw], about("The game's state. Opaque to clients.")]
    log: list[Entry]


class _Header(msgspec.Struct):
    format: int


def export(play: Play, log: list[Entry]) -> Export:
    if not play.by_referee:
        raise Forbidden("Only the referee may export the game.")
    play.need(undo_steps.live_keys(play))
    play.game.clock.wall_ms = None  # a copy opened next week must not have burnt all week
    records = {key: msgspec.Raw(play.current(key) or b"") for key in play.all_keys()}
    return Export(FORMAT, records, log)


def restore(body: bytes, now_ms: int) -> tuple[Change, list[Entry]]:
    try:
        found = msgspec.json.decode(body, type=_Header).format
        if not 1 <= found <= FORMAT:
            raise Refusal(
                Code.UNKNOWN_FORMAT,
                f"This export has format {found}, and this Linkboy reads 1 to {FORMAT}. "
                "Upgrade it.",
            )
        document = msgspec.json.decode(body, type=Export)
        if not document.log or any(a.version >= b.version for a, b in pairwise(document.log)):
            raise ValueError("its log is empty or out of order")
        given = {key: bytes(raw) for key, raw in document.records.items()}
        given |= upgrade(given, found)
        records = {key: encode(_checked(key, value)) for key, value in given.items()}
        play = _rehearse(records, now_ms)
    # A file edited by hand can be wrong in any way that makes the rules stumble.
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        ArithmeticError,
        StopIteration,
        RecursionError,
    ) as error:
        detail = f"This is not an export, or it is damaged: {type(error).__name__}: {error}"
        raise Refusal(Code.BAD_EXPORT, detail[:500]) from None
    return Change(dict(records), [], None, play), document.log


def _checked(key: str, value: bytes) -> object:
    record = _READERS[kind_of(key)](value)
    if isinstance(record, UndoStep):
        for kept, raw in (*record.before.items(), *record.after.items()):
            if bytes(raw) != b"null":
                _READERS[kind_of(kept)](bytes(raw))
    return record


def _rehearse(records: Mapping[str, bytes], now_ms: int) -> Play:
    """Reads the game as everyone would, so that a broken reference shows now and not mid-game."""

    def opened(viewer: Viewer) -> Play:
        return Play(Records(dict(records), complete=True), viewer, now_ms)

    play = opened(REFEREE)
    if play.game.clock.wall_ms is not None or not play.game.parties:
        raise ValueError("its clock is running, or it has no party")
    if not records.keys() >= set(undo_steps.live_keys(play)):
        raise ValueError("a step that undo needs is missing")
    timeline.next_due(play)
    for area in play.areas.all().values():
        for exit in play.exits.many(area.exit_ids):
            play.areas.many(exit.between)
    for viewer in (REFEREE, *(Viewer(Role.PLAYER, id) for id in play.game.parties)):
        session_view(seen := opened(viewer), "", 0)
        map_view(seen)
        open_actions(seen)
    return play
