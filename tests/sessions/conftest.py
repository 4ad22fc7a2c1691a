from contextlib import AsyncExitStack

import pytest

from linkboy.sessions.service import Sessions
from linkboy.sessions.settings import Settings
from linkboy.store import open_store
from tests.sessions.table import Table
from tests.store.helpers import Clock
from tests.support import redis


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def server():
    with redis.standalone() as server:
        yield server


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(params=["sqlite", "redis"])
async def process(request, tmp_path, server, clock):
    """Makes what one API process would have: a cache of its own and, on Redis, its connections."""
    server.client.flushall()
    async with AsyncExitStack() as stack:
        stores = []

        async def start(**settings):
            if request.param == "redis" or not stores:
                location = server.url if request.param == "redis" else tmp_path
                stores.append(await stack.enter_async_context(open_store(location, clock=clock)))
            return await stack.enter_async_context(Sessions(stores[-1], Settings(**settings)))

        yield start


@pytest.fixture
async def sessions(process):
    return await process()


@pytest.fixture
async def table(sessions):
    return await Table.start(sessions)
