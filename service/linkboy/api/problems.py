"""Every failure as an RFC 9457 problem. GraphQL returns the same thing as its `Refusal`."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated

import structlog
from pydantic import ValidationError
from pydantic.alias_generators import to_snake

from linkboy.game.codes import Code
from linkboy.game.events import Shown, about
from linkboy.game.refusal import AgainstTheRules
from linkboy.game.remedies import Remedy
from linkboy.game.rules.asking import NeededRoll, RollNeeded
from linkboy.game.ruleset.model import Ruleset, RulesetExtension
from linkboy.game.specs.fault_words import dotted, sentence
from linkboy.game.specs.faults import faults_of, meant_path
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
    detail: Annotated[str, about("The cause and what to do, for a person. Plain text.")]
    errors: Annotated[list[FieldError], about("The fields at fault, if any.")]
    retry_after: Annotated[int | None, about("Seconds to wait, where waiting will help.")]
    overrulable: Annotated[bool, about("The referee may repeat the command with `overrule`.")]
    waivable: Annotated[list[str], about("The code of each rule that `overrule` would waive.")]
    roll: Annotated[NeededRoll | None, about("With `rollNeeded`, the roll to make.")]
    remedy: Annotated[
        str | None, about("The operation that would help, if this token may call it.")
    ]


class Rejected(Exception):
    """The API itself turns a request down, before any game is asked."""

    def __init__(
        self, code: Code, detail: str, status: int | None = None, *, remedy: Remedy | None = None
    ) -> None:
        self.problem = problem(code, detail, status, remedy=remedy)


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
    remedy: Remedy | None = None,
) -> Problem:
    title = to_snake(code).replace("_", " ").capitalize()
    uri = f"urn:linkboy:problem:{code}"
    status = status or statuses(code)[0]
    codes = [each.value for each in waivable]
    return Problem(
        uri,
        title,
        status,
        code.value,
        detail,
        list(errors),
        retry_after,
        bool(codes),
        codes,
        roll,
        remedy,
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
        errors = [FieldError(*each) for each in error.faults.items()]
        return problem(
            error.code,
            error.detail,
            errors=errors,
            retry_after=wait,
            waivable=waivable,
            roll=roll,
            remedy=error.remedy,
        )
    log.error("unexpected error", request_id=request_id, exc_info=error)
    return problem(Code.INTERNAL_ERROR, f"Linkboy failed. Its log has the request {request_id}.")


def invalid(error: ValidationError) -> Problem:
    """422 for input outside the schema; 409 for what a schema cannot state."""
    found = faults_of(error)
    if found[0].name == "json_invalid":
        return problem(Code.MALFORMED_JSON, f"{found[0].message}.")
    # A whole ruleset is checked by itself only once house rules have been laid over it. Which
    # keys those must give depends on the ruleset beneath, so no schema can state that either.
    overlaid = _OVERLAID.get(error.title)
    unstated = {"value_error", "missing"} if overlaid else {"value_error"}
    root = (overlaid,) if overlaid else ()
    faults = [each._replace(path=(*root, *meant_path(each.path, each.name))) for each in found]
    # Of a union's branches, the one that got furthest is the one that was meant.
    passed = {each.path[:n] for each in faults for n in range(len(each.path))}
    ruled = {each.path for each in faults if each.name in unstated}
    meant = [
        each
        for each in faults
        if each.path not in passed and (each.path not in ruled or each.name in unstated)
    ]
    errors = [FieldError(dotted(each.path), each.cause) for each in meant[:MAX_FIELD_ERRORS]]
    status = 409 if all(each.path in ruled for each in meant) else 422
    # Whoever writes a dungeon wants all its faults at once, in words.
    most = MAX_FIELD_ERRORS if any(each.place for each in meant) else 3
    alike = groupby(meant[:MAX_FIELD_ERRORS], lambda each: (each.path[:-1], each.cause))
    told = [sentence([*group]) for _, group in alike]
    more = ["There is more."] * (len(told) > most or len(meant) > MAX_FIELD_ERRORS)
    return problem(Code.INVALID_INPUT, " ".join(told[:most] + more), status, errors=errors)
