"""A field that takes a number or dice. GraphQL has no unions in input, so it is a scalar."""

from typing import Any, NewType

import strawberry
from graphql import (
    GraphQLError,
    OperationDefinitionNode,
    VariablesInAllowedPositionRule,
    print_ast,
)

NumberOrDice = NewType("NumberOrDice", object)

# What it holds is left for pydantic to check.
SCALAR = strawberry.scalar(
    name="NumberOrDice",
    description='A whole number, or dice such as `"2d6+1"`. An `Int` or `String` variable will do.',
    parse_value=lambda value: value,
)


class VariablesInAllowedPosition(VariablesInAllowedPositionRule):
    """The standard rule, but that a variable for a `NumberOrDice` may be of either plain type."""

    def leave_operation_definition(self, operation: OperationDefinitionNode, *args: Any) -> None:
        usages = self.context.get_recursive_variable_usages(operation)
        self._either = {id(each.node) for each in usages if str(each.type) == "NumberOrDice"}
        super().leave_operation_definition(operation, *args)

    def report_error(self, error: GraphQLError) -> None:
        nodes: Any = error.nodes
        definition, usage = nodes
        plain = print_ast(definition.type).removesuffix("!") in ("Int", "String")
        if not (plain and id(usage) in self._either):
            super().report_error(error)
