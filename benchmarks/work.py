"""The games that every section plays, and how many of them."""

from dataclasses import dataclass
from typing import Any

from linkboy.game.setup import EXAMPLE

Json = dict[str, Any]

AREAS = 50
BEARERS = ("ada", "bo", "cy")
A_SECOND = {"seconds": 1}
NO_WANDERING = {"enabled": False}


@dataclass(frozen=True)
class Size:
    sessions: int = 1_000
    connections: int = 32
    rounds: int = 7
    round_seconds: int = 1
    batch: int = 96
    """The sessions that each take one call in a round of an operation."""
    batch_rounds: int = 3
    repeats: int = 20
    """The calls to one game in a round, where there are only a few games."""
    tables: int = 16
    mapped_areas: int = 500
    log_entries: int = 100_000
    burning: int = 10_000
    streams: int = 2_000
    quiet_seconds: float = 4
    imported_areas: int = 5_000
    share_of_limits: float = 1
    cases: str | None = None
    """A pattern that picks the bystander's cases by name, and has each of them printed."""

    def of(self, limit: int) -> int:
        return max(1, round(limit * self.share_of_limits))


FULL = Size()
QUICK = Size(
    rounds=3, batch=64, batch_rounds=1, log_entries=10_000, burning=2_000, share_of_limits=0.25
)
SMOKE = Size(
    sessions=100,
    connections=4,
    rounds=1,
    batch=2,
    batch_rounds=1,
    repeats=2,
    tables=2,
    mapped_areas=60,
    log_entries=200,
    burning=20,
    streams=8,
    quiet_seconds=0.2,
    imported_areas=200,
    share_of_limits=0.002,
    cases=r"^(?!.*(usual|GraphQL|Redis))|^`(passTime|stream|get\w+|\w+Session)`, usual, GraphQL, R",
)


def new_session(areas: int = AREAS, ruleset: str = "odd", **house_rules: Json) -> Json:
    """The procedures' example game, grown to six characters and seven doors for five areas."""
    more = [{"id": id, "name": id.title()} for id in (*BEARERS, "dot")]
    return {
        "ruleset": ruleset,
        "houseRules": house_rules,
        "characters": [each | {"movement": 12} for each in (*EXAMPLE["characters"], *more)],
        "dungeon": dungeon(areas),
    }


def dungeon(size: int) -> Json:
    """Beyond the vault, rooms run in a line, and some have a second door to ten rooms on."""
    areas, exits = list(EXAMPLE["dungeon"]["areas"]), list(EXAMPLE["dungeon"]["exits"])
    rooms = [f"room-{n}" for n in range(size - len(areas))]
    areas += [{"id": id, "name": id.replace("room-", "Room ")} for id in rooms]
    ways = [(pair, "east") for pair in zip(["vault", *rooms], rooms, strict=False)]
    ways += [(pair, "south") for pair in zip(rooms, rooms[10:], strict=False)]
    exits += [
        {"id": f"door-{n}", "between": pair, "direction": way, "feet": 30, "door": {"stuck": False}}
        for n, (pair, way) in enumerate(ways[: size * 7 // 5 - len(exits)])
    ]
    return {"name": "Crypt", "areas": areas, "exits": exits}
