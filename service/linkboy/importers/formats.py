"""Tells what each file is, hands it to that format's reader, and joins what they give."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pydantic import ValidationError

from linkboy.game.refusal import Refusal
from linkboy.game.words import in_order
from linkboy.importers import bundles, document, joining, keys, native, pictures, walls
from linkboy.importers.hanging import Drawn
from linkboy.importers.maps import donjon, watabou
from linkboy.importers.maps.layout import lay_out
from linkboy.importers.result import (
    Converted,
    File,
    explained,
    quoted,
    some,
    unreadable,
)
from linkboy.importers.tables import foundry, roll20, typed, workbook
from linkboy.importers.tables.draft import Draft, collect

MAX_CELL_FEET = 100
GENERATORS_CELL_FEET = 10
FILES_NAMED = 20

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
_PDF = b"%PDF"
_OFFICE = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_WORD = re.compile(rb"word/document\.xml|opendocument\.text|application/epub|W\0o\0r\0d\0D\0o\0c\0")
_NOT_TEXT = re.compile(r"\s*+(?:<[!?a-zA-Z]|\{\\rtf)|(?:[^\0]{0,3}\0){4}")
_KNOWN = (
    "We read keys as Markdown, text or PDF; map pictures; Universal VTT, Foundry, Watabou and "
    "donjon maps; tables as text, CSV, workbooks, Foundry RollTables or Roll20 exports; our own "
    "dungeons, which have 'areas' or 'tables'; and rulesets."
)
_LEVEL_DB = (
    "This is part of a Foundry pack in LevelDB. Use 'Export Data' on its scenes, journals and "
    "tables in Foundry, and send those files."
)
_SAVED_GAME = (
    "This is a saved game, not a dungeon. Import it as a session, and then read that "
    "session's dungeon."
)


def convert(
    given: bytes | Iterable[File],
    *,
    cell_feet: int | None = None,
    as_key: bool = False,
    alone: bool = True,
) -> Converted:
    """Makes one dungeon of a file or of several, or raises `Refusal`.

    `cell_feet` scales a map's grid. `as_key` reads text as a key even where it could be a table.
    What is to join a running game is not `alone`.
    """
    if cell_feet is not None and not 1 <= cell_feet <= MAX_CELL_FEET:
        raise unreadable(f"A cell of a map is from 1 to {MAX_CELL_FEET} feet wide.")
    files = bundles.unpacked([File("", given)] if isinstance(given, bytes) else given)
    if not files:
        raise unreadable("No file was sent.")
    reading = _Reading(cell_feet, alone=alone and len(files) == 1)
    for file in sorted(files, key=lambda file: in_order(file.name)):
        with reading.of(file):
            reading.sort(file)
    reading.read_gathered(as_key)
    reading.refuse_faults()
    try:
        return joining.join(reading.parts, reading.frames, reading.pictures, reading.left_out())
    except ValidationError as error:
        raise explained(error) from None


class _Tables(NamedTuple):
    drafts: list[Draft]
    warnings: list[str]
    format: str


@dataclass(slots=True)
class _Reading:
    """Most files are read one by one. Those that only make sense together are gathered first."""

    cell_feet: int | None
    alone: bool
    parts: list[Converted] = field(default_factory=list)
    frames: list[walls.Frame] = field(default_factory=list)
    pictures: list[Drawn] = field(default_factory=list)
    faults: dict[File, Refusal] = field(default_factory=dict)
    texts: list[File] = field(default_factory=list)
    scenes: list[tuple[str, object]] = field(default_factory=list)
    tables: dict[File, _Tables] = field(default_factory=dict)

    @contextmanager
    def of(self, file: File) -> Iterator[None]:
        """Keeps a file's fault for later, so that all are told at once, and signs its warnings."""
        before = len(self.parts)
        try:
            yield
        except Refusal as refusal:
            self.faults[file] = refusal
        except ValidationError as error:
            self.faults[file] = explained(error)
        for part in self.parts[before:]:
            part.warnings[:] = [self._signed(file, each) for each in part.warnings]

    def _signed(self, file: File, message: str) -> str:
        return f"{quoted(file.name)}: {message}" if file.name and not self.alone else message

    def sort(self, file: File) -> None:
        if pictures.is_picture(file.data):
            self.pictures.append(Drawn(file.name, pictures.fit(file.data)))
        elif file.data.startswith(_PDF):
            self.texts.append(file)
        elif file.data.startswith(_OFFICE):
            self._read_workbook(file)
        elif file.name.endswith(".ldb"):
            raise unreadable(_LEVEL_DB)
        elif document.is_json(text := document.read_text(file.data)):
            self._read_document(file, document.parse(text))
        elif _YAML.search(text):
            self.texts.append(file)  # If it is not our YAML, it may be a key with front matter.
            self._read_document(file, document.parse(text))
            self.texts.pop()
        elif roll20.COMMAND.search(text):
            warnings: list[str] = []
            self._keep(file, _Tables(roll20.read(text, warnings), warnings, "roll20"))
        else:
            self.texts.append(file)

    def _read_workbook(self, file: File) -> None:
        if _WORD.search(file.data):
            raise unreadable("This is a formatted document. Save it as a PDF or as plain text.")
        warnings: list[str] = []
        self._keep(file, _Tables(workbook.read(file.data, warnings), warnings, "table"))

    def _keep(self, file: File, tables: _Tables) -> None:
        """Tables may lead to those of other files, so here they are only checked for faults."""
        if self.alone:
            self.parts.append(collect(*tables, alone=True))
        else:
            collect(*deepcopy(tables))
            self.tables[file] = tables

    def _read_document(self, file: File, parsed: object) -> None:
        documents = parsed if isinstance(parsed, list) else [parsed]
        scenes = [each for each in documents if _has_walls_or_pages(each)]
        self.scenes += [(file.name, each) for each in scenes]
        if tables := [table for each in documents for table in _roll_tables(each)]:
            # In a list of tables, one that has no results is a fault.
            listed = tables if scenes or documents is not parsed else documents
            self._keep(file, _Tables(foundry.read(listed), [], "foundry"))
        elif not scenes:
            self.parts.append(_from_document(parsed, self.cell_feet or GENERATORS_CELL_FEET))

    def read_gathered(self, as_key: bool) -> None:
        if self.scenes:
            with self.of(File("", b"scenes")):
                part, self.frames = walls.read(self.scenes, self.cell_feet)
                self.parts.insert(0, part)  # first, so that its levels stay those of its frames
        others: list[File] = []
        with self.of(File("", b"key")):
            read = partial(keys.read, insist=as_key, with_a_map=bool(self.pictures or self.scenes))
            key, others = read(self.texts) if self.texts else (None, [])
            self.parts += [key] if key else []
            for file in set(self.texts).difference(others):
                self.faults.pop(file, None)
        for file in others:
            if file not in self.faults:
                with self.of(file):
                    self._keep(file, _typed(document.read_text(file.data)))
        if self.tables:
            with self.of(File("", b"tables")):
                self.parts.append(self._all_tables())

    def _all_tables(self) -> Converted:
        drafts, warnings, format = [], [], ""
        for file in sorted(self.tables, key=lambda file: in_order(file.name)):
            tables = self.tables[file]
            for draft in tables.drafts:
                draft.found_in(file.name)
            drafts += tables.drafts
            warnings += [self._signed(file, each) for each in tables.warnings]
            format = format or tables.format
        return collect(drafts, warnings, format)

    def refuse_faults(self) -> None:
        """A folder holds all sorts, so a file in one is only left out if something else is read."""
        something = self.parts or self.pictures
        faults = {f: x for f, x in self.faults.items() if not (something and "/" in f.name)}
        if faults:
            told = [self._signed(file, fault.detail) for file, fault in faults.items()]
            more = [f"And {len(told) - FILES_NAMED:,} more."] if told[FILES_NAMED:] else []
            code = next(iter(faults.values())).code
            refusal = Refusal(code, " ".join(told[:FILES_NAMED] + more))
            for file, fault in [*faults.items()][:FILES_NAMED]:
                for path, cause in fault.faults.items():
                    refusal.faults.setdefault(path, self._signed(file, cause))
            raise refusal

    def left_out(self) -> list[str]:
        return [
            f"{quoted(file.name)} was left out. {fault.detail.removesuffix(_KNOWN).strip()}"
            for file, fault in self.faults.items()
        ]


def _typed(text: str) -> _Tables:
    if _NOT_TEXT.match(text):
        raise unreadable(f"This is a web page, a drawing or a formatted document. {_KNOWN}")
    warnings: list[str] = []
    return _Tables(typed.read(text, warnings), warnings, "table")


def _has_walls_or_pages(parsed: object) -> bool:
    match parsed:
        case {"scenes": []} if _roll_tables(parsed):
            return False
    return walls.is_map(parsed) or walls.is_journal(parsed)


def _roll_tables(parsed: object) -> list[object]:
    """Those of an Adventure, or one that shares a pack with scenes."""
    match parsed:
        case {"tables": [{"results": _}, *_] as tables}:
            return list(tables)
        case {"results": _}:
            return [parsed]
    return []


def _from_document(parsed: object, cell_feet: int) -> Converted:
    match parsed:
        case {"format": _, "records": _}:
            raise unreadable(_SAVED_GAME)
        case dict() if "extends" in parsed:
            return native.read_ruleset(parsed)
        case {"rects": _}:
            return lay_out(watabou.read(parsed), cell_feet, "watabou")
        case {"cells": _, "rooms": _}:
            return lay_out(donjon.read(parsed), cell_feet, "donjon")
        case [{"rows": _}, *_]:
            return native.read({"tables": parsed})
        case dict() if parsed.keys() & _OUR_KEYS:
            return native.read(parsed)
        case dict() if parsed.keys() & _RULESET_KEYS:
            return native.read_ruleset(parsed)
        case dict() if "levels" in parsed:
            return native.read(parsed)
        case dict() if parsed:
            raise unreadable(f"The file has the keys {some([*map(quoted, parsed)])}. {_KNOWN}")
    raise unreadable(f"The file holds no map or table. {_KNOWN}")
