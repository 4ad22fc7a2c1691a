"""Exits are added, changed and removed."""

from pydantic import MISSING

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.edits.edit import Changes, Edit, report_exit
from linkboy.game.procedures.procedure import Command
from linkboy.game.refusal import Refusal
from linkboy.game.rules import at_hand, building, doors, editing, references
from linkboy.game.rules.editor import Editor
from linkboy.game.specs.base import Count, Id, Integer, Name, Positive, Text
from linkboy.game.specs.contents import Traps
from linkboy.game.specs.dungeon import AreaRef, Direction, DoorKind, Ends, ExitKind, ExitSpec
from linkboy.game.specs.places import PointSpec, Walls
from linkboy.game.specs.reworking import changed
from linkboy.game.specs.soundness import exit_called
from linkboy.game.state.dungeon import Area, Door, Exit


class ExitAddition(Edit):
    exit: ExitSpec

    @property
    def subject(self) -> str:
        return exit_called(self.exit)

    def make(self, editor: Editor, order: Command) -> str:
        spec, ends = self.exit, editor.find.ends(self.exit.between)
        if spec.id and spec.id in editor.play.exits:
            raise Refusal(
                Code.ID_TAKEN,
                f"There is already an exit '{spec.id}'. Edit that one.",
                remedy="editExit",
            )
        if door := spec.door:
            plain_from = references.side(ends, door.plain_from, "plainFrom")
            bar_side = references.side(ends, door.bar_side, "barSide")
            door = changed(door, plain_from=plain_from, bar_side=bar_side)
        between = [area.id for area in ends]
        id = spec.id or editor.ids.make("exit", *between, bool(door and door.secret))
        exit = editor.add_exit(changed(spec, id=id, between=between, door=door))
        return report_exit(editor, exit, "added")


class OfAnExit(Edit):
    exit_id: Id

    @property
    def subject(self) -> str:
        return f"'{self.exit_id}'"


class DoorEdit(Changes):
    """What is left out stays as it is."""

    kind: DoorKind | None = None
    secret: bool | None = None
    plain_from: AreaRef | MISSING | None = MISSING
    stuck: bool | MISSING | None = MISSING
    locked: bool | None = None
    barred: bool | None = None
    bar_side: AreaRef | MISSING | None = MISSING
    dc: Integer | MISSING | None = MISSING
    key: Name | MISSING | None = MISSING
    open: bool | None = None

    def hang(self, play: Play, exit: Exit) -> None:
        door, ends = exit.door or Door(), play.areas.many(exit.between)
        if self.plain_from is not MISSING:
            door.plain_from = references.side(ends, self.plain_from, "plainFrom")
        if self.bar_side is not MISSING:
            door.bar_side = references.side(ends, self.bar_side, "barSide")
        if self.open is not None and self.open != door.open:
            door.spiked, door.spike_tested, door.held_by = None, False, None
        self.copy_to(door, "kind", "secret", "stuck", "locked", "barred", "dc", "key", "open")
        exit.door = door
        if self.open:
            doors.forget_forcing(door)
            doors.start_closing(play, exit, door)
            doors.show(play, exit)


class ExitEdit(OfAnExit):
    """What is left out stays as it is. Null clears a field, or has it follow from places."""

    between: Ends | None = None
    """To a party that knew it, a way to another area is a new way."""
    name: Name | MISSING | None = MISSING
    kind: ExitKind | None = None
    direction: Direction | MISSING | None = MISSING
    back_direction: Direction | MISSING | None = MISSING
    feet: Count | MISSING | None = MISSING
    width_feet: Positive | None = None
    notes: Text | None = None
    traps: Traps | None = None
    at: PointSpec | MISSING | None = MISSING
    walls: Walls | None = None
    door: DoorEdit | MISSING | None = MISSING
    """Changes its door, or hangs one. Null takes the door away."""

    def make(self, editor: Editor, order: Command) -> str:
        exit = choosing.any_exit(editor.play, self.exit_id)
        with editor.changing_exit(exit):
            if self.between:
                _lead(editor, exit, editor.find.ends(self.between))
            self.copy_to(exit, "name", "kind", "width_feet", "notes")
            self._measure(exit)
            if self.traps is not None:
                exit.traps = building.traps(self.traps)
            if self.at is not MISSING:
                exit.at = building.point(self.at)
            if self.walls is not None:
                exit.walls = building.walls(self.walls)
            if self.door is None:
                exit.door = None
            elif self.door is not MISSING:
                self.door.hang(editor.play, exit)
        return report_exit(editor, exit, "changed")

    def _measure(self, exit: Exit) -> None:
        if self.feet is not MISSING:
            exit.feet_follow = self.feet is None
            exit.feet = exit.feet if self.feet is None else self.feet
        if self.direction is not MISSING:
            exit.direction_follows = self.direction is None
            exit.direction = self.direction or exit.direction
            exit.back_direction_follows |= exit.back_direction is None
        if self.back_direction is not MISSING:
            exit.back_direction_follows = self.back_direction is None
            exit.back_direction = self.back_direction or exit.back_direction


def _lead(editor: Editor, exit: Exit, ends: list[Area]) -> None:
    """What its door had on the side of the old end, it has on the side of the new."""
    play, between = editor.play, [area.id for area in ends]
    left = [id for id in exit.between if id not in between]
    new = [id for id in between if id not in exit.between]
    if left:
        editor.watch.over(*between)
        editing.lose_exits(play, [exit])
        at_hand.forget(play, {exit.id})
        doors.let_go(play, exit, list(play.game.characters))
    for old, id in zip(left, new, strict=True):
        editing.move_end(play, exit, old, id)
    exit.between = between


class ExitRemoval(OfAnExit):
    def make(self, editor: Editor, order: Command) -> str:
        editor.remove_exits([exit := choosing.any_exit(editor.play, self.exit_id)])
        return report_exit(editor, exit, "removed")
