import pytest

from tests.support.server import Server


@pytest.fixture(params=["typescript", "polling", "sync", "async"])
def sdk(request):
    return request.param


def write_notes(game, count):
    return [game.do("note", text=f"Line\u2028{n} 🔥")["version"] for n in range(count)]


def entries(messages):
    return [message["entry"] for message in messages if "entry" in message]


def test_it_begins_from_now_and_shows_a_view_after_the_entries(game, connect):
    (before,) = write_notes(game, 1)
    client = connect(game)
    opening = client.follow()
    assert opening["session"]["version"] == opening["cursor"] == before
    (version,) = write_notes(game, 1)
    assert entries(client.hear_until(version)) == game.get("/log", after=before)["entries"]
    assert client.hear()["session"]["version"] == version


def test_it_begins_from_a_stored_cursor(game, connect):
    stored, *missed = write_notes(game, 4)
    client = connect(game)
    assert client.follow(after=stored)["cursor"] == stored
    assert [message["cursor"] for message in client.hear_until(missed[-1])] == missed


def test_a_cursor_beyond_the_log_does_not_hide_what_comes_next(game, connect):
    client = connect(game)
    assert client.follow(after=1000)["cursor"] == game.get()["version"]
    (version,) = write_notes(game, 1)
    assert [entry["version"] for entry in entries(client.hear_until(version))] == [version]


@pytest.mark.parametrize("sdk", ["typescript", "sync", "async"])
@pytest.mark.parametrize("fault", ["cut", "stall"])
def test_a_broken_stream_resumes_with_no_gap_or_repeat(game, connect, proxy, fault):
    proxy.faults = [fault, (502, "text/html", b"Bad gateway"), fault]
    client = connect(game)
    start = client.follow(stall=2 if fault == "stall" else 60)["cursor"]
    messages = client.hear_until(write_notes(game, 6)[-1])
    assert entries(messages) == game.get("/log", after=start)["entries"]
    assert messages.count({"reconnecting": True}) >= 2
    assert not proxy.faults


def test_it_outlasts_a_restart_of_the_service(connect):
    with Server() as server:
        game = server.create()
        client = connect(game, url=server.url, retries=0)
        client.follow()
        server.kill()
        assert client.hear() == {"reconnecting": True}
        server.start()
        versions = write_notes(game, 3)
        assert [each["version"] for each in entries(client.hear_until(versions[-1]))] == versions


def test_an_unknown_event_or_message_does_not_end_it(game, connect, proxy):
    def newer(body):
        aside = b"event: rumour\ndata: ?\n\n" if body.startswith(b"id:") else b""
        return aside + body.replace(b'"note.written"', b'"note.sung"')

    proxy.rewrite = newer
    client = connect(game)
    client.follow()
    heard = entries(client.hear_until(write_notes(game, 2)[-1]))
    assert [entry["events"][0]["type"] for entry in heard] == ["note.sung", "note.sung"]


def test_a_revoked_token_ends_it_with_the_refusal(game, connect):
    client = connect(game, by="spectator")
    client.follow()
    game.do("revokeToken", tokenId="spectator")
    while "refusal" not in (message := client.hear()):
        assert "session" in message
    assert message["refusal"]["code"] == "unauthorized"
