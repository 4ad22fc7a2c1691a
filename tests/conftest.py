import pytest

pytest.register_assert_rewrite("tests.support", "tests.faults.checks", "tests.rules.delve")


@pytest.fixture(scope="session")
def linkboy():
    """One real `linkboy serve` for every test that needs no setting of its own."""
    from tests.support.receiver import Receiver
    from tests.support.server import Server

    keys = "--api-keys", "first-key,second-key"
    with Receiver() as receiver, Server(*keys, "--webhook-prefixes", receiver.prefix) as server:
        server.webhook_url = receiver.url
        yield server
