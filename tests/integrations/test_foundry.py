"""The built zip, in real browsers, against a real service and a stand-in for Foundry."""

import json
import os
import re
import zipfile

import pytest

from tests.integrations.helpers import (
    RIVALS,
    ROOT,
    SETUP,
    build,
    count,
    cut_off,
    house_rules,
    link,
    until,
)
from tests.integrations.stand_ins.foundry import DARK, Foundry, token
from tests.support.server import Game

API = "game.modules.get('linkboy').api"
WALL = "game.scenes.get('crypt').walls.get('oak')"
MIRA, TAM, DOOR = "Scene.crypt.Token.mira", "Scene.crypt.Token.tam", "Scene.crypt.Wall.oak"
OPENS = [{"purpose": "forceDoor", "faces": [1]}]


@pytest.fixture(scope="module")
def module_zip(tmp_path_factory):
    return build("foundry", tmp_path_factory.mktemp("foundry")) / "linkboy.zip"


class Table:
    """Ann and Ben are GMs. Sam owns Mira, and Zoe owns Tam."""

    def __init__(self, world, browsers, service):
        self.world, self.browsers, self.service, self.markers = world, browsers, service, 0

    def enter(self, user, browser=None):
        page = self.browsers.open(browser or user, f"{self.world.url}/?user={user}")
        page.wait_for_function("globalThis.game?.ready")
        return page

    def play(self, **setup):
        self.game = self.service.create(SETUP, **setup)
        self.ann = self.join("ann")
        until(lambda: self.ann.evaluate(f"{API}.isScribe"))
        return self.game

    def join(self, gm):
        page = self.enter(gm)
        page.evaluate(f"link => {API}.joinGame(link, {{actorIds: ['a1', 'a2']}})", link(self.game))
        return connected(page)

    def player(self, user):
        return connected(self.enter(user))

    def settle(self, page):
        """Waits until the world has caught up with all that has happened."""
        self.markers += 1
        self.game.do("note", text=f"Marker {self.markers}.")
        until(lambda: f"Marker {self.markers}." in page.inner_text("#chat"))

    def radii(self, uuid):
        light = self.world[uuid]["light"]
        return light["bright"], light["dim"]

    @property
    def time(self):
        return self.world.setting("core/time")

    @property
    def paused(self):
        return self.world.setting("core/paused")


@pytest.fixture
def table(module_zip, browsers, service):
    with Foundry(module_zip) as world:
        yield Table(world, browsers, service)
        browsers.close()
        assert world.refused == []


def connected(page):
    page.wait_for_function(f"globalThis.game?.ready && {API}.session")
    return page


def chat(page):
    lines = page.locator("#chat p").all_text_contents()
    return [line for line in lines if not line.startswith("Marker")]


def notices(page, kind="warn"):
    return " ".join(page.locator(f"#notices .{kind}").all_text_contents())


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def click_door(page, choice=None):
    page.evaluate(f"{WALL}.update({{ds: {WALL}.ds ? 0 : 1}}).then(() => {{}})")
    if choice:
        press(page, choice)


def label(page):
    return page.evaluate(f"{API}.doorOf({WALL}).door")


def test_the_zip_has_its_manifest_and_all_that_it_names(tmp_path):
    build("foundry", tmp_path, os.environ | {"LINKBOY_MODULE_URL": "https://example.com/vtt/"})
    with zipfile.ZipFile(tmp_path / "linkboy.zip") as archive:
        manifest = json.loads(archive.read("module.json"))
        named = {"module.json", manifest["license"], *manifest["esmodules"], *manifest["styles"]}
        assert set(archive.namelist()) == named
    assert manifest == json.loads((tmp_path / "module.json").read_text())
    assert manifest["id"] == "linkboy"
    assert manifest["download"] == "https://example.com/vtt/linkboy.zip"


def test_a_gm_starts_a_game_with_the_chosen_actors(table, service):
    ann = table.enter("ann")
    press(ann, "Linkboy")
    ann.get_by_label("Tam").uncheck()
    ann.get_by_label("Innkeeper").check()
    ann.get_by_label("address").fill(f" {service.url}/ ")
    press(ann, "Start")
    until(lambda: "key" in notices(ann))

    ann.get_by_label("API key").fill("the-key")
    press(ann, "Start")
    until(lambda: "Start: done" in notices(ann, "info"))
    names = f"{API}.session?.characters.map(it => it.name)"
    until(lambda: ann.evaluate(names), ["Mira", "Innkeeper"])
    assert "the-key" not in table.world.everything_sent

    press(ann, "Linkboy")
    source = ann.locator("#linkboy-panel iframe").get_attribute("src")
    id, secret = re.fullmatch(rf"{service.url}/referee#session=(.+)&token=(.+)", source).groups()
    assert Game(service, id, {"referee": secret}).get()["you"]["role"] == "referee"
    assert secret not in table.world.everything_sent


def test_a_pasted_link_must_be_the_referees_and_finds_characters_by_name(table, service):
    game = service.create(SETUP, characters=[{"id": "mira", "name": "MIRA"}])
    ann = table.enter("ann")
    press(ann, "Join or start a game")
    for text, answer in [("mira", "whole link"), (link(game, "player"), "a player's link")]:
        ann.get_by_label("referee's link").fill(text)
        press(ann, "Join")
        until(lambda answer=answer: answer in notices(ann))

    ann.get_by_label("referee's link").fill(link(game))
    press(ann, "Join")
    connected(ann)
    assert table.world.setting("linkboy/table")["current"]["cast"] == {"a1": "mira", "a2": "a2"}
    assert [each["name"] for each in game.get()["characters"]] == ["MIRA", "Tam"]


def test_an_actor_whose_character_has_changed_party_is_not_added_again(table):
    game = table.play()
    game.do("editCharacter", characterId="tam", partyId="rivals")
    table.join("ann")
    assert table.world.setting("linkboy/table")["current"]["cast"] == {"a1": "mira", "a2": "tam"}
    assert [each["id"] for each in game.get()["characters"]] == ["mira", "tam"]


def test_players_join_as_their_own_characters_and_no_token_crosses_the_world(table):
    game = table.play()
    sam, zoe = table.player("sam"), table.player("zoe")
    assert sam.evaluate(f"{API}.session.you.characterIds") == ["mira"]
    assert zoe.evaluate(f"{API}.session.you.characterIds") == ["tam"]
    assert sam.evaluate(f"{API}.game.passTime({{turns: 1}}).catch(it => it.code)") == "forbidden"

    press(sam, "Linkboy")
    source = sam.locator("#linkboy-panel iframe").get_attribute("src")
    sams = re.fullmatch(r".*/play#session=.*&token=(.+)", source)[1]
    for secret in (sams, game.tokens["referee"]):
        assert secret not in table.world.everything_sent

    table.ann.evaluate("game.actors.get('a1').update({ownership: {sam: 0}}).then(() => {})")
    until(lambda: sam.evaluate(f"{API}.session?.you.role"), "spectator")
    assert game.request("GET", by=sams).status_code == 401


def test_the_panels_show_the_services_pages(table):
    table.play()
    for page in (table.ann, table.player("sam")):
        press(page, "Linkboy")
        body = page.frame_locator("#linkboy-panel iframe").locator("body")
        until(lambda body=body: "Mira" in body.inner_text())


def test_a_torch_lights_dims_and_goes_out_and_two_gms_tell_it_once(table):
    game = table.play()
    ben, sam = table.join("ben"), table.player("sam")
    sam.evaluate("void Hooks.on('linkboy.event', it => (window.types ??= []).push(it.type))")
    sam.evaluate(f"{API}.game.kindleLight({{characterId: 'mira'}})")
    until(lambda: table.radii(MIRA), (15, 30))
    until(lambda: table.radii("Scene.tower.Token.mira"), (4.5, 9))

    game.do("passTime", seconds=3500)
    until(lambda: table.radii(MIRA), (0, 30))
    game.do("passTime", seconds=100)
    until(lambda: table.world[MIRA]["light"], DARK)

    told = [event["text"] for event in game.events("player")][1:]
    assert "Mira's torch goes out." in told
    for page in (table.ann, ben, sam):
        until(lambda page=page: chat(page), told)
    until(lambda: sam.evaluate("types.includes('light.expired')"))
    assert table.time == 1000 + 3600


def test_a_token_gets_its_own_light_back_and_a_new_token_is_lit(table):
    game = table.play()
    own = table.world[TAM]["light"]
    game.do("kindleLight", characterId="tam")
    until(lambda: table.radii(TAM), (15, 30))
    table.ann.evaluate("it => void write('create', 'Scene.tower.Token.tam', it)", token("a2"))
    until(lambda: "Scene.tower.Token.tam" in table.world.documents)
    until(lambda: table.radii("Scene.tower.Token.tam"), (4.5, 9))

    table.ann.evaluate(f"{API}.leaveGame()")
    assert table.world[TAM]["light"] == own


def test_a_dropped_torch_burns_where_it_fell(table):
    game = table.play()
    game.do("kindleLight", characterId="mira", lightId="torch")
    until(lambda: table.radii(MIRA), (15, 30))
    game.do("dropLight", lightId="torch")
    until(lambda: table.radii(MIRA), (0, 0))
    [floor] = table.world.all("AmbientLight")
    assert (floor["x"], floor["y"], floor["config"]["dim"]) == (250, 350, 30)

    game.do("pickUpLight", lightId="torch", characterId="tam")
    until(lambda: table.radii(TAM), (15, 30))
    assert table.world.all("AmbientLight") == []


def test_a_hidden_torch_gives_no_warning(table):
    game = table.play(houseRules=house_rules(light={"shown": "hidden"}))
    game.do("kindleLight", characterId="mira")
    table.settle(table.ann)
    before = table.world[MIRA]
    game.do("passTime", seconds=3500)
    table.settle(table.ann)
    assert before["light"]["bright"] == 15
    assert table.world[MIRA] == before
    until(lambda: "Mira's torch burns low." in chat(table.ann))
    assert "burns low" not in table.world.everything_sent


def test_secrets_are_shown_to_each_gm_and_never_enter_the_world(table):
    game = table.play(characters=RIVALS)
    ben, sam = table.join("ben"), table.player("sam")
    click_door(sam, "Listen")
    until(lambda: count(game, "door.listened"), 1)
    game.do("note", text="The rivals plot.", partyId="rivals")
    game.do("kindleLight", characterId="vex")
    table.settle(sam)

    [roll] = [event["text"] for event in game.events() if event["type"] == "dice.rolled"]
    secrets = [roll, "Rivals: The rivals plot.", "Rivals: Vex's torch is lit."]
    public = ["Mira listens at the door."]
    for gm in (table.ann, ben):
        until(lambda gm=gm: sorted(chat(gm)), sorted(secrets + public))
    assert chat(sam) == public
    assert not any(secret in table.world.everything_sent for secret in secrets)


def test_text_stays_text(table):
    text = "<img src=x onerror=alert(1)> [[1d6]] @UUID[Macro.x]{go}"
    table.play().do("note", text=text)
    table.settle(table.ann)
    assert [line.replace("\u2060", "") for line in chat(table.ann)] == [text]
    assert "ENRICHED" not in table.ann.inner_text("#chat")


def test_doors_are_worked_from_the_scene_and_swing_there(table):
    game = table.play(houseRules=house_rules(doors={"force": {"target": 6}, "slip": None}))
    sam = table.player("sam")
    click_door(sam, "Open")
    until(lambda: "stuck" in notices(sam))
    assert table.world[DOOR]["ds"] == 0

    click_door(sam, "Force")
    until(lambda: table.world[DOOR]["ds"], 1)
    game.do("undo")
    until(lambda: table.world[DOOR]["ds"], 0)
    game.do("redo")
    until(lambda: sam.evaluate(f"{WALL}.ds"), 1)

    click_door(sam, "Spike open")
    until(lambda: count(game, "door.spiked"), 1)
    game.do("passTime", turns=2)
    table.settle(sam)
    assert table.world[DOOR]["ds"] == 1

    click_door(sam, "Pull the spike")
    until(lambda: count(game, "spike.removed"), 1)
    game.do("passTime", turns=1)
    until(lambda: table.world[DOOR]["ds"], 0)


def test_a_player_with_a_dead_character_works_a_door_with_the_other(table):
    game = table.play(houseRules=house_rules(doors={"force": {"target": 6}, "slip": None}))
    game.do("editCharacter", characterId="tam", status="dead")
    table.ann.evaluate("game.actors.get('a2').update({ownership: {sam: 3}}).then(() => {})")
    sam = table.player("sam")
    until(lambda: sam.evaluate(f"{API}.session?.you.characterIds"), ["mira", "tam"])
    click_door(sam, "Force")
    until(lambda: table.world[DOOR]["ds"], 1)


def test_a_gm_moves_a_door_by_hand_unless_a_character_is_selected(table):
    game = table.play()
    click_door(table.ann)
    game.do("listen", characterIds=["tam"], door=label(table.ann))
    table.settle(table.ann)
    assert table.world[DOOR]["ds"] == 1

    table.ann.evaluate("canvas.tokens.controlled = [{document: {actorId: 'a1'}}]")
    click_door(table.ann, "Shut")
    until(lambda: table.world[DOOR]["ds"], 0)


def test_a_wall_can_be_an_exit_of_the_games_map(table):
    exit = {"id": "north", "between": ["hall", "tomb"], "door": {"stuck": True}}
    areas = [{"id": "hall", "name": "Hall"}, {"id": "tomb", "name": "Tomb"}]
    game = table.play(dungeon={"areas": areas, "exits": [exit]})
    table.ann.evaluate(f"void {WALL}.setFlag('linkboy', 'exitId', 'north')")
    until(lambda: "flags" in table.world[DOOR])
    game.do("forceDoor", characterIds=["mira"], exitId="north", rolls=OPENS)
    until(lambda: table.world[DOOR]["ds"], 1)


@pytest.mark.parametrize("options", ["options", "undefined"])
def test_world_time_and_the_games_clock_move_each_other_without_an_echo(table, options):
    game = table.play()
    table.ann.evaluate(f"""() => {{
        const advance = game.time.advance.bind(game.time);
        game.time.advance = (seconds, options) => advance(seconds, {options});
    }}""")
    ben = table.join("ben")
    game.do("passTime", turns=1)
    until(lambda: ben.evaluate("game.time.worldTime"), 1600)
    for _ in range(2):
        ben.evaluate("game.time.advance(30).then(() => {})")
    until(lambda: game.get()["clock"]["elapsedSeconds"], 660)
    table.settle(ben)
    assert (table.time, count(game, "time.passed")) == (1660, 2)

    game.do("undo")  # the marker
    game.do("undo")
    until(lambda: ben.evaluate("game.time.worldTime"), 1600)
    ben.evaluate("game.time.advance(-500).then(() => {})")
    ben.evaluate("game.time.advance(365 * 86400).then(() => {})")
    until(lambda: "the game's clock did not" in notices(table.ann))
    table.settle(ben)
    assert (table.time, game.get()["clock"]["elapsedSeconds"]) == (1100 + 365 * 86400, 600)


def test_an_encounter_cuts_world_time_short(table):
    game = table.play(houseRules={"wandering": {"check": {"target": 1}}})
    table.ann.evaluate("game.time.advance(3000).then(() => {})")
    until(lambda: count(game, "encounter.pending"), 1)
    table.settle(table.ann)
    assert (table.time, game.get()["clock"]["elapsedSeconds"]) == (1600, 600)


def test_the_pause_is_shared_both_ways_without_an_echo(table):
    game = table.play(houseRules=house_rules(clock={"mode": "realtime"}))
    ben = table.join("ben")
    table.settle(ben)
    ben.evaluate("game.togglePause(false, {broadcast: true})")
    until(lambda: game.get()["clock"]["running"])
    game.do("pause")
    until(lambda: table.paused)
    game.do("resume")
    until(lambda: table.paused, False)
    table.settle(ben)
    ben.evaluate("game.togglePause(true, {broadcast: true})")
    until(lambda: game.get()["clock"]["running"], False)
    table.settle(ben)
    assert (count(game, "clock.resumed"), count(game, "clock.paused"), table.paused) == (2, 2, True)


def test_a_reload_tells_what_was_missed_and_repeats_nothing(table):
    game = table.play()
    sam = table.player("sam")
    game.do("note", text="Before.")
    game.do("note", text="An old secret.", secret=True)
    table.settle(sam)
    until(lambda: "An old secret." in chat(table.ann))
    table.ann.close()
    game.do("note", text="Meanwhile.")
    game.do("note", text="A new secret.", secret=True)

    # As if the tab had closed between a message and the note of it.
    table.world.documents["Setting.linkboy/progress"]["value"]["version"] = 1
    ann = connected(table.enter("ann"))
    sam.reload()
    table.settle(connected(sam))
    assert chat(sam) == ["Before.", "Meanwhile."]
    until(lambda: sorted(chat(ann)), ["A new secret.", "Before.", "Meanwhile."])
    assert notices(ann) == ""
    assert len(game.get("/tokens")["tokens"]) == 4


def test_one_tab_writes_however_gms_come_and_go(table):
    game = table.play()
    ben, second_tab = table.join("ben"), connected(table.enter("ann"))
    tabs = (table.ann, second_tab, ben)
    until(lambda: sum(tab.evaluate(f"{API}.isScribe") for tab in tabs), 1)
    ben.evaluate("game.time.advance(600).then(() => {})")
    until(lambda: count(game, "time.passed"), 1)
    table.settle(ben)

    table.ann.close()
    second_tab.close()
    without_link = table.enter("ann", browser="another")
    until(lambda: "lacks the referee's link" in notices(without_link, "info"))
    game.do("passTime", turns=1)
    table.settle(without_link)
    assert chat(without_link) == ["Time passes: 10 minutes."] * 2
    assert table.time == 2200


def test_a_dropped_connection_is_shown_and_mends_itself(table, service):
    game = table.play()
    table.settle(table.ann)
    with cut_off(service, table.ann):
        until(lambda: "No connection" in notices(table.ann))
        game.do("kindleLight", characterId="mira")
        game.do("note", text="A secret.", secret=True)
        table.ann.evaluate("game.time.advance(600).then(() => {})")
    until(lambda: "Connected again" in notices(table.ann, "info"))
    expected = ["A secret.", "Mira's torch is lit.", "Time passes: 10 minutes."]
    until(lambda: sorted(chat(table.ann)), expected)
    assert (table.radii(MIRA), table.time) == ((15, 30), 1600)


def test_a_rolltable_and_those_inside_it_become_the_encounter_table(table):
    def only(name, /, **result):
        return {"name": name, "formula": "1d1", "results": [{"range": [1, 1]} | result]}

    table.world.documents |= {
        "RollTable.cryptcryptcrypt0": only(
            "Crypt", name="Dead", documentUuid="RollTable.deaddeaddeaddead"
        ),
        "RollTable.deaddeaddeaddead": only("Dead", name="3 ghouls"),
    }
    game = table.play()
    press(table.ann, "Join or start a game")
    table.ann.get_by_label("API key").fill("the-key")
    table.ann.get_by_label("Encounter table").select_option(label="Crypt")
    press(table.ann, "Use this table")
    until(lambda: "Use this table: done" in notices(table.ann, "info"))
    assert game.do("rollTable")["events"][-1]["results"][-1] == "3 ghouls"


def test_the_manuals_macro_works(table):
    table.play()
    sam = table.player("sam")
    [macro] = re.findall(r"```js\n(.*?)```", (ROOT / "docs" / "foundry.md").read_text(), re.S)
    sam.evaluate(f"async () => {{ {macro} }}")
    until(lambda: notices(sam, "info"), "Let there be light.")
    until(lambda: table.radii(MIRA), (15, 30))
