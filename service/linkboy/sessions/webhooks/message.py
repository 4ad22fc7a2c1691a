"""A request to a receiver, and its answer."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from msgspec import Struct

from linkboy.sessions.grants import digest
from linkboy.sessions.settings import DAY_MS
from linkboy.sessions.webhooks.backlog import Backlog, Heard


class Message(Struct, frozen=True):
    id: str
    url: str
    body: bytes


class Answer(Struct, frozen=True):
    status: int
    headers: Mapping[str, str]
    body: bytes
    """Only its beginning, if it is long or slow."""

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status < 300

    @property
    def retry_after_ms(self) -> int:
        """The header is in seconds, or is a date."""
        text = self.headers.get("retry-after", "")
        with suppress(ValueError, OverflowError):
            date = parsedate_to_datetime(text)
            left = date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)
            return wait_ms(left.total_seconds())
        return wait_ms(text)


def wait_ms(seconds: str | float) -> int:
    """A receiver can ask for a day at most. Nonsense asks for nothing."""
    try:
        return round(max(0, min(1000 * float(seconds), DAY_MS)))
    except ValueError:
        return 0


def message_id(backlog: Backlog, first: Heard, last: Heard) -> str:
    """The same for each try. The commit tells it from an event that a failover lost."""
    source = backlog.game_id, backlog.webhook_id, backlog.webhook.request
    events = [(each.commit, each.cursor.version, each.cursor.index) for each in (first, last)]
    return f"msg_{digest(repr((source, events)))[:32]}"
