"""Creating a game by either API: what its key must be, and input too large to read on the loop."""

from uuid import uuid4

from linkboy.sessions.guessable import RULE

CREATE = """mutation ($input: CreateSessionInput!, $key: String) {
  myVeryFirstSessionOfTheWeek: createSession(input: $input, idempotencyKey: $key) {
    ... on CreatedSession { session { id name } }
    ... on Refusal { code detail }
  }
}"""
BARE = {"ruleset": "odd"}


def create(linkboy, input, headers=None, key=None):
    [result] = linkboy.graphql(CREATE, headers=headers, input=input, key=key)["data"].values()
    return result


def test_a_guessable_key_is_refused_however_it_is_sent(linkboy):
    header = {"Idempotency-Key": "1"}
    response = linkboy.http.post("/v1/sessions", json=BARE, headers=header)
    assert response.status_code == 409
    for refusal in (response.json(), create(linkboy, BARE, header), create(linkboy, BARE, key="1")):
        assert refusal["code"] == "guessableKey"
        assert RULE in refusal["detail"]
    assert RULE in linkboy.http.get("/openapi.json").text
    header = {"Idempotency-Key": str(uuid4())}
    assert create(linkboy, BARE, header)["session"] == create(linkboy, BARE, header)["session"]


def test_a_large_input_may_have_nulls_as_a_small_one_may(linkboy):
    areas = [{"id": f"a{n}", "name": None, "notes": "x" * 20_000} for n in range(20)]
    setup = BARE | {"name": None, "dungeon": {"areas": areas}}
    assert create(linkboy, setup)["session"]["name"] == "Delve"
    areas[19]["nmae"] = None
    assert create(linkboy, setup)["detail"] == "Area 'a19': there is no field 'nmae'."
