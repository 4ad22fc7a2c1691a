from pathlib import Path

import pytest

from tests.support import npm, redis

HERE = Path(__file__).parent


@pytest.fixture
def game(linkboy):
    return linkboy.create()


@pytest.fixture
def redis_server():
    with redis.durable() as server:
        yield server


@pytest.fixture(scope="session")
def node_modules():
    return npm.installed(HERE)
