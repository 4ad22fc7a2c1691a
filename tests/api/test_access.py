"""Who may create, import and convert; cross-origin calls; and what the log holds."""

import json

import pytest

from linkboy.api.access import Gate, Sender
from tests.api.helpers import problem
from tests.support.server import Server, bearer

NEW = {"ruleset": "odd"}
CREATE = 'mutation { createSession(input: {ruleset: "odd"}) { ... on Refusal { code } } }'


def sender(address="127.0.0.1", **headers):
    headers = {"host": "localhost:8000"} | headers
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return Sender({"client": (address, 1), "headers": raw})


@pytest.mark.parametrize(
    "local",
    [
        sender(),
        sender(host="127.0.0.1"),
        sender("::1", host="[::1]:8000"),
        sender("::ffff:127.0.0.1", host="LOCALHOST"),
        sender(origin="http://localhost:8000"),
        sender(origin="http://localhost:30000"),
    ],
)
def test_a_truly_local_caller_needs_no_key(local):
    assert Gate(origins=["http://localhost:30000/"]).client(local)


@pytest.mark.parametrize(
    "stranger",
    [
        sender("192.0.2.7"),
        sender(host="rebound.example:8000", origin="http://rebound.example:8000"),
        sender(host="localhost.example"),
        sender(host="127.0.0.1.example"),
        sender(host=""),
        sender(origin="http://localhost:9000"),
        sender(origin="null"),
        sender(x_forwarded_for="127.0.0.1"),
        sender(x_forwarded_proto="https"),
        sender(forwarded="for=127.0.0.1"),
        sender(x_real_ip="127.0.0.1"),
        sender("192.0.2.7", authorization="Bearer "),
        sender("192.0.2.7", authorization="Bearer wrong"),
    ],
)
def test_anyone_else_needs_a_key_or_an_open_service(stranger):
    assert Gate(["", "key"]).client(stranger) is None
    assert Gate(open=True).client(stranger)
    stranger.bearer = "key"
    assert Gate(["key"]).client(stranger)


@pytest.mark.parametrize("path", ["/v1/sessions", "/v1/sessions/import", "/v1/dungeons/convert"])
def test_the_gate_stands_before_all_three(linkboy, path):
    response = linkboy.http.post(path, json=NEW, headers={"Host": "rebound.example"})
    problem(response, 401, "keyRequired")
    assert response.headers["www-authenticate"] == "Bearer"


def test_a_page_elsewhere_needs_a_key_on_either_api(linkboy):
    origin = {"Origin": "https://vtt.example"}
    problem(linkboy.http.post("/v1/sessions", json=NEW, headers=origin), 401, "keyRequired")
    assert linkboy.graphql(CREATE, None, origin)["data"]["createSession"] == {"code": "keyRequired"}
    assert linkboy.graphql(CREATE, "first-key", origin)["data"]["createSession"] == {}
    keyed = linkboy.http.post("/v1/sessions", json=NEW, headers=origin | bearer("second-key"))
    assert keyed.status_code == 201
    assert keyed.headers["access-control-allow-origin"] == "*"


def test_a_local_page_is_told_that_its_origin_is_the_cause(linkboy):
    def advice(**headers):
        headers["Origin"] = "http://localhost:5173"
        response = linkboy.http.post("/v1/sessions", json=NEW, headers=headers)
        return problem(response, 401, "keyRequired")["detail"]

    assert "Origin, http://localhost:5173," in advice()
    assert "--allowed-origins" in advice()
    assert "as localhost" not in advice()
    assert "--allowed-origins" not in advice(Host="rebound.example")  # It would not help there.


def test_any_origin_may_use_a_token_but_not_read_the_metrics(linkboy, game):
    origin = {"Origin": "https://vtt.example"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization, idempotency-key",
        "Access-Control-Request-Private-Network": "true",
    }
    allowed = linkboy.http.options(f"{game.path}/pass-time", headers=origin | asking).headers
    assert allowed["access-control-allow-headers"] == "authorization, idempotency-key"
    assert allowed["access-control-allow-private-network"] == "true"
    refused = game.post("passTime", {"seconds": 1}, "player", origin)
    assert refused.headers["access-control-allow-origin"] == "*"
    assert "access-control-allow-origin" not in linkboy.http.get("/metrics", headers=origin).headers


@pytest.mark.parametrize(("trusted", "second_client"), [("127.0.0.0/8", 201), ("", 429)])
def test_only_a_trusted_proxy_says_who_the_client_is(trusted, second_client):
    with Server("--open", "--creations-per-minute", 1, LINKBOY_TRUSTED_PROXIES=trusted) as server:

        def create(address):
            return server.http.post("/v1/sessions", json=NEW, headers={"X-Forwarded-For": address})

        assert create("192.0.2.1").status_code == 201
        limited = create("192.0.2.9, 192.0.2.1")
        assert problem(limited, 429, "rateLimited")["retryAfter"] == int(
            limited.headers["retry-after"]
        )
        assert create("192.0.2.2").status_code == second_client


def test_a_call_that_works_is_not_logged_and_one_that_fails_is(linkboy, game):
    game.post("passTime", {"seconds": 1}, headers={"X-Request-Id": "went-well"})
    failed = game.post("passTime", {"seconds": 1}, "player")
    lines = {line.get("request_id"): line for line in map(json.loads, linkboy.log.splitlines())}
    assert "went-well" not in lines
    line = lines[failed.headers["x-request-id"]]
    assert (line["operation"], line["status"], line["code"]) == ("passTime", 403, "forbidden")


def test_the_fullest_log_holds_no_token_key_or_secret():
    with Server("--log-requests", "--log-level", "debug", "--api-keys", "the-key") as server:
        game = server.create(seed="the-secret")
        token = game.tokens["referee"]
        server.http.post("/v1/sessions", json={"seed": "the-secret"}, headers=bearer("the-key"))
        game.post("douseLight", {"lightId": "the-secret"})
        game.request("GET", "/log", params={"token": token})
        server.graphql('{ session(sessionId: "the-secret") { the_secret } }', token)
        with game.stream() as messages:
            next(messages)
        server.stop()
        assert '"operation": "createSession", "status": 201' in server.log
        for secret in (token, "the-key", "the-secret", "the_secret"):
            assert secret not in server.log
