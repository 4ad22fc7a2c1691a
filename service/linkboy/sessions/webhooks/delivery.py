"""One worker's turn at one webhook: it sends what is waiting, in order, while it has the lease."""

import time
from dataclasses import dataclass

import structlog
from msgspec.structs import replace

from linkboy import metrics
from linkboy.sessions.games import Games
from linkboy.sessions.webhooks import discord, standard
from linkboy.sessions.webhooks.backlog import Backlog, read_backlog
from linkboy.sessions.webhooks.message import Answer
from linkboy.sessions.webhooks.posting import Poster
from linkboy.sessions.webhooks.progress import Attempt, Progress
from linkboy.sessions.webhooks.webhook import WebhookFormat
from linkboy.store.outbox import Lease

TURN_SECONDS = 10.0
"""A long backlog then goes to the back of the queue."""

log = structlog.get_logger()


@dataclass(slots=True)
class Delivery:
    games: Games
    poster: Poster
    lease: Lease
    progress: Progress

    async def run(self) -> None:
        """Gives the lease up at the end."""
        store, outbox = self.games.store, self.games.store.outbox
        until = time.monotonic() + TURN_SECONDS
        backlog = None
        while self.progress.due_ms <= store.now_ms() and time.monotonic() < until:
            if not (backlog := await self._up_to_date(backlog)):
                break
            if not await self._advance(backlog):
                await outbox.release(self.lease, store.now_ms())
                return
            if self.progress.due_ms:  # It failed, or was asked to wait.
                break
            if backlog.reaches_the_present and not backlog.heard:
                await outbox.rest(self.lease, backlog.head.commit)
                return
        await outbox.release(self.lease, max(self.progress.due_ms, store.now_ms()))

    async def _up_to_date(self, backlog: Backlog | None) -> Backlog | None:
        """Any commit may have ended the webhook, or have withdrawn a note that it was to send."""
        current = self.games.store.current
        if backlog and backlog.heard and await current(backlog.game_id) == backlog.head.commit:
            return backlog
        return await read_backlog(self.games, self.lease, self.progress)

    async def _advance(self, backlog: Backlog) -> bool:
        """Sends a message if there is one. False if the store would not save the progress."""
        self.progress = replace(
            self.progress, cursor=backlog.cursor, missed_up_to=backlog.missed_up_to, due_ms=0
        )
        if backlog.heard:
            await self._send(backlog)
        elif backlog.reaches_the_present:  # What was failing may have been skipped or withdrawn.
            self.progress = replace(self.progress, failures=0)
        outbox = self.games.store.outbox
        return await outbox.save(self.lease, self.progress.encode(), backlog.last_read)

    async def _send(self, backlog: Backlog) -> None:
        format = discord if backlog.webhook.format is WebhookFormat.DISCORD else standard
        answer = await self.poster.post(format.take_message(backlog), backlog.webhook.secret)
        attempt = format.judge(answer) if isinstance(answer, Answer) else Attempt(answer)
        metrics.WEBHOOK_ATTEMPTS.labels(attempt.fault or "ok").inc()
        now_ms = self.games.store.now_ms()
        if not attempt.fault:
            self.progress = self.progress.delivered(backlog.cursor, attempt, now_ms)
            return
        self.progress = self.progress.failed(attempt.fault, attempt, now_ms)
        if self.progress.stopped:
            metrics.WEBHOOKS_STOPPED.inc()
            cause = {"fault": attempt.fault.value, "status": attempt.status}
            log.info("Stopped a webhook.", session=backlog.game_id, **cause)
