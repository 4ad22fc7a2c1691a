"""Discord's format: a line for each event, and as many lines in a message as will fit."""

import re

import httpx
import msgspec

from linkboy.game.events import Audience
from linkboy.game.rules import notes
from linkboy.game.views.recap import plain
from linkboy.sessions.visit import encode
from linkboy.sessions.webhooks.backlog import Backlog, Heard
from linkboy.sessions.webhooks.message import Answer, Message, message_id, wait_ms
from linkboy.sessions.webhooks.progress import Attempt, WebhookFault

CONTENT_LENGTH = 2_000
SUPPRESS_EMBEDS = 1 << 2
# Discord bans a host that goes on calling a webhook which is deleted, or whose token is wrong.
FINAL_STATUSES = (401, 403, 404, 410)

_EMOJI_NAME = re.compile(r"(?<=:)([\w+-]+):")


class _RateLimit(msgspec.Struct):
    retry_after: float


def take_message(backlog: Backlog) -> Message:
    first = last = backlog.heard.popleft()
    content = _line(first)
    while backlog.heard and _fits(longer := f"{content}\n{_line(backlog.heard[0])}"):
        content, last = longer, backlog.heard.popleft()
    body = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    # Without this, Discord reports no error for a message that it has not saved.
    url = httpx.URL(backlog.webhook.url).copy_set_param("wait", "true")
    return Message(message_id(backlog, first, last), str(url), encode(body))


def judge(answer: Answer) -> Attempt:
    spent = answer.headers.get("x-ratelimit-remaining") == "0"
    reset_ms = wait_ms(answer.headers.get("x-ratelimit-reset-after", 0)) if spent else 0
    if answer.succeeded:
        return Attempt(wait_ms=reset_ms)
    fault = WebhookFault.GONE if answer.status in FINAL_STATUSES else WebhookFault.REJECTED
    return Attempt(fault, answer.status, max(reset_ms, answer.retry_after_ms, _asked_ms(answer)))


def _line(heard: Heard) -> str:
    """The game's time comes first, so that no user's text can begin a list or pass for a line."""
    event = heard.event
    hours, minutes = divmod(int(event.at) // 60, 60)
    marks = "*(secret)* " * (event.audience is Audience.REFEREE) + "*(undone)* " * heard.undone
    text = notes.signed(event) if isinstance(event, notes.NoteWritten) else event.text
    line = f"**{hours}:{minutes:02}** {marks}" + _EMOJI_NAME.sub(r"\1\\:", plain(text))
    if _fits(line):
        return line
    kept = line.encode("utf-16-le")[: 2 * (CONTENT_LENGTH - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + "…"


def _fits(content: str) -> bool:
    """Discord does not say what it takes for a character, so an emoji counts as two."""
    return len(content.encode("utf-16-le")) <= 2 * CONTENT_LENGTH


def _asked_ms(answer: Answer) -> int:
    try:
        return wait_ms(msgspec.json.decode(answer.body, type=_RateLimit).retry_after)
    except (ValueError, RecursionError):
        return 0
