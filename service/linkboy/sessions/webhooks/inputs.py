"""What a referee sends to add, resume or remove a webhook."""

from typing import Annotated

from pydantic import Field

from linkboy.game.specs.base import Id, Spec
from linkboy.sessions.webhooks.webhook import WebhookFormat


class NewWebhook(Spec):
    """Sends what a token hears to an address."""

    token_id: Id
    """The `id` of the token whose events it is sent; not its secret."""
    url: Annotated[str, Field(min_length=1, max_length=1000)]
    """It must be under a prefix that the service's operator allows. It is never shown again."""
    event_types: Annotated[list[Id], Field(min_length=1, max_length=500)] | None = None
    """Such as `light.expired`. By default, every type."""
    format: WebhookFormat | None = None
    """By default `discord` for an address of Discord's, and otherwise `standard`."""
    id: Id | None = None
    """A label of your choice. By default, a random one."""


class WebhookChoice(Spec):
    webhook_id: Id


class ResumeWebhook(WebhookChoice):
    skip_backlog: bool = False
    """Leave out all that it has not yet been sent, and go on from now."""
