"""GraphQL over HTTP, with the `application/graphql-response+json` that Strawberry's view lacks."""

import asyncio
from typing import Any

import msgspec
from starlette.datastructures import QueryParams
from starlette.responses import Response
from starlette.types import Receive
from strawberry.exceptions import MissingQueryError
from strawberry.schema.exceptions import CannotGetOperationTypeError, InvalidOperationTypeError
from strawberry.types.graphql import OperationType

from linkboy.api import docs
from linkboy.api.access import Sender
from linkboy.api.graphql.fields import Context
from linkboy.api.graphql.schema import MAX_CHARACTERS, Schema
from linkboy.api.http import Answer, log_call, read_body
from linkboy.api.operation import COMMAND_BYTES, FILE_BYTES, Service, encode
from linkboy.api.problems import Rejected
from linkboy.game.codes import Code

REQUEST_BYTES = MAX_CHARACTERS + COMMAND_BYTES

_ALLOWED = {"GET": (OperationType.QUERY,), "POST": (OperationType.QUERY, OperationType.MUTATION)}
_STRICT = "application/graphql-response+json"


class Params(msgspec.Struct, rename="camel"):
    query: str
    operation_name: str | None = None
    variables: dict[str, Any] | None = None
    extensions: dict[str, Any] | None = None


_decode = msgspec.json.Decoder(Params).decode


class GraphQLOverHttp:
    def __init__(self, service: Service, schema: Schema) -> None:
        self._service = service
        self._schema = schema

    async def respond(self, sender: Sender, receive: Receive) -> Response:
        accept = sender.header(b"accept")
        if sender.scope["method"] == "GET" and _wants_page(sender, accept):
            return docs.graphiql(self._schema)
        body: dict[str, Any]
        try:
            body = await self._execute(sender, receive)
            # Older clients expect 200 for any well-formed request.
            status = 400 if "data" not in body and _STRICT in accept else 200
        except Rejected as rejected:
            problem, status = rejected.problem, rejected.problem.status
            log_call(sender, "graphql", status, problem.code)
            body = {"errors": [{"message": problem.detail, "extensions": {"code": problem.code}}]}
        media_type = f"{_STRICT if _STRICT in accept else 'application/json'}; charset=utf-8"
        response = Answer(encode(body), status, media_type.encode())
        if status == 405:
            response.headers["allow"] = "GET, POST"
        return response

    async def _execute(self, sender: Sender, receive: Receive) -> dict[str, Any]:
        method = sender.scope["method"]
        if method not in _ALLOWED:
            raise Rejected(Code.METHOD_NOT_ALLOWED, "Use GET or POST here.")
        try:
            params = _from_url(sender) if method == "GET" else await self._read(sender, receive)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Rejected(Code.MALFORMED_REQUEST, f"Not a GraphQL request: {error}.") from None
        try:
            result = await self._schema.execute(
                params.query,
                params.variables,
                Context(self._service, sender, sender.header(b"idempotency-key").strip('"')),
                operation_name=params.operation_name,
                allowed_operation_types=_ALLOWED[method],
            )
        except MissingQueryError:
            raise Rejected(Code.MALFORMED_REQUEST, "The query is empty.") from None
        except CannotGetOperationTypeError as error:
            raise Rejected(Code.MALFORMED_REQUEST, error.as_http_error_reason()) from None
        except InvalidOperationTypeError:
            detail = "Send a mutation by POST, and a subscription over a WebSocket."
            raise Rejected(
                Code.METHOD_NOT_ALLOWED, detail, 405 if method == "GET" else 400
            ) from None
        if not result.errors:
            return {"data": result.data}
        errors = [error.formatted for error in result.errors]
        began = result.data is not None or any(error.path for error in result.errors)
        return {"data": result.data, "errors": errors} if began else {"errors": errors}

    async def _read(self, sender: Sender, receive: Receive) -> Params:
        if not sender.header(b"content-type").lower().startswith("application/json"):
            raise Rejected(Code.UNSUPPORTED_MEDIA_TYPE, "Send the request as application/json.")
        # Only those who may create, import and convert have a use for a large request.
        small = 0 < int(sender.headers.get(b"content-length", 0)) <= REQUEST_BYTES
        limit = REQUEST_BYTES + (
            0 if small or not self._service.gate.client(sender) else FILE_BYTES
        )
        body = await read_body(sender, receive, limit)
        return _decode(body) if small else await asyncio.to_thread(_decode, body)


def _wants_page(sender: Sender, accept: str) -> bool:
    asks = "query" in QueryParams(sender.scope["query_string"])
    return not asks and ("text/html" in accept or "*/*" in accept)


def _from_url(sender: Sender) -> Params:
    given: dict[str, Any] = dict(QueryParams(sender.scope["query_string"]))
    for name in ("variables", "extensions"):
        given[name] = msgspec.json.decode(given.get(name) or "null")
    return msgspec.convert(given, Params)
