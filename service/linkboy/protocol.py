"""uvicorn's HTTP, with a command's answer sent in one write instead of two."""

import asyncio
from typing import cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class _Corked:
    """Holds a head back until its body follows, as it does at once when its length is known."""

    __slots__ = ("_head", "_transport", "close", "is_closing")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._head = transport, b""
        self.close, self.is_closing = transport.close, transport.is_closing

    def write(self, data: bytes) -> None:
        if not self._head and data.startswith(b"HTTP/1.1 200 ") and b"\ncontent-length" in data:
            self._head = data
        else:
            self._transport.write(self._head + data)
            self._head = b""


class Protocol(HttpToolsProtocol):
    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        # The answer to a POST is always JSON, so its body cannot be taken for a head.
        if self.scope["method"] == "POST" and self.cycle:
            self.cycle.transport = cast(asyncio.Transport, _Corked(self.transport))
