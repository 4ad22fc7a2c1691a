"""The levels' pictures: whole for the referee, and for a party the floors that it has mapped."""

from collections import defaultdict
from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple

import msgspec

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules import mapped_floors
from linkboy.game.rules.mapped_floors import Floor
from linkboy.game.rules.surveying import Box
from linkboy.game.state.levels import Picture
from linkboy.game.views.map_parts import AreaView, PictureView


class Cut(NamedTuple):
    """How a party's part is to be cut from a picture. It has secrets, and no client is sent it."""

    whole: Box
    frame: Box
    known: list[Floor]
    unknown: list[Floor]


def pictures_view(play: Play, areas: Callable[[], list[AreaView]]) -> list[PictureView]:
    """`areas` gives those of the viewer's map, and is called only if a picture must be cut."""
    pictures = _open_to(play)
    if play.by_referee:
        return [
            PictureView(level, each.id, each.x, each.y, each.width, each.height)
            for level, each in pictures.items()
        ]
    floors = defaultdict(list)
    for area in areas() if pictures else ():
        if area.shapes or area.outlines:
            floors[area.level].append(Floor(area.shapes, area.outlines))
    views = []
    for level, picture in pictures.items():
        if frame := mapped_floors.frame(floors[level], picture):
            west, north, east, south = frame
            # Not from the picture's id, which is a hash of all its pixels.
            revision = digest((picture.edition, floors[level]))
            views.append(PictureView(level, revision, west, north, east - west, south - north))
    return views


def picture_on(play: Play, level: int) -> tuple[str, Cut | None]:
    """The picture's id and, unless the viewer may have all of it, how to cut it."""
    if picture := _open_to(play).get(level):
        if play.by_referee:
            return picture.id, None
        party_id = play.viewer.party_id or ""
        known = mapped_floors.known(play, party_id)[level]
        if frame := mapped_floors.frame(known, picture):
            unknown = mapped_floors.unknown(play, party_id, level)
            return picture.id, Cut(Box.of(picture), frame, known, unknown)
    raise Refusal(Code.NO_PICTURE, f"Level {level} has no picture that this token may see.")


def digest(value: object) -> str:
    return sha256(msgspec.msgpack.encode(value)).hexdigest()[:32]


def _open_to(play: Play) -> dict[int, Picture]:
    return {
        number: level.picture
        for number, level in sorted(play.dungeon.levels.items())
        if level.picture and (play.by_referee or level.picture.for_players)
    }
