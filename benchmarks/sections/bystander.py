"""What one request costs the other tables.

A bystander at another table sends `passTime` every 3 ms while one request runs, on a server with
default settings. Every operation is tried through REST and GraphQL, on Redis and SQLite, in a usual
game and in one at the limits; and so are requests that are made to be costly. Memory is the rise in
the peaks of the server and its child processes. The targets are a wait of 100 ms, and ten times the
request's and the answer's bytes plus 50 MiB. More is in bold.
"""

import re
import time
from collections import defaultdict
from contextlib import AbstractContextManager, nullcontext

from benchmarks import report
from benchmarks.bystander import costly, games, operations
from benchmarks.bystander.calls import Call, Exchange
from benchmarks.bystander.games import MIB
from benchmarks.bystander.venue import Case, Result, Venue, venue
from benchmarks.load import require
from benchmarks.report import Row
from benchmarks.services import STORES
from benchmarks.work import Size

MOST_WAIT = 0.1
EACH = (
    "Case",
    "Status",
    "Wait, ms",
    "Memory, MiB",
    "Takes, ms",
    "Server CPU, ms",
    "In, kB",
    "Out, kB",
)
WORST = ("Requests", "Cases", "Refused", "Over", "Worst wait, ms", "In", "Worst memory, MiB", "In")


def _idle(place: Venue) -> AbstractContextManager[Call]:
    def wait(_: int) -> Exchange:
        time.sleep(place.size.quiet_seconds)
        return Exchange(200, 0, 0)

    return nullcontext(wait)


def cases() -> list[Case]:
    return [Case("None", "An idle server", _idle), *operations.cases(), *costly.CASES]


def run(size: Size) -> str:
    kinds: dict[str, dict[str, Result]] = defaultdict(dict)
    chosen = {store: picked(size, store) for store in STORES}
    require(any(chosen.values()), f"No case has a name that matches {size.cases!r}.")
    if size.cases is not None:
        print(f"\n{report.table(EACH, [])}", flush=True)
    for store in filter(chosen.get, STORES):
        with venue(size, store) as place:
            for name, case in chosen[store].items():
                result = kinds[case.kind][name] = place.run(case)
                if size.cases is not None or result.fault:
                    print(report.line(_each(name, result)), flush=True)
    games.export.cache_clear()
    return report.table(WORST, [row for each in kinds.items() for row in _worst(*each)])


def picked(size: Size, store: str) -> dict[str, Case]:
    named = {
        f"{case.name}, {store}" if case.on_each_store else case.name: case
        for case in cases()
        if case.on_each_store or store == STORES[-1]
    }
    return {name: case for name, case in named.items() if re.search(size.cases or "", name)}


def _allowance(result: Result) -> int:
    return 10 * (result.exchange.sent + result.exchange.received) + 50 * MIB


def _share(result: Result) -> float:
    return result.memory / _allowance(result)


def _wait(result: Result) -> str:
    figure = f"{1000 * result.wait:,.0f}"
    return f"**{figure}**" if result.wait > MOST_WAIT else figure


def _memory(result: Result) -> str:
    figure = f"{result.memory / MIB:,.0f} of {_allowance(result) / MIB:,.0f}"
    return f"**{figure}**" if _share(result) > 1 else figure


def _each(name: str, result: Result) -> Row:
    exchange = result.exchange
    status = f"{exchange.status}{', refused' * exchange.refused}"
    return (
        name,
        f"**Failed:** {result.fault}" if result.fault else status,
        _wait(result),
        _memory(result),
        1000 * result.seconds,
        1000 * result.cpu,
        exchange.sent / 1000,
        exchange.received / 1000,
    )


def _worst(kind: str, results: dict[str, Result]) -> list[Row]:
    """A case that failed is over the targets, and also has a row to itself."""
    slowest = max(results, key=lambda name: results[name].wait)
    largest = max(results, key=lambda name: _share(results[name]))
    refused = sum(each.exchange.refused for each in results.values())
    over = sum(
        bool(each.fault) or each.wait > MOST_WAIT or _share(each) > 1 for each in results.values()
    )
    worst = (_wait(results[slowest]), slowest, _memory(results[largest]), largest)
    return [(kind, len(results), refused, over, *worst)] + [
        ("**Failed**", "", "", "", _wait(each), name, _memory(each), "")
        for name, each in results.items()
        if each.fault
    ]
