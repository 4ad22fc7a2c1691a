"""What the streams on one game show. Each view is worked out once for all who share it."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, structs

from linkboy.game.actions import ActionsView, open_actions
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
    step_ms: int | None
    """The wall time at which a running clock next changes it by more than that."""


class Offered(Struct, gc=False):
    """One viewer's actions. It is the same object for as long as they are the same."""

    view: ActionsView
    moment: Moment | None


class Look(NamedTuple):
    """All the screens at one commit."""

    moment: Moment | None
    screens: dict[Viewer, Screen]
    offered: dict[Viewer, Offered]
    charts: dict[Side, Chart]


NO_LOOK = Look(None, {}, {}, {})


class Looking:
    """One try at the next look. It leaves the last one as it is until `finish`."""

    def __init__(self, last: Look, play: Play, id: str, version: int) -> None:
        self._last, self._play, self._id, self._version = last, play, id, version
        self._look = Look(Moment.of(play), {}, {}, {})
        self._corrections: dict[Side, Corrections] = {}
        self._shared: dict[Side, SessionView] = {}

    def add(self, watcher: Watcher, touched: Collection[str] | None) -> None:
        """`touched` are the records written since the last look, or None if they are not known."""
        look, viewer = self._look, watcher.viewer
        play, side = self._play.seen_by(viewer), side_of(viewer)
        if viewer not in look.screens:
            look.screens[viewer] = self._screen(play, side)
        if StreamedView.ACTIONS in watcher.views and viewer not in look.offered:
            look.offered[viewer] = self._offered(play)
        if StreamedView.MAP in watcher.views and side not in look.charts:
            chart = look.charts[side] = self._last.charts.get(side) or Chart()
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
        step_ms = moment and moment.wall_ms_at(drift.next_step(play))
        if last is None:
            return Screen(session, 1, step_ms)
        comparable = session
        if then := self._drifted_from(self._last.moment, last):
            with drift.wound_back(play, then):
                comparable = session_view(play, self._id, self._version)
        was = last.session
        same = structs.replace(comparable, version=was.version, server_time=was.server_time) == was
        return Screen(session, last.revision + (not same), step_ms)

    def _offered(self, play: Play) -> Offered:
        viewer, moment = play.viewer, self._look.moment
        last, screen = self._last.offered.get(viewer), self._last.screens.get(viewer)
        unchanged = screen and screen.revision == self._look.screens[viewer].revision
        if last and screen and unchanged and (then := self._drifted_from(last.moment, screen)):
            with drift.wound_back(play, then):
                if open_actions(play) == last.view:
                    return last
        view = open_actions(play)
        return Offered(last.view if last and view == last.view else view, moment)

    def _drifted_from(self, earlier: Moment | None, screen: Screen) -> Moment | None:
        """That moment, if the clock has run on from it, and not as far as the screen's next step.

        Views are then compared as of that moment, so that time alone is not taken for a change.
        """
        moment = self._look.moment
        if moment and earlier and screen.step_ms and moment.wall_ms < screen.step_ms:
            return earlier if moment.follows_from(earlier) else None
        return None
