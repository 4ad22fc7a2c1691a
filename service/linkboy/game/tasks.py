"""Something that characters do: whether they may, what it costs, and doing it against the clock."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Literal

import msgspec

from linkboy.game import limits, timeline
from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules import clock, doors, rest, rivals, rounds, walking
from linkboy.game.rules.rounds import Spending
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Group, Unfinished
from linkboy.game.words import duration, names

Hindrance = Literal["restRequired", "waitingForReferee", "encounter", "tooManyFirings"]

HINDRANCES: dict[Hindrance, str] = {
    "restRequired": "a rest is due",
    "waitingForReferee": "the referee has something to say",
    "encounter": "creatures have come",
    "tooManyFirings": (
        f"the limit for one advance is {limits.FIRINGS:,} things falling due, or fewer large ones"
    ),
}


class ActionInterrupted(Event, tag="action.interrupted"):
    """An action was cut short. Repeating it goes on from there."""

    reason: Hindrance
    done: Annotated[float, about("Seconds.")]
    remaining: Annotated[float, about("Seconds.")]
    character_ids: list[str]


class Quote(msgspec.Struct, frozen=True):
    """What an action would cost, and the chance of each outcome that dice decide."""

    seconds: Fraction | None = ZERO  # None: not known to this viewer
    spends: Spending | None = None
    odds: dict[str, Fraction] = {}


def as_known(task: "Task", exit: Exit | None, feet_per_turn: int, /, **odds: Fraction) -> Quote:
    """Players are quoted for the length that their map gives a way, if it gives one."""
    play, quote = task.play, task.quote(**odds)
    if not exit or play.by_referee or not play.ruleset.clock.actions_take_time:
        return quote
    if (feet := doors.measured_feet(play, task.group, exit)) is None:
        return Quote(None, quote.spends, quote.odds)
    if feet == exit.feet:
        return quote
    seconds = walking.travel_time(play, task.group, feet, feet_per_turn)
    return replace(task, seconds=seconds).quote(**odds)


def _hindrance(play: Play, encounter: Encounter | None) -> Hindrance:
    if encounter:
        return "waitingForReferee" if encounter.stage is Stage.PENDING else "encounter"
    return "tooManyFirings" if timeline.exhausted(play) else "restRequired"


def _interruption(
    reason: Hindrance, done: Fraction, remaining: Fraction, character_ids: list[str]
) -> ActionInterrupted:
    text = (
        f"Stopped after {duration(done)}, with {duration(remaining)} to go: {HINDRANCES[reason]}."
    )
    return ActionInterrupted(reason, float(done), float(remaining), character_ids, text=text)


@dataclass(slots=True)
class Task:
    """One thing that a group does. Yield its `quote`, and then `carry_out`."""

    play: Play
    group: Group
    name: str  # a later task of the same name goes on from where this one was cut short
    seconds: Fraction = ZERO
    spends: Spending | None = "action"
    meanwhile: bool = False
    manner: Literal["work", "rest", "flight"] = "work"
    resumable: bool = True

    @property
    def share_done(self) -> Fraction:
        """How much of it they had done when it was last cut short, from 0 to 1."""
        notes = [each.unfinished for each in self.group.characters]
        return min(note.share_done if note and note.name == self.name else ZERO for note in notes)

    @property
    def _left(self) -> Fraction:
        return self.seconds * (1 - self.share_done)

    @property
    def _start(self) -> Fraction:
        """What is done `meanwhile` began in the past, alongside the party's last action."""
        if not self.meanwhile:
            return self.play.now
        return max(self.group.party.action_began, *(each.free_at for each in self.group.characters))

    @property
    def _stamina(self) -> Fraction | None:
        """How long they can work before they must rest, if rest can stop them."""
        play = self.play
        if self.manner != "work" or play.ruleset.rest.penalty is not None:
            return None
        stretch, ends = rest.stretch(play), []
        for each in self.group.characters:
            due = each.rested_at + stretch if stretch else None
            # A rest that is owed before the count of Turns has run out is for flight or fatigue.
            # It must be taken first, even by those who are acting `meanwhile`.
            if each.rest_owed and (due is None or due > play.now):
                return ZERO
            ends += [] if due is None else [due]
        return max(ZERO, min(ends) - self._start) if ends else None

    def quote(self, /, **odds: Fraction) -> Quote:
        """Refuses for anything that the party can see for itself."""
        play, group, left = self.play, self.group, self._left
        timeline.check_jump(int(left))
        if self.spends:
            rounds.require_budget(play, group.party, group.characters, self.spends)
        if self._occupies:
            self._require_caller()
            encounter = play.encounter_of(group)
            if encounter and encounter.stage is not Stage.PENDING and self.manner != "flight":
                play.refuse(
                    Code.IN_ENCOUNTER, "Not during an encounter: `flee`, or `endEncounter`."
                )
        if left and self._stamina == 0:
            play.refuse(Code.REST_REQUIRED, f"{names(group.characters)} must `rest` first.")
        cost = max(ZERO, self._start + left - play.now)
        return Quote(cost, self.spends if group.party.round else None, odds)

    @property
    def _occupies(self) -> bool:
        """Whether it takes the party's time or moves it. An encounter holds such tasks up."""
        return bool(self.seconds) or self.spends == "movement"

    def _require_caller(self) -> None:
        play, caller_id = self.play, self.group.party.caller_id
        if caller_id and not play.viewer.plays(caller := play.game.characters[caller_id]):
            detail = f"Only the Caller spends the party's time. Ask {caller.name}."
            raise Refusal(Code.NOT_CALLER, detail)

    def carry_out(self) -> bool:
        """Returns whether it was finished."""
        play, group = self.play, self.group
        standing = play.encounter_of(group)
        # Not in the quote, because a pending encounter is a secret.
        if self._occupies and standing and standing.stage is Stage.PENDING:
            advice = "`startEncounter` or `dismissEncounter`." if play.by_referee else "Ask them."
            play.refuse(Code.WAITING_FOR_REFEREE, f"The party is waiting for the referee. {advice}")
        if self.spends:
            rounds.spend(group.party, group.characters, self.spends)
        if self._occupies:
            rivals.stop(play, group.party)
        if not self.meanwhile:
            group.party.action_began = play.now
        if not self.seconds:
            return True

        group.party.settle()
        start, left = self._start, self._left
        stamina = None if play.overrule else self._stamina
        attempt = left if stamina is None else min(left, stamina)
        for each in group.characters:
            each.resting = self.manner == "rest"
        ahead = max(ZERO, start + attempt - play.now)
        went = timeline.advance(play, ahead, lambda: play.encounter_of(group) is not standing)
        done = attempt - (ahead - went)
        self._record(start, done, left - done)
        if done < left:
            met = play.encounter_of(group)
            reason = _hindrance(play, None if met is standing else met)
            so_far = self.seconds - left + done
            play.tell(group, _interruption(reason, so_far, left - done, group.ids))
        return done == left

    def _record(self, start: Fraction, done: Fraction, remaining: Fraction) -> None:
        characters = self.group.characters
        rest.account(self.play, characters, done, start + done)
        for each in characters:
            each.free_at = start + done
            if self.manner == "rest" and each.unfinished and each.unfinished.name != self.name:
                continue  # they will go back to it after their rest
            share = 1 - remaining / self.seconds
            each.unfinished = Unfinished(self.name, share) if remaining and self.resumable else None


def pass_for_all(
    play: Play,
    seconds: Fraction,
    stop: Callable[[], object] | None = None,
    *,
    resting: bool = False,
) -> Fraction:
    """Time passes for everyone, with nobody at a task. Returns how much did."""
    characters = play.game.characters.values()
    for each in characters:
        each.resting = resting
    went = timeline.advance(play, seconds, stop)
    rest.account(play, characters, went, play.now)
    for party in play.game.parties.values():
        party.action_began = play.now
        party.settle()
    return went


def let_time_pass(play: Play, seconds: Fraction, *, resting: bool = False) -> None:
    """The same, told to all. Creatures that come cut it short."""
    encounters = play.game.encounters
    known = len(encounters)
    went = pass_for_all(play, seconds, lambda: len(encounters) > known, resting=resting)
    clock.tell_time_passed(play, went)
    if went < seconds:
        # Only those whom the creatures found learn why it stopped.
        met = encounters[known] if len(encounters) > known else None
        event = _interruption(
            _hindrance(play, met), went, seconds - went, met.character_ids if met else []
        )
        play.tell(met, event) if met else play.tell_referee(event)
