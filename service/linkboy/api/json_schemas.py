"""Our types as JSON Schema: the components of the OpenAPI document, and the files' schemas."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from linkboy.game.archive import Export
from linkboy.game.ruleset.model import Ruleset, RulesetExtension, house_rules_schema
from linkboy.game.specs.dungeon import DungeonSpec

Json = dict[str, Any]

COMPONENTS = "#/components/schemas/"
DIALECT = GenerateJsonSchema.schema_dialect


class _Untitled(GenerateJsonSchema):
    """A title on each field would make SDK generators name a type after it."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def ref(name: str) -> Json:
    return {"$ref": COMPONENTS + name}


def rewrite(node: Any, change: Callable[[Json], Json]) -> Any:
    """Applies `change` to every object in a schema, innermost first."""
    if isinstance(node, list):
        return [rewrite(each, change) for each in node]
    if isinstance(node, dict):
        return change({key: rewrite(each, change) for key, each in node.items()})
    return node


def input_components(models: Iterable[type[BaseModel]]) -> Json:
    _, schema = models_json_schema(
        [(model, "validation") for model in models],
        ref_template=COMPONENTS + "{model}",
        schema_generator=_Untitled,
    )
    return dict(rewrite(schema["$defs"], _one_of))


def output_components(structs: Iterable[Any]) -> Json:
    _, components = msgspec.json.schema_components(
        structs, schema_hook=lambda model: ref(model.__name__), ref_template=COMPONENTS + "{name}"
    )
    for component in components.values():
        # Every field is always sent.
        if fields := component.get("properties"):
            component["required"] = list(fields)
            for field in fields.values():
                field.pop("default", None)
    return dict(rewrite(components, _type_strings))


def house_rules_components() -> Json:
    """`HouseRules`, `RulesetExtension`, and a `Partial` twin of each section of a ruleset."""
    schema = house_rules_schema()
    defs = schema.pop("$defs")
    names = {name: f"Partial{name}" if "properties" in defs[name] else name for name in defs}

    def relink(node: Json) -> Json:
        if isinstance(node.get("title"), str):
            del node["title"]
        return node | ref(names[node["$ref"].rpartition("/")[2]]) if "$ref" in node else node

    partial = {names[name]: each for name, each in defs.items() if names[name] != name}
    extension = RulesetExtension.model_json_schema() | {"additionalProperties": False}
    extension["properties"] |= schema["properties"]
    wholes = {"HouseRules": schema, "RulesetExtension": extension}
    return dict(rewrite(wholes | partial, lambda node: _one_of(relink(node))))


def _ruleset_file() -> Json:
    def local(node: Json) -> Json:
        if not isinstance(node.get("$ref"), str):
            return node
        return node | {"$ref": node["$ref"].replace(COMPONENTS, "#/$defs/")}

    defs = input_components([Ruleset]) | house_rules_components()
    del defs["HouseRules"]
    schema = {"title": "Ruleset", "oneOf": [ref("Ruleset"), ref("RulesetExtension")], "$defs": defs}
    return dict(rewrite(schema, local))


def file_schemas() -> dict[str, Json]:
    schemas = {
        "ruleset": _ruleset_file(),
        "dungeon": DungeonSpec.model_json_schema(schema_generator=_Untitled),
        "export": msgspec.json.schema(Export),
    }
    return {name: {"$schema": DIALECT} | schema for name, schema in schemas.items()}


def _one_of(node: Json) -> Json:
    """Our unions never overlap, and some generators would merge the branches of an `anyOf`."""
    branches = [each for each in node.get("anyOf", ()) if each != {"type": "null"}]
    if len(branches) < 2:
        return node
    return {"oneOf" if key == "anyOf" else key: value for key, value in node.items()}


def _type_strings(node: Json) -> Json:
    """msgspec gives an enum no type, and generators want one."""
    values = node.get("enum")
    is_text = isinstance(values, list) and all(isinstance(value, str) for value in values)
    return node | {"type": "string"} if is_text else node
