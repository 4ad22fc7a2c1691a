"""The operation that reads a level's picture."""

from linkboy.api.declaring import SESSION, operation
from linkboy.api.operation import Call
from linkboy.game.specs.base import Integer, Spec
from linkboy.sessions.pictures import PictureFile


class PictureQuery(Spec):
    level: Integer = 1
    """One of those in the map's `pictures`, which also says where the picture lies."""


@operation(
    "GET", f"{SESSION}/picture", "sessions", input=PictureQuery, tagged=True, media_type="image/*"
)
async def get_picture(call: Call) -> PictureFile:
    """A level's picture, as this token may see it.

    The referee gets all of it. Anyone else gets the floors that their party has mapped, and only
    if the picture is `forPlayers`. The example needs a session with a picture on level 1.
    """
    return await call.sessions.picture(call.id, call.credential, call.input.level)
