"""Weighs a commit, and cuts a large one into parts between which other games can be served."""

from collections.abc import Iterator
from itertools import chain

from msgspec import Struct

from linkboy.store.base import Commit, StoredEntry

PART_BYTES = 1 << 20
ROW_BYTES = 512
"""Storing a record or an entry, however short, is about as much work as this many more bytes."""


class Part(Struct, gc=False):
    records: dict[str, bytes | None]
    entries: list[StoredEntry]


def weight(rows: Commit | Part) -> int:
    total = ROW_BYTES * (len(rows.records) + len(rows.entries))
    for value in rows.records.values():
        if value:
            total += len(value)
    for entry in rows.entries:
        total += len(entry.events)
        if total > PART_BYTES:
            break  # A new game may have millions, and it is enough to know that it is large.
    return total


def parts(commit: Commit) -> Iterator[Part]:
    """Each ends with the row that brings it to `PART_BYTES`."""
    part, room = Part({}, []), PART_BYTES
    rows: Iterator[str | StoredEntry] = chain(commit.records, commit.entries)
    for row in rows:
        if isinstance(row, StoredEntry):
            part.entries.append(row)
            room -= ROW_BYTES + len(row.events)
        else:
            part.records[row] = value = commit.records[row]
            room -= ROW_BYTES + len(value or b"")
        if room <= 0:
            yield part
            part, room = Part({}, []), PART_BYTES
    if part.records or part.entries:
        yield part
