"""What an operator can set. Each is an option and a `LINKBOY_*` variable."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from cyclopts import Parameter, validators

from linkboy.sessions.settings import Settings
from linkboy.sessions.webhooks.addresses import DISCORD, Prefixes

Port = Annotated[int, Parameter(validator=validators.Number(gte=0, lte=65_535))]
Amount = Annotated[int, Parameter(validator=validators.Number(gte=0))]
Days = Annotated[float, Parameter(validator=validators.Number(gt=0, lt=math.inf))]

_USUAL = Settings()


def _is_address(_: type, host: str) -> None:
    if not host:  # a socket would take it for every address
        raise ValueError("Name an address, such as 127.0.0.1.")


def _prefixes(text: str) -> tuple[str, ...]:
    return () if text == "none" else tuple(split(text))


def _are_prefixes(_: type, text: str) -> None:
    Prefixes(_prefixes(text))


@Parameter(name="*", negative=())
@dataclass(frozen=True, kw_only=True)
class Common:
    host: Annotated[str, Parameter(validator=_is_address)] = "127.0.0.1"
    """The address to listen on. 0.0.0.0 lets the table's phones join."""
    redis_replicated_or_disposable: bool = False
    """Accept a Redis that shows no append-only file: it has replicas, or its games may be lost."""
    expire_idle_days: Days | None = None
    """Delete a session that has not changed for this long. By default, never."""
    cache_mib: Amount = _USUAL.cache_bytes >> 20
    """The most memory for recently used games."""
    webhook_prefixes: Annotated[str, Parameter(validator=_are_prefixes)] = DISCORD
    """Webhooks may call only addresses under these, separated by commas; or `none`."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """At info, each call that fails is logged."""


@Parameter(name="*", negative=())
@dataclass(frozen=True, kw_only=True)
class WorkerOptions(Common):
    redis_url: str
    """The Redis that the API processes use."""
    metrics_port: Port | None = None
    """Serve Prometheus metrics on this port."""

    @property
    def sessions(self) -> Settings:
        return Settings(
            expire_idle_days=self.expire_idle_days,
            cache_bytes=self.cache_mib << 20,
            webhook_prefixes=_prefixes(self.webhook_prefixes),
        )


@Parameter(name="*", negative=())
@dataclass(frozen=True, kw_only=True)
class ServeOptions(Common):
    port: Port = 8000
    """0 picks a free one."""
    data_dir: Path | None = None
    """Where SQLite keeps the games. By default, your user's data directory."""
    redis_url: str | None = None
    """Keep the games in this Redis instead."""
    no_worker: bool = False
    """Leave timers and webhooks to `linkboy worker`."""
    api_keys: str = ""
    """Keys that may create, import and convert, separated by commas."""
    open: bool = False
    """Let anyone create, import and convert without a key."""
    allowed_origins: str = ""
    """Origins whose pages, open on this machine, need no key; separated by commas."""
    trusted_proxies: str = ""
    """Addresses or networks whose X-Forwarded-For is believed, separated by commas."""
    requests_per_minute: Amount = _USUAL.requests_per_minute
    """The limit for each token. 0 is no limit."""
    creations_per_minute: Amount = _USUAL.creations_per_minute
    """The limit on creating, importing and converting for each key or address. 0 is no limit."""
    max_streams: Amount = _USUAL.max_streams
    """The most open streams on this process."""
    drain_seconds: Amount = 0
    """Go on answering for this long after SIGTERM, while a load balancer moves away."""
    log_requests: bool = False
    """Log every call, not only those that fail."""

    @property
    def store(self) -> str | Path:
        return self.redis_url or self.data_dir or platformdirs.user_data_path("linkboy", False)

    @property
    def sessions(self) -> Settings:
        return Settings(
            requests_per_minute=self.requests_per_minute,
            creations_per_minute=self.creations_per_minute,
            expire_idle_days=self.expire_idle_days,
            cache_bytes=self.cache_mib << 20,
            max_streams=self.max_streams,
            webhook_prefixes=_prefixes(self.webhook_prefixes),
        )


def split(text: str) -> list[str]:
    return text.replace(",", " ").split()
