"""Gives each picture to its level, at the level's scale."""

import base64
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from linkboy.game.refusal import Refusal
from linkboy.game.specs.dungeon import DungeonSpec, LevelSpec
from linkboy.game.specs.pictures import PictureSpec
from linkboy.importers import pictures
from linkboy.importers.pictures import Fitted
from linkboy.importers.result import quoted
from linkboy.importers.walls import Frame

GUESSED_FEET = 400  # along the longer side: a page of ten-foot squares, four to the inch

_LEVEL = re.compile(r"(?:level|lvl|floor)[\W_]{0,3}(\d{1,3})(?!\d)", re.IGNORECASE)


class Drawn(NamedTuple):
    """A picture that came as a file."""

    name: str
    picture: Fitted

    @property
    def title(self) -> str:
        return f"The picture {quoted(self.name)}" if self.name else "The picture"


def hang(
    dungeon: DungeonSpec, frames: Sequence[Frame], given: Sequence[Drawn], warnings: list[str]
) -> list[LevelSpec]:
    """The dungeon's levels, with their pictures. A file takes the place of a map's own picture."""
    framed = {frame.level: frame for frame in frames}
    hung = {}
    for level, drawn in _shared_out(dungeon, frames, given):
        hung[level] = _placed(drawn.picture, frame := framed.get(level))
        if not frame:
            warnings.append(
                f"{drawn.title} is level {level}'s. It has no scale, so its longer side is taken "
                f"as {GUESSED_FEET} feet. Edit the level to set its scale."
            )
        elif len(frames) > 1 and _stem(drawn.name) != _stem(frame.source):
            warnings.append(f"{drawn.title} is taken to be level {level}'s.")
    for frame in frames:
        if frame.image and frame.level not in hung:
            try:
                hung[frame.level] = _placed(pictures.fit(frame.image), frame)
            except Refusal as refusal:
                warnings.append(f"Level {frame.level}'s picture was left out. {refusal.detail}")
    levels = {each.level: each for each in dungeon.levels}
    for level, picture in hung.items():
        bare = levels.get(level) or LevelSpec(level=level)
        levels[level] = bare.model_copy(update={"picture": picture})
    return list(levels.values())


def _shared_out(
    dungeon: DungeonSpec, frames: Sequence[Frame], given: Sequence[Drawn]
) -> Iterator[tuple[int, Drawn]]:
    """By the file that a scene names, or by the level in a file's name, or else in order."""
    named = {_stem(frame.source): frame.level for frame in frames if frame.source}
    taken = {each.level for each in dungeon.levels if each.picture}
    rest = []
    for drawn in given:
        said = _LEVEL.search(_stem(drawn.name))
        level = named.get(_stem(drawn.name), int(said[1]) if said else None)
        if level is None or level in taken:
            rest.append(drawn)
        else:
            taken.add(level)
            yield level, drawn
    in_use = {area.level for area in dungeon.areas}
    embedded = {frame.level for frame in frames if frame.image}
    free = sorted(in_use - taken, key=lambda level: (level in embedded, level))
    further = count(max(in_use | taken, default=0) + 1)
    for drawn in rest:
        yield free.pop(0) if free else next(further), drawn


def _stem(path: str) -> str:
    return PurePosixPath(unquote(path)).stem.casefold()


def _placed(picture: Fitted, frame: Frame | None) -> PictureSpec:
    data = base64.b64encode(picture.data).decode()
    if frame:
        return PictureSpec(data=data, x=frame.x, y=frame.y, width=frame.width, height=frame.height)
    feet = GUESSED_FEET / max(picture.width, picture.height)
    return PictureSpec(
        data=data, width=round(picture.width * feet, 2), height=round(picture.height * feet, 2)
    )
