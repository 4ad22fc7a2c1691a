"""What the streams on one game show. Each view is worked out once for all who share it."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, structs

from linkboy.game import kept_actions
from linkboy.game.actions import ActionsView
from linkboy.game.exact import Fraction
from linkboy.game.kept_actions import KeptActions
from linkboy.game.play import Play, Role, Viewer
from linkboy.game.views import drift
from linkboy.game.views.chart import Chart, Corrections
from linkboy.game.views.drift import Moment
from linkboy.game.views.session import SessionView, companions_view, session_view


class StreamedView(StrEnum):
    """What a stream can carry besides the session."""

    MAP = "map"
    ACTIONS = "actions"


class Watcher(Struct, frozen=True):
    """Whom a stream is for, and what it carries."""

    viewer: Viewer
    views: frozenset[StreamedView]


Side = tuple[bool, str | None]
"""The referee, or one party. All its tokens share a map, and most of the session."""


def side_of(viewer: Viewer) -> Side:
    return viewer.role is Role.REFEREE, viewer.party_id


class Screen(Struct, gc=False):
    """One viewer's session, at one look."""

    session: SessionView
    revision: int
    """It moves when the session changes by more than a running clock's seconds."""
    beat: Fraction | None
    """The game time at which a running clock next changes it by more than that."""


class Look(NamedTuple):
    """All the screens at one commit."""

    moment: Moment | None
    screens: dict[Viewer, Screen]
    actions: dict[Viewer, ActionsView]
    """Each is the same object as at the last look, unless it differs."""
    charts: dict[Side, Chart]
    beats_ms: list[int]
    """The wall times at which a running clock next changes any of them."""


NO_LOOK = Look(None, {}, {}, {}, [])


class Looking:
    """One try at the next look. It leaves the last one as it is until `finish`."""

    def __init__(self, last: Look, play: Play, id: str, version: int) -> None:
        self._last, self._play, self._id, self._version = last, play, id, version
        self._look = Look(Moment.of(play), {}, {}, {}, [])
        self._corrections: dict[Side, Corrections] = {}
        self._shared: dict[Side, SessionView] = {}

    def see(
        self, watchers: list[Watcher], touched: Collection[str] | None, kept: KeptActions
    ) -> None:
        """`touched` are the records written since the last look, or None if they are not known."""
        look, last = self._look, self._last
        if acting := {each.viewer for each in watchers if StreamedView.ACTIONS in each.views}:
            for viewer, view in kept.of(self._play, acting).items():
                was = last.actions.get(viewer)
                look.actions[viewer] = was if was and (view is was or view == was) else view
            if look.moment and (beat := kept_actions.next_beat(self._play)):
                look.beats_ms.append(look.moment.wall_ms_at(beat))
        for watcher in watchers:
            play, side = Play.sharing(self._play, watcher.viewer), side_of(watcher.viewer)
            if watcher.viewer not in look.screens:
                screen = look.screens[watcher.viewer] = self._screen(play, side)
                if look.moment and screen.beat:
                    look.beats_ms.append(look.moment.wall_ms_at(screen.beat))
            if StreamedView.MAP in watcher.views and side not in look.charts:
                chart = look.charts[side] = last.charts.get(side) or Chart()
                self._corrections[side] = chart.check(play, touched)

    def finish(self) -> Look:
        for side, corrections in self._corrections.items():
            self._look.charts[side].correct(corrections)
        return self._look

    def _screen(self, play: Play, side: Side) -> Screen:
        if shared := self._shared.get(side):
            session = companions_view(play, shared)
        else:
            session = self._shared[side] = session_view(play, self._id, self._version)
        moment, last = self._look.moment, self._last.screens.get(play.viewer)
        beat = moment and drift.next_beat(play)
        if last is None:
            return Screen(session, 1, beat)
        comparable = session
        if then := self._drifted_from(last):
            with drift.wound_back(play, then):
                comparable = session_view(play, self._id, self._version)
        was = last.session
        same = structs.replace(comparable, version=was.version, server_time=was.server_time) == was
        return Screen(session, last.revision + (not same), beat)

    def _drifted_from(self, screen: Screen) -> Moment | None:
        """The last look's moment, if the clock has only run since, and not to the screen's beat.

        The session is then compared as of that moment, so that time alone is no change.
        """
        moment, earlier = self._look.moment, self._last.moment
        if moment and earlier and screen.beat and moment.now < screen.beat:
            return earlier if moment.follows_from(earlier) else None
        return None
