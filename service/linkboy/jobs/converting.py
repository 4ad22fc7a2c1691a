"""The job of converting a file."""

from typing import NamedTuple

from linkboy.jobs.process import Caps

CAPS = Caps(30, 400, "converting a file")


class ConvertedText(NamedTuple):
    dungeon: bytes
    """As JSON."""
    warnings: list[str]
    format: str


def convert(file: bytes, cell_feet: int) -> ConvertedText:
    # The importers and their libraries are loaded only in a job's process.
    from linkboy import importers

    result = importers.convert(file, cell_feet=cell_feet)
    dungeon = result.dungeon.__pydantic_serializer__.to_json(result.dungeon)
    return ConvertedText(dungeon, result.warnings, result.format)
