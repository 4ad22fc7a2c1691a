"""Rolling on tables, and reading creatures from what they give."""

import re
from dataclasses import dataclass
from itertools import accumulate

from linkboy.game import dice, effort, limits
from linkboy.game.codes import Code
from linkboy.game.play import Play, Whose
from linkboy.game.refusal import no_such
from linkboy.game.rules import levels, omens, rolling
from linkboy.game.rules.building import adopt
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.contents import NatureSpec
from linkboy.game.specs.tables import RowKind, RowSpec, TableSpec
from linkboy.game.state.dungeon import Area, Creature
from linkboy.game.state.party import Foretold, Group

_POOL = r"\d*d(?:\d+|%)(?:k[hl]\d+)?"
_NUMBER = r"\d{1,3}(?:,\d{3})+|\d+"
DICE_IN_TEXT = re.compile(rf"(?<!\w){_POOL}(?: ?[-+*x\u00d7] ?(?:{_POOL}|{_NUMBER}))*(?!\w)", re.I)
COUNT_AND_NAME = re.compile(r"(-?\d{1,6})\s+(?:[x\u00d7]\s+)?(.+)", re.S)
NAME_AND_COUNT = re.compile(r"(.+?) ?\((-?\d{1,6})\)", re.S)


@dataclass(slots=True)
class Result:
    text: str
    kind: RowKind
    nature: NatureSpec | None

    @property
    def length(self) -> int:
        return len(self.text) + (len(self.nature.notes) if self.nature else 0)


def named(play: Play, id: str) -> TableSpec:
    if not (table := play.tables.get(id)):
        raise no_such(Code.UNKNOWN_TABLE, id)
    return table


def nearest(play: Play, area: Area | None, level: int | None) -> TableSpec:
    """The area's encounter table, or the level's, or the session's, or the ruleset's."""
    dungeon = play.dungeon
    of_level = None if level is None else dungeon.level_tables.get(level)
    for id in (area.table_id if area else None, of_level, dungeon.table_id):
        if table := play.tables.get(id):  # an area still names a table that was removed
            return table
    return play.ruleset.wandering.table


def for_encounters(play: Play, group: Group) -> TableSpec:
    area = play.areas.get(group.area_id)
    by_level = not group.outside and (
        area or group.party.levels or play.dungeon.level_tables_off_map
    )
    return nearest(play, area, levels.level_of(play, group) if by_level else None)


def one_die(sides: int) -> str:
    return f"1d{sides}"


def draw(play: Play, table: TableSpec, whose: Whose, *, secret: bool) -> list[Result]:
    """Gives one result or more. Dice that are past a bound stay in the text as they are written."""
    results: list[Result] = []
    # Overlapping rows can each lead to a table, so the draws are bounded as well as the depth.
    draws = iter(range(limits.TABLE_DRAWS))

    def roll(text: str) -> int:
        return rolling.roll(play, Purpose.TABLE, text, whose, secret=secret)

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

    def visit(table: TableSpec, usual: RowKind) -> None:
        play.effort.charge(len(table.rows))
        ranges = _ranges(table)
        die = dice.for_table(table.dice, ranges) if table.dice else one_die(_highest(ranges))
        for row in _rows(table, ranges, roll(die)):
            if has_enough() or next(draws, None) is None:
                return
            kind = row.kind or usual
            if text := DICE_IN_TEXT.sub(rolled_in, row.text).strip():
                results.append(Result(text, kind, row.creature))
            if nested := play.tables.get(row.table_id):
                visit(nested, kind)

    visit(table, RowKind.CREATURES)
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


def sort_out(results: list[Result]) -> tuple[list[Creature], list[Result]]:
    """The creatures, and the omens and events."""
    met = [_creature(each) for each in results if each.kind is RowKind.CREATURES]
    return met, [each for each in results if each.kind is not RowKind.CREATURES]


def foretell(play: Play, group: Group) -> tuple[list[Creature], list[Result]]:
    """Draws the party's next wanderers ahead of time, unless they have been drawn already."""
    party, table = group.party, for_encounters(play, group)
    if party.foretold and party.foretold.table_id == table.id:
        return party.foretold.creatures, []
    met, others = sort_out(draw(play, table, group, secret=True))
    party.foretold = Foretold(table.id, met) if met else party.foretold
    return met, others


def forget_foretold(play: Play, table_id: str) -> None:
    for party in play.game.parties.values():
        if party.foretold and party.foretold.table_id == table_id:
            party.foretold = None


def creatures(play: Play, group: Group, table: TableSpec | None = None) -> list[Creature]:
    """From the group's table, by default. Omens and events are told, and may be all it gives."""
    party, table = group.party, table or for_encounters(play, group)
    if (foretold := party.foretold) and foretold.table_id == table.id:
        party.foretold = None
        return foretold.creatures
    met, others = sort_out(draw(play, table, group, secret=True))
    for each in others:
        omens.tell(play, group, each.kind, each.text)
    omens.keep(play, group, [each.text for each in others])
    return met


def _creature(result: Result) -> Creature:
    name, count = result.text, "1"
    if leading := COUNT_AND_NAME.fullmatch(name):
        count, name = leading.groups()
    elif trailing := NAME_AND_COUNT.fullmatch(name):
        name, count = trailing.groups()
    return adopt(result.nature or NatureSpec(), Creature, name=name, count=max(1, int(count)))
