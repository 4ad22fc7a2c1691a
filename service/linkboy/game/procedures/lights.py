"""Lights are kindled, doused, filled and blown out."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.exact import Fraction, exact
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, which_light
from linkboy.game.procedures.inputs import CharacterIds
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Command, Either, Fact, Offers, procedure
from linkboy.game.procedures.which_light import OnLight
from linkboy.game.refusal import Forbidden, Refusal
from linkboy.game.rules import (
    gear,
    lanterns,
    light_spells,
    lights,
    looking,
    references,
    sight,
)
from linkboy.game.rules.lights import LightEvent
from linkboy.game.ruleset.exploring import LightKind, LightShown
from linkboy.game.specs.base import Count, Id, Name, Seconds
from linkboy.game.specs.dungeon import AreaRef
from linkboy.game.state.burning import Light, LightState
from linkboy.game.tasks import Quote
from linkboy.game.words import capital, duration, listed, names, spaced


class LightAdjusted(LightEvent, tag="light.adjusted"):
    """The referee changed the time that a light has left. The session shows it, if it may."""


class GustBlew(Event, tag="gust.blew"):
    """A strong gust of wind."""


def _seconds(kind: LightKind) -> Fraction | None:
    return None if kind.seconds is None else exact(kind.seconds)


class KindleLight(Command):
    character_id: Id
    kind: Name = "torch"
    """One of the ruleset's or, from the referee, any name with `seconds` or `endless`."""
    light_id: Id | None = None
    """Names the new light. The id of a doused one lights that again."""
    seconds: Seconds | None = None
    """How long it burns. A player can only make it shorter than its kind. From the referee, it
    also keeps the light off a shared timer."""
    endless: Fact[bool] = False
    radius_feet: Fact[Count | None] = None
    """Of bright light. With 0 it gives only dim light."""
    dim_feet: Fact[Count | None] = None
    """Of dim light, beyond that."""


def _kind(play: Play, order: KindleLight) -> tuple[str, LightKind]:
    kinds = play.ruleset.light.kinds
    name = order.kind
    if name not in kinds:
        name = next((each for each in kinds if spaced(each) == spaced(name)), name)
    if name not in kinds and not (order.seconds or order.endless):
        raise Refusal(
            Code.UNKNOWN_LIGHT_KIND,
            f"'{name}' is not one of {listed(map(spaced, kinds))}. For a kind of your own, say "
            "how long it burns, or that it is endless.",
            fields=["kind", "seconds", "endless"],
        )
    kind = kinds.get(name) or LightKind(seconds=None)
    longer = order.seconds and kind.seconds and order.seconds > kind.seconds
    if not play.by_referee and (longer or not kind.supplies):
        raise Forbidden("Only the referee may kindle a light beyond what supplies would give.")
    if order.seconds or order.endless:
        kind = kind.model_copy(update={"seconds": None if order.endless else order.seconds})
    if order.radius_feet is not None:
        kind = kind.model_copy(update={"radius_feet": order.radius_feet})
    if order.dim_feet is not None:
        kind = kind.model_copy(update={"dim_feet": order.dim_feet})
    if not (kind.radius_feet or kind.dim_feet):
        raise Refusal(
            Code.NO_EFFECT,
            "It would shed no light. Give it a radius, bright or dim.",
            fields=["radiusFeet", "dimFeet"],
        )
    return name, kind


@procedure({"characterId": "mira", "kind": "torch", "lightId": "torch"})
def kindle_light(play: Play, order: KindleLight) -> Iterator[Quote]:
    """Light a torch or another light, from the character's supplies."""
    holder = which_light.doer(play, order.character_id)
    own = sight.own_lights if play.by_referee else sight.own_lights_in_sight
    theirs = own(play, holder.party_id) if order.light_id else []
    old = next((each for each in theirs if each.id == order.light_id), None)
    if old and old.state is LightState.DOUSED and which_light.within_reach(play, old, holder):
        yield from _relight(play, old)
        return
    if old and old.state is not LightState.SPENT:
        raise Refusal(
            Code.ID_TAKEN,
            f"There is already a light '{old.id}'. Choose another id.",
            fields=["lightId"],
        )
    name, kind = _kind(play, order)
    joins = bool(order.seconds and lights.on_shared_timer(play, holder.party_id))
    if joins and not play.by_referee:
        raise Refusal(
            Code.NO_EFFECT,
            "It will join the party's timer. Give it no length of its own.",
            fields=["seconds"],
        )
    lanterns.need_to_kindle(play, holder, kind)
    gear.need(play, holder, kind.supplies)
    yield Quote()
    gear.use(holder, kind.supplies)
    if old:
        play.game.lights.remove(old)
    light = lights.create(play, holder, name, kind, order.light_id)
    light.by_player, light.own_time = not play.by_referee, joins
    lights.fill(play, light, _seconds(kind), kind)
    lights.ignite(play, light)
    looking.light_falls(play, holder.area_id)


@kindle_light.offered
def _kindling(play: Play) -> Offers[KindleLight]:
    kinds = {name: spaced(name) for name, kind in play.ruleset.light.kinds.items() if kind.supplies}
    for who in play.active():
        for name, words in kinds.items() if choosing.commands(play, who) else ():
            order = KindleLight(character_id=who.id, kind=name)
            label = f"{who.name} lights a {words}"
            yield Offer(Topic.LIGHT, f"Light a {words}", None, label, order)


def _relight(play: Play, light: Light) -> Iterator[Quote]:
    who = which_light.handler(play, light)
    if light.state is not LightState.DOUSED:
        raise Refusal(
            Code.NOT_DOUSED, f"That light is {light.state}. Only a doused light is relit."
        )
    lanterns.need_to_tend(play, who, light)
    yield Quote()
    lights.ignite(play, light)
    looking.light_falls(play, who.area_id)


class RelightLight(OnLight):
    pass


@procedure({"lightId": "torch"}, after=("kindleLight", "douseLight"))
def relight_light(play: Play, order: RelightLight) -> Iterator[Quote]:
    """Light a doused light again, with the fuel that it kept."""
    yield from _relight(play, which_light.meant(play, order))


class DouseLight(OnLight):
    pass


@procedure({"lightId": "torch"}, after=("kindleLight",))
def douse_light(play: Play, order: DouseLight) -> Iterator[Quote]:
    """Put a light out, and keep its fuel."""
    light = which_light.meant(play, order)
    if not play.by_referee:
        which_light.handler(play, light)
    if light.state is not LightState.BURNING:
        raise Refusal(Code.NOT_BURNING, f"That light is {light.state}, not burning.")
    yield Quote()
    lights.douse(play, light)


class RefuelLight(OnLight):
    pass


@procedure({"lightId": "torch", "overrule": True}, after=("kindleLight",))
def refuel_light(play: Play, order: RefuelLight) -> Iterator[Quote]:
    """Fill a lantern from its holder's supplies. A spent one must then be relit."""
    light = which_light.meant(play, order)
    who, kind = which_light.handler(play, light), play.ruleset.light.kinds.get(light.kind)
    if kind is None:
        raise Refusal(
            Code.CANNOT_REFUEL,
            "A light of your own kind is filled when the referee adjusts its time.",
            remedy="adjustLight",
        )
    if not kind.refuel:
        play.refuse(
            Code.CANNOT_REFUEL,
            f"A {spaced(light.kind)} is not refuelled. Kindle another.",
            remedy="kindleLight",
        )
    supply = [kind.refuel] if kind.refuel else []
    lanterns.need_to_tend(play, who, light)
    gear.need(play, who, supply)
    yield Quote()
    gear.use(who, supply)
    lights.fill(play, light, _seconds(kind), kind)
    _share(play, light)
    text = f"{who.name} fills the {spaced(light.kind)}."
    lights.announce(play, light, lights.LightRefuelled, text)


def _share(play: Play, light: Light) -> None:
    sharers = lights.on_shared_timer(play, light.party_id)
    for other in sharers if light in sharers else ():
        other.full, other.low = light.full, light.low
        lights.set_remaining(play, other, light.remaining(play.now))


class AdjustLight(OnLight):
    remaining_seconds: Annotated[float, Field(ge=0, le=limits.JUMP_SECONDS)]


@procedure({"lightId": "torch", "remainingSeconds": 900}, after=("kindleLight",), referee_only=True)
def adjust_light(play: Play, order: AdjustLight) -> None:
    """Set the time that a light has left. A spent light that is given some can be relit."""
    light, seconds = which_light.meant(play, order), exact(order.remaining_seconds)
    spell = play.game.timers.get(light.timer_id or "")
    if spell and (left := light_spells.time_left(play, spell)) is not None and seconds > left:
        raise Refusal(
            Code.NO_EFFECT,
            "It goes out sooner, with its spell. Edit the spell's timer.",
            remedy="editTimer",
        )
    if light.full is None or seconds > light.full:
        kind = play.ruleset.light.kinds.get(light.kind, LightKind(seconds=None))
        lights.fill(play, light, seconds, kind)
    else:
        lights.set_remaining(play, light, seconds)
    _share(play, light)
    name = lights.title(play, light)
    text = f"{capital(name)} has {duration(seconds)} left."
    lights.announce(play, light, LightAdjusted, text, secret=True)
    if play.ruleset.light.shown is LightShown.EXACT:
        lights.announce(play, light, LightAdjusted, f"The referee adjusts {name}.")


class Gust(Command):
    """With none of these, it blows in the only place where anyone is."""

    area_id: AreaRef | None = None
    character_ids: CharacterIds | None = None
    """It blows where these are."""

    either = Either("area_id", "character_ids")


def _place_of_gust(play: Play, order: Gust) -> sight.Place:
    if order.area_id:
        return references.place(play, order.area_id)
    if order.character_ids:
        those = [choosing.anyone(play, id) for id in dict.fromkeys(order.character_ids)]
    else:
        those = play.active(order.party_id and choosing.party(play, order).id)
        those = [each for each in those if not each.outside] or those
    if not (places := which_light.by_place(those)):
        raise Refusal(
            Code.NO_CHARACTERS,
            "There is nobody for it to blow on. Name an area.",
            fields=["areaId"],
        )
    if len(places) > 1:
        apart = "; ".join(map(names, places.values()))
        raise Refusal(
            Code.NOT_TOGETHER if order.character_ids else Code.PARTY_SPLIT,
            f"It blows in one place, and these are apart: {apart}. Say where.",
            fields=["characterIds", "areaId"],
        )
    return next(iter(places))


@procedure({"areaId": "hall"}, after=("kindleLight",), referee_only=True)
def gust(play: Play, order: Gust) -> None:
    """Blow out every party's torches in one place. They keep their fuel, and lanterns burn on."""
    place, text = _place_of_gust(play, order), "A strong gust blows through."
    groups = [group for group in play.groups() if sight.place_of(group) == place]
    for group in groups:
        play.tell(group, GustBlew(text=text))
    if not groups:
        play.tell_referee(GustBlew(text=text))
    for light in sight.burning(play):
        kind = play.ruleset.light.kinds.get(light.kind)
        if kind and kind.blows_out and sight.place_of_light(play, light) == place:
            lights.douse(play, light, "blows out")


which_light.offer_for_each(douse_light, "Douse")
which_light.offer_for_each(relight_light, "Relight")
which_light.offer_for_each(refuel_light, "Refuel", lambda _, light: light.state is LightState.SPENT)
