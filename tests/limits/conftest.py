import sys
from contextlib import ExitStack

import pytest

from tests.support import redis

pytest.register_assert_rewrite("tests.limits.capped")


def capped(*arguments):
    if sys.platform != "linux":
        pytest.skip("The caps on memory and time need Linux.")
    from tests.limits.capped import Capped

    return Capped(*arguments)


@pytest.fixture(scope="module")
def server():
    with capped() as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def on_each_store(request):
    with ExitStack() as stack:
        arguments = ()
        if request.param == "redis":
            arguments = ("--redis-url", stack.enter_context(redis.durable()).url)
        yield stack.enter_context(capped(*arguments))
