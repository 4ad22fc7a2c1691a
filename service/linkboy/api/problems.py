"""Every failure as an RFC 9457 problem. GraphQL returns the same thing as its `Refusal`."""

from collections.abc import Iterable
from typing import Annotated

import structlog
from pydantic import ValidationError
from pydantic.alias_generators import to_snake
from pydantic_core import ErrorDetails

from linkboy.game.codes import Code
from linkboy.game.events import Shown, about
from linkboy.game.refusal import AgainstTheRules
from linkboy.game.rules.asking import NeededRoll, RollNeeded
from linkboy.game.ruleset.model import Ruleset, RulesetExtension
from linkboy.game.specs.faults import meant_path, place_of
from linkboy.sessions.errors import (
    RateLimited,
    Refusal,
    StoreAway,
)

log = structlog.get_logger()

MAX_FIELD_ERRORS = 20
CODES_DOC = "The problem codes of this release. A later one may add more."

# Any other code is a 409. Where a code has two statuses, the first is the usual one.
_STATUSES = {
    Code.MALFORMED_REQUEST: (400,),
    Code.UNAUTHORIZED: (401,),
    Code.KEY_REQUIRED: (401,),
    Code.FORBIDDEN: (403,),
    Code.UNKNOWN_SESSION: (404,),
    Code.METHOD_NOT_ALLOWED: (405, 400),
    Code.NOT_FOUND: (409, 404),
    Code.UNKNOWN_RULESET: (409, 404),
    Code.TOO_LARGE: (413,),
    Code.UNSUPPORTED_MEDIA_TYPE: (415,),
    Code.MALFORMED_JSON: (422,),
    Code.INVALID_INPUT: (422, 409),
    Code.RATE_LIMITED: (429,),
    Code.INTERNAL_ERROR: (500,),
    Code.STORE_AWAY: (503,),
}
# The field that a partial ruleset came in, by the title of the error in the whole that it made.
_OVERLAID = {Ruleset.__name__: "houseRules", RulesetExtension.__name__: "ruleset"}


class FieldError(Shown):
    """One thing that is wrong with the input."""

    field: Annotated[str, about("Such as `characters[0].name`. Empty for the input as a whole.")]
    message: str


class Problem(Shown):
    """Why a call was turned down. Nothing has changed, unless the status is 500 or 503."""

    type: Annotated[str, about("The code as a URI.")]
    title: str
    status: Annotated[int, about("The HTTP status that REST answers with.")]
    code: Annotated[str, about("What to branch on: a `ProblemCode`, or one added since.")]
    detail: Annotated[str, about("The cause, and what to do instead. Plain text.")]
    errors: Annotated[list[FieldError], about("The fields at fault, if any.")]
    retry_after: Annotated[int | None, about("Seconds to wait, where waiting will help.")]
    overrulable: Annotated[bool, about("The referee may repeat the command with `overrule`.")]
    waivable: Annotated[list[str], about("The code of each rule that `overrule` would waive.")]
    roll: Annotated[NeededRoll | None, about("With `rollNeeded`, the roll to make.")]


class Rejected(Exception):
    """The API itself turns a request down, before any game is asked."""

    def __init__(self, code: Code, detail: str, status: int | None = None) -> None:
        self.problem = problem(code, detail, status)


def statuses(code: Code) -> tuple[int, ...]:
    return _STATUSES.get(code, (409,))


def problem(
    code: Code,
    detail: str,
    status: int | None = None,
    *,
    errors: Iterable[FieldError] = (),
    retry_after: int | None = None,
    waivable: Iterable[Code] = (),
    roll: NeededRoll | None = None,
) -> Problem:
    title = to_snake(code).replace("_", " ").capitalize()
    uri = f"urn:linkboy:problem:{code}"
    status = status or statuses(code)[0]
    codes = [each.value for each in waivable]
    return Problem(
        uri, title, status, code.value, detail, list(errors), retry_after, bool(codes), codes, roll
    )


def in_units(size: int) -> str:
    return f"{size >> 20} MiB" if size >> 20 else f"{size >> 10} KiB"


def too_large(limit: int) -> Rejected:
    return Rejected(Code.TOO_LARGE, f"The limit is {in_units(limit)} for this request.")


def problem_for(error: Exception, request_id: str = "") -> Problem:
    """An error that nobody planned for is logged, and the client learns nothing of it."""
    if isinstance(error, Rejected):
        return error.problem
    if isinstance(error, ValidationError):
        return invalid(error)
    if isinstance(error, Refusal):
        wait = error.retry_after if isinstance(error, RateLimited | StoreAway) else None
        waivable = error.waivable if isinstance(error, AgainstTheRules) else ()
        roll = error.roll if isinstance(error, RollNeeded) else None
        return problem(error.code, error.detail, retry_after=wait, waivable=waivable, roll=roll)
    log.error("unexpected error", request_id=request_id, exc_info=error)
    return problem(Code.INTERNAL_ERROR, f"Linkboy failed. Its log has the request {request_id}.")


def invalid(error: ValidationError) -> Problem:
    """422 for input outside the schema; 409 for what a schema cannot state."""
    details = error.errors(include_url=False, include_input=False)
    if details[0]["type"] == "json_invalid":
        return problem(Code.MALFORMED_JSON, f"{details[0]['msg']}.")
    # A whole ruleset is checked by itself only once house rules have been laid over it. Which
    # keys those must give depends on the ruleset beneath, so no schema can state that either.
    overlaid = _OVERLAID.get(error.title)
    unstated = {"value_error", "missing"} if overlaid else {"value_error"}
    root = (overlaid,) if overlaid else ()
    faults = [
        ((*root, *meant_path(x["loc"], x["type"])), x) for x in details[: 5 * MAX_FIELD_ERRORS]
    ]
    # Of a union's branches, the one that got furthest is the one that was meant.
    passed = {path[:n] for path, _ in faults for n in range(len(path))}
    ruled = {path for path, each in faults if each["type"] in unstated}
    meant = [
        (path, each)
        for path, each in faults
        if path not in passed and (path not in ruled or each["type"] in unstated)
    ]
    errors = [FieldError(_dotted(path), _message(each)) for path, each in meant[:MAX_FIELD_ERRORS]]
    status = 409 if all(path in ruled for path, _ in meant) else 422
    # Whoever writes a dungeon wants all its faults at once, in words.
    told = meant[: MAX_FIELD_ERRORS if any(place_of(each) for _, each in meant) else 3]
    lines = ((place_of(each) or _dotted(path), _message(each)) for path, each in told)
    detail = "; ".join(f"{where}: {what}" if where else what for where, what in lines)
    more = "; and more" if len(meant) > len(told) else ""
    return problem(Code.INVALID_INPUT, f"{detail}{more}.", status, errors=errors)


def _dotted(path: tuple[str | int, ...]) -> str:
    parts = (f"[{part}]" if isinstance(part, int) else f".{part[:100]}" for part in path)
    return "".join(parts).removeprefix(".")


def _message(error: ErrorDetails) -> str:
    if error["type"] == "extra_forbidden":
        return "there is no such field"
    message = error["msg"].removeprefix("Value error, ").rstrip(".")
    return message[:1].lower() + message[1:]
