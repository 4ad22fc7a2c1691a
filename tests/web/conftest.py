from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import npm
from tests.support.browser import chromium
from tests.web.screen import DESKTOP, LAN_NAME, Screen

HERE = Path(__file__).parent

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def axe():
    """The source of axe-core."""
    return (npm.installed(HERE) / "axe-core" / "axe.min.js").read_text()


@pytest.fixture(scope="module")
def browser():
    """By module, since Playwright keeps an event loop running, and other tests need their own."""
    with chromium(f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", "--no-proxy-server") as it:
        yield it


@pytest.fixture
def visit(browser, axe):
    """Opens a URL on a device of its own. Any script error, alert or CSP breach fails the test."""
    screens = []
    with ExitStack() as stack:

        def open(url, size=DESKTOP):
            context = stack.enter_context(browser.new_context(reduced_motion="reduce", **size))
            screens.append(Screen(context.new_page(), axe))
            screens[-1].page.goto(url)
            return screens[-1]

        yield open
    assert [fault for screen in screens for fault in screen.faults] == []


@pytest.fixture
def game(linkboy):
    return linkboy.create(seed="pages")
