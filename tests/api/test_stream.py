from itertools import islice

import pytest

from linkboy.api.stream import HEARTBEAT_SECONDS
from tests.api.helpers import QUIET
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
