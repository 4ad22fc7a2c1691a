"""The start page, and the links that it hands out."""

import json
import re

import pytest
import segno
from playwright.sync_api import expect

from linkboy.game.setup import EXAMPLE
from linkboy.web.network import lan_hosts, likeliest_first
from tests.support.server import bearer
from tests.web.screen import DESKTOP, LAN_NAME, MARKUP, PHONE, link

WATABOU = {
    "version": "1.2.7",
    "title": MARKUP,
    "story": "",
    "rects": [
        {"x": 0, "y": 0, "w": 1, "h": 1},
        {"x": 1, "y": -1, "w": 3, "h": 3},
        {"x": 4, "y": 0, "w": 1, "h": 1},
        {"x": 5, "y": -1, "w": 3, "h": 3},
    ],
    "doors": [
        {"x": 0, "y": 0, "dir": {"x": 1, "y": 0}, "type": 3},
        {"x": 4, "y": 0, "dir": {"x": 1, "y": 0}, "type": 99},
    ],
    "notes": [],
    "columns": [],
    "water": [],
}


def drop(screen, text):
    transfer = screen.page.evaluate_handle(
        """text => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "map.json"));
            return transfer;
        }""",
        text,
    )
    screen.page.dispatch_event("h1", "drop", {"dataTransfer": transfer})


def enter(screen):
    screen.page.get_by_role("link", name="Open the referee").click()
    expect(screen["screen"]).to_be_visible()


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_three_clicks_light_a_torch_and_the_game_is_listed_afterwards(visit, linkboy, size):
    screen = visit(linkboy.url, size)
    screen.audit()
    screen.press("Begin the delve")
    expect(screen["ready"]).to_contain_text("--host 0.0.0.0")
    screen.audit()
    enter(screen)
    screen.press("Mira lights a torch")
    expect(screen["lights"]).to_contain_text("6 Turns")

    screen.page.goto(linkboy.url)
    screen["games"].get_by_role("link", name="Delve").click()
    expect(screen["lights"]).to_contain_text("6 Turns")
    screen.page.goto(linkboy.url)
    screen.press("Forget Delve")
    screen.submit()
    expect(screen["games"]).to_be_hidden()


def test_a_dropped_map_shows_its_warnings_and_is_played(visit, linkboy):
    warnings = linkboy.http.post("/v1/dungeons/convert", json=WATABOU).json()["warnings"]
    assert warnings
    screen = visit(linkboy.url)
    drop(screen, json.dumps(WATABOU))
    expect(screen["conversion"]).to_contain_text(f"{MARKUP} · 3 areas")
    expect(screen["conversion"].locator("li")).to_have_text(warnings)
    screen.press("Begin the delve")
    enter(screen)
    expect(screen["drawing"].locator("[data-area]")).to_have_count(3)


def test_a_file_that_is_no_map_is_refused_with_the_cause(visit, linkboy):
    detail = linkboy.http.post("/v1/dungeons/convert", content='{"a": 1}').json()["detail"]
    screen = visit(linkboy.url)
    drop(screen, '{"a": 1}')
    expect(screen["problem"]).to_have_text(detail)


def test_without_a_map_the_party_moves_by_feet(visit, linkboy):
    screen = visit(linkboy.url)
    screen.page.get_by_role("radio", name="No map").check()
    screen.press("Begin the delve")
    enter(screen)
    expect(screen["map"]).to_be_hidden()
    screen.press("Go 60 feet")
    expect(screen.log).to_contain_text("60 feet")
    screen.press("Listen", "The door at hand")
    expect(screen.log.locator(".roll.secret")).to_have_count(3)
    screen.audit()


def test_from_another_device_it_takes_a_key_and_gives_a_qr_code_of_the_players_link(visit, linkboy):
    screen = visit(f"http://{LAN_NAME}:{linkboy.port}/")
    assert not screen.page.evaluate("isSecureContext")
    screen.page.get_by_label("API key").fill("wrong")
    screen.press("Begin the delve")
    expect(screen["problem"]).to_contain_text("API keys")
    screen.page.get_by_label("API key").fill("first-key")
    screen.press("Begin the delve")

    url = screen.page.get_by_role("textbox", name="Players\u2019 link").input_value()
    assert re.fullmatch(rf"http://{LAN_NAME}:\d+/play#session=[^&]+&token=[^&]+", url)
    drawn = screen.page.locator(".qr .qrline").get_attribute("d")
    assert f'd="{drawn}"' in segno.make_qr(url.encode()).svg_inline(light="#fff")
    screen.press("Copy", screen.page.locator(".invitation"))
    expect(screen.page.locator(".invitation")).to_contain_text("Copied")
    expect(visit(url, PHONE)["lights"]).to_contain_text("No light burns")


def test_on_localhost_the_players_link_uses_the_network_address(visit, linkboy):
    screen = visit(linkboy.url)
    hosts = {"hosts": ["192.168.1.7", "172.17.0.1"]}
    screen.page.route("**/network.json", lambda route: route.fulfill(json=hosts))
    screen.press("Begin the delve")
    players = screen.page.get_by_role("textbox", name="Players\u2019 link")
    expect(players).to_have_value(re.compile(rf"^http://192\.168\.1\.7:{linkboy.port}/play#"))
    screen.page.get_by_label("address").select_option("172.17.0.1")
    expect(players).to_have_value(re.compile(r"^http://172\.17\.0\.1:"))


def test_a_home_network_comes_first_and_loopback_is_left_out():
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.8.0.2", "192.168.1.7"]
    assert likeliest_first(found) == ["192.168.1.7", "10.8.0.2", "172.17.0.1"]
    assert lan_hosts("127.0.0.1") == []


def test_only_this_computer_is_told_its_addresses(linkboy):
    assert linkboy.http.get("/pages/network.json").json() == {"hosts": []}
    stranger = linkboy.http.get("/pages/network.json", headers={"Host": LAN_NAME})
    assert stranger.json() == {"hosts": None}


def test_a_qr_code_takes_a_token_and_a_short_link(game):
    def status(token, text):
        path = f"/pages/qr/{game.id}"
        return game.server.http.post(path, content=text, headers=bearer(token)).status_code

    assert status(game.tokens["referee"], link(game, "player")) == 200
    assert status("wrong", link(game, "player")) == 401
    assert status(game.tokens["referee"], "x" * 513) == 413


def test_an_export_is_imported_as_a_new_game(visit, linkboy, game):
    game.do("note", text="Carved on the lintel")
    referee = visit(link(game))
    with referee.page.expect_download() as download:
        referee.menu("Export")
    assert download.value.suggested_filename == f"{EXAMPLE['name']}.linkboy.json"

    screen = visit(linkboy.url)
    with screen.page.expect_file_chooser() as chooser:
        screen.press("Import a saved game")
    chooser.value.set_files(download.value.path())
    enter(screen)
    expect(screen.log).to_contain_text("Carved on the lintel")
    assert game.id not in screen.page.url
