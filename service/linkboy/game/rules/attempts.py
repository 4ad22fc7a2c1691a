"""Work at a lock or a trap: who may try it, who is best at it, and who has had their try."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from linkboy.game.codes import Code
from linkboy.game.exact import ZERO, Fraction, exact
from linkboy.game.play import Play
from linkboy.game.rules import clock, gear, rolling
from linkboy.game.ruleset.attempts import Retry, Terms
from linkboy.game.ruleset.checks import Check
from linkboy.game.state.knowledge import Memory
from linkboy.game.state.party import Character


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
                self.play.refuse(code, detail)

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
        if terms.needs_skill and terms.needs_skill not in who.skills:
            yield (
                Code.UNSKILLED,
                f"{who.name} lacks the skill `{terms.needs_skill}`.",
            )
        counted = terms.tools and who.supplies is not None
        if counted and not any(gear.carries(who, each) for each in terms.tools):
            yield Code.NO_SUPPLIES, f"That takes {terms.tools[0]}. {who.name} has none."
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


def odds_of(
    play: Play, outcome: str, check: Check, chances: Iterable[rolling.Chance]
) -> dict[str, Fraction]:
    """A thing's own `dc` is a secret, so players get the odds at the usual one, named as such."""
    usual = check.takes_dc and not play.by_referee
    return {f"{outcome}Usual" if usual else outcome: rolling.any_of(chances)}
