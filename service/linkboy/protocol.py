"""uvicorn's HTTP, with a bound on a request's head, and a command's answer in one write."""

import asyncio
from typing import cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEAD_BYTES = 128 << 10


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
    _head_bytes: int | None = 0  # None while a body is being read

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The limit is {HEAD_BYTES >> 10} KiB for a URL and headers.")

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()
        # The answer to a POST is always JSON, so its body cannot be taken for a head.
        if self.scope["method"] == "POST" and self.cycle:
            self.cycle.transport = cast(asyncio.Transport, _Corked(self.transport))
