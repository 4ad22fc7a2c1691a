"""uvicorn's HTTP, with bounds on a request's head and less work for each request."""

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

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._idle_since = self.loop.time()
        self._close_if_idle()

    def connection_lost(self, exc: Exception | None) -> None:
        self._idle_timer.cancel()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._idle_timer.cancel()
        super().handle_websocket_upgrade()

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

    def on_response_complete(self) -> None:
        self._idle_since = self.loop.time()
        if self.pipeline or self.flow.read_paused:
            super().on_response_complete()

    def _close_if_idle(self) -> None:
        """uvicorn's own timer is made anew for each request, and never ends an unfinished head."""
        now = self.loop.time()
        if self.cycle and not self.cycle.response_complete:
            self._idle_since = now
        if (left := self._idle_since + self.timeout_keep_alive - now) > 0:
            self._idle_timer = self.loop.call_later(left, self._close_if_idle)
        else:
            self.transport.close()
