"""The procedures, the events and the problem codes, as pages of the manual."""

import json
from collections.abc import Iterator
from itertools import groupby

from linkboy.api.json_schemas import Json
from linkboy.api.problems import statuses
from linkboy.game.catalog import PROCEDURES
from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.procedures.procedure import Command

_INTRODUCTION = """\
# Procedures and events

Written by `scripts/generate` from the catalog. [The API guide](api.md) says how to call them.

Each procedure is `POST /v1/sessions/{id}/PATH` in REST, and a mutation of its name in GraphQL.
A field in bold is required. Every input may also carry these:
"""

_CODES_INTRODUCTION = """\
# Problem codes

Written by `scripts/generate` from the code. [The API guide](api.md#problems) says how to handle a
problem. A code keeps its meaning, and a later release may add more, so give each branch a default.
"""


def codes_page() -> str:
    lines = [_CODES_INTRODUCTION, "| Code | Status | Meaning |\n|---|---|---|"]
    for code in Code:
        lines.append(_row(f"`{code}`", " or ".join(map(str, statuses(code))), code.meaning))
    return "\n".join((*lines, ""))


def procedures_page(openapi: Json) -> str:
    return "\n".join(_lines(openapi["components"]["schemas"]))


def _lines(schemas: Json) -> Iterator[str]:
    shared = {str(info.alias) for info in Command.model_fields.values()}
    inputs = {name: schemas[f"{name[0].upper()}{name[1:]}Input"] for name in PROCEDURES}
    yield _INTRODUCTION
    first = next(iter(inputs.values()))
    yield from _table(first, [name for name in first["properties"] if name in shared], set())
    for topic, procedures in groupby(PROCEDURES.values(), lambda procedure: procedure.topic):
        yield f"## {topic.replace('_', ' ').capitalize()}\n"
        for procedure in procedures:
            who = "Referee only" if procedure.referee_only else "Referee or player"
            yield f"### {procedure.name}\n\n{procedure.doc}\n"
            yield f"`/{procedure.path}`. {who}. Example: `{json.dumps(procedure.example)}`\n"
            schema, fields = inputs[procedure.name], procedure.input.model_fields
            facts = {str(fields[name].alias) for name in procedure.referee_fields}
            yield from _table(schema, [f for f in schema["properties"] if f not in shared], facts)

    common = ["type", *Event.__struct_encode_fields__]
    yield f"## Events\n\nEach has {', '.join(f'`{name}`' for name in common)}.\n"
    yield "| Type | Its own fields | Meaning |\n|---|---|---|"
    for tag, target in sorted(schemas["Event"]["discriminator"]["mapping"].items()):
        event = schemas[target.rpartition("/")[2]]
        own = ", ".join(f"`{name}`" for name in event["properties"] if name not in common)
        yield _row(f"`{tag}`", own, event.get("description", ""))
    yield ""


def _table(schema: Json, names: list[str], referees: set[str]) -> Iterator[str]:
    if not names:
        return
    yield "| Field | Type | Meaning |\n|---|---|---|"
    for name in names:
        field = schema["properties"][name]
        notes = [field.get("description", "")]
        if field.get("default"):
            notes.append(f"Default: `{json.dumps(field['default'])}`.")
        if name in referees and "Referee only" not in notes[0]:
            notes.append("Referee only.")
        label = f"**`{name}`**" if name in schema.get("required", ()) else f"`{name}`"
        yield _row(label, _kind(field), " ".join(notes))
    yield ""


def _kind(field: Json) -> str:
    if "$ref" in field:
        return str(field["$ref"].rpartition("/")[2])
    if "anyOf" in field:
        return " or ".join(_kind(each) for each in field["anyOf"] if each != {"type": "null"})
    if "enum" in field:
        return ", ".join(f"`{value}`" for value in field["enum"])
    return f"list of {_kind(field['items'])}" if "items" in field else str(field.get("type", "any"))


def _row(*cells: str) -> str:
    return f"| {' | '.join(' '.join(cell.split()) for cell in cells)} |"
