"""What a character's abilities, skills and species bring to a check."""

from typing import NamedTuple

from linkboy.game.play import Play
from linkboy.game.ruleset.checks import Check, Passes, read
from linkboy.game.specs.score_names import look_up
from linkboy.game.state.party import Character

MAX_STAND_INS = 5  # in a chain, which house rules could close into a loop


class Score(NamedTuple):
    value: int
    is_skill: bool


class Aim(NamedTuple):
    target: int
    bonus: int


def score(play: Play, who: Character, name: str | None) -> Score | None:
    """Their skill or ability of that name, or else what the ruleset lets stand in for it."""
    for _ in range(1 + MAX_STAND_INS):
        if name is None:
            break
        if (value := look_up(who.skills, name)) is not None:
            return Score(value, is_skill=True)
        if (value := look_up(who.abilities, name)) is not None:
            return Score(value, is_skill=False)
        name = look_up(play.ruleset.scores.stand_ins, name)
    return None


def has_skill(play: Play, who: Character, name: str) -> bool:
    found = score(play, who, name)
    return found is not None and found.is_skill


def percentage(play: Play, check: Check, who: Character) -> int | None:
    """Their skill, if it is too high to be meant for the check's own dice."""
    if check.percent_above is None or not (skill := score(play, who, check.skill)):
        return None
    return skill.value if skill.is_skill and skill.value > check.percent_above else None


def aim(play: Play, check: Check, who: Character, target: int, called: str | None) -> Aim:
    """`called` is an ability or a skill that is rolled in place of the check's own."""
    if called:
        return _aim(play, check, who, target, score(play, who, called) or _usual(check))
    ability = score(play, who, check.ability) or (_usual(check) if check.ability else None)
    skill = None if percentage(play, check, who) else score(play, who, check.skill)
    if not (skill and skill.is_skill and check.roll_under):
        return _aim(play, check, who, target, skill or ability)
    # Training does not add to the chance that they were born with, and never lowers it.
    better = min if check.passes is Passes.AT_LEAST else max
    return Aim(better(skill.value, _aim(play, check, who, target, ability).target), 0)


def _usual(check: Check) -> Score | None:
    counts = check.usual_score or check.ability_difficulty
    return Score(check.usual_score, is_skill=False) if counts else None


def _aim(play: Play, check: Check, who: Character, target: int, score: Score | None) -> Aim:
    traits = [who.species.lower(), "small"] if who.small else [who.species.lower()]
    difficulty, bonus = check.difficulty_for(traits), 0
    match score:
        case Score(value, is_skill=False) if check.ability_difficulty:
            difficulty += read(check.ability_difficulty, value)
        case Score(value, _) if check.roll_under:
            target = value
        case Score(value, is_skill=False) if modifiers := play.ruleset.scores.modifiers:
            bonus = read(modifiers, value)
        case Score(value, _):
            bonus = value
    return Aim(check.made_harder(target, difficulty), bonus)
