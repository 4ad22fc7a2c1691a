"""Every roll goes through here."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter
from typing import Annotated

from linkboy.game import dice, effort
from linkboy.game.codes import Code
from linkboy.game.events import Event, Shown, about
from linkboy.game.play import Play, Whose, party_id_of
from linkboy.game.refusal import Refusal
from linkboy.game.rules import scores, sight
from linkboy.game.rules.odds import Chance
from linkboy.game.ruleset.checks import Check, Edge, Passes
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
    COUNT = "count"
    COINS = "coins"
    RESTOCK = "restock"
    PARTY_SURPRISE = "partySurprise"
    CREATURE_SURPRISE = "creatureSurprise"
    DISTANCE = "distance"
    DROP = "drop"
    DROPPED_ITEM = "droppedItem"
    ACTIVITY = "activity"
    REACTION = "reaction"
    MORALE = "morale"
    LOYALTY = "loyalty"
    PURSUIT = "pursuit"
    LURE = "lure"
    SITUATION = "situation"
    DANGER = "danger"
    CONDITION = "condition"
    ROLL = "roll"


TITLES = {each: f"{spaced(each).capitalize()} roll" for each in Purpose} | {Purpose.ROLL: "Roll"}


class DiceRolled(Event, tag="dice.rolled"):
    """A roll, open or secret."""

    purpose: Purpose
    dice: str
    faces: list[int]
    result: Annotated[int, about("The total, with any modifier.")]
    target: Annotated[int | None, about("Null if it has none, or if only the referee may know it.")]
    passes: Passes | None
    passed: Annotated[bool | None, about("Whether the result met the target.")]
    character_id: str | None
    bonus: Annotated[int, about("The character's modifier, which is part of the result.")] = 0
    edge: Annotated[Edge | None, about("With one, `faces` holds two throws, in order.")] = None
    passive: Annotated[bool, about("No die was rolled: `dice` is a plain number.")] = False


class RollJudged(Event, tag="roll.judged"):
    """For the referee: the DC of the open roll before it."""

    purpose: Purpose
    target: int
    character_id: str | None


class UnusedRoll(Shown):
    purpose: Purpose
    faces: list[int]


class RollsUnused(Event, tag="rolls.unused"):
    """For the referee: faces that were supplied and that nothing called for."""

    rolls: list[UnusedRoll]


@dataclass
class FacesLacking(Exception):
    """Stops a command at a roll that the referee is to be asked for. See `asking.py`.

    It is no `Refusal`, so that no rule that gathers or survives those can take it for one.
    """

    purpose: Purpose
    dice: str
    sides: tuple[int, ...]
    whose: Whose | None = None
    secret: bool = True
    who: Character | None = None
    edge: Edge | None = None
    table: str | None = None
    subject: str | None = None
    area_id: str | None = None


def sides_lacking(play: Play, purpose: Purpose, sides: tuple[int, ...]) -> tuple[int, ...]:
    """Those of a roll's dice that the referee must be asked for.

    Nobody is asked once a rule has objected, since the command is then bound to be refused.
    """
    supplied = play.supplied
    if not (supplied and supplied.asks) or play.objections:
        return ()
    given = supplied.left(purpose)
    if given < len(sides):
        for each in sides[:given]:  # An impossible face is refused before more are asked for.
            supplied.face(purpose, "", each)
    return sides[given:]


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
    """The check as `who` would roll it. A `dc` is the referee's secret: quote none to players."""
    target, bonus = play.ruleset.target_of(check), 0
    if dc is not None and check.takes_dc:
        target = dc
    if who:
        target, bonus = scores.aim(play, check, who, target, ability)
    if who and by_sight and (check.hard_dice or check.disadvantage_in):
        vision = sight.vision(play, who)
        hard |= vision in (sight.Vision.DIM, sight.Vision.DARK)
        if vision.value in check.disadvantage_in:
            edge = None if edge is Edge.ADVANTAGE else Edge.DISADVANTAGE
    usual = Chance(
        _thrown(check, hard, edge),
        check.passes,
        check.made_harder(target, difficulty + check.difficulty_for(["always", *traits])),
        bonus,
        check.avoids,
        edge,
        tuple(check.always_passes),
        tuple(check.always_fails),
        passive=check.passive is not None,
        target_is_secret=check.takes_dc,
    )
    if who and (percent := scores.percentage(play, check, who)):
        by_skill = Chance("1d100", Passes.AT_MOST, percent, 0, check.avoids, edge)
        likelier_to_pass = min if check.avoids else max
        return likelier_to_pass(usual, by_skill, key=attrgetter("odds"))
    return usual


def _thrown(check: Check, hard: bool, edge: Edge | None) -> str:
    if passive := check.passive:
        better = {Edge.ADVANTAGE: passive.edge, Edge.DISADVANTAGE: -passive.edge, None: 0}[edge]
        return str(passive.score + (better if check.passes is Passes.AT_LEAST else -better))
    return check.hard_dice if hard and check.hard_dice else check.dice


def partys_edge(check: Check, edge: Edge | None, *, welcome: bool) -> Edge | None:
    """The edge on a roll, where advantage is to favour the party and not a pass."""
    if edge is None or welcome != check.avoids:
        return edge
    return edge.opposite


def require_takes_dc(check: Check, dc: int | None) -> None:
    if dc is not None and not check.takes_dc:
        raise Refusal(
            Code.NO_EFFECT, "This ruleset has no DC for that roll. Give none.", fields=["dc"]
        )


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
    edge: Edge | None = None,
    table: str | None = None,
    subject: str | None = None,
) -> int:
    """A roll `against` a chance has that chance's edge. In any other, higher is better.

    `table` and `subject` are names, which tell a referee who is asked for it which roll it is.
    """
    expression, source = dice.parse(text), play.dice
    if edge and not expression.sides:
        raise Refusal(
            Code.NO_EFFECT, f"'{text}' has no dice to roll twice. Give no edge.", fields=["edge"]
        )
    edge = against.edge if against else edge
    party_id, throws = party_id_of(whose), 2 if edge else 1
    stream = f"{party_id}/secret" if secret else party_id
    sides = expression.sides * throws
    if lacking := sides_lacking(play, purpose, sides):
        raise FacesLacking(purpose, text, lacking, whose, secret, who, edge, table, subject)
    faces = [source.face(purpose, stream, each) for each in sides]
    play.effort.charge(effort.DIE * len(faces))
    fallen = iter(faces)
    results = [expression.total(fallen) + bonus for _ in range(throws)]
    results.sort(key=against.merit if against else None)
    result = results[-1] if edge is Edge.ADVANTAGE else results[0]
    withheld = bool(against and against.target_is_secret and not secret)
    event = DiceRolled(
        purpose=purpose,
        dice=text,
        faces=faces,
        result=result,
        target=against.target if against and not withheld else None,
        passes=against.passes if against else None,
        passed=against.passed(result) if against else None,
        character_id=who.id if who else None,
        bonus=bonus,
        edge=edge,
        passive=bool(against and against.passive),
        text="",
    )
    title = f"{TITLES[purpose]} for {who.name}" if who else TITLES[purpose]
    event.text = f"{title}: {_described(event, against)}."
    play.tell(whose, event, secret=secret)
    if against and withheld:
        words = f"{title}: it needed {against.need}."
        judged = RollJudged(purpose, against.target, event.character_id, text=words)
        play.tell(whose, judged, secret=True)
    return result


def _described(roll: DiceRolled, against: Chance | None) -> str:
    modifier = f"{roll.bonus:+}" if roll.bonus else ""
    words = f"passive {roll.result}" if roll.passive else f"{roll.result} on {roll.dice}{modifier}"
    if roll.edge:
        words += f" with {roll.edge}"
    if against and roll.target is not None:
        words += f", needing {against.need}"
    if against and against.is_natural(roll.result):
        always = "passes" if roll.passed else "fails"
        words += f"; a natural {roll.result - roll.bonus} always {always}"
    return words


def happens(
    play: Play,
    purpose: Purpose,
    odds: Chance,
    whose: Whose,
    *,
    secret: bool = False,
    who: Character | None = None,
    subject: str | None = None,
) -> bool:
    result = roll(
        play,
        purpose,
        odds.dice,
        whose,
        secret=secret,
        who=who,
        bonus=odds.bonus,
        against=odds,
        subject=subject,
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
