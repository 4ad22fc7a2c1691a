"""Countdowns that do not depend on the device's date."""

import time
from datetime import UTC, datetime

from .generated.models import LightView, SessionView, TimerView


class ServerClock:
    """The service's time, carried forward on a steady clock."""

    def __init__(self) -> None:
        self._offset: float | None = None

    def now(self) -> datetime:
        """Until a session has been seen, it is the device's time."""
        seconds = time.time() if self._offset is None else time.monotonic() + self._offset
        return datetime.fromtimestamp(seconds, UTC)

    def seconds_left(self, countdown: LightView | TimerView) -> float | None:
        """None if it is endless, or hidden from this token. It holds while the clock stands."""
        if countdown.expires_at is None:
            return countdown.remaining_seconds
        return max(0.0, (countdown.expires_at - self.now()).total_seconds())

    def observe(self, session: SessionView, *, fresh: bool) -> None:
        """A time that may be old, as in a replayed outcome, only ever moves the clock forward."""
        offset = session.server_time.timestamp() - time.monotonic()
        if fresh or self._offset is None or offset > self._offset:
            self._offset = offset
