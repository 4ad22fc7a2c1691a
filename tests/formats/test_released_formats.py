"""What a release stored opens, whole, in every later one. Never remake these files.

Each folder holds one game as an export, as SQLite's dump and as Redis's keys, with its tokens and
what that release answered. A later release may add fields to an answer, but not change any.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import redis
from tests.support.server import Game, Server

pytestmark = pytest.mark.parametrize("folder", [Path(__file__).parent / "1"], ids=lambda p: p.name)


def load(folder, name):
    return json.loads((folder / name).read_text("utf-8"))


def answers(game):
    seen = {
        f"{by} {path}": game.get(path, by)
        for by in ("referee", "player")
        for path in ("", "/map", "/log")
    }
    seen["roll"] = game.do("roll", dice="9d20")["events"]
    seen["undone"] = [game.do("undo")["session"] for _ in range(3)]
    return seen


def assert_kept(then, now, path=""):
    if isinstance(then, dict):
        for key in then.keys() - {"serverTime"}:
            assert_kept(then[key], now[key], f"{path}/{key}")
    elif isinstance(then, list):
        for place, pair in enumerate(zip(then, now, strict=True)):
            assert_kept(*pair, f"{path}/{place}")
    else:
        assert now == then, path


def assert_whole(folder, game):
    then = load(folder, "game.json")
    now = json.loads(json.dumps(answers(game)).replace(game.id, then["id"]))
    assert_kept(then["answers"], now)


def stored_game(folder, server):
    then = load(folder, "game.json")
    return Game(server, then["id"], then["tokens"])


def test_an_export_opens(folder, linkboy):
    export = (folder / "export.json").read_bytes()
    created = linkboy.http.post("/v1/sessions/import", content=export).json()
    assert_whole(folder, Game(linkboy, created["session"]["id"], created["tokens"]))


def test_a_game_in_sqlite_opens(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "linkboy.db")) as database:
        database.executescript((folder / "sqlite.sql").read_text("utf-8"))
    with Server("--data-dir", tmp_path) as server:
        assert_whole(folder, stored_game(folder, server))


def test_a_game_in_redis_opens(folder):
    with redis.standalone() as store:
        for command in load(folder, "redis.json"):
            store.client.execute_command(*command)
        with Server("--redis-url", store.url) as server:
            assert_whole(folder, stored_game(folder, server))
