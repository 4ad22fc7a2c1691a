"""Each party has its own ids for lights, which tell nothing of those that it cannot see."""

from linkboy.game.play import Play
from linkboy.game.rules import naming, sight
from linkboy.game.state.burning import Light
from linkboy.game.state.party import Group, Party
from linkboy.game.words import fresh_id, id_stem, spaced


def new_id(play: Play, party: Party, kind: str, given: str | None) -> str:
    party.lights_kindled += 1
    words = naming.in_party(play, party.id, f"{spaced(kind)} {party.lights_kindled}")
    return _claim(play, party.id, given or id_stem(words, "light"))


def hand_over(play: Play, light: Light, party_id: str) -> None:
    """It is about to be another party's. Each party goes on calling it what it did."""
    _find(play, light, party_id)
    if light.numbered:
        light.found_as[light.party_id] = light.id
    light.id = _claim(play, party_id, light.found_as.pop(party_id, light.id))


def bring(play: Play, light: Light, party_id: str) -> None:
    """It comes with someone who joins that party, and keeps its id if that is free there."""
    light.id = _claim(play, party_id, light.found_as.pop(party_id, light.id))
    light.party_id = party_id


def come_upon(play: Play, group: Group) -> None:
    """The party sees the lights that lie where it stands."""
    for light in play.game.lights:
        if light.area_id and light.area_id == group.area_id:
            _find(play, light, group.party.id)


def _claim(play: Play, party_id: str, id: str) -> str:
    """This id, or the next that is free. A light that is out of sight gives its own up."""
    taken = {light.id for light in sight.own_lights_in_sight(play, party_id)}
    id = fresh_id(id, taken, "light") if id in taken else id
    own = {light.id: light for light in sight.own_lights(play, party_id)}
    if id in own:
        own[id].id = fresh_id(id, own, "light")
    return id


def _find(play: Play, light: Light, party_id: str) -> None:
    """Another party's number for a light would tell who they are, and how many they have burnt."""
    if light.numbered and party_id != light.party_id and party_id not in light.found_as:
        party = play.game.parties[party_id]
        party.lights_found += 1
        kind = id_stem(spaced(light.kind), "light")
        light.found_as[party_id] = f"found-{kind}-{party.lights_found}"
