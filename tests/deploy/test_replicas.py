"""Two replicas on one Redis, behind nginx as the manual sets it up."""

import os
import re
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

import httpx
import pytest

from linkboy.game.setup import EXAMPLE
from tests.deploy import manual
from tests.faults import checks
from tests.faults.crowd import Crowd
from tests.support import redis
from tests.support.server import Server, bearer

NGINX = """daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
  access_log off;
  client_body_temp_path a; proxy_temp_path b; fastcgi_temp_path c; uwsgi_temp_path d;
  scgi_temp_path e;
  %s
}"""


@dataclass
class Front:
    """Stands for a `Server`."""

    port: int
    http: httpx.Client
    create = Server.create


def client(port, address=redis.HOST):
    transport = httpx.HTTPTransport(local_address=address, limits=httpx.Limits())
    url = f"http://{redis.HOST}:{port}"
    return httpx.Client(base_url=url, transport=transport, timeout=60, trust_env=False)


@contextmanager
def nginx(config, directory):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "These tests need nginx. scripts/test installs it."
    port = redis.free_port()
    config = config.replace("listen 443 ssl", f"listen {redis.HOST}:{port}")
    lines = [line for line in config.splitlines() if "ssl_certificate" not in line]
    (directory / "nginx.conf").write_text(NGINX % "\n".join(lines))
    command = [program, "-p", directory, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process, client(port) as http:
        try:
            redis.wait_until((directory / "nginx.pid").exists, "nginx to start")
            yield Front(port, http)
        finally:
            process.kill()


@contextmanager
def replicas(directory, *arguments):
    with ExitStack() as stack:
        store = stack.enter_context(redis.durable())
        arguments = ("--redis-url", store.url, "--trusted-proxies", redis.HOST, *arguments)
        servers = [stack.enter_context(Server(*arguments)) for _ in range(2)]
        ports = (f":{server.port}" for server in servers)
        config = re.sub(r":800[12]\b", lambda _: next(ports), manual.block("proxy_pass"))
        yield servers, stack.enter_context(nginx(config, directory))


def test_rate_limits_count_each_client_once_across_replicas(tmp_path):
    limits = ("--open", "--requests-per-minute", 3, "--creations-per-minute", 3, "--log-requests")
    with replicas(tmp_path, *limits) as (servers, front):
        for address in ("127.0.0.2", "127.0.0.3"):
            with client(front.port, address) as http:
                # What a client says of its own address changes nothing.
                answers = [
                    http.post("/v1/sessions", json=EXAMPLE, headers={"X-Forwarded-For": said})
                    for said in (f"192.0.2.{n}" for n in range(6))
                ]
            assert [answer.status_code for answer in answers] == [201] * 3 + [429] * 3
            assert 0 < int(answers[-1].headers["retry-after"]) <= 20
            assert all(f'"client": "{address}"' in server.log for server in servers)

        game = front.create()
        answers = [game.through(s).post("passTime", {"seconds": 1}) for s in servers * 3]
        assert [answer.status_code for answer in answers] == [200] * 3 + [429] * 3
        assert game.through(front).get(by="player")["clock"]["elapsedSeconds"] == 3


def test_a_rolling_restart_behind_the_proxy_loses_nothing_and_streams_resume(tmp_path):
    with replicas(tmp_path, "--drain-seconds", 1, "--api-keys", "key") as (servers, front):
        assert front.http.post("/v1/sessions", json=EXAMPLE).json()["code"] == "keyRequired"
        front.http.headers.update(bearer("key"))
        assert front.http.get("/metrics").status_code == 404
        with Crowd([front]) as crowd:
            crowd.wait_for_play()
            for server in servers:
                assert server.stop() == 0
                server.start()
                crowd.wait_for_play()
            figures = checks.check_nothing_was_lost(crowd)
        assert figures["reconnections"] >= 2 * len(crowd.tables)
        assert not crowd.unavailable
        # uvicorn logs an error if it has to cut anything short.
        assert not [server.log for server in servers if '"level": "error"' in server.log]


def test_a_shutdown_finishes_the_command_in_hand():
    with (
        redis.durable() as store,
        ThreadPoolExecutor() as pool,
        Server("--redis-url", f"{store.url}?socket_timeout=60", "--no-worker") as server,
    ):
        game = server.create()
        store.client.client_pause(60_000, all=False)
        answer = pool.submit(game.do, "passTime", seconds=1)
        redis.wait_until(lambda: store.client.info()["blocked_clients"], "the commit to wait")
        server.process.send_signal(signal.SIGTERM)
        with pytest.raises(httpx.ConnectError):
            redis.wait_until(lambda: not _greet(server), "the port to close")
        assert not answer.done()
        store.client.client_unpause()
        assert answer.result()["session"]["clock"]["elapsedSeconds"] == 1
        assert server.process.wait(60) == 0


def test_it_goes_on_taking_commands_while_it_drains():
    with Server("--drain-seconds", 600) as server:
        game = server.create()
        with game.stream() as messages:
            server.process.terminate()
            assert [message["event"] for message in messages] == ["session"]
        # The streams can end a moment before the server begins to close connections.
        deadline = time.monotonic() + 30
        with client(server.port) as http:
            draining = game.through(Front(server.port, http))
            while "connection" not in (answer := draining.post("passTime", {"seconds": 1})).headers:
                assert answer.status_code == 200
                assert time.monotonic() < deadline
        assert (answer.status_code, answer.headers["connection"]) == (200, "close")


def _greet(server):
    with client(server.port) as http, suppress(httpx.ReadError, httpx.RemoteProtocolError):
        http.get("/healthz")
    return True


def test_a_proxy_that_is_given_no_settings_does_not_make_its_callers_local(linkboy, tmp_path):
    """It names the upstream as the Host and adds no forwarding header."""
    config = f"server {{ listen 443 ssl; location / {{ proxy_pass {linkboy.url}; }} }}"
    with nginx(config, tmp_path) as front, client(front.port, "127.0.0.2") as http:
        assert http.post("/v1/sessions", json=EXAMPLE).status_code == 401
