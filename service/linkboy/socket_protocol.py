"""uvicorn's WebSocket, with bounds on what a client can do by flooding it or by not reading."""

from typing import Any

from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

# A client that does not read cannot answer a ping, so it is dropped within the sum of these.
PING_SECONDS = 10
PONG_SECONDS = 20
MAX_UNREAD_PONGS = 100
# One read can bring 40,000 frames, which would take half a second to go through.
_SLICE_BYTES = 2 << 10


class SocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._unparsed = bytearray()
        self._unread_pongs = 0

    def data_received(self, data: bytes) -> None:
        was_idle = not self._unparsed
        self._unparsed += data
        if was_idle:
            self._parse_a_slice()

    async def receive(self) -> ASGIReceiveEvent:
        message = await super().receive()
        if self._unparsed and not self.transport.is_closing():
            self.transport.pause_reading()  # uvicorn has resumed it, if its own queue is empty.
        return message

    def handle_cont(self, event: Frame) -> None:
        if event.data or event.fin:  # Empty parts would pile up, and never reach the limit.
            super().handle_cont(event)

    def handle_ping(self) -> None:
        self._unread_pongs = 0 if self.writable.is_set() else self._unread_pongs + 1
        if self._unread_pongs > MAX_UNREAD_PONGS:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().handle_ping()

    def send_keepalive_ping(self) -> None:
        super().send_keepalive_ping()
        # uvicorn stops watching once it begins to close, though closing waits for the reader.
        if self.pong_timer is None and self.ping_timeout:
            self.pong_timer = self.loop.call_later(self.ping_timeout, self.keepalive_timeout)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def _parse_a_slice(self) -> None:
        if not self.transport.is_closing():
            super().data_received(bytes(self._unparsed[:_SLICE_BYTES]))
            del self._unparsed[:_SLICE_BYTES]
        if self.transport.is_closing():
            return
        if self._unparsed:
            self.transport.pause_reading()
            self.loop.call_soon(self._parse_a_slice)
        elif not self.read_paused:
            self.transport.resume_reading()
