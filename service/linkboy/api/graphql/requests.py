"""A GraphQL request as it is sent, and the errors of one that cannot be run."""

import re

import msgspec
import structlog
from graphql import GraphQLError

from linkboy.api.access import Sender
from linkboy.api.http import log_call
from linkboy.api.problems import Problem, Rejected, problem_for
from linkboy.game.codes import Code
from linkboy.game.specs.fault_words import sentence
from linkboy.game.specs.misfits import misfit, unparsed

log = structlog.get_logger()

MAX_ERRORS = 20
_MESSAGE_CHARACTERS = 1_000
_WHOLE_VALUE = re.compile(r"(?:, found| Found): [{\[].*", re.DOTALL)
_ADDRESS = re.compile(r"https?://[^\s'\"]*", re.IGNORECASE)

UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
"""What msgspec raises for JSON that it cannot take."""


class _Unread(msgspec.Struct):
    """Any object."""


class Params(msgspec.Struct, rename="camel"):
    query: str
    operation_name: str | None = None
    variables: msgspec.Raw = msgspec.Raw(b"null")
    """Left as text until they are needed, since as objects they can be 25 times the size."""
    extensions: _Unread | None = None


read_params = msgspec.json.Decoder(Params).decode


class BadRequest(Exception):
    """The query or its variables are at fault, and nothing has been run."""

    def __init__(self, *errors: GraphQLError) -> None:
        self.errors = [_brief(error) for error in errors]

    @classmethod
    def saying(cls, message: str) -> "BadRequest":
        return cls(GraphQLError(message))


def malformed(error: Exception) -> Rejected:
    if isinstance(error, msgspec.ValidationError):
        cause = sentence([misfit(error)], "both it and its variables")
    else:
        cause = f"It is not valid JSON: {unparsed(error)}."
    return Rejected(Code.MALFORMED_REQUEST, f"This is not a GraphQL request. {cause}")


def report(failure: Exception, sender: Sender) -> tuple[list[object], Problem | None]:
    """GraphQL's errors, and the problem if it is not one of GraphQL's own.

    The log gets no text of the query, which may hold a referee's secrets.
    """
    if isinstance(failure, BadRequest):
        log.info("graphql errors", request_id=sender.request_id, count=len(failure.errors))
        return failure.errors, None
    problem = problem_for(failure, sender.request_id)
    log_call(sender, "graphql", problem.status, problem.code)
    return [{"message": problem.detail, "extensions": {"code": problem.code}}], problem


def _brief(error: GraphQLError) -> object:
    """An error may quote all of a value, and point at every one of its repeats.

    Clients log errors, and a webhook's address is a secret, so none is quoted back.
    """
    formatted = error.formatted
    message = _ADDRESS.sub("…", _WHOLE_VALUE.sub("", error.message))
    cut = len(message) > _MESSAGE_CHARACTERS
    formatted["message"] = f"{message[:_MESSAGE_CHARACTERS]}…" if cut else message
    if "locations" in formatted:
        del formatted["locations"][MAX_ERRORS:]
    return formatted
