"""The clients. Their operations are generated; here is how one is sent."""

import time
from collections.abc import Collection
from copy import copy
from dataclasses import replace
from typing import Any, Generic, Self

import anyio
import httpx

from .call import FAILURES, Call, Config
from .clock import ServerClock
from .dice import AsyncRollDice, RealDice, RollDice
from .errors import LinkboyError
from .generated.models import LightView, Outcome, StreamedView, TimerView
from .generated.operations import (
    AsyncGameOperations,
    AsyncServiceOperations,
    GameOperations,
    ServiceOperations,
)
from .live import ALL_VIEWS, STALL_SECONDS, AsyncLive, Http, Live
from .operation import Operation, Result


class _Client(Generic[Http]):
    def __init__(self, http: Http, config: Config) -> None:
        self._http: Http = http
        self._config = config

    @property
    def clock(self) -> ServerClock:
        return self._config.clock

    def with_key(self, idempotency_key: str | None) -> Self:
        """A copy that sends this key, for one command. By default each call makes its own."""
        twin = copy(self)
        twin._config = replace(self._config, key=idempotency_key)
        return twin

    def _for_game(self, id: str, token: str) -> Config:
        return replace(self._config, session_id=id, credential=token, key=None)


class _Sync(_Client[httpx.Client]):
    def _perform(self, operation: Operation[Result], arguments: dict[str, Any]) -> Result:
        call = Call(self._http, self._config, operation, arguments)
        while True:
            try:
                return call.result(self._http.send(call.request))
            except FAILURES as error:
                time.sleep(call.wait_after(error))


class _Async(_Client[httpx.AsyncClient]):
    async def _perform(self, operation: Operation[Result], arguments: dict[str, Any]) -> Result:
        call = Call(self._http, self._config, operation, arguments)
        while True:
            try:
                return call.result(await self._http.send(call.request))
            except FAILURES as error:
                await anyio.sleep(call.wait_after(error))


class _Game:
    _config: Config

    @property
    def id(self) -> str:
        return self._config.session_id

    def seconds_left(self, countdown: LightView | TimerView) -> float | None:
        """By the service's clock. None if it is endless, or hidden from this token."""
        return self._config.clock.seconds_left(countdown)


class Game(_Sync, _Game, GameOperations):
    """One session through one token, with a method for each operation."""

    _roll_dice: RollDice | None = None

    def with_dice(self, roll_dice: RollDice) -> Self:
        """A copy whose commands ask `roll_dice` for each roll that they need. Referee only."""
        twin = copy(self)
        twin._roll_dice = roll_dice
        return twin

    def _perform(self, operation: Operation[Result], arguments: dict[str, Any]) -> Result:
        if not self._roll_dice or operation.output is not Outcome:
            return super()._perform(operation, arguments)
        dice = RealDice(arguments)
        while True:
            try:
                return super()._perform(operation, dice.input)
            except LinkboyError as error:
                dice.failed(error)
            while dice.question:
                dice.answer(self._roll_dice(*dice.question))

    def live(
        self,
        after: int | None = None,
        stall_seconds: float = STALL_SECONDS,
        *,
        views: Collection[StreamedView] = ALL_VIEWS,
    ) -> Live:
        """Follows the game from a stored cursor, or from now, and keeps these `views` too."""
        return Live(self._http, self._config, after, stall_seconds, views)


class AsyncGame(_Async, _Game, AsyncGameOperations):
    """One session through one token, with a method for each operation."""

    _roll_dice: AsyncRollDice | None = None

    def with_dice(self, roll_dice: AsyncRollDice) -> Self:
        """A copy whose commands ask `roll_dice` for each roll that they need. Referee only."""
        twin = copy(self)
        twin._roll_dice = roll_dice
        return twin

    async def _perform(self, operation: Operation[Result], arguments: dict[str, Any]) -> Result:
        if not self._roll_dice or operation.output is not Outcome:
            return await super()._perform(operation, arguments)
        dice = RealDice(arguments)
        while True:
            try:
                return await super()._perform(operation, dice.input)
            except LinkboyError as error:
                dice.failed(error)
            while dice.question:
                dice.answer(await self._roll_dice(*dice.question))

    def live(
        self,
        after: int | None = None,
        stall_seconds: float = STALL_SECONDS,
        *,
        views: Collection[StreamedView] = ALL_VIEWS,
    ) -> AsyncLive:
        """Follows the game from a stored cursor, or from now, and keeps these `views` too."""
        return AsyncLive(self._http, self._config, after, stall_seconds, views)


class Linkboy(_Sync, ServiceOperations):
    """One Linkboy service. `timeout` is in seconds, for each try. Closing it closes `http`."""

    def __init__(
        self,
        url: str,
        *,
        api_key: str | None = None,
        retries: int = 5,
        timeout: float = 15,
        http: httpx.Client | None = None,
    ) -> None:
        super().__init__(http or httpx.Client(), Config(_base(url), api_key, retries, timeout))

    def game(self, id: str, token: str) -> Game:
        """A session, as one of its tokens sees it. This sends nothing."""
        return Game(self._http, self._for_game(id, token))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncLinkboy(_Async, AsyncServiceOperations):
    """As `Linkboy`, with `await`."""

    def __init__(
        self,
        url: str,
        *,
        api_key: str | None = None,
        retries: int = 5,
        timeout: float = 15,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        super().__init__(http or httpx.AsyncClient(), Config(_base(url), api_key, retries, timeout))

    def game(self, id: str, token: str) -> AsyncGame:
        """A session, as one of its tokens sees it. This sends nothing."""
        return AsyncGame(self._http, self._for_game(id, token))

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def _base(url: str) -> str:
    if httpx.URL(url).scheme not in {"http", "https"}:
        raise ValueError(f"Linkboy's URL must begin with http:// or https://, unlike {url!r}.")
    return url.rstrip("/")
