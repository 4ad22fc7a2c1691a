"""Rolling on tables, and reading creatures from what they give."""

import re
from dataclasses import dataclass
from itertools import accumulate

from linkboy.game import dice, effort, limits
from linkboy.game.play import Play
from linkboy.game.rules import rolling
from linkboy.game.rules.building import adopt
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.contents import NatureSpec
from linkboy.game.specs.tables import RowSpec, TableSpec
from linkboy.game.state.dungeon import Creature
from linkboy.game.state.party import Group

_POOL = r"\d*d(?:\d+|%)(?:k[hl]\d+)?"
_NUMBER = r"\d{1,3}(?:,\d{3})+|\d+"
DICE_IN_TEXT = re.compile(rf"(?<!\w){_POOL}(?: ?[-+*x\u00d7] ?(?:{_POOL}|{_NUMBER}))*(?!\w)", re.I)
COUNT_AND_NAME = re.compile(r"(-?\d{1,6})\s+(?:[x\u00d7]\s+)?(.+)", re.S)
NAME_AND_COUNT = re.compile(r"(.+?) ?\((-?\d{1,6})\)", re.S)


@dataclass(slots=True)
class Result:
    text: str
    nature: NatureSpec | None

    @property
    def length(self) -> int:
        return len(self.text) + (len(self.nature.notes) if self.nature else 0)


def for_encounters(play: Play, area_id: str | None) -> TableSpec:
    """The area's table, or its level's, or the session's, or the ruleset's."""
    dungeon, area = play.dungeon, play.areas.get(area_id)
    nearer = (area.table_id, dungeon.level_tables.get(area.level)) if area else ()
    for id in (*nearer, dungeon.table_id):
        if table := play.tables.get(id):  # an area still names a table that was removed
            return table
    return play.ruleset.wandering.table


def draw(play: Play, table: TableSpec, party_id: str, *, secret: bool) -> list[Result]:
    """Gives one result or more. Dice that are past a bound stay in the text as they are written."""
    results: list[Result] = []
    # Overlapping rows can each lead to a table, so the draws are bounded as well as the depth.
    draws = iter(range(limits.TABLE_DRAWS))

    def roll(text: str) -> int:
        return rolling.roll(play, Purpose.TABLE, text, party_id, secret=secret)

    def rolled_in(match: re.Match[str]) -> str:
        written, text = match[0], match[0].replace(",", "")
        if play.effort.nearly_spent or next(draws, None) is None:
            return written
        play.effort.charge(effort.PARSING * len(text))
        try:
            dice.parse(text)
        except ValueError:
            return written  # it only looked like dice
        return f"{roll(text):,}" if "," in written else str(roll(text))

    def has_enough() -> bool:
        length = sum(each.length for each in results)
        return bool(results) and (length >= limits.TABLE_TEXT or play.effort.nearly_spent)

    def visit(table: TableSpec) -> None:
        play.effort.charge(len(table.rows))
        ranges = _ranges(table)
        die = dice.for_table(table.dice, ranges) if table.dice else f"1d{_highest(ranges)}"
        for row in _rows(table, ranges, roll(die)):
            if has_enough() or next(draws, None) is None:
                return
            if text := DICE_IN_TEXT.sub(rolled_in, row.text).strip():
                results.append(Result(text, row.creature))
            if nested := play.tables.get(row.table_id):
                visit(nested)

    visit(table)
    return results


def _ranges(table: TableSpec) -> list[list[int]]:
    tops = accumulate(row.weight for row in table.rows)
    rows = zip(table.rows, tops, strict=True)
    return [row.range or [top - row.weight + 1, top] for row, top in rows]


def _highest(ranges: list[list[int]]) -> int:
    return max(1, *(high for _, high in ranges))


def _rows(table: TableSpec, ranges: list[list[int]], total: int) -> list[RowSpec]:
    """Every row that covers the total, or else the nearest."""
    gaps = [max(low - total, total - high, 0) for low, high in ranges]
    covering = [row for row, gap in zip(table.rows, gaps, strict=True) if gap == 0]
    return covering or [table.rows[gaps.index(min(gaps))]]


def creatures(play: Play, group: Group) -> list[Creature]:
    results = draw(play, for_encounters(play, group.area_id), group.party.id, secret=True)
    return [_creature(result) for result in results]


def _creature(result: Result) -> Creature:
    name, count = result.text, "1"
    if leading := COUNT_AND_NAME.fullmatch(name):
        count, name = leading.groups()
    elif trailing := NAME_AND_COUNT.fullmatch(name):
        name, count = trailing.groups()
    return adopt(result.nature or NatureSpec(), Creature, name=name, count=max(1, int(count)))
