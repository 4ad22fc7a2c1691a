"""What a store does. It knows nothing of the rules: records and events are JSON, unread."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Protocol, Self

from msgspec import Struct

from linkboy.store.outbox import Outbox

WallClock = Callable[[], int]
"""Milliseconds since the Unix epoch."""

RECEIPT_MS = 24 * 3600 * 1000
OUTCOMES_KEPT = 64
PAGE_BYTES = 1 << 20
MINUTE_MS = 60_000
NOTICE_MS = 60_000
"""A worker is told of a deadline that is nearer than this. It finds the others by itself."""


class Head(Struct, frozen=True, gc=False):
    """Where a game stands."""

    commit: str
    """A random id. A version could not serve, because versions are used again after a failover."""
    format: int
    version: int
    at_ms: int
    deadline_ms: int | None
    log_bytes: int = 0

    def needs_notice(self, now_ms: int) -> bool:
        return self.deadline_ms is not None and self.deadline_ms < now_ms + NOTICE_MS


class StoredEntry(Struct, frozen=True, gc=False):
    version: int
    commit: str
    events: bytes


class Meter(Struct, frozen=True, gc=False):
    """A bucket that holds `per_minute` requests and refills in a minute."""

    name: str
    per_minute: int


class Receipt(Struct, frozen=True, gc=False):
    """Proof that a request has been carried out, kept for `RECEIPT_MS`."""

    name: str
    body: bytes
    outcome: bytes | None = None
    """The whole answer. It is large, so a game keeps only its latest `OUTCOMES_KEPT`."""


class Commit(Struct, gc=False):
    """Lands whole or not at all."""

    game_id: str
    parent: str | None
    """The commit that the game must still be at. None makes a new game."""
    head: Head
    records: Mapping[str, bytes | None]
    """None deletes a record."""
    entries: Sequence[StoredEntry] = ()
    tokens: bytes | None = None
    """None leaves them as they are."""
    receipt: Receipt | None = None
    trim_to: int = 0
    """Drops the log's entries up to this version, and that one."""
    webhooks: Collection[str] | None = None
    """The ids of all that the game now has. In the outbox, each that is new or at rest falls due,
    and any other is dropped. None leaves the outbox alone."""

    @property
    def essential(self) -> bool:
        """Whether even a full store takes it: it trims the log, or changes only the tokens."""
        return bool(self.trim_to or (self.tokens and not (self.entries or self.receipt)))


class Bulletin(Struct, frozen=True, array_like=True, gc=False):
    """Word of a commit, for those who watch its game."""

    parent: str
    commit: str
    version: int
    """Of its log entry, or 0 if it has none."""
    keys: list[str]
    """Of the records that it wrote or deleted."""

    @classmethod
    def of(cls, commit: Commit) -> Self:
        version = commit.head.version if commit.entries else 0
        return cls(commit.parent or "", commit.head.commit, version, list(commit.records))


Watch = Callable[[Bulletin | None], None]
"""It is given None if the game may have changed in any way."""


class StoredGame(Struct, gc=False):
    """Part of a game, all of it from one commit."""

    head: Head
    tokens: bytes
    records: dict[str, bytes | None]


class Store(Protocol):
    """Any call may raise `StoreAway`. One that takes a meter may raise `RateLimited` instead.

    Ids and names are hexadecimal. The first digit picks the shard, so the meter and the receipt
    of a call must begin with the same digit as its game.

    A full store still reads, deletes and takes essential commits. Others raise `StoreFull`.
    """

    recheck_seconds: float
    """How long a worker with nothing to do should leave between two looks at `deadlines`."""

    @property
    def outbox(self) -> Outbox: ...

    def now_ms(self) -> int:
        """The store's clock, without a round trip."""

    async def current(self, game_id: str, meter: Meter | None = None) -> str | None:
        """The commit that the game is at, or None if there is no such game."""

    async def load(
        self, game_id: str, keys: Collection[str] | None, meter: Meter | None = None
    ) -> StoredGame | None:
        """The game with the named records (None where absent), or with all but its pictures."""

    async def picture(self, game_id: str, key: str, /) -> bytes | None:
        """A record whose key begins with `PICTURE`. Such a key only ever has one value."""

    async def commit(self, commit: Commit, meter: Meter | None = None) -> bool:
        """False, with nothing written, if the game has moved on or the receipt exists.

        Also False if this process's idea of the store's time was wrong. The failed call corrects
        it, so the command can be worked out again.
        """

    async def delete(self, game_id: str, commit: str) -> bool:
        """False, with nothing deleted, if the game has moved on."""

    async def log(self, game_id: str, after: int, limit: int) -> list[StoredEntry]:
        """Up to `limit` entries. It stops early once it has `PAGE_BYTES`."""

    async def receipt(self, name: str) -> bytes | None: ...

    async def outcome(self, game_id: str, version: int) -> bytes | None: ...

    async def due(self, limit: int) -> list[str]:
        """Games whose deadline has come: the longest overdue, up to `limit` from each shard."""

    async def deadlines(self, limit: int) -> dict[str, int]:
        """The soonest, by game, whether or not they have come: up to `limit` from each shard."""

    async def wait_for_notice(self) -> None:
        """Until a deadline or a webhook may have been set within `NOTICE_MS`, since the last wait.

        Of several processes that wait, only one need be told.
        """

    async def idle(self, before_ms: int) -> list[str]:
        """Games last written before then. Slow: it looks at every game."""

    def watch(self, game_id: str, tell: Watch) -> None:
        """Calls `tell` when the game may have changed. A hint only: calls may be lost."""

    def unwatch(self, game_id: str) -> None: ...

    async def ping(self) -> None: ...

    async def aclose(self) -> None:
        """Finishes the calls in hand."""
