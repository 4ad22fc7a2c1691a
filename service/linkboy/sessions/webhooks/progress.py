"""How far a webhook has got, and what each answer of its receiver means for the next try."""

import random
from enum import StrEnum
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from linkboy.sessions.settings import DAY_MS
from linkboy.sessions.webhooks.webhook import Webhook
from linkboy.store.outbox import NEVER_MS

FIRST_WAIT_MS = 1_000
LONGEST_WAIT_MS = 3600 * 1000
GIVE_UP_MS = 3 * DAY_MS


class WebhookFault(StrEnum):
    """Why a message was not delivered."""

    REJECTED = "rejected"
    GONE = "gone"
    TIMED_OUT = "timedOut"
    UNREACHABLE = "unreachable"
    NOT_ALLOWED = "notAllowed"


class Attempt(Struct, frozen=True):
    """What came of one try at sending a message."""

    fault: WebhookFault | None = None
    status: int | None = None
    wait_ms: int = 0
    """How long the receiver asked to be left alone."""

    def waits_until(self, now_ms: int) -> int:
        return now_ms + self.wait_ms if self.wait_ms else 0


class Cursor(Struct, frozen=True, order=True, array_like=True):
    """An event in the log. Its `index` counts hidden events too, so no receiver is told it."""

    version: int
    index: int = 0


class Failure(Struct, frozen=True):
    fault: WebhookFault
    status: int | None
    at_ms: int


class Progress(Struct, frozen=True, omit_defaults=True):
    cursor: Cursor = Cursor(0)
    """All before it has been dealt with."""
    missed_up_to: int | None = None
    sent_ms: int | None = None
    failure: Failure | None = None
    failures: int = 0
    """In a row, since `failing_ms`."""
    failing_ms: int = 0
    due_ms: int = 0
    """Nothing is sent before then."""
    asked_ms: int = 0
    """The same, as far as it was the receiver who asked."""

    @classmethod
    def decode(cls, stored: bytes) -> Self:
        return msgspec.json.decode(stored or b"{}", type=cls)

    def encode(self) -> bytes:
        return msgspec.json.encode(self)

    @property
    def stopped(self) -> bool:
        return self.due_ms == NEVER_MS

    def next_for(self, webhook: Webhook) -> Cursor:
        return max(self.cursor, Cursor(webhook.after + 1))

    def delivered(self, cursor: Cursor, attempt: Attempt, now_ms: int) -> "Progress":
        asked_ms = attempt.waits_until(now_ms)
        return replace(
            self, cursor=cursor, sent_ms=now_ms, failures=0, due_ms=asked_ms, asked_ms=asked_ms
        )

    def failed(self, fault: WebhookFault, attempt: Attempt, now_ms: int) -> "Progress":
        failing_ms = self.failing_ms if self.failures else now_ms
        asked_ms = attempt.waits_until(now_ms)
        hopeless = fault in (WebhookFault.GONE, WebhookFault.NOT_ALLOWED)
        if hopeless or now_ms - failing_ms >= GIVE_UP_MS:
            due_ms = NEVER_MS
        else:
            due_ms = max(asked_ms, now_ms + _backoff_ms(self.failures))
        return replace(
            self,
            failure=Failure(fault, attempt.status, now_ms),
            failures=self.failures + 1,
            failing_ms=failing_ms,
            due_ms=due_ms,
            asked_ms=asked_ms,
        )

    def resumed(self) -> "Progress":
        return replace(self, failures=0, due_ms=self.asked_ms)


def _backoff_ms(earlier_failures: int) -> int:
    """A little is left to chance, so that those who failed together do not return together."""
    return round(min(FIRST_WAIT_MS << earlier_failures, LONGEST_WAIT_MS) * random.uniform(0.8, 1))
