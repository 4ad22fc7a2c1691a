"""Keeping up with the game, whatever the connection does; and being framed."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.screen import PANEL, PHONE, link


def test_an_update_keeps_typing_focus_and_open_folds(visit, game):
    game.do("kindleLight", characterId="mira", kind="torch")
    referee = visit(link(game))
    referee["lights"].get_by_text("Mira\u2019s torch").click()
    douse = referee.page.get_by_role("button", name="Douse")
    douse.focus()
    game.do("passTime", turns=1)
    expect(referee["lights"]).to_contain_text("5 Turns")
    expect(douse).to_be_focused()

    referee.press("Note")
    referee.page.keyboard.type("Half a th")
    game.do("passTime", turns=1)
    expect(referee["lights"]).to_contain_text("4 Turns")
    referee.page.keyboard.type("ought")
    referee.submit()
    assert game.events()[-1]["text"] == "Half a thought"


def test_a_lost_connection_is_shown_and_mends_with_each_entry_once(visit):
    with Server() as server:
        game = server.create()
        player = visit(link(game, "player"), PHONE)
        game.do("note", text="Before")
        expect(player["latest"]).to_have_text("Before")
        server.kill()
        expect(player["connection"]).to_contain_text("connection is lost")
        server.start()
        game.do("note", text="After")
        expect(player["latest"]).to_have_text("After")
        expect(player["connection"]).to_be_empty()
        told = [event["text"] for event in game.events("player")]
        assert sorted(player.log.locator("p").all_text_contents()) == sorted(told)


@pytest.mark.parametrize("broken_off", [False, True])
def test_a_command_whose_answer_is_lost_happens_once(visit, game, broken_off):
    def lose(route):
        answer = route.fetch()
        route.fulfill(body=answer.body()[:9]) if broken_off else route.abort()

    referee = visit(link(game))
    referee.page.route("**/pass-time", lose, times=1)
    referee.press("+1 Turn")
    expect(referee["clock"]).to_contain_text("Turn 2")
    expect(referee["refusal"]).to_be_empty()
    assert game.get()["clock"]["turn"] == 2


def test_a_real_time_torch_counts_down_on_a_device_whose_clock_is_wrong(visit, linkboy):
    game = linkboy.create(ruleset="lumina")
    game.do("kindleLight", characterId="mira", kind="torch")
    player = visit("about:blank", PHONE)
    player.page.clock.set_fixed_time(1_000_000)
    player.page.goto(link(game, "player"))
    reading = player["lights"].locator(".reading")
    expect(reading).to_have_text("1:00:00")
    player.page.clock.set_fixed_time(1_000_600)
    game.do("resume")
    expect(player["clock"]).not_to_contain_text("paused")
    player.page.clock.set_fixed_time(1_000_600 + 30 * 60 + 1)
    expect(reading).to_contain_text("29:")


def test_a_long_log_opens_at_its_end_and_pages_back(visit, game):
    for number in range(250):
        game.do("note", text=f"Note {number}.")
    player = visit(link(game, "player"))
    expect(player.log.locator("li")).to_have_count(200)
    player.press("Earlier")
    notes = [f"Note {number}." for number in reversed(range(250))]
    expect(player.log.locator("p", has_text="Note")).to_have_text(notes)
    expect(player["earlier"]).to_be_hidden()


def test_a_shared_screen_watches_and_has_nothing_to_press(visit, game):
    game.do("kindleLight", characterId="mira", kind="torch")
    screen = visit(link(game, "spectator"))
    expect(screen["drawing"]).to_contain_text("Hall")
    expect(screen.page.locator("button.action")).to_have_count(0)
    screen.audit()


def test_the_players_page_will_not_show_the_referees_view(visit, game):
    screen = visit(link(game, game.tokens["referee"]))
    expect(screen.page.get_by_text("This is the referee\u2019s link.")).to_be_visible()
    assert "Tomb" not in screen.page.content()


@pytest.mark.parametrize(
    ("fragment", "message"), [("", "cut short"), ("#session=a&token=b", "does not open a game")]
)
def test_a_bad_link_says_so(visit, linkboy, fragment, message):
    expect(visit(f"{linkboy.url}/play{fragment}").page.get_by_text(message)).to_be_visible()


def test_no_token_leaves_the_fragment_but_as_a_header(visit, game):
    referee, urls = visit("about:blank"), []
    referee.page.on("request", lambda request: urls.append(request.url.partition("#")[0]))
    referee.page.goto(link(game))
    referee.press("+1 Turn")
    referee.press("Share")
    assert any("/stream" in url for url in urls)
    assert all(url.startswith(game.server.url) for url in urls)
    assert not any(game.tokens["referee"] in url for url in urls)


@pytest.mark.parametrize("path", ["/", "/referee", "/play"])
def test_the_policy_allows_only_our_own_files(linkboy, path):
    policy = linkboy.http.get(path).headers["content-security-policy"]
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "'self'"}
    assert ("frame-ancestors" in policy) is (path == "/")


@pytest.mark.parametrize("by", ["referee", "player"])
def test_a_page_works_in_another_sites_side_panel(visit, game, by):
    class Vtt(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("content-type", "text/html")
            self.end_headers()
            self.wfile.write(f'<iframe width=300 height=640 src="{link(game, by)}">'.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Vtt) as vtt:
        threading.Thread(target=vtt.serve_forever, daemon=True).start()
        host = visit(f"http://localhost:{vtt.server_port}", PANEL)
        vtt.shutdown()
    frame = host.page.frame_locator("iframe")
    frame.get_by_role("button", name="Mira lights a torch").click()
    expect(frame.locator("#lights")).to_contain_text("6 Turns")
    assert frame.locator("html").evaluate("node => node.scrollWidth") == 300


def test_an_undo_strikes_out_its_entry_and_takes_a_note_off_the_players_screens(visit, game):
    referee, player = visit(link(game)), visit(link(game, "player"))
    game.do("passTime", turns=1)
    game.do("note", text="The duke did it.")
    expect(player.log).to_contain_text("duke")
    game.do("undo")
    game.do("undo")
    expect(player.log).not_to_contain_text("duke")
    expect(player.log.locator(".undone p")).to_have_text(["Time passes: 10 minutes."])
    expect(referee.log.locator(".undone")).to_contain_text(["duke", "10 minutes"])
    referee.audit()
    game.do("redo")
    game.do("redo")
    expect(player.log).to_contain_text("duke")
    expect(player.log.locator(".undone")).to_have_count(0)
    expect(player.log.locator("li")).to_have_count(len(game.get("/log", "player")["entries"]))


def test_the_log_is_cleared_only_after_it_has_been_saved(visit, game):
    game.do("note", text="Long ago.")
    referee = visit(link(game))
    with referee.page.expect_download() as saving:
        referee.menu("Clear the log")
    assert "Long ago." in saving.value.path().read_text()
    assert game.events()[-1]["text"] == "Long ago."
    referee.submit()
    assert [event["type"] for event in game.events()] == ["log.trimmed"]
