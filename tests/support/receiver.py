"""A webhook's receiver on loopback, which answers as it is told to."""

import json
import queue
import ssl
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def id(self):
        return self.headers["webhook-id"]

    @property
    def text(self):
        return self.json["data"]["event"]["text"]


def answer(status, headers=None, body=b""):
    def send(handler):
        handler.send_response(status)
        for name, value in ({"content-length": len(body)} | (headers or {})).items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(body)

    return send


def hang_up(handler):
    handler.close_connection = True


class Held:
    """An answer that waits until it is let go."""

    def __init__(self, status=204):
        self._status, self._go = status, threading.Event()
        self.let_go = self._go.set

    def __call__(self, handler):
        self._go.wait(120)
        answer(self._status)(handler)


class Receiver:
    """Gives its `answers` in turn, and then 204s."""

    def __init__(self, certificate=None):
        self.requests, self.answers = [], deque()
        self._unread = queue.SimpleQueue()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def handle(self):
                with suppress(OSError):  # A sender may hang up.
                    super().handle()

            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                receiver._take(Request(self.path, dict(self.headers), body))(self)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.socket.listen(512)
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, certificate.with_suffix(".key"))
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.origin = f"http{'s' * bool(certificate)}://127.0.0.1:{self._server.server_port}"
        self.prefix = f"{self.origin}/hooks/"
        self.url = f"{self.prefix}private-path"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def next_request(self):
        return self._unread.get(timeout=60)

    @property
    def texts(self):
        return [request.text for request in self.requests]

    def _take(self, request):
        reply = self.answers.popleft() if self.answers else answer(204)
        self.requests.append(request)
        self._unread.put(request)
        return reply
