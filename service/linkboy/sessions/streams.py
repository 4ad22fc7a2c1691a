"""A process's open streams. Each pulls from its own cursor, so nothing queues for a slow reader."""

from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from linkboy import metrics
from linkboy.game.play import Viewer
from linkboy.sessions.errors import RateLimited, StoreAway
from linkboy.sessions.feed import UPDATE_BYTES, Feed
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Bearer
from linkboy.sessions.log_reading import Bookmark, LogReader
from linkboy.sessions.results import Update
from linkboy.sessions.settings import Settings

BACKLOG_PAGE = 100
# A token with this many streams may not have the last fifth of the places, which are for others.
MANY_STREAMS = 100


@dataclass(slots=True)
class _Reader:
    """One stream's place in a feed. Its viewer changes when its token follows a character."""

    feed: Feed
    viewer: Viewer

    def become(self, viewer: Viewer) -> None:
        self.feed.add(viewer)
        self.feed.remove(self.viewer)
        self.viewer = viewer


class Streams:
    def __init__(self, games: Games, log: LogReader, settings: Settings) -> None:
        self._games, self._log = games, log
        self._settings = settings
        self._feeds: dict[str, Feed] = {}
        self._open = 0
        self._by_token: Counter[tuple[str, str]] = Counter()
        self._ended = False

    async def open(self, bearer: Bearer, after: int | None) -> AsyncGenerator[Update]:
        viewer, view = await self._games.read(
            bearer.game_id, bearer, lambda visit: (visit.viewer, visit.view())
        )
        # A cursor beyond the log comes from entries that a failover lost.
        cursor = view.version if after is None else max(0, min(after, view.version))
        updates = self._follow(bearer, viewer, Update([], view, cursor))
        await anext(updates)
        return updates

    def end(self) -> None:
        self._ended = True
        for feed in self._feeds.values():
            feed.close()

    async def _follow(
        self, bearer: Bearer, viewer: Viewer, opening: Update
    ) -> AsyncGenerator[Update]:
        with self._place(bearer), self._reading(bearer.game_id, viewer) as reader:
            feed = reader.feed
            cursor, edition, rewinds = opening.cursor, 0, feed.rewinds
            behind = cursor < opening.session.version
            # `open` takes the first. The place is then held, and is given up however the stream
            # ends, even if its reader never asks for anything.
            yield opening
            yield opening
            while True:
                if not behind:
                    await feed.wait(edition)
                if feed.closed:
                    return
                recent, edition = feed.recent, feed.edition
                rewound, rewinds = rewinds != feed.rewinds, feed.rewinds
                viewer = reader.viewer
                if recent and not (behind or rewound) and recent.serves(bearer, viewer, cursor):
                    update, cursor = (
                        recent.update(viewer, cursor),
                        max(cursor, recent.head.version),
                    )
                    if update:
                        yield update
                    continue
                update = await self._read_on(bearer, reader, cursor)
                cursor, behind = update.cursor, update.cursor < update.session.version
                if update.entries or rewound or reader.viewer != viewer:
                    yield update

    async def _read_on(self, bearer: Bearer, reader: _Reader, cursor: int) -> Update:
        mark, view = await self._games.read(
            bearer.game_id, bearer, Bookmark.with_view, counted=False
        )
        reader.become(mark.viewer)
        page = await self._log.page(mark, cursor, BACKLOG_PAGE, UPDATE_BYTES)
        return Update(page.entries, view, page.next or view.version)

    @contextmanager
    def _place(self, bearer: Bearer) -> Iterator[None]:
        if self._ended:
            raise StoreAway("The service is shutting down.")
        limit, token = self._settings.max_streams, (bearer.game_id, bearer.token_id)
        if self._open >= limit:
            raise RateLimited(5000, f"The limit is {limit:,} open streams.")
        if self._by_token[token] >= MANY_STREAMS and self._open >= limit * 0.8:
            raise RateLimited(5000, "This token has its share of the open streams.")
        self._open += 1
        self._by_token[token] += 1
        try:
            with metrics.STREAMS.track_inprogress():
                yield
        finally:
            self._open -= 1
            self._by_token[token] -= 1
            if not self._by_token[token]:
                del self._by_token[token]

    @contextmanager
    def _reading(self, id: str, viewer: Viewer) -> Iterator[_Reader]:
        if id not in self._feeds:
            self._feeds[id] = Feed(self._games, id, self._settings.recheck_seconds)
        feed = self._feeds[id]
        feed.add(viewer)
        reader = _Reader(feed, viewer)
        try:
            yield reader
        finally:
            feed.remove(reader.viewer)
            if not feed.viewers:
                self._feeds.pop(id).close()
