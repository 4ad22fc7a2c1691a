"""An operation as a root field: its arguments, its result, and how a call to it is made."""

import re
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import msgspec
import strawberry
from strawberry import UNSET
from strawberry.annotation import StrawberryAnnotation
from strawberry.scalars import JSON
from strawberry.types.arguments import StrawberryArgument

from linkboy.api.access import Sender
from linkboy.api.graphql.types import Types, input_doc, without_stray_nulls
from linkboy.api.http import log_call
from linkboy.api.operation import KEY_DOC, Call, Needs, Operation, Service, encode, parse
from linkboy.api.problems import Problem, problem_for, too_large
from linkboy.game.archive import Export
from linkboy.game.events import Shown, about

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
        if operation.takes_file:
            file = arguments.pop("file")
            call.file = file.encode() if isinstance(file, str) else encode(file)
        given = arguments.get("input", {}) if operation.input_is_body else arguments
        body = encode(given)
        if len(call.file or body) > operation.max_bytes:
            raise too_large(operation.max_bytes)
        if operation.input:
            if b"null" in body:
                body = encode(without_stray_nulls(operation.input, given))
            call.input = await parse(operation.input, body)
        return call

    async def perform(self, context: Context, call: Call, render: Callable[[Any], T]) -> T:
        """Gives what `render` makes of the result, or of the refusal."""
        try:
            if self.result is self.operation.output:
                answer = await self.operation.run(call, render)
            else:
                answer = render(await self.operation.run(call, self.result))
        except Exception as error:
            return render(self._refusal(context, error))
        if context.service.log_requests:
            log_call(context.sender, self.operation.name, self.operation.status)
        return answer

    def _refusal(self, context: Context, error: Exception) -> Problem:
        problem = problem_for(error, context.sender.request_id)
        log_call(context.sender, self.operation.name, problem.status, problem.code)
        return problem

    def describe(self, types: Types, description: str) -> Any:
        """The Strawberry field, whose resolver does what a compiled plan does."""

        async def resolve(info: strawberry.Info[Context], **arguments: Any) -> Any:
            try:
                call = await self.prepare(info.context, str(info.path.key), arguments)
            except Exception as error:
                return self._refusal(info.context, error)
            return await self.perform(info.context, call, lambda result: result)

        async def subscribe(
            info: strawberry.Info[Context], **arguments: Any
        ) -> AsyncGenerator[Any]:
            updates = await resolve(info, **arguments)
            if isinstance(updates, Problem):
                yield updates
                return
            async with aclosing(updates):
                try:
                    async for update in updates:
                        yield update
                except Exception as error:
                    yield self._refusal(info.context, error)

        either = types.output(self.result) | types.output(Problem)
        field: Any = strawberry.field(
            resolver=subscribe if self.operation.streams else resolve,
            name=self.name,
            description=description,
            is_subscription=self.operation.streams,
            graphql_type=Annotated[either, strawberry.union(f"{self.result.__name__}OrRefusal")],
        )
        field.python_name = self.name
        field.arguments = list(self._arguments(types))
        return field

    def _arguments(self, types: Types) -> Iterator[StrawberryArgument]:
        operation = self.operation
        if "{id}" in operation.path:
            yield _argument(self.id_name, strawberry.ID)
        if operation.takes_file:
            yield _argument("file", JSON, "The file's text as a string, or its JSON as it is.")
        if operation.input and operation.input_is_body:
            kind = types.input(operation.input, f"{operation.title}Input")
            yield _argument("input", kind, default=UNSET if operation.input_is_required else {})
        elif operation.input:
            for info in operation.input.model_fields.values():
                yield _argument(str(info.alias), types.argument(info), input_doc(info))
        if operation.takes_key:
            yield _argument("idempotencyKey", str | None, KEY_DOC)


def _argument(
    name: str, kind: Any, doc: str | None = None, default: object = UNSET
) -> StrawberryArgument:
    return StrawberryArgument(
        name, name, StrawberryAnnotation(kind), description=doc, default=default
    )
