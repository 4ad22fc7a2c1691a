"""Anything else that characters try, and the rolls that the referee calls for."""

from collections.abc import Iterator
from typing import Annotated

from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import CharacterIds, Deed
from linkboy.game.procedures.procedure import Command, Fact, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import danger, lights, rolling, sight
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.base import Id, Modifier, Name
from linkboy.game.tasks import Quote
from linkboy.game.words import listed, names, spaced


class Acted(Event, tag="action.taken"):
    """Characters did something of their own naming."""

    character_ids: list[str]
    name: str


class RollDecided(Event, tag="roll.decided"):
    """A Danger Roll or a situation roll was made or failed."""

    character_id: str | None
    name: Annotated[str, about("The ability or the situation.")]
    succeeded: bool


class Hid(Event, tag="character.hid"):
    """A character tried to hide or to sneak."""

    character_id: str
    succeeded: bool


class Aided(Event, tag="character.aided"):
    """A light's holder lights another's work, or stops."""

    character_id: str
    aiding_id: str | None


def _decided(id: str | None, who: str, name: str, made: bool) -> RollDecided:
    title = name.upper() if len(name) == 3 else spaced(name)  # DEX, or avoid danger
    text = f"{who} {'makes' if made else 'fails'} the {title} roll."
    return RollDecided(id, name, made, text=text)


class Act(Deed):
    character_ids: CharacterIds
    name: Name
    """What they do, such as `read the mural`."""
    ability: Id | None = None
    """It is risky: each makes a Danger Roll with this ability."""
    by_sight: bool = False
    """It depends on sight, and so is hard in poor light."""

    works_outside = True


@procedure({"characterIds": ["mira"], "name": "read the mural", "turns": 2})
def act(play: Play, order: Act) -> Iterator[Quote]:
    """Do anything that the player names. It takes as long as the referee says."""
    who, ability = choosing.group(play, order, order.character_ids), order.ability
    risks = [
        (each, danger.chance(play, each, ability, by_sight=order.by_sight))
        for each in who.characters
        if ability
    ]
    task = order.task(play, who, f"act {order.name}")
    yield task.quote(**{each.id: odds.odds for each, odds in risks})
    if not task.carry_out():
        return
    text = f"{names(who.characters)}: {order.name}."
    play.tell(who, Acted(who.ids, order.name, text=text))
    for each, odds in risks:
        made = danger.passes(play, each, odds)
        play.tell(who, _decided(each.id, each.name, ability or "", made))


class Stealth(Deed):
    character_id: Id


def _keep_unseen(play: Play, order: Stealth, verb: str) -> Iterator[Quote]:
    character, who = choosing.alone(play, order, order.character_id)
    odds = danger.chance(play, character, danger.rules(play).stealth)
    if sight.vision(play, character) is sight.Vision.BRIGHT:
        play.refuse(
            Code.IN_BRIGHT_LIGHT, f"Nobody can {verb} in bright light. Give the light away."
        )
    task = order.task(play, who, verb)
    yield task.quote(succeeds=odds.odds)
    if task.carry_out():
        character.hiding = danger.passes(play, character, odds)
        text = f"{character.name} {'manages' if character.hiding else 'fails'} to {verb}."
        play.tell(who, Hid(character.id, character.hiding, text=text))


class Hide(Stealth):
    pass


@procedure({"characterId": "mira"}, ruleset="lumina")
def hide(play: Play, order: Hide) -> Iterator[Quote]:
    """Hide, with a Danger Roll. It lasts until the character moves or is in bright light."""
    yield from _keep_unseen(play, order, "hide")


@hide.offered
def _hiding(play: Play) -> Offers[Hide]:
    for who in offering.ready_characters(play) if play.ruleset.danger else ():
        yield f"{who.name} hides", Hide(character_id=who.id)


class Sneak(Stealth):
    pass


@procedure({"characterId": "mira"}, ruleset="lumina")
def sneak(play: Play, order: Sneak) -> Iterator[Quote]:
    """Sneak up on something, with a Danger Roll. Not in bright light."""
    yield from _keep_unseen(play, order, "sneak")


@sneak.offered
def _sneaking(play: Play) -> Offers[Sneak]:
    for who in offering.ready_characters(play) if play.ruleset.danger else ():
        yield f"{who.name} sneaks", Sneak(character_id=who.id)


class Aid(Deed):
    character_id: Id
    """Who holds the light."""
    aiding_id: Id | None = None
    """Leave it out to stop."""


@procedure({"characterId": "mira", "aidingId": "tam"}, after=("kindleLight",), ruleset="lumina")
def aid(play: Play, order: Aid) -> Iterator[Quote]:
    """Hold a light for another character, who is in bright light while they are together."""
    character, who = choosing.alone(play, order, order.character_id)
    other = choosing.anyone(play, order.aiding_id) if order.aiding_id else None
    if other and character.id not in sight.holder_ids(play):
        play.refuse(Code.NO_LIGHT, f"{character.name} holds no burning light. Kindle one first.")
    if other and (other.party_id, other.area_id) != (who.party.id, who.area_id):
        raise Refusal(Code.NOT_TOGETHER, f"{character.name} and {other.name} are not together.")
    task = order.task(play, who, "aid", spends="action" if other else None)
    yield task.quote()
    if task.carry_out():
        character.aiding_id = order.aiding_id
        lights.reveal_hiders(play)
        text = f"{character.name} holds the light for {other.name if other else 'nobody else'}."
        play.tell(who, Aided(character.id, order.aiding_id, text=text))


@aid.offered
def _aiding(play: Play) -> Offers[Aid]:
    for who in offering.ready_characters(play) if play.ruleset.light.dim_unless_held else ():
        for other in play.members(who.party_id):
            if other.id not in (who.id, who.aiding_id):
                order = Aid(character_id=who.id, aiding_id=other.id)
                yield f"{who.name} holds the light for {other.name}", order


class DangerRoll(Command):
    character_id: Id
    ability: Id
    by_sight: bool = False
    """It depends on sight, and so is hard in poor light."""
    hard: Fact[bool] = False


@procedure({"characterId": "mira", "ability": "dex"}, ruleset="lumina")
def danger_roll(play: Play, order: DangerRoll) -> None:
    """Make a Danger Roll. It spends no action."""
    who = choosing.character(play, order.character_id)
    odds = danger.chance(play, who, order.ability, by_sight=order.by_sight, hard=order.hard)
    made = danger.passes(play, who, odds)
    play.tell(who, _decided(who.id, who.name, order.ability, made))


class SituationRoll(Command):
    situation: Id
    """One of the ruleset's `situations`."""
    difficulty: Modifier = 0
    character_id: Id | None = None
    secret: bool = False


@procedure({"situation": "avoidAccident", "difficulty": 1}, ruleset="talysman", referee_only=True)
def situation_roll(play: Play, order: SituationRoll) -> None:
    """Call for a situation roll, at any difficulty."""
    check, situations = play.ruleset.situation_roll, play.ruleset.situations
    if check is None:
        raise Refusal(Code.NOT_IN_RULESET, "This ruleset has no situation rolls. Use `roll`.")
    if order.situation not in situations:
        raise Refusal(
            Code.UNKNOWN_SITUATION, f"'{order.situation}' is not one of {listed(situations)}."
        )
    who = choosing.anyone(play, order.character_id) if order.character_id else None
    party_id = who.party_id if who else choosing.party(play, order).id
    check = check.model_copy(update={"target": order.situation})
    odds = rolling.chance(play, check, who, difficulty=order.difficulty)
    made = rolling.happens(play, Purpose.SITUATION, odds, party_id, secret=order.secret, who=who)
    event = _decided(order.character_id, who.name if who else "The party", order.situation, made)
    play.tell(party_id, event, secret=order.secret)
