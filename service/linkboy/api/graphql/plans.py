"""A query, compiled once: which operations to run, and what to read of each result."""

from dataclasses import dataclass
from typing import Any

from graphql import FieldNode, GraphQLError, GraphQLField, VariableNode, get_argument_values
from graphql.execution.collect_fields import FragmentDetails, collect_fields
from graphql.execution.values import VariableValues

from linkboy.api.graphql.fields import RootField
from linkboy.api.graphql.introspection import introspect
from linkboy.api.graphql.projections import Projection, Projector
from linkboy.api.graphql.queries import Query
from linkboy.api.graphql.requests import BadRequest
from linkboy.api.graphql.schema import Schema
from linkboy.api.operation import encode
from linkboy.api.problems import Rejected
from linkboy.game.codes import Code

COPIED_BYTES = 8 << 20
# A larger selection can be slow to compile for each type of event that it meets.
_QUICK_PARTS = 500
# A selection of events grows to about this once it has met every type.
_SELECTION_MEMORY = 64 << 10


@dataclass(frozen=True, slots=True)
class PlannedField:
    """A root field that runs an operation."""

    key: str
    root: RootField
    definition: GraphQLField
    node: FieldNode
    passed: dict[str, str] | None
    """The variable for each argument, if the arguments are variables and nothing else."""
    project: Projection
    copies: int
    """The most times that aliases repeat one thing in its result."""
    is_slow: bool
    """Whether rendering can take much longer than making the result did."""

    def arguments(self, variables: VariableValues) -> dict[str, Any]:
        if self.passed:  # Then only a null, or a value that is left out, needs graphql-core.
            given = {name: variables.coerced.get(each) for name, each in self.passed.items()}
            if None not in given.values():
                return given
        try:
            return get_argument_values(self.definition, self.node, variables)
        except GraphQLError as error:
            raise BadRequest(error) from None

    def render(self, result: object) -> bytes:
        """Has no effects, and may be called in any thread. It never refuses a mutation's result."""
        copied = self.copies > 1 and self.root.kind != "mutation"
        if copied and self.copies * len(encode(result)) > COPIED_BYTES:
            raise Rejected(
                Code.TOO_LARGE,
                f"Aliases ask for parts of this result {self.copies} times, and the limit is "
                f"{COPIED_BYTES >> 20} MiB for that many copies of it. Ask for each part once.",
            )
        return encode(self.project(result))


@dataclass(frozen=True, slots=True)
class Plan:
    answers: dict[str, bytes]
    """Every key of the answer, in order, with its JSON if the schema alone gives it."""
    fields: list[PlannedField]
    memory: int
    """In bytes, at most."""


def compile_plan(schema: Schema, query: Query, shape: dict[str, Any]) -> Plan:
    """`shape` has the values of the variables that the plan depends on."""
    core, operation, expansion = schema.core, query.operation, query.expansion
    parent = core.get_root_type(operation.operation)
    assert parent
    fragments = {name: FragmentDetails(node) for name, node in query.fragments.items()}
    variables = VariableValues({}, shape)
    projector = Projector(core, schema.types, operation, fragments, variables)
    roots = collect_fields(core, fragments, variables, parent, operation).grouped_field_set
    fields, about_schema = [], []
    for key, selected in roots.items():
        node = selected[0].node
        if (name := node.name.value).startswith("__"):
            about_schema += [each.node for each in selected]
            continue
        root, definition, copies = schema.fields[name], parent.fields[name], expansion.copies[key]
        project = projector.of(definition.type, selected)
        is_slow = copies > 1 or expansion.parts > _QUICK_PARTS
        fields.append(
            PlannedField(key, root, definition, node, _passed(node), project, copies, is_slow)
        )
    known = introspect(core, query, about_schema, shape) if about_schema else {}
    selections = _SELECTION_MEMORY * sum(field.copies for field in fields)
    memory = query.memory + selections + sum(map(len, known.values())) + 5 * len(encode(shape))
    return Plan(dict.fromkeys(roots, b"") | known, fields, memory)


def _passed(node: FieldNode) -> dict[str, str] | None:
    passed = {}
    for argument in node.arguments or ():
        if not isinstance(argument.value, VariableNode):
            return None
        passed[argument.name.value] = argument.value.name.value
    return passed
