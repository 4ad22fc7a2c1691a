"""The party runs, and the creatures give chase."""

from typing import Literal

from linkboy.game.events import Event
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.rules import gear, rest
from linkboy.game.specs.contents import Intelligence
from linkboy.game.state.encounter import Encounter, Stage

Ending = Literal["outran", "lost", "lured", "caught"]

ENDINGS: dict[Ending, str] = {
    "outran": "The pursuers fall too far behind, and give up.",
    "lost": "The pursuers lose the trail.",
    "lured": "The pursuers stop for what was dropped.",
    "caught": "The pursuers catch up.",
}


class PursuitStarted(Event, tag="pursuit.started"):
    """The party flees, and the creatures follow."""

    gap_feet: float


class PursuitContinued(Event, tag="pursuit.continued"):
    """The creatures are still behind."""

    gap_feet: float


class PursuitEnded(Event, tag="pursuit.ended"):
    """The chase is over. Unless the party was caught, so is the encounter."""

    reason: Ending


def gain_per_foot(play: Play, encounter: Encounter) -> Fraction:
    """The swiftest pursuer against the slowest runner."""
    ours = gear.pace(play, play.group_of(encounter).characters)
    theirs = max((each.movement for each in encounter.creatures), default=0)
    return 1 - Fraction(theirs, max(1, ours))


def intelligence(encounter: Encounter) -> Intelligence:
    """The cleverest of them leads."""
    wits = [each.intelligence for each in encounter.creatures]
    return max(wits, key=list(Intelligence).index, default=Intelligence.NONE)


def set_gap(play: Play, encounter: Encounter, feet: Fraction) -> None:
    """Where distances are named, the name is that of the nearest band."""
    encounter.gap = feet
    if encounter.distance_band and (bands := play.ruleset.distance.bands):
        encounter.distance_band = min(bands, key=lambda b: abs(b.gives.feet - feet)).gives.name


def go_on(play: Play, encounter: Encounter) -> None:
    text = f"The pursuers are {round(encounter.gap)} feet behind."
    play.tell(encounter, PursuitContinued(float(encounter.gap), text=text))


def tire(play: Play, encounter: Encounter) -> None:
    runners = [each for each in play.group_of(encounter).characters if each.active]
    rest.owe(play, runners, play.ruleset.rest.after_flight_turns)


def end(play: Play, encounter: Encounter, reason: Ending) -> None:
    play.tell(encounter, PursuitEnded(reason, text=ENDINGS[reason]))
    tire(play, encounter)
    if reason == "caught":
        set_gap(play, encounter, ZERO)
        encounter.stage, encounter.off_guard = Stage.FACING, []
        encounter.party_surprised = encounter.creatures_surprised = False
    else:
        play.game.encounters.remove(encounter)
