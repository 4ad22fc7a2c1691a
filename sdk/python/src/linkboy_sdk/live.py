"""A session's stream, resumed after any drop with no gap and no repeat."""

import time
from collections.abc import AsyncGenerator, Collection, Generator, Iterator
from contextlib import aclosing, closing
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Self, TypeVar
from urllib.parse import quote

import anyio
import httpx
from httpx_sse import EventSource, ServerSentEvent

from .call import FAILURES, Config, backoff, check, may_pass
from .errors import Refusal, Unreachable
from .generated.models import (
    ActionsView,
    LogEntry,
    MapChanges,
    MapView,
    Problem,
    SessionView,
    StreamedView,
)
from .views import changed_map

STALL_SECONDS = 25.0  # Two missed heartbeats.
ALL_VIEWS = ("map", "actions")

Http = TypeVar("Http", httpx.Client, httpx.AsyncClient)


@dataclass(frozen=True)
class Reconnecting:
    """The connection is lost. A `SessionView` follows when it is back."""

    error: Exception


Update = SessionView | LogEntry | Reconnecting


@dataclass
class _Arriving:
    """What has come of an update whose last message, the session, has not."""

    entries: list[LogEntry] = field(default_factory=list)
    map: MapChanges | None = None
    actions: ActionsView | None = None


class _Follower(Generic[Http]):
    def __init__(
        self,
        http: Http,
        config: Config,
        after: int | None,
        stall: float,
        views: Collection[StreamedView],
    ) -> None:
        if isinstance(views, str):
            raise TypeError(f"Give a list of views, such as [{views!r}].")
        self.cursor = after
        """The version that has been delivered. Store it, and give it as `after` next time."""
        self.session: SessionView | None = None
        self.map: MapView | None = None
        """Its unchanged areas and exits stay the same objects from one update to the next."""
        self.actions: ActionsView | None = None
        self._http: Http = http
        self._config, self._stall, self._views = config, stall, ",".join(views)
        self._failures = 0
        self._opening = True
        self._arriving = _Arriving()

    def _request(self) -> httpx.Request:
        # Half an update goes with its connection. The cursor has not moved, so it will come again.
        self._opening, self._arriving = True, _Arriving()
        query = {"after": self.cursor, "views": self._views or None}
        return self._http.build_request(
            "GET",
            f"{self._config.url}/v1/sessions/{quote(self._config.session_id, safe='')}/stream",
            params={name: value for name, value in query.items() if value is not None},
            headers=self._config.headers,
            timeout=self._stall,
        )

    def _receive(self, message: ServerSentEvent) -> Iterator[Update]:
        match message.event:
            case "problem":
                raise Refusal(Problem.model_validate_json(message.data))
            case "entry":
                self._arriving.entries.append(LogEntry.model_validate_json(message.data))
            case "map":
                self._arriving.map = MapChanges.model_validate_json(message.data)
            case "actions":
                self._arriving.actions = ActionsView.model_validate_json(message.data)
            case "session":
                yield from self._apply(SessionView.model_validate_json(message.data))

    def _apply(self, session: SessionView) -> Iterator[Update]:
        """Every view is in place before anything is yielded."""
        arrived, self._arriving = self._arriving, _Arriving()
        self.session, self.actions = session, arrived.actions or self.actions
        if arrived.map:
            self.map = changed_map(self.map, arrived.map)
        self._config.clock.observe(session, fresh=self._opening)
        self._opening, self._failures = False, 0
        for entry in arrived.entries:
            self.cursor = entry.version
            yield entry
        # A cursor beyond the game's version points at entries that a failover lost.
        if self.cursor is None or self.cursor > session.version:
            self.cursor = session.version
        yield session

    def _wait_after(self, error: Exception) -> float:
        if not may_pass(error):
            raise error
        self._failures += 1
        return backoff(self._failures - 1, error)


class Live(_Follower[httpx.Client]):
    """Use it with `with`, and iterate. It raises `Refusal` if the token or the game is gone.

    An update is its entries and then its session. `session`, `map` and `actions` change together.
    """

    @cached_property
    def _updates(self) -> Generator[Update]:
        return self._follow()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._updates.close()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Update:
        return next(self._updates)

    def _follow(self) -> Generator[Update]:
        while True:
            try:
                with closing(self._http.send(self._request(), stream=True)) as response:
                    if not response.is_success:
                        response.read()
                    check(response)
                    for message in EventSource(response).iter_sse():
                        yield from self._receive(message)
                raise Unreachable("The stream ended.")
            except FAILURES as error:
                wait = self._wait_after(error)
                if self._failures == 1:
                    yield Reconnecting(error)
                time.sleep(wait)


class AsyncLive(_Follower[httpx.AsyncClient]):
    """As `Live`, with `async with` and `async for`."""

    @cached_property
    def _updates(self) -> AsyncGenerator[Update]:
        return self._follow()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._updates.aclose()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Update:
        return await anext(self._updates)

    async def _follow(self) -> AsyncGenerator[Update]:
        while True:
            try:
                async with aclosing(
                    await self._http.send(self._request(), stream=True)
                ) as response:
                    if not response.is_success:
                        await response.aread()
                    check(response)
                    async with aclosing(EventSource(response).aiter_sse()) as messages:
                        async for message in messages:
                            for update in self._receive(message):
                                yield update
                raise Unreachable("The stream ended.")
            except FAILURES as error:
                wait = self._wait_after(error)
                if self._failures == 1:
                    yield Reconnecting(error)
                await anyio.sleep(wait)
