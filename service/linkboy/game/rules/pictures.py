"""A picture's file, as a record of its own. `album.py` says for how long it is kept."""

from base64 import b64decode, b64encode
from hashlib import sha256

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.specs.picture_files import header_of
from linkboy.game.specs.pictures import MOST_BYTES, MOST_PIXELS_A_SIDE, PictureSpec
from linkboy.game.state.levels import Picture
from linkboy.game.state.records import PICTURE


def keep(play: Play, spec: PictureSpec) -> Picture:
    """The file is stored with this command's commit, if a level then has the picture."""
    id, record = checked(spec.data)
    play.pace()
    play.aside[PICTURE + id] = record
    # A default of 0 would be read back as 0.0, and the record would seem to have changed.
    return Picture(id, float(spec.x), float(spec.y), spec.width, spec.height, spec.for_players)


def spec_of(play: Play, picture: Picture) -> PictureSpec:
    """Whoever wants one wants them all, so they are fetched together."""
    keys = {PICTURE + each.picture.id for each in play.dungeon.levels.values() if each.picture}
    play.need(keys - play.aside.keys())
    return PictureSpec(
        data=record_of(play, picture.id)[1:-1].decode(),
        x=picture.x,
        y=picture.y,
        width=picture.width,
        height=picture.height,
        for_players=picture.for_players,
    )


def checked(text: str) -> tuple[str, bytes]:
    """The id and the record of a file in base64."""
    try:
        file = b64decode(text.replace("\r", "").replace("\n", ""), validate=True)
    except ValueError:
        detail = "A picture must be given as its file in base64, with nothing before it."
        raise Refusal(Code.BAD_PICTURE, detail, fields=["picture.data"]) from None
    if not (header := header_of(file)):
        detail = "The picture is not a PNG, JPEG or WebP file, or it is cut short."
        raise Refusal(Code.BAD_PICTURE, detail, fields=["picture.data"])
    if len(file) > MOST_BYTES or max(header.width, header.height) > MOST_PIXELS_A_SIDE:
        raise Refusal(
            Code.LIMIT_EXCEEDED,
            f"The limit is {MOST_BYTES >> 20} MiB and {MOST_PIXELS_A_SIDE:,} pixels a side for a "
            f"picture, and one is {header.width:,} by {header.height:,} in {len(file):,} bytes. "
            "Add it as a file instead, which makes it fit.",
            remedy="addFiles",
        )
    return sha256(file).hexdigest()[:32], b'"%s"' % b64encode(file)


def record_of(play: Play, id: str) -> bytes:
    """Like every record it is JSON: the file in base64, as a string."""
    key = PICTURE + id
    if record := play.aside.get(key) or play.stored(key):
        return record
    raise Refusal(Code.BAD_PICTURE, "The picture's file is missing. Have the referee add it again.")


def file_in(record: bytes) -> bytes:
    return b64decode(record[1:-1])


def file_bytes(record: bytes) -> int:
    return (len(record) - 2) // 4 * 3 - record[-3:].count(b"=")
