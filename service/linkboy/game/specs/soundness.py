"""What is wrong with a dungeon as a whole, with each thing called as its author calls it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from linkboy.game.specs.directory import Directory, called, side_of
from linkboy.game.specs.tables import TableSpec, check_nesting, leads_to
from linkboy.game.words import fresh_id

if TYPE_CHECKING:
    from linkboy.game.specs.dungeon import DungeonSpec, ExitSpec


def table_ids(tables: list[TableSpec]) -> list[str]:
    """One that is given none has an id made from its name."""
    taken, ids = {table.id for table in tables}, []
    for table in tables:
        ids.append(table.id or fresh_id(table.name, taken, "table"))
        taken.add(ids[-1])
    return ids


def exit_called(exit: "ExitSpec") -> str:
    return f"'{exit.id}'" if exit.id else "from '{}' to '{}'".format(*exit.between)


def faults_in(dungeon: "DungeonSpec") -> Iterator[str]:
    yield from _repeats("area id", (area.id for area in dungeon.areas))
    yield from _repeats("exit id", (exit.id for exit in dungeon.exits))
    yield from _repeats("table id", (table.id for table in dungeon.tables))
    yield from _repeats("level", (str(each.level) for each in dungeon.levels))
    directory = dungeon.directory()
    if dungeon.start and len(found := dungeon.starts(directory)) != 1:
        yield f"the start '{dungeon.start}' {_instead(directory, found)}"
    for area in dungeon.areas:
        if area.dim and not area.lit:
            yield f"dim has no effect on the area {called(area)}, which is not lit"
    for exit in dungeon.exits:
        yield from _exit_faults(exit, directory)
    yield from _table_faults(dungeon)


def _repeats(kind: str, ids: Iterable[str]) -> Iterator[str]:
    for id, times in Counter(filter(None, ids)).items():
        if times > 1:
            yield f"the {kind} '{id}' is used {'twice' if times == 2 else f'{times:,} times'}"


def _instead(directory: Directory[int], found: list[int]) -> str:
    return f"could be any of {directory.spelled_out(found)}" if found else "is not an area"


def _exit_faults(exit: "ExitSpec", directory: Directory[int]) -> Iterator[str]:
    near, far = ends = directory.ends(exit.between)
    for end, found in dict(zip(exit.between, ends, strict=True)).items():
        if len(found) != 1:
            what = _instead(directory, found)
            yield f"the exit {exit_called(exit)} leads to '{end}', which {what}"
    if len(near) != 1 or len(far) != 1:
        return
    if near == far:
        yield f"the exit {exit_called(exit)} must join two different areas"
    elif door := exit.door:
        areas = [directory.areas[key] for key in near + far]
        for lies, side in (("is plain from", door.plain_from), ("has its bar in", door.bar_side)):
            if side and side_of(areas, side) is None:
                yield (
                    f"the door of the exit {exit_called(exit)} {lies} '{side}', "
                    "which is neither of its ends"
                )


def _table_faults(dungeon: "DungeonSpec") -> Iterator[str]:
    tables = dict(zip(table_ids(dungeon.tables), dungeon.tables, strict=True))
    if dungeon.table_id and dungeon.table_id not in tables:
        yield f"there is no table '{dungeon.table_id}' for the dungeon"
    for area in dungeon.areas:
        if area.table_id and area.table_id not in tables:
            yield f"there is no table '{area.table_id}' for the area {called(area)}"
    links = {id: leads_to(table) for id, table in tables.items()}
    for id, targets in links.items():
        for target in (each for each in targets if each not in tables):
            yield f"the table '{id}' leads to '{target}', which is not a table"
    try:
        check_nesting({id: [x for x in targets if x in tables] for id, targets in links.items()})
    except ValueError as error:
        yield str(error)
