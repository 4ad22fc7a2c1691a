"""Something that characters do: whether they may, what it costs, and doing it against the clock."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple

import msgspec

from linkboy.game import limits, timeline
from linkboy.game.codes import Code
from linkboy.game.events import Event, about
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.remedies import Remedy
from linkboy.game.rules import (
    clock,
    doors,
    idling,
    joining,
    rest,
    rivals,
    rounds,
    together,
    walking,
)
from linkboy.game.rules.rounds import Spending
from linkboy.game.rules.together import Timing
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Character, Group, Unfinished, UnfinishedRest
from linkboy.game.words import duration, names

Hindrance = Literal[
    "restRequired",
    "waitingForReferee",
    "encounter",
    "tooManyFirings",
    "blocked",
    "wayGone",
    "trap",
    "discovery",
    "darkness",
]

HINDRANCES: dict[Hindrance, str] = {
    "restRequired": "a rest is due",
    "waitingForReferee": "the referee has something to say",
    "encounter": "creatures have come",
    "tooManyFirings": (
        f"the limit for one advance is {limits.FIRINGS:,} things falling due, or fewer large ones"
    ),
    "blocked": "they cannot go on",
    "wayGone": "the way on their map is not there",
    "trap": "they have met a trap",
    "discovery": "they have come upon something",
    "darkness": "it has gone dark",
}


class ActionInterrupted(Event, tag="action.interrupted"):
    """An action was cut short. Repeating it goes on from there."""

    reason: Hindrance
    done: Annotated[float, about("Seconds.")]
    remaining: Annotated[float, about("Seconds.")]
    character_ids: list[str]
    code: Annotated[str | None, about("Between two areas: why the next step is refused.")] = None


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


def hindrance(play: Play, encounter: Encounter | None) -> Hindrance:
    if encounter:
        return "waitingForReferee" if encounter.stage is Stage.PENDING else "encounter"
    return "tooManyFirings" if timeline.exhausted(play) else "restRequired"


def refuse_during(play: Play, encounter: Encounter) -> None:
    escape: Remedy = "run" if encounter.stage is Stage.PURSUIT else "flee"
    detail = "Not during an encounter. They must get away, or the referee must end it."
    play.refuse(Code.IN_ENCOUNTER, detail, remedy="endEncounter" if play.by_referee else escape)


def refuse_to_wait(play: Play, group: Group) -> None:
    play.held_up_ids = group.ids
    advice = "Start the pending encounter, or dismiss it." if play.by_referee else "Ask them."
    detail = f"The party is waiting for the referee. {advice}"
    play.refuse(Code.WAITING_FOR_REFEREE, detail, remedy="startEncounter")


def interruption(
    reason: Hindrance, done: Fraction, remaining: Fraction, stopped: list[Character]
) -> ActionInterrupted:
    """Those who are stopped for the referee are marked, so that they see when the wait ends."""
    for each in stopped:
        each.waiting = reason == "waitingForReferee"
    text = (
        f"Stopped after {duration(done)}, with {duration(remaining)} to go: {HINDRANCES[reason]}."
    )
    return ActionInterrupted(
        reason, float(done), float(remaining), [c.id for c in stopped], text=text
    )


class Journey(NamedTuple):
    """A walk through several areas, as one of its legs sees it."""

    name: str  # that of its last leg, so that all who come that way share its time
    behind: Fraction  # the seconds of the legs before this one
    ahead: Fraction  # and of those after it, by the party's map


@dataclass(slots=True)
class Task:
    """One thing that a group does. Yield its `quote`, and then `carry_out`."""

    play: Play
    group: Group
    name: str  # a later task of the same name goes on from where this one was cut short
    seconds: Fraction = ZERO
    spends: Spending | None = "action"
    meanwhile: bool | None = None  # None: as the ruleset has it
    manner: Literal["work", "rest", "flight"] = "work"
    resumable: bool = True
    searching: bool = False  # like a rest, it waits for nothing to be opened or found
    journey: Journey | None = None
    company: list[Character] = field(default_factory=list)  # once it is done: all who shared it

    @property
    def _notes(self) -> list[Unfinished]:
        """What each of them had done when it was last cut short. Empty unless all had begun it."""
        notes = []
        for each in self.group.characters if self.resumable else ():
            note = each.unfinished_rest if self.manner == "rest" else each.unfinished
            if not (note and note.name == self.name):
                return []
            notes.append(note)
        return notes

    @property
    def share_done(self) -> Fraction:
        """How much of it they had done when it was last cut short, from 0 to 1."""
        led = self.seconds and self.meanwhile is not False
        shares = (
            note.share_done + (note.led_seconds / self.seconds if led else 0)
            for note in self._notes
        )
        return min(Fraction(1), min(shares, default=ZERO))

    @property
    def _whole(self) -> Journey:
        return self.journey or Journey(self.name, ZERO, ZERO)

    def _timing(self, ahead: Fraction = ZERO) -> Timing:
        left = self.seconds * (1 - self.share_done) + ahead
        shared = self.manner == "rest" or self.spends == "movement"
        led_until = max((note.led_until for note in self._notes), default=ZERO)
        return together.timing(
            self.play,
            self.group,
            self._whole.name,
            left,
            meanwhile=self.meanwhile,
            shared=shared,
            always_possible=self.searching or self.manner == "rest",
            not_before=led_until,
        )

    def _staminas(self, start: Fraction) -> list[tuple[Character, Fraction]]:
        """Those whom a rest can stop, and how long each can work before it does."""
        workers = self.group.characters if self.manner == "work" else []
        found = ((each, rest.stamina(self.play, each, start)) for each in workers)
        return [(each, stamina) for each, stamina in found if stamina is not None]

    def quote(self, /, **odds: Fraction) -> Quote:
        """Refuses for anything that the party can see for itself."""
        play, group, timing = self.play, self.group, self._timing(self._whole.ahead)
        timeline.check_jump(int(timing.seconds))
        if self.spends:
            rounds.require_budget(play, group.party, group.characters, self.spends)
        if self._occupies:
            self._require_caller()
            encounter = play.encounter_of(group)
            excused = self.manner == "flight" or (self.manner == "rest" and timing.is_over)
            if encounter and encounter.stage is not Stage.PENDING and not excused:
                refuse_during(play, encounter)
        staminas = self._staminas(timing.start) if timing.seconds else []
        if spent := [each for each, stamina in staminas if not stamina]:
            play.refuse(Code.REST_REQUIRED, f"{names(spent)} must rest first.", remedy="rest")
        if play.by_referee:
            self._require_no_wait(play.encounter_of(group))
        cost = max(ZERO, timing.start + timing.seconds - play.now)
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

    def _require_no_wait(self, encounter: Encounter | None) -> None:
        """A pending encounter is a secret, so only the referee's quote is refused for it."""
        pending = encounter and encounter.stage is Stage.PENDING
        if pending and self._occupies and not self._timing().is_over:
            refuse_to_wait(self.play, self.group)

    def carry_out(self) -> bool:
        """Returns whether it was finished."""
        play, group, timing = self.play, self.group, self._timing()
        standing = play.encounter_of(group)
        self._require_no_wait(standing)
        if self.spends:
            rounds.spend(group.party, group.characters, self.spends)
        if self._occupies:
            rivals.stop(play, group.party)
            joining.end_wait(play.everyone_with(group).characters)
        idling.wake(play, group.party)
        _, behind, ahead = self._whole
        if not (timing.alongside or behind):
            group.party.action_began = play.now
        if not self.seconds:
            return True

        if group.last_door:
            group.last_door.settle()
        done = self._spend(timing, standing)
        idling.leave_others_behind(play, group.party)
        if remaining := timing.seconds - done:
            met = play.encounter_of(group)
            reason = hindrance(play, None if met is standing else met)
            so_far = behind + self.seconds - remaining
            play.tell(group, interruption(reason, so_far, remaining + ahead, group.characters))
        return not remaining

    def _spend(self, timing: Timing, standing: Encounter | None) -> Fraction:
        """Returns how much of it they got through."""
        play, group, start = self.play, self.group, timing.start
        # Those with no stamina at all were named in a refusal, which the referee has overruled.
        attempt = min([timing.seconds, *(left for _, left in self._staminas(start) if left)])
        if resting := self.manner == "rest":
            rest.begin(group.characters, joining=start < play.now)
        last = not self._whole.ahead
        with together.taking_part(
            play, group, timing, self.name, resting=resting, last=last
        ) as self.company:
            ahead = max(ZERO, start + attempt - play.now)
            went = timeline.advance(play, ahead, lambda: play.encounter_of(group) is not standing)
            done = attempt - (ahead - went)
            rest.account(play, group.characters, done, start + done)
            for each in group.characters:
                each.free_at = start + done
                self._note_progress(each, timing.seconds - done)
        return done

    def _note_progress(self, who: Character, remaining: Fraction) -> None:
        """Work waits while they rest. Anything else gives up what was unfinished."""
        share, kept = 1 - remaining / self.seconds, remaining and self.resumable
        who.unfinished_rest = None
        if self.manner != "rest":
            who.unfinished = Unfinished(self.name, share) if kept else None
        elif kept:
            whole = max(ZERO, share - who.rest_taken / self.seconds)
            who.unfinished_rest = UnfinishedRest(self.name, share, share_in_whole_turns=whole)


def pass_for_all(
    play: Play,
    seconds: Fraction,
    stop: Callable[[], object] | None = None,
    *,
    resting: bool = False,
) -> Fraction:
    """Time passes for everyone, with nobody at a task. Returns how much did."""
    characters = play.game.characters.values()
    for party in play.game.parties.values():
        party.stints = []
    if resting:
        rest.begin(characters, joining=False)
    went = timeline.advance(play, seconds, stop)
    rest.account(play, characters, went, play.now)
    for party in play.game.parties.values():
        party.action_began = play.now
        for door in party.last_doors.values():
            door.settle()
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
        stopped = [play.game.characters[id] for id in met.character_ids] if met else []
        event = interruption(hindrance(play, met), went, seconds - went, stopped)
        play.tell(met, event) if met else play.tell_referee(event)
