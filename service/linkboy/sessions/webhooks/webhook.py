"""A webhook as it is stored with its game's tokens, out of reach of undo and of exports."""

from enum import StrEnum

from msgspec import Struct


class WebhookFormat(StrEnum):
    """What a webhook sends: one signed event at a time, or lines for a Discord channel."""

    STANDARD = "standard"
    DISCORD = "discord"


class Webhook(Struct, frozen=True, omit_defaults=True):
    token_id: str
    url: str
    secret: str
    format: WebhookFormat
    created_ms: int
    after: int
    """It is sent nothing from the log's entries up to this version."""
    request: str
    """Names the request that added it, so that a repeat can find it."""
    event_types: frozenset[str] | None = None
