"""What an operation asks for once its fragments are expanded, which is what it will cost."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from graphql import (
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    InlineFragmentNode,
    ListValueNode,
    ObjectValueNode,
    OperationDefinitionNode,
    SelectionSetNode,
    ValueNode,
    VariableNode,
)

MAX_PARTS = 20_000
MAX_ALIAS_CHARACTERS = 64


@dataclass(frozen=True, slots=True)
class _Place:
    """Where a selection stands."""

    keys: tuple[str, ...] = ()
    """In the answer."""
    names: tuple[str, ...] = ()
    """In the schema, with the type of event if the selection is for only one."""
    fragments: tuple[str, ...] = ()
    introspects: bool = False


class Expansion:
    """Raises `GraphQLError` as soon as it has met more than `room` parts.

    A part is a field, a fragment, a directive or a value. The operation need not be valid.
    """

    def __init__(
        self,
        operation: OperationDefinitionNode,
        fragments: Mapping[str, FragmentDefinitionNode],
        event_types: Collection[str],
        room: int,
    ) -> None:
        self.parts = 0
        self.values = 0
        """How many of the parts are values."""
        self.introspects = False
        self.uses: Counter[str] = Counter()
        """Of each variable."""
        self.conditions: set[str] = set()
        """The variables that directives read."""
        self.shaping: set[str] = set()
        """Those, and the variables that introspection reads. A plan depends on their values."""
        self.copies: Counter[str] = Counter()
        """For each root field, the most times that aliases repeat one thing in its result."""
        self._fragments, self._event_types, self._room = fragments, event_types, room
        self._answers: defaultdict[object, set[tuple[str, ...]]] = defaultdict(set)
        for definition in operation.variable_definitions or ():
            if definition.default_value:
                self._read([definition.default_value])
        self._select(operation.selection_set, _Place())
        self._answers.clear()
        self.most_uses = max(self.uses.values(), default=1)

    def _select(self, selections: SelectionSetNode, place: _Place) -> None:
        for node in selections.selections:
            self._count(1 + len(node.directives or ()))
            for directive in node.directives or ():
                read = self._read([each.value for each in directive.arguments or ()])
                self.conditions |= read
                self.shaping |= read
            if isinstance(node, FieldNode):
                self._field(node, place)
            elif isinstance(node, InlineFragmentNode):
                self._fragment(node, place, place.fragments)
            elif isinstance(node, FragmentSpreadNode):
                name = node.name.value
                # Validation will complain of an unknown fragment, and of a cycle.
                if name in self._fragments and name not in place.fragments:
                    self._fragment(self._fragments[name], place, (*place.fragments, name))

    def _field(self, node: FieldNode, parent: _Place) -> None:
        if node.alias and len(node.alias.value) > MAX_ALIAS_CHARACTERS:
            raise GraphQLError(f"The limit is {MAX_ALIAS_CHARACTERS} characters in an alias.", node)
        keys = (*parent.keys, (node.alias or node.name).value)
        names = (*parent.names, node.name.value)
        introspects = parent.introspects or node.name.value in ("__schema", "__type")
        read = self._read([each.value for each in node.arguments or ()])
        if introspects:
            self.introspects = True
            self.shaping |= read
        answers = self._answers[keys[0], names]
        answers.add(keys)
        self.copies[keys[0]] = max(self.copies[keys[0]], len(answers))
        if node.selection_set:
            self._select(node.selection_set, _Place(keys, names, parent.fragments, introspects))

    def _fragment(
        self,
        node: InlineFragmentNode | FragmentDefinitionNode,
        place: _Place,
        fragments: tuple[str, ...],
    ) -> None:
        # An event has one type, so aliases under different types repeat nothing.
        names = place.names
        on = node.type_condition.name.value if node.type_condition else ""
        if on in self._event_types and names[-1:] != (on,):
            names = (*names, on)
        self._select(node.selection_set, _Place(place.keys, names, fragments, place.introspects))

    def _read(self, values: list[ValueNode]) -> set[str]:
        """Counts the values, and gives the variables among them."""
        nodes = [*_with_inner(values)]
        self.values += len(nodes)
        self._count(len(nodes))
        variables = [node.name.value for node in nodes if isinstance(node, VariableNode)]
        self.uses.update(variables)
        return set(variables)

    def _count(self, parts: int) -> None:
        self.parts += parts
        if self.parts > self._room:
            raise GraphQLError(
                f"The limit is {MAX_PARTS:,} fields, fragments and values in a query, counting "
                "those of a fragment each time that it is used."
            )


def _with_inner(waiting: list[ValueNode]) -> Iterator[ValueNode]:
    while waiting:
        yield (value := waiting.pop())
        if isinstance(value, ListValueNode):
            waiting += value.values
        elif isinstance(value, ObjectValueNode):
            waiting += (field.value for field in value.fields)
