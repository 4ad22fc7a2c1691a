"""Versions, entity tags and compression."""

import pytest

from tests.api.helpers import QUIET
from tests.support.server import bearer


@pytest.mark.parametrize("path", ["/map", "/actions", "/map.svg"])
def test_a_view_is_sent_again_only_once_it_has_changed(linkboy, path):
    game = linkboy.create(houseRules=QUIET)
    game.do("kindleLight", characterId="mira")
    tag = game.request("GET", path, "player").headers["etag"]

    def again():
        return game.request("GET", path, "player", {"If-None-Match": f'"other", {tag}'})

    game.do("note", text="A secret.", secret=True)
    assert (again().status_code, again().content, again().headers["etag"]) == (304, b"", tag)
    game.do("move", exitId="north", overrule=True)
    assert again().status_code == 200
    assert again().headers["etag"] != tag


def test_a_tag_is_no_way_past_a_revoked_token(game):
    tag = game.request("GET", "/map", "player").headers["etag"]
    game.do("revokeToken", tokenId="player")
    assert game.request("GET", "/map", "player", {"If-None-Match": tag}).status_code == 401


def test_the_map_and_the_actions_carry_the_sessions_version(game):
    version = game.do("passTime", seconds=1)["version"]
    assert [game.get(path)["version"] for path in ("/map", "/actions")] == [version] * 2


def test_only_a_large_answer_is_compressed_and_only_for_a_client_that_takes_it(linkboy):
    areas = [{"id": f"a{n}", "notes": "Dust. " * 200} for n in range(1000)]
    game = linkboy.create(dungeon={"areas": areas})

    def sent(path, encoding="gzip"):
        return game.request("GET", path, headers={"Accept-Encoding": encoding})

    for path in ("/map", "/export"):
        packed, plain = sent(path), sent(path, "identity")
        assert (packed.headers["content-encoding"], packed.content) == ("gzip", plain.content)
        assert packed.num_bytes_downloaded * 10 < plain.num_bytes_downloaded
        assert packed.headers["vary"] == "Accept-Encoding"
    assert "content-encoding" not in sent("").headers
    query = "query ($id: ID!) { map(sessionId: $id) { ... on MapView { areas { id name } } } }"
    asked = {"query": query, "variables": {"id": game.id}}
    answer = linkboy.http.post("/graphql", json=asked, headers=bearer(game.tokens["referee"]))
    assert answer.headers["content-encoding"] == "gzip"
