"""An encounter, as those in it see it and as the referee does."""

from typing import Annotated

from linkboy.game.events import Shown, about
from linkboy.game.play import Play
from linkboy.game.rules import encounters, sight
from linkboy.game.state.dungeon import Creature
from linkboy.game.state.encounter import Encounter, Stage


class EncounterView(Shown):
    stage: Stage
    party_id: str
    character_ids: list[str]
    creatures: Annotated[list[encounters.SeenCreature], about("Empty if nobody can see them.")]
    distance_feet: float | None
    distance_band: str | None
    gap_feet: Annotated[float | None, about("During a pursuit.")]
    party_surprised: bool
    creatures_surprised: bool
    off_guard_ids: list[str]
    activity: str | None
    round: Annotated[int, about("The one that is being fought. The first is 1.")]


class MetCreature(Shown):
    creature: Creature
    sees_in_dark: bool
    morale_holds: Annotated[bool | None, about("At its last check. Null before the first.")]


class EncounterSecrets(Shown):
    """The referee's side of an encounter."""

    stage: Stage
    party_id: str
    character_ids: list[str]
    creatures: list[MetCreature]
    activity: str | None
    reaction: str | None
    gap_feet: float
    round: int


def encounter_views(play: Play) -> list[EncounterView]:
    return [
        _view(play, each)
        for each in play.game.encounters
        if each.stage is not Stage.PENDING and _is_theirs(play, each)
    ]


def _is_theirs(play: Play, encounter: Encounter) -> bool:
    """A token for named characters is shown only their groups', unless it is the Caller's."""
    viewer, characters = play.viewer, play.game.characters
    if viewer.character_ids is None or not viewer.sees(encounter.party_id):
        return viewer.sees(encounter.party_id)
    place, caller_id = play.whereabouts(encounter), play.game.parties[encounter.party_id].caller_id
    ours = filter(viewer.follows, characters.values())
    return any(each.whereabouts == place or each.id == caller_id for each in ours)


def own_encounter(play: Play, views: list[EncounterView]) -> EncounterView | None:
    """That of the token's own characters' group, even if they are down, or else its hirelings'."""
    if (named := play.viewer.character_ids) is None or not views:
        return views[0] if views else None
    characters = play.game.characters
    ours = [each for each in characters.values() if play.viewer.follows(each)]
    for places in ({c.whereabouts for c in ours if c.id in named}, {c.whereabouts for c in ours}):
        for each in views:
            if any(characters[id].whereabouts in places for id in each.character_ids):
                return each
    return None


def _view(play: Play, encounter: Encounter) -> EncounterView:
    if play.by_referee:
        seen = encounters.in_full_view(encounter)
    elif any(not each.active for each in play.group_of(encounter).characters):
        seen = []  # all have fallen
    else:
        seen = encounters.seen(play, encounter)
    return EncounterView(
        stage=encounter.stage,
        party_id=encounter.party_id,
        character_ids=encounter.character_ids,
        creatures=seen,
        distance_feet=None if encounter.distance_band else float(encounter.gap),
        distance_band=encounter.distance_band,
        gap_feet=float(encounter.gap) if encounter.stage is Stage.PURSUIT else None,
        party_surprised=encounter.party_surprised,
        creatures_surprised=encounter.creatures_surprised,
        off_guard_ids=encounter.off_guard,
        activity=encounter.activity if seen else None,
        round=encounter.round,
    )


def secrets_of(play: Play, encounter: Encounter) -> EncounterSecrets:
    return EncounterSecrets(
        stage=encounter.stage,
        party_id=encounter.party_id,
        character_ids=encounter.character_ids,
        creatures=[
            MetCreature(
                c, sight.sees_in_dark(play, c), encounter.morale_holds.get(encounters.kind_of(c))
            )
            for c in encounter.creatures
        ],
        activity=encounter.activity,
        reaction=encounter.reaction,
        gap_feet=float(encounter.gap),
        round=encounter.round,
    )
