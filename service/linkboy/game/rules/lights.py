"""Lights burn, run low and go out."""

from collections.abc import Iterator

from msgspec.structs import replace

from linkboy.game import limits
from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play, Whose
from linkboy.game.refusal import Refusal, check_limit
from linkboy.game.rules import lanterns, light_ids, light_spells, sight
from linkboy.game.ruleset.exploring import LightKind, LightSharing, LightShown
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.dungeon import Area
from linkboy.game.state.party import Character
from linkboy.game.words import capital, spaced

SPENT_KEPT = 12  # for each party. Every command loads them all, so older ones are forgotten.
SPELL = "magicLight"  # the kind that a timer sheds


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
        play.tell(_with(play, light, party_id), replace(event, light_id=light.id_for(party_id)))
    if not parties:
        play.tell(_with(play, light, light.party_id), event, secret=True)


def _with(play: Play, light: Light, party_id: str) -> Whose:
    """Its holder, or one of that party who is where it lies, or else the whole party."""
    if light.holder_id:
        return play.game.characters[light.holder_id]
    place = sight.place_of_light(play, light)
    return next((c for c in play.active(party_id) if sight.place_of(c) == place), party_id)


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
    kept = {each.holder_id: each.id for each in spent if refills(play, each)}
    spent = [each for each in spent if each.id not in kept.values()]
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


def refills(play: Play, light: Light) -> bool:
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
    light.numbered, light.dim_feet = not id, kind.dim_feet
    play.game.lights.append(light)
    lanterns.fit(play, light, holder, kind)
    return light


def fill(play: Play, light: Light, seconds: Fraction | None, kind: LightKind) -> None:
    light.full = seconds
    if seconds is not None:
        light.low = light_spells.low_seconds(seconds, kind)
    set_remaining(play, light, seconds)


def set_remaining(play: Play, light: Light, seconds: Fraction | None) -> None:
    if light.state is LightState.BURNING:
        light.ends_at = None if seconds is None else play.now + seconds
    else:
        light.fuel = seconds
        light.state = LightState.SPENT if seconds == 0 else LightState.DOUSED
    if seconds is None or seconds > light.low:
        light.warned = False


def others_on_fuel(play: Play, light: Light) -> list[Light]:
    """The party's other burning lights that use fuel."""
    return [
        other
        for other in sight.burning(play)
        if other is not light and other.party_id == light.party_id and uses_fuel(play, other)
    ]


def on_shared_timer(play: Play, party_id: str) -> list[Light]:
    """The party's lights that are to go out together."""
    if play.ruleset.light.sharing is not LightSharing.SHARED:
        return []
    theirs = sight.own_lights(play, party_id)
    return [each for each in theirs if each.ends_at is not None and not each.own_time]


def uses_fuel(play: Play, light: Light) -> bool:
    kind = play.ruleset.light.kinds.get(light.kind)
    return light.full is not None or bool(kind and kind.supplies and kind.seconds is None)


def ignite(play: Play, light: Light) -> None:
    running = on_shared_timer(play, light.party_id)
    fuel, light.fuel, light.state = light.fuel, None, LightState.BURNING
    set_remaining(play, light, fuel)
    announce(play, light, LightKindled, f"{capital(title(play, light))} is lit.")
    if running and fuel is not None and not light.own_time:
        light.ends_at, light.full = running[0].ends_at, running[0].full
        light.low, light.warned = running[0].low, running[0].warned
    elif play.ruleset.light.sharing is LightSharing.REPLACE and uses_fuel(play, light):
        for other in others_on_fuel(play, light):
            expire(play, other)
    reveal_hiders(play)


def douse(play: Play, light: Light, how: str = "is put out") -> None:
    light.fuel, light.ends_at, light.state = light.remaining(play.now), None, LightState.DOUSED
    announce(play, light, LightDoused, f"{capital(title(play, light))} {how}.")


def expire(play: Play, light: Light) -> None:
    light.fuel, light.ends_at, light.state = ZERO, None, LightState.SPENT
    announce(play, light, LightExpired, f"{capital(title(play, light))} goes out.")


def drop(play: Play, light: Light, holder: Character) -> None:
    lanterns.part_with(play, light)
    light.holder_id, light.area_id, light.outside = None, holder.area_id, holder.outside
    for group in play.groups_in(light.area_id):
        light_ids.come_upon(play, group)
    announce(play, light, LightDropped, f"{holder.name} drops the {spaced(light.kind)}.")


def hand_to(play: Play, light: Light, holder: Character) -> None:
    if holder.party_id != light.party_id:
        if not play.by_referee:
            make_room(play, holder.party_id)
        light_ids.hand_over(play, light, holder.party_id)
    lanterns.part_with(play, light)
    lanterns.receive(light, holder)
    light.holder_id, light.party_id = holder.id, holder.party_id
    light.area_id, light.left_behind, light.outside = None, False, False
    announce(play, light, LightTaken, f"{holder.name} takes the {spaced(light.kind)}.")
    reveal_hiders(play)


def reveal_hiders(play: Play) -> None:
    """Nobody stays hidden in bright light."""
    hiders = [each for each in play.game.characters.values() if each.hiding]
    for hider, light in zip(hiders, sight.lighting(play, hiders), strict=True):
        hider.hiding = light is not sight.Vision.BRIGHT


def light_area(play: Play, area: Area, *, lit: bool | None, dim: bool | None) -> None:
    """Changes an area's own light. What is None stays as it is."""
    if lit is not None:
        area.lit = lit
    if dim and not area.lit:
        raise Refusal(
            Code.NO_EFFECT, "An area is dim only if it is lit. Make it both.", fields=["dim", "lit"]
        )
    area.dim = area.lit and (area.dim if dim is None else dim)
    sight.note_lit_area(play, area)
    reveal_hiders(play)


def next_due(play: Play) -> Fraction | None:
    due = None
    for light in play.game.lights:
        if light.ends_at is not None:
            at = light.ends_at if light.warned else light.ends_at - light.low
        elif light.timer_id and (change_at := light_spells.next_change(play, light)) is not None:
            at = change_at
        else:
            continue
        due = at if due is None or at < due else due
    return due


def fire(play: Play) -> Iterator[None]:
    for light in play.game.lights:
        if light.ends_at is not None:
            if not light.warned and light.ends_at - light.low <= play.now:
                light.warned = True
                _warn(play, light, "burns low")
            if light.ends_at <= play.now:
                expire(play, light)
            yield
        elif _follow_spell(play, light):
            yield


def follow_spells(play: Play) -> None:
    """For when a round has taken time off a spell, and the clock has not."""
    for light in play.game.lights:
        _follow_spell(play, light)


def _follow_spell(play: Play, light: Light) -> bool:
    """Whether it has just become low, or stopped being so."""
    if (at := light_spells.next_change(play, light)) is None or at > play.now:
        return False
    light.warned = not light.warned
    if light.warned:
        _warn(play, light, "begins to fade", secret=play.game.timers[light.timer_id or ""].secret)
    return True


def _warn(play: Play, light: Light, how: str, *, secret: bool = False) -> None:
    secret |= play.ruleset.light.shown is LightShown.HIDDEN
    announce(play, light, LightLow, f"{capital(title(play, light))} {how}.", secret=secret)
