"""Work at a lock or a trap: who may try it, who is best at it, and who has had their try."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from linkboy.game.codes import Code
from linkboy.game.exact import ZERO, Fraction, exact
from linkboy.game.play import Play
from linkboy.game.remedies import Remedy
from linkboy.game.rules import clock, rolling, scores
from linkboy.game.rules.odds import Chance, any_of
from linkboy.game.ruleset.attempts import Retry, Terms
from linkboy.game.ruleset.checks import Check
from linkboy.game.state.knowledge import Memory
from linkboy.game.state.party import Character
from linkboy.game.words import spaced

_REMEDIES: dict[Code, Remedy] = {Code.UNSKILLED: "editCharacter", Code.NO_SUPPLIES: "giveSupplies"}


@dataclass(frozen=True, slots=True)
class Work:
    play: Play
    name: str  # tells it from the other work that one place remembers
    check: Check | None
    terms: Terms
    memory: Memory | None  # None where the party has tried nothing yet

    @property
    def seconds(self) -> Fraction:
        return clock.action_turns(self.play, exact(self.terms.turns))

    def require(self, characters: Iterable[Character]) -> None:
        for each in characters:
            for code, detail in self._objections(each):
                self.play.refuse(code, detail, remedy=_REMEDIES.get(code))

    def best(self, characters: Iterable[Character]) -> Character | None:
        """Of those who may try. Between equals, the first."""
        self.play.pace()
        able = [each for each in characters if not any(self._objections(each))]
        return max(able, key=lambda each: self._odds(each, by_sight=True), default=None)

    def record(self, memory: Memory, characters: Iterable[Character]) -> None:
        if self.terms.retry is not Retry.ALWAYS:
            memory.tried |= {self._key(each): self._odds(each) for each in characters}

    def _objections(self, who: Character) -> Iterator[tuple[Code, str]]:
        terms = self.terms
        if terms.needs_skill and not scores.has_skill(self.play, who, terms.needs_skill):
            advice = "The referee can add it to their skills."
            yield (
                Code.UNSKILLED,
                f"{who.name} lacks the skill '{spaced(terms.needs_skill)}'. {advice}",
            )
        if terms.tools and not _has_any(who, terms.tools):
            advice = "Hand some over, or have the referee add some."
            yield Code.NO_SUPPLIES, f"{who.name} needs {terms.tools[0]}, and has none. {advice}"
        if not self.memory or (last := self.memory.tried.get(self._key(who))) is None:
            return
        if terms.retry is Retry.NEVER:
            yield Code.ALREADY_TRIED, f"{who.name} has had the one try at this. Let another try."
        elif terms.retry is Retry.WHEN_BETTER and self._odds(who) <= last:
            yield Code.ALREADY_TRIED, f"{who.name} must gain in skill before trying this again."

    def _key(self, who: Character) -> str:
        return f"{who.id} {self.name}"

    def _odds(self, who: Character, *, by_sight: bool = False) -> Fraction:
        """How good they are, whatever the thing's own `dc`."""
        if not self.check:
            return ZERO
        return rolling.chance(self.play, self.check, who, by_sight=by_sight).odds


def _has_any(who: Character, tools: list[str]) -> bool:
    """One whose supplies are not counted has whatever they need."""
    if who.supplies is None:
        return True
    carried = [name for name, count in who.supplies.items() if count]
    carried += [item.name for item in who.items]
    return not set(map(_letters, tools)).isdisjoint(map(_letters, carried))


@lru_cache(maxsize=4096)
def _letters(name: str) -> str:
    """Only for comparing: `Lock picks` and `lockpick` give the same."""
    return "".join(filter(str.isalnum, name.lower())).removesuffix("s")


def odds_of(
    play: Play, outcome: str, check: Check, chances: Iterable[Chance]
) -> dict[str, Fraction]:
    """A thing's own `dc` is a secret, so players get the odds at the usual one, named as such."""
    usual = check.takes_dc and not play.by_referee
    return {f"{outcome}Usual" if usual else outcome: any_of(chances)}
