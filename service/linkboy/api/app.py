"""The ASGI application: the two APIs in front, and Starlette for all the rest."""

from collections.abc import Sequence
from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import Receive, Scope, Send

from linkboy.api import docs
from linkboy.api.access import Sender
from linkboy.api.graphql.http import GraphQLOverHttp
from linkboy.api.graphql.planner import Planner
from linkboy.api.graphql.schema import Schema
from linkboy.api.graphql.websocket import GraphQLOverWebSocket
from linkboy.api.http import problem_response
from linkboy.api.operation import Service
from linkboy.api.operations import OPERATIONS
from linkboy.api.problems import problem, problem_for
from linkboy.api.rest import RestApi
from linkboy.game.codes import Code
from linkboy.sessions.errors import Refusal, StoreAway

COMPRESSED_BYTES = 8 << 10
"""A usual command's answer is smaller, and is not worth the time."""

_CROSS_ORIGIN_PATHS = ("/v1/", "/graphql", "/openapi.json", "/healthz", "/readyz")
# All that its router and its static files raise.
_STARLETTE_CODES = {401: Code.UNAUTHORIZED, 404: Code.NOT_FOUND, 405: Code.METHOD_NOT_ALLOWED}


class App:
    """A command meets no middleware and no list of routes on its way in.

    `routes` adds to what Starlette serves, under `/v1/` or anywhere else.
    """

    def __init__(self, service: Service, routes: Sequence[BaseRoute] = ()) -> None:
        planner = Planner(Schema(OPERATIONS.values()))
        self._service = service
        self._rest = RestApi(service, OPERATIONS.values())
        self._graphql = GraphQLOverHttp(service, planner)
        self._others = Starlette(
            routes=[
                Route("/healthz", _healthy),
                Route("/readyz", self._ready),
                Route("/metrics", _metrics),
                WebSocketRoute("/graphql", GraphQLOverWebSocket(service, planner)),
                *docs.routes(),
                *routes,
            ],
            exception_handlers=dict.fromkeys((HTTPException, Refusal, Exception), _failed),
        )
        # No call rests on a cookie, so any origin may try its token or key.
        self._cross_origin = CORSMiddleware(
            self._answer,
            allow_origins=["*"],
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=["etag", "location", "retry-after", "x-request-id"],
            max_age=7200,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._others(scope, receive, send)
        sender = Sender(scope)
        if b"origin" in sender.headers and scope["path"].startswith(_CROSS_ORIGIN_PATHS):
            return await self._cross_origin({**scope, "sender": sender}, receive, send)
        return await self._answer(scope, receive, send, sender)

    async def _answer(
        self, scope: Scope, receive: Receive, send: Send, sender: Sender | None = None
    ) -> None:
        # The sender holds the scope, so it goes only into copies of it. In the scope itself it
        # would make a cycle, and every request would be left for the garbage collector.
        sender = sender or scope["sender"]
        methods, id = self._rest.route(scope["path"])
        try:
            if methods:
                response = await self._rest.respond(methods, id, sender, receive)
            elif scope["path"] == "/graphql":
                response = await self._graphql.respond(sender, receive)
            else:
                return await self._others({**scope, "sender": sender}, receive, send)
        except ClientDisconnect:
            return None
        response.raw_headers.append((b"x-request-id", sender.request_id.encode()))
        if scope["method"] == "GET":
            response.headers["cache-control"] = "no-store"
            response.headers["x-content-type-options"] = "nosniff"
        if _is_large(response):
            return await GZipMiddleware(response, compresslevel=1)(scope, receive, send)
        return await response(scope, receive, send)

    async def _ready(self, _: Request) -> Response:
        if await self._service.sessions.ready():
            return JSONResponse({"status": "ok"})
        return problem_response(problem_for(StoreAway()))


def _is_large(response: Response) -> bool:
    """A document that comes in parts is. A stream is not, since it must not wait for a buffer."""
    body = getattr(response, "body", b"")
    return len(body) >= COMPRESSED_BYTES or isinstance(response, StreamingResponse)


async def _healthy(_: Request) -> Response:
    return JSONResponse({"status": "ok"})


async def _metrics(_: Request) -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


async def _failed(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        return problem_response(problem_for(error, request.scope["sender"].request_id))
    status = HTTPStatus(error.status_code)
    code = _STARLETTE_CODES.get(status.value, Code.INTERNAL_ERROR)
    detail = f"{status.description}. The operations are listed at /docs."
    response = problem_response(problem(code, detail, status.value))
    response.headers.update(error.headers or {})
    return response
