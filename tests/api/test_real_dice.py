"""Being asked for rolls, through a real server. docs/dice.md is true."""

import doctest
import re
from pathlib import Path

import msgspec

from linkboy.game.rules.asking import NeededRoll
from tests.api.helpers import problem

PAGE = (Path(__file__).parents[2] / "docs" / "dice.md").read_text("utf-8")
FIELDS = [each.encode_name for each in msgspec.structs.fields(NeededRoll)]
LISTEN = {"characterIds": ["mira", "tam"], "exitId": "north", "askForRolls": True}


def listening(*faces):
    return LISTEN | {"rolls": [{"purpose": "listen", "faces": [each]} for each in faces]}


def test_the_pages_game_plays_as_printed(linkboy):
    text = PAGE.replace("http://localhost:8000", linkboy.url)
    examples = doctest.DocTestParser().get_doctest(text, {}, "dice", "", 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted
    assert not results.failed


def test_the_page_has_every_field_of_the_question():
    section = PAGE.partition("| Field of `roll`")[2].partition("\n\n")[0]
    names = " ".join(re.findall(r"^\| (`.*?) \|", section, re.M))
    assert re.findall(r"`(\w+)`", names) == FIELDS


def test_one_key_serves_the_questions_the_answer_and_its_repeat(game):
    once = {"headers": {"Idempotency-Key": "k"}}
    problem(game.post("listen", listening(), **once), 409, "rollNeeded")
    problem(game.post("listen", listening(7), **once), 409, "impossibleFace")
    problem(game.post("listen", listening(4), **once), 409, "rollNeeded")
    done = game.post("listen", listening(4, 5), **once)
    assert done.status_code == 200
    assert game.post("listen", listening(4, 5), **once).json() == done.json()


def test_a_repeat_gives_its_outcome_though_it_would_now_lack_a_roll(linkboy):
    game = linkboy.create({"ruleset": "odd"})
    order, once = {"seconds": 400, "askForRolls": True}, {"headers": {"Idempotency-Key": "k"}}
    done = game.post("passTime", order, **once).json()
    problem(game.post("passTime", order), 409, "rollNeeded")
    assert game.post("passTime", order, **once).json() == done


def test_a_question_leaves_the_game_as_it_was(game):
    before = game.request("GET", "/export").json()
    problem(game.post("listen", listening(4)), 409, "rollNeeded")
    assert game.request("GET", "/export").json() == before


def test_the_questions_version_guards_the_answer(game):
    version = problem(game.post("listen", listening(4)), 409, "rollNeeded")["roll"]["version"]
    assert version == game.get()["version"]
    game.do("roll", by="player", dice="1d6")
    stale = problem(game.post("listen", listening(4, 5) | {"ifVersion": version}), 409, "stale")
    assert stale["roll"] is None


def test_graphql_asks_what_rest_does_and_takes_the_answer(game):
    selection = " ".join(FIELDS).replace("group", "group { areaId characterIds }")
    query = f"""mutation ($id: ID!, $input: ListenInput!) {{
      listen(sessionId: $id, input: $input, idempotencyKey: "k") {{
        ... on Outcome {{ version }} ... on Refusal {{ roll {{ {selection} }} }} }} }}"""

    def send(input):
        answer = game.server.graphql(query, game.tokens["referee"], id=game.id, input=input)
        return answer["data"]["listen"]

    roll = problem(game.post("listen", listening(4)), 409, "rollNeeded")["roll"]
    assert send(listening(4)) == {"roll": roll}
    assert send(listening(4, 5)) == {"version": roll["version"] + 1}


def test_files_are_rolled_for_unless_they_are_converted_and_sent_as_an_edit(linkboy, game):
    file = b"areas: [{id: nest, creatures: [{name: Rat, count: 2d6}]}]"
    dungeon = linkboy.http.post("/v1/dungeons/convert", content=file).json()["dungeon"]
    order = {"edits": [{"addDungeon": {"dungeon": dungeon}}], "askForRolls": True}
    assert problem(game.post("editMap", order), 409, "rollNeeded")["roll"]["dice"] == "2d6"
    done = game.do("editMap", **order, rolls=[{"purpose": "count", "faces": [6, 5]}])
    assert done["events"][0]["amounts"][0]["result"] == 11
    game.do("undo")
    added = game.request("POST", "/add-files", content=file).json()
    assert added["events"][0]["type"] == "amounts.rolled"
    assert "`addFiles`" in PAGE
