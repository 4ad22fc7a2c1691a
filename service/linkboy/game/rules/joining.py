"""Who is in an encounter. Its active characters are exactly one group, and no group has two."""

from collections.abc import Iterable
from typing import Annotated

from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.rules import pursuit
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Character, Group
from linkboy.game.words import they


class EncounterJoined(Event, tag="encounter.joined"):
    """Characters have come upon their party's encounter, or it upon them, and are now in it."""

    character_ids: Annotated[list[str], about("The newcomers.")]


class EncountersMerged(Event, tag="encounter.merged"):
    """Two encounters have come together, and are now one with the creatures of both."""

    character_ids: list[str]


class EncounterDismissed(Event, tag="encounter.dismissed"):
    """For the referee: the pending creatures do not come."""


class EncounterEnded(Event, tag="encounter.ended"):
    """The encounter is over."""

    character_ids: list[str]
    rounds: Annotated[int, about("How many were ended.")] = 0
    defeated: bool = False


def walk_away(play: Play, group: Group) -> None:
    """An encounter follows them if it has nobody else to face. Otherwise they are out of it."""
    going = set(group.ids)
    for encounter in play.game.encounters:
        follows = set(play.group_of(encounter).ids) <= going
        _keep(encounter, going if follows else set(encounter.character_ids) - going)


def take_out(play: Play, group: Group) -> None:
    """They vanish from their encounter, and it is over if nobody is left."""
    for encounter in list(play.game.encounters):
        if staying := set(encounter.character_ids) - set(group.ids):
            _keep(encounter, staying)
        elif encounter.character_ids:
            _break_off(play, encounter)


def gather(play: Play, group: Group) -> None:
    """Whatever encounters their party has where they are become one, with everyone there in it."""
    here = play.everyone_with(group)
    met = [
        each
        for each in play.game.encounters
        # One that began before its party had anyone in it is with whoever comes first.
        if each.party_id == group.party_id and play.whereabouts(each) in (None, group.whereabouts)
    ]
    if not met:
        return
    # Those who stand and fight stop a chase, and either outranks creatures that are yet to come.
    met.sort(key=lambda each: (Stage.FACING, Stage.PURSUIT, Stage.PENDING).index(each.stage))
    encounter, *others = met
    for other in others:
        _merge(play, encounter, other)
    if newcomers := [each for each in here.characters if each.id not in encounter.character_ids]:
        ids = [each.id for each in newcomers]
        _keep(encounter, set(here.ids))  # The last to fall was in it only until help came.
        encounter.character_ids += ids
        if encounter.stage is not Stage.PENDING:
            text = f"{they(newcomers, 'join')} the encounter."
            play.tell(encounter, EncounterJoined(ids, text=text))


def settle(play: Play) -> None:
    """After a command, whatever it did to anyone's party, place or status."""
    characters = play.game.characters
    for encounter in list(play.game.encounters):
        if place := play.whereabouts(encounter):
            _keep(encounter, {id for id, each in characters.items() if each.whereabouts == place})
        elif encounter.character_ids:
            _break_off(play, encounter)
    for group in play.groups():
        gather(play, group)


def _keep(encounter: Encounter, ids: set[str]) -> None:
    encounter.character_ids = [id for id in encounter.character_ids if id in ids]
    encounter.off_guard = [id for id in encounter.off_guard if id in ids]


def _remove(play: Play, encounter: Encounter) -> None:
    play.game.encounters[:] = [each for each in play.game.encounters if each is not encounter]


def end_wait(characters: Iterable[Character]) -> None:
    """The referee has had their say, or these have gone on without it."""
    for each in characters:
        each.waiting = False


def dismiss(play: Play, pending: Encounter) -> None:
    end_wait(play.group_of(pending).characters)
    _remove(play, pending)
    play.tell(pending, EncounterDismissed(text="The creatures pass by."), secret=True)


def _break_off(play: Play, encounter: Encounter) -> None:
    if encounter.stage is Stage.PENDING:
        dismiss(play, encounter)
        return
    _remove(play, encounter)
    ended = EncounterEnded(
        encounter.character_ids, encounter.round - 1, text="The encounter is over."
    )
    play.tell(encounter, ended)
    if encounter.stage is Stage.PURSUIT:
        pursuit.tire(play, encounter)


def _merge(play: Play, encounter: Encounter, other: Encounter) -> None:
    secret = encounter.stage is Stage.PENDING
    if other.stage is Stage.PENDING and not secret:  # those in an encounter meet no wanderers
        _break_off(play, other)
        return
    if other.stage is Stage.PURSUIT and encounter.stage is Stage.FACING:
        pursuit.end(play, other, "caught")
    _remove(play, other)
    if other.lair_id not in encounter.lair_ids:
        encounter.creatures = [*encounter.creatures, *other.creatures]
    if lairs := tuple(dict.fromkeys(encounter.lair_ids + other.lair_ids)):
        encounter.lair_id, encounter.other_lair_ids = lairs[0], lairs[1:]
    encounter.character_ids = [*encounter.character_ids, *other.character_ids]
    encounter.off_guard = [*encounter.off_guard, *other.off_guard]
    pursuit.set_gap(play, encounter, min(encounter.gap, other.gap))
    event = EncountersMerged(encounter.character_ids, text="The two encounters become one.")
    play.tell(encounter, event, secret=secret)
