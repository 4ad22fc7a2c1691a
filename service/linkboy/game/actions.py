"""What can I do now? Each procedure's offers are run as far as their quote, and no further."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any

import msgspec

from linkboy.game import group_names, limits
from linkboy.game.catalog import PROCEDURES
from linkboy.game.events import Shown, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play, Role, party_id_of
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.procedure import Command, Procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules.memo import only_reading, remembered
from linkboy.game.rules.rounds import Spending
from linkboy.game.state.party import Character, Whereabouts


class Odds(Shown):
    """The die's exact chance. Whether there is anything to hear or find is not part of it."""

    outcome: str
    chance: Annotated[str, about("In lowest terms, such as `19/27`.")]
    probability: float


class Action(Shown):
    procedure: str
    label: Annotated[str, about("It names the group, if the token has another.")]
    input: Annotated[dict[str, Any], about("Ready to send to the procedure.")]
    seconds: Annotated[float | None, about("Null for a way that the party has not yet measured.")]
    spends: Annotated[Spending | None, about("In turn order: its cost from the round's budget.")]
    odds: list[Odds]
    party_id: Annotated[str | None, about("Whose it is. Null if it is the whole table's.")]
    character_ids: Annotated[
        list[str], about("Its whole group, of whom some may act. Empty if it is no one group's.")
    ]


class ActionsView(Shown):
    actions: Annotated[list[Action], about("Ready-made commands that the rules allow now.")]
    procedures: Annotated[list[str], about("All that this token may call, with its own input.")]
    version: Annotated[int, about("The session's, when these were read.")] = 0


def open_actions(play: Play) -> ActionsView:
    view = ActionsView([], [])
    viewer = play.viewer
    if viewer.role is Role.SPECTATOR or not any(map(viewer.sees, play.game.parties)):
        return view
    with only_reading(play):
        for procedure in PROCEDURES.values():
            if play.by_referee or not procedure.referee_only:
                view.procedures.append(procedure.name)
                view.actions += islice(_open(play, procedure), limits.OFFERS)
    return view


def _open(play: Play, procedure: Procedure[Any]) -> Iterator[Action]:
    """Offers are made from what the viewer knows, so where they are cut short tells nothing."""
    room = limits.OFFERS_BYTES
    for offer in islice(procedure.offers(play) if procedure.offers else (), limits.OFFERS_TRIED):
        play.pace()
        if action := _quote(play, procedure, *offer):
            yield action
            if (room := room - len(msgspec.json.encode(action))) <= 0:
                return


def _quote(play: Play, procedure: Procedure[Any], label: str, order: Command) -> Action | None:
    quotes = procedure.run(play, order)
    assert quotes is not None, "only a procedure that yields a quote can be offered"
    try:
        quote = next(quotes)
    except Refusal:
        return None
    whose = offering.whose(play, order)
    party_id = party_id_of(whose) if whose else None
    here, others = _groups(play)[whose.whereabouts] if isinstance(whose, Character) else ([], [])
    rival = group_names.rival(play.game, party_id) if party_id and play.by_referee else None
    unsaid = group_names.unsaid(label, here, others, rival)
    return Action(
        procedure=procedure.name,
        label=f"{label} ({unsaid})" if unsaid else label,
        input=order.model_dump(mode="json", exclude_unset=True, exclude_none=True),
        seconds=None if quote.seconds is None else float(quote.seconds),
        spends=quote.spends,
        odds=[_odds(outcome, chance) for outcome, chance in quote.odds.items()],
        party_id=party_id,
        character_ids=[each.id for each in here],
    )


@remembered
def _groups(play: Play) -> dict[Whereabouts, tuple[list[Character], list[Character]]]:
    """Who is in each place, and whom else of their party the token commands."""
    groups = {}
    for group in play.groups(play.game.characters.values()):
        if play.viewer.sees(group.party_id):
            here, elsewhere = play.with_and_apart(group)
            groups[group.whereabouts] = here, [c for c in elsewhere if choosing.commands(play, c)]
    return groups


def _odds(outcome: str, chance: Fraction) -> Odds:
    return Odds(outcome, f"{chance.numerator}/{chance.denominator}", float(chance))
