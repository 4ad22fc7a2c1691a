"""The outbox, as calls to `calls.lua`."""

import asyncio
from typing import Any

from linkboy.store.base import NOTICE_MS
from linkboy.store.outbox import LEASE_MS, Landmark, Lease
from linkboy.store.redis.keys import WEBHOOKS, key, outbox_keys
from linkboy.store.redis.script import Script


class RedisOutbox:
    def __init__(self, script: Script) -> None:
        self._script = script

    async def coming(self, limit: int) -> dict[tuple[str, str], int]:
        found = await self._script.ask_each_shard("webhooks_coming", WEBHOOKS, NOTICE_MS, limit)
        names = (name.decode().partition(":") for name in found[::2])
        return {
            (game_id, id): int(float(ms))
            for (game_id, _, id), ms in zip(names, found[1::2], strict=True)
        }

    async def progress(self, game_id: str) -> dict[str, bytes]:
        keys = (key("outbox", game_id),)
        found = await self._script.shared.call(game_id, "webhooks_progress", keys)
        return {id.decode(): progress for id, progress in found}

    async def claim(self, lease: Lease, *, early: bool = False) -> bytes | None:
        progress: bytes | None = await self._call("claim", lease, LEASE_MS, early)
        return progress

    async def save(self, lease: Lease, progress: bytes, read: Landmark | None = None) -> bool:
        landmark = (read.version, read.commit) if read else ()
        return bool(await self._call("save", lease, LEASE_MS, progress.decode(), *landmark))

    async def release(self, lease: Lease, due_ms: int) -> None:
        await self._call("release", lease, str(due_ms))

    async def rest(self, lease: Lease, commit: str) -> None:
        await self._call("release", lease, False, commit)

    def _call(self, name: str, lease: Lease, *arguments: object) -> asyncio.Future[Any]:
        id = lease.game_id
        keys = (*outbox_keys(id), key("game", id), key("log", id))
        return self._script.shared.call(
            id, f"webhook_{name}", keys, id, lease.webhook_id, lease.id, *arguments
        )
