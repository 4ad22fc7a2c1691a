"""The operations as REST."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive

from linkboy.api import download, misplaced, tagging
from linkboy.api.access import Sender
from linkboy.api.http import Answer, log_call, problem_response, read_body
from linkboy.api.large_commands import check_uploader, limit_for_caller, may_be_large, read_input
from linkboy.api.operation import COMMAND_BYTES, Operation, Service, encode
from linkboy.api.problems import problem, problem_for
from linkboy.api.stream import event_stream
from linkboy.game.codes import Code

Methods = Mapping[str, Operation]


class RestApi:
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
        self, methods: Methods, id: str, sender: Sender, receive: Receive
    ) -> Response:
        operation = methods.get(sender.scope["method"])
        if operation is None:
            allowed = ", ".join(methods)
            response = problem_response(problem(Code.METHOD_NOT_ALLOWED, f"Use {allowed} here."))
            response.headers["allow"] = allowed
            return response
        try:
            if operation.max_bytes > COMMAND_BYTES or may_be_large(sender):
                with self._service.body_room.share(receive) as within_room:
                    response = await self._perform(operation, id, sender, within_room)
            else:
                response = await self._perform(operation, id, sender, receive)
        except ClientDisconnect:
            raise
        except Exception as error:
            failure = problem_for(error, sender.request_id)
            log_call(sender, operation.name, failure.status, failure.code)
            return problem_response(failure)
        if self._service.log_requests:
            log_call(sender, operation.name, operation.status)
        return response

    async def _perform(
        self, operation: Operation, id: str, sender: Sender, receive: Receive
    ) -> Response:
        call = self._service.call(operation, sender, id, sender.header(b"idempotency-key"))
        if operation.takes_file:
            await check_uploader(operation, call)
            call.file = await read_body(sender, receive, operation.max_bytes)
            call.file_type = sender.header(b"content-type")
            misplaced.check(operation, call.file)
        if operation.input and operation.input_is_body:
            higher_limit = partial(limit_for_caller, operation, call)
            body = await read_body(sender, receive, operation.max_bytes, higher_limit)
            misplaced.check(operation, body)
            call.input = await read_input(operation, call, body)
        elif operation.input:
            query = _query(sender)
            check = partial(operation.input.model_validate, strict=False, by_name=False)
            call.input = check(query)
            if operation.streams and (last_id := sender.header(b"last-event-id")):
                call.input = check(query | {"after": last_id})

        if operation.streams:
            resumed = call.input.after is not None
            respond = partial(event_stream, request_id=sender.request_id, resumed=resumed)
            return await operation.run(call, respond)
        if operation.tagged:
            tagged = download.picture if operation.gives_picture else partial(_tagged, operation)
            known_tags = sender.header(b"if-none-match")
            return await operation.run(call, partial(tagged, known_tags=known_tags))
        if operation.in_parts:
            respond_in_parts = partial(download.response, media_type=operation.media_type)
            return await (await operation.run(call, respond_in_parts))
        return await operation.run(call, partial(_response, operation))


def _query(sender: Sender) -> dict[str, Any]:
    """A list is given with commas, or by repeating its name."""
    params = QueryParams(sender.scope["query_string"])
    query: dict[str, Any] = dict(params)
    if "views" in params:
        query["views"] = [
            each for text in params.getlist("views") for each in text.split(",") if each
        ]
    return query


def _tagged(operation: Operation, view: Any, known_tags: str) -> Response:
    body = view.encode() if operation.output is str else encode(view)
    return tagging.answer(body, operation.media_type, tagging.of_view(body), known_tags)


def _response(operation: Operation, result: Any) -> Response:
    if operation.output is str:
        return Response(result, operation.status, media_type=operation.media_type)
    response = Answer(encode(result), operation.status, b"application/json")
    if operation.status == 201:
        response.headers["location"] = f"/v1/sessions/{result.session.id}"
    return response
