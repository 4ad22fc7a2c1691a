"""Stores the scenes with this release, in a folder of its version. Run it once, when releasing:

.venv/bin/python -m tests.formats.record
"""

import asyncio
import json
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import msgspec

from linkboy.game.catalog import EVENTS
from linkboy.store import open_store
from linkboy.store.base import Commit
from tests.formats.questions import answers
from tests.formats.scenes import SCENES
from tests.support import redis
from tests.support.server import Server
from tests.support.values import any_value

FOLDER = Path(__file__).with_name(version("linkboy"))


def save(name, text):
    (FOLDER / name).parent.mkdir(exist_ok=True)
    (FOLDER / name).write_text(f"{text}\n", "utf-8")


def as_lines(values):
    return "[\n{}\n]".format(",\n".join(map(json.dumps, values)))


def play(server, scene):
    game = server.create(scene.setup)
    for command in scene.before:
        if isinstance(command, float):
            time.sleep(command)
        else:
            game.do(command[0], **command[1])
    assert game.get()["referee"]["encounters"]
    return game


def redis_commands(client):
    for key in sorted(client.keys("linkboy:*:game:*")):
        for field, value in sorted(client.hgetall(key).items()):
            yield ["HSET", *map(bytes.decode, (key, field, value))]
    for key in sorted(client.keys("linkboy:*:log:*")):
        for id, fields in client.xrange(key):
            pairs = (each for pair in fields.items() for each in pair)
            yield ["XADD", *map(bytes.decode, (key, id, *pairs))]


async def sqlite_dump(redis_url, ids):
    """The very same games, so that one set of tokens and answers serves for both stores."""
    with tempfile.TemporaryDirectory() as directory:
        async with open_store(redis_url) as source, open_store(Path(directory)) as target:
            for id in ids:
                game, log = await source.load(id, None), await source.log(id, 0, 1000)
                await target.commit(Commit(id, None, game.head, game.records, log, game.tokens))
        with closing(sqlite3.connect(Path(directory) / "linkboy.db")) as database:
            [[schema]] = database.execute("PRAGMA user_version")
            return "\n".join((*database.iterdump(), f"PRAGMA user_version = {schema};"))


def record():
    FOLDER.mkdir()  # A release's files are never made again.
    events = [any_value(msgspec.inspect.type_info(kind), random.Random(0)) for kind in EVENTS]
    save("events.json", as_lines(msgspec.to_builtins(events)))
    with redis.standalone() as store, Server("--redis-url", store.url) as server:
        games = {name: play(server, scene) for name, scene in SCENES.items()}
        save("redis.json", as_lines(redis_commands(store.client)))
        save("sqlite.sql", asyncio.run(sqlite_dump(store.url, [g.id for g in games.values()])))
        for name, game in games.items():
            save(f"{name}/export.json", game.request("GET", "/export").text)
            after = SCENES[name].after
            kept = {"id": game.id, "tokens": game.tokens, "commands": after}
            save(f"{name}/game.json", json.dumps(kept | {"answers": answers(game, after)}))


if __name__ == "__main__":
    record()
