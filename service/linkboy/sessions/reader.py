"""One stream's place in its game's feed: what it has been sent, and so what it lacks."""

from msgspec import structs

from linkboy.game.actions import ActionsView
from linkboy.game.views.chart import Chart
from linkboy.game.views.map_parts import MapChanges
from linkboy.sessions import log_reading
from linkboy.sessions.feed import UPDATE_BYTES, Edition, Feed
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Bearer
from linkboy.sessions.log_reading import Bookmark, LogReader
from linkboy.sessions.results import LogEntry, Update
from linkboy.sessions.screens import StreamedView, Watcher, side_of

BACKLOG_PAGE = 100


class Reader:
    def __init__(
        self, feed: Feed, games: Games, log: LogReader, bearer: Bearer, watcher: Watcher
    ) -> None:
        self._feed, self._games, self._log, self._bearer = feed, games, log, bearer
        self._cursor, self._rewinds = 0, feed.rewinds
        self._join(watcher)

    def _join(self, watcher: Watcher) -> None:
        """It starts again, as one who has been sent no view."""
        self._watcher, self._number = watcher, self._feed.add(watcher)
        self._edition: Edition | None = None
        self._behind = False
        self._session_revision = self._map_revision = 0
        self._chart: Chart | None = None
        self._actions: ActionsView | None = None

    @property
    def dungeon_bytes(self) -> int:
        return self._edition.dungeon_bytes if self._edition else 0

    def leave(self) -> None:
        self._feed.remove(self._watcher)

    async def first(self, after: int | None) -> Update | None:
        """The whole of each view, with no entries. None if the feed has closed."""
        if not (edition := await self._next_edition()):
            return None
        version = edition.head.version
        # A cursor beyond the log comes from entries that a failover lost.
        self._cursor = version if after is None else max(0, min(after, version))
        self._behind, self._rewinds = self._cursor < version, self._feed.rewinds
        return self._views(edition)[0]

    async def next(self) -> Update | None:
        """Waits until there is anything for this token. None if the feed has closed."""
        while edition := await self._next_edition():
            rewound, self._rewinds = self._rewinds != self._feed.rewinds, self._feed.rewinds
            update, changed = self._views(edition)
            if edition.after <= self._cursor <= edition.head.version:
                update.entries, self._cursor = self._heard_in(edition), edition.head.version
            else:
                update.entries, self._cursor = await self._read_the_log(edition.head.version)
            update.cursor, self._behind = self._cursor, self._cursor < edition.head.version
            if update.entries or changed or rewound:
                return update
        return None

    async def _next_edition(self) -> Edition | None:
        """Raises if the token has been revoked, or the game cannot be read."""
        feed = self._feed
        while not feed.closed:
            if feed.failure:
                raise feed.failure
            edition = feed.edition
            unread = self._behind or edition is not self._edition
            if edition and unread and edition.joins >= self._number:
                viewer, left = edition.grants.check(self._bearer).viewer, self._watcher
                if viewer == left.viewer:
                    self._edition = edition
                    return edition
                self._join(structs.replace(left, viewer=viewer))  # It follows its characters.
                feed.remove(left)
            await feed.wait()
        return None

    def _views(self, edition: Edition) -> tuple[Update, bool]:
        """An update with the session and whatever else is new, and whether anything is."""
        viewer, views, version = self._watcher.viewer, self._watcher.views, edition.head.version
        screen = edition.look.screens[viewer]
        update = Update([], screen.session, self._cursor)
        if StreamedView.MAP in views:
            update.map = self._map_changes(edition.look.charts[side_of(viewer)], version)
        if StreamedView.ACTIONS in views:
            had, self._actions = self._actions, edition.look.actions[viewer]
            if self._actions is not had:
                update.actions = structs.replace(self._actions, version=version)
        revision, self._session_revision = self._session_revision, screen.revision
        return update, bool(revision != screen.revision or update.map or update.actions)

    def _map_changes(self, chart: Chart, version: int) -> MapChanges | None:
        had = self._map_revision if chart is self._chart else 0
        self._chart, self._map_revision = chart, chart.revision
        return None if had == chart.revision else chart.since(had, version)

    def _heard_in(self, edition: Edition) -> list[LogEntry]:
        grant = edition.grants.by_id[self._bearer.token_id]
        unread = (entry for entry in edition.entries if entry.version > self._cursor)
        return list(log_reading.heard(unread, grant.viewer, grant.stays))

    async def _read_the_log(self, version: int) -> tuple[list[LogEntry], int]:
        """A page of it, up to that version, and the cursor after that."""
        bearer = self._bearer
        mark = await self._games.read(bearer.game_id, bearer, Bookmark.of, counted=False)
        mark = structs.replace(mark, version=min(version, mark.version))
        page = await self._log.page(mark, self._cursor, BACKLOG_PAGE, UPDATE_BYTES)
        return page.entries, page.next or version
