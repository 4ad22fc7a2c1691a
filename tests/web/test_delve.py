"""A referee and two players delve the sample dungeon, through the pages alone."""

import json
import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from linkboy import rulesets
from tests.web.screen import DESKTOP, LAN_NAME, MARKUP, PHONE

SAMPLE = json.loads((files("linkboy.rulesets") / "sample_dungeon.json").read_text())
VISITED = ("landing", "hall", "dipping")

# Real dice that open a door, surprise nobody and make a lure work.
DICE = {
    "odd": ("1", "6", "1"),
    "talysman": ("6", "6", "6"),
    "lumina": ("6 6", "6", "1"),
    "bx": ("1", "6", "1"),
    "hazard": ("1", "6", "1"),
    "srd5": ("20", "6", "1"),
}


def secrets():
    """Every note, and all that lies beyond the visited areas."""
    beyond = [area for area in SAMPLE["areas"] if area["id"] not in VISITED]
    things = [
        each for area in beyond for kind in ("traps", "treasure") for each in area.get(kind, [])
    ]
    notes = [each.get("notes") for each in (SAMPLE, *SAMPLE["areas"], *SAMPLE["exits"])]
    names = [each["name"] for each in (*beyond, *things)]
    return [text[:30] for text in (*notes, *names, "waxen dead") if text]


def start(visit, linkboy, ruleset, size):
    referee = visit(linkboy.url, size)
    page = referee.page
    page.get_by_role("radio", name=rulesets.shipped()[ruleset].name).first.check()
    page.get_by_label("Name of the game").fill(MARKUP)
    page.get_by_label("Character\u2019s name").nth(1).fill(MARKUP)
    page.get_by_label("Remove this character").last.click()
    referee.press("Begin the delve")
    page.get_by_role("link", name="Open the referee").click()
    expect(referee["title"]).to_have_text(MARKUP)
    return referee


def invite(referee, name):
    referee.menu("Share")
    referee.dialog.get_by_text("Make a link").click()
    referee.fill({name: True})
    referee.press("Make the link")
    url = referee.dialog.get_by_role("textbox", name=f"Link: {name}").input_value()
    referee.press("Close")
    return url.replace("127.0.0.1", LAN_NAME)


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("ruleset", rulesets.shipped())
def test_a_delve(visit, linkboy, ruleset, size):
    rules, (opens, alert, lured) = rulesets.shipped()[ruleset], DICE[ruleset]
    go = "Go together" if rules.rounds else "Go"
    referee = start(visit, linkboy, ruleset, size)
    referee.menu("House rules")
    referee.submit({"Wandering checks": "No"})
    mira, other = (visit(invite(referee, name), size) for name in ("Mira", MARKUP))
    table = (referee, mira, other)

    def all_see(panel, text):
        for screen in table:
            expect(screen[panel]).to_contain_text(text)

    def all_have_mapped(name):
        for screen in table:
            screen.tab("Map")
            expect(screen["drawing"]).to_contain_text(name)
            screen.tab("Act")

    all_see("lights", "No light burns")
    other.press(f"{MARKUP} lights a torch")
    all_see("lights", f"{MARKUP}\u2019s torch")
    referee.press(go, "East arch")
    all_have_mapped("Hall of Wicks")

    mira.press("Listen", "North door")
    all_see("entries", "listen")
    if rules.rounds:
        expect(mira["turn"]).to_contain_text("Your turn, Mira")
        expect(other["turn"].get_by_role("button")).to_have_count(0)
        mira.press("End turn")
        expect(other["turn"]).to_contain_text(f"Your turn, {MARKUP}")
        other.press("End turn")
        all_see("turn", "Round 2")
    other.press("Note")
    other.submit({"Text": f"Chalked on the door: {MARKUP}"})
    all_see("entries", f"Chalked on the door: {MARKUP}")

    referee.press("Real dice")
    referee.press("Force: ", "North door")
    referee.submit({"Force door": opens})
    referee.press(go, "North door")
    all_have_mapped("Dipping Room")
    referee.press("Start an encounter")
    surprise = {"Party surprise": alert} if rules.surprise.party else {}
    faces = ["2" if rules.light.limits_sight else "3"] * int(rules.distance.dice[0])
    referee.submit(surprise | {"Distance": " ".join(faces)})
    all_see("encounter", "Tallow rats")
    expect(referee.log).to_contain_text("secret")
    mira.press("Flee")
    all_see("encounter", "The chase")
    expect(mira["encounter"]).to_contain_text(re.compile(r"\d+ ft behind"))
    expect(mira["encounter"]).to_contain_text("% lures the mindless")
    expect(referee["encounter"]).to_contain_text("Caught at 0 ft")
    referee.audit()
    mira.audit()

    referee.press("Drop food")
    referee.submit({"Lure": lured})
    for screen in table:
        expect(screen["encounter"]).to_be_hidden()
    referee.press("Undo")
    all_see("encounter", "The chase")
    referee.press("End the encounter")
    all_see("entries", "The encounter is over")

    other.tab("Map")
    expect(other["drawing"].locator(".party title")).to_have_text(f"Mira, {MARKUP}")
    other.audit()
    for player in (mira, other):
        everything = player.page.evaluate("document.documentElement.textContent")
        everything += player.page.content()
        assert [secret for secret in secrets() if secret in everything] == []
        assert player.page.locator(".secret, .trap, .creatures").count() == 0
        drawn = player["drawing"].locator("[data-area]")
        assert {*drawn.evaluate_all("nodes => nodes.map(n => n.dataset.area)")} == {*VISITED}
    expect(referee["drawing"]).to_contain_text("Chapel of the Last Flame")
