"""The question to a referee who rolls real dice: which roll a command lacks next.

Nothing is kept between questions. The command runs again from its start with one more answer, and
so comes to the same rolls in the same order.
"""

from textwrap import shorten
from typing import Annotated

from linkboy.game import dice, group_names, limits
from linkboy.game.codes import Code
from linkboy.game.events import GroupTold, Shown, about
from linkboy.game.play import Play, party_id_of
from linkboy.game.refusal import Refusal
from linkboy.game.rules.rolling import TITLES, FacesLacking, Purpose
from linkboy.game.ruleset.checks import Edge
from linkboy.game.state.party import Character

_SUBJECT_LENGTH = 200  # as long as a name can be; a table's row can be far longer


class NeededRoll(Shown):
    """The next roll that a command lacks."""

    purpose: Annotated[Purpose, about("Give the faces under this purpose, at the end of `rolls`.")]
    dice: Annotated[str, about("The whole roll, such as `2d6+1`.")]
    sides: Annotated[list[int], about("Of each die that is still lacking, in order.")]
    edge: Annotated[Edge | None, about("With one, `dice` is thrown twice, and `sides` has both.")]
    secret: Annotated[bool, about("Players will not be told of it.")]
    character_id: str | None
    party_id: Annotated[str | None, about("Null for a `count` or `coins`.")]
    group: Annotated[GroupTold | None, about("Null if it concerns the whole party.")]
    table: Annotated[str | None, about("The name of the table whose row it chooses.")]
    subject: Annotated[
        str | None, about("The trap, creatures or treasure that it is for, or a row's text.")
    ]
    area_id: Annotated[str | None, about("Where a `count` or `coins` is being put.")]
    at: Annotated[float, about("Game seconds. It can be ahead of the clock, as time is passed.")]
    version: Annotated[int, about("The session's, to send with the answer as `ifVersion`.")]


class RollNeeded(Refusal):
    def __init__(self, roll: NeededRoll, detail: str) -> None:
        super().__init__(Code.ROLL_NEEDED, detail)
        self.roll = roll


def question(play: Play, lack: FacesLacking, *, answered: int) -> Refusal:
    """`answered` is how many entries `rolls` has. Nothing is asked that it has no room for."""
    if answered >= limits.ROLLS:
        return Refusal(
            Code.LIMIT_EXCEEDED,
            f"The limit is {limits.ROLLS} rolls given with one command, and this one needs more. "
            "Do less at once, or let Linkboy roll the rest.",
        )
    here, elsewhere = play.with_and_apart(lack.whose) if lack.whose else ([], [])
    subject = lack.subject and shorten(lack.subject, _SUBJECT_LENGTH, placeholder="…")
    roll = NeededRoll(
        purpose=lack.purpose,
        dice=lack.dice,
        sides=list(lack.sides[: limits.DICE]),  # One entry holds no more. The rest come next.
        edge=lack.edge,
        secret=lack.secret,
        character_id=lack.who.id if lack.who else None,
        party_id=party_id_of(lack.whose) if lack.whose else None,
        group=GroupTold(here[0].area_id, [each.id for each in here]) if elsewhere else None,
        table=lack.table,
        subject=subject,
        area_id=lack.area_id,
        at=float(play.now),
        version=play.version - 1,
    )
    named = [lack.who] if lack.who else here if elsewhere else []
    return RollNeeded(roll, _in_words(play, roll, named))


def _in_words(play: Play, roll: NeededRoll, named: list[Character]) -> str:
    """As in `Damage roll for Ann (Pit): roll 1d6.`"""
    rival = roll.party_id and group_names.rival(play.game, roll.party_id)
    title = TITLES[roll.purpose]
    if whose := group_names.title(named, rival):
        title += f" for {whose}"
    if what := roll.table or roll.subject:
        title += f" ({what})"
    twice = f" twice, for {roll.edge}" if roll.edge else ""
    secretly = ", in secret" if roll.secret else ""
    whole, lacking = len(dice.parse(roll.dice).sides) * (2 if roll.edge else 1), len(roll.sides)
    part = f" Give the next {lacking:,} of its {whole:,} dice." if lacking < whole else ""
    return f"{title}: roll {roll.dice}{twice}{secretly}.{part}"
