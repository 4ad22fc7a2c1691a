"""One use of an operation, written out for either API."""

from dataclasses import dataclass, field
from urllib.parse import urlencode
from uuid import uuid4

import msgspec
from graphql import GraphQLNamedType, GraphQLSchema, assert_object_type, get_named_type

from benchmarks.bystander.calls import Call, Http, Stream, Subscription
from benchmarks.load import Game, request
from benchmarks.work import Json
from linkboy.api.graphql.fields import RootField
from linkboy.api.operation import Operation


@dataclass(frozen=True)
class Asking:
    operation: Operation
    game: Game | None = None
    input: Json = field(default_factory=dict)
    file: bytes = b""
    by: str = "referee"
    up_to: int = 0
    """The version that a stream is read up to."""
    or_refused: str = ""

    def rest(self) -> Call:
        operation = self.operation
        path = operation.path.format(id=self._id)
        body = self.file or None
        if operation.input_is_body:
            body = msgspec.json.encode(self.input)
        elif self.input:
            path += f"?{urlencode(self.input)}"
        asked = request(path, body, self._token, self._key, operation.method)
        if operation.streams:
            return Stream(asked, self.up_to)
        return Http(asked, operation.status, or_refused=self.or_refused)

    def graphql(self, schema: GraphQLSchema, selection: str = "") -> Call:
        """By default it selects every field."""
        operation, root = self.operation, RootField(self.operation)
        given: Json = {"input": self.input} if operation.input_is_body else dict(self.input)
        if "{id}" in operation.path:
            given[root.id_name] = self._id
        if self.file:
            given["file"] = msgspec.Raw(self.file) if self.file[:1] == b"{" else self.file.decode()
        arguments = assert_object_type(schema.type_map[root.kind.title()]).fields[root.name].args
        declared = ", ".join(f"${name}: {arguments[name].type}" for name in given)
        passed = ", ".join(f"{name}: ${name}" for name in given)
        result = root.result.__name__
        selection = selection or _every_field(schema.type_map[result])
        query = (
            f"{root.kind} ({declared}) {{ {root.name}({passed}) {{ __typename"
            f" ... on {result} {{ {selection} }} ... on Refusal {{ code detail }} }} }}"
        )
        payload = {"query": query.replace("()", ""), "variables": given}
        if operation.streams:
            return Subscription(payload, self._token, self.up_to)
        asked = request("/graphql", msgspec.json.encode(payload), self._token, self._key)
        return Http(asked, 200, f'"__typename":"{result}"'.encode(), self.or_refused)

    @property
    def _id(self) -> str:
        return self.game.id if self.game else "odd"

    @property
    def _token(self) -> str:
        return self.game.tokens[self.by] if self.game else ""

    @property
    def _key(self) -> str:
        """The SDKs send one, and its receipt is part of the cost."""
        return str(uuid4()) if self.operation.takes_key else ""


def _every_field(kind: GraphQLNamedType) -> str:
    """Of an event, those that all events have."""
    return " ".join(
        f"{name} {{ {inner} }}" if (inner := _every_field(get_named_type(each.type))) else name
        for name, each in getattr(kind, "fields", {}).items()
    )
