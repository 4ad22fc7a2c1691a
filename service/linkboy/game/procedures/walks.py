"""A walk against the clock, one leg after another, until it ends or something stops it."""

from dataclasses import dataclass, field

from linkboy.game import timeline
from linkboy.game.codes import Code
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.refusal import AgainstTheRules
from linkboy.game.rules import doors, overruling, travel, walking, wayfinding
from linkboy.game.rules.halting import Lookout
from linkboy.game.rules.wayfinding import Leg
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.party import Group
from linkboy.game.tasks import Hindrance, Journey, Quote, Task, as_known, hindrance, interruption


def _name(area_id: str | None, way: str | int) -> str:
    return f"move from {area_id} by {way}"


@dataclass(slots=True)
class Walk:
    """Yield its `quote`, go `to_the_last_step`, and if they get so far, `arrive`."""

    play: Play
    who: Group
    exit: Exit | None  # of the leg in hand, as are its `feet`
    feet: int
    onward: list[Leg]
    meanwhile: bool | None
    _behind: Fraction = ZERO
    _feet_ahead: int = field(init=False)
    _task: Task = field(init=False)

    def __post_init__(self) -> None:
        self._feet_ahead = sum(leg.feet for leg in self.onward)

    def quote(self) -> Quote:
        """For all that is left of it. It refuses only for the leg in hand."""
        play, who, exit = self.play, self.who, self.exit
        name = _name(who.area_id, exit.id if exit else self.feet)
        task = self._task = Task(play, who, name, self._time(self.feet), "movement", self.meanwhile)
        if self.onward or self._behind:
            last = _name(self.onward[-1].near, self.onward[-1].exit_id) if self.onward else name
            task.journey = Journey(last, self._behind, self._time(self._feet_ahead))
        walking.require_passable(play, exit, who, under_way=bool(task.share_done))
        return as_known(task, exit, play.ruleset.movement.feet_per_turn)

    def to_the_last_step(self) -> bool:
        """Returns whether they got there. If not, they have been told why."""
        play, who = self.play, self.who
        if not self.onward:
            return self._spend()
        wayfinding.fetch_beside(play, who.party_id, self.onward)
        standing, lookout = play.encounter_of(who), Lookout(play, who)
        going = self._spend()
        # A refusal of the first leg that the referee is yet to hear would only be added to.
        while going and self.onward and not play.objections:
            self.arrive()
            self._behind += self._task.seconds
            met = play.encounter_of(who)
            if (met and not (met is standing and play.overrule)) or timeline.exhausted(play):
                return self._stop(hindrance(play, met))
            if halt := lookout.halt():
                return self._stop(halt)
            lookout = Lookout(play, who)
            going = self._go_on()
        return going

    def arrive(self) -> None:
        company = self._task.company
        walking.complete(self.play, self.who, self.exit, self.feet, company, fleeing=False)

    def _time(self, feet: int) -> Fraction:
        play = self.play
        return walking.travel_time(play, self.who, feet, play.ruleset.movement.feet_per_turn)

    def _spend(self) -> bool:
        play, who, exit = self.play, self.who, self.exit
        if exit:
            travel.fetch_ahead(play, who, exit)
        doorway = walking.open_the_way(play, who, exit, under_way=bool(self._task.share_done))
        finished = self._task.carry_out()
        walking.leave_door_to_close(play, doorway)
        return finished

    def _go_on(self) -> bool:
        play, leg = self.play, self.onward[0]
        exit = play.exits.get(leg.exit_id)
        if not (exit and self._still_leads(exit, leg)):
            return self._stop("wayGone")
        self.exit, self.feet, self.onward = exit, exit.feet, self.onward[1:]
        self._feet_ahead -= leg.feet
        self.meanwhile = self.meanwhile or None  # a later leg joins the earlier ones
        try:
            with overruling.first_objection_only(play):
                self.quote()
                return self._spend()
        except AgainstTheRules as refusal:
            self._feet_ahead += leg.feet
            tired = refusal.code is Code.REST_REQUIRED
            return self._stop("restRequired" if tired else "blocked", refusal)

    def _still_leads(self, exit: Exit, leg: Leg) -> bool:
        """As far as they can tell from where they stand, which an edit may have made elsewhere."""
        play, party_id, here = self.play, self.who.party_id, self.who.place
        if here not in exit.between or not doors.is_known(play, party_id, exit, here):
            return False
        known = play.known_exits(party_id).get(exit.id)
        return known is not None and leg.far in known.mapped_from

    def _stop(self, reason: Hindrance, refusal: AgainstTheRules | None = None) -> bool:
        event = interruption(
            reason, self._behind, self._time(self._feet_ahead), self.who.characters
        )
        if refusal:
            event.code, event.text = refusal.code.value, f"{event.text} {refusal.detail}"
        self.play.tell(self.who, event)
        return False
