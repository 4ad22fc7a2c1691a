"""A compiled plan answers as graphql-core's own executor does, and makes the same calls."""

import asyncio
import dataclasses
import json
from collections import Counter
from functools import cache

import msgspec
import pytest
from graphql import (
    get_introspection_query,
    get_named_type,
    graphql,
    is_abstract_type,
    is_leaf_type,
    parse,
    validate,
)
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from linkboy.api.access import Gate, Sender
from linkboy.api.graphql.examples import example
from linkboy.api.graphql.execution import execute
from linkboy.api.graphql.fields import Context, Document, Text
from linkboy.api.graphql.planner import Planner
from linkboy.api.graphql.requests import BadRequest, Params
from linkboy.api.graphql.schema import Schema
from linkboy.api.operation import Service, encode
from linkboy.api.operations import OPERATIONS
from linkboy.game.codes import Code
from linkboy.game.play import Role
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

    async def read(self, *_):
        """It is asked only for the token's role, before a file is taken."""
        return Role.REFEREE


async def scripted(call, render):
    given = call.input and call.input.model_dump_json(exclude_unset=True)
    call.sessions.calls.append((call.id, call.key, given, call.file))
    if call.sessions.result is None:
        raise Refusal(Code.STALE, "No.")
    return render(call.sessions.result)


@cache
def schema():
    return Schema(
        dataclasses.replace(each, run=scripted, in_parts=False) for each in OPERATIONS.values()
    )


@cache
def planner():
    return Planner(schema())


async def by_plan(context, query, variables):
    params = Params(query, None, msgspec.Raw(encode(variables)))
    try:
        answer = await execute(planner(), context, params, await planner().prepare(params))
    except BadRequest as bad:
        return None, [error["message"] for error in bad.errors]
    return json.loads(answer, object_pairs_hook=list)[0][1], []


async def resolve(_, info, **arguments):
    root = schema().fields[info.field_name]
    try:
        call = await root.prepare(info.context, info.path.key, arguments)
        return await root.run(info.context, call, lambda result: result)
    except Exception as error:
        return root.refusal(info.context, error)


def at_the_root(resolver, parent, info, **arguments):
    is_ours = not info.path.prev and not info.field_name.startswith("__")
    return (resolve if is_ours else resolver)(parent, info, **arguments)


async def by_stock(context, query, variables):
    done = await graphql(
        schema().core,
        query,
        variable_values=variables,
        context_value=context,
        middleware=[at_the_root],
    )
    # We quote no whole value back.
    errors = [BadRequest(error).errors[0]["message"] for error in done.errors or ()]
    return json.loads(encode(done.data), object_pairs_hook=list), errors


def answer(executor, query, variables, result=None):
    sessions = Scripted(result, [])
    sender = Sender({"headers": [(b"authorization", b"Bearer token")]})
    context = Context(Service(sessions, Gate(open=True)), sender, "9f1c7be04a5d42e8b6a3d07c")
    return *asyncio.run(executor(context, query, variables)), sessions.calls


def compare(query, variables, result):
    """Gives the data, the errors and the calls. Key order counts; `1` against `1.0` does not."""
    data, errors, calls = planned = answer(by_plan, query, variables, result)
    stock = answer(by_stock, query, variables, result)
    if errors:
        # The stock executor finds a bad argument only when it reaches it, after other calls.
        assert (data, calls) == (None, [])
        assert errors[0] in stock[1]
    else:
        assert planned == stock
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
    members = schema().core.get_possible_types(kind) if is_abstract_type(kind) else []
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
    root = getattr(schema().core, f"{field.kind}_type").fields[field.name]
    fragments, aliases = [], [f"alias{n}" for n in range(40)]
    selection = any_selection(root.type, random, fragments, aliases)
    head = "\n".join(example(field).splitlines()[:2]).removesuffix("{")
    query = f"{head} {selection} }} {' '.join(fragments)}"
    result = {Document: {"a": 1}, Text: "text"}.get(field.result)
    if result is None and random.random() < 0.9:
        result = any_value(inspect.type_info(field.result), random)

    _, errors, calls = compare(query, {"sessionId": "id", "file": {}}, result)

    assert (errors, len(calls)) == ([], 1)


@thorough
@given(st.data())
def test_any_input_as_a_variable(data):
    fields = [each for each in schema().fields.values() if each.operation.input_is_body]
    field = data.draw(st.sampled_from([each for each in fields if each.operation.input]))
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
        valid = not validate(schema().core, parse(request[0]))
        seen[valid, "errors" if errors else "calls" if calls else "refusals"] += 1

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
    return json.loads(calls[0][2])["houseRules"] if calls else errors[0]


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
    assert ("null" in error, calls) == (True, [])


@pytest.mark.parametrize("number", ["1e999", "-1e999", "9" * 5000], ids=["high", "low", "long"])
@pytest.mark.parametrize(
    ("name", "input"), [("rest", "{turns: N}"), ("changeHouseRules", "{houseRules: {a: N}}")]
)
def test_a_number_past_all_floats_is_not_taken_for_a_null(name, input, number):
    call = f'{name}(sessionId: "id", input: {input.replace("N", number)})'
    _, errors, calls = answer(by_plan, f"mutation {{ {call} {{ __typename }} }}", {})
    assert ("This number is too large." in errors, calls) == (True, [])


@pytest.mark.parametrize("shown", [True, False])
@pytest.mark.parametrize("name", ["Outcome", "NoSuchType"])
def test_directives_and_introspection_follow_their_variables(shown, name):
    query = """query ($shown: Boolean!, $name: String!) {
      __typename
      rulesets @skip(if: $shown) { __typename }
      __type(name: $name) { name ...Fields @include(if: $shown) }
      ruleset(id: "odd") { ... on Refusal { code @include(if: $shown) status } } }
    fragment Fields on __Type { fields { name } }"""
    data, errors, calls = compare(query, {"shown": shown, "name": name}, None)
    assert (len(data), errors, len(calls)) == (4 - shown, [], 2 - shown)


def test_the_standard_introspection_query():
    query = get_introspection_query(True, True, True, True, True)
    [(key, _)], errors, _ = compare(query, {}, None)
    assert (key, errors) == ("__schema", [])


@pytest.mark.parametrize(
    "second",
    [
        "undo(sessionId: $id) { __typename }",
        'undo(sessionId: "id") { __typename @skip(if: $hidden) }',
    ],
)
def test_no_mutation_is_run_if_a_later_one_is_at_fault(second):
    definition = '$id: ID = "id"' if "$id" in second else "$hidden: Boolean = false"
    query = f'mutation ({definition}) {{ redo(sessionId: "id") {{ __typename }} {second} }}'
    assert len(answer(by_plan, query, {})[2]) == 2
    _, [error], calls = answer(by_plan, query, {"id": None, "hidden": None})
    assert ("null" in error, calls) == (True, [])
