"""Every roll goes through here, and so does every published chance."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from math import prod
from typing import Annotated

from linkboy.game import dice, effort
from linkboy.game.events import Event, Shown, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play, Whose, party_id_of
from linkboy.game.rules import sight
from linkboy.game.ruleset.checks import Band, Check, Edge, Passes, T, read
from linkboy.game.state.party import Character
from linkboy.game.words import spaced


class Purpose(StrEnum):
    FORCE_DOOR = "forceDoor"
    PICK_LOCK = "pickLock"
    SPIKE = "spike"
    LISTEN = "listen"
    SEARCH = "search"
    NOTICE = "notice"
    TRAP = "trap"
    FIND_TRAPS = "findTraps"
    NOTICE_TRAP = "noticeTrap"
    DISARM_TRAP = "disarmTrap"
    SAVE = "save"
    DAMAGE = "damage"
    WANDERING = "wandering"
    HAZARD = "hazard"
    TABLE = "table"
    PARTY_SURPRISE = "partySurprise"
    CREATURE_SURPRISE = "creatureSurprise"
    DISTANCE = "distance"
    DROP = "drop"
    DROPPED_ITEM = "droppedItem"
    ACTIVITY = "activity"
    REACTION = "reaction"
    PURSUIT = "pursuit"
    LURE = "lure"
    SITUATION = "situation"
    DANGER = "danger"
    CONDITION = "condition"
    ROLL = "roll"


_TITLES = {each: f"{spaced(each).capitalize()} roll" for each in Purpose} | {Purpose.ROLL: "Roll"}


class DiceRolled(Event, tag="dice.rolled"):
    """A roll, open or secret."""

    purpose: Purpose
    dice: str
    faces: list[int]
    result: Annotated[int, about("The total, with any modifier.")]
    target: int | None
    passes: Passes | None
    passed: Annotated[bool | None, about("Whether the result met the target.")]
    character_id: str | None


class UnusedRoll(Shown):
    purpose: Purpose
    faces: list[int]


class RollsUnused(Event, tag="rolls.unused"):
    """For the referee: faces that were supplied and that nothing called for."""

    rolls: list[UnusedRoll]


@dataclass(frozen=True, slots=True)
class Chance:
    """A check with all its modifiers worked in."""

    dice: str
    passes: Passes
    target: int
    bonus: int
    avoids: bool
    edge: Edge | None = None

    def kept(self, results: Iterable[int]) -> int:
        """The better of two throws with advantage, and the worse with disadvantage."""
        high = (self.passes is Passes.AT_LEAST) == (self.edge is Edge.ADVANTAGE)
        return max(results) if high else min(results)

    def passed(self, result: int) -> bool:
        return result >= self.target if self.passes is Passes.AT_LEAST else result <= self.target

    def happens(self, result: int) -> bool:
        return self.passed(result) != self.avoids

    @property
    def need(self) -> str:
        words = f"{self.target} or {'more' if self.passes is Passes.AT_LEAST else 'less'}"
        return f"{words} to avoid it" if self.avoids else words

    @property
    def odds(self) -> Fraction:
        return _odds(self)


@lru_cache(maxsize=1024)
def _odds(chance: Chance) -> Fraction:
    ways = dice.distribution(chance.dice)
    hits = sum(count for total, count in ways.items() if chance.passed(total + chance.bonus))
    passing = Fraction(hits, sum(ways.values()))
    if chance.edge:
        passing = 1 - (1 - passing) ** 2 if chance.edge is Edge.ADVANTAGE else passing**2
    return 1 - passing if chance.avoids else passing


def any_of(chances: Iterable[Chance]) -> Fraction:
    misses = ((1 - each.odds) ** count for each, count in Counter(chances).items())
    return 1 - prod(misses, start=Fraction(1))


def band_odds(text: str, bands: Sequence[Band[T]], outcome: T) -> Fraction:
    ways = dice.distribution(text)
    hits = sum(count for total, count in ways.items() if read(bands, total) == outcome)
    return Fraction(hits, sum(ways.values()))


def chance(
    play: Play,
    check: Check,
    who: Character | None = None,
    *,
    traits: Iterable[str] = (),
    difficulty: int = 0,
    ability: str | None = None,
    by_sight: bool = True,
    hard: bool = False,
    dc: int | None = None,
    edge: Edge | None = None,
) -> Chance:
    target = (
        play.ruleset.situations[check.target] if isinstance(check.target, str) else check.target
    )
    if dc is not None and check.takes_dc:
        target = dc
    bonus = 0
    traits = ["always", *traits]
    if who:
        traits += [who.species.lower(), "small"] if who.small else [who.species.lower()]
        score = who.skills.get(check.skill or "")
        if score is None and (ability := ability or check.ability):
            score = who.abilities.get(ability.lower(), check.usual_score)
            if check.ability_difficulty:
                difficulty, score = difficulty + read(check.ability_difficulty, score), None
        if score is not None:
            target, bonus = (score, 0) if check.roll_under else (target, score)
        if by_sight and check.hard_dice:
            hard |= sight.vision(play, who) in (sight.Vision.DIM, sight.Vision.DARK)
    difficulty += sum(check.difficulty.get(trait, 0) for trait in traits)
    target += difficulty if check.passes is Passes.AT_LEAST else -difficulty
    thrown = check.hard_dice if hard and check.hard_dice else check.dice
    return Chance(thrown, check.passes, target, bonus, check.avoids, edge)


def roll(
    play: Play,
    purpose: Purpose,
    text: str,
    whose: Whose,
    *,
    secret: bool = False,
    who: Character | None = None,
    bonus: int = 0,
    against: Chance | None = None,
) -> int:
    expression, source = dice.parse(text), play.dice
    party_id, throws = party_id_of(whose), 2 if against and against.edge else 1
    stream = f"{party_id}/secret" if secret else party_id
    faces = [source.face(purpose, stream, sides) for sides in expression.sides * throws]
    play.effort.charge(effort.DIE * len(faces))
    fallen = iter(faces)
    totals = [expression.total(fallen) for _ in range(throws)]
    result = (against.kept(totals) if against else totals[0]) + bonus
    roller = f" for {who.name}" if who else ""
    modifier = f"{bonus:+}" if bonus else ""
    need = f", needing {against.need}" if against else ""
    event = DiceRolled(
        text=f"{_TITLES[purpose]}{roller}: {result} on {text}{modifier}{need}.",
        purpose=purpose,
        dice=text,
        faces=faces,
        result=result,
        target=against.target if against else None,
        passes=against.passes if against else None,
        passed=against.passed(result) if against else None,
        character_id=who.id if who else None,
    )
    play.tell(whose, event, secret=secret)
    return result


def happens(
    play: Play,
    purpose: Purpose,
    odds: Chance,
    whose: Whose,
    *,
    secret: bool = False,
    who: Character | None = None,
) -> bool:
    result = roll(
        play, purpose, odds.dice, whose, secret=secret, who=who, bonus=odds.bonus, against=odds
    )
    return odds.happens(result)


def each_tries(
    play: Play,
    purpose: Purpose,
    check: Check,
    characters: list[Character],
    *,
    secret: bool = False,
    dc: int | None = None,
    edge: Edge | None = None,
) -> list[Character]:
    """Everyone rolls, in order. Returns those who made it."""
    return [
        each
        for each in characters
        if happens(
            play,
            purpose,
            chance(play, check, each, dc=dc, edge=edge),
            each,
            secret=secret,
            who=each,
        )
    ]


def report_unused(play: Play, supplied: dice.SuppliedDice) -> None:
    unused = [
        UnusedRoll(Purpose(key), list(faces)) for key, faces in supplied.unused.items() if faces
    ]
    if unused:
        told = "; ".join(f"{each.purpose} {each.faces}" for each in unused)
        play.tell_referee(RollsUnused(unused, text=f"Faces not used: {told}."))
