"""Writes the models, with datamodel-code-generator, and a method for each operation."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template
from pydantic.alias_generators import to_snake
from signatures import Argument, Signatures

Json = dict[str, Any]

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
HEADER = (
    "# Generated from openapi/openapi.json by scripts/generate-sdks. Do not edit.\n"
    "# ruff: noqa: E501, RUF100"
)
# The service checks these. A client that did so too would refuse what a later service allows.
CHECKS = {
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "pattern", "minItems", "maxItems", "uniqueItems"),
    *("minProperties", "maxProperties", "propertyNames"),
}
OPTIONS = """
    --input-file-type openapi --output-model-type pydantic_v2.BaseModel --no-formatters
    --target-python-version 3.11 --target-pydantic-version 2.11
    --snake-case-field --alias-generator to_camel --use-generic-base-class --extra-fields allow
    --open-enums all --enum-field-as-literal all --strict-nullable --use-annotated --use-type-alias
    --use-schema-description --use-field-description --use-single-line-docstring
    --type-overrides {"UnknownEvent.type":"linkboy_sdk.unknown.UnknownType"}
"""
FILE_ARGUMENTS = {
    "files": Argument(
        "file", "Files", True, "A `Path`, an open file, or the contents; or a list of several."
    ),
    "export": Argument(
        "file", "models.Export | File", True, "An export; or its `Path`, open file or contents."
    ),
}


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def name_of(schema: Json) -> str:
    return str(schema["$ref"].rpartition("/")[2])


def loosen(schema: Json) -> None:
    """Leaves a schema its shape, and takes away its checks."""
    if known := schema.pop("x-known-values", None):  # every enum is made open
        del schema["type"]
        schema |= known
    for key in schema.keys() & {*CHECKS, "title"}:
        del schema[key]
    if schema.get("additionalProperties") is False:
        del schema["additionalProperties"]
    for values in schema.pop("patternProperties", {}).values():
        schema["additionalProperties"] = values
    parts = [*schema.get("properties", {}).values(), *schema.get("anyOf", [])]
    parts += [*schema.get("oneOf", []), *schema.get("prefixItems", []), schema.get("items")]
    for part in [*parts, schema.get("additionalProperties")]:
        if isinstance(part, dict):
            loosen(part)


def in_common(properties: list[Json]) -> Json:
    return {key: field for key, field in properties[0].items() if all(key in p for p in properties)}


def admit_unknown_events(schemas: Json) -> None:
    events = [schemas[name_of(each)]["properties"] for each in schemas["Event"]["oneOf"]]
    shared = in_common(events)
    schemas["UnknownEvent"] = {
        "description": "An event of a type that is newer than this SDK.",
        "type": "object",
        "properties": shared | {"type": {"type": "string"}},
        "required": list(shared),
    }
    schemas["KnownEvent"] = schemas["Event"]
    schemas["Event"] = {"anyOf": [ref("KnownEvent"), ref("UnknownEvent")]}


def add_action_input(schemas: Json, operations: list[Json]) -> None:
    """What every procedure takes, and so what any offered action can be given."""
    procedures = [each for each in operations if each["output"] == "models.Outcome"]
    inputs = [schemas[each["input"]]["properties"] for each in procedures]
    schemas["RunActionInput"] = {"type": "object", "properties": in_common(inputs)}


def parameters(operation: Json, of_game: bool) -> Json:
    """A schema for an operation whose input is its URL's parameters."""
    places = {"query"} if of_game else {"query", "path"}
    given = [each for each in operation.get("parameters", []) if each["in"] in places]
    fields = {each["name"]: each["schema"] | {"description": each["description"]} for each in given}
    required = [each["name"] for each in given if each.get("required")]
    return {"type": "object", "properties": fields, "required": required}


def upload(operation: Json) -> str | None:
    if "requestBody" not in operation:
        return None
    return "files" if "multipart/form-data" in operation["requestBody"]["content"] else "export"


def describe(method: str, path: str, operation: Json, schemas: Json, of_game: bool) -> Json:
    """Adds a schema for the operation's input, if it has none."""
    name = operation["operationId"]
    input = f"{name[0].upper()}{name[1:]}Input"
    body = "json" if input in schemas else upload(operation)
    schemas.setdefault(input, parameters(operation, of_game))
    content = success(operation)
    output, plain = content.get("application/json"), "bytes" if "image/png" in content else "str"
    return {
        "name": to_snake(name),
        "method": method.upper(),
        "path": path,
        "input": input,
        "output": f"models.{name_of(output['schema'])}" if output else plain,
        "body": body,
        # These take no key, and a repeat would report a failure after a success.
        "repeatable": name not in {"deleteSession", "revokeToken"},
        "doc": f"{operation['summary']}\n\n{operation.get('description', '')}".strip(),
    }


def success(operation: Json) -> Json:
    return dict(operation["responses"][min(operation["responses"])]["content"])


def run(*command: str | Path, input: str | None = None) -> None:
    subprocess.run([sys.executable, "-m", *command], input=input, text=True, check=True, cwd=ROOT)


def write_operations(output: Path, service: list[Json], game: list[Json]) -> None:
    """Each is a plain method, once sync and once async, which any editor and `help` can read."""
    signatures = Signatures((output / "models.py").read_text(encoding="utf-8"))
    for each in service + game:
        each["arguments"] = signatures.of(each["input"], FILE_ARGUMENTS.get(each["body"]))
    template = Template((HERE / "operations.py.jinja").read_text(), undefined=StrictUndefined)
    extras = signatures.of("RunActionInput")
    operations = template.render(header=HEADER, service=service, game=game, extras=extras)
    (output / "operations.py").write_text(operations, encoding="utf-8")


def generate(output: Path) -> None:
    document = json.loads((ROOT / "openapi/openapi.json").read_bytes())
    schemas = document["components"]["schemas"]
    service: list[Json] = []
    game: list[Json] = []
    for path, methods in document.pop("paths").items():
        for method, operation in methods.items():
            if "text/event-stream" not in success(operation):
                of_game = path.startswith("/v1/sessions/{id}")
                described = describe(method, path, operation, schemas, of_game)
                (game if of_game else service).append(described)
    admit_unknown_events(schemas)
    add_action_input(schemas, game)
    for schema in schemas.values():
        loosen(schema)

    output.mkdir(parents=True, exist_ok=True)
    (output / "__init__.py").touch()
    options = [*OPTIONS.split(), "--custom-file-header", HEADER, "--output", f"{output}/models.py"]
    run("datamodel_code_generator", *options, input=json.dumps(document))
    write_operations(output, service, game)
    ruff = ["--quiet", "--no-cache", "--config", "pyproject.toml", str(output)]
    # Said outright, or imports would be sorted another way when the output is outside the package.
    first_party = "lint.isort.known-first-party = ['linkboy_sdk']"
    run("ruff", "check", "--fix-only", "--config", first_party, *ruff)
    run("ruff", "format", *ruff)


if __name__ == "__main__":
    generate(Path(sys.argv[1]))
