"""Which level of the dungeon a group is on, with a map or without."""

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.state.party import Character, Group, Party
from linkboy.game.words import names, they

FIRST = 1


class LevelReached(Event, tag="level.reached"):
    """Characters who are on no map are now on this level of the dungeon."""

    character_ids: list[str]
    level: int


def level_of(play: Play, group: Group) -> int:
    """Off the map, a place that has been given no level is on that of the one with no label."""
    if area := play.areas.get(group.area_id):
        return area.level
    levels = group.party.levels
    return levels.get(group.area_id or "", levels.get("", FIRST))


def before_placing(
    play: Play, party: Party, named: list[Character], label: str | None, level: int | None
) -> None:
    """For those named, or else the whole party, who are about to be put somewhere."""
    if level is not None and label in play.areas:
        raise Refusal(
            Code.NO_EFFECT, "On the map, a group is on its area's `level`. Give only the `areaId`."
        )
    if label in play.areas:
        return
    for each in {c.party_id: play.game.parties[c.party_id] for c in named}.values() or [party]:
        going = [c for c in named or play.members(each.id) if c.party_id == each.id]
        _settle(play, Group(each, label, going), level)


def _settle(play: Play, going: Group, level: int | None) -> None:
    """With no `level`, they come to that of the companions whom they join, or keep their own."""
    party, ids = going.party, going.ids
    inside = [each for each in play.members(party.id) if not each.outside]
    there = [each for each in inside if each.area_id == going.area_id and each.id not in ids]
    if there and level not in (None, theirs := level_of(play, going)):
        raise Refusal(
            Code.NOT_TOGETHER,
            f"That place is on level {theirs}, with {names(there)}. "
            "Give another label as `areaId`, or place them too.",
        )
    if level is not None:
        _put_on(play, going, level)
        party.depth = max(party.depth, level)
        text = f"{they(going.characters or [party], 'come')} to level {level}."
        play.tell(party.id, LevelReached(ids, level, text=text))
    elif party.levels and not there and going.characters:
        _put_on(play, going, level_of(play, play.groups(going.characters)[0]))


def _put_on(play: Play, group: Group, level: int) -> None:
    """The party's other groups stay on their levels. Labels that nobody is at are forgotten."""
    party = group.party
    others = play.groups(play.members(party.id))
    party.levels = {each.area_id or "": level_of(play, each) for each in others}
    party.levels[group.area_id or ""] = level
