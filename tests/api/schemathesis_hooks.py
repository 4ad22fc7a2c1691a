"""Gives schemathesis the id of a live session, and its referee's token. It excuses nothing."""

import os
import re
from functools import cache

import httpx
import schemathesis
from hypothesis import strategies as st
from schemathesis.graphql import nodes

from linkboy.game.setup import EXAMPLE

CALLS_FOR_EACH_GAME = 20

http = httpx.Client(base_url=os.environ["FUZZED"], trust_env=False)
tokens = {}
spare = []

# It cannot make up a value for a GraphQL scalar that it does not know.
TEXT = st.sampled_from(["odd", "lumina", "1-6, rats", "{"]).map(nodes.String)
schemathesis.graphql.scalar("JSON", TEXT | st.just(nodes.Object([])) | st.integers().map(nodes.Int))


def remember(created):
    tokens[created["session"]["id"]] = created["tokens"]["referee"]
    return created["session"]["id"]


def live_session():
    if not spare:
        id = remember(http.post("/v1/sessions", json=EXAMPLE).json())
        spare.extend([id] * CALLS_FOR_EACH_GAME)
    return spare.pop()


@cache
def busy_session():
    """A stream is read for 20 messages or ten seconds, so this one always has news."""
    id = remember(http.post("/v1/sessions", json={"ruleset": "lumina"}).json())
    timer = {"name": "Drip", "seconds": 1, "repeats": True}
    staggered = [("start-timer", timer), ("pass-time", {"seconds": 0.1})] * 10
    for path, order in [*staggered, ("resume", {})]:
        headers = {"Authorization": f"Bearer {tokens[id]}"}
        http.post(f"/v1/sessions/{id}/{path}", json=order, headers=headers).raise_for_status()
    return id


@schemathesis.auth(refresh_interval=None)
class Referee:
    def get(self, case, context):
        return busy_session() if case.path.endswith("/stream") else live_session()

    def set(self, case, id, context):
        if case.path == "/graphql":
            case.body = re.sub(
                r'sessionId: ("(\\.|[^"\\])*"|-?\d+)', f'sessionId: "{id}"', case.body
            )
        elif case.path.startswith("/v1/sessions/{id}"):
            # A link from a session that schemathesis made itself is followed as it is, unless to
            # its stream, which would be silent.
            if case.path_parameters.get("id") in tokens and not case.path.endswith("/stream"):
                id = case.path_parameters["id"]
            case.path_parameters["id"] = id
        else:
            return
        case.headers["Authorization"] = f"Bearer {tokens[id]}"


@schemathesis.hook
def after_call(context, case, response):
    if response.status_code == 201:
        remember(response.json())
    if case.method == "DELETE" or "deleteSession" in str(case.body):
        spare.clear()
