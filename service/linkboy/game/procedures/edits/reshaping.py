"""An area is split, or several are merged."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

from pydantic import Field

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.edits.areas import OfAnArea, new_area_id
from linkboy.game.procedures.edits.edit import Edit, MapEdited
from linkboy.game.procedures.inputs import CharacterIds
from linkboy.game.procedures.procedure import Command
from linkboy.game.refusal import Refusal
from linkboy.game.rules import building, merging, splitting
from linkboy.game.rules.cutting import Stroke
from linkboy.game.rules.editor import Editor
from linkboy.game.rules.polygons import HAIR
from linkboy.game.rules.splitting import Division, Share
from linkboy.game.specs.base import Id, Name, Spec
from linkboy.game.specs.directory import called
from linkboy.game.specs.dungeon import AreaRef, AreaSpec, Label, no_id
from linkboy.game.specs.places import PointSpec
from linkboy.game.state.dungeon import Area, Treasure
from linkboy.game.state.party import Character
from linkboy.game.words import listed

T = TypeVar("T")

ThingIds = Annotated[list[Id], Field(max_length=limits.THINGS)]


class NewPart(Spec):
    """It has the area's level, kind, description, light, danger and table, and none of its key."""

    id: Id = no_id()
    name: Name | None = None
    """By default, the area's."""
    label: Label | None = None
    title: Name | None = None
    at: PointSpec | None = None
    """Its place. With a cut, this says which side is the new part."""


class AreaSplit(OfAnArea):
    """All that is not named stays in the old part."""

    cut: Annotated[list[PointSpec], Field(min_length=2, max_length=2)] | None = None
    """A stroke across its floor. The new part is the one without its place, or the smaller."""
    part: NewPart | None = None
    exit_ids: Annotated[list[Id], Field(max_length=limits.EXITS)] | None = None
    """Those that then lead from the new part. By default, those on its side of the cut."""
    character_ids: CharacterIds | None = None
    creatures: Annotated[list[Name], Field(max_length=limits.THINGS)] = []
    """By their names."""
    trap_ids: ThingIds = []
    treasure_ids: ThingIds = []
    """Their secret compartments go with them."""

    def make(self, editor: Editor, order: Command) -> str:
        area, part = editor.find.area(self.area_id), self.part or NewPart()
        division = self._division(editor, area, part)
        share = self._share(editor.play, area, division)
        spec = AreaSpec(
            id=new_area_id(editor, part.id, area.id),
            name=part.name or area.name,
            label=part.label,
            title=part.title,
            at=part.at,
            kind=area.kind,
            level=area.level,
            description=area.description,
        )
        new, way = splitting.split(editor, area, spec, division, share)
        what = f"The area {called(new)}" if part.label or part.title or part.id else "A new area"
        text = f"{what} is split from {called(area)}."
        editor.reports.append(MapEdited(new.id, way.id, text=text))
        return new.id

    def _division(self, editor: Editor, area: Area, part: NewPart) -> Division | None:
        floored = area.shapes or area.outlines
        if not self.cut:
            if floored:
                raise Refusal(
                    Code.BAD_CUT, "It has a floor, so give the cut across it.", fields=["cut"]
                )
            return None
        if not floored:
            raise Refusal(
                Code.BAD_CUT,
                "It has no floor to cut. Name the new part's exits instead.",
                fields=["cut", "exitIds"],
            )
        start, end = self.cut
        if abs(start.x - end.x) + abs(start.y - end.y) <= HAIR:
            raise Refusal(Code.BAD_CUT, "The cut's two points are the same.", fields=["cut"])
        stroke = Stroke((start.x, start.y), (end.x, end.y))
        return splitting.divide(editor, area, stroke, building.point(part.at))

    def _share(self, play: Play, area: Area, division: Division | None) -> Share:
        if division and self.exit_ids is None:
            exits = splitting.exits_in_the_new_part(play, area, division)
        else:
            ids = _picked(area.exit_ids, self.exit_ids or [], str, Code.UNKNOWN_EXIT)
            exits = play.exits.many(ids)
        if self.creatures and any(area.id in each.lair_ids for each in play.game.encounters):
            raise Refusal(
                Code.IN_ENCOUNTER,
                "Its creatures are in an encounter. End it first.",
                remedy="endEncounter",
            )
        piles = [each for each in area.treasure if not each.inside]
        piles = _picked(piles, self.treasure_ids, lambda each: each.id, Code.UNKNOWN_TREASURE)
        return Share(
            exits,
            _characters(play, area, self.character_ids or []),
            _picked(area.creatures, self.creatures, lambda each: each.name, Code.UNKNOWN_CREATURE),
            _picked(area.traps, self.trap_ids, lambda each: each.id, Code.UNKNOWN_TRAP),
            _with_compartments(piles, area.treasure),
        )


def _picked(things: Sequence[T], names: list[str], name: Callable[[T], str], code: Code) -> list[T]:
    wanted = set(names)
    if missing := sorted(wanted.difference(map(name, things))):
        kind = code.removeprefix("unknown").lower()
        raise Refusal(code, f"The area has no {kind} '{missing[0]}' to go to the new part.")
    return [each for each in things if name(each) in wanted]


def _with_compartments(piles: list[Treasure], hoard: list[Treasure]) -> list[Treasure]:
    inner = [each for each in hoard if any(each.inside == pile.id for pile in piles)]
    return piles + _with_compartments(inner, hoard) if inner else piles


def _characters(play: Play, area: Area, ids: list[str]) -> list[Character]:
    """With the bodies that they carry. An encounter goes whole, or stays."""
    named = {id: choosing.anyone(play, id) for id in ids}
    for each in named.values():
        if each.area_id != area.id:
            raise Refusal(
                Code.OUT_OF_REACH,
                f"{each.name} is not in it. Place them there first.",
                remedy="placeParty",
            )
    for encounter in play.game.encounters:
        if len({id in named for id in play.group_of(encounter).ids}) > 1:
            raise Refusal(Code.IN_ENCOUNTER, "That would part those who are in one encounter.")
    carried = {each.carrying_id for each in named.values()}
    return [each for id, each in play.game.characters.items() if id in named or id in carried]


class AreaMerger(Edit):
    area_ids: Annotated[list[AreaRef], Field(min_length=2, max_length=limits.MERGED)]
    """Each by its id, label, title or name. The first stays, and takes in the others."""

    @property
    def subject(self) -> str:
        return listed(
            [f"'{each}'" for each in self.area_ids[:2]] + ["more"] * bool(self.area_ids[2:])
        )

    def make(self, editor: Editor, order: Command) -> str:
        editor.play.areas.need(self.area_ids)
        area, *others = every = [editor.find.area(each) for each in self.area_ids]
        if len({each.id for each in every}) < len(every):
            raise Refusal(Code.SAME_AREA, "An area is named twice.")
        text = f"The area {called(area)} takes in {listed(map(called, others))}."
        remarks = merging.merge(editor, area, others)
        editor.reports.append(MapEdited(area.id, None, text=" ".join([text, *remarks[:1]])))
        return area.id
