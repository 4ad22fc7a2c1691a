"""The root fields that describe the schema, answered by graphql-core within a budget."""

from collections.abc import Callable, Sequence
from typing import Any

from graphql import (
    DocumentNode,
    FieldNode,
    GraphQLResolveInfo,
    GraphQLSchema,
    OperationDefinitionNode,
    SelectionSetNode,
    execute_sync,
)

from linkboy.api.graphql.queries import Query
from linkboy.api.graphql.requests import MAX_ERRORS, BadRequest
from linkboy.api.operation import encode

# The standard query takes less than half of each.
MAX_FIELDS = 100_000
MAX_TEXT_CHARACTERS = 2 << 20


class _Spent(BaseException):
    """graphql-core would take any `Exception` for one field's error, and go on to the next."""


class _Budget:
    fields = 0
    characters = 0

    def resolve(
        self,
        resolver: Callable[..., Any],
        parent: Any,
        info: GraphQLResolveInfo[None],
        **arguments: Any,
    ) -> Any:
        value = resolver(parent, info, **arguments)
        self.fields += 1
        self.characters += len(str(info.path.key)) + (len(value) if isinstance(value, str) else 0)
        if self.fields > MAX_FIELDS or self.characters > MAX_TEXT_CHARACTERS:
            raise _Spent
        return value


def introspect(
    schema: GraphQLSchema, query: Query, nodes: Sequence[FieldNode], shape: dict[str, Any]
) -> dict[str, bytes]:
    """The JSON for each key among `nodes`. `shape` has the variables that they can read."""
    operation = OperationDefinitionNode(
        operation=query.operation.operation,
        variable_definitions=tuple(
            each
            for each in query.operation.variable_definitions or ()
            if each.variable.name.value in query.expansion.shaping
        ),
        selection_set=SelectionSetNode(selections=tuple(nodes)),
    )
    document = DocumentNode(definitions=(operation, *query.fragments.values()))
    try:
        result = execute_sync(schema, document, variable_values=shape, middleware=[_Budget()])
    except _Spent:
        raise BadRequest.saying(
            f"The limit is {MAX_FIELDS:,} fields and {MAX_TEXT_CHARACTERS >> 20} MiB of text in "
            "the answer to introspection."
        ) from None
    if result.errors:
        raise BadRequest(*result.errors[:MAX_ERRORS])
    return {key: encode(value) for key, value in (result.data or {}).items()}
