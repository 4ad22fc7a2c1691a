"""What an operator may tune, and the bounds that are fixed."""

from dataclasses import dataclass

from linkboy.sessions.webhooks.addresses import DISCORD

LOG_PAGE = 1_000
TOKENS = 200
WEBHOOKS = 20
DAY_MS = 24 * 3600 * 1000


@dataclass(frozen=True, slots=True)
class Settings:
    requests_per_minute: int = 30_000
    """For each token, across all processes. 0 is no limit."""
    creations_per_minute: int = 3_000
    """New and imported sessions for each client, across all processes. 0 is no limit."""
    expire_idle_days: float | None = None
    """The worker deletes a session that has not changed for this long."""
    cache_bytes: int = 128 << 20
    """The most that a process keeps of recently used games."""
    max_streams: int = 10_000
    """Open streams on one process."""
    recheck_seconds: float = 3.0
    """How often a stream looks at the store when nothing has woken it."""
    webhook_prefixes: tuple[str, ...] = (DISCORD,)
    """A webhook's address must be under one of these."""
