"""Areas are added, changed, stocked and removed."""

from pydantic import MISSING

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.procedures import choosing
from linkboy.game.procedures.edits.edit import Edit, report_area, report_exit, require_table
from linkboy.game.procedures.inputs import unless_missing
from linkboy.game.procedures.procedure import Command
from linkboy.game.refusal import Refusal, check_limit
from linkboy.game.rules import (
    building,
    editing,
    frequency,
    lights,
    stocking,
    tables,
    travel,
    treasure,
)
from linkboy.game.rules.editor import Editor
from linkboy.game.specs.base import Id, Integer, Name, Positive, Text
from linkboy.game.specs.contents import Creatures, Traps, Treasures
from linkboy.game.specs.directory import called
from linkboy.game.specs.dungeon import AreaKind, AreaRef, AreaSpec, Columns, Danger, Label
from linkboy.game.specs.places import Outlines, PointSpec, Shapes
from linkboy.game.specs.reworking import changed
from linkboy.game.specs.wandering import WanderingSpec
from linkboy.game.state.dungeon import Area


def new_area_id(editor: Editor, given: str, *source: object) -> str:
    if given and given in editor.play.areas:
        raise Refusal(
            Code.ID_TAKEN, f"There is already an area '{given}'. Edit that one.", remedy="editArea"
        )
    return given or editor.ids.make("area", *source)


class AreaAddition(Edit):
    area: AreaSpec

    @property
    def subject(self) -> str:
        return called(self.area)

    def make(self, editor: Editor, order: Command) -> str:
        play, spec = editor.play, self.area
        id = new_area_id(editor, spec.id, spec.name)
        require_table(play, spec.table_id)
        if spec.danger:
            frequency.require_danger_to_count(play)
        area = editor.add_area(changed(spec, id=id))
        if spec.dim:
            lights.light_area(play, area, lit=spec.lit, dim=spec.dim)
        return report_area(editor, area, "added")


class OfAnArea(Edit):
    area_id: AreaRef
    """Its id, label, title or name."""

    @property
    def subject(self) -> str:
        return f"'{self.area_id}'"


class AreaEdit(OfAnArea):
    """What is left out stays as it is. A list replaces the old one; null clears a field."""

    name: Name | None = None
    label: Label | MISSING | None = MISSING
    title: Name | MISSING | None = MISSING
    kind: AreaKind | None = None
    description: Text | None = None
    boxed_text: Text | None = None
    notes: Text | None = None
    level: Integer | None = None
    length_feet: Positive | MISSING | None = MISSING
    width_feet: Positive | MISSING | None = MISSING
    long_straight: bool | None = None
    lit: bool | None = None
    dim: bool | None = None
    """With `lit`: its light is only dim."""
    danger: Danger | MISSING | None = MISSING
    wandering: WanderingSpec | MISSING | None = MISSING
    """Replaces its own rate and chance of checks."""
    table_id: Id | MISSING | None = MISSING
    creatures: Creatures | None = None
    traps: Traps | None = None
    treasure: Treasures | None = None
    at: PointSpec | MISSING | None = MISSING
    shapes: Shapes | None = None
    outlines: Outlines | None = None
    water: Shapes | None = None
    columns: Columns | None = None

    def make(self, editor: Editor, order: Command) -> str:
        play, area = editor.play, editor.find.area(self.area_id)
        require_table(play, unless_missing(self.table_id, None))
        if unless_missing(self.danger, None) not in (None, area.danger):
            frequency.require_danger_to_count(play)
        with editor.changing_area(area):
            self.copy_to(area, "name", "label", "title", "description", "boxed_text", "notes")
            self.copy_to(area, "kind", "level", "length_feet", "width_feet", "long_straight")
            self.copy_to(area, "danger", "table_id")
            for name, value in self.given(*building.DRAWN).items():
                setattr(area, name, building.DRAWN[name](value))
            if self.given("lit", "dim"):
                lights.light_area(play, area, lit=self.lit, dim=self.dim)
            if self.wandering is not MISSING:
                area.wandering = building.wandering(play, self.wandering)
            building.note_own_checks(play, area)
            self._fill(editor, area)
        return report_area(editor, area, "changed")

    def _fill(self, editor: Editor, area: Area) -> None:
        roller = editor.roller
        if self.creatures is not None:
            building.house(area, building.creatures(roller.creatures(self.creatures, area)))
        if self.traps is not None:
            area.traps = building.traps(self.traps)
        if self.treasure is not None:
            hoard = building.fresh_treasure(roller.treasure(self.treasure, area))
            editing.replace_treasure(editor.play, area, hoard)


class AreaStocking(OfAnArea):
    creatures: Creatures = []
    table_id: Id | None = None
    """Also add the creatures that this table gives."""
    traps: Traps = []
    treasure: Treasures = []

    def make(self, editor: Editor, order: Command) -> str:
        play, roller, area = editor.play, editor.roller, editor.find.area(self.area_id)
        drawn = []
        if self.table_id:
            table = tables.named(play, self.table_id)
            drawn = stocking.draw(play, choosing.party(play, order), area, table)
        editor.charge(sum(1 + len(each.items) for each in area.treasure))
        with editor.changing_area(area):
            given = building.creatures(roller.creatures(self.creatures, area))
            building.house(area, area.creatures + given + drawn)
            area.traps += building.traps(self.traps, [each.id for each in area.traps])
            hoard = roller.treasure(self.treasure, area)
            area.treasure += building.treasure(hoard, area.treasure)
            treasure.settle_ids(play, area)
        # Coins that players drop can take the treasure past its limit. That must bar nothing else.
        most = max(len(area.creatures), len(area.traps), len(area.treasure) if hoard else 0)
        check_limit(most, limits.THINGS, "creatures, traps or treasures in one area")
        how = f"stocked, with {travel.roll_call(drawn)}" if drawn else "stocked"
        return report_area(editor, area, how)


class AreaRemoval(OfAnArea):
    def make(self, editor: Editor, order: Command) -> str:
        play, area = editor.play, editor.find.area(self.area_id)
        if any(each.area_id == area.id for each in play.game.characters.values()):
            raise Refusal(
                Code.AREA_OCCUPIED,
                f"Characters are in {called(area)}. Place them elsewhere first.",
                remedy="placeParty",
            )
        editor.remove_exits(exits := play.exits.many(area.exit_ids))
        for exit in exits:
            report_exit(editor, exit, "removed")
        editing.lose_area(play, area)
        play.game.lights = [light for light in play.game.lights if light.area_id != area.id]
        editor.remove_area(area)
        return report_area(editor, area, "removed")
