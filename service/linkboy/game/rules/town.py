"""Characters leave the dungeon and come back, and their time underground is counted."""

from linkboy.game.codes import Code
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules import food, lights
from linkboy.game.ruleset.exploring import LightSharing
from linkboy.game.state.burning import Light, LightState
from linkboy.game.state.party import Character, Group
from linkboy.game.words import are


def this_delve(play: Play, character: Character) -> Fraction:
    """How long they have been underground since they last came in."""
    return ZERO if character.outside else play.now - character.went_in_at


def all_delves(play: Play, character: Character) -> Fraction:
    return character.earlier_delves + this_delve(play, character)


def is_away(play: Play, party_id: str) -> bool:
    """Whether the party has left the dungeon, but for any who are down or dead."""
    active = play.active(party_id)
    return bool(active) and all(each.outside for each in active)


def require_inside(who: Group) -> None:
    if who.outside:
        raise Refusal(
            Code.OUTSIDE,
            f"{are(who.characters)} outside the dungeon, and must enter it first.",
            remedy="enterDungeon",
        )


def cross(play: Play, character: Character, *, outside: bool) -> None:
    """Puts a character on one side of the threshold. Their area is left to `travel.relocate`."""
    if character.outside == outside:
        return
    if not outside:
        food.come_in(play, character)
    character.earlier_delves, character.went_in_at = all_delves(play, character), play.now
    character.outside = outside
    for light in [each for each in play.game.lights if each.holder_id == character.id]:
        if outside:
            _put_away(play, light)
        else:
            _bring_out(play, light, character)


def _put_away(play: Play, light: Light) -> None:
    """A spell cannot be saved for later, so its light shines on."""
    if light.state is LightState.BURNING and lights.uses_fuel(play, light) and not light.timer_id:
        lights.douse(play, light, "is put out, to save it")
        light.put_away = True


def _bring_out(play: Play, light: Light, holder: Character) -> None:
    saved = light.put_away and light.state is LightState.DOUSED
    if saved and holder.active and not _would_replace(play, light):
        lights.ignite(play, light)
    light.put_away = False


def _would_replace(play: Play, light: Light) -> bool:
    return play.ruleset.light.sharing is LightSharing.REPLACE and bool(
        lights.others_on_fuel(play, light)
    )
