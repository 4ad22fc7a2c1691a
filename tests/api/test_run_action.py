"""GraphQL's one mutation for any offered action."""

import pytest

from linkboy.api.graphql.examples import all_examples
from linkboy.api.graphql.schema import Schema
from linkboy.api.operations import OPERATIONS
from tests.support.server import bearer

RESULT = """{
  ... on Outcome { version events { type text } }
  ... on Refusal { status code detail errors { field } overrulable }
}"""
RUN = f"""mutation ($id: ID!, $procedure: String!, $input: JSON!, $key: String) {{
  runAction(sessionId: $id, procedure: $procedure, input: $input, idempotencyKey: $key) {RESULT}
}}"""
OFFERS = """query ($id: ID!) {
  actions(sessionId: $id) { ... on ActionsView { actions { procedure input } } }
}"""


def ask(game, query, by="referee", headers=None, **variables):
    response = game.server.graphql(query, game.tokens.get(by, by), headers, id=game.id, **variables)
    assert "errors" not in response
    return response["data"]


def run(game, procedure, input, **how):
    return ask(game, RUN, procedure=procedure, input=input, **how)["runAction"]


def run_its_own(game, procedure, input, **how):
    query = f"""mutation ($id: ID!, $input: {OPERATIONS[procedure].title}Input!, $key: String) {{
      {procedure}(sessionId: $id, input: $input, idempotencyKey: $key) {RESULT}
    }}"""
    return ask(game, query, input=input, **how)[procedure]


@pytest.mark.parametrize("by", ["referee", "player"])
def test_each_offer_does_what_its_own_mutation_does(linkboy, by):
    offers = ask(linkboy.create(), OFFERS, by)["actions"]["actions"]
    one_of_each = {offer["procedure"]: offer["input"] for offer in offers}
    assert len(one_of_each) > 5
    for offer in one_of_each.items():
        game, twin = linkboy.create(seed="twins"), linkboy.create(seed="twins")
        outcome = run(game, *offer, by=by)
        assert "events" in outcome
        assert outcome == run_its_own(twin, *offer, by=by)


@pytest.mark.parametrize(
    ("by", "procedure", "input", "code"),
    [
        (None, "rest", {}, "unauthorized"),
        ("spectator", "rest", {}, "forbidden"),
        ("player", "passTime", {"turns": 1}, "forbidden"),
        ("player", "rest", {"overrule": True}, "forbidden"),
        ("referee", "passTime", {"seconds": -1}, "invalidInput"),
        ("referee", "rest", {"ifVersion": 99, "overrule": None}, "stale"),
        ("referee", "douseLight", {"lightId": "none"}, "unknownLight"),
        ("referee", "note", {"text": "a" * (2 << 20)}, "tooLarge"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_it_is_refused_as_its_own_mutation_is(game, by, procedure, input, code):
    refusal = run(game, procedure, input, by=by)
    assert refusal["code"] == code
    assert refusal == run_its_own(game, procedure, input, by=by)


@pytest.mark.parametrize("input", [{"minutes": 5}, [], "turns"])
def test_input_that_graphql_cannot_check_is_refused_as_in_rest(game, input):
    path = "/pass-time"
    expected = game.request("POST", path, json=input).json()
    assert run(game, "passTime", input)["detail"] == expected["detail"]


@pytest.mark.parametrize("name", ["castFireball", "deleteSession", "invite", "runAction"])
def test_it_runs_nothing_but_a_procedure(game, name):
    assert run(game, name, {})["code"] == "invalidInput"


def test_a_key_is_shared_with_the_procedure_s_own_mutation(game):
    first = run_its_own(game, "passTime", {"seconds": 5}, key="once")
    for how in ({"key": "once"}, {"headers": {"Idempotency-Key": "once"}}):
        assert run(game, "passTime", {"seconds": 5}, **how) == first
    assert game.get()["clock"]["elapsedSeconds"] == 5


def test_one_header_covers_several_actions(game):
    field = f'runAction(sessionId: $id, procedure: "passTime", input: {{seconds: 5}}) {RESULT}'
    query, header = f"mutation ($id: ID!) {{ {field} again: {field} }}", {"Idempotency-Key": "k"}
    assert ask(game, query, headers=header) == ask(game, query, headers=header)
    assert game.get()["clock"]["elapsedSeconds"] == 10


def test_its_example_works(game):
    request = {
        "query": all_examples(Schema(OPERATIONS.values()).fields.values()),
        "operationName": "RunAction",
        "variables": {"sessionId": game.id},
    }
    response = game.server.http.post(
        "/graphql", json=request, headers=bearer(game.tokens["referee"])
    )
    assert "time.passed" in [
        each["type"] for each in response.json()["data"]["runAction"]["events"]
    ]
