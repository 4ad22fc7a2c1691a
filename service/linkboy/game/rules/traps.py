"""Traps spring. Linkboy reports the damage; hit points stay with the table."""

from typing import Annotated

from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.rules import danger, rolling, sight
from linkboy.game.rules.rolling import Chance, Purpose
from linkboy.game.ruleset.checks import Passes
from linkboy.game.state.dungeon import Trap
from linkboy.game.state.party import Character


class TrapTriggered(Event, tag="trap.triggered"):
    """A trap has sprung on a character."""

    character_id: str
    name: str
    damage: Annotated[int | None, about("Already halved, if the save was made.")]
    saved: Annotated[bool | None, about("Null unless the trap is poisoned.")]


class TrapAvoided(Event, tag="trap.avoided"):
    """A character has passed a trap by making a Danger Roll."""

    character_id: str


def pass_by(play: Play, characters: list[Character], traps: list[Trap]) -> None:
    """In marching order, until someone springs it."""
    ids = {each.id for each in characters}
    for trap in traps:
        for character in play.game.characters.values():
            if trap.armed and character.id in ids and _springs(play, character):
                spring(play, character, trap)


def _springs(play: Play, who: Character) -> bool:
    rules = play.ruleset.traps
    if rules.spring_in_dark and sight.vision(play, who) is sight.Vision.DARK:
        return True
    if rules.check:
        odds = rolling.chance(play, rules.check, who)
        return rolling.happens(play, Purpose.TRAP, odds, who.party_id, secret=True, who=who)
    if not danger.passes(play, who, danger.chance(play, who, rules.ability)):
        return True
    play.tell(who, TrapAvoided(who.id, text=f"{who.name} steps clear of a trap."))
    return False


def poison_save(play: Play, who: Character) -> Chance:
    rules = play.ruleset.traps
    if rules.save and who.poison_save is None:
        return rolling.chance(play, rules.save, who)
    target = rules.poison_save if who.poison_save is None else who.poison_save
    return Chance(rules.save_dice, Passes.AT_LEAST, target, bonus=0, avoids=False)


def spring(play: Play, who: Character, trap: Trap) -> None:
    trap.armed = trap.resets
    text, damage, saved = f"{who.name} springs a trap: {trap.name}.", None, None
    if trap.poison:
        saved = rolling.happens(play, Purpose.SAVE, poison_save(play, who), who.party_id, who=who)
        text += f" {who.name} {'makes' if saved else 'fails'} the save against poison."
    if trap.damage:
        damage = max(0, rolling.roll(play, Purpose.DAMAGE, trap.damage, who.party_id, who=who))
        damage //= 2 if saved else 1
        text += f" It does {damage} damage."
    play.tell(who, TrapTriggered(who.id, trap.name, damage, saved, text=text))
