"""The real Apollo Client, set up as the manual says, against the real service."""

import json
import shutil
from pathlib import Path

import pytest

from tests.sdk import examples
from tests.sdk.packages import ROOT, run
from tests.support import npm

APOLLO = Path(__file__).parent / "apollo"
MANUAL = (ROOT / "docs/graphql-clients.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def _with_web_socket(monkeypatch, project):
    monkeypatch.setenv("NODE_OPTIONS", f"--import={(project / 'web-socket.js').as_uri()}")


@pytest.fixture(scope="module")
def project(node_project, server):
    """Inside the project that has the SDK, where Node finds the packages of both."""
    directory = node_project / "apollo"
    shutil.copytree(APOLLO, directory, ignore=shutil.ignore_patterns("node_modules"))
    (directory / "node_modules").symlink_to(npm.installed(APOLLO))
    (directory / "manual.js").write_text(examples.blocks(MANUAL, "js", server.url)[0])
    return directory


@pytest.fixture
def shown(project, server):
    def shown(case, *logins, configured=True):
        logins = [{"id": game.id, "token": game.tokens[by]} for game, by in logins]
        given = {"url": f"{server.url}/graphql", "logins": logins, "configured": configured}
        return json.loads(run("node", "cases.js", case, json.dumps(given), cwd=project))

    return shown


def game_of(server, name):
    areas = [
        {"id": "hall", "name": f"{name}'s hall", "lit": True},
        {"id": "vault", "name": "Vault"},
    ]
    return server.create(characters=[{"id": "hero", "name": name}], dungeon={"areas": areas})


def names(result):
    return [each["name"] for each in (*result["session"]["characters"], *result["map"]["areas"])]


def test_two_games_are_kept_apart_where_the_default_cache_mixes_them(server, shown):
    logins = [(game_of(server, name), "player") for name in ("Ada", "Bo")]
    ada, bo = ["Ada", "Ada's hall"], ["Bo", "Bo's hall"]
    assert [*map(names, shown("oneClientForAll", *logins, configured=False))] == [bo, bo]
    assert [*map(names, shown("oneClientForAll", *logins))] == [ada, bo]


def test_two_tokens_of_a_game_are_kept_apart(server, shown):
    game = game_of(server, "Ada")
    referee, player = shown("oneClientEach", (game, "referee"), (game, "player"))
    assert names(referee) == ["Ada", "Ada's hall", "Vault"]
    assert names(player) == ["Ada", "Ada's hall"]
    assert [each["session"]["you"]["role"] for each in (referee, player)] == ["referee", "player"]


def test_two_parties_lights_of_one_id_are_kept_apart(server, shown):
    characters = [{"id": id, "name": id, "partyId": id} for id in ("ada", "bo")]
    game = server.create(parties=[{"id": "ada"}, {"id": "bo"}], characters=characters)
    for id in ("ada", "bo"):
        game.do("kindleLight", characterId=id, lightId="torch")
    for configured, holders in ((False, 1), (True, 2)):
        (result,) = shown("oneClientForAll", (game, "referee"), configured=configured)
        assert len({light["holderId"] for light in result["session"]["lights"]}) == holders


def test_a_mutation_updates_the_cached_session(game, shown):
    session = shown("afterAMutation", (game, "referee"))["session"]
    assert (session["clock"]["elapsedSeconds"], session["characters"][0]["name"]) == (5, "Mira")


def test_a_subscription_updates_the_cached_session(game, shown):
    session = shown("afterAnotherTokensCommand", (game, "player"), (game, "referee"))["session"]
    assert (session["clock"]["elapsedSeconds"], session["you"]["role"]) == (5, "player")


def test_a_fragment_on_event_matches(game, shown):
    game.do("kindleLight", characterId="mira")
    types = [event["type"] for event in shown("events", (game, "referee"))]
    assert types == [event["type"] for event in game.events()]


def test_apollo_s_types_accept_the_config(project):
    options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"]
    run(ROOT / "node_modules/.bin/tsc", *options, "typed.ts", cwd=project)


def test_the_manual_s_examples_run(project, server):
    examples.check(MANUAL, "js", server.url, "node", project)
