import json
import subprocess
from contextlib import contextmanager

import pytest
from graphql import build_schema, get_named_type, is_leaf_type
from websockets.sync.client import connect

from linkboy.api.graphql.examples import example
from linkboy.api.graphql.fields import RootField
from linkboy.api.graphql.http import REQUEST_BYTES
from linkboy.api.graphql.schema import MAX_ALIASES, MAX_CHARACTERS, MAX_TOKENS, Schema
from linkboy.api.operations import OPERATIONS
from tests.api.helpers import QUIET

PASS_TIME = """mutation ($id: ID!, $input: PassTimeInput!, $key: String) {
  passTime(sessionId: $id, input: $input, idempotencyKey: $key) {
    ... on Outcome { version } ... on Refusal { status code errors { field } } } }"""


@pytest.fixture(scope="module")
def schema():
    return build_schema(str(Schema(OPERATIONS.values())))


def ask(game, query, headers=None, **variables):
    return game.server.graphql(query, game.tokens["referee"], headers, id=game.id, **variables)


def everything(schema, kind):
    kind = get_named_type(kind)
    if is_leaf_type(kind):
        return ""
    if kind.name == "Event":
        parts = (f"... on {t} {everything(schema, t)}" for t in schema.get_possible_types(kind))
    else:
        parts = (f"{name} {everything(schema, each.type)}" for name, each in kind.fields.items())
    return f"{{ {' '.join(parts)} }}"


def test_a_procedure_has_the_signature_that_clients_rely_on(schema):
    field = schema.mutation_type.fields["forceDoor"]
    assert {name: str(argument.type) for name, argument in field.args.items()} == {
        "sessionId": "ID!",
        "input": "ForceDoorInput!",
        "idempotencyKey": "String",
    }
    assert {kind.name for kind in field.type.of_type.types} == {"Outcome", "Refusal"}
    assert {"type", "at", "text"} <= schema.type_map["Event"].fields.keys()


@pytest.mark.parametrize(
    ("field", "kind", "path"),
    [("session", "SessionView", ""), ("map", "MapView", "/map"), ("log", "LogPage", "/log")],
)
def test_every_field_can_be_selected_together_and_equals_rest(schema, game, field, kind, path):
    game.do("passTime", turns=12)
    selection = everything(schema, schema.type_map[kind])
    query = f"query ($id: ID!) {{ {field}(sessionId: $id) {{ ... on {kind} {selection} }} }}"
    response, same_time = ask(game, query), {"serverTime": None}
    assert "errors" not in response
    assert response["data"][field] | same_time == game.get(path) | same_time


def test_an_alias_may_be_any_name_and_a_selection_may_match_nothing(game):
    query = """query ($id: ID!) {
      session(sessionId: $id) { ... on SessionView {
        field_1: id field_0: version __class__: id None: id id: __typename } }
      map(sessionId: $id) { ... on Refusal { code } } }"""
    assert ask(game, query)["data"] == {
        "session": {
            "field_1": game.id,
            "field_0": 1,
            "__class__": game.id,
            "None": game.id,
            "id": "SessionView",
        },
        "map": {},
    }


def test_a_refusal_is_data_and_bad_syntax_is_an_error(game):
    assert ask(game, PASS_TIME, input={"seconds": -1}, key=None)["data"]["passTime"] == {
        "status": 422,
        "code": "invalidInput",
        "errors": [{"field": "seconds"}],
    }
    assert "secs" in ask(game, PASS_TIME, input={"secs": 1})["errors"][0]["message"]
    assert "Syntax Error" in ask(game, "{")["errors"][0]["message"]


def test_a_key_is_the_same_as_an_argument_as_a_header_and_in_rest(game):
    header = {"Idempotency-Key": "once"}
    version = game.post("passTime", {"seconds": 5}, headers=header).json()["version"]
    for how in ({"key": "once"}, {"headers": header}):
        response = ask(game, PASS_TIME, input={"seconds": 5}, **how)
        assert response["data"]["passTime"] == {"version": version}


def test_one_header_covers_several_mutations(game):
    field = "passTime(sessionId: $id, input: {seconds: 5}) { ... on Outcome { version } }"
    query = f"mutation ($id: ID!) {{ a: {field} b: {field} }}"
    assert ask(game, query, {"Idempotency-Key": "k"}) == ask(game, query, {"Idempotency-Key": "k"})
    assert game.get()["clock"]["elapsedSeconds"] == 10


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("{" + " ".join(f"a{n}: __typename" for n in range(MAX_ALIASES + 1)) + "}", "aliases"),
        ("{" + "a " * MAX_TOKENS + "}", "tokens"),
        ("{ a" * 20 + "}" * 20, "depth"),
        ("{ a" * 3000 + "}" * 3000, "deep"),
        ("{ __typename }".ljust(MAX_CHARACTERS + 1), "characters"),
    ],
    ids=len,
)
def test_a_query_past_a_bound_is_refused(linkboy, query, cause):
    response = linkboy.graphql(query)
    assert "data" not in response
    assert any(cause in error["message"] for error in response["errors"]), response


def test_only_a_caller_who_may_create_can_send_a_large_request(linkboy):
    query = "mutation ($new: CreateSessionInput!) { createSession(input: $new) { __typename } }"
    areas = [{"id": f"a{n}", "notes": "x" * 1000} for n in range(REQUEST_BYTES // 1000)]
    new = {"ruleset": "odd", "dungeon": {"areas": areas}}
    created = linkboy.graphql(query, new=new)
    assert created["data"]["createSession"] == {"__typename": "CreatedSession"}
    refused = linkboy.graphql(query, headers={"Host": "far.example"}, new=new)
    assert refused["errors"][0]["extensions"] == {"code": "tooLarge"}


@contextmanager
def subscribe(game, query, token):
    url = f"ws://127.0.0.1:{game.server.port}/graphql"
    options = {"subprotocols": ["graphql-transport-ws"], "origin": "https://vtt.example"}
    with connect(url, proxy=None, **options) as socket:
        login = {"Authorization": f"Bearer {token}"}
        socket.send(json.dumps({"type": "connection_init", "payload": login}))
        assert json.loads(socket.recv())["type"] == "connection_ack"
        request = {"query": query, "variables": {"sessionId": game.id}}
        socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": request}))
        yield (json.loads(message)["payload"]["data"]["stream"] for message in socket)


def test_the_subscription_resumes_from_its_cursor_and_ends_when_revoked(linkboy):
    game = linkboy.create(houseRules=QUIET)
    seen, missed = (game.do("passTime", seconds=1)["version"] for _ in range(2))
    query = example(RootField(OPERATIONS["stream"]))
    query = query.replace("sessionId: $sessionId", f"sessionId: $sessionId, after: {seen}")
    with subscribe(game, query, game.tokens["player"]) as updates:
        assert next(updates) == {"cursor": seen, "entries": []}
        assert [entry["version"] for entry in next(updates)["entries"]] == [missed]
        live = game.do("passTime", seconds=1)["version"]
        assert next(updates)["cursor"] == live
        game.do("revokeToken", tokenId="player")
        assert next(updates)["code"] == "unauthorized"


def test_the_subscription_refuses_other_tokens(linkboy, game):
    query = example(RootField(OPERATIONS["stream"]))
    for token, code in [
        ("", "unauthorized"),
        (linkboy.create().tokens["referee"], "unknownSession"),
    ]:
        with subscribe(game, query, token) as updates:
            assert next(updates)["code"] == code


def test_the_graphql_over_http_audit_passes_every_check(linkboy, node_modules):
    command = ["node", node_modules.parent / "audit.js", f"{linkboy.url}/graphql"]
    results = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert len(results) > 50
    assert [result for result in results if result["status"] != "ok"] == []


def test_a_null_counts_as_omitted_where_the_field_cannot_be_null(linkboy):
    query = """mutation ($new: CreateSessionInput!) { createSession(input: $new) {
      ... on CreatedSession { session { name characters { movement } } } } }"""
    new = {"ruleset": "odd", "name": None, "characters": [{"name": "Mira", "movement": None}]}
    session = linkboy.graphql(query, new=new)["data"]["createSession"]["session"]
    assert session == {"name": "Delve", "characters": [{"movement": 12}]}
