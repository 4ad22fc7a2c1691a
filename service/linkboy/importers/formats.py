"""Tells what a file is, and hands it to that format's reader."""

import re

from pydantic import ValidationError

from linkboy.importers import document, native
from linkboy.importers.maps import donjon, watabou
from linkboy.importers.maps.layout import lay_out
from linkboy.importers.result import Converted, explained, quoted, some, unreadable
from linkboy.importers.tables import foundry, roll20, typed
from linkboy.importers.tables.draft import collect

MAX_CELL_FEET = 100

_OUR_KEYS = {"dungeon", "areas", "exits", "tables", "rows"}
_RULESET_KEYS = {"clock", "light", "wandering", "surprise", "pursuit"}
# Most pasted text is valid YAML too, so YAML is known by its keys and the way it nests.
_YAML = re.compile(
    r"""^[ ]*+["']?(?:dungeon|areas|exits|tables|rows|results|rects)["']?:[^\S\n]*+(?:$|[\[{#&])
    | ^extends:[ ] | ^clock:[^\S\n]*+(?:$|[{#])
    | ^[ ]*+-[ ]++\{?(?i:_?id|name|text):\s
    | \A\s*+(?:---\s++)?name:.*+(?:\n(?:[a-zA-Z]++:.*+|[ ]*+))*+\Z
    | \A\s*+\{""",
    re.MULTILINE | re.VERBOSE,
)
_NOT_TEXT = re.compile(r"\s*+(?:<[!?a-zA-Z]|%PDF|\{\\rtf)|(?:[^\0]{0,3}\0){4}")
_KNOWN = (
    "We read Watabou and donjon maps as JSON, Foundry RollTables, Roll20 table exports, tables as "
    "CSV or text, our own dungeons, which have 'areas' or 'tables', and rulesets."
)


def convert(data: bytes, *, cell_feet: int = 10) -> Converted:
    """Reads a map, tables or a ruleset, or raises `Refusal`. `cell_feet` scales a map's grid."""
    if not 1 <= cell_feet <= MAX_CELL_FEET:
        raise unreadable(f"A cell of a map is from 1 to {MAX_CELL_FEET} feet wide.")
    text = document.read_text(data)
    warnings: list[str] = []
    try:
        if _NOT_TEXT.match(text):
            raise unreadable(f"This is a web page, a picture or a formatted document. {_KNOWN}")
        if document.is_json(text) or _YAML.search(text):
            return _from_document(document.parse(text), cell_feet)
        if roll20.COMMAND.search(text):
            return collect(roll20.read(text, warnings), warnings, "roll20")
        return collect(typed.read(text, warnings), warnings, "table")
    except ValidationError as error:
        raise explained(error) from None


def _from_document(parsed: object, cell_feet: int) -> Converted:
    match parsed:
        case dict() if "extends" in parsed:
            return native.read_ruleset(parsed)
        case {"rects": _}:
            return lay_out(watabou.read(parsed), cell_feet, "watabou")
        case {"cells": _, "rooms": _}:
            return lay_out(donjon.read(parsed), cell_feet, "donjon")
        case {"results": _}:
            return collect(foundry.read([parsed]), [], "foundry")
        case [{"results": _}, *_]:
            return collect(foundry.read(list(parsed)), [], "foundry")
        case [{"rows": _}, *_]:
            return native.read({"tables": parsed})
        case dict() if parsed.keys() & _OUR_KEYS:
            return native.read(parsed)
        case dict() if parsed.keys() & _RULESET_KEYS:
            return native.read_ruleset(parsed)
        case dict() if parsed:
            raise unreadable(f"The file has the keys {some([*map(quoted, parsed)])}. {_KNOWN}")
    raise unreadable(f"The file holds no map or table. {_KNOWN}")
