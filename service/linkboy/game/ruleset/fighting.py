"""The section of a ruleset that governs fights, as far as Linkboy follows them."""

from typing import Annotated

from linkboy.game.ruleset.checks import RISING, Band, CheckDice
from linkboy.game.ruleset.exploring import Rate
from linkboy.game.specs.base import Count, Id, Spec


class NerveRules(Spec):
    dice: CheckDice = "2d6"
    """At or under the score holds."""
    usual_score: Count = 7
    """For those who were given none."""


class MoraleRules(NerveRules):
    never_fights: Count | None = None
    """Creatures with this score or less break without a roll."""
    never_tests: Count | None = None
    """Creatures with this score or more hold without a roll."""
    passes: Rate | None = None
    """Creatures that have held this often in one encounter roll no more."""


class LoyaltyBand(Band[Count]):
    pass


class ByEmployer(Spec):
    ability: Id
    bands: Annotated[list[LoyaltyBand], RISING]


class LoyaltyRules(NerveRules):
    by_employer: ByEmployer | None = None
    """The score of a hireling who was given none, by an ability of the employer's."""


class FightRules(Spec):
    surprise_rounds: Rate | None = None
    """How long surprise lasts. Null: as long as the encounter."""
    morale: MoraleRules = MoraleRules()
    loyalty: LoyaltyRules = LoyaltyRules()
    bearer_divisor: Rate = 2
    """Carrying a body divides Movement by this."""
