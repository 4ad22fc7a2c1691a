"""What a referee is shown of webhooks. Of an address, that is only the host."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated

from linkboy.game.events import Shown, WallTime, about
from linkboy.sessions.webhooks.addresses import Address
from linkboy.sessions.webhooks.progress import Failure, Progress, WebhookFault
from linkboy.sessions.webhooks.webhook import Webhook, WebhookFormat

NOT_ALLOWED = "The service's operator does not allow webhooks to that address."

_DETAILS = {
    WebhookFault.REJECTED: "The receiver answered with the status {status}.",
    WebhookFault.GONE: "The receiver answered with the status {status}, and so wants no more.",
    WebhookFault.TIMED_OUT: "The receiver did not answer in time.",
    WebhookFault.UNREACHABLE: (
        "The receiver could not be reached, hung up, or has a certificate that is not trusted."
    ),
    WebhookFault.NOT_ALLOWED: NOT_ALLOWED,
}


class WebhookState(StrEnum):
    """One that is `stopped` keeps its place, and sends nothing until it is resumed."""

    ACTIVE = "active"
    RETRYING = "retrying"
    STOPPED = "stopped"


class WebhookFailure(Shown):
    """A message that was not delivered."""

    fault: WebhookFault
    status: Annotated[int | None, about("The HTTP status, if the receiver answered.")]
    detail: Annotated[str, about("A sentence for the referee.")]
    failed_at: WallTime


class WebhookInfo(Shown):
    """What a webhook is for, and how it stands."""

    id: str
    token_id: Annotated[str, about("It hears what this token hears, and ends with it.")]
    host: Annotated[str, about("Of its address. The rest can be a secret, and is not shown.")]
    format: WebhookFormat
    event_types: Annotated[list[str] | None, about("Null is every type.")]
    created_at: WallTime
    state: WebhookState
    sent_up_to: Annotated[int, about("It has nothing left to send up to this version of the log.")]
    missed_up_to: Annotated[
        int | None, about("The last version that was trimmed from the log before it was read.")
    ]
    last_sent_at: WallTime | None
    failures: Annotated[int, about("Tries that have failed in a row.")]
    last_failure: WebhookFailure | None
    next_try_at: Annotated[WallTime | None, about("Null unless it is waiting for a time.")]


class AddedWebhook(WebhookInfo):
    """A new webhook, with the secret that no list shows."""

    secret: Annotated[str, about("For the receiver, to verify each message's signature.")]


class WebhookList(Shown):
    """A session's webhooks, oldest first, without their secrets and addresses."""

    webhooks: list[WebhookInfo]


def webhook_info(id: str, webhook: Webhook, progress: Progress, now_ms: int) -> WebhookInfo:
    running = WebhookState.RETRYING if progress.failures else WebhookState.ACTIVE
    waiting = progress.due_ms > now_ms and not progress.stopped
    return WebhookInfo(
        id=id,
        token_id=webhook.token_id,
        host=Address.parse(webhook.url).host,
        format=webhook.format,
        event_types=sorted(webhook.event_types) if webhook.event_types else None,
        created_at=_time(webhook.created_ms),
        state=WebhookState.STOPPED if progress.stopped else running,
        sent_up_to=progress.next_for(webhook).version - 1,
        missed_up_to=progress.missed_up_to,
        last_sent_at=_time(progress.sent_ms) if progress.sent_ms else None,
        failures=progress.failures,
        last_failure=_failure(progress.failure) if progress.failure else None,
        next_try_at=_time(progress.due_ms) if waiting else None,
    )


def _failure(failure: Failure) -> WebhookFailure:
    detail = _DETAILS[failure.fault].format(status=failure.status)
    return WebhookFailure(failure.fault, failure.status, detail, _time(failure.at_ms))


def _time(ms: int) -> datetime:
    return datetime.fromtimestamp(ms / 1000, UTC)
