"""Answers with a file: a picture, or a document that is made a part at a time, as an export is."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from starlette.responses import Response, StreamingResponse

from linkboy.api import tagging
from linkboy.api.problems import Rejected
from linkboy.game.codes import Code
from linkboy.sessions.documents import Parts
from linkboy.sessions.pictures import PictureFile

UNCHUNKED_BYTES = 1 << 20
WHOLE_BYTES = 16 << 20


def picture(file: PictureFile, known_tags: str) -> Response:
    return tagging.answer(file.data, file.media_type, f'"{file.tag}"', known_tags)


async def response(parts: Parts, media_type: str) -> Response:
    """Nothing is sent until the first parts are made, so most failures still get a problem."""
    start = await _start(parts, UNCHUNKED_BYTES)
    if sum(map(len, start)) <= UNCHUNKED_BYTES:
        return Response(b"".join(start), media_type=media_type)
    return StreamingResponse(_chunks(start, parts), media_type=media_type)


async def whole(parts: Parts) -> bytes:
    """For GraphQL, whose answer is all in memory at once."""
    async with aclosing(parts):
        start = await _start(parts, WHOLE_BYTES)
    if sum(map(len, start)) > WHOLE_BYTES:
        detail = f"The limit is {WHOLE_BYTES >> 20} MiB through GraphQL. Fetch it through REST."
        raise Rejected(Code.TOO_LARGE, detail)
    return b"".join(start)


async def _start(parts: Parts, room: int) -> list[bytes]:
    """All the parts, or enough of them to overfill the room."""
    start = []
    async for part in parts:
        start.append(part)
        if (room := room - len(part)) < 0:
            break
    return start


async def _chunks(start: list[bytes], rest: Parts) -> AsyncGenerator[bytes]:
    async with aclosing(rest):
        while start:
            yield start.pop(0)
        async for part in rest:
            yield part
            await asyncio.sleep(0)  # Sending never gives way while the client keeps up.
