"""A query, compiled once: which operations to run, and what to read of each result."""

from dataclasses import dataclass
from typing import Any

import msgspec
from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    GraphQLField,
    GraphQLSchema,
    OperationDefinitionNode,
    TypeInfo,
    ValidationContext,
    VariableDefinitionNode,
    get_argument_values,
    get_named_type,
    get_operation_ast,
    get_variable_values,
    is_input_object_type,
    print_ast,
)
from graphql.execution.collect_fields import FragmentDetails, collect_fields
from graphql.execution.values import VariableValues
from strawberry.types.graphql import OperationType

from linkboy.api.graphql.projections import NO_VARIABLES, Projection, Projector
from linkboy.api.graphql.types import Types
from linkboy.api.operation import encode

_TEXT_TYPES = {"ID", "ID!", "String", "String!"}


@dataclass(frozen=True, slots=True)
class PlannedField:
    """One root field of a query."""

    key: str
    name: str
    definition: GraphQLField
    node: FieldNode
    project: Projection

    def arguments(self, variables: VariableValues) -> dict[str, Any]:
        return get_argument_values(self.definition, self.node, variables)

    def render(self, result: object) -> msgspec.Raw:
        return msgspec.Raw(encode(self.project(result)))


@dataclass(frozen=True, slots=True)
class Variable:
    name: str
    definition: VariableDefinitionNode
    as_sent: tuple[type, ...]
    """The Python types of value that may skip graphql-core's checks. See `_variables`."""


@dataclass(frozen=True, slots=True)
class QueryPlan:
    schema: GraphQLSchema
    kind: OperationType
    fields: list[PlannedField]
    variables: list[Variable]

    def variable_values(self, given: dict[str, Any]) -> VariableValues:
        """Raises `GraphQLError` for a value that does not fit its type."""
        values, unchecked = {}, []
        for variable in self.variables:
            if isinstance(value := given.get(variable.name), variable.as_sent):
                values[variable.name] = value
            else:
                unchecked.append(variable.definition)
        if unchecked:
            checked = get_variable_values(self.schema, unchecked, given, max_errors=1)
            if isinstance(checked, list):
                raise checked[0]
            values |= checked.coerced
        return VariableValues({}, values)


def compile_plan(
    schema: GraphQLSchema, types: Types, document: DocumentNode, operation_name: str | None
) -> QueryPlan | None:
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
    fields = []
    roots = collect_fields(schema, fragments, NO_VARIABLES, root, operation).grouped_field_set
    for key, selected in roots.items():
        node = selected[0].node
        if (name := node.name.value).startswith("__"):
            return None
        project = projector.of(root.fields[name].type, selected)
        fields.append(PlannedField(key, name, root.fields[name], node, project))
    kind = OperationType(operation.operation.value)
    return QueryPlan(schema, kind, fields, _variables(schema, document, operation))


def _variables(
    schema: GraphQLSchema, document: DocumentNode, operation: OperationDefinitionNode
) -> list[Variable]:
    """Finds the two kinds of value for which graphql-core's checks would be wasted.

    A string is a good ID or String as it is. An input object is checked by its pydantic model,
    which refuses all that GraphQL does. But no model sees it as that type inside a JSON literal,
    where GraphQL expects no type.
    """
    context = ValidationContext(schema, document, TypeInfo(schema), lambda _: None)
    unmodelled = {
        usage.node.name.value
        for usage in context.get_recursive_variable_usages(operation)
        if not is_input_object_type(get_named_type(usage.type))
    }
    variables = []
    for definition in operation.variable_definitions or ():
        name = definition.variable.name.value
        as_sent: tuple[type, ...] = () if name in unmodelled else (dict, list)
        if print_ast(definition.type) in _TEXT_TYPES:
            as_sent = (str,)
        variables.append(Variable(name, definition, as_sent))
    return variables
