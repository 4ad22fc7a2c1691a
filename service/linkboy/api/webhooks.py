"""The operations on a session's webhooks."""

from linkboy.api.declaring import SESSION, operation
from linkboy.api.operation import Call
from linkboy.sessions.webhooks.inputs import NewWebhook, ResumeWebhook, WebhookChoice
from linkboy.sessions.webhooks.results import AddedWebhook, WebhookInfo, WebhookList

_URL = "https://app.example/linkboy"
_NEW = {"id": "phones", "tokenId": "player", "url": _URL, "eventTypes": ["light.expired"]}
_CHOICE = {"webhookId": "phones"}


@operation(
    "POST", f"{SESSION}/add-webhook", "webhooks", input=NewWebhook, example=_NEW, takes_key=True
)
async def add_webhook(call: Call) -> AddedWebhook:
    """Send what a token hears from now on to an address, such as a Discord channel's.

    Referee only. It ends when that token is revoked or replaced. The example needs an address that
    the service's operator allows.
    """
    return await call.sessions.webhooks.add(call.id, call.credential, call.input, call.key)


@operation("GET", f"{SESSION}/webhooks", "webhooks")
async def list_webhooks(call: Call) -> WebhookList:
    """The session's webhooks and how each stands, without their secrets and addresses.

    Referee only.
    """
    return await call.sessions.webhooks.listing(call.id, call.credential)


@operation("POST", f"{SESSION}/resume-webhook", "webhooks", input=ResumeWebhook, example=_CHOICE)
async def resume_webhook(call: Call) -> WebhookInfo:
    """Try a webhook that is stopped or retrying again now, from where it left off.

    Referee only. A wait that its receiver asked for is still kept. Before the example, run
    `addWebhook`.
    """
    return await call.sessions.webhooks.resume(call.id, call.credential, call.input)


@operation(
    "POST",
    f"{SESSION}/remove-webhook",
    "webhooks",
    input=WebhookChoice,
    example=_CHOICE,
    takes_key=True,
)
async def remove_webhook(call: Call) -> WebhookList:
    """End a webhook, with all that it has not yet been sent.

    Referee only. Gives the webhooks that are left. Before the example, run `addWebhook`.
    """
    return await call.sessions.webhooks.remove(call.id, call.credential, call.input, call.key)
