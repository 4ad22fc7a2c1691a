"""What a game takes in Redis, and what that comes to for very many.

Redis's `MEMORY USAGE` of each key, after 400 `passTime` commands with idempotency keys. Each of
their log entries holds one event, which is the least.
"""

from collections import Counter, defaultdict
from uuid import uuid4

from benchmarks import services
from benchmarks.load import require
from benchmarks.report import table
from benchmarks.work import A_SECOND, Size, new_session
from tests.support import redis

TABLES = 100_000
LOG_ENTRIES = 10_000
RECEIPTS = 1_500
COMMANDS = 400  # Enough to fill the undo steps and the kept outcomes.


def run(size: Size) -> str:
    count = max(1, size.batch // 12)
    with redis.standalone() as store, services.linkboy(size, store) as service:
        games = service.create_lit(new_session(), count)
        new = _bytes_by_kind(store, count)
        service.explore(games, new_session())
        service.connections.send(
            game.rest("/pass-time", A_SECOND, key=uuid4().hex)
            for _ in range(COMMANDS)
            for game in games
        )
        played = _bytes_by_kind(store, count)
        entries = service.tell(games, "")[0]["version"]

    parts = [
        ("A game in play: explored, with every undo step", played["game"], 1),
        ("Its latest outcomes, kept for repeats", played["outcomes"], 1),
        ("A log entry", played["log"] / entries, LOG_ENTRIES),
        ("A receipt", played["receipt"] / COMMANDS, RECEIPTS),
    ]
    require(all(each for _, each, _ in parts), f"Redis holds other keys: {played}")
    rows = [(name, each, many, f"{each * many * TABLES / 1e9:,.1f}") for name, each, many in parts]
    total = sum(each * many for _, each, many in parts) * TABLES / 1e9
    return table(
        ("In Redis", "Bytes", "Assumed for a table", f"{TABLES:,} tables, GB"),
        [("A new game", new["game"], "", ""), *rows, ("In all", "", "", f"**{total:,.0f}**")],
    )


def _bytes_by_kind(store: redis.Server, games: int) -> dict[str, float]:
    """For one game. A key is `linkboy:SHARD:KIND:NAME`."""
    used: Counter[str] = Counter()
    for key in store.client.scan_iter("linkboy:*", count=1000):
        used[key.decode().split(":")[2]] += store.client.memory_usage(key, samples=0) or 0
    return defaultdict(float, {kind: total / games for kind, total in used.items()})
