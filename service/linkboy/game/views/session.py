"""The session, as one token may see it."""

from datetime import UTC, datetime
from typing import Annotated

from msgspec import structs

from linkboy.game import limits
from linkboy.game.events import Shown, WallTime, about
from linkboy.game.play import Play, Role
from linkboy.game.rules import bodies, clock, wandering
from linkboy.game.ruleset.exploring import ClockMode
from linkboy.game.specs.dungeon import Danger
from linkboy.game.views import burning, party
from linkboy.game.views.encounter import (
    EncounterSecrets,
    EncounterView,
    encounter_views,
    own_encounter,
    secrets_of,
)
from linkboy.game.views.groups import GroupView, group_views


class You(Shown):
    role: Role
    party_id: str | None
    character_ids: Annotated[list[str], about("Those whom this token plays.")]


class ClockView(Shown):
    mode: ClockMode
    elapsed_seconds: float
    turn: Annotated[int, about("The first Turn is 1.")]
    turn_seconds: int
    running: bool
    day: Annotated[int, about("The first day is 1, and the next begins at midnight.")]
    time_of_day: Annotated[str, about("Such as `08:00` or `23:59`.")]


class RefereeView(Shown):
    """What only the referee knows."""

    encounters: Annotated[list[EncounterSecrets], about("Pending ones included.")]
    next_check_at: Annotated[float | None, about("Game seconds. Null where checks go by rounds.")]
    rounds_to_check: Annotated[int | None, about("1 is at this round's end. Hours, overland.")]
    danger: Danger
    overland: bool
    undo_steps: int
    redo_steps: int


class SessionView(Shown):
    """A game at one moment, without its map."""

    id: str
    version: int
    name: str
    ruleset: str
    server_time: WallTime
    you: You
    clock: ClockView
    round: party.RoundView | None
    parties: list[party.PartyView]
    groups: list[GroupView]
    characters: list[party.CharacterView]
    lights: list[burning.LightView]
    timers: list[burning.TimerView]
    encounter: Annotated[
        EncounterView | None, about("That of the token's own group. If it has several, the first.")
    ]
    encounters: Annotated[
        list[EncounterView], about("Those of every group that the token plays or watches.")
    ]
    referee: RefereeView | None


def session_view(play: Play, id: str, version: int) -> SessionView:
    game, viewer = play.game, play.viewer
    if play.by_referee:
        characters = played = list(game.characters.values())
    else:
        characters = [each for each in game.characters.values() if viewer.sees(each.party_id)]
        characters = list(map(bodies.as_known, characters))
        played = [each for each in characters if viewer.plays(each)]
    parties = party.party_views(play, characters)
    people = party.character_views(play, characters)
    encounters = encounter_views(play) if game.encounters else []
    # The first go by position, because Python builds a dict for more than 15 keywords.
    return SessionView(
        id,
        version,
        name=game.name,
        ruleset=play.ruleset.id,
        server_time=datetime.fromtimestamp(play.now_ms / 1000, UTC),
        you=You(viewer.role, viewer.party_id, [each.id for each in played]),
        clock=_clock_view(play),
        round=parties[0].round if parties else None,
        parties=parties,
        groups=group_views(play, people, encounters),
        characters=people,
        lights=burning.light_views(play),
        timers=burning.timer_views(play),
        encounter=own_encounter(play, encounters) if encounters else None,
        encounters=encounters,
        referee=_referee_view(play) if play.by_referee else None,
    )


def companions_view(play: Play, shared: SessionView) -> SessionView:
    """`shared` is another token's of the same party. They differ only in whom they play."""
    viewer, characters = play.viewer, play.game.characters
    played = [each.id for each in shared.characters if viewer.plays(characters[each.id])]
    encounters = encounter_views(play) if play.game.encounters else []
    return structs.replace(
        shared,
        you=You(viewer.role, viewer.party_id, played),
        groups=group_views(play, shared.characters, encounters),
        encounter=own_encounter(play, encounters) if encounters else None,
        encounters=encounters,
    )


def _clock_view(play: Play) -> ClockView:
    rules, running = play.ruleset.clock, play.game.clock.wall_ms is not None
    turn, (day, time) = min(play.turn, limits.SHOWN), clock.day_and_time(play)
    return ClockView(rules.mode, float(play.now), turn, rules.turn_seconds, running, day, time)


def _referee_view(play: Play) -> RefereeView:
    game, history, check = play.game, play.game.history, wandering.next_due(play)
    return RefereeView(
        encounters=[secrets_of(play, each) for each in game.encounters],
        next_check_at=None if check is None else float(check),
        rounds_to_check=_rounds_to_check(play) if play.ruleset.wandering.every_rounds else None,
        danger=game.danger,
        overland=game.overland,
        undo_steps=history.position - history.oldest,
        redo_steps=history.newest - history.position,
    )


def _rounds_to_check(play: Play) -> int | None:
    each = (wandering.rounds_to_check(play, group) for group in wandering.exposed(play))
    return min(filter(None, each), default=None)
