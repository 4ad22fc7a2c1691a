"""Danger Rolls, and what the dark does to those who linger in it."""

from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules import rolling, sight
from linkboy.game.rules.odds import Chance
from linkboy.game.rules.rolling import Purpose
from linkboy.game.ruleset.checks import Edge, read
from linkboy.game.ruleset.exploring import DangerRules
from linkboy.game.state.party import Character
from linkboy.game.words import spaced


class ConditionGained(Event, tag="condition.gained"):
    """A character has failed to bear the dark."""

    character_id: str
    condition: str


class RollDecided(Event, tag="roll.decided"):
    """A Danger Roll or a situation roll was made or failed."""

    character_id: str | None
    name: Annotated[str, about("The ability, the skill or the situation.")]
    succeeded: bool


def decided(who: Character | None, name: str, made: bool) -> RollDecided:
    title = name.upper() if len(name) == 3 else spaced(name)  # DEX, or avoid danger
    text = f"{who.name if who else 'The party'} {'makes' if made else 'fails'} the {title} roll."
    return RollDecided(who.id if who else None, name, made, text=text)


def rules(play: Play) -> DangerRules:
    if play.ruleset.danger is None:
        raise Refusal(
            Code.NOT_IN_RULESET,
            "This ruleset has no Danger Rolls. Make it an action, or roll plain dice.",
            remedy="act",
        )
    return play.ruleset.danger


def require_light_to_matter(play: Play, by_sight: bool) -> None:
    check = rules(play).roll
    if by_sight and not (check.hard_dice or check.disadvantage_in):
        raise Refusal(
            Code.NO_EFFECT,
            "Light is no part of this ruleset's roll, so sight changes nothing.",
            fields=["bySight"],
        )


def chance(
    play: Play,
    who: Character,
    ability: str,
    *,
    by_sight: bool = False,
    hard: bool = False,
    difficulty: int = 0,
    dc: int | None = None,
    edge: Edge | None = None,
) -> Chance:
    """`ability` may also name a skill."""
    return rolling.chance(
        play,
        rules(play).roll,
        who,
        ability=ability,
        by_sight=by_sight,
        hard=hard,
        difficulty=difficulty,
        dc=dc,
        edge=edge,
    )


def passes(play: Play, who: Character, odds: Chance, *, secret: bool = False) -> bool:
    return rolling.happens(play, Purpose.DANGER, odds, who, secret=secret, who=who)


def endure_the_dark(play: Play, characters: list[Character]) -> None:
    danger = play.ruleset.danger
    if not (danger and danger.darkness and danger.conditions):
        return
    exposed = [each for each in characters if each.active and not each.outside]
    for who, vision in zip(exposed, sight.visions(play, exposed), strict=True):
        if vision is not sight.Vision.DARK or passes(play, who, chance(play, who, danger.darkness)):
            continue
        total = rolling.roll(play, Purpose.CONDITION, danger.conditions.dice, who, who=who)
        condition = read(danger.conditions.bands, total)
        if condition not in who.conditions:
            who.conditions.append(condition)
        text = f"The dark leaves {who.name} {condition}."
        play.tell(who, ConditionGained(who.id, condition, text=text))
