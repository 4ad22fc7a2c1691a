"""GraphQL over a WebSocket, for subscriptions: Strawberry's `graphql-transport-ws`."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket
from strawberry.asgi import GraphQL
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL

from linkboy.api.access import Sender, read_bearer
from linkboy.api.graphql.fields import Context
from linkboy.api.graphql.schema import Schema
from linkboy.api.operation import Service, encode


class GraphQLOverWebSocket(GraphQL[Context, None]):
    def __init__(self, service: Service, schema: Schema) -> None:
        # Any origin may connect: there is no cookie to abuse, and the gate checks the origin.
        super().__init__(
            schema, subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL], allowed_origins=["*"]
        )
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

    def encode_json(self, data: object) -> str:
        return encode(data).decode()
