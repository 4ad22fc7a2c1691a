"""Keeps count of a game's bytes, so that its map, its commands and its export have a bound."""

from collections.abc import Mapping
from typing import NamedTuple

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.specs.pictures import MOST_BYTES_IN_A_GAME
from linkboy.game.state.game import Game
from linkboy.game.state.records import GAME, UNDO_STEP, Changes

SMALL_GROWTH = 2 << 10  # enough for an ordinary move or a new light, which a full game still takes

_DUNGEON = ("area/", "exit/", "table/")

_DUNGEON_FULL = "of areas, exits and tables. Remove or shorten some."
_IN_PLAY_FULL = "of characters, lights, timers and encounters. Have the referee remove some items."
_GAME_FULL = "for a game, with what its parties know. Have the referee conceal or remove areas."
_PICTURES_FULL = "of pictures in a game. Remove one, or use smaller ones."
_NO_ROOM = "for a game, with its pictures in base64. Remove a picture or some areas."


class Size(NamedTuple):
    dungeon: int
    in_play: int  # the record that every command loads
    pictures: int
    whole: int

    @classmethod
    def of(cls, game: Game, encoded: bytes | None) -> "Size":
        in_play = len(encoded or b"")
        whole = game.other_records_bytes + in_play + in_base64(game.picture_bytes)
        return cls(game.dungeon_bytes, in_play, game.picture_bytes, whole)


def in_base64(size: int) -> int:
    return size * 4 // 3


def stored(play: Play) -> Size:
    """As it was before this command, until `count` has been called."""
    return Size.of(play.game, play.stored(GAME))


def weight(key: str, value: bytes | None) -> int:
    """What a record takes in an export."""
    return 0 if value is None else len(f'"{key}":,') + len(value)


def count(play: Play) -> Changes:
    """Adds up the changes to every record but the game's own, and gives them. Once to a commit."""
    changes = play.changes(but=GAME)
    for key, value in changes.items():
        _add(play.game, key, weight(key, value) - weight(key, play.stored(key)))
    return changes


def count_new(game: Game, records: Mapping[str, bytes | None]) -> None:
    for key, value in records.items():
        _add(game, key, weight(key, value))


def _add(game: Game, key: str, grown: int) -> None:
    if key != GAME and not key.startswith(UNDO_STEP):
        game.other_records_bytes += grown
    if key.startswith(_DUNGEON):
        game.dungeon_bytes += grown


def check_edit(was: Size, now: Size) -> None:
    if now.dungeon > was.dungeon:
        _check(now.dungeon, limits.DUNGEON_BYTES, _DUNGEON_FULL)


def check_new(size: Size) -> None:
    _check(size.dungeon, limits.DUNGEON_BYTES, _DUNGEON_FULL)
    if size.pictures:
        _check_room_for_pictures(size)


def check_growth(was: Size, now: Size) -> None:
    """The command that fills a game stands, or whatever fell due during it could never happen."""
    if now.in_play > was.in_play + SMALL_GROWTH:
        _check(was.in_play, limits.IN_PLAY_BYTES, _IN_PLAY_FULL)
    if now.whole > was.whole + SMALL_GROWTH:
        _check(was.whole, limits.GAME_BYTES, _GAME_FULL)
    if now.pictures > was.pictures:
        _check_room_for_pictures(now)


def check_pictures(size: int) -> None:
    _check(size, MOST_BYTES_IN_A_GAME, _PICTURES_FULL)


def _check_room_for_pictures(size: Size) -> None:
    check_pictures(size.pictures)
    _check(size.whole, limits.GAME_BYTES, _NO_ROOM)


def is_full(play: Play) -> bool:
    size = stored(play)
    return size.in_play > limits.IN_PLAY_BYTES or size.whole > limits.GAME_BYTES


def check_room(play: Play) -> None:
    """For a command that adds little now, and much as time passes."""
    size = stored(play)
    _check(size.in_play, limits.IN_PLAY_BYTES, _IN_PLAY_FULL)
    _check(size.whole, limits.GAME_BYTES, _GAME_FULL)


def _check(size: int, limit: int, of_what: str) -> None:
    if size > limit:
        raise Refusal(Code.LIMIT_EXCEEDED, f"The limit is {limit >> 20} MiB {of_what}")
