"""A compiled plan answers as Strawberry's own executor does, and makes the same calls."""

import asyncio
import dataclasses
import json
from datetime import UTC, datetime
from functools import cache

import msgspec
import strawberry
from graphql import get_named_type, is_abstract_type, is_leaf_type
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from linkboy import rulesets
from linkboy.api.access import Caller, Gate
from linkboy.api.graphql.examples import example
from linkboy.api.graphql.fields import Context, Document, Text
from linkboy.api.graphql.schema import Schema
from linkboy.api.operation import Service, encode
from linkboy.api.operations import OPERATIONS
from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal

thorough = settings(
    max_examples=300, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)


@dataclasses.dataclass
class Scripted:
    """In place of the sessions layer: notes each call, and gives a set result."""

    result: object
    calls: list


async def scripted(call):
    given = call.input and call.input.model_dump_json(exclude_unset=True)
    call.sessions.calls.append((call.id, call.key, given, call.file))
    if call.sessions.result is None:
        raise Refusal(Code.STALE, "No.")
    return call.sessions.result


@cache
def schema():
    return Schema(dataclasses.replace(each, run=scripted) for each in OPERATIONS.values())


def compare(query, variables, result):
    """Gives the response. Key order counts; `1` against `1.0` does not."""

    def answer(execute):
        sessions = Scripted(result, [])
        caller = Caller({"headers": [(b"authorization", b"Bearer token")]})
        context = Context(Service(sessions, Gate(open=True)), caller, "shared")
        done = asyncio.run(execute(schema(), query, variables, context))
        errors = [error.formatted for error in done.errors or ()]
        return json.loads(encode(done.data), object_pairs_hook=list), errors, sessions.calls

    planned = answer(Schema.execute)
    assert planned == answer(strawberry.Schema.execute)
    return planned


def any_value(kind, random):
    match kind:
        case inspect.Metadata():
            return any_value(kind.type, random)
        case inspect.UnionType():
            return any_value(random.choice(kind.types), random)
        case inspect.StructType():
            return kind.cls(**{each.name: any_value(each.type, random) for each in kind.fields})
        case inspect.ListType() | inspect.VarTupleType():
            return [any_value(kind.item_type, random) for _ in range(random.randrange(3))]
        case inspect.EnumType():
            return random.choice(list(kind.cls))
        case inspect.LiteralType():
            return random.choice(kind.values)
        case inspect.DateTimeType():
            return datetime.fromtimestamp(random.randrange(2**31), UTC)
        case inspect.CustomType():
            return rulesets.resolve("odd").wandering.table
    plain = {
        inspect.StrType: ["", "Mira", '"<é\n'],
        inspect.IntType: [0, -3, 12],
        inspect.FloatType: [0.0, 0.25, 600],
        inspect.BoolType: [True, False],
        inspect.NoneType: [None],
    }
    return random.choice(plain.get(type(kind), [{}, {"a": [1, None]}]))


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


JUNK = st.sampled_from(
    [None, True, 0, 5, 5.0, 2.5, 2**31, "", "5", "north", [], ["a"], [5], [None], {}, {"a": 1}]
)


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


@thorough
@given(
    st.sampled_from(["Float", "Float!", "Float = 2"]),
    st.sampled_from(['"id"', "7", "$id"]),
    st.fixed_dictionaries({}, optional={"n": JUNK, "key": JUNK, "id": JUNK | st.just("id")}),
)
def test_any_variables_inside_literals_and_across_fields(kind, id, variables):
    compare(
        f"""mutation ($n: {kind}, $key: String, $id: ID!) {{
          first: undo(sessionId: $id) {{ __typename }}
          passTime(sessionId: {id}, input: {{seconds: $n}}, idempotencyKey: $key) {{ __typename }}
        }}""",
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
