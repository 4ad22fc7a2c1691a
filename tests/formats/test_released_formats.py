"""What a release stored opens, whole, in every later one, and plays on as it would have.

Each release's folder has its games as SQLite's dump, as Redis's keys and as exports, with their
tokens and what that release answered. A later release may add fields to an answer, but not change
any. `record.py` makes a folder. Never remake one.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from pydantic import BaseModel

from linkboy import rulesets
from linkboy.game.catalog import AnyEvent
from linkboy.game.ruleset.checks import Check
from linkboy.game.state.base import decoder
from linkboy.game.state.migrations import FORMAT, MIGRATIONS, upgrade
from linkboy.game.state.records import KINDS, kind_of
from tests.formats.questions import answers
from tests.support import redis
from tests.support.server import Game, Server

HERE = Path(__file__).parent
GAMES = sorted(path.parent for path in HERE.glob("*/*/game.json"))
RELEASES = sorted({game.parent for game in GAMES})

each_game = pytest.mark.parametrize("folder", GAMES, ids=lambda p: f"{p.parent.name} {p.name}")


def load(path):
    return json.loads(path.read_text("utf-8"))


def assert_kept(then, now, path=""):
    if isinstance(then, dict):
        for key in then.keys() - {"serverTime"}:
            assert_kept(then[key], now[key], f"{path}/{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), path
        for place, pair in enumerate(zip(then, now, strict=True)):
            assert_kept(*pair, f"{path}/{place}")
    else:
        assert now == then, path


def assert_whole(folder, game):
    then = load(folder / "game.json")
    now = answers(game, then.get("commands", []))
    now["undone"] = now["undone"][: len(then["answers"]["undone"])]  # 0.1.0 was asked for three
    assert_kept(then["answers"], json.loads(json.dumps(now).replace(game.id, then["id"])))


def stored_game(folder, server):
    then = load(folder / "game.json")
    return Game(server, then["id"], then["tokens"])


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_games_in_sqlite_open(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "linkboy.db")) as database:
        database.executescript((release / "sqlite.sql").read_text("utf-8"))
    # With no cache, each call sees only what the one before it wrote.
    with Server("--data-dir", tmp_path, "--cache-mib", 0) as server:
        for folder in (each for each in GAMES if each.parent == release):
            assert_whole(folder, stored_game(folder, server))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_games_in_redis_open(release):
    with redis.standalone() as store:
        for command in load(release / "redis.json"):
            store.client.execute_command(*command)
        with Server("--redis-url", store.url) as server:
            for folder in (each for each in GAMES if each.parent == release):
                assert_whole(folder, stored_game(folder, server))


@each_game
def test_an_export_opens(folder, linkboy):
    export = (folder / "export.json").read_bytes()
    created = linkboy.http.post("/v1/sessions/import", content=export).json()
    assert_whole(folder, Game(linkboy, created["session"]["id"], created["tokens"]))


def unread(stored, read, path):
    """Where the stored JSON has a field that what was read from it does not."""
    if isinstance(read, msgspec.Raw):  # an undo step's copy of a record
        yield from unread_in_record(path.rpartition(" ")[2], stored) if stored else ()
    elif isinstance(read, msgspec.Struct):
        names = dict(zip(read.__struct_encode_fields__, read.__struct_fields__, strict=True))
        yield from (f"{path} {key}" for key in stored.keys() - names.keys())
        for key in stored.keys() & names.keys():
            yield from unread(stored[key], getattr(read, names[key]), f"{path} {key}")
    elif isinstance(read, dict):
        for key, inner in zip(stored, read.values(), strict=True):
            yield from unread(stored[key], inner, f"{path} {key}")
    elif isinstance(read, list):
        for pair in zip(stored, read, strict=True):
            yield from unread(*pair, path)


def unread_in_record(key, stored):
    return unread(stored, decoder(KINDS[kind_of(key)], trusted=True)(json.dumps(stored)), key)


@each_game
def test_no_stored_field_is_dropped(folder):
    """Reading skips a field that it does not know, so a rename with no migration would lose it."""
    export = load(folder / "export.json")
    records = {key: json.dumps(record).encode() for key, record in export["records"].items()}
    records |= upgrade(records, export["format"])
    assert [f for key in records for f in unread_in_record(key, json.loads(records[key]))] == []


def test_each_migration_is_for_a_kind_of_record_and_no_format_is_skipped():
    assert {kind for each in MIGRATIONS.values() for kind in each} <= KINDS.keys()
    assert list(MIGRATIONS) == list(range(2, FORMAT + 1))


@each_game
def test_a_ruleset_that_someone_saved_still_starts_a_game(folder, linkboy):
    """No migration reaches what a client sends, so a new key of the ruleset needs a default."""
    saved = load(folder / "export.json")["records"]["rules"]
    assert_kept(saved, linkboy.create({"ruleset": saved}).get("/rules"))


def test_every_released_type_of_event_is_still_read_from_a_log():
    """A log is never migrated, so a new field of an event needs a default."""
    events = [each for path in HERE.glob("*/events.json") for each in load(path)]
    assert events
    assert_kept(events, msgspec.to_builtins(msgspec.convert(events, list[AnyEvent])))


def keys_left_to_their_defaults(ruleset):
    sections = {"": ruleset} | {f"{key}.": value for key, value in ruleset}
    return {
        path + key
        for path, section in sections.items()
        if isinstance(section, BaseModel) and not isinstance(section, Check)
        for key in type(section).model_fields.keys() - section.model_fields_set
    }


@pytest.mark.parametrize("id", rulesets.IDS)
def test_a_new_game_takes_each_new_key_from_the_data_file(id):
    """A new key's default is only there to keep running games and saved rulesets as they were."""
    always_optional = {"format", "situations", "situation_roll", "rounds", "danger", "activity"}
    assert keys_left_to_their_defaults(rulesets.resolve(id)) <= always_optional
