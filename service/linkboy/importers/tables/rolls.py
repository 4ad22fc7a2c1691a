"""The rolls that people write beside a table's rows, and the dice that fit them."""

import re
import unicodedata
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from linkboy.game import dice

DASHES = "\\-\u2010-\u2015\u2212"
_NUMBER = r"\d{1,6}+"
_BELOW = r"or (?:less|lower|under|below|fewer)|and (?:under|below)"
_ABOVE = r"\+|or (?:more|higher|over|above|greater)|and (?:up|over|above)"
# One roll, as it may stand at the start of a line of text.
ROLL = (
    rf"(?P<sign>[<>]=?|[\u2264\u2265])? ?(?P<low>-?{_NUMBER})"
    rf"(?: ?(?:[{DASHES}~]{{1,2}}?|to|\.\.+) ?(?P<high>-?{_NUMBER})(?![a-z\d]*d\d)"
    rf"| ?(?:(?P<above>{_ABOVE})|(?P<below>{_BELOW}))(?!\w))?"
)
DIE = r"(?<![\w-])(?:\d{0,2}d(?:\d{1,4}|%)(?: ?\+ ?\d{0,2}d\d{1,4})*+(?:[-+]\d{1,2})?)(?!\w)"

_CELL = re.compile(rf"[(\[]?{ROLL}%?[.):\]]?", re.IGNORECASE)
_MONTHS = [
    "jan", "feb|fév", "mar|mär|mrz", "apr|avr|abr", "ma[yi]", "jun|juin", "jul|juil", "aug|aoû|ago",
    "sep", "o[ck]t", "nov", "d[eéi][cz]",
]  # fmt: skip
_SERIAL_DAYS = range(36_526, 73_051)  # this century, as a spreadsheet counts
_COMMON_SIDES = (3, 4, 6, 8, 10, 12, 20)


class Roll(NamedTuple):
    low: int
    high: int
    zeros: int = 0
    """How many zeros `high` was written with, if it is 0: `00` may be 100."""
    dated: bool = False
    """A spreadsheet had turned it into a date."""
    and_below: bool = False
    and_above: bool = False


def read_roll(cell: str) -> Roll | None:
    """Reads `3`, `01-05`, `96-00`, `1 to 3`, `12+`, `1, 2`, and the dates that `1-2` becomes."""
    if len(cell) > 40:
        return None
    # Spreadsheet users keep a range from turning into a date with '1-2 or ="1-2".
    cell = unicodedata.normalize("NFKC", cell).lstrip("'=").strip('"')
    if (number := read_number(cell)) and number in _SERIAL_DAYS:
        day = date(1899, 12, 30) + timedelta(number)
        return _dated(day.month, day.day)
    if match := _CELL.fullmatch(cell):
        high = match["high"] or match["low"]
        shift = {"<": -1, ">": 1}.get(match["sign"], 0)
        return Roll(
            int(match["low"]) + shift,
            int(high) + shift,
            zeros=0 if int(high) else len(high),
            and_below=bool(match["below"]) or match["sign"] in ("<", "<=", "\u2264"),
            and_above=bool(match["above"]) or match["sign"] in (">", ">=", "\u2265"),
        )
    if number is not None:
        return Roll(number, number)
    if re.fullmatch(r"\d+(?: ?(?:,|/|or|&) ?\d+)+", cell):
        low, *_, high = faces = [int(face) for face in re.findall(r"\d+", cell)]
        if faces == list(range(low, low + len(faces))):
            return Roll(low, high)
    return _undated(cell.lower())


def read_number(cell: str) -> int | None:
    """A whole number, however a spreadsheet shows it: `12`, `12.0`, `12,00` or `1.2E+01`."""
    if not re.fullmatch(r"\d{1,7}(?:[.,]0{1,2}|(?:\.\d{1,9})?[eE]\+?0?[0-6])?", cell):
        return None
    number = float(cell.replace(",", "."))
    return int(number) if number.is_integer() else None


def _undated(cell: str) -> Roll | None:
    """A range runs upward, so it does not matter whether the day or the month came first."""
    cell = re.sub(r"[ t]\d\d?:00(?::00)?(?: am)?$", "", cell)
    numbers = re.findall(r"\d+", cell)
    if named := re.fullmatch(
        r"(?:\d\d?[-./ ]+)?([^\W\d]{3,9})\.?(?:[-/ ]\d\d?)?(?:[-,/ ]+\d+)?", cell
    ):
        months = [n for n, month in enumerate(_MONTHS, 1) if re.match(month, named[1])]
        if months and numbers and len(numbers[0]) <= 2 and re.search("[-./,]", cell):
            return _dated(months[0], int(numbers[0]) or 100)
    elif re.fullmatch(r"\d{4}-\d\d-\d\d", cell):
        return _dated(int(numbers[1]), int(numbers[2]))
    elif re.fullmatch(r"\d\d?([-./])\d\d?\1(?:\d\d){1,2}", cell):
        return _dated(int(numbers[0]), int(numbers[1]))
    return None


def _dated(first: int, second: int) -> Roll:
    return Roll(min(first, second), max(first, second), dated=True)


def with_zeros_read(rolls: list[Roll]) -> list[Roll]:
    """A 0, 00 or 000 that ends a table is 10, 100 or 1,000. One that begins it is 0."""
    top = max(roll.low for roll in rolls)
    read = []
    for index, roll in enumerate(rolls):
        if roll.zeros and (roll.low > 0 or (index and top > 0 and rolls[0].low > 0)):
            high = 10 ** max(roll.zeros, len(str(top)))
            roll = Roll(roll.low or high, high)
        read.append(roll)
    return read


def counts_up(rolls: list[Roll]) -> bool:
    """Whether most rolls follow on from the one before, as counts and weights do not."""
    steps = [
        after.low == before.high + 1 or (after.zeros > 0 and before.high % 10 == 9)
        for before, after in pairwise(rolls)
    ]
    return 2 * sum(steps) > len(steps) or (2 * sum(steps) == len(steps) and rolls[0].low == 1)


def dice_for(low: int, high: int) -> str:
    """The dice that a range stands for: 2-12 is 2d6, and 0-9 is 1d10-1."""
    if 1 <= low <= 10 and high % low == 0 and high // low in _COMMON_SIDES:
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}{low - 1:+}".removesuffix("+0")


def dice_of_table(named: str | None, rolls: list[Roll]) -> str:
    """The dice that the table names, or else those that its ranges imply."""
    low, high = min(roll.low for roll in rolls), max(roll.high for roll in rolls)
    ranges = [roll[:2] for roll in rolls]
    follows = sum(roll.high - roll.low + 1 for roll in rolls) == high - low + 1
    if (low, high) in ((11, 66), (111, 666)) and not follows:
        implied = dice.for_table(f"d{high}", ranges)
        if implied in dice.DIGIT_DICE.values():
            return implied
    if named and low == 0 and re.fullmatch(rf"1?d{high + 1}", named.replace("%", "100")):
        return dice_for(low, high)  # the die is read from 00 to 99
    return dice.for_table(named, ranges) if named else dice_for(low, high)


def totals(text: str) -> list[tuple[int, int]]:
    """The runs of totals that dice can give: exact for a few dice, and one span for many."""
    expression = dice.parse(text)
    if len(expression.sides) > 4 or expression.outcomes > 1_296:
        ends = [expression.total(iter(faces)) for faces in ([1] * 1_000, expression.sides)]
        return [(min(ends), max(ends))]
    return [(total, total) for total in sorted(dice.distribution(text))]
