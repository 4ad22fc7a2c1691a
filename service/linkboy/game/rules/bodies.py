"""Those who are down or dead lie where they fell, are come upon, and are carried."""

from typing import Annotated

from msgspec.structs import replace

from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.rules import sight
from linkboy.game.specs.party import Status
from linkboy.game.state.knowledge import SeenItem
from linkboy.game.state.party import Belongings, Character, Group


class BodyFound(Event, tag="body.found"):
    """Someone lies here, down or dead, with this gear."""

    body_id: str
    name: str
    status: Status
    coins: int
    items: list[SeenItem]
    supplies: dict[str, int] | None


class BodyEvent(Event):
    character_id: Annotated[str, about("Who does it.")]
    body_id: str


class BodyPutDown(BodyEvent, tag="body.lowered"):
    """A character no longer carries a body."""


def bearer_of(play: Play, body: Character) -> Character | None:
    everyone = play.game.characters.values()
    return next((each for each in everyone if each.carrying_id == body.id), None)


def within_reach(play: Play, group: Group) -> list[Character]:
    """Their own, even in the dark, and those of other parties that they can see lying here."""
    everyone = play.game.characters.values()
    fallen = [c for c in everyone if not (c.active or is_left_behind(play, c, group.party_id))]
    return [c for c in fallen if c.whereabouts == group.whereabouts or _in_view(play, group, c)]


def _in_view(play: Play, group: Group, body: Character) -> bool:
    return _same_area(group, body) and not bearer_of(play, body) and sight.can_see(play, group)


def _same_area(group: Group, body: Character) -> bool:
    return group.area_id is not None and body.area_id == group.area_id


def come_upon(play: Play, group: Group) -> None:
    for body in within_reach(play, group) if group.characters else ():
        if body.party_id == group.party_id:
            body.as_left = None
        if not (bearer_of(play, body) or play.effort.nearly_spent):
            show(play, group, body)


def show(play: Play, group: Group, body: Character) -> None:
    has, text = belongings(body), f"{body.name} lies here, {body.status}."
    items = [SeenItem(each.id, each.name) for each in has.items]
    event = BodyFound(body.id, body.name, body.status, has.coins, items, has.supplies, text=text)
    play.tell(group, event)


def belongings(body: Character) -> Belongings:
    """A copy, which stays as it is when things are taken."""
    supplies = None if body.supplies is None else dict(body.supplies)
    return Belongings(body.coins, list(body.items), supplies)


def as_known(character: Character) -> Character:
    """A party does not know what has been taken from a body until it comes back to it."""
    if not (gear := character.as_left):
        return character
    return replace(character, coins=gear.coins, items=gear.items, supplies=gear.supplies)


def put_down(play: Play, bearer: Character) -> None:
    if body := play.game.characters.get(bearer.carrying_id or ""):
        text = f"{bearer.name} puts {body.name} down."
        play.tell(bearer, BodyPutDown(bearer.id, body.id, text=text))
    bearer.carrying_id = None


def carried_by(play: Play, group: Group) -> list[Character]:
    return [play.game.characters[c.carrying_id] for c in group.characters if c.carrying_id]


def let_go_of_those_moved(play: Play) -> None:
    """A body that the referee has moved by itself is carried no more."""
    characters = play.game.characters
    for each in characters.values():
        if each.carrying_id and characters[each.carrying_id].whereabouts != each.whereabouts:
            each.carrying_id = None


def leave_behind(play: Play, group: Group) -> None:
    """Without a map, the last of them has walked on from those who lie here, of any party."""
    for body in _lying_with(play, group):
        body.left_by = [id for id in play.game.parties if id in (*body.left_by, group.party_id)]


def come_back(play: Play, group: Group) -> None:
    """Only the referee can say that they have, by placing them or the body."""
    for body in _lying_with(play, group):
        placed = body.id in group.ids
        body.left_by = [] if placed else [id for id in body.left_by if id != group.party_id]


def _lying_with(play: Play, group: Group) -> list[Character]:
    everyone = play.game.characters.values()
    lying = (each for each in everyone if not (each.active or bearer_of(play, each)))
    return [c for c in lying if c.whereabouts == group.whereabouts or _same_area(group, c)]


def is_left_behind(play: Play, body: Character, party_id: str) -> bool:
    return party_id in body.left_by and body.area_id not in play.areas
