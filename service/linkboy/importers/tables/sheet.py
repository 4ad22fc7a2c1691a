"""Reads one table's columns: which holds the rolls or weights, and which the text."""

import re
from fractions import Fraction
from math import lcm

from linkboy.game.refusal import Refusal
from linkboy.importers.result import quoted, some, unreadable
from linkboy.importers.tables.columns import Role, role_of
from linkboy.importers.tables.draft import Draft, Row, check_rows
from linkboy.importers.tables.lines import Line
from linkboy.importers.tables.rolls import (
    DASHES,
    DIE,
    Roll,
    counts_up,
    dice_for,
    read_number,
    read_roll,
    with_zeros_read,
)

_ODDS = (Role.ROLL, Role.LOW, Role.WEIGHT)
_COUNT_RANGE = re.compile(rf"(\d{{1,3}})[{DASHES}](\d{{1,3}})(?= [^\W\d])")


class Sheet:
    def __init__(self, headings: list[str], lines: list[Line]) -> None:
        self.lines = lines
        self.headed = bool(headings)
        width = max(len(cells) for cells in [headings, *(line.cells for line in lines)])
        self.headings = _padded(headings, width)
        self.columns = [*zip(*(_padded(line.cells, width) for line in lines), strict=True)]
        self.roles = [role_of(heading) for heading in self.headings]
        self.warnings: list[str] = []

    def having(self, role: Role | None) -> list[int]:
        return [n for n, held in enumerate(self.roles) if held is role and any(self.columns[n])]

    def fault(self, row: int, cause: str) -> Refusal:
        return unreadable(f"Line {self.lines[row].number}: {cause}.")


def read(header: Line | None, lines: list[Line]) -> list[Draft]:
    """Columns of text with no known heading, such as `Forest` and `Swamp`, are a table each."""
    if not lines:
        raise unreadable("The table has a header and no rows.")
    check_rows(len(lines))
    headings = header.cells if header else []
    if header and len(headings) == 1:  # `d6 Encounter`, typed above two columns
        headings = [header.text] if role_of(header.text) else header.text.split(" ", 1)
    sheet = Sheet(*_stacked(headings, lines))
    if not any(sheet.having(role) for role in _ODDS):
        _find_odds(sheet)
    rolls = _rolls(sheet)
    weights = [1] * len(sheet.lines) if rolls else _weights(sheet)
    die = re.search(DIE, " ".join(sheet.headings[n] for n in sheet.having(Role.ROLL)).lower())

    drafts = []
    for name, texts in _texts(sheet):
        level = re.fullmatch(r"(?:dungeon )?(?:level|lvl) ?(\d{1,3})", name.lower())
        draft = Draft(name, dice=die and die[0], level=int(level[1]) if level else None)
        for index, text in enumerate(texts):
            notes = " ".join(sheet.columns[n][index] for n in sheet.having(Role.NOTES)).strip()
            if not text:
                raise sheet.fault(index, f"the row has no text{name and f' under {quoted(name)}'}")
            if weights[index]:
                roll = rolls[index] if rolls else None
                draft.rows.append(Row(text, roll, weights[index], notes=notes))
        roll_counts(draft)
        drafts.append(draft)
    drafts[0].warnings[:0] = sheet.warnings
    return drafts


def roll_counts(draft: Draft) -> None:
    """Older books write `2-8 goblins` for 2d4."""
    changed = []
    for row in draft.rows:
        if (count := _COUNT_RANGE.match(row.text)) and int(count[1]) < int(count[2]):
            dice = dice_for(int(count[1]), int(count[2]))
            changed.append(f"{count[0]} as {dice}")
            row.text = dice + row.text[count.end() :]
    if changed:
        draft.warnings.append(f"Counts are rolled as dice: {some([*dict.fromkeys(changed)])}.")


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def _stacked(headings: list[str], lines: list[Line]) -> tuple[list[str], list[Line]]:
    """A long table is often printed in halves, side by side."""
    starts = [n for n, heading in enumerate(headings) if role_of(heading) is Role.ROLL]
    blocks = list(zip(starts, [*starts[1:], None], strict=False))
    names = {tuple(filter(None, headings[start:end])) for start, end in blocks}
    if len(blocks) < 2 or len(names) > 1 or any(headings[: starts[0]]):
        return headings, lines
    parts = [line._replace(cells=line.cells[start:end]) for start, end in blocks for line in lines]
    check_rows(len(parts := [part for part in parts if part.filled]))
    return headings[slice(*blocks[0])], parts


def _find_odds(sheet: Sheet) -> None:
    """With no heading to go by, the numbers themselves show whether they are rolls or weights."""
    numeric = {}
    for n, column in enumerate(sheet.columns):
        rolls = [roll for cell in column if (roll := read_roll(cell))]
        if rolls and 2 * len(rolls) >= len(column) and sheet.roles[n] is not Role.NOTES:
            numeric[n] = rolls
    for n, rolls in numeric.items():
        if not sheet.headings[n] and all(cell.endswith("%") for cell in sheet.columns[n]):
            single = all(roll.low == roll.high for roll in rolls)
            sheet.roles[n] = Role.WEIGHT if single else Role.ROLL
            return
        if sheet.roles[n] is not Role.COUNT and n + 1 in numeric and not sheet.headed:
            spans = [Roll(a.low, b.high) for a, b in zip(rolls, numeric[n + 1], strict=False)]
            single = all(roll.low == roll.high for roll in rolls)
            if single and not counts_up(rolls) and counts_up(spans):
                sheet.roles[n : n + 2] = Role.LOW, Role.HIGH
                return
        leads = not any(map(any, sheet.columns[:n]))
        ranged = any(roll.low != roll.high for roll in rolls) and counts_up(sorted(rolls))
        if (counts_up(rolls) or ranged) and (leads or sheet.roles[n] is not Role.COUNT):
            sheet.roles[n] = Role.ROLL
            return
    unnamed = [n for n in numeric if not sheet.headings[n] or (n == 0 and not sheet.roles[n])]
    if not unnamed:
        sheet.warnings.append("No rolls or weights were found, so the rows are equally likely.")
    elif any(roll.low != roll.high for roll in numeric[unnamed[0]]):
        sheet.roles[unnamed[0]] = Role.ROLL
    elif unnamed[0] > 0 and len(unnamed) == 1:
        sheet.roles[unnamed[0]] = Role.WEIGHT
        sheet.warnings.append(f"The numbers in column {unnamed[0] + 1} were read as weights.")
    else:
        raise unreadable(
            f"The numbers in column {unnamed[0] + 1} do not count up, so they may be rolls, "
            "weights or counts. Add a header that says which, such as 'Weight, Encounter'."
        )


def _rolls(sheet: Sheet) -> list[Roll]:
    if sheet.having(Role.ROLL):
        column, *others = sheet.having(Role.ROLL)
        for other in others:  # `Roll, Dice, Monster`
            sheet.roles[other] = Role.COUNT if sheet.headings[other].lower() == "dice" else None
        cells = list(sheet.columns[column])
    elif sheet.having(Role.LOW):
        lows = sheet.columns[sheet.having(Role.LOW)[0]]
        highs = sheet.columns[(sheet.having(Role.HIGH) or sheet.having(Role.LOW))[0]]
        pairs = (
            [_plainly(low), _plainly(high or low)] for low, high in zip(lows, highs, strict=True)
        )
        cells = ["-".join(pair) if pair[0] else "" for pair in pairs]
    else:
        return []
    rolls = []
    for index, cell in enumerate(cells):
        if not (roll := read_roll(cell)):
            found = f"{quoted(cell)} is not a roll" if cell else "the roll is missing"
            raise sheet.fault(index, f"{found}; write one like 3 or 4-6")
        rolls.append(roll)
    rolls = with_zeros_read(rolls)
    for index, roll in enumerate(rolls):
        if roll.low > roll.high:
            raise sheet.fault(index, f"the range {quoted(cells[index])} runs backward")
    _check_dates(sheet, cells, rolls)
    return rolls


def _plainly(cell: str) -> str:
    return str(read_number(cell) or cell)


def _check_dates(sheet: Sheet, cells: list[str], rolls: list[Roll]) -> None:
    """A range read back from a date is trusted only where it fits between its neighbours."""
    lows, highs = {roll.low for roll in rolls}, {roll.high for roll in rolls}
    dated = []
    for index, roll in enumerate(rolls):
        if not roll.dated:
            continue
        follows = roll.low - 1 in highs or roll.low == min(lows)
        if not follows or not (roll.high + 1 in lows or roll.high == max(highs)):
            cause = "is a date; format the column as text and type the range again"
            raise sheet.fault(index, f"{quoted(cells[index])} {cause}")
        dated.append(f"{quoted(cells[index])} as {roll.low}-{roll.high}")
    if dated:
        sheet.warnings.append(f"A spreadsheet had made dates of ranges; we read {some(dated)}.")


def _weights(sheet: Sheet) -> list[int]:
    """Fractions and percentages are scaled to whole numbers."""
    if not sheet.having(Role.WEIGHT):
        return [1] * len(sheet.lines)
    shares = []
    for index, cell in enumerate(sheet.columns[sheet.having(Role.WEIGHT)[0]]):
        share = re.fullmatch(r"(\d{1,6}(?:[.,]\d{1,2})?|0[.,]\d{3,4}|\d\d?/[1-9]\d?) ?%?", cell)
        if (whole := read_number(cell)) is None and not share:
            found = f"{quoted(cell)} is not a weight" if cell else "the weight is missing"
            raise sheet.fault(index, f"{found}; write one like 3 or 25%")
        shares.append(Fraction(share[1].replace(",", ".") if share else whole or 0))
    if never := [line.number for line, share in zip(sheet.lines, shares, strict=True) if not share]:
        sheet.warnings.append(f"Line {some(never)} has a weight of 0, and was left out.")
    scale = lcm(*(share.denominator for share in shares))
    return [int(share * scale) for share in shares]


def _texts(sheet: Sheet) -> list[tuple[str, list[str]]]:
    """The name and the rows' texts of each table in the sheet."""
    unknown = sheet.having(None)
    named = [n for n in unknown if sheet.headings[n]]
    wordy = [n for n in named if not all(map(read_roll, filter(None, sheet.columns[n])))]
    if known := sheet.having(Role.TEXT) + sheet.having(Role.DETAIL):
        tables = [("", known)]
    elif len(wordy) > 1:
        tables = [(sheet.headings[n], [n]) for n in wordy]
        sheet.warnings.append("No column is headed 'Result', so each is a table of its own.")
    elif named:
        tables = [(sheet.headings[(wordy or named)[0]], (wordy or named)[:1])]
    else:
        tables = [("", [])]
    # Cells past the last heading are text that held the separator.
    last = max((n for n, heading in enumerate(sheet.headings) if heading), default=-1)
    spilled = [n for n in unknown if n > last]
    if spilled and sheet.headed and tables[-1][1] and last not in tables[-1][1]:
        row = next(index for index, cell in enumerate(sheet.columns[spilled[0]]) if cell)
        raise sheet.fault(row, "there are more cells than headings; put quotes around the text")
    used = {n for _, columns in tables for n in columns}
    if unused := sorted([n for n in unknown if n not in used and n <= last] + _spare_odds(sheet)):
        headings = [quoted(sheet.headings[n] or str(n + 1)) for n in unused]
        subject = "columns {} were" if len(headings) > 1 else "column {} was"
        sheet.warnings.append(f"The {subject.format(some(headings))} left out.")
    counts = sheet.having(Role.COUNT)
    worded = {cell: None for n in counts for cell in sheet.columns[n] if re.search(r"\w", cell)}
    if vague := [quoted(cell) for cell in worded if not re.search(r"\d", cell)]:
        sheet.warnings.append(f"Counts with no number in them were left out: {some(vague)}.")
    return [
        (
            name,
            [
                _text(row, counts, columns, spilled * (columns is tables[-1][1]))
                for row in zip(*sheet.columns, strict=True)
            ],
        )
        for name, columns in tables
    ]


def _spare_odds(sheet: Sheet) -> list[int]:
    """Rolls outrank Min and Max, which outrank weights. One column of each kind is read."""
    ranks = ([Role.ROLL], [Role.LOW, Role.HIGH], [Role.WEIGHT])
    best = next((roles for roles in ranks if sheet.having(roles[0])), [])
    read = {n for role in best for n in sheet.having(role)[:1]}
    return [n for roles in ranks for role in roles for n in sheet.having(role) if n not in read]


def _text(row: tuple[str, ...], counts: list[int], columns: list[int], spilled: list[int]) -> str:
    parts = [": ".join(row[n] for n in columns if row[n]), *(row[n] for n in spilled)]
    parts = [part for part in parts if part]
    count = [row[n] for n in counts if re.search(r"\d", row[n])]
    if len(parts) > 1 and not columns and re.fullmatch(rf"{DIE}|\d+", parts[0]):
        count.append(parts.pop(0))  # `1-2, 2d4, goblins`
    if count and (roll := read_roll(count[0])):
        count[0] = f"{roll.low}-{roll.high}" if roll.low != roll.high else str(roll.low)
    return " ".join([*count, ", ".join(parts)]) if parts else ""
