"""A character goes down or dies, and gets up again."""

from linkboy.game.events import Event
from linkboy.game.exact import ZERO
from linkboy.game.play import Play
from linkboy.game.rules import (
    bodies,
    food,
    joining,
    lights,
    onlookers,
    pursuit,
    rivals,
    rounds,
    sight,
    travel,
)
from linkboy.game.specs.party import Status
from linkboy.game.state.encounter import Stage
from linkboy.game.state.party import Character, Group

NEWS = {Status.ACTIVE: "is up again", Status.DOWN: "is down", Status.DEAD: "is dead"}


class StatusChanged(Event, tag="character.status"):
    """A character has gone down, died or got up again."""

    character_id: str
    status: Status
    was: Status


def set_status(play: Play, who: Character, status: Status) -> None:
    was, party = who.status, play.game.parties[who.party_id]
    if status is was:
        return
    text = f"{who.name} {NEWS[status]}."
    if party.caller_id == who.id:
        party.caller_id, text = None, f"{text} {party.name} has no Caller now."
    play.tell(who, StatusChanged(who.id, status, was, text=text))
    alone = Group(party, who.area_id, [who])
    who.status = status
    if was is Status.ACTIVE:
        _let_go(play, who, alone)
        _leave_encounter(play, who, alone)
    if who.active:
        _get_up(play, who, alone)
        return
    for other in onlookers.watching(play, alone):
        if who in bodies.within_reach(play, other):
            bodies.show(play, other, who)
    if not play.active(party.id):
        rivals.stop(play, party)


def stop_aiding(play: Play, who: Character) -> None:
    """They aid nobody, and nobody aids them."""
    for each in play.game.characters.values():
        if who.id in (each.id, each.aiding_id):
            each.aiding_id = None


def _let_go(play: Play, who: Character, alone: Group) -> None:
    bodies.put_down(play, who)
    for light in sight.burning(play):
        if light.holder_id == who.id and not light.timer_id:  # a spell is not in hand
            lights.drop(play, light, who)
    travel.stop_hiding_and_holding(play, alone)
    stop_aiding(play, who)
    who.unfinished, who.rest_owed, who.rest_taken = None, ZERO, ZERO


def _leave_encounter(play: Play, who: Character, alone: Group) -> None:
    """The last to fall stays in it, so that the referee can go on with it or end it."""
    if not (encounter := play.encounter_of(alone)):
        return
    encounter.off_guard = [id for id in encounter.off_guard if id != who.id]
    if others := [id for id in encounter.character_ids if id != who.id]:
        encounter.character_ids = others
    elif encounter.stage is Stage.PENDING:
        joining.dismiss(play, encounter)
    elif encounter.stage is Stage.PURSUIT:
        pursuit.end(play, encounter, "caught")


def _get_up(play: Play, who: Character, alone: Group) -> None:
    if bearer := bodies.bearer_of(play, who):
        bodies.put_down(play, bearer)
    who.as_left, who.left_by = None, []
    who.free_at = who.rested_at = play.now
    food.get_up(play, who)
    rounds.rejoin(play, who)
    area = play.areas.get(who.area_id)
    if area and play.everyone_with(who).ids == alone.ids:
        travel.arrive(play, alone, area)
    else:
        travel.join_encounter(play, alone)
