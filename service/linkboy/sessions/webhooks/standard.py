"""The standard format: one event in each message, for a program to read."""

from linkboy.sessions.visit import encode
from linkboy.sessions.webhooks.backlog import Backlog
from linkboy.sessions.webhooks.message import Answer, Message, message_id
from linkboy.sessions.webhooks.progress import Attempt, WebhookFault

BODY_BYTES = 20_000
SHORTENED_TEXT = 2_000  # JSON takes at most six bytes for a character.


def take_message(backlog: Backlog) -> Message:
    heard = backlog.heard.popleft()
    event = heard.event

    def body(event: object, *, whole: bool) -> bytes:
        data = {
            "sessionId": backlog.game_id,
            "webhookId": backlog.webhook_id,
            "tokenId": backlog.webhook.token_id,
            "version": heard.cursor.version,
            "undone": heard.undone,
            "whole": whole,
            "event": event,
        }
        return encode({"type": heard.type, "data": data})

    if len(sent := body(event, whole=True)) > BODY_BYTES:
        shortened = {
            "type": heard.type,
            "text": event.text[:SHORTENED_TEXT],
            "at": event.at,
            "audience": event.audience,
            "partyId": event.party_id,
        }
        sent = body(shortened, whole=False)
    return Message(message_id(backlog, heard, heard), backlog.webhook.url, sent)


def judge(answer: Answer) -> Attempt:
    if answer.succeeded:
        return Attempt()
    fault = WebhookFault.GONE if answer.status == 410 else WebhookFault.REJECTED
    return Attempt(fault, answer.status, answer.retry_after_ms)
