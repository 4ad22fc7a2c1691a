"""One person's browser, used as they would use it."""

import re

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 800}, "is_mobile": True, "has_touch": True}
PANEL = {"viewport": {"width": 360, "height": 700}}

# The browser maps it to the test's own server. Like a LAN address, it is not a secure context.
LAN_NAME = "table.test"
MARKUP = "<img src=x onerror=alert(1)>"


def link(game, by="referee", host="127.0.0.1"):
    page = "referee" if by == "referee" else "play"
    token = game.tokens.get(by, by)
    return f"http://{host}:{game.server.port}/{page}#session={game.id}&token={token}"


def starting(text):
    return re.compile("^" + re.escape(text))


class Screen:
    def __init__(self, page, axe):
        self.page, self._axe, self.faults = page, axe, []
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        page.on("console", self._logged)
        self.dialog = page.locator("dialog[open]").last
        self.log = page.locator("#entries")

    def _logged(self, message):
        # A refusal is logged as a resource that failed to load.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def __getitem__(self, id):
        return self.page.locator(f"#{id}")

    def settle(self):
        expect(self.page.locator("main[aria-busy=true]")).to_have_count(0)

    def press(self, name, within=None):
        """By the start of its name. `within` is a locator, or the heading of a group."""
        if isinstance(within, str):
            within = self.page.get_by_role("group", name=within, exact=True)
        self.settle()
        (within or self.page).get_by_role("button", name=starting(name)).first.click()
        self.settle()

    def key(self, key):
        self.settle()
        self.page.keyboard.press(key)
        self.settle()

    def tab(self, name):
        self.settle()
        if self["tabs"].is_visible():
            self.press(name, self["tabs"])

    def menu(self, item):
        self.press("Menu")
        self.press(item, self.dialog)

    def fill(self, values):
        """Gives the open dialog's fields their values, by label."""
        for label, value in values.items():
            control = self.dialog.get_by_label(label, exact=True).locator("visible=true").first
            if value is True:
                control.check()
            elif control.evaluate("node => node.tagName") == "SELECT":
                control.select_option(label=value)
            else:
                control.fill(value)

    def submit(self, values=None):
        self.fill(values or {})
        self.dialog.locator("button.primary").click()
        expect(self.page.locator("dialog")).to_have_count(0)

    def audit(self):
        """No serious finding from axe, no user's markup as an element, no sideways scrolling."""
        self.settle()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(self._axe)
        options = {"preload": False, "resultTypes": ["violations"]}
        run = "options => axe.run(options).then(results => results.violations)"
        violations = self.page.evaluate(run, options)
        serious = [
            (each["id"], [node["html"][:200] for node in each["nodes"]])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]
        assert not serious, serious
        assert self.page.locator("[onerror], img[src=x]").count() == 0
        too_wide = """nodes => nodes.filter(n => n.scrollWidth > n.clientWidth + 1)
                                    .map(n => n.id || n.className || n.tagName)"""
        wide = self.page.locator("html, #screen, .column, dialog").evaluate_all(too_wide)
        assert not wide, wide
