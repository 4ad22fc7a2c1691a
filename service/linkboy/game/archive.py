"""A whole game as one document, and back."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from typing import Annotated

import msgspec
from pydantic import ValidationError

from linkboy.game import limits, timeline
from linkboy.game.actions import open_actions
from linkboy.game.catalog import AnyEvent
from linkboy.game.codes import Code
from linkboy.game.engine import Change
from linkboy.game.events import Shown, about
from linkboy.game.packed_log import PackedLog
from linkboy.game.play import REFEREE, Play, Role, Viewer
from linkboy.game.refusal import Forbidden, Refusal, check_limit
from linkboy.game.rules import album, game_size, pictures, undo_steps
from linkboy.game.specs import pieces
from linkboy.game.specs.base import Spec
from linkboy.game.specs.fault_words import refusal_with, sentence
from linkboy.game.specs.faults import Fault, Path, faults_of
from linkboy.game.specs.misfits import misfit, unparsed
from linkboy.game.specs.pictures import MOST_BYTES_IN_A_GAME
from linkboy.game.state.base import decoder, encode
from linkboy.game.state.game import UndoStep
from linkboy.game.state.migrations import FORMAT, upgrade
from linkboy.game.state.records import DUNGEON, KINDS, PICTURE, Records, kind_of
from linkboy.game.views.map import map_view
from linkboy.game.views.session import session_view

MAX_RECORDS = 1_000_000  # about twice what twenty parties can know of the largest dungeon

_Version = Annotated[int, msgspec.Meta(ge=1, le=2**31 - 1)]

_read_events = msgspec.json.Decoder(list[AnyEvent]).decode
_READERS = {name: decoder(kind, trusted=False) for name, kind in KINDS.items()}


class Entry(Shown):
    """One commit's events."""

    version: _Version
    events: list[AnyEvent]


class Export(Shown):
    """A whole game, secrets and undo included. It holds no tokens."""

    format: int
    records: Annotated[dict[str, msgspec.Raw], about("The game's state. Opaque to clients.")]
    log: list[Entry]


class _Header(msgspec.Struct):
    format: int


class _UnreadEntry(msgspec.Struct, gc=False):
    version: _Version
    events: msgspec.Raw


class _UnreadExport(msgspec.Struct):
    """An export, to be read a record and an entry at a time."""

    records: dict[str, msgspec.Raw]
    log: list[_UnreadEntry]


def export(play: Play, log: list[Entry]) -> Export:
    if not play.by_referee:
        raise Forbidden("Only the referee may export the game.")
    play.need(undo_steps.live_keys(play))
    undo_steps.leave_out_if_too_large(play)
    play.game.clock.wall_ms = None  # a copy opened next week must not have burnt all week
    play.need(PICTURE + id for id in album.read(play).sizes)
    play.write(play.aside)
    records = {key: msgspec.Raw(play.current(key) or b"") for key in play.all_keys()}
    return Export(FORMAT, records, log)


def restore(body: bytes, now_ms: int) -> tuple[Change, PackedLog]:
    try:
        with _reading():
            found = msgspec.json.decode(body, type=_Header).format
        if not 1 <= found <= FORMAT:
            raise Refusal(
                Code.UNKNOWN_FORMAT,
                f"This export has format {found}, and this Linkboy reads 1 to {FORMAT}. "
                "Upgrade it.",
            )
        with _reading():
            document = msgspec.json.decode(body, type=_UnreadExport)
        log = _packed(document.log)
        records = _records(document.records, found)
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
    ):
        raise _damaged("Its parts do not fit together.") from None
    return Change(dict(records), [], None, play), log


def _damaged(how: str, *faults: Fault) -> Refusal:
    detail = f"This is not an export, or it is damaged. {how}"
    return refusal_with(Code.BAD_EXPORT, detail, faults)


@contextmanager
def _reading(*path: str | int) -> Iterator[None]:
    """Refuses the part of the export at this path, if it has not the right shape."""
    try:
        yield
    except msgspec.ValidationError as error:
        raise _misshapen(misfit(error, path)) from None
    except ValidationError as error:
        raise _misshapen(faults_of(error, path)[0]) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _damaged(f"It is not valid JSON: {unparsed(error)}.") from None


def _misshapen(fault: Fault) -> Refusal:
    return _damaged(sentence([fault], "it"), fault)


def _records(texts: Mapping[str, msgspec.Raw], format: int) -> dict[str, bytes]:
    check_limit(len(texts), MAX_RECORDS, "records in an export")
    given = {key: bytes(text) for key, text in texts.items()}
    given |= upgrade(given, format)
    return {key: _record(key, given.pop(key)) for key in list(given)}


def _record(key: str, value: bytes) -> bytes:
    if not key.startswith(PICTURE):
        return encode(_checked(key, value))
    with _reading("records", key):
        id, record = pictures.checked(msgspec.json.decode(value, type=str))
    if key != PICTURE + id:
        raise _damaged("A picture is not the one that was exported.")
    return record


def _packed(entries: list[_UnreadEntry]) -> PackedLog:
    if not entries or any(a.version >= b.version for a, b in pairwise(entries)):
        raise _damaged("Its log is empty or out of order.")
    log = PackedLog()
    for index, entry in enumerate(entries):
        with _reading("log", index, "events"):
            log.append(entry.version, _read_events(entry.events))
    return log


def _checked(key: str, value: bytes) -> object:
    record = _read(key, value, ("records",))
    if isinstance(record, UndoStep):
        for side, copies in (("before", record.before), ("after", record.after)):
            for kept, raw in copies.items():
                if bytes(raw) != b"null":
                    _read(kept, bytes(raw), ("records", key, side))
    return record


def _read(key: str, value: bytes, within: Path) -> object:
    if not (kind := KINDS.get(kind_of(key))):
        raise _misshapen(Fault("extra_forbidden", (*within, key), ""))
    with _reading(*within, key):
        return pieces.read(kind, value) if issubclass(kind, Spec) else _READERS[kind_of(key)](value)


def _check_limits(play: Play) -> None:
    """What no command could have made must not come in by an import."""
    game = play.game
    check_limit(len(game.parties), limits.PARTIES, "parties")
    check_limit(len(game.characters), limits.CHARACTERS, "characters")
    check_limit(len(play.all_keys("area/")), limits.AREAS, "areas")
    check_limit(len(play.all_keys("table/")), limits.TABLES, "tables")


def _check_pictures(play: Play) -> None:
    """Every picture that is on a level, or that undo or redo would put there, has its file."""
    kept, history = album.read(play), play.game.history
    files = {key.removeprefix(PICTURE): play.stored(key) for key in play.all_keys(PICTURE)}
    if kept.sizes != {id: pictures.file_bytes(record or b"") for id, record in files.items()}:
        raise _damaged("A picture is missing, or is not in its album.")
    steps: list[UndoStep] = [play.get(key) for key in undo_steps.live_keys(play)]
    copies = [part[DUNGEON] for s in steps for part in (s.before, s.after) if DUNGEON in part]
    in_use = [each.id for each in album.on_levels(play.stored(DUNGEON)).values()]
    in_steps = {each.id for copy in copies for each in album.on_levels(bytes(copy)).values()}
    listed = {*in_use}.union(*kept.steps.values())
    if files.keys() != listed or in_steps - listed or history.picture_steps != list(kept.steps):
        raise _damaged("Its album does not match its levels and undo steps.")
    if play.game.picture_bytes != sum(kept.sizes[id] for id in in_use):
        raise _damaged("Its pictures are miscounted.")
    game_size.check_pictures(play.game.picture_bytes)
    check_limit(sum(kept.sizes.values()), 2 * MOST_BYTES_IN_A_GAME, "bytes of pictures with undo")


def _rehearse(records: Mapping[str, bytes], now_ms: int) -> Play:
    """Reads the game as everyone would, so that a broken reference shows now and not mid-game."""

    def opened(viewer: Viewer) -> Play:
        return Play(Records(dict(records), complete=True), viewer, now_ms)

    play = opened(REFEREE)
    if play.game.clock.wall_ms is not None or not play.game.parties:
        raise _damaged("Its clock is running, or it has no party.")
    if not records.keys() >= set(undo_steps.live_keys(play)):
        raise _damaged("A step that undo needs is missing.")
    _check_limits(play)
    _check_pictures(play)
    timeline.next_due(play)
    _follow_exits(opened(REFEREE))
    for viewer in (REFEREE, *(Viewer(Role.PLAYER, id) for id in play.game.parties)):
        session_view(seen := opened(viewer), "", 0)
        map_view(seen)
        open_actions(seen)
    return play


def _follow_exits(play: Play) -> None:
    for area in play.areas.all().values():
        for exit in play.exits.many(area.exit_ids):
            play.areas.many(exit.between)
