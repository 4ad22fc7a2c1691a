"""What holds across real processes: timers, races, crashes and shutdown."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.api.helpers import QUIET, problem
from tests.support.redis import wait_until
from tests.support.server import Server, Worker


def light_a_short_torch(server):
    rules = QUIET | {"clock": {"mode": "realtime"}}
    game = server.create({"ruleset": "odd", "houseRules": rules, "characters": [{"name": "Mira"}]})
    game.do("kindleLight", characterId=game.get()["characters"][0]["id"], kind="torch", seconds=3)
    return game


def expiries(events):
    return [event["type"] for event in events].count("light.expired")


@pytest.fixture(params=["sqlite", "redis"])
def store(request):
    """The arguments that choose it."""
    if request.param == "sqlite":
        return ()
    return ("--redis-url", request.getfixturevalue("redis_server").url)


def test_a_torch_expires_once_with_two_servers_and_two_workers(redis_server):
    with ExitStack() as stack:
        first, second = (
            stack.enter_context(Server("--redis-url", redis_server.url, "--no-worker"))
            for _ in range(2)
        )
        for _ in range(2):
            stack.enter_context(Worker(redis_server.url))
        game, heard = light_a_short_torch(first), []
        with game.through(second).stream("player") as messages:
            game.do("resume")
            paused = None
            for message in messages:
                heard += message["data"].get("events", [])
                if message["id"] == paused is not None:
                    break
                if expiries(heard) and not paused:
                    time.sleep(1)  # Long enough for a second worker to announce it again.
                    paused = game.do("pause")["version"]
        assert expiries(heard) == expiries(game.events()) == 1


def test_a_worker_by_itself_commits_the_expiry(redis_server):
    """With no stream and no read, nobody else can have written."""
    with Server("--redis-url", redis_server.url, "--no-worker") as server:
        game = light_a_short_torch(server)
        game.do("resume")
        server.kill()
        with Worker(redis_server.url, "--metrics-port", server.port) as worker:

            def committed():
                metrics = server.http.get("/metrics").text
                return "linkboy_timer_lateness_seconds_count 0.0" not in metrics

            wait_until(committed, "the worker to commit")
            assert worker.stop() == 0


def test_with_no_worker_the_next_read_shows_the_torch_spent(store):
    with Server(*store, "--no-worker") as server:
        game = light_a_short_torch(server)
        assert game.do("resume")["session"]["lights"][0]["state"] == "burning"
        time.sleep(3.2)
        assert game.get(by="player")["lights"][0]["state"] == "spent"
        assert expiries(game.events("player")) == 1


def test_fifty_racing_commands_land_once_each(store):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(*store)) for _ in range(2 if store else 1)]
        game = servers[0].create(houseRules=QUIET)
        before = game.get()["version"]

        def race(n):
            return game.through(servers[n % len(servers)]).do("passTime", seconds=n)["version"]

        with ThreadPoolExecutor(50) as pool:
            versions = sorted(pool.map(race, range(1, 51)))
        assert versions == list(range(before + 1, before + 51))
        assert [entry["version"] for entry in game.get("/log", after=before)["entries"]] == versions
        assert game.get()["clock"]["elapsedSeconds"] == sum(range(1, 51))


def command_until_stopped(game, stop):
    """Stops the server in the midst of commands, and gives the outcomes that were acknowledged."""
    outcomes = []

    def drive():
        with suppress(httpx.TransportError):
            while True:
                outcomes.append(game.do("passTime", seconds=1))

    with ThreadPoolExecutor(8) as pool:
        drivers = [pool.submit(drive) for _ in range(8)]
        try:
            wait_until(lambda: len(outcomes) > 100, "commands to land")
        finally:
            stop()
        for driver in drivers:
            driver.result()
    return outcomes


def test_every_acknowledged_command_survives_kill_9(store, request):
    with Server(*store) as server:
        game = server.create(houseRules=QUIET)
        outcomes = command_until_stopped(game, server.kill)
        if store:
            redis_server = request.getfixturevalue("redis_server")
            redis_server.kill()
            redis_server.start()
        server.start()
        log = {entry["version"]: entry["events"] for entry in game.get("/log")["entries"]}
        assert all(log[outcome["version"]] == outcome["events"] for outcome in outcomes)
        assert game.get()["clock"]["elapsedSeconds"] >= len(outcomes)


def test_shutdown_answers_every_command_that_it_commits_and_ends_streams(store):
    with Server(*store) as server:
        game = server.create(houseRules=QUIET)
        with server.create().stream() as messages:
            outcomes = command_until_stopped(game, server.stop)
            assert [message["event"] for message in messages] == ["session"]
        assert server.process.returncode == 0
        assert '"error"' not in server.log
        server.start()
        assert game.get()["clock"]["elapsedSeconds"] == len(outcomes)


def test_readiness_follows_the_store(redis_server):
    with Server("--redis-url", redis_server.url) as server:
        game = server.create()
        assert server.http.get("/readyz").status_code == 200
        redis_server.kill()
        problem(server.http.get("/readyz"), 503, "storeAway")
        problem(game.post("passTime", {"seconds": 1}), 503, "storeAway")
        assert server.http.get("/healthz").status_code == 200
        redis_server.start()
        wait_until(lambda: server.http.get("/readyz").status_code == 200, "readiness")
        game.do("passTime", seconds=1)
