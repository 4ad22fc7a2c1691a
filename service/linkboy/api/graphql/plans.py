"""A query, compiled once: which operations to run, and a plain projection of each result.

graphql-core calls a resolver for each field, which costs several times the command itself. Only
our root fields do any work, so all that lies below them is reading attributes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from graphql import (
    DocumentNode,
    FragmentDefinitionNode,
    GraphQLList,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLSchema,
    IntValueNode,
    ValueNode,
    VariableNode,
    get_named_type,
    get_nullable_type,
    get_operation_ast,
    is_leaf_type,
    print_ast,
    value_from_ast_untyped,
)
from graphql.execution.collect_fields import (
    FieldDetailsList,
    FragmentDetails,
    collect_fields,
    collect_subfields,
)
from graphql.execution.values import VariableValues
from strawberry.types.graphql import OperationType

from linkboy.api.graphql.types import Types, field_name

Projection = Callable[[Any], Any]

_NO_VARIABLES = VariableValues({}, {})


@dataclass(frozen=True, slots=True)
class Step:
    """One root field."""

    key: str
    name: str
    arguments: dict[str, ValueNode]
    project: Projection

    def values(self, variables: dict[str, Any]) -> dict[str, Any]:
        return {
            name: variables[node.name.value]
            if isinstance(node, VariableNode)
            else value_from_ast_untyped(node, variables)
            for name, node in self.arguments.items()
        }


@dataclass(frozen=True, slots=True)
class Plan:
    kind: OperationType
    steps: list[Step]
    variables: dict[str, str]
    """The type of each, as written."""

    def takes(self, variables: dict[str, Any]) -> bool:
        """Leaves omitted variables, and those that pydantic will not see, to graphql-core."""
        for name, kind in self.variables.items():
            if name not in variables:
                return False
            if (value := variables[name]) is None:
                if kind.endswith("!"):
                    return False
            elif kind.startswith(("ID", "String")) and not isinstance(value, str):
                return False
        return True


def compile_plan(
    schema: GraphQLSchema, types: Types, document: DocumentNode, operation_name: str | None
) -> Plan | None:
    """Takes a valid document without directives. None leaves it to the stock executor."""
    operation = get_operation_ast(document, operation_name)
    root = operation and schema.get_root_type(operation.operation)
    if not operation or not root or root is schema.subscription_type:
        return None
    fragments = {
        node.name.value: FragmentDetails(node)
        for node in document.definitions
        if isinstance(node, FragmentDefinitionNode)
    }

    def value(type_: GraphQLOutputType, selected: FieldDetailsList) -> Projection:
        if isinstance(inner := get_nullable_type(type_), GraphQLList):
            item = value(inner.of_type, selected)
            return lambda items: None if items is None else [*map(item, items)]

        # Compiled for each class when it is first seen: an event can be any of many.
        known: dict[type, list[tuple[str, Projection]]] = {}

        def project(struct: Any) -> dict[str, Any] | None:
            if struct is None:
                return None
            if (fields := known.get(type(struct))) is None:
                fields = known[type(struct)] = readers(type(struct), selected)
            result = {}
            for key, read in fields:
                result[key] = read(struct)
            return result

        return project

    def readers(cls: type, selected: FieldDetailsList) -> list[tuple[str, Projection]]:
        object_type = schema.type_map[types.names[cls]]
        assert isinstance(object_type, GraphQLObjectType)
        fields = collect_subfields(
            schema, fragments, _NO_VARIABLES, operation, object_type, selected
        ).grouped_field_set
        return [(key, reader(cls, object_type, nodes)) for key, nodes in fields.items()]

    def reader(cls: type, parent: GraphQLObjectType, selected: FieldDetailsList) -> Projection:
        name = selected[0].node.name.value
        constant = parent.name if name == "__typename" else types.tags.get((cls, name))
        if constant is not None:
            return lambda _: constant
        read = attrgetter(field_name(cls, name))
        if is_leaf_type(get_named_type(parent.fields[name].type)):
            return read
        project = value(parent.fields[name].type, selected)
        return lambda struct: project(read(struct))

    steps = []
    roots = collect_fields(schema, fragments, _NO_VARIABLES, root, operation).grouped_field_set
    for key, selected in roots.items():
        node = selected[0].node
        if node.name.value.startswith("__"):
            return None
        arguments = {argument.name.value: argument.value for argument in node.arguments or ()}
        # GraphQL reads the literal 7 as the ID "7".
        if any(isinstance(arguments.get(name), IntValueNode) for name in ("id", "sessionId")):
            return None
        project = value(root.fields[node.name.value].type, selected)
        steps.append(Step(key, node.name.value, arguments, project))
    variables = {
        node.variable.name.value: print_ast(node.type)
        for node in operation.variable_definitions or ()
    }
    return Plan(OperationType(operation.operation.value), steps, variables)
