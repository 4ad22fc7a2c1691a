"""A page fetches only what it shows, and never goes on showing what is out of date."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.screen import DESKTOP, PHONE, link

LIT = "url(#lb-lit)"


@pytest.fixture
def watch(visit, game):
    """Opens a page whose timers stand still. `asked` lists what it fetches from then on."""

    def open(by, size=DESKTOP):
        screen = visit("about:blank", size)
        screen.page.clock.install(time=0)
        screen.page.goto(link(game, by))
        expect(screen["place"]).to_contain_text("Hall")
        if size is DESKTOP:
            expect(screen["drawing"]).to_contain_text("Hall")
        screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 10)
        screen.asked = []

        def note(request):
            if request.method == "GET" and (path := request.url.partition(game.path)[2]):
                screen.asked.append(path)

        screen.page.on("request", note)
        return screen

    return open


def floor(screen):
    return screen["drawing"].locator("[data-area=hall] path").last


@pytest.mark.parametrize(
    ("by", "views"),
    [("referee", ["/actions", "/map"]), ("player", ["/actions", "/map"]), ("spectator", ["/map"])],
)
def test_a_burst_of_commands_costs_one_fetch_of_each_view_on_show(watch, game, by, views):
    screen = watch(by)
    for _ in range(9):
        game.do("passTime", seconds=60)
    game.do("editCharacter", characterId="mira", coins=7)
    expect(screen.log).to_contain_text("updates Mira")
    screen.page.clock.run_for(100)
    expect(screen["party"]).to_contain_text("7 coins")
    assert sorted(screen.asked) == views


def test_commands_that_never_pause_are_shown_within_a_second(watch, game):
    screen = watch("referee")
    for number in range(21):
        game.do("note", text=f"Note {number}.")
        expect(screen.log).to_contain_text(f"Note {number}.")
        screen.page.clock.run_for(50)
    expect(screen["toolbar"].get_by_text("Undo")).to_have_attribute("aria-disabled", "false")


def test_the_map_is_drawn_again_only_when_it_has_changed(watch):
    referee = watch("referee")
    referee.press("+1 Turn")
    referee.press("Mira lights a torch")
    expect(floor(referee)).to_have_attribute("fill", LIT)
    assert sorted(referee.asked) == ["/actions", "/actions", "/map", "/map", "/map.svg"]
    referee.press("Undo")
    expect(floor(referee)).not_to_have_attribute("fill", LIT)


def test_a_phone_draws_the_map_only_on_its_tab(watch):
    player = watch("player", PHONE)
    player.tab("Map")
    expect(player["drawing"]).to_contain_text("Hall")
    player.tab("Act")
    player.press("Mira lights a torch")
    assert player.asked.count("/map.svg") == 1
    player.tab("Map")
    expect(floor(player)).to_have_attribute("fill", LIT)


def test_a_player_sees_what_changed_without_a_word_to_them(watch, game):
    game.do("addCharacter", character={"name": "Vex", "partyId": "rivals"})
    game.do("kindleLight", characterId="mira", kind="torch")
    player = watch("player")
    heard = game.events("player")
    game.do("rest", partyId="rivals")
    assert game.events("player") == heard
    player.page.clock.resume()
    expect(player["lights"]).to_contain_text("5 Turns")


def test_a_dialog_has_the_rules_as_they_now_are(visit, game):
    referee = visit(link(game))
    change = {"houseRules": {"light": {"kinds": {"torch": {"seconds": 1800}}}}}
    for command, input, minutes in (("changeHouseRules", change, "30"), ("undo", {}, "60")):
        game.do(command, **input)
        referee.press("House rules")
        expect(referee.dialog.get_by_label("Minutes in a torch")).to_have_value(minutes)
        referee.key("Escape")


def test_a_view_that_never_comes_is_reported_and_fetched_again(watch, game):
    referee, hung = watch("referee"), []
    referee.page.route("**/actions", lambda route: hung.append(route), times=1)
    game.do("passTime", turns=1)
    expect(referee.log).to_contain_text("Time passes")
    with referee.page.expect_request("**/actions"):
        referee.page.clock.run_for(100)
    referee.page.clock.run_for(15_000)
    expect(referee["connection"]).to_contain_text("connection is lost")
    referee.page.clock.run_for(2000)
    expect(referee["clock"]).to_contain_text("Turn 2")
    expect(referee["connection"]).to_be_empty()


def test_a_game_that_goes_back_in_a_failover_is_shown_as_it_now_is(visit, game):
    """The service then sends the older view by itself, on the stream that is open."""
    views = [game.get() | {"version": 9, "name": "Lost"}, game.get() | {"name": "Kept"}]
    body = "".join(f"event: session\ndata: {json.dumps(view)}\n\n" for view in views)
    referee = visit("about:blank")
    referee.page.route("**/stream*", lambda route: route.fulfill(body=body))
    referee.page.goto(link(game))
    expect(referee["title"]).to_have_text("Kept")
