"""Rolling on tables: for the creatures that a row brings, or for its text."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from linkboy.game import dice, limits
from linkboy.game.codes import Code
from linkboy.game.play import Play, Whose
from linkboy.game.refusal import no_such
from linkboy.game.rules import levels, omens
from linkboy.game.rules.table_rows import Throw
from linkboy.game.specs.tables import RowKind, RowSpec, TableSpec
from linkboy.game.state.dungeon import Area, Creature
from linkboy.game.state.party import Foretold, Group


@dataclass(slots=True)
class Result:
    text: str
    kind: RowKind


def named(play: Play, id: str) -> TableSpec:
    if not (table := play.tables.get(id)):
        raise no_such(Code.UNKNOWN_TABLE, id)
    return table


def nearest(play: Play, area: Area | None, level: int | None) -> TableSpec:
    """The area's encounter table, or the level's, or the session's, or the ruleset's."""
    dungeon = play.dungeon
    of_level = None if level is None else _of_level(play, level)
    for id in (area.table_id if area else None, of_level, dungeon.table_id):
        if table := play.tables.get(id):  # an area still names a table that was removed
            return table
    return play.ruleset.wandering.table


def _of_level(play: Play, level: int) -> str | None:
    ids = play.dungeon.level_tables
    above = max((each for each in ids if each <= level), default=None)
    if above is None or above == level:
        return ids.get(level)
    last = play.tables[ids[above]].last_level
    return ids[above] if last is not None and level <= last else None


def for_encounters(play: Play, group: Group) -> TableSpec:
    area = play.areas.get(group.area_id)
    by_level = not group.outside and (
        area or group.party.levels or play.dungeon.level_tables_off_map
    )
    return nearest(play, area, levels.level_of(play, group) if by_level else None)


def one_die(sides: int) -> str:
    return f"1d{sides}"


def draw(
    play: Play, table: TableSpec, whose: Whose, *, secret: bool, usual: RowKind = RowKind.CREATURES
) -> list[Result]:
    """The text of each row that is drawn. A row with no kind has the `usual` one."""
    throw = Throw(play, whose, secret=secret)
    return [Result(throw.text(row, kind), kind) for row, kind in _drawn(throw, table, usual)]


def meet(play: Play, table: TableSpec, whose: Whose) -> tuple[list[Creature], list[Result]]:
    """Secretly draws the creatures, and the omens and events."""
    throw = Throw(play, whose, secret=True)
    met, others = [], []
    for row, kind in _drawn(throw, table, RowKind.CREATURES):
        if kind is RowKind.CREATURES and (brought := throw.creatures(row)):
            met += brought
        else:
            told_as = RowKind.EVENT if kind is RowKind.CREATURES else kind
            others.append(Result(throw.text(row, kind), told_as))
    return met[: limits.THINGS], others


def _drawn(throw: Throw, table: TableSpec, usual: RowKind) -> Iterator[tuple[RowSpec, RowKind]]:
    """One row or more. Each is used before the next is drawn, so dice fall in the order read."""
    throw.play.effort.charge(len(table.rows))
    ranges = _ranges(table)
    die = dice.for_table(table.dice, ranges) if table.dice else one_die(_highest(ranges))
    for row in _rows(table, ranges, throw.roll(die, table=table.name)):
        if not throw.draws_a_row():
            return
        kind = row.kind or usual
        if row.text.strip() or row.creatures:
            throw.length += len(row.text) + (len(row.creature.notes) if row.creature else 0)
            yield row, kind
        if nested := throw.play.tables.get(row.table_id):
            yield from _drawn(throw, nested, kind)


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


def foretell(play: Play, group: Group) -> tuple[list[Creature], list[Result]]:
    """Draws the party's next wanderers ahead of time, unless they have been drawn already."""
    party, table = group.party, for_encounters(play, group)
    if party.foretold and party.foretold.table_id == table.id:
        return party.foretold.creatures, []
    met, others = meet(play, table, group)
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
    met, others = meet(play, table, group)
    for each in others:
        omens.tell(play, group, each.kind, each.text)
    omens.keep(play, group, [each.text for each in others])
    return met
