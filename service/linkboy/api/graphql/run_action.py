"""One mutation for any offered action, since a query's text cannot choose its own field."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

import strawberry
from strawberry.scalars import JSON
from strawberry.types.arguments import StrawberryArgument

from linkboy.api.declaring import SESSION
from linkboy.api.graphql.fields import Context, RootField, argument
from linkboy.api.graphql.types import Types
from linkboy.api.operation import Call, Operation
from linkboy.api.problems import Rejected
from linkboy.game.catalog import PROCEDURES
from linkboy.game.codes import Code
from linkboy.sessions.results import Outcome

T = TypeVar("T")

_PROCEDURE_DOC = "The action's `procedure`."
_INPUT_DOC = "The action's `input`, with any more such as `overrule`."
_DOC = """Run one of the offered `actions`, from its `procedure` and `input` as they came.

It does just what that procedure's own mutation does, and takes any other input that it would."""


class _Chosen(NamedTuple):
    """This field's input, once it is checked."""

    operation: Operation
    input: object


def _run(call: Call, render: Callable[[Outcome], T]) -> Awaitable[T]:
    chosen: _Chosen = call.input
    call.input = chosen.input
    return chosen.operation.run(call, render)


class RunAction(RootField):
    """Leaves every check to the field of the procedure that it is given."""

    def __init__(self, fields: Iterable[RootField]) -> None:
        example = {"procedure": "passTime", "input": PROCEDURES["passTime"].example}
        super().__init__(
            Operation("runAction", "POST", SESSION, "", _DOC, _run, Outcome, example=example)
        )
        self._procedures = {each.name: each for each in fields if each.name in PROCEDURES}

    async def prepare(self, context: Context, alias: str, arguments: dict[str, Any]) -> Call:
        field = self._procedures.get(arguments.pop("procedure"))
        if field is None:
            raise Rejected(Code.INVALID_INPUT, "There is no procedure of that name.")
        # Without an alias it takes the header's key as it is, as the procedure's own field does.
        call = await field.prepare(context, field.name if alias == self.name else alias, arguments)
        call.input = _Chosen(field.operation, call.input)
        return call

    def _arguments(self, types: Types) -> Iterator[StrawberryArgument]:
        yield argument("sessionId", strawberry.ID)
        yield argument("procedure", str, _PROCEDURE_DOC)
        yield argument("input", JSON, _INPUT_DOC)
        yield argument("idempotencyKey", str | None, self.operation.key_doc)
