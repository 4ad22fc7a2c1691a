"""A bad network between a client and the real service."""

import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

FORWARDED = ("authorization", "content-type", "idempotency-key")


class Proxy(ThreadingHTTPServer):
    """Each request takes the next of `faults`, if there is one:

    "drop": the service answers, and the client's connection is closed instead.
    "hang": the service answers, and the client hears nothing.
    "cut": a stream ends in the middle of its second entry.
    "stall": a stream falls silent after its first entry.
    "halve": a stream ends just before its second session.
    (status, media type, body): the service is not asked.

    `rewrite` changes each body, and each message of a stream.
    """

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.upstream = f"http://127.0.0.1:{self.server_port}", server.url
        self.http = httpx.Client(trust_env=False, timeout=60)
        self.faults, self.keys, self.paths = [], [], []
        self.rewrite = lambda body: body
        self.ended = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.ended.set()
        self.shutdown()
        self.server_close()
        self.http.close()


class _Handler(BaseHTTPRequestHandler):
    def forward(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        proxy.keys.append(self.headers["idempotency-key"])
        proxy.paths.append(self.path)
        fault = proxy.faults.pop(0) if proxy.faults else None
        if isinstance(fault, tuple):
            self.answer(*fault)
            return
        headers = {name: self.headers[name] for name in FORWARDED if name in self.headers}
        url = proxy.upstream + self.path
        with (
            suppress(OSError, httpx.TransportError),
            proxy.http.stream(self.command, url, headers=headers, content=body) as response,
        ):
            media_type = response.headers["content-type"]
            if fault == "drop":
                self.connection.shutdown(socket.SHUT_RDWR)
            elif fault == "hang":
                proxy.ended.wait()
            elif media_type.startswith("text/event-stream"):
                self.answer(200, media_type, b"")
                self.relay(response, fault)
            else:
                self.answer(response.status_code, media_type, proxy.rewrite(response.read()))

    do_GET = do_POST = do_DELETE = forward

    def answer(self, status, media_type, body):
        self.send_response(status)
        self.send_header("content-type", media_type)
        self.end_headers()
        self.wfile.write(body)

    def relay(self, response, fault):
        entries, sessions, rest = 0, 0, b""
        for chunk in response.iter_bytes():
            *messages, rest = (rest + chunk).split(b"\n\n")
            for message in messages:
                entries += b"event: entry" in message
                sessions += b"event: session" in message
                if fault == "halve" and sessions == 2:
                    return
                if fault == "cut" and entries == 2:
                    self.wfile.write(message[: len(message) // 2])
                    return
                self.wfile.write(self.server.rewrite(message) + b"\n\n")
                if fault == "stall" and entries == 1:
                    self.server.ended.wait()
                    return

    def log_message(self, *_):
        pass
