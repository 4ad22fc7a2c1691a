"""A process's one pub/sub connection, subscribed to the games that it is streaming."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from redis.asyncio.client import PubSub

from linkboy.store.base import Bulletin, Watch
from linkboy.store.redis.connect import FAILURES, Client, stop

ALIVE = "linkboy:alive"
ALIVE_SECONDS = 3.0
RECONNECT_SECONDS = 0.25

_read_bulletin = msgspec.msgpack.Decoder(Bulletin).decode


class Listener:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._watches: dict[str, Watch] = {}
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def watch(self, channel: str, tell: Watch) -> None:
        self._watches[channel] = tell
        self._changed.set()
        self._task = self._task or asyncio.create_task(self._run())

    def unwatch(self, channel: str) -> None:
        del self._watches[channel]
        self._changed.set()

    async def aclose(self) -> None:
        if self._task:
            await stop(self._task)

    async def _run(self) -> None:
        while True:
            with suppress(*FAILURES):
                async with self._client.pubsub() as pubsub:
                    await pubsub.subscribe(ALIVE)
                    subscribing = asyncio.create_task(self._keep_subscribed(pubsub))
                    try:
                        await self._listen(pubsub)
                    finally:
                        await stop(subscribing)
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _listen(self, pubsub: PubSub) -> None:
        """Returns if the server falls silent.

        The confirmation of a subscription wakes its game too, for whatever came before it.
        """
        while message := await pubsub.get_message(timeout=2 * ALIVE_SECONDS):
            if tell := self._watches.get(message["channel"].decode()):
                tell(_bulletin_in(message))

    async def _keep_subscribed(self, pubsub: PubSub) -> None:
        subscribed: set[str] = set()
        with suppress(*FAILURES):
            while True:
                self._changed.clear()
                wanted = set(self._watches)
                # Subscribing to ALIVE once more draws a reply, which shows the server is there.
                await pubsub.subscribe(ALIVE, *(wanted - subscribed))
                if unwanted := subscribed - wanted:
                    await pubsub.unsubscribe(*unwanted)
                subscribed = wanted
                with suppress(TimeoutError):
                    async with asyncio.timeout(ALIVE_SECONDS):
                        await self._changed.wait()


def _bulletin_in(message: dict[str, Any]) -> Bulletin | None:
    """A deletion and a large commit are announced with an empty message."""
    has_one = message["type"] == "message" and message["data"]
    return _read_bulletin(message["data"]) if has_one else None
