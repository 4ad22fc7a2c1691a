"""Points schemathesis at live sessions, with their referees' tokens."""

import os
import re
import uuid

import httpx
import schemathesis
from graphql import parse, print_ast
from hypothesis import strategies as st
from schemathesis.graphql import nodes

from linkboy.api.graphql.examples import example
from linkboy.api.graphql.fields import RootField
from linkboy.api.operations import OPERATIONS
from linkboy.game.catalog import PROCEDURES
from linkboy.game.setup import EXAMPLE

CALLS_FOR_EACH_GAME = 20

http = httpx.Client(base_url=os.environ["FUZZED"], trust_env=False)
tokens = {}
spare = []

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


def in_session(case, id):
    """GraphQL's types state no bounds, so most inputs are refused: half become the example."""
    query, name = case.body, case.operation.label.partition(".")[2]
    if name in PROCEDURES and len(query) % 2 and case.meta.generation.mode.is_positive:
        arguments = example(RootField(OPERATIONS[name])).splitlines()[1].replace("$sessionId", '""')
        selection = parse(query).definitions[0].selection_set.selections[0].selection_set
        query = f"mutation {{ {arguments.removesuffix('{')} {print_ast(selection)} }}"
    return re.sub(r'sessionId: ("(\\.|[^"\\])*"|-?\d+)', f'sessionId: "{id}"', query)


@schemathesis.auth(refresh_interval=None)
class Referee:
    def get(self, case, context):
        return live_session()

    def set(self, case, id, context):
        if case.path == "/graphql":
            case.body = in_session(case, id)
        elif case.path.startswith("/v1/sessions/{id}"):
            # A link from a session that schemathesis made itself is followed as it is.
            if case.path_parameters.get("id") in tokens:
                id = case.path_parameters["id"]
            case.path_parameters["id"] = id
        else:
            return
        case.headers["Authorization"] = f"Bearer {tokens[id]}"


@schemathesis.hook
def before_call(context, case, kwargs):
    """A made-up ruleset is refused, and then there is no link to follow."""
    generation = case.meta and case.meta.generation
    # One key sent with many bodies would be refused as reused, and reach no rule.
    if generation and generation.mode.is_positive and case.headers.get("Idempotency-Key"):
        case.headers["Idempotency-Key"] = uuid.uuid4().hex
    if case.path == "/v1/sessions" and generation and generation.mode.is_positive:
        is_stateful = case.meta.phase.name.value == "stateful"
        case.body = EXAMPLE if is_stateful else case.body | {"ruleset": "odd"}


@schemathesis.hook
def after_call(context, case, response):
    if response.status_code == 201:
        remember(response.json())
    if case.method == "DELETE" or "deleteSession" in str(case.body):
        spare.clear()
