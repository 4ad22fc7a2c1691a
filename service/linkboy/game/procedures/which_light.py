"""Which light a command or an offer means, and who can handle it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.offer import Offer, Target, TargetKind, Topic
from linkboy.game.procedures.procedure import Command, Offers, Procedure
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import lights, sight
from linkboy.game.rules.memo import remembered
from linkboy.game.specs.base import Id
from linkboy.game.state.burning import Light
from linkboy.game.state.party import Character
from linkboy.game.views.burning import known_lights


class OnLight(Command):
    light_id: Id
    party_id: Id | None = None
    """Whose light the referee means, where two parties use its id."""


def id_of(play: Play, light: Light) -> str:
    """What the viewer calls it."""
    return light.id_for(play.viewer.party_id)


def target(play: Play, light: Light) -> Target:
    return Target(TargetKind.LIGHT, id_of(play, light), lights.title(play, light))


known = remembered(known_lights)


@remembered
def _known_by_id(play: Play) -> dict[str, list[Light]]:
    """Each party names its own lights, so two may share an id. The referee may use any party's."""
    namesakes = defaultdict(list)
    for light in known(play):
        for id in {light.id, *light.found_as.values()} if play.by_referee else {id_of(play, light)}:
            namesakes[id].append(light)
    return namesakes


def meant(play: Play, order: OnLight) -> Light:
    if not (matches := _known_by_id(play).get(order.light_id)):
        raise no_such(Code.UNKNOWN_LIGHT, order.light_id)
    party_id = choosing.party(play, order).id
    matches = [each for each in matches if each.id_for(party_id) == order.light_id] or matches
    return next((each for each in matches if each.party_id == party_id), matches[0])


def doer(play: Play, id: str) -> Character:
    who = choosing.character(play, id)
    choosing.require_active(who)
    return who


def handler(play: Play, light: Light) -> Character:
    """Its holder or, if it lies on the floor, someone beside it."""
    if light.holder_id:
        return doer(play, light.holder_id)
    if beside := _commanded_by_place(play).get(sight.place_of_light(play, light)):
        return beside[0]
    raise Refusal(
        Code.OUT_OF_REACH,
        "Nobody is beside that light. Go back, and pick it up.",
        remedy="pickUpLight",
    )


@remembered
def _commanded_by_place(play: Play) -> dict[sight.Place, list[Character]]:
    return by_place(c for c in play.active() if choosing.commands(play, c))


def by_place(characters: Iterable[Character]) -> dict[sight.Place, list[Character]]:
    places = defaultdict(list)
    for each in characters:
        places[sight.place_of(each)].append(each)
    return places


def within_reach(play: Play, light: Light, who: Character) -> bool:
    return sight.place_of_light(play, light) == sight.place_of(who)


L = TypeVar("L", bound=OnLight)


def owner_id(play: Play, light: Light) -> str | None:
    """For the referee's input. A light that lies on the floor may outlast its party."""
    return light.party_id if play.by_referee and light.party_id in play.game.parties else None


def offer_for_each(
    action: Procedure[L], verb: str, worth_it: Callable[[Play, Light], bool] = lambda *_: True
) -> None:
    @action.offered
    def _offers(play: Play) -> Offers[L]:
        for light in (each for each in known(play) if worth_it(play, each)):
            order = action.input(light_id=id_of(play, light), party_id=owner_id(play, light))
            it = target(play, light)
            yield Offer(Topic.LIGHT, verb, it, f"{verb} {it.name}", order)
