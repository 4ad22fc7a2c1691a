"""Saying what a change of house rules changed, to those who may know."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from linkboy.game import limits
from linkboy.game.events import Event, Shown, about
from linkboy.game.play import Play
from linkboy.game.ruleset.exploring import LightShown
from linkboy.game.ruleset.model import Ruleset


class RuleChange(Shown):
    key: Annotated[str, about("Such as `doors.force.target`.")]
    old: Any
    new: Any
    abridged: Annotated[bool, about("A value was too long, and is the start of its JSON text.")]


class RulesChanged(Event, tag="rules.changed"):
    """The house rules changed. Those that players may not know come apart, for the referee."""

    changes: list[RuleChange] = []
    unlisted: Annotated[int, about("How many more keys changed.")] = 0


Difference = tuple[str, Any, Any]


def announce(play: Play, before: Ruleset) -> None:
    found = list(_differences("", *(x.model_dump(mode="json") for x in (before, play.ruleset))))
    hidden = _secret_keys(play.ruleset)
    if public := [each for each in found if not each[0].startswith(hidden)]:
        play.tell_everyone(_event(public))
    if secret := [each for each in found if each[0].startswith(hidden)]:
        play.tell_referee(_event(secret))
    if not found:
        play.tell_referee(RulesChanged(text="The house rules were so already. Nothing changes."))


def _secret_keys(ruleset: Ruleset) -> tuple[str, ...]:
    """A kind of light has its length in it, which players may not be shown."""
    exact = ruleset.light.shown is LightShown.EXACT
    return ("wandering.",) if exact else ("wandering.", "light.kinds.")


def _differences(key: str, old: Any, new: Any) -> Iterator[Difference]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            yield from _differences(f"{key}.{name}" if key else name, old.get(name), new.get(name))
    elif old != new:
        yield key, old, new


def _event(differences: list[Difference]) -> RulesChanged:
    changes, phrases = [], []
    for key, old, new in differences[: limits.RULES_TOLD]:
        key = _cut(key)
        (was, old_words), (now, new_words) = _shown(old), _shown(new)
        changes.append(RuleChange(key, was, now, abridged=(was, now) != (old, new)))
        phrases.append(f"{key} from {old_words} to {new_words}")
    if unlisted := len(differences) - len(changes):
        phrases.append(f"and {unlisted:,} more")
    return RulesChanged(changes, unlisted, text=f"The house rules change: {'; '.join(phrases)}.")


def _shown(value: Any) -> tuple[Any, str]:
    """As data and in words."""
    whole = msgspec.json.encode(value).decode()
    words = _cut(whole)
    return value if words == whole else words, words


def _cut(text: str) -> str:
    return text if len(text) <= limits.RULE_TEXT else f"{text[: limits.RULE_TEXT]}…"
