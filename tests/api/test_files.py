"""The referee's own files, through the APIs and the command line."""

import base64
import json
import re
import subprocess
import sys

import pytest

from tests.api.helpers import QUIET, problem
from tests.importers.adventure import KEY, TABLE, as_bytes, picture, scene, zipped
from tests.support.server import Server

FILES = {"key.md": KEY, "map.json": scene("1", "2", "3"), "map.png": picture(), "w.csv": TABLE}
CONVERT = "/v1/dungeons/convert"
ANN = [{"id": "ann", "name": "Ann", "supplies": {"torch": 2}}]


def form(files):
    return [("files", (name, as_bytes(content))) for name, content in files.items()]


def add(game, files, by="referee", headers=None, **params):
    return game.request("POST", "/add-files", by, headers, files=form(files), params=params)


def labels(game):
    areas = game.get("/map")["areas"]
    return sorted((x["level"], x["referee"]["label"]) for x in areas if x["referee"]["label"])


def start(server, files):
    dungeon = server.http.post(CONVERT, files=form(files)).json()["dungeon"]
    return server.create(
        {"ruleset": "odd", "houseRules": QUIET, "characters": ANN}, dungeon=dungeon
    )


def test_a_form_a_zip_a_data_url_and_a_folder_give_one_dungeon(linkboy, tmp_path):
    dungeon = linkboy.http.post(CONVERT, files=form(FILES)).json()["dungeon"]
    assert [x["title"] for x in dungeon["areas"]] == ["Porch", "Pit Trap", "Strongroom"]
    assert linkboy.http.post(CONVERT, content=zipped(FILES)).json()["dungeon"] == dungeon

    url = "data:application/zip;base64," + base64.b64encode(zipped(FILES)).decode()
    query = "mutation ($f: JSON!) { convertDungeon(file: $f) { ... on Conversion { dungeon } } }"
    assert linkboy.graphql(query, f=url)["data"]["convertDungeon"]["dungeon"] == dungeon

    for name, content in FILES.items():
        (tmp_path / name).write_bytes(as_bytes(content))
    for paths in ([tmp_path], list(tmp_path.iterdir())):
        printed = subprocess.check_output([sys.executable, "-m", "linkboy", "import", *paths])
        assert json.loads(printed) == dungeon


def test_from_files_to_a_lit_torch_with_nothing_of_the_key_for_players(linkboy):
    game = start(linkboy, {"key.md": KEY, "map.png": picture()})
    game.do("kindleLight", "player", characterId="ann")
    game.do("move", areaId="2", feet=40)
    game.do("move", "player", areaId=game.get("/dungeon")["start"])
    paths = ("", "/map", "/map.svg", "/actions", "/log", "/recap")
    seen = "".join(game.request("GET", path, "player").text for path in paths).lower()
    assert not re.findall(r".{0,30}\b(?:porch|pit|salt|smuggler|strongroom)\b.{0,30}", seen)
    game.do("readAloud")
    assert game.events("player")[-1]["text"].endswith("Salt crusts the lintel.")


def test_a_referee_adds_a_level_and_a_table_with_no_api_key():
    with Server(LINKBOY_API_KEYS="k" * 32) as server:
        game = start(server, {"key.md": KEY})
        remote = {"X-Forwarded-For": "203.0.113.9"}
        problem(server.http.post(CONVERT, content=TABLE, headers=remote), 401, "keyRequired")
        assert add(game, {"deeper.md": KEY}, headers=remote).json()["format"] == "key"
        assert labels(game) == [(level, label) for level in (1, 2) for label in "123"]
        add(game, {"wanderers.csv": TABLE}, headers=remote, level=2).raise_for_status()
        assert [table["level"] for table in game.get("/tables")["tables"]] == [2]
        assert len(labels(game)) == 6
        game.do("undo")
        game.do("undo")
        assert (labels(game), game.get("/tables")["tables"]) == ([(1, x) for x in "123"], [])


def test_a_picture_or_a_map_can_come_after_the_key(linkboy):
    game = start(linkboy, {"key.md": KEY})
    assert "no scale" in add(game, {"map.png": picture()}).json()["warnings"][0]
    assert game.request("GET", "/picture", params={"level": 1}).content == picture()
    add(game, {"map.json": scene("1", "2", "3")}, level=1).raise_for_status()
    drawn = game.get("/map")
    assert [bool(area["outlines"]) for area in drawn["areas"]] == [True] * 3
    assert len(drawn["exits"]) == 2


def test_a_range_in_a_later_key_is_the_text_of_each_room_and_is_found_by_either(linkboy):
    key = KEY.replace("## 3. ", "## 3-4. ")
    game = start(linkboy, {"map.json": scene("1", "2", "3", "4")})
    add(game, {"key.md": key}, level=1).raise_for_status()
    areas = {x["label"]: x for x in game.get("/dungeon")["areas"]}
    assert list(areas) == ["1", "2", "3", "4"]
    assert all("300 coins" in areas[label]["notes"] for label in "34")

    game = start(linkboy, {"key.md": key})
    game.do("move", areaId="04")
    assert "Strongroom (3-4)" in json.dumps(game.events())


def test_files_sent_again_with_one_key_are_added_once(linkboy):
    game = start(linkboy, {"key.md": KEY})
    first, again = (add(game, {"b.md": KEY}, headers={"Idempotency-Key": "k"}) for _ in range(2))
    assert again.json() == first.json()
    assert len(labels(game)) == 6


def test_only_the_referee_adds_files_and_a_bad_one_changes_nothing(game):
    before = game.get("/dungeon")
    for role in ("player", "spectator"):
        problem(add(game, {"w.csv": TABLE}, role), 403, "forbidden")
    problem(add(game, {"w.csv": TABLE, "a.json": "{"}), 409, "unreadableFile")
    problem(add(game, {"rules.yaml": "extends: odd"}), 409, "unreadableFile")
    assert game.get("/dungeon") == before


def test_an_edited_dungeon_can_be_played_again(linkboy):
    game = start(linkboy, FILES)
    game.do("editMap", edits=[{"editArea": {"areaId": "2", "title": "Filled pit"}}])
    dungeon = game.get("/dungeon")
    again = linkboy.create({"ruleset": "bx", "dungeon": dungeon})
    assert again.get("/dungeon") == dungeon
    assert "Filled pit" in [area["title"] for area in dungeon["areas"]]
    assert again.request("GET", "/picture", params={"level": 1}).content == picture()
    problem(game.request("GET", "/dungeon", "player"), 403, "forbidden")


@pytest.mark.parametrize(("file", "what"), [(picture(), "a picture"), (b"%PDF-1.7", "a PDF")])
def test_a_file_in_the_wrong_place_is_named(linkboy, file, what):
    for path in ("/v1/sessions", "/v1/sessions/import"):
        assert linkboy.http.post(path, content=file).json()["detail"].startswith(f"This is {what}.")


def test_a_saved_game_in_the_wrong_place_is_named(linkboy, game):
    export = game.request("GET", "/export").content
    for path in ("/v1/sessions", CONVERT):
        assert "is a saved game" in linkboy.http.post(path, content=export).json()["detail"]


def test_an_option_in_a_form_is_not_taken_for_a_file(linkboy):
    answer = linkboy.http.post(CONVERT, files=form(FILES), data={"cellFeet": "10"})
    assert "'cellFeet' has no file name" in answer.json()["detail"]


def test_rumours_that_are_added_do_not_become_the_wanderers(linkboy):
    game = start(linkboy, {"key.md": KEY})
    added = add(game, {"a.txt": "Rumours\n1-2 The king is dead\n3-4 The well is deep\n"}).json()
    assert "nothing wanders" in added["warnings"][0]
    assert (len(game.get("/dungeon")["tables"]), game.get("/dungeon").get("tableId")) == (1, None)


def test_a_form_that_is_cut_short_is_refused(linkboy):
    whole = linkboy.http.build_request("POST", CONVERT, files=form(FILES))
    headers = {"content-type": whole.headers["content-type"]}
    answer = linkboy.http.post(CONVERT, content=whole.read()[:-90], headers=headers)
    problem(answer, 409, "unreadableFile")


def test_an_edits_fault_names_what_it_is_about(game):
    edits = [{"editArea": {"areaId": "7b", "lit": 3}}, {"addExit": {"exit": {"between": ["1"]}}}]
    detail = game.post("editMap", {"edits": edits}).json()["detail"]
    assert "Edit number 1 (area '7b'), edit area: lit should" in detail
    assert "Edit number 2 (exit between '1'), add exit, exit: the field 'between' should" in detail


@pytest.mark.parametrize("notes", ["", "x" * 5_000])
def test_a_new_sessions_faults_come_at_once_by_label(linkboy, notes):
    areas = [{"label": f"B{n}", "notes": notes} for n in range(50)]
    for n in (5, 6, 7, 47):
        areas[n]["lengthFeet"] = "long"
    answer = linkboy.http.post("/v1/sessions", json={"ruleset": "odd", "dungeon": {"areas": areas}})
    assert answer.json()["detail"] == " ".join(
        f"Area 'B{n}': length feet should be a whole number." for n in (5, 6, 7, 47)
    )
    assert answer.json()["errors"][-1]["field"] == "dungeon.areas[47].lengthFeet"
