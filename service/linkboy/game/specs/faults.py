"""The first few faults of an input as plain data, which is small and can cross a pipe."""

import re
from typing import NamedTuple

import msgspec
from pydantic import ValidationError
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from linkboy.game.specs.whereabouts import in_a_map, whereabouts

MAX_FAULTS = 100
_KEY_CHARACTERS = 200
_BRANCH = re.compile(r"str|int|float|bool|constrained-\w+|[\w-]+\[.*\]")
_KEY_TOLD = 60
_SUBJECT = re.compile(r"^(Value error, |(Input|String|List|Tuple|Dictionary|Value) (?=should))")
KINDS = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "array": "a list",
    "object": "a set of named fields",
}
"""JSON's kinds of value, as a person would call them."""
_WRONG_KIND = {
    "bool": ("bool_type", "bool_parsing"),
    "int": ("int_type", "int_parsing", "int_from_float"),
    "float": ("float_type", "float_parsing", "finite_number"),
    "str": ("string_type",),
    "array": ("list_type", "tuple_type"),
    "object": ("dict_type", "model_type", "model_attributes_type"),
}
_BOUNDS = {
    "should be greater than or equal to": "should be at least",
    "should be less than or equal to": "should be at most",
    "should be greater than": "should be more than",
}
_BOUND = re.compile(f"^({'|'.join(_BOUNDS)})")
_CAUSES = {
    **{name: f"should be {KINDS[kind]}" for kind, names in _WRONG_KIND.items() for name in names},
    "extra_forbidden": "there is no such field",
    "missing": "must be given",
    "string_pattern_mismatch": (  # Only an id has a pattern.
        "should have only letters, digits, hyphens, underscores, colons and full stops"
    ),
}

Path = tuple[str | int, ...]


class Fault(NamedTuple):
    name: str
    """pydantic's, such as `missing`."""
    path: Path
    message: str
    place: str = ""
    """The thing that it is in, in its author's words, where the path leads into a map."""

    def thing_and_keys(self) -> tuple[str, list[str]]:
        """Such as `area '12', trap 'Pit'`, and the keys that lead on from there."""
        path = meant_path(self.path, self.name)
        head = _to_last_item(path)
        keys = [str(key)[:_KEY_TOLD] for key in path[len(head) :]]
        return self.place or whereabouts(None, head), keys

    @property
    def cause(self) -> str:
        """pydantic's message, without what only a programmer could read."""
        if words := _CAUSES.get(self.name):
            return words
        message = _SUBJECT.sub("", self.message).replace(" after validation", "").rstrip(".")
        message = _BOUND.sub(lambda found: _BOUNDS[found[0]], message)
        return message[:1].lower() + message[1:]


def at_fault(message: str, *keys: str, name: str = "value_error") -> ValidationError:
    """For a model's validator to raise, so that its own `keys` are named apart from its words."""
    return error_of("", [Fault(name, tuple(key.split(".")), message) for key in keys])


def faults_of(error: ValidationError, path: Path = ()) -> list[Fault]:
    found = error.errors(include_url=False, include_input=False)[:MAX_FAULTS]
    return [Fault(x["type"], (*path, *x["loc"]), x["msg"], _place_of(x)) for x in found]


def _place_of(detail: ErrorDetails) -> str:
    return str(detail.get("ctx", {}).get("place", ""))


def placed(faults: list[Fault], text: bytes) -> list[Fault]:
    """Names the areas, exits and tables at fault. `text` is the input."""
    if not any(in_a_map(fault.path) for fault in faults):
        return faults
    try:
        document = msgspec.json.decode(text)
    except (ValueError, RecursionError):
        return faults
    return [placed_in(document, fault) if in_a_map(fault.path) else fault for fault in faults]


def placed_in(document: object, fault: Fault) -> Fault:
    head = _to_last_item(meant_path(fault.path, fault.name))
    return fault._replace(place=whereabouts(document, head))


def _to_last_item(path: Path) -> Path:
    return path[: max((n for n, step in enumerate(path, 1) if isinstance(step, int)), default=0)]


def meant_path(path: Path, name: str) -> Path:
    """In a fault's path, pydantic also names the branch of a union that it was trying."""
    unknown_key = path[-1:] if name == "extra_forbidden" else ()
    known = path[: len(path) - len(unknown_key)]
    return (*(part for part in known if not _BRANCH.fullmatch(str(part))), *unknown_key)


def error_of(title: str, faults: list[Fault]) -> ValidationError:
    details = [
        InitErrorDetails(
            type=PydanticCustomError(name, message, {"place": place}),
            loc=_clipped(path),
            input=None,
        )
        for name, path, message, place in faults
    ]
    return ValidationError.from_exception_data(title, details)


def _clipped(path: Path) -> Path:
    return tuple(step[:_KEY_CHARACTERS] if isinstance(step, str) else step for step in path)
