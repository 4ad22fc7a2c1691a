"""The area that a command names. Only the referee can name one by anything but its id."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial

import msgspec
from pydantic import TypeAdapter, ValidationError

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import labelled
from linkboy.game.specs.base import Id
from linkboy.game.specs.directory import Directory, called, side_of
from linkboy.game.state.dungeon import Area


class _Heading(msgspec.Struct, gc=False):
    """As much of an area's record as finding it needs. The rest is skipped, which is quick."""

    id: str
    name: str
    level: int
    label: str | None = None
    title: str | None = None


_read_heading = msgspec.json.Decoder(_Heading).decode
_ID: TypeAdapter[str] = TypeAdapter(Id)


class Finder:
    """Reads the whole map at most once, and not at all for an id or a label."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._last_level: int | None = None
        self._read = False

    @cached_property
    def directory(self) -> Directory[str]:
        play, self._read = self._play, True
        records = (play.current(key) or b"" for key in play.all_keys(play.areas.prefix))
        return Directory((each.id, each) for each in map(_read_heading, records))

    def note(self, area: Area) -> None:
        """It has been added or changed, and so its level is now the one at hand."""
        self._last_level = area.level
        if self._read:
            heading = _Heading(area.id, area.name, area.level, area.label, area.title)
            self.directory.add(area.id, heading)

    def forget(self, id: str) -> None:
        if self._read:
            self.directory.remove(id)

    def area(self, reference: str) -> Area:
        if found := self._play.areas.get(reference):
            return found
        if not self._play.by_referee:
            raise no_such(Code.UNKNOWN_AREA, reference)
        among = self._among(reference)
        return self._only(among, reference, among.find(reference, self._at_hand()))

    def ends(self, between: Sequence[str]) -> list[Area]:
        """Of an exit."""
        self._play.areas.need(between)
        if all(end in self._play.areas for end in between):
            near, far = self._play.areas.many(list(between))
        else:
            found = self.directory.ends(between, self._at_hand())
            near, far = map(partial(self._only, self.directory), between, found)
        if near is far:
            raise Refusal(Code.SAME_AREA, f"An exit cannot join {called(near)} to itself.")
        return [near, far]

    def _among(self, reference: str) -> Directory[str]:
        """Those with this label if there are any, since a label outranks a title or a name."""
        if not self._read and (areas := labelled.areas(self._play, reference)):
            return Directory((each.id, each) for each in areas)
        return self.directory

    def _at_hand(self) -> Collection[int]:
        """That of the area last edited, or else those where the first party is."""
        if self._last_level is not None:
            return [self._last_level]
        play = self._play
        places = {each.area_id for each in play.active(next(iter(play.game.parties), None))}
        return sorted({area.level for area in map(play.areas.get, places) if area})

    def _only(self, among: Directory[str], reference: str, ids: list[str]) -> Area:
        if not ids:
            raise Refusal(Code.UNKNOWN_AREA, f"No area has the id, label or name '{reference}'.")
        if len(ids) > 1:
            choices = among.spelled_out(ids)
            raise Refusal(
                Code.AMBIGUOUS_AREA, f"'{reference}' could be any of {choices}. Give the id."
            )
        return self._play.areas[ids[0]]


def place(play: Play, reference: str | None) -> str | None:
    """An area's id. Without a map, anything in the form of an id will do for a place."""
    if not reference:
        return None
    if play.dungeon.area_count:
        return Finder(play).area(reference).id
    try:
        return _ID.validate_python(reference)
    except ValidationError:
        raise Refusal(
            Code.UNKNOWN_AREA,
            f"There is no map to find '{reference}' on. Name the place in up to 64 letters, "
            "digits and dashes.",
        ) from None


def side(ends: Sequence[Area], reference: str | None, field: str) -> str | None:
    """The id of one end of an exit, for its door's `field`."""
    if reference is None:
        return None
    if (found := side_of(ends, reference)) is None:
        choices = " or ".join(map(called, ends))
        raise Refusal(
            Code.NOT_AN_END,
            f"A door's side must be an end of its exit: {choices}.",
            fields=[f"door.{field}"],
        )
    return ends[found].id
