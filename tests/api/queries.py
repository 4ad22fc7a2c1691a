"""A hypothesis strategy for GraphQL requests: any fields, with variables anywhere in their input.

It starts from each operation's example, so that many requests are good, and spoils some of them.
"""

import json

from graphql import (
    get_named_type,
    get_nullable_type,
    is_enum_type,
    is_input_object_type,
    is_list_type,
)
from hypothesis import strategies as st

JUNK = st.sampled_from(
    [
        None,
        True,
        False,
        0,
        5,
        5.0,
        2.5,
        2**31,
        "",
        "5",
        "north",
        [],
        ["a"],
        [5],
        [None],
        {},
        {"a": 1},
    ]
)
GOOD = {"ID": "id", "String": "text", "Int": 3, "Float": 1.5, "Boolean": True, "JSON": {"a": [1]}}
GOOD["NumberOrDice"] = "2d6"
# Inside a JSON literal, GraphQL lets a variable have any type at all.
INSIDE_JSON = ["Int", "Float", "Boolean", "ID", "String", "JSON", "Danger", "TrapSpec"]


def good(kind):
    kind = get_nullable_type(kind)
    if is_list_type(kind):
        return [good(kind.of_type)]
    if is_input_object_type(kind):
        needed = {name: f for name, f in kind.fields.items() if str(f.type).endswith("!")}
        return {name: good(field.type) for name, field in needed.items()}
    return next(iter(kind.values)) if is_enum_type(kind) else GOOD[kind.name]


class Writer:
    def __init__(self, draw, schema):
        self.draw, self.schema = draw, schema
        self.definitions, self.variables = [], {}

    def one_in(self, chances):
        return self.draw(st.sampled_from(range(chances))) == chances - 1

    def field(self, alias, root):
        operation = root.operation
        examples = {"input": operation.example, "file": operation.example or {"format": 1}}
        declared = getattr(self.schema, f"{root.kind}_type").fields[root.name].args
        arguments = [
            f"{name}: {self.value(each.type, examples.get(name, good(each.type)))}"
            for name, each in declared.items()
            if str(each.type).endswith("!") or self.one_in(2)
        ]
        listed = f"({', '.join(arguments)})" if arguments else ""
        return f"{alias}: {root.name}{listed} {{ __typename ... on Refusal {{ code detail }} }}"

    def value(self, kind, value, *, inside_json=False):
        """The text for a value: a variable, or a literal that may have variables in it."""
        if not self.one_in(3):
            return self.literal(kind, value, self.value)
        if inside_json:
            kind = self.schema.type_map[self.draw(st.sampled_from(INSIDE_JSON))]
            value = good(kind) if self.one_in(2) else value
        return self.variable(kind, value)

    def literal(self, kind, value, part):
        kind = get_nullable_type(kind)
        if is_input_object_type(kind) and isinstance(value, dict):
            if self.one_in(3):
                name = self.draw(st.sampled_from(list(kind.fields)))
                value = {name: good(kind.fields[name].type)} | value
            return _braced({key: part(kind.fields[key].type, each) for key, each in value.items()})
        if is_list_type(kind) and isinstance(value, list):
            return f"[{', '.join(part(kind.of_type, each) for each in value)}]"
        if isinstance(value, dict):
            return _braced({key: part(kind, each, inside_json=True) for key, each in value.items()})
        if isinstance(value, list):
            return f"[{', '.join(part(kind, each) for each in value)}]"
        if str(kind) == "ID" and self.one_in(8):
            return "7"
        return value if is_enum_type(get_named_type(kind)) else json.dumps(value)

    def constant(self, kind, value, **_):
        return self.literal(kind, value, self.constant)

    def variable(self, kind, value):
        name, bare = f"v{len(self.definitions)}", get_nullable_type(kind)
        form = self.draw(st.sampled_from([str(kind), str(kind), f"{bare}!", f"{bare} ="]))
        if form.endswith("="):
            form += self.constant(kind, good(kind))
        self.definitions.append(f"${name}: {form}")
        match self.draw(
            st.sampled_from(["good", "good", "omitted"] * 2 + ["null", "junk", "spoilt"])
        ):
            case "good":
                self.variables[name] = value
            case "null":
                self.variables[name] = None
            case "junk":
                self.variables[name] = self.draw(JUNK)
            case "spoilt":
                self.variables[name] = self.spoilt(kind, value)
        return f"${name}"

    def spoilt(self, kind, value):
        """The value with junk in one place, at any depth."""
        kind = get_nullable_type(kind)
        if is_list_type(kind) and isinstance(value, list) and value:
            return [self.spoilt(kind.of_type, value[0]), *value[1:]]
        if is_input_object_type(kind) and isinstance(value, dict):
            name = self.draw(st.sampled_from([*value, *kind.fields]))
            return value | {name: self.spoilt(kind.fields[name].type, value.get(name))}
        return self.draw(JUNK)


def _braced(fields):
    return f"{{{', '.join(f'{key}: {text}' for key, text in fields.items())}}}"


@st.composite
def requests(draw, schema):
    """A query of one or two root fields, and its variables."""
    kind = draw(st.sampled_from(["mutation", "mutation", "mutation", "query"]))
    roots = [each for each in schema.fields.values() if each.kind == kind]
    # Few fields take JSON, which has the loosest rules.
    loose = [each for each in roots if each.name in ("changeHouseRules", "convertDungeon")]
    chosen = draw(st.lists(st.sampled_from(roots + loose * 15), min_size=1, max_size=2))
    writer = Writer(draw, schema.core)
    fields = " ".join(writer.field(f"f{place}", root) for place, root in enumerate(chosen))
    definitions = f"({', '.join(writer.definitions)})" if writer.definitions else ""
    return f"{kind} {definitions} {{ {fields} }}", writer.variables
