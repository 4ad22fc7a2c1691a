"""One call and its retries, without the I/O, which is all that sync and async do differently."""

import random
from dataclasses import dataclass, field
from typing import Any, Generic
from uuid import uuid4

import httpx

from .clock import ServerClock
from .errors import Refusal, Unreachable
from .generated.models import Problem, SessionView
from .operation import Operation, Result

FAILURES = (httpx.RequestError, Refusal, Unreachable)
LONGEST_WAIT = 10
UPLOAD_TIMEOUT = 120  # The service may spend a minute on a large map, after it has arrived.


@dataclass(frozen=True)
class Config:
    """Who calls which service, and how patiently."""

    url: str
    credential: str | None = field(repr=False)
    retries: int
    timeout: float
    clock: ServerClock = field(default_factory=ServerClock)
    session_id: str = ""
    key: str | None = None

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.credential}"} if self.credential else {}


class Call(Generic[Result]):
    def __init__(
        self,
        http: httpx.Client | httpx.AsyncClient,
        config: Config,
        operation: Operation[Result],
        arguments: dict[str, Any],
    ) -> None:
        self._operation, self._clock = operation, config.clock
        self._key = config.key or str(uuid4())
        self._retries = config.retries if operation.repeatable else 0
        self._failures = 0
        self._in_doubt = False
        path, input = operation.encode(arguments, config.session_id)
        self.request = http.build_request(
            operation.method,
            config.url + path,
            headers=config.headers | {"Idempotency-Key": self._key},
            timeout=max(config.timeout, UPLOAD_TIMEOUT if operation.uploads else 0),
            **input,
        )

    def result(self, response: httpx.Response) -> Result:
        check(response)
        result = self._operation.decode(response)
        if isinstance(session := getattr(result, "session", result), SessionView):
            self._clock.observe(session, fresh=session is result)
        return result

    def wait_after(self, error: Exception) -> float:
        """Gives the seconds to wait before the next try, or raises if there is to be none."""
        if not may_pass(error):
            raise error
        # A 429 changed nothing, but says nothing of an earlier try whose answer was lost.
        self._in_doubt |= not (isinstance(error, Refusal) and error.status == 429)
        wait = backoff(self._failures, error)
        self._failures += 1
        if self._failures <= self._retries and wait <= LONGEST_WAIT:
            return wait
        if self._in_doubt:
            reason = str(error) or type(error).__name__
            raise Unreachable(f"Linkboy did not answer: {reason}", self._key) from error
        raise error


def check(response: httpx.Response) -> None:
    media_type = response.headers.get("content-type", "")
    if media_type.startswith("application/problem+json"):
        raise Refusal(Problem.model_validate_json(response.content))
    # A login page or a mistaken URL answers 200 too.
    if not response.is_success or media_type.startswith("text/html"):
        raise Unreachable(f"HTTP {response.status_code} came from something that is not Linkboy.")


def may_pass(error: Exception) -> bool:
    """Whether the same request may fare better later."""
    return not isinstance(error, Refusal) or error.status == 429 or error.status >= 500


def backoff(failures: int, error: Exception) -> float:
    """As long as the service asks; or else doubling to 5 seconds, with jitter to spread a crowd."""
    if isinstance(error, Refusal) and error.problem.retry_after:
        return error.problem.retry_after
    return min(1 << failures, 20) / 4 * random.uniform(0.5, 1)
