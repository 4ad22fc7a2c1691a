import pytest

from tests.sessions.conftest import anyio_backend, clock, process, server  # noqa: F401
from tests.support.receiver import Receiver
from tests.webhooks.hooked import Hooked


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
async def hooked(process, receiver):  # noqa: F811
    async with Hooked.started(process, receiver) as hooked:
        yield hooked
