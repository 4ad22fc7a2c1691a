"""A session's stream, resumed after any drop with no gap and no repeat."""

import time
from collections.abc import AsyncGenerator, Generator
from contextlib import aclosing, closing
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Self, TypeVar
from urllib.parse import quote

import anyio
import httpx
from httpx_sse import EventSource, ServerSentEvent

from .call import FAILURES, Config, backoff, check, may_pass
from .errors import Refusal, Unreachable
from .generated.models import LogEntry, Problem, SessionView

STALL_SECONDS = 25.0  # Two missed heartbeats.

Http = TypeVar("Http", httpx.Client, httpx.AsyncClient)


@dataclass(frozen=True)
class Reconnecting:
    """The connection is lost. A `SessionView` follows when it is back."""

    error: Exception


Update = SessionView | LogEntry | Reconnecting


class _Follower(Generic[Http]):
    def __init__(self, http: Http, config: Config, after: int | None, stall: float) -> None:
        self.cursor = after
        """The version that has been delivered. Store it, and give it as `after` next time."""
        self.session: SessionView | None = None
        self._http: Http = http
        self._config, self._stall = config, stall
        self._failures = 0
        self._opening = True

    def _request(self) -> httpx.Request:
        self._opening = True
        return self._http.build_request(
            "GET",
            f"{self._config.url}/v1/sessions/{quote(self._config.session_id, safe='')}/stream",
            params={} if self.cursor is None else {"after": self.cursor},
            headers=self._config.headers,
            timeout=self._stall,
        )

    def _receive(self, message: ServerSentEvent) -> Update | None:
        if message.event == "problem":
            raise Refusal(Problem.model_validate_json(message.data))
        if message.event == "entry":
            entry = LogEntry.model_validate_json(message.data)
            self.cursor = entry.version
            return entry
        if message.event != "session":
            return None
        self.session = session = SessionView.model_validate_json(message.data)
        self._config.clock.observe(session, fresh=self._opening)
        self._opening, self._failures = False, 0
        # A cursor beyond the game's version points at entries that a failover lost.
        if self.cursor is None or self.cursor > session.version:
            self.cursor = session.version
        return session

    def _wait_after(self, error: Exception) -> float:
        if not may_pass(error):
            raise error
        self._failures += 1
        return backoff(self._failures - 1, error)


class Live(_Follower[httpx.Client]):
    """Use it with `with`, and iterate. It raises `Refusal` if the token or the game is gone."""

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
                        if update := self._receive(message):
                            yield update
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
                            if update := self._receive(message):
                                yield update
                raise Unreachable("The stream ended.")
            except FAILURES as error:
                wait = self._wait_after(error)
                if self._failures == 1:
                    yield Reconnecting(error)
                await anyio.sleep(wait)
