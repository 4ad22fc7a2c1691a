import pytest

from tests.integrations.helpers import Browsers
from tests.support.browser import chromium
from tests.support.server import Server


# Playwright keeps an event loop running, which must end before other modules' tests begin.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def service():
    """Our own, because tests kill it."""
    with Server("--api-keys", "the-key") as server:
        yield server


@pytest.fixture
def browsers(browser):
    browsers = Browsers(browser)
    yield browsers
    browsers.close()
    assert browsers.errors == []
