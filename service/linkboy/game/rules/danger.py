"""Danger Rolls, and what the dark does to those who linger in it."""

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules import rolling, sight
from linkboy.game.rules.rolling import Chance, Purpose
from linkboy.game.ruleset.checks import read
from linkboy.game.ruleset.exploring import DangerRules
from linkboy.game.state.party import Character


class ConditionGained(Event, tag="condition.gained"):
    """A character has failed to bear the dark."""

    character_id: str
    condition: str


def rules(play: Play) -> DangerRules:
    if play.ruleset.danger is None:
        raise Refusal(Code.NOT_IN_RULESET, "This ruleset has no Danger Rolls. Use `act` or `roll`.")
    return play.ruleset.danger


def chance(
    play: Play, who: Character, ability: str, *, by_sight: bool = False, hard: bool = False
) -> Chance:
    check = rules(play).roll
    return rolling.chance(play, check, who, ability=ability, by_sight=by_sight, hard=hard)


def passes(play: Play, who: Character, odds: Chance) -> bool:
    return rolling.happens(play, Purpose.DANGER, odds, who.party_id, who=who)


def endure_the_dark(play: Play, characters: list[Character]) -> None:
    danger = play.ruleset.danger
    if not (danger and danger.darkness):
        return
    for who, vision in zip(characters, sight.visions(play, characters), strict=True):
        if vision is not sight.Vision.DARK or passes(play, who, chance(play, who, danger.darkness)):
            continue
        total = rolling.roll(play, Purpose.CONDITION, danger.conditions.dice, who.party_id, who=who)
        condition = read(danger.conditions.bands, total)
        if condition not in who.conditions:
            who.conditions.append(condition)
        text = f"The dark leaves {who.name} {condition}."
        play.tell(who, ConditionGained(who.id, condition, text=text))
