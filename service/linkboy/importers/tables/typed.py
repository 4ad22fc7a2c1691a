"""Tables that people type, paste or save from a spreadsheet: finds each table in the text."""

from collections.abc import Iterator

from linkboy.importers.result import quoted, some, unreadable
from linkboy.importers.tables import prose, sheet
from linkboy.importers.tables.columns import role_of
from linkboy.importers.tables.draft import Draft, check_tables
from linkboy.importers.tables.lines import Line, numbered, split
from linkboy.importers.tables.rolls import counts_up, read_roll

_TOTAL = {"total", "totals", "sum", "grand total"}


def read(text: str, warnings: list[str]) -> list[Draft]:
    lines = split(text)
    if not lines:
        raise unreadable("The table has no rows.")
    if all(len(line.cells) == 1 for line in lines):
        if not (columns := prose.with_rolls_apart(lines)):
            return prose.lists(lines)
        lines = columns
    drafts: list[Draft] = []
    for section in _sections(lines):
        above, rows = section[: (first := _first_row(section))], section[first:]
        header = above.pop() if above and above[-1].is_header else None
        title = _title(above, warnings)
        for draft in sheet.read(header, _unwrapped(rows, warnings)):
            draft.name = ": ".join(filter(None, [title, draft.name])) or "Table"
            draft.dice = draft.dice or next((line.die for line in above if line.die), None)
            drafts.append(draft)
        check_tables(len(drafts))
    return drafts


def _is_row(line: Line) -> bool:
    if len(line.cells) > 1:
        return any(map(read_roll, line.cells))
    found = numbered(line.text)
    return bool(found and found.marked)


def _names_columns(line: Line) -> bool:
    roles = {role_of(cell) for cell in line.cells} - {None}
    return len(line.filled) > 1 and bool(roles) and not any(map(read_roll, line.cells[:1]))


def _first_row(lines: list[Line]) -> int:
    """Just below the line that best names columns, or else the first line with a roll."""
    first = next((index for index, line in enumerate(lines) if _is_row(line)), len(lines))
    headers = {
        index: len({role_of(cell) for cell in line.cells} - {None})
        for index, line in enumerate(lines[:20])
        if _names_columns(line) and not _is_row(line)
    }
    if headers:
        best = max(headers, key=lambda index: (headers[index], -index))
        if best < first or headers[best] > 1:
            return best + 1
    if first == len(lines):
        return 0
    above = lines[first - 1].cells if first else []
    mistyped = len(above) > 1 and above[0][:1].isdigit() and not role_of(above[0])
    return first - mistyped


def _sections(lines: list[Line]) -> Iterator[list[Line]]:
    """A new table begins where a title, a header or a gap comes and the rolls start again."""
    start, last_row, last_low = 0, None, 0
    for index in range(_first_row(lines), len(lines)):
        line = lines[index]
        roll = read_roll(line.cells[0])
        if roll and last_row is not None and 0 < roll.low <= min(last_low, 3):
            between = lines[last_row + 1 : index]
            if between or (line.after_gap and roll.low == 1 < last_low and _restarts(lines, index)):
                gaps = [n for n in range(last_row + 1, index) if lines[n].after_gap]
                end = gaps[0] if gaps else last_row + 1
                yield lines[start:end]
                start = end
        if roll:
            last_row, last_low = index, roll.low
    yield lines[start:]


def _restarts(lines: list[Line], index: int) -> bool:
    rolls = [read_roll(line.cells[0]) for line in lines[index : index + 3]]
    return len(rolls) > 1 and all(rolls) and counts_up([roll for roll in rolls if roll])


def _unwrapped(lines: list[Line], warnings: list[str]) -> list[Line]:
    """Text copied from a page runs on from line to line. What follows the table is no row."""
    if lines and _TOTAL.intersection(cell.lower().strip(":") for cell in lines[-1].cells):
        _leave_out(lines[-1:], warnings)
        lines = lines[:-1]
    if not any(len(line.cells) > 1 and read_roll(line.cells[0]) for line in lines):
        return lines
    rows: list[Line] = []
    joined = []
    dropped: list[Line] = []
    for index, line in enumerate(lines):
        found = numbered(line.text) if len(line.cells) == 1 else None
        if not rows or len(line.cells) > 1:
            rows.append(line)
        elif len(rows[-1].filled) == 1 and not read_roll(line.text):
            rows[-1] = rows[-1]._replace(cells=[rows[-1].text, line.text])
        elif found:
            rows.append(line._replace(cells=[found.cell, found.text]))
        elif line.after_gap or (dropped and dropped[-1] is lines[index - 1]):
            dropped.append(line)
        else:
            *cells, last = rows[-1].cells
            rows[-1] = rows[-1]._replace(cells=[*cells, f"{last[:20_001]} {line.text}"])
            joined.append(line.number)
    if joined:
        warnings.append(f"Line {some(joined)} has no roll, and was joined to the row above.")
    _leave_out(dropped, warnings)
    return rows


def _title(above: list[Line], warnings: list[str]) -> str:
    # Several lines such as `Exported: Monday` are a spreadsheet's details.
    titles = (line for line in above if len(above) == 1 or ": " not in line.text)
    title = next((line for line in titles if len(line.filled) == 1), None)
    _leave_out([line for line in above if line is not title], warnings)
    return title.title if title else ""


def _leave_out(lines: list[Line], warnings: list[str]) -> None:
    if lines:
        texts = some([f"line {line.number}, {quoted(line.text)}" for line in lines])
        warnings.append(f"Text around the table was left out: {texts}.")
