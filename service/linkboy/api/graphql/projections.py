"""A selection of fields, compiled into plain attribute reads.

graphql-core calls a resolver for each field, which costs several times the command itself. Only
our root fields do any work, so nothing below them needs one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any

import msgspec
from graphql import (
    GraphQLList,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLSchema,
    OperationDefinitionNode,
    get_named_type,
    get_nullable_type,
    is_leaf_type,
)
from graphql.execution.collect_fields import FieldDetailsList, FragmentDetails, collect_subfields
from graphql.execution.values import VariableValues

from linkboy.api.graphql.types import Types, field_name

Projection = Callable[[Any], Any]


@dataclass(frozen=True, slots=True)
class Projector:
    """Compiles the selections of one operation."""

    schema: GraphQLSchema
    types: Types
    operation: OperationDefinitionNode
    fragments: dict[str, FragmentDetails]
    variables: VariableValues
    """Those that its directives read."""

    def of(self, type_: GraphQLOutputType, selected: FieldDetailsList) -> Projection:
        if isinstance(inner := get_nullable_type(type_), GraphQLList):
            item = self.of(inner.of_type, selected)
            return lambda items: None if items is None else [*map(item, items)]

        # Compiled for each class when it is first seen: an event can be any of many.
        known: dict[type, _Reading] = {}

        def project(struct: Any) -> object:
            if struct is None:
                return None
            if type(struct) not in known:
                known[type(struct)] = self._reading(type(struct), selected)
            read, nested, shape = known[type(struct)]
            if not nested:
                return shape(*read(struct))
            values = [*read(struct)]
            for place, inner in nested:
                values[place] = inner(values[place])
            return shape(*values)

        return project

    def _reading(self, cls: type, selected: FieldDetailsList) -> "_Reading":
        parent = self.schema.type_map[self.types.names[cls]]
        assert isinstance(parent, GraphQLObjectType)
        fields = collect_subfields(
            self.schema, self.fragments, self.variables, self.operation, parent, selected
        ).grouped_field_set
        attributes, nested = [], []
        for place, nodes in enumerate(fields.values()):
            name = nodes[0].node.name.value
            constant = parent.name if name == "__typename" else self.types.tags.get((cls, name))
            if constant is not None:
                attributes.append("__class__")
                nested.append((place, _always(constant)))
                continue
            attributes.append(field_name(cls, name))
            if not is_leaf_type(get_named_type(parent.fields[name].type)):
                nested.append((place, self.of(parent.fields[name].type, nodes)))
        return _reader(attributes), nested, _shape(*fields)


_Reading = tuple[
    Callable[[Any], Sequence[Any]], list[tuple[int, Projection]], Callable[..., object]
]
"""How to read the attributes, which of them to project in turn, and what holds the result."""


def _always(constant: str) -> Projection:
    return lambda _: constant


def _reader(attributes: list[str]) -> Callable[[Any], Sequence[Any]]:
    if len(attributes) > 1:  # Only then does attrgetter give a tuple.
        return attrgetter(*attributes)
    return lambda struct: [getattr(struct, name) for name in attributes]


@lru_cache(maxsize=1024)
def _shape(*keys: str) -> type[msgspec.Struct]:
    """It encodes as an object with these keys, and is much cheaper to make than a dict."""
    names = {f"field_{place}": key for place, key in enumerate(keys)}
    return msgspec.defstruct("Selected", list(names), rename=names, gc=False)
