"""Lights are dropped, picked up and handed on."""

from collections.abc import Iterator
from typing import TypeVar

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering, which_light
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Offers, procedure
from linkboy.game.procedures.which_light import OnLight
from linkboy.game.refusal import Refusal
from linkboy.game.rules import lights, looking, sight, treasure
from linkboy.game.specs.base import Id
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.party import Character
from linkboy.game.tasks import Quote
from linkboy.game.words import spaced


def _in_use(play: Play, light: Light) -> bool:
    """Whether it is held by someone who can keep hold of it."""
    return bool(light.holder_id and play.game.characters[light.holder_id].active)


class DropLight(OnLight):
    pass


@procedure({"lightId": "torch"}, after=("kindleLight",))
def drop_light(play: Play, order: DropLight) -> Iterator[Quote]:
    """Leave a light on the floor, where it goes on burning."""
    light = which_light.meant(play, order)
    if not light.holder_id:
        raise Refusal(Code.NOT_HELD, "That light is already on the floor.")
    holder = (
        play.game.characters[light.holder_id]
        if play.by_referee
        else which_light.handler(play, light)
    )
    yield Quote()
    lights.drop(play, light, holder)


class PassLight(OnLight):
    character_id: Id
    """Who is to hold it."""


class PickUpLight(PassLight):
    pass


class GiveLight(PassLight):
    pass


def _pass(play: Play, light: Light, taker: Character) -> Iterator[Quote]:
    choosing.require_active(taker)
    if not (light.left_behind or which_light.within_reach(play, light, taker)):
        play.refuse(Code.OUT_OF_REACH, f"{taker.name} is not where that light is. Go there first.")
    treasure.check_room(taker, items=len(light.items))
    yield Quote()
    lights.hand_to(play, light, taker)
    looking.light_falls(play, taker.area_id)


@procedure({"lightId": "torch", "characterId": "tam"}, after=("kindleLight", "dropLight"))
def pick_up_light(play: Play, order: PickUpLight) -> Iterator[Quote]:
    """Take a light from the floor, or from one who is down or dead."""
    light = which_light.meant(play, order)
    if _in_use(play, light):
        raise Refusal(
            Code.ALREADY_HELD,
            "Someone holds that light. They can hand it over.",
            remedy="giveLight",
        )
    yield from _pass(play, light, choosing.character(play, order.character_id))


@procedure({"lightId": "torch", "characterId": "tam"}, after=("kindleLight",))
def give_light(play: Play, order: GiveLight) -> Iterator[Quote]:
    """Hand a light to another character."""
    light = which_light.meant(play, order)
    if not play.by_referee:
        which_light.handler(play, light)
    yield from _pass(play, light, choosing.anyone(play, order.character_id))


def _is_gear(play: Play, light: Light) -> bool:
    """Neither a spell nor a stub. It goes by the kind, because a spell's timer may be secret."""
    stub = light.state is LightState.SPENT and not lights.refills(play, light)
    return light.kind != lights.SPELL and not stub


which_light.offer_for_each(drop_light, "Drop", _is_gear)


P = TypeVar("P", bound=PassLight)


def _of_its_party(play: Play, light: Light, order: P) -> P:
    """Otherwise the referee's input would mean the first party's light of that id."""
    if which_light.owner_id(play, light) not in (None, next(iter(play.game.parties))):
        return order.model_copy(update={"party_id": light.party_id})
    return order


@pick_up_light.offered
def _picking_up(play: Play) -> Offers[PickUpLight]:
    ready = which_light.by_place(offering.ready_characters(play))
    for light in which_light.known(play):
        if not _in_use(play, light) and light.state is not LightState.SPENT:
            it = which_light.target(play, light)
            for who in ready.get(sight.place_of_light(play, light), ()):
                label = f"{who.name} picks up the {spaced(light.kind)}"
                order = PickUpLight(light_id=which_light.id_of(play, light), character_id=who.id)
                yield Offer(Topic.LIGHT, "Pick up", it, label, _of_its_party(play, light, order))


@give_light.offered
def _giving(play: Play) -> Offers[GiveLight]:
    for light in which_light.known(play):
        held = _in_use(play, light) and light.state is LightState.BURNING
        holder = play.game.characters.get(light.holder_id or "")
        if not (held and _is_gear(play, light)) or (holder and not choosing.commands(play, holder)):
            continue
        it = which_light.target(play, light)
        for who in play.active(light.party_id):
            if who.id != light.holder_id:
                order = GiveLight(light_id=light.id, character_id=who.id)
                verb, label = f"Hand to {who.name}", f"Hand {it.name} to {who.name}"
                yield Offer(Topic.LIGHT, verb, it, label, _of_its_party(play, light, order))
