"""A query, compiled once: which operations to run, and what to read of each result."""

from dataclasses import dataclass
from typing import Any

import msgspec
from graphql import (
    DocumentNode,
    FragmentDefinitionNode,
    GraphQLSchema,
    IntValueNode,
    ValueNode,
    VariableNode,
    get_operation_ast,
    print_ast,
    value_from_ast_untyped,
)
from graphql.execution.collect_fields import FragmentDetails, collect_fields
from strawberry.types.graphql import OperationType

from linkboy.api.graphql.projections import NO_VARIABLES, Projection, Projector
from linkboy.api.graphql.types import Types
from linkboy.api.operation import encode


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

    def render(self, result: object) -> msgspec.Raw:
        return msgspec.Raw(encode(self.project(result)))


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
    projector = Projector(schema, types, operation, fragments)
    steps = []
    roots = collect_fields(schema, fragments, NO_VARIABLES, root, operation).grouped_field_set
    for key, selected in roots.items():
        node = selected[0].node
        if node.name.value.startswith("__"):
            return None
        arguments = {argument.name.value: argument.value for argument in node.arguments or ()}
        # GraphQL reads the literal 7 as the ID "7".
        if any(isinstance(arguments.get(name), IntValueNode) for name in ("id", "sessionId")):
            return None
        project = projector.of(root.fields[node.name.value].type, selected)
        steps.append(Step(key, node.name.value, arguments, project))
    variables = {
        node.variable.name.value: print_ast(node.type)
        for node in operation.variable_definitions or ()
    }
    return Plan(OperationType(operation.operation.value), steps, variables)
