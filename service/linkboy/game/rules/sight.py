"""Who can see, and how well."""

from collections.abc import Iterable
from enum import StrEnum

from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.rules.memo import remembered
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.dungeon import Area, Creature
from linkboy.game.state.party import Character, Group

# Where someone is: an area's id, or a label where there is no map. With neither, it is their
# party's id and whether they are outside, so that they are with their own party and no other.
Place = str | tuple[str, bool] | None


class Vision(StrEnum):
    BRIGHT = "bright"
    DIM = "dim"
    INFRAVISION = "infravision"
    DARK = "dark"


_A_STEP_BETTER = {Vision.DARK: Vision.DIM, Vision.DIM: Vision.BRIGHT}
_BEST_FIRST = list(Vision)


def place_of(who: Character | Group) -> Place:
    return who.area_id or (who.party_id, who.outside)


def place_of_light(play: Play, light: Light) -> Place:
    if light.holder_id:
        return place_of(play.game.characters[light.holder_id])
    return None if light.left_behind else light.area_id or (light.party_id, light.outside)


def own_lights(play: Play, party_id: str) -> list[Light]:
    return [light for light in play.game.lights if light.party_id == party_id]


def own_lights_in_sight(play: Play, party_id: str) -> list[Light]:
    """The party's own, less those that it has left lying elsewhere and knows no more of."""
    places = {None, *(each.area_id for each in play.active(party_id))}
    return [light for light in own_lights(play, party_id) if light.area_id in places]


def witnesses(play: Play, light: Light) -> list[str]:
    """The parties that know how a light stands: its holder's, or those with it where it lies."""
    holder = play.game.characters.get(light.holder_id or "")
    if holder and not holder.active and not play.everyone_with(holder).characters:
        return []
    if holder or not light.area_id:
        return [light.party_id]
    return list({each.party_id: None for each in play.active() if each.area_id == light.area_id})


def burning(play: Play) -> list[Light]:
    play.effort.charge(len(play.game.lights))
    return [light for light in play.game.lights if light.state is LightState.BURNING]


def burning_near(play: Play, who: Character | Group) -> list[Light]:
    here = place_of(who)
    return [light for light in burning(play) if place_of_light(play, light) == here]


@remembered
def holder_ids(play: Play) -> set[str]:
    """Those who hold a burning light."""
    return {light.holder_id for light in burning(play) if light.holder_id}


def note_lit_area(play: Play, area: Area) -> None:
    """Call this when an area is made or edited. Until one is lit, seeing loads no area."""
    play.game.has_lit_areas |= area.lit


def ambient(play: Play, who: Character | Group) -> Vision:
    """The light that their place has of its own."""
    if who.outside:
        return Vision.BRIGHT
    if play.game.has_lit_areas and (area := play.areas.get(who.area_id)) and area.lit:
        return Vision.DIM if area.dim else Vision.BRIGHT
    return Vision.DARK


def lights_stand_out(play: Play, group: Group) -> bool:
    """Whether a light that is carried here gives its bearers away."""
    return ambient(play, group) is not Vision.BRIGHT


@remembered
def _lit_places(play: Play) -> dict[Place, Vision]:
    """Each place where a light burns, and how bright the best of them is."""
    places: dict[Place, Vision] = {}
    for light in burning(play):
        if light.radius_feet:
            places[place_of_light(play, light)] = Vision.BRIGHT
        else:
            places.setdefault(place_of_light(play, light), Vision.DIM)
    return places


@remembered
def _close_to_a_light(play: Play) -> set[tuple[str | None, Place]]:
    """Each holder of a bright light and whomever they aid, with the place where that holds."""
    ids = {light.holder_id for light in burning(play) if light.holder_id and light.radius_feet}
    holders = [play.game.characters[id] for id in ids]
    return {(id, place_of(each)) for each in holders for id in (each.id, each.aiding_id)}


def lighting(play: Play, characters: list[Character]) -> list[Vision]:
    """The light that each stands in, whatever their eyes: bright, dim or dark."""
    if play.game.has_lit_areas:
        play.areas.need(each.area_id for each in characters if each.area_id)
    lit = _lit_places(play)
    close = _close_to_a_light(play) if play.ruleset.light.dim_unless_held else None

    def falls_on(who: Character) -> Vision:
        place, around = place_of(who), ambient(play, who)
        if around is Vision.BRIGHT or place not in lit:
            return around
        return lit[place] if close is None or (who.id, place) in close else Vision.DIM

    return [falls_on(each) for each in characters]


def in_bright_light(play: Play, character: Character) -> bool:
    return lighting(play, [character]) == [Vision.BRIGHT]


def visions(play: Play, characters: Iterable[Character]) -> list[Vision]:
    """Those who are down or dead see nothing."""

    def see(who: Character, light: Vision) -> Vision:
        if not who.active:
            return Vision.DARK
        aided = light is not Vision.BRIGHT and _infravision_feet(play, who)
        return _aided(play, light) if aided else light

    characters = list(characters)
    return list(map(see, characters, lighting(play, characters)))


def vision(play: Play, character: Character) -> Vision:
    return visions(play, [character])[0]


def can_see(play: Play, group: Group) -> bool:
    return any(each is not Vision.DARK for each in visions(play, group.characters))


def vision_at(play: Play, group: Group, feet: Fraction) -> Vision:
    """How well the best of them sees something that far off."""
    awake = [each for each in group.characters if each.active]
    if not play.ruleset.light.limits_sight:
        seen = visions(play, awake)
    else:
        light = _light_at(play, group, feet)
        reaches = (_infravision_feet(play, each) for each in awake)
        seen = [_aided(play, light) if reach and feet <= reach else light for reach in reaches]
    return min(seen, key=_BEST_FIRST.index, default=Vision.DARK)


def _light_at(play: Play, group: Group, feet: Fraction) -> Vision:
    reaching = [ambient(play, group)]
    for light in burning_near(play, group):
        if light.radius_feet and feet <= light.radius_feet:
            reaching.append(Vision.BRIGHT)
        elif feet <= light.radius_feet + light.dim_feet:
            reaching.append(Vision.DIM)
    return min(reaching, key=_BEST_FIRST.index)


def _aided(play: Play, light: Vision) -> Vision:
    """What infravision makes of this light."""
    if play.ruleset.light.darkvision:
        return _A_STEP_BETTER.get(light, light)
    return Vision.INFRAVISION if light is Vision.DARK else light


def _infravision_feet(play: Play, who: Character) -> int:
    feet = who.infravision_feet or 0
    if who.creature and not (feet or who.employer_id) and _creatures_all_see(play):
        feet = play.ruleset.light.infravision_feet
    return max(feet, _given_infravision(play).get(who.id, 0)) if play.game.timers else feet


@remembered
def _given_infravision(play: Play) -> dict[str | None, int]:
    play.effort.charge(len(play.game.timers))
    timers = play.game.timers.values()
    return {each.character_id: each.infravision_feet for each in timers if each.infravision_feet}


def _creatures_all_see(play: Play) -> bool:
    return play.ruleset.light.creatures_see_in_dark or play.dungeon.mythic


def sees_in_dark(play: Play, creature: Creature) -> bool:
    return not creature.serves and (creature.infravision or _creatures_all_see(play))
