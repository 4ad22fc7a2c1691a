"""Whether creatures fight on, and hirelings stay true. What they then do is for the table."""

from collections.abc import Iterator
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import AboutEncounter, Checked
from linkboy.game.procedures.offer import Offer, Target, TargetKind, Topic
from linkboy.game.procedures.procedure import Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import encounters, rolling, scores
from linkboy.game.rules.odds import Chance
from linkboy.game.rules.rolling import Purpose
from linkboy.game.ruleset.checks import Passes, read
from linkboy.game.ruleset.fighting import NerveRules
from linkboy.game.specs.base import Count, Id, Modifier, Name
from linkboy.game.state.dungeon import Creature
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Character
from linkboy.game.tasks import Quote


class MoraleChecked(Event, tag="morale.checked"):
    """For the referee: creatures of one kind hold, or break."""

    name: str
    score: int
    holds: bool
    rolled: Annotated[bool, about("False where the rules settle it without dice.")]


class LoyaltyChecked(Event, tag="loyalty.checked"):
    """For the referee: a hireling stays true, or does not."""

    character_id: str
    score: int
    holds: bool


class NerveCheck(Checked):
    modifier: Modifier = 0
    """Added to the score, so that more is steadier."""

    works_outside = True

    def chance(self, rules: NerveRules, score: int) -> Chance:
        return Chance(rules.dice, Passes.AT_MOST, score + self.modifier, 0, False, self.edge)


class CheckMorale(AboutEncounter, NerveCheck):
    name: Name | None = None
    """Which creatures, where there are several kinds."""
    morale: Count | None = None
    """Their score, for this roll. By default their own, or else the ruleset's."""


def _morale(play: Play, creature: Creature, given: int | None = None) -> int:
    choices = (given, creature.morale, play.ruleset.fights.morale.usual_score)
    return next(each for each in choices if each is not None)


def _foregone(play: Play, encounter: Encounter, kind: str, score: int) -> tuple[bool, str] | None:
    """Whether they hold and why, where the rules leave nothing to roll."""
    rules = play.ruleset.fights.morale
    if rules.never_fights is not None and score <= rules.never_fights:
        return False, "they never fight"
    if rules.never_tests is not None and score >= rules.never_tests:
        return True, "they never give way"
    if rules.passes and encounter.morale_passes.get(kind, 0) >= rules.passes:
        return True, "they have held often enough to fight to the end"
    return None


@procedure({"modifier": -1}, after=("startEncounter",), referee_only=True)
def check_morale(play: Play, order: CheckMorale) -> Iterator[Quote]:
    """Roll secretly for whether creatures of one kind fight on."""
    encounter = choosing.encounter_under_way(play, order)
    creature = encounters.named(encounter, order.name)
    kind, score = encounters.kind_of(creature), _morale(play, creature, order.morale)
    odds = order.chance(play.ruleset.fights.morale, score)
    foregone = _foregone(play, encounter, kind, score)
    if foregone and (order.edge or order.modifier):
        raise Refusal(
            Code.NO_EFFECT,
            f"There is no roll for an edge or a modifier to change: {foregone[1]}.",
            fields=order.fields_given("edge", "modifier"),
        )
    yield Quote(odds={"holds": Fraction(int(foregone[0])) if foregone else odds.odds})

    if foregone:
        holds, why = foregone[0], f", for {foregone[1]}"
    else:
        holds, why = rolling.happens(play, Purpose.MORALE, odds, encounter, secret=True), ""
        if holds:
            encounter.morale_passes[kind] = encounter.morale_passes.get(kind, 0) + 1
    encounter.morale_holds[kind] = holds
    text = f"Morale of {creature.name}: it {'holds' if holds else 'breaks'}{why}."
    event = MoraleChecked(creature.name, score, holds, not foregone, text=text)
    play.tell(encounter, event, secret=True)


@check_morale.offered
def _testing(play: Play) -> Offers[CheckMorale]:
    for encounter, ids in offering.encounters_at(play, Stage.FACING, Stage.PURSUIT):
        for kind, creature in encounters.kinds(encounter).items():
            if not _foregone(play, encounter, kind, _morale(play, creature)):
                # A table's row can give a longer name than a command may.
                name = creature.name[: encounters.NAME_LENGTH]
                them = Target(TargetKind.CREATURE, None, name)
                order = CheckMorale(character_ids=ids, name=name)
                label = f"Check the morale of {name}"
                yield Offer(Topic.ENCOUNTERS, "Check morale", them, label, order)


class CheckLoyalty(NerveCheck):
    character_id: Id
    """A hireling, or anyone who has a `loyalty`."""


def _loyalty(play: Play, who: Character) -> int:
    rules = play.ruleset.fights.loyalty
    if who.loyalty is not None:
        return who.loyalty
    if not who.employer_id:
        raise Refusal(
            Code.NOT_A_HIRELING,
            f"{who.name} has no employer. Give them one, or a loyalty.",
            remedy="editCharacter",
        )
    employer, table = play.game.characters[who.employer_id], rules.by_employer
    if table and (score := scores.score(play, employer, table.ability)):
        return read(table.bands, score.value)
    return rules.usual_score


@procedure({"characterId": "guild-pip"}, after=("addCharacter",), referee_only=True)
def check_loyalty(play: Play, order: CheckLoyalty) -> Iterator[Quote]:
    """Roll secretly for whether a hireling stays true, in great peril or after an adventure."""
    who, _ = choosing.alone(play, order, order.character_id)
    score = _loyalty(play, who)
    odds = order.chance(play.ruleset.fights.loyalty, score)
    yield Quote(odds={"holds": odds.odds})
    holds = rolling.happens(play, Purpose.LOYALTY, odds, who, secret=True, who=who)
    text = f"{who.name}'s loyalty {'holds' if holds else 'breaks'}."
    play.tell(who, LoyaltyChecked(who.id, score, holds, text=text), secret=True)


@check_loyalty.offered
def _doubting(play: Play) -> Offers[CheckLoyalty]:
    for who in play.active():
        if who.employer_id or who.loyalty is not None:
            order = CheckLoyalty(character_id=who.id)
            label = f"Check {who.name}'s loyalty"
            yield Offer(Topic.ENCOUNTERS, "Check loyalty", Target.character(who), label, order)
