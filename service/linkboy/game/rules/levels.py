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
    return _off_map(group.party, group.area_id)


def _off_map(party: Party, label: str | None) -> int:
    return party.levels.get(label or "", party.levels.get("", FIRST))


def as_placed(play: Play, party: Party, label: str | None) -> int | None:
    """Off the map, once the referee has given the party a level. Until then it loads nothing."""
    return _off_map(party, label) if party.levels and label not in play.areas else None


def before_placing(
    play: Play, party: Party, named: list[Character], label: str | None, level: int | None
) -> None:
    """For those named, or else the whole party, who are about to be put somewhere."""
    if level is not None and label in play.areas:
        raise Refusal(
            Code.NO_EFFECT,
            "On the map, a group is on its area's level. Name only the area.",
            fields=["level"],
        )
    if label in play.areas:
        return
    for each in {c.party_id: play.game.parties[c.party_id] for c in named}.values() or [party]:
        going = [c for c in named or play.members(each.id) if c.party_id == each.id]
        _settle(play, Group(each, label, going), level)


def before_entering(play: Play, group: Group, label: str | None) -> None:
    """They come in on the first level, unless it is to where companions are."""
    if group.party.levels and label not in play.areas and not _anyone_at(play, group.party, label):
        _put_on(play, Group(group.party, label, group.characters), FIRST)


def before_joining(play: Play, group: Group, party: Party) -> None:
    """They bring their level to that party, unless some of it are in the same place."""
    if group.outside or group.area_id in play.areas or _anyone_at(play, party, group.area_id):
        return
    if group.party.levels or party.levels:
        level = level_of(play, group)
        _put_on(play, Group(party, group.area_id, group.characters), level)
        party.depth = max(party.depth, level)


def _anyone_at(play: Play, party: Party, label: str | None) -> bool:
    return any(each.area_id == label and not each.outside for each in play.active(party.id))


def _settle(play: Play, going: Group, level: int | None) -> None:
    """With no `level`, they come to that of the companions whom they join, or keep their own."""
    party, ids = going.party, going.ids
    inside = [each for each in play.members(party.id) if not each.outside]
    there = [each for each in inside if each.area_id == going.area_id and each.id not in ids]
    if there and level not in (None, theirs := level_of(play, going)):
        raise Refusal(
            Code.NOT_TOGETHER,
            f"That place is on level {theirs}, with {names(there)}. Give the place another label, "
            "or place them too.",
            fields=["areaId"],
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
    others = play.groups(each for each in play.members(party.id) if not each.outside)
    party.levels = {each.area_id or "": level_of(play, each) for each in others}
    party.levels[group.area_id or ""] = level
