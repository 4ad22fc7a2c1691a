import json
import subprocess

import httpx
import pytest

from linkboy import rulesets
from tests.support import redis
from tests.support.redis import free_port
from tests.support.server import LINKBOY, Server, Worker, environment


def run(*arguments, input=None, **variables):
    command, env = [*LINKBOY, *map(str, arguments)], environment(**variables)
    return subprocess.run(command, input=input, env=env, capture_output=True, text=True, timeout=90)


def error(result):
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    assert line.startswith("linkboy: ")
    return line


def test_import_prints_our_json(tmp_path):
    (tmp_path / "table.txt").write_text("1-2, 2d4 goblins\n3, an ogre\n")
    (table,) = json.loads(run("import", tmp_path / "table.txt").stdout)["tables"]
    assert [(row["range"], row["text"]) for row in table["rows"]] == [
        ([1, 2], "2d4 goblins"),
        ([3, 3], "an ogre"),
    ]


def test_import_checks_a_ruleset_and_names_the_bad_key():
    odd = rulesets.resolve("odd").model_dump(mode="json")
    assert json.loads(run("import", "-", input=json.dumps(odd)).stdout) == odd
    mine = run("import", "-", input="extends: odd\nid: mine\n")
    assert json.loads(mine.stdout) == odd | {"id": "mine"}
    wrong = run("import", "-", input="extends: odd\ndoors:\n  stuk: true\n")
    assert "Doors: there is no field 'stuk'." in error(wrong)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["import", "nowhere.json"], "nowhere.json: No such file"),
        (["serve", "--port", "eighty"], "--port"),
        (["serve", "--colour"], "--colour"),
        (["serve", "--port", 0, "--redis-replicated-or-disposable"], "needs --redis-url"),
        (["worker"], "--redis-url"),
        (["worker", "--redis-url", "games.db"], "redis://"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    assert cause in error(run(*arguments))


def test_serve_says_where_it_is_and_will_not_share_a_port_or_its_data(tmp_path):
    port = free_port()
    with Server(LINKBOY_PORT=str(port), LINKBOY_DATA_DIR=str(tmp_path)) as server:
        assert server.greeting.startswith(f"Linkboy is at http://localhost:{port}\n")
        assert "in use" in error(run("serve", "--port", port, "--data-dir", tmp_path / "other"))
        assert str(tmp_path) in error(run("serve", "--port", 0, "--data-dir", tmp_path))


def test_a_redis_with_no_append_only_file_needs_the_operators_word():
    word = {"LINKBOY_REDIS_REPLICATED_OR_DISPOSABLE": "true"}
    with redis.standalone("appendonly no") as store:
        for command in ("serve", "worker"):
            refusal = error(run(command, "--redis-url", store.url, LINKBOY_PORT="0"))
            assert "appendonly yes" in refusal
            assert "LINKBOY_REDIS_REPLICATED_OR_DISPOSABLE" in refusal
        with Server("--redis-url", store.url, **word) as server, Worker(store.url, **word):
            server.create()


def test_every_ipv6_address_means_every_ipv4_address_too():
    with Server("--host", "::", "--trusted-proxies", "127.0.0.1") as server:
        over_ipv6 = httpx.get(f"http://[::1]:{server.port}/healthz", trust_env=False)
        assert over_ipv6.status_code == 200
        server.http.post("/v1/sessions", headers={"X-Forwarded-For": "192.0.2.1"})
        assert '"192.0.2.1"' in server.log  # An IPv4 proxy is still known by its address.
