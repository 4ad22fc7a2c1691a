"""Starts a delivery for each webhook that is due. Each is a task, and so waits for no other."""

import asyncio
from contextlib import aclosing, suppress
from math import inf

import structlog

from linkboy import metrics
from linkboy.sessions.errors import NotFound, StoreAway
from linkboy.sessions.games import Games
from linkboy.sessions.settings import Settings
from linkboy.sessions.webhooks.addresses import Prefixes
from linkboy.sessions.webhooks.delivery import Delivery
from linkboy.sessions.webhooks.posting import Poster
from linkboy.sessions.webhooks.progress import Progress
from linkboy.store.outbox import Lease

AT_ONCE = 256
LOOK_AGAIN_MS = 250
RETRY_SECONDS = 1.0

log = structlog.get_logger()


class Dispatcher:
    def __init__(self, games: Games, settings: Settings) -> None:
        self._games, self._store = games, games.store
        self._prefixes = Prefixes(settings.webhook_prefixes)
        self._in_hand: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def start_due(self) -> float:
        """Gives the time, by the store's clock, at which to call it again."""
        coming = await self._store.outbox.coming(AT_ONCE + 1)
        now_ms = self._store.now_ms()
        due = sorted((ms, which) for which, ms in coming.items() if ms <= now_ms)
        for _, which in due:
            if which not in self._in_hand and len(self._in_hand) < AT_ONCE:
                self._in_hand[which] = asyncio.create_task(self._take_turn(Lease(*which)))
        later_ms = min((ms for ms in coming.values() if ms > now_ms), default=inf)
        # No notice comes for one that had to be left, or whose claim fails.
        return min(later_ms, now_ms + LOOK_AGAIN_MS) if due else later_ms

    async def finish(self) -> None:
        """Waits for the deliveries in hand."""
        if self._in_hand:
            await asyncio.wait(self._in_hand.values())

    async def aclose(self) -> None:
        """Breaks the deliveries off, and leaves them for another worker to take up at once."""
        for task in self._in_hand.values():
            task.cancel()
        await self.finish()

    async def _take_turn(self, lease: Lease) -> None:
        """After a failure the lease is left to run out, so that a broken game is set aside."""
        try:
            if (stored := await self._store.outbox.claim(lease)) is not None:
                async with aclosing(Poster(self._prefixes)) as poster:
                    await Delivery(self._games, poster, lease, Progress.decode(stored)).run()
        except asyncio.CancelledError:
            await self._give_up(lease)
            raise
        except NotFound:
            pass
        except StoreAway:
            await asyncio.sleep(RETRY_SECONDS)
            await self._give_up(lease)
        except Exception:
            log.exception("Cannot send a session's webhook.", session=lease.game_id)
            metrics.BROKEN_GAMES.inc()
        finally:
            del self._in_hand[lease.game_id, lease.webhook_id]

    async def _give_up(self, lease: Lease) -> None:
        with suppress(StoreAway):
            await self._store.outbox.release(lease, self._store.now_ms())
