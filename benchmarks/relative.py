"""Many kinds of call on both stores, each as a multiple of `passTime`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

from benchmarks import services
from benchmarks.load import Game
from benchmarks.report import table
from benchmarks.services import STORES, Cost, Service
from benchmarks.work import A_SECOND, Size, new_session

LIMIT = 3
YARDSTICK_EVERY = 8

Trials = dict[str, Callable[[], Cost]]


def to_pass_time(size: Size, heading: str, prepare: Callable[[Service, Size], Trials]) -> str:
    """The costliest first. Those past the limit are in bold."""
    results = [_on_store(size, kind, prepare) for kind in STORES]
    rows = []
    for name in sorted(results[0], key=lambda name: -results[0][name][1]):
        cells: list[str | float] = [name]
        for cost, times in (each[name] for each in results):
            cells += [
                cost.per_second,
                cost.cpu,
                f"**{times:.1f}**" if times > LIMIT else f"{times:.1f}",
            ]
        rows.append([*cells, results[0][name][0].size])
    columns = [(f"{kind}: calls a second", "CPU, µs", "Times `passTime`") for kind in STORES]
    return table([heading, *(name for group in columns for name in group), "Answer, bytes"], rows)


def _on_store(
    size: Size, kind: str, prepare: Callable[[Service, Size], Trials]
) -> dict[str, tuple[Cost, float]]:
    costs: dict[str, list[Cost]] = defaultdict(list)
    multiples: dict[str, list[float]] = defaultdict(list)
    with services.new_store(kind) as store, services.linkboy(size, store) as service:
        yardstick = partial(_pass_time, service, service.create_lit(new_session(), size.batch))
        trials = prepare(service, size)
        for _ in range(size.batch_rounds):
            for n, (name, trial) in enumerate(trials.items()):
                if n % YARDSTICK_EVERY == 0:
                    unit = yardstick()
                costs[name].append(cost := trial())
                multiples[name].append(cost.cpu / unit.cpu)
    return {name: (services.median(costs[name]), median(multiples[name])) for name in trials}


def _pass_time(service: Service, games: Sequence[Game]) -> Cost:
    requests = [game.rest("/pass-time", A_SECOND) for game in games]
    return services.median([service.time(requests) for _ in range(3)])
