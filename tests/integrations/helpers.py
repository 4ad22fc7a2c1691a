import subprocess
import time
from contextlib import contextmanager

from tests.sdk.packages import ROOT, install_workspace

SETUP = {
    "name": "Friday",
    "ruleset": "odd",
    "houseRules": {"wandering": {"enabled": False}},
    "characters": [{"id": "mira", "name": "Mira"}, {"id": "tam", "name": "Tam"}],
}
RIVALS = [*SETUP["characters"], {"id": "vex", "name": "Vex", "partyId": "rivals"}]


def build(client, directory, environment=None):
    install_workspace()
    script = ROOT / "integrations" / client / "build.js"
    subprocess.run(["node", script, directory], check=True, env=environment)
    return directory


def link(game, role="referee"):
    page = "referee" if role == "referee" else "play"
    return f"{game.server.url}/{page}#session={game.id}&token={game.tokens[role]}"


def count(game, type):
    return sum(event["type"] == type for event in game.events())


def house_rules(**rules):
    return SETUP["houseRules"] | rules


class Browsers:
    """Each person has a browser of their own, with its own storage."""

    def __init__(self, browser):
        self.browser, self.contexts, self.errors = browser, {}, []

    def open(self, person, url):
        if person not in self.contexts:
            self.contexts[person] = self.browser.new_context()
        page = self.contexts[person].new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.goto(url)
        return page

    def close(self):
        for context in self.contexts.values():
            context.close()


def until(read, expected=True):
    deadline = time.monotonic() + 60
    while (found := read()) != expected:
        assert time.monotonic() < deadline, f"{found!r} never became {expected!r}"
        time.sleep(0.05)


@contextmanager
def cut_off(service, *pages):
    """Their streams break, and they cannot reach the service, though the test can."""
    for page in pages:
        page.route(f"{service.url}/**", lambda route: route.abort())
    service.kill()
    service.start()
    yield
    for page in pages:
        page.unroute_all()
