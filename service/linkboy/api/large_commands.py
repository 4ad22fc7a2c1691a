"""Large commands. One may be as large as its schema allows, from a token that could use it."""

import asyncio
import json
import math
import re
from functools import cache

from linkboy.api.access import Sender
from linkboy.api.json_schemas import Json
from linkboy.api.operation import (
    COMMAND_BYTES,
    LARGE_COMMAND_BYTES,
    Call,
    Needs,
    Operation,
    Service,
)
from linkboy.game.catalog import PROCEDURES
from linkboy.game.play import Role
from linkboy.game.refusal import Forbidden
from linkboy.game.specs import pieces
from linkboy.game.specs.base import Spec
from linkboy.game.specs.pieces import Unread
from linkboy.jobs.process import Caps
from linkboy.sessions.grants import TOKEN

PLAYER_BYTES = 256 << 10
"""Enough for all that a player may give: the long lists are the referee's facts."""
HOUSE_RULES_BYTES = 2 << 20
"""They are any JSON to their model, and the ruleset that they make is checked all at once."""

_CAPS = Caps(30, 200, "reading a command")
_MIB = 1 << 20
_WIDEST = "🕯"  # Escaped, it takes twelve bytes.
_NUMBER_BYTES = len("-1.2345678901234567e-123")


def body_limit(operation: Operation) -> int:
    if operation.input and operation.input_is_body and operation.needs is Needs.TOKEN:
        return _limit(operation.input)
    return operation.max_bytes


async def limit_for_caller(operation: Operation, call: Call) -> int:
    """Checks the token. Ask before reading past `max_bytes`, which is what anyone may send."""
    limit = body_limit(operation)
    if limit == operation.max_bytes:
        return limit
    role = await _role(call)
    if role is Role.REFEREE:
        return limit
    if role is Role.SPECTATOR:
        raise Forbidden("A spectator's token can only watch.")
    if operation.name not in PROCEDURES or PROCEDURES[operation.name].referee_only:
        raise Forbidden("Only the referee may do that.")
    return min(limit, PLAYER_BYTES)


async def limit_for_sender(service: Service, sender: Sender) -> int:
    """For a request that names its operation only in its body, as GraphQL's does."""
    if service.gate.client(sender):
        return LARGE_COMMAND_BYTES
    if not (token := TOKEN.fullmatch(sender.bearer)):
        return 0
    role = await _role(Call(service.sessions, token[1], sender.bearer, None))
    return {Role.REFEREE: LARGE_COMMAND_BYTES, Role.PLAYER: PLAYER_BYTES}.get(role, 0)


async def check_uploader(operation: Operation, call: Call) -> None:
    """Only the referee sends files to a game. Ask before reading one."""
    if operation.needs is Needs.TOKEN and await _role(call) is not Role.REFEREE:
        raise Forbidden("Only the referee may do that.")


async def _role(call: Call) -> Role:
    return await call.sessions.read(call.id, call.credential, lambda play: play.viewer.role)


def may_be_large(sender: Sender) -> bool:
    announced = int(sender.headers.get(b"content-length", 0))
    return announced > COMMAND_BYTES or b"transfer-encoding" in sender.headers


async def read_input(
    operation: Operation, call: Call, text: bytes, *, null_is_omitted: bool = False
) -> Spec | Unread[Spec]:
    """A large new session stays unread, for the process that will set it up."""
    assert operation.input
    if pieces.is_short(text):
        return pieces.read(operation.input, text or b"{}", null_is_omitted=null_is_omitted)
    unread = Unread(operation.input, text, null_is_omitted)
    if operation.needs is not Needs.TOKEN and len(text) > COMMAND_BYTES:
        return unread
    # Players are many, and must not be able to fill the queue for the processes.
    if len(text) <= PLAYER_BYTES:
        return await asyncio.to_thread(unread.read)
    return await call.sessions.jobs.run(_CAPS, Unread.read, unread)


@cache
def _limit(model: type[Spec]) -> int:
    schema = model.model_json_schema()
    size = largest(schema, schema.get("$defs", {}))
    # Lists of long texts multiply to gigabytes, and a schema cannot bound their sum.
    size = min(
        size, HOUSE_RULES_BYTES if "house_rules" in model.model_fields else LARGE_COMMAND_BYTES
    )
    return COMMAND_BYTES if size <= COMMAND_BYTES else math.ceil(size / _MIB) * _MIB


def largest(schema: Json, named: Json) -> float:
    """The most bytes that `json.dumps` can make of a value that fits. It may be infinite."""
    if "$ref" in schema:
        return largest(named[schema["$ref"].rpartition("/")[2]], named)
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return max(largest(branch, named) for branch in branches)
    if "enum" in schema:
        return max(len(json.dumps(value)) for value in schema["enum"])
    match schema.get("type"):
        case "null" | "boolean":
            return len("false")
        case "integer" if {"minimum", "maximum"} <= schema.keys():
            return max(len(str(schema[bound])) for bound in ("minimum", "maximum"))
        case "integer" | "number":
            return _NUMBER_BYTES
        case "string" if "maxLength" in schema:
            widest = _WIDEST if re.search(schema.get("pattern", ""), _WIDEST) else "a"
            return 2 + (len(json.dumps(widest)) - 2) * int(schema["maxLength"])
        case "array" if {"maxItems", "items"} <= schema.keys():
            return 2 + int(schema["maxItems"]) * (largest(schema["items"], named) + 2)
        case "object" if schema.get("additionalProperties") is False and "properties" in schema:
            fields = schema["properties"].items()
            return 2 + sum(len(f'"{name}": , ') + largest(each, named) for name, each in fields)
        case "object" if {"maxProperties", "propertyNames"} <= schema.keys():
            key = largest(schema["propertyNames"] | {"type": "string"}, named)
            value = largest(schema.get("additionalProperties") or {}, named)
            return 2 + int(schema["maxProperties"]) * (key + value + len(": , "))
    return math.inf
