"""Tables with no columns: lines that begin with their rolls, and plain lists."""

import re
from itertools import pairwise

from linkboy.game.words import counted
from linkboy.importers.result import quoted
from linkboy.importers.tables.draft import Draft, Row, check_rows, check_tables
from linkboy.importers.tables.lines import Line, Numbered, numbered
from linkboy.importers.tables.rolls import DASHES, Roll, counts_up, with_zeros_read
from linkboy.importers.tables.sheet import roll_counts

_BULLET = re.compile(r"\A(?:[-*+\u2013\u2014] |[\u2022\u25e6\u25aa\u00b7] ?)")
_HEADING = re.compile(r"#{1,6} .*|.*:")
_DASHED = re.compile(rf"(\d{{1,6}}) [{DASHES}] (.+)")
_PERCENT = re.compile(r"^(\d{1,3}) ?%[-:, ]+|[-:,]? \(?(\d{1,3}) ?%\)?$")


def with_rolls_apart(lines: list[Line]) -> list[Line] | None:
    """Makes two columns of `1-2 goblins`, unless the numbers only count the creatures."""
    found = _numbered_lines([_BULLET.sub("", line.text) for line in lines])
    rows = [row for row in found if row]
    if not rows:
        return None
    first = found.index(rows[0])
    rolls = with_zeros_read([row.roll for row in rows])
    marked = 2 * sum(row.marked for row in rows) > len(rows)
    headed = any(line.is_header and line.die for line in lines[:first])
    most = 2 * len(rows) > len(lines) - first and (len(rows) > 1 or first == 0)
    if not (headed or (marked and most) or (_ascend(rolls) and (most or len(rows) > 2))):
        return None
    if marked and {row.cell for row in rows} == {"1"}:  # Markdown numbers them itself
        numbers = iter(range(1, len(rows) + 1))
        found = [row and row._replace(cell=str(next(numbers))) for row in found]
    parted, awaits_text = [], False
    for line, row in zip(lines, found, strict=True):
        # `1 ogre` on the line after a lone roll is that roll's text.
        if row and not (awaits_text and row.text):
            line = line._replace(cells=[row.cell, row.text])
        awaits_text = row is not None and not row.text
        parted.append(line)
    return parted


def _numbered_lines(texts: list[str]) -> list[Numbered | None]:
    """In `2 - 3 orcs` the dash ends the roll, if the next line's roll is 3."""
    found = [numbered(text) for text in texts]
    indexes = [index for index, row in enumerate(found) if row]
    parts = False
    for index, following in zip(indexes, [*indexes[1:], None], strict=False):
        if dashed := _DASHED.fullmatch(texts[index]):
            low, after = int(dashed[1]), found[following] if following else None
            if parts := after.roll.low == low + 1 if after else parts:
                found[index] = Numbered(dashed[1], Roll(low, low), dashed[2], marked=True)
    return found


def _ascend(rolls: list[Roll]) -> bool:
    ranged = any(roll.low < roll.high for roll in rolls)
    apart = all(before.high < after.low for before, after in pairwise(rolls))
    return counts_up(rolls) or (ranged and apart and len(rolls) > 2)


def lists(lines: list[Line]) -> list[Draft]:
    """Each heading begins a table."""
    bulleted = 2 * sum(bool(_BULLET.match(line.text)) for line in lines) >= len(lines)
    drafts = [Draft("Table")]
    for line in lines:
        text = _BULLET.sub("", line.text)
        heads = bulleted or _HEADING.fullmatch(text) or (line is lines[0] and _has_title(lines))
        if heads and text == line.text:
            drafts.append(Draft(line.title))
            check_tables(len(drafts) - 1)
        else:
            drafts[-1].rows.append(Row(text))
            check_rows(len(drafts[-1].rows))
    for draft in drafts:
        if draft.rows:
            _weigh(draft)
            roll_counts(draft)
    return drafts if drafts[0].rows else drafts[1:]


def _has_title(lines: list[Line]) -> bool:
    first, *rest = lines
    set_apart = len(rest) > 1 and [line for line in rest if line.after_gap] == rest[:1]
    names_die = re.fullmatch(rf"d{len(rest)} .*|.* \(1?d{len(rest)}\)", first.text)
    return set_apart or bool(names_die) or first.is_header


def _weigh(draft: Draft) -> None:
    """Percentages that add up to 100 are the rows' chances."""
    marks = [_PERCENT.search(row.text) for row in draft.rows]
    shares = [int(mark[1] or mark[2]) if mark else 0 for mark in marks]
    if all(shares) and sum(shares) == 100:
        for row, share in zip(draft.rows, shares, strict=True):
            row.text, row.weight = _PERCENT.sub("", row.text, count=1), share
    else:
        draft.warnings.append(
            f"No rolls or weights were found, so the {counted(len(shares), 'line')} from "
            f"{quoted(draft.rows[0].text)} on became equally likely rows."
        )
