"""Who can see, and how well."""

from collections.abc import Iterable
from enum import StrEnum

from linkboy.game.play import Play
from linkboy.game.rules.memo import remembered
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.dungeon import Creature
from linkboy.game.state.party import Character, Group

# Where someone is: an area's id, or a label where there is no map. With neither, it is their
# party's id in a tuple, so that they are with their own party and with no other.
Place = str | tuple[str] | None


class Vision(StrEnum):
    BRIGHT = "bright"
    DIM = "dim"
    INFRAVISION = "infravision"
    DARK = "dark"


def place_of(who: Character | Group) -> Place:
    return who.area_id or (who.party_id,)


def place_of_light(play: Play, light: Light) -> Place:
    if light.holder_id:
        return place_of(play.game.characters[light.holder_id])
    return None if light.left_behind else light.area_id or (light.party_id,)


def own_lights(play: Play, party_id: str) -> list[Light]:
    return [light for light in play.game.lights if light.party_id == party_id]


def own_lights_in_sight(play: Play, party_id: str) -> list[Light]:
    """The party's own, less those that it has left lying elsewhere and knows no more of."""
    places = {None, *(each.area_id for each in play.active(party_id))}
    return [light for light in own_lights(play, party_id) if light.area_id in places]


def burning(play: Play) -> list[Light]:
    play.effort.charge(len(play.game.lights))
    return [light for light in play.game.lights if light.state is LightState.BURNING]


def burning_near(play: Play, group: Group) -> list[Light]:
    here = place_of(group)
    return [light for light in burning(play) if place_of_light(play, light) == here]


@remembered
def _lit_places(play: Play) -> set[Place]:
    return {place_of_light(play, light) for light in burning(play)}


@remembered
def holder_ids(play: Play) -> set[str]:
    """Those who hold a burning light."""
    return {light.holder_id for light in burning(play) if light.holder_id}


@remembered
def _brightly_lit(play: Play) -> set[tuple[str | None, Place]]:
    """Each holder and whomever they aid, with the place where that holds."""
    holders = [play.game.characters[id] for id in holder_ids(play)]
    return {(id, place_of(each)) for each in holders for id in (each.id, each.aiding_id)}


@remembered
def _given_infravision(play: Play) -> set[str | None]:
    play.effort.charge(len(play.game.timers))
    return {timer.character_id for timer in play.game.timers.values() if timer.infravision_feet}


def visions(play: Play, characters: Iterable[Character]) -> list[Vision]:
    """Those who are down or dead see nothing."""
    lit = _lit_places(play)
    if not play.ruleset.light.dim_unless_held:
        return [
            Vision.BRIGHT if c.active and place_of(c) in lit else _unlit(play, c)
            for c in characters
        ]

    bright = _brightly_lit(play)

    def see(character: Character) -> Vision:
        if not character.active:
            return Vision.DARK
        if (character.id, place_of(character)) in bright:
            return Vision.BRIGHT
        return Vision.DIM if place_of(character) in lit else _unlit(play, character)

    return [see(character) for character in characters]


def vision(play: Play, character: Character) -> Vision:
    return visions(play, [character])[0]


def can_see(play: Play, group: Group) -> bool:
    return any(each is not Vision.DARK for each in visions(play, group.characters))


def _unlit(play: Play, character: Character) -> Vision:
    by_nature = character.infravision_feet or (
        character.creature and not character.employer_id and _creatures_all_see(play)
    )
    by_spell = bool(play.game.timers) and character.id in _given_infravision(play)
    return Vision.INFRAVISION if character.active and (by_nature or by_spell) else Vision.DARK


def _creatures_all_see(play: Play) -> bool:
    return play.ruleset.light.creatures_see_in_dark or play.dungeon.mythic


def sees_in_dark(play: Play, creature: Creature) -> bool:
    return not creature.serves and (creature.infravision or _creatures_all_see(play))


def witnesses(play: Play, light: Light) -> list[str]:
    """The parties that know how a light stands: its holder's, or those with it where it lies."""
    holder = play.game.characters.get(light.holder_id or "")
    if holder and not holder.active and not play.everyone_with(holder).characters:
        return []
    if light.holder_id or not light.area_id:
        return [light.party_id]
    everyone = play.active()
    return list({each.party_id: None for each in everyone if each.area_id == light.area_id})
