"""Every way that a call is turned down. Each is a `Refusal`, with a `code` and a `detail`.

`Unauthorized` is 401, `Forbidden` 403, `NotFound` 404, `RateLimited` 429 and `StoreAway` 503.
Any other `Refusal` is 409.
"""

from linkboy.game.refusal import Forbidden, Refusal
from linkboy.store.errors import RateLimited, StoreAway

__all__ = ["Forbidden", "NotFound", "RateLimited", "Refusal", "StoreAway", "Unauthorized"]


class Unauthorized(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "unauthorized", "The token is missing, wrong or revoked. Ask the referee for one."
        )


class NotFound(Refusal):
    """The one answer for a session that does not exist and for another game's token."""

    def __init__(self) -> None:
        super().__init__("unknownSession", "This token belongs to no session with that id.")
