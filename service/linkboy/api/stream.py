"""A session's updates as server-sent events."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from functools import partial

from sse_starlette import EventSourceResponse

from linkboy.api.operation import encode
from linkboy.api.problems import problem_for
from linkboy.sessions.results import Update

HEARTBEAT_SECONDS = 10

_ENCODER = ThreadPoolExecutor(1, "linkboy-updates")


def in_turn(encode_update: Callable[[], bytes]) -> asyncio.Future[bytes]:
    """For a long update. Many screens can be due one at once, and each waits for the last."""
    return asyncio.wrap_future(_ENCODER.submit(encode_update))


def event_stream(
    updates: AsyncGenerator[Update], request_id: str, resumed: bool
) -> EventSourceResponse:
    return EventSourceResponse(
        _messages(updates, request_id, resumed), ping=HEARTBEAT_SECONDS, sep="\n"
    )


async def _messages(
    updates: AsyncGenerator[Update], request_id: str, has_cursor: bool
) -> AsyncGenerator[bytes]:
    async with aclosing(updates):
        try:
            async for update in updates:
                # A reader that drops before its first entry needs somewhere to resume from.
                encoded = partial(_update, update, None if has_cursor else update.cursor)
                yield await in_turn(encoded) if update.is_long else encoded()
                has_cursor = True
        except Exception as error:
            yield _message(b"problem", problem_for(error, request_id))


def _update(update: Update, cursor: int | None) -> bytes:
    messages = [_message(b"entry", entry, entry.version) for entry in update.entries]
    if update.map:
        messages.append(_message(b"map", update.map))
    if update.actions:
        messages.append(_message(b"actions", update.actions))
    return b"".join((*messages, _message(b"session", update.session, cursor)))


def _message(event: bytes, data: object, id: int | None = None) -> bytes:
    """JSON has no raw line breaks, so the data is always one line."""
    cursor = b"" if id is None else b"id: %d\n" % id
    return b"%sevent: %s\ndata: %s\n\n" % (cursor, event, encode(data))
