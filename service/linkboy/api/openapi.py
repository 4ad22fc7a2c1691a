"""The operations as an OpenAPI 3.1 document."""

from importlib.metadata import version

from pydantic import BaseModel

from linkboy.api.json_schemas import (
    COMPONENTS,
    Json,
    house_rules_components,
    input_components,
    output_components,
    ref,
    rewrite,
)
from linkboy.api.large_commands import body_limit
from linkboy.api.operation import KEY_LENGTH, Needs, Operation
from linkboy.api.operations import OPERATIONS
from linkboy.api.problems import CODES_DOC, Problem, in_units
from linkboy.game.catalog import EVENTS
from linkboy.game.codes import Code
from linkboy.game.ruleset.model import Ruleset
from linkboy.game.specs.dungeon import DungeonSpec

_INTRODUCTION = """\
Runs the dungeon crawl's bookkeeping for any client: time, light, doors, traps, wandering \
monsters, surprise and pursuit. The same operations are in [GraphQL](graphql).

To try it, execute **Start a game**. This page then sends that session's id in place of \
`SESSION_ID`, with its referee's token. Use **Authorize** to give an API key or another token."""

_STREAM = """

Server-sent events. An update is any `entry` messages, each a `LogEntry` with its version as the \
id; then `map`, a `MapChanges`, and `actions`, an `ActionsView`, if `views` asks for them and they \
have changed; and last `session`, a `SessionView`. The first update has each view whole. `problem` \
is a `Problem`, and ends the stream. To resume, send the last id as `Last-Event-ID` or `after`."""

_PROBLEMS = {
    401: ("Unauthorized", "The token or key is missing, wrong or revoked."),
    403: ("Forbidden", "This token may not ask for that."),
    404: ("NotFound", "There is no such thing, or not for this token."),
    409: ("Refused", "The rules or the state of the game refuse it."),
    413: ("TooLarge", "The body is past its limit."),
    422: ("Invalid", "The input is outside the schema."),
    429: ("RateLimited", "Too many requests. Wait for `Retry-After` seconds."),
    503: ("StoreAway", "The store is away. It may have committed: retry with the same key."),
}
_BINARY = {"type": "string", "format": "binary"}
_SECURITY: dict[Needs, list[Json]] = {
    Needs.NOTHING: [],
    Needs.TOKEN: [{"token": []}],
    Needs.KEY: [{"key": []}, {}],
}


def openapi() -> Json:
    paths: dict[str, Json] = {}
    for operation in OPERATIONS.values():
        paths.setdefault(operation.path, {})[operation.method.lower()] = _operation(operation)
    topics = dict.fromkeys(operation.topic for operation in OPERATIONS.values())
    document = {
        "openapi": "3.1.0",
        "info": {
            "title": "Linkboy",
            "version": version("linkboy"),
            "description": _INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "tags": [{"name": topic} for topic in topics],
        "paths": paths,
        "components": {
            "schemas": _schemas(),
            "responses": {
                name: {
                    "description": description,
                    "content": {"application/problem+json": {"schema": ref("Problem")}},
                }
                for name, description in _PROBLEMS.values()
            },
            "securitySchemes": {
                "token": _bearer("A session's token: a referee's, a player's or a spectator's."),
                "key": _bearer("One of `LINKBOY_API_KEYS`. A local client needs none."),
            },
        },
    }
    return _with_public_names(document)


def _bearer(description: str) -> Json:
    return {"type": "http", "scheme": "bearer", "description": description}


def _schemas() -> Json:
    operations = OPERATIONS.values()
    bodies = [each for each in operations if each.input and each.input_is_body]
    inputs = input_components(
        [Ruleset, DungeonSpec, *(each.input for each in operations if each.input)]
    )
    # Named for the operation, as in GraphQL, even where two of them share a model.
    named = {f"{each.title}Input": inputs[each.input.__name__] for each in bodies if each.input}
    for body in named.values():
        if "houseRules" in body["properties"]:
            body["properties"]["houseRules"] = _house_rules(body["properties"]["houseRules"])
    structs = [each.output for each in operations if not issubclass(each.output, BaseModel | str)]
    outputs = output_components([Problem, *structs])
    for name in outputs.keys() & (inputs | named).keys():
        if "enum" not in outputs[name] or {*outputs[name]["enum"]} != {*inputs[name]["enum"]}:
            raise TypeError(f"Two types are named {name}.")
    tags = {str(event.__struct_config__.tag): event.__name__ for event in EVENTS}
    event = {
        "description": "Something that happened. New types may be added: ignore those unknown.",
        "oneOf": [ref(name) for name in tags.values()],
        "discriminator": {
            "propertyName": "type",
            "mapping": {tag: COMPONENTS + name for tag, name in tags.items()},
        },
    }
    linked: Json = rewrite(outputs, lambda node: ref("Event") if "discriminator" in node else node)
    # A code stays a plain string, because an enum is closed, and generators wrap an `anyOf`.
    for name in ("Problem", "Overruled"):
        linked[name]["properties"]["code"]["x-known-values"] = ref("ProblemCode")
    ours = {"Event": event, "ProblemCode": _problem_codes()}
    return linked | inputs | named | house_rules_components() | ours


def _problem_codes() -> Json:
    return {
        "description": CODES_DOC,
        "type": "string",
        "enum": [code.value for code in Code],
        "x-enum-descriptions": [code.meaning for code in Code],
    }


def _house_rules(field: Json) -> Json:
    """The model holds them as a plain object, until it knows which ruleset they are laid over."""
    return ref("HouseRules") | {key: field[key] for key in field.keys() & {"description"}}


def _with_public_names(document: Json) -> Json:
    """Keeps the schemas that are used, under names that make good class names in an SDK."""
    schemas = document["components"]["schemas"]
    document["components"]["schemas"] = {}
    waiting: list[str] = []

    def public(name: str) -> str:
        words = name.split("_")
        return "".join(word[:1].upper() + word[1:] for word in words)

    def relink(node: Json) -> Json:
        if not str(node.get("$ref")).startswith(COMPONENTS):
            return node
        waiting.append(node["$ref"].removeprefix(COMPONENTS))
        return node | ref(public(waiting[-1]))

    document = dict(rewrite(document, relink))
    used: Json = {}
    while waiting:
        if (name := waiting.pop()) not in used:
            used[name] = rewrite(schemas[name], relink) | {"title": public(name)}
    for name in sorted(used):
        if document["components"]["schemas"].setdefault(public(name), used[name]) is not used[name]:
            raise TypeError(f"Two types are named {public(name)}.")
    return document


def _operation(operation: Operation) -> Json:
    summary, _, more = operation.doc.partition("\n\n")
    described = {
        "operationId": operation.name,
        "summary": summary.replace("\n", " "),
        "description": (more + (_STREAM if operation.streams else "")).strip(),
        "tags": [operation.topic],
        "parameters": _parameters(operation),
        "requestBody": _with_limit(_body(operation), body_limit(operation)),
    }
    return {key: value for key, value in described.items() if value} | {
        "security": _SECURITY[operation.needs],
        "responses": {str(operation.status): _success(operation)}
        | ({"304": {"description": "It has not changed."}} if operation.tagged else {})
        | {
            str(status): {"$ref": f"#/components/responses/{_PROBLEMS[status][0]}"}
            for status in _failures(operation)
        },
    }


def _parameters(operation: Operation) -> list[Json]:
    parameters: list[Json] = []

    def add(name: str, place: str, description: str, schema: Json, **more: object) -> None:
        parameters.append(
            {"name": name, "in": place, "description": description, "schema": schema, **more}
        )

    if "{id}" in operation.path:
        of_session = operation.needs is Needs.TOKEN
        whose, example = ("session", "SESSION_ID") if of_session else ("ruleset", "odd")
        add("id", "path", f"The {whose}'s id.", {"type": "string"}, required=True, example=example)
    if operation.input and not operation.input_is_body:
        fields = input_components([operation.input])[operation.input.__name__]["properties"]
        for name, field in fields.items():
            # A URL has no null: leave the parameter out.
            more = {"explode": False} if field.get("type") == "array" else {}
            add(name, "query", field.pop("description"), field.get("anyOf", [field])[0], **more)
    if operation.streams:
        text = "The last id that was received. It overrides `after`."
        add("Last-Event-ID", "header", text, {"type": "string", "pattern": "^[0-9]{0,9}$"})
    if operation.tagged:
        text = "The `ETag` of a copy in hand. If it is still right, the answer is a 304."
        add("If-None-Match", "header", text, {"type": "string"})
    if operation.takes_key:
        key = {"type": "string", "maxLength": KEY_LENGTH}
        add("Idempotency-Key", "header", operation.key_doc, key)
    return parameters


def _with_limit(body: Json | None, limit: int) -> Json | None:
    """JSON Schema has no word for the size of a whole body."""
    if body is None:
        return None
    description = f"{body.get('description', '')} At most {in_units(limit)}.".strip()
    return body | {"description": description, "x-max-bytes": limit}


def _body(operation: Operation) -> Json | None:
    if operation.input and operation.input_is_body:
        content = {"schema": ref(f"{operation.title}Input"), "example": operation.example}
        return {"required": operation.input_is_required, "content": {"application/json": content}}
    if not operation.takes_file:
        return None
    if operation.example is None:
        return {"required": True, "content": {"application/json": {"schema": ref("Export")}}}
    return {
        "required": True,
        "description": "One file, whatever its content type; or several, as a form or a zip.",
        "content": {
            "text/plain": {"schema": {"type": "string"}, "example": operation.example},
            "application/octet-stream": {"schema": _BINARY},
            "multipart/form-data": {
                "schema": {
                    "type": "object",
                    "properties": {"files": {"type": "array", "items": _BINARY}},
                }
            },
        },
    }


def _success(operation: Operation) -> Json:
    schema: Json = {"type": "string"} if operation.output is str else ref(operation.output.__name__)
    if operation.streams:
        schema = _stream_message()
    if operation.gives_picture:
        tag = {"description": "A hash of this file alone.", "schema": {"type": "string"}}
        content = {f"image/{kind}": {"schema": _BINARY} for kind in ("png", "jpeg", "webp")}
        return {"description": "Done.", "content": content, "headers": {"ETag": tag}}
    response: Json = {"description": "Done.", "content": {operation.media_type: {"schema": schema}}}
    if operation.tagged:
        tag = {"description": "A hash of it, without its version.", "schema": {"type": "string"}}
        response["headers"] = {"ETag": tag}
    if operation.status == 201:
        location = {"description": "The new session's path.", "schema": {"type": "string"}}
        response["headers"] = {"Location": location}
    if operation.name == "createSession":
        response["links"] = {
            name: {"operationId": name, "parameters": {"id": "$response.body#/session/id"}}
            for name, each in OPERATIONS.items()
            if each.needs is Needs.TOKEN
        }
    return response


def _stream_message() -> Json:
    """OpenAPI 3.1 has no word for a sequence, so tools take the schema for one message's."""
    kinds = {
        "entry": "LogEntry",
        "map": "MapChanges",
        "actions": "ActionsView",
        "session": "SessionView",
        "problem": "Problem",
    }
    text = {"type": "string"}
    return {
        "oneOf": [
            {
                "type": "object",
                "required": ["event", "data"],
                "properties": {
                    "id": text,
                    "event": text | {"const": event},
                    "data": text
                    | {"contentMediaType": "application/json", "contentSchema": ref(name)},
                },
            }
            for event, name in kinds.items()
        ]
    }


def _failures(operation: Operation) -> list[int]:
    if operation.needs is Needs.NOTHING:
        return [404] if "{id}" in operation.path else []
    statuses = [401, 409, 422, 429, 503]
    statuses += [403, 404] if operation.needs is Needs.TOKEN else []
    statuses += [413] if operation.method == "POST" else []
    return sorted(statuses)
