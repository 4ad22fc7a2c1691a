"""What holds on a whole level is changed."""

from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import MISSING

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures.edits.edit import Changes, Edit
from linkboy.game.procedures.inputs import unless_missing
from linkboy.game.procedures.procedure import Command
from linkboy.game.refusal import Refusal
from linkboy.game.rules import building, frequency, pictures, scaling
from linkboy.game.rules.editor import Editor
from linkboy.game.specs.base import Integer, Name
from linkboy.game.specs.dungeon import Danger
from linkboy.game.specs.pictures import PictureSpec
from linkboy.game.specs.places import FARTHEST, Coordinate, Extent
from linkboy.game.specs.wandering import WanderingSpec
from linkboy.game.state.levels import Level, Picture

_FILE = PictureSpec.model_fields["data"].metadata


class LevelEdited(Event, tag="level.edited"):
    """For the referee: what a level has of its own changed."""

    level: int


class PictureEdit(Changes):
    """What is left out stays as it is. A level's first picture needs its data and its size."""

    data: Annotated[str, *_FILE] | None = None
    """A new file, in base64. It is the referee's alone unless `forPlayers` is given too."""
    x: Coordinate | None = None
    y: Coordinate | None = None
    width: Extent | None = None
    """In feet. A new size rescales the level's places. With one side given, the other follows."""
    height: Extent | None = None
    for_players: bool | None = None
    alone: bool = False
    """Rescale only the picture, to fit it to the level's places."""

    def laid_over(self, play: Play, old: Picture | None) -> Picture:
        given: dict[str, Any] = self.given("x", "y", "width", "height", "for_players")
        if not old:
            if self.data is None or not (self.width and self.height):
                detail = "The level has no picture yet. Give its file, width and height."
                raise Refusal(Code.NO_PICTURE, detail, fields=["picture"])
            return pictures.keep(play, PictureSpec(data=self.data, **given))
        if not given and self.data is None:
            raise Refusal(Code.NO_EFFECT, "Give the picture something to change.")
        times = self.width / old.width if self.width else (self.height or old.height) / old.height
        size = {"width": old.width * times, "height": old.height * times}
        given = {"x": old.x, "y": old.y} | size | given
        if not all(0 < given[side] <= FARTHEST for side in size):
            raise Refusal(Code.LIMIT_EXCEEDED, f"The limit is {FARTHEST:,.0f} feet for a picture.")
        if self.data is None:
            return replace(old, **given)
        return pictures.keep(play, PictureSpec(data=self.data, **given))


class LevelEdit(Edit):
    """What is left out stays as it is. Null clears a field, or leaves it to the session."""

    level: Integer
    name: Name | MISSING | None = MISSING
    """For the referee only."""
    picture: PictureEdit | MISSING | None = MISSING
    """Changes its picture, or gives it one. Null takes the picture away."""
    danger: Danger | MISSING | None = MISSING
    wandering: WanderingSpec | MISSING | None = MISSING
    """Replaces the level's own rate and chance."""

    @property
    def subject(self) -> str:
        return str(self.level)

    def make(self, editor: Editor, order: Command) -> None:
        play = editor.play
        if not self.given("name", "picture", "danger", "wandering"):
            detail = "Give the level a name, a picture, a danger or its wandering checks."
            raise Refusal(Code.NO_EFFECT, detail)
        if unless_missing(self.danger, None):
            frequency.require_danger_to_count(play)
        level = play.dungeon.levels.get(self.level) or Level(self.level, None, None)
        self.copy_to(level, "name", "danger")
        if self.wandering is not MISSING:
            level.wandering = building.wandering(play, self.wandering)
        if self.picture is not MISSING:
            level.picture = _hang(editor, level, self.picture) if self.picture else None
        building.set_level(play, level)
        editor.reports.append(LevelEdited(level.level, text=f"Level {level.level} is changed."))


def _hang(editor: Editor, level: Level, edit: PictureEdit) -> Picture:
    old, new = level.picture, edit.laid_over(editor.play, level.picture)
    if old and edit.data is None and (edit.width or edit.height):
        if not edit.alone and (old.width, old.height) != (new.width, new.height):
            scaling.rescale(editor, level.level, old, new)
    elif edit.alone:
        raise Refusal(
            Code.NO_EFFECT,
            "A picture is resized alone only if it stays, and is given a new size.",
            fields=["picture.alone"],
        )
    return new
