"""The operations as REST."""

from collections.abc import Iterable, Mapping

from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive

from linkboy.api.access import Caller
from linkboy.api.http import Answer, log_call, problem_response, read_body
from linkboy.api.operation import Operation, Service, encode, parse
from linkboy.api.problems import problem, problem_for
from linkboy.api.stream import event_stream
from linkboy.game.codes import Code

Methods = Mapping[str, Operation]


class Rest:
    def __init__(self, service: Service, operations: Iterable[Operation]) -> None:
        self._service = service
        self._routes: dict[str, dict[str, Operation]] = {}
        for operation in operations:
            self._routes.setdefault(operation.path, {})[operation.method] = operation

    def route(self, path: str) -> tuple[Methods | None, str]:
        """Two look-ups, however many routes there are: an id is always the third segment."""
        parts = path.split("/", 4)
        if path in self._routes or len(parts) < 4 or not parts[3]:
            return self._routes.get(path), ""
        id, parts[3] = parts[3], "{id}"
        return self._routes.get("/".join(parts)), id

    async def respond(
        self, methods: Methods, id: str, caller: Caller, receive: Receive
    ) -> Response:
        operation = methods.get(caller.scope["method"])
        if operation is None:
            allowed = ", ".join(methods)
            response = problem_response(problem(Code.METHOD_NOT_ALLOWED, f"Use {allowed} here."))
            response.headers["allow"] = allowed
            return response
        try:
            response = await self._perform(operation, id, caller, receive)
        except ClientDisconnect:
            raise
        except Exception as error:
            failure = problem_for(error, caller.request_id)
            log_call(caller, operation.name, failure.status, failure.code)
            return problem_response(failure)
        if self._service.log_requests:
            log_call(caller, operation.name, operation.status)
        return response

    async def _perform(
        self, operation: Operation, id: str, caller: Caller, receive: Receive
    ) -> Response:
        call = self._service.call(operation, caller, id, caller.header(b"idempotency-key"))
        if operation.takes_file:
            call.file = await read_body(caller, receive, operation.max_bytes)
        if operation.input and operation.input_is_body:
            body = await read_body(caller, receive, operation.max_bytes)
            call.input = await parse(operation.input, body)
        elif operation.input:
            query = dict(QueryParams(caller.scope["query_string"]))
            if operation.streams and (last_id := caller.header(b"last-event-id")):
                query["after"] = last_id
            call.input = operation.input.model_validate(query, strict=False, by_name=False)

        call.render = encode
        result = await operation.run(call)

        if operation.streams:
            return event_stream(result, caller.request_id, resumed=call.input.after is not None)
        if type(result) is bytes:
            return Answer(result, operation.status, b"application/json")
        content = result if operation.output is str else encode(result)
        response = Response(content, operation.status, media_type=operation.media_type)
        if operation.status == 201:
            response.headers["location"] = f"/v1/sessions/{result.session.id}"
        return response
