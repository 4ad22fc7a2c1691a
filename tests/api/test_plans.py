"""A compiled plan answers as Strawberry's own executor does, and makes the same calls."""

import asyncio
import dataclasses
import json
from collections import Counter
from functools import cache

import msgspec
import pytest
import strawberry
from graphql import get_named_type, is_abstract_type, is_leaf_type
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from linkboy.api.access import Gate, Sender
from linkboy.api.graphql.examples import example
from linkboy.api.graphql.fields import Context, Document, Text
from linkboy.api.graphql.schema import Schema
from linkboy.api.operation import Service, encode
from linkboy.api.operations import OPERATIONS
from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from tests.api.queries import JUNK, requests
from tests.support.values import any_value

thorough = settings(
    max_examples=300, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)


@dataclasses.dataclass
class Scripted:
    """In place of the sessions layer: notes each call, and gives a set result."""

    result: object
    calls: list


async def scripted(call, render):
    given = call.input and call.input.model_dump_json(exclude_unset=True)
    call.sessions.calls.append((call.id, call.key, given, call.file))
    if call.sessions.result is None:
        raise Refusal(Code.STALE, "No.")
    return render(call.sessions.result)


@cache
def schema():
    return Schema(dataclasses.replace(each, run=scripted) for each in OPERATIONS.values())


def compare(query, variables, result):
    """Gives the response. Key order counts; `1` against `1.0` does not."""

    def answer(execute):
        sessions = Scripted(result, [])
        sender = Sender({"headers": [(b"authorization", b"Bearer token")]})
        context = Context(Service(sessions, Gate(open=True)), sender, "shared")
        done = asyncio.run(execute(schema(), query, variables, context))
        errors = [error.formatted for error in done.errors or ()]
        return json.loads(encode(done.data), object_pairs_hook=list), errors, sessions.calls

    planned = answer(Schema.execute)
    assert planned == answer(strawberry.Schema.execute)
    return planned


def any_selection(kind, random, fragments, aliases):
    """With aliases, repeats, and inline and named fragments."""
    kind = get_named_type(kind)
    if is_leaf_type(kind):
        return ""
    parts = ["__typename"]
    for name, field in getattr(kind, "fields", {}).items():
        for _ in range(random.choice([0, 1, 1, 2] if is_leaf_type(field.type) else [0, 1, 1])):
            alias = f"{aliases.pop()}: " if aliases and random.random() < 0.1 else ""
            parts.append(f"{alias}{name} {any_selection(field.type, random, fragments, aliases)}")
    members = schema()._schema.get_possible_types(kind) if is_abstract_type(kind) else []
    for member in random.sample(members, min(len(members), 30)):
        parts.append(f"... on {member} {any_selection(member, random, fragments, aliases)}")
    random.shuffle(parts)
    if random.random() < 0.2:
        moved = random.sample(parts, random.randint(1, len(parts)))
        if not any("F" in part or ":" in part for part in moved):
            fragments.append(f"fragment F{len(fragments)} on {kind} {{ {' '.join(moved)} }}")
            parts.insert(random.randrange(len(parts)), f"...F{len(fragments) - 1}")
    return f"{{ {' '.join(parts)} }}"


@cache
def one_field_for_each_result():
    fields = {each.result: each for each in schema().fields.values() if not each.operation.streams}
    return list(fields.values())


@settings(thorough, max_examples=150)
@given(st.randoms(use_true_random=True))
def test_any_selection_of_any_result(random):
    field = random.choice([*one_field_for_each_result(), *[schema().fields["passTime"]] * 6])
    root = getattr(schema()._schema, f"{field.kind}_type").fields[field.name]
    fragments, aliases = [], [f"alias{n}" for n in range(40)]
    selection = any_selection(root.type, random, fragments, aliases)
    head = "\n".join(example(field).splitlines()[:2]).removesuffix("{")
    query = f"{head} {selection} }} {' '.join(fragments)}"
    result = {Document: {"a": 1}, Text: "text"}.get(field.result)
    if result is None and random.random() < 0.9:
        result = any_value(inspect.type_info(field.result), random)

    _, errors, calls = compare(query, {"sessionId": "id", "file": {}}, result)

    assert (errors, len(calls)) == ([], 1)
    assert schema().plan(query, None)


@thorough
@given(st.data())
def test_any_input_as_a_variable(data):
    fields = [each for each in schema().fields.values() if each.operation.input_is_body]
    field = data.draw(st.sampled_from(fields))
    operation = field.operation
    names = [info.alias for info in operation.input.model_fields.values()]
    changes = data.draw(st.dictionaries(st.sampled_from([*names, "x"]), JUNK, max_size=2))
    variables = {"input": operation.example | changes, "id": "id"}
    variables |= data.draw(st.dictionaries(st.sampled_from(["id", "input"]), JUNK, max_size=1))
    id = ("$id: ID!", "sessionId: $id") if "{id}" in operation.path else ("", "")
    compare(
        f"mutation ({id[0]} $input: {operation.title}Input!) {{"
        f"  {field.name}({id[1]} input: $input) {{ ... on Refusal {{ code detail }} }} }}",
        variables,
        None,
    )


def test_an_omitted_field_stays_omitted_and_a_null_stays_null():
    for sent in ({"turns": 1.0}, {"turns": 1.0, "seconds": None}):
        query = (
            'mutation ($i: PassTimeInput!) { passTime(sessionId: "id", input: $i) { __typename } }'
        )
        *_, ((_, _, received, _),) = compare(query, {"i": sent}, None)
        assert msgspec.json.decode(received) == sent


def test_any_request_with_any_variables():
    seen = Counter()

    @settings(thorough, max_examples=1000)
    @given(requests(schema()))
    def agree(request):
        data, errors, calls = compare(*request, None)
        assert "internalError" not in str(data)
        planned = bool(schema().plan(request[0], None))
        seen[planned, "errors" if errors else "calls" if calls else "refusals"] += 1

    agree()
    # Most requests must be valid queries, and of those, many must run and many must not.
    assert seen[True, "calls"] > 300, seen
    assert seen[True, "errors"] > 100, seen


def change_house_rules(definition, literal, variables):
    """What reached the procedure, or else the errors."""
    call = f'changeHouseRules(sessionId: "id", input: {{houseRules: {literal}}})'
    _, errors, calls = compare(
        f"mutation ({definition}) {{ {call} {{ __typename }} }}", variables, None
    )
    return json.loads(calls[0][2])["houseRules"] if calls else errors[0]["message"]


@pytest.mark.parametrize(
    ("definition", "value", "cause"),
    [
        ("$n: Int!", False, "Int cannot represent"),
        ("$n: Danger", "mild", "does not exist in 'Danger'"),
        ("$n: TrapSpec", {"colour": "red"}, "colour"),
    ],
)
def test_a_variable_inside_json_is_held_to_its_type(definition, value, cause):
    assert cause in change_house_rules(definition, "{a: $n}", {"n": value})


@pytest.mark.parametrize(
    ("definition", "variables", "received"),
    [
        ("$n: Int", {}, {"a": {}, "list": [None]}),
        ("$n: Int", {"n": None}, {"a": {"b": None}, "list": [None]}),
        ("$n: Int = 2", {}, {"a": {"b": 2}, "list": [2]}),
    ],
)
def test_an_omitted_variable_inside_json_leaves_its_key_out(definition, variables, received):
    assert change_house_rules(definition, "{a: {b: $n}, list: [$n]}", variables) == received


@pytest.mark.parametrize(
    "query",
    [
        'mutation ($v: ID = "id") { undo(sessionId: $v) { __typename } }',
        'mutation ($v: UndoInput = {}) { undo(sessionId: "id", input: $v) { __typename } }',
        'mutation ($v: String = "a") { note(sessionId: "id", input: {text: $v}) { __typename } }',
    ],
)
def test_a_default_does_not_let_a_null_into_an_argument_that_cannot_be_null(query):
    _, [error], calls = compare(query, {"v": None}, None)
    assert ("null" in error["message"], calls) == (True, [])


@pytest.mark.parametrize("number", ["1e999", "-1e999", "9" * 5000], ids=["high", "low", "long"])
@pytest.mark.parametrize(
    ("name", "input"), [("rest", "{turns: N}"), ("changeHouseRules", "{houseRules: {a: N}}")]
)
def test_a_number_past_all_floats_is_not_taken_for_a_null(name, input, number):
    call = f'{name}(sessionId: "id", input: {input.replace("N", number)})'
    _, errors, calls = compare(f"mutation {{ {call} {{ __typename }} }}", {}, None)
    assert ("This number is too large." in [each["message"] for each in errors], calls) == (
        True,
        [],
    )
