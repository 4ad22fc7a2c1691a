"""The jobs of converting files: into a dungeon, or into an edit of a running game."""

from typing import TYPE_CHECKING, NamedTuple

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.jobs.process import Caps

if TYPE_CHECKING:
    from linkboy.game.procedures.procedure import Command
    from linkboy.importers import Converted

LIGHT_BYTES = 256 << 10
_LIGHT_CAPS = Caps(30, 400, "converting a file")
_HEAVY_CAPS = Caps(60, 1024, "converting files")


class Upload(NamedTuple):
    """A request's body, and how to read it."""

    body: bytes
    content_type: str = ""
    cell_feet: int | None = None
    as_key: bool = False

    @property
    def caps(self) -> Caps:
        """A picture takes far more memory than its file."""
        return _LIGHT_CAPS if len(self.body) <= LIGHT_BYTES else _HEAVY_CAPS


class ConvertedText(NamedTuple):
    dungeon: bytes
    """As JSON."""
    warnings: list[str]
    format: str
    ruleset: bytes
    """As JSON, which is null unless a file is a ruleset."""


class Addition(NamedTuple):
    edit: "Command"
    """For `editMap`."""
    warnings: list[str]
    format: str


def convert(upload: Upload) -> ConvertedText:
    result = _converted(upload, alone=True)
    dungeon = result.dungeon.__pydantic_serializer__.to_json(result.dungeon)
    ruleset = result.ruleset.model_dump_json().encode() if result.ruleset else b"null"
    return ConvertedText(dungeon, result.warnings, result.format, ruleset)


def add(upload: Upload, level: int | None) -> Addition:
    from linkboy.game.catalog import PROCEDURES  # slow to load, and of no use to `convert`

    result = _converted(upload, alone=False)
    if result.ruleset:
        detail = "This is a ruleset. To change a game's rules, make house rules."
        raise Refusal(Code.UNREADABLE_FILE, detail, remedy="changeHouseRules")
    edit = {"addDungeon": {"dungeon": result.dungeon, "level": level}}
    command = PROCEDURES["editMap"].input.model_validate({"edits": [edit]})
    return Addition(command, result.warnings, result.format)


def _converted(upload: Upload, *, alone: bool) -> "Converted":
    # The importers and their libraries are loaded only in a job's process.
    from linkboy import importers

    files = importers.bundles.from_request(upload.body, upload.content_type)
    return importers.convert(files, cell_feet=upload.cell_feet, as_key=upload.as_key, alone=alone)
