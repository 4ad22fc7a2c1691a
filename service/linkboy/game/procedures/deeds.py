"""What else characters try: deeds of their own naming, stealth and aid."""

from collections.abc import Iterator

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import CharacterIds, Checked, Deed
from linkboy.game.procedures.offer import Offer, Target, Topic
from linkboy.game.procedures.procedure import Fact, Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import danger, lights, rolling, sight
from linkboy.game.rules.odds import Chance
from linkboy.game.specs.base import Id, Integer, Name
from linkboy.game.specs.score_names import ScoreName
from linkboy.game.state.party import Character
from linkboy.game.tasks import Quote
from linkboy.game.words import names


class Acted(Event, tag="action.taken"):
    """Characters did something of their own naming."""

    character_ids: list[str]
    name: str


class Hid(Event, tag="character.hid"):
    """A character tried to hide or to sneak."""

    character_id: str
    succeeded: bool


class Aided(Event, tag="character.aided"):
    """A light's holder lights another's work, or stops."""

    character_id: str
    aiding_id: str | None


class Risky(Checked):
    """A command that may make a Danger Roll."""

    dc: Fact[Integer | None] = None
    """Referee only: the target, in place of the ruleset's."""

    def chance(self, play: Play, who: Character, ability: str, *, by_sight: bool = False) -> Chance:
        rolling.require_takes_dc(danger.rules(play).roll, self.dc)
        return danger.chance(play, who, ability, by_sight=by_sight, dc=self.dc, edge=self.edge)


class Act(Deed, Risky):
    character_ids: CharacterIds
    name: Name
    """What they do, such as `read the mural`."""
    ability: ScoreName | None = None
    """It is risky: each makes a Danger Roll with this ability or skill."""
    by_sight: bool = False
    """It depends on sight, and so is hard in poor light."""

    works_outside = True


@procedure({"characterIds": ["mira"], "name": "read the mural", "turns": 2})
def act(play: Play, order: Act) -> Iterator[Quote]:
    """Do anything that the player names. It takes as long as the referee says."""
    who, ability = choosing.group(play, order, order.character_ids), order.ability
    if ability:
        danger.require_light_to_matter(play, order.by_sight)
    elif order.edge or order.by_sight or order.dc is not None:
        raise Refusal(
            Code.NO_EFFECT,
            "With no ability to roll, an edge, a DC or sight changes nothing. Name one.",
            fields=["ability"],
        )
    risks = [
        (each, order.chance(play, each, ability, by_sight=order.by_sight))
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
        play.tell(who, danger.decided(each, ability or "", made))


class Stealth(Deed, Risky):
    character_id: Id


def _keep_unseen(play: Play, order: Stealth, verb: str) -> Iterator[Quote]:
    character, who = choosing.alone(play, order, order.character_id)
    odds = order.chance(play, character, danger.rules(play).stealth)
    if sight.in_bright_light(play, character):
        play.refuse(
            Code.IN_BRIGHT_LIGHT,
            f"Nobody can {verb} in bright light. Give the light away.",
            remedy="giveLight",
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
        yield Offer(Topic.MOVEMENT, "Hide", None, f"{who.name} hides", Hide(character_id=who.id))


class Sneak(Stealth):
    pass


@procedure({"characterId": "mira"}, ruleset="lumina")
def sneak(play: Play, order: Sneak) -> Iterator[Quote]:
    """Sneak up on something, with a Danger Roll. Not in bright light."""
    yield from _keep_unseen(play, order, "sneak")


@sneak.offered
def _sneaking(play: Play) -> Offers[Sneak]:
    for who in offering.ready_characters(play) if play.ruleset.danger else ():
        yield Offer(Topic.MOVEMENT, "Sneak", None, f"{who.name} sneaks", Sneak(character_id=who.id))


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
    if other is character:
        raise Refusal(Code.NO_EFFECT, "Whoever holds a light is lit by it already. Name another.")
    if other:
        choosing.require_active(other)
    if other and character.id not in sight.holder_ids(play):
        play.refuse(
            Code.NO_LIGHT,
            f"{character.name} holds no burning light. Kindle one first.",
            remedy="kindleLight",
        )
    if other and other.whereabouts != who.whereabouts:
        raise Refusal(Code.NOT_TOGETHER, f"{character.name} and {other.name} are not together.")
    # A game that was stored part-way through did not record who was being aided.
    unnamed = character.unfinished and character.unfinished.name == "aid"
    name = "aid" if unnamed else f"aid {order.aiding_id or ''}"
    task = order.task(play, who, name, spends="action" if other else None)
    yield task.quote()
    if task.carry_out():
        character.aiding_id = order.aiding_id
        lights.reveal_hiders(play)
        text = f"{character.name} holds the light for {other.name if other else 'nobody else'}."
        play.tell(who, Aided(character.id, order.aiding_id, text=text))


@aid.offered
def _aiding(play: Play) -> Offers[Aid]:
    for who in offering.ready_characters(play) if play.ruleset.light.dim_unless_held else ():
        for other in play.everyone_with(who).characters:
            if other.id not in (who.id, who.aiding_id):
                order = Aid(character_id=who.id, aiding_id=other.id)
                label = f"{who.name} holds the light for {other.name}"
                yield Offer(Topic.LIGHT, "Hold the light", Target.character(other), label, order)
