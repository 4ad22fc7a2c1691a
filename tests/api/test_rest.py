import json
import socket

import pytest

from linkboy.api.operation import EXPORT_BYTES, NEW_SESSION_BYTES, UPLOAD_BYTES
from tests.api.helpers import QUIET, problem

ROOMS = [{"id": "hall"}, {"id": "tomb"}]


def test_a_command_gives_its_version_events_and_the_session(linkboy):
    game = linkboy.create(houseRules=QUIET)
    before = game.get()["version"]
    outcome = game.do("passTime", seconds=90)
    assert outcome["version"] == outcome["session"]["version"] == before + 1
    assert outcome["session"]["clock"]["elapsedSeconds"] == 90
    assert "time.passed" in [event["type"] for event in outcome["events"]]
    assert game.get("/log", after=before)["entries"] == [
        {"version": outcome["version"], "events": outcome["events"], "undone": False}
    ]


def test_a_new_session_says_where_it_is(linkboy):
    response = linkboy.http.post("/v1/sessions", json={"ruleset": "odd"})
    assert response.headers["location"] == f"/v1/sessions/{response.json()['session']['id']}"


def test_an_empty_body_counts_as_an_empty_object(game):
    game.do("passTime", seconds=1)
    assert game.request("POST", "/undo").json()["session"]["clock"]["elapsedSeconds"] == 0


@pytest.mark.parametrize("body", [b"{", b'{"seconds": 1,}', b"\xff\xfe", b"[" * 60_000], ids=len)
def test_malformed_json_is_named(game, body):
    response = game.request("POST", "/pass-time", content=body)
    assert "line 1" in problem(response, 422, "malformedJson")["detail"]


@pytest.mark.parametrize(
    ("changes", "status", "field", "cause"),
    [
        ({"colour": "red"}, 422, "colour", "no field 'colour'"),
        ({"house_rules": {}}, 422, "house_rules", "no field 'house_rules'"),
        ({"characters": [{"name": "Mira"}, {}]}, 422, "characters[1].name", "must be given"),
        (
            {"characters": [{"name": "A", "movement": "9"}]},
            422,
            "characters[0].movement",
            "whole number",
        ),
        ({"ruleset": {"id": "mine"}}, 422, "ruleset.name", "must be given"),
        ({"houseRules": {"wandering": {"on": 1}}}, 422, "houseRules.wandering.on", "no field 'on'"),
        (
            {"dungeon": {"areas": ROOMS, "exits": [{"id": "e", "between": ["hall", "attic"]}]}},
            409,
            "dungeon",
            "the exit 'e' leads to 'attic', which is not an area",
        ),
    ],
)
def test_bad_input_names_the_field_and_the_cause(linkboy, changes, status, field, cause):
    response = linkboy.http.post("/v1/sessions", json={"ruleset": "odd"} | changes)
    body = problem(response, status, "invalidInput")
    assert body["errors"][0]["field"] == field
    assert cause in body["detail"]


def test_unknown_ids_are_named(linkboy, game):
    assert (
        "'lamp'"
        in problem(game.post("douseLight", {"lightId": "lamp"}), 409, "unknownLight")["detail"]
    )
    assert "'d20'" in problem(linkboy.http.get("/v1/rulesets/d20"), 404, "unknownRuleset")["detail"]
    problem(game.request("GET", "x"), 404, "unknownSession")


def test_unknown_paths_and_methods_are_problems(linkboy, game):
    problem(game.request("POST", "/cast-fireball"), 404, "notFound")
    problem(linkboy.http.post("/healthz"), 405, "methodNotAllowed")
    response = game.request("PUT")
    problem(response, 405, "methodNotAllowed")
    assert response.headers["allow"] == "GET, DELETE"


@pytest.mark.parametrize("query", [{"after": "soon"}, {"after": -1}, {"limit": 0}, {"since": 1}])
def test_a_bad_query_names_its_parameter(game, query):
    body = problem(game.request("GET", "/log", params=query), 422, "invalidInput")
    assert [error["field"] for error in body["errors"]] == list(query)


def test_a_bad_cursor_is_refused_though_a_header_overrides_it(game):
    headers = {"Authorization": f"Bearer {game.tokens['referee']}", "Last-Event-ID": "1"}
    with game.server.http.stream("GET", f"{game.path}/stream?after=no", headers=headers) as answer:
        assert answer.status_code == 422


def test_a_command_may_fill_its_limit_and_no_more(game):
    body = b'{"seconds": 1}'.ljust(1 << 20)
    assert game.request("POST", "/pass-time", content=body).status_code == 200
    for content in (body + b" ", iter([body, b" "])):
        response = game.request("POST", "/pass-time", content=content)
        assert "1 MiB" in problem(response, 413, "tooLarge")["detail"]


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/v1/sessions", NEW_SESSION_BYTES),
        ("/v1/dungeons/convert", UPLOAD_BYTES),
        ("/v1/sessions/import", EXPORT_BYTES),
        ("/graphql", EXPORT_BYTES),
    ],
)
def test_a_large_body_is_refused_before_it_is_sent(linkboy, path, limit):
    headers = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {limit + 1}"
    with socket.create_connection(("127.0.0.1", linkboy.port), timeout=30) as connection:
        connection.sendall(f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_repeated_key_returns_the_first_outcome_quoted_or_not(game):
    first, again = (
        game.post("passTime", {"seconds": 5}, headers={"Idempotency-Key": key}).json()
        for key in ('"once"', "once")
    )
    assert again == first
    assert game.get()["clock"]["elapsedSeconds"] == 5
    too_long = game.post("passTime", {"seconds": 5}, headers={"Idempotency-Key": "k" * 256})
    assert "255" in problem(too_long, 422, "invalidInput")["detail"]


def test_an_export_imports_as_the_same_game(linkboy, game):
    game.do("passTime", seconds=30)
    response = linkboy.http.post("/v1/sessions/import", json=game.get("/export"))
    copy, original = response.json()["session"], game.get()
    assert copy["id"] != original["id"]
    assert copy | {"id": 0, "serverTime": 0} == original | {"id": 0, "serverTime": 0}


def test_a_converted_file_can_start_a_game(linkboy):
    file = json.dumps({"name": "Crypt", "areas": ROOMS})
    converted = linkboy.http.post("/v1/dungeons/convert", content=file).json()
    assert converted["warnings"] == []
    game = linkboy.create({"ruleset": "odd", "dungeon": converted["dungeon"]})
    assert [area["id"] for area in game.get("/map")["areas"]] == ["hall", "tomb"]
    problem(linkboy.http.post("/v1/dungeons/convert", content=b"%PDF"), 409, "unreadableFile")


def test_the_referee_can_ask_for_the_players_recap(linkboy):
    game = linkboy.create(houseRules={}, seed="recap")
    game.do("passTime", turns=48)
    referees, shared, players = (
        game.request("GET", "/recap", by, params=params)
        for by, params in [("referee", {}), ("referee", {"forPlayers": True}), ("player", {})]
    )
    assert referees.headers["content-type"] == "text/markdown; charset=utf-8"
    assert shared.text == players.text != referees.text


def test_a_deleted_session_is_gone(game):
    assert game.request("DELETE").json() == {"id": game.id}
    problem(game.request("GET"), 404, "unknownSession")


def test_metrics_count_commands(linkboy, game):
    game.do("passTime", seconds=1)
    assert 'linkboy_commands_total{procedure="passTime"' in linkboy.http.get("/metrics").text
