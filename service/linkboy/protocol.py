"""uvicorn's HTTP, with bounds on a request's head and on an answer that is not read, and with no
body lost to an offer of HTTP/2."""

import asyncio

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEAD_BYTES = 128 << 10
UNREAD_SECONDS = 30


class Protocol(HttpToolsProtocol):
    _head_bytes: int | None = 0  # None while a body is being read
    _unread_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._idle_since = self.loop.time()
        self._close_if_idle()

    def connection_lost(self, exc: Exception | None) -> None:
        self._idle_timer.cancel()
        self._stop_watching_reader()
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._drop_unless_read()

    def resume_writing(self) -> None:
        self._stop_watching_reader()
        super().resume_writing()

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        while data:
            try:
                self.parser.feed_data(data)
                break
            except HttpParserUpgrade as offer:
                data = self._take_or_decline(data[offer.args[0] :])
            except HttpParserError:
                self.send_400_response("This is not valid HTTP.")
                return
        if (self._head_bytes or 0) > HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The limit is {HEAD_BYTES >> 10} KiB for a URL and headers.")

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        self._idle_since = self.loop.time()
        if self.pipeline:
            super().on_response_complete()
        elif self.flow.read_paused and not self.transport.is_closing():
            self.flow.resume_reading()

    def _should_upgrade(self) -> bool:
        """Takes every offer of another protocol away from uvicorn, for `_take_or_decline`.

        When uvicorn declines an offer itself, it runs the request without its body.
        """
        return True

    def _take_or_decline(self, rest: bytes) -> bytes:
        """Answers an offer of another protocol, and gives what is still to be parsed.

        Java's client and `curl --http2` offer HTTP/2. The parser then stops at the end of the head,
        so the request is parsed again without the offer.
        """
        if self.scope["method"] == "CONNECT":
            self.send_400_response("This is not a proxy.")
            return b""
        if super()._should_upgrade():
            self._idle_timer.cancel()
            self.handle_websocket_upgrade()
            return b""
        self.parser = HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn's has
        method, version = self.scope["method"].encode(), self.scope["http_version"].encode()
        headers = [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join((b"%s %s HTTP/%s" % (method, self.url, version), *headers, b"", rest))

    def _close_if_idle(self) -> None:
        """uvicorn's own timer is made anew for each request, and never ends an unfinished head."""
        now = self.loop.time()
        if self.cycle and not self.cycle.response_complete:
            self._idle_since = now
        if (left := self._idle_since + self.timeout_keep_alive - now) > 0:
            self._idle_timer = self.loop.call_later(left, self._close_if_idle)
        else:
            self.transport.close()
            self._drop_unless_read()

    def _drop_unless_read(self, was_waiting: int = 0, read_at: float = 0) -> None:
        """Closing waits until all is sent, so a client that reads nothing must be cut off."""
        self._stop_watching_reader()
        waiting, now = self.transport.get_write_buffer_size(), self.loop.time()
        if waiting != was_waiting:
            read_at = now
        if waiting and now - read_at >= UNREAD_SECONDS:
            self.transport.abort()
        elif waiting:
            self._unread_timer = self.loop.call_later(1, self._drop_unless_read, waiting, read_at)

    def _stop_watching_reader(self) -> None:
        if self._unread_timer:
            self._unread_timer.cancel()
