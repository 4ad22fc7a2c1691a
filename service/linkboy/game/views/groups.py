"""Those of one party who are in one place."""

from typing import Annotated

from linkboy.game import group_names
from linkboy.game.events import Shown, about
from linkboy.game.play import Play
from linkboy.game.rules import levels
from linkboy.game.rules.sight import Vision
from linkboy.game.specs.party import Status
from linkboy.game.state.party import Whereabouts
from linkboy.game.views.encounter import EncounterView
from linkboy.game.views.party import CharacterView


class GroupView(Shown):
    """Those of one party who are in one place. Each character is in exactly one."""

    party_id: str
    name: Annotated[str, about("Its party's or, if that is split, its people's.")]
    area_id: str | None
    outside: Annotated[bool, about("Of the dungeon.")]
    character_ids: Annotated[list[str], about("Those who can act, in marching order.")]
    fallen_ids: Annotated[list[str], about("Those who lie here, down or dead.")]
    yours: Annotated[bool, about("This token plays or watches someone in it.")]
    can_see: Annotated[bool, about("One of them can, by light or infravision.")]
    rest_owed_seconds: Annotated[float, about("The most that any of them owes.")]
    encounter: Annotated[
        EncounterView | None, about("Null if it is not in the token's `encounters`.")
    ]
    level: Annotated[
        int | None, about("Without a map, once `placeParty` has given its party any level.")
    ] = None
    waiting_for_referee: Annotated[
        bool, about("It was stopped for the referee, who has yet to answer, and has not gone on.")
    ] = False


def group_views(
    play: Play, characters: list[CharacterView], encounters: list[EncounterView]
) -> list[GroupView]:
    """Made from the other views in one pass, because this runs in every answer."""
    game, everyone = play.game, play.viewer.character_ids is None
    groups: dict[Whereabouts, GroupView] = {}
    active, dark = Status.ACTIVE, Vision.DARK
    for each in characters:
        place = each.party_id, each.area_id, each.outside
        if (group := groups.get(place)) is None:
            party = game.parties[each.party_id]
            group = groups[place] = GroupView(
                place[0], party.name, place[1], place[2], [], [], everyone, False, 0.0, None
            )
            if party.levels and not each.outside:
                group.level = levels.as_placed(play, party, each.area_id)
        if not group.yours:
            group.yours = play.viewer.follows(game.characters[each.id])
        if each.status is not active:
            group.fallen_ids.append(each.id)
            continue
        group.character_ids.append(each.id)
        if game.characters[each.id].waiting:
            group.waiting_for_referee = True
        if each.vision is not dark or each.outside:
            group.can_see = True
        if each.rest_owed_seconds:
            group.rest_owed_seconds = max(group.rest_owed_seconds, each.rest_owed_seconds)
    for encounter in encounters:
        if first := next(iter(encounter.character_ids), None):
            groups[game.characters[first].whereabouts].encounter = encounter
    views = list(groups.values())
    if len(views) > 1:
        _name_those_apart(play, views)
    return views


def _name_those_apart(play: Play, groups: list[GroupView]) -> None:
    """Those who have left only the fallen behind are still the party."""
    standing = [each.party_id for each in groups if each.character_ids]
    for each in groups:
        if standing.count(each.party_id) > 1 or not each.character_ids:
            people = [play.game.characters[id] for id in each.character_ids or each.fallen_ids]
            each.name = group_names.title(people, group_names.rival(play.game, each.party_id))
