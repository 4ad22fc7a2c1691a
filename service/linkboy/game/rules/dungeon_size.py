"""Keeps count of the dungeon's bytes, so that a map or an export of any game has a bound."""

from collections.abc import Mapping

from linkboy.game.play import Play
from linkboy.game.refusal import check_limit
from linkboy.game.state.base import encode
from linkboy.game.state.records import GAME

DUNGEON_BYTES = 32 << 20
_COUNTED = ("area/", "exit/", "table/")


def size(records: Mapping[str, bytes | None]) -> int:
    return sum(len(value or b"") for key, value in records.items() if key.startswith(_COUNTED))


def counted(play: Play) -> dict[str, bytes | None]:
    """The command's changes, with the count brought up to date in them."""
    changes, game = play.changes(), play.game
    if len(changes) > 1 and (
        grown := size(changes) - size({key: play.stored(key) for key in changes})
    ):
        game.dungeon_bytes += grown
        changes[GAME] = encode(game)
    return changes


def check(play: Play) -> None:
    check_limit(play.game.dungeon_bytes, DUNGEON_BYTES, "bytes of areas, exits and tables")
