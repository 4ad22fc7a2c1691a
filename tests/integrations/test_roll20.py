"""The built userscript and Mod, in real browsers, against a real service and a stand-in Roll20."""

import html
import re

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
from tests.integrations.stand_ins.roll20 import Roll20

BOX = "#textchat-input textarea"
UNSURPRISED_AND_FAR = [
    {"purpose": "partySurprise", "faces": [6]},
    {"purpose": "distance", "faces": [4, 4]},
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build("roll20", tmp_path_factory.mktemp("roll20"))


class Table:
    """Ann and Ben are GMs, and Sam is a player."""

    def __init__(self, room, browsers, service):
        self.room, self.browsers, self.service, self.markers = room, browsers, service, 0

    def open(self, person, path):
        page = self.browsers.open(person, self.room.url + path)
        page.wait_for_function("globalThis.loaded")
        return page

    def enter(self, user, more=""):
        return self.open(user, f"/editor/?user={user}{more}")

    def mod(self):
        return self.open("mod", "/sandbox/")

    def play(self, **setup):
        self.game = self.service.create(SETUP, **setup)
        self.ann = self.connect("ann")
        return self.game

    def connect(self, gm):
        greetings = self.greetings
        page = self.enter(gm, "&bridge")
        page.once("dialog", lambda dialog: dialog.accept(link(self.game)))
        enter(page, "!linkboy connect")
        until(lambda: page.evaluate("true") and self.greetings, greetings + 1)
        return page

    def come_back(self, gm):
        greetings = self.greetings
        page = self.enter(gm, "&bridge")
        until(lambda: self.greetings, greetings + 1)
        return page

    def said(self, kind):
        """What the bridge has said, as it reads."""
        texts = [html.unescape(each["content"]) for each in self.room.chat if each["type"] == kind]
        return [text.removeprefix("Linkboy: ") for text in texts if text.startswith("Linkboy: ")]

    @property
    def greetings(self):
        return sum(text.startswith("Following") for text in self.said("whisper"))

    @property
    def aloud(self):
        return [text for text in self.said("general") if "Marker" not in text]

    @property
    def whispered(self):
        return [text for text in self.said("whisper") if not text.startswith("Following")]

    def settle(self, page):
        """Waits until all that this person has said so far is carried out, and told."""
        self.markers += 1
        macro(page, f"/w gm !linkboy note Marker {self.markers}")
        until(lambda: any(text.endswith(f"Marker {self.markers}") for text in self.said("general")))


@pytest.fixture
def table(built, browsers, service):
    with Roll20(built) as room:
        table = Table(room, browsers, service)
        yield table
        browsers.close()
        assert room.interpreted == []
        assert table.game.tokens["referee"] not in str(room.chat)


def enter(page, text):
    page.fill(BOX, text)
    page.press(BOX, "Enter")


def macro(page, text):
    page.evaluate("text => say(text)", text)


def radii(mod, id):
    values = mod.evaluate("id => getObj('graphic', id).values", id)
    return tuple(
        values[f"{kind}_light_distance"] if values[f"emits_{kind}_light"] else None
        for kind in ("bright", "low")
    )


def test_a_torch_lights_dims_and_goes_out(table):
    mod = table.mod()
    game = table.play()
    sam = table.enter("sam")
    enter(sam, "!linkboy torch mi")
    until(lambda: radii(mod, "mira"), (15, 30))
    mod.evaluate("void createObj('graphic', {id: 'late', represents: 'c1', pageid: 'crypt'})")
    assert (radii(mod, "late"), radii(mod, "tam")) == ((15, 30), (None, None))

    game.do("passTime", seconds=3500)
    until(lambda: radii(mod, "mira"), (None, 30))
    enter(table.ann, "!linkboy turn")
    until(lambda: radii(mod, "mira"), (None, None))
    assert "Mira's torch goes out." in table.aloud
    assert table.aloud == [event["text"] for event in game.events("player")][1:]


def test_a_light_with_a_dim_reach_is_bright_to_its_whole_radius(table):
    mod = table.mod()
    table.play().do("kindleLight", characterId="mira", radiusFeet=20, dimFeet=20)
    until(lambda: radii(mod, "mira"), (20, 40))


def test_with_no_names_those_who_can_act_do(table):
    game = table.play()
    game.do("editCharacter", characterId="tam", status="dead")
    enter(table.ann, "!linkboy listen at oak")
    until(lambda: count(game, "door.listened"), 1)


def test_a_hidden_torch_gives_no_warning(table):
    mod = table.mod()
    game = table.play(houseRules=house_rules(light={"shown": "hidden"}))
    game.do("kindleLight", characterId="mira")
    until(lambda: radii(mod, "mira"), (15, 30))
    game.do("passTime", seconds=3500)
    enter(table.enter("sam"), "!linkboy status")
    until(lambda: "Turn 6. Mira's torch: burning." in table.aloud)
    enter(table.ann, "!linkboy status")
    until(lambda: table.whispered, ["Mira's torch burns low.", "Turn 6. Mira's torch: 2 min."])
    assert radii(mod, "mira") == (15, 30)


def test_secrets_are_whispered(table):
    game = table.play(characters=RIVALS)
    sam = table.enter("sam")
    enter(sam, "/w gm !linkboy listen Mira at Oak")
    table.settle(sam)
    game.do("note", text="The rivals plot.", partyId="rivals")
    game.do("note", text="One line.\nAnd another.", secret=True)
    table.settle(sam)

    [roll] = [event["text"] for event in game.events() if event["type"] == "dice.rolled"]
    assert table.whispered == [roll, "Rivals: The rivals plot.", "One line. And another."]
    assert table.aloud == ['Mira listens at the door "oak".']
    assert "another" not in sam.inner_text("#textchat")


def test_only_the_gm_has_the_referees_authority(table):
    mod = table.mod()
    game = table.play()
    sam = table.enter("sam")
    tries = ["!linkboy turn", "/w gm !linkboy undo", '!linkboy do note {"text":"x","secret":true}']
    for number, text in enumerate(tries, 1):
        sam.evaluate("text => say(text, '(To GM)')", text)
        until(lambda: len(table.aloud), number)
    assert all("referee" in text for text in table.aloud)
    macro(sam, "!linkboy-lights %5B%7B%22name%22%3A%22Tam%22%2C%22dimFeet%22%3A9%7D%5D")
    macro(sam, "!linkboy note Last.")
    until(lambda: any(text.endswith(": Last.") for text in table.aloud))
    assert (count(game, "time.passed"), radii(mod, "tam")) == (0, (None, None))

    enter(table.ann, "!linkboy turn")
    macro(table.ann, "/w gm !linkboy turn 2")
    macro(table.ann, "!linkboy turn 0.5")
    until(lambda: game.get()["clock"]["elapsedSeconds"], 2100)


def test_the_link_and_other_tokens_stay_out_of_chat(table):
    game = table.play()
    for text in (f"Here: {link(game)}", "!linkboy do invite", f"!linkboy connect {link(game)}x"):
        enter(table.ann, text)
    until(lambda: len(table.whispered), 3)
    assert "It was not sent" in table.whispered[0]
    assert table.whispered[1].startswith("You may do: passTime")


@pytest.mark.parametrize(
    "text",
    [
        "!linkboy turn",
        "x\n!linkboy turn\r/roll 1d6",
        "[[1d6]] @{Mira|hp} %{Mira|attack} ?{Why} &{template:x} {{a=b}} #macro",
        "[Click](!linkboy turn) **loud** `code` <b>bold</b> &#91;&#91;1d6&#93;&#93;",
    ],
)
def test_text_stays_text(table, text):
    game = table.play()
    game.do("note", text=text)
    until(lambda: table.aloud, [" ".join(text.split())])
    table.settle(table.ann)
    assert " ".join(text.split()) in table.ann.inner_text("#textchat")
    assert count(game, "time.passed") == 0


def test_the_gms_draft_and_speaker_are_left_alone(table):
    game = table.play()
    table.ann.select_option("#speakingas", label="Innkeeper")
    table.ann.fill(BOX, "!linkboy tur")
    game.do("note", text="Drip.")
    until(lambda: table.aloud, ["Drip."])
    assert table.ann.input_value(BOX) == "!linkboy tur"
    assert table.ann.input_value("#speakingas") == "character|innkeeper"
    assert {each["who"] for each in table.room.chat} == {"ann"}


def test_a_reload_tells_what_was_missed_and_replays_no_command(table):
    game = table.play()
    sam = table.enter("sam")
    macro(table.ann, "/w gm !linkboy turn")
    table.settle(table.ann)
    table.ann.close()
    enter(sam, "/w gm !linkboy torch Mira")
    game.do("note", text="Meanwhile.")

    ann = table.come_back("ann")
    table.settle(sam)
    ann.evaluate("const log = document.querySelector('.content'); log.innerHTML = log.innerHTML")
    table.settle(sam)
    assert table.aloud == ["Time passes: 10 minutes.", "Meanwhile."]
    assert table.said("general").count("Note from a player: Marker 2") == 1


def test_connecting_while_the_tab_still_loads_takes_the_game_up_once(table):
    browser = table.enter("ann").context
    browser.add_init_script("setInterval = (look) => void (globalThis.lookForChat = look)")
    table.play()
    table.ann.evaluate("lookForChat()")
    table.game.do("note", text="Drip.")
    until(lambda: table.aloud, ["Drip."])
    assert table.greetings == 1


def test_of_two_gms_only_the_newest_tab_carries_the_game(table):
    game = table.play()
    ben, sam = table.connect("ben"), table.enter("sam")
    enter(sam, "/w gm !linkboy torch Mira")
    table.settle(sam)
    until(lambda: table.whispered, ["Another tab now carries the game. Reload to take it back."])
    enter(table.ann, "!linkboy turn")
    until(lambda: len(table.aloud), 2)

    table.ann.close()
    game.do("note", text="Told by Ben.")
    table.settle(ben)
    ben.close()
    table.come_back("ann")
    table.settle(sam)
    assert table.aloud == ["Mira's torch is lit.", "Time passes: 10 minutes.", "Told by Ben."]


def test_another_campaign_does_not_get_the_game(table):
    table.play()
    table.ann.close()
    enter(table.enter("ann", "&bridge&campaign=2"), "!linkboy status")
    until(lambda: table.whispered, ["No game yet. Type !linkboy connect."])


def test_a_dropped_connection_is_shown_and_mends_itself(table, service):
    game = table.play()
    table.settle(table.ann)
    with cut_off(service, table.ann):
        table.ann.get_by_text("No connection").wait_for()
        game.do("kindleLight", characterId="mira")
    until(lambda: table.aloud, ["Mira's torch is lit."])
    assert table.whispered == ["No connection to the service. Trying again.", "Connected again."]


def test_disconnecting_puts_the_lights_out_and_forgets_the_link(table):
    mod = table.mod()
    game = table.play()
    enter(table.ann, "!linkboy lantern Tam")
    until(lambda: radii(mod, "tam"), (15, 30))
    enter(table.ann, "!linkboy disconnect")
    until(lambda: radii(mod, "tam"), (None, None))
    assert game.tokens["referee"] not in table.ann.evaluate("JSON.stringify(localStorage)")


def test_mistakes_are_named(table):
    table.play(characters=[{"name": "Mira"}, {"name": "Milo"}])
    for text in ("torch mi", "torch Bob", "douse Mira", "turn soon", "do rest {", "constructor"):
        enter(table.ann, f"!linkboy {text}")
    until(
        lambda: table.whispered,
        [
            '"mi" could be Mira, Milo.',
            'Nobody is called "Bob". There are Mira, Milo.',
            "Mira has no burning light.",
            "Begin with the number of Turns.",
            'The input must be JSON, such as {"turns": 1}.',
            "There is no such command. Try !linkboy help.",
        ],
    )


def test_a_command_is_not_carried_out_with_some_of_its_words_ignored(table):
    game = table.play()
    unused = {
        "turn 2 hours": "hours",
        "rest 3": "3",
        "move 60 Mira": "Mira",
        "move Tam via a": "Tam",
    }
    for text in [*unused, "turn 2 Turns", "move 60 ft", "search 20 feet Mira"]:
        enter(table.ann, f"!linkboy {text}")
    refusals = [f'This command cannot use "{each}". Try !linkboy help.' for each in unused.values()]
    until(lambda: table.whispered[:4], refusals)
    until(lambda: game.get()["clock"]["elapsedSeconds"], 1200 + 150 + 1200)


def test_the_mod_makes_macros_that_work(table):
    mod = table.mod()
    game = table.play()
    for _ in range(2):
        enter(table.ann, "!linkboy macros")
    until(lambda: len(table.whispered), 16)
    until(lambda: mod.evaluate("findObjs({type: 'macro'}).length"), 7)
    for action in mod.evaluate("findObjs({type: 'macro'}).map(it => it.get('action'))"):
        macro(table.ann, re.sub(r"\?\{.*\}", "oak", re.sub(r"@\{.*?\}", "Mira", action)))
    table.settle(table.ann)
    done = ["light.kindled", "door.listened", "door.forced", "door.spiked", "time.passed"]
    assert [count(game, type) for type in done] == [1] * 5
    assert game.get()["clock"]["elapsedSeconds"] < 600


def test_every_command_in_the_manual_works_and_help_lists_no_other(table):
    rules = house_rules(clock={"mode": "realtime"}, doors={"stuck": False, "force": {"target": 6}})
    game = table.play(houseRules=rules)
    manual = (ROOT / "docs" / "roll20.md").read_text().partition("## Commands")[2]
    examples = re.findall(r"`(!linkboy [^`]+)`", "".join(re.findall(r"^\|.*", manual, re.M)))
    for example in examples:
        if example == "!linkboy dismiss":
            game.do("checkWandering", rolls=[{"purpose": "wandering", "faces": [6]}])
        if example == "!linkboy flee":
            game.do("startEncounter", rolls=UNSURPRISED_AND_FAR)
        version = game.get()["version"]
        enter(table.ann, example)
        if example != "!linkboy status":
            until(lambda: game.get()["version"], version + 1)

    enter(table.ann, "!linkboy")
    until(lambda: any(text.startswith("Say !linkboy") for text in table.whispered))
    [help] = [text for text in table.whispered if text.startswith("Say !linkboy")]
    listed = re.findall(r"[:·] ([a-z]+)", help)
    assert sorted(listed) == sorted({example.split()[1] for example in examples})
