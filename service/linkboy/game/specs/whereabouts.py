"""Says where a fault is as its author would: `area 12, trap 'Pit', damage`, not `areas[47]`."""

from collections.abc import Sequence
from typing import Any

from linkboy.game.words import listed, spaced

_NOUNS = {
    "characters": "character",
    "parties": "party",
    "areas": "area",
    "exits": "exit",
    "levels": "level",
    "tables": "table",
    "rows": "row",
    "creatures": "creature",
    "traps": "trap",
    "treasure": "treasure",
    "items": "item",
    "edits": "edit",
    "walls": "wall",
    "results": "row",
    "log": "log entry",
    "events": "event",
}
_MAP_PARTS = {"areas", "exits", "levels", "tables", "edits"}
_NAMING = ("label", "id", "_id", "title", "name", "text")
_LENGTH = 60


def in_a_map(path: Sequence[str | int]) -> bool:
    return not _MAP_PARTS.isdisjoint(path)


def in_words(key: str) -> str:
    """`mapSize` or `map_size` as `map size`."""
    return spaced(key).replace("_", " ").strip()


def whereabouts(document: Any, path: Sequence[str | int]) -> str:
    """`document` is the input, parsed. The path may go further than it does."""
    steps: list[str] = []
    keys: list[str] = []
    for step in path:
        inside = _part(document, step)
        if isinstance(step, int):
            holder = keys.pop() if keys else ""
            steps += map(in_words, keys) if keys != ["dungeon"] else []
            steps.append(_named(holder, inside, step + 1))
            keys = []
        else:
            keys.append(step[:_LENGTH])
        document = inside
    return ", ".join(filter(None, [*steps, ".".join(keys)]))


def _part(document: Any, step: Any) -> Any:
    try:
        return document[step] if isinstance(document, dict | list) else None
    except (LookupError, TypeError):
        return None


def _named(holder: str, thing: Any, number: int) -> str:
    noun = _NOUNS.get(holder)
    if not noun:
        return f"{in_words(holder)} number {number}".strip()
    given = thing if isinstance(thing, dict) else {}
    if noun == "edit":
        return f"edit number {number}{_subject(next(iter(given.values()), None))}"
    for key in ("level",) if noun == "level" else _NAMING:
        if type(name := given.get(key)) in (str, int) and name != "":
            return f"{noun} {name}" if noun == "level" else f"{noun} {_quoted(name)}"
    if isinstance(ends := given.get("between"), list) and ends:
        return f"exit between {listed(map(_quoted, ends[:2]))}"
    return f"{noun} number {number}"


def _subject(edit: Any) -> str:
    """What an edit is about, in brackets."""
    match edit:
        case {"areaId": name}:
            return f" (area {_quoted(name)})"
        case {"exitId": name}:
            return f" (exit {_quoted(name)})"
        case {"area": area}:
            return f" ({_named('areas', area, 1)})"
        case {"exit": exit}:
            return f" ({_named('exits', exit, 1)})"
    return ""


def _quoted(name: object) -> str:
    return f"'{str(name)[:_LENGTH]}'"
