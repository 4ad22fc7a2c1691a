"""What a store keeps for webhooks: when each is next due, who is sending it, and how far it is.

A commit makes, wakes and drops these places: see `Commit.webhooks`. They share their game's shard,
so a failover never keeps a webhook's progress while it loses the entries that led to it.
"""

import secrets
from typing import Protocol

from msgspec import Struct, field

LEASE_MS = 30_000
NEVER_MS = 10**15
"""A webhook that is due then waits for a claim that is `early`."""


class Lease(Struct, frozen=True, gc=False):
    """The sole right to send a webhook. Another may claim it `LEASE_MS` after its last use."""

    game_id: str
    webhook_id: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class Landmark(Struct, frozen=True, gc=False):
    """A log entry, told apart from any other that takes its version after a failover."""

    version: int
    commit: str


class Outbox(Protocol):
    """Progress is JSON, unread, and is empty at first. A full store refuses every change."""

    async def coming(self, limit: int) -> dict[tuple[str, str], int]:
        """When webhooks are due, by game and id: the soonest within `NOTICE_MS` from now, and up
        to `limit` from each shard. One that is leased is due when its lease runs out."""

    async def progress(self, game_id: str) -> dict[str, bytes]:
        """Of each of the game's webhooks."""

    async def claim(self, lease: Lease, *, early: bool = False) -> bytes | None:
        """Its progress. None if it is gone or leased or, unless `early`, if it is not due."""

    async def save(self, lease: Lease, progress: bytes, read: Landmark | None = None) -> bool:
        """Renews the lease too. False if that is lost, or if the entry that was `read` is."""

    async def release(self, lease: Lease, due_ms: int) -> None:
        """No commit brings it forward from that time."""

    async def rest(self, lease: Lease, commit: str) -> None:
        """Releases it until the game moves on from that commit, as it may already have."""
