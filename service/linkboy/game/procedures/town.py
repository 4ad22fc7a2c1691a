"""Characters leave the dungeon, and come back."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import CharacterIds
from linkboy.game.procedures.offer import Offer, Target, TargetKind, Topic
from linkboy.game.procedures.procedure import Command, Offers, procedure
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import (
    bodies,
    former_areas,
    gear,
    levels,
    place_names,
    references,
    rivals,
    rounds,
    town,
    traps,
    travel,
)
from linkboy.game.specs.dungeon import AreaRef
from linkboy.game.state.encounter import Stage
from linkboy.game.state.party import Character, Group, Party
from linkboy.game.tasks import Quote, refuse_during, refuse_to_wait
from linkboy.game.words import are, duration, they

ENTRANCES_KEPT = 20  # for each party. Every command loads them all, so older ones are forgotten.


class DungeonLeft(Event, tag="dungeon.left"):
    """Characters are now outside the dungeon."""

    character_ids: list[str]
    seconds: Annotated[float, about("The longest that any of them was underground, this time.")]
    left_behind_ids: Annotated[list[str], about("The down and dead whom nobody now stays with.")]
    carried_ids: Annotated[list[str], about("The down and dead whom they carry out.")] = []
    haul: Annotated[int, about("The coins and the value of the items that they bring out.")] = 0


class DungeonEntered(Event, tag="dungeon.entered"):
    """Characters are back in the dungeon."""

    character_ids: list[str]
    area_id: str | None


class Crossing(Command):
    character_ids: CharacterIds | None = None
    """By default, all of the party whom the token plays, and who can."""


def _commanded(play: Play, characters: Iterable[Character], *, outside: bool) -> list[Group]:
    return play.groups(c for c in characters if c.outside == outside and choosing.commands(play, c))


def _crossing(play: Play, order: Crossing, *, outside: bool) -> list[Group]:
    """Those who are to cross, from `outside` or from within. They need not be together."""
    code, there = (Code.NOT_OUTSIDE, "in") if outside else (Code.OUTSIDE, "outside")
    if order.character_ids is None:
        able = [
            c for c in play.active(choosing.party(play, order).id) if choosing.commands(play, c)
        ]
        if not able:
            raise Refusal(Code.NO_CHARACTERS, "There is nobody to do it.")
        named = [each for each in able if each.outside == outside] or able
    else:
        ids = dict.fromkeys(order.character_ids)
        carried = {choosing.anyone(play, id).carrying_id for id in ids}
        named = [choosing.character(play, id) for id in ids if id not in carried]
    if already := [each for each in named if each.outside != outside]:
        raise Refusal(code, f"{are(already)} already {there} the dungeon.")
    for each in named:
        if not each.active:
            play.refuse(
                Code.NOT_ACTIVE,
                f"{each.name} is {each.status}, and must be carried.",
                remedy="carryBody",
            )
    groups = play.groups(named)
    for who in groups:
        encounter = play.encounter_of(who)
        if encounter and encounter.stage is not Stage.PENDING:
            refuse_during(play, encounter)
    return groups


def _is_entrance(play: Play, party: Party, area_id: str | None) -> bool:
    return area_id == play.dungeon.start or area_id in party.entrance_ids


class LeaveDungeon(Crossing):
    pass


@procedure({})
def leave_dungeon(play: Play, order: LeaveDungeon) -> Iterator[Quote]:
    """Go out to town, where no wandering check, darkness, fatigue or hunger reaches.

    It takes no time, and their lights are put out to save them. On a map, players leave from the
    start or from where their party has come in. The referee can take them out from anywhere.
    """
    groups = _crossing(play, order, outside=False)
    for who in groups:
        anywhere = play.by_referee or who.area_id not in play.areas
        if not (anywhere or _is_entrance(play, who.party, who.area_id)):
            raise Refusal(
                Code.NO_ENTRANCE,
                f"{are(who.characters)} not at a way out. Go back to one, or ask the referee.",
            )
    waiting = [who for who in groups if (e := play.encounter_of(who)) and e.stage is Stage.PENDING]
    if waiting and play.by_referee:
        refuse_to_wait(play, waiting[0])
    yield Quote()
    if waiting:  # A pending encounter is a secret, which a player's quote must keep.
        refuse_to_wait(play, waiting[0])
    for who in groups:
        _leave(play, who)
    rounds.seat_everyone(play)


def _leave(play: Play, who: Group) -> None:
    place = who.whereabouts
    seconds = max(town.this_delve(play, each) for each in who.characters)
    rivals.stop(play, who.party)
    travel.go_outside(play, who)
    stayed = [each for each in play.members(who.party.id) if each.whereabouts == place]
    left = [] if any(each.active for each in stayed) else stayed
    carried = bodies.carried_by(play, who)
    haul = min(sum(map(gear.haul, [*who.characters, *carried])), limits.SHOWN)
    below = duration(round(seconds))
    text = f"{they(who.characters, 'leave')} the dungeon, after {below} underground."
    text += f" {are(carried)} carried out." if carried else ""
    text += f" {are(left)} left behind." if left else ""
    left_ids, carried_ids = [each.id for each in left], [each.id for each in carried]
    play.tell(who, DungeonLeft(who.ids, float(seconds), left_ids, carried_ids, haul, text=text))


@leave_dungeon.offered
def _leaving(play: Play) -> Offers[LeaveDungeon]:
    for who in _commanded(play, play.active(), outside=False):
        order = LeaveDungeon(character_ids=who.ids)
        yield Offer(Topic.MOVEMENT, "Leave the dungeon", None, "Leave the dungeon", order)


class EnterDungeon(Crossing):
    area_id: AreaRef | None = None
    """By default, the start. Players can name only an area where their party has come in."""


def _require_entrance(play: Play, party: Party, area_id: str) -> None:
    """It goes by what the party knows, so that a refusal tells nothing of the dungeon."""
    known = play.known_areas(party.id).get(area_id)
    if not ((known and known.heard_of) or area_id in party.entrance_ids):
        raise no_such(Code.UNKNOWN_AREA, area_id)
    if not _is_entrance(play, party, area_id):
        raise Refusal(Code.NO_ENTRANCE, f"They know no way in at '{area_id}'. Ask the referee.")


@procedure({}, after=("leaveDungeon",))
def enter_dungeon(play: Play, order: EnterDungeon) -> Iterator[Quote]:
    """Come back into the dungeon, and see the place as it now is.

    Time outside has counted as rest, and a Turn of it has fed them. The lights that were put out on
    leaving are lit again. Where the referee brings a party in, its players can leave and enter from
    then on.
    """
    groups = _crossing(play, order, outside=True)
    area_id = order.area_id
    if play.by_referee:
        area_id = references.place(play, area_id)
    elif area_id:
        _require_entrance(play, groups[0].party, area_id)
    yield Quote()
    area_id = area_id or play.dungeon.start
    if play.dungeon.area_count and area_id not in play.areas:
        area_id = former_areas.merged_into(play, area_id)
        if not area_id:
            detail = "That way in is gone. The referee can name another."
            raise Refusal(Code.NO_ENTRANCE, detail, fields=["areaId"])
    for who in groups:
        _enter(play, who, area_id)
    rounds.seat_everyone(play)


def _enter(play: Play, who: Group, area_id: str | None) -> None:
    party = who.party
    if area_id and not _is_entrance(play, party, area_id):
        party.entrance_ids = (*party.entrance_ids, area_id)[-ENTRANCES_KEPT:]
    text = f"{they(who.characters, 'enter')} the dungeon."
    play.tell(who, DungeonEntered(who.ids, area_id, text=text))
    levels.before_entering(play, who, area_id)
    travel.put_down(play, who, area_id)
    walking = [each for each in who.characters if each.active]
    for each in walking:
        rounds.rejoin(play, each)
    if walking and area_id in play.areas:
        traps.enter(play, Group(party, area_id, walking))


@enter_dungeon.offered
def _entering(play: Play) -> Offers[EnterDungeon]:
    for who in _commanded(play, play.active(), outside=True):
        order = EnterDungeon(character_ids=who.ids)
        yield Offer(Topic.MOVEMENT, "Enter the dungeon", None, "Enter the dungeon", order)
        memories = play.known_areas(who.party.id)
        memories.need(who.party.entrance_ids)
        for id in who.party.entrance_ids:
            known = memories.get(id)
            place = place_names.in_an_offer(play, id, known) if known and known.name else id
            there = Target(TargetKind.AREA, id, place)
            order = EnterDungeon(character_ids=who.ids, area_id=id)
            yield Offer(Topic.MOVEMENT, "Enter", there, f"Enter the dungeon at {place}", order)
