"""A spell's light has no fuel. It lasts, and runs low, by the spell's timer."""

from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.ruleset.exploring import LightKind
from linkboy.game.state.burning import Light, LightState, Timer

_ANY_KIND = LightKind(seconds=None)


def low_seconds(full: Fraction, kind: LightKind) -> Fraction:
    """A light shorter than the warning time would otherwise be low from the start."""
    return Fraction(kind.low_seconds) if full > kind.low_seconds else full / 6


def spell_of(play: Play, light: Light) -> Timer | None:
    """The timer that it lasts by, unless it has been given fuel of its own."""
    return play.game.timers.get(light.timer_id) if light.timer_id and light.full is None else None


def time_left(play: Play, spell: Timer) -> Fraction | None:
    """One that repeats comes round, and goes on shining."""
    return None if spell.repeats else spell.remaining(play.now)


def next_change(play: Play, light: Light) -> Fraction | None:
    """When a spell's light is to warn or, if its timer has been prolonged, to stop being low."""
    spell = spell_of(play, light)
    if not (spell and spell.full and spell.ends_at is not None) or spell.repeats:
        return None
    kind = play.ruleset.light.kinds.get(light.kind, _ANY_KIND)
    low = low_seconds(spell.full, kind)
    if spell.round_seconds and spell.full > spell.round_seconds:
        low = max(low, spell.round_seconds)  # Rounds pass whole, and would skip a shorter warning.
    low_at = spell.ends_at - low
    if light.warned:
        return play.now if low_at > play.now else None
    return low_at if light.state is LightState.BURNING else None
