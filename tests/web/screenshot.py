"""Retakes docs/screenshot.png: the referee's screen, part of the way into the sample dungeon."""

from pathlib import Path

from tests.support.browser import chromium
from tests.support.server import Server
from tests.web.screen import DESKTOP, link

PARTY = {"Mira": "elf", "Tam": "human", "Brokk": "dwarf", "Pip": "halfling"}
SUPPLIES = {"torch": 6, "lantern": 1, "oil": 2, "spike": 4, "food": 3}


def rolls(**faces):
    return [{"purpose": purpose, "faces": each} for purpose, each in faces.items()]


def main():
    with Server() as server, chromium() as browser:
        dungeon = server.http.get("/pages/sample.json").json()
        characters = [
            {"name": name, "species": species, "supplies": SUPPLIES}
            for name, species in PARTY.items()
        ]
        setup = {"name": dungeon["name"], "ruleset": "odd", "seed": "screenshot"}
        game = server.create(setup, dungeon=dungeon, characters=characters)
        game.do("kindleLight", characterId="mira", kind="torch")
        game.do("kindleLight", characterId="brokk", kind="lantern")
        game.do("move", exitId="landing-east")
        game.do("passTime", turns=2.5, rolls=rolls(wandering=[2, 4]))
        game.do("listen", characterIds=["mira"], exitId="hall-north", rolls=rolls(listen=[2]))
        game.do("passTime", turns=0.25, rolls=rolls(wandering=[3]))
        game.do("forceDoor", characterIds=["tam"], exitId="hall-north", rolls=rolls(forceDoor=[5]))
        page = browser.new_page(**DESKTOP)
        page.goto(link(game))
        page.locator("#drawing svg").wait_for()
        page.screenshot(path=Path(__file__).parents[2] / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
