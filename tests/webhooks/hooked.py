"""A table, a receiver, and a dispatcher that works only when it is told to."""

import asyncio
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from linkboy.sessions.webhooks.dispatcher import Dispatcher
from linkboy.sessions.webhooks.inputs import NewWebhook, ResumeWebhook, WebhookChoice
from tests.sessions.table import Table


class Hooked:
    @classmethod
    @asynccontextmanager
    async def started(cls, process, receiver):
        self = cls()
        self.receiver, self._process = receiver, process
        async with AsyncExitStack() as self._stack:
            self.table = await Table.start(await self.process())
            self.webhooks = self.table.sessions.webhooks
            self.store = self.table.sessions.games.store
            self.dispatcher = await self.another_dispatcher()
            yield self

    async def process(self, prefixes=None):
        allowed = (self.receiver.prefix,) if prefixes is None else prefixes
        return await self._process(webhook_prefixes=allowed)

    async def another_dispatcher(self, prefixes=None):
        sessions = await self.process(prefixes)
        dispatcher = Dispatcher(sessions.games, sessions.settings)
        return await self._stack.enter_async_context(aclosing(dispatcher))

    async def add(self, token=None, key=None, **new):
        new = NewWebhook.from_data({"tokenId": "player", "url": self.receiver.url} | new)
        return await self.webhooks.add(self.table.id, token or self.table.referee, new, key)

    async def listed(self):
        return (await self.webhooks.listing(self.table.id, self.table.referee)).webhooks

    async def info(self):
        [info] = await self.listed()
        return info

    async def resume(self, **order):
        order = ResumeWebhook.from_data({"webhookId": (await self.info()).id} | order)
        return await self.webhooks.resume(self.table.id, self.table.referee, order)

    async def remove(self, id, key=None):
        choice = WebhookChoice.from_data({"webhookId": id})
        return await self.webhooks.remove(self.table.id, self.table.referee, choice, key)

    async def say(self, *texts):
        for text in texts:
            await self.table.do("note", text=text)

    async def send(self, dispatcher=None):
        """All that is due, until nothing is."""
        dispatcher = dispatcher or self.dispatcher
        async with asyncio.timeout(60):
            while any(ms <= self.store.now_ms() for ms in (await self.coming()).values()):
                await dispatcher.start_due()
                await dispatcher.finish()

    async def begin(self):
        """Returns once the receiver has a request in hand."""
        await self.dispatcher.start_due()
        return await asyncio.to_thread(self.receiver.next_request)

    async def coming(self):
        return await self.store.outbox.coming(1000)

    async def seconds_to_wait(self):
        return (await self.info()).next_try_at.timestamp() - self.store.now_ms() / 1000
