"""A process's open streams. Each pulls from its own cursor, so nothing queues for a slow reader."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Collection, Iterator
from contextlib import contextmanager

from linkboy import metrics
from linkboy.game.play import Viewer
from linkboy.sessions.errors import RateLimited, StoreAway
from linkboy.sessions.feed import Feed
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Bearer
from linkboy.sessions.log_reading import LogReader
from linkboy.sessions.map_room import MapRoom
from linkboy.sessions.reader import Reader
from linkboy.sessions.results import Update
from linkboy.sessions.screens import StreamedView, Watcher
from linkboy.sessions.settings import Settings
from linkboy.sessions.visit import Visit

# A token with this many streams may not have the last fifth of the places, which are for others.
MANY_STREAMS = 100
OPENING_SECONDS = 30


class Streams:
    def __init__(self, games: Games, log: LogReader, settings: Settings) -> None:
        self._games, self._log = games, log
        self._settings = settings
        self._feeds: dict[str, Feed] = {}
        self._map_room = MapRoom(settings.cache_bytes)
        self._open = 0
        self._by_token: Counter[tuple[str, str]] = Counter()
        self._ended = False

    async def open(
        self, bearer: Bearer, after: int | None, views: Collection[StreamedView]
    ) -> AsyncGenerator[Update]:
        def who(visit: Visit) -> tuple[Viewer, int]:
            return visit.viewer, visit.play_as_stored().game.dungeon_bytes

        viewer, dungeon_bytes = await self._games.read(bearer.game_id, bearer, who)
        updates = self._follow(bearer, Watcher(viewer, frozenset(views)), after, dungeon_bytes)
        await anext(updates)
        return updates

    def end(self) -> None:
        self._ended = True
        for feed in self._feeds.values():
            feed.close()

    async def _follow(
        self, bearer: Bearer, watcher: Watcher, after: int | None, dungeon_bytes: int
    ) -> AsyncGenerator[Update]:
        with (
            self._place(bearer),
            self._map_room.held(bearer, watcher, dungeon_bytes) as count_map,
            self._reading(bearer, watcher) as reader,
        ):
            try:
                async with asyncio.timeout(OPENING_SECONDS):
                    update = await reader.first(after)
            except TimeoutError:
                raise StoreAway from None
            if update is None:
                raise StoreAway("The service is shutting down.")
            # `open` takes the first. The place is then held, and is given up however the stream
            # ends, even if its reader never asks for anything.
            yield update
            while update:
                yield update
                if (update := await reader.next()) and update.map:
                    count_map(reader.dungeon_bytes)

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
    def _reading(self, bearer: Bearer, watcher: Watcher) -> Iterator[Reader]:
        id = bearer.game_id
        if id not in self._feeds:
            self._feeds[id] = Feed(self._games, id, self._settings.recheck_seconds)
        feed = self._feeds[id]
        reader = Reader(feed, self._games, self._log, bearer, watcher)
        try:
            yield reader
        finally:
            reader.leave()
            if not feed.watchers:
                self._feeds.pop(id).close()
