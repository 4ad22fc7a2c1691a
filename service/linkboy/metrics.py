"""Prometheus metrics. They are in the default registry, which `/metrics` serves."""

from functools import cache

from prometheus_client import Counter, Gauge, Histogram

COMMANDS = Counter(
    "linkboy_commands",
    "Commands, by procedure and by result: ok, refused, unavailable or failed.",
    ["procedure", "result"],
)
COMMAND_SECONDS = Histogram(
    "linkboy_command_seconds",
    "The time from taking a command to its outcome, the store included.",
    buckets=(0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
CONFLICTS = Counter("linkboy_conflicts", "Commits that lost a race and were worked out again.")
STREAMS = Gauge("linkboy_streams", "Open event streams.")
TIMER_LATENESS = Histogram(
    "linkboy_timer_lateness_seconds",
    "The time from a game's deadline to the commit that caught it up.",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 5, 60),
)
BROKEN_GAMES = Counter(
    "linkboy_worker_failures",
    "Times that the worker could not catch a game up, or read it for a webhook.",
)
WEBHOOK_ATTEMPTS = Counter(
    "linkboy_webhook_attempts",
    "Tries at sending a message, by result: ok, or the fault.",
    ["result"],
)
WEBHOOK_SECONDS = Histogram(
    "linkboy_webhook_seconds",
    "The time that a receiver took to answer, or to fail.",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 5, 15),
)
WEBHOOKS_STOPPED = Counter("linkboy_webhooks_stopped", "Webhooks that the worker gave up on.")


def count_command(procedure: str, result: str, seconds: float) -> None:
    _commands(procedure, result).inc()
    COMMAND_SECONDS.observe(seconds)


@cache
def _commands(procedure: str, result: str) -> Counter:
    """Finding a series by its labels costs more than counting does."""
    return COMMANDS.labels(procedure, result)
