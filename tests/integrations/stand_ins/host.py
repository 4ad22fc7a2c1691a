"""Serves a stand-in's files, and carries its messages between browsers."""

import json
import mimetypes
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from websockets import ConnectionClosed
from websockets.datastructures import Headers
from websockets.http11 import Response
from websockets.sync.server import serve

HERE = Path(__file__).parent


class Host:
    """Use it with `with`. A browser's socket is at `/socket/USER`."""

    def __init__(self, files):
        self.files, self.lock, self.clients, self.traffic = files, threading.RLock(), {}, []
        self._server = serve(self._attend, "127.0.0.1", 0, process_request=self._file)
        self.url = f"http://127.0.0.1:{self._server.socket.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()

    def joined(self, client):
        raise NotImplementedError

    def received(self, client, message):
        raise NotImplementedError

    def left(self):
        pass

    def send(self, message, *clients):
        """To everyone, unless told to whom."""
        self.traffic.append(text := json.dumps(message))
        for client in clients or list(self.clients):
            with suppress(ConnectionClosed):
                client.send(text)

    def _file(self, connection, request):
        path = urlsplit(request.path).path
        if path.startswith("/socket/"):
            return None
        if path not in self.files:
            return connection.respond(404, "")
        kind = mimetypes.guess_type(path)[0] or "text/html"
        headers = Headers({"Content-Type": f"{kind}; charset=utf-8", "Connection": "close"})
        return Response(200, "OK", headers, self.files[path])

    def _attend(self, client):
        with self.lock:
            self.clients[client] = client.request.path.rpartition("/")[2]
            self.joined(client)
        with suppress(ConnectionClosed):
            for text in client:
                with self.lock:
                    self.received(client, json.loads(text))
        with self.lock:
            del self.clients[client]
            self.left()
