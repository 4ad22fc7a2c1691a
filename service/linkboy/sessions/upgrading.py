"""Brings a stored game of an earlier format up to today's."""

from linkboy.game import engine
from linkboy.game.play import REFEREE
from linkboy.game.state.migrations import upgrade
from linkboy.game.state.records import GAME, Records
from linkboy.store.base import Head, StoredGame


def changes(stored: StoredGame) -> dict[str, bytes]:
    """The records that must change. `stored` is the whole game."""
    head = stored.head
    changed = upgrade(stored.records, head.format)
    if _stood_still(head):
        # There is room again, and a running clock would make up for all the time that it stood.
        play = engine.open_game(Records(stored.records | changed), REFEREE, head.at_ms)
        play.game.clock.wall_ms = None
        changed[GAME] = play.current(GAME) or b""
    return changed


def _stood_still(head: Head) -> bool:
    """Whether its log was full, by the limits that format 1 had."""
    return head.format == 1 and (head.version >= 200_000 or head.log_bytes >= 128 << 20)
