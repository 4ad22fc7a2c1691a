import pytest

pytest.register_assert_rewrite("tests.support", "tests.faults.checks", "tests.rules.delve")


@pytest.fixture(scope="session")
def linkboy():
    """One real `linkboy serve` for every test that needs no setting of its own."""
    from tests.support.server import Server

    with Server("--api-keys", "first-key,second-key") as server:
        yield server
