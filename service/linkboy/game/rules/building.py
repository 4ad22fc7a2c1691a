"""Turns what a referee wrote into state: at set-up, and for changes mid-game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.refusal import Faults, Refusal, check_limit, no_such
from linkboy.game.rules import (
    amounts,
    food,
    frequency,
    labelled,
    naming,
    pictures,
    references,
    sight,
    supplies,
)
from linkboy.game.rules.made_ids import IdMaker, identified
from linkboy.game.rules.surveying import USUAL_FEET, Survey
from linkboy.game.specs.base import Spec
from linkboy.game.specs.contents import CreatureSpec, ItemSpec, TrapSpec, TreasureSpec
from linkboy.game.specs.directory import called
from linkboy.game.specs.dungeon import AreaSpec, DungeonSpec, ExitSpec
from linkboy.game.specs.party import CharacterSpec
from linkboy.game.specs.places import OutlineSpec, PointSpec, ShapeSpec, WallSpec
from linkboy.game.specs.soundness import exit_called
from linkboy.game.specs.tables import TableSpec, leads_to
from linkboy.game.specs.wandering import WanderingSpec
from linkboy.game.state.dungeon import (
    Area,
    Creature,
    Door,
    Dungeon,
    Exit,
    Item,
    Outline,
    Point,
    Shape,
    Trap,
    Treasure,
    Wall,
)
from linkboy.game.state.levels import Level
from linkboy.game.state.party import Character, Party
from linkboy.game.state.wandering import PlainChance, Wandering

S = TypeVar("S", TrapSpec, ItemSpec, TreasureSpec, CharacterSpec)
T = TypeVar("T")


def adopt(spec: Spec, kind: type[T], **own: object) -> T:
    """Makes state from the spec's fields of the same names. `own` adds to them or replaces them,
    and must replace any field that holds other specs."""
    return kind(**vars(spec) | own)


def check_free(given: Iterable[str | None], kind: str, taken: Iterable[str]) -> set[str]:
    """Returns all the ids that are then taken."""
    used = set(taken)
    for id in filter(None, given):
        if id in used:
            raise Refusal(Code.ID_TAKEN, f"The {kind} id '{id}' is used twice. Choose another.")
        used.add(id)
    return used


def with_ids(specs: Sequence[S], kind: str, taken: Sequence[str] = ()) -> list[tuple[str, S]]:
    """Those given no id get one made from their name."""
    numbering = naming.Numbering(kind, check_free((spec.id for spec in specs), kind, taken))
    return [(spec.id or numbering.next(spec.name), spec) for spec in specs]


def creatures(specs: list[CreatureSpec]) -> list[Creature]:
    """Counts that are to be kept must have been through `amounts`, as must a treasure's coins."""
    return [adopt(spec, Creature) for spec in specs]


def house(area: Area, creatures: list[Creature]) -> None:
    area.creatures, area.lair = creatures, area.lair or bool(creatures)


def traps(specs: list[TrapSpec], taken: Sequence[str] = ()) -> list[Trap]:
    named = with_ids(specs, "trap", taken)
    return [adopt(spec, Trap, id=id, labelled=bool(spec.id)) for id, spec in named]


def items(specs: list[ItemSpec]) -> list[Item]:
    return [adopt(spec, Item, id=id) for id, spec in with_ids(specs, "item")]


def treasure(specs: list[TreasureSpec], beside: Sequence[Treasure] = ()) -> list[Treasure]:
    """The ids that it makes are provisional, until `naming.settle` has seen them."""
    taken = [each.id for each in beside]
    named = with_ids(specs, "treasure", taken)
    for id, spec in named:
        if spec.inside and spec.inside not in {*taken, *dict(named)} - {id}:
            raise no_such(Code.UNKNOWN_TREASURE, spec.inside)
    lying = [item.id for each in beside for item in each.items]
    loot = (
        adopt(spec, Item, id=id, provisional=not spec.id)
        for id, spec in with_ids([item for spec in specs for item in spec.items], "item", lying)
    )
    return [
        adopt(
            spec,
            Treasure,
            id=id,
            provisional=not spec.id,
            items=[next(loot) for _ in spec.items],
            supplies=supplies.some(lower_keys(spec.supplies)),
            closed=spec.closed or spec.locked,
            trap=spec.trap and traps([spec.trap])[0],
        )
        for id, spec in named
    ]


def fresh_treasure(specs: list[TreasureSpec]) -> list[Treasure]:
    """All that an area holds, none of which anyone has found."""
    naming.settle(hoard := treasure(specs), found=())
    return hoard


def point(spec: PointSpec | None) -> Point | None:
    return Point(spec.x, spec.y) if spec else None


def points(specs: list[PointSpec]) -> list[Point]:
    return [Point(each.x, each.y) for each in specs]


def outlines(specs: list[OutlineSpec]) -> list[Outline]:
    return [Outline(points(each.points), [*map(points, each.holes)]) for each in specs]


def shapes(specs: list[ShapeSpec]) -> list[Shape]:
    return [adopt(each, Shape) for each in specs]


def walls(specs: list[WallSpec]) -> list[Wall]:
    return [Wall(each.id, points(each.ends)) for each in specs]


DRAWN: dict[str, Callable[[Any], object]] = {
    "at": point,
    "shapes": shapes,
    "outlines": outlines,
    "water": shapes,
    "columns": points,
}
"""The fields that say where an area lies, and how each becomes state."""


def lower_keys(counts: dict[str, T]) -> dict[str, T]:
    return {name.lower(): count for name, count in counts.items()}


def wandering(play: Play, spec: WanderingSpec | None) -> Wandering | None:
    if spec is None:
        return None
    if spec.every_rounds:
        frequency.require_rounds(play, "everyRounds")
    return adopt(spec, Wandering, chance=spec.chance and adopt(spec.chance, PlainChance))


def note_own_checks(play: Play, place: Area | Level) -> None:
    if place.danger or place.wandering:
        play.game.checks_alike = False


def set_level(play: Play, level: Level) -> None:
    levels = play.dungeon.levels
    levels[level.level] = level
    if not (level.danger or level.wandering or level.name or level.picture):
        del levels[level.level]
    check_limit(len(levels), limits.LEVELS, "levels with anything of their own")
    note_own_checks(play, level)


def area(play: Play, spec: AreaSpec) -> Area:
    return adopt(
        spec,
        Area,
        wandering=wandering(play, spec.wandering),
        lair=bool(spec.creatures),
        creatures=creatures(spec.creatures),
        traps=traps(spec.traps) if spec.traps else [],
        treasure=fresh_treasure(spec.treasure) if spec.treasure else [],
        **{name: make(getattr(spec, name)) for name, make in DRAWN.items()},
    )


def add_area(play: Play, spec: AreaSpec) -> Area:
    """It must have its id."""
    made, dungeon = area(play, spec), play.dungeon
    play.areas[spec.id] = made
    labelled.change(play, made.id, None, made.label)
    dungeon.area_count += 1
    dungeon.start = dungeon.start or spec.id
    check_limit(dungeon.area_count, limits.AREAS, "areas")
    note_own_checks(play, made)
    sight.note_lit_area(play, made)
    return made


def exit(spec: ExitSpec) -> Exit:
    return adopt(
        spec,
        Exit,
        door=spec.door and adopt(spec.door, Door),
        traps=traps(spec.traps) if spec.traps else [],
        at=point(spec.at),
        walls=walls(spec.walls),
        feet=USUAL_FEET if spec.feet is None else spec.feet,
        feet_follow=spec.feet is None,
        direction_follows=spec.direction is None,
        back_direction_follows=spec.back_direction is None,
    )


def add_exit(play: Play, spec: ExitSpec) -> Exit:
    """It must have its id, and name areas by theirs. It has yet to be measured by a `Survey`."""
    made = play.exits[spec.id] = exit(spec)
    play.dungeon.exit_count += 1
    check_limit(play.dungeon.exit_count, limits.EXITS, "exits")
    for end in spec.between:
        play.areas[end].exit_ids.append(spec.id)
    return made


def forget_level(dungeon: Dungeon, table_id: str) -> None:
    levels = dungeon.level_tables.items()
    dungeon.level_tables = {level: id for level, id in levels if id != table_id}


def add_table(play: Play, table: TableSpec) -> None:
    dungeon = play.dungeon
    play.tables[table.id] = table
    dungeon.table_links[table.id] = leads_to(table)
    check_limit(len(dungeon.table_links), limits.TABLES, "tables")
    forget_level(dungeon, table.id)
    if table.level is not None:
        dungeon.level_tables[table.level] = table.id
        dungeon.level_tables_off_map = True


def add_dungeon(play: Play, given: DungeonSpec) -> None:
    """To a new game."""
    spec, faults = identified(given, IdMaker(play)), Faults()
    play.put("dungeon", Dungeon(spec.name, spec.notes, spec.start, spec.mythic))
    play.dungeon.table_id = spec.table_id
    play.game.checks_alike = True
    for level in spec.levels:
        with faults.of("Level", str(level.level)):
            checks = wandering(play, level.wandering)
            picture = level.picture and pictures.keep(play, level.picture)
            set_level(play, adopt(level, Level, wandering=checks, picture=picture))
    with amounts.Roller(play) as roller:
        for place in spec.areas:
            with faults.of("The area", called(place)):
                add_area(play, roller.area(place))
    faults.refuse_if_any()
    survey = Survey(play)
    for way, written in zip(spec.exits, given.exits, strict=True):
        with faults.of("The exit", exit_called(written)):
            survey.measure(add_exit(play, way))
    faults.refuse_if_any()
    for table in spec.tables:
        if table.level in play.dungeon.level_tables:
            raise Refusal(
                Code.NO_EFFECT,
                f"Level {table.level} can have one table, and has both '{table.id}' and "
                f"'{play.dungeon.level_tables[table.level]}'. Take the level off one.",
            )
        add_table(play, table)
    check_hazard_tables(play)


def check_hazard_tables(play: Play) -> None:
    die = play.ruleset.wandering.hazard
    for band in die.bands if die else ():
        if band.table_id and band.table_id not in play.dungeon.table_links:
            raise Refusal(
                Code.UNKNOWN_TABLE,
                f"The hazard die's band up to {band.up_to} needs the table '{band.table_id}'.",
            )


def ensure_party(play: Play, id: str, name: str | None = None) -> Party:
    parties = play.game.parties
    name = name or id.replace("-", " ").capitalize()
    party = parties.setdefault(id, Party(id, name, newer_than=play.game.last_disbanding))
    check_limit(len(parties), limits.PARTIES, "parties")
    return party


def character_ids(play: Play, joining: Sequence[tuple[CharacterSpec, str]]) -> list[str]:
    """For characters and their parties."""
    check_free((spec.id for spec, _ in joining), "character", play.game.characters)
    parties = {id: each.party_id for id, each in play.game.characters.items()}
    parties |= {spec.id: party_id for spec, party_id in joining if spec.id}
    ids = []
    for spec, party_id in joining:
        ids.append(id := spec.id or naming.character_id(play, spec.name, party_id, parties))
        parties[id] = party_id
    return ids


def add_character(play: Play, id: str, spec: CharacterSpec, party_id: str) -> Character:
    area_id = references.place(play, spec.area_id)
    active = play.active(ensure_party(play, party_id).id)
    fellows = [each for each in active if each.id == spec.employer_id] or active
    character = adopt(
        spec,
        Character,
        id=id,
        party_id=party_id,
        area_id=area_id or (fellows[0].area_id if fellows else play.dungeon.start),
        items=items(spec.items),
        holding=list(spec.holding),
        supplies=None if spec.supplies is None else lower_keys(spec.supplies),
        abilities=dict(spec.abilities),
        skills=dict(spec.skills),
    )
    character.free_at = character.rested_at = character.went_in_at = play.now
    character.outside = bool(fellows) and fellows[0].outside and not spec.area_id
    food.feed(play, character)
    play.game.characters[id] = character
    check_limit(len(play.game.characters), limits.CHARACTERS, "characters")
    return character


def check_employers(play: Play) -> None:
    for each in play.game.characters.values():
        if not each.employer_id:
            continue
        employer = play.game.characters.get(each.employer_id)
        if not employer or employer.employer_id or employer.party_id != each.party_id:
            raise Refusal(
                Code.UNKNOWN_EMPLOYER,
                f"{each.name}'s employer '{each.employer_id}' must be a character of the same "
                "party who is not a hireling.",
            )
