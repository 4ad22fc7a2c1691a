"""What a referee can do with a game's webhooks."""

import base64
import secrets
from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import structs

from linkboy.game.catalog import EVENTS
from linkboy.game.codes import Code
from linkboy.game.refusal import no_such
from linkboy.game.specs.base import Spec
from linkboy.game.words import first_few
from linkboy.sessions.errors import Refusal
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Bearer, Grants
from linkboy.sessions.receipts import IdempotentRequest
from linkboy.sessions.settings import Settings
from linkboy.sessions.visit import Visit, Write
from linkboy.sessions.webhooks.addresses import Address, Prefixes
from linkboy.sessions.webhooks.inputs import NewWebhook, ResumeWebhook, WebhookChoice
from linkboy.sessions.webhooks.progress import Progress
from linkboy.sessions.webhooks.results import (
    NOT_ALLOWED,
    AddedWebhook,
    WebhookInfo,
    WebhookList,
    webhook_info,
)
from linkboy.sessions.webhooks.webhook import Webhook, WebhookFormat
from linkboy.store.outbox import Lease

EVENT_TYPES = frozenset(kind.__struct_config__.tag for kind in EVENTS)

WriteOnce = Callable[
    [Bearer, Callable[[Visit], Write[Any]], IdempotentRequest | None], Awaitable[Any]
]
"""Commits the work, unless that request has been carried out before."""


class Webhooks:
    def __init__(self, games: Games, settings: Settings, write_once: WriteOnce) -> None:
        self._games, self._store = games, games.store
        self._prefixes = Prefixes(settings.webhook_prefixes)
        self._write_once = write_once

    async def add(
        self, id: str, token: str, new: NewWebhook, key: str | None = None
    ) -> AddedWebhook:
        bearer = Bearer.of(id, token)
        request = _request(bearer, key, "addWebhook", new)
        name = request.name if request else secrets.token_hex(16)

        def added(visit: Visit) -> Grants:
            webhook = Webhook(
                new.token_id,
                new.url,
                f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}",
                format_for(self._allowed(new.url), new.format),
                created_ms=visit.now_ms,
                after=visit.game.head.version,
                request=name,
                event_types=_known(new.event_types) if new.event_types else None,
            )
            return visit.game.grants.with_new_webhook(new.id or secrets.token_hex(4), webhook)

        await self._change(bearer, "add a webhook", added, request)
        # A repeat is answered in the same way, so that no receipt need hold the secret.
        for webhook, info in reversed(await self._standing(bearer)):
            if webhook.request == name:
                return AddedWebhook(**structs.asdict(info), secret=webhook.secret)
        raise Refusal(Code.UNKNOWN_WEBHOOK, "That webhook was added, and has since ended.")

    async def listing(self, id: str, token: str) -> WebhookList:
        return WebhookList([info for _, info in await self._standing(Bearer.of(id, token))])

    async def remove(
        self, id: str, token: str, choice: WebhookChoice, key: str | None = None
    ) -> WebhookList:
        def removed(visit: Visit) -> Grants:
            return visit.game.grants.without_webhook(choice.webhook_id)

        bearer = Bearer.of(id, token)
        request = _request(bearer, key, "removeWebhook", choice)
        await self._change(bearer, "remove a webhook", removed, request)
        return await self.listing(id, token)

    async def resume(self, id: str, token: str, order: ResumeWebhook) -> WebhookInfo:
        def resumed(visit: Visit) -> Grants:
            webhook = visit.game.grants.webhook(order.webhook_id)
            self._allowed(webhook.url)
            if order.skip_backlog:
                webhook = structs.replace(webhook, after=visit.game.head.version)
            return visit.game.grants.with_webhook(order.webhook_id, webhook)

        await self._change(Bearer.of(id, token), "resume a webhook", resumed, None)
        outbox, lease = self._store.outbox, Lease(id, order.webhook_id)
        # If a worker holds it, it is being tried already.
        if (stored := await outbox.claim(lease, early=True)) is not None:
            progress = Progress.decode(stored).resumed()
            await outbox.save(lease, progress.encode())
            await outbox.release(lease, progress.due_ms)
        for info in (await self.listing(id, token)).webhooks:
            if info.id == order.webhook_id:
                return info
        raise no_such(Code.UNKNOWN_WEBHOOK, order.webhook_id)

    async def _change(
        self,
        bearer: Bearer,
        action: str,
        change: Callable[[Visit], Grants],
        request: IdempotentRequest | None,
    ) -> None:
        def write(visit: Visit) -> Write[None]:
            visit.referee_only(action)
            receipt = request.receipt(bearer.game_id, visit.game.head.version) if request else None
            return Write(None, grants=change(visit), receipt=receipt)

        await self._write_once(bearer, write, request)

    async def _standing(self, bearer: Bearer) -> list[tuple[Webhook, WebhookInfo]]:
        def look(visit: Visit) -> dict[str, Webhook]:
            visit.referee_only("list the webhooks")
            return visit.game.grants.webhooks

        webhooks = await self._games.read(bearer.game_id, bearer, look)
        stored, now_ms = await self._store.outbox.progress(bearer.game_id), self._store.now_ms()
        return [
            (webhook, webhook_info(id, webhook, Progress.decode(stored.get(id, b"")), now_ms))
            for id, webhook in webhooks.items()
        ]

    def _allowed(self, url: str) -> Address:
        try:
            address = Address.parse(url)
        except ValueError as error:
            raise Refusal(Code.ADDRESS_NOT_ALLOWED, str(error)) from None
        if not self._prefixes.allow(address):
            raise Refusal(Code.ADDRESS_NOT_ALLOWED, NOT_ALLOWED)
        return address


def _request(bearer: Bearer, key: str | None, name: str, input: Spec) -> IdempotentRequest | None:
    return None if key is None else IdempotentRequest.in_game(bearer, key, name, input)


def format_for(address: Address, chosen: WebhookFormat | None) -> WebhookFormat:
    if not address.is_discords:
        return chosen or WebhookFormat.STANDARD
    if chosen is WebhookFormat.STANDARD:
        raise Refusal(Code.NO_EFFECT, "Discord takes messages only in its own format.")
    return WebhookFormat.DISCORD


def _known(types: list[str]) -> frozenset[str]:
    if unknown := [f"'{each}'" for each in dict.fromkeys(types) if each not in EVENT_TYPES]:
        raise Refusal(Code.UNKNOWN_EVENT_TYPE, f"No event has the type {first_few(unknown, ', ')}.")
    return frozenset(types)
