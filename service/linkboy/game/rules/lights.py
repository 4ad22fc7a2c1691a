"""Lights burn, run low and go out."""

from collections.abc import Iterator

from msgspec.structs import replace

from linkboy.game import limits
from linkboy.game.events import Event
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.refusal import check_limit
from linkboy.game.rules import light_ids, sight
from linkboy.game.ruleset.exploring import LightKind, LightSharing, LightShown
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.party import Character
from linkboy.game.words import capital, spaced

SPENT_KEPT = 12  # for each party. Every command loads them all, so older ones are forgotten.


class LightEvent(Event):
    light_id: str
    kind: str
    holder_id: str | None


class LightKindled(LightEvent, tag="light.kindled"):
    """A light was lit, or lit again."""


class LightDoused(LightEvent, tag="light.doused"):
    """A light was put out or blown out. It keeps its fuel."""


class LightRefuelled(LightEvent, tag="light.refuelled"):
    """A light was filled again."""


class LightDropped(LightEvent, tag="light.dropped"):
    """A light lies on the floor."""


class LightTaken(LightEvent, tag="light.taken"):
    """A light was picked up or handed over."""


class LightLow(LightEvent, tag="light.low"):
    """A light is about to go out. Secret where players are not shown light's time."""


class LightExpired(LightEvent, tag="light.expired"):
    """A light has burnt out."""


def title(play: Play, light: Light) -> str:
    owner = f"{play.game.characters[light.holder_id].name}'s" if light.holder_id else "the"
    return f"{owner} {spaced(light.kind)}"


def announce(
    play: Play, light: Light, kind: type[LightEvent], text: str, *, secret: bool = False
) -> None:
    event = kind(light.id, light.kind, light.holder_id, text=text)
    parties = [] if secret else sight.witnesses(play, light)
    for party_id in parties:
        play.tell(party_id, replace(event, light_id=light.id_for(party_id)))
    if not parties:
        play.tell(light.party_id, event, secret=True)


def check_room(play: Play) -> None:
    """Refuses the referee, if one more light or timer would pass the limit.

    The players' lights are left out, so that they cannot use up the referee's room.
    """
    count = sum(not light.by_player for light in play.game.lights) + len(play.game.timers)
    check_limit(count + 1, limits.LIGHTS_AND_TIMERS, "lights and timers")


def make_room(play: Play, party_id: str) -> None:
    """Forgets old spent lights, and refuses if one more light would pass the limit.

    For a player it counts only the party's own lights, so that a refusal gives nothing away.
    """
    spent = [light for light in sight.own_lights(play, party_id) if light.state is LightState.SPENT]
    lanterns = {each.holder_id: each.id for each in spent if _refills(play, each)}
    spent = [each for each in spent if each.id not in lanterns.values()]
    seen_ids = {light.id for light in sight.own_lights_in_sight(play, party_id)}
    # Counted apart, or those in sight would tell what has become of the others.
    for seen in (True, False):
        for light in [each for each in spent if (each.id in seen_ids) is seen][:-SPENT_KEPT]:
            play.game.lights.remove(light)
    if play.by_referee:
        check_room(play)
    else:
        count = len(sight.own_lights(play, party_id))
        check_limit(count + 1, limits.LIGHTS_AND_TIMERS, "lights and timers")


def _refills(play: Play, light: Light) -> bool:
    kind = play.ruleset.light.kinds.get(light.kind)
    return bool(kind and kind.refuel)


def create(
    play: Play, holder: Character, name: str, kind: LightKind, id: str | None = None
) -> Light:
    """A new light, not yet burning."""
    party = play.game.parties[holder.party_id]
    make_room(play, party.id)
    free_id = light_ids.new_id(play, party, name, id)
    light = Light(free_id, name, party.id, kind.radius_feet, LightState.DOUSED, holder.id)
    light.numbered = not id
    play.game.lights.append(light)
    return light


def fill(play: Play, light: Light, seconds: Fraction | None, kind: LightKind) -> None:
    light.full = seconds
    if seconds is not None:
        # A light shorter than the warning time would otherwise be low from the start.
        light.low = Fraction(kind.low_seconds) if seconds > kind.low_seconds else seconds / 6
    set_remaining(play, light, seconds)


def set_remaining(play: Play, light: Light, seconds: Fraction | None) -> None:
    if light.state is LightState.BURNING:
        light.ends_at = None if seconds is None else play.now + seconds
    else:
        light.fuel = seconds
        light.state = LightState.SPENT if seconds == 0 else LightState.DOUSED
    if seconds is None or seconds > light.low:
        light.warned = False


def sharers(play: Play, light: Light) -> list[Light]:
    """The party's other burning lights that use fuel."""
    return [
        other
        for other in sight.burning(play)
        if other is not light and other.party_id == light.party_id and uses_fuel(play, other)
    ]


def uses_fuel(play: Play, light: Light) -> bool:
    kind = play.ruleset.light.kinds.get(light.kind)
    return light.full is not None or bool(kind and kind.supplies and kind.seconds is None)


def ignite(play: Play, light: Light) -> None:
    others = sharers(play, light) if uses_fuel(play, light) else []
    fuel, light.fuel, light.state = light.fuel, None, LightState.BURNING
    set_remaining(play, light, fuel)
    announce(play, light, LightKindled, f"{capital(title(play, light))} is lit.")
    match play.ruleset.light.sharing:
        case LightSharing.SHARED if others and fuel is not None:
            light.ends_at = others[0].ends_at or light.ends_at
            light.full, light.low, light.warned = others[0].full, others[0].low, others[0].warned
        case LightSharing.REPLACE:
            for other in others:
                expire(play, other)
    reveal_hiders(play)


def douse(play: Play, light: Light, how: str = "is put out") -> None:
    light.fuel, light.ends_at, light.state = light.remaining(play.now), None, LightState.DOUSED
    announce(play, light, LightDoused, f"{capital(title(play, light))} {how}.")


def expire(play: Play, light: Light) -> None:
    light.fuel, light.ends_at, light.state = ZERO, None, LightState.SPENT
    announce(play, light, LightExpired, f"{capital(title(play, light))} goes out.")


def drop(play: Play, light: Light, holder: Character) -> None:
    light.holder_id, light.area_id = None, holder.area_id
    light.left_behind = holder.outside
    for group in play.groups_in(light.area_id):
        light_ids.come_upon(play, group)
    announce(play, light, LightDropped, f"{holder.name} drops the {spaced(light.kind)}.")


def hand_to(play: Play, light: Light, holder: Character) -> None:
    if holder.party_id != light.party_id:
        light_ids.hand_over(play, light, holder.party_id)
    light.holder_id, light.party_id = holder.id, holder.party_id
    light.area_id, light.left_behind = None, False
    announce(play, light, LightTaken, f"{holder.name} takes the {spaced(light.kind)}.")
    reveal_hiders(play)


def reveal_hiders(play: Play) -> None:
    """Nobody stays hidden in bright light."""
    hiders = [each for each in play.game.characters.values() if each.hiding]
    for hider, vision in zip(hiders, sight.visions(play, hiders), strict=True):
        hider.hiding = vision is not sight.Vision.BRIGHT


def next_due(play: Play) -> Fraction | None:
    due = None
    for light in play.game.lights:
        if light.ends_at is not None:
            at = light.ends_at if light.warned else light.ends_at - light.low
            due = at if due is None or at < due else due
    return due


def fire(play: Play) -> Iterator[None]:
    for light in play.game.lights:
        if light.ends_at is None:
            continue
        if not light.warned and light.ends_at - light.low <= play.now:
            light.warned = True
            secret = play.ruleset.light.shown is LightShown.HIDDEN
            text = f"{capital(title(play, light))} burns low."
            announce(play, light, LightLow, text, secret=secret)
        if light.ends_at <= play.now:
            expire(play, light)
        yield
