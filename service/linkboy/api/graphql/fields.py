"""An operation as a root field: its arguments, its result, and how a call to it is made."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import msgspec
import strawberry
from strawberry import UNSET
from strawberry.annotation import StrawberryAnnotation
from strawberry.scalars import JSON
from strawberry.types.arguments import StrawberryArgument

from linkboy.api import download
from linkboy.api.access import Sender
from linkboy.api.graphql.types import Types, input_doc
from linkboy.api.http import log_call
from linkboy.api.large_commands import check_uploader, limit_for_caller, read_input
from linkboy.api.operation import Call, Needs, Operation, Service, encode
from linkboy.api.problems import Problem, problem_for, too_large
from linkboy.game.archive import Export
from linkboy.game.events import Shown, about
from linkboy.sessions.guessable import check_unguessable

_FILE_DOC = (
    "The file's text as a string, or its JSON as it is. To convert or add a picture, a PDF or a "
    "zip archive of several files, give a base64 `data:` URL."
)

T = TypeVar("T")


class Document(Shown):
    """A file, which is of use only whole."""

    json: Annotated[dict[str, Any], about("The same JSON as REST gives.")]


class Text(Shown):
    """A result that is text."""

    text: str


@dataclass(slots=True)
class Context:
    service: Service
    sender: Sender
    key: str = ""
    """From the `Idempotency-Key` header."""
    connection_params: object = None
    """What a WebSocket's client opened with."""


class RootField:
    def __init__(self, operation: Operation) -> None:
        self.operation = operation
        self.name = re.sub(r"^(?:get|list)([A-Z])", lambda match: match[1].lower(), operation.name)
        self.kind = (
            "subscription"
            if operation.streams
            else "query"
            if operation.method == "GET"
            else "mutation"
        )
        self.id_name = "sessionId" if operation.needs is Needs.TOKEN else "id"
        # A union's members must be objects, so text and whole documents are each put in one.
        self.result: type[msgspec.Struct] = operation.output
        if operation.output is str:
            self.result = Text
        elif operation.output is Export or not issubclass(operation.output, msgspec.Struct):
            self.result = Document

    async def prepare(self, context: Context, alias: str, arguments: dict[str, Any]) -> Call:
        """Checks the arguments, and changes nothing."""
        operation = self.operation
        # One header serves a request of several mutations, each under a key of its own.
        shared = context.key and (context.key if alias == self.name else f"{context.key}:{alias}")
        key = arguments.pop("idempotencyKey", None) or shared
        call = context.service.call(operation, context.sender, arguments.pop(self.id_name, ""), key)
        if operation.takes_key and operation.needs is Needs.KEY and shared and key == shared:
            check_unguessable(context.key)  # The alias is no secret.
        if operation.takes_file:
            await check_uploader(operation, call)
            file = arguments.pop("file")
            call.file = file.encode() if isinstance(file, str) else encode(file)
        given = arguments.get("input", {}) if operation.input_is_body else arguments
        body = encode(given)
        if (size := len(call.file or body)) > operation.max_bytes:
            limit = await limit_for_caller(operation, call)
            if size > limit:
                raise too_large(limit)
        if operation.input:
            # GraphQL lets any optional field be null.
            call.input = await read_input(operation, call, body, null_is_omitted=b"null" in body)
        return call

    async def run(self, context: Context, call: Call, render: Callable[[Any], T]) -> T:
        """Gives what `render` makes of the result."""
        if self.operation.in_parts:
            text = await (await self.operation.run(call, download.whole))
            answer = render(
                self.result(text.decode() if self.result is Text else msgspec.Raw(text))
            )
        elif self.result is self.operation.output:
            answer = await self.operation.run(call, render)
        else:
            answer = await self.operation.run(call, lambda result: render(self.result(result)))
        if context.service.log_requests:
            log_call(context.sender, self.operation.name, self.operation.status)
        return answer

    def refusal(self, context: Context, error: Exception) -> Problem:
        problem = problem_for(error, context.sender.request_id)
        log_call(context.sender, self.operation.name, problem.status, problem.code)
        return problem

    def describe(self, types: Types, description: str) -> Any:
        either = types.output(self.result) | types.output(Problem)
        field: Any = strawberry.field(
            name=self.name,
            description=description,
            graphql_type=Annotated[either, strawberry.union(f"{self.result.__name__}OrRefusal")],
        )
        field.python_name = self.name
        field.arguments = list(self._arguments(types))
        return field

    def _arguments(self, types: Types) -> Iterator[StrawberryArgument]:
        operation = self.operation
        if "{id}" in operation.path:
            yield argument(self.id_name, strawberry.ID)
        if operation.takes_file:
            yield argument("file", JSON, _FILE_DOC)
        if operation.input and operation.input_is_body:
            kind = types.input(operation.input, f"{operation.title}Input")
            yield argument("input", kind, default=UNSET if operation.input_is_required else {})
        elif operation.input:
            for info in operation.input.model_fields.values():
                yield argument(str(info.alias), types.argument(info), input_doc(info))
        if operation.takes_key:
            yield argument("idempotencyKey", str | None, operation.key_doc)


def argument(
    name: str, kind: Any, doc: str | None = None, default: object = UNSET
) -> StrawberryArgument:
    return StrawberryArgument(
        name, name, StrawberryAnnotation(kind), description=doc, default=default
    )
