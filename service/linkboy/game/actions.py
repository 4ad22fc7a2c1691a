"""What can I do now? Each procedure's offers are run as far as their quote, and no further."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import asdict

from linkboy.game import group_names, limits, namesakes
from linkboy.game.catalog import PROCEDURES
from linkboy.game.codes import Code
from linkboy.game.events import Shown, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play, Role, party_id_of
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.offer import Offer, Target, Topic
from linkboy.game.procedures.procedure import Command, Offers, Procedure
from linkboy.game.refusal import AgainstTheRules, Refusal
from linkboy.game.rules import overruling
from linkboy.game.rules.memo import only_reading, remembered
from linkboy.game.rules.rounds import Spending
from linkboy.game.state.party import Character, Whereabouts
from linkboy.game.tasks import Quote


class Odds(Shown):
    """The die's exact chance. Whether there is anything to hear or find is not part of it."""

    outcome: str
    chance: Annotated[str, about("In lowest terms, such as `19/27`.")]
    probability: float


class ActionGroup(Shown):
    """The one of the session's `groups` that has the same `partyId`, `areaId` and `outside`."""

    party_id: str
    area_id: str | None
    outside: bool
    name: str


class Action(Shown):
    procedure: str
    label: Annotated[str, about("All of it in one line. It names the group, if there is another.")]
    verb: Annotated[str, about("What its button says, under its group's and target's names.")]
    topic: Topic
    target: Target | None
    group: Annotated[ActionGroup | None, about("Null if it is the whole table's or party's.")]
    warning: Annotated[str | None, about("To show with the verb: it would spring a known trap.")]
    input: Annotated[dict[str, Any], about("Ready to send to the procedure.")]
    seconds: Annotated[float | None, about("Null for a way that the party has not yet measured.")]
    spends: Annotated[Spending | None, about("In turn order: its cost from the round's budget.")]
    odds: list[Odds]
    party_id: Annotated[str | None, about("Whose it is. Null if it is the whole table's.")]
    character_ids: Annotated[
        list[str], about("Its whole group, of whom some may act. Empty if it is no one group's.")
    ]


class RefusedAction(Action):
    """An action that the rules refuse just now. Its cost and odds are those if it is overruled."""

    code: Annotated[str, about("As in the problem that sending it would give.")]
    detail: Annotated[str, about("Why, in a sentence for a person.")]
    overrulable: Annotated[bool, about("The referee may send it with `overrule`.")]
    remedy: Annotated[str | None, about("The procedure that would help.")]


class ActionsView(Shown):
    actions: Annotated[list[Action], about("Ready-made commands that the rules allow now.")]
    refused: Annotated[list[RefusedAction], about("Empty but for the referee.")]
    procedures: Annotated[list[str], about("All that this token may call, with its own input.")]
    version: Annotated[int, about("The session's, when these were read.")] = 0


# Most offers are refused only because there is nothing to do, as in shutting a shut door. The
# referee is told of those that something stands in the way of.
_OBSTACLES = {Code.NOT_ACTIVE, Code.OUT_OF_REACH, Code.LIMIT_EXCEEDED}
"""Of the refusals that cannot be overruled."""
_POINTLESS = {Code.CANNOT_REFUEL, Code.NOT_TOGETHER, Code.OUT_OF_REACH, Code.NO_LIGHT}
"""Of those that can."""


class _Place(NamedTuple):
    group: ActionGroup | None
    here: list[Character]
    others: list[Character]  # whom else of their party the token commands


_NOWHERE = _Place(None, [], [])
A = TypeVar("A", bound=Action)


def open_actions(play: Play, by_group: dict[object, Any] | None = None) -> ActionsView:
    """`by_group` holds what was found out for other viewers at this moment, and is added to."""
    view = ActionsView([], [], [])
    viewer = play.viewer
    if viewer.role is Role.SPECTATOR or not any(map(viewer.sees, play.game.parties)):
        return view
    with only_reading(play, by_group):
        for procedure in PROCEDURES.values():
            if play.by_referee or not procedure.referee_only:
                view.procedures.append(procedure.name)
                if procedure.offers:
                    _add_offers(play, procedure, procedure.offers(play), view)
    view.refused = list(_within(limits.REFUSED_BYTES, view.refused))
    namesakes.tell_apart([*view.actions, *view.refused], next(iter(play.game.parties)))
    return view


def _add_offers(
    play: Play, procedure: Procedure[Any], offers: Offers[Command], view: ActionsView
) -> None:
    """Offers are made from what the viewer knows, so where they are cut short tells nothing."""
    refused: dict[bytes, RefusedAction] = {}

    def allowed() -> Iterator[Action]:
        for offer in islice(offers, limits.OFFERS_TRIED):
            play.pace()
            action = _quote(play, procedure, offer)
            if isinstance(action, RefusedAction):
                refused.setdefault(_deed(action), action)
            elif action:
                yield action

    actions = list(islice(_within(limits.OFFERS_BYTES, allowed()), limits.OFFERS))
    view.actions += actions
    for action in actions if refused else ():
        refused.pop(_deed(action), None)
    view.refused += islice(refused.values(), limits.REFUSED)


def _deed(action: Action) -> bytes:
    """A group is refused a thing once, and only if none of them can do it."""
    return msgspec.json.encode((action.group, action.target, action.verb))


def _within(room: int, actions: Iterable[A]) -> Iterator[A]:
    """Until they have filled so many bytes."""
    for action in actions:
        yield action
        if (room := room - len(msgspec.json.encode(action))) <= 0:
            return


def _quote(play: Play, procedure: Procedure[Any], offer: Offer[Command]) -> Action | None:
    quotes, quote = procedure.run(play, offer.order), None
    assert quotes is not None, "only a procedure that yields a quote can be offered"
    try:
        with overruling.all_objections_at_once(play):
            quote = next(quotes)
    except Refusal as refusal:
        if not (play.by_referee and _worth_telling(refusal, quote)):
            return None
        return RefusedAction(
            **asdict(_action(play, procedure, offer, quote or Quote())),
            code=refusal.code.value,
            detail=refusal.detail,
            overrulable=isinstance(refusal, AgainstTheRules),
            remedy=refusal.remedy,
        )
    return _action(play, procedure, offer, quote)


def _worth_telling(refusal: Refusal, quote: Quote | None) -> bool:
    """With no quote, overruling would only lead on to a refusal that nobody can waive."""
    if isinstance(refusal, AgainstTheRules):
        return quote is not None and _POINTLESS.isdisjoint(refusal.waivable)
    return refusal.code in _OBSTACLES


def _action(play: Play, procedure: Procedure[Any], offer: Offer[Command], quote: Quote) -> Action:
    whose = offering.whose(play, offer.order)
    party_id = party_id_of(whose) if whose else None
    place = _places(play)[whose.whereabouts] if isinstance(whose, Character) else _NOWHERE
    rival = group_names.rival(play.game, party_id) if party_id and play.by_referee else None
    label = f"{offer.label}, springing its trap: {offer.springs}" if offer.springs else offer.label
    unsaid = group_names.unsaid(label, place.here, place.others, rival)
    return Action(
        procedure=procedure.name,
        label=f"{label} ({unsaid})" if unsaid else label,
        verb=offer.verb,
        topic=offer.topic,
        target=offer.target,
        group=place.group,
        warning=f"It springs a trap: {offer.springs}." if offer.springs else None,
        input=offer.order.model_dump(mode="json", exclude_unset=True, exclude_none=True),
        seconds=None if quote.seconds is None else float(quote.seconds),
        spends=quote.spends,
        odds=[_odds(outcome, chance) for outcome, chance in quote.odds.items()],
        party_id=party_id,
        character_ids=[each.id for each in place.here],
    )


@remembered
def _places(play: Play) -> dict[Whereabouts, _Place]:
    everyone = play.game.characters.values()
    groups = play.groups(each for each in everyone if play.viewer.sees(each.party_id))
    places = {}
    for group in groups:
        here, elsewhere = play.with_and_apart(group)
        # Those who have left only the fallen behind are still the party.
        name = group.party.name
        if elsewhere or (len(groups) > 1 and not here[0].active):
            name = group_names.title(here, group_names.rival(play.game, group.party_id))
        others = [each for each in elsewhere if choosing.commands(play, each)]
        places[group.whereabouts] = _Place(ActionGroup(*group.whereabouts, name), here, others)
    return places


def _odds(outcome: str, chance: Fraction) -> Odds:
    return Odds(outcome, f"{chance.numerator}/{chance.denominator}", float(chance))
