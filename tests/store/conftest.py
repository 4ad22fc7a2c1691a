import pytest

from tests.support import redis


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture
def server():
    with redis.standalone() as server:
        yield server
