from itertools import islice

import pytest

from linkboy.api.stream import HEARTBEAT_SECONDS
from tests.api.helpers import QUIET
from tests.support.kept_map import laid_over, without_version
from tests.support.server import bearer


def entries(messages, count):
    return list(islice((each for each in messages if each["event"] == "entry"), count))


def test_it_opens_with_the_view_and_follows_each_entry_with_the_new_one(game):
    with game.stream("player") as messages:
        opening = next(messages)
        assert (opening["event"], opening["id"]) == ("session", opening["data"]["version"])
        assert opening["data"]["you"]["role"] == "player"
        version = game.do("passTime", seconds=6)["version"]
        entry, view = next(messages), next(messages)
    assert (entry["event"], entry["id"]) == ("entry", version)
    assert [entry["data"]] == game.get("/log", "player", after=version - 1)["entries"]
    assert (view["id"], view["data"]["clock"]["elapsedSeconds"]) == (None, 6)


@pytest.mark.parametrize("by_header", [True, False])
def test_it_resumes_with_no_gap_or_repeat(linkboy, by_header):
    game = linkboy.create(houseRules=QUIET)
    seen, *missed = [game.do("passTime", seconds=1)["version"] for _ in range(4)]
    cursor = {"headers": {"Last-Event-ID": str(seen)}, "after": 0} if by_header else {"after": seen}
    with game.stream(**cursor) as messages:
        assert next(messages)["id"] is None
        live = game.do("passTime", seconds=1)["version"]
        assert [entry["id"] for entry in entries(messages, 4)] == [*missed, live]


def test_it_ends_with_a_problem_when_its_token_is_revoked(game):
    with game.stream("spectator") as messages:
        next(messages)
        game.do("revokeToken", tokenId="spectator")
        *_, last = messages
    assert (last["event"], last["data"]["code"]) == ("problem", "unauthorized")


def test_a_quiet_stream_sends_heartbeats(linkboy, game):
    path, headers = f"{game.path}/stream", bearer(game.tokens["player"])
    with linkboy.http.stream("GET", path, headers=headers, timeout=3 * HEARTBEAT_SECONDS) as stream:
        assert any(line.startswith(":") for line in stream.iter_lines())


def update(messages):
    """The messages up to the next `session`, by kind."""
    found = {}
    while "session" not in found:
        message = next(messages)
        found[message["event"]] = message["data"]
    return found


@pytest.mark.parametrize("views", ["map,actions", ["actions", "map"]])
def test_it_carries_the_map_as_changes_and_the_actions_when_they_differ(linkboy, views):
    game = linkboy.create(houseRules=QUIET)
    game.do("kindleLight", characterId="mira")
    with game.stream("player", views=views) as messages:
        first = update(messages)
        assert list(first) == ["map", "actions", "session"]
        assert first["actions"] == game.get("/actions", "player")
        map = laid_over(None, first["map"])
        assert map == without_version(game.get("/map", "player"))

        game.do("passTime", seconds=1)
        assert list(update(messages)) == ["entry", "session"]

        version = game.do("move", exitId="north", overrule=True)["version"]
        moved = update(messages)
    assert list(moved) == ["entry", "map", "actions", "session"]
    assert (moved["map"]["whole"], moved["map"]["version"]) == (False, version)
    assert laid_over(map, moved["map"]) == without_version(game.get("/map", "player"))
    assert moved["actions"] == game.get("/actions", "player")


def test_a_large_map_comes_whole_at_first(linkboy):
    game = linkboy.create(dungeon={"areas": [{"id": f"a{n}"} for n in range(600)]})
    with game.stream(views="map") as messages:
        first = update(messages)
    assert list(first) == ["map", "session"]
    assert laid_over(None, first["map"]) == without_version(game.get("/map"))


def test_a_view_that_it_cannot_carry_is_refused_by_name(game):
    response = game.request("GET", "/stream", params={"views": "map,log"})
    (error,) = response.json()["errors"]
    assert (response.status_code, error["field"]) == (422, "views[1]")
    assert "'map' or 'actions'" in error["message"]
