"""Another dungeon is added to the one that is being played, and nothing of that is lost."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.refusal import Faults, Refusal
from linkboy.game.rules import building, filling_in, pictures, tables
from linkboy.game.rules.editor import Editor
from linkboy.game.rules.made_ids import identified
from linkboy.game.specs import labels, texts
from linkboy.game.specs.directory import Headed, called
from linkboy.game.specs.dungeon import AreaSpec, DungeonSpec, LevelSpec
from linkboy.game.specs.reworking import changed, levels_of, lowered, with_free_table_ids
from linkboy.game.specs.soundness import exit_called
from linkboy.game.state.dungeon import Dungeon
from linkboy.game.state.levels import Level
from linkboy.game.words import counted, first_few, listed


class DungeonAdded(Event, tag="dungeon.added"):
    """For the referee: what another dungeon added to this one, by the ids that it has here."""

    levels: Annotated[list[int], about("Those that its areas and its pictures went to.")]
    area_ids: list[str]
    filled_area_ids: Annotated[list[str], about("Those that were there, with its labels.")]
    exit_ids: list[str]
    table_ids: list[str]
    start_id: Annotated[str | None, about("Where it begins. No exit leads there yet.")]


@dataclass(slots=True)
class _Added:
    area_ids: list[str] = field(default_factory=list)
    filled_ids: list[str] = field(default_factory=list)
    exit_ids: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def extend(editor: Editor, given: DungeonSpec, level: int | None) -> str | None:
    """Gives the id of the area where it begins."""
    play, added = editor.play, _Added()
    if not (given.areas or given.levels or given.tables):
        raise Refusal(Code.NO_EFFECT, "It has no area, level or table to add.")
    there = list(editor.find.directory.areas.values())
    editor.charge(len(there))
    spec = lowered(given, _drop(play, given, there, level))
    spec = with_free_table_ids(spec, play.dungeon.table_links)
    twins = _twins(spec, there) if level is not None else {}
    spec = identified(spec, editor.ids, same_as={n: ids[0] for n, ids in twins.items()})
    spec = changed(spec, areas=[*spec.areas, *_for_the_rest_of_a_range(spec, twins)])
    spec = _with_its_table_placed(play, spec, level)
    _add_whole(play, spec, added)
    _add_places(editor, spec, {each for ids in twins.values() for each in ids}, added)
    for table in spec.tables:
        if table.level is not None and (old := play.dungeon.level_tables.get(table.level)):
            added.remarks.append(f"'{table.id}' takes the place of '{old}' on level {table.level}.")
        building.add_table(play, table)
        tables.forget_foretold(play, table.id)
    editor.reports.append(_report(spec, added))
    return spec.start


def _drop(play: Play, spec: DungeonSpec, there: list[Headed], level: int | None) -> int:
    """How many levels further down it goes than it says. A key and a picture can share one."""
    own = levels_of(spec) or [each.level for each in spec.tables if each.level is not None]
    if level is not None:
        return level - min(own, default=level)
    keyed = {area.level for area in there}
    drawn = {each.level for each in play.dungeon.levels.values() if each.picture}
    if any(area.level in keyed for area in spec.areas) or any(
        each.picture and each.level in drawn for each in spec.levels
    ):
        return max(keyed | drawn) + 1 - min(own)
    return 0


def _twins(spec: DungeonSpec, there: list[Headed]) -> dict[int, list[str]]:
    """For its areas, by their places in its list: the ids of those here that have their labels.

    A label counts only on its own level, and only if one area of each dungeon has it there.
    """
    ours, theirs = defaultdict(list), defaultdict(list)
    for number, area in enumerate(spec.areas):
        ours[area.level].append((area.label or "", number))
    for each in there:
        theirs[each.level].append((each.label or "", each.id))
    first: dict[str, int] = {}
    for level, labelled in ours.items():
        for numbers, ids in labels.alike(labelled, theirs[level]):
            if len(numbers) == len(ids) == 1:
                first.setdefault(ids[0], numbers[0])
    twins = defaultdict(list)
    for id, number in first.items():
        twins[number].append(id)
    return twins


def _for_the_rest_of_a_range(spec: DungeonSpec, twins: dict[int, list[str]]) -> Iterator[AreaSpec]:
    """The words of `16-17` are those of room 17 too. What it holds goes to 16 alone."""
    for number, (_, *others) in twins.items():
        words = spec.areas[number].model_dump(include={"title", *filling_in.TEXTS}, by_alias=False)
        yield from (AreaSpec(id=id, level=spec.areas[number].level, **words) for id in others)


def _with_its_table_placed(play: Play, spec: DungeonSpec, level: int | None) -> DungeonSpec:
    """Its `tableId` is to serve where it did, and nowhere that has a table already.

    What is left as `tableId` is for a game that has none.
    """
    main = next((each for each in spec.tables if each.id == spec.table_id), None)
    levels = {area.level for area in spec.areas} or ({level} if level is not None else set())
    if not (main and levels):
        return spec
    for each in spec.tables:
        if (first := each.level) is not None:
            last = first if each.last_level is None else each.last_level
            levels = {number for number in levels if not first <= number <= last}
    kept = spec.table_id if spec.areas and not play.dungeon.area_count else None
    if len(levels) == 1 and main.level is None:
        placed = [changed(x, level=min(levels)) if x is main else x for x in spec.tables]
        return changed(spec, tables=placed, table_id=kept)
    areas = [
        changed(area, table_id=area.table_id or main.id) if area.level in levels else area
        for area in spec.areas
    ]
    return changed(spec, areas=areas, table_id=kept)


def _add_whole(play: Play, spec: DungeonSpec, added: _Added) -> None:
    dungeon, unnamed = play.dungeon, Dungeon().name
    dungeon.table_id = dungeon.table_id or spec.table_id
    if spec.table_id not in (None, dungeon.table_id) and not spec.areas:
        added.remarks.append(f"'{dungeon.table_id}' is still the game's encounter table.")
    dungeon.notes = texts.both(dungeon.notes, spec.notes, "The dungeon", added.remarks)
    for each in spec.levels:
        _add_level(play, each)
    if spec.areas and not dungeon.area_count:
        dungeon.name = spec.name if dungeon.name == unnamed else dungeon.name
        dungeon.start, dungeon.mythic = spec.start, dungeon.mythic or spec.mythic
    elif spec.areas and spec.name not in (unnamed, dungeon.name):
        _add_level(play, LevelSpec(level=min(area.level for area in spec.areas), name=spec.name))
    if spec.mythic and not dungeon.mythic:
        added.remarks.append(
            "It is mythic and this dungeon is not. Edit the dungeon to change that."
        )


def _add_level(play: Play, spec: LevelSpec) -> None:
    level = play.dungeon.levels.get(spec.level) or Level(spec.level, None, None)
    picture = pictures.keep(play, spec.picture) if spec.picture else None
    if picture and level.picture and picture.id != level.picture.id:
        raise Refusal(
            Code.HAS_PICTURE,
            f"Level {spec.level} has another picture. Replace or remove it first.",
            remedy="editLevel",
        )
    level.name, level.picture = level.name or spec.name, level.picture or picture
    level.danger = level.danger or spec.danger
    level.wandering = level.wandering or building.wandering(play, spec.wandering)
    building.set_level(play, level)


def _add_places(editor: Editor, spec: DungeonSpec, twins: set[str], added: _Added) -> None:
    faults, ways = Faults(), filling_in.Ways(editor, twins)
    for area in spec.areas:
        editor.play.pace()
        with faults.of("The area", called(area)):
            if area.id in twins:
                filling_in.fill_area(editor, area, added.remarks)
                added.filled_ids.append(area.id)
            else:
                added.area_ids.append(editor.add_area(area).id)
    faults.refuse_if_any()
    for exit in spec.exits:
        editor.play.pace()
        with faults.of("The exit", exit_called(exit)):
            if not ways.fill(exit, added.remarks):
                added.exit_ids.append(editor.add_exit(exit).id)
    faults.refuse_if_any()


def _counts(spec: DungeonSpec, added: _Added) -> Iterator[str]:
    drawn = sum(1 for each in spec.levels if each.picture)
    numbers = len(added.area_ids), len(added.exit_ids), drawn, len(spec.tables)
    for number, noun in zip(numbers, ("area", "exit", "picture", "table"), strict=True):
        if number:
            yield counted(number, noun)


def _report(spec: DungeonSpec, added: _Added) -> DungeonAdded:
    levels = levels_of(spec)
    where = f", on level {levels[0]}" if levels else ""
    if len(levels) > 1:
        where = f", on levels {levels[0]} to {levels[-1]}"
    filled = [f"Filled in: {counted(len(added.filled_ids), 'area')}."] * bool(added.filled_ids)
    sentences = [f"Added: {listed(_counts(spec, added))}{where}.", *filled, *added.remarks]
    return DungeonAdded(
        text=first_few(sentences, " "),
        levels=levels,
        area_ids=added.area_ids,
        filled_area_ids=added.filled_ids,
        exit_ids=added.exit_ids,
        table_ids=[each.id for each in spec.tables],
        start_id=spec.start,
    )
