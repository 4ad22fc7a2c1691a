"""The jobs of working out a new game, from a set-up or from an export."""

import secrets
from dataclasses import dataclass

from linkboy import rulesets
from linkboy.game import archive, engine
from linkboy.game.engine import Change
from linkboy.game.packed_log import PackedLog
from linkboy.game.play import Role, Viewer
from linkboy.game.setup import NewSession
from linkboy.game.specs.pieces import Unread
from linkboy.game.views.session import SessionView, session_view
from linkboy.jobs.process import Caps

BEGIN_CAPS = Caps(60, 400, "setting up a game")


@dataclass(frozen=True, slots=True)
class NewGame:
    """All that is needed to store a game and to answer its creator."""

    records: dict[str, bytes | None]
    log: PackedLog
    at_ms: int
    deadline_ms: int | None
    viewers: list[Viewer]
    """What its first tokens stand for."""
    view: SessionView


def begin(setup: NewSession | Unread[NewSession], id: str, now_ms: int) -> NewGame:
    if isinstance(setup, Unread):
        setup = setup.read()
    seed = secrets.token_hex(16) if setup.seed is None else setup.seed
    change = engine.begin(setup, rulesets.resolve(setup.ruleset), seed, now_ms)
    log = PackedLog()
    log.append(1, change.events)
    return _new_game(change, log, id)


def restore(export: bytes, id: str, now_ms: int) -> NewGame:
    return _new_game(*archive.restore(export, now_ms), id)


def restore_caps(export: bytes) -> Caps:
    """Well above what any honest export needs, because to refuse one would lose a game."""
    mib = min(200 + (16 * len(export) >> 20), 1024)
    return Caps(120, mib, "importing an export of this size")


def _new_game(change: Change, log: PackedLog, id: str) -> NewGame:
    play = change.play
    viewers = [engine.viewer_for(play, role, None, None) for role in Role]
    view = session_view(play, id, log.versions[-1])
    return NewGame(change.records, log, play.now_ms, change.deadline_ms, viewers, view)
