"""The first few faults of an input as plain data, which is small and can cross a pipe."""

from typing import NamedTuple

from pydantic import ValidationError
from pydantic_core import InitErrorDetails, PydanticCustomError

MAX_FAULTS = 100
_KEY_CHARACTERS = 200

Path = tuple[str | int, ...]


class Fault(NamedTuple):
    name: str
    """pydantic's, such as `missing`."""
    path: Path
    message: str


def faults_of(error: ValidationError, path: Path = ()) -> list[Fault]:
    found = error.errors(include_url=False, include_context=False, include_input=False)
    return [Fault(each["type"], (*path, *each["loc"]), each["msg"]) for each in found[:MAX_FAULTS]]


def error_of(title: str, faults: list[Fault]) -> ValidationError:
    details = [
        InitErrorDetails(type=PydanticCustomError(name, message), loc=_clipped(path), input=None)
        for name, path, message in faults
    ]
    return ValidationError.from_exception_data(title, details)


def _clipped(path: Path) -> Path:
    return tuple(step[:_KEY_CHARACTERS] if isinstance(step, str) else step for step in path)
