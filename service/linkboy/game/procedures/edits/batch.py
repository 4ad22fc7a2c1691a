"""Many edits as one."""

from collections import Counter
from typing import Annotated, Self

from pydantic import model_validator
from pydantic.alias_generators import to_camel

from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.procedures.edits.areas import AreaAddition, AreaEdit, AreaRemoval, AreaStocking
from linkboy.game.procedures.edits.dungeon import DungeonAddition, DungeonEdit
from linkboy.game.procedures.edits.edit import Edit
from linkboy.game.procedures.edits.exits import ExitAddition, ExitEdit, ExitRemoval
from linkboy.game.procedures.edits.levels import LevelEdit
from linkboy.game.procedures.edits.reshaping import AreaMerger, AreaSplit
from linkboy.game.procedures.edits.tables import TableRemoval, TableSetting
from linkboy.game.procedures.procedure import Command
from linkboy.game.refusal import Faults
from linkboy.game.rules.editor import edits
from linkboy.game.rules.extending import DungeonAdded
from linkboy.game.specs.base import Spec
from linkboy.game.words import capital, counted, listed, spaced

_FEW = 5  # edits, which fetch their own records and are each told in words


class EditsMade(Event, tag="edits.made"):
    """For the referee: all the edits of one `editMap`."""

    ids: Annotated[
        list[str | None],
        about("For each edit in turn, the area, exit or table that it made, changed or removed."),
    ]


class MapEdit(Spec):
    """Exactly one of these, with the input of the procedure that has its name."""

    add_area: AreaAddition | None = None
    edit_area: AreaEdit | None = None
    stock_area: AreaStocking | None = None
    remove_area: AreaRemoval | None = None
    split_area: AreaSplit | None = None
    merge_areas: AreaMerger | None = None
    add_exit: ExitAddition | None = None
    edit_exit: ExitEdit | None = None
    remove_exit: ExitRemoval | None = None
    edit_level: LevelEdit | None = None
    set_table: TableSetting | None = None
    remove_table: TableRemoval | None = None
    edit_dungeon: DungeonEdit | None = None
    add_dungeon: DungeonAddition | None = None

    @model_validator(mode="after")
    def _is_one(self) -> Self:
        if len(names := [_WORDS[_NAMES[name]] for name, edit in self if edit]) != 1:
            raise ValueError(f"an edit is exactly one thing, and this is {listed(names)}")
        return self

    def chosen(self) -> tuple[str, Edit]:
        return next((_NAMES[name], edit) for name, edit in self if edit)


_NAMES = {name: to_camel(name) for name in MapEdit.model_fields}
_WORDS = {name: spaced(name) for name in _NAMES.values()}


def make_all(play: Play, order: Command, given: list[MapEdit]) -> None:
    if len(given) > _FEW:
        play.all_keys(play.areas.prefix)  # To fetch as they go would start them over each time.
    chosen, faults, ids = [each.chosen() for each in given], Faults(), []
    with edits(play) as editor:
        for number, (name, edit) in enumerate(chosen):
            play.pace()
            with faults.of(capital(_WORDS[name]), edit.subject, f"edits[{number}].{name}"):
                ids.append(edit.make(editor, order))
        faults.refuse_if_any()
    for report in editor.reports:
        if isinstance(report, DungeonAdded):
            play.tell_referee(report)
    kinds = Counter(name for name, _ in chosen)
    text = (
        f"{counted(len(ids), 'edit')}: {listed(f'{n:,} to {_WORDS[x]}' for x, n in kinds.items())}."
    )
    words = [each.text for each in editor.reports if not isinstance(each, DungeonAdded)]
    play.tell_referee(EditsMade(ids, text=" ".join(words) if 0 < len(words) <= _FEW else text))
