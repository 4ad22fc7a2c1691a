"""The saves and checks that the referee calls for."""

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures import choosing
from linkboy.game.procedures.inputs import Checked
from linkboy.game.procedures.procedure import Either, Fact, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.remedies import Remedy
from linkboy.game.rules import danger, rolling
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.base import Id, Integer, Modifier, Name
from linkboy.game.specs.party import Status
from linkboy.game.specs.score_names import ScoreName, look_up
from linkboy.game.state.party import Character
from linkboy.game.words import listed, spaced


def _require_able(play: Play, who: Character) -> None:
    """The referee can call on one who is down, as for a save against death."""
    if not (who.status is Status.DOWN and play.by_referee):
        choosing.require_active(who)


def _situation(play: Play, name: str) -> str:
    """As the ruleset spells it."""
    situations = play.ruleset.situations
    if not (found := look_up({each: each for each in situations}, name)):
        raise Refusal(
            Code.UNKNOWN_SITUATION,
            f"'{name}' is not one of {listed(map(spaced, situations))}.",
            fields=["situation"],
        )
    return found


class DangerRoll(Checked):
    character_id: Id
    ability: ScoreName
    """An ability, a skill or a save, in any spelling."""
    by_sight: bool = False
    """It depends on sight, and so is hard in poor light."""
    hard: Fact[bool] = False
    """Referee only: roll the ruleset's `hardDice`."""
    dc: Fact[Integer | None] = None
    """Referee only: the target, in place of the ruleset's."""
    situation: Fact[Name | None] = None
    """Referee only: one of the ruleset's `situations`, as the `dc`."""
    difficulty: Fact[Modifier] = 0
    """Referee only: how much harder it is."""
    secret: Fact[bool] = False

    either = Either("dc", "situation")

    works_outside = True


@procedure({"characterId": "mira", "ability": "dex"}, ruleset="lumina")
def danger_roll(play: Play, order: DangerRoll) -> None:
    """Make a Danger Roll: a save, or a check of an ability or a skill. It spends no action."""
    who, check = choosing.character(play, order.character_id), danger.rules(play).roll
    _require_able(play, who)
    danger.require_light_to_matter(play, order.by_sight)
    if order.hard and not check.hard_dice:
        raise Refusal(
            Code.NO_EFFECT,
            "This ruleset has no hard dice. Give an edge or a difficulty instead.",
            fields=["hard"],
        )
    dc = play.ruleset.situations[_situation(play, order.situation)] if order.situation else order.dc
    rolling.require_takes_dc(check, dc)
    odds = danger.chance(
        play,
        who,
        order.ability,
        by_sight=order.by_sight,
        hard=order.hard,
        difficulty=order.difficulty,
        dc=dc,
        edge=order.edge,
    )
    made = danger.passes(play, who, odds, secret=order.secret)
    play.tell(who, danger.decided(who, order.ability, made), secret=order.secret)


class SituationRoll(Checked):
    situation: Name | None = None
    """One of the ruleset's `situations`. By default, the target of its `situationRoll`."""
    difficulty: Modifier = 0
    character_id: Id | None = None
    secret: bool = False


@procedure({"situation": "avoidAccident", "difficulty": 1}, ruleset="talysman", referee_only=True)
def situation_roll(play: Play, order: SituationRoll) -> None:
    """Call for a situation roll, at any difficulty."""
    if (check := play.ruleset.situation_roll) is None:
        instead: Remedy = "dangerRoll" if play.ruleset.danger else "roll"
        raise Refusal(
            Code.NOT_IN_RULESET,
            f"This ruleset has no situation rolls. Make a {spaced(instead)}.",
            remedy=(instead),
        )
    if order.situation:
        check = check.model_copy(update={"target": _situation(play, order.situation)})
    who = choosing.anyone(play, order.character_id) if order.character_id else None
    if who:
        _require_able(play, who)
    whose = who or choosing.party(play, order).id
    odds = rolling.chance(play, check, who, difficulty=order.difficulty, edge=order.edge)
    made = rolling.happens(play, Purpose.SITUATION, odds, whose, secret=order.secret, who=who)
    name = check.target if isinstance(check.target, str) else "situation"
    event = danger.decided(who, name, made)
    play.tell(whose, event, secret=order.secret)
