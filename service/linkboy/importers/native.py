"""Our own format: a dungeon, what `convert` prints, tables by themselves, or a ruleset."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, reduce
from operator import getitem
from typing import Any

import msgspec
from pydantic import ValidationError

from linkboy import rulesets
from linkboy.game.specs import pieces
from linkboy.game.specs.dungeon import DungeonSpec
from linkboy.game.specs.faults import Path, faults_of, meant_path
from linkboy.game.words import fresh_id
from linkboy.importers.result import Converted, quoted, refusal_for, some, unreadable

_YES_OR_NO = {"yes": True, "no": False}


def read(document: dict[str, Any]) -> Converted:
    warnings = []
    if "dungeon" in document:
        given = {key for key, value in document.items() if value is not None}
        if others := sorted(given - {"dungeon", "warnings", "format"}):
            warnings.append(f"Only the dungeon was read, not {some([*map(quoted, others)])}.")
        document = document["dungeon"]
    elif "rows" in document:
        table = {"id": fresh_id(str(document.get("name", "")), (), "table")} | document
        document = {"name": table.get("name", "Table"), "tables": [table], "tableId": table["id"]}
    try:
        dungeon = _checked(document)
    except ValidationError:  # only now, as it walks the whole document
        dungeon = _checked_through(_as_meant(document))
    if not (dungeon.areas or dungeon.tables or any(each.picture for each in dungeon.levels)):
        raise unreadable("The dungeon has no areas and no tables.")
    return Converted(dungeon=dungeon, warnings=warnings, format="linkboy")


def read_ruleset(document: Mapping[str, Any]) -> Converted:
    return Converted(
        dungeon=DungeonSpec(),
        warnings=["This is a ruleset, with no map or tables. Give it as a new session's ruleset."],
        format="ruleset",
        ruleset=rulesets.from_document(document),
    )


def _checked(document: object) -> DungeonSpec:
    return pieces.read(DungeonSpec, msgspec.json.encode(document))


def _checked_through(document: object) -> DungeonSpec:
    """Whether its parts hang together is only checked once each is right. So that those faults
    are told in the same refusal, it is checked again without the keys that are at fault."""
    try:
        return _checked(document)
    except ValidationError as error:
        faults = faults_of(error)
    for fault in faults:
        _take_out(document, meant_path(fault.path, fault.name))
    try:
        _checked(document)
    except ValidationError as error:
        faults += [each for each in faults_of(error) if each.name == "value_error"]
    raise refusal_for(faults)


def _take_out(document: Any, path: Path) -> None:
    with suppress(LookupError, TypeError):
        if isinstance(key := path[-1], str) and key not in ("id", "areas", "tables"):
            del reduce(getitem, path[:-1], document)[key]


@cache
def _keys_of_type(name: str) -> set[str]:
    def is_of_type(field: dict[str, Any]) -> bool:
        kinds = [each.get("items", each) for each in field.get("anyOf", [field])]
        return any(each.get("type") == name for each in kinds)

    schema = DungeonSpec.model_json_schema()
    models = (schema, *schema["$defs"].values())
    fields = (pair for model in models for pair in model.get("properties", {}).items())
    return {key for key, field in fields if is_of_type(field)}


def _as_meant(value: object, key: object = None) -> object:
    """People write `id: 12` and `secret: yes`, which YAML reads as a number and as text."""
    if isinstance(value, dict):
        return {name: _as_meant(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_as_meant(each, key) for each in value]
    if type(value) is int and key in _keys_of_type("string") - _keys_of_type("integer"):
        return str(value)
    if isinstance(value, str) and key in _keys_of_type("boolean"):
        return _YES_OR_NO.get(value.lower(), value)
    return value
