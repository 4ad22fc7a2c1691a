"""A day underground needs a meal."""

from typing import Annotated

from linkboy.game.events import Event, about
from linkboy.game.exact import Fraction
from linkboy.game.play import Play
from linkboy.game.rules import idling, supplies
from linkboy.game.state.party import Character, Group
from linkboy.game.words import DAY, counted, listed, names, they


class FoodEaten(Event, tag="food.eaten"):
    """Where meals are automatic: each of these characters used one of their own rations."""

    character_ids: list[str]


class FoodMissed(Event, tag="food.missed"):
    """Characters have gone a day without food. What that costs is for the referee to say."""

    character_ids: list[str]
    days: Annotated[list[int], about("How many in a row, for each of them.")]


def feed(play: Play, character: Character) -> None:
    character.unfed_since, character.days_unfed = int(play.now), 0


def dine(play: Play, character: Character) -> None:
    """It lasts through its last second, so a meal at the same time tomorrow is not late."""
    feed(play, character)
    character.unfed_since += 1


def _fed_outside(play: Play, character: Character) -> bool:
    """A Turn outside is time for a meal."""
    return character.outside and play.now - character.went_in_at >= play.ruleset.clock.turn_seconds


def days_without(play: Play, character: Character) -> int:
    return 0 if not character.days_unfed or _fed_outside(play, character) else character.days_unfed


def come_in(play: Play, character: Character) -> None:
    """A stay outside that was too short for a meal has only paused the count."""
    if _fed_outside(play, character):
        feed(play, character)
    else:
        now, left_at = int(play.now), int(character.went_in_at)
        character.unfed_since = min(now, character.unfed_since + now - left_at)


def get_up(play: Play, character: Character) -> None:
    """A day that ended while they were down is not counted, but those before it still are."""
    if character.unfed_since < play.now - DAY:
        character.unfed_since = int(play.now)


def carried(play: Play, character: Character) -> int:
    stock = character.supplies or {}
    return supplies.count(stock, supplies.food(play, stock))


def use(play: Play, character: Character, amount: int) -> None:
    """Of whatever kinds they have."""
    stock = character.supplies or {}
    supplies.take(stock, supplies.food(play, stock), amount)


def _eaters(play: Play) -> list[Character]:
    parties = play.game.parties
    return [
        each
        for each in play.game.characters.values()
        if each.supplies is not None and not each.outside
        if each.active and not (parties[each.party_id].route or idling.waits(play, each.party_id))
    ]


def next_due(play: Play) -> Fraction | None:
    if play.ruleset.food.daily and (eaters := _eaters(play)):
        return Fraction(min([each.unfed_since for each in eaters]) + DAY)
    return None


def fire(play: Play) -> None:
    yesterday, eaters = play.now - DAY, _eaters(play)
    # The clock stops at every deadline. One that it has passed fell while their days were not
    # being counted, as when the rule was off, so the count begins now.
    for each in eaters:
        if each.unfed_since < yesterday:
            feed(play, each)
    for group in play.groups(each for each in eaters if each.unfed_since == yesterday):
        automatic = play.ruleset.food.automatic
        fed = [each for each in group.characters if automatic and carried(play, each)]
        hungry = [each for each in group.characters if each not in fed]
        for eating in play.groups(fed):
            _eat(play, eating)
        for starving in play.groups(hungry):
            _go_without(play, starving)


def _eat(play: Play, group: Group) -> None:
    for each in group.characters:
        use(play, each, 1)
        feed(play, each)
    play.tell(group, FoodEaten(group.ids, text=f"{they(group.characters, 'eat')} a day's food."))


def _go_without(play: Play, group: Group) -> None:
    by_days: dict[int, list[Character]] = {}
    for each in group.characters:
        each.unfed_since, each.days_unfed = each.unfed_since + DAY, each.days_unfed + 1
        by_days.setdefault(each.days_unfed, []).append(each)
    fasts = (
        f"{names(who)} {'have' if len(who) > 1 else 'has'} gone {counted(days, 'day')}"
        for days, who in by_days.items()
    )
    days = [each.days_unfed for each in group.characters]
    play.tell(group, FoodMissed(group.ids, days, text=f"{listed(fasts)} without food."))
