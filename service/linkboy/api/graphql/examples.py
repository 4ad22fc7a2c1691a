"""A working example of each root field, made from its operation's own."""

from collections.abc import Iterable
from enum import Enum
from typing import Any

import msgspec
from pydantic import BaseModel

from linkboy.api.graphql.fields import RootField
from linkboy.api.graphql.run_action import RunAction
from linkboy.api.operation import Needs

_EVENTS = "events { type text }"
_SELECTIONS = {
    "Outcome": f"version {_EVENTS}",
    "FilesAdded": f"warnings format {_EVENTS}",
    "CreatedSession": "session { id } tokens { referee player spectator }",
    "SessionView": "version clock { turn } lights { id state remainingSeconds }",
    "MapView": "areas { id name } exits { id }",
    "ActionsView": "actions { procedure label input }",
    "LogPage": f"entries {{ version {_EVENTS} }} next",
    "Update": f"cursor entries {{ version {_EVENTS} }}",
    "TokenList": "tokens { id role name }",
    "IssuedToken": "id token",
    "AddedWebhook": "id secret",
    "WebhookInfo": "id state",
    "WebhookList": "webhooks { id state sentUpTo lastFailure { detail } }",
    "RulesetList": "rulesets { id name }",
}

_GREETING = """\
# Press the play button to choose an example.
# Run CreateSession, then fill in the tabs below:
#
# Variables: {"sessionId": "ID"}
# Headers:   {"Authorization": "Bearer TOKEN"}
#
# Hover over a field to see what its example needs.
"""


def example(field: RootField) -> str:
    operation = field.operation
    variables, arguments = "", []
    if operation.needs is Needs.TOKEN:
        variables, arguments = "($sessionId: ID!)", ["sessionId: $sessionId"]
    elif "{id}" in operation.path:
        arguments = ['id: "odd"']
    if operation.example is None:
        variables, arguments = "($file: JSON!)", ["file: $file"]
    elif isinstance(field, RunAction):
        arguments += (f"{name}: {_literal(each)}" for name, each in operation.example.items())
    elif operation.takes_file:
        arguments.append(f"file: {_literal(operation.example)}")
    elif operation.input and operation.input_is_body:
        arguments.append(f"input: {_literal(operation.input.from_data(operation.example))}")
    call = f"{field.name}({', '.join(arguments)})" if arguments else field.name
    result = field.result.__name__
    selection = _SELECTIONS.get(result) or " ".join(field.result.__struct_encode_fields__)
    return (
        f"{field.kind} {operation.title}{variables} {{\n"
        f"  {call} {{\n"
        f"    ... on {result} {{ {selection} }}\n"
        f"    ... on Refusal {{ code detail }}\n"
        f"  }}\n"
        f"}}"
    )


def all_examples(fields: Iterable[RootField]) -> str:
    return "\n".join((_GREETING, *(f"{example(field)}\n" for field in fields)))


def _literal(value: Any) -> str:
    """Parsed input, not its JSON, because only the model knows which strings are enums."""
    if isinstance(value, BaseModel):
        value = {
            info.alias: getattr(value, name)
            for name, info in type(value).model_fields.items()
            if name in value.model_fields_set
        }
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_literal(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_literal, value)) + "]"
    if isinstance(value, Enum):
        return str(value.value)
    return msgspec.json.encode(value).decode().removesuffix(".0")
