"""How a method's arguments become a request, and its answer a result."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar, cast
from urllib.parse import quote

import httpx
from pydantic import BaseModel
from pydantic.alias_generators import to_camel, to_snake

from .files import as_body, read
from .generated.models import Export, Outcome, RunActionInput

Result = TypeVar("Result")


class _Omitted:
    def __repr__(self) -> str:
        return "OMITTED"


OMITTED: Any = _Omitted()
"""The default of an optional argument. It is not sent, whereas None is."""


class Offer(Protocol):
    """An action that the service has listed, whether as open or as refused."""

    @property
    def procedure(self) -> str: ...
    @property
    def input(self) -> Mapping[str, Any]: ...


@dataclass(frozen=True)
class Operation(Generic[Result]):
    method: str
    path: str
    input: type[BaseModel]
    output: type[Result]
    body: Literal["json", "files", "export"] | None = None
    """Unless it is JSON, the input is the URL's parameters."""
    repeatable: bool = True

    @property
    def uploads(self) -> bool:
        return self.body in ("files", "export")

    def encode(self, arguments: dict[str, Any], id: str) -> tuple[str, dict[str, Any]]:
        """Gives the path, and the rest of the request as arguments for httpx."""
        given = _given(arguments)
        file = given.pop("file", None)
        input = self.input.model_validate(given)
        if self.body == "json":
            return self.path.format(id=quote(id, safe="")), {"json": _data(input)}
        query = {name: value for name, value in _data(input).items() if value is not None}
        path = self.path.format(id=quote(query.pop("id", id), safe=""))
        if self.body == "files":
            return path, {"params": query, **as_body(file)}
        if self.body == "export":
            return path, {"params": query, "content": _export(file)}
        return path, {"params": query}

    def decode(self, response: httpx.Response) -> Result:
        if issubclass(self.output, BaseModel):
            return self.output.model_validate_json(response.content)
        return cast(Result, response.content if self.output is bytes else response.text)


def offered(action: Offer, changes: dict[str, Any]) -> tuple[Operation[Outcome], dict[str, Any]]:
    """The path follows from the name, so a procedure that is newer than this SDK runs too."""
    path = "/v1/sessions/{id}/" + quote(to_snake(action.procedure).replace("_", "-"), safe="")
    operation = Operation("POST", path, RunActionInput, Outcome, "json")
    return operation, {**action.input, **as_input(changes)}


def as_input(arguments: dict[str, Any]) -> dict[str, Any]:
    """Under the service's own names, as an action's input is."""
    return {to_camel(name): value for name, value in _given(arguments).items()}


def _export(file: object) -> bytes:
    if isinstance(file, Export | dict):
        export = Export.model_validate(file)
        return export.model_dump_json(by_alias=True, exclude_unset=True).encode()
    return read(file)


def _given(arguments: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value is not OMITTED}


def _data(model: BaseModel) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, exclude_unset=True)
