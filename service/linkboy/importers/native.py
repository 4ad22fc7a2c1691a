"""Our own format: a dungeon, what `convert` prints, or tables by themselves."""

from typing import Any

import msgspec
from pydantic import ValidationError

from linkboy.game.specs.dungeon import DungeonSpec
from linkboy.game.words import fresh_id
from linkboy.importers.result import Converted, quoted, some, unreadable

_YES_OR_NO = {"yes": True, "no": False}


def read(document: dict[str, Any]) -> Converted:
    warnings = []
    if "dungeon" in document:
        if others := sorted(document.keys() - {"dungeon", "warnings", "format"}):
            warnings.append(f"Only the dungeon was read, not {some([*map(quoted, others)])}.")
        document = document["dungeon"]
    elif "rows" in document:
        table = {"id": fresh_id(str(document.get("name", "")), (), "table")} | document
        document = {"name": table.get("name", "Table"), "tables": [table], "tableId": table["id"]}
    try:
        dungeon = DungeonSpec.from_data(document)
    except ValidationError as error:
        dungeon = DungeonSpec.from_data(_as_meant(document, error))
    if not dungeon.areas and not dungeon.tables:
        raise unreadable("The dungeon has no areas and no tables.")
    return Converted(dungeon=dungeon, warnings=warnings, format="linkboy")


def _as_meant(document: object, error: ValidationError) -> object:
    """People write `id: 12` and `secret: yes`, which YAML reads as a number and as text."""
    copy = msgspec.json.decode(msgspec.json.encode(document))  # aliases share their values
    for fault in error.errors(include_url=False):
        value = fault["input"]
        if fault["type"] == "string_type" and type(value) is int:
            meant: object = str(value)
        elif fault["type"] == "bool_type" and str(value).lower() in _YES_OR_NO:
            meant = _YES_OR_NO[value.lower()]
        else:
            continue
        *path, key = fault["loc"]
        holder = copy
        for step in path:
            holder = holder[step]
        holder[key] = meant
    return copy
