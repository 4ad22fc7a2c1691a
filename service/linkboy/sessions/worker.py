"""Catches games up while nobody is calling, so that timers are prompt, and sends webhooks."""

import asyncio
import random
import time
from contextlib import aclosing, suppress
from math import inf

import structlog

from linkboy import metrics
from linkboy.sessions.errors import NotFound, StoreAway
from linkboy.sessions.service import Sessions
from linkboy.sessions.settings import DAY_MS
from linkboy.sessions.visit import Visit
from linkboy.sessions.webhooks.dispatcher import Dispatcher
from linkboy.store.errors import StoreFull

REST_SECONDS = 0.05
"""Between two rounds, so that deadlines which come close together share one."""
RETRY_SECONDS = 1.0
SWEEP_SECONDS = 3600
AT_ONCE = 128
SET_ASIDE_MS = 30_000
WHILE_FULL_MS = 5_000

log = structlog.get_logger()


class Worker:
    def __init__(self, sessions: Sessions) -> None:
        self._games, self._store = sessions.games, sessions.games.store
        self._idle_days = sessions.settings.expire_idle_days
        self._webhooks = Dispatcher(sessions.games, sessions.settings)
        self._set_aside: dict[str, range] = {}
        """Games that could not be caught up, and the span of time for which each is left."""
        self._last_sweep = self._store.now_ms(), time.monotonic()

    async def run(self) -> None:
        """Works until it is cancelled. It outlasts a store that is away and a broken game."""
        async with aclosing(self._webhooks), asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_catching_up())
            tasks.create_task(self._keep_expiring())

    async def run_once(self) -> int:
        """Catches up every game that is due now, and gives their number."""
        self._take_back_set_aside()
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
        before_ms = self._steady_ms() - int(self._idle_days * DAY_MS)
        deleted = 0
        for id in await self._store.idle(before_ms):
            game = await self._store.load(id, ())
            if game and game.head.at_ms < before_ms:
                deleted += await self._games.delete(id, game.head.commit)
        if deleted:
            log.info("Deleted idle sessions.", count=deleted)
        return deleted

    async def _keep_catching_up(self) -> None:
        while True:
            try:
                if (seconds := await self._look_ahead()) > 0:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(seconds):
                            await asyncio.sleep(REST_SECONDS)
                            await self._store.wait_for_notice()
                else:
                    await self.run_once()
                    await asyncio.sleep(REST_SECONDS)
            except StoreAway:
                await asyncio.sleep(RETRY_SECONDS)

    async def _keep_expiring(self) -> None:
        while True:
            with suppress(StoreAway):
                await self.expire_idle()
            await asyncio.sleep(SWEEP_SECONDS)

    async def _look_ahead(self) -> float:
        """Starts the webhooks that are due. Gives the seconds until it is time to look again."""
        self._take_back_set_aside()
        # Asked together, the two share one round trip.
        deadlines, webhooks_ms = await asyncio.gather(
            self._store.deadlines(1 + len(self._set_aside)), self._webhooks.start_due()
        )
        times = [ms for id, ms in deadlines.items() if id not in self._set_aside]
        times += [span.stop for span in self._set_aside.values()]
        seconds = (min([*times, webhooks_ms]) - self._store.now_ms()) / 1000
        return min(seconds, self._store.recheck_seconds)

    def _put_aside(self, id: str, ms: int) -> None:
        now_ms = self._store.now_ms()
        # The span begins early, because our idea of the store's time wavers a little.
        self._set_aside[id] = range(now_ms - ms, now_ms + ms)

    def _take_back_set_aside(self) -> None:
        """When their time is up, or the clock has stepped back."""
        now_ms = self._store.now_ms()
        self._set_aside = {id: span for id, span in self._set_aside.items() if now_ms in span}

    def _steady_ms(self) -> int:
        """The store's time without its leaps forward, which would make every session look idle."""
        last_ms, last_at = self._last_sweep
        now_at = time.monotonic()
        now_ms = min(self._store.now_ms(), last_ms + round(1000 * (now_at - last_at)))
        self._last_sweep = now_ms, now_at
        return now_ms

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
        except StoreFull:
            self._put_aside(id, WHILE_FULL_MS)
            return False
        except (NotFound, StoreAway):
            return False
        except Exception:
            log.exception("Cannot catch a session up.", session=id)
            metrics.BROKEN_GAMES.inc()
            self._put_aside(id, SET_ASIDE_MS)
            return False
        return True
