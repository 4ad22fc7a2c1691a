"""The commands, variables and probes in the files start a service that keeps its games."""

import shlex
import subprocess
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import httpx
import pytest
import redis

from linkboy.game.setup import EXAMPLE
from tests.deploy import manual
from tests.deploy.containers import HOST, Host, from_compose, from_kubernetes, plain, pods
from tests.support.redis import wait_until
from tests.support.server import Game, bearer

KEY, PASSWORD = "c0ffee", "5ec2e7"
REAL_TIME = EXAMPLE["houseRules"] | {"clock": {"mode": "realtime"}}


@pytest.fixture(params=["compose", "kubernetes"])
def containers(request, image):
    if request.param == "compose":
        return from_compose(image, {"REDIS_PASSWORD": PASSWORD, "LINKBOY_API_KEYS": KEY})
    return from_kubernetes(image, {"linkboy": {"redis-password": PASSWORD, "api-keys": KEY}})


@contextmanager
def new_game(host, **changes):
    """As a caller from outside, who needs the key."""
    outside = {"Host": "linkboy.example.com"}
    with httpx.Client(base_url=host.url(8000), headers=outside, trust_env=False) as http:
        assert http.post("/v1/sessions", json=EXAMPLE).status_code == 401
        created = http.post("/v1/sessions", json=EXAMPLE | changes, headers=bearer(KEY)).json()
        yield Game(SimpleNamespace(http=http), created["session"]["id"], created["tokens"])


def test_the_image_by_itself_serves_its_pages_and_keeps_games_in_its_volume(image, tmp_path):
    host, container = Host(tmp_path), plain(image, LINKBOY_API_KEYS=KEY)
    assert image.user == "{runAsUser}:{runAsGroup}".format(
        **pods()["api"]["spec"]["securityContext"]
    )
    with host.run(container) as process, new_game(host) as game:
        for path in ("/docs", "/openapi.json", "/graphql"):
            assert game.server.http.get(path).status_code == 200
        game.do("passTime", seconds=5)
        process.terminate()
        assert process.wait(60) == 0
        assert host.failing_probes(container) == {"health"}
        assert (tmp_path / "linkboy.db").exists()
        with host.run(container):
            assert game.get()["clock"]["elapsedSeconds"] == 5


def test_the_deployment_works_survives_its_redis_and_is_restored_from_a_backup(
    containers, tmp_path
):
    host, store = Host(tmp_path), containers["redis"]

    def in_redis_container(script):
        line = script.replace("redis-cli", "redis-cli -p 6379")
        result = host.execute(store, ["sh", "-ec", line])
        assert result.returncode == 0, result.stderr

    def worker_has_fired():
        metrics = httpx.get(f"{host.url(9000)}/metrics", trust_env=False).text
        return "linkboy_timer_lateness_seconds_count 0.0" not in metrics

    with ExitStack() as stack:
        store_process = stack.enter_context(host.run(store))
        ours = [stack.enter_context(host.run(containers[name])) for name in ("api", "worker")]
        game = stack.enter_context(new_game(host, houseRules=REAL_TIME))
        with (
            redis.Redis(HOST, host.ports[6379]) as stranger,
            pytest.raises(redis.AuthenticationError),
        ):
            stranger.ping()

        game.do("resume")
        game.do("kindleLight", characterId="mira", kind="torch", seconds=0.2)
        wait_until(worker_has_fired, "the worker to put the torch out")
        game.do("pause")
        backed_up = game.events()
        in_redis_container(shlex.split(manual.block("--rdb").splitlines()[0])[-1])
        game.do("note", text="After the backup.")
        acknowledged = game.events()

        store_process.kill()
        assert host.failing_probes(containers["api"]) in ({"readinessProbe"}, {"health"})
        assert not host.failing_probes(containers["worker"])
        with host.run(store):
            assert not host.failing_probes(containers["api"])
            assert game.events() == acknowledged

        in_redis_container(manual.block("appendonlydir"))
        with host.run(store):
            assert game.events() == backed_up
            game.do("note", text="After the restore.")
        with host.run(store):
            assert game.events()[-1]["text"].endswith("After the restore.")
            for process in ours:
                process.terminate()
            assert [process.wait(60) for process in ours] == [0, 0]


def test_sqlite_is_backed_up_while_it_runs_and_restored(image, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    first.mkdir()
    second.mkdir()
    host, container = Host(first), plain(image, LINKBOY_API_KEYS=KEY)
    with ExitStack() as stack:
        with host.run(container):
            game = stack.enter_context(new_game(host))
            game.do("passTime", seconds=5)
            backup = ["sh", "-ec", manual.block("sqlite3")]
            subprocess.run(backup, cwd=first, env=image.variables, check=True)
            game.do("passTime", seconds=7)
        (first / "backup.db").rename(second / "linkboy.db")
        with Host(second, host.ports).run(container):
            assert game.do("passTime", seconds=1)["session"]["clock"]["elapsedSeconds"] == 6
