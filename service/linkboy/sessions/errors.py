"""Every way that a call is turned down. Each is a `Refusal`, with a `code` and a `detail`."""

from linkboy.game.codes import Code
from linkboy.game.refusal import Forbidden, Refusal
from linkboy.store.errors import RateLimited, StoreAway

__all__ = ["Forbidden", "NotFound", "RateLimited", "Refusal", "StoreAway", "Unauthorized"]


class Unauthorized(Refusal):
    def __init__(self) -> None:
        super().__init__(
            Code.UNAUTHORIZED, "The token is missing, wrong or revoked. Ask the referee for one."
        )


class NotFound(Refusal):
    """The one answer for a session that does not exist and for another game's token."""

    def __init__(self) -> None:
        super().__init__(Code.UNKNOWN_SESSION, "This token belongs to no session with that id.")
