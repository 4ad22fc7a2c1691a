"""Catches games up while nobody is calling, so that timers are prompt."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf

import structlog

from linkboy import metrics
from linkboy.sessions.errors import NotFound, StoreAway
from linkboy.sessions.service import Sessions
from linkboy.sessions.visit import Visit

POLL_SECONDS = 0.05
SWEEP_SECONDS = 3600
AT_ONCE = 128
SET_ASIDE_MS = 30_000
DAY_MS = 24 * 3600 * 1000

log = structlog.get_logger()


class Worker:
    def __init__(self, sessions: Sessions) -> None:
        self._games, self._store = sessions.games, sessions.games.store
        self._idle_days = sessions.settings.expire_idle_days
        self._set_aside: dict[str, int] = {}
        """Games that could not be caught up, and when to try each again."""

    async def run(self) -> None:
        """Works until it is cancelled. It outlasts a store that is away and a broken game."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_every(POLL_SECONDS, self.run_once))
            tasks.create_task(_every(SWEEP_SECONDS, self.expire_idle))

    async def run_once(self) -> int:
        """Catches up every game that is due now, and gives their number."""
        now_ms = self._store.now_ms()
        self._set_aside = {id: until for id, until in self._set_aside.items() if until > now_ms}
        caught_up = 0
        tried: set[str] = set()
        while True:
            # Broken games stay at the front of the queue, so look far enough to see past them.
            due = await self._store.due(AT_ONCE + len(self._set_aside))
            fresh = [id for id in due if id not in tried and id not in self._set_aside]
            random.shuffle(fresh)  # Several workers then mostly take different games first.
            tried.update(fresh)
            for start in range(0, len(fresh), AT_ONCE):
                some = fresh[start : start + AT_ONCE]
                caught_up += sum(await asyncio.gather(*map(self._catch_up, some)))
            if not fresh or len(due) < AT_ONCE:
                return caught_up

    async def expire_idle(self) -> int:
        """Deletes the sessions that have stood idle for longer than the operator allows."""
        if not self._idle_days:
            return 0
        before_ms = self._store.now_ms() - int(self._idle_days * DAY_MS)
        deleted = 0
        for id in await self._store.idle(before_ms):
            game = await self._store.load(id, ())
            if game and game.head.at_ms < before_ms:
                deleted += await self._games.delete(id, game.head.commit)
        if deleted:
            log.info("Deleted idle sessions.", count=deleted)
        return deleted

    async def _catch_up(self, id: str) -> bool:
        found_at: str | None = None

        def catch_up_once(visit: Visit) -> None:
            nonlocal found_at
            head = visit.game.head
            found_at = found_at or head.commit
            # One commit a round, so that a game that is far behind holds no other up.
            if head.commit == found_at and (head.deadline_ms or inf) <= visit.now_ms:
                visit.play()  # This raises `CommitFirst` if anything is due.
                raise RuntimeError("Its deadline has passed, yet nothing is due.")

        try:
            await self._games.read(id, None, catch_up_once)
        except (NotFound, StoreAway):
            return False
        except Exception:
            log.exception("Cannot catch a session up.", session=id)
            metrics.BROKEN_GAMES.inc()
            self._set_aside[id] = self._store.now_ms() + SET_ASIDE_MS
            return False
        return True


async def _every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        with suppress(StoreAway):
            await work()
        await asyncio.sleep(seconds)
