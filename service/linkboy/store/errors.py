"""How a store says no."""

import math

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal


class CannotOpen(Exception):
    """The store cannot be used as it is set up. The message is for the operator."""


class StoreAway(Refusal):
    """503. A commit may or may not have landed, so the client retries with the same key."""

    retry_after = 1

    def __init__(self, reason: str = "The store is not answering.") -> None:
        super().__init__(Code.STORE_AWAY, f"{reason} Try again, with the same Idempotency-Key.")


class StoreFull(StoreAway):
    """503. Nothing was written, for want of room. The store can still be read."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The store is full: {cause}. Its operator must make room.")


class RateLimited(Refusal):
    """429. `retry_after` is in whole seconds."""

    def __init__(self, wait_ms: float, reason: str = "Too many requests.") -> None:
        self.retry_after = max(1, math.ceil(wait_ms / 1000))
        super().__init__(Code.RATE_LIMITED, f"{reason} Try again in {self.retry_after} s.")
