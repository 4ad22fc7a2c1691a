"""GraphQL over a WebSocket, for subscriptions: Strawberry's `graphql-transport-ws`."""

import asyncio
from collections.abc import Mapping
from contextlib import aclosing
from functools import cached_property, partial
from typing import Any

import msgspec
from graphql import OperationType
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket
from strawberry.asgi import ASGIWebSocketAdapter, GraphQL
from strawberry.http.exceptions import WebSocketDisconnected
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.subscriptions.protocols.graphql_transport_ws import handlers

from linkboy.api.access import Sender, read_bearer
from linkboy.api.graphql import execution
from linkboy.api.graphql.fields import Context
from linkboy.api.graphql.planner import Planner, Prepared
from linkboy.api.graphql.requests import Params, read_params, report
from linkboy.api.operation import Service, encode
from linkboy.api.problems import Rejected
from linkboy.api.stream import in_turn
from linkboy.game.codes import Code
from linkboy.sessions.results import Update

MAX_OPERATIONS = 100
MESSAGE_BYTES = 8 << 20
_REASON_BYTES = 123  # All that a close frame holds.


class _Message(msgspec.Struct):
    type: Any = None
    id: Any = None
    payload: msgspec.Raw = msgspec.Raw(b"null")


_read_message = msgspec.json.Decoder(_Message).decode


class _Connection(handlers.BaseGraphQLTransportWSHandler[Context, None]):
    """Strawberry keeps the protocol, and we run the operations."""

    view: "GraphQLOverWebSocket"

    @cached_property
    def _turn(self) -> asyncio.Lock:
        """Held from making an answer until it is sent, so one at most waits for a slow reader."""
        return asyncio.Lock()

    async def run_operation(self, operation: handlers.Operation[Context, None]) -> None:
        assert operation.variables
        params = operation.variables["params"]
        assert isinstance(params, Params)
        try:
            async with self._turn:  # Operations then take effect in the order they were sent.
                prepared = await self.view.planner.prepare(params)
                follows = prepared.kind is OperationType.SUBSCRIPTION
                if not follows:
                    await _next(operation, await self._answer(params, prepared))
            if follows:
                await self._follow(operation, params, prepared)
        except WebSocketDisconnected:
            return
        except Exception as error:
            errors, _ = report(error, self.context.sender)
            await _send(operation, {"type": "error", "payload": errors})
        else:
            await _send(operation, {"type": "complete"})

    async def _answer(self, params: Params, prepared: Prepared) -> bytes:
        await asyncio.sleep(0)  # Many operations can arrive at once.
        answer = await execution.execute(self.view.planner, self.context, params, prepared)
        # A message is copied several times on its way out, on the event loop.
        if len(answer) > MESSAGE_BYTES and prepared.kind is OperationType.QUERY:
            raise Rejected(
                Code.TOO_LARGE,
                f"The limit is {MESSAGE_BYTES >> 20} MiB for a query's answer on a WebSocket. "
                "Ask over HTTP.",
            )
        return answer

    async def _follow(
        self, operation: handlers.Operation[Context, None], params: Params, prepared: Prepared
    ) -> None:
        plan, (arguments,) = await self.view.planner.plan(params, prepared)
        (field,) = plan.fields

        async def tell(result: object) -> None:
            async with self._turn:
                await asyncio.sleep(0)  # One command wakes all of its game's streams at once.
                if isinstance(result, Update) and result.is_long:
                    answer = await in_turn(partial(field.render, result))
                else:
                    answer = await execution.render(field, result)
                await _next(operation, await execution.whole({field.key: answer}))

        try:
            updates = await execution.open_stream(self.context, field, arguments)
            async with aclosing(updates):
                async for update in updates:
                    await tell(update)
        except WebSocketDisconnected:
            raise
        except Exception as error:
            await tell(field.root.refusal(self.context, error))


async def _next(operation: handlers.Operation[Context, None], answer: bytes) -> None:
    await _send(operation, {"type": "next", "payload": msgspec.Raw(answer)})


async def _send(operation: handlers.Operation[Context, None], message: Any) -> None:
    await operation.send_operation_message({"id": operation.id} | message)


class _Socket(ASGIWebSocketAdapter):
    async def send_json(self, message: Mapping[str, object]) -> None:
        try:
            await super().send_json(message)
        except RuntimeError:  # Starlette's and uvicorn's word for a socket that has been closed.
            raise WebSocketDisconnected from None

    async def close(self, code: int, reason: str) -> None:
        """Strawberry's reason may quote what the client sent."""
        await super().close(code, reason.encode()[:_REASON_BYTES].decode(errors="ignore"))


class GraphQLOverWebSocket(GraphQL[Context, None]):
    graphql_transport_ws_handler_class = _Connection
    websocket_adapter_class = _Socket

    def __init__(self, service: Service, planner: Planner) -> None:
        # Any origin may connect: there is no cookie to abuse, and the gate checks the origin.
        super().__init__(
            planner.schema,
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            max_subscriptions_per_connection=MAX_OPERATIONS,
            allowed_origins=["*"],
        )
        self.planner = planner
        self._service = service

    async def get_context(
        self, request: Request | WebSocket, response: Response | WebSocket
    ) -> Context:
        return Context(self._service, Sender(request.scope))

    async def on_ws_connect(self, context: Context) -> None:
        """A browser cannot give a WebSocket headers, so it sends its token on connecting."""
        if isinstance(context.connection_params, dict):
            for name, value in context.connection_params.items():
                if name.lower() == "authorization":
                    context.sender.bearer = read_bearer(str(value))
            context.connection_params.clear()  # They would be kept for as long as the socket.

    def decode_json(self, data: str | bytes) -> object:
        """Reads a request as HTTP does. Strawberry hands its `variables` on without looking."""
        message = _read_message(data)
        if message.type == "subscribe":
            params = read_params(message.payload)
            payload = {"query": params.query, "variables": {"params": params}}
        else:
            payload = msgspec.json.decode(message.payload)
        return {"type": message.type, "id": message.id, "payload": payload}

    def encode_json(self, data: object) -> str:
        return encode(data).decode()
