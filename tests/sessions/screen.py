"""A client that knows only what its stream has told it."""

import asyncio
from contextlib import asynccontextmanager, suppress

from linkboy.game.actions import open_actions
from linkboy.game.views.map import map_view
from linkboy.sessions.screens import StreamedView
from tests.support.kept_map import laid_over, without_version
from tests.support.table import as_json


class Screen:
    def __init__(self, table, token):
        self.table, self.token = table, token
        self.session = self.map = self.actions = None
        self.updates, self.cursor = [], None
        self._updated = asyncio.Event()

    @asynccontextmanager
    async def following(self):
        """It resumes where it left off."""
        table = self.table
        stream = await table.sessions.stream(table.id, self.token, self.cursor, list(StreamedView))
        self.take(await anext(stream))
        self._task = asyncio.create_task(self._read(stream))
        try:
            yield self
        finally:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task
            await stream.aclose()

    async def _read(self, stream):
        async for update in stream:
            self.take(update)

    def take(self, update):
        update = as_json(update)
        self.updates.append(update)
        self.session, self.cursor = without_version(update["session"]), update["cursor"]
        if update["map"]:
            self.map = laid_over(self.map, update["map"])
        if update["actions"]:
            self.actions = without_version(update["actions"])
        self._updated.set()

    @property
    def views(self):
        return {"session": self.session, "map": self.map, "actions": self.actions}

    async def read_afresh(self):
        sessions, id = self.table.sessions, self.table.id
        views = {
            "session": await sessions.session(id, self.token),
            "map": await sessions.read(id, self.token, map_view),
            "actions": await sessions.read(id, self.token, open_actions),
        }
        return {name: without_version(as_json(view)) for name, view in views.items()}

    async def comes_right(self, truth=None):
        """`truth` is the same token through another process, so that reading helps nothing."""
        fresh = await (truth or self).read_afresh()
        with suppress(TimeoutError):
            async with asyncio.timeout(20):
                while self.views != fresh and not self._task.done():
                    self._updated.clear()
                    await self._updated.wait()
        if self._task.done():
            self._task.result()
        assert self.views == fresh


async def told_all(table):
    """Until the process has looked at the game afresh, and its other streams have had their say."""
    await (await table.sessions.stream(table.id, table.referee)).aclose()
    await table.log()
