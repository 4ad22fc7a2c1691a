"""What the service does with a game: open it, catch it up to the clock, and apply a command."""

from math import ceil
from typing import Any

import msgspec

from linkboy.game import timeline
from linkboy.game.codes import Code
from linkboy.game.dice import SuppliedDice
from linkboy.game.events import Event
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.log import LogTrimmed
from linkboy.game.play import Play, Role, Viewer
from linkboy.game.procedures import party_ids
from linkboy.game.procedures.procedure import Command, Procedure
from linkboy.game.refusal import Forbidden, Refusal, no_such
from linkboy.game.rules import (
    album,
    asking,
    game_size,
    idling,
    joining,
    overruling,
    rolling,
    round_timers,
    undo_steps,
)
from linkboy.game.rules.clock import ClockPaused, stop_clock
from linkboy.game.ruleset.model import Ruleset
from linkboy.game.setup import NewSession, set_up
from linkboy.game.state.encounter import Stage
from linkboy.game.state.records import GAME, Changes, Records
from linkboy.game.words import duration, spaced


class Change(msgspec.Struct):
    """What one commit must write. `play` is the game after it, for views."""

    records: Changes
    events: list[Event]
    deadline_ms: int | None
    play: Play


def begin(setup: NewSession, ruleset: Ruleset, seed: str, now_ms: int) -> Change:
    play = set_up(setup, ruleset, seed, now_ms)
    album.take_stock(play)
    records = {key: play.current(key) for key in play.all_keys()}
    game_size.count_new(play.game, records)
    records[GAME] = play.current(GAME)
    game_size.check_new(game_size.Size.of(play.game, records[GAME]))
    return _change(play, records)


def open_game(records: Records, viewer: Viewer, now_ms: int, version: int = 0) -> Play:
    """`version` is that of the next log entry."""
    return Play(records, viewer, now_ms, version)


def catch_up(play: Play) -> Change | None:
    """Moves a running clock to the present. Only if something fell due is there a commit."""
    clock = play.game.clock
    if clock.wall_ms is None:
        return None
    idle_ms = _idle_ms(play)
    until_ms = max(clock.wall_ms, play.now_ms if idle_ms is None else min(play.now_ms, idle_ms))
    behind = Fraction(until_ms - clock.wall_ms, 1000)
    went = timeline.advance(play, behind)
    clock.wall_ms += int(went * 1000)
    if idle_ms is not None and clock.wall_ms >= idle_ms:
        quiet = duration(play.ruleset.clock.idle_pause_seconds or 0)
        _pause_itself(play, f"The clock pauses itself after {quiet} without a command.")
    elif timeline.hopelessly_behind(play, went, behind):
        _pause_itself(play, "The clock pauses itself: too much has fallen due for it to catch up.")
    elif not play.firings:
        return None
    return _change(play, undo_steps.record_drift(play))


def _pause_itself(play: Play, text: str) -> None:
    play.game.clock.wall_ms = None
    play.tell_everyone(ClockPaused(idle=True, backdated_seconds=0, text=text))


def step_back(play: Play, now_ms: int) -> Change:
    """The wall clock has been set back to `now_ms`. A running game goes on from where it is."""
    clock = play.game.clock
    if clock.wall_ms is not None:
        clock.wall_ms -= play.now_ms - now_ms
        clock.commanded_ms -= play.now_ms - now_ms
    return _change(play, play.changes())


def apply(play: Play, procedure: Procedure[Any], command: Command) -> Change:
    _authorise(play, procedure, command)
    play.overrule = command.overrule
    rolls = command.rolls or ()
    if rolls or command.ask_for_rolls:
        faces = ((each.purpose, each.faces) for each in rolls)
        play.supplied = SuppliedDice(faces, play.dice, asks=command.ask_for_rolls)
    try:
        return _carry_out(play, procedure, command)
    except rolling.FacesLacking as lack:
        party_ids.require_used(play, command)  # A party is chosen before anything is rolled.
        raise asking.question(play, lack, answered=len(rolls)) from None


def _carry_out(play: Play, procedure: Procedure[Any], command: Command) -> Change:
    began = play.now
    party_ids.require_agreement(play, command)
    if play.viewer.party_id and not play.by_referee:
        idling.wake(play, play.game.parties[play.viewer.party_id])
    round_timers.release(play)
    with overruling.all_objections_at_once(play):
        for _quote in procedure.run(play, command) or ():
            pass
    party_ids.require_used(play, command)
    if procedure.undoable and play.game.encounters:
        joining.settle(play)
    if play.now == began or not procedure.undoable:
        timeline.advance(play, ZERO)
    round_timers.hold(play)
    if play.supplied:
        rolling.report_unused(play, play.supplied)
    clock = play.game.clock
    clock.commanded_at, clock.commanded_ms, play.game.history.drifted = (
        clock.now,
        play.now_ms,
        False,
    )
    return _change(play, _record(play, procedure, began))


def _record(play: Play, procedure: Procedure[Any], began: Fraction) -> Changes:
    """What a command changed, with its undo step. Refuses it if the game has no room for that."""
    if not procedure.undoable:
        return game_size.count(play) | {GAME: play.current(GAME)}
    if procedure.topic == "clock":  # However full a game is, its time can be passed or paused.
        return undo_steps.record_command(play, procedure.name, began)
    was = game_size.stored(play)
    changes = undo_steps.record_command(play, procedure.name, began)
    now = game_size.Size.of(play.game, changes[GAME])
    game_size.check_growth(was, now)
    # Play adds a few bytes to the dungeon too, and must go on in one that is at its limit.
    if procedure.topic in ("mapping", "refereeing", "restocking"):
        game_size.check_edit(was, now)
    return changes


def keep_waiting(play: Play, character_ids: list[str]) -> Change | None:
    """A refusal has told these to wait for the referee. Marked so, they will see the wait end."""
    pending = (each for each in play.game.encounters if each.stage is Stage.PENDING)
    held_up = {id for each in pending for id in each.character_ids}.intersection(character_ids)
    if not (unmarked := [id for id in held_up if not play.game.characters[id].waiting]):
        return None
    for id in unmarked:
        play.game.characters[id].waiting = True
    return _change(play, play.changes())


def trim_log(play: Play, up_to: int, *, stood_still: bool) -> Change:
    """A clock that `stood_still` for want of room must not make up for that time."""
    play.tell_everyone(LogTrimmed(up_to, text="The referee clears the older part of the log."))
    if stood_still and play.game.clock.wall_ms is not None:
        stop_clock(play)
    return _change(play, play.changes())


def viewer_for(
    play: Play, role: Role, party_id: str | None, character_ids: tuple[str, ...] | None
) -> Viewer:
    """Checks what a new token is to stand for."""
    if role is Role.REFEREE:
        return Viewer(role)
    if party_id and party_id not in play.game.parties:
        raise no_such(Code.UNKNOWN_PARTY, party_id)
    for id in character_ids or ():
        if not (character := play.game.characters.get(id)):
            raise no_such(Code.UNKNOWN_CHARACTER, id)
        if (party_id := party_id or character.party_id) != character.party_id:
            raise Refusal(
                Code.DIFFERENT_PARTIES, "A token is for one party. Invite each by itself."
            )
    named = tuple(character_ids) if character_ids else None
    return Viewer(role, party_id or next(iter(play.game.parties)), named)


def _authorise(play: Play, procedure: Procedure[Any], command: Command) -> None:
    if play.by_referee:
        return
    if play.viewer.role is Role.SPECTATOR:
        raise Forbidden("A spectator's token can only watch.")
    if procedure.referee_only:
        raise Forbidden("Only the referee may do that.")
    for name in sorted(procedure.referee_fields & command.model_fields_set):
        field = procedure.input.model_fields[name]
        if getattr(command, name) != field.default:
            raise Forbidden(
                f"Only the referee may give '{spaced(field.alias or name)}'.",
                fields=[field.alias or name],
            )
    if play.viewer.party_id not in play.game.parties:
        raise Forbidden("This token's party is no longer in the game.")


def _idle_ms(play: Play) -> int | None:
    seconds = play.ruleset.clock.idle_pause_seconds
    return None if seconds is None else play.game.clock.commanded_ms + round(seconds * 1000)


def _change(play: Play, records: Changes) -> Change:
    """Its deadline is the wall time at which a running clock next needs catching up."""
    play.pace()
    clock, deadline_ms = play.game.clock, None
    if clock.wall_ms is not None:
        due = timeline.next_due(play)
        due_ms = None if due is None else clock.wall_ms + ceil((due - clock.now) * 1000)
        deadline_ms = min((ms for ms in (due_ms, _idle_ms(play)) if ms is not None), default=None)
    records |= play.aside
    return Change(records, play.events, deadline_ms, play)
