"""What may be sent as a file, and how it is read."""

import re
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Protocol, runtime_checkable


@runtime_checkable
class OpenFile(Protocol):
    def read(self) -> str | bytes: ...


File = str | bytes | PathLike[str] | OpenFile
"""A `Path`, an open file, or the contents. A string is always the contents."""

Files = File | Sequence[File]
"""One file, or several of one dungeon."""

_EXTENSION = re.compile(r"\.[A-Za-z][A-Za-z0-9]{0,7}$")
_SIGN_OF_CONTENTS = re.compile(
    r"""^\W*\{ | ^[a-z]+:\s      # JSON or YAML
    | ^data: | ^!import-table    # a data URL, or Roll20's export
    | ^\d\S*\s | ^\| | \t        # a table's row
    | ^[#<] | \d[.:]\s           # markup, or a numbered room""",
    re.VERBOSE | re.ASCII,
)


def as_body(files: Files) -> dict[str, Any]:
    """The arguments for httpx. Several go as a form, where `level 2.csv` says what it is for."""
    if isinstance(files, list | tuple):
        return {"files": [("files", (_name(each), read(each))) for each in files]}
    return {"content": read(files)}


def read(file: object) -> bytes:
    """All of it at once, because a retry must send the same bytes."""
    # To open it instead would let text from a stranger name a file on this machine.
    if isinstance(file, str) and _is_like_a_name(file):
        raise ValueError(
            f"A string is a file's contents, and {file[:200]!r} looks like its name. "
            "Give a pathlib.Path to send that file, or bytes to send this text."
        )
    if isinstance(file, PathLike):
        return Path(file).read_bytes()
    contents = file.read() if isinstance(file, OpenFile) else file
    if isinstance(contents, str):
        return contents.encode()
    if isinstance(contents, bytes | bytearray | memoryview):
        return bytes(contents)
    raise TypeError(f"Give a Path, an open file, bytes or text, not {type(file).__name__}.")


def _is_like_a_name(text: str) -> bool:
    """The service would take any one line for a table of one row."""
    line = text.strip()
    if not line or "\n" in line or "\r" in line:
        return False
    return bool(_EXTENSION.search(line)) or not _SIGN_OF_CONTENTS.search(line)


def _name(file: object) -> str:
    name = file if isinstance(file, PathLike) else getattr(file, "name", None)
    return Path(name).name if isinstance(name, str | PathLike) else "file"
