"""Those who are down or dead are carried, put down and stripped of their gear."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from msgspec.structs import replace

from linkboy.game.codes import Code
from linkboy.game.events import about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import Deed
from linkboy.game.procedures.offer import Offer, Target, Topic
from linkboy.game.procedures.procedure import Command, Offers, procedure
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import bodies, lights, supplies, treasure
from linkboy.game.rules.bodies import BodyEvent
from linkboy.game.specs.base import Id, Positive
from linkboy.game.specs.contents import Stock
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.dungeon import Item
from linkboy.game.state.knowledge import SeenItem
from linkboy.game.state.party import Character, Group
from linkboy.game.tasks import Quote
from linkboy.game.words import counted, listed, spaced


class BodyLifted(BodyEvent, tag="body.lifted"):
    """A character now carries someone who is down or dead."""


class BodyStripped(BodyEvent, tag="body.stripped"):
    """A character took gear from someone who is down or dead."""

    coins: int
    items: Annotated[list[SeenItem], about("By the ids that they had on the body.")]
    supplies: dict[str, int]


class AtBody(Deed):
    character_id: Id
    body_id: Id
    """A character who is down or dead."""

    works_outside = True


def _body(play: Play, who: Group, id: str) -> Character:
    for each in bodies.within_reach(play, play.everyone_with(who)):
        if each.id == id:
            return each
    body = choosing.anyone(play, id)
    if body.active:
        raise Refusal(Code.NOT_DOWN, f"{body.name} is neither down nor dead.")
    if body.area_id == who.area_id and bodies.is_left_behind(play, body, who.party_id):
        advice = "Once they are back there, the referee places them there."
        raise Refusal(
            Code.OUT_OF_REACH, f"{body.name} was left behind. {advice}", remedy="placeParty"
        )
    raise Refusal(Code.OUT_OF_REACH, f"{body.name} does not lie here, or cannot be seen.")


def _within_reach(play: Play) -> Iterator[tuple[Character, Character]]:
    for who in offering.ready_groups(play):
        for body in bodies.within_reach(play, play.everyone_with(who)):
            yield from ((each, body) for each in who.characters)


class CarryBody(AtBody):
    pass


@procedure({"characterId": "mira", "bodyId": "tam"}, after=("editCharacter",))
def carry_body(play: Play, order: CarryBody) -> Iterator[Quote]:
    """Take up a companion who is down or dead, from the floor or from another bearer.

    The body goes wherever its bearer goes. It slows them, and its gear adds to their load.
    """
    bearer, who = choosing.alone(play, order, order.character_id)
    body = _body(play, who, order.body_id)
    if body.party_id != bearer.party_id:
        raise Refusal(Code.DIFFERENT_PARTIES, f"Only {body.name}'s own party can carry them.")
    if burden := play.game.characters.get(bearer.carrying_id or ""):
        raise Refusal(
            Code.ALREADY_CARRYING,
            f"{bearer.name} carries {burden.name}, and must put them down first.",
            remedy="putDownBody",
        )
    task = order.task(play, who, f"carry {body.id}")
    yield task.quote()
    if not task.carry_out():
        return
    if other := bodies.bearer_of(play, body):
        other.carrying_id = None
    bearer.carrying_id, body.left_by = body.id, []
    play.tell(who, BodyLifted(bearer.id, body.id, text=f"{bearer.name} takes up {body.name}."))


@carry_body.offered
def _carrying(play: Play) -> Offers[CarryBody]:
    for who, body in _within_reach(play):
        order = CarryBody(character_id=who.id, body_id=body.id)
        label = f"{who.name} carries {body.name}"
        yield Offer(Topic.FALLEN, "Carry", Target.character(body), label, order)


class PutDownBody(Command):
    character_id: Id
    """The bearer."""

    works_outside = True


@procedure({"characterId": "mira"}, after=("editCharacter", "carryBody"))
def put_down_body(play: Play, order: PutDownBody) -> Iterator[Quote]:
    """Put a body down. It stays there, with its gear."""
    bearer, _ = choosing.alone(play, order, order.character_id)
    if not bearer.carrying_id:
        raise Refusal(Code.NOT_CARRYING, f"{bearer.name} carries nobody.")
    yield Quote()
    bodies.put_down(play, bearer)


@put_down_body.offered
def _putting_down(play: Play) -> Offers[PutDownBody]:
    for who in offering.ready_characters(play):
        if body := play.game.characters.get(who.carrying_id or ""):
            order = PutDownBody(character_id=who.id)
            label = f"{who.name} puts {body.name} down"
            yield Offer(Topic.FALLEN, "Put down", Target.character(body), label, order)


class TakeFromBody(AtBody):
    """With no part named, everything is taken."""

    coins: Positive | None = None
    item_id: Id | None = None
    supplies: Stock | None = None
    """Counts by name, in any letter case, singular or plural."""
    lights: bool = False
    """The unlit lights that it has. A burning one fell to the floor."""


@dataclass(slots=True)
class Spoils:
    coins: int
    items: list[Item]
    supplies: dict[str, int]
    lights: list[Light]

    @property
    def names(self) -> list[str]:
        return [
            *([counted(self.coins, "coin")] if self.coins else []),
            *(each.name for each in self.items),
            *supplies.phrases(self.supplies),
            *(f"the {spaced(each.kind)}" for each in self.lights),
        ]


def _all_of(play: Play, body: Character, taker: Character) -> Spoils:
    """Supplies would vanish in the hands of someone whose own are not counted."""
    stock = {} if taker.supplies is None else supplies.some(body.supplies)
    held = [each for each in play.game.lights if each.holder_id == body.id and not each.timer_id]
    usable = [
        each for each in held if each.state is not LightState.SPENT or lights.refills(play, each)
    ]
    return Spoils(body.coins, list(body.items), stock, usable)


def _asked_for(play: Play, order: TakeFromBody, body: Character, taker: Character) -> Spoils:
    there = _all_of(play, body, taker)
    if not (order.coins or order.item_id or order.lights) and order.supplies is None:
        return there
    items = [each for each in there.items if each.id == order.item_id]
    if (order.coins or 0) > there.coins:
        raise Refusal(Code.NOT_ENOUGH_COINS, f"{body.name} has only {there.coins:,} coins.")
    if order.item_id and not items:
        raise no_such(Code.UNKNOWN_ITEM, order.item_id)
    if order.lights and not there.lights:
        raise Refusal(
            Code.NO_EFFECT,
            f"{body.name} has no light. Pick up one that fell.",
            remedy="pickUpLight",
        )
    drawn: supplies.Stock = {}
    for name, count in supplies.some(order.supplies).items():
        if None in (body.supplies, taker.supplies):
            raise Refusal(Code.NOT_COUNTED, "Supplies are not counted for both. Just say so.")
        names = supplies.meant(play, there.supplies, name)
        if supplies.count(there.supplies, names) < count:
            raise Refusal(Code.NO_SUPPLIES, f"{body.name} is short of {name}.")
        supplies.add(drawn, supplies.take(there.supplies, names, count))
    return Spoils(order.coins or 0, items, drawn, there.lights if order.lights else [])


@procedure({"characterId": "mira", "bodyId": "tam"}, after=("editCharacter",))
def take_from_body(play: Play, order: TakeFromBody) -> Iterator[Quote]:
    """Take gear from someone who is down or dead: a companion, or a rival who is found lying."""
    taker, who = choosing.alone(play, order, order.character_id)
    body = _body(play, who, order.body_id)
    spoils = _asked_for(play, order, body, taker)
    if not spoils.names:
        raise Refusal(Code.NO_EFFECT, f"{taker.name} would get nothing from {body.name}.")
    treasure.check_room(taker, coins=spoils.coins, items=len(spoils.items))
    supplies.check_room(taker.supplies or {}, spoils.supplies)
    task = order.task(play, who, f"strip {body.id}", spends=None)
    yield task.quote()
    if not task.carry_out():
        return
    items = [SeenItem(each.id, each.name) for each in spoils.items]
    text = f"{taker.name} takes from {body.name}: {listed(spoils.names)}."
    event = BodyStripped(taker.id, body.id, spoils.coins, items, spoils.supplies, text=text)
    play.tell(who, replace(event))
    companions = play.everyone_with(body)
    if not companions.characters:
        body.as_left = body.as_left or bodies.belongings(body)
    elif companions.party is not who.party:
        play.tell(companions, event)
    _hand_over(play, body, taker, spoils)


def _hand_over(play: Play, body: Character, taker: Character, spoils: Spoils) -> None:
    body.coins -= spoils.coins
    taker.coins += spoils.coins
    for light in spoils.lights:  # first, because a light takes its lantern along
        lights.hand_to(play, light, taker)
    items = [each for each in spoils.items if each in body.items]
    treasure.check_room(taker, items=len(items))  # again, because a lantern may have filled it
    body.items = [each for each in body.items if each not in items]
    treasure.stow(taker, *(replace(each, worn=False) for each in items))
    if body.supplies and taker.supplies is not None:
        for name, count in spoils.supplies.items():
            supplies.add(taker.supplies, supplies.take(body.supplies, [name], count))


@take_from_body.offered
def _stripping(play: Play) -> Offers[TakeFromBody]:
    for who, body in _within_reach(play):
        order = TakeFromBody(character_id=who.id, body_id=body.id)
        label = f"{who.name} takes {body.name}'s gear"
        yield Offer(Topic.FALLEN, "Take their gear", Target.character(body), label, order)
