"""The whole service, in two replicas, on Sentinel and on a Cluster with TLS and passwords."""

import json
from contextlib import ExitStack
from urllib.parse import quote
from uuid import uuid4

import pytest

from tests.faults import checks
from tests.faults.crowd import Crowd, table_on
from tests.support import redis
from tests.support.server import Server, Worker, bearer

PASSWORD = "p@ss/word:7"
KEY = "the-api-key"
TALKATIVE = {"LINKBOY_LOG_LEVEL": "debug", "LINKBOY_LOG_REQUESTS": "1", "LINKBOY_API_KEYS": KEY}


def use_what_is_not_a_command(game, other):
    """Gives the tokens that it made."""
    invited = game.do("invite", name="Sam")
    assert game.through(other).request("GET", by=invited["token"]).status_code == 200
    game.do("revokeToken", tokenId=invited["id"])
    assert game.through(other).request("GET", by=invited["token"]).status_code == 401
    export = game.request("GET", "/export").content
    headers = bearer(KEY) | {"Idempotency-Key": str(uuid4())}
    first, again = (
        server.http.post("/v1/sessions/import", content=export, headers=headers).json()
        for server in (other, game.server)
    )
    assert first["session"] == again["session"]
    assert first["session"]["version"] == game.get()["version"]
    return [invited["token"], *first["tokens"].values()]


@pytest.mark.parametrize("topology", [redis.sentinel, redis.cluster])
def test_it_plays_through_a_crash_and_a_rolling_restart_and_logs_no_secret(topology, tmp_path):
    secure = {"password": PASSWORD, "certificate": redis.make_certificate(tmp_path)}
    with ExitStack() as stack:
        store = stack.enter_context(topology("appendonly yes", "appendfsync always", **secure))
        arguments = ("--redis-url", store.url, "--no-worker", "--drain-seconds", 1)
        servers = [stack.enter_context(Server(*arguments, **TALKATIVE)) for _ in range(2)]
        worker = stack.enter_context(Worker(store.url, **TALKATIVE))
        masters = store.masters if topology is redis.cluster else [store.master]
        crowd = stack.enter_context(Crowd(servers, [table_on(m, servers[0]) for m in masters]))
        crowd.wait_for_play()

        # A Sentinel's master going is a failover, which has a test of its own.
        for crashing in store.masters if topology is redis.cluster else [store.sentinel]:
            crashing.kill()
            if topology is redis.cluster:
                crowd.wait_for_503()
            crashing.start()
            crowd.wait_for_play()
        for server in servers:
            assert server.stop() == 0
            server.start()
            crowd.wait_for_play()
        assert checks.check_nothing_was_lost(crowd)["reconnections"] >= 2 * len(crowd.tables)

        secrets = [PASSWORD, quote(PASSWORD, safe=""), KEY, "The end.", "Mira"]
        for table in crowd.counting:
            secrets += use_what_is_not_a_command(table.game, servers[1])
            secrets += table.game.tokens.values()
        for process in (*servers, worker):
            assert not [each for each in secrets if each in process.log + process.greeting]
            lines = map(json.loads, process.log.splitlines())
            assert not (errors := [line for line in lines if line["level"] == "error"]), errors[0]
        assert '"operation": "passTime"' in servers[0].log
