"""Real `linkboy serve` and `linkboy worker` processes on free ports, and a client for one game."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx

from linkboy.api.operations import OPERATIONS
from linkboy.game.setup import EXAMPLE
from tests.support.process import Managed

LINKBOY = [sys.executable, "-m", "linkboy"]


def environment(**variables):
    """Without the developer's own settings."""
    return {k: v for k, v in os.environ.items() if not k.startswith("LINKBOY_")} | variables


def bearer(credential):
    return {"Authorization": f"Bearer {credential}"}


class Process(Managed):
    """Keyword arguments are environment variables."""

    def __init__(self, *arguments, **variables):
        super().__init__()
        self._command = [*LINKBOY, *map(str, arguments)]
        ours = {"LINKBOY_DATA_DIR": str(self.directory / "data"), "LINKBOY_PORT": "0"}
        self._environment = environment(**ours | variables)

    def start(self):
        """Also starts it again after `kill` or `stop`, on the same data."""
        output = self.directory / "stdout"
        with output.open("w") as out, (self.directory / "stderr").open("a") as err:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stdout=out, stderr=err
            )
        deadline = time.monotonic() + 120
        while "\n" not in output.read_text():
            assert self.process.poll() is None, self.log
            assert time.monotonic() < deadline, "Linkboy did not start."
            time.sleep(0.02)
        self.greeting = output.read_text()

    @property
    def log(self):
        return (self.directory / "stderr").read_text()

    def stop(self):
        """Sends SIGTERM, and gives the exit status."""
        self.process.terminate()
        return self.process.wait(60)


class Worker(Process):
    def __init__(self, redis_url, *arguments, **variables):
        super().__init__("worker", "--redis-url", redis_url, *arguments, **variables)


class Server(Process):
    """On SQLite in a directory of its own, unless given `--redis-url`. A restart keeps its port."""

    def __init__(self, *arguments, **variables):
        super().__init__("serve", *arguments, **variables)
        self.http = httpx.Client(timeout=60, trust_env=False, limits=httpx.Limits())

    def __exit__(self, *_):
        self.http.close()
        super().__exit__()

    def start(self):
        super().start()
        self.port = int(re.search(r"http://\S+:(\d+)", self.greeting)[1])
        self._environment["LINKBOY_PORT"] = str(self.port)
        self.http.base_url = self.url = f"http://127.0.0.1:{self.port}"

    def create(self, setup=EXAMPLE, **changes):
        response = self.http.post("/v1/sessions", json=setup | changes)
        assert response.status_code == 201, response.text
        return Game(self, response.json()["session"]["id"], response.json()["tokens"])

    def graphql(self, query, token=None, headers=None, **variables):
        headers = (bearer(token) if token else {}) | (headers or {})
        request = {"query": query, "variables": variables}
        return self.http.post("/graphql", json=request, headers=headers).json()


class Game:
    """`by` is a role, or a token itself."""

    def __init__(self, server, id, tokens):
        self.server, self.id, self.tokens = server, id, tokens
        self.path = f"/v1/sessions/{id}"

    def through(self, server):
        return Game(server, self.id, self.tokens)

    def request(self, method, path="", by="referee", headers=None, **more):
        headers = bearer(self.tokens.get(by, by)) | (headers or {})
        return self.server.http.request(method, self.path + path, headers=headers, **more)

    def get(self, path="", by="referee", **params):
        response = self.request("GET", path, by, params=params)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, name, input=None, by="referee", headers=None):
        """Calls an operation by its name, and gives the response whatever it is."""
        path = OPERATIONS[name].path.partition("{id}")[2]
        return self.request("POST", path, by, headers, json=input or {})

    def do(self, name, /, by="referee", **input):
        response = self.post(name, input, by)
        assert response.status_code == 200, response.text
        return response.json()

    def events(self, by="referee"):
        after, events = 0, []
        while after is not None:
            page = self.get("/log", by, after=after)
            events += [event for entry in page["entries"] for event in entry["events"]]
            after = page["next"]
        return events

    @contextmanager
    def stream(self, by="referee", headers=None, **params):
        """Gives an iterator of `{"event", "id", "data"}`, without the heartbeats."""
        headers = bearer(self.tokens.get(by, by)) | (headers or {})
        path = f"{self.path}/stream"
        with self.server.http.stream("GET", path, headers=headers, params=params) as response:
            assert response.status_code == 200, response.read()
            yield _messages(response.iter_lines())


def _messages(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
            continue
        if "data" in fields:
            id = int(fields["id"]) if "id" in fields else None
            yield {"event": fields["event"], "id": id, "data": json.loads(fields["data"])}
        fields = {}
