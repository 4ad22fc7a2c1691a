"""Which strings are sent as a file's contents."""

import base64
import json

import pytest

TOMB = {"areas": [{"id": "tomb"}]}
NAMES = [
    "tomb",
    "tomb.yaml",
    "tomb.yaml\n",
    "my maps/tomb",
    r"C:\My maps\tomb",
    "The Tomb (level 2)",
    "[old] tomb",
    "1 The Tomb.pdf",
    "../..",
]
ONE_LINERS = {
    json.dumps(TOMB): "linkboy",
    "\ufeff" + json.dumps(TOMB, separators=",:"): "linkboy",
    '[{"name":"Crypt","rows":[{"text":"rats"}]}]': "linkboy",
    "areas: [{id: tomb}]\n": "linkboy",
    "data:application/json;base64,"
    + base64.b64encode(json.dumps(TOMB).encode()).decode(): "linkboy",
    "!import-table-item --Crypt --rats --1 --": "roll20",
    "1-6, 2d4 gnolls": "table",
    "| 1 | rats |": "table",
    "Room 1: Hall": "table",
}


def test_a_file_s_name_is_not_sent(game, connect, proxy):
    client = connect(game)
    for name in NAMES:
        assert "looks like its name" in client.attempt("convertDungeon", file=name)["mistake"]
        assert "looks like its name" in client.attempt("convertDungeon", file=[name])["mistake"]
        assert "name" in client.attempt("importSession", file=name)["mistake"]
    assert not proxy.paths


@pytest.mark.parametrize("sdk", ["typescript", "sync"])
def test_one_line_that_can_be_a_dungeon_or_a_table_is_sent(game, connect):
    client = connect(game)
    formats = {text: client.call("convertDungeon", file=text)["format"] for text in ONE_LINERS}
    assert formats == ONE_LINERS
