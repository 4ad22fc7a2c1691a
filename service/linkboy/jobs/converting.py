"""The job of converting a file."""

from typing import NamedTuple

from linkboy.jobs.process import Caps

CAPS = Caps(30, 400, "converting a file")


class ConvertedText(NamedTuple):
    dungeon: bytes
    """As JSON."""
    warnings: list[str]
    format: str
    ruleset: bytes
    """As JSON, which is null unless the file is a ruleset."""


def convert(file: bytes, cell_feet: int) -> ConvertedText:
    # The importers and their libraries are loaded only in a job's process.
    from linkboy import importers

    result = importers.convert(file, cell_feet=cell_feet)
    dungeon = result.dungeon.__pydantic_serializer__.to_json(result.dungeon)
    ruleset = result.ruleset.model_dump_json().encode() if result.ruleset else b"null"
    return ConvertedText(dungeon, result.warnings, result.format, ruleset)
