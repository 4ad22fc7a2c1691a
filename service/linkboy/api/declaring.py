"""Makes operations of plain functions, and keeps the list of them."""

from collections.abc import Awaitable, Callable
from inspect import cleandoc
from typing import Any, TypeVar, get_type_hints

from pydantic.alias_generators import to_camel

from linkboy.api.operation import Call, Operation, Runner
from linkboy.game.play import Play

SESSION = "/v1/sessions/{id}"

DECLARED: dict[str, Operation] = {}

T = TypeVar("T")
Handler = Callable[[Call], Awaitable[Any]]
View = Callable[[Play], Any]


def operation(method: str, path: str, topic: str, **traits: Any) -> Callable[[Handler], Handler]:
    """Makes an operation of a function, whose name, docstring and return type say the rest."""

    def declare(handler: Handler) -> Handler:
        async def run(call: Call, render: Callable[[Any], T]) -> T:
            return render(await handler(call))

        _add(handler, method, path, topic, run, **traits)
        return handler

    return declare


def view(path: str, *, slow: bool = False, **traits: Any) -> Callable[[View], View]:
    """Makes an operation of a view of the game. Its answer can be large, so it is rendered along
    with the view, and both leave the event loop if they take long."""

    def declare(look: View) -> View:
        def run(call: Call, render: Callable[[Any], T]) -> Awaitable[T]:
            def answer(play: Play) -> T:
                return render(look(play))

            return call.sessions.read(call.id, call.credential, answer, slow=slow)

        _add(look, "GET", f"{SESSION}/{path}", "sessions", run, **traits)
        return look

    return declare


def _add(
    function: Callable[..., Any], method: str, path: str, topic: str, run: Runner, **traits: Any
) -> None:
    name = to_camel(function.__name__)
    output = traits.pop("output", None) or get_type_hints(function)["return"]
    doc = cleandoc(function.__doc__ or "")
    DECLARED[name] = Operation(name, method, path, topic, doc, run, output, **traits)
