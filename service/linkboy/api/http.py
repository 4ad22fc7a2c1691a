"""Reading a request's body within a limit, and answering."""

import asyncio
import io
from collections.abc import Awaitable, Callable

import structlog
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from linkboy.api.access import Sender
from linkboy.api.operation import encode
from linkboy.api.problems import Problem, too_large

log = structlog.get_logger()


class Answer(Response):
    """A response of known bytes and type, so Starlette need not work out its headers."""

    def __init__(self, body: bytes, status: int, media_type: bytes) -> None:
        self.status_code, self.body = status, body
        self.raw_headers = [(b"content-length", b"%d" % len(body)), (b"content-type", media_type)]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Lets the other commands of the same batch finish first. Their answers are then written
        # back to back, on code that is still in the processor's cache.
        await asyncio.sleep(0)
        head = {
            "type": "http.response.start",
            "status": self.status_code,
            "headers": self.raw_headers,
        }
        await send(head)
        await send({"type": "http.response.body", "body": self.body})


async def read_body(
    sender: Sender,
    receive: Receive,
    limit: int,
    higher_limit: Callable[[], Awaitable[int]] | None = None,
) -> bytes:
    """`higher_limit` is asked once, and only if the body is past `limit`."""
    size, more = int(sender.headers.get(b"content-length", 0)), True
    # This grows in place and gives its bytes without a copy. Joining chunks would be one long call.
    body = io.BytesIO()
    while True:
        if size > limit and higher_limit:
            limit, higher_limit = await higher_limit(), None
        if size > limit:
            raise too_large(limit)
        if not more:
            return body.getvalue()
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body.write(message.get("body", b""))
        size, more = body.tell(), message.get("more_body", False)


def problem_response(problem: Problem) -> Response:
    response = Response(encode(problem), problem.status, media_type="application/problem+json")
    if problem.status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if problem.retry_after:
        response.headers["retry-after"] = str(problem.retry_after)
    return response


def log_call(sender: Sender, operation: str, status: int, code: str | None = None) -> None:
    """No path, input or detail: any of them may hold a secret."""
    log.info(
        "call",
        request_id=sender.request_id,
        client=sender.address,
        operation=operation,
        status=status,
        code=code,
    )
