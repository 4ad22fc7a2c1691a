"""A process's open streams. Each pulls from its own cursor, so nothing queues for a slow reader."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager

from linkboy import metrics
from linkboy.game.play import Viewer
from linkboy.sessions import log_reading
from linkboy.sessions.errors import RateLimited, StoreAway
from linkboy.sessions.feed import Feed
from linkboy.sessions.games import Games, Visit
from linkboy.sessions.grants import Bearer
from linkboy.sessions.results import Update
from linkboy.sessions.settings import Settings

BACKLOG_PAGE = 100


class Streams:
    def __init__(self, games: Games, settings: Settings) -> None:
        self._games = games
        self._settings = settings
        self._feeds: dict[str, Feed] = {}
        self._open = 0
        self._ended = False

    async def open(self, bearer: Bearer, after: int | None) -> AsyncGenerator[Update]:
        if self._ended:
            raise StoreAway("The service is shutting down.")
        viewer, view = await self._games.read(bearer.game_id, bearer, Visit.viewer_and_view)
        if self._open >= (limit := self._settings.max_streams):
            raise RateLimited(5000, f"The limit is {limit:,} open streams.")
        # A cursor beyond the log comes from entries that a failover lost.
        cursor = view.version if after is None else max(0, min(after, view.version))
        return self._follow(bearer, viewer, Update([], view, cursor))

    def end(self) -> None:
        self._ended = True
        for feed in self._feeds.values():
            feed.close()

    async def _follow(
        self, bearer: Bearer, viewer: Viewer, opening: Update
    ) -> AsyncGenerator[Update]:
        if self._ended:
            return
        with self._reading(bearer.game_id, viewer) as feed:
            cursor, edition, rewinds = opening.cursor, 0, feed.rewinds
            behind = cursor < opening.session.version
            yield opening
            while True:
                if not behind:
                    await feed.wait(edition)
                if feed.closed:
                    return
                recent, edition = feed.recent, feed.edition
                rewound, rewinds = rewinds != feed.rewinds, feed.rewinds
                if recent and not (behind or rewound) and recent.serves(bearer, viewer, cursor):
                    update, cursor = (
                        recent.update(viewer, cursor),
                        max(cursor, recent.head.version),
                    )
                    if update:
                        yield update
                    continue
                update = await self._read_on(bearer, cursor)
                cursor, behind = update.cursor, update.cursor < update.session.version
                if update.entries or rewound:
                    yield update

    async def _read_on(self, bearer: Bearer, cursor: int) -> Update:
        id = bearer.game_id
        viewer, view = await self._games.read(id, bearer, Visit.viewer_and_view, counted=False)
        page = await log_reading.page(
            self._games.store, id, viewer, cursor, view.version, BACKLOG_PAGE
        )
        return Update(page.entries, view, page.next or view.version)

    @contextmanager
    def _reading(self, id: str, viewer: Viewer) -> Iterator[Feed]:
        if id not in self._feeds:
            self._feeds[id] = Feed(self._games, id, self._settings.recheck_seconds)
        feed = self._feeds[id]
        feed.viewers[viewer] += 1
        self._open += 1
        try:
            with metrics.STREAMS.track_inprogress():
                yield feed
        finally:
            self._open -= 1
            feed.viewers[viewer] -= 1
            if not feed.viewers[viewer]:
                del feed.viewers[viewer]
            if not feed.viewers:
                self._feeds.pop(id).close()
