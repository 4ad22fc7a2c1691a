"""An operation's variables, read from their JSON and held to their types."""

from typing import Any

import msgspec
from graphql import (
    DocumentNode,
    GraphQLSchema,
    OperationDefinitionNode,
    TypeInfo,
    ValidationContext,
    get_named_type,
    get_variable_values,
    is_input_object_type,
    print_ast,
)
from graphql.execution.values import VariableValues

from linkboy.api.graphql.expansion import Expansion
from linkboy.api.graphql.requests import MAX_ERRORS, UNREADABLE, BadRequest, malformed
from linkboy.api.operation import encode

DECODED_BYTES = 128 << 10
REPEATED_BYTES = 1 << 20

_TEXT_TYPES = {"ID", "ID!", "String", "String!"}

_decode_all = msgspec.json.Decoder(dict[str, Any] | None).decode


class Variables:
    def __init__(
        self,
        schema: GraphQLSchema,
        document: DocumentNode,
        operation: OperationDefinitionNode,
        expansion: Expansion,
    ) -> None:
        self._schema, self._expansion = schema, expansion
        self._definitions = {
            each.variable.name.value: each for each in operation.variable_definitions or ()
        }
        context = ValidationContext(schema, document, TypeInfo(schema), lambda _: None)
        unmodelled = {
            usage.node.name.value
            for usage in context.get_recursive_variable_usages(operation)
            if not is_input_object_type(get_named_type(usage.type))
        }
        self._as_sent: dict[str, tuple[type, ...]] = {}
        for name, definition in self._definitions.items():
            self._as_sent[name] = () if name in unmodelled else (dict, list)
            if print_ast(definition.type) in _TEXT_TYPES:
                self._as_sent[name] = (str,)

    def trusted(self, sent: msgspec.Raw) -> VariableValues:
        """Skips the two kinds of value for which graphql-core's checks would be wasted.

        A string is a good ID or String as it is. An input object is checked by its pydantic model,
        which refuses all that GraphQL does. But no model sees it as that type inside a JSON
        literal, where GraphQL expects no type.
        """
        given, values = self._decode(sent), {}
        for name, kinds in self._as_sent.items():
            if isinstance(value := given.get(name), kinds):
                values[name] = value
        return self._coerce_rest(given, values)

    def checked(self, sent: msgspec.Raw) -> VariableValues:
        """A value that is too large to decode stays `Raw`, for its operation to check."""
        given = self._decode(sent)
        large = {name: value for name, value in given.items() if isinstance(value, msgspec.Raw)}
        for name in large:
            if not self._holds_input(name):
                raise BadRequest.saying(f"Variable '${name}' is too large for its type.")
        values = self._coerce_rest(given, large)
        for name in self._expansion.conditions:
            if values.coerced[name] is None:
                raise BadRequest.saying(f"Variable '${name}' is a condition, and cannot be null.")
        repeated = sum(
            len(encode(value)) * (uses - 1)
            for name, value in values.coerced.items()
            if (uses := self._expansion.uses[name]) > 1
        )
        if repeated > REPEATED_BYTES:
            raise BadRequest.saying(
                f"The limit is {REPEATED_BYTES >> 20} MiB for what is added by using variables "
                "more than once."
            )
        return values

    def _decode(self, sent: msgspec.Raw) -> dict[str, Any]:
        try:
            if len(sent) <= DECODED_BYTES:
                return _decode_all(sent) or {}
            return self._decode_smallest(sent)
        except UNREADABLE as error:
            raise malformed(error) from None

    def _decode_smallest(self, sent: msgspec.Raw) -> dict[str, Any]:
        """Passes over those that were not declared, however many they are."""
        names = {f"field_{place}": name for place, name in enumerate(self._definitions)}
        fields = [(field, msgspec.Raw, msgspec.Raw()) for field in names]
        declared = msgspec.json.decode(sent, type=msgspec.defstruct("Sent", fields, rename=names))
        texts = {name: text for field, name in names.items() if (text := getattr(declared, field))}
        given, room = {}, DECODED_BYTES
        for name, text in sorted(texts.items(), key=lambda item: len(item[1])):
            room -= len(text)
            nests = memoryview(text)[0] in b"[{"
            given[name] = text if nests and room < 0 else msgspec.json.decode(text)
        return given

    def _holds_input(self, name: str) -> bool:
        kind = print_ast(self._definitions[name].type).removesuffix("!")
        return kind[0] == "[" or kind == "JSON" or is_input_object_type(self._schema.get_type(kind))

    def _coerce_rest(self, given: dict[str, Any], values: dict[str, Any]) -> VariableValues:
        if len(values) < len(self._definitions):
            rest = [each for name, each in self._definitions.items() if name not in values]
            coerced = get_variable_values(self._schema, rest, given, MAX_ERRORS)
            if isinstance(coerced, list):
                raise BadRequest(*coerced)
            values |= coerced.coerced
        return VariableValues({}, values)
