"""Signs a message and posts it. This is the only place from which the service calls out."""

import asyncio
from contextlib import aclosing, suppress
from datetime import UTC, datetime
from functools import cache

import httpx
import standardwebhooks

from linkboy import metrics
from linkboy.sessions.webhooks.addresses import Address, Prefixes
from linkboy.sessions.webhooks.message import Answer, Message
from linkboy.sessions.webhooks.progress import WebhookFault

ANSWER_SECONDS = 15.0
BODY_SECONDS = 1.0
BODY_BYTES = 16 << 10

_trusted_certificates = cache(httpx.create_ssl_context)


class Poster:
    """One delivery's connection. A shared pool does work for each of its connections at each call.

    It uses httpx's transport alone. The client on top of that would log each address, keep cookies,
    and take a proxy from the environment.
    """

    def __init__(self, prefixes: Prefixes) -> None:
        self._prefixes = prefixes
        self._transport = httpx.AsyncHTTPTransport(_trusted_certificates())

    async def post(self, message: Message, secret: str) -> Answer | WebhookFault:
        # The operator may have narrowed the list since the webhook was added.
        if not self._prefixes.allow(Address.parse(message.url)):
            return WebhookFault.NOT_ALLOWED
        try:
            with metrics.WEBHOOK_SECONDS.time():
                async with asyncio.timeout(ANSWER_SECONDS):
                    response = await self._transport.handle_async_request(_signed(message, secret))
        except TimeoutError:
            return WebhookFault.TIMED_OUT
        except (httpx.HTTPError, httpx.InvalidURL, OSError):  # Its words may hold the address.
            return WebhookFault.UNREACHABLE
        async with aclosing(response):
            return Answer(response.status_code, response.headers, await _beginning(response))

    async def aclose(self) -> None:
        await self._transport.aclose()


def _signed(message: Message, secret: str) -> httpx.Request:
    now = datetime.now(UTC)
    headers = {
        "content-type": "application/json",
        "accept-encoding": "identity",
        "user-agent": "Linkboy",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(secret).sign(message.id, now, message.body),
    }
    return httpx.Request("POST", message.url, headers=headers, content=message.body)


async def _beginning(response: httpx.Response) -> bytes:
    """Of the body, which is never decompressed. The status stands whatever becomes of it."""
    body = b""
    with suppress(TimeoutError, httpx.HTTPError, OSError):
        async with asyncio.timeout(BODY_SECONDS):
            async for part in response.aiter_raw():
                body += part
                if len(body) >= BODY_BYTES:
                    break
    return body[:BODY_BYTES]
